"""Sensors, their types and their readings."""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import lru_cache
from math import inf
from typing import Final, NamedTuple

from homeassistant.util.unit_conversion import PowerConverter, VolumeFlowRateConverter

MINUTE: Final = 60.0
HOUR: Final = 3600.0
DAY: Final = 86400.0


class Role(StrEnum):
    """What a type of sensor can tell."""

    ALARM = auto()
    ENTRY = auto()
    MOTION = auto()
    LEVEL = auto()
    BATTERY = auto()
    PERSON = auto()
    OTHER = auto()
    """Set by people or only ever counting up, so that no value is a surprise."""


class Site(StrEnum):
    """What a sensor is on or in, if that is not simply a room."""

    OUTDOORS = auto()
    ENTRANCE = auto()
    """A door of the house, or the hall behind it."""
    FRIDGE = auto()
    """A fridge or a freezer."""
    COOKER = auto()
    """An oven, a hob, an iron, or anything else that is hot and shouldn't be left on."""
    PIPE = auto()
    ALARM = auto()
    MACHINE = auto()
    VEHICLE = auto()


@dataclass(frozen=True, slots=True)
class SensorType:
    """What is known of a type before any reading. Temperatures are in °C."""

    role: Role
    lowest: float = -inf
    highest: float = inf
    material: float | None = None
    """The least change that people would care about. Where there is none, the sensor's own range stands in."""
    dwell: float = 20 * MINUTE
    """How long a change must last to be worth telling."""
    rises_only: bool = False
    restless: bool = False
    """It never holds still for a day, so that silence means a fault even if only changes are reported."""
    rests: bool = False
    """It falls back to the same level whenever nothing is being used."""


TYPES: Final = {
    "leak": SensorType(Role.ALARM),
    "smoke": SensorType(Role.ALARM),
    "gas": SensorType(Role.ALARM),
    "carbon_monoxide": SensorType(Role.ALARM),
    "door": SensorType(Role.ENTRY),
    "window": SensorType(Role.ENTRY),
    "lock": SensorType(Role.ENTRY),
    "motion": SensorType(Role.MOTION),
    "temperature": SensorType(Role.LEVEL, -90, 500, material=4, restless=True),
    "humidity": SensorType(Role.LEVEL, 0, 100, material=16, restless=True),
    "carbon_dioxide": SensorType(Role.LEVEL, 150, 40_000, material=800, rises_only=True, restless=True),
    "particles": SensorType(Role.LEVEL, 0, 5000, material=75, dwell=HOUR, rises_only=True),
    "soil_moisture": SensorType(Role.LEVEL, 0, material=inf),
    "illuminance": SensorType(Role.LEVEL, 0, 200_000, material=inf),
    "power": SensorType(Role.LEVEL, -1e7, 1e7, dwell=3 * HOUR, rests=True),
    "flow": SensorType(Role.LEVEL, -1e6, 1e6, material=inf, rests=True),
    "level": SensorType(Role.LEVEL, dwell=HOUR),
    "battery": SensorType(Role.BATTERY),
    "battery_low": SensorType(Role.BATTERY),
    "person": SensorType(Role.PERSON),
    "set_point": SensorType(Role.OTHER),
    "other": SensorType(Role.OTHER),
}


@dataclass(frozen=True, slots=True)
class Sensor:
    """One series of readings."""

    key: str
    """Unique, where `id` need not be: two rooms may each publish a "t1"."""
    id: str
    type: str
    name: str
    device: str
    zone: str | None = None
    unit: str | None = None
    entity: bool = False
    """It is one of Home Assistant's entities, and `id` is its entity id."""
    site: Site | None = None
    hub: str | None = None
    """The name of the hub or the integration that it reports through."""

    def to_standard(self, value: float) -> float:
        """Convert a value as reported to the unit of its type."""
        if self.unit == "°F":
            return (value - 32) / 1.8
        return value - 273.15 if self.unit == "K" else value

    def from_standard(self, value: float) -> float:
        """Convert back to the sensor's own unit, for people to read."""
        if self.unit == "°F":
            value = value * 1.8 + 32
        return round(value + 273.15 if self.unit == "K" else value, 2)

    def measure(self, value: float) -> float:
        """Convert a value as reported to °C, watts or litres a minute."""
        return self.to_standard(value) * _scale(self.unit)

    def from_measure(self, value: float) -> float:
        """Convert that back to the sensor's own unit."""
        return self.from_standard(value / _scale(self.unit))


@lru_cache(maxsize=256)
def _scale(unit: str | None) -> float:
    for converter, base in ((PowerConverter, "W"), (VolumeFlowRateConverter, "L/min")):
        if unit in converter.VALID_UNITS:
            return converter.convert(1, unit, base)
    return 1.0


class Reading(NamedTuple):
    """What a sensor said, at a time in seconds since the epoch."""

    sensor: Sensor
    value: float | bool | None
    """True is wet, open, moving or at home. None is unavailable."""
    at: float
    retained: bool = False
    """A state from before we listened, and no event."""
    bundled: bool = False
    """One field of several, which may only be repeating itself."""
    doubtful: bool = False
    """The sender marked its quality as bad."""
