"""Ground facts about the sky and the air: dark, raining, too hot."""

from dataclasses import replace

from ...text.datafiles import listed
from ..form import Between, Moment, OneOf, Question, Range, State
from ..tree import Darkness, Noun, Sky, Status
from .fact import ON, Sensed
from .gauges import convert, find_gauge, measures
from .phrase import THINGS, Phrase, phrase_of
from .scope import DoubtError, Scope, unclear
from .sensors import OUTSIDE, all_fitting, sensors_at
from .things import is_named, rooms_of_rule

SKIES = {Sky(word): tuple(listed(states)) for word, states in THINGS["weather"].items()}
_DARK = Between(Moment(sun="sunset"), Moment(sun="sunrise"))
_DARK_LUX = 30
FEELINGS = {
    Status.HOT: ("temperature", "above"),
    Status.COLD: ("temperature", "below"),
    Status.FREEZING: ("temperature", "below"),
    Status.HUMID: ("humidity", "above"),
    Status.DRY: ("humidity", "below"),
    Status.WINDY: ("wind_speed", "above"),
    Status.HIGH: ("", "above"),
    Status.LOW: ("", "below"),
}
_USUAL_THRESHOLDS = {
    ("temperature", "above"): (24, 26, 28, 30),
    ("temperature", "below"): (5, 10, 16, 18),
    ("humidity", "above"): (60, 65, 70, 80),
    ("humidity", "below"): (30, 35, 40),
    ("wind_speed", "above"): (20, 30, 40, 50),
    ("carbon_dioxide", "above"): (800, 1000, 1200),
    ("moisture", "below"): (20, 30, 40),
}


def darkness(claim: Darkness, scope: Scope) -> Sensed:
    """Ground "it is dark": by a room's light sensor if the rule speaks of that room, otherwise by the sun."""
    place, fits = phrase_of(Noun(place=claim.place)), measures("illuminance", scope)
    ids = sensors_at(place.where, fits, scope) if place.where else ()
    if place.here:
        rooms = rooms_of_rule(scope, place)
        ids = all_fitting(lambda thing: thing.area_id in rooms and fits(thing), scope, "sensor")
    scope.assume(f"dark: below {_DARK_LUX} lx" if ids else "dark: from sunset to sunrise")
    return Sensed(State(ids[:1], Range(below=_DARK_LUX)) if ids else _DARK)


def forecaster(scope: Scope) -> str:
    """Return the weather entity."""
    if not (found := scope.lexicon.by_domain["weather"]):
        text = "Nothing in Home Assistant reports the weather. Could you add a weather integration?"
        raise DoubtError(Question("weather", text, needs="weather"))
    return min(found)


def sky_now(sky: Sky, scope: Scope) -> Sensed:
    """Ground "it is raining", by a rain sensor or else by the weather entity."""
    if sky is Sky.FROST:
        return feeling(Status.FREEZING, Phrase(), scope)
    gauges = all_fitting(
        lambda thing: is_named(thing.id, [("rain",), ("raining",)], scope) and thing.device_class != "battery",
        scope,
        "binary_sensor",
    )
    if sky is Sky.RAIN and len(gauges) == 1:
        return Sensed(State(gauges, ON))
    entity = forecaster(scope)
    scope.assume(f"the weather: as {scope.thing(entity).name} reports it now")
    return Sensed(State((entity,), OneOf(SKIES[sky])))


def feeling(status: Status, noun: Phrase, scope: Scope) -> Sensed:
    """Ground "it is hot" or "the humidity is high". Only the household knows the number."""
    kind, way = FEELINGS[status]
    if status is Status.FREEZING and not (noun.words or noun.where or noun.here):
        noun = replace(noun, words=OUTSIDE[0], text="outside")
    gauge = find_gauge(noun, "", scope, kind)
    if status is Status.FREEZING:
        value = convert(0, "°C", gauge, scope)
    else:
        kind = noun.measure or kind
        usual = [
            round(convert(each, "°C" * (kind == "temperature"), gauge, scope))
            for each in _USUAL_THRESHOLDS.get((kind, way), ())
        ]
        entity = gauge.entities[0]
        asked = f"What counts as “{status}” for {scope.thing(entity).name}?"
        if not usual:
            raise unclear(f"{asked} Could you give a number?")
        unit = scope.attribute(entity, "unit_of_measurement") or ""
        choices = [(str(each), f"{way.title()} {each} {unit}".strip()) for each in usual]
        value = float(scope.ask(f"{status}:{entity}", asked, choices))
    return Sensed(State(gauge.entities, Range(above=value) if way == "above" else Range(below=value), gauge.attribute))
