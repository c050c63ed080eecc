"""The states that a status such as open or running stands for, in each kind of entity."""

from collections import defaultdict
from collections.abc import Iterable

from ...names.kinds import content, phrases
from ...names.lexicon import Lexicon
from ...names.matching import Fits
from ...names.things import Thing
from ...text.tokens import stems
from ..form import Condition, OneOf, State
from ..logic import all_of, any_of
from ..tree import Status
from .fact import OFF, ON
from .phrase import THINGS, Phrase
from .scope import Scope
from .things import find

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
_DISARMED = OneOf(("disarmed",))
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
# By status, then by domain. "opening" is a binary sensor on a door or window, and "flag" any other.
_STATES: dict[Status, dict[str, OneOf]] = {
    Status.ON: _RUNNING | {"flag": ON, "alarm_control_panel": _ARMED, "calendar": ON, "schedule": ON},
    Status.OFF: _STOPPED | {"flag": OFF, "alarm_control_panel": _DISARMED, "calendar": OFF, "schedule": OFF},
    Status.RUNNING: _RUNNING | {"flag": ON, "media_player": OneOf(("playing",))},
    Status.STOPPED: _STOPPED | {"flag": OFF, "media_player": OneOf(("playing",), negated=True)},
    Status.OPEN: {"opening": ON, "cover": OneOf(("closed",), negated=True), "valve": OneOf(("open",))},
    Status.CLOSED: {"opening": OFF, "cover": OneOf(("closed",)), "valve": OneOf(("closed",))},
    Status.LOCKED: {"lock": OneOf(("locked",))},
    Status.UNLOCKED: {"lock": OneOf(("unlocked",))},
    Status.ARMED: {"alarm_control_panel": _ARMED},
    Status.DISARMED: {"alarm_control_panel": _DISARMED},
    Status.TRIGGERED: {"alarm_control_panel": OneOf(("triggered",)), "flag": ON, "opening": ON, "siren": ON},
    Status.PLAYING: {"media_player": OneOf(("playing",))},
    Status.PAUSED: dict.fromkeys(("media_player", "timer", *_ROBOTS), OneOf(("paused",))),
    Status.IDLE: dict.fromkeys(("media_player", "timer", *_ROBOTS), OneOf(("idle",))),
    Status.CLEANING: {robot: _RUNNING[robot] for robot in _ROBOTS},
    Status.DOCKED: dict.fromkeys(_ROBOTS, OneOf(("docked",))),
    Status.STUCK: dict.fromkeys(_ROBOTS, OneOf(("error",))) | {"lock": OneOf(("jammed",))},
    Status.CHARGING: {"flag": ON, "switch": ON},
    Status.OCCUPIED: {"flag": ON},
    Status.HEATING: {"climate": OneOf(("heat", "heat_cool"))},
    Status.COOLING: {"climate": OneOf(("cool", "heat_cool"))},
}
_NOT_THE_THING = ("battery", "connectivity", "problem", "update", "tamper", "motion", "moisture")
RESTING = (Status.OFF, Status.CLOSED, Status.LOCKED, Status.STOPPED, Status.DISARMED, Status.DOCKED)
"""Said of several things, these are meant of them all: "the doors are locked"."""


def _kind(thing: Thing, lexicon: Lexicon) -> str:
    if thing.domain != "binary_sensor":
        return thing.domain
    named = not thing.device_class and lexicon.known[thing.id].kinds & {"door", "window", "gate"}
    return "opening" if thing.device_class in _OPENINGS or named else "flag"


def can_be(status: Status, noun: Phrase, scope: Scope) -> list[Fits]:
    """Return tests for what can have a status, likeliest first: a device itself before a sensor of it."""
    kinds = _STATES.get(status, {})
    return [
        lambda thing: (
            _kind(thing, scope.lexicon) in kinds.keys() - {"flag", "automation", "script"} and not thing.secondary
        ),
        lambda thing: _kind(thing, scope.lexicon) in kinds and thing.device_class not in _NOT_THE_THING,
        lambda thing: _kind(thing, scope.lexicon) in kinds and noun.words in scope.lexicon.known[thing.id].literal,
        lambda thing: status is Status.OPEN and _kind(thing, scope.lexicon) == "flag" and not thing.device_class,
    ]


def statuses_of(thing: Thing, lexicon: Lexicon) -> list[Status]:
    """Return the statuses that a thing can have."""
    events = [Status.CANCELLED] * (thing.domain == "timer") + [Status.CHANGED]
    return [status for status, kinds in _STATES.items() if _kind(thing, lexicon) in kinds] + events


def climate_status(noun: Phrase, entity: str, scope: Scope) -> Status | None:
    """Return heating or cooling, if a thermostat that does both was called "the heating" or "the AC"."""
    modes = scope.attribute(entity, "hvac_modes") or ()
    if not entity.startswith("climate.") or not {"heat", "cool"} <= set(modes):
        return None
    own = {word for name in scope.lexicon.known[entity].literal for word in name}
    for status in (Status.HEATING, Status.COOLING):
        words = {phrase[0] for phrase in phrases(THINGS[status])}
        if words.intersection(noun.words[-1:]) and not words & own:
            return status
    return None


def in_state(entities: Iterable[str], status: Status, noun: Phrase, scope: Scope, *, every: bool = False) -> Condition:
    """Return the condition that any or every one of some entities has a status."""
    groups: dict[OneOf, list[str]] = defaultdict(list)
    for entity in entities:
        mode = climate_status(noun, entity, scope) if status in (Status.ON, Status.RUNNING) else None
        groups[_STATES[mode or status].get(_kind(scope.thing(entity), scope.lexicon), ON)].append(entity)
    states = [State(tuple(ids), match, every=every and len(ids) > 1) for match, ids in groups.items()]
    return all_of(states) if every else any_of(states)


def _is_free_text(entity: str, scope: Scope) -> bool:
    """Say whether a sensor's states are words that it doesn't list."""
    known = any(scope.attribute(entity, key) for key in ("options", "unit_of_measurement", "device_class"))
    return entity.startswith("sensor.") and not known


def find_option(noun: Phrase, option: str, scope: Scope) -> State | None:
    """Return the state in which a thing is set to one of its own choices."""
    said = tuple(word for word in content(stems(option)) if word != "mode")

    def choice(entity: str) -> tuple[str | None, str] | None:
        if entity.startswith("alarm_control_panel."):
            return (None, state) if (state := f"armed_{'_'.join(said)}") in _ARMED.states else None
        lists = ((None, "options"), (None, "hvac_modes"), ("preset_mode", "preset_modes"), ("source", "source_list"))
        found = (
            (attribute, str(each))
            for attribute, key in lists
            for each in scope.attribute(entity, key) or ()
            if tuple(word for word in content(stems(str(each))) if word != "mode") == said
        )
        return next(found, None)

    ids = find(noun, lambda thing: choice(thing.id) is not None, scope)
    picked = choice(ids[0]) if len(ids) == 1 else None
    if (
        not ids
        and len(ids := tuple(filter(lambda each: _is_free_text(each, scope), scope.lexicon.by_name[noun.words]))) == 1
    ):
        scope.assume(f"{scope.thing(ids[0]).name} reports this as “{option}”, spelt just so")
        picked = None, option
    return picked and State(ids, OneOf((picked[1],)), picked[0])


def chosen_mode(noun: Phrase, scope: Scope) -> State | None:
    """Return the state for "vacation mode", where that is an option of one helper."""
    selects = (Phrase(scope.lexicon.known[each].literal[0]) for each in sorted(scope.lexicon.by_domain["input_select"]))
    found = [state for each in selects if (state := find_option(each, " ".join(noun.words), scope))]
    return found[0] if len(found) == 1 else None
