"""States in plain words, with units. Everything here may be a stranger's text, so it is clipped to one short line."""

import re
from collections.abc import Iterator
from contextlib import suppress
from math import ceil
from typing import Any

from homeassistant.const import STATE_ON, STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import State
from homeassistant.util import dt as dt_util

from ...language.names.lexicon import Lexicon
from ...language.names.things import Apart, Thing
from ...language.text.codes import names_code, without_codes

_LONGEST_NAME = 60
_MOST_CHOICES = 6
_ON_OFF = {
    **dict.fromkeys(("door", "window", "garage_door", "opening"), ("open", "closed")),
    **dict.fromkeys(("motion", "occupancy", "presence", "smoke", "gas", "carbon_monoxide"), ("detected", "clear")),
    "moisture": ("wet", "dry"),
    "lock": ("unlocked", "locked"),
    "battery": ("low", "fine"),
    "connectivity": ("connected", "disconnected"),
    "problem": ("problem", "fine"),
    "safety": ("unsafe", "safe"),
}
_STATES = {
    "not_home": "away",
    "partlycloudy": "partly cloudy",
    "heat_cool": "heat or cool",
    STATE_UNAVAILABLE: "offline",
}
_NOUNS = {"climate": "thermostat", "media_player": "player", "todo": "list", "alarm_control_panel": "alarm"}
_NOUNS |= {"input_boolean": "switch", "binary_sensor": "sensor", "input_button": "button"}
_APART = {
    Apart.VEHICLE: "in a vehicle",
    Apart.SETTING: "a setting",
    Apart.APPLIANCE: "inside an appliance",
    Apart.SATELLITE: "a voice satellite's own",
    Apart.DUPLICATE: "a duplicate",
}
_HOLD_VALUES = {"sensor", "text", "input_text", "number", "input_number"}
_STATELESS = {"scene", "script", "button", "input_button"}
# An attribute, and how to say it. {t} is the unit of temperature.
_DETAILS = {
    "climate": {
        "current_temperature": "now {}{t}",
        "temperature": "set to {}{t}",
        "target_temp_low": "heats below {}{t}",
        "target_temp_high": "cools above {}{t}",
        "current_humidity": "humidity {}%",
    },
    "water_heater": {"current_temperature": "now {}{t}", "temperature": "set to {}{t}"},
    "humidifier": {"current_humidity": "now {}%", "humidity": "set to {}%"},
    "weather": {"temperature": "{}{t}", "humidity": "humidity {}%"},
    "fan": {"percentage": "speed {}%"},
    "light": {"color_temp_kelvin": "{} K"},
    "media_player": {"media_title": '"{}"', "media_artist": 'by "{}"', "source": "source {}"},
}
_PIECES = re.compile(r"(?P<capitals>[A-Z]{2,}|[0-9]+)|(?P<word>[A-Za-z][a-z]*)|[^ ]")


def clipped(text: Any, most: int = _LONGEST_NAME) -> str:
    """Make text one line, with nothing in it that could close a quotation or open a tag."""
    line = " ".join(re.sub(r'["<>{}`|]', " ", str(text)[: most * 4]).split())
    line = "".join(filter(str.isprintable, line))
    return line if len(line) <= most else f"{line[: most - 3].rstrip()}..."


def tokens_in(text: str) -> int:
    """Estimate generously: a tokenizer made for English cuts Finnish names into pieces of two or three letters."""
    return sum(
        ceil(len(match[0]) / (1.5 if match.lastgroup == "capitals" else 2.4))
        if match.lastgroup
        else len(match[0].encode())
        for match in _PIECES.finditer(text)
    )


def noun(thing: Thing) -> str:
    """Return the word for what a thing is."""
    if thing.device_class and thing.domain in {"cover", "sensor", "media_player"}:
        return clipped(thing.device_class.replace("_", " "))
    return _NOUNS.get(thing.domain) or thing.domain.removeprefix("input_").replace("_", " ")


def label(thing: Thing, lexicon: Lexicon) -> str:
    """Return a thing's name, with its kind and room unless the name has them: "Dusty (vacuum, Hall)"."""
    name = clipped(thing.name)
    notes = [noun(thing), clipped(lexicon.area_name(thing) or "")]
    if thing.domain == "light" and "lamp" in name.casefold():
        del notes[0]
    missing = [note for note in notes if note.casefold() not in name.casefold()]
    missing += [_APART[thing.apart]] if thing.apart else []
    return f"{name} ({', '.join(missing)})" if missing else name


def state_word(state: State) -> str:
    """Say the state alone."""
    attributes = state.attributes
    if state.domain == "binary_sensor" and state.state in ("on", "off"):
        return _ON_OFF.get(attributes.get("device_class", ""), ("on", "off"))[state.state != STATE_ON]
    if state.state in _STATES or state.state == STATE_UNKNOWN:
        return _STATES.get(state.state, state.state)
    if attributes.get("mode") == "password" or (state.domain in _HOLD_VALUES and names_code(state.name)):
        return "hidden"
    if attributes.get("device_class") == "timestamp" and (moment := dt_util.parse_datetime(state.state)):
        return f"{dt_util.as_local(moment):%a %-d %b %H:%M}"
    unit = "items" if state.domain == "todo" else attributes.get("unit_of_measurement")
    if unit and state.domain != "climate":
        return f"{_number(state.state)}{'' if unit == '%' else ' '}{clipped(unit, 12)}"
    words = state.state.replace("_", " ")
    return clipped(without_codes(words) if " " in state.state else words)


def state_words(state: State, temperature_unit: str) -> str:
    """Say the state, and the attributes that somebody might ask about or change."""
    if state.state == STATE_UNAVAILABLE:
        return state_word(state)
    if state.domain in _STATELESS:
        return "can be run"
    if state.domain == "calendar":
        event, start = state.attributes.get("message"), clipped(state.attributes.get("start_time", ""))[:16]
        return f'next is "{clipped(without_codes(str(event)))}" at {start}' if event else "nothing soon"
    return ", ".join((state_word(state), *_details(state, temperature_unit)))


def _details(state: State, temperature_unit: str) -> Iterator[str]:
    attributes = state.attributes
    unit = clipped(attributes.get("temperature_unit") or temperature_unit, 3)
    for key, scale, words in (("brightness", 100 / 255, "brightness"), ("volume_level", 100, "volume")):
        if isinstance(value := attributes.get(key), int | float):
            yield f"{words} {value * scale:.0f}%"
    if attributes.get("current_position") not in (None, 0, 100):
        yield f"position {_number(attributes['current_position'])}%"
    if attributes.get("is_volume_muted"):
        yield "muted"
    for key, pattern in _DETAILS.get(state.domain, {}).items():
        if (value := attributes.get(key)) is not None and (state.state != "off" or key.startswith("current")):
            yield pattern.format(_number(value), t=f" {unit}")
    if state.domain in {"select", "input_select"} and (options := attributes.get("options")):
        yield "options " + "/".join(clipped(option, 20) for option in options[:_MOST_CHOICES])


def _number(value: Any) -> str:
    with suppress(TypeError, ValueError):
        return f"{round(float(value), 2):.10g}"
    return clipped(value)
