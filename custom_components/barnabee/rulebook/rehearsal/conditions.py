"""Judge a condition at a moment of the past."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from ...language.rules.form import OFFLINE, AllOf, AnyOf, Between, Condition, Dates, Days, OneOf, Range, State
from .past import Past, Track

MISSING = ""
"""The state that the recorder gives an entity that was removed."""


def is_offline(value: Any) -> bool:
    """Say whether a state or an attribute's value stands for no value."""
    return value is None or value == MISSING or value in OFFLINE


@lru_cache(maxsize=256)
def matcher(match: OneOf | Range) -> Callable[[Any], bool]:
    """Return a test of a state or of an attribute's value."""
    if isinstance(match, OneOf):
        if match.negated:
            return lambda value: not is_offline(value) and str(value) not in match.states
        return lambda value: value is not None and str(value) in match.states
    above = float("-inf") if match.above is None else match.above
    below = float("inf") if match.below is None else match.below

    def within(value: Any) -> bool:
        try:
            return above < float(value) < below
        except TypeError, ValueError:
            return False

    return within


def holds(condition: Condition, past: Past, time: float) -> bool:
    """Say whether a condition was true."""
    match condition:
        case State(entities):
            each = (passes(condition, past.track(entity), time) for entity in entities)
            return all(each) if condition.every else any(each)
        case AllOf(conditions):
            return all(holds(each, past, time) for each in conditions)
        case AnyOf(conditions):
            return any(holds(each, past, time) for each in conditions)
        case Days(days):
            return past.almanac.local(time).weekday() in days
        case Dates(first, last):
            now = past.almanac.local(time)
            today = now.month * 100 + now.day
            return first <= today <= last if first <= last else today >= first or today <= last
        case Between():
            return _within(condition, past, time)


def passes(state: State, track: Track, time: float) -> bool:
    """Say whether one entity, by itself, was in a state."""
    if (index := track.index(time)) < 0 or not matcher(state.match)(track.values(state.attribute)[index]):
        return False
    return not state.unchanged or time - track.changed(index) >= state.unchanged


def _within(window: Between, past: Past, time: float) -> bool:
    begun, ended = (past.almanac.has_come(moment, time) for moment in (window.start, window.end))
    weekday = past.almanac.local(time).weekday()
    today, yesterday = (not window.days or day % 7 in window.days for day in (weekday, weekday - 1))
    if window.wraps:
        return (begun is True and today) or (ended is False and yesterday)
    return begun is True and ended is False and today
