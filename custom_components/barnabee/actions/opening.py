"""Judge by its effect whether an action opens the house, directly or through a group, scene or script."""

from collections.abc import Iterator, Mapping
from typing import Any

from homeassistant.const import ATTR_ENTITY_ID
from homeassistant.core import HomeAssistant, State

from ..compat import scene_states, script_steps
from ..home import Home
from ..language.meaning import Action, Verb
from ..language.names.aliases import know

_WAYS_IN = {"garage", "gate", "door"}
_OPENING_SERVICES = {"lock.unlock", "lock.open", "alarm_control_panel.alarm_disarm"}
_HARMLESS_SERVICES = {"close_cover", "stop_cover", "close_cover_tilt", "lock", "update_entity"}
_SHUT_STATES = {"locked", "closed", "closing"}
_DEEPEST = 6


def is_way_in(home: Home, entity_id: str) -> bool:
    """Say whether an entity can itself open the house: a lock, an alarm, a door or gate, or a relay named for one."""
    domain = entity_id.partition(".")[0]
    if domain in {"lock", "alarm_control_panel"}:
        return True
    if domain not in {"cover", "switch", "button"} or (thing := home.things.get(entity_id)) is None:
        return False
    return bool(_WAYS_IN & (home.lexicon.known.get(entity_id) or know(thing)).kinds)


def opens_directly(home: Home, entity_id: str, action: Action) -> bool:
    """Say whether the action opens this very entity."""
    if not is_way_in(home, entity_id) or action.verb in {Verb.LOCK, Verb.CLOSE, Verb.ARM, Verb.STOP, Verb.LOWER}:
        return False
    state = home.hass.states.get(entity_id)
    if state and state.domain == "cover" and action.verb is Verb.SET and isinstance(action.value, int | float):
        return bool(action.value > (state.attributes.get("current_position") or 0))
    return True  # A relay pulses the door whichever way it is switched, and a toggle may find it shut.


def opens_house(home: Home, entity_id: str, action: Action, depth: int = 0) -> bool:
    """Say whether the action opens the house, however that is reached."""
    if opens_directly(home, entity_id, action):
        return True
    if depth > _DEEPEST:
        return True
    domain = entity_id.partition(".")[0]
    if domain == "scene":
        return _scene_opens(home, entity_id)
    if domain == "script":
        return action.verb is not Verb.TURN_OFF and _script_opens(home, entity_id, depth)
    return any(opens_house(home, member, action, depth + 1) for member in members_of(home.hass, entity_id))


def members_of(hass: HomeAssistant, entity_id: str) -> list[str]:
    """Return the entities that a group or scene lists."""
    state = hass.states.get(entity_id)
    listed = state and (state.attributes.get(ATTR_ENTITY_ID) or state.attributes.get("group_entities"))
    return [each for each in listed if each != entity_id] if isinstance(listed, list | tuple) else []


def _reaches_way_in(home: Home, entity_id: str, depth: int = 0) -> bool:
    members = members_of(home.hass, entity_id) if depth < _DEEPEST else []
    return is_way_in(home, entity_id) or any(_reaches_way_in(home, each, depth + 1) for each in members)


def _scene_opens(home: Home, entity_id: str) -> bool:
    states = scene_states(home.hass, entity_id)
    if states is None:
        return _reaches_way_in(home, entity_id)
    return any(_reaches_way_in(home, member) and not _is_shut(state) for member, state in states.items())


def _is_shut(state: State) -> bool:
    return state.state in _SHUT_STATES or state.state.startswith("armed")


def _script_opens(home: Home, entity_id: str, depth: int) -> bool:
    return any(_step_opens(home, step, depth) for step in _mappings(script_steps(home.hass, entity_id)))


def _step_opens(home: Home, step: Mapping[str, Any], depth: int) -> bool:
    run = Action(Verb.RUN)
    if "device_id" in step and "type" in step and not {"condition", "trigger", "platform"} & step.keys():
        return step.get("domain") in {"lock", "cover", "alarm_control_panel"} and step["type"] in {
            "unlock",
            "open",
            "disarm",
            "set_position",
        }
    if isinstance(scene := step.get("scene"), str):
        return opens_house(home, scene, run, depth + 1)
    if (service := step.get("action")) is None:
        return False
    targets = step.get("target") or {}
    if not isinstance(service, str):
        # The action is a template, so only the targets can tell.
        service = "homeassistant.toggle"
    domain, _, name = service.partition(".")
    if service in _OPENING_SERVICES:
        return True
    if name in _HARMLESS_SERVICES or name.startswith("alarm_arm"):
        return False
    if domain == "script" and name not in {"turn_on", "turn_off", "toggle"}:
        return opens_house(home, service, run, depth + 1)
    named = [
        each
        for source in (targets, step, step.get("data"))
        if isinstance(source, Mapping)
        for each in _listed(source.get(ATTR_ENTITY_ID))
    ]
    if domain == "cover" and (
        not named or len(targets) > 1 or not all(isinstance(each, str) and "." in each for each in named)
    ):
        # By area, device, label or template: it may be any cover.
        return any(each.startswith("cover.") and is_way_in(home, each) for each in home.things)
    return any(isinstance(each, str) and opens_house(home, each, run, depth + 1) for each in named)


def _listed(value: Any) -> list[Any]:
    return [] if value is None else value if isinstance(value, list) else [value]


def _mappings(value: Any) -> Iterator[Mapping[str, Any]]:
    if isinstance(value, Mapping):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for each in value:
            yield from _mappings(each)
