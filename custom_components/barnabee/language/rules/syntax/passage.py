"""Read the sentences of a rule into one run of clauses, setting its reasons and remarks aside."""

from collections.abc import Iterator
from dataclasses import replace

from ...datafiles import listed
from ...lexicon import Lexicon
from ..household import Household
from .clauses import is_order
from .items import THINGS, Item, Items
from .messages import with_messages
from .nouns import gather
from .sentences import Aside, Circumstance, Clause, Clauses, Effect, cut
from .tagging import tag

_ORDER_STARTS = ("verb", "become", "stay", "tell", "send", "marker", "only", "except", "skip", "apply", "not", "timing")
_QUALIFIERS = ("only", "except", "skip", "apply", "excepted", "number", "span", "otherwise", "marker", "timing", "cap")
_QUALIFYING = frozenset(listed(THINGS["qualifying"]))


class UnreadError(Exception):
    """Some words of a rule fit no clause."""

    def __init__(self, items: Items) -> None:
        super().__init__()
        self.items = items


def read_passage(text: str, lexicon: Lexicon, household: Household) -> Clauses:
    """Return a rule's clauses. Raise UnreadError for a sentence that is neither part of it nor a remark."""
    tagged = tag(text, lexicon, household)
    sentences = list(_sentences(with_messages(gather(tagged, text, lexicon), text, lexicon)))
    clauses: list[Clause] = []
    for number, sentence in enumerate(sentences):
        follows = any(isinstance(clause, Effect) for clause in clauses)
        later = number + 1 < len(sentences)
        found = _read_sentence(sentence, text, follows=follows)
        if (later and not follows and (found is None or _is_remark(found)) and _may_precede(sentence)) or (found is None and follows and _may_follow(sentence, text)):
            found = (Aside(sentence),)
        elif found is None and later and not follows:
            found = cut(sentence, follows=True)
        if found is None:
            raise UnreadError(sentence)
        clauses += (replace(found[0], link="."), *found[1:])
    if not any(isinstance(clause, Effect) for clause in clauses):
        raise UnreadError(Items(tagged))
    return tuple(clauses)


def _sentences(items: list[Item]) -> Iterator[Items]:
    sentence: list[Item] = []
    for item in [*items, Item("pause", ".")]:
        if item.value != "." or item.role != "pause":
            sentence.append(item)
        elif any(each.role != "pause" for each in sentence):
            yield Items(sentence)
            sentence = []


def _read_sentence(sentence: Items, text: str, *, follows: bool) -> Clauses | None:
    if sentence[0].word == "so":
        sentence = Items(sentence[1:])
    if tweak := follows and _tweak(sentence):
        return (tweak,)
    whole = cut(sentence, follows=follows)
    for index, item in enumerate(sentence):
        # "We keep missing the bell, so pause the TV": the reason comes first.
        so = item.role == "reason" and text[item.start : item.end].casefold() == "so"
        if so or (item.role == "pause" and (whole is None or item.value == ":")):
            head, tail = Items(sentence[:index]), cut(Items(sentence[index + 1 :]), follows=False)
            if head and tail and (found := _after_reason(head, tail, so=so, colon=item.value == ":", parsed=whole is not None)):
                return found
    if whole:
        return whole
    for index in reversed(range(len(sentence))):
        tail_items = Items(sentence[index + 1 :])
        if sentence[index].role == "pause" and tail_items and _may_follow(tail_items, text, joined=True):
            if found := cut(Items(sentence[:index]), follows=follows):
                return (*found, Aside(tail_items))
    return None


def _tweak(sentence: Items) -> Effect | None:
    """Read "Make it urgent", which only changes how a message is sent."""
    harmless = ("become", "modal", "be", "stay", "send", "pause", "joiner", "apply", "tell")
    rest = [item for item in sentence.without(*harmless) if not (item.noun and item.noun.pronoun)]
    return Effect(Items(rest)) if rest and all(item.role in ("urgent", "aloud") for item in rest) else None


def _after_reason(head: Items, tail: Clauses, *, so: bool, colon: bool, parsed: bool) -> Clauses | None:
    first = cut(head, follows=False)
    ordered = any(isinstance(clause, Effect) and is_order(clause.items) for clause in tail)
    if so and first and not _is_remark(first, timed=True):
        leading = tail[0]
        imperative = isinstance(leading, Circumstance) or (leading.items[0].role in ("verb", "become", "tell", "send"))
        return (*first, replace(leading, link="and"), *tail[1:]) if imperative and ordered else None
    if so:
        return (Aside(head), *tail) if ordered or not parsed else None
    label = len(head) == 1 and head[0].noun and not head[0].noun.detects and head[0].noun.words[-1:] != ("mode",)
    if label and colon:
        return (Aside(head), *tail)
    plain = not head.having(*_QUALIFIERS) and _may_precede(head)
    remark = head[0].role in ("who", "not", "modal", "skip") or head[0].word == "it" or head.has("be")
    if not parsed and plain and remark and not head.having("person") and not _may_be_fact(head, tail):
        return (Aside(head), *tail)
    return None


def _may_be_fact(head: Items, tail: Clauses) -> bool:
    """Without a circumstance of its own, the rest must have been meant to depend on what went before."""
    return not any(isinstance(clause, Circumstance) or clause.items.timings() for clause in tail)


def _is_remark(clauses: Clauses, *, timed: bool = False) -> bool:
    """Say whether what reads as an effect may only be how things are: "the garage gets left open at night"."""
    effects = [clause.items for clause in clauses if isinstance(clause, Effect)]
    if any(
        each.has("modal") or (is_order(each) and not each.has("who") and each[0].role != "noun") for each in effects
    ):
        return False
    habit = any(each.has("verb", "leave") or each.has("who") or each.has("stay", "keep") for each in effects)
    bound = any(isinstance(clause, Circumstance) for clause in clauses) or any(each.timings() for each in effects)
    return timed or habit or not bound


def _may_precede(sentence: Items) -> bool:
    """Say whether words before a rule can be its reason, rather than a part of it that wasn't understood."""
    first = sentence[0]
    if first.role in _ORDER_STARTS and first.word not in ("no", "getting", "coming", "walking", "going"):
        return False
    wished = sentence.has("modal", "should", "must") or sentence.has("always") or sentence.has("not", "never")
    return not (
        wished and first.role == "noun" and first.word != "it" and sentence.having("state", "verb", "tell", "number")
    )


def _may_follow(sentence: Items, text: str, *, joined: bool = False) -> bool:
    """Say whether words after a rule can be its reason, rather than a limit to it that wasn't understood."""
    first = sentence[0]
    said = text[first.start : sentence[-1].end + 8].casefold().split(".")[0]
    if _QUALIFYING.intersection(word.strip(",!") for word in said.replace("too ", "").split()):
        return False
    if first.role == "reason":
        return True
    speaks = first.role in ("who", "person", "skip") or first.word in (
        "it",
        "that",
        "they",
        "i",
        "we",
        "there",
        "no",
        "otherwise",
    )
    if first.role in (*_ORDER_STARTS, "joiner", "state") and not speaks:
        return False
    if (
        sentence.has("modal", "should", "must")
        or (sentence.has("modal", "want")
        and sentence.having("state", "verb", "tell")
        and not sentence.has("not"))
    ):
        return False
    habitual = (
        sentence.without("marker", "timing")
        if speaks and not sentence.has("modal") and not sentence.has("not")
        else sentence
    )
    return not habitual.having(*_QUALIFIERS) and (speaks or len(sentence) > 2 or not joined)
