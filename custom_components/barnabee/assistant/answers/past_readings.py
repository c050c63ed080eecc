"""Answer "how cold did it get?" and "what was the average?", from states and from long-term statistics."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum, auto
from math import isfinite

from homeassistant.core import State
from homeassistant.util import dt as dt_util

from ...language.meaning import Target
from ...language.targeting.aim import Doubt
from ...ports import Reply
from ..phrasing import clock, day, name_of, names_of, sentence
from .conditions import spoken_units
from .gauges import Gauges
from .recorded import NO_RECORDER, Span, async_hours, async_states, is_recording, records_begin
from .scope import Scope

_MOST_TOLD = 3
_SLACK = timedelta(hours=1)
_IN_DETAIL = timedelta(hours=36)  # A longer span is read by the hour, which is far less to load.
# Where a thermostat or the weather keeps a measure, and its unit.
_ATTRIBUTES = {
    ("climate", "temperature"): ("current_temperature", "degrees"),
    ("climate", "humidity"): ("current_humidity", "%"),
    ("humidifier", "humidity"): ("current_humidity", "%"),
    ("water_heater", "temperature"): ("current_temperature", "degrees"),
    ("weather", "temperature"): ("temperature", "degrees"),
    ("weather", "humidity"): ("humidity", "%"),
}


class Figure(StrEnum):
    """What is wanted of a reading's past."""

    HIGHEST = auto()
    LOWEST = auto()
    AVERAGE = auto()
    RANGE = auto()
    START = auto()
    """What it read at a moment, which is the start of the span."""


@dataclass(frozen=True, slots=True)
class _Sample:
    """One state, or the statistics of one hour."""

    start: datetime
    end: datetime
    low: float
    mean: float
    high: float
    is_hour: bool = False


async def async_answer(figure: Figure, measure: str | None, target: Target, span: Span, scope: Scope) -> Reply | Doubt:
    """Say a figure for each gauge of a target. With no measure, the target is a sensor itself."""
    if measure:
        gauges = Gauges(measure, scope)
        found = gauges.find(target)
    else:
        found = scope.find(target, lambda thing: thing.domain == "sensor")
    if isinstance(found, Doubt):
        return found
    things = [scope.lexicon.things[each] for each in found]
    ids = [
        each.id
        for each in things
        if (each.domain, measure) in _ATTRIBUTES
        or (each.domain == "sensor" and (not measure or gauges.is_sensor(each)))
    ][:_MOST_TOLD]
    if not ids:
        return Reply(f"I can't see any such reading for {names_of(found, scope.lexicon, most=2)}.", failed=True)
    if not is_recording(scope.hass):
        return NO_RECORDER
    replies = [await _async_one(figure, measure, scope.state(each), span, scope) for each in ids]
    return Reply(" ".join(each.speech for each in replies), tuple(ids), all(each.failed for each in replies))


async def _async_one(figure: Figure, measure: str | None, current: State, span: Span, scope: Scope) -> Reply:
    attribute, unit = _ATTRIBUTES.get((current.domain, measure or ""), (None, None))
    unit = unit or current.attributes.get("unit_of_measurement") or ""
    name = name_of(current.entity_id, scope.lexicon)
    if attribute:
        name = f"the {measure} outside" if current.domain == "weather" else f"the {measure} at {name}"
    samples = await _async_samples(current, attribute, span, scope)
    if not samples or (figure is Figure.START and samples[0].start > span.start + _SLACK / 2):
        return Reply(f"I have no record of {name} {span.words}.", failed=True)

    def amount(value: float) -> str:
        return spoken_units(f"{round(value, 1 if abs(value) >= 1 else 3):.10g}{' ' * (unit != '%')}{unit}".strip())

    lowest, highest = min(samples, key=lambda each: each.low), max(samples, key=lambda each: each.high)
    match figure:
        case Figure.HIGHEST:
            told = f"the highest for {name} {span.words} was {amount(highest.high)}, {_when(highest, span)}"
        case Figure.LOWEST:
            told = f"the lowest for {name} {span.words} was {amount(lowest.low)}, {_when(lowest, span)}"
        case Figure.AVERAGE:
            told = f"the average for {name} {span.words} was {amount(_mean(samples))}"
        case Figure.RANGE if lowest.low < highest.high:
            told = f"{name} was between {amount(lowest.low)} and {amount(highest.high)} {span.words}"
        case _:
            told = f"{name} was {'about ' * samples[0].is_hour}{amount(samples[0].mean)} {span.words}"
    is_partial = samples[0].start > span.start + _SLACK
    return Reply(f"{sentence(told)} {records_begin(samples[0].start)}" if is_partial else sentence(told))


async def _async_samples(current: State, attribute: str | None, span: Span, scope: Scope) -> list[_Sample]:
    """Read states where they are few and still kept. Otherwise read the hours, and states only after the last hour."""
    is_short = span.end - span.start <= _IN_DETAIL
    states = await _async_of_states(current, attribute, span.start, span.end, scope) if is_short or attribute else []
    if attribute or (states and states[0].start <= span.start + _SLACK):
        return states
    moment = dt_util.utc_from_timestamp
    hours = [
        _Sample(moment(row["start"]), moment(row["end"]), row["min"], row["mean"], row["max"], is_hour=True)
        for row in await async_hours(scope.hass, current.entity_id, span, "min", "mean", "max")
        if None not in (row.get("min"), row.get("mean"), row.get("max"))
    ]
    rest = hours[-1].end if hours else span.start
    return hours + (await _async_of_states(current, None, rest, span.end, scope) if rest < span.end else [])


async def _async_of_states(
    current: State, attribute: str | None, start: datetime, end: datetime, scope: Scope
) -> list[_Sample]:
    states = await async_states(scope.hass, current, start, end, with_attributes=bool(attribute))
    samples = []
    for state, until in zip(states, [*(each.last_changed for each in states[1:]), end], strict=False):
        with suppress(KeyError, TypeError, ValueError):
            if isfinite(value := float(state.attributes[attribute] if attribute else state.state)):
                samples.append(_Sample(state.last_changed, until, value, value, value))
    return samples


def _mean(samples: Sequence[_Sample]) -> float:
    """Weigh each sample by how long it held."""
    weights = [(each.end - each.start).total_seconds() for each in samples]
    if not sum(weights):
        return samples[-1].mean
    return sum(each.mean * weight for each, weight in zip(samples, weights, strict=True)) / sum(weights)


def _when(sample: _Sample, span: Span) -> str:
    time = f"between {clock(sample.start)} and {clock(sample.end)}" if sample.is_hour else f"at {clock(sample.start)}"
    return time if span.end - span.start <= timedelta(hours=25) else f"{day(sample.start)} {time}"
