"""Read the recorder's history of some entities, each once, without holding up the event loop."""

import asyncio
import logging
from array import array
from collections.abc import Collection, Mapping
from contextlib import suppress
from datetime import datetime
from itertools import batched
from sys import intern
from typing import Any

from homeassistant.const import COMPRESSED_STATE_ATTRIBUTES, COMPRESSED_STATE_LAST_UPDATED, COMPRESSED_STATE_STATE
from homeassistant.core import HomeAssistant
from homeassistant.helpers.recorder import DATA_INSTANCE

from .conditions import MISSING
from .past import LONG_AGO, Track

_LOGGER = logging.getLogger(__name__)
_BATCH = 8  # Entities in one query. A power meter alone may have 100,000 rows in a week.
_COMMIT_SECONDS = 3


async def async_read_tracks(
    hass: HomeAssistant, watched: Mapping[str, Collection[str]], start: datetime, end: datetime
) -> dict[str, Track] | None:
    """Return the history of these entities and of the attributes named for each, or None if it can't be read."""
    recorder = hass.data.get(DATA_INSTANCE)
    if recorder is None or not recorder.async_db_ready.done() or not recorder.async_db_ready.result():
        return None
    # The recorder has imported this, and without a recorder it may not be installed.
    from sqlalchemy.exc import SQLAlchemyError

    with suppress(TimeoutError):
        async with asyncio.timeout(_COMMIT_SECONDS):
            await recorder.async_block_till_done()
    tracks: dict[str, Track] = {}
    plain = batched((each for each in watched if not watched[each]), _BATCH, strict=False)
    try:
        for batch in (*plain, *((each,) for each in watched if watched[each])):
            tracks |= await recorder.async_add_executor_job(_read, hass, batch, watched[batch[0]], start, end)
    except SQLAlchemyError as err:
        _LOGGER.warning("The history could not be read for a rehearsal: %s", err)
        return None
    return tracks


def _read(
    hass: HomeAssistant, entity_ids: tuple[str, ...], attributes: Collection[str], start: datetime, end: datetime
) -> dict[str, Track]:
    from homeassistant.components.recorder.history import get_significant_states

    found: dict[str, list[Any]] = get_significant_states(
        hass,
        start,
        end,
        list(entity_ids),
        significant_changes_only=not attributes,
        minimal_response=not attributes,
        no_attributes=not attributes,
        compressed_state_format=True,
    )
    return {entity_id: _track(rows, attributes, start.timestamp()) for entity_id, rows in found.items()}


def _track(rows: list[dict[str, Any]], attributes: Collection[str], start: float) -> Track:
    times = array("d", [row[COMPRESSED_STATE_LAST_UPDATED] for row in rows])
    if times[0] <= start:
        times[0] = LONG_AGO
    return Track(
        times,
        [intern(row[COMPRESSED_STATE_STATE] or MISSING) for row in rows],
        {name: [row[COMPRESSED_STATE_ATTRIBUTES].get(name) for row in rows] for name in attributes},
    )
