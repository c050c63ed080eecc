"""Spell out standing rules and timers as plain reactions, for the automation, the rehearsal and the conflict check."""

from collections.abc import Iterator
from dataclasses import replace

from ..abilities import opposite
from ..meaning import Action, Verb
from .form import (
    DAY,
    At,
    Becomes,
    Between,
    Check,
    Condition,
    Dates,
    Days,
    Do,
    If,
    Keep,
    OneOf,
    Overlap,
    Prompt,
    Reaction,
    Rule,
    Startup,
    State,
    Step,
    Trigger,
    Wait,
)
from .logic import all_of, beginnings, conjuncts, negate
from .uses import acts_of, may_open

_SETTLE = 10  # A door that has just closed may still be pushed open again.
_OPENING_ANSWER = 3600  # A button that may open the house doesn't work all day.


def lower(rule: Rule) -> tuple[Reaction, ...]:
    """Return the reactions that carry out a rule. None of their steps has a `lasting`, and each prompt a timeout."""
    return tuple(
        reaction
        for part in rule.parts
        for reaction in ((*holding(part), *ending(part)) if isinstance(part, Keep) else [spelled_out(part)])
    )


def spelled_out(reaction: Reaction) -> Reaction:
    """Return a reaction with its timers as waits and steps. A new run starts the time again."""
    timed = [step for step in reaction.steps if isinstance(step, Do) and step.lasting]
    # A second run would take what the first has set for how things were.
    cooldown = max([reaction.cooldown, *(step.lasting + _SETTLE for step in timed if step.restores)])
    overlap = Overlap.RESTART if timed else reaction.overlap
    return replace(reaction, steps=_steps(reaction.steps), overlap=overlap, cooldown=cooldown)


def holding(keep: Keep) -> Iterator[Reaction]:
    """Yield the reactions that see to a standing rule while its conditions hold."""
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
    else:
        yield Reaction(tuple(triggers) if wary else (*triggers, Startup()), conditions, (mend,))


def ending(keep: Keep) -> Iterator[Reaction]:
    """Yield the reactions that end it when one condition ends while the others hold.

    What people switch on at other times is left be.
    """
    if not keep.afterwards:
        return
    step = Do(keep.breach.entities, keep.afterwards)
    conditions = sorted(conjuncts(keep.conditions), key=lambda each: not isinstance(each, Between))
    for condition in conditions:
        others = tuple(each for each in conditions if each is not condition)
        if isinstance(condition, Between):
            days = tuple(sorted((day + condition.wraps) % 7 for day in condition.days))
            yield Reaction((At(condition.end),), ((Days(days),) if days else ()) + others, (step,))
        elif not isinstance(condition, Days | Dates) or not any(isinstance(each, Between) for each in others):
            over = negate(condition)
            yield Reaction(beginnings(over, returning=not may_open(step)), conjuncts([over, *others]), (step,))


def overdue(state: State, seconds: float) -> State:
    """Return the test that a state has lasted this long, as far as `last_changed` can tell."""
    return replace(state, unchanged=seconds - 1) if isinstance(state.match, OneOf) else state


def _limit(keep: Keep, triggers: tuple[Trigger, ...], conditions: tuple[Condition, ...]) -> Iterator[Reaction]:
    breach = keep.breach
    mend = Do(breach.entities, keep.action, only=overdue(breach, keep.grace))
    # A player that goes from playing to paused is still on, though its state has changed.
    alone = len(breach.entities) == 1 and len(triggers) == 1
    yield Reaction(triggers, conditions, (replace(mend, only=None) if alone else mend,))
    if not may_open(mend):
        yield Reaction((Startup(),), (breach,), (Wait(keep.grace), Check(all_of(conditions)), mend))


def _steps(steps: tuple[Step, ...]) -> tuple[Step, ...]:
    spelled = [*map(_step, steps)]
    elapsed = 0.0
    for step in sorted((each for each in steps if isinstance(each, Do) and each.lasting), key=lambda do: do.lasting):
        earlier = Action(Verb.SET, step.action.setting) if step.restores and step.action.setting else None
        if undoing := [
            Do(step.entities, each, restores=step.restores) for each in (earlier, opposite(step.action)) if each
        ]:
            spelled += [Wait(step.lasting - elapsed)] if step.lasting > elapsed else []
            spelled += undoing
            elapsed = step.lasting
    return tuple(spelled)


def _step(step: Step) -> Step:
    match step:
        case Do():
            return replace(step, lasting=0, restores=step.restores and not step.lasting)
        case If(condition, then, otherwise):
            return If(condition, _steps(then), _steps(otherwise))
        case Prompt(tell, buttons, timeout, otherwise):
            usual = _OPENING_ANSWER if any(map(may_open, acts_of(buttons))) else DAY
            spelled = tuple(replace(button, steps=_steps(button.steps)) for button in buttons)
            return Prompt(tell, spelled, timeout or usual, _steps(otherwise))
    return step
