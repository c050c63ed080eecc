"""Ground facts about devices themselves: an appliance that finishes, a low battery, a dropout."""

from dataclasses import replace

from ...names.kinds import Words, has_any, phrases
from ...text.datafiles import listed
from ...text.tokens import stems
from ..form import Becomes, OneOf, Range, State, TimerEnds
from ..logic import any_of
from ..phrases import span_words
from .fact import OFF, ON, Sensed
from .gauges import Gauge, convert, measures
from .phrase import MEASURES, THINGS, Phrase, topic
from .scope import Scope
from .sensors import all_fitting, bare, detectors, is_any_device, sensors_at
from .things import ask_which, find, is_named, noted

LOW_BATTERY = 20
GONE = OneOf(("unavailable",))
APPLIANCES = phrases(THINGS["appliances"])
_CYCLE_WORDS = {phrase[0] for phrase in phrases(THINGS["appliance_words"])}
_FINISHED, _WORKING = listed(THINGS["finished"]), listed(THINGS["working"])
_USUALLY_DONE, _USUALLY_BUSY = ("finished", "done", "complete", "completed", "end"), ("running", "run")
_STOPPED = ("stop", "stopped", "idle", "off")
_CABLES = phrases("plugged, cable")
_IDLE_WATTS, _BUSY_WATTS, _IDLE_FOR = 5, 10, 180
_GONE_FOR = 60
_PLAYED = ("playing", "paused"), ("idle", "off", "standby")
_WORKED = ("cleaning", "mowing"), ("returning", "docked")
_HARDWARE = (
    "light",
    "switch",
    "fan",
    "cover",
    "lock",
    "climate",
    "valve",
    "vacuum",
    "camera",
    "binary_sensor",
    "sensor",
)


def is_appliance(noun: Phrase) -> bool:
    """Say whether something runs in cycles."""
    return has_any(noun.words[-2:] + noun.where, APPLIANCES) and noun.words[-1] not in (
        "plug",
        "switch",
        "socket",
        "light",
        "door",
    )


def _appliance_words(noun: Phrase) -> Words:
    return tuple(word for word in noun.where + noun.words if word not in _CYCLE_WORDS)


def cycle(noun: Phrase, scope: Scope, *, finished: bool) -> Sensed | None:
    """Ground "the washer has finished" or "is running": by its own report if it gives one, or else by its power."""
    if not (words := _appliance_words(noun)):
        return None
    ending = Sensed(None, True, returning=False)
    wanted = _FINISHED if finished else _WORKING
    for entity in sensors_at(
        words, lambda thing: thing.domain == "sensor" and bool(scope.attribute(thing.id, "options")), scope, every=True
    ):
        if states := tuple(each for each in scope.attribute(entity, "options") if str(each).casefold() in wanted):
            state = State((entity,), OneOf(states))
            return replace(ending, condition=state) if finished else Sensed(state)
        busy, idle = (
            tuple(each for each in scope.attribute(entity, "options") if str(each).casefold() in kind)
            for kind in (_WORKING, _STOPPED)
        )
        if finished and busy and idle:
            state = State((entity,), OneOf(idle))
            return replace(ending, condition=state, triggers=(Becomes(state, was=OneOf(busy)),))
    flags = sensors_at(
        words,
        lambda thing: (
            thing.domain == "binary_sensor"
            and (
                thing.device_class in ("running", "power", "vibration")
                or "running" in scope.lexicon.known[thing.id].words
            )
        ),
        scope,
    )
    watts = sensors_at(words, measures("power", scope), scope)
    shaky = bool(flags) and scope.thing(flags[0]).device_class == "vibration"
    if flags and not (shaky and watts):
        ids = flags if len(flags) == 1 else ask_which(noun, flags, scope)
        return (
            replace(ending, condition=State(ids, OFF), held=_IDLE_FOR * shaky) if finished else Sensed(State(ids, ON))
        )
    if not watts:
        return _by_its_status(noun, words, ending if finished else None, scope)
    gauge = Gauge(watts if len(watts) == 1 else ask_which(noun, watts, scope))
    if not finished:
        scope.assume(f"running: drawing more than {_BUSY_WATTS} W")
        return Sensed(State(gauge.entities, Range(above=convert(_BUSY_WATTS, "W", gauge, scope))), returning=False)
    scope.assume(f"finished: its power has dropped below {_IDLE_WATTS} W for {span_words(_IDLE_FOR)}")
    return replace(
        ending, condition=State(gauge.entities, Range(below=convert(_IDLE_WATTS, "W", gauge, scope))), held=_IDLE_FOR
    )


def _by_its_status(noun: Phrase, words: Words, ending: Sensed | None, scope: Scope) -> Sensed | None:
    """Go by the usual words, for a status sensor that doesn't list its states."""
    ids = sensors_at(
        words,
        lambda thing: (
            thing.domain == "sensor"
            and not scope.attribute(thing.id, "options")
            and not scope.lexicon.known[thing.id].words.isdisjoint(stems("status state"))
        ),
        scope,
    )
    if len(ids) != 1:
        return None
    done, busy, idle = (
        OneOf((*usual, *map(str.capitalize, usual))) for usual in (_USUALLY_DONE, _USUALLY_BUSY, _STOPPED)
    )
    said = f"{', '.join(_USUALLY_DONE)}, or by stopping after a run" if ending else " or ".join(_USUALLY_BUSY)
    scope.assume(f"{scope.thing(ids[0]).name} reports this as {said}")
    if not ending:
        return Sensed(State(ids, busy))
    triggers = (Becomes(State(ids, done)), Becomes(State(ids, idle), was=busy))
    return replace(ending, condition=State(ids, OneOf(done.states + idle.states)), triggers=triggers)


def finish(noun: Phrase, scope: Scope) -> Sensed | None:
    """Ground that something has finished its work."""
    named = scope.lexicon.by_name[noun.where + noun.words]
    if toggles := tuple(each for each in named if each.startswith(("input_boolean.", "schedule."))):
        return Sensed(State(toggles, OFF), True)
    robots = find(noun, lambda thing: thing.domain in ("vacuum", "lawn_mower", "timer", "media_player"), scope)
    if not robots or (is_appliance(noun) and not robots[0].startswith("vacuum.")):
        return cycle(noun, scope, finished=True)
    domain = scope.thing(robots[0]).domain
    if domain == "timer":
        return Sensed(State(robots, OneOf(("idle",))), True, triggers=(TimerEnds(robots),))
    busy, done = _PLAYED if domain == "media_player" else _WORKED
    state = State(robots, OneOf(done))
    return Sensed(state, True, triggers=(Becomes(state, was=OneOf(busy)),))


def plugged_in(noun: Phrase, scope: Scope) -> Sensed | None:
    """Ground "the car is plugged in" by a sensor of its cable."""
    ids = sensors_at(
        noun.where + noun.words,
        lambda thing: (
            thing.domain == "binary_sensor" and (thing.device_class == "plug" or is_named(thing.id, _CABLES, scope))
        ),
        scope,
    )
    return Sensed(State(ids if len(ids) == 1 else ask_which(noun, ids, scope), ON)) if ids else None


def batteries(noun: Phrase, scope: Scope) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Return the battery levels of something, and the low-battery flags of devices that report no level."""
    found = topic(noun.words, MEASURES)
    said = noun.where + (found[1] if found else noun.words)
    words = bare(said)
    wide = noun.wide or noun.plural or is_any_device(words)
    if is_any_device(words):
        ids = all_fitting(lambda thing: thing.device_class == "battery", scope, "sensor", "binary_sensor")
    else:
        ids = sensors_at(words, lambda thing: thing.device_class == "battery", scope, every=wide)
        if not ids and (kind := Phrase(said).detects):
            devices = {
                scope.thing(each).device_id for each in detectors(replace(noun, words=said, where=()), kind, scope)
            } - {None}
            ids = all_fitting(
                lambda thing: thing.device_class == "battery" and thing.device_id in devices,
                scope,
                "sensor",
                "binary_sensor",
            )
    levels = tuple(each for each in ids if each.startswith("sensor."))
    covered = {scope.thing(each).device_id for each in levels} - {None}
    flags = tuple(each for each in ids if each not in levels and scope.thing(each).device_id not in covered)
    noted(replace(noun, every=wide), levels + flags, scope)
    return levels, flags


def low_battery(noun: Phrase, scope: Scope) -> Sensed | None:
    """Ground "a battery is low"."""
    levels, flags = batteries(noun, scope)
    if levels:
        scope.assume(f"low battery: below {LOW_BATTERY}%")
    states = [State(ids, match) for ids, match in ((levels, Range(below=LOW_BATTERY)), (flags, ON)) if ids]
    return Sensed(any_of(states), returning=True) if states else None


def dropout_of(noun: Phrase, scope: Scope) -> Sensed | None:
    """Ground "the freezer plug goes offline"."""
    if is_any_device(noun.words) and not noun.where:
        domains = ("binary_sensor", "sensor") if noun.words == ("sensor",) else _HARDWARE
        every = sorted(
            all_fitting(lambda thing: not thing.secondary, scope, *domains),
            key=lambda each: _HARDWARE.index(scope.thing(each).domain),
            reverse=True,
        )
        ids = noted(
            replace(noun, every=True),
            tuple(sorted({scope.thing(each).device_id or each: each for each in every}.values())),
            scope,
        )
    elif noun.detects and noun.detects != "doorbell":
        ids = detectors(noun, noun.detects, scope)
    else:
        ids = find(noun, lambda thing: not thing.secondary and thing.domain != "sensor", scope) or find(
            noun, lambda _: True, scope
        )
        ids = ids or (
            sensors_at(bare(noun.where + noun.words), lambda thing: thing.domain == "sensor", scope)
            if bare(noun.where + noun.words)
            else ()
        )
    return Sensed(State(ids, GONE), True, _GONE_FOR, returning=True) if ids else None


def dropout_after(noun: Phrase, dropout: Sensed, low: Sensed, scope: Scope) -> Sensed:
    """Join "it goes offline" with "its battery was low"."""
    levels, flags = batteries(noun, scope)
    if not levels + flags:
        raise scope.missing(noun, "a battery level for that")
    bound = low.condition.match if low.is_level and isinstance(low.condition, State) else Range(below=LOW_BATTERY)
    triggers = [Becomes(State(ids, GONE), dropout.held, was=was) for ids, was in ((levels, bound), (flags, ON)) if ids]
    scope.open_sets[:] = [each for each in scope.open_sets if each.entities != dropout.entities]
    return replace(
        dropout,
        condition=State(levels + flags, GONE),
        triggers=tuple(triggers),
    )
