"""Ground one fact, by what it speaks of: a device, a number, something detected, a person, the weather or the time."""

from dataclasses import replace
from typing import assert_never

from ...names.kinds import phrases
from .. import tree
from ..form import Changes, Condition, Dates, Days, Range, Situation, State
from ..logic import NUDGE, any_of
from ..tree import Sign, Status
from . import upkeep
from .fact import ON, Sensed
from .gauges import Gauge, convert, find_gauge
from .people import whereabouts
from .phrase import THINGS, Phrase, phrase_of
from .scope import Scope, unable
from .sensors import SAFETY, all_fitting, detectors
from .states import RESTING, can_be, find_option, in_state
from .things import find, is_named, spared
from .times import window
from .weather import FEELINGS, darkness, feeling, sky_now

SIGN_CLASSES = {
    Sign.MOTION: "motion",
    Sign.PRESENCE: "occupancy",
    Sign.WATER: "moisture",
    Sign.SMOKE: "smoke",
    Sign.CARBON_MONOXIDE: "carbon_monoxide",
    Sign.GAS: "gas",
    Sign.VIBRATION: "vibration",
    Sign.TAMPERING: "tamper",
}
_OCCASIONS = {tree.Occasion(name): phrases(words) for name, words in THINGS["occasions"].items()}
_OCCASION_WORDS = {
    tree.Occasion.GUESTS: "you have guests",
    tree.Occasion.ASLEEP: "you are asleep",
    tree.Occasion.HOLIDAY: "you are on holiday",
    tree.Occasion.WORKDAY: "it is a workday",
}
_AT_WORK = (Status.ON, Status.RUNNING, Status.CHARGING)


def ground(fact: tree.Fact, scope: Scope) -> Sensed:
    """Return what a fact comes to in this home."""
    sensed = _claimed(fact, scope)
    if fact.negated and not isinstance(fact.claim, tree.Presence):
        if sensed.condition is None:
            raise unable("Home Assistant can tell when that happens, but not that it hasn't.")
        sensed = sensed.negated()
    if fact.by or fact.times or fact.in_total:
        raise unable("I can't follow that yet.")
    if not fact.held:
        return replace(sensed, happens=sensed.happens or fact.happens)
    if sensed.condition is None or (sensed.triggers and not sensed.held):
        raise unable("That is over in a moment, so it can't last for a time.")
    return replace(sensed, held=fact.held, happens=True, fleeting=False)


def condition(said: tree.Condition, scope: Scope) -> Condition:
    """Return what a condition requires."""
    tests = [ground(fact, scope).test for fact in (said.facts if isinstance(said, tree.Either) else [said])]
    if None in tests:
        raise unable("One of its conditions can only set a rule off. Could you put it after “when”?")
    return any_of(filter(None, tests))


def _claimed(fact: tree.Fact, scope: Scope) -> Sensed:  # noqa: C901 (one case for each kind of claim)
    match claim := fact.claim:
        case tree.Is(noun, status):
            return _status(phrase_of(noun), status, scope)
        case tree.Option(noun, option):
            if state := find_option(phrase_of(noun), option, scope):
                return Sensed(state)
            raise scope.missing(phrase_of(noun), f"anything called “{phrase_of(noun).text}” that can be “{option}”")
        case tree.Level():
            return _level(claim, scope)
        case tree.Detection(sign, source):
            return _detection(sign, phrase_of(source), scope)
        case tree.Presence():
            return whereabouts(claim, scope, away=fact.negated, happens=fact.happens)
        case tree.Press(noun):
            return _press(phrase_of(noun), scope)
        case tree.Darkness():
            return darkness(claim, scope)
        case tree.Weather(sky, None):
            return sky_now(sky, scope)
        case tree.Occasion():
            return _occasion(claim, scope)
        case tree.Hours():
            return Sensed(window(claim, scope))
        case tree.Weekdays(days):
            return Sensed(Days(days))
        case tree.Season(first, last):
            return Sensed(Dates(first, last))
        case tree.Weather() | tree.Comparison() | tree.Change() | tree.Scan() | tree.Appointment():
            raise unable("I can't follow that yet.")
        case _:
            assert_never(claim)


def _status(noun: Phrase, status: Status, scope: Scope) -> Sensed:
    if status is Status.OFFLINE:
        found, wanted = upkeep.dropout_of(noun, scope), ""
    elif status is Status.FINISHED:
        found, wanted = upkeep.finish(noun, scope), f"anything that shows when “{noun.text}” finishes"
    elif status is Status.LOW and noun.measure in ("", "battery"):
        found, wanted = upkeep.low_battery(noun, scope), f"a battery level for “{noun.text}”"
    elif status in FEELINGS:
        return feeling(status, noun, scope)
    else:
        found, wanted = _device(noun, status, scope), f"anything that tells whether “{noun.text}” is {status}"
    if found is None:
        raise scope.missing(noun, wanted)
    return found


def _device(noun: Phrase, status: Status, scope: Scope) -> Sensed | None:
    # An appliance's plug is on whether or not it is running.
    cycles = status in (*_AT_WORK, Status.STOPPED) and upkeep.is_appliance(noun)
    if cycles and (found := upkeep.cycle(noun, scope, finished=status is Status.STOPPED)):
        return found
    for fits in can_be(status, noun, scope):
        ids = find(noun, fits, scope)
        if ids := tuple(each for each in ids if each not in spared(noun, ids, scope)):
            every = noun.every or (status in RESTING and not noun.indefinite)
            alarms = status is Status.TRIGGERED
            return Sensed(in_state(ids, status, noun, scope, every=every), alarms, returning=alarms or None)
    if status in (*_AT_WORK, Status.STOPPED, Status.OFF):
        return upkeep.cycle(noun, scope, finished=status not in _AT_WORK)
    return None


def stretch(level: tree.Level, gauge: Gauge, scope: Scope) -> Range:
    """Return a level's numbers in a gauge's own unit."""
    nudge = NUDGE * level.inclusive
    above, below = (
        None if each is None else convert(each, level.unit, gauge, scope) for each in (level.above, level.below)
    )
    return Range(None if above is None else round(above - nudge, 3), None if below is None else round(below + nudge, 3))


def _level(level: tree.Level, scope: Scope) -> Sensed:
    noun = phrase_of(level.noun)
    gauge = find_gauge(noun, level.unit, scope)
    ids = tuple(each for each in gauge.entities if each not in spared(noun, gauge.entities, scope))
    state = State(ids, stretch(level, gauge, scope), gauge.attribute, every=noun.every and len(ids) > 1)
    idle = level.above is None and scope.thing(gauge.entities[0]).device_class == "power"
    return Sensed(state, returning=False if idle else None)


def _detection(sign: Sign, source: Phrase, scope: Scope) -> Sensed:
    words = source.where + source.words
    if sign is Sign.UNUSUAL:
        places = scope.lexicon.places.get(words, [])
        if words and not places:
            raise scope.missing(source, f"a place called “{source.text}”")
        areas = tuple(sorted(area for place in places for area in place.area_ids))
        return Sensed(None, True, triggers=(Situation(areas=areas),))
    kind = SIGN_CLASSES[sign]
    ids = detectors(source, kind, scope)
    if not (ids := tuple(each for each in ids if each not in spared(source, ids, scope))):
        name = {Sign.PRESENCE: "motion", Sign.WATER: "leak"}.get(sign, sign)
        raise scope.missing(source, f"a {name} sensor" + f" for “{source.text}”" * bool(words))
    passing = kind not in SAFETY and sign is not Sign.PRESENCE
    return Sensed(State(ids, ON), sign is not Sign.PRESENCE, returning=kind in SAFETY or None, fleeting=passing)


def _press(noun: Phrase, scope: Scope) -> Sensed:
    if noun.detects == "doorbell":
        ids, news = detectors(noun, "doorbell", scope), "has rung"
    else:
        ids, news = find(noun, lambda thing: thing.domain in ("event", "button", "input_button"), scope), "was pressed"
    if not ids:
        raise scope.missing(noun, f"a button or doorbell called “{noun.text}”")
    if ids[0].startswith("binary_sensor."):
        return Sensed(State(ids, ON), True, news=news, fleeting=True)
    return Sensed(None, True, news=news, triggers=(Changes(ids),), fleeting=True)


def _occasion(occasion: tree.Occasion, scope: Scope) -> Sensed:
    ids = all_fitting(
        lambda thing: is_named(thing.id, _OCCASIONS[occasion], scope) and thing.device_class in (None, "occupancy"),
        scope,
        "input_boolean",
        "binary_sensor",
    )
    said = _OCCASION_WORDS[occasion]
    if len(ids) == 1:
        scope.assume(f"{scope.thing(ids[0]).name} is what tells when {said}")
        return Sensed(State(ids, ON))
    if occasion is tree.Occasion.WORKDAY:
        scope.assume("workdays: Monday to Friday")
        return Sensed(Days((0, 1, 2, 3, 4)))
    raise scope.missing(Phrase(text=f"that tells when {said}"), f"a switch or sensor that tells when {said}")
