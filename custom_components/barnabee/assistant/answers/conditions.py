"""Say what state a thing is in, and whether that is the one asked about."""

from homeassistant.const import STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import State

from ...language.names.things import Thing
from ..context.wording import state_word

LOW_BATTERY = 20
_OPENINGS = {"door", "window", "garage_door", "opening"}
_SWITCHED = {
    "light",
    "switch",
    "fan",
    "media_player",
    "input_boolean",
    "climate",
    "humidifier",
    "water_heater",
    "valve",
    "vacuum",
    "automation",
    "siren",
    "alarm_control_panel",
    "remote",
    "group",
}
_OFF = {"off", "standby", "closed", "docked", "disarmed"}
_STATES = {
    "open": {"open", "opening", "closing"},
    "closed": {"closed"},
    "locked": {"locked"},
    "unlocked": {"unlocked", "open"},
    "disarmed": {"disarmed"},
    "playing": {"playing", "buffering"},
    "paused": {"paused"},
    "docked": {"docked"},
    "cleaning": {"cleaning", "mowing"},
}
_DOMAINS = {
    **dict.fromkeys(("on", "off"), _SWITCHED),
    **dict.fromkeys(("open", "closed"), frozenset({"cover", "valve"})),
    **dict.fromkeys(("locked", "unlocked"), frozenset({"lock"})),
    **dict.fromkeys(("armed", "disarmed"), frozenset({"alarm_control_panel"})),
    **dict.fromkeys(("playing", "muted"), frozenset({"media_player"})),
    **dict.fromkeys(("docked", "cleaning"), frozenset({"vacuum", "lawn_mower"})),
    **dict.fromkeys(("home", "away"), frozenset({"person", "device_tracker", "vacuum"})),
    "paused": {"media_player", "vacuum"},
}
_CLASSES = {
    **dict.fromkeys(("open", "closed"), _OPENINGS),
    **dict.fromkeys(("locked", "unlocked"), frozenset({"lock"})),
    "low": {"battery"},
}
MEASURED_BY = {"motion": {"motion", "occupancy", "presence"}, "leak": {"moisture"}, "smoke": {"smoke"}}


def can_be(thing: Thing, wanted: str) -> bool:
    """Say whether a thing is of a sort that can be in this state."""
    if wanted == "unavailable":
        return True
    if thing.domain in {"binary_sensor", "sensor"} and thing.device_class in _CLASSES.get(wanted, ()):
        return thing.domain == "binary_sensor" or wanted == "low"
    return thing.domain in _DOMAINS.get(wanted, ()) or (wanted == "detected" and thing.domain == "binary_sensor")


def is_in(state: State, wanted: str) -> bool | None:
    """Say whether a state is the one asked about. None means that it is neither: unavailable, or jammed."""
    value = state.state
    if wanted == "unavailable":
        return value == STATE_UNAVAILABLE
    if value in {STATE_UNAVAILABLE, STATE_UNKNOWN, "jammed"}:
        return None
    if state.domain == "binary_sensor":
        return (value == "on") == (wanted not in {"off", "closed", "locked"})
    if state.domain == "sensor":
        return float(value) <= LOW_BATTERY if wanted == "low" and value[-1:].isdigit() else None
    if state.domain == "vacuum" and wanted in {"on", "off", "home", "away"}:
        return (value == "cleaning") == (wanted in {"on", "away"})
    if wanted in {"on", "off"}:
        return (value in _OFF) == (wanted == "off")
    if wanted in {"home", "away"}:
        return (value == "home") == (wanted == "home")
    if wanted == "muted":
        return bool(state.attributes.get("is_volume_muted"))
    if state.domain == "lock" and wanted in {"open", "closed"}:
        return (value == "locked") == (wanted == "closed")
    return value.startswith("armed") if wanted == "armed" else value in _STATES.get(wanted, ())


def condition(state: State) -> str:
    """Complete "the lamp is ...", as it is spoken."""
    if state.state == STATE_UNAVAILABLE:
        return "unavailable"
    if state.state == STATE_UNKNOWN:
        return "not reporting"
    if state.domain in {"person", "device_tracker"} and state.state not in {"home", "not_home"}:
        return f"at {state.state}"
    if state.domain == "climate" and state.state != "off":
        return f"set to {state_word(state)}"
    if state.domain == "binary_sensor" and (word := state_word(state)) in {"detected", "problem"}:
        return (
            f"detecting {str(state.attributes.get('device_class')).replace('_', ' ')}"
            if word == "detected"
            else "reporting a problem"
        )
    return spoken_units(state_word(state))


def spoken_units(words: str) -> str:
    """Spell out the units that a voice would stumble over."""
    for unit, spoken in (
        (" °C", " degrees"),
        (" °F", " degrees"),
        (" min", " minutes"),
        (" W", " watts"),
        (" lx", " lux"),
        (" h", " hours"),
        (" s", " seconds"),
    ):
        if words.endswith(unit):
            return words.removesuffix(unit) + spoken
    return words
