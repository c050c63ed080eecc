"""Say facts."""

from dataclasses import replace
from typing import assert_never

from .. import tree
from ..ground.phrase import phrase_of
from ..phrases import span_words
from ..tree import HOME, Fact, Group, Noun, Quantity, Sign, Sky, Status
from .nouns import besides_words, name_words, noun_words, place_words, quoted, who_words
from .times import days_words, event_words, season_words, time_words

DAYS = ("today", "tomorrow")
_EVENTS = {Status.OPEN: "opens", Status.CLOSED: "closes", Status.RUNNING: "starts", Status.STOPPED: "stops"}
_EVENTS |= {Status.ON: "turns on", Status.OFF: "turns off"}
_EVENTS |= {
    each: f"starts {each}"
    for each in (Status.PLAYING, Status.CLEANING, Status.HEATING, Status.COOLING, Status.CHARGING)
}
_SKIES = {Sky.RAIN: "raining", Sky.SNOW: "snowing", Sky.SUN: "sunny", Sky.CLOUD: "cloudy", Sky.THUNDER: "stormy"}
_SKIES |= {Sky.FOG: "foggy", Sky.FROST: "icy"}
_STROKES = {
    tree.Stroke.SINGLE: "pressed",
    tree.Stroke.DOUBLE: "pressed twice",
    tree.Stroke.TRIPLE: "pressed three times",
    tree.Stroke.HOLD: "held down",
    tree.Stroke.RELEASE: "released",
}
_OCCASIONS = {
    tree.Occasion.GUESTS: ("we have guests", "we have no guests"),
    tree.Occasion.ASLEEP: ("we are asleep", "we are not asleep"),
    tree.Occasion.HOLIDAY: ("we are on holiday", "we are not on holiday"),
    tree.Occasion.WORKDAY: ("it is a workday", "it is not a workday"),
}
# Who is the subject when a group is not at home.
_ABSENT = {
    Group.ANYONE: Group.EVERYONE,
    Group.EVERYONE: Group.ANYONE,
    Group.ANYONE_ELSE: Group.EVERYONE_ELSE,
    Group.EVERYONE_ELSE: Group.ANYONE_ELSE,
}


def condition_words(condition: tree.Condition) -> str:
    """Say a condition as a clause."""
    if isinstance(condition, tree.Either):
        return "either " + " or ".join(map(fact_words, condition.facts))
    return fact_words(condition)


def fact_words(fact: Fact) -> str:
    """Say a fact as a clause: "the back door has been open for 5 minutes"."""
    words = _claim_words(replace(fact, happens=True) if fact.by or fact.times else fact)
    if fact.held:
        words += f" for {span_words(fact.held)}" + " in total today" * fact.in_total
    if fact.by:
        words += f" by {fact.by}"
    if fact.times:
        words += f" {fact.times} times " + (f"within {span_words(fact.within)}" if fact.within else "in a day")
    return words


def _is(fact: Fact, *, plural: bool = False, becomes: str = "becomes") -> str:
    """Return the verb between a subject and how it is."""
    if fact.held:
        return f"{'have' if plural else 'has'} {'not ' * fact.negated}been"
    if fact.happens:
        return _agreed("stops being" if fact.negated else becomes, plural=plural)
    return ("are" if plural else "is") + " not" * fact.negated


def _agreed(verb: str, *, plural: bool) -> str:
    first, space, rest = verb.partition(" ")
    return f"{'go' if first == 'goes' else first.removesuffix('s')}{space}{rest}" if plural else verb


def _is_plural(noun: Noun) -> bool:
    return phrase_of(noun).plural


def _claim_words(fact: Fact) -> str:  # noqa: C901 (one case for each kind of claim)
    match claim := fact.claim:
        case tree.Is():
            return _status_words(fact, claim)
        case tree.Option(noun, option, was) if was:
            return f"{noun_words(noun)} changes from {quoted(was)} to {quoted(option)}"
        case tree.Option(noun, option):
            return f"{noun_words(noun)} {_is(fact, becomes='changes to')} {quoted(option)}"
        case tree.Level(noun, plus=plus):
            added = f"the sum of {noun_words(noun)} and {noun_words(plus)}" if plus else ""
            verb = _is(fact, plural=_is_plural(noun) and not plus, becomes="goes to" if claim.inclusive else "goes")
            return f"{added or noun_words(noun)} {verb} {level_words(claim)}"
        case tree.Comparison(higher, lower, margin, unit, inclusive):
            by = f" {'at least' if inclusive else 'more than'} {amount_words(margin, unit)}" * bool(margin)
            return f"{noun_words(higher)} {_is(fact, becomes='goes')}{by} above {noun_words(lower)}"
        case tree.Change(noun, amount, within, unit):
            way = "rises" if amount > 0 else "falls"
            return (
                f"{noun_words(noun)} {way} by {amount_words(abs(amount), unit)}"
                + f" within {span_words(within)}" * bool(within)
            )
        case tree.Detection():
            return _detection_words(fact, claim)
        case tree.Presence():
            return _presence_words(fact, claim)
        case tree.Press(noun, stroke):
            rings = phrase_of(noun).detects == "doorbell" and stroke is tree.Stroke.SINGLE
            return f"{noun_words(noun)} " + ("rings" if rings else f"is {_STROKES[stroke]}")
        case tree.Scan(noun):
            return f"{noun_words(noun)} is scanned"
        case tree.Darkness(place):
            light = fact.negated and fact.happens
            return ("it gets light" if light else f"it {_is(fact, becomes='gets')} dark") + place_words(place)
        case tree.Weather(sky, None):
            if fact.happens and sky in (Sky.RAIN, Sky.SNOW):
                return f"it {'stops' if fact.negated else 'starts'} {_SKIES[sky]}"
            return f"it {_is(fact)} {_SKIES[sky]}"
        case tree.Weather(sky, day):
            return f"{sky} is {'not ' * fact.negated}forecast for {DAYS[day or 0]}"
        case tree.Occasion():
            return _OCCASIONS[claim][fact.negated]
        case tree.Appointment(day=day):
            if fact.happens:
                return f"{event_words(claim)} {'ends' if fact.negated else 'starts'}"
            return f"there is {'not ' * fact.negated}{event_words(claim)} {'now' if day is None else DAYS[day]}"
        case tree.Hours(start, end, days):
            on = f" on {days_words(days)}" if days else ""
            return f"it {_is(fact)} between {time_words(start)} and {time_words(end)}{on}"
        case tree.Weekdays(days):
            return f"it {_is(fact)} {days_words(days)}"
        case tree.Season():
            return f"it {_is(fact)} from {season_words(claim)}"
        case _:
            assert_never(claim)


def _status_words(fact: Fact, claim: tree.Is) -> str:
    noun, status, plural = claim.noun, claim.status, _is_plural(claim.noun)
    subject = noun_words(noun)
    if claim.least:
        subject, plural = f"at least {claim.least} of {noun_words(replace(noun, quantity=Quantity.THE))}", True
    if status in (Status.CHANGED, Status.CANCELLED) and not fact.negated:
        return f"{subject} {'are' if plural else 'is'} {status}"
    if fact.negated and noun.quantity is not Quantity.THE:
        subject = f"no {subject.removeprefix('any ')}" if noun.quantity is Quantity.ANY else f"not {subject}"
        fact = Fact(claim, False, fact.happens, fact.held)
    if fact.happens and not fact.negated and status in _EVENTS:
        return f"{subject} {_agreed(_EVENTS[status], plural=plural)}"
    if status is Status.FINISHED and not fact.negated and not fact.held:
        return f"{subject} {'have' if plural else 'has'} finished"
    return f"{subject} {_is(fact, plural=plural)} {status}"


def amount_words(number: float, unit: str) -> str:
    """Say a number with its unit."""
    return f"{number:.10g}" + (unit if unit[:1] in ("", "%", "°") else f" {unit}")


def level_words(level: tree.Level) -> str:
    """Say the numbers of a level."""
    above, below = (None if each is None else amount_words(each, level.unit) for each in (level.above, level.below))
    if above and below:
        return f"between {above} and {below}" if level.inclusive else f"above {above} and below {below}"
    if level.inclusive:
        return f"{above} or more" if above else f"{below} or less"
    return f"above {above}" if above else f"below {below}"


def _detection_words(fact: Fact, claim: tree.Detection) -> str:
    source = claim.source
    where = f" at the {name_words(source.name)}" if source.name else ""
    where += place_words(source.place) + " anywhere" * (source.quantity is Quantity.ANY) + besides_words(source)
    if claim.sign is Sign.UNUSUAL:
        return f"something unusual happens{where}"
    sign = "a leak" if claim.sign is Sign.WATER else str(claim.sign)
    if fact.happens and not fact.held:
        return f"{sign}{where} {'stops' if fact.negated else 'starts'}"
    return (
        f"there {'has been' if fact.held else 'is'} {'no ' + sign.removeprefix('a ') if fact.negated else sign}{where}"
    )


def _presence_words(fact: Fact, claim: tree.Presence) -> str:
    who = _ABSENT.get(claim.who, claim.who) if isinstance(claim.who, Group) and fact.negated else claim.who
    me, zone = who is Group.ME, HOME if claim.zone == HOME else name_words(claim.zone)
    subject = "I" if me else "someone" if who is Group.ANYONE else who_words(who)
    if fact.happens:
        verb = "leaves" if fact.negated else "arrives" if zone == HOME else "arrives at"
        return f"{subject} {'has left' if who is Group.EVERYONE and fact.negated else _agreed(verb, plural=me)} {zone}"
    verb = ("have been" if me else "has been") if fact.held else "am" if me else "is"
    return f"{subject} {verb} {'away from' if fact.negated else 'at'} {zone}"
