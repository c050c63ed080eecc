"""Turn a model's sheet into the typed form, with the same care for a real house as the local reader takes."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from ...language.lexicon import Lexicon
from ...language.meaning import Verb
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
from ...language.rules.household import Household
from ...language.rules.logic import any_of, negate, opposite
from ...language.rules.uses import may_open
from ..conflicts import result
from ..document.passages import Passage
from .grounding import addition, answer_key, chosen_numbers, doubt, require_all_used
from .rows import RowReader
from .sheet import Fault, Row, Sheet

_ALARMS = ("smoke", "gas", "moisture", "carbon_monoxide", "safety")
_STARTS = (Verb.TURN_ON, Verb.OPEN, Verb.PLAY, Verb.SET)
_SHUTS = (Verb.LOCK, Verb.CLOSE, Verb.ARM)
_ENDS = (Verb.TURN_OFF, Verb.LOCK, Verb.CLOSE)
_STANDING = re.compile(r"\b(?:never|ever|while|as long as)\b", re.IGNORECASE)
_GRACE = 300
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
    notes: list[str] = []
    parts = tuple(each for part in sheet["rules"] for each in _part(part, reader, notes, standing=standing))
    rule = Rule(parts, tuple(dict.fromkeys([*notes, *chosen_numbers(sheet, passage)])), tuple(reader.open_sets))
    if unsure := doubt(passage, [*reader.picked], {*answers.values()}, lexicon):
        return unsure
    require_all_used(sheet, rule, passage, lexicon)
    return addition(sheet, passage, answers) or rule


def _part(part: Row, reader: RowReader, notes: list[str], *, standing: bool) -> Iterator[Reaction | Keep]:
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
                triggers.append(_becomes(test, row.get("minutes", 0) * 60, reader.lexicon, opens=opens))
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
        yield from (_keep(step, _overnight(conditions), reader.lexicon, notes) for step in steps)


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


def _becomes(state: State, held: float, lexicon: Lexicon, *, opens: bool) -> Becomes:
    """Take a device that comes back online for an event only if it is an alarm, or has then to stay so for a time."""
    alarm = all(lexicon.things[each].device_class in _ALARMS for each in state.entities)
    return Becomes(state, held, returning=not opens and (alarm or held >= _TIMER))


def _keep(step: Step, conditions: tuple[Condition, ...], lexicon: Lexicon, notes: list[str]) -> Keep:
    after = result(step.entities[0], step.action) if isinstance(step, Do) and not step.lasting else None
    if not isinstance(step, Do) or after is None:
        raise Fault('A message, a wait or a timed action needs a "when".')
    if after.attribute and isinstance(step.action.value, float):
        # People may change a temperature that a schedule has set.
        online = State(step.entities, OneOf(OFFLINE, negated=True))
        if not conditions:
            raise Fault('A setting needs a "when" or a "while".')
        return Keep(online, step.action, conditions, insists=False)
    breach = negate(after)
    assert isinstance(breach, State)
    keep = Keep(replace(breach, entities=step.entities), step.action, conditions)
    if step.action.verb in _SHUTS:
        notes.append(f"it may be left for {_GRACE // 60} minutes before it is put right")
        return replace(keep, grace=_GRACE, ready=_door(step, lexicon) if step.action.verb is Verb.LOCK else None)
    if step.action.verb in _STARTS and conditions:
        # A schedule: somebody who switches the device off early is left to.
        return replace(keep, afterwards=opposite(step.action), insists=False)
    return keep


def _door(step: Do, lexicon: Lexicon) -> State | None:
    """Return the door sensors of some locks, closed."""
    sensors = [lexicon.things[each] for each in sorted(lexicon.by_kind["door"] & lexicon.by_domain["binary_sensor"])]
    doors = tuple(
        sensor.id
        for lock in (lexicon.things[each] for each in step.entities)
        for sensor in sensors
        if (sensor.device_id and sensor.device_id == lock.device_id)
        or lexicon.known[sensor.id].words - {"sensor", "contact"} <= lexicon.known[lock.id].words
    )
    return State(doors, OneOf(("off",)), every=len(doors) > 1) if doors else None
