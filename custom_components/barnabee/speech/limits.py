"""How often the house may speak, and what it has just said."""

import math
import re
from datetime import datetime, timedelta
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ..store import CheckedStore
from .announcement import Reason, RefusedError

URGENT_LIMIT = 20
_WINDOW = timedelta(hours=1)
_REPEAT = timedelta(minutes=1)
_URGENT_REPEAT = timedelta(seconds=15)  # An alarm is meant to be said again and again.


class RateLimit:
    """The announcements of the last hour, kept across restarts. Urgent ones are counted apart."""

    def __init__(self, hass: HomeAssistant, limit: int) -> None:
        self._store = CheckedStore(hass, "announcements")
        self._limit = limit
        self._times: dict[bool, list[datetime]] = {False: [], True: []}
        self._unsaved = False

    async def async_load(self) -> None:
        """Read the window."""
        self._times = await self._store.async_read(_parse) or self._times

    async def async_flush(self) -> None:
        """Write the window now, for the next load."""
        if self._unsaved:
            await self._store.async_save(self._dump())

    def used(self, *, urgent: bool) -> int:
        """Count the last hour."""
        now = dt_util.utcnow()
        # A time in the future, from a clock that was set back, must not silence the house for more than an hour.
        self._times[urgent] = [min(at, now) for at in self._times[urgent] if now - at < _WINDOW]
        return len(self._times[urgent])

    def check(self, *, urgent: bool) -> None:
        """Refuse if the hour is full."""
        limit = URGENT_LIMIT if urgent else self._limit
        if self.used(urgent=urgent) >= limit:
            seconds = math.ceil((self._times[urgent][-limit] + _WINDOW - dt_util.utcnow()).total_seconds())
            kind = "urgent announcements" if urgent else "announcements"
            raise RefusedError(Reason.LIMIT, f"The limit of {limit} {kind} an hour is reached", max(seconds, 1))

    def spend(self, *, urgent: bool) -> None:
        """Count one announcement."""
        self._times[urgent].append(dt_util.utcnow())
        self._unsaved = True
        self._store.async_delay_save(self._dump, 1)

    def _dump(self) -> dict[str, Any]:
        self._unsaved = False
        return {
            "ordinary": [at.isoformat() for at in self._times[False]],
            "urgent": [at.isoformat() for at in self._times[True]],
        }


def _parse(data: dict[str, Any]) -> dict[bool, list[datetime]]:
    return {
        urgent: sorted(dt_util.as_utc(datetime.fromisoformat(at)) for at in data[key])
        for urgent, key in ((False, "ordinary"), (True, "urgent"))
    }


class Repeats:
    """What was said in the last minute, and where."""

    def __init__(self) -> None:
        self._until: dict[tuple[str, str, bool], datetime] = {}

    def check(self, text: str, place: str, *, urgent: bool) -> None:
        """Refuse what was just said there. Words that have since become urgent are no repeat."""
        now = dt_util.utcnow()
        if any(now < self._until.get((bare(text), place, was), now) for was in (True, urgent)):
            raise RefusedError(Reason.REPEAT, "That was just said")

    def note(self, text: str, place: str, *, urgent: bool) -> None:
        """Remember words that reached somebody."""
        now = dt_util.utcnow()
        self._until = {key: until for key, until in self._until.items() if until > now}
        self._until[bare(text), place, urgent] = now + (_URGENT_REPEAT if urgent else _REPEAT)


def bare(text: str) -> str:
    """Return the words without their case and punctuation."""
    return " ".join(re.findall(r"-?\w+", text.casefold()))
