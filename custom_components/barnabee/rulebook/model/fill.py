"""Turn a model's sheet into the typed form, with the same care for a real house as the local reader takes."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from ...language.abilities import opposite
from ...language.meaning import Verb
from ...language.names.lexicon import Lexicon
from ...language.rules.form import (
    OFFLINE,
    At,
    Becomes,
    Between,
    Changes,
    Condition,
    Days,
    Do,
    Keep,
    OneOf,
    Overlap,
    Question,
    Range,
    Reaction,
    Rule,
    State,
    Step,
    Trigger,
    Wait,
)
from ...language.rules.ground.scope import Scope
from ...language.rules.ground.sensors import SAFETY
from ...language.rules.household import Household
from ...language.rules.logic import any_of, negate
from ...language.rules.phrases import span_words
from ...language.rules.policy.levels import hysteresis
from ...language.rules.policy.steps import door_closed
from ...language.rules.uses import may_open
from ..conflicts import result
from ..document.passages import Passage
from .grounding import addition, answer_key, chosen_numbers, doubt, require_all_used
from .rows import RowReader
from .sheet import Fault, Row, Sheet

_STARTS = (Verb.TURN_ON, Verb.OPEN, Verb.PLAY, Verb.SET)
_ENDS = (Verb.TURN_OFF, Verb.LOCK, Verb.CLOSE)
_STANDING = re.compile(r"\b(?:never|ever|while|as long as)\b", re.IGNORECASE)
_SHUTS = (Verb.LOCK, Verb.CLOSE, Verb.ARM)
_GRACE = 120
_REALLY_AWAY = 180  # A phone at the edge of the zone leaves and arrives every few seconds.
_TIMER = 60


def fill(
    sheet: Sheet, passage: Passage, lexicon: Lexicon, household: Household, answers: Mapping[str, str]
) -> Rule | Question:
    """Return the rule that a sheet means in this home, or what to ask the user. Raises Fault if it is unsound."""
    if question := " ".join(sheet.get("question", "").split())[:300]:
        return Question("model", f"A model couldn't settle this either, and asks: {question}")
    if not sheet["rules"]:
        raise Fault("It holds neither a rule nor a question.")
    reader = RowReader(lexicon, household, lambda picked: answers.get(answer_key(passage, picked), picked))
    standing = bool(_STANDING.search(passage.text))
    scope = Scope(lexicon, household, answers)
    parts = tuple(each for part in sheet["rules"] for each in _part(part, reader, scope, standing=standing))
    rule = Rule(
        parts, tuple(dict.fromkeys([*scope.assumptions, *chosen_numbers(sheet, passage)])), tuple(reader.open_sets)
    )
    require_all_used(sheet, rule, passage, lexicon)
    return doubt(passage, [*reader.picked], {*answers.values()}, lexicon) or addition(sheet, passage, answers) or rule


def _part(part: Row, reader: RowReader, scope: Scope, *, standing: bool) -> Iterator[Reaction | Keep]:
    steps: tuple[Step, ...] = tuple(step for row in part["do"] for step in reader.steps(row))
    if not steps or isinstance(steps[-1], Wait):
        raise Fault('"do" must end with an action.')
    opens = any(isinstance(step, Do) and may_open(step) for step in steps)
    conditions = [_condition(row, reader) for row in part["while"]]
    triggers: list[Trigger] = []
    for row in part["when"]:
        match test := reader.test(row):
            case At() | Changes():
                triggers.append(test)
            case State():
                triggers.append(_becomes(test, row.get("minutes", 0) * 60, scope, opens=opens))
            case _:
                conditions.append(test)
    if standing and not opens and (kept := _either_way(triggers, conditions, steps)):
        triggers, conditions = [], kept
    if triggers:
        overlap = Overlap.RESTART if any(isinstance(step, Wait) for step in steps) else Overlap.PARALLEL
        yield Reaction(tuple(triggers), _overnight(conditions), steps, overlap)
    elif opens:
        raise Fault('A rule that opens or unlocks needs a "when".')
    else:
        yield from (each for step in steps for each in _keeps(step, _overnight(conditions), scope))


def _either_way(triggers: list[Trigger], conditions: list[Condition], steps: tuple[Step, ...]) -> list[Condition]:
    """Return the conditions of the standing rule that a model has written as a reaction to only one of its sides."""
    states = [each.state for each in triggers if isinstance(each, Becomes) and not each.held]
    acts = [step for step in steps if isinstance(step, Do) and not step.lasting and step.action.verb in _ENDS]
    if len(states) != len(triggers) or len(acts) != len(steps):
        return []
    targets = {entity for step in acts for entity in step.entities}
    causes = [state for state in states if targets.isdisjoint(state.entities)]
    others = [each for each in conditions if not isinstance(each, State) or targets.isdisjoint(each.entities)]
    return [*([any_of(causes)] if causes else []), *others]


def _condition(row: Row, reader: RowReader) -> Condition:
    test = reader.test(row)
    if isinstance(test, At | Changes):
        raise Fault(f'"{row["is"]}" is a moment, so it belongs under "when".')
    if seconds := row.get("minutes", 0) * 60:
        if not isinstance(test, State) or isinstance(test.match, Range):
            raise Fault(f'"{row["is"]}" can have "minutes" only under "when".')
        return replace(test, unchanged=seconds)
    return test


def _overnight(conditions: list[Condition]) -> tuple[Condition, ...]:
    """Let "Friday, 22:00 to 06:00" run on into Saturday."""
    days = next((each for each in conditions if isinstance(each, Days)), None)
    if days is None or not any(isinstance(each, Between) and each.wraps for each in conditions):
        return tuple(conditions)
    return tuple(
        replace(each, days=days.days) if isinstance(each, Between) else each for each in conditions if each != days
    )


def _becomes(state: State, held: float, scope: Scope, *, opens: bool) -> Becomes:
    """Take a device that comes back online for an event only if it is an alarm, a level or the start of a timer."""
    if not opens:
        alarm = all(scope.thing(each).device_class in SAFETY for each in state.entities)
        return Becomes(state, held, returning=alarm or held >= _TIMER or isinstance(state.match, Range))
    if arrives := state.entities[0].startswith("person.") and state.match == OneOf(("home",)):
        scope.assume(f"arriving: after at least {span_words(_REALLY_AWAY)} away")
    return Becomes(state, held, was_for=_REALLY_AWAY * arrives)


def _keeps(step: Step, conditions: tuple[Condition, ...], scope: Scope) -> Iterator[Keep | Reaction]:
    after = result(step.entities[0], step.action) if isinstance(step, Do) and not step.lasting else None
    if not isinstance(step, Do) or after is None:
        raise Fault('A message, a wait or a timed action needs a "when".')
    verb = step.action.verb
    # A schedule doesn't insist: somebody who changes the device meanwhile is left to.
    if verb is Verb.SET and not opposite(step.action):
        if not conditions:
            raise Fault('A setting needs a "when" or a "while".')
        yield Keep(State(step.entities, OneOf(OFFLINE, negated=True)), step.action, conditions, insists=False)
        return
    breach = negate(after)
    assert isinstance(breach, State)
    keep = Keep(replace(breach, entities=step.entities), step.action, conditions)
    if verb in _STARTS and conditions:
        yield from hysteresis(replace(keep, afterwards=opposite(step.action), insists=False), scope)
    elif verb in _SHUTS:
        scope.assume(f"people get {span_words(_GRACE)} to pass through first")
        for entity in step.entities:
            ready = door_closed(entity, scope) if verb is Verb.LOCK else None
            yield replace(keep, breach=replace(breach, entities=(entity,)), grace=_GRACE, ready=ready)
    else:
        yield keep
