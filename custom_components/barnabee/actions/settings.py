"""Turn "set", "raise" and "lower" into a service call with an absolute value.

A row of the table is enough for a number, a choice or a switch. The functions here are for settings with more to them.
"""

from collections.abc import Callable
from dataclasses import replace

from homeassistant.const import ATTR_UNIT_OF_MEASUREMENT
from homeassistant.core import State
from homeassistant.util import color as color_util

from ..language.abilities import CHOSEN_SETTINGS, SWITCHED_SETTINGS, Ability, choices_of, rows_for
from ..language.meaning import Action, Setting, Unit, Verb
from .calls import Call, NotNow, Refused, call_of, choice_call, need, travel_call, verb_call
from .entries import moment_call, text_call
from .features import supported, supports
from .levels import level_of, new_level, scale_of
from .media import group_call, media_call, progress_call, queue_call
from .temperatures import TEMPERATURES, kept_range, temperature_call

_COLOUR_MODES = {"hs", "xy", "rgb", "rgbw", "rgbww"}
_NEUTRAL_WHITE = 4000
_SECONDS_IN = {"s": 1, "sec": 1, "second": 1, "min": 60, "minute": 60, "h": 3600, "hr": 3600, "hour": 3600}
_SECONDS_IN |= {"d": 86400, "day": 86400}
# The words in the names of speeds, slowest first.
_SPEEDS = ["silent", "quiet", "min", "lowest", "gentle", "low", "medium", "mid", "middle", "balanced", "standard"]
_SPEEDS += ["normal", "high", "strong", "highest", "turbo", "max"]


def service_call(action: Action, state: State, temperature_unit: str) -> Call:
    """Return the call for an action that `fit` has made exact, or raise Refused."""
    action = as_taken(action, state)
    if (setting := action.setting) is None:
        return verb_call(action, state)
    if setting in CHOSEN_SETTINGS and isinstance(action.value, str):
        return choice_call(setting, action.value, state)
    if not (rows := rows_for(state.domain, setting)):
        raise Refused("can't do that")
    if setting in TEMPERATURES:
        return temperature_call(action, state, temperature_unit)
    if setting in _SPECIAL:
        return _SPECIAL[setting](rows[0], action, state)
    row = need(state, setting)
    if setting in SWITCHED_SETTINGS:
        call = call_of(row, bool(action.value))
        # A water heater shows its away mode as a word.
        return replace(call, shown={row.field: "on" if action.value else "off"}) if setting is Setting.AWAY else call
    return _level(row, action, state)


def as_taken(action: Action, state: State) -> Action:
    """Return an action in the terms of this entity as it now is: a shutter that only tilts has no position."""
    if action.setting is Setting.POSITION and (row := supported(state, Verb.OPEN)) and row.attribute:
        return replace(action, setting=Setting.TILT)
    if action.setting in {Setting.HEAT_TO, Setting.COOL_TO} and kept_range(state) is None:
        return replace(action, setting=Setting.TEMPERATURE)
    return action


def _level(row: Ability, action: Action, state: State) -> Call:
    if row.scale is None:
        raise Refused("needs a value")
    return call_of(row, round(new_level(action, level_of(row, state), scale_of(row, state)) / row.scale.factor))


def _brightness(row: Ability, action: Action, state: State) -> Call:
    dims = bool(set(state.attributes.get("supported_color_modes") or ()) - {"onoff"})
    if action.verb is Verb.SET and action.value == 0 and action.unit is not Unit.LEVEL:
        return verb_call(Action(Verb.TURN_OFF), state)
    is_off = state.state != "on"
    is_nudged = action.verb is Verb.RAISE and action.unit in {None, Unit.STEP} and action.value in {None, 1, 2}
    if (is_off and is_nudged) or (not dims and action.value == 100):
        return verb_call(Action(Verb.TURN_ON), state)
    if not dims:
        raise Refused("can't be dimmed")
    if is_off and action.verb in {Verb.LOWER, Verb.SCALE}:
        raise NotNow("is off")
    percent = new_level(action, level_of(row, state) or 0, scale_of(row, state))
    return call_of(row, max(1, round(percent * 255 / 100)))


def _colour(row: Ability, action: Action, state: State) -> Call:
    modes = set(state.attributes.get("supported_color_modes") or ())
    name = str(action.value)
    if not modes & _COLOUR_MODES:
        if name == "white" and "color_temp" in modes:
            return _warmth(need(state, Setting.WARMTH), Action(Verb.SET, Setting.WARMTH, _NEUTRAL_WHITE), state)
        raise Refused("can't change colour")
    try:
        rgb = color_util.rgb_hex_to_rgb_list(name[1:]) if name.startswith("#") else color_util.color_name_to_rgb(name)
    except ValueError:
        raise Refused(f"has no colour called {name}") from None
    return call_of(row, tuple(rgb))


def _warmth(row: Ability, action: Action, state: State) -> Call:
    modes, scale = set(state.attributes.get("supported_color_modes") or ()), scale_of(row, state)
    if not modes & {"color_temp", *_COLOUR_MODES}:
        raise Refused("can't change its colour temperature")
    if action.verb is Verb.SET and isinstance(action.value, int | float) and 1500 <= action.value <= 9000:
        kelvin = min(scale.high, max(scale.low, action.value))  # "Candlelight" is as warm as this lamp goes.
    else:
        warmer = {Verb.RAISE: Verb.LOWER, Verb.LOWER: Verb.RAISE}.get(action.verb, action.verb)
        kelvin = new_level(replace(action, verb=warmer), level_of(row, state) or _NEUTRAL_WHITE, scale)
    call = call_of(row, round(kelvin))
    # A lamp with colours only imitates a white, and never reports it as one.
    return call if "color_temp" in modes else Call(call.service, call.data)


def _volume(row: Ability, action: Action, state: State) -> Call:
    level = level_of(row, state)
    if action.verb in {Verb.RAISE, Verb.LOWER} and (level is None or not supports(state, row)):
        if state.state == "off":
            raise NotNow("is off")
        return call_of(need(state, action.verb))
    call = call_of(need(state, row.key), round(new_level(action, level, scale_of(row, state)) / 100, 2))
    return replace(call, shown={}) if level is None else call


def _speed(row: Ability, action: Action, state: State) -> Call:
    scale, notch = scale_of(need(state, row.key), state), state.attributes.get("percentage_step") or 1
    said = action.value if action.verb is Verb.SET and action.unit is None else None
    if isinstance(said, int | float) and notch > 1 and said * notch <= 100.5:
        action = replace(action, value=min(100, said * notch))  # "Speed 2" of three.
    if state.state == "off" and action.verb in {Verb.LOWER, Verb.SCALE}:
        raise NotNow("is off")
    low = 0 if action.verb is Verb.SET and action.unit is not Unit.LEVEL else notch
    scale = replace(scale, low=low, step=notch if notch > 10 else scale.step)
    return call_of(row, int(new_level(action, level_of(row, state) or 0, scale)))


def _named_speed(row: Ability, action: Action, state: State) -> Call:
    """Pick among speeds that have names, by a level or by "up" and "down"."""
    names = list(choices_of(row, state.attributes))
    if action.unit is None and isinstance(action.value, int | float) and f"{action.value:g}" in names:
        return call_of(row, f"{action.value:g}")
    ranks = {name: ranked for name in names if (ranked := _ranks(name))}
    if not (speeds := sorted(ranks, key=lambda name: sum(ranks[name]) / len(ranks[name]))):
        raise Refused("has no speeds that I can put in order")
    said = action.value if isinstance(action.value, int | float) else None
    if action.verb is Verb.SET and said is not None:
        place = round(said / 100 * len(speeds) if action.unit or said > len(speeds) else said) - 1
    elif (now := state.attributes.get(row.attribute or "")) in speeds:
        place = speeds.index(now) + (1 if action.verb is Verb.RAISE else -1)
    else:
        place = -1 if action.verb is Verb.LOWER else len(speeds)
    return call_of(row, speeds[min(len(speeds) - 1, max(0, place))])


def _ranks(name: str) -> list[float]:
    words = name.casefold().replace("_", " ").replace("-", " ").split()
    if "auto" in words:
        return []
    return [
        float(word) if word.isdigit() else _SPEEDS.index(word) for word in words if word.isdigit() or word in _SPEEDS
    ]


def _position(row: Ability, action: Action, state: State) -> Call:
    """Move or tilt. What can't stop part way can still go to either end."""
    is_said_so = row.key is Setting.TILT and action.unit is Unit.LEVEL  # Open slats may be at 50, and shut at 100.
    if (is_said_so or not supports(state, row)) and action.verb is Verb.SET and action.value in {0, 100}:
        for end in rows_for(row.domain, Verb.OPEN if action.value else Verb.CLOSE):
            if supports(state, end) and (end.attribute == row.attribute) == (row.key is Setting.TILT):
                return travel_call(end, state)
    if action.unit is Unit.DEGREES:
        raise Refused("tilts by percent, not by degrees")
    return _level(need(state, row.key), action, state)


def _number(row: Ability, action: Action, state: State) -> Call:
    if action.unit is Unit.SECONDS and isinstance(action.value, int | float):
        action = replace(action, value=_in_own_unit(action.value, state), unit=None)
    scale = replace(scale_of(row, state), step=state.attributes.get("step") or 1)
    value = round(new_level(action, level_of(row, state), scale), 6)
    if state.domain == "counter":
        if action.unit is Unit.LEVEL or value != int(value):
            raise Refused("only counts in whole numbers")
        value = int(value)
    # A number entity shows 60 as "60" or as "60.0".
    return replace(call_of(row, value), states=(f"{value:g}", str(value), str(float(value))))


def _in_own_unit(seconds: float, state: State) -> float:
    """Convert a length of time for a number. A helper often has no unit, or has it only in its name."""
    unit = str(state.attributes.get(ATTR_UNIT_OF_MEASUREMENT) or "")
    words = [unit] if unit else state.name.replace("(", " ").replace(")", " ").split()
    spelt = (word.casefold() if len(word) < 2 else word.casefold().removesuffix("s") for word in words)
    if size := next((_SECONDS_IN[word] for word in spelt if word in _SECONDS_IN), None):
        return seconds / size
    raise Refused("has no unit of time, so please say just the number")


def _duration(row: Ability, action: Action, state: State) -> Call:
    if action.verb is not Verb.SET or not isinstance(action.value, int | float) or action.value <= 0:
        raise Refused("needs a length of time")
    return replace(call_of(row, round(action.value)), states=())  # It starts afresh, even if it is running.


def _motion_detection(row: Ability, action: Action, state: State) -> Call:
    """Pick one of two services. A camera that can't detect motion has no flag to say so, and gives an error."""
    return call_of(next(each for each in rows_for(row.domain, row.key) if each.value is bool(action.value)))


_SPECIAL: dict[Setting, Callable[[Ability, Action, State], Call]] = {
    Setting.BRIGHTNESS: _brightness,
    Setting.COLOUR: _colour,
    Setting.WARMTH: _warmth,
    Setting.VOLUME: _volume,
    Setting.SPEED: _speed,
    Setting.FAN_MODE: _named_speed,
    Setting.POSITION: _position,
    Setting.TILT: _position,
    Setting.VALUE: _number,
    Setting.DURATION: _duration,
    Setting.MOMENT: moment_call,
    Setting.TEXT: text_call,
    Setting.MEDIA: media_call,
    Setting.GROUP: group_call,
    Setting.QUEUE: queue_call,
    Setting.PROGRESS: progress_call,
    Setting.MOTION_DETECTION: _motion_detection,
}
