"""Write a rule's triggers as Home Assistant's, each with the test that it can't express by itself."""

from dataclasses import replace

from ...language.rules.form import OFFLINE, At, Becomes, Changes, Every, OneOf, Range, Situation, Trigger
from .conditions import Config, bounds, one_or_list, span
from .templates import quoted, state_holds, value_matches

STARTED: Config = {"trigger": "homeassistant", "event": "start"}
RELOADED: Config = {"trigger": "event", "event_type": "automation_reloaded"}
_BEFORE = "trigger.from_state"


def write_trigger(trigger: Trigger) -> tuple[list[Config], list[str]]:
    """Return triggers, and expressions that must be true when one of them fires."""
    match trigger:
        case Becomes():
            return _becomes(trigger)
        case Changes(entities):
            config = {"trigger": "state", "entity_id": one_or_list(entities), "not_from": "unavailable"}
            return [config | {"not_to": list(OFFLINE)}], [f"{_BEFORE} is not none and trigger.to_state is not none"]
        case At(moment) if moment.sun:
            offset = {"offset": span(moment.seconds)} if moment.seconds else {}
            return [{"trigger": "sun", "event": moment.sun, **offset}], []
        case At(moment):
            return [{"trigger": "time", "at": span(moment.seconds)}], []
        case Every(seconds):
            return [{"trigger": "time_pattern", **_pattern(seconds)}], []
        case Situation(severity, areas):
            where = [f"trigger.event.data.zones | select('in', {quoted(areas)}) | list | length > 0"] if areas else []
            tests = [f"trigger.event.data.severity >= {severity:g}", *where]
            return [{"trigger": "event", "event_type": "barnabee_situation"}], tests
    return [dict(STARTED), dict(RELOADED)], []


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
    if isinstance(match, Range) and not together:
        return [{"trigger": "numeric_state", **watched, **bounds(match), **held}], _earlier(trigger)
    # A state trigger's timer stops at any change, even from one wanted state to another.
    steady = isinstance(match, OneOf) and (not trigger.held or (len(match.states) == 1 and not match.negated))
    if isinstance(match, OneOf) and steady and not together and not state.attribute:
        return _state_trigger(trigger, match, {"trigger": "state", **watched}, held)
    groups = [state] if together else [replace(state, entities=(entity,)) for entity in state.entities]
    return [{"trigger": "template", "value_template": state_holds(each), **held} for each in groups], _earlier(trigger)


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
    """Test what the entity was before. One that has only just been added was offline."""
    tests = [] if trigger.returning else [f"{_BEFORE}.state not in {quoted(OFFLINE)}"]
    if trigger.was:
        attribute = trigger.state.attribute
        value = f"{_BEFORE}.attributes.get({quoted(attribute)})" if attribute else f"{_BEFORE}.state"
        tests.append(value_matches(value, trigger.was))
    if trigger.was_for:
        lasted = f"(trigger.to_state.last_updated - {_BEFORE}.last_changed).total_seconds()"
        tests.append(f"{lasted} >= {trigger.was_for:g}")
    return [f"{_BEFORE} is not none", *tests] if tests else []
