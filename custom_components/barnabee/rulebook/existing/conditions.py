"""Read an automation's conditions."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from homeassistant.const import WEEKDAYS
from homeassistant.core import valid_entity_id
from homeassistant.helpers import config_validation as cv

from ...language.rules.form import Between, Days, During, Moment, OneOf, Range, Reading, State
from .parts import ALWAYS, NEVER, UNREAD, Other, Tests, UnreadableError, both, either, opposite
from .snapshot import Config, Snapshot
from .spelling import basic_tests, listing
from .templates import Run

_JOINS = ("and", "or", "not")
_HELPER = re.compile(r"input_(?:select|text|number|boolean|datetime)\.\w+")


def is_condition(step: Config) -> bool:
    """Tell whether a step is a condition."""
    return any(key in step for key in ("condition", *_JOINS))


def is_enabled(config: Config, run: Run) -> bool:
    """Tell whether a part is switched on."""
    if not isinstance(enabled := run.value(config.get("enabled", True)), bool):
        raise UnreadableError
    return enabled


def read_conditions(block: Any, run: Run) -> Tests:
    """Return what a block of conditions requires."""
    return both(_each(block, run))


def _each(block: Any, run: Run) -> list[Tests]:
    found = []
    for config in listing(block):
        try:
            if not isinstance(config, Mapping):
                found.append(run.holds(config))
            elif is_enabled(config, run):
                found.append(_condition(config, run))
        except ValueError, LookupError:
            about = run.home.names(run.mentioned(config))
            found.append((Other(f"a condition about {about} is met"),) if about else UNREAD)
    return found


def _condition(config: Config, run: Run) -> Tests:
    kind = config.get("condition") or next(key for key in _JOINS if key in config)
    if kind in _JOINS:
        parts = _each(config.get("conditions", config.get(kind)), run)
        return either(parts) if kind == "or" else both(parts if kind == "and" else map(opposite, parts))
    if isinstance(kind, list) or "{" in kind:
        return read_conditions(kind, run)
    if kind == "template":
        return run.holds(config["value_template"])
    if kind == "trigger":
        return ALWAYS if run.variables["trigger.id"] in map(str, cv.ensure_list(config["id"])) else NEVER
    basic = basic_tests(run.value(config), "condition", run.home)
    tests = [_basic(each, run) for each in basic]
    return either(tests) if basic[0].get("match") == "any" else both(tests)


def _basic(config: Config, run: Run) -> Tests:
    home = run.home
    match config["condition"]:
        case "state":
            entities = home.entities({"entity_id": config["entity_id"]})
            match = OneOf(states_of(config["state"], entities, home), config.get("negated", False))
            held = home.seconds(config.get("for"))
            state = State(entities, match, config.get("attribute"), unchanged=held and held - 1)
        case "numeric_state" if not config.get("for"):
            state = level_of(config, home)
        case "zone":
            zones = tuple(zone_state(each, home) for each in cv.ensure_list(config["zone"]))
            state = State(home.entities({"entity_id": config["entity_id"]}), OneOf(zones))
        case "time":
            return (*_hours(config, home), *weekdays(config))
        case "sun":
            return _sun(config.get("options", config), home)
        case _:
            raise UnreadableError
    return (replace(state, every=len(state.entities) > 1 and config.get("match") != "any"),)


def states_of(value: Any, entities: tuple[str, ...], home: Snapshot) -> tuple[str, ...]:
    """Return the states that a trigger or a condition lists."""
    values = cv.ensure_list(value)
    if not entities or any(_HELPER.fullmatch(str(each)) for each in values):
        raise UnreadableError
    return tuple(home.text(each, entities[0]) for each in values)


def level_of(config: Config, home: Snapshot) -> State:
    """Return what a `numeric_state` trigger or condition tests."""
    entities, attribute = home.entities({"entity_id": config["entity_id"]}), config.get("attribute")
    sides = {side: config[side] for side in ("above", "below") if config.get(side) is not None}
    if "value_template" in config or not entities:
        raise UnreadableError
    with suppress(UnreadableError):
        return State(entities, Range(**{side: home.number(each) for side, each in sides.items()}), attribute)
    ((side, other),) = sides.items()
    (entity,) = home.entities({"entity_id": other})
    if entity not in home.things:
        raise UnreadableError
    return State(entities, Range(**{side: 0}), attribute, minus=Reading(entity))


def zone_state(zone: str, home: Snapshot) -> str:
    """Return the state of somebody who is in a zone."""
    return "home" if zone == "zone.home" else home.name(zone)


def weekdays(config: Config) -> Tests:
    """Return the days that a time trigger or condition is limited to."""
    days = sorted(WEEKDAYS.index(each) for each in cv.ensure_list(config.get("weekday")))
    return (Days(tuple(days)),) if 0 < len(days) < len(WEEKDAYS) else ALWAYS


def _hours(config: Config, home: Snapshot) -> Tests:
    edges = [str(config.get(key, "00:00")) for key in ("after", "before")]
    start, end = (each if valid_entity_id(each) else home.moment(each) for each in edges)
    if start == end:
        return ALWAYS
    return (Between(start, end) if isinstance(start, Moment) and isinstance(end, Moment) else During(start, end),)


def _sun(config: Config, home: Snapshot) -> Tests:
    start, end = (
        Moment(round(home.seconds(config.get(f"{key}_offset"))), config[key]) if key in config else Moment()
        for key in ("after", "before")
    )
    return (Between(start, end),)
