"""Reshape whole sentences, where a part belongs to words that stand far from it."""

from dataclasses import replace

from .items import Item, Items
from .messages import is_speaker

_QUALIFIERS = ("span", "compare", "timing", "marker")


def reshaped(sentence: Items) -> list[Items]:
    """Return the sentences that say the same in plainer form."""
    sentence = _without_checking(sentence)
    return _two_demands(sentence) or [_about_its_subject(sentence) or _exceptions_first(sentence)]


def _without_checking(sentence: Items) -> Items:
    """Turn "check the gate and text me if it's open", or "check if it's open and text me", into a plain "if"."""
    at = next((at for at, item in enumerate(sentence) if item.noun and item.noun.text.casefold() == "check"), None)
    link = next((index for index in range(at or 0, len(sentence)) if sentence[index].value == "and"), None)
    if at is None or link is None or link < at + 2:
        return sentence
    lead, checked, rest = sentence[:at], Items(sentence[at + 1 : link]), Items(sentence[link + 1 :])
    if checked[0].word in ("if", "whether"):
        marker, comma = replace(checked[0], role="marker", value="if"), replace(sentence[link], role="pause", value=",")
        return Items((*lead, marker, *checked[1:], comma, *rest)) if not rest.having("marker", "breach") else sentence
    thing = next(iter(checked.nouns()), None)
    if thing is None or len(checked.without("timing", "pause")) > 1 or not rest.has("marker", "if"):
        return sentence
    named = (replace(item, noun=thing, word="the") if item.noun and item.noun.pronoun else item for item in rest)
    return Items((*lead, *checked.having("timing"), *named))


def _two_demands(sentence: Items) -> list[Items] | None:
    """Split a sentence whose second demand shares the words of the first: "never run for over an hour, or at night"."""
    start = next((at for at, item in enumerate(sentence) if item.role in _QUALIFIERS), 0)
    head = Items(sentence[:start])
    if not head.nouns() or head.having("tell", "pause"):
        return None
    for at in range(start + 1, len(sentence) - 1):
        first = Items(sentence[start : at - (sentence[at - 1].role == "pause")])
        if first.having("joiner", "pause"):
            break
        if first and (second := _second_demand(head, first, sentence[at].value, Items(sentence[at + 1 :]))):
            # After another sentence, "after 20 minutes" would count from that one's moment.
            return sorted((Items((*head, *first)), second), key=lambda each: not each.has("span", "after"))
    return None


def _second_demand(head: Items, first: Items, link: str, rest: Items) -> Items | None:
    if link == "or" and not head.has("not") and rest[0].role in _QUALIFIERS:
        # "Off after 20 minutes, or when I leave".
        return Items((*head, *rest)) if _is_delay(first) != _is_delay(rest) else None
    if link == "or" and head.has("not") and rest[0].role in _QUALIFIERS:
        bounds = first[0].role == rest[0].role == "compare" and bool(first.having("timing", "marker"))
        return Items((*head, *rest)) if bounds or _limits_time(first) != _limits_time(rest[:1]) else None
    if link == "and" and rest[0].role == "only" and _limits_time(first) and not head.has("not"):
        return Items((*head, *rest))  # "For an hour at most, and only when I'm in".
    stands = head.having("not", "only") and len(rest) > 1
    if link == "and" and stands and rest[0].role == "not" and (rest[1].role == "compare" or _limits_time(rest[1:2])):
        return Items((*head.without("not", "only"), *rest))  # "Only on weekdays, and never for over an hour".
    return None


def _is_delay(items: Items) -> bool:
    return len(items) == 1 and items.has("span", "after")


def _limits_time(items: tuple[Item, ...]) -> bool:
    return len(items) == 1 and items[0].role == "span" and items[0].value in ("over", "max")


def _about_its_subject(sentence: Items) -> Items | None:
    """Turn "the washer should tell me when it's done" into "tell me when the washer is done"."""
    subject = sentence[0].noun if sentence[0].role == "noun" else None
    opening = _first_marker(sentence)
    order, rest = Items(sentence[1:opening]), sentence[opening + 1 :]
    if not subject or subject.pronoun or is_speaker(subject) or not order.has("tell") or order.nouns() or not rest:
        return None
    it = rest[0].noun
    if order[0].role != "modal" or not it or not (it.pronoun or it.owned):
        return None
    meant = replace(it, where=subject.where + subject.words, owned=False) if it.owned else subject
    return Items((*order, sentence[opening], replace(rest[0], noun=meant, word=sentence[0].word), *rest[1:]))


def _exceptions_first(sentence: Items) -> Items:
    """In "lights off when we leave, except the porch light", bring the exception to what it is an exception from."""
    opening = _first_marker(sentence)
    effect, rest = Items(sentence[:opening]), Items(sentence[opening:])
    several = [any(each.every or each.plural or each.indefinite for each in part.nouns()) for part in (effect, rest)]
    if sentence[-1].role != "excepted" or several != [True, False] or effect.having("pause", "joiner"):
        return sentence
    return Items((*effect, *rest.having("excepted"), *rest.without("excepted")))


def _first_marker(sentence: Items) -> int:
    return next((at for at, item in enumerate(sentence) if item.role == "marker"), 0)
