"""Combine a clause's verb, particles and values into actions: "turn ... down ... by 10" lowers by 10."""

from dataclasses import dataclass, field, replace

from ..abilities import CHOSEN_SETTINGS
from ..meaning import Action, Setting, Unit, Verb

_RELATIVE = {Verb.RAISE, Verb.LOWER}
_STARTING = {Verb.TURN_ON, Verb.START, Verb.RUN, Verb.PLAY}
_LARGEST_SHIFT = 10
_SPECIAL = {
    "maximum": Action(Verb.SET, None, 100, Unit.LEVEL),
    "minimum": Action(Verb.SET, None, 0, Unit.LEVEL),
    "oscillate": Action(Verb.SET, Setting.OSCILLATION, 1),
    "steady": Action(Verb.SET, Setting.OSCILLATION, 0),
    "reverse": Action(Verb.SET, Setting.DIRECTION, "reverse"),
}
_TOP_OF_A_DIAL = 10
# A setting that was named, or that the verb implies, and the one that they come to when another is said with it.
_NARROWED = {
    (Setting.TEMPERATURE, Setting.WARMTH): Setting.WARMTH,
    (Setting.TEMPERATURE, Setting.COLOUR): Setting.WARMTH,
    (Setting.SPEED, Setting.FAN_MODE): Setting.FAN_MODE,
}


class Nonsense(Exception):
    """This reading of the words has no meaning. The next one may."""


def action_of(value: str) -> Action:
    """Turn a vocabulary value such as "raise brightness" into an action."""
    verb, _, setting = value.partition(" ")
    return _SPECIAL.get(verb) or Action(Verb(verb), Setting(setting) if setting in Setting else None)


def is_temperature(action: Action) -> bool:
    """Say whether an action sets what can only be a temperature."""
    in_degrees = action.unit in {Unit.DEGREES, Unit.CELSIUS, Unit.FAHRENHEIT}
    return action.verb is Verb.SET and (in_degrees or action.setting in {Setting.RANGE, Setting.TEMPERATURE})


@dataclass(slots=True)
class Effects:
    """What a clause says about what is to happen, as it is found."""

    verb: Action | None = None
    effect: Action | None = None
    direction: Verb | None = None
    more: Verb | None = None
    setting: Setting | None = None
    steps: float | None = None
    extreme: bool = False
    values: list[tuple[Action, str]] = field(default_factory=list)
    """Each with the word before it: to, by or nothing."""

    def actions(self) -> tuple[Action, ...]:
        """Return the actions, or nothing if no change is stated."""
        base = self._base()
        is_off = (base and base.verb is Verb.TURN_OFF) or any(value.value == "off" for value, _ in self.values)
        if is_off and self.steps:
            raise Nonsense  # "Off a bit" may be "up a bit" misheard, or "off for a bit".
        if base and base.setting and self.setting and base.setting is not self.setting:
            if (base.setting, self.setting) not in _NARROWED:
                raise Nonsense
            self.setting = _NARROWED[base.setting, self.setting]
        setting = self.setting or (base.setting if base else None)
        if self.values:
            actions = tuple(self._with_value(base, setting, value, how) for value, how in self.values)
            if len({action.setting for action in actions}) < len(actions):
                raise Nonsense
            return (Action(Verb.TURN_ON), *actions) if base and base.verb is Verb.TURN_ON else actions
        if base is None or (base.verb is Verb.SET and base.value is None):
            self.setting = setting
            return ()
        return (self._without_value(base, setting),)

    def _base(self) -> Action | None:
        verb = self.verb
        base = _merge(verb, self.effect) if verb and self.effect else verb or self.effect
        if base and self.more and base.verb in {Verb.OPEN, Verb.CLOSE}:
            self.steps = self.steps or 1
            wider = (base.verb is Verb.OPEN) == (self.more is Verb.RAISE)
            return Action(Verb.RAISE if wider else Verb.LOWER, self._opened(base))
        if not (way := self.direction or self.more):
            return base
        if base is None or (base.verb is Verb.SET and base.value is None):
            return Action(way, base.setting if base else None)
        if base.verb in _RELATIVE and (self.direction or base.verb) is not base.verb:
            raise Nonsense
        if base.verb in _RELATIVE and self.more is Verb.LOWER and base.verb is Verb.RAISE:
            return replace(base, verb=Verb.LOWER)  # "Less brighter".
        if base.verb is Verb.TURN_OFF or (base.verb is Verb.TURN_ON and self.effect):
            raise Nonsense
        if self.steps and base.verb in _STARTING:
            raise Nonsense
        return base  # "Open up", "lock up", "shut down".

    def _opened(self, base: Action) -> Setting:
        """Return what opening and closing change."""
        return Setting.TILT if Setting.TILT in {self.setting, base.setting} else Setting.POSITION

    def _without_value(self, base: Action, setting: Setting | None) -> Action:
        if base.verb in _RELATIVE and setting is Setting.COLOUR:
            return Action(Verb.SET, setting)  # "Switch up the colour" wants another, and doesn't say which.
        if base.verb in _RELATIVE:
            if self.extreme:
                return Action(Verb.SET, setting, 100 if base.verb is Verb.RAISE else 0, Unit.LEVEL)
            return Action(base.verb, setting, self.steps, Unit.STEP if self.steps else None)
        if base.verb in {Verb.OPEN, Verb.CLOSE} and self.steps and not self.extreme:
            return Action(
                Verb.RAISE if base.verb is Verb.OPEN else Verb.LOWER, self._opened(base), self.steps, Unit.STEP
            )
        if base.verb is Verb.SET:
            return replace(base, setting=setting)
        if setting is Setting.TILT and base.verb in {Verb.OPEN, Verb.CLOSE}:
            return Action(Verb.SET, setting, 100 if base.verb is Verb.OPEN else 0, Unit.LEVEL)
        on, off = base.verb in _STARTING, base.verb in {Verb.TURN_OFF, Verb.STOP}
        if setting is Setting.OSCILLATION and (on or off):
            return Action(Verb.SET, setting, int(on))
        if setting in {Setting.EFFECT, Setting.HORIZONTAL_SWING} and off:
            return Action(Verb.SET, setting, "off")
        if setting is Setting.VOLUME and base.verb in {Verb.TURN_ON, Verb.TURN_OFF, Verb.MUTE, Verb.UNMUTE}:
            return Action(Verb.UNMUTE if on or base.verb is Verb.UNMUTE else Verb.MUTE)
        if setting:
            raise Nonsense
        return base

    def _with_value(self, base: Action | None, setting: Setting | None, value: Action, how: str) -> Action:
        verb = base.verb if base else Verb.SET
        if value.verb is Verb.SCALE:
            return replace(
                value, setting=setting, value=1.5 if verb is Verb.RAISE and value.value == 0.5 else value.value
            )
        if not isinstance(value.value, float) or value.setting:
            return _with_name(verb, setting, value)
        if verb is Verb.PLAY and setting is not Setting.VOLUME:
            raise Nonsense  # "Play seventeen" asks for a song.
        if setting in {Setting.COLOUR, Setting.MODE} and len(self.values) > 1:
            setting = None
        if verb in {Verb.OPEN, Verb.CLOSE}:
            return _opening(verb, replace(value, setting=self._opened(base or value)), value.value, how)
        # "Heat 20" is a temperature to reach, and "up 2" an amount.
        is_goal = (
            setting is Setting.TEMPERATURE
            and not (how or self.direction or self.effect)
            and value.value > _LARGEST_SHIFT
        )
        if verb in _RELATIVE and how != "to" and value.unit is not Unit.LEVEL and not is_goal:
            return replace(value, verb=verb, setting=setting)
        if how == "by" or verb not in {Verb.SET, *_RELATIVE, *_STARTING}:
            raise Nonsense
        if setting is Setting.RANGE:
            raise Nonsense
        if base and base.setting is Setting.TEMPERATURE and verb in _RELATIVE and setting is base.setting:
            setting = Setting.HEAT_TO if verb is Verb.RAISE else Setting.COOL_TO  # "Cool the house to 73".
        is_small = value.unit is None and value.value in range(1, _TOP_OF_A_DIAL + 1)
        is_mark = is_small and (setting is Setting.VOLUME or verb is Verb.RAISE)
        return replace(value, setting=setting, unit=Unit.MARK if is_mark else value.unit)


def _with_name(verb: Verb, setting: Setting | None, value: Action) -> Action:
    """Return the action for a colour, a white, a range or one of a thing's choices."""
    is_choice = value.setting is Setting.MODE
    if verb is Verb.ARM and is_choice:
        return Action(Verb.ARM, value=value.value)
    is_of_a_list = setting in CHOSEN_SETTINGS | {Setting.SPEED, Setting.OSCILLATION} and setting is not Setting.MODE
    if is_of_a_list and is_choice:
        value = replace(value, setting=setting)
    elif setting is Setting.EFFECT:
        raise Nonsense  # "The candlelight effect" is no white, and has a reading as a choice.
    if verb in {Verb.TURN_OFF, Verb.STOP} and is_choice and setting in {None, Setting.MODE, Setting.EFFECT}:
        return replace(value, verb=Verb.TURN_OFF)
    if verb is Verb.PLAY and setting is not Setting.EFFECT:
        # What is played is a source. "White noise" is no colour, and "Rain" no light's effect.
        if not is_choice:
            raise Nonsense
        return replace(value, setting=Setting.SOURCE)
    if verb is not Verb.SET and verb not in _STARTING:
        raise Nonsense
    return value


def _opening(verb: Verb, value: Action, amount: float, how: str) -> Action:
    if how == "by":
        return replace(value, verb=Verb.RAISE if verb is Verb.OPEN else Verb.LOWER)
    # "Close it 30%" leaves 70% open, and "close it to 30%" leaves 30%.
    return replace(value, value=100 - amount if verb is Verb.CLOSE and how != "to" else amount)


def _merge(verb: Action, effect: Action) -> Action:
    if verb.verb is Verb.SET and verb.value is None:
        if verb.setting and effect.setting not in {None, verb.setting}:
            raise Nonsense  # "Speak faster" is not about a fan.
        return replace(effect, setting=effect.setting or verb.setting)
    if verb.verb is effect.verb and (verb.setting is None or effect.setting in {None, verb.setting}):
        return replace(effect, setting=effect.setting or verb.setting)
    if verb.verb in {Verb.CLOSE, Verb.STOP} and effect.verb is Verb.TURN_OFF:
        return effect
    if verb.verb is Verb.STOP and effect.setting is Setting.OSCILLATION and effect.value:
        return replace(effect, value=0)
    if verb.verb is Verb.STOP and effect.verb in {Verb.CLEAN, Verb.PLAY}:
        return verb
    if verb.verb in {Verb.START, Verb.RUN, Verb.PLAY} and effect.verb in {Verb.CLEAN, Verb.PLAY, Verb.SET, *_RELATIVE}:
        return effect
    if verb.verb is Verb.START and effect.verb is Verb.TURN_ON:
        return verb
    if verb.verb is Verb.TURN_OFF and effect.verb in _RELATIVE:
        return effect
    raise Nonsense
