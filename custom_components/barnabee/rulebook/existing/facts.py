"""Put the triggers and conditions of the form into the tree, by name, and so into the plain language."""

from dataclasses import replace
from typing import assert_never

from ...language.rules import form, tree
from ...language.rules.form import OFFLINE, WET, OneOf, Range, Source, State
from ...language.rules.ground.facts import SIGN_CLASSES
from ...language.rules.ground.presses import plain_press
from ...language.rules.logic import conjuncts
from ...language.rules.phrases import span_words
from ...language.rules.plain.facts import fact_words
from ...language.rules.plain.nouns import listed, name_words, quoted
from ...language.rules.plain.statements import trigger_words
from ...language.rules.tree import Fact, Group, Landmark, Noun, Status
from ...language.times.types import Clock
from .parts import Cause, Other, Tests
from .snapshot import MOST_NAMED, Snapshot

_STATUSES = {
    each.value: each
    for each in (
        Status.ON,
        Status.OFF,
        Status.OPEN,
        Status.CLOSED,
        Status.LOCKED,
        Status.UNLOCKED,
        Status.DISARMED,
        Status.TRIGGERED,
        Status.PLAYING,
        Status.PAUSED,
        Status.IDLE,
        Status.CLEANING,
        Status.DOCKED,
    )
}
_STATUSES |= {"unavailable": Status.OFFLINE, "jammed": Status.STUCK, "active": Status.RUNNING}
_OPPOSITES = {"on": "off", "open": "closed", "locked": "unlocked", "home": "not_home", "above_horizon": "below_horizon"}
_OPPOSITES |= {second: first for first, second in _OPPOSITES.items()}
_SENSED = {
    **dict.fromkeys(("door", "window", "garage_door", "opening"), (Status.OPEN, Status.CLOSED)),
    "lock": (Status.UNLOCKED, Status.LOCKED),
}
_SIGNS = {kind: sign for sign, kind in SIGN_CLASSES.items()}
_NAMED_STATES = ("sensor", "select", "input_select", "text", "input_text")
_TRACKED = ("person", "device_tracker")
# The word that follows a device's name for each of its readings, and what 1% is in that attribute.
_READINGS = {
    "current_temperature": ("temperature", 0),
    "current_humidity": ("humidity", 0),
    "temperature": ("setpoint", 0),
    "volume_level": ("volume", 0.01),
    "brightness": ("brightness", 2.55),
    "current_position": ("position", 1),
    "percentage": ("speed", 1),
}
_PRESSED = ("event.", "button.", "input_button.")
_MANNER = Fact(tree.Darkness())
"""A fact whose claim is still to be put in. It says whether that happens, and for how long it holds."""
_CAUSES = {(Source.HAND,): "by hand", (Source.HAND, Source.APP): "by a person"}


def cause_words(cause: Cause, home: Snapshot) -> list[str]:
    """Say a trigger, once for each thing that may set it off."""
    said: list[tree.Trigger]
    match cause:
        case Other(words):
            return [words]
        case form.Becomes():
            return _becomes_words(cause, home)
        case form.Changes(entities, _, attribute, _, held) if attribute or held:
            nouns = (_reading(each, attribute, home) for each in entities)
            said = [Fact(tree.Is(each, Status.CHANGED), negated=bool(held), held=held) for each in nouns]
        case form.Changes(entities, kinds):
            return [_change_words(entity, kind, home) for entity in entities for kind in kinds or [""]]
        case form.Pressed(name, config):
            kind, button = (str(dict(config).get(key, "")) for key in ("type", "subtype"))
            return [_press_words(Noun(name), *((button, "") if kind == "action" else (kind, button)))]
        case form.TimerEnds(entities, cancelled):
            said = [
                Fact(tree.Is(home.noun(each), Status.CANCELLED if cancelled else Status.FINISHED)) for each in entities
            ]
        case form.At(moment):
            said = [_time(moment, home)]
        case form.AtTimeOf(entity, offset):
            said = [tree.Time(home.noun(entity), offset)]
        case form.CalendarEvent(entity, end, offset, title):
            event = tree.Appointment(home.noun(entity), title)
            said = [tree.Time(event, offset) if offset else Fact(event, end, happens=True)]
            if end and offset:
                return [trigger_words(said[0]).replace("the start of", "the end of", 1)]
        case form.Every(seconds):
            said = [tree.Interval(seconds)]
        case form.Startup():
            said = [tree.Restart()]
        case form.Situation() | form.Moves() | form.Recurs() | form.Totals():
            raise ValueError("No automation is read as this")
        case _:
            assert_never(cause)
    return [trigger_words(each) for each in said]


def tests_words(tests: Tests, home: Snapshot) -> str:
    """Say conditions that must all hold."""
    said = [_condition_words(each, home) for each in _together(tests, home)]
    return (", and " if any(each.startswith("either ") for each in said) else " and ").join(said)


def _together(tests: Tests, home: Snapshot) -> Tests:
    """Join the conditions that say the same of several people, which may be everyone."""
    found: dict[object, form.Condition | Other] = {}
    for test in tests:
        if (
            isinstance(test, State)
            and test.entities[0].startswith("person.")
            and (test.every or len(test.entities) == 1)
        ):
            key = replace(test, entities=(), every=True)
            found[key] = replace(key, entities=getattr(found.get(key), "entities", ()) + test.entities)
        else:
            found[test] = test
    return tuple(found.values())


def _condition_words(condition: form.Condition | Other, home: Snapshot) -> str:
    match condition:
        case Other(words, options=options):
            return words or _options_words(options, home)
        case State(unchanged=unchanged):
            clauses = _state_words(condition, replace(_MANNER, held=unchanged and unchanged + 1), home)
            return _joined([each + _outside_zones(condition, home) for each in clauses], every=condition.every)
        case form.AllOf(conditions):
            return tests_words(conditions, home)
        case form.AnyOf(conditions):
            return _options_words(tuple(conjuncts([each]) for each in conditions), home)
        case form.Between(start, end) | form.During(start, end):
            return fact_words(Fact(tree.Hours(_time(start, home), _time(end, home))))
        case form.Days(days):
            return fact_words(Fact(tree.Weekdays(days)))
        case form.Dates(first, last):
            return fact_words(Fact(tree.Season(first, last)))
        case form.Forecast() | form.Booked():
            raise ValueError("No automation is read as this")
        case _:
            assert_never(condition)


def _options_words(options: tuple[Tests, ...], home: Snapshot) -> str:
    said = [(tests_words(each, home), len(each) > 1 or getattr(each[0], "every", False)) for each in options]
    return _joined(
        [f"({words})" if is_compound else words.removeprefix("either ") for words, is_compound in said], every=False
    )


def _outside_zones(state: State, home: Snapshot) -> str:
    """Return what "away from home" leaves out: somebody in another zone has that zone as their state."""
    has_zones = any(each.startswith("zone.") and each != "zone.home" for each in home.things)
    if not has_zones or not isinstance(state.match, OneOf) or "not_home" not in state.match.states:
        return ""
    return " (or in another zone)" if state.match.negated else " (and in no other zone)"


def _joined(clauses: list[str], *, every: bool) -> str:
    return " and ".join(clauses) if every or len(clauses) == 1 else "either " + " or ".join(clauses)


def _time(moment: form.Moment | str, home: Snapshot) -> tree.Time:
    if isinstance(moment, str):
        return tree.Time(home.noun(moment))
    if moment.sun:
        return tree.Time(Landmark(moment.sun), moment.seconds)
    return tree.Time(Clock(moment.seconds // 3600, moment.seconds // 60 % 60, exact=True))


def _becomes_words(change: form.Becomes, home: Snapshot) -> list[str]:
    state, was = change.state, change.was
    if state.entities == ("sun.sun",) and state.match in (OneOf(("above_horizon",)), OneOf(("below_horizon",))):
        return [
            trigger_words(tree.Time(Landmark.SUNRISE if "above" in str(state.match) else Landmark.SUNSET, change.held))
        ]
    if change.together and state.match == OneOf(("home",)) and {*state.entities} == {each.id for each in home.people}:
        return [trigger_words(Fact(tree.Presence(Group.FIRST), happens=True))]
    said = _state_words(state, replace(_MANNER, happens=not change.held, held=change.held), home)
    match state, was:
        case State([entity], OneOf([new], False), None), OneOf([old], False) if home.thing(
            entity
        ).domain in _NAMED_STATES and not (change.held or change.by):
            return [trigger_words(Fact(tree.Option(home.noun(entity), new, old), happens=True))]
    more = ""
    if was and not (isinstance(state.match, OneOf) and was == OneOf((_OPPOSITES.get(state.match.states[0], ""),))):
        more += f" after being {_match_words(was)}"
    if change.together:
        more += " as the only one of them"
    if change.by:
        more += f" {_CAUSES.get(change.by, 'other than from the app')}"
    return [f"when {each}{more}" for each in ([" and ".join(said)] if state.every else said)]


def _match_words(match: OneOf | Range) -> str:
    if isinstance(match, Range):
        sides = (("above", match.above), ("below", match.below))
        return " and ".join(f"{side} {round(number, 2):g}" for side, number in sides if number is not None)
    return "anything but " * match.negated + listed([quoted(each) for each in match.states], "or")


def _state_words(state: State, manner: Fact, home: Snapshot) -> list[str]:
    """Say a state, in a clause for each entity."""
    entities = [home.trackers.get(each, each) for each in state.entities]
    match = state.match
    is_everyone = len(entities) > 1 and set(entities) == {each.id for each in home.people}
    if is_everyone and isinstance(match, OneOf) and len(match.states) == 1 and not state.attribute:
        # In the tree, "everyone is away" is the opposite of "anyone is home".
        is_away = match.negated != (match.states[0] == "not_home")
        who = Group.EVERYONE if state.every != is_away else Group.ANYONE
        return [fact_words(_presence(who, match.states[0], replace(manner, negated=match.negated)))]
    if len(entities) > MOST_NAMED:
        subject = f"{'each' if state.every else 'any'} of {home.names(entities)}"
        first = _entity_words(entities[0], state, manner, home)
        own = home.names(entities[:1])
        held = f" for {span_words(manner.held)}" * bool(manner.held)
        return [first.replace(own, subject) if first.count(own) == 1 else f"{subject} is {_match_words(match)}{held}"]
    return [_entity_words(entity, state, manner, home) for entity in entities]


def _entity_words(entity: str, state: State, manner: Fact, home: Snapshot) -> str:
    if isinstance(match := state.match, Range):
        return fact_words(_level(entity, state, match, manner, home))
    if entity.startswith("weather.") and not state.attribute and {"rainy", "pouring"} <= {*match.states} <= {*WET}:
        return fact_words(replace(manner, claim=tree.Weather(tree.Sky.RAIN), negated=match.negated))
    states = _without_twins(match.states)
    facts = [_status(entity, state.attribute, each, replace(manner, negated=match.negated), home) for each in states]
    if len(facts) > 1 and match.negated and manner.happens:
        return f"{home.names([entity])} changes to {_match_words(match)}"
    if len(facts) > 1 and manner.held:
        return f"{home.names([entity])} has been {_match_words(match)} for {span_words(manner.held)}"
    clauses = [fact_words(each) for each in facts]
    if len(clauses) == 1 or match.negated:
        return " and ".join(clauses)
    return ", or when ".join(clauses) if manner.happens else _joined(clauses, every=False)


def _without_twins(states: tuple[str, ...]) -> tuple[str, ...]:
    """Say "offline" and "armed" once for all the states that mean so."""
    armed = [each for each in states if each.startswith("armed_")]
    merged = ("armed" if each in armed and len(armed) > 3 else each for each in states)
    return tuple(dict.fromkeys(each for each in merged if not (each == OFFLINE[1] and OFFLINE[0] in states)))


def _status(entity: str, attribute: str | None, state: str, manner: Fact, home: Snapshot) -> Fact:
    thing, noun = home.thing(entity), home.noun(entity)
    claim: tree.Claim = tree.Option(noun, state)
    if attribute:
        claim = tree.Option(_reading(entity, attribute, home), state)
    elif state == OFFLINE[0]:
        claim = tree.Is(noun, Status.OFFLINE)
    elif thing.domain in _TRACKED and state != OFFLINE[1]:
        return _presence(home.name(entity), state, manner)
    elif thing.domain == "zone" and state == "0":
        return _occupied(entity, replace(manner, negated=not manner.negated), home)
    elif thing.domain == "sun" and state in _OPPOSITES:
        edges = (Landmark.SUNSET, Landmark.SUNRISE)
        start, end = edges if (state == "below_horizon") != manner.negated else edges[::-1]
        return Fact(tree.Hours(tree.Time(start, manner.held), tree.Time(end)))
    elif thing.domain == "binary_sensor" and state in ("on", "off"):
        return _sensed(entity, (state == "on") != manner.negated, replace(manner, negated=False), home)
    elif (
        manner.negated
        and (state in ("on", "off") or (state == "closed" and thing.domain == "cover"))
        and thing.domain not in _NAMED_STATES
        and (thing.domain, state) != ("media_player", "on")
    ):
        return replace(manner, claim=tree.Is(noun, _STATUSES[_OPPOSITES[state]]), negated=False)
    elif state == "armed":
        claim = tree.Is(noun, Status.ARMED)
    elif thing.domain == "alarm_control_panel" and state.startswith("armed_"):
        claim = tree.Option(noun, state.removeprefix("armed_").replace("_", " "))
    elif (thing.domain, state) == ("vacuum", "error"):
        claim = tree.Is(noun, Status.STUCK)
    elif thing.domain not in _NAMED_STATES and state in _STATUSES:
        claim = tree.Is(noun, _STATUSES[state])
    return replace(manner, claim=claim)


def _presence(who: tree.Who, state: str, manner: Fact) -> Fact:
    if state == "not_home":
        return replace(manner, claim=tree.Presence(who), negated=not manner.negated)
    return replace(manner, claim=tree.Presence(who, state))


def _occupied(zone: str, manner: Fact, home: Snapshot) -> Fact:
    who = Group.FIRST if manner.happens and not manner.negated else Group.ANYONE
    return replace(manner, claim=tree.Presence(who, _zone(zone, home)))


def _zone(entity: str, home: Snapshot) -> str:
    return tree.HOME if entity == "zone.home" else home.name(entity)


def _sensed(entity: str, is_on: bool, manner: Fact, home: Snapshot) -> Fact:
    """Speak of what a sensor detects in its room, if no other there could be meant. Otherwise name the sensor."""
    thing = home.thing(entity)
    if sign := _SIGNS.get(thing.device_class or ""):
        alike = (each for each in home.things.values() if each.domain == thing.domain and each.area_id == thing.area_id)
        if thing.area_id and sum(each.device_class == thing.device_class for each in alike) == 1:
            return replace(manner, claim=tree.Detection(sign, Noun(place=home.room(entity))), negated=not is_on)
    on, off = _SENSED.get(thing.device_class or "", (Status.ON, Status.OFF))
    return replace(manner, claim=tree.Is(home.noun(entity), on if is_on else off))


def _level(entity: str, state: State, match: Range, manner: Fact, home: Snapshot) -> Fact:
    noun = _reading(entity, state.attribute, home)
    if state.minus:
        other = _reading(state.minus.entity, state.minus.attribute, home)
        pair, margin = ((noun, other), match.above or 0) if match.below is None else ((other, noun), -match.below)
        is_inclusive = margin != round(margin, 2)
        if round(margin, 2) < 0 or (is_inclusive and not round(margin, 2)):
            denied = tree.Comparison(*pair[::-1], abs(round(margin, 2)), inclusive=not is_inclusive)
            return replace(manner, claim=denied, negated=True)
        return replace(manner, claim=tree.Comparison(*pair, round(margin, 2), inclusive=is_inclusive))
    if entity.startswith("zone.") and not state.attribute:
        counts = [
            (match.above is None or each > match.above) and (match.below is None or each < match.below)
            for each in range(9)
        ]
        if counts[0] != counts[1] and len(set(counts[1:])) == 1:
            return _occupied(entity, replace(manner, negated=counts[0]), home)
        noun = Noun(f"number of people at {_zone(entity, home)}")
    percent = _READINGS.get(state.attribute or "", ("", 0))[1]
    bounds = (match.above, match.below)
    above, below = (None if each is None else round(each / percent) if percent else round(each, 2) for each in bounds)
    inclusive = any(each is not None and 0.0009 < abs(each - round(each, 2)) < 0.0011 for each in bounds)
    return replace(manner, claim=tree.Level(noun, above, below, "%" * bool(percent), inclusive))


def _reading(entity: str, attribute: str | None, home: Snapshot) -> Noun:
    noun = home.noun(entity)
    if not attribute:
        return noun
    own = not entity.startswith(("weather.", "sensor.")) and attribute in _READINGS
    word = _READINGS[attribute][0] if own else home.text(attribute).replace("_", " ")
    return replace(noun, name=f"{noun.name} {word}")


def _change_words(entity: str, kind: str, home: Snapshot) -> str:
    noun = home.noun(entity)
    if entity.startswith("tag."):
        return trigger_words(Fact(tree.Scan(noun)))
    if kind:
        return _press_words(noun, kind, "")
    if entity.startswith(_PRESSED[1:]) or home.thing(entity).device_class == "doorbell":
        return trigger_words(Fact(tree.Press(noun)))
    is_an_event = entity.startswith("event.")
    return (
        f"when {home.names([entity])} reports an event"
        if is_an_event
        else trigger_words(Fact(tree.Is(noun, Status.CHANGED)))
    )


def _press_words(noun: Noun, kind: str, button: str) -> str:
    named = replace(noun, name=f"{noun.name} {button.replace('_', ' ')}".strip())
    if stroke := plain_press(kind):
        return trigger_words(Fact(tree.Press(named, stroke)))
    return f"when the {name_words(named.name)} reports {quoted(kind.replace('_', ' '))}"
