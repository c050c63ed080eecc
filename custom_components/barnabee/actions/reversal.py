"""Work out the steps that put things back, for "undo" and for "for ten minutes". They pass the gate like any other."""

from collections.abc import Sequence

from homeassistant.core import HomeAssistant, State
from homeassistant.util.color import color_rgb_to_hex

from ..language.meaning import Action, Naming, Setting, Unit, Verb
from .settings import ATTRIBUTE_OF
from .steps import Result, Status, Step

_PAIRS = [
    (Verb.TURN_ON, Verb.TURN_OFF),
    (Verb.OPEN, Verb.CLOSE),
    (Verb.LOCK, Verb.UNLOCK),
    (Verb.PLAY, Verb.PAUSE),
    (Verb.MUTE, Verb.UNMUTE),
    (Verb.ARM, Verb.DISARM),
    (Verb.CLEAN, Verb.DOCK),
]
_OPPOSITE = (
    dict(_PAIRS) | {second: first for first, second in _PAIRS} | {Verb.TOGGLE: Verb.TOGGLE, Verb.UNLATCH: Verb.LOCK}
)
_UNDONE_BY = {
    Verb.NEXT: Verb.PREVIOUS,
    Verb.PREVIOUS: Verb.NEXT,
    Verb.ADD_ITEM: Verb.REMOVE_ITEM,
    Verb.REMOVE_ITEM: Verb.ADD_ITEM,
    Verb.COMPLETE_ITEM: Verb.ADD_ITEM,
}
_VERB_OF_STATE = {
    "on": Verb.TURN_ON,
    "off": Verb.TURN_OFF,
    "open": Verb.OPEN,
    "closed": Verb.CLOSE,
    "locked": Verb.LOCK,
    "unlocked": Verb.UNLOCK,
    "playing": Verb.PLAY,
    "paused": Verb.PAUSE,
    "cleaning": Verb.CLEAN,
    "docked": Verb.DOCK,
    "disarmed": Verb.DISARM,
}
# What a person or an automation may have changed since. Readings, such as a thermostat's temperature, drift anyway.
_CONTROLLED = (*(name for name, _ in ATTRIBUTE_OF.values()), "rgb_color", "source", "is_volume_muted", "preset_mode")


def ending(action: Action, state: State) -> Action | None:
    """Return what ends a timed action. "On for ten minutes" ends in off, even if it was on already."""
    if action.verb in _OPPOSITE:
        return Action(_OPPOSITE[action.verb])
    return restoring(action, state)


def restoring(action: Action, before: State) -> Action | None:
    """Return the action that takes an entity back to how it was before another, or None if there is none."""
    if action.verb in _UNDONE_BY:
        return Action(_UNDONE_BY[action.verb], value=action.value)
    if action.verb in {Verb.MUTE, Verb.UNMUTE}:
        return Action(_OPPOSITE[action.verb])
    if action.verb is Verb.RUN:
        return None
    if before.state == "off" and action.setting is not Setting.TEMPERATURE:
        return Action(Verb.TURN_OFF)
    if action.setting:
        return _setting(action.setting, action, before)
    if before.attributes.get("current_position") not in {None, 0, 100}:
        return _setting(Setting.POSITION, action, before)
    if before.domain in {"climate", "water_heater"}:
        return Action(Verb.SET, Setting.MODE, before.state)
    if before.domain == "fan" and before.attributes.get("percentage"):
        return _setting(Setting.SPEED, action, before)
    if before.state.startswith("armed_"):
        return Action(Verb.ARM, value=before.state.removeprefix("armed_"))
    if before.domain == "media_player" and action.verb in {Verb.TURN_OFF, Verb.TOGGLE}:
        return Action(Verb.TURN_ON)
    verb = _VERB_OF_STATE.get(before.state, Verb.STOP if before.state == "idle" else None)
    return Action(verb) if verb else None


def _setting(setting: Setting, action: Action, before: State) -> Action | None:
    was = before.attributes
    if setting in {Setting.COLOUR, Setting.WARMTH}:
        if kelvin := was.get("color_temp_kelvin"):
            return Action(Verb.SET, Setting.WARMTH, kelvin)
        return (
            Action(Verb.SET, Setting.COLOUR, f"#{color_rgb_to_hex(*was['rgb_color'])}")
            if was.get("rgb_color")
            else None
        )
    if setting is Setting.MODE:
        lists = {"source_list": "source", "preset_modes": "preset_mode", "available_modes": "mode"}
        key = next((key for listed, key in lists.items() if action.value in (was.get(listed) or ())), None)
        choice = was.get(key) if key else before.state
        return Action(Verb.SET, setting, choice) if choice else None
    if setting is Setting.VALUE:
        return Action(Verb.SET, setting, float(before.state)) if before.state[-1:].isdigit() else None
    name, scale = ATTRIBUTE_OF[setting]
    if (value := was.get(name)) is None and setting is Setting.TEMPERATURE and was.get("target_temp_low") is not None:
        value = (was["target_temp_low"] + was["target_temp_high"]) / 2
    if value is None:
        return None
    return Action(
        Verb.SET,
        setting,
        max(value * scale, 1 if setting is Setting.BRIGHTNESS else -273),
        Unit.PERCENT if setting is Setting.SPEED else None,
    )


def undoing(hass: HomeAssistant, results: Sequence[Result]) -> tuple[list[Step], list[str]]:
    """Return the steps that undo some results, and the entities that something else has changed since."""
    latest = {result.step.entity_id: result for result in results if result.acted}
    changed = [entity_id for entity_id, result in latest.items() if _has_changed(result, hass.states.get(entity_id))]
    steps = [
        # Never exact: undoing a "lock" opens the house, and that takes a yes.
        Step(result.step.entity_id, action, Naming.PRONOUN)
        for result in reversed(results)
        if result.acted and result.before and result.step.entity_id not in changed
        if (action := restoring(result.step.action, result.before))
    ]
    return steps, changed


def _has_changed(result: Result, now: State | None) -> bool:
    after = result.after
    if now is None or after is None:
        return True
    if now is after or now.domain == "todo":
        return False
    if result.status is Status.UNDER_WAY:
        # It had not got there when we last looked, so only a hand or an automation counts as a change.
        return now.context.id != result.context_id and bool(now.context.user_id or now.context.parent_id)
    return now.state != after.state or any(
        now.attributes.get(name) != after.attributes.get(name) for name in _CONTROLLED
    )
