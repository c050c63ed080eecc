"""Build the reactions for "when this, do that": their timers, their endings, and their care about opening the house."""

from collections.abc import Iterator
from dataclasses import replace

from ...meaning import Verb
from .. import tree
from ..form import (
    DAY,
    Becomes,
    Between,
    Check,
    Condition,
    Do,
    If,
    Overlap,
    Prompt,
    Reaction,
    Repeat,
    Rule,
    State,
    Step,
    Tell,
    Wait,
)
from ..ground.facts import condition, ground
from ..ground.people import AT_HOME
from ..ground.phrase import phrase_of
from ..ground.scope import Scope, unclear
from ..ground.times import HOUR, time_triggers
from ..logic import all_of, any_of, conjuncts, negate
from ..phrases import span_words
from ..uses import opens_house, walk
from .putting_back import putting_back
from .steps import armed_for_the_night, endings, steps_of
from .triggers import Cue, cues, held_longer

_REALLY_AWAY = 180  # A phone at the edge of the zone leaves and arrives every few seconds.
_RINGING = (tree.Status.ON, tree.Status.RUNNING, tree.Status.TRIGGERED)
_BRIEF = (
    tree.Status.OPEN,
    tree.Status.UNLOCKED,
    tree.Status.TRIGGERED,
    tree.Status.FINISHED,
    tree.Status.CHANGED,
    tree.Status.CANCELLED,
)
_STARTING = (Verb.TURN_ON, Verb.OPEN, Verb.UNLOCK, Verb.DISARM, Verb.PLAY, Verb.CLEAN, Verb.RUN, Verb.TOGGLE, Verb.SET)


def reactions(statement: tree.Whenever, scope: Scope) -> Iterator[Reaction]:
    """Yield the reactions of a statement, and any that end them."""
    if not statement.steps or isinstance(statement.steps[-1], tree.Delay):
        raise unclear("What should happen then?")
    if any(tree.Group.OTHER in getattr(step, "to", ()) for step in statement.steps):
        yield from (each for own in _for_each_person(statement) for each in reactions(own, scope))
        return
    statement, pause = _put_off(statement, scope)
    said = statement.steps
    if statement.puts_back:
        said = tuple(replace(each, restores=False) if isinstance(each, tree.Order) else each for each in said)
    steps = [
        armed_for_the_night(step, statement, scope) if isinstance(step, Do) else _worded(step, statement)
        for step in steps_of(said, scope)
    ]
    if not statement.triggers:
        raise unclear("When should that happen?")
    tame = not any(step.action.verb in _STARTING for step in walk(tuple(steps)) if isinstance(step, Do))
    for cue in cues(statement, scope, tame=tame):
        for own, its_steps in _for_each_thing(statement, cue, steps):
            yield from _reaction(statement, own, [*pause, *its_steps], scope)


def _put_off(statement: tree.Whenever, scope: Scope) -> tuple[tree.Whenever, list[Step]]:
    """Return what is left of a statement that looks at its conditions later, and the steps that wait and look.

    A state that tends to last must have lasted. A door needn't have stayed open.
    """
    match statement.triggers:
        case _ if not statement.after:
            return statement, []
        case [tree.Fact(tree.Is() | tree.Presence() | tree.Level() as claim, held=0, times=0, by=None) as fact] if (
            fact.negated or getattr(claim, "status", None) not in _BRIEF
        ):
            return replace(statement, triggers=(replace(fact, held=statement.after),), after=0), []
        case [tree.Fact(held=0)]:
            tests = conjuncts(condition(each, scope) for each in statement.conditions)
            return replace(statement, conditions=()), [
                Wait(statement.after),
                *([Check(all_of(tests))] if tests else []),
            ]
        case _:
            raise unclear("A wait before the conditions follows one thing that happens. Which is it?")


def _for_each_thing(statement: tree.Whenever, cue: Cue, steps: list[Step]) -> Iterator[tuple[Cue, list[Step]]]:
    """Split "when any radiator is above 22, set it to 20" by which one it was."""
    says_any = any(isinstance(each, tree.Order) and each.noun.quantity is tree.Quantity.ANY for each in statement.steps)
    acted = [set(each.entities) for each in steps if isinstance(each, Do)]
    match cue.triggers:
        case [Becomes(state) as trigger] if says_any and not state.every and set(state.entities) in acted:
            for entity in state.entities:
                own = replace(trigger, state=replace(state, entities=(entity,)))
                narrowed = [
                    replace(each, entities=(entity,)) if isinstance(each, Do) and entity in each.entities else each
                    for each in steps
                ]
                yield replace(cue, triggers=(own,)), narrowed
        case _:
            yield cue, steps


def _for_each_person(statement: tree.Whenever) -> Iterator[tree.Whenever]:
    """Split "when Sam or I leave, tell the other one" by who it was."""
    claims = [getattr(each, "claim", None) for each in statement.triggers]
    whos = [each.who for each in claims if isinstance(each, tree.Presence)]
    if len(whos) < max(2, len(claims)):
        raise unclear("Who is “the other one”?")
    for trigger, who in zip(statement.triggers, whos, strict=True):
        to = tuple(each for each in whos if each != who)
        steps = (
            replace(each, to=to) if isinstance(each, tree.Message) and tree.Group.OTHER in each.to else each
            for each in statement.steps
        )
        yield replace(statement, triggers=(trigger,), steps=tuple(steps))


def _worded(step: Step, statement: tree.Whenever) -> Step:
    """Word the news that a device's name and value wouldn't tell, as with "Dryer Power: 1 W"."""
    if not isinstance(step, Tell) or step.text or step.parts:
        return step
    match statement.triggers:
        case [tree.Fact(tree.Is(noun) | tree.Press(noun) as claim, negated=False, held=0, times=0)]:
            status = claim.status if isinstance(claim, tree.Is) else tree.Status.TRIGGERED
            if status is tree.Status.FINISHED and noun.quantity is tree.Quantity.THE:
                return replace(step, text=f"The {noun.name} has finished")
            if status in _RINGING and phrase_of(noun).detects == "doorbell":
                return replace(step, text=f"The {noun.name} has rung")
    return step


def _reaction(statement: tree.Whenever, cue: Cue, steps: list[Step], scope: Scope) -> Iterator[Reaction]:
    acted = frozenset(entity for step in steps if isinstance(step, Do) for entity in step.entities)
    if (
        isinstance(steps[0], Wait)
        and not statement.after
        and (longer := held_longer(cue, steps[0].seconds, acted, scope))
    ):
        scope.assume("after the wait, it goes on only if what set it off is still so")
        cue, steps = longer, steps[1:]
    steps = _checked_again(cue, steps, scope)
    cue = _wary(cue, steps, scope)
    if statement.puts_back:
        yield from putting_back(statement, cue, steps, scope)
        return
    steps, later = _when_still(statement, cue, steps, scope)
    if statement.repeat:
        steps = [_repeating(statement, cue, steps, scope)]
    elif statement.until:
        later.append(_ending(statement, cue, steps, scope))
    overlap = Overlap.PARALLEL if all(isinstance(step, Do | Tell | If | Prompt) for step in steps) else Overlap.RESTART
    daily = statement.cooldown == DAY
    yield Reaction(cue.triggers, cue.conditions, tuple(steps), overlap, 0 if daily else statement.cooldown, daily)
    yield from later


def _checked_again(cue: Cue, steps: list[Step], scope: Scope) -> list[Step]:
    """Go on after a wait only if the reason still holds, unless the rule itself has acted by then."""
    at = next((at for at, step in enumerate(steps) if not isinstance(step, Tell)), 0)
    lasting = [fact.condition for fact in cue.facts if fact.held and fact.condition] if len(cue.facts) == 1 else []
    still = conjuncts([*lasting, *(each for each in cue.conditions if isinstance(each, State) and not each.unchanged)])
    if not still or not isinstance(steps[at], Wait):
        return steps
    scope.assume("after the wait, it goes on only if its conditions still hold")
    return [*steps[: at + 1], Check(all_of(still)), *steps[at + 1 :]]


def _repeating(statement: tree.Whenever, cue: Cue, steps: list[Step], scope: Scope) -> Repeat:
    ends = [condition(each, scope) for each in statement.until if isinstance(each, tree.Fact)]
    lasting = [fact.condition for fact in cue.facts if fact.condition and not fact.fleeting]
    going = [negate(any_of(ends))] if ends else lasting
    repeated = tuple(step for step in steps if isinstance(step, Do | Tell))
    if not going or len(repeated) < len(steps) or len(ends) < len(statement.until):
        raise unclear("Until what happens should it be repeated?")
    return Repeat(all_of([any_of(going), *cue.conditions]), repeated, statement.repeat)


def _ending(statement: tree.Whenever, cue: Cue, steps: list[Step], scope: Scope) -> Reaction:
    triggers = [
        trigger
        for each in statement.until
        for trigger in (
            time_triggers(each, scope) if isinstance(each, tree.Time) else ground(each, scope).cues(tame=True)
        )
    ]
    ended = endings(tuple(step for step in steps if isinstance(step, Do)), scope)
    undone = {entity for step in ended for entity in step.entities}
    if any(step.action.setting and undone.isdisjoint(step.entities) for step in steps if isinstance(step, Do)):
        raise unclear("What should it be set to afterwards?")
    # What runs until a reading is right must stop then, whatever the hour.
    by_level = all(isinstance(getattr(each, "claim", None), tree.Level) for each in statement.until)
    return Reaction(tuple(triggers), () if by_level else _lingering(cue.conditions), ended)


def _lingering(conditions: tuple[Condition, ...]) -> tuple[Condition, ...]:
    """Return the hours among some conditions, made longer so that what came on just before their end still goes off."""
    return tuple(
        replace(each, end=replace(each.end, seconds=later if each.end.sun else later % DAY))
        for each in conditions
        if isinstance(each, Between)
        for later in [each.end.seconds + HOUR]
    )


def _wary(cue: Cue, steps: list[Step], scope: Scope) -> Cue:
    """Never open the house for a tracker that only blinked, or for anything but an alarm that came back online."""
    if not opens_house(Rule((Reaction((), (), tuple(steps)),)), scope.lexicon):
        return cue
    alarms = {entity for fact in cue.facts if fact.returning for entity in fact.entities}
    triggers = []
    for trigger in cue.triggers:
        if isinstance(trigger, Becomes) and not alarms.intersection(trigger.state.entities):
            arrives = trigger.state.entities[0].startswith("person.") and trigger.state.match == AT_HOME
            if arrives and trigger.was_for < _REALLY_AWAY:
                scope.assume(f"arriving: after at least {span_words(_REALLY_AWAY)} away")
            trigger = replace(trigger, returning=False, was_for=max(trigger.was_for, _REALLY_AWAY * arrives))
        triggers.append(trigger)
    return replace(cue, triggers=tuple(triggers))


def _when_still(
    statement: tree.Whenever, cue: Cue, steps: list[Step], scope: Scope
) -> tuple[list[Step], list[Reaction]]:
    """Count "and off after five minutes" from the last motion, so that nobody is left in the dark."""
    match statement.triggers, steps:
        case (
            [tree.Fact(tree.Detection(tree.Sign.MOTION | tree.Sign.PRESENCE), negated=False, held=0) as motion],
            [_, *_, Wait(seconds), Do() as last],
        ) if last.action.verb is Verb.TURN_OFF:
            scope.assume(f"the {span_words(seconds)} count from the last motion")
            still = ground(replace(motion, negated=True, held=seconds), scope)
            return steps[:-2], [Reaction(still.cues(tame=True), _lingering(cue.conditions), (last,))]
    return steps, []
