"""Opposites of conditions, and the moments at which a condition can begin to hold."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import date, timedelta
from itertools import combinations
from math import comb
from typing import assert_never

from .form import (
    AllOf,
    AnyOf,
    At,
    AtTimeOf,
    Becomes,
    Between,
    Booked,
    CalendarEvent,
    Condition,
    Dates,
    Days,
    During,
    Forecast,
    Leaf,
    Moment,
    OneOf,
    Range,
    State,
    Trigger,
)

NUDGE = 0.001
"""Ranges are strict, so "at least 20" is "above 19.999"."""
WEEK = tuple(range(7))


def all_of(conditions: Iterable[Condition]) -> Condition:
    """Join conditions with "and"."""
    flat = conjuncts(conditions)
    return flat[0] if len(flat) == 1 else AllOf(flat)


def any_of(conditions: Iterable[Condition]) -> Condition:
    """Join conditions with "or"."""
    each = tuple(dict.fromkeys(conditions))
    return each[0] if len(each) == 1 else AnyOf(each)


def conjuncts(conditions: Iterable[Condition]) -> tuple[Condition, ...]:
    """Flatten nested "and"s, without repeats."""
    flat = (conjuncts(each.conditions) if isinstance(each, AllOf) else (each,) for each in conditions)
    return tuple(dict.fromkeys(each for group in flat for each in group))


def leaves(conditions: Iterable[Condition]) -> Iterator[Leaf]:
    """Yield the simple conditions within some."""
    for each in conditions:
        if isinstance(each, AnyOf | AllOf):
            yield from leaves(each.conditions)
        else:
            yield each


def at_least(condition: Condition) -> tuple[State, int] | None:
    """If a condition is every way for some number of entities to be in a state, return the state and the number."""
    options = condition.conditions if isinstance(condition, AnyOf) else ()
    groups = [each for each in options if isinstance(each, State) and each.every]
    if not groups or len(groups[0].entities) < 2:
        return None
    entities, least = tuple(dict.fromkeys(one for each in groups for one in each.entities)), len(groups[0].entities)
    if comb(len(entities), least) != len(options):
        return None
    ways = tuple(replace(groups[0], entities=each) for each in combinations(entities, least))
    return (replace(groups[0], entities=entities, every=False), least) if ways == options else None


def negate(condition: Condition) -> Condition:
    """Return the opposite. Of an entity that is offline, neither a state nor its opposite holds."""
    match condition:
        case AllOf(conditions):
            return any_of(map(negate, conditions))
        case AnyOf(conditions):
            return all_of(map(negate, conditions))
        case Days(days):
            return Days(tuple(day for day in WEEK if day not in days))
        case Dates(first, last):
            return Dates(_shift_date(last, 1), _shift_date(first, -1))
        case Between():
            return _outside(condition)
        case During(start, end):
            return During(end, start)
        case Forecast() | Booked():
            return replace(condition, negated=not condition.negated)
        case State(entities, match):
            every = not condition.every and len(entities) > 1
            return any_of(replace(condition, match=each, every=every, unchanged=0) for each in _unmatch(match))
        case _:
            assert_never(condition)


def beginnings(condition: Condition, *, returning: bool) -> tuple[Trigger, ...]:
    """Return triggers, one of which fires whenever the condition begins to hold."""
    return tuple(dict.fromkeys(_beginning(leaf, returning=returning) for leaf in leaves([condition])))


def needs_lookup(condition: Condition) -> bool:
    """Tell whether a forecast or a calendar has to be fetched before a condition can be judged."""
    return any(isinstance(leaf, Forecast | Booked) for leaf in leaves([condition]))


def _beginning(leaf: Leaf, *, returning: bool) -> Trigger:
    match leaf:
        case State():
            return Becomes(replace(leaf, unchanged=0), held=leaf.unchanged and leaf.unchanged + 1, returning=returning)
        case Between(start) | During(start):
            return AtTimeOf(start) if isinstance(start, str) else At(start)
        case Booked(entity, None, words, negated):
            return CalendarEvent(entity, end=negated, words=words)
        case Days() | Dates() | Forecast() | Booked():
            return At(Moment())
        case _:
            assert_never(leaf)


def _unmatch(match: OneOf | Range) -> list[OneOf | Range]:
    if isinstance(match, OneOf):
        return [replace(match, negated=not match.negated)]
    low = [] if match.above is None else [Range(below=round(match.above + NUDGE, 3))]
    return [*low, *([] if match.below is None else [Range(above=round(match.below - NUDGE, 3))])]


def _outside(window: Between) -> Condition:
    gap = Between(window.end, window.start)
    if gap.wraps == window.wraps and window.start.sun != window.end.sun:
        midnight = Moment()
        rest = any_of([Between(window.end, midnight), Between(midnight, window.start)])
    else:
        rest = gap
    others = tuple(day for day in WEEK if day not in window.days)
    return any_of([rest, replace(window, days=others)]) if window.days and others else rest


def _shift_date(month_day: int, days: int) -> int:
    moved = date(2024, *divmod(month_day, 100)) + timedelta(days)
    return moved.month * 100 + moved.day
