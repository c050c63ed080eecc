"""Spell out standing rules and timers as plain reactions, for the automation and the rehearsal alike."""

from collections.abc import Iterator
from dataclasses import replace

from .form import (
    OFFLINE,
    At,
    Becomes,
    Between,
    Check,
    Condition,
    Dates,
    Days,
    Do,
    Keep,
    OneOf,
    Overlap,
    Reaction,
    Rule,
    Startup,
    State,
    Step,
    Trigger,
    Wait,
    WaitUntil,
)
from .logic import all_of, any_of, beginnings, conjuncts, negate, opposite
from .uses import may_open

_SETTLE = 10  # A door that has just closed may still be pushed open again.
_COME_BACK = 3600  # How long to wait for a device that is still offline after a restart.


def lower(rule: Rule) -> tuple[Reaction, ...]:
    """Return the reactions that carry out a rule. None of their steps has a `lasting`."""
    reactions = [part for part in rule.parts if isinstance(part, Reaction)]
    return tuple(
        reaction
        for part in rule.parts
        for reaction in (_keep(part) if isinstance(part, Keep) else [_paired(_reaction(part), reactions)])
    )


def _paired(reaction: Reaction, others: list[Reaction]) -> Reaction:
    """Make up for an "off at 5:20" that fell due while Home Assistant was down, if the rule has an "on" for it."""
    if reaction.resume or not isinstance(end := reaction.triggers[0], At):
        return reaction
    for other in others:
        if isinstance(start := other.triggers[0], At) and start != end and len(others) == 2:
            endings = [step for step in _endings([*other.steps, *reaction.steps]) if step in reaction.steps]
            if endings:
                over = negate(Between(start.moment, end.moment))
                return replace(reaction, resume=(Check(all_of([over, *reaction.conditions])), *_once_back(endings)))
    return reaction


def _reaction(reaction: Reaction) -> Reaction:
    timed = sorted(
        (step for step in reaction.steps if isinstance(step, Do) and step.lasting), key=lambda step: step.lasting
    )
    steps: list[Step] = [replace(step, lasting=0) if isinstance(step, Do) else step for step in reaction.steps]
    elapsed = 0.0
    for step in timed:
        if ending := opposite(step.action):
            steps += [Wait(step.lasting - elapsed)] if step.lasting > elapsed else []
            steps.append(Do(step.entities, ending))
            elapsed = step.lasting
    # After a restart nobody knows how long a device has been going, so it is ended at once.
    resume = _once_back(_endings(steps)) or _retimed(reaction, steps)
    overlap = Overlap.RESTART if timed else reaction.overlap
    return replace(reaction, steps=tuple(steps), overlap=overlap, resume=resume)


def _endings(steps: list[Step]) -> list[Do]:
    """Return the steps that end what an earlier one began."""
    acts = [step for step in steps if isinstance(step, Do)]
    return [
        later
        for at, later in enumerate(acts)
        if _safe_to_resume(later)
        and any(first.entities == later.entities and opposite(first.action) == later.action for first in acts[:at])
    ]


def _retimed(reaction: Reaction, steps: list[Step]) -> tuple[Step, ...]:
    """Count a trigger's time again from the start."""
    timers = [each for each in reaction.triggers if isinstance(each, Becomes) and each.held >= 60 and each.returning]
    if not timers or reaction.cooldown or reaction.daily:
        return ()
    if any(isinstance(step, Do) and not _safe_to_resume(step) for step in steps):
        return ()
    held = max(timer.held for timer in timers)
    still = any_of(
        replace(timer.state, unchanged=held - 1 if isinstance(timer.state.match, OneOf) else 0) for timer in timers
    )
    # Devices take a moment to report after a restart.
    return (Wait(held + 30), Check(all_of([still, *reaction.conditions])), *steps)


def _safe_to_resume(step: Do) -> bool:
    return not may_open(step) and step.action.verb not in ("turn_on", "play", "clean", "run", "toggle", "open")


def _once_back(endings: list[Do]) -> tuple[Step, ...]:
    if not endings:
        return ()
    # Those that are there don't wait for those that aren't.
    first = endings if len({entity for step in endings for entity in step.entities}) > 1 else []
    return (*first, *_until_back(endings), *endings)


def _until_back(endings: list[Do], *, every: bool = True) -> tuple[Step, ...]:
    entities = tuple(dict.fromkeys(entity for step in endings for entity in step.entities))
    return (WaitUntil(State(entities, OneOf(OFFLINE, negated=True), every=every), _COME_BACK),)


def _keep(keep: Keep) -> Iterator[Reaction]:
    during = all_of(keep.conditions)
    entities = keep.breach.entities
    mend = Do(entities, keep.action, only=keep.breach if len(entities) > 1 else None)
    # Coming back from a dropout mends a breach, but it never opens the house, nor overrules a person.
    wary = may_open(mend) or not keep.insists
    triggers: list[Trigger] = list(beginnings(during, returning=not wary))
    if keep.insists:
        triggers.append(Becomes(keep.breach, held=keep.grace, returning=not wary))
    if keep.ready:
        triggers.append(Becomes(keep.ready, held=_SETTLE, returning=True))
    conditions = conjuncts([keep.breach, during, *([keep.ready] if keep.ready else [])])
    if keep.limit:
        yield from _limit(keep, tuple(triggers), conditions)
    elif may_open(mend):
        yield Reaction(tuple(triggers), conditions, (mend,))
    elif keep.insists:
        yield Reaction((*triggers, Startup()), conditions, (mend,))
    else:
        resume = (*_until_back([mend], every=False), Check(all_of(conditions)), mend)
        yield Reaction(tuple(triggers), conditions, (mend,), resume=resume)
    if keep.afterwards and keep.conditions:
        yield from _afterwards(keep, Do(entities, keep.afterwards))


def _limit(keep: Keep, triggers: tuple[Trigger, ...], conditions: tuple[Condition, ...]) -> Iterator[Reaction]:
    breach = keep.breach
    overdue = replace(breach, unchanged=keep.grace - 1) if isinstance(breach.match, OneOf) else breach
    mend = Do(breach.entities, keep.action, only=overdue)
    # A player that goes from playing to paused is still on, though its state has changed.
    alone = len(breach.entities) == 1 and len(triggers) == 1
    yield Reaction(triggers, conditions, (replace(mend, only=None) if alone else mend,))
    if not may_open(mend):
        yield Reaction((Startup(),), (breach,), (Wait(keep.grace), Check(all_of(conditions)), mend))


def _afterwards(keep: Keep, ending: Do) -> Iterator[Reaction]:
    """End it when one condition ends while the others hold, so that what people switch on otherwise is left be."""
    conditions = sorted(conjuncts(keep.conditions), key=lambda each: not isinstance(each, Between))
    for condition in conditions:
        others = tuple(each for each in conditions if each is not condition)
        over = negate(condition)
        resumes = condition is conditions[0] and _safe_to_resume(ending)
        resume = (*_until_back([ending], every=False), Check(all_of([over, *others])), ending) if resumes else ()
        if isinstance(condition, Between):
            days = tuple(sorted((day + condition.wraps) % 7 for day in condition.days))
            yield Reaction((At(condition.end),), ((Days(days),) if days else ()) + others, (ending,), resume=resume)
        elif not isinstance(condition, Days | Dates) or not any(isinstance(each, Between) for each in others):
            triggers = beginnings(over, returning=not may_open(ending))
            yield Reaction(triggers, conjuncts([over, *others]), (ending,), resume=resume)
