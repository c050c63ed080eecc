"""Ground one fact, by what it speaks of: a device, a number, something detected, a person, the weather or the time."""

from dataclasses import replace
from itertools import combinations
from math import comb
from typing import assert_never

from ...names.kinds import phrases
from .. import tree
from ..form import (
    DAY,
    AllOf,
    Becomes,
    CalendarEvent,
    Changes,
    Condition,
    Dates,
    Days,
    Pressed,
    Recurs,
    Situation,
    Source,
    State,
    TimerEnds,
    Totals,
    Trigger,
)
from ..logic import any_of, needs_lookup
from ..tree import Sign, Status
from . import upkeep
from .calendars import booked
from .fact import ON, Sensed
from .forecasts import sky_forecast
from .gauges import find_dial
from .people import whereabouts
from .phrase import THINGS, Phrase, phrase_of
from .presses import press, scan
from .readings import alteration, change, comparison, level
from .scope import Scope, unable
from .sensors import SAFETY, all_fitting, detectors
from .states import RESTING, can_be, chosen_mode, find_option, in_state
from .things import ask_which, find, find_one, is_named, spared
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
_MOST_COMBINATIONS = 200
_MOMENTARY = ("motion", "vibration", "sound")
_AT_WORK = (Status.ON, Status.RUNNING, Status.CHARGING)


def ground(fact: tree.Fact, scope: Scope) -> Sensed:
    """Return what a fact comes to in this home."""
    sensed = _claimed(fact, scope)
    if fact.negated and fact.held and getattr(fact.claim, "status", None) is Status.CHANGED:
        still = (replace(each, held=fact.held) for each in sensed.triggers if isinstance(each, Changes))
        return replace(sensed, triggers=tuple(still))
    if fact.negated and not isinstance(fact.claim, tree.Presence | tree.Appointment):
        if sensed.condition is None:
            raise unable("Home Assistant can tell when that happens, but not that it hasn't.")
        sensed = sensed.negated()
    if fact.in_total:
        return _in_total(sensed, fact.held, scope)
    if not fact.held:
        sensed = replace(sensed, happens=sensed.happens or fact.happens)
    elif sensed.condition is None or needs_lookup(sensed.condition) or (sensed.triggers and not sensed.held):
        raise unable("That is over in a moment, so it can't last for a time.")
    else:
        sensed = replace(sensed, held=fact.held, happens=True, fleeting=False)
    if fact.by:
        sensed = _caused(sensed, fact.by, scope)
    return _counted(sensed, fact, scope) if fact.times > 1 else sensed


def _in_total(sensed: Sensed, seconds: float, scope: Scope) -> Sensed:
    if not isinstance(sensed.condition, State) or not 0 < seconds < DAY:
        raise unable("I can only add up the time that one kind of thing spends in a state, within a day.")
    scope.assume("the time is added up from midnight")
    return Sensed(None, True, triggers=(Totals(sensed.condition, seconds),), fleeting=True)


def _caused(sensed: Sensed, cause: tree.Cause, scope: Scope) -> Sensed:
    """Who made a change is known only as it happens, so this is no longer a condition."""
    changes = sensed.cues(tame=False)
    by = (Source.HAND, Source.APP) if cause is tree.Cause.PERSON else (Source[cause.name],)
    caused: tuple[Trigger, ...] = (
        *(replace(each, by=by, returning=False) for each in changes if isinstance(each, Becomes)),
        *(replace(each, by=by) for each in changes if isinstance(each, Changes)),
    )
    if not caused or len(caused) < len(changes):
        raise unable("Home Assistant can't tell who did that.")
    if cause is tree.Cause.HAND:
        scope.assume("by hand: not from Home Assistant's app, nor by an automation")
    return replace(sensed, condition=None, happens=True, triggers=caused)


def _counted(sensed: Sensed, fact: tree.Fact, scope: Scope) -> Sensed:
    match sensed.cues(tame=False):
        case [Becomes() | Changes() | Pressed() | TimerEnds() | CalendarEvent() | Situation() as one]:
            # A sensor that comes back after a dropout hasn't done it again.
            one = replace(one, returning=False) if isinstance(one, Becomes) else one
            within = 0 if fact.within == DAY else fact.within
            if not within:
                scope.assume("the count starts again at midnight")
            return Sensed(None, True, triggers=(Recurs(one, fact.times, within),), fleeting=True)
    raise unable("I can only count one kind of thing at a time.")


def condition(said: tree.Condition, scope: Scope) -> Condition:
    """Return what a condition requires."""
    tests = [ground(fact, scope).test for fact in (said.facts if isinstance(said, tree.Either) else [said])]
    if None in tests:
        raise unable("One of its conditions can only set a rule off. Could you put it after “when”?")
    return any_of(filter(None, tests))


def _claimed(fact: tree.Fact, scope: Scope) -> Sensed:  # noqa: C901 (one case for each kind of claim)
    match claim := fact.claim:
        case tree.Is(noun, status, least) if least > 1:
            return _several(_status(phrase_of(replace(noun, quantity=tree.Quantity.ANY)), status, scope), least)
        case tree.Is(noun, status):
            return _status(phrase_of(noun), status, scope)
        case tree.Option():
            return _option(claim, scope)
        case tree.Level(noun):
            # What somebody does to a thermostat is to set it.
            is_set = fact.by and not phrase_of(noun).measure and find_dial(phrase_of(noun), "", scope, ("climate",))
            return level(replace(claim, noun=replace(noun, name=f"{noun.name} setpoint")) if is_set else claim, scope)
        case tree.Detection(sign, source):
            return _detection(sign, phrase_of(source), scope)
        case tree.Presence():
            return whereabouts(claim, scope, away=fact.negated, happens=fact.happens)
        case tree.Comparison():
            return comparison(claim, scope)
        case tree.Change():
            return change(claim, scope)
        case tree.Press(noun, stroke):
            return press(phrase_of(noun), stroke, scope)
        case tree.Scan(noun):
            return scan(phrase_of(noun), scope)
        case tree.Appointment():
            return booked(claim, scope, ending=fact.negated)
        case tree.Darkness():
            return darkness(claim, scope)
        case tree.Weather(sky, day):
            return sky_now(sky, scope) if day is None else sky_forecast(sky, day, scope)
        case tree.Occasion():
            return _occasion(claim, scope)
        case tree.Hours():
            return Sensed(window(claim, scope))
        case tree.Weekdays(days):
            return Sensed(Days(days))
        case tree.Season(first, last):
            return Sensed(Dates(first, last))
        case _:
            assert_never(claim)


def _option(claim: tree.Option, scope: Scope) -> Sensed:
    noun, states = phrase_of(claim.noun), []
    for option in (claim.option, claim.was) if claim.was else (claim.option,):
        if not (state := find_option(noun, option, scope)):
            raise scope.missing(noun, f"anything called “{noun.text}” that can be “{option}”")
        states.append(state)
    return Sensed(None, True, triggers=(Becomes(states[0], was=states[1].match),)) if claim.was else Sensed(states[0])


def _status(noun: Phrase, status: Status, scope: Scope) -> Sensed:
    if status is Status.OFFLINE:
        found, wanted = upkeep.dropout_of(noun, scope), ""
    elif status is Status.PLUGGED_IN:
        found, wanted = upkeep.plugged_in(noun, scope) or _device(noun, Status.ON, scope), ""
    elif status is Status.CHANGED:
        found, wanted = alteration(noun, scope), ""
    elif status is Status.CANCELLED:
        timers = find_one(noun, "timer", [("timer",)], scope)
        found, wanted = Sensed(None, True, triggers=(TimerEnds(timers, cancelled=True),)) if timers else None, ""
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


def _several(sensed: Sensed, least: int) -> Sensed:
    state = sensed.condition
    if not isinstance(state, State) or not 0 < comb(len(state.entities), least) <= _MOST_COMBINATIONS:
        raise unable(f"I can't tell when {least} of those are so at once.")
    groups = (replace(state, entities=each, every=True) for each in combinations(state.entities, least))
    return Sensed(AllOf((state, any_of(groups))), triggers=(Becomes(state),))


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
            fleeting = status not in RESTING and (
                noun.detects == "doorbell" or scope.thing(ids[0]).device_class in _MOMENTARY
            )
            state = in_state(ids, status, noun, scope, every=every)
            return Sensed(state, alarms, returning=alarms or None, fleeting=fleeting)
    if noun.words[-1:] == ("mode",) and status in (Status.ON, Status.OFF) and (mode := chosen_mode(noun, scope)):
        return Sensed(mode) if status is Status.ON else Sensed(mode).negated()
    if status in (Status.ON, Status.RUNNING) and (scenes := find(noun, lambda thing: thing.domain == "scene", scope)):
        return Sensed(None, True, triggers=(Changes(scenes),), fleeting=True)
    if status in (*_AT_WORK, Status.STOPPED, Status.OFF):
        return upkeep.cycle(noun, scope, finished=status not in _AT_WORK)
    return None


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


def _occasion(occasion: tree.Occasion, scope: Scope) -> Sensed:
    known = scope.household.workdays if occasion is tree.Occasion.WORKDAY else ()
    if len(known) > 1:
        known = ask_which(Phrase(("workday",), "a workday"), known, scope)
    ids = known[:1] or all_fitting(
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
