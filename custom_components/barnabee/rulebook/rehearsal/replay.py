"""Play a rule over the past. Pure: its actions change nothing, so each run can be followed by itself."""

from bisect import bisect_right
from collections.abc import Generator, Iterator
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import chain, islice
from math import inf

from ...language.rules.form import Check, Do, Overlap, Reaction, Repeat, Rule, State, Step, Tell, Wait, WaitUntil
from ...language.rules.lower import lower
from .conditions import holds, passes
from .past import Past
from .triggers import Firing, firings, spells

MOST_ACTS = 20_000
"""More than one a minute for a week. A rehearsal stops there."""


@dataclass(frozen=True, slots=True)
class Act:
    """One step that would have been taken."""

    time: float
    step: Do | Tell
    cause: str = ""
    """The entity that fired the trigger, if one did."""


def replay(rule: Rule, past: Past) -> list[Act]:
    """Return what a rule would have done, in order."""
    acts = chain.from_iterable(islice(_Player(reaction, past).acts(), MOST_ACTS) for reaction in lower(rule))
    return sorted(acts, key=lambda act: act.time)[:MOST_ACTS]


class _Player:
    def __init__(self, reaction: Reaction, past: Past) -> None:
        self._reaction = reaction
        self._past = past
        self._beginnings = cache(partial(_beginnings, past))

    def acts(self) -> Iterator[Act]:
        starts = list(self._starts())
        for position, start in enumerate(starts, 1):
            restarted = self._reaction.overlap is Overlap.RESTART and position < len(starts)
            yield from self._run(self._reaction.steps, start, starts[position].time if restarted else self._past.end)

    def _starts(self) -> Iterator[Firing]:
        reaction, past = self._reaction, self._past
        last: float | None = None
        for firing in sorted(chain.from_iterable(firings(trigger, past) for trigger in reaction.triggers)):
            if last is not None and (
                firing.time - last < reaction.cooldown
                or (reaction.daily and past.almanac.local(last).date() == past.almanac.local(firing.time).date())
            ):
                continue
            if all(holds(condition, past, firing.time) for condition in reaction.conditions):
                last = firing.time
                yield firing

    def _run(self, steps: tuple[Step, ...], start: Firing, until: float) -> Generator[Act, None, float]:
        """Take the steps, and return the time at which they were done, which is infinite if they never were."""
        time = start.time
        for step in steps:
            match step:
                case Wait(seconds):
                    time += seconds
                case WaitUntil(state, timeout):
                    then = self._next_true(state, time)
                    time = inf if timeout and then > time + timeout else then
                case Check(condition):
                    time = time if holds(condition, self._past, time) else inf
                case Repeat(condition, inner, pause):
                    while time <= until and holds(condition, self._past, time):
                        time = (yield from self._run(inner, start._replace(time=time), until)) + max(pause, 1)
                case Do(entities, only=State() as only):
                    if chosen := tuple(each for each in entities if passes(only, self._past.track(each), time)):
                        yield Act(time, replace(step, entities=chosen, only=None), start.entity_id)
                case _:
                    yield Act(time, step, start.entity_id)
            if time > until:
                return inf
        return time

    def _next_true(self, state: State, time: float) -> float:
        if holds(state, self._past, time):
            return time
        beginnings = self._beginnings(state)
        index = bisect_right(beginnings, time)
        return beginnings[index] if index < len(beginnings) else inf


def _beginnings(past: Past, state: State) -> list[float]:
    times = ((spell.start + state.unchanged, spell.end) for spell in spells(state, past))
    return sorted(time for time, end in times if time < end)
