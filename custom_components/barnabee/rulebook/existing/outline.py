"""Reduce an automation, in old or new syntax, to what it waits for and what it does.

Only listed keys are kept, so messages, codes, addresses, topics, webhook ids and templates go no further.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import probatio
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.template import is_template_string

from .secrecy import HIDDEN, Secrets

type Outline = dict[str, Any]
type Select = Callable[[Mapping[str, list[str]]], tuple[str, ...]]
"""Gives the entities of a target."""

TEMPLATE = "(template)"

_TARGETS = ("entity_id", "device_id", "area_id", "floor_id", "label_id")
_BLOCKS = frozenset(
    [
        "triggers",
        "conditions",
        "actions",
        "choose",
        "sequence",
        "default",
        "if",
        "then",
        "else",
        "parallel",
        "while",
        "until",
        "wait_for_trigger",
        "and",
        "or",
        "not",
    ]
)
_NESTED = frozenset(("repeat", "target", "options", "data", "data_template"))
_KINDS = frozenset(("trigger", "condition", "action", "domain", "type", "attribute", "weekday", "behavior"))
_VALUES = frozenset(
    [
        "to",
        "from",
        "state",
        "above",
        "below",
        "at",
        "after",
        "before",
        "zone",
        "subtype",
        "count",
        "hours",
        "minutes",
        "seconds",
        "brightness_pct",
        "temperature",
        "hvac_mode",
        "preset_mode",
        "position",
        "percentage",
        "volume_level",
        "color_name",
    ]
)
_SPANS = frozenset(("for", "offset", "delay", "after_offset", "before_offset"))
_PLAIN_EVENTS = ("sunrise", "sunset", "enter", "leave", "start", "shutdown")
_PLAIN_STATES = ("on", "off", "home", "not_home", "open", "closed", "locked", "unlocked", "unavailable")
_RENAMED = {"platform": "trigger", "service": "action", "service_template": "action"}
_GUARDS = ("choose", "if", "while", "until")


@dataclass(frozen=True, slots=True)
class Cue:
    """A trigger."""

    kind: str
    """Home Assistant's name for it: state, numeric_state, time, sun, device, motion.detected."""
    entity_ids: tuple[str, ...] = ()
    values: tuple[str, ...] = ()
    """The states, times, event or device trigger type that it waits for."""
    above: float | None = None
    below: float | None = None
    seconds: float = 0
    """How long the state must last, or the offset from the sun."""
    attribute: str | None = None


@dataclass(frozen=True, slots=True)
class Effect:
    """An action."""

    action: str
    entity_ids: tuple[str, ...] = ()
    settings: tuple[tuple[str, Any], ...] = ()
    guarded: bool = False
    """It runs only under some condition."""
    later: bool = False
    """It runs after a delay or a wait."""


def outline(config: Mapping[str, Any], secrets: Secrets) -> Outline:
    """Return the triggers, conditions and actions, each as a list, in the new syntax."""
    blocks = {f"{key}s": config.get(f"{key}s", config.get(key)) for key in ("trigger", "condition", "action")}
    return {key: _block(block, secrets) for key, block in blocks.items()}


def cues(steps: list[Outline], select: Select) -> Iterator[Cue]:
    """Yield the triggers of an outline."""
    for step in steps:
        yield from cues(step.get("triggers", []), select)
        if kind := step.get("trigger"):
            values: Any = next((step[key] for key in ("to", "at", "event", "type") if key in step), [])
            yield Cue(
                str(kind),
                _entities(step, select),
                tuple(str(value) for value in cv.ensure_list(values)),
                _number(step.get("above")),
                _number(step.get("below")),
                _number(step.get("for", step.get("offset"))) or 0,
                step.get("attribute"),
            )


def effects(steps: list[Outline], select: Select, *, guarded: bool = False, later: bool = False) -> Iterator[Effect]:
    """Yield the actions of an outline, from every branch."""
    for step in steps:
        guarded = guarded or any(key in step for key in ("condition", "conditions", "and", "or", "not"))
        later = later or "delay" in step or "wait_for_trigger" in step
        if action := step.get("action"):
            settings = tuple(sorted((key, value) for key, value in step.items() if key in _VALUES))
            yield Effect(str(action), _entities(step, select), settings, guarded, later)
        branches = guarded or any(key in step for key in _GUARDS)
        for key in ("choose", "sequence", "default", "then", "else", "parallel"):
            yield from effects(step.get(key, []), select, guarded=branches, later=later)


def _block(block: Any, secrets: Secrets) -> list[Outline]:
    steps = [{"condition": "template"} if isinstance(step, str) else step for step in cv.ensure_list(block)]
    return [_step(step, secrets) for step in steps if isinstance(step, Mapping) and step.get("enabled") is not False]


def _step(step: Mapping[str, Any], secrets: Secrets) -> Outline:
    kept: Outline = {}
    for written, value in step.items():
        key = _RENAMED.get(written, written)
        if key in _BLOCKS:
            kept[key] = _block(value, secrets)
        elif key in _NESTED and isinstance(value, Mapping):
            inner = _step(value, secrets)
            kept |= inner if key == "repeat" else {k: v for k, v in inner.items() if k not in _KINDS | _BLOCKS}
        elif key in _TARGETS:
            kept[key] = [part.strip() for each in cv.ensure_list(value) for part in str(each).split(",")]
            kept[key] = [each for each in kept[key] if not is_template_string(each)]
        elif key in _SPANS:
            kept[key] = HIDDEN if secrets.holds(value) else _seconds(value)
        elif key in _KINDS | _VALUES or (key == "event" and value in _PLAIN_EVENTS):
            kept[key] = _value(value, secrets, free=key in _VALUES)
    if isinstance(scene := step.get("scene"), str):
        kept |= {"action": "scene.turn_on", "entity_id": [scene]}
    elif "wait_template" in step:
        kept["wait_for_trigger"] = [{"trigger": "template"}]
    elif {"device_id", "domain", "type"} <= kept.keys() and not kept.keys() & {"trigger", "condition"}:
        kept["action"] = f"{kept.pop('domain')}.{kept.pop('type')}"
        if "entity_id" in kept:
            del kept["device_id"]
    return kept


def _value(value: Any, secrets: Secrets, *, free: bool) -> Any:
    if isinstance(value, list):
        return [_value(each, secrets, free=free) for each in value]
    if value is None or isinstance(value, bool) or value in _PLAIN_STATES:
        return value
    if isinstance(value, int | float):
        return HIDDEN if secrets.holds(value) else value
    if not isinstance(value, str) or is_template_string(value):
        return TEMPLATE
    if free:
        return secrets.scrub(value)
    return HIDDEN if secrets.holds(value) else str(value)


def _seconds(value: Any) -> float | str:
    try:
        return float(cv.time_period(value).total_seconds())
    except probatio.Invalid:
        return TEMPLATE


def _number(value: Any) -> float | None:
    try:
        return float(value)
    except TypeError, ValueError:
        return None


def _entities(step: Outline, select: Select) -> tuple[str, ...]:
    named = select({"entity_id": step.get("entity_id", [])})
    if named and step.get("trigger") == "device":
        return named
    # An action reaches only its own kind of entity in an area or on a device.
    domain = str(step.get("action", "homeassistant")).partition(".")[0]
    wider = select({key: step[key] for key in _TARGETS[1:] if key in step})
    return (*named, *(each for each in wider if each not in named and domain in ("homeassistant", each.split(".")[0])))
