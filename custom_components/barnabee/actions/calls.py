"""Turn an exact action into a service call, given the entity's state. Pure, and the one place that knows services."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from homeassistant.const import ATTR_SUPPORTED_FEATURES
from homeassistant.core import State

from ..language.meaning import Action, Verb


@dataclass(frozen=True, slots=True)
class Call:
    """A service call for one entity, and how to see that it worked."""

    service: str
    data: Mapping[str, Any] = field(default_factory=dict)
    states: tuple[str, ...] = ()
    """The states that mean success. With none, and no attribute, it is enough that the call returns."""
    attribute: str | None = None
    value: Any = None
    """What the attribute should become."""
    domain: str | None = None
    """The service's domain, where it is not the entity's."""
    also: tuple[str, ...] = ()
    """The states in which some devices come to rest instead: a Sonos that is stopped shows "paused"."""

    def is_met(self, state: State) -> bool:
        """Say whether an entity is already as this call would leave it."""
        if not (self.states or self.attribute) or (self.states and state.state not in self.states):
            return False
        return self.attribute is None or bool(state.attributes.get(self.attribute) == self.value)


class Refused(Exception):
    """The entity can't do that. The message completes a sentence that starts with its name."""


class NotNow(Refused):
    """The entity can't do that in its present state, and may well be able to later."""


_ON_MEDIA = ("on", "idle", "playing", "paused", "buffering")
_ARMED = {"home": 1, "away": 2, "night": 4, "vacation": 32}
# (domain, verb): the service, the states that it leads to, and the feature flag that it needs.
_SIMPLE: dict[tuple[str, Verb], tuple[str, tuple[str, ...], int]] = {
    ("cover", Verb.STOP): ("stop_cover", (), 8),
    ("valve", Verb.STOP): ("stop_valve", (), 8),
    ("lock", Verb.LOCK): ("lock", ("locked",), 0),
    ("lock", Verb.UNLOCK): ("unlock", ("unlocked", "open"), 0),
    ("lock", Verb.UNLATCH): ("open", ("open", "unlocked"), 1),
    ("media_player", Verb.TURN_ON): ("turn_on", _ON_MEDIA, 128),
    ("media_player", Verb.TURN_OFF): ("turn_off", ("off", "standby"), 256),
    ("media_player", Verb.PLAY): ("media_play", ("playing", "buffering"), 16384),
    ("media_player", Verb.PAUSE): ("media_pause", ("paused",), 1),
    ("media_player", Verb.STOP): ("media_stop", ("idle", "off", "standby", "on"), 4096),
    ("media_player", Verb.NEXT): ("media_next_track", (), 32),
    ("media_player", Verb.PREVIOUS): ("media_previous_track", (), 16),
    ("vacuum", Verb.CLEAN): ("start", ("cleaning",), 8192),
    ("vacuum", Verb.PAUSE): ("pause", ("paused",), 4),
    ("vacuum", Verb.STOP): ("stop", ("idle", "docked"), 8),
    ("vacuum", Verb.DOCK): ("return_to_base", ("returning", "docked"), 16),
    ("lawn_mower", Verb.CLEAN): ("start_mowing", ("mowing",), 1),
    ("lawn_mower", Verb.PAUSE): ("pause", ("paused",), 2),
    ("lawn_mower", Verb.STOP): ("pause", ("paused", "docked"), 2),
    ("lawn_mower", Verb.DOCK): ("dock", ("returning", "docked"), 4),
    ("scene", Verb.RUN): ("turn_on", (), 0),
    ("script", Verb.RUN): ("turn_on", (), 0),
    ("button", Verb.RUN): ("press", (), 0),
    ("input_button", Verb.RUN): ("press", (), 0),
}
_ALSO = {("media_player", Verb.STOP): ("paused",), ("media_player", Verb.PAUSE): ("idle",)}
_CLEAN_AREA, _MUTE = 16384, 8
# What to do where a player or vacuum lacks the feature that was asked for.
_NEXT_BEST = {
    ("media_player", Verb.TURN_OFF): Verb.STOP,
    ("media_player", Verb.STOP): Verb.PAUSE,
    ("vacuum", Verb.STOP): Verb.DOCK,
    ("vacuum", Verb.PAUSE): Verb.STOP,
}


def supports(state: State, feature: int) -> bool:
    """Say whether an entity has a feature flag."""
    return not feature or bool(state.attributes.get(ATTR_SUPPORTED_FEATURES, 0) & feature)


def verb_call(action: Action, state: State) -> Call:
    """Return the call for an action that is not about a setting."""
    domain, verb = state.domain, action.verb
    if verb is Verb.TOGGLE:
        return verb_call(Action(_opposite(state)), state)
    if verb is Verb.CLEAN and action.value and domain == "vacuum" and supports(state, _CLEAN_AREA):
        return Call("clean_area", {"cleaning_area_id": [action.value]})
    if simple := _SIMPLE.get((domain, verb)):
        service, states, feature = simple
        if supports(state, feature):
            return Call(service, states=states, also=_ALSO.get((domain, verb), ()))
        if instead := _NEXT_BEST.get((domain, verb)):
            return verb_call(Action(instead), state)
        raise Refused("can't do that")
    if verb in {Verb.OPEN, Verb.CLOSE}:
        return _open_or_close(state, opening=verb is Verb.OPEN)
    if verb in {Verb.MUTE, Verb.UNMUTE}:
        if not supports(state, _MUTE):
            raise Refused("can't be muted")
        muted = verb is Verb.MUTE
        return Call("volume_mute", {"is_volume_muted": muted}, attribute="is_volume_muted", value=muted)
    if verb in {Verb.ARM, Verb.DISARM}:
        return _alarm(action, state)
    if domain in {"climate", "water_heater"}:
        return _climate_power(action, state)
    if verb not in {Verb.TURN_ON, Verb.TURN_OFF}:
        raise Refused("can't do that")
    return Call(
        verb.value,
        states=("on" if verb is Verb.TURN_ON else "off",),
        domain="homeassistant" if domain == "group" else None,
    )


def _opposite(state: State) -> Verb:
    if state.domain in {"cover", "valve"}:
        return Verb.OPEN if state.state in {"closed", "closing"} else Verb.CLOSE
    return Verb.TURN_ON if state.state in {"off", "standby"} else Verb.TURN_OFF


def _open_or_close(state: State, *, opening: bool) -> Call:
    if not supports(state, 1 if opening else 2):
        raise Refused("can't do that")
    service = f"{'open' if opening else 'close'}_{state.domain}"
    # A blind that is half up is "open" already, and still has a way to go.
    partly = opening and state.attributes.get("current_position") is not None
    return Call(service, {}, ("open" if opening else "closed",), "current_position" if partly else None, 100)


def _alarm(action: Action, state: State) -> Call:
    # Barnabee never handles a code. Home Assistant adds the entity's default code, if the user gave it one.
    if action.verb is Verb.DISARM:
        return Call("alarm_disarm", states=("disarmed",))
    mode = action.value or next((mode for mode in ("away", "home", "night") if supports(state, _ARMED[mode])), "away")
    if mode not in _ARMED or not supports(state, _ARMED[str(mode)]):
        raise Refused(f"has no {mode} mode")
    return Call(f"alarm_arm_{mode}", states=(f"armed_{mode}", "arming"))


def _climate_power(action: Action, state: State) -> Call:
    modes = tuple(state.attributes.get("hvac_modes") or state.attributes.get("operation_list") or ())
    if action.verb is Verb.TURN_OFF:
        return mode_call("off", state) if "off" in modes else Call("turn_off", states=("off",))
    if action.value in modes and state.state not in {"auto", "heat_cool"}:
        return mode_call(str(action.value), state)
    if (action.value and not {action.value, "auto", "heat_cool"}.intersection(modes)) or (
        action.value == "cool" and not {"cool", "heat_cool"}.intersection(modes)
    ):
        raise Refused(f"can't {action.value}")
    return Call("turn_on", states=tuple(mode for mode in modes if mode != "off"))


def mode_call(choice: str, state: State) -> Call:
    """Return the call that picks a mode, source, preset or option."""
    offered = state.attributes
    if (
        choice == "auto"
        and choice not in offered.get("hvac_modes", ())
        and "heat_cool" in offered.get("hvac_modes", ())
    ):
        choice = "heat_cool"
    for listed, service, key in (
        ("hvac_modes", "set_hvac_mode", "hvac_mode"),
        ("operation_list", "set_operation_mode", "operation_mode"),
        ("options", "select_option", "option"),
    ):
        if choice in (offered.get(listed) or ()) and state.domain != "sensor":
            return Call(service, {key: choice}, (choice,))
    for listed, service, key in (
        ("source_list", "select_source", "source"),
        ("preset_modes", "set_preset_mode", "preset_mode"),
        ("available_modes", "set_mode", "mode"),
    ):
        if choice in (offered.get(listed) or ()):
            return Call(service, {key: choice}, attribute=key, value=choice)
    raise Refused(f"has no {choice.replace('_', ' ')} setting")
