"""Service calls for a thermostat or a water heater, whether it keeps one temperature or a range."""

from dataclasses import replace

from homeassistant.const import UnitOfTemperature
from homeassistant.core import State
from homeassistant.util.unit_conversion import TemperatureConverter, TemperatureDeltaConverter

from ..language.abilities import Scale, range_ends, rows_for
from ..language.meaning import Action, Setting, Unit, Verb
from .calls import Call, NotNow, Refused, call_of, need
from .features import supported
from .levels import level_of, new_level, scale_of

TEMPERATURES = {Setting.TEMPERATURE, Setting.HEAT_TO, Setting.COOL_TO, Setting.RANGE}
_LOW, _HIGH = (rows_for("climate", end)[0] for end in (Setting.HEAT_TO, Setting.COOL_TO))
_SAID_UNITS = {Unit.CELSIUS: UnitOfTemperature.CELSIUS, Unit.FAHRENHEIT: UnitOfTemperature.FAHRENHEIT}
_STEPS_APART = 1.5
"""How far apart the ends of a range are kept. Thermostats refuse to heat and cool to nearly the same degree."""


def kept_range(state: State) -> tuple[float, float] | None:
    """Return the range that a thermostat keeps in its present mode, if it keeps one."""
    low, high = level_of(_LOW, state), level_of(_HIGH, state)
    has_one_target = state.attributes.get("temperature") is not None and state.state != "heat_cool"
    return None if low is None or high is None or has_one_target else (low, high)


def temperature_call(action: Action, state: State, unit: str) -> Call:
    """Return the call for a temperature, one end of a range, or both."""
    row = rows_for(state.domain, Setting.TEMPERATURE)[0]
    scale = replace(scale_of(row, state), step=2 if unit == UnitOfTemperature.FAHRENHEIT else 1)
    if action.setting is Setting.RANGE:
        return _whole_range(action, state, scale, unit)
    action = _converted(action, unit)
    amount = action.value if action.verb is not Verb.SET and isinstance(action.value, int | float) else 0
    if amount > (scale.high - scale.low) / 2:
        raise Refused("can't move that far at once")  # "Up 70" was probably "up to 70".
    if ends := kept_range(state):
        return _within_range(action, state, scale, *ends)
    if not supported(state, Setting.TEMPERATURE):
        raise NotNow("has no temperature to set in this mode")
    return call_of(row, round(new_level(action, level_of(row, state), scale), 2))


def _converted(action: Action, unit: str) -> Action:
    said = _SAID_UNITS.get(action.unit) if action.unit else None
    if said is None or not isinstance(action.value, int | float):
        return action
    converter = TemperatureConverter if action.verb is Verb.SET else TemperatureDeltaConverter
    value = converter.convert(action.value, said, unit)
    return Action(action.verb, action.setting, value if said == unit else round(value * 2) / 2)


def _whole_range(action: Action, state: State, scale: Scale, unit: str) -> Call:
    need(state, Setting.RANGE)
    if (ends := range_ends(action.value)) is None:
        raise Refused("needs a lowest and a highest temperature")
    low, high = (new_level(_converted(replace(action, value=end), unit), None, scale) for end in ends)
    call = _range_call(low, high)
    if kept_range(state) is None and "heat_cool" in state.attributes.get("hvac_modes", ()):
        return replace(call, data={**call.data, "hvac_mode": "heat_cool"})
    return call


def _within_range(action: Action, state: State, scale: Scale, low: float, high: float) -> Call:
    end, apart = action.setting, min(high - low, scale.step * _STEPS_APART)
    room = state.attributes.get("current_temperature")
    if end is Setting.TEMPERATURE and action.verb is Verb.SET and room is not None:
        # The room only gets to the temperature if the end that is on its side is moved there.
        end = Setting.HEAT_TO if new_level(action, None, scale) >= room else Setting.COOL_TO
    if end is Setting.HEAT_TO:
        new = new_level(action, low, replace(scale, high=scale.high - apart))
        return _range_call(new, max(high, new + apart), kept=_HIGH.field)
    if end is Setting.COOL_TO:
        new = new_level(action, high, replace(scale, low=scale.low + apart))
        return _range_call(min(low, new - apart), new, kept=_LOW.field)
    half = (high - low) / 2
    middle = new_level(action, low + half, replace(scale, low=scale.low + half, high=scale.high - half))
    return _range_call(middle - half, middle + half)


def _range_call(low: float, high: float, kept: str | None = None) -> Call:
    ends = {_LOW.field: low, _HIGH.field: high}
    return Call(_LOW.service, ends, shown=ends, kept=(kept,) if kept else ())
