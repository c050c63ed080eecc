"""Tell what a writer concludes from what a writer wants: "if it drops below 50, the furnace has quit. Tell me"."""

import re

from .clauses import ONLY_FACTS, is_order, predicate
from .items import Item, Items

_HEDGE = re.compile(
    r"(?i)\b(?:probably|likely|maybe|perhaps|presumably|chances|might|(?:must|may|could) have|(?:must|may|could)'ve)\b"
)
_SUBJECTS = ("noun", "who", "person", "be")
_ADJECTIVES = ("open", "on", "off", "running")


def with_conclusions_last(sentences: list[Items], text: str) -> list[Items]:
    """Turn "if A, B is so. Do C" into "if A, do C, because B is so"."""
    result: list[Items] = []
    for sentence in sentences:
        so = next((at for at, item in enumerate(sentence) if text[item.start : item.end].casefold() == "so"), 0)
        if so and (joined := _joined(Items(sentence[:so]), Items(sentence[so + 1 :]), text)):
            result.append(joined)
        elif result and (joined := _joined(result[-1], sentence, text)):
            result[-1] = joined
        else:
            result.append(sentence)
    return result


def _joined(first: Items, order: Items, text: str) -> Items | None:
    first = Items(first[:-1]) if first[-1].role == "pause" else first
    comma = max((at for at, item in enumerate(first) if item.value == ","), default=0)
    cause, claim = Items(first[: comma + 1]), Items(first[comma + 1 :])
    if not (comma and claim and order) or cause[0].role != "marker":
        return None
    if Items(cause[:-1]).has("pause") or not is_order(order) or order[0].role == "marker":
        return None
    if not _is_conclusion(claim, order, text[cause[-1].end : claim[-1].end]):
        return None
    # In "the fan has stuck. Turn it off", "it" must not come to mean what was measured.
    if any(not noun.pronoun for noun in claim.nouns()) and any(noun.pronoun for noun in order.nouns()):
        return None
    because = Item("reason", "because", claim[0].start, claim[0].start, "because")
    return Items((*cause, *order, because, *claim))


def _is_conclusion(claim: Items, order: Items, said: str) -> bool:
    if claim[0].role not in _SUBJECTS or claim.having("tell", "marker", "joiner"):
        return False
    if _HEDGE.search(said):
        return not claim.has("modal", "should", "want")
    if claim.has("modal") or not claim.has("be"):
        return False
    past = any(item.word in ("has", "have", "was", "were") for item in claim.having("be"))
    stated = not claim.having("verb", "become", "number") and all(
        item.word in _ADJECTIVES for item in claim.having("state")
    )
    return past or predicate(claim) in ONLY_FACTS or (stated and order.has("tell") and not order.nouns())
