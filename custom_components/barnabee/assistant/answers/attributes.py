"""Say the measures that a device keeps in its attributes."""

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import State
from homeassistant.util import dt as dt_util

from ..phrasing import duration
from .conditions import condition

# For each measure that is an attribute: by domain, its name, and how to say it.
_ATTRIBUTES: dict[str, dict[str, tuple[str, float, str]]] = {
    "temperature": {
        "climate": ("current_temperature", 1, "{} degrees"),
        "water_heater": ("current_temperature", 1, "{} degrees"),
        "weather": ("temperature", 1, "{} degrees"),
    },
    "setpoint": {
        "climate": ("temperature", 1, "set to {} degrees"),
        "water_heater": ("temperature", 1, "set to {} degrees"),
        "humidifier": ("humidity", 1, "set to {}%"),
    },
    "humidity": {
        "climate": ("current_humidity", 1, "{}%"),
        "humidifier": ("current_humidity", 1, "{}%"),
        "weather": ("humidity", 1, "{}%"),
    },
    "brightness": {"light": ("brightness", 100 / 255, "at {}% brightness")},
    "volume": {"media_player": ("volume_level", 100, "at {}% volume")},
    "speed": {
        "fan": ("percentage", 1, "at {}% speed"),
        "climate": ("fan_mode", 1, "on the {} fan speed"),
        "vacuum": ("fan_speed", 1, "on {} suction"),
    },
    "tilt": {"cover": ("current_tilt_position", 1, "tilted to {}%")},
    "effect": {"light": ("effect", 1, "on the {} effect")},
    "preset": dict.fromkeys(("climate", "fan"), ("preset_mode", 1, "on the {} preset")),
    "duration": {"timer": ("finishes_at", 1, "due in {}")},
    "position": {"cover": ("current_position", 1, "{}% open"), "valve": ("current_position", 1, "{}% open")},
    "mode": {
        "media_player": ("source", 1, "on {}"),
        "humidifier": ("mode", 1, "in {} mode"),
        "water_heater": ("operation_mode", 1, "in {} mode"),
        "fan": ("preset_mode", 1, "in {} mode"),
    },
    "battery": {"vacuum": ("battery_level", 1, "at {}%")},
    "colour": {"light": ("color_temp_kelvin", 1, "white at {} kelvin")},
}
_COLOURS = [
    (15, "red"),
    (45, "orange"),
    (70, "yellow"),
    (165, "green"),
    (195, "cyan"),
    (260, "blue"),
    (305, "purple"),
    (345, "pink"),
    (361, "red"),
]


def has_measure(domain: str, measure: str) -> bool:
    """Say whether the entities of a domain may have a measure."""
    return domain in _ATTRIBUTES.get(measure, ())


def domains_with(measure: str) -> list[str]:
    """Return the domains whose entities may have a measure."""
    return list(_ATTRIBUTES.get(measure, ()))


def attribute(state: State, measure: str) -> str | None:
    """Complete "the thing is ..." with one measure, or return None if it doesn't report that."""
    offered = state.attributes
    if measure == "colour" and offered.get("color_temp_kelvin") is None and (colour := offered.get("hs_color")):
        return "white" if colour[1] < 15 else next(name for limit, name in _COLOURS if colour[0] < limit)
    if measure == "setpoint" and offered.get("temperature") is None and offered.get("target_temp_low") is not None:
        return f"set to between {offered['target_temp_low']:g} and {offered['target_temp_high']:g} degrees"
    name, scale, words = _ATTRIBUTES.get(measure, {}).get(state.domain, ("", 1, ""))
    if (value := offered.get(name)) is None or (state.state == "off" and measure in {"speed", "mode"}):
        return None
    if isinstance(value, int | float):
        return words.format(f"{round(value * scale, 1 if scale == 1 else None):g}")
    if measure == "duration" and (end := dt_util.parse_datetime(value)):
        return words.format(duration((end - dt_util.utcnow()).total_seconds()))
    return words.format(str(value).replace("_", " "))


def details(state: State) -> str:
    """Complete "the thing is ..." with its state and its main setting."""
    words, offered = condition(state), state.attributes
    if state.state in {STATE_UNAVAILABLE, "closed"} or (state.state == "off" and state.domain != "climate"):
        return words
    if (
        state.domain == "media_player"
        and (title := offered.get("media_title"))
        and state.state in {"playing", "paused"}
    ):
        artist = f" by {offered['media_artist']}" if offered.get("media_artist") else ""
        return f"{'playing' if state.state == 'playing' else 'paused on'} {title}{artist}"
    if state.domain == "climate":
        now, wanted = attribute(state, "temperature"), attribute(state, "setpoint")
        target = f"{wanted} in {state.state.replace('_', ' ')} mode" if wanted and state.state != "off" else words
        return f"{target}, and reads {now}" if now else target
    if state.domain in {"cover", "valve"} and offered.get("current_position") not in {None, 100}:
        return attribute(state, "position") or words
    measures = ("brightness", "speed", "duration", "setpoint") if state.domain != "vacuum" else ()
    extra = next(filter(None, (attribute(state, measure) for measure in measures)), None)
    return f"{words}, {extra}" if extra else words
