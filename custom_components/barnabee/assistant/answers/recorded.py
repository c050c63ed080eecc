"""Read the past from the recorder, in its executor. It may not be installed, so it is imported only when it runs."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from homeassistant.core import HomeAssistant, State
from homeassistant.helpers.recorder import get_instance
from homeassistant.util import dt as dt_util

from ...language.times.resolve import span_of
from ...language.times.types import Ahead, OnDay, Period, When
from ...ports import Reply
from ..phrasing import clock, day

_INSTANT = timedelta(microseconds=10)
TODAY = Period("today", OnDay(Ahead()))
NO_RECORDER = Reply("I can't look back, because Home Assistant's recorder isn't running.", failed=True)


@dataclass(frozen=True, slots=True)
class Span:
    """The part of a period that has passed, in UTC."""

    start: datetime
    end: datetime
    words: str
    is_open: bool = False
    """It runs up to now."""
    is_moment: bool = False
    """It was said as a time of day, and is the hour that follows."""


def is_moment(period: Period) -> bool:
    """Say whether a period is a point in time, as "at 3 am" is."""
    return isinstance(period.extent, When) and period.extent.has_time


def past_span(period: Period) -> Span | None:
    """Return what has passed of a period, or None if nothing has."""
    now = dt_util.now()
    if (span := span_of(period, now, past=True)) is None or span[0] > now:
        return None
    return Span(
        dt_util.as_utc(span[0]), dt_util.as_utc(min(span[1], now)), period.words, span[1] >= now, is_moment(period)
    )


def records_begin(first: datetime) -> str:
    """Say that a figure covers only a part of what was asked."""
    return f"My records of that only begin {day(first)} at {clock(first)}."


def is_recording(hass: HomeAssistant) -> bool:
    """Say whether the recorder runs."""
    return "recorder" in hass.config.components


async def _async_read[T](hass: HomeAssistant, read: Callable[[], T]) -> T:
    await get_instance(hass).async_block_till_done()  # It writes a few seconds late.
    return await get_instance(hass).async_add_executor_job(read)


async def async_states(
    hass: HomeAssistant, current: State, start: datetime, end: datetime, *, with_attributes: bool = False
) -> list[State]:
    """Return an entity's state at the start, if that is recorded, and each one after it. `last_changed` is its time.

    Unless its own attributes are wanted, each has those of the current state, which decide its words and its unit.
    """
    from homeassistant.components.recorder import history

    # The recorder leaves out a change at the very start, so reading begins an instant later.
    entity_id, start, end = current.entity_id, dt_util.as_utc(start) + _INSTANT, dt_util.as_utc(end)

    def read() -> list[State]:
        found: Any
        if with_attributes:
            found = history.get_significant_states(hass, start, end, [entity_id], significant_changes_only=False)
        else:
            found = history.state_changes_during_period(hass, start, end, entity_id, no_attributes=True)
        # The recorder's own state objects are lazy, and lack some of a state's attributes.
        return [
            State(entity_id, each.state, (each if with_attributes else current).attributes, each.last_updated)
            for each in found.get(entity_id, ())
        ]

    states = await _async_read(hass, read)
    moment = current.last_updated if with_attributes else current.last_changed
    if moment <= end and (not states or moment > states[-1].last_changed):
        states.append(State(entity_id, current.state, current.attributes, max(moment, start)))
    return states


async def async_hours(hass: HomeAssistant, statistic_id: str, span: Span, *types: Any) -> list[Any]:
    """Return the long-term statistics of each hour of a span, in the entity's own unit."""
    from homeassistant.components.recorder.statistics import statistics_during_period

    read = partial(statistics_during_period, hass, span.start, span.end, {statistic_id}, "hour", None, {*types})
    return (await _async_read(hass, read)).get(statistic_id, [])


async def async_change(
    hass: HomeAssistant, statistic_id: str, span: Span, units: dict[str, str]
) -> tuple[float, str | None] | None:
    """Return how far a meter went in a span, and the unit if it is among `units`. None means that it has no record."""
    from homeassistant.components.recorder.statistics import list_statistic_ids, statistic_during_period

    def read() -> tuple[float, str | None] | None:
        if not (listed := list_statistic_ids(hass, {statistic_id})):
            return None
        end = None if span.is_open else span.end
        change = statistic_during_period(hass, span.start, end, statistic_id, {"change"}, units).get("change")
        return None if change is None else (change, units.get(listed[0]["unit_class"]))

    return await _async_read(hass, read)


async def async_logbook(hass: HomeAssistant, entity_id: str, start: datetime, end: datetime) -> list[dict[str, Any]]:
    """Return an entity's entries in the logbook, which know what caused each change. Without it there are none."""
    if not {"logbook", "recorder"} <= set(hass.config.components):
        return []
    from homeassistant.components.logbook.helpers import async_determine_event_types
    from homeassistant.components.logbook.processor import EventProcessor

    processor = EventProcessor(hass, async_determine_event_types(hass, [entity_id], None), [entity_id], timestamp=True)
    entries = await _async_read(hass, partial(processor.get_events, dt_util.as_utc(start), dt_util.as_utc(end)))
    return [each for each in entries if each.get("entity_id") == entity_id]
