"""Read an automation's triggers."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from homeassistant.core import valid_entity_id
from homeassistant.helpers import config_validation as cv

from ...language.rules.form import (
    DAY,
    OFFLINE,
    At,
    AtTimeOf,
    Becomes,
    CalendarEvent,
    Changes,
    Every,
    Moment,
    OneOf,
    Pressed,
    Startup,
    State,
    TimerEnds,
)
from ...language.rules.logic import all_of, beginnings
from ...language.rules.phrases import span_words
from ...language.rules.plain.nouns import name_words, quoted
from .conditions import is_enabled, level_of, states_of, weekdays, zone_state
from .facts import cause_words
from .parts import ALWAYS, Cause, Other, Tests, UnreadableError, has, typed
from .snapshot import Config, Snapshot
from .spelling import basic_tests, listing
from .templates import Run

_OTHER_WORDS = {
    "homeassistant": "when Home Assistant stops",
    "time": "at a set time",
    "time_pattern": "at set times",
    "sun": "at a time set by the sun",
    "webhook": "when a webhook is called",
    "mqtt": "when an MQTT message comes",
    "tag": "when a tag is scanned",
    "conversation": "when one of its sentences is said to Assist",
}
_EVENT_WORDS = {
    "automation_reloaded": "when automations are reloaded",
    "tag_scanned": _OTHER_WORDS["tag"],
}
_DEVICE_KEYS = ("device_id", "device_ieee")
_PRESS_KEYS = ("command", "click_type", "type", "subtype", "action")
_EVERY = re.compile(r"/(\d+)")


def flat_triggers(block: Any) -> Iterator[Config]:
    """Yield the triggers of a block, in the order in which Home Assistant numbers them."""
    for config in listing(block):
        yield from flat_triggers(config["triggers"]) if "triggers" in config else [config]


def read_trigger(config: Config, run: Run) -> list[tuple[Cause, Tests]]:
    """Return what a trigger fires on, each with the conditions that are a part of it."""
    try:
        if not is_enabled(config, run):
            return []
        if config["trigger"] == "template":
            return _template(config, run)
        basic = basic_tests(run.value(config), "trigger", run.home)
        return [(cause, weekdays(each)) for each in basic for cause in _causes(each, run.home)]
    except ValueError, LookupError:
        if "for" in config and (found := read_trigger({key: config[key] for key in config.keys() - {"for"}}, run)):
            said = ((each, tests) for cause, tests in found for each in cause_words(cause, run.home))
            return [(Other(f"{words} and stays so for a while"), tests) for words, tests in said]
        return [(Other(_other_words(config, run)), ALWAYS)]


def _other_words(config: Config, run: Run) -> str:
    kind, about = str(config["trigger"]), ""
    with suppress(UnreadableError):
        about = run.home.names(
            run.home.entities({"entity_id": config.get("entity_id", config.get("target", {}).get("entity_id"))}), "or"
        )
    if kind in ("state", "numeric_state", "device") and about:
        return f"when {about} changes in a certain way"
    words = f"on the trigger {quoted(run.home.text(re.sub('[._]', ' ', kind)))}" + f" for {about}" * bool(about)
    return _OTHER_WORDS.get(kind, words)


def _template(config: Config, run: Run) -> list[tuple[Cause, Tests]]:
    tests, held = run.holds(config["value_template"]), run.home.seconds(run.value(config.get("for")))
    match tests:
        case [State() as state]:
            return [(Becomes(state, held), ALWAYS)]
        case [_, *_] if not held and not has(tests, Other):
            return [(each, tests) for each in beginnings(all_of(typed(tests)), returning=True)]
    about = run.home.names(run.mentioned(config["value_template"]))
    becomes = f"has been true for {span_words(held)}" if held else "becomes true"
    return [(Other(f"when a template {f'about {about} ' * bool(about)}{becomes}"), ALWAYS)]


def _causes(config: Config, home: Snapshot) -> list[Cause]:
    entities = home.entities({"entity_id": config.get("entity_id")})
    match config["trigger"]:
        case "state":
            return [_state(config, entities, home)]
        case "numeric_state" if config.get("match") != "all":
            return [Becomes(level_of(config, home), home.seconds(config.get("for")), returning=True)]
        case "zone":
            return [
                Becomes(State(entities, OneOf((zone_state(config["zone"], home),), config.get("event") == "leave")))
            ]
        case "time":
            return [_time(each, home) for each in cv.ensure_list(config["at"])]
        case "time_pattern":
            return [_pattern(config)]
        case "sun":
            return [At(Moment(round(home.seconds(config.get("offset"))), config["event"]))]
        case "calendar":
            offset = round(home.seconds(config.get("offset")))
            return [CalendarEvent(each, config.get("event") == "end", offset) for each in entities]
        case "homeassistant" if config["event"] == "start":
            return [Startup()]
        case "tag" if "device_id" not in config:
            return [Changes(tuple(home.entity_ids[each] for each in cv.ensure_list(config["tag_id"])))]
        case "device":
            press = tuple((key, home.text(config[key])) for key in ("type", "subtype") if key in config)
            return [Pressed(home.device_names[config["device_id"]], press)]
        case "event":
            return [_event(each, config.get("event_data") or {}, home) for each in cv.ensure_list(config["event_type"])]
    raise UnreadableError


def _state(config: Config, entities: tuple[str, ...], home: Snapshot) -> Cause:
    held, attribute = home.seconds(config.get("for")), config.get("attribute")
    new, old = (_side(config, key, entities, home) for key in ("to", "from"))
    if not new and old and not old.negated:
        new, old = OneOf(old.states, negated=True), None
    if new:
        every = config.get("match") == "all" and len(entities) > 1
        return Becomes(State(entities, new, attribute, every), held, returning=not old, was=old)
    if old or not entities:
        raise UnreadableError
    return Changes(entities, tuple(map(home.text, cv.ensure_list(config.get("event_types")))), attribute, held=held)


def _side(config: Config, key: str, entities: tuple[str, ...], home: Snapshot) -> OneOf | None:
    """Return what a state must be before or after the change. To leave out dropouts is to say nothing."""
    if config.get(key) is not None:
        return OneOf(states_of(config[key], entities, home))
    states = [each for each in cv.ensure_list(config.get(f"not_{key}")) if each not in OFFLINE]
    return OneOf(states_of(states, entities, home), negated=True) if states else None


def _time(at: Any, home: Snapshot) -> Cause:
    if isinstance(at, Mapping):
        return AtTimeOf(home.entities({"entity_id": at["entity_id"]})[0], round(home.seconds(at.get("offset"))))
    return AtTimeOf(at) if valid_entity_id(str(at)) else At(home.moment(at))


def _pattern(config: Config) -> Cause:
    """Read the patterns that repeat evenly from midnight on. A unit below the smallest that is given counts as 0."""
    hours, minutes, seconds = (str(config.get(key, "")).lstrip("*") for key in ("hours", "minutes", "seconds"))
    given = {3600: hours, 60: minutes, 1: seconds}
    is_zero = {size: text.isdigit() and not int(text) for size, text in given.items()}
    sizes = [size for size, text in given.items() if text]
    if sizes and all(is_zero[size] for size in sizes[1:]):
        span = DAY if sizes[0] == 3600 else sizes[0] * 60
        if is_zero[sizes[0]] and sizes == [each for each in given if each <= sizes[0]][: len(sizes)]:
            return At(Moment()) if span == DAY else Every(span)
        if (found := _EVERY.fullmatch(given[sizes[0]])) and (step := int(found[1]) * sizes[0]) and not span % step:
            return Every(step)
    raise UnreadableError


def _event(kind: str, data: Config, home: Snapshot) -> Cause:
    if kind in ("timer.finished", "timer.cancelled") and "entity_id" in data:
        return TimerEnds(home.entities({"entity_id": data["entity_id"]}), kind == "timer.cancelled")
    if kind == "mobile_app_notification_action":
        which = (
            f"the answer {quoted(home.text(data['action']))}" if isinstance(data.get("action"), str) else "an answer"
        )
        return Other(f"when {which} is tapped on a phone")
    if kind in _EVENT_WORDS:
        return Other(_EVENT_WORDS[kind])
    event = f"the event {quoted(home.text(kind))}"
    if device := next((home.device_names.get(str(data[key])) for key in _DEVICE_KEYS if key in data), None):
        press = " ".join(home.text(data[key]) for key in _PRESS_KEYS if key in data).replace("_", " ")
        return Other(f"when the {name_words(device)} sends {quoted(press) if press else event}")
    return Other(f"when {event} is fired" + " with certain data" * bool(data))
