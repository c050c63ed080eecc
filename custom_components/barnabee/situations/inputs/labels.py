"""What the name of a sensor, a field or a topic says about its values."""

import re
from collections.abc import Collection
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from homeassistant.util.yaml import load_yaml_dict

from ..floor_plan import slug
from ..pipeline.readings import TYPES, Role

WORDS = load_yaml_dict(Path(__file__).with_name("words.yaml"))
_TYPES, _WEAK, _UNITS = (
    {str(word): str(name) for name, words in WORDS[key].items() for word in words}
    for key in ("types", "weak_types", "units")
)
_SENSOR_WORDS, _STATE_WORDS, _PREPOSITIONS, _SETTINGS, _WEATHER, _FITTINGS = (
    frozenset(WORDS[key]) for key in ("sensor_words", "state_words", "prepositions", "settings", "weather", "fittings")
)
_ACTUATORS = {key: frozenset(words) for key, words in WORDS["actuators"].items()}
_WORD_START = re.compile(r"(?<=[a-z])(?=[A-Z])")
_TRUE_AT_REST = frozenset(("contact", "closed", "locked", "ok", "good"))


class Label(NamedTuple):
    """What a name says."""

    type: str | None
    words: tuple[str, ...] = ()
    unit: str | None = None
    inverted: bool = False
    """True means that all is at rest, as it does for a closed circuit or for `battery_ok`."""


@lru_cache(maxsize=4096)
def sensor_label(name: str) -> Label:
    """Read a name that somebody gave to a sensor."""
    words = words_of(name)
    sensor_type = _type_in(words)
    if sensor_type == "leak" and feels_weather(name):
        sensor_type = "other"
    units = (_UNITS.get(word) for word in words[-2:][::-1]) if sensor_type in ("temperature", "power", "flow") else ()
    # In the name of a sensor, a closing "contact" only says what kind of device it is.
    inverted = words[-1] in _TRUE_AT_REST and (words[-1] != "contact" or len(words) == 1)
    return Label(sensor_type, words, next(filter(None, units), None), inverted)


@lru_cache(maxsize=4096)
def field_label(path: str, *, topic: bool = False) -> Label:
    """Read the path of a field, or a topic. Its last part may be one of a device's settings."""
    label, last = sensor_label(path), words_of(re.split(r"[./]", path)[-1])
    if label.type and _SETTINGS.intersection((*last, *map("_".join, pairwise(last)))):
        # People name their own topics, and "smoke_detection" there may well be the alarm.
        return label if topic and TYPES[label.type].role is Role.ALARM else Label("other")
    return label._replace(inverted=last[-1] in _TRUE_AT_REST)


def feels_weather(name: str) -> bool:
    """Say whether a sensor of wetness is meant to get wet, as a rain sensor is."""
    words = words_of(name)
    return not _WEATHER.isdisjoint(words) and _FITTINGS.isdisjoint(words)


@lru_cache(maxsize=4096)
def is_actuator(name: str) -> bool:
    """Say whether a topic or an id is plainly that of something which is switched."""
    return any(slug(level).rstrip("_0123456789") in _ACTUATORS["levels"] for level in re.split(r"[./]", name))


def is_switched(topic: str, field: str, state: object, fields: Collection[str]) -> bool:
    """Say whether a state is that of an actuator, which is named for what it drives: "Hot water", "Lounge fire"."""
    sensor_type, word = sensor_label(topic).type, slug(str(state))
    if sensor_type is None or TYPES[sensor_type].role not in (Role.ALARM, Role.ENTRY, Role.MOTION):
        return False
    alarm = TYPES[sensor_type].role is Role.ALARM
    if word not in (_ACTUATORS["states"] if alarm else ("on", "off")):
        return False
    # Zigbee2MQTT gives a plain state only to what it can switch, and such a thing seldom has a battery.
    on_mains = field == "state" and "linkquality" in fields and "battery" not in fields
    if on_mains or is_actuator(topic) or not _ACTUATORS["fields"].isdisjoint(fields):
        return True
    words = words_of(topic)
    if not _SENSOR_WORDS.isdisjoint(words):
        return False
    if not _ACTUATORS["words"].isdisjoint(words):
        return True
    is_property = field in _SENSOR_WORDS or (not field and topic.rpartition("/")[2] in _WEAK)
    return alarm and not is_property and _type_in(words, weak=False) != sensor_type


def unit_named(unit: str | None) -> str | None:
    """Return a unit in Home Assistant's spelling."""
    return _UNITS.get(unit.strip().casefold().replace("º", "°").replace(" ", ""), unit.strip()) if unit else None


def words_of(name: str) -> tuple[str, ...]:
    """Return the words of a name, without the numbers that are stuck to them."""
    words = slug(_WORD_START.sub("_", name)).split("_")
    return tuple(word if word in _TYPES or word == "esp32" else word.rstrip("0123456789") or word for word in words)


def _type_in(words: tuple[str, ...], *, weak: bool = True) -> str | None:
    """Return the type that a name speaks of. The last word decides: a "smoke alarm battery" is a battery."""
    named = [(end, found) for end in range(len(words), 0, -1) if (found := _type_ending_at(words, end, weak))]
    if not named:
        return None
    last_end, last = named[0]
    # A door, a window or a meter after an alarm's name only says where the alarm is.
    for end, found in named:
        placed = TYPES[last].role is Role.ENTRY or (last == "other" and _PREPOSITIONS.intersection(words[end:last_end]))
        if placed and TYPES[found].role is Role.ALARM:
            return found
    return last


def _type_ending_at(words: tuple[str, ...], end: int, weak: bool) -> str | None:
    word = words[end - 1]
    if found := _TYPES.get("_".join(words[max(0, end - 2) : end])) or _TYPES.get(word):
        return found
    after = words[end] if end < len(words) else None
    if weak and word in _WEAK and (after is None or after in _SENSOR_WORDS | _STATE_WORDS or after.isdigit()):
        return "soil_moisture" if {"soil", "plant"} & set(words) else _WEAK[word]
    return None
