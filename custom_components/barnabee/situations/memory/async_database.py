"""Reach the database from the event loop."""

import asyncio
import sqlite3
from collections.abc import Callable
from pathlib import Path

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.storage import STORAGE_DIR

from ...const import DOMAIN
from ...store import async_set_aside
from .database import Database

FILE = f"{DOMAIN}.situations.db"


class MemoryUnavailable(HomeAssistantError):
    """The file can't be used just now: the disk is full, say."""


class AsyncDatabase:
    """Runs one piece of work at a time, in an executor, and replaces a damaged file."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._database = Database(Path(hass.config.path(STORAGE_DIR, FILE)))
        self._turn = asyncio.Lock()
        self._closed = False

    async def async_run[T](self, work: Callable[[Database], T]) -> T:
        """Do some work on the database."""
        # Shielded, since a thread can't be cancelled and must keep its turn until it is done.
        return await asyncio.shield(self._hass.async_create_task(self._async_run(work), "situation memory"))

    async def async_close(self) -> None:
        """Close the file for good, after any work that is waiting."""
        async with self._turn:
            self._closed = True
            await self._hass.async_add_executor_job(self._database.close)

    async def _async_run[T](self, work: Callable[[Database], T]) -> T:
        run, database = self._hass.async_add_executor_job, self._database
        async with self._turn:
            try:
                if self._closed:
                    raise sqlite3.OperationalError("it is closed")
                try:
                    return await run(work, database)
                except sqlite3.DatabaseError as err:
                    if type(err) is not sqlite3.DatabaseError:  # Its subclasses are not damage.
                        raise
                    await run(database.close)
                    await async_set_aside(self._hass, database.path, err)
                    return await run(work, database)
            except (sqlite3.Error, OSError) as err:
                raise MemoryUnavailable(
                    translation_domain=DOMAIN,
                    translation_key="memory_unavailable",
                    translation_placeholders={"cause": str(err)},
                ) from err
