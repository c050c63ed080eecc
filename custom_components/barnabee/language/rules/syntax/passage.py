"""Read the sentences of a rule into one run of clauses, setting its reasons and remarks aside."""

from dataclasses import replace
from itertools import pairwise

from ...names.lexicon import Lexicon
from ..household import Household
from .clauses import is_fact, is_order
from .conclusions import with_conclusions_last
from .demands import reshaped
from .ellipses import spelt_out
from .idioms import item_at
from .items import Item, Items
from .messages import with_messages
from .nouns import gather
from .remarks import QUALIFIERS, is_chatter, is_remark, may_follow, may_precede, qualifies, with_what_reasons_say
from .sentences import Aside, Circumstance, Clause, Clauses, Effect, cut
from .tagging import tag


class UnreadError(Exception):
    """Some words of a rule fit no clause."""

    def __init__(self, items: Items) -> None:
        super().__init__()
        self.items = items


def read_sentences(text: str, lexicon: Lexicon, household: Household) -> list[Items]:
    """Return the items of each sentence."""
    items = spelt_out(with_messages(gather(tag(text, lexicon, household), text, lexicon), text, lexicon))
    sentences: list[list[Item]] = [[]]
    for index, item in enumerate(items):
        if (item.role, item.value) == ("pause", "."):
            sentences.append([])
        elif (
            item.role == "always"
            and not sentences[-1]
            and len(sentences) > 1
            and item_at(items, index + 1).role == "pause"
        ):
            sentences[-2].append(item)  # "It stays on. Always".
        elif sentences[-1] or item.role != "pause":
            sentences[-1].append(item)
    whole = with_conclusions_last([trimmed for each in sentences if (trimmed := _trimmed(each))], text)
    return [plain for each in whole for plain in reshaped(each)]


def read_clauses(sentences: list[Items], text: str, *, wary: bool) -> Clauses:
    """Return a rule's clauses. Raise UnreadError for a sentence that is neither part of it nor a remark.

    A remark is first looked for only where the words make no clause. When `wary`, it is also wherever it could be.
    """
    clauses: list[Clause] = []
    for number, sentence in enumerate(sentences):
        follows = any(isinstance(clause, Effect) for clause in clauses)
        leads = number + 1 < len(sentences) and not follows
        found = _read_sentence(sentence, text, follows=follows, wary=wary)
        if (
            leads
            and sentences[number + 1].has("breach")
            and sentence.has("modal")
            and is_fact(sentence.without("modal", "always"))
        ):
            found = found or (Effect(sentence),)  # "Sam should be home by six. Tell me if he isn't".
        if _is_aside(sentences, number, found, text, follows=follows, wary=wary):
            found = (Aside(sentence),)
        elif found is None and leads:
            found = cut(sentence, follows=True)
        if found is None:
            raise UnreadError(sentence)
        clauses += (replace(found[0], link="."), *found[1:])
    if not any(isinstance(clause, Effect) for clause in clauses):
        raise UnreadError(Items())
    return with_what_reasons_say(tuple(clauses), text)


def _is_aside(
    sentences: list[Items], number: int, found: Clauses | None, text: str, *, follows: bool, wary: bool
) -> bool:
    sentence, later = sentences[number], sentences[number + 1 :]
    if wary and (follows or later) and is_chatter(sentence, text, joined=False):
        return True
    if follows:
        dated = any(each.has("timing", "days") for each in sentences[:number])
        return (found is None or (wary and not _starts_order(sentence))) and may_follow(sentence, text, dated=dated)
    if found and not (
        is_remark(found) and any(_read_sentence(each, text, follows=False, wary=False) for each in later)
    ):
        return False
    return bool(later) and may_precede(sentence)


def _trimmed(items: list[Item] | tuple[Item, ...]) -> Items:
    while items and items[-1].role == "pause" and items[-1].value != "?":
        items = items[:-1]
    return Items(items)


def _read_sentence(sentence: Items, text: str, *, follows: bool, wary: bool) -> Clauses | None:
    if sentence[0].word == "so" and len(sentence) > 1:
        sentence = Items(sentence[1:])
    if tweak := follows and _tweak(sentence):
        return (tweak,)
    whole = cut(sentence, follows=follows)
    for index, item in enumerate(sentence):
        # "We keep missing the bell, so pause the TV": the reason comes first.
        so = item.role == "reason" and text[item.start : item.end].casefold() == "so"
        if so or (item.role == "pause" and (whole is None or wary or item.value == ":")):
            head, rest = _trimmed(sentence[:index]), Items(sentence[index + 1 :])
            tail = rest and (cut(rest, follows=False, bare=so) or _before_remark(rest, text, follows=False))
            if (
                head
                and tail
                and (found := _after_reason(head, tail, item, text, parsed=whole is not None and not wary))
            ):
                return found
    if whole and not wary:
        return whole
    return _before_remark(sentence, text, follows=follows) or whole


def _before_remark(sentence: Items, text: str, *, follows: bool) -> Clauses | None:
    """Read a sentence that ends in a remark, or has one between commas."""
    pauses = [index for index, item in enumerate(sentence) if item.role == "pause"]
    stretches = [(start, len(sentence)) for start in reversed(pauses)] + list(pairwise(pauses))
    for start, end in stretches + [(-1, end) for end in pauses[:1] if sentence[0].word == "for"]:
        remark = Items(sentence[start + 1 : end])
        if remark and (
            (not _starts_order(remark) and may_follow(remark, text, joined=True))
            or is_chatter(remark, text, joined=True)
        ):
            rest = [item for item in sentence[end:] if not (item.word == "so" and item is sentence[end + 1])]
            if found := cut(Items((*sentence[: max(start, 0)], *rest)), follows=follows):
                return (*found, Aside(remark))
    return None


def _starts_order(words: Items) -> bool:
    return words[0].role != "timing" and is_order(words.without("modal", "always"))


def _tweak(sentence: Items) -> Effect | None:
    """Read "Make it urgent", which only changes how a message is sent."""
    harmless = ("become", "modal", "be", "stay", "send", "pause", "joiner", "apply", "tell")
    rest = [item for item in sentence.without(*harmless) if not (item.noun and item.noun.pronoun)]
    return Effect(Items(rest)) if rest and all(item.role in ("urgent", "aloud") for item in rest) else None


def _after_reason(head: Items, tail: Clauses, link: Item, text: str, *, parsed: bool) -> Clauses | None:
    first = cut(head, follows=False)
    ordered = any(isinstance(clause, Effect) and is_order(clause.items) for clause in tail)
    if link.word == "so" and first and not is_remark(first, timed=True) and (parsed or not _stands(tail)):
        leading = tail[0]
        imperative = isinstance(leading, Circumstance) or leading.items[0].role in ("verb", "become", "tell", "send")
        return (*first, replace(leading, link="."), *tail[1:]) if imperative and ordered else None
    if link.word == "so":
        return (Aside(head), *tail) if (ordered or not parsed) and (head[0].role != "marker" or _stands(tail)) else None
    label = len(head) == 1 and head[0].noun and not head[0].noun.detects and head[0].noun.words[-1:] != ("mode",)
    if label and (
        (link.value == ":" and not qualifies(head, text, joined=True))
        or (link.value == "," and head[0].noun and head[0].noun.strange and may_follow(head, text, joined=True))
    ):
        return (Aside(head), *tail)
    if not parsed and _stands(tail) and len(head) > 1 and is_chatter(head, text, joined=True):
        return (Aside(head), *tail)
    if (
        not parsed
        and link.value == ":"
        and _stands(tail)
        and head[0].role in ("who", "noun")
        and head.has("modal")
        and not head.having("marker", "number")
    ):
        return (Aside(head), *tail)
    named = (
        head[0].noun and head[0].noun.strange and head.has("timing", "at") and len(head.without("be", "timing")) == 1
    )
    if named and link.value == ":" and not parsed:
        return (Aside(head), *tail)  # "Bedtime is 7 pm: blinds down".
    qualifiers = QUALIFIERS if link.value != ":" else ("only", "except", "marker")
    if (
        parsed
        or head.having(*qualifiers)
        or not may_precede(head)
        or (first and not is_remark(first, timed=True) and not any(noun.strange for noun in head.nouns()))
    ):
        return None
    remark = (
        head[0].role in ("who", "not", "modal", "skip") or head[0].word == "it" or head.has("be") or link.value == ":"
    )
    # Without a circumstance of its own, the rest must have been meant to depend on what went before.
    danger = link.value == ":" and any(noun.detects for noun in head.nouns())
    return (Aside(head), *tail) if remark and (_stands(tail) or danger) else None


def _stands(clauses: Clauses) -> bool:
    return any(isinstance(each, Circumstance) or each.items.having("timing", "span", "compare") for each in clauses)
