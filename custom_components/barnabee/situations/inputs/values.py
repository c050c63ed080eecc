"""Work out a sensor's type from its names, and what its value means."""

import re
from functools import lru_cache
from math import isfinite
from pathlib import Path
from typing import Any

from homeassistant.util.yaml import load_yaml_dict

from ..floor_plan import slug
from ..pipeline.readings import TYPES, Role

_WORDS = load_yaml_dict(Path(__file__).with_name("words.yaml"))
_TYPES = {str(word): str(name) for name, words in _WORDS["types"].items() for word in words}
_WEAK = {str(word): str(name) for name, words in _WORDS["weak_types"].items() for word in words}
_UNITS = {str(word): str(unit) for unit, words in _WORDS["units"].items() for word in words}
_SENSOR_WORDS, _ON, _OFF, _UNAVAILABLE, _BAD_QUALITY = (
    frozenset(_WORDS[key]) for key in ("sensor_words", "on", "off", "unavailable", "bad_quality")
)
VALUE_FIELDS: tuple[str, ...] = tuple(_WORDS["value_fields"])

CO_ALARM_PPM = 50
_LARGEST = 1e15
_NUMBER = re.compile(r"\s*([-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)\s*([^\d\s.,:/-][^\s]{0,7})?\s*")
_WORD_START = re.compile(r"(?<=[a-z])(?=[A-Z])")


class BadMessage(ValueError):
    """A message can't be used. The text names the cause, and never quotes the message."""


@lru_cache(maxsize=4096)
def type_named(name: str) -> str | None:
    """Return the type that a name speaks of. The last word decides: a "smoke alarm battery" is a battery."""
    words = slug(_WORD_START.sub("_", name)).split("_")
    words = [word if word in _TYPES else word.rstrip("0123456789") or word for word in words]
    named = [found for end in range(len(words), 0, -1) if (found := _type_ending_at(words, end))]
    # A door or a window after an alarm's name only says where it is.
    if named and TYPES[named[0]].role is Role.ENTRY:
        return next((each for each in named if TYPES[each].role is Role.ALARM), named[0])
    return named[0] if named else None


def _type_ending_at(words: list[str], end: int) -> str | None:
    word = words[end - 1]
    if found := _TYPES.get("_".join(words[max(0, end - 2) : end])) or _TYPES.get(word):
        return found
    if word in _WEAK and (end == len(words) or words[end] in _SENSOR_WORDS or words[end].isdigit()):
        return "soil_moisture" if {"soil", "plant"} & set(words) else _WEAK[word]
    return None


def unit_named(unit: str | None) -> str | None:
    """Return a unit in Home Assistant's spelling."""
    return _UNITS.get(unit.strip().casefold().replace("º", "°").replace(" ", ""), unit.strip()) if unit else None


def is_doubtful(quality: Any) -> bool:
    """Say whether a sender marked a reading as bad: by a word, or by a share below a half."""
    if isinstance(quality, str):
        return quality.casefold() in _BAD_QUALITY
    return isinstance(quality, float) and 0 < quality < 0.5


def split_number(raw: Any) -> tuple[float, str | None] | None:
    """Return the number in a value, and any unit written after it."""
    unit = None
    if isinstance(raw, str):
        if not (match := _NUMBER.fullmatch(raw)):
            return None
        raw, unit = float(match[1]), match[2]
    elif isinstance(raw, bool) or not isinstance(raw, int | float):
        return None
    if abs(raw) > _LARGEST or not isfinite(raw):
        raise BadMessage("the value is not a finite number of a usable size")
    return float(raw), unit


def read_number(sensor_type: str | None, label: str, number: float, unit: str | None) -> tuple[str, float | bool]:
    """Return the type and value of a numeric reading. `label` is the name that the type was taken from."""
    if sensor_type is None:
        return "level", number
    role = TYPES[sensor_type].role
    if role is Role.ALARM:
        if sensor_type == "carbon_monoxide" and (unit or number not in (0, 1)):
            return (sensor_type, number >= CO_ALARM_PPM) if unit in (None, "ppm") else ("level", number)
        if not unit and _is_plainly_a_leak(label):
            return sensor_type, number > 0
        if unit or number not in (0, 1):
            # A measurement, and no alarm: of soil, of a meter, or the raw count of a gas sensor.
            return "soil_moisture" if "moisture" in label.casefold() else "level", number
    elif role not in (Role.ENTRY, Role.MOTION, Role.PERSON):
        return sensor_type, number
    return sensor_type, bool(number) != _is_contact(label)


def read_state(sensor_type: str | None, label: str, raw: Any) -> tuple[str, bool | None]:
    """Return the type and value of a reading that is not a number."""
    if raw is None or (isinstance(raw, str) and raw.strip().casefold() in _UNAVAILABLE):
        return sensor_type or "other", None
    if sensor_type is None or TYPES[sensor_type].role in (Role.OTHER, Role.BATTERY):
        return "other", None
    if TYPES[sensor_type].role is Role.LEVEL:
        if isinstance(raw, bool) or (isinstance(raw, str) and slug(raw) in _ON | _OFF):
            return "other", None  # A "light" or a "power" that is a switch.
        raise BadMessage("the value is not a number")
    if isinstance(raw, bool):
        return sensor_type, raw != _is_contact(label)
    if isinstance(raw, str) and (state := _state_in(raw[:100], sensor_type)) is not None:
        return sensor_type, state != (_is_contact(label) and slug(raw) in ("true", "false"))
    raise BadMessage("the value is neither on nor off")


@lru_cache(maxsize=256)
def _state_in(text: str, sensor_type: str) -> bool | None:
    words = set(slug(text).split("_"))
    if words & _OFF:
        return False
    if words & _ON or type_named(text) == sensor_type:
        return True
    return False if sensor_type == "person" else None  # A person is otherwise in a named place.


def _is_plainly_a_leak(label: str) -> bool:
    return "leak" in label.casefold() or "flood" in label.casefold()


def _is_contact(label: str) -> bool:
    """Say whether true means closed, as it does for a circuit."""
    return label.casefold() == "contact"
