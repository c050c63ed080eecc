"""What a part of a template can come to, and the conditions that comparing such values gives."""

import operator
from calendar import monthrange
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any

from ...language.rules.form import (
    OFFLINE,
    Becomes,
    Between,
    CalendarEvent,
    Dates,
    Days,
    Moment,
    OneOf,
    Range,
    Reading,
    Source,
    State,
)
from ...language.rules.logic import NUDGE
from ...language.rules.plain.nouns import quoted
from .parts import ALWAYS, NEVER, UNREAD, Cause, Other, Tests, UnreadableError, opposite
from .snapshot import Snapshot

OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "eq": operator.eq,
    "gt": operator.gt,
    "gteq": operator.ge,
    "lt": operator.lt,
    "lteq": operator.le,
    "in": lambda left, right: left in right,
    "*": operator.mul,
    "/": operator.truediv,
}
_MIRRORED = {"eq": "eq", "gt": "lt", "gteq": "lteq", "lt": "gt", "lteq": "gteq"}
_NEGATIONS = {"ne": "eq", "notin": "in"}
_ABOUT_THE_TRIGGER = Other("a condition about the trigger is met")
IN_TIME: Tests = (Other("that happened in time", denial="the time ran out"),)


class Live(Enum):
    """A value that is only known when the automation runs."""

    UNKNOWN = auto()
    HOUR = auto()
    WEEKDAY = auto()
    ISOWEEKDAY = auto()
    MONTH = auto()
    TITLE = auto()
    """That of the calendar's event."""
    EARLIER = auto()
    """The state before the change."""
    PARENT = auto()
    """The context of the automation that made the change."""
    USER = auto()
    NOW = auto()
    BUTTON = auto()
    """The one that was tapped on a phone."""


UNKNOWN = Live.UNKNOWN
_CALENDAR = {Live.HOUR: range(24), Live.WEEKDAY: range(7), Live.ISOWEEKDAY: range(1, 8), Live.MONTH: range(1, 13)}


@dataclass(frozen=True, slots=True)
class Truth:
    """A value that is true while some conditions hold."""

    tests: Tests


@dataclass(frozen=True, slots=True)
class Count:
    """How many of some entities are in a state."""

    state: State


@dataclass(frozen=True, slots=True)
class _Sum:
    """A reading, less another, plus a number."""

    reading: Reading
    minus: Reading | None = None
    plus: float = 0


def compare(left: Any, how: str, right: Any, home: Snapshot, cause: Cause | None) -> Tests:
    """Return when a comparison holds. `how` is Jinja's name for it."""
    if how in _NEGATIONS:
        is_a_guard = left is Live.EARLIER and _are_offline(right)
        return ALWAYS if is_a_guard else opposite(compare(left, _NEGATIONS[how], right, home, cause))
    if is_constant(left) and is_constant(right):
        return ALWAYS if OPERATORS[how](left, right) else NEVER
    if is_constant(left) and how in _MIRRORED:
        return compare(right, _MIRRORED[how], left, home, cause)
    match left, how, right:
        case Reading(), _, Reading():
            return compare(_Sum(left, right), how, 0, home, cause)
        case Reading(), _, _Sum(other, None, more):
            return compare(_Sum(left, other), how, more, home, cause)
        case _Sum(first, None, more), _, Reading():
            return compare(_Sum(first, right), how, -more, home, cause)
        case _Sum(first, minus, more), "gt" | "gteq" | "lt" | "lteq", int() | float():
            return (State((first.entity,), _range(how, home.number(right - more)), first.attribute, minus=minus),)
        case Reading(entity, attribute), _, _ if is_constant(right):
            return (State((entity,), _match(how, right, entity, home), attribute),)
        case Count(state), "eq", 1 if isinstance(cause, Becomes) and _alike(cause.state, state):
            return (replace(_ABOUT_THE_TRIGGER, narrowed=replace(cause, together=True)),)
        case Count(state), _, int():
            return _counted(state, [OPERATORS[how](each, right) for each in range(len(state.entities) + 1)])
        case Live(), _, _ if left in _CALENDAR and is_constant(right):
            return _dated(left, [each for each in _CALENDAR[left] if OPERATORS[how](each, right)])
        case Live.BUTTON, "eq", str():
            answer = quoted(home.text(right))
            return (Other(f"the answer is {answer}", denial=f"the answer is not {answer}"),)
        case Truth(tests), "eq", None if tests == IN_TIME:
            return opposite(tests)
    narrowed = _narrowed(left, how, right, home, cause)
    return (replace(_ABOUT_THE_TRIGGER, narrowed=narrowed),) if narrowed else UNREAD


def _match(how: str, wanted: Any, entity: str, home: Snapshot) -> OneOf | Range:
    if how not in ("eq", "in"):
        return _range(how, home.number(wanted))
    if (how == "in") != isinstance(wanted, list):
        raise UnreadableError
    return OneOf(tuple(home.text(each, entity) for each in (wanted if how == "in" else [wanted])))


def _narrowed(left: Any, how: str, right: Any, home: Snapshot, cause: Cause | None) -> Becomes | CalendarEvent | None:
    """Return the trigger with a condition about what set it off."""
    match cause, left, how, right:
        case (CalendarEvent() as event, str(title), "in", Live.TITLE) | (
            CalendarEvent() as event,
            Live.TITLE,
            "eq",
            str(title),
        ):
            return replace(event, words=home.text(title))
        case Becomes(state) as change, Live.EARLIER, _, _:
            return replace(change, was=_match(how, right, state.entities[0], home))
        case Becomes() as change, Live.PARENT | Live.USER, "eq", None:
            excluded = Source.AUTOMATION if left is Live.PARENT else Source.APP
            return replace(change, by=tuple(each for each in Source if each is not excluded))
    return None


def is_constant(value: Any) -> bool:
    """Tell whether a value is known before the run."""
    if isinstance(value, Mapping | list):
        return all(map(is_constant, value.values() if isinstance(value, Mapping) else value))
    return not isinstance(value, Live | Reading | Truth | Count | _Sum)


def _alike(one: State, other: State) -> bool:
    return replace(one, entities=()) == replace(other, entities=()) and {*one.entities} == {*other.entities}


def _are_offline(value: Any) -> bool:
    return all(each in OFFLINE for each in (value if isinstance(value, list) else [value]))


def truth(value: Any, *, bare: bool = True) -> Tests:
    """Return when a value is true. Within an expression any text is, but as a whole result only "true" is."""
    if isinstance(value, Truth):
        return value.tests
    if isinstance(value, bool) or (is_constant(value) and not (bare and value)):
        return ALWAYS if value else NEVER
    return UNREAD


def summed(left: Any, right: Any, sign: int) -> Any:
    """Return a sum, or with a sign of -1 a difference."""
    match left, right:
        case Reading(), Reading() if sign < 0:
            return _Sum(left, right)
        case Reading(), int() | float():
            return _Sum(left, plus=sign * right)
    return left + sign * right


def valued(tests: Tests) -> bool | Truth:
    """Return conditions as a value."""
    return not tests if tests in (ALWAYS, NEVER) else Truth(tests)


def _range(how: str, number: float) -> Range:
    nudge = NUDGE * how.endswith("eq")
    return Range(above=number - nudge) if how.startswith("gt") else Range(below=number + nudge)


def _counted(state: State, passes: list[bool]) -> Tests:
    """Return "none", "any", "all" or "not all", if one of them is true for just these counts."""
    if len(set(passes[1:])) == 1 and passes[0] != passes[1]:
        return (state,) if passes[1] else opposite((state,))
    if len(set(passes[:-1])) == 1 and passes[0] != passes[-1]:
        every = (replace(state, every=True),)
        return every if passes[-1] else opposite(every)
    return UNREAD


def _dated(part: Live, values: list[int]) -> Tests:
    if len(values) in (0, len(_CALENDAR[part])):
        return ALWAYS if values else NEVER
    if part in (Live.WEEKDAY, Live.ISOWEEKDAY):
        return (Days(tuple(each - _CALENDAR[part].start for each in values)),)
    cycle = list(_CALENDAR[part])
    firsts = [each for at, each in enumerate(cycle) if each in values and cycle[at - 1] not in values]
    lasts = [cycle[at - 1] for at, each in enumerate(cycle) if each not in values and cycle[at - 1] in values]
    if len(firsts) > 1:
        return UNREAD
    if part is Live.HOUR:
        return (Between(Moment(firsts[0] * 3600), Moment((lasts[0] + 1) % 24 * 3600)),)
    return (Dates(firsts[0] * 100 + 1, lasts[0] * 100 + monthrange(2024, lasts[0])[1]),)
