"""Read the events that the calendars hold for a stretch of the past."""

import asyncio
import logging
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util

from ...language.rules.form import Booked, CalendarEvent, Rule
from ...language.rules.uses import walk
from .past import Appointment

_LOGGER = logging.getLogger(__name__)
_MARGIN = timedelta(days=8)  # A rule may look a week ahead, or act a while after an event.
_TIMEOUT = 10


async def async_read_calendars(
    hass: HomeAssistant, rules: Iterable[Rule], start: datetime, end: datetime
) -> dict[str, list[Appointment]]:
    """Return the events of each calendar that some rules go by, unless it can't be read."""
    calendars = {}
    for entity_id in calendars_of(rules):
        data = {"entity_id": entity_id, "start_date_time": start - _MARGIN, "end_date_time": end + _MARGIN}
        try:
            async with asyncio.timeout(_TIMEOUT):
                answer: Any = await hass.services.async_call(
                    "calendar", "get_events", data, blocking=True, return_response=True
                )
        except (HomeAssistantError, TimeoutError) as err:
            _LOGGER.debug("%s could not be read for a rehearsal: %r", entity_id, err)
            continue
        events = answer[entity_id]["events"]
        calendars[entity_id] = [
            Appointment(_time(each["start"]), _time(each["end"]), each["summary"]) for each in events
        ]
    return calendars


def calendars_of(rules: Iterable[Rule]) -> list[str]:
    """Return the calendars that decide when some rules run."""
    return sorted({node.entity for node in walk(tuple(rules)) if isinstance(node, Booked | CalendarEvent)})


def _time(text: str) -> float:
    """Read a time, or the local date of an event that lasts all day."""
    return dt_util.as_local(datetime.fromisoformat(text)).timestamp()
