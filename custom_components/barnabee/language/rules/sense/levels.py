"""Read facts about numbers: "the humidity in there is over 70%"."""

import re
from dataclasses import replace

from ..form import Range, State
from ..logic import NUDGE
from ..syntax.items import MEASURES, Items, Noun, topic
from .fact import Fact
from .gauges import convert, find_gauge
from .scope import Scope

_AMOUNT = re.compile(r"\b(by|more than|at least)\b")
_GOAL = re.compile(r"\b(to|at|into)\b(?! least)")


def read_level(items: Items, nouns: list[Noun], scope: Scope, *, hint: str = "") -> Fact:
    """Read a comparison of each of some things with a number."""
    if _is_a_change(items, scope):
        raise scope.unread(items, "I can follow a level, such as “above 25”, but not a change.")
    numbers = items.having("number")
    unit = next((number.value for number in numbers if number.value), "")
    words = [word for compare in items.having("compare") for word in compare.value.split()[1:] if word != "verb"]
    words += [number.word for number in numbers if number.word in MEASURES.values()]
    is_set = items.has("who") or any(
        item.word == "set" or (item.word == "turned" and items.has("state", "up")) for item in items
    )
    last = topic(nouns[-1].words, MEASURES)
    kind = "setpoint" if is_set else words[0] if words else last[0] if last else hint
    gauges = [find_gauge(noun, kind, unit, scope) for noun in nouns]
    if len({gauge.attribute for gauge in gauges}) > 1:
        raise scope.unread(items)
    gauge = replace(gauges[0], entities=tuple(dict.fromkeys(each for one in gauges for each in one.entities)))
    match = read_range(items, [convert(number.number, unit, gauge, scope) for number in numbers], scope)
    low = {"battery": 50, "illuminance": 500, "moisture": 35}.get(scope.thing(gauge.entities[0]).device_class or "")
    if is_undirected(items) and low and numbers[0].number < low:
        match = turned_round(match)
    every = len(gauge.entities) > 1 and (
        (items.has("joiner", "and") and len(nouns) > 1) or (nouns[0].every and nouns[0].plural)
    )
    idle = match.above is None and scope.thing(gauge.entities[0]).device_class == "power"
    state = State(gauge.entities, match, gauge.attribute, every=every)
    # A later "off below 60" is about the same sensor, however it was found.
    own = scope.lexicon.known[gauge.entities[0]].literal if len(gauge.entities) == 1 and not gauge.attribute else ()
    subject = Noun(own[0], nouns[0].text) if own and not last else nouns[0]
    return Fact(state, subject=subject, returning=False if idle else None)


def _is_a_change(items: Items, scope: Scope) -> bool:
    """Spot "rises by 5" and "within 2 of 70", whose numbers are no levels."""
    if items.has("preposition", "of") and any(item.word == "within" for item in items):
        return True
    moves = items.has("become", "up", "down") or items.has("state", "up", "down") or items.has("verb", "up", "down")
    said = " ".join(scope.text[item.start : item.end] for item in items if not (item.noun or item.timing)).lower()
    amount = not items.has("compare") or bool(_AMOUNT.search(said))
    return moves and amount and not _GOAL.search(said)


def is_undirected(items: Items) -> bool:
    """Say whether "reaches 20" leaves open from which side."""
    ways = {item.value for item in items.having("compare", "become", "state", "again")}
    return len(items.having("number")) == 1 and ways <= {"reach", ""} and not items.has("again")


def turned_round(match: Range) -> Range:
    """Turn "at least 20" into "at most 20"."""
    return match if match.above is None else Range(below=round(match.above + 2 * NUDGE, 3))


def read_range(items: Items, values: list[float], scope: Scope) -> Range:
    """Read "above 5", "5 or less", "drops to 5" or "between 5 and 10"."""
    ways = [compare.value.split()[0] for compare in items.having("compare")]
    ways = [way for way in ways if way != "reach"] or ways
    if len(values) == 2 and ways in ([], ["between"]):
        return Range(round(min(values) - NUDGE, 3), round(max(values) + NUDGE, 3))
    if ways in ([], ["reach"]) and len(values) == 1:
        falling = items.has("become", "down") or items.has("state", "down") or items.has("again") or values[0] <= 0
        if not (ways or falling or items.has("become") or items.has("state", "up")):
            raise scope.unread(items, "Is that above the number, or below it?")
        ways = ["most" if falling else "least"]
    if len(ways) != len(values):
        raise scope.unread(items)
    match = Range()
    for way, value in zip(ways, values, strict=True):
        if way in ("above", "least"):
            match = replace(match, above=round(value - NUDGE * (way == "least"), 3))
        else:
            match = replace(match, below=round(value + NUDGE * (way == "most"), 3))
    return match
