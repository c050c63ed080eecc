"""Ground what the forecast says."""

from ...names.kinds import content, phrases
from ..form import Forecast, OneOf, Range
from ..tree import Sky
from .fact import Sensed
from .gauges import Gauge, convert
from .phrase import THINGS, Phrase, topic
from .scope import Scope
from .weather import SKIES, forecaster

_FIELDS = {content(phrase): field for field, text in THINGS["forecast_fields"].items() for phrase in phrases(text)}
_COMING_NIGHT = 18  # Hours. Today's low is usually over, and the one that matters comes after midnight.


def sky_forecast(sky: Sky, day: int, scope: Scope) -> Sensed:
    """Ground "rain is forecast"."""
    entity = _source(scope)
    if sky is not Sky.FROST:
        return Sensed(Forecast(entity, OneOf(SKIES[sky]), day=day))
    freezing = convert(0, "°C", Gauge((entity,), "temperature"), scope)
    scope.assume(f"frost: a low below {freezing + 1:g}°")
    return Sensed(_reading(entity, Range(below=freezing + 1), "templow", day))


def forecast_gauge(noun: Phrase, scope: Scope) -> Gauge | None:
    """Return the field of the forecast that a phrase names, as if it were an attribute."""
    found = topic(noun.words, _FIELDS)
    return Gauge((_source(scope),), found[0]) if found and is_forecast(noun) else None


def is_forecast(noun: Phrase) -> bool:
    """Say whether a phrase names a field of the forecast."""
    found = topic(noun.words, _FIELDS)
    return bool(found and set(found[1]) <= {"today", "tonight", "tomorrow", "forecast", "temperature", "outside"})


def level_forecast(noun: Phrase, gauge: Gauge, match: Range) -> Sensed:
    """Ground "tomorrow's high is above 30"."""
    return Sensed(_reading(gauge.entities[0], match, gauge.attribute or "", int("tomorrow" in noun.words)))


def _reading(entity: str, match: Range, field: str, day: int) -> Forecast:
    return Forecast(entity, match, field, day, _COMING_NIGHT if field == "templow" and not day else 0)


def _source(scope: Scope) -> str:
    entity = forecaster(scope)
    scope.assume(f"the forecast: from {scope.thing(entity).name}")
    return entity
