"""Read what a script's or an automation's steps would call, and what sets an automation off."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from homeassistant.const import ATTR_ENTITY_ID, ENTITY_MATCH_ALL
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.target import TargetSelection, async_extract_referenced_entity_ids
from homeassistant.helpers.template import Template, is_template_string
from homeassistant.util.hass_dict import HassKey

from ..compat import automation_parts, loaded_automations
from ..const import DOMAIN

EVENT = "event"
"""Stands in for the domain of a step that fires an event. The event's type is then the action's name."""
_TARGET_KEYS = (ATTR_ENTITY_ID, "device_id", "area_id", "floor_id", "label_id")
_NESTED = ("sequence", "parallel", "repeat", "choose", "default", "then", "else")
_FIXED_DOMAIN = re.compile(r"\s*(\w+)\.")
_ENTITY_ID = re.compile(r"\b(?!states\.)[a-z_]+\.[a-z0-9_]+\b")
# A device action has a type, which for most domains is the name of the action.
_COVER_ACTIONS = {"close": "close_cover", "stop": "stop_cover", "set_position": "set_cover_position"}
_STATE_OF_TRIGGER = {"turned_on": "on", "turned_off": "off"}


@dataclass(frozen=True, slots=True)
class ActionCall:
    """One call that a sequence may make. What a template decides is None."""

    domain: str | None
    name: str | None
    target: Mapping[str, list[str]] | None = field(default_factory=dict)
    data: Mapping[str, Any] | None = field(default_factory=dict)


def is_template(value: Any) -> bool:
    """Say whether a value is only known when the step runs."""
    if isinstance(value, Template):
        return not value.is_static
    return isinstance(value, str) and is_template_string(value)


def calls_in(steps: Any, trigger_id: str | None = None) -> Iterator[ActionCall]:
    """Yield each call in some steps, in any branch but those that are kept for other triggers."""
    for step in _listed(steps):
        if isinstance(step, list):
            yield from calls_in(step, trigger_id)
        if not isinstance(step, Mapping) or step.get("enabled") is False:
            continue
        if _is_for_another(step.get("conditions"), trigger_id):
            continue
        if call := _call(step):
            yield call
        for key in _NESTED:
            if key != "then" or not _is_for_another(step.get("if"), trigger_id):
                yield from calls_in(step.get(key), trigger_id)


def _is_for_another(conditions: Any, trigger_id: str | None) -> bool:
    return trigger_id is not None and any(
        each.get("condition") == "trigger" and trigger_id not in map(str, _listed(each.get("id")))
        for each in _listed(conditions)
        if isinstance(each, Mapping) and each.get("enabled", True) is True
    )


def _call(step: Mapping[str, Any]) -> ActionCall | None:
    if "condition" in step:
        return None
    if "scene" in step:
        return ActionCall("scene", "turn_on", _target({ATTR_ENTITY_ID: step["scene"]}))
    if EVENT in step:
        return ActionCall(EVENT, _text(step[EVENT]), data=_fixed(step.get("event_data")))
    if "device_id" in step and "domain" in step:
        key = ATTR_ENTITY_ID if ATTR_ENTITY_ID in step else "device_id"
        domain, kind = step["domain"], str(step.get("type"))
        name = {"alarm_control_panel": f"alarm_{kind}", "cover": _COVER_ACTIONS.get(kind, kind)}.get(domain, kind)
        return ActionCall(domain, name, _target({key: step[key]}), step)
    if (action := step.get("action") or step.get("service") or step.get("service_template")) is None:
        return None
    data = step.get("data") or step.get("data_template") or {}
    target = _target(step.get("target") or {}, step, data)
    data = data if isinstance(data, Mapping) else None
    if is_template(action):
        fixed = _FIXED_DOMAIN.match(_text(action))
        return ActionCall(fixed[1] if fixed else None, None, target, data)
    domain, _, name = _text(action).partition(".")
    return ActionCall(domain, name, target, data)


def _fixed(data: Any) -> dict[str, str]:
    """Return those of an event's values that are plain text, which no template decides."""
    given = data.items() if isinstance(data, Mapping) else ()
    return {key: _text(v).casefold() for key, v in given if isinstance(v, str | Template) and not is_template(v)}


def _target(*sources: Any) -> dict[str, list[str]] | None:
    target: dict[str, list[str]] = {}
    for source in sources:
        if not isinstance(source, Mapping):
            return None
        for key in _TARGET_KEYS:
            values = _listed(source.get(key))
            if any(is_template(each) or each == ENTITY_MATCH_ALL for each in values):
                return None
            if values:
                target.setdefault(key, []).extend(part.strip() for each in values for part in _text(each).split(","))
    return target


def entities_in(hass: HomeAssistant, target: Mapping[str, list[str]]) -> set[str]:
    """Return the entities that a target names, or reaches by device, area, floor or label."""
    registry = er.async_get(hass)
    named = [er.async_resolve_entity_id(registry, each) or each for each in target.get(ATTR_ENTITY_ID, ())]
    found = async_extract_referenced_entity_ids(hass, TargetSelection({**target, ATTR_ENTITY_ID: named}))
    return found.referenced | found.indirectly_referenced


def _listed(value: Any) -> list[Any]:
    return [] if value is None else value if isinstance(value, list) else [value]


def _text(value: Any) -> str:
    return value.template if isinstance(value, Template) else str(value)


@dataclass(frozen=True, slots=True)
class Listener:
    """One trigger of an automation, with the steps that follow it."""

    automation_id: str
    trigger_id: str
    steps: Any
    states: Collection[str]
    """The states that set it off. With none, any change may."""
    target: Mapping[str, list[str]] | None = None
    """Where the trigger has a target, which must be resolved when it is wanted."""
    data: Mapping[str, str] = field(default_factory=dict)
    """What an event must hold, as far as that is known."""

    def may_hear(self, event: ActionCall) -> bool:
        """Say whether an event of its type may set it off."""
        return all((event.data or {}).get(key, value) == value for key, value in self.data.items())


_INDEX: HassKey[tuple[list[Any], dict[str, list[Listener]]]] = HassKey(f"{DOMAIN}_listeners")


def listeners(hass: HomeAssistant) -> Mapping[str, list[Listener]]:
    """Return the automations' triggers by what they watch: an entity's id, a domain, or `event.TYPE`."""
    automations = loaded_automations(hass)
    if (kept := hass.data.get(_INDEX)) and kept[0] == automations:
        return kept[1]
    index: dict[str, list[Listener]] = defaultdict(list)
    for automation in automations:
        triggers, steps = automation_parts(automation)
        for place, trigger in enumerate(triggers):
            if trigger.get("enabled") is False:
                continue
            kind = trigger.get("platform", "")
            event = trigger.get("type") or kind.partition(".")[2]
            states = _listed(_STATE_OF_TRIGGER.get(event) or (None if "attribute" in trigger else trigger.get("to")))
            target = _target(trigger["target"]) if "target" in trigger else None
            data = _fixed(trigger.get("event_data"))
            listener = Listener(automation.entity_id, str(trigger.get("id", place)), steps, states, target, data)
            for key in _watched(hass, kind, trigger):
                index[key].append(listener)
    hass.data[_INDEX] = automations, dict(index)
    return hass.data[_INDEX][1]


def _watched(hass: HomeAssistant, kind: str, trigger: Mapping[str, Any]) -> Collection[str]:
    if "target" in trigger:
        return [kind.partition(".")[0]]
    if kind == EVENT:
        return [f"{EVENT}.{_text(each)}" for each in _listed(trigger.get("event_type"))]
    if kind == "template":
        return set(_ENTITY_ID.findall(_text(trigger.get("value_template"))))
    registry = er.async_get(hass)
    return [er.async_resolve_entity_id(registry, each) or each for each in _listed(trigger.get(ATTR_ENTITY_ID))]
