"""Write a rule's triggers as Home Assistant's, each with the tests that it can't express by itself."""

from dataclasses import replace
from typing import NamedTuple, assert_never

from ...language.rules.form import (
    DAY,
    OFFLINE,
    At,
    AtTimeOf,
    Becomes,
    CalendarEvent,
    Changes,
    Every,
    Instant,
    Moment,
    OneOf,
    Pressed,
    Range,
    Situation,
    Source,
    Startup,
    TimerEnds,
)
from .clock import FIRST_TIME_ROUND, JUST_JUMPED, clock_changes
from .conditions import bounds, one_or_list, span
from .templates import Config, quoted, rendered, state_holds, value_matches

STARTED: Config = {"trigger": "homeassistant", "event": "start"}
RELOADED: Config = {"trigger": "event", "event_type": "automation_reloaded"}
_BEFORE = "trigger.from_state"
WAS_ONLINE = f"{_BEFORE} is not none and {_BEFORE}.state not in {quoted(OFFLINE)}"
_CONTEXT = "trigger.to_state.context"
# An automation that the clock set off gives its changes no parent, but its own state has their context.
_AUTOMATIC = f"({_CONTEXT}.parent_id or {_CONTEXT}.id in states.automation | map(attribute='context.id'))"
_SOURCES = {
    Source.HAND: f"not {_CONTEXT}.user_id and not {_AUTOMATIC}",
    Source.APP: f"{_CONTEXT}.user_id is not none",
    Source.AUTOMATION: f"not {_CONTEXT}.user_id and {_AUTOMATIC} not in [none, false]",
}


class Tested(NamedTuple):
    """Triggers, and expressions that must be true when one of them fires."""

    configs: list[Config]
    tests: list[str]


def write_trigger(trigger: Instant) -> list[Tested]:
    """Write one trigger."""
    match trigger:
        case Becomes():
            return [Tested(*_becomes(trigger))]
        case Changes():
            return [_changes(trigger)]
        case Pressed(config=listed):
            return [Tested([{"trigger": "device", **dict(listed)}], [])]
        case TimerEnds(entities, cancelled):
            ended = {"trigger": "event", "event_type": "timer.cancelled" if cancelled else "timer.finished"}
            return [Tested([ended | {"event_data": {"entity_id": entity}} for entity in entities], [])]
        case At(moment):
            return _at(moment)
        case AtTimeOf(entity, offset):
            return _at_time_of(entity, offset)
        case CalendarEvent(entity, end, offset, words):
            options = {"entity_id": entity, "event": "end" if end else "start", **_offset(offset)}
            tests = [f"{quoted(words.lower())} in trigger.calendar_event.summary | lower"] if words else []
            return [Tested([{"trigger": "calendar", **options}], tests)]
        case Every(seconds):
            return [Tested([{"trigger": "time_pattern", **_pattern(seconds)}], [])]
        case Situation(severity, areas):
            where = [f"trigger.event.data.zones | select('in', {quoted(areas)}) | list | length > 0"] if areas else []
            tests = [f"trigger.event.data.severity >= {severity:g}", *where]
            return [Tested([{"trigger": "event", "event_type": "barnabee_situation"}], tests)]
        case Startup():
            return [Tested([dict(STARTED), dict(RELOADED)], [])]
        case _:
            assert_never(trigger)


def with_guards(written: list[Tested]) -> tuple[list[Config], list[str]]:
    """Return the triggers of one automation, and expressions that hold each to its own tests."""
    alike = all(tests == written[0].tests for _, tests in written)
    triggers: list[Config] = []
    guards: list[str] = []
    for number, (configs, tests) in enumerate(written, 1):
        test = " and ".join(tests)
        if tests and not alike:
            configs = [config | {"id": f"change_{number}"} for config in configs]
            test = f"trigger.id != 'change_{number}' or ({test})"
        triggers += configs
        if tests and not (alike and guards):
            guards.append(test)
    return triggers, guards


def _changes(trigger: Changes) -> Tested:
    config: Config = {"trigger": "state", "entity_id": one_or_list(trigger.entities)}
    config |= {"for": span(trigger.held)} if trigger.held else {}
    tests = [f"{_BEFORE} is not none and trigger.to_state is not none", *_made_by(trigger.by)]
    if trigger.attribute:
        tests += [
            f"{each}.attributes.get({quoted(trigger.attribute)}) is not none" for each in (_BEFORE, "trigger.to_state")
        ]
        return Tested([config | {"attribute": trigger.attribute}], tests)
    tests += [f"trigger.to_state.attributes.get('event_type') in {quoted(trigger.kinds)}"] if trigger.kinds else []
    return Tested([config | {"not_from": "unavailable", "not_to": list(OFFLINE)}], tests)


def _made_by(sources: tuple[Source, ...]) -> list[str]:
    return [f"({' or '.join(_SOURCES[each] for each in sources)})"] if sources else []


def _offset(seconds: int) -> Config:
    return {"offset": span(seconds)} if seconds else {}


def _time(at: object) -> list[Config]:
    return [{"trigger": "time", "at": at}]


def _at(moment: Moment) -> list[Tested]:
    """Home Assistant skips a time that the clocks jump over, and fires twice at one that they show twice."""
    if moment.sun:
        return [Tested([{"trigger": "sun", "event": moment.sun, **_offset(moment.seconds)}], [])]
    changes = clock_changes()
    tests = [FIRST_TIME_ROUND] if moment.seconds in changes.repeated else []
    if (stand_in := changes.stand_in(moment.seconds)) is None:
        return [Tested(_time(span(moment.seconds)), tests)]
    tests += [] if moment.seconds in changes.skipped else [f"not {JUST_JUMPED}"]
    return [Tested(_time(span(moment.seconds)), tests), Tested(_time(span(stand_in)), [JUST_JUMPED])]


def _at_time_of(entity: str, offset: int) -> list[Tested]:
    usual = _time({"entity_id": entity, **_offset(offset)} if offset else entity)
    skipped = clock_changes().skipped
    if not skipped or not entity.startswith("input_datetime."):
        return [Tested(usual, [])]
    dated = f"state_attr({quoted(entity)}, 'has_date')"
    due = f"(state_attr({quoted(entity)}, 'timestamp') + {offset}) % {DAY}"
    return [
        Tested(usual, [f"({dated} or {FIRST_TIME_ROUND})"]),
        Tested(
            _time(span(skipped.stop % DAY)), [JUST_JUMPED, f"not {dated}", f"{skipped.start} <= {due} < {skipped.stop}"]
        ),
    ]


def _pattern(seconds: int) -> Config:
    if seconds > 0 and seconds % 3600 == 0 and 86400 % seconds == 0:
        return {"hours": f"/{seconds // 3600}" if seconds < 86400 else 0, "minutes": 0}
    if seconds > 0 and seconds % 60 == 0 and 3600 % seconds == 0:
        return {"minutes": f"/{seconds // 60}"}
    raise ValueError(f"{seconds} seconds divide neither an hour nor a day")


def _becomes(trigger: Becomes) -> tuple[list[Config], list[str]]:
    state, match = trigger.state, trigger.state.match
    held = {"for": span(trigger.held)} if trigger.held else {}
    watched = {"entity_id": one_or_list(state.entities)} | ({"attribute": state.attribute} if state.attribute else {})
    together = (state.every or trigger.together) and len(state.entities) > 1
    if isinstance(match, Range) and not together and not state.minus:
        return [{"trigger": "numeric_state", **watched, **bounds(match), **held}], _earlier(trigger)
    # A state trigger's timer stops at any change, even from one wanted state to another.
    steady = isinstance(match, OneOf) and (not trigger.held or (len(match.states) == 1 and not match.negated))
    if isinstance(match, OneOf) and steady and not together and not state.attribute:
        return _state_trigger(trigger, match, {"trigger": "state", **watched}, held)
    groups = [state] if together else [replace(state, entities=(entity,)) for entity in state.entities]
    configs = [{"trigger": "template", "value_template": rendered(state_holds(each)), **held} for each in groups]
    return configs, _earlier(trigger)


def _state_trigger(trigger: Becomes, match: OneOf, config: Config, held: Config) -> tuple[list[Config], list[str]]:
    dropouts = tuple(each for each in OFFLINE if each not in match.states)
    if match.negated:
        config["from"] = one_or_list((match.states + dropouts) if trigger.returning else match.states)
        config["not_to"] = list(match.states + dropouts)
        return [config], _earlier(replace(trigger, returning=True))
    if others := (match.states if len(match.states) > 1 else ()) + (() if trigger.returning else dropouts):
        config["not_from"] = one_or_list(others)
    return [config | {"to": one_or_list(match.states), **held}], _earlier(trigger)


def _earlier(trigger: Becomes) -> list[str]:
    """Test what the entity was before, and who changed it. One that has only just been added was offline."""
    tests = [] if trigger.returning else [f"{_BEFORE}.state not in {quoted(OFFLINE)}"]
    if trigger.was:
        attribute = trigger.state.attribute
        value = f"{_BEFORE}.attributes.get({quoted(attribute)})" if attribute else f"{_BEFORE}.state"
        tests.append(value_matches(value, trigger.was))
    if trigger.was_for:
        lasted = f"(trigger.to_state.last_updated - {_BEFORE}.last_changed).total_seconds()"
        tests.append(f"{lasted} >= {trigger.was_for:g}")
    tests += _made_by(trigger.by)
    return [f"{_BEFORE} is not none", *tests] if tests else []
