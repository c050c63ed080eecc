"""Learn from the recorder, so that a new installation knows what is usual on its first day."""

import asyncio
import logging
from collections.abc import Iterator, Mapping
from datetime import datetime, timedelta
from operator import attrgetter
from typing import Any

from homeassistant.const import COMPRESSED_STATE_LAST_UPDATED, COMPRESSED_STATE_STATE
from homeassistant.core import HomeAssistant
from homeassistant.helpers.recorder import DATA_INSTANCE
from homeassistant.util import dt as dt_util

from .floor_plan import FloorPlan
from .inputs.states import NO_VALUE, value_of
from .pipeline.pipeline import Pipeline, Tuning
from .pipeline.readings import MINUTE, TYPES, Reading, Role, Sensor
from .pipeline.tracks import Learned

_LOGGER = logging.getLogger(__name__)
_DAYS = timedelta(days=28)
_ROWS = 600
"""In one query. Many more set off full garbage collections, which stop every thread."""


async def async_learn(hass: HomeAssistant, sensors: list[Sensor], tuning: Tuning, plan: FloorPlan) -> Learned | None:
    """Run the sensors' history through a pipeline of its own, and return what that learns. Nobody is told anything."""
    recorder = hass.data.get(DATA_INSTANCE)
    if recorder is None or not sensors or not await asyncio.shield(recorder.async_db_ready):
        return None
    # The recorder has imported this, and without a recorder it may not be installed.
    from sqlalchemy.exc import SQLAlchemyError

    end = dt_util.utcnow()
    since, length = end - _DAYS, timedelta(hours=1)
    pipeline = Pipeline(since.timestamp(), dt_util.get_default_time_zone(), tuning, lambda: plan)
    history = _History(hass, {sensor.id: sensor for sensor in sensors}, pipeline)
    try:
        while since < end:
            until = min(since + length, end)
            rows = await recorder.async_add_executor_job(history.feed, since, until)
            since, length = (
                until,
                max(timedelta(minutes=1), min(timedelta(hours=12), length * min(2, _ROWS / (rows + 1)))),
            )
    except RuntimeError:
        # A recorder that has stopped takes no more work, and has closed its database under any that it took.
        if recorder.is_running:
            raise
        return None
    except SQLAlchemyError as err:
        _LOGGER.warning("The history could not be read, so what is usual will be learned from now on: %s", err)
        return None
    return pipeline.learned


class _History:
    """Feeds a pipeline, one slice of time after another. It blocks."""

    def __init__(self, hass: HomeAssistant, sensors: Mapping[str, Sensor], pipeline: Pipeline) -> None:
        self._hass = hass
        self._sensors = sensors
        self._pipeline = pipeline
        self._states: dict[str, str] = {}

    def feed(self, since: datetime, until: datetime) -> int:
        """Feed one slice, and return the number of its rows."""
        from homeassistant.components.recorder.history import get_significant_states

        found = get_significant_states(
            self._hass,
            since,
            # Both ends are exclusive, and a row may lie exactly between two slices.
            until + timedelta.resolution,
            list(self._sensors),
            include_start_time_state=False,
            minimal_response=True,
            no_attributes=True,
            compressed_state_format=True,
        )
        readings = [
            each for entity_id, rows in found.items() for each in self._readings(self._sensors[entity_id], rows)
        ]
        for reading in sorted(readings, key=attrgetter("at")):
            self._pipeline.feed(reading)
        return sum(map(len, found.values()))

    def _readings(self, sensor: Sensor, rows: list[Any]) -> Iterator[Reading]:
        kept = 0.0
        for index, row in enumerate(rows, 1):
            state, at = row[COMPRESSED_STATE_STATE] or "unknown", row[COMPRESSED_STATE_LAST_UPDATED]
            before, self._states[sensor.id] = self._states.get(sensor.id, "unknown"), state
            # A meter that reports every second teaches no more than one that reports every minute.
            superseded = index < len(rows) and rows[index][COMPRESSED_STATE_LAST_UPDATED] - kept < MINUTE
            if not (superseded and TYPES[sensor.type].role is Role.LEVEL):
                kept = at
                yield Reading(sensor, value_of(state, sensor), at, retained=before in NO_VALUE)
