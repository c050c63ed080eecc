"""The units that can be converted by voice, built on Home Assistant's converters."""

from dataclasses import dataclass

from homeassistant.const import (
    UnitOfArea,
    UnitOfLength,
    UnitOfMass,
    UnitOfSpeed,
    UnitOfTemperature,
    UnitOfTime,
    UnitOfVolume,
)
from homeassistant.util.unit_conversion import (
    AreaConverter,
    BaseUnitConverter,
    DistanceConverter,
    DurationConverter,
    MassConverter,
    SpeedConverter,
    TemperatureConverter,
    VolumeConverter,
)

GAS_MARK = "gas mark"
# Where pints and gallons are the larger, imperial ones.
_IMPERIAL = {"GB", "IE", "AU", "NZ", "ZA", "IN"}
_IMPERIAL_OUNCE = 28.4130625  # Millilitres.
_CUP = 236.5882365  # Millilitres.
_GRAMS_A_CUP = {
    "water": 237,
    "milk": 244,
    "flour": 125,
    "sugar": 200,
    "brown sugar": 220,
    "icing sugar": 120,
    "butter": 227,
    "oil": 218,
    "honey": 340,
    "rice": 185,
    "oats": 85,
    "cocoa": 86,
    "salt": 292,
}


@dataclass(frozen=True, slots=True)
class _Unit:
    """So many of one of Home Assistant's units, counted from `zero`."""

    converter: type[BaseUnitConverter]
    of: str
    size: float = 1
    zero: float = 0


_OUNCES = {"fluid ounce": (1, 1), "pint": (16, 20), "quart": (32, 40), "gallon": (128, 160)}
"""The fluid ounces in the American unit, and in the imperial one."""
_UNITS = {
    "millimetre": _Unit(DistanceConverter, UnitOfLength.MILLIMETERS),
    "decimetre": _Unit(DistanceConverter, UnitOfLength.CENTIMETERS, 10),
    "centimetre": _Unit(DistanceConverter, UnitOfLength.CENTIMETERS),
    "metre": _Unit(DistanceConverter, UnitOfLength.METERS),
    "kilometre": _Unit(DistanceConverter, UnitOfLength.KILOMETERS),
    "inch": _Unit(DistanceConverter, UnitOfLength.INCHES),
    "foot": _Unit(DistanceConverter, UnitOfLength.FEET),
    "yard": _Unit(DistanceConverter, UnitOfLength.YARDS),
    "mile": _Unit(DistanceConverter, UnitOfLength.MILES),
    "milligram": _Unit(MassConverter, UnitOfMass.MILLIGRAMS),
    "gram": _Unit(MassConverter, UnitOfMass.GRAMS),
    "kilogram": _Unit(MassConverter, UnitOfMass.KILOGRAMS),
    "tonne": _Unit(MassConverter, UnitOfMass.KILOGRAMS, 1000),
    "ounce": _Unit(MassConverter, UnitOfMass.OUNCES),
    "stick": _Unit(MassConverter, UnitOfMass.OUNCES, 4),
    "pound": _Unit(MassConverter, UnitOfMass.POUNDS),
    "stone": _Unit(MassConverter, UnitOfMass.STONES),
    "millilitre": _Unit(VolumeConverter, UnitOfVolume.MILLILITERS),
    "litre": _Unit(VolumeConverter, UnitOfVolume.LITERS),
    "teaspoon": _Unit(VolumeConverter, UnitOfVolume.FLUID_OUNCES, 1 / 6),
    "tablespoon": _Unit(VolumeConverter, UnitOfVolume.FLUID_OUNCES, 1 / 2),
    "cup": _Unit(VolumeConverter, UnitOfVolume.FLUID_OUNCES, 8),
    **{name: _Unit(VolumeConverter, UnitOfVolume.FLUID_OUNCES, ounces) for name, (ounces, _) in _OUNCES.items()},
    "degree Celsius": _Unit(TemperatureConverter, UnitOfTemperature.CELSIUS),
    "degree Fahrenheit": _Unit(TemperatureConverter, UnitOfTemperature.FAHRENHEIT),
    "kelvin": _Unit(TemperatureConverter, UnitOfTemperature.KELVIN),
    GAS_MARK: _Unit(TemperatureConverter, UnitOfTemperature.FAHRENHEIT, 25, 250),
    "mile an hour": _Unit(SpeedConverter, UnitOfSpeed.MILES_PER_HOUR),
    "kilometre an hour": _Unit(SpeedConverter, UnitOfSpeed.KILOMETERS_PER_HOUR),
    "knot": _Unit(SpeedConverter, UnitOfSpeed.KNOTS),
    "square foot": _Unit(AreaConverter, UnitOfArea.SQUARE_FEET),
    "square metre": _Unit(AreaConverter, UnitOfArea.SQUARE_METERS),
    "acre": _Unit(AreaConverter, UnitOfArea.ACRES),
    "hectare": _Unit(AreaConverter, UnitOfArea.HECTARES),
    "second": _Unit(DurationConverter, UnitOfTime.SECONDS),
    "minute": _Unit(DurationConverter, UnitOfTime.MINUTES),
    "hour": _Unit(DurationConverter, UnitOfTime.HOURS),
    "day": _Unit(DurationConverter, UnitOfTime.DAYS),
    "week": _Unit(DurationConverter, UnitOfTime.WEEKS),
}
_PLURALS = {"inch": "inches", "foot": "feet", "stone": "stone", "kelvin": "kelvin"}
_NOUN_LAST = ("fluid ounce", "square foot", "square metre")


def _unit(name: str, country: str | None) -> _Unit:
    if name in _OUNCES and country in _IMPERIAL:
        return _Unit(VolumeConverter, UnitOfVolume.MILLILITERS, _OUNCES[name][1] * _IMPERIAL_OUNCE)
    return _UNITS[name]


def is_volume(name: str) -> bool:
    """Say whether a unit measures volume."""
    return _UNITS[name].converter is VolumeConverter


def are_alike(first: str, second: str) -> bool:
    """Say whether two units measure the same thing."""
    return _UNITS[first].converter is _UNITS[second].converter


def need_a_food(first: str, second: str) -> bool:
    """Say whether one is a weight and the other a volume."""
    return {_UNITS[first].converter, _UNITS[second].converter} == {MassConverter, VolumeConverter}


def convert(count: float, source: str, target: str, *, country: str | None = None, food: str = "water") -> float:
    """Convert between units that are alike, or between a food's weight and its volume."""
    if need_a_food(source, target):
        density = _GRAMS_A_CUP[food] / _CUP
        if is_volume(source):
            return convert(convert(count, source, "millilitre", country=country) * density, "gram", target)
        return convert(convert(count, source, "gram") / density, "millilitre", target, country=country)
    given, wanted = _unit(source, country), _unit(target, country)
    return (given.converter.convert(count * given.size + given.zero, given.of, wanted.of) - wanted.zero) / wanted.size


def plural(name: str) -> str:
    """Return a unit's name for more than one: "square feet", "degrees Celsius"."""
    words = name.split()
    at = -1 if name in _NOUN_LAST else 0
    words[at] = _PLURALS.get(words[at], f"{words[at]}s")
    return " ".join(words)
