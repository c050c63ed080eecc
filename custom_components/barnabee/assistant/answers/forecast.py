"""Read a weather entity's forecast for a period, and judge it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum, auto
from typing import Any

from homeassistant.const import ATTR_SUPPORTED_FEATURES, UnitOfSpeed, UnitOfTemperature
from homeassistant.core import HomeAssistant, State
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util
from homeassistant.util.unit_conversion import SpeedConverter, TemperatureConverter

# The flags of WeatherEntityFeature, whose module Home Assistant may not have loaded.
_DAILY, _HOURLY, _TWICE_DAILY = 1, 2, 4
_LIKELY = 50  # Percent.
_DAYTIME, _FEW_HOURS = range(8, 18), 3
_WINDY = 30  # km/h.
_RAIN = {"rainy", "pouring", "lightning-rainy", "snowy-rainy", "hail"}
_SNOW = {"snowy", "snowy-rainy"}


class Aspect(StrEnum):
    """What about the weather is asked."""

    RAIN = auto()
    DRY = auto()
    SNOW = auto()
    STORM = auto()
    FOG = auto()
    SUN = auto()
    CLOUD = auto()
    WIND = auto()
    FROST = auto()
    THAW = auto()
    NO_FROST = auto()
    HOT = auto()
    WARM = auto()
    COLD = auto()
    COAT = auto()
    FINE = auto()
    HUMIDITY = auto()
    TEMPERATURE = auto()


@dataclass(frozen=True, slots=True)
class Spell:
    """The weather now, in an hour or on a day. Figures are in the entity's own units."""

    start: datetime
    condition: str
    high: float | None
    low: float | None
    chance: float | None
    wind: float | None
    humidity: float | None
    temperature_unit: str
    wind_unit: str
    is_day: bool = False

    def _celsius(self, degrees: float | None) -> float:
        """Return not-a-number for a missing figure, so that no comparison holds."""
        if degrees is None:
            return float("nan")
        return TemperatureConverter.convert(degrees, self.temperature_unit, UnitOfTemperature.CELSIUS)

    def is_so(self, aspect: Aspect) -> bool:
        """Say whether it is rainy, hot, cold enough for a coat, and so on."""
        high, low = self._celsius(self.high), self._celsius(self.high if self.low is None else self.low)
        wind = SpeedConverter.convert(self.wind or 0, self.wind_unit, UnitOfSpeed.KILOMETERS_PER_HOUR)
        is_wet = self.condition in _RAIN or ((self.chance or 0) >= _LIKELY and self.condition not in _SNOW)
        is_dry = not is_wet and self.condition not in _SNOW
        return {
            Aspect.RAIN: is_wet,
            Aspect.DRY: is_dry,
            Aspect.SNOW: self.condition in _SNOW,
            Aspect.STORM: self.condition in {"lightning", "lightning-rainy", "hail"},
            Aspect.FOG: self.condition == "fog",
            Aspect.SUN: self.condition in {"sunny", "clear-night"},
            Aspect.CLOUD: self.condition in {"cloudy", "partlycloudy", "fog", "windy-variant", *_RAIN, *_SNOW},
            Aspect.WIND: self.condition.startswith("windy") or wind >= _WINDY,
            Aspect.FROST: low <= 0,
            Aspect.THAW: high > 0,
            Aspect.NO_FROST: low > 0,
            Aspect.HOT: high >= 27,
            Aspect.WARM: high >= 19,
            Aspect.COLD: high < 10,
            Aspect.COAT: high < 15 or not is_dry,
            Aspect.FINE: is_dry and high >= 15 and self.condition in {"sunny", "partlycloudy", "clear-night"},
            Aspect.HUMIDITY: (self.humidity or 0) >= 70,
            Aspect.TEMPERATURE: True,
        }[aspect]


def _spell(state: State, start: datetime, data: Mapping[str, Any], *, is_day: bool = False) -> Spell:
    figures: Callable[[str], float | None] = data.get
    return Spell(
        start,
        data.get("condition") or "unsettled",
        figures("temperature"),
        figures("templow"),
        figures("precipitation_probability"),
        figures("wind_speed"),
        figures("humidity"),
        state.attributes.get("temperature_unit") or UnitOfTemperature.CELSIUS,
        state.attributes.get("wind_speed_unit") or UnitOfSpeed.KILOMETERS_PER_HOUR,
        is_day,
    )


def spell_now(state: State) -> Spell:
    """Return the weather as it is."""
    return _spell(state, dt_util.now(), {**state.attributes, "condition": state.state})


async def async_spells(hass: HomeAssistant, state: State, start: datetime, end: datetime) -> list[Spell]:
    """Return the forecast by the hour for part of a day, if it reaches that far, and otherwise by the day."""
    features = state.attributes.get(ATTR_SUPPORTED_FEATURES, 0)
    is_whole_days = end - start >= timedelta(hours=23)
    hours = await _async_get(hass, state, "hourly") if features & _HOURLY else []
    inside = [each for each in hours if start - timedelta(hours=1) < each.start < end]
    if inside and not is_whole_days and hours[-1].start + timedelta(hours=1) >= end:
        return inside
    kind = "daily" if features & _DAILY else "twice_daily" if features & _TWICE_DAILY else None
    days = _by_day(await _async_get(hass, state, kind) if kind else hours)
    # The small hours after an evening don't bring in the whole of the next day.
    last = end - timedelta(hours=8) if not is_whole_days and end.date() > start.date() else end - timedelta(seconds=1)
    return [each for each in days if start.date() <= each.start.date() <= max(start.date(), last.date())]


async def _async_get(hass: HomeAssistant, state: State, kind: str) -> list[Spell]:
    data = {"entity_id": state.entity_id, "type": kind}
    try:
        response: Any = await hass.services.async_call("weather", "get_forecasts", data, True, return_response=True)
    except HomeAssistantError:
        return []
    forecasts = response[state.entity_id]["forecast"]
    starts = (dt_util.as_local(dt_util.parse_datetime(each["datetime"], raise_on_error=True)) for each in forecasts)
    return [_spell(state, start, each) for start, each in zip(starts, forecasts, strict=True)]


def _by_day(spells: list[Spell]) -> list[Spell]:
    days: dict[object, list[Spell]] = {}
    for spell in spells:
        days.setdefault(spell.start.date(), []).append(spell)
    return [summed(each, is_day=True) for each in days.values()]


def summed(spells: list[Spell], *, is_day: bool = False) -> Spell:
    """Make one spell of several. Rain or snow in any of them counts, and otherwise the commonest condition."""

    def most(figures: list[float | None], pick: Callable[[list[float]], float] = max) -> float | None:
        known = [each for each in figures if each is not None]
        return pick(known) if known else None

    wet = [each.condition for each in spells if each.condition in _RAIN | _SNOW]
    # A clear night doesn't make a clear day.
    by_day = [each for each in spells if each.start.hour in _DAYTIME]
    conditions = [each.condition for each in (by_day if len(by_day) > _FEW_HOURS else spells)]
    lows = [each.low for each in spells] + [each.high for each in spells if len(spells) > 1]
    return Spell(
        spells[0].start,
        max(wet or conditions, key=conditions.count),
        most([each.high for each in spells]),
        most(lows, min),
        most([each.chance for each in spells]),
        most([each.wind for each in spells]),
        most([each.humidity for each in spells]),
        spells[0].temperature_unit,
        spells[0].wind_unit,
        is_day,
    )
