"""Put a state of some entities into the tree, by their names, and so into the plain language."""

from dataclasses import replace

from ...language.rules import tree
from ...language.rules.form import OFFLINE, WET, OneOf, Range, State
from ...language.rules.ground.facts import SIGN_CLASSES
from ...language.rules.phrases import listed, span_words
from ...language.rules.plain.facts import fact_words
from ...language.rules.plain.nouns import quoted
from ...language.rules.tree import Fact, Group, Landmark, Noun, Status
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
OPPOSITES = {"on": "off", "open": "closed", "locked": "unlocked", "home": "not_home", "above_horizon": "below_horizon"}
OPPOSITES |= {second: first for first, second in OPPOSITES.items()}
_SENSED = {
    **dict.fromkeys(("door", "window", "garage_door", "opening"), (Status.OPEN, Status.CLOSED)),
    "lock": (Status.UNLOCKED, Status.LOCKED),
}
_SIGNS = {kind: sign for sign, kind in SIGN_CLASSES.items()}
NAMED_STATES = ("sensor", "select", "input_select", "text", "input_text")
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


def match_words(match: OneOf | Range) -> str:
    """Say some states, or a range."""
    if isinstance(match, Range):
        sides = (("above", match.above), ("below", match.below))
        return " and ".join(f"{side} {round(number, 2):g}" for side, number in sides if number is not None)
    return "anything but " * match.negated + listed([quoted(each) for each in match.states], "or")


def state_clauses(state: State, manner: Fact, home: Snapshot) -> list[str]:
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
        return [first.replace(own, subject) if first.count(own) == 1 else f"{subject} is {match_words(match)}{held}"]
    return [_entity_words(entity, state, manner, home) for entity in entities]


def _entity_words(entity: str, state: State, manner: Fact, home: Snapshot) -> str:
    if isinstance(match := state.match, Range):
        return fact_words(_level(entity, state, match, manner, home))
    if entity.startswith("weather.") and not state.attribute and {"rainy", "pouring"} <= {*match.states} <= {*WET}:
        return fact_words(replace(manner, claim=tree.Weather(tree.Sky.RAIN), negated=match.negated))
    states = _without_twins(match.states)
    facts = [_status(entity, state.attribute, each, replace(manner, negated=match.negated), home) for each in states]
    if len(facts) > 1 and match.negated and manner.happens:
        return f"{home.names([entity])} changes to {match_words(match)}"
    if len(facts) > 1 and manner.held:
        return f"{home.names([entity])} has been {match_words(match)} for {span_words(manner.held)}"
    clauses = [fact_words(each) for each in facts]
    if len(clauses) == 1 or match.negated:
        return " and ".join(clauses)
    return ", or when ".join(clauses) if manner.happens else joined(clauses, every=False)


def _without_twins(states: tuple[str, ...]) -> tuple[str, ...]:
    """Say "offline" and "armed" once for all the states that mean so."""
    armed = [each for each in states if each.startswith("armed_")]
    merged = ("armed" if each in armed and len(armed) > 3 else each for each in states)
    return tuple(dict.fromkeys(each for each in merged if not (each == OFFLINE[1] and OFFLINE[0] in states)))


def _status(entity: str, attribute: str | None, state: str, manner: Fact, home: Snapshot) -> Fact:
    thing, noun = home.thing(entity), home.noun(entity)
    claim: tree.Claim = tree.Option(noun, state)
    if attribute:
        claim = tree.Option(reading_noun(entity, attribute, home), state)
    elif state == OFFLINE[0]:
        claim = tree.Is(noun, Status.OFFLINE)
    elif thing.domain in _TRACKED and state != OFFLINE[1]:
        return _presence(home.name(entity), state, manner)
    elif thing.domain == "zone" and state == "0":
        return _occupied(entity, replace(manner, negated=not manner.negated), home)
    elif thing.domain == "sun" and state in OPPOSITES:
        edges = (Landmark.SUNSET, Landmark.SUNRISE)
        start, end = edges if (state == "below_horizon") != manner.negated else edges[::-1]
        return Fact(tree.Hours(tree.Time(start, manner.held), tree.Time(end)))
    elif thing.domain == "binary_sensor" and state in ("on", "off"):
        return _sensed(entity, (state == "on") != manner.negated, replace(manner, negated=False), home)
    elif (
        manner.negated
        and (state in ("on", "off") or (state == "closed" and thing.domain == "cover"))
        and thing.domain not in NAMED_STATES
        and (thing.domain, state) != ("media_player", "on")
    ):
        return replace(manner, claim=tree.Is(noun, _STATUSES[OPPOSITES[state]]), negated=False)
    elif state == "armed":
        claim = tree.Is(noun, Status.ARMED)
    elif thing.domain == "alarm_control_panel" and state.startswith("armed_"):
        claim = tree.Option(noun, state.removeprefix("armed_").replace("_", " "))
    elif (thing.domain, state) == ("vacuum", "error"):
        claim = tree.Is(noun, Status.STUCK)
    elif thing.domain not in NAMED_STATES and state in _STATUSES:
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
    noun = reading_noun(entity, state.attribute, home)
    if state.minus:
        other = reading_noun(state.minus.entity, state.minus.attribute, home)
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


def reading_noun(entity: str, attribute: str | None, home: Snapshot) -> Noun:
    """Name an entity, or one of its attributes."""
    noun = home.noun(entity)
    if not attribute:
        return noun
    own = not entity.startswith(("weather.", "sensor.")) and attribute in _READINGS
    word = _READINGS[attribute][0] if own else home.text(attribute).replace("_", " ")
    return replace(noun, name=f"{noun.name} {word}")


def joined(clauses: list[str], *, every: bool) -> str:
    """Join clauses with "and", or with "either" and "or"."""
    return " and ".join(clauses) if every or len(clauses) == 1 else "either " + " or ".join(clauses)
