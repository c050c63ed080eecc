"""Work out what sets a statement off, and what must hold then."""

from dataclasses import dataclass, replace
from typing import assert_never

from .. import tree
from ..form import DAY, AllOf, At, Becomes, Between, Condition, Every, Moment, OneOf, Startup, State, Trigger
from ..ground.fact import ON, Sensed
from ..ground.facts import condition, ground
from ..ground.phrase import phrase_of
from ..ground.scope import Scope, unable
from ..ground.times import HOUR, time_triggers
from ..ground.upkeep import dropout_after
from ..logic import conjuncts, leaves
from ..uses import walk

_CHECKING_HOURS = (7, 12, 18, 21)


@dataclass(frozen=True, slots=True)
class Cue:
    """Triggers, the conditions that go with them, and the facts that they came from."""

    triggers: tuple[Trigger, ...]
    conditions: tuple[Condition, ...] = ()
    facts: tuple[Sensed, ...] = ()


def cues(statement: tree.Whenever, scope: Scope, *, tame: bool) -> list[Cue]:
    """Return a statement's cues. Triggers that need the same conditions share one."""
    said, joined = _dropout_after_low_battery(statement, scope)
    spell = next(
        (each for each in said if isinstance(each, tree.Fact) and _is_ended_by(each, statement.triggers)), None
    )
    said = [each for each in said if each is not spell]
    tests = conjuncts(condition(each, scope) for each in said)
    acts = any(isinstance(step, tree.Order) for step in statement.steps)
    found: dict[tuple[Condition, ...], Cue] = {}
    for trigger in statement.triggers:
        own = Cue(joined.cues(tame=tame), (), (joined,)) if joined else _cue(trigger, tests, scope, tame=tame)
        if len(statement.triggers) == 1 and not joined:
            own = _from_the_start_of_its_hours(own, trigger, tests, acts=acts)
        if spell:
            own = replace(own, triggers=tuple(_after_a_spell(each, spell.held) for each in own.triggers))
        conditions = conjuncts([*own.conditions, *tests])
        earlier = found.get(conditions, Cue(()))
        triggers = tuple(dict.fromkeys(earlier.triggers + own.triggers))
        found[conditions] = Cue(triggers, conditions, earlier.facts + own.facts)
    return list(found.values())


def _is_ended_by(fact: tree.Fact, triggers: tuple[tree.Trigger, ...]) -> bool:
    """Spot the condition of "when Sam arrives, if he has been away for an hour", which is about the time before."""
    match triggers:
        case [tree.Fact(claim, negated, held=0)] if fact.held and negated != fact.negated:
            somebody = tree.Presence(tree.Group.ANYONE), tree.Presence(tree.Group.EVERYONE)
            return claim == fact.claim or (claim, fact.claim) == somebody
    return False


def _after_a_spell(trigger: Trigger, seconds: float) -> Trigger:
    if not isinstance(trigger, Becomes) or trigger.state.minus:
        raise unable("I can't tell how long it had been otherwise before that.")
    return replace(trigger, returning=False, was_for=seconds)


def _cue(trigger: tree.Trigger, tests: tuple[Condition, ...], scope: Scope, *, tame: bool) -> Cue:
    match trigger:
        case tree.Time():
            return Cue(time_triggers(trigger, scope))
        case tree.Interval(seconds):
            if not ((seconds % 60 == 0 and HOUR % seconds == 0) or (seconds % HOUR == 0 and DAY % seconds == 0)):
                raise unable("Could you choose an interval that divides an hour or a day?")
            return Cue((Every(int(seconds)),))
        case tree.Restart():
            return Cue((Startup(),))
        case tree.Fact():
            fact = ground(trigger, scope)
            if not fact.cues(tame=tame) and fact.test:
                return Cue(_checking_times(tests, scope), (fact.test,), (fact,))
            # Each part of "all the doors are shut" has its own trigger, and then the whole must be tested.
            whole = not fact.fleeting and any(isinstance(node, AllOf) for node in walk(fact.condition))
            return Cue(fact.cues(tame=tame), (fact.test,) if whole and fact.test else (), (fact,))
        case tree.Both(parts):
            facts = tuple(ground(each, scope) for each in parts)
            # How long a reading has been past a line can't be tested, so that has to be what happens last.
            last = [each for each in facts if each.test is None] or facts
            if sum(each.test is None for each in facts) > 1:
                raise unable("Two things that happen can't be waited for together. Did you mean “or”?")
            triggers = tuple(cue for each in last for cue in each.cues(tame=tame and each is facts[0]))
            return Cue(
                triggers or _checking_times(tests, scope),
                conjuncts(each.test for each in facts if each.test),
                facts[:1],
            )
        case _:
            assert_never(trigger)


def _starts(tests: tuple[Condition, ...]) -> tuple[At, ...]:
    return tuple(At(each.start) for each in leaves(tests) if isinstance(each, Between))


def _checking_times(tests: tuple[Condition, ...], scope: Scope) -> tuple[At, ...]:
    """Say when to look at a forecast or a day's events, which set nothing off: as the rule's hours begin, or ask."""
    if starts := _starts(tests):
        return starts
    choices = [(str(hour), f"{hour:02}:00") for hour in _CHECKING_HOURS]
    return (At(Moment(int(scope.ask("time:check", "At what time of day should that be checked?", choices)) * HOUR)),)


def _from_the_start_of_its_hours(cue: Cue, trigger: tree.Trigger, tests: tuple[Condition, ...], *, acts: bool) -> Cue:
    """Let "the door is open, after 22:00" fire at 22:00 too, for a door that was open already."""
    starts = _starts(tests)
    said = trigger.facts[0] if isinstance(trigger, tree.Both) else trigger
    if not starts or not isinstance(said, tree.Fact) or not (fact := cue.facts[0]).lasts or not fact.test:
        return cue
    absence = fact.held and isinstance(said.claim, tree.Detection | tree.Presence)
    if absence or (fact.happens and not fact.held and not acts):
        return cue
    return Cue(cue.triggers + starts, conjuncts([fact.test, *cue.conditions]), cue.facts)


def _dropout_after_low_battery(statement: tree.Whenever, scope: Scope) -> tuple[list[tree.Condition], Sensed | None]:
    """Join a dropout with a battery that was low before it, which an offline device no longer reports."""
    conditions = list(statement.conditions)
    match statement.triggers:
        case [tree.Fact(tree.Is(noun, tree.Status.OFFLINE), negated=False) as dropout]:
            for each in conditions:
                if isinstance(each, tree.Fact) and not each.negated and _is_about_a_battery(each.claim):
                    conditions.remove(each)
                    gone, low = ground(dropout, scope), ground(each, scope)
                    return conditions, dropout_after(phrase_of(noun), gone, low, scope)
    return conditions, None


def _is_about_a_battery(claim: tree.Claim) -> bool:
    if isinstance(claim, tree.Is):
        return claim.status is tree.Status.LOW and phrase_of(claim.noun).measure in ("", "battery")
    return isinstance(claim, tree.Level) and phrase_of(claim.noun).measure == "battery"


def _is_passed_through(state: State, scope: Scope) -> bool:
    """Say whether a state is that of a door which somebody has opened or unlocked. A window stays open."""
    thing = scope.thing(state.entities[0])
    is_a_door = thing.domain == "lock" or thing.device_class in ("door", "garage_door", "garage", "gate")
    return is_a_door and state.match in (ON, OneOf(("unlocked",)), OneOf(("closed",), negated=True))


def held_longer(cue: Cue, delay: float, acted: frozenset[str], scope: Scope) -> Cue | None:
    """Take "five minutes after" as "once it has been so for five minutes". Return None if it is soon over."""
    triggers = [each for each in cue.triggers if isinstance(each, Becomes) and not each.was]
    if len(triggers) < len(cue.triggers) or any(fact.fleeting for fact in cue.facts):
        return None
    watched = {entity for fact in cue.facts for entity in fact.entities}
    opened = any(each.state.match == ON and each.state.entities[0].startswith("binary_sensor.") for each in triggers)
    passed = any(_is_passed_through(each.state, scope) for each in triggers)
    goes_on_anyway = (opened and any(entity.startswith(("light.", "lock.")) for entity in acted)) or (
        passed and any(not entity.startswith(("climate.", "lock.", "cover.")) for entity in acted)
    )
    if goes_on_anyway and not watched & acted:
        return None  # Whoever opened the door has long since shut it.
    longer = (replace(each, held=each.held + delay, returning=each.returning or bool(acted)) for each in triggers)
    return replace(cue, triggers=tuple(longer))
