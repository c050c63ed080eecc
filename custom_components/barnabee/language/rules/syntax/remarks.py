"""Tell a reason ("we keep forgetting it") from a part of the rule that wasn't understood, and use what it says."""

import re
from dataclasses import replace

from ...datafiles import listed
from .clauses import is_limit, is_order
from .items import THINGS, Item, Items
from .sentences import Aside, Circumstance, Clauses, Effect

QUALIFIERS = ("only", "except", "skip", "apply", "excepted", "number", "span", "otherwise", "marker", "timing", "cap")
_ORDER_STARTS = ("verb", "become", "stay", "tell", "send", "marker", "only", "except", "skip", "apply", "not", "timing")
_QUALIFYING = frozenset(listed(THINGS["qualifying"]))
_SUBJECTS = ("it", "that", "they", "i", "we", "there", "no", "otherwise", "this")
_CALENDAR = ("days", "dates", "season")


def is_remark(clauses: Clauses, *, timed: bool = False) -> bool:
    """Say whether what reads as an effect may only be how things are: "the garage gets left open at night"."""
    effects = [clause.items for clause in clauses if isinstance(clause, Effect)]
    if any(each[0].role == "who" and (each.has("goal") or each.has("state", "asleep", "home") or any(noun.strange for noun in each.nouns())) for each in effects):
        return True
    if any(each.has("modal") or each.has("not", "never") or is_limit(each) or (is_order(each) and not each.has("who") and each[0].role != "noun") for each in effects):
        return False
    habit = any(each.has("verb", "leave") or each.has("who") or each.has("stay", "keep") or any(noun.strange for noun in each.nouns()) for each in effects)
    bound = any(isinstance(clause, Circumstance) for clause in clauses) or any(each.timings() for each in effects)
    return timed or habit or not bound


def may_precede(words: Items) -> bool:
    """Say whether words before a rule can be its reason."""
    first = words[0]
    if first.role in _ORDER_STARTS and first.word != "no" and not first.word.endswith("ing"):
        return False
    wished = words.has("modal", "should", "must") or words.has("always") or words.has("not", "never")
    device = first.noun and first.role == "noun" and first.word != "it" and not first.noun.strange
    habit = not words.has("modal") and not any(item.word == "to" for item in words.having("be")) and (words.has("verb", "leave") or words.has("become") or words.has("be"))
    return habit or not (wished and device and words.having("state", "verb", "tell", "number"))


def may_follow(words: Items, text: str, *, joined: bool = False) -> bool:
    """Say whether words after a rule can be its reason, rather than a limit to it."""
    first = words[0]
    # Fillers are gone from the items, so look at the text, to the end of the sentence.
    said = text[text.rfind(".", 0, first.start) + 1 if not joined else first.start : words[-1].end + 10].casefold()
    if _QUALIFYING.intersection(re.findall(r"\w+", re.sub(r"\btoo \w", "", said.strip().split(". ")[0]))):
        return False
    if first.role == "reason":
        return True
    speaks = first.role in ("who", "person", "skip") or first.word in _SUBJECTS or bool(first.noun and first.noun.strange)
    if first.role in (*_ORDER_STARTS, "joiner", "state") and not speaks and not first.word.endswith("ing"):
        return False
    denied = words.has("not") or words.has("who", "nobody")
    if words.has("modal", "should", "must", "want") and not (denied and first.role != "noun") and (words.having("state", "verb", "tell", "number") or first.role == "noun"):
        return False
    rest = Items(words[1:]) if first.role in ("otherwise", "skip") else words
    rest = Items(item for item in rest if not (item.role == "otherwise" and item is words[-1]))
    if speaks and not words.has("modal") and not denied and (first.word not in ("that", "it", "this") or words.having("verb", "marker") or any(noun.strange for noun in words.nouns())):
        rest = rest.without("marker", "timing", "number", "span")
    return not rest.having(*QUALIFIERS) and (speaks or len(words) > 2 or not joined)


def with_what_reasons_say(clauses: Clauses, text: str) -> Clauses:
    """Take from a leading reason what the rule leaves to it: "the bins go out on Tuesday, so remind me at 8"."""
    first = next(index for index, clause in enumerate(clauses) if not isinstance(clause, Aside))
    said = Items(item for clause in clauses[:first] if isinstance(clause, Aside) for item in clause.items)
    own = [item.timing for items in map(_items, clauses[first:]) for item in items if item.timing]
    bound = any(isinstance(each, Circumstance) or (isinstance(each, Effect) and (is_limit(each.items) or each.items.has("span", "after"))) for each in clauses)
    refers = any(timing.kind == "then" for timing in own) or re.search(r"\bthen\W*$", text) or not (bound or own)
    taken: list[Item] = []
    for item in said:
        if (timing := item.timing) is None:
            continue
        if timing.kind in _CALENDAR and not any(each.kind in _CALENDAR for each in own) and (refers or any(each.kind == "at" for each in own)):
            back = any(each.kind == "then" and each.name == "before" for each in own) and timing.kind == "days"
            taken.append(replace(item, timing=replace(timing, numbers=tuple((day - 1) % 7 for day in timing.numbers))) if back else item)
        elif refers and timing.kind not in _CALENDAR and not any(each.kind in ("at", "window", "after", "before") for each in own):
            taken.append(item)
    if taken:
        return (*clauses[:first], Circumstance("", ((Items(taken),),), "."), replace(clauses[first], link=","), *clauses[first + 1 :])
    dangers = [item for item in said.having("noun") if item.noun and item.noun.detects]
    if len(dangers) == 1 and not bound and not own and not said.has("not"):
        # "Smoke is an emergency: all lights on".
        return (*clauses[:first], Circumstance("when", ((Items(dangers),),), "."), replace(clauses[first], link=","), *clauses[first + 1 :])
    return clauses


def _items(clause: Effect | Circumstance | Aside) -> Items:
    if isinstance(clause, Circumstance):
        return Items(item for options in clause.facts for items in options for item in items)
    return Items() if isinstance(clause, Aside) else clause.items
