"""Take a rule apart into single deeds: one trigger, one device, one action."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ...language.meaning import Action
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
    Prompt,
    Reaction,
    Repeat,
    Rule,
    Startup,
    State,
    Step,
    Tell,
    Trigger,
    Wait,
    WaitUntil,
)
from ...language.rules.logic import conjuncts, negate
from ...language.rules.lower import lower

NOTIFIED = "notify"
SPOKEN = "speak"
AT_ONCE = 60
"""A reaction within this many seconds undoes something. A later one is a timer."""
_UNKNOWN_WAIT = DAY


@dataclass(frozen=True, slots=True)
class Deed:
    """Something that a rule does."""

    reaction: int
    """Which of the rule's automations does it."""
    trigger: Trigger
    delay: float
    conditions: tuple[Condition, ...]
    moment: tuple[Condition, ...]
    """What else is known when it is done: the trigger's state, or the time."""
    subject: str
    """An entity id, or NOTIFIED or SPOKEN for a message, which has no action."""
    action: Action | None = None
    phones: tuple[str, ...] = ()

    @property
    def apart_from_subject(self) -> tuple[Condition, ...]:
        """All that holds when it is done, and that the deed itself can't change."""
        return elsewhere(self.conditions + self.moment, self.subject)


@dataclass(frozen=True, slots=True)
class Stand:
    """A state that a rule won't have a device in, under some conditions, and what it does about it."""

    subject: str
    breach: State
    conditions: tuple[Condition, ...]
    action: Action


def deeds(rule: Rule) -> Iterator[Deed]:
    """Yield each of a rule's deeds. What it does at start-up repeats the others."""
    for number, reaction in enumerate(lower(rule)):
        for trigger in reaction.triggers:
            if not isinstance(trigger, Startup):
                yield from _steps(number, trigger, reaction.conditions, reaction.steps)


def stands(rule: Rule) -> Iterator[Stand]:
    """Yield what a rule keeps, or at once puts back."""
    for part in rule.parts:
        if isinstance(part, Keep) and part.grace < AT_ONCE:
            for entity in part.breach.entities:
                yield Stand(entity, part.breach, elsewhere(part.conditions, entity), part.action)
    for deed in deeds(Rule(tuple(part for part in rule.parts if isinstance(part, Reaction)))):
        trigger = deed.trigger
        if not isinstance(trigger, Becomes) or deed.subject not in trigger.state.entities:
            continue
        if deed.action and trigger.held + deed.delay < AT_ONCE:
            yield Stand(deed.subject, trigger.state, deed.apart_from_subject, deed.action)


def elsewhere(conditions: tuple[Condition, ...], entity_id: str) -> tuple[Condition, ...]:
    """Leave out the conditions on one entity."""
    return tuple(each for each in conjuncts(conditions) if not (isinstance(each, State) and entity_id in each.entities))


def _steps(
    number: int, trigger: Trigger, conditions: tuple[Condition, ...], steps: tuple[Step, ...], delay: float = 0
) -> Iterator[Deed]:
    state: tuple[Condition, ...] = (trigger.state,) if isinstance(trigger, Becomes) else ()
    for step in steps:
        match step:
            case Wait(seconds):
                delay += seconds
            case WaitUntil(awaited):
                delay, state = delay + _UNKNOWN_WAIT, (awaited,)
            case Check(condition):
                state = (condition,)
            case If(condition, then, otherwise):
                yield from _steps(number, trigger, (*conditions, condition), then, delay)
                yield from _steps(number, trigger, (*conditions, negate(condition)), otherwise, delay)
            case Prompt(tell, buttons, timeout, otherwise):
                # Each answer comes at a time of its own, so two of them never pull a device both ways.
                yield from _steps(number, trigger, conditions, (tell, Wait(timeout), *otherwise), delay)
                for position, button in enumerate(buttons):
                    yield from _steps(number, trigger, conditions, button.steps, delay + _UNKNOWN_WAIT + position)
        when = number, trigger, delay, conditions, (*state, *_clock(trigger, delay))
        for each in step.steps if isinstance(step, Repeat) else (step,):
            if isinstance(each, Tell):
                yield Deed(*when, NOTIFIED if each.services else SPOKEN, phones=each.services)
            elif isinstance(each, Do):
                yield from (Deed(*when, entity, each.action) for entity in each.entities)


def _clock(trigger: Trigger, delay: float) -> tuple[Between, ...]:
    if not isinstance(trigger, At) or delay >= _UNKNOWN_WAIT:
        return ()

    def later(seconds: float) -> Moment:
        moved = trigger.moment.seconds + int(seconds)
        return replace(trigger.moment, seconds=moved if trigger.moment.sun else moved % DAY)

    return (Between(later(delay), later(delay + 60)),)
