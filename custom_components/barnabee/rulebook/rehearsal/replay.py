"""Play a rule's stages over the past, as Home Assistant would. Pure: their actions change nothing."""

import heapq
from bisect import bisect_right
from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import count
from math import inf, nextafter
from typing import assert_never

from ...language.rules.form import (
    Check,
    Do,
    If,
    Moment,
    Overlap,
    Proceed,
    Prompt,
    Repeat,
    Rule,
    State,
    Step,
    Tell,
    Wait,
    WaitUntil,
)
from ..automation.stages import Counts, Ends, Follows, Stage, stages
from .conditions import holds, passes
from .past import Past
from .triggers import Firing, firings, spells

MOST_ACTS = 20_000
"""More than one a minute for a week. A rehearsal stops there."""

type _Run = Generator[float]
"""Takes steps, and yields each time until which it waits."""


@dataclass(frozen=True, slots=True)
class Act:
    """One step that would have been taken."""

    time: float
    step: Do | Tell
    cause: str = ""
    """The entity that fired the trigger, if one did."""


class _TimedOutError(Exception):
    """A wait has run out, which ends the whole run."""


def replay(rule: Rule, past: Past) -> list[Act]:
    """Return what a rule would have done, in order. Nobody answers its questions, and Home Assistant never restarts."""
    return _Player(stages(rule), past).play()


class _Player:
    def __init__(self, every: tuple[Stage, ...], past: Past) -> None:
        self._stages, self._past = every, past
        self._now = past.start
        self._acts: list[Act] = []
        self._last = [-inf] * len(every)
        self._newest: list[_Run | None] = [None] * len(every)
        self._queue: list[tuple[float, int, Callable[[], None]]] = []
        self._order = count()
        self._beginnings = cache(partial(_beginnings, past))

    def play(self) -> list[Act]:
        for index, stage in enumerate(self._stages):
            for trigger in stage.reaction.triggers:
                for firing in firings(trigger, self._past):
                    self._at(firing.time, partial(self._fire, index, firing))
            for time in self._chances(stage):
                self._at(time, partial(self._catch_up, index))
        while self._queue and len(self._acts) < MOST_ACTS:
            self._now, _, happen = heapq.heappop(self._queue)
            happen()
        return self._acts[:MOST_ACTS]

    def _at(self, time: float, happen: Callable[[], None]) -> None:
        if self._past.start <= time <= self._past.end:
            heapq.heappush(self._queue, (time, next(self._order), happen))

    def _chances(self, stage: Stage) -> Iterator[float]:
        """Yield the times at which a stage that was held up may be able to run."""
        if isinstance(stage.role, Follows) and isinstance(stage.role.pause, WaitUntil):
            yield from self._beginnings(stage.role.pause.state)
        for track in map(self._past.track, stage.devices):
            for time, before in zip(track.times[1:], track.states, strict=False):
                if before == "unavailable" and not self._can_act(stage, time - 1e-3):
                    yield time

    def _can_act(self, stage: Stage, time: float) -> bool:
        tracks = map(self._past.track, stage.devices)
        return not stage.devices or any(
            (at := each.index(time)) < 0 or each.states[at] != "unavailable" for each in tracks
        )

    def _latest(self, indexes: tuple[int, ...]) -> float:
        return max(self._last[index] for index in indexes)

    def _is_under_way(self, index: int) -> bool:
        match self._stages[index].role:
            case Ends(starts, ends):
                return self._latest(starts) > self._latest(ends)
            case Counts(follower, seconds):
                return self._last[follower] < self._last[index] + seconds
        return False

    def _fire(self, index: int, firing: Firing) -> None:
        stage, now, past = self._stages[index], self._now, self._past
        reaction, last = stage.reaction, self._last[index]
        if (
            firing.found
            and isinstance(stage.role, Ends | Counts)
            and self._is_under_way(index) != isinstance(stage.role, Ends)
        ):
            return
        today = last > -inf and past.almanac.local(last).date() == past.almanac.local(now).date()
        if now - last < reaction.cooldown or (reaction.daily and today) or not self._can_act(stage, now):
            return
        if all(holds(condition, past, now) for condition in reaction.conditions):
            self._start(index, self._take(reaction.steps, firing.entity_id))

    def _catch_up(self, index: int) -> None:
        stage = self._stages[index]
        if isinstance(role := stage.role, Follows):
            self._follow(index, role, "", None)
        elif isinstance(role, Ends) and self._is_under_way(index) and self._can_act(stage, self._now):
            if isinstance(role.over, Moment):
                over = any(self._past.almanac.daily(role.over, self._latest(role.starts), self._now))
            else:
                over = holds(role.over, self._past, self._now)
            if over:
                self._start(index, self._take(role.steps, ""))

    def _follow(self, index: int, role: Follows, cause: str, own_start: float | None) -> None:
        """Wake a stage that comes after a pause. `own_start` is that of one among parallel runs."""
        stage, pause, now = self._stages[index], role.pause, self._now
        began = self._last[role.start] if own_start is None else own_start
        due = began + (pause.seconds if isinstance(pause, Wait) else 0)
        called_off = role.restarted_by is not None and self._last[role.restarted_by] > began
        if own_start is None and (called_off or self._last[index] > due):
            return
        if began == -inf or now > began + role.late:
            return
        if now < due:
            self._at(due, partial(self._follow, index, role, cause, own_start))
            self._start(index, self._take((), cause))
        elif self._can_act(stage, now) and (isinstance(pause, Wait) or holds(pause.state, self._past, now)):
            self._start(index, self._take(stage.reaction.steps, cause))
            # Several wake-ups may have been set for this moment, and Home Assistant's clock would have moved on.
            self._last[index] = nextafter(now, inf) if now == due else now

    def _start(self, index: int, run: _Run) -> None:
        self._last[index], self._newest[index] = self._now, run
        self._resume(index, run)

    def _resume(self, index: int, run: _Run) -> None:
        if self._stages[index].reaction.overlap is Overlap.PARALLEL or self._newest[index] is run:
            with suppress(_TimedOutError):
                self._at(next(run, inf), partial(self._resume, index, run))

    def _take(self, steps: tuple[Step, ...], cause: str) -> _Run:
        for step in steps:
            if isinstance(step, Check):
                if not holds(step.condition, self._past, self._now):
                    return
            else:
                yield from self._step(step, cause)

    def _step(self, step: Do | Tell | Wait | WaitUntil | Repeat | If | Prompt | Proceed, cause: str) -> _Run:
        past, now = self._past, self._now
        match step:
            case Do(entities, only=State() as only):
                if chosen := tuple(each for each in entities if passes(only, past, each, now)):
                    self._acts.append(Act(now, replace(step, entities=chosen, only=None), cause))
            case Do() | Tell():
                self._acts.append(Act(now, step, cause))
            case Wait(seconds):
                yield now + seconds
            case WaitUntil(state, timeout):
                then = self._next_true(state)
                if timeout and then > now + timeout:
                    raise _TimedOutError
                yield then
            case Repeat(condition, inner, pause):
                while holds(condition, past, self._now):
                    yield from self._take((*inner, Wait(max(pause, 1))), cause)
            case If(condition, then_steps, otherwise):
                yield from self._take(then_steps if holds(condition, past, now) else otherwise, cause)
            case Prompt(tell, _, timeout, otherwise):
                yield from self._take((tell, Wait(timeout), *otherwise), cause)
            case Proceed(index):
                self._at(now, partial(self._handed, index, cause))
            case _:
                assert_never(step)

    def _handed(self, index: int, cause: str) -> None:
        stage = self._stages[index]
        if isinstance(stage.role, Follows):
            parallel = stage.reaction.overlap is Overlap.PARALLEL
            self._follow(index, stage.role, cause, self._now if parallel else None)
        else:
            self._fire(index, Firing(self._now, cause))

    def _next_true(self, state: State) -> float:
        if holds(state, self._past, self._now):
            return self._now
        beginnings = self._beginnings(state)
        index = bisect_right(beginnings, self._now)
        return beginnings[index] if index < len(beginnings) else inf


def _beginnings(past: Past, state: State) -> list[float]:
    times = ((spell.start + state.unchanged, spell.end) for spell in spells(state, past))
    return sorted(time for time, end in times if time < end)
