"""Build the reaction to a cue: its steps, its timers, and its care about opening the house."""

from collections.abc import Iterator
from dataclasses import replace

from ...meaning import Verb
from ...names.fit import fit
from ..form import (
    DAY,
    At,
    Becomes,
    Between,
    Do,
    Every,
    Moment,
    OneOf,
    Overlap,
    Reaction,
    Repeat,
    State,
    Step,
    Tell,
    Wait,
)
from ..logic import all_of, any_of, negate, opposite
from ..phrases import span_words
from ..uses import may_open
from .cues import Cue, delayed, tests_of
from .fact import OFF
from .frame import Frame, Part, lingering
from .orders import Mood
from .scope import Scope
from .steps import refuse_risky_ending, steps_of
from .telling import with_news

_REALLY_AWAY = 180


def reactions(frame: Frame, cue: Cue, until: Moment | None = None) -> Iterator[Part]:
    """Yield the reaction to a cue, and any that ends it."""
    scope, orders = frame.scope, frame.armed(cue.conditions, cue)
    first = orders[0]
    if (
        first.mood is Mood.KEEP
        and first.span("for", "over")
        and any(term.marker == "after" for term in frame.terms)
        and not cue.facts[0].fleeting
    ):
        # "It stays on for ten minutes after the light goes off".
        steps: list[Step] = [*_ended(first.acts, scope), *steps_of(orders[1:], scope)]
        cue = delayed(cue, first.span("for", "over"), first.entities)
    else:
        steps = steps_of(orders, scope)
    if isinstance(steps[0], Wait) and cue.facts:
        cue.delay += steps.pop(0).seconds  # type: ignore[union-attr]
    if cue.delay:
        cue = delayed(cue, cue.delay, frame.plan.entities)
    steps = [
        with_news(step, cue.facts, cue.triggers, cue.conditions, scope) if isinstance(step, Tell) else step
        for step in steps
    ]
    steps = [Wait(cue.delay), *steps] if cue.delay else steps
    cue = _wary(cue, steps, scope)
    if any((fact.is_level or fact.news == "is low") and not fact.held for fact in cue.facts) and not any(
        isinstance(each, At) for each in cue.triggers
    ):
        scope.assume("it acts when a reading crosses the line, not for one that is past it already")
    steps, later = _when_still(cue, steps, scope)
    if "every" in frame.frequency and not isinstance(cue.triggers[0], Every):
        cue, steps = _repeating(frame, cue, steps)
    elif until or frame.untils:
        later += _ending(frame, steps, until)
    waits = any(not isinstance(step, Do | Tell) for step in steps)
    cooldown = frame.frequency["cooldown"].numbers[0] if "cooldown" in frame.frequency else 0
    daily = "first" in frame.frequency or cooldown == DAY
    yield Reaction(
        cue.triggers,
        cue.conditions,
        tuple(steps),
        Overlap.RESTART if waits else Overlap.PARALLEL,
        0 if daily else cooldown,
        daily,
    )
    yield from later


def _repeating(frame: Frame, cue: Cue, steps: list[Step]) -> tuple[Cue, list[Step]]:
    pause = frame.frequency["every"].numbers[0]
    ends = tests_of(frame.untils, frame.scope)
    going = (
        [negate(all_of(ends))]
        if ends
        else [fact.condition for fact in cue.facts if fact.condition and not fact.fleeting]
    )
    repeated = tuple(step for step in steps if isinstance(step, Do | Tell))
    if not going or len(repeated) < len(steps):
        raise frame.scope.unread(advice="Until when should it go on?")
    if all(term.marker == "while" for term in frame.terms) and not any(fact.held for fact in cue.facts):
        cue = delayed(cue, pause, frozenset())
    return cue, [Repeat(all_of([any_of(going), *cue.conditions]), repeated, pause)]


def _ending(frame: Frame, steps: list[Step], until: Moment | None) -> list[Part]:
    ended = tuple(_ended(tuple(step for step in steps if isinstance(step, Do)), frame.scope))
    cues = [trigger for term in frame.untils for fact in term.options for trigger in fact.cues(tame=True)]
    return [
        Reaction(
            (*([At(until)] if until else []), *cues),
            tuple(lingering(each) for each in frame.times() if isinstance(each, Between)),
            ended,
        )
    ]


def _ended(acts: tuple[Do, ...], scope: Scope) -> list[Do]:
    for act in acts:
        refuse_risky_ending(act, scope)
    endings = [(act, opposite(act.action)) for act in acts]
    found = [Do(act.entities, fit(ending, scope.thing(act.entities[0])) or ending) for act, ending in endings if ending]
    if not found:
        raise scope.unread(advice="What should happen afterwards?")
    return found


def _wary(cue: Cue, steps: list[Step], scope: Scope) -> Cue:
    """Never open the house for a tracker that only blinked, or for anything but an alarm that came back online."""
    if not any(
        (isinstance(step, Do) and may_open(step) and not step.entities[0].startswith("cover."))
        or (
            isinstance(step, Do)
            and may_open(step)
            and scope.thing(step.entities[0]).device_class in ("garage", "gate", "door")
        )
        for step in steps
    ):
        return cue
    alarms = {entity for fact in cue.facts if fact.returning for entity in fact.entities}
    triggers = []
    for trigger in cue.triggers:
        if isinstance(trigger, Becomes) and not alarms.intersection(trigger.state.entities):
            arrives = trigger.state.entities[0].startswith("person.") and trigger.state.match == OneOf(("home",))
            if arrives:
                scope.assume(f"arriving: after at least {span_words(_REALLY_AWAY)} away")
            trigger = replace(trigger, returning=False, was_for=_REALLY_AWAY * arrives)
        triggers.append(trigger)
    return replace(cue, triggers=tuple(triggers))


def _when_still(cue: Cue, steps: list[Step], scope: Scope) -> tuple[list[Step], list[Part]]:
    """Count "and off after five minutes" from the last motion, so that nobody is left in the dark."""
    fact = cue.facts[0] if len(cue.facts) == 1 else None
    moving = fact and fact.subject and fact.subject.detects in ("motion", "occupancy") and fact.event and not fact.held
    if (
        not fact
        or not moving
        or len(steps) < 3
        or not isinstance(wait := steps[-2], Wait)
        or not isinstance(last := steps[-1], Do)
    ):
        return steps, []
    if last.action.verb is not Verb.TURN_OFF or not isinstance(fact.condition, State):
        return steps, []
    scope.assume(f"the {span_words(wait.seconds)} count from the last motion")
    still = State(fact.entities, OFF, every=len(fact.entities) > 1)
    windows = tuple(lingering(each) for each in cue.conditions if isinstance(each, Between))
    return steps[:-2], [Reaction((Becomes(still, wait.seconds, returning=True),), windows, (last,))]
