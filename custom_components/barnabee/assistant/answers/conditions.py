"""Say what state a thing is in, and whether that is the one asked about."""

from collections.abc import Set

from homeassistant.const import STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import State

from ...language.commands.flags import SET, is_flag
from ...language.names.lexicon import Lexicon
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
    "lawn_mower",
    "timer",
}
_OFF = {"off", "standby", "closed", "docked", "disarmed"}
_WORKING = {"vacuum": "cleaning", "lawn_mower": "mowing", "timer": "active"}
_STATES: dict[str, Set[str]] = {
    "open": {"open", "opening", "closing"},
    "closed": {"closed"},
    "locked": {"locked"},
    "unlocked": {"unlocked", "open"},
    "disarmed": {"disarmed"},
    "playing": {"playing", "buffering"},
    "paused": {"paused"},
    "detected": {"triggered"},
    **dict.fromkeys(("docked", "charging"), frozenset({"docked"})),
    "cleaning": {"cleaning", "mowing"},
}
_DOMAINS = {
    **dict.fromkeys(("on", "off"), _SWITCHED),
    **dict.fromkeys(("open", "closed"), frozenset({"cover", "valve"})),
    **dict.fromkeys(("locked", "unlocked"), frozenset({"lock"})),
    **dict.fromkeys(("armed", "disarmed"), frozenset({"alarm_control_panel"})),
    **dict.fromkeys(("playing", "muted"), frozenset({"media_player"})),
    **dict.fromkeys(("docked", "charging", "cleaning"), frozenset({"vacuum", "lawn_mower"})),
    **dict.fromkeys(("home", "away"), frozenset({"person", "device_tracker", "vacuum", "lawn_mower"})),
    "detected": {"alarm_control_panel"},
    "paused": {"media_player", "vacuum", "lawn_mower", "timer"},
}
_CLASSES = {
    **dict.fromkeys(("open", "closed"), _OPENINGS),
    **dict.fromkeys(("locked", "unlocked"), frozenset({"lock"})),
    "low": {"battery"},
    "charging": {"battery_charging"},
    "plugged in": {"plug"},
}
# A switch or a sensor whose name ends so has these states, whatever its class.
_ENDINGS = {"charging": ("charge", "charging", "charger"), "plugged in": ("cable", "plugged in")}
# These classes of binary sensor are "on" when their device is.
_RUNNING = {None, "running", "power", "plug", "light", "heat", "cold", "moving", "vibration", "sound"}
# These are "on" when what they detect is there. They answer for themselves, but not for a device with their name.
_DETECTORS = {"motion", "occupancy", "presence", "smoke", "gas", "carbon_monoxide", "moisture", "safety"}
_AT_WORK = {"power", "current", "duration", "timestamp"}
_STATELESS = {"scene", "script", "button", "input_button", "todo", "calendar", "weather"}
MEASURED_BY = {"motion": {"motion", "occupancy", "presence"}, "leak": {"moisture"}, "smoke": {"smoke"}}


def can_be(thing: Thing, wanted: str) -> bool:
    """Say whether a thing is of a sort that can be in this state."""
    if wanted == "unavailable":
        return True
    if wanted == SET:
        return is_flag(thing)
    if thing.domain in {"switch", "binary_sensor"} and thing.name.casefold().endswith(_ENDINGS.get(wanted, ())):
        return True
    if thing.domain in {"binary_sensor", "sensor"} and thing.device_class in _CLASSES.get(wanted, ()):
        return thing.domain == "binary_sensor" or wanted == "low"
    detects = thing.domain == "binary_sensor" and thing.device_class not in _OPENINGS
    return thing.domain in _DOMAINS.get(wanted, ()) or (wanted == "detected" and detects)


def all_that_can_be(wanted: str, lexicon: Lexicon) -> Set[str] | None:
    """Return the things that can be in a state, or None where that may be any thing."""
    if wanted in {"unavailable", "detected", *_ENDINGS}:
        return None
    domains = (lexicon.by_domain[domain] for domain in _DOMAINS.get(wanted, ()))
    sensors = (lexicon.by_class[of, each] for each in _CLASSES.get(wanted, ()) for of in ("sensor", "binary_sensor"))
    return set().union(*domains, *sensors)


def speaks_for_its_device(thing: Thing, wanted: str) -> bool:
    """Say whether a part's state is its device's, as a car's Charge is. Its Scheduled charging is only a setting."""
    is_classed = thing.domain == "binary_sensor" and thing.device_class in _CLASSES.get(wanted, ())
    is_named = thing.own_name.casefold() in _ENDINGS.get(wanted, ())
    return wanted in _ENDINGS and can_be(thing, wanted) and (is_classed or is_named)


def is_telling(thing: Thing, wanted: str, *, by_kind: bool) -> bool:
    """Say whether a thing that can't be in a state still has one that bears on it, as a washer's status does on "on".

    `by_kind` says that only a kind was asked about. "The alarm" is then never the Smoke alarm.
    """
    if thing.secondary or thing.domain in _STATELESS:
        return False
    if wanted in {"locked", "unlocked"}:
        return thing.domain == "cover" and thing.device_class in {"garage", "gate"}
    if thing.domain == "binary_sensor":
        detects = wanted in {"on", "off"} and thing.device_class in _DETECTORS and not by_kind
        return detects or (thing.device_class in _RUNNING and wanted not in {"armed", "disarmed", "home", "away"})
    if thing.domain == "sensor":
        return thing.device_class in {None, "enum"} or (
            wanted in {"on", "off", "low"} and thing.device_class in _AT_WORK
        )
    if wanted in {"open", "closed"}:
        return thing.domain in {"lock", "switch"}
    if wanted in {"home", "away"}:
        return False
    return wanted not in {"armed", "disarmed"} or thing.domain in {"switch", "input_boolean", "select", "input_select"}


def verdict(thing: Thing, state: State, wanted: str) -> bool | None:
    """Say whether a thing is in a state. None also means that it has no such state."""
    is_switched = wanted in {"on", "off"} and thing.domain == "binary_sensor"
    return is_in(state, wanted) if is_switched or can_be(thing, wanted) else None


def is_in(state: State, wanted: str) -> bool | None:
    """Say whether a state is the one asked about. None means that it is neither: unavailable, or jammed."""
    value = state.state
    if wanted == "unavailable":
        return value == STATE_UNAVAILABLE
    if value in {STATE_UNAVAILABLE, STATE_UNKNOWN, "jammed"}:
        return None
    if state.domain == "binary_sensor" or wanted == SET or (wanted in _ENDINGS and state.domain == "switch"):
        return (value == "on") == (wanted not in {"off", "closed", "locked"})
    if state.domain == "sensor":
        return float(value) <= LOW_BATTERY if wanted == "low" and value[-1:].isdigit() else None
    if state.domain in _WORKING and wanted in {"on", "off", "home", "away"}:
        return (value == _WORKING[state.domain]) == (wanted in {"on", "away"})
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
        (" kW", " kilowatts"),
        (" kWh", " kilowatt hours"),
        (" mi", " miles"),
        (" km", " kilometres"),
        (" lx", " lux"),
        (" h", " hours"),
        (" s", " seconds"),
    ):
        if words.endswith(unit):
            return words.removesuffix(unit) + spoken
    return words
