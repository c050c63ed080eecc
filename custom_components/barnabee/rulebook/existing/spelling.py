"""Respell the many ways to write a trigger, a condition or an action as the few basic ones.

Old keys get their new names. Those of a device, and those with a purpose such as `door.opened`, become plain tests of
a state or a number.
"""

from collections.abc import Mapping
from typing import Any

from homeassistant.components.binary_sensor.device_condition import IS_ON
from homeassistant.components.binary_sensor.device_trigger import TURNED_ON
from homeassistant.helpers import config_validation as cv

from ...language.abilities import abilities_of
from .parts import UnreadableError
from .snapshot import WIDER_TARGETS, Config, Snapshot

_RENAMED = {"platform": "trigger", "service": "action", "service_template": "action"}
_ARMED = ["armed_away", "armed_home", "armed_night", "armed_vacation", "armed_custom_bypass"]
_STATES: dict[str, str | list[str]] = {
    **{word: word for word in ("on", "off", "open", "closed", "opening", "closing", "locked", "unlocked", "jammed")},
    **{word: word for word in ("playing", "paused", "idle", "cleaning", "mowing", "docked", "returning", "active")},
    **{word: word for word in ("home", "not_home", "disarmed", "triggered", "arming", *_ARMED)},
    **dict.fromkeys(("detected", "became_low", "low", "charging", "block_started", "event_active"), "on"),
    **dict.fromkeys(("cleared", "not_detected", "no_longer_low", "not_low", "not_charging", "block_ended"), "off"),
    "opened": "open",
    "armed": _ARMED,
    "paused_playing": "paused",
    "returned_to_dock": "docked",
    "errored": "error",
}
_SENSED = {"open": "on", "closed": "off"}
_ON_IN_A_MODE = ("climate", "media_player", "water_heater")
_CLASSES = {"co": ("carbon_monoxide",), "co2": ("carbon_dioxide",), "garage_door": ("garage_door", "garage")}
_ATTRIBUTES = {
    "position": "current_position",
    "tilt_position": "current_tilt_position",
    "current_temperature_changed": "current_temperature",
    "current_humidity_changed": "current_humidity",
    "target_humidity_changed": "humidity",
    "is_preset_mode": "preset_mode",
}
_MEASURED = ("temperature", "humidity", "power", "illuminance", "moisture", "battery", "counter")
_CHANGES = ("changed_states", "pressed", "current_option_changed", "hvac_mode_changed")


def listing(block: Any) -> list[Any]:
    """Return the triggers, conditions or steps of a block, with the new names for their keys."""
    steps = cv.ensure_list(block)
    return [{_RENAMED.get(k, k): v for k, v in each.items()} if isinstance(each, Mapping) else each for each in steps]


def section(config: Config, name: str) -> Any:
    """Return an automation's triggers, conditions or actions."""
    return config.get(f"{name}s", config.get(name))


def basic_tests(config: Config, key: str, home: Snapshot) -> list[Config]:
    """Respell a trigger or a condition, as `key` says. It may take one for each kind of entity in a target."""
    kind = str(config[key])
    if kind == "device" and "entity_id" in config:
        return [{**config, **_of_device(config, key, home)}]
    if "." not in kind:
        return [config]
    options = config.get("options") or {}
    if found := _with_options(kind, config, options, home):
        return [{key: found[0], "for": options.get("for"), **found[1]}]
    domain, _, word = kind.partition(".")
    topic = word.removeprefix("is_").partition("_")[0] if domain in ("air_quality", "cover") else domain
    word = word.replace(f"{topic}_", "", topic != domain)
    entities = _fitting(config.get("target") or {}, topic, home)
    behavior = options.get("behavior", "each" if key == "trigger" else "any")
    shared = {"for": options.get("for"), "match": "all" if behavior in ("all", "last") else "any"}
    if "threshold" in options:
        return [{key: "numeric_state", "entity_id": entities, **shared, **_threshold(kind, entities, options)}]
    groups: dict[str, list[str]] = {}
    for entity in entities:
        groups.setdefault(entity.partition(".")[0], []).append(entity)
    if not groups or (key == "trigger" and behavior != "each" and (len(groups) > 1 or shared["match"] == "any")):
        raise UnreadableError
    return [{key: "state", "entity_id": ids, **shared, **_state(own, word, key)} for own, ids in groups.items()]


def _fitting(target: Config, topic: str, home: Snapshot) -> list[str]:
    classes = _CLASSES.get(topic, (topic,))
    things = map(home.thing, home.entities(target))
    return [each.id for each in things if each.domain == topic or each.device_class in classes]


def _with_options(kind: str, config: Config, options: Config, home: Snapshot) -> tuple[str, Config] | None:
    """Return the kind and the keys for those purposes that aren't one state or one threshold."""
    domain, _, word = kind.partition(".")

    def entities(*domains: str) -> Config:
        return {"entity_id": list(home.entities(config.get("target") or {}, *domains))}

    offset = home.seconds(options.get("offset")) * (1 if options.get("offset_type") == "after" else -1)
    match domain, word:
        case "sun", "sunrise" | "sunset":
            return "sun", {"event": word, "offset": offset}
        case "sun", "is_up" | "is_set":
            return "state", {"entity_id": "sun.sun", "state": "above_horizon" if word == "is_up" else "below_horizon"}
        case "calendar", "event_started" | "event_ended":
            return "calendar", {
                **entities(domain),
                "event": "end" if word == "event_ended" else "start",
                "offset": offset,
            }
        case ("zone", "entered" | "left") if options.get("behavior", "each") == "each" and not options.get("for"):
            event = "enter" if word == "entered" else "leave"
            return "zone", {**entities("person", "device_tracker"), "zone": options["zone"], "event": event}
        case "zone", "occupancy_detected" | "occupancy_is_detected":
            return "numeric_state", {"entity_id": options["zone"], "above": 0}
        case "zone", "occupancy_cleared" | "occupancy_is_not_detected":
            return "numeric_state", {"entity_id": options["zone"], "below": 1}
        case ("event", "received") | ("button", "pressed") | ("doorbell", "rang"):
            ids = _fitting(config.get("target") or {}, domain, home) or entities("input_button")["entity_id"]
            return "state", {"entity_id": ids, "event_types": options.get("event_type")}
        case "timer", "finished" | "cancelled":
            return "event", {"event_type": kind, "event_data": entities(domain)}
    return None


def _threshold(kind: str, entities: list[str], options: Config) -> Config:
    threshold = options["threshold"]
    are_sensors = entities and all(each.startswith(("sensor.", "counter.")) for each in entities)
    if not are_sensors or kind.endswith("changed") or not kind.startswith((*_MEASURED, "air_quality")):
        raise UnreadableError
    sides = (
        {"above": "value_min", "below": "value_max"} if threshold["type"] == "between" else {threshold["type"]: "value"}
    )
    if not sides.keys() <= {"above", "below"}:
        raise UnreadableError
    values = {side: threshold[name] for side, name in sides.items()}
    return {
        side: each[each.get("active_choice") or next(iter(each.keys() & {"number", "entity"}))]
        for side, each in values.items()
    }


def _state(domain: str, word: str, key: str) -> Config:
    """Return the keys that test for what a word such as `turned_on` or `is_open` means in a domain."""
    for prefix in ("is_", "turned_", "started_"):
        word = word.removeprefix(prefix)
    if word not in _STATES:
        raise UnreadableError
    state = _STATES[word]
    if state == "on" and domain in _ON_IN_A_MODE:
        return {"from": "off"} if key == "trigger" else {"state": "off", "negated": True}
    state = _SENSED.get(str(state), state) if domain == "binary_sensor" else state
    return {"to" if key == "trigger" else "state": state}


def _of_device(config: Config, key: str, home: Snapshot) -> Config:
    domain, word = config["domain"], config["type"]
    if "above" in config or "below" in config:
        return {
            key: "numeric_state",
            "attribute": _ATTRIBUTES.get(word.removeprefix("is_")) if domain != "sensor" else None,
        }
    if domain == "binary_sensor":
        word = "on" if word in (*TURNED_ON, *IS_ON) else "off"
    if "zone" in config:
        return {key: "zone", "event": "enter" if word == "enters" else "leave"}
    if word in _CHANGES:
        return {key: "state"}
    if chosen := next((config[each] for each in ("option", "hvac_mode", "preset_mode") if each in config), None):
        return {key: "state", "state": chosen, "attribute": _ATTRIBUTES.get(word)}
    return {key: "state", **_state(domain, word, key)}


def basic_call(step: Config) -> tuple[Any, Config, Config]:
    """Return the name of a step's action, its target and its data."""
    if "scene" in step:
        return "scene.turn_on", {"entity_id": step["scene"]}, {}
    if "action" not in step:
        return _of_device_action(step)
    parts = [step.get(key) or {} for key in ("data", "data_template", "target")]
    if not all(isinstance(each, Mapping) for each in parts):
        raise UnreadableError
    data = {key: step[key] for key in ("entity_id",) if key in step} | {k: v for each in parts for k, v in each.items()}
    target = {key: data.pop(key) for key in ("entity_id", *WIDER_TARGETS) if key in data}
    return step["action"], target, data


def _of_device_action(step: Config) -> tuple[str, Config, Config]:
    domain, word = step["domain"], step["type"]
    own = {"domain", "type", "device_id", "entity_id", "alias", "enabled", "metadata", "continue_on_error"}
    data = {key: value for key, value in step.items() if key not in own}
    target = {key: step[key] for key in ("entity_id" if "entity_id" in step else "device_id",)}
    if word in ("brightness_increase", "brightness_decrease"):
        return "light.turn_on", target, data | {"brightness_step_pct": 10 if word.endswith("increase") else -10}
    if word == "flash":
        return "light.turn_on", target, {"flash": "short"}
    spellings = (word, f"{word}_{domain}", f"alarm_{word}", word.replace("set_", f"set_{domain}_"))
    rows = abilities_of(domain)
    row = next((row for row in rows if row.service in spellings), None)
    row = row or next((row for row in rows if row.key == word), None)
    return f"{domain}.{row.service if row else word}", target, data
