"""Work out the steps that put things back, for "undo" and for "for ten minutes". They pass the gate like any other."""

from collections.abc import Sequence

from homeassistant.const import STATE_UNKNOWN
from homeassistant.core import HomeAssistant, State
from homeassistant.util.color import color_rgb_to_hex

from ..language.abilities import (
    ABILITIES,
    OPPOSITES,
    SWITCHED_SETTINGS,
    abilities_of,
    opposite,
    range_value,
    rows_for,
)
from ..language.meaning import Action, Naming, Setting, Unit, Verb
from .calls import row_with_choice
from .levels import level_of, scale_of
from .media import LEAVE_GROUP, group_members, other_players
from .settings import as_taken
from .steps import Result, Status, Step
from .temperatures import TEMPERATURES, kept_range

_ENDED_BY = OPPOSITES | {Verb.TOGGLE: Verb.TOGGLE, Verb.UNLATCH: Verb.LOCK}
_UNDONE_BY = {
    Verb.NEXT: Verb.PREVIOUS,
    Verb.PREVIOUS: Verb.NEXT,
    Verb.MUTE: Verb.UNMUTE,
    Verb.UNMUTE: Verb.MUTE,
    Verb.ADD_ITEM: Verb.REMOVE_ITEM,
    Verb.REMOVE_ITEM: Verb.ADD_ITEM,
    Verb.COMPLETE_ITEM: Verb.ADD_ITEM,
}
_FOR_GOOD = {Verb.RUN, Verb.LOCATE, Verb.INSTALL}
# What a person or an automation may have changed since. Readings, such as a thermostat's temperature, drift anyway.
_CONTROLLED = {row.attribute for row in ABILITIES if row.attribute and not row.by_skill}


def ending(action: Action, state: State) -> Action | None:
    """Return what ends a timed action. "On for ten minutes" ends in off, even if it was on already."""
    if action.verb is Verb.DISARM and state.state.startswith("armed_"):
        return restoring(action, state)  # An alarm that was armed for the night must not come back armed away.
    if action.verb in _ENDED_BY:
        return Action(_ENDED_BY[action.verb])
    return restoring(action, state)


def restoring(action: Action, before: State) -> Action | None:
    """Return the action that takes an entity back to how it was before another, or None if there is none."""
    if action.verb in _UNDONE_BY:
        return Action(_UNDONE_BY[action.verb], value=action.value)
    if action.verb in _FOR_GOOD:
        return None
    if action.setting is Setting.MEDIA and before.state != "off":
        return Action(Verb.STOP)  # What it played before is gone.
    if action.setting in {Setting.GROUP, Setting.QUEUE, Setting.PROGRESS}:
        return None
    if action.setting is Setting.MOTION_DETECTION:
        return opposite(action)
    if before.state == "off" and _wakes(action, before):
        return Action(Verb.TURN_OFF)
    if action.setting and action.setting is not Setting.DURATION:
        return setting_in(before, action)
    if action.verb in {Verb.TURN_OFF, Verb.TOGGLE} and before.domain == "media_player":
        return Action(Verb.TURN_ON)
    if setting := _setting_that_tells(action, before):
        return setting_in(before, Action(Verb.SET, setting, before.state))
    rows = [row for row in abilities_of(before.domain) if isinstance(row.key, Verb) and row.done[:1] == (before.state,)]
    return Action(Verb(rows[0].key), value=rows[0].value) if rows else None


def _wakes(action: Action, state: State) -> bool:
    """Say whether an action turns on an entity that is off. A thermostat takes its settings while it stays off."""
    is_thermostat = bool(rows_for(state.domain, Setting.TEMPERATURE))
    return not is_thermostat or action.setting in {None, Setting.MODE, Setting.RANGE}


def _setting_that_tells(action: Action, state: State) -> Setting | None:
    """Return the setting that says more of how an entity was than a verb could: a blind may have been half open."""
    if action.verb is Verb.RESET:
        return Setting.VALUE
    if rows_for(state.domain, Setting.TEMPERATURE):
        return Setting.MODE
    for setting, ends in ((Setting.POSITION, {None, 0, 100}), (Setting.SPEED, {None, 0})):
        taken = as_taken(Action(Verb.SET, setting), state).setting or setting
        if any(level_of(row, state) not in ends for row in rows_for(state.domain, taken)):
            return setting
    return None


def setting_in(state: State, action: Action) -> Action | None:
    """Return the action that would set what another sets to the value that it has in this state."""
    setting = as_taken(action, state).setting
    if setting in TEMPERATURES and (ends := kept_range(state)):
        return Action(Verb.SET, Setting.RANGE, range_value(*ends))
    if setting is Setting.RANGE:
        return Action(Verb.SET, Setting.MODE, state.state)
    if setting in {Setting.COLOUR, Setting.WARMTH}:
        return _colour_in(state)
    if setting is None or state.domain == "notify":
        return None
    row = row_with_choice(setting, action.value, state) or next(iter(rows_for(state.domain, setting)), None)
    if row is None:
        return None
    if row.scale:
        level, unit = level_of(row, state), Unit.PERCENT if setting is Setting.SPEED else None
        return None if level is None else Action(Verb.SET, setting, max(level, scale_of(row, state).low), unit)
    value = state.attributes.get(row.attribute) if row.attribute else state.state
    if setting in SWITCHED_SETTINGS and value is not None:
        return Action(Verb.SET, setting, int(value in {True, "on"}))
    if setting is Setting.EFFECT:
        value = value or "off"
    return None if value in {None, STATE_UNKNOWN} else Action(Verb.SET, Setting(row.key), str(value))


def _colour_in(state: State) -> Action | None:
    if kelvin := state.attributes.get("color_temp_kelvin"):
        return Action(Verb.SET, Setting.WARMTH, kelvin)
    rgb = state.attributes.get("rgb_color")
    return Action(Verb.SET, Setting.COLOUR, f"#{color_rgb_to_hex(*rgb)}") if rgb else None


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
    if not any(result.step.action == LEAVE_GROUP for result in results):
        steps += [Step(each, LEAVE_GROUP, Naming.PRONOUN) for result in results for each in _newcomers(result)]
    return steps, changed


def _newcomers(result: Result) -> list[str]:
    """Return the players that a step brought into a group."""
    if not (result.acted and result.before and result.step.action.setting is Setting.GROUP):
        return []
    return [each for each in other_players(result.step.action) if each not in group_members(result.before)]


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
