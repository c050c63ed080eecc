"""The one judge of what opens the house, for voice and for rules.

It follows an action through groups, scenes, scripts, template entities and the automations that it sets off. What can't
be shown to be harmless counts as opening, if the home has a way in.
"""

import re
from collections.abc import Collection, Mapping
from enum import IntEnum
from typing import Any

from homeassistant.const import STATE_OFF, STATE_ON, Platform
from homeassistant.core import State
from homeassistant.helpers import entity_registry as er

from ..compat import automation_steps, scene_states, script_steps, template_steps
from ..home import Home
from ..language.abilities import ABILITIES, Access, access_of, action_of_call, rows_for
from ..language.meaning import Action, Setting, Verb
from .sequences import EVENT, ActionCall, Listener, calls_in, entities_in, is_template, listeners
from .ways_in import has_way_in, is_way_in, lowers_guard, members_of

HARMLESS_LABEL = "harmless"
"""The user's word that a scene or script which can't be seen into opens nothing."""

_SHUT, _RUN, _ARMED = "shut", "run", "armed_"
# A move is what an action does to an entity: on, off, shut, run or an armed state. It is None if unknown or other.
type _Move = str | None
_MOVE_OF_VERB = {Verb.TURN_ON: STATE_ON, Verb.TURN_OFF: STATE_OFF, Verb.RUN: _RUN}
_MOVE_OF_STATE = {"on": STATE_ON, "off": STATE_OFF, "closing": _SHUT}
_MOVE_OF_STATE |= {row.done[0]: _SHUT for row in ABILITIES if row.access is Access.SHUTS and row.done}
_NAMED_FOR_OPENING = re.compile(r"\b(unlock|unlatch|disarm)|^(?=.*\bopen)(?=.*\b(door|gate|garage))", re.I)

_HELPERS = {"input_boolean", "input_button", "input_select", "input_number", "input_text", "input_datetime"}
_ENTITY_DOMAINS = {*Platform, *_HELPERS, "automation", "counter", "script", "timer"} - {"ai_task", "conversation"}
_HARMLESS_DOMAINS = {"barnabee", "logbook", "logger", "notify", "persistent_notification", "recorder", "system_log"}
_HARMLESS_DOMAINS |= {"backup", "frontend", "group", "schedule", "shopping_list", "tts", "wake_on_lan"}
_SWITCHING = {"turn_on", "turn_off", "toggle"}
# These carry messages or run code, so their own entities don't show what their actions reach.
_BOUNDLESS = {"ai_task", "conversation", "mqtt", "nodered", "pyscript"}
_ONLY_LIGHTS = {"hue", "lifx_cloud"}
# These exist to set something off, so an automation that follows one is judged as strictly as a script.
_STARTERS = {*_HELPERS, "button", "scene", "script"}
_TRIGGER_DOMAINS = {"input_boolean": "switch", "input_button": "button", "input_select": "select"}


class _Verdict(IntEnum):
    HARMLESS = 0
    UNSEEN = 1
    OPENS = 2


def opens_directly(home: Home, entity_id: str, action: Action) -> bool:
    """Say whether the action opens this very entity."""
    return is_way_in(home, entity_id) and not _shuts(_move(home, entity_id, action))


def opens_house(home: Home, entity_id: str, action: Action, *, is_empty: bool = False) -> bool:
    """Say whether the action opens the house, however that is reached, or can't be shown not to.

    In a house that `is_empty`, so does arming an alarm in a way that lowers its present guard.
    """
    verdict = _Walk(home, is_empty=is_empty).entity(entity_id, _move(home, entity_id, action))
    return verdict is _Verdict.OPENS or (verdict is _Verdict.UNSEEN and has_way_in(home))


def _move(home: Home, entity_id: str, action: Action) -> _Move:
    state = home.hass.states.get(entity_id)
    if action.setting is Setting.POSITION and action.verb is Verb.SET and isinstance(action.value, int | float):
        return None if action.value > ((state and state.attributes.get("current_position")) or 0) else _SHUT
    return _move_in(entity_id.partition(".")[0], action)


def _move_in(domain: str, action: Action) -> _Move:
    if action.verb is Verb.ARM:
        return f"{_ARMED}{action.value or 'away'}"
    # No row of a switch shuts anything: a relay pulses the door whichever way it is switched.
    return _SHUT if access_of(domain, action) is Access.SHUTS else _MOVE_OF_VERB.get(action.verb)


def _shuts(move: _Move) -> bool:
    return move is not None and (move == _SHUT or move.startswith(_ARMED))


def _worst(verdicts: Collection[_Verdict]) -> _Verdict:
    return max(verdicts, default=_Verdict.HARMLESS)


def _if_seen(verdict: _Verdict) -> _Verdict:
    """Count only what is seen to open, so that a lamp never needs a "yes" for what merely can't be ruled out."""
    return verdict if verdict is _Verdict.OPENS else _Verdict.HARMLESS


class _Walk:
    """Follows one action to everything that it reaches."""

    def __init__(self, home: Home, *, is_empty: bool) -> None:
        self._home, self._hass, self._is_empty = home, home.hass, is_empty
        self._listeners = listeners(home.hass)
        self._judged: dict[tuple[str, _Move], _Verdict] = {}

    def entity(self, entity_id: str, move: _Move) -> _Verdict:
        """Judge a move of one entity."""
        if is_way_in(self._home, entity_id):
            lowers = self._is_empty and move != _SHUT and lowers_guard(self._hass, entity_id, move)
            # Locking up is never held back, whatever an automation may make of it.
            return _Verdict.HARMLESS if _shuts(move) and not lowers else _Verdict.OPENS
        if (entity_id, move) not in self._judged:
            self._judged[entity_id, move] = _Verdict.HARMLESS  # This ends a loop.
            verdict = max(self._inside(entity_id, move), self._set_off(entity_id, move))
            thing = self._home.things.get(entity_id)
            self._judged[entity_id, move] = _if_seen(verdict) if thing and HARMLESS_LABEL in thing.labels else verdict
        return self._judged[entity_id, move]

    def _inside(self, entity_id: str, move: _Move) -> _Verdict:
        if (state := self._hass.states.get(entity_id)) is None:
            return _Verdict.HARMLESS
        members = members_of(self._hass, entity_id)
        match state.domain:
            case "script" if move == STATE_OFF:
                return _Verdict.HARMLESS
            case "script":
                steps = script_steps(self._hass, entity_id)
                return self._on_a_hub(state) if steps is None else self._steps(steps)
            case "scene" if (states := scene_states(self._hass, entity_id)) is not None:
                return self._scene(states)
            case "scene":
                return _worst([self.entity(each, None) for each in members]) if members else self._on_a_hub(state)
            case "automation" if move == _RUN:
                steps = automation_steps(self._hass, entity_id)
                return _Verdict.UNSEEN if steps is None else self._steps(steps)
        verdicts = [self.entity(each, move) for each in members]
        for name, steps in template_steps(self._hass, entity_id).items():
            if move is None or _move_of(state.domain, name) in {move, None}:
                verdicts.append(_if_seen(self._steps(steps)))
        return _worst(verdicts)

    def _scene(self, states: Mapping[str, Any]) -> _Verdict:
        return _worst(
            [_Verdict.UNSEEN if is_template(each) else self.entity(each, _move_to(to)) for each, to in states.items()]
        )

    def _on_a_hub(self, state: State) -> _Verdict:
        """Judge a scene that lives on a hub, by its name and by what else the hub controls."""
        if _NAMED_FOR_OPENING.search(state.name):
            return _Verdict.UNSEEN
        registry = er.async_get(self._hass)
        if (entry := registry.async_get(state.entity_id)) is None:
            return _Verdict.UNSEEN
        if entry.platform == "mqtt":
            # MQTT joins devices that know nothing of each other, so a scene reaches only its own.
            beside = er.async_entries_for_device(registry, entry.device_id) if entry.device_id else []
            return _Verdict.UNSEEN if self._any_way_in(beside) else _Verdict.HARMLESS
        return self._integration(entry.platform)

    def _integration(self, domain: str) -> _Verdict:
        """Judge what is asked of an integration: it is harmless if it has devices, and none is a way in."""
        if domain in _ONLY_LIGHTS:
            return _Verdict.HARMLESS
        registry = er.async_get(self._hass)
        devices = [
            each
            for entry in self._hass.config_entries.async_entries(domain)
            for each in er.async_entries_for_config_entry(registry, entry.entry_id)
            if each.domain not in {"scene", "script"}
        ]
        return (
            _Verdict.UNSEEN if domain in _BOUNDLESS or not devices or self._any_way_in(devices) else _Verdict.HARMLESS
        )

    def _any_way_in(self, entries: Collection[er.RegistryEntry]) -> bool:
        return any(is_way_in(self._home, each.entity_id) for each in entries)

    def _set_off(self, entity_id: str, move: _Move) -> _Verdict:
        """Judge the automations that a move may set off."""
        domain = entity_id.partition(".")[0]
        watching = [
            each
            for key in dict.fromkeys((entity_id, domain, _TRIGGER_DOMAINS.get(domain, domain)))
            for each in self._listeners.get(key, ())
            if not (each.states and move in {STATE_ON, STATE_OFF} and {*each.states} == {STATE_ON, STATE_OFF} - {move})
            if each.target is None or entity_id in entities_in(self._hass, each.target)
        ]
        verdict = self._automations(watching)
        return verdict if domain in _STARTERS else _if_seen(verdict)

    def _automations(self, watching: Collection[Listener]) -> _Verdict:
        running = [each for each in watching if not self._hass.states.is_state(each.automation_id, STATE_OFF)]
        return _worst([self._steps(each.steps, each.trigger_id) for each in running])

    def _steps(self, steps: Any, trigger_id: str | None = None) -> _Verdict:
        return _worst([self._call(call) for call in calls_in(steps, trigger_id)])

    def _call(self, call: ActionCall) -> _Verdict:
        domain, name = call.domain, call.name
        if domain == EVENT:
            return self._event(call)
        if domain is None or (domain == "homeassistant" and (name is None or name in _SWITCHING)):
            return self._on_any_domain(call)
        if domain in _HARMLESS_DOMAINS or domain == "homeassistant" or name == "reload":
            return _Verdict.HARMLESS
        if domain not in _ENTITY_DOMAINS:
            return self._on_integration(domain, call)
        if domain == "script" and name and name not in _SWITCHING:
            # The action is named for the script's key, which stays when its entity id is changed.
            script = er.async_get(self._hass).async_get_entity_id(domain, domain, name)
            return self.entity(script or f"{domain}.{name}", _RUN)
        if domain == "scene" and name in {"apply", "create"}:
            return self._new_scene(call.data)
        unbounded = call.target is None or (name is None and not call.target)
        reached = (
            self._hass.states.async_entity_ids(domain) if unbounded else entities_in(self._hass, call.target or {})
        )
        move = _move_of(domain, name, call.data)
        verdict = _worst([self.entity(each, move) for each in reached if each.startswith(f"{domain}.")])
        return _Verdict.UNSEEN if name is None and domain == "scene" else verdict

    def _event(self, event: ActionCall) -> _Verdict:
        key = f"{event.name} {event.data}", None
        if key not in self._judged:
            self._judged[key] = _Verdict.HARMLESS  # This ends a loop.
            of_its_type = self._listeners.get(f"{EVENT}.{event.name}", ())
            self._judged[key] = self._automations([each for each in of_its_type if each.may_hear(event)])
        return self._judged[key]

    def _on_any_domain(self, call: ActionCall) -> _Verdict:
        if call.target is None or (call.name is None and not call.target):
            return _Verdict.UNSEEN
        reached = entities_in(self._hass, call.target)
        if call.name in {"turn_on", "turn_off"}:
            # Switching off a room passes by its locks and doors, which have no such action.
            has_service = self._hass.services.has_service
            reached = {each for each in reached if has_service(each.partition(".")[0], call.name)}
        return _worst([self.entity(each, _move_of(each.partition(".")[0], call.name)) for each in reached])

    def _on_integration(self, domain: str, call: ActionCall) -> _Verdict:
        if call.target and domain not in _BOUNDLESS:
            return _worst([self.entity(each, None) for each in entities_in(self._hass, call.target)])
        return self._integration(domain)

    def _new_scene(self, data: Mapping[str, Any] | None) -> _Verdict:
        if data is None:
            return _Verdict.UNSEEN
        states, snapshot = data.get("entities", {}), data.get("snapshot_entities", [])
        if not isinstance(states, Mapping) or is_template(snapshot):
            return _Verdict.UNSEEN
        return self._scene({**dict.fromkeys([snapshot] if isinstance(snapshot, str) else snapshot), **states})


def _move_of(domain: str, name: str | None, data: Mapping[str, Any] | None = None) -> _Move:
    """Return the move that one of a domain's actions makes."""
    if name is None:
        return _RUN if domain == "automation" else None
    if name == "alarm_trigger":
        return _SHUT
    if name.startswith("alarm_arm_"):
        return _ARMED + name.removeprefix("alarm_arm_")
    action = action_of_call(domain, name, data or {})
    if action and (rows := rows_for(domain, action.setting or action.verb)) and rows[0].switches_on:
        return STATE_ON
    return _move_in(domain, action) if action else None


def _move_to(wanted: Any) -> _Move:
    """Return the move that gives an entity the state that a scene wants, in any of the forms that a scene takes."""
    if isinstance(wanted, State):
        wanted = {**wanted.attributes, "state": wanted.state}
    if isinstance(wanted, Mapping):
        # A cover goes to the position, whatever the state says.
        wanted = None if wanted.get("current_position") else wanted.get("state")
    if isinstance(wanted, bool):
        return STATE_ON if wanted else STATE_OFF
    if not isinstance(wanted, str) or is_template(wanted):
        return None
    return wanted if wanted.startswith(_ARMED) else _MOVE_OF_STATE.get(wanted)
