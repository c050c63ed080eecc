"""Make a spoken action exact for one thing: "turn it down" is brightness for a lamp, and volume for a speaker."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise

from ..abilities import ADJUSTING, CHOSEN_SETTINGS, MODES, Ability, abilities_of, choices_of, rows_for
from ..meaning import Action, Setting, Unit, Verb
from ..text.tokens import stems
from .choices import choice_names
from .things import Thing

_TEMPERATURE_UNITS = {Unit.DEGREES, Unit.CELSIUS, Unit.FAHRENHEIT}
_TEMPERATURES = {Setting.TEMPERATURE, Setting.HEAT_TO, Setting.COOL_TO, Setting.RANGE}
_HVAC_MODES = {"heat", "cool", "auto", "dry", "fan_only", "heat_cool"}
_AWAY_MODES = {"away", "vacation"}
_NO_CHOICE = {"off", "none", "solid", "no effect", "stop"}
# So many lists have these that they pick from none but the modes, unless the setting is named.
_PLAIN_CHOICES = {"on", "off", "auto", "none", "all", "one"}
_MODE_OF_NOUN = {
    **dict.fromkeys(("ac", "cooling", "air"), "cool"),
    **dict.fromkeys(("heat", "heating", "furnace", "heater", "boiler"), "heat"),
}
_END_OF_MODE = {"heat": Setting.HEAT_TO, "cool": Setting.COOL_TO}
_MARKS_ON_A_DIAL = 10


@cache
def _meanings(domain: str, *, stretch: bool) -> dict[Verb | Setting, Verb | Setting]:
    """Return what each verb and setting means in a domain."""
    rows = [row for row in abilities_of(domain) if row.key not in ADJUSTING]
    plain = {said: row.key for row in rows for said in (row.key, *row.spoken) if said not in row.stretched}
    return {said: row.key for row in rows for said in row.stretched} | plain if stretch else plain


def fit(action: Action, thing: Thing, *, stretch: bool = False) -> Action | None:
    """Return what the action means for this thing, or None if it can't apply.

    This goes by the domain and the thing's choices. Whether this device has the feature is for the gate to say.
    """
    if action.setting in CHOSEN_SETTINGS and action.verb is Verb.TURN_OFF:
        return _leave_choice(action, thing)
    if action.verb in ADJUSTING:
        return _fit_setting(action, thing, stretch)
    verb = _meanings(thing.domain, stretch=stretch).get(action.verb)
    return replace(action, verb=verb) if isinstance(verb, Verb) else None


def _fit_setting(action: Action, thing: Thing, stretch: bool) -> Action | None:
    domain = thing.domain
    if action.setting is Setting.MODE:
        return _fit_mode(action, thing)
    if action.setting is None and action.value is None:
        if action.verb is Verb.SET and domain in {"alarm_control_panel", "scene"}:
            return Action(Verb.ARM if domain == "alarm_control_panel" else Verb.RUN)
        if action.verb is not Verb.SET and domain == "cover":
            return Action(Verb.OPEN if action.verb is Verb.RAISE else Verb.CLOSE)
    if (row := _row_meant(action, domain, stretch)) is None or not isinstance(row.key, Setting):
        return None
    if row.choices:
        return _fit_choice(replace(action, setting=row.key), row, thing)
    if row.key in _TEMPERATURES and action.unit in {Unit.PERCENT, Unit.LEVEL}:
        return None
    if row.scale and isinstance(action.value, str):
        return None
    if row.key in _END_OF_MODE.values() and not _may_keep_a_range(thing):
        return replace(action, setting=Setting.TEMPERATURE, unit=None if action.unit is Unit.MARK else action.unit)
    if action.unit is Unit.MARK and isinstance(action.value, int | float):
        # "Volume 5" and "lights up to 8" count out of ten. A TV shows its own numbers.
        is_dial = row.key in {Setting.VOLUME, Setting.BRIGHTNESS} and thing.device_class not in {"tv", "receiver"}
        action = replace(action, value=action.value * (100 / _MARKS_ON_A_DIAL if is_dial else 1), unit=None)
    return replace(action, setting=row.key)


def _may_keep_a_range(thing: Thing) -> bool:
    return "heat_cool" in thing.choices or {"auto", "heat", "cool"} <= set(thing.choices)


def _row_meant(action: Action, domain: str, stretch: bool) -> Ability | None:
    setting = action.setting
    if action.unit in _TEMPERATURE_UNITS and setting not in {*_TEMPERATURES, Setting.TILT}:
        setting = Setting.TEMPERATURE
    elif action.unit is Unit.KELVIN or (
        stretch and domain == "light" and setting in _TEMPERATURES and action.unit is None
    ):
        setting = Setting.WARMTH
    if setting is None:
        return _usual_row(domain, is_level=action.unit is Unit.LEVEL)
    if (numbers := rows_for(domain, Setting.VALUE)) and not isinstance(action.value, str):
        return numbers[0]  # A number may stand for a volume, a temperature or anything else.
    key = _meanings(domain, stretch=stretch).get(setting)
    return rows_for(domain, key)[0] if key else None


@cache
def _usual_row(domain: str, *, is_level: bool) -> Ability | None:
    """Return the setting that a bare number or "up" is for. A vacuum has none, though it can be set to "max"."""
    rows = [row for row in abilities_of(domain) if row.scale or (is_level and row.key is Setting.FAN_MODE)]
    return rows[0] if rows else None


def _fit_mode(action: Action, thing: Thing) -> Action | None:
    """Fit a name that was said without its setting."""
    domain = thing.domain
    rows = [row for row in abilities_of(domain) if row.choices]
    if action.value is None:
        return action if domain == "climate" or (rows and thing.choices) else None
    if any(row.value == action.value for row in rows_for(domain, Verb.ARM)):
        return Action(Verb.ARM, value=action.value)
    if domain == "climate" and action.value in _HVAC_MODES:
        return action
    for row in rows:
        is_mode = row.key in MODES
        if (is_mode or action.value not in _PLAIN_CHOICES) and (choice := _choice(action.value, row, thing)):
            return replace(action, setting=Setting.MODE if is_mode else Setting(row.key), value=choice)
    if action.value in _AWAY_MODES and rows_for(domain, Setting.AWAY):
        return Action(Verb.SET, Setting.AWAY, 1)
    return None


def _fit_choice(action: Action, row: Ability, thing: Thing) -> Action | None:
    if isinstance(action.value, str):
        choice = _choice(action.value, row, thing) or (_no_choice(row, thing) if action.value == "off" else None)
        return replace(action, value=choice) if choice else None
    if not _choices(row, thing):
        return None
    if row.key is Setting.SWING and action.verb is Verb.SET and action.unit is None and action.value in {0, 1}:
        swings = (each for each in _choices(row, thing) if (each.casefold() not in _NO_CHOICE) == bool(action.value))
        return replace(action, value=choice) if (choice := next(swings, None)) else None
    # Only speeds have an order, by which a level or "up" can pick one.
    return action if row.key is Setting.FAN_MODE or (action.verb, action.value) == (Verb.SET, None) else None


def _leave_choice(action: Action, thing: Thing) -> Action | None:
    """Fit "turn off eco mode"."""
    entered = fit(replace(action, verb=Verb.SET), thing)
    if entered and entered.setting is Setting.AWAY:
        return replace(entered, value=0)
    for row in abilities_of(thing.domain) if entered else ():
        if row.key in {Setting.PRESET, Setting.EFFECT} and _choice(action.value, row, thing):
            return Action(Verb.SET, Setting(row.key), off) if (off := _no_choice(row, thing)) else None
    return None


def _choices(row: Ability, thing: Thing) -> Sequence[str]:
    return list(choices_of(row, dict(thing.offers)))


def _choice(said: object, row: Ability, thing: Thing) -> str | None:
    words, choices = stems(str(said)), _choices(row, thing)
    if exact := next((choice for choice in choices if stems(choice) == words), None):
        return exact
    loose = [choice for choice in choices if words in choice_names(choice)]
    return loose[0] if len(loose) == 1 else None


def _no_choice(row: Ability, thing: Thing) -> str | None:
    """Return the choice that stands for none. Home Assistant has a name for it among effects, listed or not."""
    choices = _choices(row, thing)
    usual = "off" if row.key is Setting.EFFECT and choices else None
    return next((choice for choice in choices if choice.casefold() in _NO_CHOICE), usual)


def mode_of_noun(words: Sequence[str]) -> str | None:
    """Return the mode that "the heat" or "the AC" stands for."""
    mode = next((_MODE_OF_NOUN[word] for word in words if word in _MODE_OF_NOUN), None)
    return None if ("heat", "pump") in pairwise(words) else mode


def with_climate_noun(action: Action, words: Sequence[str]) -> Action:
    """Add what "the heat" or "the AC" says of an exact action on a thermostat: its mode, or the end of its range."""
    if (mode := mode_of_noun(words)) is None:
        return action
    if action.verb is Verb.TURN_ON:
        return replace(action, value=mode)
    return replace(action, setting=_END_OF_MODE[mode]) if action.setting is Setting.TEMPERATURE else action


def fits_all(actions: Sequence[Action], *, stretch: bool = False) -> Callable[[Thing], bool]:
    """Return a test for the things that can take a command's actions."""
    # In "put the lamp on 50%", the "on" is only a manner of speech.
    needed = actions[1:] if len(actions) > 1 and actions[0].verb is Verb.TURN_ON else actions
    return lambda thing: all(fit(action, thing, stretch=stretch) for action in needed)
