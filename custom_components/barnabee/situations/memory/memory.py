"""The memory of situations. The embedded store always holds everything; Chroma is only another way to search it."""

from collections.abc import Collection
from datetime import datetime, timedelta
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EVENT_HOMEASSISTANT_FINAL_WRITE
from homeassistant.core import Event, HomeAssistant
from homeassistant.helpers.aiohttp_client import async_get_clientsession
from homeassistant.helpers.event import async_track_time_interval
from homeassistant.util import dt as dt_util

from ...const import DOMAIN
from ...models import Models
from ...store import report_newer, report_write
from ..discretion import Discretion
from ..pipeline.readings import DAY
from ..pipeline.situation import Change, Phase, Situation
from ..settings import Settings
from .async_database import FILE, AsyncDatabase, MemoryUnavailable
from .chroma import Chroma
from .database import Database, NewerDatabase
from .mirror import STALE, Mirror
from .query import Query

_PRUNE_EVERY = timedelta(hours=6)
_MOST_WAITING = 5000


class Memory:
    """Writes in the background, and reads what was just written."""

    def __init__(
        self, hass: HomeAssistant, entry: ConfigEntry, settings: Settings, models: Models, discretion: Discretion
    ) -> None:
        self._hass = hass
        self._entry = entry
        self._retention = settings.retention_days * DAY
        self._database = AsyncDatabase(hass)
        self._mirror: Mirror | None = None
        if url := settings.chroma_url:
            name = f"{DOMAIN}_{entry.entry_id.lower()}"
            chroma = Chroma(async_get_clientsession(hass), url, settings.chroma_token, name)
            self._mirror = Mirror(hass, entry, chroma, self._database, models, discretion)
        self._waiting: dict[str, tuple[Situation, bool]] = {}
        self._writing = False
        self._failing = False

    @property
    def chroma_status(self) -> str:
        """Whether Chroma is off, up, down or catching up."""
        return self._mirror.status if self._mirror else "off"

    async def async_start(self, still_open: Collection[str]) -> None:
        """Tidy up after the last run, and keep to the retention limit."""
        for stop in (
            self._async_stop,
            self._hass.bus.async_listen(EVENT_HOMEASSISTANT_FINAL_WRITE, self._async_stop),
            async_track_time_interval(self._hass, self._async_prune, _PRUNE_EVERY, cancel_on_shutdown=True),
        ):
            self._entry.async_on_unload(stop)
        await self._async_prune(dt_util.utcnow(), still_open)

    def remember(self, change: Change) -> None:
        """Store a situation as it now stands."""
        situation = change.situation
        _, new = self._waiting.get(situation.id, (None, False))
        self._waiting[situation.id] = situation, new or change.phase not in (Phase.CLOSED, Phase.ASSESSED)
        if len(self._waiting) > _MOST_WAITING:
            del self._waiting[next(iter(self._waiting))]
        if not self._writing:
            self._writing = True
            self._entry.async_create_task(self._hass, self._async_write_all(), "remember situations")

    async def async_get(self, situation_id: str) -> Situation | None:
        """Return one situation."""
        await self._async_write()
        return await self._database.async_run(lambda db: db.get(situation_id) if db.exists else None)

    async def async_search(self, query: Query) -> list[Situation]:
        """Return those that match by their words, newest first, and then those that are only close in meaning."""
        await self._async_write()
        found = await self._database.async_run(lambda db: db.search(query) if db.exists else [])
        if self._mirror and query.text and query.terms and len(found) < query.limit:
            known = {each.id for each in found}
            if close := [each for each in await self._mirror.async_closest(query) if each not in known]:
                found += await self._database.async_run(lambda db: db.among(query, close))
        return found[: query.limit]

    async def async_clear(self) -> None:
        """Forget every situation. Chroma's copy goes as soon as it can be reached."""

        def clear(db: Database) -> None:
            db.set_note(STALE, "yes")
            db.clear()

        self._waiting.clear()
        await self._database.async_run(clear)
        if self._mirror:
            self._mirror.catch_up()

    async def _async_write_all(self) -> None:
        try:
            while self._waiting and await self._async_write():
                pass
        finally:
            self._writing = False

    async def _async_write(self) -> bool:
        """Write what is waiting. What can't be written waits for the next try."""
        batch, self._waiting = self._waiting, {}
        if not batch:
            return True
        try:
            await self._database.async_run(lambda db: db.put(batch.values()))
        except MemoryUnavailable as err:
            later = {key: (each, new or key in batch) for key, (each, new) in self._waiting.items()}
            self._waiting = batch | later
            self._complain(err)
            return False
        self._recover()
        if self._mirror:
            self._mirror.catch_up()
        return True

    async def _async_prune(self, now: datetime, still_open: Collection[str] | None = None) -> None:
        def tidy(db: Database) -> float:
            if not db.exists:
                return 0
            if still_open is not None:
                db.close_all_but(still_open)
            return db.prune(now.timestamp() - self._retention)

        try:
            kept_from = await self._database.async_run(tidy)
        except MemoryUnavailable as err:
            self._complain(err)
        else:
            if self._mirror:
                self._mirror.catch_up(kept_from)
            await self._async_write()

    def _complain(self, err: MemoryUnavailable) -> None:
        if not self._failing:
            if isinstance(err.__cause__, NewerDatabase):
                report_newer(self._hass, FILE, is_newer=True)
            else:
                report_write(self._hass, FILE, err)
        self._failing = True

    def _recover(self) -> None:
        self._failing = False
        report_newer(self._hass, FILE, is_newer=False)
        report_write(self._hass, FILE, None)

    async def _async_stop(self, event: Event[Any] | None = None) -> None:
        if self._mirror:
            self._mirror.stop()
        await self._async_write()
        await self._database.async_close()
