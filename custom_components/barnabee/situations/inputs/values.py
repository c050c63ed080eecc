"""Work out what a value means, given what its name says."""

import re
from functools import lru_cache
from math import isfinite
from typing import Any

from ..floor_plan import slug
from ..pipeline.readings import TYPES, Role
from .labels import WORDS, Label, sensor_label

_ON, _OFF, _UNAVAILABLE, _BAD_QUALITY = (frozenset(WORDS[key]) for key in ("on", "off", "unavailable", "bad_quality"))
VALUE_FIELDS: tuple[str, ...] = tuple(WORDS["value_fields"])

CO_ALARM_PPM = 50
# A gas alarm sounds at a tenth of the lower explosive limit. For propane, that is about 2,000 ppm.
_ALARM_LEVELS = {
    ("carbon_monoxide", "ppm"): CO_ALARM_PPM,
    ("gas", "ppm"): 2000,
    ("gas", "%lel"): 10,
    ("gas", "lel"): 10,
}
_NEARLY_FLAT = 0.1
_LARGEST = 1e15
_NUMBER = re.compile(r"\s*([-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)\s*([^\d\s.,:/-][^\s]{0,7})?\s*")


class BadMessage(ValueError):
    """A message can't be used. The text names the cause, and never quotes the message."""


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


def read_number(label: Label, number: float, unit: str | None) -> tuple[str, float | bool]:
    """Return the type and value of a numeric reading."""
    if (sensor_type := label.type) is None:
        return "level", number
    role = TYPES[sensor_type].role
    if sensor_type == "battery_low":
        # rtl_433 gives some batteries' charge as a fraction, in the same field.
        return sensor_type, number < _NEARLY_FLAT if label.inverted else number > 0
    if role is Role.ALARM:
        measures = bool(unit) or number not in (0, 1)
        implied = "ppm" if sensor_type == "carbon_monoxide" and measures else ""
        if level := _ALARM_LEVELS.get((sensor_type, (unit or implied).casefold().replace(" ", ""))):
            return sensor_type, number >= level
        if not unit and any("leak" in word or "flood" in word for word in label.words):
            return sensor_type, number > 0
        if measures:
            # A measurement, and no alarm: of soil, of a meter, or the raw count of a gas sensor.
            return "soil_moisture" if "moisture" in label.words else "level", number
    elif role not in (Role.ENTRY, Role.MOTION, Role.PERSON):
        return sensor_type, number
    # Tasmota passes on a Zigbee contact's own bit, deep in its message, and there 1 is open.
    return sensor_type, bool(number) != (label.inverted and "received" not in label.words)


def read_state(label: Label, raw: Any) -> tuple[str, bool | None]:
    """Return the type and value of a reading that is not a number."""
    sensor_type = label.type or "other"
    if raw is None or (isinstance(raw, str) and raw.strip().casefold() in _UNAVAILABLE):
        return sensor_type, None
    if sensor_type in ("other", "set_point", "battery"):
        return "other", None
    if TYPES[sensor_type].role is Role.LEVEL:
        if isinstance(raw, bool) or (isinstance(raw, str) and slug(raw) in _ON | _OFF):
            return "other", None  # A "light" or a "power" that is a switch.
        raise BadMessage("the value is not a number")
    if isinstance(raw, bool):
        return sensor_type, raw != label.inverted
    if isinstance(raw, str) and (state := _state_in(raw[:100], sensor_type)) is not None:
        return sensor_type, state != (label.inverted and slug(raw) in ("true", "false"))
    raise BadMessage("the value is neither on nor off")


@lru_cache(maxsize=256)
def _state_in(text: str, sensor_type: str) -> bool | None:
    words = set(slug(text).split("_"))
    if words & _OFF:
        return False
    if words & _ON or sensor_label(text).type == sensor_type:
        return True
    return False if sensor_type == "person" else None  # A person is otherwise in a named place.
