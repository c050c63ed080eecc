"""Divide a rule among automations, so that a run under way is state that Home Assistant keeps by itself.

Home Assistant remembers when each automation last ran, across restarts and reloads, but forgets a run that is waiting.
So whatever comes after a pause is an automation of its own, and a run is *under way* while the stage that began it has
run and the one that finishes it hasn't since. A stage that marks a beginning must therefore run for nothing else.
"""

from dataclasses import dataclass, replace
from itertools import takewhile
from math import inf

from ...language.abilities import opposite
from ...language.meaning import Verb
from ...language.rules.form import (
    DAY,
    At,
    Becomes,
    Between,
    Check,
    Condition,
    Do,
    If,
    Keep,
    Moment,
    Moves,
    OneOf,
    Overlap,
    Proceed,
    Prompt,
    Reaction,
    Recurs,
    Rule,
    Startup,
    State,
    Step,
    Tell,
    Totals,
    Wait,
    WaitUntil,
)
from ...language.rules.logic import all_of, any_of, conjuncts, leaves, needs_lookup, negate
from ...language.rules.lower import ending, holding, overdue, spelled_out
from ...language.rules.uses import acts_of, may_open

_BRIEF = 5  # A shorter wait, as in a flash, stays within its automation.
_WORTH_RECOUNTING = 60
_REPORTING = 30  # Devices take a moment to report after a restart.
_COME_BACK = 3600  # How long to wait for a device that is offline while others are there.
_LATE_START = 900
_LATE_OPENING = 60
_STARTING = (Verb.TURN_ON, Verb.PLAY, Verb.CLEAN, Verb.RUN, Verb.START, Verb.TOGGLE, Verb.OPEN)
_AWAY = OneOf(("unavailable",))


@dataclass(frozen=True, slots=True)
class Follows:
    """Takes its steps once, when a pause that began with another stage is over."""

    start: int
    pause: Wait | WaitUntil
    late: float = inf
    """How long after the start of the pause it may still act, as when Home Assistant was down."""
    restarted_by: int | None = None
    """The stage whose next run calls this one off."""
    undoes: bool = False
    """It ends what an earlier step began."""


@dataclass(frozen=True, slots=True)
class Ends:
    """Has triggers of its own. If it missed them, it takes its steps as soon as it can, for a run under way only."""

    starts: tuple[int, ...]
    ends: tuple[int, ...]
    """The stages that finish the run, among them this one."""
    over: Condition | Moment
    """What shows that the end has come: a condition, or a clock time that has passed since the start."""
    steps: tuple[Step, ...]


@dataclass(frozen=True, slots=True)
class Resumes:
    """Takes other steps after a restart, and after a reload that replaces it once it has run."""

    steps: tuple[Step, ...]
    conditions: tuple[Condition, ...] = ()
    answered: int | None = None
    """Resume only if this stage hasn't run since, which means that a question is open."""
    schedule: Schedule | None = None


@dataclass(frozen=True, slots=True)
class Schedule:
    """How to tell that a restart made a schedule miss its start. Otherwise it would overrule people."""

    daily: bool
    """It runs on each day that its conditions hold."""
    ends: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Counts:
    """Starts the time of a limit. After a restart or a dropout it does so only if no time is running."""

    follower: int
    seconds: float


@dataclass(frozen=True, slots=True)
class Stage:
    """One automation."""

    reaction: Reaction
    origin: Reaction
    """The reaction that it is a stage of, which its messages are about."""
    role: Follows | Ends | Resumes | Counts | None = None
    handed: bool = False
    """Another stage starts it, with `Proceed`."""
    devices: tuple[str, ...] = ()
    """It doesn't run, and so stays due, while all of these are unavailable."""


def stages(rule: Rule) -> tuple[Stage, ...]:
    """Return a rule's automations. Those with triggers of their own come first, in the order of the rule."""
    return _Division(rule).stages()


def remembered(every: tuple[Stage, ...]) -> set[int]:
    """Return the stages whose last run tells whether a run is under way."""
    found: set[int] = set()
    for index, stage in enumerate(every):
        match stage.role:
            case Follows(start):
                found |= {index, start}
            case Ends(starts):
                found |= {index, *starts}
            case Resumes(answered=int() as answered):
                found |= {index, answered}
    return found


class _Division:
    def __init__(self, rule: Rule) -> None:
        self._stages: list[Stage] = []
        self._plain: list[int] = []
        """The stages that are still to be paired and divided."""
        for part in rule.parts:
            if isinstance(part, Keep):
                self._keep(part)
            else:
                reaction = spelled_out(part)
                self._plain.append(self._add(Stage(reaction, reaction)))

    def stages(self) -> tuple[Stage, ...]:
        for index in self._plain:
            self._pair(index)
        for index in self._plain:
            if self._stages[index].role is None:
                self._divide(index)
            self._tally(index)
        return tuple(self._stages)

    def _add(self, stage: Stage) -> int:
        self._stages.append(stage)
        return len(self._stages) - 1

    def _keep(self, keep: Keep) -> None:
        if any(map(needs_lookup, keep.conditions)):
            self._looking_up(keep)
            return
        first, *others = holding(keep)
        if keep.limit and others and len(keep.breach.entities) == 1 and len(first.triggers) == 1:
            self._limit(keep, first)
            return
        start, endings = len(self._stages), list(ending(keep))
        ends = tuple(range(start + 1 + len(others), start + 1 + len(others) + len(endings)))
        mend, role = Do(keep.breach.entities, keep.action, only=keep.breach), None
        if (endings or not keep.insists) and not keep.limit:
            # It runs even with nothing to mend, to mark that its time has begun.
            first = replace(first, conditions=tuple(c for c in first.conditions if c != keep.breach), steps=(mend,))
        if not keep.insists and not may_open(mend):
            daily = any(not isinstance(leaf, State) for leaf in leaves(keep.conditions))
            back = WaitUntil(State(mend.entities, replace(_AWAY, negated=True)), _COME_BACK)
            again = (back, Check(all_of(first.conditions)), mend)
            role = Resumes(again, first.conditions, schedule=Schedule(daily, ends))
        self._add(Stage(first, first, role))
        self._stages += [Stage(other, other) for other in others]
        for reaction in endings:
            if any(map(may_open, acts_of(reaction))):
                self._add(Stage(reaction, reaction))
                continue
            steps, devices = _patient(reaction.steps)
            owed = Ends((start,), ends, negate(all_of(keep.conditions)), steps)
            self._add(Stage(replace(reaction, steps=steps), reaction, owed, devices=devices))

    def _looking_up(self, keep: Keep) -> None:
        """Add a standing rule whose conditions have to be fetched each time, as plain reactions."""
        by_day = (
            each for each in leaves(keep.conditions) if needs_lookup(each) and getattr(each, "day", 0) is not None
        )
        if keep.afterwards and any(by_day):
            raise ValueError(
                "A forecast or a day's events can be checked at some moment, but nothing says when they end"
            )
        self._plain += [self._add(Stage(each, each)) for each in (*holding(keep), *ending(keep))]

    def _limit(self, keep: Keep, origin: Reaction) -> None:
        start, breach = len(self._stages), keep.breach
        triggers = (Becomes(breach, returning=True), Startup())
        self._add(Stage(Reaction(triggers, (breach,), (Proceed(start + 1),)), origin, Counts(start + 1, keep.grace)))
        mend = Reaction((), (), (Do(breach.entities, keep.action, only=breach),), Overlap.RESTART)
        self._add(Stage(mend, origin, Follows(start, Wait(keep.grace)), handed=True, devices=breach.entities))

    def _pair(self, index: int) -> None:
        """Let an "off at 5:20" that fell due while Home Assistant was down make up for that, if its "on" was done."""
        reaction = self._stages[index].origin
        if not (end := _only_moment(reaction)) or not _is_simple(reaction):
            return
        undone = {
            other: steps
            for other in self._plain
            if other != index and (steps := _undoing(self._stages[other].origin.steps, reaction.steps))
        }
        if not undone:
            return
        first, steps = next(iter(undone.items()))
        start = _only_moment(self._stages[first].origin) if len(undone) == 1 else None
        stops = all(map(_stops, steps))
        if stops and not end.sun:
            over: Condition | Moment = end
        elif start and start != end and (stops or first < index):
            over = Between(end, start) if start.sun == end.sun else negate(Between(start, end))
        else:
            return
        # The start has judged the days that both share, and by now it may be another day.
        shared = self._stages[first].origin.conditions
        still = [each for each in reaction.conditions if each not in shared or not _is_time(each)]
        usual, devices = _patient(reaction.steps)
        owed = Ends(tuple(undone), (index,), over, _only_if(still, _patient(steps)[0]))
        # It runs even if its conditions fail, to mark that its time has come.
        marking = replace(reaction, conditions=(), steps=_only_if(list(reaction.conditions), usual))
        self._stages[index] = Stage(marking, reaction, owed, devices=devices)

    def _divide(self, index: int) -> None:
        stage = self._stages[index]
        reaction = stage.reaction
        conditions = conjuncts(reaction.conditions) if any(map(needs_lookup, reaction.conditions)) else ()
        if fetched := [each for each in conditions if needs_lookup(each)]:
            steps = reaction.steps
            if reaction.cooldown or reaction.daily:
                # A run that only looked something up must not use up the rule's turn.
                later = self._add(Stage(replace(reaction, triggers=(), conditions=()), stage.origin, handed=True))
                self._divide(later)
                steps = (Proceed(later),)
            rest = tuple(each for each in conditions if each not in fetched)
            reaction = Reaction(reaction.triggers, rest, (Check(all_of(fetched)), *steps), reaction.overlap)
        recount = _recount(reaction)
        steps = self._steps(reaction.steps, _Run(stage.origin, reaction.overlap), None if recount else index)
        role = Resumes((*recount, *steps)) if recount else self._stages[index].role
        self._stages[index] = replace(stage, reaction=replace(reaction, steps=steps), role=role)

    def _tally(self, index: int) -> None:
        stage = self._stages[index]
        reaction = stage.reaction
        tallies = [each for each in reaction.triggers if isinstance(each, Moves | Recurs | Totals)]
        if not tallies:
            return
        self._stages += [Stage(Reaction((tally,), (), (Proceed(index),)), stage.origin) for tally in tallies]
        # One fall is seen from each of the readings that came before it.
        cooldown = max([reaction.cooldown, *(each.within for each in tallies if isinstance(each, Moves))])
        triggers = tuple(each for each in reaction.triggers if each not in tallies)
        self._stages[index] = replace(
            stage, reaction=replace(reaction, triggers=triggers, cooldown=cooldown), handed=True
        )

    def _steps(self, steps: tuple[Step, ...], run: _Run, marker: int | None) -> tuple[Step, ...]:
        """Return the steps up to the first pause, and add stages for the rest.

        `marker` is the stage that takes them, if each of its runs means that they have begun.
        """
        before = tuple(takewhile(lambda step: not _is_pause(step, steps), steps))
        head = tuple(self._branches(step, run) for step in before)
        if len(before) == len(steps):
            return head
        pause, *tail = steps[len(before) :]
        run = replace(run, done=(*run.done, *before))
        if not all(isinstance(step, Do | Tell | Wait) for step in before):
            # The run may stop short of the pause, and must then leave an earlier run's pause alone.
            marker, run = None, replace(run, first=None)
        if marker is None:
            marker = self._add(Stage(Reaction((), overlap=run.overlap), run.origin, handed=True))
            own = self._steps((pause, *tail), run, marker)
            self._stages[marker] = replace(self._stages[marker], reaction=Reaction((), (), own, run.overlap))
            return (*head, Proceed(marker))
        if isinstance(pause, Wait | WaitUntil):
            return (*head, Proceed(self._follow(marker, pause, tuple(tail), run)))
        assert isinstance(pause, Prompt)
        return (*head, *self._ask(marker, pause, tuple(tail), run))

    def _follow(self, start: int, pause: Wait | WaitUntil, steps: tuple[Step, ...], run: _Run) -> int:
        index = self._add(Stage(Reaction(()), run.origin))
        undoes = bool(_undoing(run.done, steps))
        restarts = undoes or run.overlap is Overlap.RESTART or isinstance(pause, WaitUntil)
        overlap = Overlap.RESTART if restarts else Overlap.PARALLEL
        first = start if run.first is None else run.first
        own = self._steps(steps, replace(run, overlap=overlap, first=first), None)
        late = pause.seconds + _lateness(own, run.done) if isinstance(pause, Wait) else pause.timeout or inf
        role = Follows(start, pause, late, run.first if restarts else None, undoes)
        own, devices = _patient(own)
        self._stages[index] = Stage(Reaction((), (), own, overlap), run.origin, role, handed=True, devices=devices)
        return index

    def _ask(self, marker: int, prompt: Prompt, tail: tuple[Step, ...], run: _Run) -> tuple[Step, ...]:
        """Mark each answer, so that a question whose buttons were lost in a restart is asked again."""
        answered = Proceed(self._add(Stage(Reaction(()), run.origin, handed=True)))

        def branch(steps: tuple[Step, ...]) -> tuple[Step, ...]:
            return self._steps(steps, replace(run, first=None), None)

        buttons = tuple(
            replace(each, steps=branch(each.steps) if each.snooze else (answered, *branch(each.steps)))
            for each in prompt.buttons
        )
        steps = (replace(prompt, buttons=buttons, otherwise=(answered, *branch(prompt.otherwise))), *branch(tail))
        states = [each.state for each in run.origin.triggers if isinstance(each, Becomes)]
        still = [*run.origin.conditions, *([any_of(states)] if len(states) == len(run.origin.triggers) else [])]
        again = (If(all_of(still), steps, (answered,)),) if still else steps
        role = Resumes((Wait(_REPORTING), *again), answered=answered.stage)
        self._stages[marker] = replace(self._stages[marker], role=role)
        return steps

    def _branches(self, step: Step, run: _Run) -> Step:
        if not isinstance(step, If):
            return step
        run = replace(run, first=None)
        return If(step.condition, self._steps(step.then, run, None), self._steps(step.otherwise, run, None))


@dataclass(frozen=True, slots=True)
class _Run:
    """What is known of a run at one of its steps."""

    origin: Reaction
    overlap: Overlap
    done: tuple[Step, ...] = ()
    first: int | None = None
    """The stage that began an earlier pause, if each of its runs gets this far."""


def _is_pause(step: Step, among: tuple[Step, ...]) -> bool:
    if isinstance(step, WaitUntil):
        # A state that is found after a restart must not open the house.
        return not any(map(may_open, acts_of(among[among.index(step) :])))
    return isinstance(step, Prompt) or (isinstance(step, Wait) and step.seconds >= _BRIEF)


def _only_moment(reaction: Reaction) -> Moment | None:
    moments = [each.moment for each in reaction.triggers if isinstance(each, At)]
    return moments[0] if len(moments) == 1 else None


def _is_simple(reaction: Reaction) -> bool:
    at_once = all(isinstance(step, Do | Tell) for step in reaction.steps)
    return at_once and not reaction.cooldown and not reaction.daily


def _is_time(condition: Condition) -> bool:
    return not needs_lookup(condition) and not any(isinstance(leaf, State) for leaf in leaves([condition]))


def _only_if(conditions: list[Condition], steps: tuple[Step, ...]) -> tuple[Step, ...]:
    return (If(all_of(conditions), steps),) if conditions else steps


def _stops(step: Do) -> bool:
    return not may_open(step) and step.action.verb not in _STARTING


def _undoing(earlier: tuple[Step, ...], later: tuple[Step, ...]) -> tuple[Do, ...]:
    """Return the later steps that end what an earlier one began, short of opening the house."""
    begun = {(entity, opposite(step.action)) for step in acts_of(earlier) for entity in step.entities}
    return tuple(
        step
        for step in later
        if isinstance(step, Do) and not may_open(step) and any((each, step.action) in begun for each in step.entities)
    )


def _lateness(steps: tuple[Step, ...], done: tuple[Step, ...]) -> float:
    """Return how late some steps may be. What ends or stops something is never too late."""
    acts = [*acts_of(steps)]
    if any(map(may_open, acts)):
        return _LATE_OPENING
    if not acts:
        return DAY
    return inf if _undoing(done, steps) or all(map(_stops, acts)) else _LATE_START


def _patient(steps: tuple[Step, ...]) -> tuple[tuple[Step, ...], tuple[str, ...]]:
    """Return steps that allow for devices being unavailable, and the devices without any of which they can wait."""
    acts = [step for step in steps if isinstance(step, Do)]
    devices = tuple(dict.fromkeys(entity for step in acts for entity in step.entities))
    can_wait = len(acts) == len(steps)
    if can_wait and len(devices) == 1:
        return steps, devices
    # Those that are there don't wait for those that aren't.
    again = [step for step in acts if opposite(step.action) and not may_open(step)]
    if late := tuple(dict.fromkeys(entity for step in again for entity in step.entities)):
        back = WaitUntil(State(late, replace(_AWAY, negated=True), every=True), _COME_BACK)
        steps = (*steps, If(State(late, _AWAY), (back, *again)))
    return steps, devices if can_wait else ()


def _recount(reaction: Reaction) -> tuple[Step, ...]:
    """Return the steps that count a trigger's time again from a restart, as nothing was watching meanwhile."""
    timers = [
        each
        for each in reaction.triggers
        if isinstance(each, Becomes) and each.held >= _WORTH_RECOUNTING and each.returning
    ]
    if not timers or reaction.cooldown or reaction.daily or not all(map(_stops, acts_of(reaction))):
        return ()
    held = max(timer.held for timer in timers)
    still = any_of(overdue(timer.state, held) for timer in timers)
    return Wait(held + _REPORTING), Check(all_of([still, *reaction.conditions]))
