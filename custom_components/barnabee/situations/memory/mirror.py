"""Keep a copy of the memory on a Chroma server, and search it by meaning."""

import asyncio
import logging
from datetime import datetime
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers.event import async_call_later

from ...models import ModelError, Models
from ..discretion import Discretion
from ..pipeline.situation import Situation
from . import vectors
from .async_database import AsyncDatabase, MemoryUnavailable
from .chroma import Chroma, ChromaError, Vector
from .database import Database
from .query import Query

_LOGGER = logging.getLogger(__name__)
STALE = "chroma_stale"
_EMBEDDER, _COLLECTION = "chroma_embedder", "chroma_collection"
_BATCH = 32
_RETRY = 60
_SEARCH_TIMEOUT = 3
_FURTHEST_OWN, _FURTHEST_EMBEDDED = 0.85, 0.7
_BEHIND_THE_BEST = 0.1


class Mirror:
    """The database marks what is unsent, so nothing is lost while the server is down, even across a restart."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        chroma: Chroma,
        database: AsyncDatabase,
        models: Models,
        discretion: Discretion,
    ) -> None:
        self._reachable: bool | None = None
        self._hass = hass
        self._entry = entry
        self._chroma = chroma
        self._database = database
        self._models = models
        self._discretion = discretion
        self._kept_from = 0.0
        self._behind = False
        self._stopped = False
        self._refilling = False
        self._task: asyncio.Task[None] | None = None
        self._retry: CALLBACK_TYPE | None = None

    @property
    def status(self) -> str:
        """Whether the server is up to date, catching up or down."""
        if self._task and not self._task.done():
            return "catching up"
        return "up" if self._reachable else "down"

    def catch_up(self, kept_from: float = 0) -> None:
        """Send what the server lacks, in the background. With a time, also delete what is older."""
        self._behind, self._kept_from = True, max(kept_from, self._kept_from)
        if not self._stopped and self._retry is None and (self._task is None or self._task.done()):
            self._task = self._entry.async_create_background_task(self._hass, self._async_catch_up(), "update Chroma")

    def stop(self) -> None:
        """Send no more."""
        self._stopped = True
        if self._retry:
            self._retry()
        if self._task:
            self._task.cancel()

    async def async_closest(self, query: Query) -> list[str]:
        """Return the ids of the situations closest in meaning, or none if the server can't say."""
        if not self._reachable:
            return []
        conditions: list[dict[str, Any]] = [
            {"raised": {"$gte": query.since or 0.0}},
            {"raised": {"$lt": query.until or 1e12}},
        ]
        if zones := [{f"zone:{zone}": True} for zone in query.zones or ()]:
            conditions.append({"$or": zones} if len(zones) > 1 else zones[0])
        tags = [tag for term in query.terms for tag in term.tags]
        own = vectors.vector(tags, (term.phrases[0] for term in query.terms if not term.tags))
        try:
            async with asyncio.timeout(_SEARCH_TIMEOUT):
                embedded = await self._async_embed([query.text])
                if not await self._async_fits(vector := (embedded or [own])[0]):
                    raise ChromaError("the embeddings have a new size")
                hits = await self._chroma.async_query(vector, {"$and": conditions}, query.limit)
        except (ChromaError, ModelError, MemoryUnavailable, TimeoutError) as err:
            _LOGGER.debug("Searching without Chroma: %r", err)
            self.catch_up()
            return []
        best = min((distance for _, distance in hits), default=0)
        furthest = min(best + _BEHIND_THE_BEST, _FURTHEST_EMBEDDED if embedded else _FURTHEST_OWN)
        return [each for each, distance in hits if distance <= furthest]

    async def _async_catch_up(self) -> None:
        self._refilling = False
        try:
            while self._behind:
                self._behind = False
                await self._async_open()
                while not self._behind and (batch := await self._database.async_run(lambda db: db.unsent(_BATCH))):
                    await self._async_send(batch)
                if kept_from := self._kept_from:
                    await self._chroma.async_delete({"raised": {"$lt": kept_from}})
                    self._kept_from = 0 if kept_from == self._kept_from else self._kept_from
        except (ChromaError, ModelError, MemoryUnavailable) as err:
            if self._reachable is not False:
                _LOGGER.warning("Chroma can't be updated (%s). Situations are kept here, and will be sent later", err)
            self._reachable = False
            self._retry = async_call_later(self._hass, _RETRY, self._on_retry)
        else:
            if self._reachable is False:
                _LOGGER.info("Chroma has caught up")
            self._reachable = True

    @callback
    def _on_retry(self, now: datetime) -> None:
        self._retry = None
        self.catch_up()

    async def _async_open(self) -> None:
        """Start the collection afresh after a clearing or a change of embeddings, and refill one that is new."""
        embedder = self._models.embedding_model or vectors.NAME
        if await self._database.async_run(lambda db: db.note(STALE) or db.note(_EMBEDDER) != embedder):
            await self._chroma.async_drop()
            await self._database.async_run(lambda db: db.set_note(STALE, ""))
        collection = await self._chroma.async_open()

        def adopt(db: Database) -> None:
            if db.note(_COLLECTION) != collection:
                db.mark_all_unsent()
                db.set_note(_COLLECTION, collection)
                db.set_note(_EMBEDDER, embedder)

        await self._database.async_run(adopt)

    async def _async_send(self, batch: list[Situation]) -> None:
        # These words may go to a provider, so they are what a model may see. One that is left out has only its kind.
        shared = [self._discretion.shareable(each, movements=True) for each in batch]
        texts = [part.summary if part else str(each.kind) for each, part in zip(batch, shared, strict=True)]
        embedded = await self._async_embed(texts) or [self._vector(each) for each in batch]
        if not await self._async_fits(embedded[0]):
            if self._refilling:
                raise ChromaError("the embeddings keep changing size")
            self._behind = self._refilling = True
            return
        facts = [{"raised": each.raised} | {f"zone:{zone}": True for zone in each.zones} for each in batch]
        await self._chroma.async_upsert([each.id for each in batch], embedded, texts, facts)
        await self._database.async_run(lambda db: db.mark_sent(batch))

    async def _async_fits(self, vector: Vector) -> bool:
        """Say whether the collection takes vectors of this size. If not, it is to be started afresh."""
        if self._chroma.size in (None, len(vector)):
            return True
        await self._database.async_run(lambda db: db.set_note(STALE, "yes"))
        return False

    def _vector(self, situation: Situation) -> Vector:
        sensors = [finding.sensor for finding in situation.findings]
        names = [sensor.name for sensor in sensors if self._discretion.named(sensor)]
        return vectors.vector(situation.kinds, [*names, *situation.zones, *situation.kinds])

    async def _async_embed(self, texts: list[str]) -> tuple[Vector, ...]:
        embeddings = await self._models.async_embed(texts) if self._models.embedding_model else None
        return embeddings.vectors if embeddings else ()
