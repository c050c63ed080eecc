"""Tell a reason ("we keep forgetting it") from a part of the rule that wasn't understood, and use what it says."""

import re
from dataclasses import replace

from ...text.datafiles import listed
from .clauses import ONLY_FACTS, is_limit, is_order
from .items import THINGS, Item, Items
from .sentences import Aside, Circumstance, Clauses, Effect, cut

QUALIFIERS = ("only", "except", "skip", "apply", "excepted", "number", "span", "otherwise", "marker", "timing", "cap")
_ORDER_STARTS = ("verb", "become", "stay", "tell", "send", "marker", "only", "except", "skip", "apply", "not", "timing")
_QUALIFYING = frozenset(listed(THINGS["qualifying"]))
_SUBJECTS = ("it", "that", "they", "i", "we", "there", "no", "otherwise", "this")
_CLOCK = ("at", "window", "after", "before")
_CALENDAR = ("days", "dates", "season")


def is_remark(clauses: Clauses, *, timed: bool = False) -> bool:
    """Say whether what reads as an effect may only be how things are: "the garage gets left open at night"."""
    effects = [clause.items for clause in clauses if isinstance(clause, Effect)]
    if any(
        each[0].role == "who"
        and (each.has("goal") or each.has("state", "asleep", "home") or any(it.noun and it.noun.strange for it in each))
        for each in effects
    ):
        return True
    if any(
        each.has("modal")
        or each.has("not", "never")
        or is_limit(each)
        or each.has("tell")
        or (is_order(each) and not each.has("who") and each[0].role != "noun")
        for each in effects
    ):
        return False
    habit = any(
        each.has("verb", "leave")
        or each.has("who")
        or each.has("stay", "keep")
        or any(noun.strange for noun in each.nouns())
        for each in effects
    )
    bound = any(isinstance(clause, Circumstance) for clause in clauses) or any(each.timings() for each in effects)
    return timed or habit or not bound


def may_precede(words: Items) -> bool:
    """Say whether words before a rule can be its reason."""
    first = words[0]
    if first.role in _ORDER_STARTS and first.word != "no" and not first.word.endswith("ing"):
        return False
    wished = words.has("modal", "should", "must") or words.has("always") or words.has("not", "never")
    device = first.noun and first.role == "noun" and first.word != "it" and not first.noun.strange
    device = device and (words.has("modal") or len(words.nouns()) < 2)  # "The kids never turn off the lights".
    habit = (
        not words.has("modal")
        and not any(item.word == "to" for item in words.having("be"))
        and (words.has("verb", "leave") or words.has("become") or words.has("be"))
    )
    return habit or not (wished and device and words.having("state", "verb", "tell", "number"))


def may_follow(words: Items, text: str, *, joined: bool = False, dated: bool = False) -> bool:
    """Say whether words within or after a rule can be its reason, rather than a limit to it.

    `joined` words are part of a sentence. A `dated` rule has its own days, so "weekends are for sleeping" adds none.
    """
    if words[0].value == "and" and len(words) > 1:
        words = Items(words[1:])
    first = words[0]
    if qualifies(words, text, joined=joined):
        return False
    if first.role == "reason" or (
        first.word == "for"
        and first.noun
        and (
            (len(words) == 1 and first.noun.strange)
            or (words[-1].word.endswith("s") and len(words) == 2 and words[1].role == "verb")
        )
    ):
        return True
    if first.word == "have" and words.having("state", "verb"):
        return False  # "Have it on for those hours" is an order.
    topical = dated and first.value == "days" and words.has("be")
    speaks = first.role in ("who", "person", "skip") or first.word in _SUBJECTS or topical
    speaks = speaks or bool(first.role == "noun" and first.noun and first.noun.strange)
    if first.role in (*_ORDER_STARTS, "joiner", "state", "place") and not speaks and not first.word.endswith("ing"):
        return False
    denied = words.has("not") or words.has("who", "nobody")
    known = any(not noun.strange for noun in words.nouns())
    wished = words.has("modal", "should", "must", "want") and not (denied and first.role != "noun")
    if wished and words.has("marker"):
        return False
    if (
        wished
        and (known or words.having("tell", "timing"))
        and (words.having("state", "verb", "tell", "number", "timing") or first.role == "noun")
    ):
        return False
    rest = Items(
        item
        for item in (words[1:] if first.role == "skip" else words)
        if item.role != "otherwise" or item not in (first, words[-1])
    )
    # "It's for weekdays" may be a limit; "it costs a fortune at night" is none.
    pointing = first.word in ("that", "it", "this") and not (
        words.having("verb", "marker") or any(noun.strange for noun in words.nouns())
    )
    if speaks and not pointing and not (words.has("modal") and known) and not (denied and words.has("modal")):
        rest = rest.without("marker", "timing", "number", "span")
    return not rest.having(*QUALIFIERS) and (speaks or len(words) > 2 or not joined)


def is_chatter(words: Items, text: str, *, joined: bool) -> bool:
    """Say whether words that name something unknown to the home ask nothing of it: "put a jumper on"."""
    nouns = words.nouns()
    strange = [noun for noun in nouns if noun.strange]
    if not strange or words.having(
        "tell", "span", "only", "except", "excepted", "marker", "compare", "cap", "otherwise"
    ):
        return False
    if qualifies(words, text, joined=joined) or words[0].role in ("timing", "place", "state", "joiner", "preposition"):
        return False
    orderable = any(item.value not in ONLY_FACTS for item in words.having("state", "verb"))
    if is_order(words.without("modal", "always")):
        advice = all(noun.indefinite for noun in nouns) and len(strange) == len(nouns)
        return not words.having("timing", "place", "number") and (advice or (words.has("not") and not orderable))
    devices = any(noun.words and not noun.strange for noun in nouns)
    personal = words[0].role in ("who", "person")
    return (personal or not words.timings()) and not (orderable and (devices or (words.has("modal") and not personal)))


def qualifies(words: Items, text: str, *, joined: bool) -> bool:
    """Say whether a remark has a word that may limit or widen the rule."""
    if words.has("timing", "every", "cooldown") and words.has("marker", "until"):
        return True
    # Fillers are gone from the items, so look at the text, to the end of the sentence.
    start = words[0].start if joined else text.rfind(".", 0, words[0].start) + 1
    said = re.split(r"\. |:", text[start : words[-1].end + 10].casefold().strip())[0]
    found = _QUALIFYING.intersection(re.findall(r"\w+", re.sub(r"\btoo \w", "", said)))
    # "The cat lives here too" has a subject of its own, and nothing that could be ordered.
    tells = len(words) > 1 and words[0].noun and all(each.noun or each.value == "home" for each in words)
    personal = words[0].role in ("who", "person") or tells
    about_home = words.timings() or any(not noun.strange for noun in words.nouns()) or not personal
    return bool(found - {"too", "also", "well", "though", "fine", "okay", "alone"} or (found and about_home))


def with_what_reasons_say(clauses: Clauses, text: str) -> Clauses:
    """Take from a leading reason what the rule leaves to it: "the bins go out on Tuesday, so remind me at 8"."""
    first = next(index for index, clause in enumerate(clauses) if not isinstance(clause, Aside))
    said = Items(item for clause in clauses[:first] if isinstance(clause, Aside) for item in clause.items)
    own = [item.timing for items in map(_items, clauses[first:]) for item in items if item.timing]
    bound = any(
        isinstance(each, Circumstance)
        or (isinstance(each, Effect) and (is_limit(each.items) or each.items.has("span", "after")))
        for each in clauses
    )
    refers = (
        any(timing.kind == "then" for timing in own) or re.search(r"\w then\s*(?:[,.!]|$)", text) or not (bound or own)
    )
    taken: list[Item] = []
    for item in said:
        if (timing := item.timing) is None:
            continue
        if (
            timing.kind in _CALENDAR
            and not any(each.kind in _CALENDAR for each in own)
            and (refers or (timing.kind == "days" and any(each.kind in _CLOCK for each in own)))
        ):
            back = any(each.kind == "then" and each.name == "before" for each in own) and timing.kind == "days"
            taken.append(
                replace(item, timing=replace(timing, numbers=tuple((day - 1) % 7 for day in timing.numbers)))
                if back
                else item
            )
        elif refers and timing.kind not in _CALENDAR and not any(each.kind in _CLOCK for each in own):
            taken.append(item)
    if taken:
        return (
            *clauses[:first],
            Circumstance("", ((Items(taken),),), "."),
            replace(clauses[first], link=","),
            *clauses[first + 1 :],
        )
    opening = next(
        (index for index, item in enumerate(said) if item.value in ("when", "if") and item.role == "marker"), None
    )
    if (
        opening is not None
        and not bound
        and refers
        and (found := cut(Items(said[opening:]), follows=True))
        and all(isinstance(each, Circumstance) for each in found)
    ):
        # "It has finished when its power drops. Tell me then".
        return (Aside(Items(said[:opening] or said)), *found, replace(clauses[first], link=","), *clauses[first + 1 :])
    dangers = [item for item in said.having("noun") if item.noun and item.noun.detects]
    if len(dangers) == 1 and not bound and not own and not said.has("not"):
        # "Smoke is an emergency: all lights on".
        return (
            *clauses[:first],
            Circumstance("when", ((Items(dangers),),), "."),
            replace(clauses[first], link=","),
            *clauses[first + 1 :],
        )
    return clauses


def _items(clause: Effect | Circumstance | Aside) -> Items:
    if isinstance(clause, Circumstance):
        return Items(item for options in clause.facts for items in options for item in items)
    return Items() if isinstance(clause, Aside) else clause.items
