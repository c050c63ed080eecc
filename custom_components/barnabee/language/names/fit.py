"""Make a spoken action exact for one thing: "turn it down" is brightness for a lamp, and volume for a speaker."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from ..meaning import Action, Setting, Unit, Verb
from ..text.tokens import stems
from .things import Thing

_SWITCHED = {Verb.TURN_ON: Verb.TURN_ON, Verb.TURN_OFF: Verb.TURN_OFF, Verb.TOGGLE: Verb.TOGGLE}
_RUNNING = {Verb.START: Verb.TURN_ON, Verb.RUN: Verb.TURN_ON, Verb.STOP: Verb.TURN_OFF}
_OPENING = {Verb.OPEN: Verb.OPEN, Verb.CLOSE: Verb.CLOSE, Verb.STOP: Verb.STOP, Verb.TOGGLE: Verb.TOGGLE}
_RUN = dict.fromkeys((Verb.RUN, Verb.START, Verb.TURN_ON, Verb.PLAY), Verb.RUN)
_ROBOT = {
    **dict.fromkeys((Verb.CLEAN, Verb.TURN_ON, Verb.START, Verb.RUN, Verb.PLAY), Verb.CLEAN),
    Verb.TURN_OFF: Verb.STOP,
    Verb.STOP: Verb.STOP,
    Verb.PAUSE: Verb.PAUSE,
    Verb.DOCK: Verb.DOCK,
}
_PLAYER = (Verb.PLAY, Verb.PAUSE, Verb.STOP, Verb.NEXT, Verb.PREVIOUS, Verb.MUTE, Verb.UNMUTE)

_VERBS: dict[str, dict[Verb, Verb]] = {
    **dict.fromkeys(
        ("light", "switch", "input_boolean", "fan", "climate", "humidifier", "water_heater", "siren", "remote"),
        _SWITCHED | _RUNNING,
    ),
    **dict.fromkeys(("automation", "group"), _SWITCHED),
    **dict.fromkeys(("scene", "button", "input_button"), _RUN),
    **dict.fromkeys(("vacuum", "lawn_mower"), _ROBOT),
    "script": _RUN | {Verb.STOP: Verb.TURN_OFF, Verb.TURN_OFF: Verb.TURN_OFF},
    "cover": _OPENING,
    "valve": _OPENING
    | dict.fromkeys((Verb.TURN_ON, Verb.START, Verb.RUN), Verb.OPEN)
    | dict.fromkeys((Verb.TURN_OFF, Verb.STOP), Verb.CLOSE),
    "lock": {verb: verb for verb in (Verb.LOCK, Verb.UNLOCK, Verb.UNLATCH)},
    "media_player": _SWITCHED | {verb: verb for verb in _PLAYER} | {Verb.START: Verb.PLAY},
    "alarm_control_panel": {Verb.ARM: Verb.ARM, Verb.TURN_ON: Verb.ARM}
    | {Verb.DISARM: Verb.DISARM, Verb.TURN_OFF: Verb.DISARM},
    "todo": {verb: verb for verb in (Verb.ADD_ITEM, Verb.REMOVE_ITEM, Verb.COMPLETE_ITEM)},
}
# What a verb can also mean, where nothing that was named takes it in its plain sense.
_STRETCHED: dict[str, dict[Verb, Verb]] = {
    **dict.fromkeys(("light", "switch", "fan", "media_player"), {Verb.CLOSE: Verb.TURN_OFF, Verb.OPEN: Verb.TURN_ON}),  # noqa: RUF024
    "lock": {Verb.OPEN: Verb.UNLOCK},
    "button": {Verb.TOGGLE: Verb.RUN},
    "cover": {Verb.LOCK: Verb.CLOSE},
}
# The settings of each domain. The first is the one meant when none is said.
_SETTINGS: dict[str, tuple[Setting, ...]] = {
    "light": (Setting.BRIGHTNESS, Setting.COLOUR, Setting.WARMTH),
    "fan": (Setting.SPEED, Setting.OSCILLATION),
    "media_player": (Setting.VOLUME,),
    "humidifier": (Setting.HUMIDITY,),
    **dict.fromkeys(("cover", "valve"), (Setting.POSITION,)),
    **dict.fromkeys(("climate", "water_heater"), (Setting.TEMPERATURE,)),
    **dict.fromkeys(("number", "input_number"), (Setting.VALUE,)),
}
_TEMPERATURE_UNITS = {Unit.DEGREES, Unit.CELSIUS, Unit.FAHRENHEIT}
_ARM_MODES = {"home", "away", "night", "vacation"}
_HVAC_MODES = {"heat", "cool", "auto", "dry", "fan_only", "heat_cool"}


def fit(action: Action, thing: Thing, *, stretch: bool = False) -> Action | None:
    """Return what the action means for this thing, or None if it can't apply.

    This goes by the domain alone. Whether this device has the feature is for the gate to say.
    """
    if action.verb in {Verb.SET, Verb.RAISE, Verb.LOWER, Verb.SCALE}:
        return _fit_mode(action, thing) if action.setting is Setting.MODE else _fit_setting(action, thing, stretch)
    verb = _VERBS.get(thing.domain, {}).get(action.verb)
    if verb is None and stretch:
        verb = _STRETCHED.get(thing.domain, {}).get(action.verb)
    return replace(action, verb=verb) if verb else None


def _fit_mode(action: Action, thing: Thing) -> Action | None:
    if action.value is None:
        return action if thing.choices or thing.domain == "climate" else None
    if thing.domain == "alarm_control_panel":
        return Action(Verb.ARM, value=action.value) if action.value in _ARM_MODES else None
    if thing.domain == "climate" and action.value in _HVAC_MODES:
        return action
    said = stems(str(action.value))
    return next((replace(action, value=choice) for choice in thing.choices if stems(choice) == said), None)


def _fit_setting(action: Action, thing: Thing, stretch: bool) -> Action | None:
    domain, setting = thing.domain, action.setting
    vague = setting is None and action.value is None
    if vague and action.verb is Verb.SET and domain in {"alarm_control_panel", "scene"}:
        return Action(Verb.ARM if domain == "alarm_control_panel" else Verb.RUN)
    if vague and domain == "cover" and action.verb is not Verb.SET:
        return Action(Verb.OPEN if action.verb is Verb.RAISE else Verb.CLOSE)
    if not (settings := _SETTINGS.get(domain)):
        return None
    if action.unit in _TEMPERATURE_UNITS:
        setting = Setting.TEMPERATURE
    elif action.unit is Unit.KELVIN or (
        stretch and domain == "light" and setting is Setting.TEMPERATURE and action.unit is None
    ):
        setting = Setting.WARMTH
    if setting is None or (settings == (Setting.VALUE,) and setting is not Setting.COLOUR):
        setting = settings[0]
    if setting is Setting.TEMPERATURE and action.unit in {Unit.PERCENT, Unit.LEVEL}:
        return None
    return replace(action, setting=setting) if setting in settings else None


def fits_all(actions: Sequence[Action], *, stretch: bool = False) -> Callable[[Thing], bool]:
    """Return a test for the things that can take a command's actions."""
    # In "put the lamp on 50%", the "on" is only a manner of speech.
    needed = actions[1:] if len(actions) > 1 and actions[0].verb is Verb.TURN_ON else actions
    return lambda thing: all(fit(action, thing, stretch=stretch) for action in needed)
