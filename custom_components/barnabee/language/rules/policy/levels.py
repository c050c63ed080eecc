"""Hold a number within bounds: cap a setting, or switch a device by a reading without letting it chatter."""

from collections.abc import Iterator
from dataclasses import replace

from ...meaning import Action, Setting, Unit, Verb
from ...names.fit import fit
from ...names.kinds import has_any, phrases
from .. import tree
from ..form import Becomes, Condition, Do, Keep, Range, Reaction, Startup, State
from ..ground.gauges import DIALS, Gauge, convert, find_dial, find_gauge
from ..ground.phrase import THINGS, phrase_of
from ..ground.scope import Scope, unable, unclear
from ..ground.sensors import all_fitting
from ..ground.things import find
from ..logic import all_of, beginnings, negate
from ..phrases import names

RAISERS = phrases(THINGS["raisers"])
_MARGINS = {"humidity": 5.0, "moisture": 5.0, "carbon_dioxide": 200.0, "illuminance": 20.0}
_SETTINGS = {
    "temperature": Setting.TEMPERATURE,
    "volume_level": Setting.VOLUME,
    "brightness": Setting.BRIGHTNESS,
    "percentage": Setting.SPEED,
    "current_position": Setting.POSITION,
    "humidity": Setting.HUMIDITY,
}
_ROUNDING = {"brightness": 1, "volume_level": 0.005}
"""A device rounds what it is given, and that must not count as a breach."""
_SWITCHABLE = ("switch", "fan", "humidifier", "climate", "valve", "input_boolean")
# The kind of device that brings down (True) or brings up (False) each kind of reading.
_REMEDIES = {("humidity", True): "dehumidifier", ("humidity", False): "humidifier", ("temperature", False): "heater"}


def bound(statement: tree.Bound, conditions: tuple[Condition, ...], scope: Scope) -> Iterator[Keep | Reaction]:
    """Yield what keeps a setting or a reading within a level."""
    level, noun = statement.level, phrase_of(statement.level.noun)
    if level.above is None and level.below is None:
        raise unclear("Within which numbers should it be kept?")
    if level.plus:
        raise unable("A sum of two readings can set a rule off, but I can't keep it within a level.")
    if not statement.using and (dial := find_dial(noun, level.unit, scope, DIALS)):
        yield from _caps(level, dial, conditions, scope)
        return
    gauge = find_gauge(noun, level.unit, scope)
    wrongs = [Range(below=convert(level.above, level.unit, gauge, scope))] if level.above is not None else []
    wrongs += [Range(above=convert(level.below, level.unit, gauge, scope))] if level.below is not None else []
    switched = _remedy(statement, gauge, wrongs, scope)
    raises = has_any(scope.lexicon.known[switched[0]].literal[0], RAISERS)
    wrong = next(each for each in wrongs if len(wrongs) == 1 or (each.above is None) == raises)
    state = State(gauge.entities, wrong, gauge.attribute)
    right = next((each for each in wrongs if each != wrong), None) or _recovered(state, wrong, scope)
    on, off = (fit(Action(verb), scope.thing(switched[0])) or Action(verb) for verb in (Verb.TURN_ON, Verb.TURN_OFF))
    yield from _switched(switched, (state, on), (replace(state, match=right), off), conditions)


def _caps(level: tree.Level, dial: Gauge, conditions: tuple[Condition, ...], scope: Scope) -> Iterator[Keep]:
    setting = _SETTINGS[dial.attribute or ""]
    heats = setting is Setting.TEMPERATURE
    if level.unit not in (("", "°", "°C", "°F") if heats else ("", "%")):
        raise unable(f"{names(dial.entities, scope.lexicon)} can't be set in {level.unit}.")
    for said, side in ((level.above, -1), (level.below, 1)):
        if said is not None:
            value = convert(said, level.unit, dial, scope) if heats else said
            edge = round(value * dial.scale + side * _ROUNDING.get(dial.attribute or "", 0), 3)
            breach = State(dial.entities, Range(above=edge) if side > 0 else Range(below=edge), dial.attribute)
            yield Keep(breach, Action(Verb.SET, setting, float(value), None if heats else Unit.PERCENT), conditions)


def _remedy(statement: tree.Bound, gauge: Gauge, wrongs: list[Range], scope: Scope) -> tuple[str, ...]:
    """Return the device that is to be switched."""
    if len(gauge.entities) > 1:
        raise unclear("One device can only follow one sensor. Which sensor is meant?")
    if statement.using:
        tool = phrase_of(statement.using)
        if ids := find(tool, lambda thing: thing.domain in _SWITCHABLE, scope):
            return ids
        raise scope.missing(tool)
    sensor = scope.thing(gauge.entities[0])
    kind = _REMEDIES.get((sensor.device_class or "", wrongs[0].above is not None))
    ids = all_fitting(
        lambda thing: thing.area_id == sensor.area_id and kind in scope.lexicon.known[thing.id].kinds,
        scope,
        "switch",
        "humidifier",
    )
    if len(ids) != 1 or len(wrongs) > 1:
        raise unclear("Which device should see to that?")
    scope.assume(f"{names(ids, scope.lexicon)} is what sees to it")
    return ids


def _recovered(state: State, wrong: Range, scope: Scope) -> Range:
    """Return the readings at which a device that mends a state may stop, and note that."""
    line = wrong.above if wrong.above is not None else wrong.below or 0
    kind = (state.attribute or "").removeprefix("current_") or scope.thing(state.entities[0]).device_class
    degree = 2.0 if scope.household.temperature_unit == "°F" else 1.0
    gap = degree if kind == "temperature" else _MARGINS.get(kind or "", abs(line) / 10)
    if wrong.above is not None:
        scope.assume(f"it stops again below {round(line - gap, 2):g}")
        return Range(below=round(line - gap, 2))
    scope.assume(f"it stops again above {round(line + gap, 2):g}")
    return Range(above=round(line + gap, 2))


def _switched(
    entities: tuple[str, ...], start: tuple[State, Action], stop: tuple[State, Action], others: tuple[Condition, ...]
) -> tuple[Reaction, Reaction]:
    """Start at one reading and stop at another, or when the other conditions end."""
    wanted = all_of([start[0], *others])
    over = beginnings(negate(all_of(others)), returning=False) if others else ()
    return (
        Reaction((*beginnings(wanted, returning=True), Startup()), (wanted,), (Do(entities, start[1]),)),
        Reaction((Becomes(stop[0], returning=True), *over), (), (Do(entities, stop[1]),)),
    )


def hysteresis(keep: Keep, scope: Scope) -> Iterator[Keep | Reaction]:
    """Keep a device that follows a reading from chattering at the threshold."""
    levels = [each for each in keep.conditions if isinstance(each, State) and isinstance(each.match, Range)]
    match levels, keep.afterwards:
        case [State([_], Range(None) | Range(_, None) as wrong) as level], Action() as afterwards:
            others = tuple(each for each in keep.conditions if each is not level)
            right = replace(level, match=_recovered(level, wrong, scope))
            start, stop = _switched(keep.breach.entities, (level, keep.action), (right, afterwards), others)
            again = (Becomes(keep.breach, returning=True),) if keep.insists else ()
            yield from (replace(start, triggers=start.triggers + again), stop)
        case _:
            yield keep
