"""Reduce an automation, in old or new syntax, to an outline that a model may see.

Only listed keys are kept, so messages, codes, addresses, topics, webhook ids and templates go no further.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

import probatio
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.json import json_dumps
from homeassistant.helpers.template import is_template_string

from .secrecy import HIDDEN, PLAIN_STATES, Secrets
from .spelling import listing, section

type Outline = dict[str, Any]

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
_BRANCHES = ("choose", "sequence", "default", "then", "else", "parallel")


def outline(config: Mapping[str, Any], secrets: Secrets) -> Outline:
    """Return the triggers, conditions and actions, each as a list, in the new syntax."""
    return {f"{key}s": _block(section(config, key), secrets) for key in ("trigger", "condition", "action")}


def shape(parts: Outline, first_entity: Callable[[Outline], list[str]]) -> str:
    """Return what tells an automation from another of its name. Stored keys are made from this."""
    triggers = [
        (str(step["trigger"]), first_entity(step), [str(each) for each in cv.ensure_list(_awaited(step))])
        for step in _steps(parts["triggers"], ("triggers",))
        if step.get("trigger")
    ]
    return json_dumps(
        [triggers, [step["action"] for step in _steps(parts["actions"], _BRANCHES) if step.get("action")]]
    )


def _awaited(trigger: Outline) -> Any:
    return next((trigger[key] for key in ("to", "at", "event", "type") if key in trigger), [])


def _steps(steps: list[Outline], keys: tuple[str, ...]) -> Iterator[Outline]:
    for step in steps:
        yield step
        for key in keys:
            yield from _steps(step.get(key, []), keys)


def _block(block: Any, secrets: Secrets) -> list[Outline]:
    steps = [{"condition": "template"} if isinstance(step, str) else step for step in listing(block)]
    return [_step(step, secrets) for step in steps if isinstance(step, Mapping) and step.get("enabled") is not False]


def _step(step: Mapping[str, Any], secrets: Secrets) -> Outline:
    kept: Outline = {}
    for key, value in step.items():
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
    if value is None or isinstance(value, bool) or value in PLAIN_STATES:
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
