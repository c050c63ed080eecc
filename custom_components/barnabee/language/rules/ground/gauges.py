"""Find where a number is read: a sensor, or a device's own attribute."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from ...names.kinds import Words, phrases
from ...names.matching import Fits
from ...text.datafiles import listed
from ..phrases import names
from .phrase import MEASURES, THINGS, Phrase, topic
from .scope import Scope
from .sensors import OUTSIDE, all_fitting, bare, is_any_device, sensors_at
from .things import CUPBOARDS, ask_which, find, find_one, is_named, noted, rooms_of_rule

_KINDS_OF_UNIT = {unit: listed(kinds) for unit, kinds in THINGS["units"].items()}
_SCALES = [{unit: float(size) for unit, size in group.items()} for group in THINGS["scales"]]
_INSIDE = {(), *phrases(THINGS["inside"])}
_UNITS_OF_KIND = {"price": ("/kWh", "/MWh"), "illuminance": ("lx",), "power": ("W", "kW"), "temperature": ("°C", "°F")}
_UNITS_OF_KIND["water"] = ("gal", "L")
# What a device reports itself: its attribute, and what 1 in speech is in that attribute.
DIALS = {
    "climate": ("temperature", 1.0),
    "water_heater": ("temperature", 1.0),
    "humidifier": ("humidity", 1.0),
    "media_player": ("volume_level", 0.01),
    "light": ("brightness", 2.55),
    "fan": ("percentage", 1.0),
    "cover": ("current_position", 1.0),
}
# For each setting that can be named: the domains that have it, and the kind of thing meant where only a room is named.
_DIALLED = {
    "setpoint": (tuple(DIALS), "thermostat"),
    "volume": (("media_player",), "player"),
    "brightness": (("light",), "light"),
}
_OWN_READINGS = {"temperature": "current_temperature", "humidity": "current_humidity"}
_HELPERS = {domain: phrases(words) for domain, words in THINGS["helper_kinds"].items()}
_WHOLE = phrases(THINGS["whole_house"])
_STARTERS = phrases(THINGS["starter_batteries"])
_FORECAST = ("temperature", "humidity", "wind_speed")


@dataclass(frozen=True, slots=True)
class Gauge:
    """Where a number is read."""

    entities: tuple[str, ...]
    attribute: str | None = None
    scale: float = 1


def convert(value: float, unit: str, gauge: Gauge, scope: Scope) -> float:
    """Turn a number as it was said into the gauge's own unit."""
    entity = gauge.entities[0]
    own = scope.attribute(entity, f"{gauge.attribute}_unit" if gauge.attribute else "unit_of_measurement")
    if unit in ("°C", "°F") and unit != (own or scope.household.temperature_unit):
        return round(value * 1.8 + 32 if unit == "°C" else (value - 32) / 1.8, 1)
    for sizes in _SCALES:
        if unit in sizes and own in sizes:
            return round(value * sizes[unit] / sizes[own], 2)
    if unit == "cents" and not str(own).casefold().startswith(("c/", "ct", "¢", "p/", "öre", "øre", "cent")):
        return value / 100
    return round(value * gauge.scale + 0.5 * (gauge.attribute == "brightness"), 3)


def find_gauge(noun: Phrase, unit: str, scope: Scope, hint: str = "") -> Gauge:
    """Find what measures something. The phrase says what is measured, or else the hint or the unit does."""
    if noun.wide and noun.words[:1] == ("room",):
        noun = replace(noun, words=noun.words[1:])  # "Any room upstairs".
    kind, rest = topic(noun.words, MEASURES) or (hint, noun.words)
    words = bare(noun.where + rest)
    if gauge := _helper(noun, scope) or find_dial(noun, unit, scope):
        return gauge
    if kind in _DIALLED:
        raise scope.missing(noun, f"anything called “{noun.text}” that can be set")
    if not kind and (named := _named_sensor(noun, unit, scope)):
        return named
    for each in [kind] if kind else _KINDS_OF_UNIT.get(unit, ["temperature"] if not unit else []):
        if gauge := _measuring(noun, words, each, scope):
            return gauge
    if named := _named_sensor(noun, unit, scope):
        return named
    what = f"a sensor of {kind.replace('_', ' ')}" if kind else "a sensor"
    raise scope.missing(noun, f"{what} for “{noun.text}”", "weather" if words in OUTSIDE else None)


def _helper(noun: Phrase, scope: Scope) -> Gauge | None:
    """Find a helper by its whole name, or by a part of that with a word such as "counter"."""
    domains = [domain for domain, words in _HELPERS.items() if noun.words[-1:] in words]
    found = (find_one(noun, domain, _HELPERS[domain], scope) for domain in domains)
    named = tuple(each for each in scope.lexicon.by_name[noun.where + noun.words] if each.startswith(tuple(_HELPERS)))
    return Gauge(ids) if len(ids := named or next(filter(None, found), ())) == 1 else None


def find_dial(noun: Phrase, unit: str, scope: Scope, domains: Collection[str] = ("light", "cover")) -> Gauge | None:
    """Find a device's own setting, such as "the TV volume". With no setting named, it must be of these domains."""
    kind, rest = topic(noun.words, MEASURES) or ("", noun.words)
    words = bare(noun.where + rest)
    if kind == "illuminance" and unit == "%":
        kind = "brightness"
    if kind in _DIALLED:
        domains, usual = _DIALLED[kind]
        if words in _INSIDE or words in scope.lexicon.places:
            noun, words = replace(noun, plural=kind != "setpoint"), (*(() if words in _INSIDE else words), usual)
    elif kind or words in scope.lexicon.places or (unit != "%" and "climate" not in domains):
        return None
    ids = find(replace(noun, words=words, where=()), lambda thing: thing.domain in domains, scope)
    kinds = {scope.thing(each).domain for each in ids}
    return Gauge(ids, *DIALS[kinds.pop()]) if len(kinds) == 1 else None


def _named_sensor(noun: Phrase, unit: str, scope: Scope) -> Gauge | None:
    """Find a sensor by its own name, such as "the water tank level"."""
    words = noun.where + noun.words
    if not words or words in scope.lexicon.places or words in OUTSIDE:
        return None
    kinds = _KINDS_OF_UNIT.get(unit)

    def fits(entity: str) -> bool:
        own, kind = scope.attribute(entity, "unit_of_measurement"), scope.thing(entity).device_class
        return bool(own or entity.startswith(("counter.", "input_number."))) and (
            not kinds or kind in kinds or own == unit
        )

    domains = ("sensor", "number", "input_number", "counter")
    ids = sensors_at(words, lambda thing: thing.domain in domains and fits(thing.id), scope) or (
        sensors_at(bare(words), lambda thing: thing.domain in domains and fits(thing.id), scope) if bare(words) else ()
    )
    ids = tuple(each for each in ids if scope.thing(each).device_class != "battery") or ids
    return Gauge(_one(noun, ids, scope)) if ids else None


def _one(noun: Phrase, ids: tuple[str, ...], scope: Scope) -> tuple[str, ...]:
    if len(ids) == 1 or noun.wide or noun.plural:
        return noted(noun, ids, scope)
    if len(main := tuple(each for each in ids if not is_named(each, _STARTERS, scope))) == 1:
        return main
    rooms = rooms_of_rule(scope, noun)
    nearby = tuple(each for each in ids if scope.thing(each).area_id in rooms)
    return nearby if len(nearby) == 1 else ask_which(noun, ids, scope)


def measures(kind: str, scope: Scope) -> Fits:
    """Return a test for the sensors of one kind, by their class, or else by their unit or name."""
    own = [phrase for phrase, value in MEASURES.items() if value == kind]
    return lambda thing: (
        thing.domain == "sensor"
        and (
            thing.device_class == kind
            or (
                thing.device_class
                in (None, "monetary", "humidity" if kind == "moisture" else None, "volatile_organic_compounds_parts")
                and (
                    str(scope.attribute(thing.id, "unit_of_measurement")).endswith(_UNITS_OF_KIND.get(kind, ()))
                    or is_named(thing.id, own, scope)
                )
            )
        )
    )


def _measuring(noun: Phrase, words: Words, kind: str, scope: Scope) -> Gauge | None:
    fits = measures(kind, scope)
    wide = noun.wide
    if words in OUTSIDE or words in (("weather",), ("forecast",)) or (kind == "wind_speed" and not words):
        return next(_outdoors(noun, kind, fits, scope), None)
    if (
        words in _INSIDE
        or (kind == "battery" and is_any_device(words))
        or (kind in ("price", "power") and words == ("electricity",))
    ):
        return _unplaced(noun, words, kind, fits, scope)
    if ids := sensors_at(words, fits, scope, every=wide):
        return Gauge(_one(noun, ids, scope))
    if kind in _OWN_READINGS:
        ids = find(
            replace(noun, words=words, where=()),
            lambda thing: scope.attribute(thing.id, _OWN_READINGS[kind]) is not None,
            scope,
        )
        return Gauge(ids, _OWN_READINGS[kind]) if ids else None
    return None


def _outdoors(noun: Phrase, kind: str, fits: Fits, scope: Scope) -> Iterator[Gauge]:
    every = all_fitting(fits, scope, "sensor")
    if named := tuple(each for each in every if kind == "wind_speed" or is_named(each, OUTSIDE, scope)):
        yield Gauge(_one(noun, named, scope))
    in_garden = sensors_at(OUTSIDE[0], lambda thing: fits(thing) and not is_named(thing.id, _WATERS, scope), scope)
    if len(in_garden) == 1:
        yield Gauge(in_garden)
    if kind in _FORECAST and (forecasts := sorted(scope.lexicon.by_domain["weather"])):
        yield Gauge((forecasts[0],), kind)
    if in_garden:
        yield Gauge(_one(noun, in_garden, scope))


_WATERS = [("pool",), ("tub",), ("spa",), ("pond",), ("soil",), ("water",), ("greenhouse",)]


def _unplaced(noun: Phrase, words: Words, kind: str, fits: Fits, scope: Scope) -> Gauge | None:
    ids = all_fitting(fits, scope, "sensor")
    if kind == "battery":
        specific = not (noun.wide or noun.plural) and len(ids) > 1 and not words
        return (
            Gauge(ask_which(noun, ids, scope) if specific else noted(replace(noun, every=True), ids, scope))
            if ids
            else None
        )
    if kind == "power" and words and len(whole := tuple(each for each in ids if is_named(each, _WHOLE, scope))) == 1:
        scope.assume(f"{noun.text}: {names(whole, scope.lexicon)}")
        return Gauge(whole)
    outdoors = {area for place in scope.lexicon.places.get(OUTSIDE[0], ()) for area in place.area_ids}
    indoors = tuple(
        each
        for each in ids
        if scope.thing(each).area_id not in outdoors and not is_named(each, [*OUTSIDE, *CUPBOARDS, *_WATERS], scope)
    )
    if noun.wide:
        return Gauge(noted(noun, indoors, scope)) if indoors else None
    rooms = [] if words == ("house",) else rooms_of_rule(scope, noun)
    gauges = [
        Gauge(
            tuple(
                each
                for each in ids
                if scope.thing(each).area_id in rooms and not is_named(each, [*CUPBOARDS, *OUTSIDE], scope)
            )
        )
    ]
    own = _OWN_READINGS.get(kind)
    stats = all_fitting(
        lambda thing: bool(own) and scope.attribute(thing.id, own or "") is not None, scope, "climate", "humidifier"
    )
    gauges.append(Gauge(tuple(each for each in stats if scope.thing(each).area_id in rooms), own))
    if words:
        gauges.append(Gauge(stats, own))
    if not noun.here and len(ids) == 1:
        gauges.append(Gauge(ids))
    if gauge := next((each for each in gauges if len(each.entities) == 1), None):
        scope.assume(f"{kind.replace('_', ' ')}: from {names(gauge.entities, scope.lexicon)}")
        return gauge
    named = noun if noun.words else replace(noun, words=(kind,), text=f"the {kind.replace('_', ' ')}")
    return (
        Gauge(ask_which(named, gauges[0].entities or ids, scope))
        if ids and not (noun.here and not gauges[0].entities)
        else None
    )
