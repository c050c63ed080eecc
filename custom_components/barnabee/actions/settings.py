"""Turn "set", "raise" and "lower" into a service call with an absolute value, inside the entity's range."""

from collections.abc import Callable

from homeassistant.const import UnitOfTemperature
from homeassistant.core import State
from homeassistant.util import color as color_util
from homeassistant.util.unit_conversion import TemperatureConverter, TemperatureDeltaConverter

from ..language.meaning import Action, Setting, Unit, Verb
from .calls import Call, NotNow, Refused, mode_call, supports, verb_call

ATTRIBUTE_OF: dict[Setting, tuple[str, float]] = {
    Setting.BRIGHTNESS: ("brightness", 100 / 255),
    Setting.VOLUME: ("volume_level", 100),
    Setting.SPEED: ("percentage", 1),
    Setting.POSITION: ("current_position", 1),
    Setting.TEMPERATURE: ("temperature", 1),
    Setting.HUMIDITY: ("humidity", 1),
    Setting.OSCILLATION: ("oscillating", 1),
}
"""The attribute that shows each setting, and the factor that makes it the value of an action."""
_SAID_UNITS = {Unit.CELSIUS: UnitOfTemperature.CELSIUS, Unit.FAHRENHEIT: UnitOfTemperature.FAHRENHEIT}
_COLOUR_MODES = {"hs", "xy", "rgb", "rgbw", "rgbww"}


def service_call(action: Action, state: State, temperature_unit: str) -> Call:
    """Return the call for an action that `fit` has made exact, or raise Refused."""
    if action.setting is None:
        return verb_call(action, state)
    if action.setting is Setting.MODE:
        return mode_call(str(action.value), state)
    if action.setting is Setting.TEMPERATURE:
        return _temperature(action, state, temperature_unit)
    return _SETTINGS[action.setting](action, state)


def _value(action: Action, now: float | None, low: float, high: float, step: float, unit: str = "%") -> float:
    """Return the new value. One that was said must be in range; one that was worked out is held to it."""
    said = action.value if isinstance(action.value, int | float) else None
    if action.verb is Verb.SET:
        if said is None:
            raise Refused("needs a value")
        if action.unit is Unit.LEVEL:
            return max(low, said) if unit == "%" else low + (high - low) * said / 100
        if not low <= said <= high:
            raise Refused(f"only goes from {low:g} to {high:g}{unit}")
        return said
    if now is None:
        raise NotNow("hasn't reported its present setting")
    if action.verb is Verb.SCALE:
        return min(high, max(low, now * (said or 1)))
    amount = step * (said or 1) if said is None or action.unit is Unit.STEP else abs(said)
    return min(high, max(low, now + amount if action.verb is Verb.RAISE else now - amount))


def _brightness(action: Action, state: State) -> Call:
    dims = bool(set(state.attributes.get("supported_color_modes") or ()) - {"onoff"})
    if action.verb is Verb.SET and action.value == 0 and action.unit is not Unit.LEVEL:
        return Call("turn_off", states=("off",))
    is_off = state.state != "on"
    if (is_off and action.verb is Verb.RAISE and action.unit in {None, Unit.STEP} and action.value in {None, 1, 2}) or (
        not dims and action.value == 100
    ):
        return Call("turn_on", states=("on",))
    if not dims:
        raise Refused("can't be dimmed")
    if is_off and action.verb in {Verb.LOWER, Verb.SCALE}:
        raise NotNow("is off")
    brightness = max(1, round(_value(action, (state.attributes.get("brightness") or 0) / 2.55, 1, 100, 20) * 255 / 100))
    return Call("turn_on", {"brightness": brightness}, ("on",), "brightness", brightness)


def _colour(action: Action, state: State) -> Call:
    modes = set(state.attributes.get("supported_color_modes") or ())
    name = str(action.value)
    if not modes & _COLOUR_MODES:
        if name == "white" and "color_temp" in modes:
            return _warmth(Action(Verb.SET, Setting.WARMTH, 4000), state)
        raise Refused("can't change colour")
    try:
        rgb = tuple(
            color_util.rgb_hex_to_rgb_list(name[1:]) if name.startswith("#") else color_util.color_name_to_rgb(name)
        )
    except ValueError:
        raise Refused(f"has no colour called {name}") from None
    return Call("turn_on", {"rgb_color": rgb}, ("on",), "rgb_color", rgb)


def _warmth(action: Action, state: State) -> Call:
    offered = state.attributes
    modes = set(offered.get("supported_color_modes") or ())
    if not modes & {"color_temp", *_COLOUR_MODES}:
        raise Refused("can't change its colour temperature")
    low, high = offered.get("min_color_temp_kelvin") or 2000, offered.get("max_color_temp_kelvin") or 6500
    if action.verb is Verb.SET and isinstance(action.value, int | float) and 1500 <= action.value <= 9000:
        kelvin = min(high, max(low, action.value))  # "Candlelight" is as warm as this lamp goes.
    else:
        warmer = {Verb.RAISE: Verb.LOWER, Verb.LOWER: Verb.RAISE}.get(action.verb, action.verb)
        now = offered.get("color_temp_kelvin") or 4000
        kelvin = _value(Action(warmer, action.setting, action.value, action.unit), now, low, high, 700, " kelvin")
    data = {"color_temp_kelvin": round(kelvin)}
    # A lamp with colours only imitates a white, and never reports it as one.
    return (
        Call("turn_on", data, ("on",), "color_temp_kelvin", round(kelvin))
        if "color_temp" in modes
        else Call("turn_on", data)
    )


def _temperature(action: Action, state: State, unit: str) -> Call:
    offered = state.attributes
    if (said := _SAID_UNITS.get(action.unit) if action.unit else None) and isinstance(action.value, int | float):
        converter = TemperatureConverter if action.verb is Verb.SET else TemperatureDeltaConverter
        value = converter.convert(action.value, said, unit)
        action = Action(action.verb, action.setting, value if said == unit else round(value * 2) / 2)
    low, high = offered.get("min_temp", 7), offered.get("max_temp", 35)
    if action.verb is not Verb.SET and isinstance(action.value, int | float) and action.value > (high - low) / 2:
        raise Refused("can't move that far at once")  # "Up 70" was probably "up to 70".
    step = 2 if unit == UnitOfTemperature.FAHRENHEIT else 1
    bottom, top = offered.get("target_temp_low"), offered.get("target_temp_high")
    if offered.get("temperature") is None and bottom is not None and top is not None:
        # A thermostat that keeps a range: the whole range moves.
        half = (top - bottom) / 2
        middle = _value(action, bottom + half, low + half, high - half, step, " degrees")
        data = {"target_temp_low": middle - half, "target_temp_high": middle + half}
        return Call("set_temperature", data, attribute="target_temp_low", value=middle - half)
    if not supports(state, 1):
        raise NotNow("has no temperature to set in this mode")
    degrees = round(_value(action, offered.get("temperature"), low, high, step, " degrees"), 2)
    return Call("set_temperature", {"temperature": degrees}, attribute="temperature", value=degrees)


def _volume(action: Action, state: State) -> Call:
    level = state.attributes.get("volume_level")
    if action.verb in {Verb.RAISE, Verb.LOWER} and (level is None or not supports(state, 4)):
        if state.state == "off" or not supports(state, 1024):
            raise NotNow("is off") if state.state == "off" else Refused("has no volume control")
        return Call("volume_up" if action.verb is Verb.RAISE else "volume_down")
    if not supports(state, 4):
        raise Refused("can't be set to a volume")
    volume = round(_value(action, None if level is None else level * 100, 0, 100, 10) / 100, 2)
    return Call(
        "volume_set", {"volume_level": volume}, attribute="volume_level" if level is not None else None, value=volume
    )


def _speed(action: Action, state: State) -> Call:
    if not supports(state, 1):
        raise Refused("has only one speed")
    step = state.attributes.get("percentage_step") or 1
    if (
        action.verb is Verb.SET
        and action.unit is None
        and isinstance(action.value, int | float)
        and step > 1
        and action.value * step <= 100.5
    ):
        action = Action(Verb.SET, action.setting, min(100, action.value * step))  # "Speed 2" of three.
    low = 0 if action.verb is Verb.SET and action.unit is not Unit.LEVEL else step
    if state.state == "off" and action.verb in {Verb.LOWER, Verb.SCALE}:
        raise NotNow("is off")
    speed = int(_value(action, state.attributes.get("percentage") or 0, low, 100, step if step > 10 else 25))
    return Call("set_percentage", {"percentage": speed}, attribute="percentage", value=speed)


def _oscillation(action: Action, state: State) -> Call:
    if not supports(state, 2):
        raise Refused("can't oscillate")
    return Call("oscillate", {"oscillating": bool(action.value)}, attribute="oscillating", value=bool(action.value))


def _position(action: Action, state: State) -> Call:
    if not supports(state, 4):
        if action.verb is Verb.SET and action.value in {0, 100}:
            return verb_call(Action(Verb.OPEN if action.value else Verb.CLOSE), state)
        raise Refused("only opens and closes fully")
    position = round(_value(action, state.attributes.get("current_position"), 0, 100, 20))
    return Call(f"set_{state.domain}_position", {"position": position}, attribute="current_position", value=position)


def _humidity(action: Action, state: State) -> Call:
    offered = state.attributes
    humidity = round(
        _value(action, offered.get("humidity"), offered.get("min_humidity", 0), offered.get("max_humidity", 100), 5)
    )
    return Call("set_humidity", {"humidity": humidity}, attribute="humidity", value=humidity)


def _number(action: Action, state: State) -> Call:
    offered = state.attributes
    try:
        now = float(state.state)
    except ValueError:
        now = None
    value = _value(action, now, offered.get("min", 0), offered.get("max", 100), offered.get("step", 1), "")
    # A number entity shows 60 as "60" or as "60.0".
    return Call("set_value", {"value": value}, (f"{value:g}", str(float(value))))


_SETTINGS: dict[Setting, Callable[[Action, State], Call]] = {
    Setting.BRIGHTNESS: _brightness,
    Setting.COLOUR: _colour,
    Setting.WARMTH: _warmth,
    Setting.VOLUME: _volume,
    Setting.SPEED: _speed,
    Setting.OSCILLATION: _oscillation,
    Setting.POSITION: _position,
    Setting.HUMIDITY: _humidity,
    Setting.VALUE: _number,
}
