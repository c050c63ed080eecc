"""Read facts about the sky and the air: dark, raining, too hot."""

from dataclasses import replace

from ...text.datafiles import listed
from ..form import Between, Moment, OneOf, Question, Range, State
from ..syntax.items import MEASURES, THINGS, Item, Items, Noun, topic
from .fact import ON, Fact
from .finding import is_named, rooms_of_rule
from .gauges import Gauge, convert, find_gauge, measures
from .scope import DoubtError, Scope
from .sensors import OUTSIDE, all_fitting, sensors_at

SKIES = {word: tuple(listed(states)) for word, states in THINGS["weather"].items()}
DARK = Between(Moment(sun="sunset"), Moment(sun="sunrise"))
DAYLIGHT = Between(DARK.end, DARK.start)
_DARK_LUX = 30
# For each word: what it is about, which way, and the thresholds to offer.
FEELINGS = {
    "hot": ("temperature", "above", (24, 26, 28, 30)),
    "cold": ("temperature", "below", (5, 10, 16, 18)),
    "humid": ("humidity", "above", (60, 65, 70, 80)),
    "dry": ("humidity", "below", (30, 35, 40)),
    "windy": ("wind_speed", "above", (20, 30, 40, 50)),
}
_USUAL = {(kind, way): values for kind, way, values in FEELINGS.values()}
_USUAL |= {("carbon_dioxide", "above"): (800, 1000, 1200), ("moisture", "below"): (20, 30, 40)}


def read_light(said: str, noun: Noun, scope: Scope) -> Fact:
    """Read "it's dark": by a room's light sensor if the rule speaks of that room, otherwise by the sun."""
    words = noun.where + noun.words
    fits = measures("illuminance", scope)
    ids: tuple[str, ...] = ()
    if noun.here:
        rooms = rooms_of_rule(scope, noun)
        ids = all_fitting(lambda thing: thing.area_id in rooms and fits(thing), scope, "sensor")
    elif words and words not in OUTSIDE:
        ids = sensors_at(words, fits, scope)
        if not ids and words not in scope.lexicon.places:
            raise scope.missing(noun, f"a light sensor for “{noun.text}”")
    if ids:
        scope.assume(f"dark: below {_DARK_LUX} lx")
        dark = Fact(State(ids[:1], Range(below=_DARK_LUX)), subject=noun)
        return dark if said == "dark" else dark.negated()
    scope.assume("dark: from sunset to sunrise")
    return Fact(DARK if said == "dark" else DAYLIGHT)


def read_sky(said: str, scope: Scope) -> Fact:
    """Read "it's raining", from a rain sensor or else from the forecast."""
    gauges = all_fitting(
        lambda thing: is_named(thing.id, [("rain",), ("raining",)], scope) and thing.device_class != "battery",
        scope,
        "binary_sensor",
    )
    if said == "rain" and len(gauges) == 1:
        return Fact(State(gauges, ON), news="says that it is raining")
    if not (forecasts := sorted(scope.lexicon.by_domain["weather"])):
        text = "Nothing in Home Assistant reports the weather. Could you add a weather integration?"
        raise DoubtError(Question("weather", text, needs="weather"))
    scope.assume(f"the weather: as {scope.thing(forecasts[0]).name} reports it now")
    return Fact(State((forecasts[0],), OneOf(SKIES[said])))


def read_feeling(said: str, noun: Noun, items: Items, scope: Scope) -> Fact:
    """Read "it's hot" or "the humidity is high". Only the household knows the number."""
    if said == "freezing":
        outside = noun if noun.words or noun.where or noun.here else replace(noun, words=OUTSIDE[0])
        gauge = find_gauge(outside, "temperature", "", scope)
        return _threshold(gauge, "below", convert(0, "celsius", gauge, scope), noun)
    found = topic(noun.words, MEASURES)
    kind, way, _ = FEELINGS.get(said, ("", "above" if said == "high" else "below", ()))
    kind = found[0] if found else kind
    gauge = find_gauge(replace(noun, words=OUTSIDE[0]) if items.has("state", "out") else noun, kind, "", scope)
    values = [
        round(convert(value, "celsius" if kind == "temperature" else "", gauge, scope))
        for value in _USUAL.get((kind, way), ())
    ]
    if not values:
        raise scope.unread(items, "Could you give a number?")
    word = next(item for item in items.having("state", "verb") if item.value == said)
    return _threshold(gauge, way, _asked(word, gauge, way, values, scope), noun)


def _asked(word: Item, gauge: Gauge, way: str, values: list[int], scope: Scope) -> float:
    name, unit = scope.thing(gauge.entities[0]).name, scope.attribute(gauge.entities[0], "unit_of_measurement") or ""
    choices = [(str(value), f"{way.title()} {value} {unit}".strip()) for value in values]
    return float(
        scope.ask(f"{word.value}:{gauge.entities[0]}", f"What counts as “{scope.said([word])}” for {name}?", choices)
    )


def _threshold(gauge: Gauge, way: str, value: float, noun: Noun) -> Fact:
    match = Range(above=value) if way == "above" else Range(below=value)
    return Fact(State(gauge.entities, match, gauge.attribute), subject=noun)
