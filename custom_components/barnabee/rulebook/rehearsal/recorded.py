"""Read the recorder's history of some entities, each once, without holding up the event loop."""

import asyncio
import logging
from array import array
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import batched
from sys import intern
from typing import Any

from homeassistant.const import COMPRESSED_STATE_ATTRIBUTES, COMPRESSED_STATE_LAST_UPDATED, COMPRESSED_STATE_STATE
from homeassistant.core import HomeAssistant
from homeassistant.helpers.recorder import DATA_INSTANCE

from .conditions import MISSING
from .past import LONG_AGO, Track

_LOGGER = logging.getLogger(__name__)
_BATCH = 16  # Entities in one query.
_ROWS = 600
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
    times = {entity_id: array("d") for entity_id in entity_ids}
    states: dict[str, list[str]] = {entity_id: [] for entity_id in entity_ids}
    values: dict[str, dict[str, list[Any]]] = {each: {name: [] for name in attributes} for each in entity_ids}
    for entity_id, rows in _slices(hass, list(entity_ids), start, end, attributes=bool(attributes)):
        times[entity_id].extend([row[COMPRESSED_STATE_LAST_UPDATED] for row in rows])
        states[entity_id] += [intern(row[COMPRESSED_STATE_STATE] or MISSING) for row in rows]
        for name, held in values[entity_id].items():
            held += [row[COMPRESSED_STATE_ATTRIBUTES].get(name) for row in rows]
        if times[entity_id][0] <= start.timestamp():
            times[entity_id][0] = LONG_AGO
    return {each: Track(times[each], states[each], values[each]) for each in entity_ids if states[each]}


def _slices(
    hass: HomeAssistant, entity_ids: list[str], start: datetime, end: datetime, *, attributes: bool
) -> Iterator[tuple[str, list[Any]]]:
    """Read a few hundred rows at a time. Many more set off full garbage collections, which stop every thread."""
    from homeassistant.components.recorder.history import get_significant_states

    since, length = start, timedelta(hours=3)
    while since < end:
        until = since + length
        found = get_significant_states(
            hass,
            since,
            # Both ends are exclusive, and a row may lie exactly between two slices.
            min(until, end) + timedelta.resolution,
            entity_ids,
            include_start_time_state=since == start,
            significant_changes_only=not attributes,
            minimal_response=not attributes,
            no_attributes=not attributes,
            compressed_state_format=True,
        )
        yield from found.items()
        rows = sum(map(len, found.values()))
        since, length = until, max(timedelta(minutes=1), length * min(8, _ROWS / (rows + 1)))
