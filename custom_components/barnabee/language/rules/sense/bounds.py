"""Read effects that hold a number within bounds: "never set above 24", "use the fan to keep it below 26"."""

from dataclasses import replace

from ...meaning import Action, Setting, Unit, Verb
from ...names.fit import fit
from ...names.kinds import has_any, phrases
from ...names.matching import Fits
from ..form import Do, Range, State
from ..phrases import names
from ..syntax.clauses import is_negated, predicate
from ..syntax.items import MEASURES, THINGS, Items, Noun, topic
from .finding import find, is_place
from .gauges import DIALS, Gauge, convert, find_gauge
from .levels import read_range
from .orders import Mood, Order
from .scope import Scope
from .sensors import all_fitting
from .values import split_setting

_RAISERS = phrases(THINGS["raisers"])
_MARGINS = {"humidity": 5.0, "moisture": 5.0, "carbon_dioxide": 200.0, "illuminance": 20.0}
_SETTINGS = {"climate": Setting.TEMPERATURE, "water_heater": Setting.TEMPERATURE, "media_player": Setting.VOLUME}
_SETTINGS |= {
    "light": Setting.BRIGHTNESS,
    "fan": Setting.SPEED,
    "cover": Setting.POSITION,
    "humidifier": Setting.HUMIDITY,
}


def margin(state: State, scope: Scope) -> float:
    """Return how far a reading must come back before a device is switched again."""
    kind = (state.attribute or "").removeprefix("current_") or scope.thing(state.entities[0]).device_class
    if kind == "temperature":
        return 2.0 if scope.household.temperature_unit == "°F" else 1.0
    bound = next(
        each
        for each in (getattr(state.match, "above", None), getattr(state.match, "below", None), 0)
        if each is not None
    )
    return _MARGINS.get(kind or "", round(abs(bound) / 10, 2))


def read_bound(items: Items, earlier: list[tuple[Noun, ...]], scope: Scope) -> Order | None:
    """Read an effect that sets bounds, or return None if it sets none."""
    numbers = items.having("number")
    if items.has("tell") or not numbers or not (items.has("compare") or items.has("cap") or len(numbers) == 2):
        return None
    if predicate(items) not in ("", "up", "down", "run", "on", "play", "open", "dim", "heat", "cool", "leave"):
        raise scope.unread(items)
    nouns = [noun for noun in items.nouns() if not noun.pronoun] or (
        [Noun(("house",), "the house")] if items.has("house") else []
    )
    nouns = [
        noun
        for noun in nouns
        if len(nouns) == 1 or noun.words not in (("volume",), ("brightness",), ("bright",), ("loud",))
    ]
    nouns = nouns or [noun for noun in items.nouns("place") if not is_place(noun, scope)]
    tool = _tool(items, nouns)
    nouns = [noun for noun in nouns if noun is not tool]
    places = [noun for noun in items.nouns("place") if noun.words and is_place(noun, scope)]
    nouns = [replace(noun, where=noun.where + places[0].words) for noun in nouns] if places else nouns
    if tool:
        return _regulation(items, nouns[0] if nouns else Noun(here=True), tool, scope)
    for candidates in [tuple(nouns)] if nouns else earlier:
        if ids := _dialled(candidates, items, scope):
            return _cap(items, ids, candidates, scope)
    if len(nouns) != 1:
        raise scope.unread(items)
    return _regulation(items, nouns[0], None, scope)


def _tool(items: Items, nouns: list[Noun]) -> Noun | None:
    for index, item in enumerate(items):
        if item.noun in nouns and index and (items[index - 1].role == "use" or items[index - 1].value == "with"):
            return item.noun
    if (
        len(nouns) == 1
        and items.has("stay", "keep")
        and items[0].noun is nouns[0]
        and any(noun.pronoun for noun in items.nouns())
    ):
        return nouns[0]  # The heater should keep it above 18.
    return nouns[0] if len(nouns) == 2 and not items.has("joiner", "and", "or") else None


def _dialled(nouns: tuple[Noun, ...], items: Items, scope: Scope) -> tuple[str, ...]:
    """Return the devices whose own setting is meant."""
    is_set = any(item.word in ("set", "turn", "turned", "heated") for item in items)
    ids: list[str] = []
    for noun in nouns:
        setting, thing = split_setting(noun)
        if (
            thing.words[-2:] in (("set", "point"),)
            or not thing.words
            or is_place(thing, scope)
            or thing.words == ("house",)
        ):
            kind = (
                "player"
                if setting is Setting.VOLUME
                else "light"
                if setting is Setting.BRIGHTNESS
                else "thermostat"
                if is_set
                else ""
            )
            if not kind:
                return ()
            thing = replace(
                thing,
                words=(kind,),
                where=() if thing.words == ("house",) else thing.words + thing.where,
                plural=kind != "thermostat",
            )
        if not (found := find(thing, _has_dial(setting), scope)):
            return ()
        ids += found
    return tuple(ids)


def _has_dial(setting: Setting | None) -> Fits:
    return lambda thing: thing.domain in DIALS and setting in (None, _SETTINGS[thing.domain])


def _forbidden(items: Items, values: list[float], scope: Scope) -> list[Range]:
    """Return the stretches of numbers that the effect rules out."""
    if items.has("cap") and not items.has("compare") and len(values) == 1:
        return [Range(above=values[0])]
    ways = [item.value.split()[0] for item in items.having("compare") if item.value != "between"]
    if len(values) == 2 and not ways and not is_negated(items):
        return [Range(below=min(values)), Range(above=max(values))]
    if len(ways) != len(values):
        raise scope.unread(items)
    said = read_range(items, values, scope)
    above, below = (None if each is None else round(each, 2) for each in (said.above, said.below))
    if not is_negated(items):
        above, below = below, above
    return [each for each in (Range(below=below), Range(above=above)) if each != Range()]


def _cap(items: Items, ids: tuple[str, ...], nouns: tuple[Noun, ...], scope: Scope) -> Order:
    bounds = []
    numbers = items.having("number")
    for domain in dict.fromkeys(scope.thing(each).domain for each in ids):
        gauge = Gauge(tuple(each for each in ids if scope.thing(each).domain == domain), *DIALS[domain])
        setting = _SETTINGS[domain]
        values = [
            convert(each.number, each.value, replace(gauge, scale=1), scope)
            if setting is Setting.TEMPERATURE
            else each.number
            for each in numbers
        ]
        for stretch in _forbidden(items, values, scope):
            value = stretch.below if stretch.above is None else stretch.above
            # A device rounds what it is given, and that must not count as a breach.
            slack = {"brightness": 1, "volume_level": 0.005}.get(gauge.attribute or "", 0) * (
                1 if stretch.below is None else -1
            )
            edge = round((value or 0) * gauge.scale + slack, 3)
            match = Range(above=edge) if stretch.below is None else Range(below=edge)
            action = Action(Verb.SET, setting, value, None if setting is Setting.TEMPERATURE else Unit.PERCENT)
            bounds.append((State(gauge.entities, match, gauge.attribute), action))
    return Order(
        items,
        Mood.KEEP,
        tuple(Do(state.entities, action) for state, action in bounds),
        nouns=nouns,
        bounds=tuple(bounds),
    )


def _regulation(items: Items, measured: Noun, tool: Noun | None, scope: Scope) -> Order:
    """Switch one device by another's reading."""
    numbers = items.having("number")
    unit = next((each.value for each in numbers if each.value), "")
    hints = [word for each in items.having("compare") for word in each.value.split()[1:] if word != "verb"]
    hints += [each.word for each in numbers if each.word in MEASURES.values()]
    named = topic(measured.words, MEASURES)
    gauge = find_gauge(
        measured, hints[0] if hints else "humidity" if unit == "percent" and not named else "", unit, scope
    )
    stretches = _forbidden(items, [convert(each.number, unit, gauge, scope) for each in numbers], scope)
    switched = _switch(tool, gauge, stretches, scope) if len(gauge.entities) == 1 else ()
    if not switched:
        if tool:
            raise scope.missing(tool, f"anything called “{tool.text}”")
        raise scope.unread(items, "Which device should see to that, or should you be told?")
    raises = has_any(scope.lexicon.known[switched[0]].literal[0], _RAISERS)
    wrong = next(each for each in stretches if len(stretches) == 1 or (each.above is None) == raises)
    state = State(gauge.entities, wrong, gauge.attribute)
    right = next((each for each in stretches if each != wrong), None) or recovered(state, scope)
    on, off = (fit(Action(verb), scope.thing(switched[0])) or Action(verb) for verb in (Verb.TURN_ON, Verb.TURN_OFF))
    bounds = ((state, on), (replace(state, match=right), off))
    return Order(items, Mood.STATE, (Do(switched, on),), nouns=(tool,) if tool else (), bounds=bounds)


def recovered(state: State, scope: Scope) -> Range:
    """Return the readings at which a device that mends this state may stop, and note that."""
    match, gap = state.match, margin(state, scope)
    assert isinstance(match, Range)
    right = (
        Range(below=round(match.above - gap, 2))
        if match.above is not None
        else Range(above=round((match.below or 0) + gap, 2))
    )
    scope.assume(f"it stops again {f'below {right.below:g}' if right.above is None else f'above {right.above:g}'}")
    return right


def _switch(tool: Noun | None, gauge: Gauge, stretches: list[Range], scope: Scope) -> tuple[str, ...]:
    def switchable(entity: str) -> bool:
        return scope.thing(entity).domain in ("switch", "fan", "humidifier", "climate", "valve", "input_boolean")

    if tool:
        return find(tool, lambda thing: switchable(thing.id), scope)
    sensor = scope.thing(gauge.entities[0])
    kind = {
        ("humidity", True): "dehumidifier",
        ("humidity", False): "humidifier",
        ("temperature", False): "heater",
    }.get((sensor.device_class or "", stretches[0].above is not None))
    ids = all_fitting(
        lambda thing: thing.area_id == sensor.area_id and kind in scope.lexicon.known[thing.id].kinds,
        scope,
        "switch",
        "humidifier",
    )
    if len(ids) != 1 or len(stretches) > 1:
        return ()
    scope.assume(f"{names(ids, scope.lexicon)} is what sees to it")
    return ids
