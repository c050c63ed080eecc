"""Turn circumstances into the conditions of a tree."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise, product

from ...times.types import Clock
from .. import tree
from ..grammar.said import Facts, Term, Timing
from ..tree import Fact, Time
from .relations import is_time
from .slots import CALENDAR, HOUR, STRETCHES, Calendar, Leaning, Slot, UnsoundError, seconds_of

_MOST_CONDITIONS = 12
_RUNS_ON = ("", "also")


def timings_of(terms: Iterable[Term], *kinds: str) -> list[tuple[str, Timing]]:
    """Return the phrases of time of some kinds, each with its link."""
    return [(term.link, term.timing) for term in terms if term.timing and term.kind in kinds]


def any_of(choices: Sequence[Facts]) -> Facts:
    """Return the facts that hold if those of any choice do."""
    found = tuple(tuple(dict.fromkeys(each for options in picked for each in options)) for picked in product(*choices))
    if len(found) > _MOST_CONDITIONS:
        raise UnsoundError
    return found if choices else ()


def in_slots(slots: Sequence[Slot]) -> Facts:
    """Return the facts that hold during any of some slots."""
    return any_of([tuple((fact,) for fact in slot.facts) for slot in slots])


def facts_of(terms: Sequence[Term], calendar: Calendar) -> Facts:
    """Return all that some circumstances require, leaving out the times at which to act."""
    slots = calendar.slots(timings_of(terms, *CALENDAR, *STRETCHES), Leaning())
    return (*(term.facts for term in terms if term.facts), *in_slots(slots))


def occasions(terms: Sequence[Term], calendar: Calendar, *, bans: bool) -> Facts | None:
    """Return the facts of circumstances of which any will do: "at night, and when we're out". None if all must."""
    plain = [term for term in terms if term.marker not in ("unless", "until") and term.kind != "daily"]
    joins = [at for at in range(1, len(plain)) if _is_another(plain[at - 1], plain[at], bans=bans)]
    if not joins:
        return None
    commas = [at for at in range(1, joins[-1]) if plain[at].link == "," and not plain[at - 1].leading]
    end = next((at for at in range(joins[-1] + 1, len(plain)) if plain[at].link not in _RUNS_ON), len(plain))
    choices = [facts_of(plain[first:last], calendar) for first, last in pairwise([0, *sorted(joins + commas), end])]
    return (
        *any_of(choices),
        *facts_of([term for term in terms if term not in plain[:end] and term.marker != "until"], calendar),
    )


def _is_another(before: Term, term: Term, *, bans: bool) -> bool:
    if not (before.facts or term.facts):
        return False  # Times among themselves are read as slots.
    if term.link != "and" or term.only or before.only:
        return term.link == "or"
    # "If it's dark and if I'm in" asks for both. "Off when I'm out and at night" names two occasions.
    return term.marker in ("when", "while") if term.facts else bans and before.marker != "if"


def conditions(facts: Facts) -> tuple[tree.Condition, ...]:
    """Return facts as the conditions of a tree."""
    stated = [tuple(replace(each, happens=False) for each in options if isinstance(each, Fact)) for options in facts]
    stated.sort(key=lambda options: all(map(is_time, options)))
    return tuple(dict.fromkeys(options[0] if len(options) == 1 else tree.Either(options) for options in stated))


def by_night(facts: Facts) -> Facts:
    """In "after 9 pm, except on Fridays", Friday's night doesn't end at midnight."""
    alone = [options[0] for options in facts if len(options) == 1 and isinstance(options[0], Fact)]
    nights = [
        each for each in alone if isinstance(each.claim, tree.Hours) and not each.negated and _is_night(each.claim)
    ]
    days = [each for each in alone if isinstance(each.claim, tree.Weekdays) and each.negated]
    match nights, days:
        case [Fact(tree.Hours(days=()) as hours) as night], [Fact(tree.Weekdays(excepted)) as day]:
            kept = Fact(replace(hours, days=tuple(each for each in range(7) if each not in excepted)))
            return tuple((kept,) if options == (night,) else options for options in facts if options != (day,))
    return facts


def _is_night(hours: tree.Hours) -> bool:
    return seconds_of(hours.start) >= 17 * HOUR and 0 < seconds_of(hours.end) <= 10 * HOUR


def lingering(fact: Fact) -> Fact:
    """Make some hours longer, so that what was switched on just before they end is still switched off."""
    if not isinstance(hours := fact.claim, tree.Hours) or fact.negated:
        return fact
    base = hours.end.base
    end = (
        Time(replace(base, hour=(base.hour + 1) % 24))
        if isinstance(base, Clock)
        else replace(hours.end, offset=hours.end.offset + HOUR)
    )
    return replace(fact, claim=replace(hours, end=end))
