"""The states that words such as "open" and "running" stand for, in each kind of entity."""

from collections import defaultdict
from collections.abc import Iterable

from ...names.matching import Fits
from ...names.things import Thing
from ..form import Condition, OneOf, State
from ..logic import all_of, any_of
from ..syntax.items import Noun
from .fact import OFF, ON
from .scope import Scope

_OPENINGS = ("door", "window", "garage_door", "opening")
_SWITCHED = (
    "light",
    "switch",
    "fan",
    "input_boolean",
    "humidifier",
    "siren",
    "remote",
    "group",
    "automation",
    "script",
)
_RESTING = OneOf(("off", "standby"))
_AWAKE = OneOf(_RESTING.states, negated=True)
_ARMED = OneOf(("armed_away", "armed_home", "armed_night", "armed_vacation", "armed_custom_bypass"))
_RUNNING = {
    **dict.fromkeys(_SWITCHED, ON),
    **dict.fromkeys(("climate", "water_heater"), OneOf(("off",), negated=True)),
    "media_player": _AWAKE,
    "vacuum": OneOf(("cleaning",)),
    "lawn_mower": OneOf(("mowing",)),
    "valve": OneOf(("open",)),
    "timer": OneOf(("active",)),
}
_STOPPED = {
    domain: OFF if match == ON else OneOf(match.states, not match.negated) for domain, match in _RUNNING.items()
}
_ROBOTS = ("vacuum", "lawn_mower")
# By word, then by domain. "opening" is a binary sensor on a door or window, and "flag" any other.
_STATES: dict[str, dict[str, OneOf]] = {
    "on": _RUNNING | {"flag": ON, "alarm_control_panel": _ARMED, "calendar": ON, "schedule": ON},
    "off": _STOPPED | {"flag": OFF, "alarm_control_panel": OneOf(("disarmed",)), "calendar": OFF, "schedule": OFF},
    "run": _RUNNING | {"flag": ON, "media_player": OneOf(("playing",))},
    "stop": _STOPPED | {"flag": OFF, "media_player": OneOf(("playing",), negated=True)},
    "open": {"opening": ON, "cover": OneOf(("closed",), negated=True), "valve": OneOf(("open",))},
    "closed": {"opening": OFF, "cover": OneOf(("closed",)), "valve": OneOf(("closed",))},
    "up": {"cover": OneOf(("closed",), negated=True)},
    "down": {"cover": OneOf(("closed",))},
    "locked": {"lock": OneOf(("locked",))},
    "unlocked": {"lock": OneOf(("unlocked",))},
    "armed": {"alarm_control_panel": _ARMED},
    "disarmed": {"alarm_control_panel": OneOf(("disarmed",))},
    "alarm": {"alarm_control_panel": OneOf(("triggered",)), "flag": ON, "opening": ON, "siren": ON},
    "detect": {"flag": ON, "opening": ON},
    "play": {"media_player": OneOf(("playing",))},
    "pause": dict.fromkeys(("media_player", *_ROBOTS), OneOf(("paused",))),
    "idle": dict.fromkeys(("media_player", *_ROBOTS), OneOf(("idle",))),
    "clean": {robot: _RUNNING[robot] for robot in _ROBOTS},
    **dict.fromkeys(("dock", "home", "arrive"), dict.fromkeys(_ROBOTS, OneOf(("docked",)))),
    "stuck": dict.fromkeys(_ROBOTS, OneOf(("error",))) | {"lock": OneOf(("jammed",))},
    "charging": {"flag": ON, "switch": ON},
    "occupied": {"flag": ON},
    "empty": {"flag": OFF},
    "clear": {"flag": OFF},
    "high": {"flag": ON},
    "heat": {"climate": OneOf(("heat", "heat_cool"))},
    "cool": {"climate": OneOf(("cool", "heat_cool"))},
}
_STATES |= {"follow": _STATES["on"] | _STATES["open"], "start": _STATES["run"], "out": {"light": OFF}}
_NOT_THE_THING = ("battery", "connectivity", "problem", "update", "tamper", "motion", "moisture")
RESTING_WORDS = ("off", "closed", "locked", "stop", "disarmed", "dock", "empty", "clear", "down", "out")


def _kind(thing: Thing, scope: Scope) -> str:
    if thing.domain != "binary_sensor":
        return thing.domain
    named = not thing.device_class and scope.lexicon.known[thing.id].kinds & {"door", "window", "gate"}
    return "opening" if thing.device_class in _OPENINGS or named else "flag"


def can_be(word: str, scope: Scope) -> list[Fits]:
    """Return tests for what can be in a state, likeliest first: a device itself before a sensor of it."""
    kinds = _STATES.get(word, {})
    return [
        lambda thing: (
            _kind(thing, scope) in kinds
            and _kind(thing, scope) != "flag"
            and not thing.secondary
            and thing.domain not in ("automation", "script")
        ),
        lambda thing: _kind(thing, scope) in kinds and thing.device_class not in _NOT_THE_THING,
        lambda thing: word == "open" and _kind(thing, scope) == "flag" and not thing.device_class,
    ]


def climate_mode(noun: Noun, entity: str, scope: Scope) -> str | None:
    """Return heat or cool, if a thermostat that does both was called "the heating" or "the AC"."""
    modes = scope.attribute(entity, "hvac_modes") or ()
    if not entity.startswith("climate.") or not {"heat", "cool"} <= set(modes):
        return None
    own = {word for name in scope.lexicon.known[entity].literal for word in name}
    for mode, words in (("heat", {"heat", "heating", "furnace"}), ("cool", {"ac", "cooling"})):
        if words.intersection(noun.words[-1:]) and not (mode == "heat" and "pump" in noun.words) and not words & own:
            return mode
    return None


def in_state(entities: Iterable[str], word: str, scope: Scope, *, every: bool, noun: Noun | None = None) -> Condition:
    """Return the condition that any or every one of some entities is in the state that a word stands for."""
    groups: dict[OneOf, list[str]] = defaultdict(list)
    for entity in entities:
        mode = climate_mode(noun, entity, scope) if noun and word in ("on", "run", "start") else None
        groups[_STATES[mode or word].get(_kind(scope.thing(entity), scope), ON)].append(entity)
    states = [State(tuple(ids), match, every=every and len(ids) > 1) for match, ids in groups.items()]
    return all_of(states) if every else any_of(states)
