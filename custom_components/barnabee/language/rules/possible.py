"""Tell whether some conditions can all hold at once."""

from collections.abc import Iterable
from functools import lru_cache
from math import inf

from .form import (
    DAY,
    AllOf,
    AnyOf,
    At,
    Becomes,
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
    Rule,
    State,
    Trigger,
)
from .logic import NUDGE, leaves, negate
from .lower import lower

_MINUTES = DAY // 60
# The hours of the sun in a winter, a spring and a summer week. Times are sets of those weeks' minutes, as bits.
_SEASONS = ({"sunrise": 8, "sunset": 16.5}, {"sunrise": 6.5, "sunset": 19}, {"sunrise": 5, "sunset": 21.5})
_WEEK = 7 * _MINUTES
_MOST_TRIES = 2000

type _Known = dict[object, tuple[OneOf | Range, ...] | int]


def possible(conditions: Iterable[Condition]) -> bool:
    """Say whether the conditions may hold together. Different entities are taken to be independent."""
    stack: list[tuple[list[Condition], _Known]] = [(list(conditions), {})]
    for _ in range(_MOST_TRIES):
        if not stack:
            return False
        todo, known = stack.pop()
        choices = _narrow(todo, known)
        if choices == []:
            return True
        if choices:
            first, *rest = sorted(choices, key=lambda choice: len(choice.conditions))
            stack += [([*rest, option], dict(known)) for option in first.conditions]
    return True


def can_run(rule: Rule) -> bool:
    """Say whether the states that each part of a rule calls for can hold together. The sun depends on where it runs."""
    for reaction in lower(rule):
        states = [each for each in reaction.conditions if all(isinstance(leaf, State) for leaf in leaves([each]))]
        cues = ([each.state] if isinstance(each, Becomes) else [] for each in reaction.triggers)
        if not any(possible([*states, *cue]) for cue in cues):
            return False
        hours = [
            each for each in reaction.conditions if isinstance(each, Between) and not (each.start.sun or each.end.sun)
        ]
        if hours and all(_is_outside(each, hours) for each in reaction.triggers):
            return False
    return True


def _is_outside(trigger: Trigger, hours: list[Between]) -> bool:
    if not isinstance(trigger, At) or trigger.moment.sun:
        return False
    return not possible([*hours, Between(trigger.moment, Moment((trigger.moment.seconds + 60) % DAY))])


def overlap(*matches: OneOf | Range) -> bool:
    """Say whether one value can match all of these."""
    ranges = [each for each in matches if isinstance(each, Range)]
    low = max((each.above for each in ranges if each.above is not None), default=-inf)
    high = min((each.below for each in ranges if each.below is not None), default=inf)
    wanted = [set(each.states) for each in matches if isinstance(each, OneOf) and not each.negated]
    barred = {state for each in matches if isinstance(each, OneOf) and each.negated for state in each.states}
    if not wanted:
        # "Below 40" and "40 or more" only overlap by the nudge that lets the second take in 40.
        return high - low > 1.5 * NUDGE and not {"on", "off"} <= barred
    return any(not ranges or low < _number(state) < high for state in set.intersection(*wanted) - barred)


def _narrow(todo: list[Condition], known: _Known) -> list[AnyOf] | None:
    """Add what is certain to `known`. Return the choices that remain, or None for a contradiction."""
    choices = []
    while todo:
        match todo.pop():
            case AllOf(conditions):
                todo += conditions
            case AnyOf() as choice:
                choices.append(choice)
            case State(entities, match, attribute, every, minus=minus, adds=adds) if len(entities) > 1:
                singles = tuple(State((entity,), match, attribute, minus=minus, adds=adds) for entity in entities)
                todo.append(AllOf(singles) if every else AnyOf(singles))
            case State(entities, match, attribute, minus=minus, adds=adds):
                earlier = known.get(key := (entities, attribute, minus, adds))
                matches = known[key] = (*(earlier if isinstance(earlier, tuple) else ()), match)
                if not overlap(*matches):
                    return None
            case Booked() | Forecast() | During() as opaque:
                # Nothing is known of these, but that one doesn't hold together with its opposite.
                if negate(opaque) in known:
                    return None
                known[opaque] = 1
            case Between() | Days() | Dates() as time:
                scale = isinstance(time, Dates)
                bits = known.get(scale)
                known[scale] = (bits if isinstance(bits, int) else -1) & _bits(time)
                if not known[scale]:
                    return None
    return choices


@lru_cache(maxsize=1024)
def _bits(time: Between | Days | Dates) -> int:
    if isinstance(time, Dates):
        first, last = time.first, time.last + 1
        return _stretch(first, last) if first < last else _stretch(first, 1232) | _stretch(0, last)
    window = time if isinstance(time, Between) else Between(Moment(), Moment(), time.days)
    bits = 0
    for season, sun in enumerate(_SEASONS):
        start, end = (each.seconds // 60 + int(sun.get(each.sun or "", 0) * 60) for each in (window.start, window.end))
        end += _MINUTES if window.wraps else 0
        week = 0
        for day in window.days or range(7):
            week |= _stretch(day * _MINUTES + start, day * _MINUTES + end)
        bits |= ((week | week >> _WEEK) & _stretch(0, _WEEK)) << season * _WEEK
    return bits


def _stretch(start: int, end: int) -> int:
    return (1 << end) - (1 << max(start, 0)) if max(start, 0) < end else 0


def _number(state: str) -> float:
    try:
        return float(state)
    except ValueError:
        return inf
