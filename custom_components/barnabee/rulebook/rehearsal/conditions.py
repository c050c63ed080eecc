"""Judge a condition at a moment of the past."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, assert_never

from homeassistant.util import dt as dt_util

from ...language.rules.form import (
    OFFLINE,
    AllOf,
    AnyOf,
    Between,
    Booked,
    Condition,
    Dates,
    Days,
    During,
    Forecast,
    Moment,
    OneOf,
    Range,
    State,
)
from .past import Past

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

    return lambda value: (reading := number(value)) is not None and above < reading < below


def holds(condition: Condition, past: Past, time: float) -> bool:
    """Say whether a condition was true. Old forecasts aren't kept, so one is taken to be as the rule wants it."""
    match condition:
        case State(entities):
            each = (passes(condition, past, entity, time) for entity in entities)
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
        case During():
            return _during(condition, past, time)
        case Booked(entity, day, words, negated):
            start, end = (
                (time, time + 1) if day is None else (past.almanac.midnight(time, day + each) for each in (0, 1))
            )
            return any(each.start < end and each.end > start for each in past.appointments(entity, words)) != negated
        case Forecast():
            return True
        case _:
            assert_never(condition)


def passes(state: State, past: Past, entity_id: str, time: float) -> bool:
    """Say whether one entity, by itself, was in a state."""
    track = past.track(entity_id)
    if state.minus:
        return matcher(state.match)(combined(state, past, entity_id, time))
    if (index := track.index(time)) < 0 or not matcher(state.match)(track.values(state.attribute)[index]):
        return False
    return not state.unchanged or time - track.changed(index) >= state.unchanged


def number(value: Any) -> float | None:
    """Return a state or an attribute's value as a number, if it is one."""
    try:
        return float(value)
    except TypeError, ValueError:
        return None


def combined(state: State, past: Past, entity_id: str, time: float) -> float | None:
    """Return an entity's reading less, or plus, the state's other one."""
    own = number(past.track(entity_id).value(state.attribute, time))
    other = number(past.track(state.minus.entity).value(state.minus.attribute, time)) if state.minus else 0
    return None if own is None or other is None else own + other if state.adds else own - other


def time_held(state: Any, past: Past) -> Moment | float | None:
    """Read the state of a helper or a sensor as a time of day, or as a timestamp if it has a date."""
    if moment := dt_util.parse_datetime(str(state)):
        return (moment if moment.tzinfo else moment.replace(tzinfo=past.almanac.zone)).timestamp()
    clock = dt_util.parse_time(str(state))
    return Moment(clock.hour * 3600 + clock.minute * 60 + clock.second) if clock else None


def _during(window: During, past: Past, time: float) -> bool:
    def seconds(edge: Moment | str) -> int | None:
        held = time_held(past.track(edge).value(None, time), past) if isinstance(edge, str) else edge
        return held.seconds if isinstance(held, Moment) else None if held is None else past.almanac.on_the_clock(held)

    start, end, now = seconds(window.start), seconds(window.end), past.almanac.on_the_clock(time)
    if start is None or end is None:
        return False
    return start <= now < end if start < end else not end <= now < start


def _within(window: Between, past: Past, time: float) -> bool:
    begun, ended = (past.almanac.has_come(moment, time) for moment in (window.start, window.end))
    weekday = past.almanac.local(time).weekday()
    today, yesterday = (not window.days or day % 7 in window.days for day in (weekday, weekday - 1))
    if window.wraps:
        return (begun is True and today) or (ended is False and yesterday)
    return begun is True and ended is False and today
