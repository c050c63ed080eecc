"""Ground facts about numbers: a level, two readings side by side, and a rise or a fall."""

from dataclasses import replace

from .. import tree
from ..form import Changes, Moves, Range, Reading, State
from ..logic import NUDGE
from ..phrases import names, span_words
from .fact import Sensed
from .forecasts import forecast_gauge, level_forecast
from .gauges import Gauge, convert, find_dial, find_gauge
from .phrase import MEASURES, Phrase, phrase_of, topic
from .scope import Scope, unable, unclear
from .things import find, spared

_SUDDEN = 300
_NOT_SET = ("sensor", "climate", "automation", "zone", "person")


def level(claim: tree.Level, scope: Scope) -> Sensed:
    """Ground that a reading is above or below a number."""
    noun = phrase_of(claim.noun)
    if gauge := forecast_gauge(noun, scope):
        return level_forecast(noun, gauge, _stretch(claim, gauge, scope))
    gauge = find_gauge(noun, claim.unit, scope)
    if claim.plus:
        return _sum(claim, gauge, find_gauge(phrase_of(claim.plus), claim.unit, scope, noun.measure), scope)
    ids = tuple(each for each in gauge.entities if each not in spared(noun, gauge.entities, scope))
    state = State(ids, _stretch(claim, gauge, scope), gauge.attribute, every=noun.every and len(ids) > 1)
    idle = claim.above is None and scope.thing(gauge.entities[0]).device_class == "power"
    return Sensed(state, returning=False if idle else None)


def _sum(claim: tree.Level, first: Gauge, second: Gauge, scope: Scope) -> Sensed:
    if len(first.entities) > 1:
        raise unclear("Which two readings should be added up?")
    other = _alongside(first, second, scope)
    return Sensed(State(first.entities, _stretch(claim, first, scope), first.attribute, minus=other, adds=True))


def _alongside(gauge: Gauge, other: Gauge, scope: Scope) -> Reading:
    """Return the reading that a gauge is compared with, or added to."""
    if len(other.entities) > 1 or gauge == other:
        raise unclear("Which two readings are meant?")
    if len({_unit(each, scope) for each in (gauge, other)} - {None}) > 1:
        both = names((*gauge.entities, *other.entities), scope.lexicon)
        raise unable(f"{both} are in different units, so they can't be compared or added up.")
    return Reading(other.entities[0], other.attribute)


def comparison(claim: tree.Comparison, scope: Scope) -> Sensed:
    """Ground that one reading is above another. What one side measures, the other does too."""
    nouns = phrase_of(claim.higher), phrase_of(claim.lower)
    # "In there" is not the room that it is compared with.
    apart = replace(scope, nouns=[each for each in scope.nouns if each not in nouns])
    measure = nouns[0].measure or nouns[1].measure
    higher, lower = (find_gauge(noun, "", apart if noun.here else scope, measure) for noun in nouns)
    other = _alongside(higher, lower, scope)
    margin = _difference(claim.margin, claim.unit, higher, scope) - NUDGE * claim.inclusive
    return Sensed(State(higher.entities, Range(above=margin), higher.attribute, minus=other))


def change(claim: tree.Change, scope: Scope) -> Sensed:
    """Ground that a reading rises or falls by an amount."""
    gauge = find_gauge(phrase_of(claim.noun), claim.unit, scope)
    if claim.unit == "%" and _unit(gauge, scope) not in ("%", None):
        raise unable(f"By how many {_unit(gauge, scope)} must it change? I can't follow a share of its reading.")
    amount = _difference(claim.amount, claim.unit, gauge, scope)
    if not claim.within:
        scope.assume(f"a sudden change: within {span_words(_SUDDEN)}")
    moves = tuple(Moves(Reading(each, gauge.attribute), amount, claim.within or _SUDDEN) for each in gauge.entities)
    return Sensed(None, True, triggers=moves, fleeting=True)


def alteration(noun: Phrase, scope: Scope) -> Sensed:
    """Ground that something changes in any way. Of a thermostat, that is what it is set to."""
    kind, rest = topic(noun.words, MEASURES) or ("", ())
    if kind == "temperature" and rest[-1:] in ((), ("thermostat",)):
        noun = replace(noun, words=(*rest, "setpoint"))
    is_a_dial = noun.measure == "setpoint" and not scope.lexicon.by_name[noun.words]
    ids = () if is_a_dial else find(noun, lambda thing: thing.domain not in _NOT_SET and not thing.secondary, scope)
    gauge = Gauge(ids) if ids else find_dial(noun, "", scope, ("climate",)) or find_gauge(noun, "", scope)
    return Sensed(None, True, triggers=(Changes(gauge.entities, attribute=gauge.attribute),), fleeting=True)


def _difference(amount: float, unit: str, gauge: Gauge, scope: Scope) -> float:
    """Convert a difference, which in degrees has no zero to allow for."""
    return round(convert(amount, unit, gauge, scope) - convert(0, unit, gauge, scope), 3)


def _unit(gauge: Gauge, scope: Scope) -> str | None:
    key = f"{gauge.attribute}_unit" if gauge.attribute else "unit_of_measurement"
    unit: str | None = scope.attribute(gauge.entities[0], key)
    return unit


def _stretch(claim: tree.Level, gauge: Gauge, scope: Scope) -> Range:
    """Return a level's numbers in a gauge's own unit."""
    gauge = replace(gauge, attribute="temperature") if gauge.attribute == "templow" else gauge
    nudge = NUDGE * claim.inclusive
    above, below = (
        None if each is None else convert(each, claim.unit, gauge, scope) for each in (claim.above, claim.below)
    )
    return Range(None if above is None else round(above - nudge, 3), None if below is None else round(below + nudge, 3))
