"""The one way by which the house speaks up."""

import asyncio
from collections import Counter
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EVENT_STATE_CHANGED
from homeassistant.core import Context, Event, EventStateChangedData, HomeAssistant, callback
from homeassistant.helpers.entity import Entity
from homeassistant.helpers.start import async_at_started

from ..home import Home
from ..models import Models
from ..ports import ContextSource
from .activity import ActivitySensor, HouseActivity
from .announcement import Announcement, Outcome, Status
from .blueprint import async_offer_blueprint
from .caller import Caller
from .courier import HouseCourier
from .limits import RateLimit, Repeats
from .quest import Quest, Stage
from .settings import Settings
from .turns import Turns

_SETTLE = 2  # Seconds. A satellite is idle for a moment between a question and its answer.


class Speech:
    """Takes announcements from the action, the endpoint and the other jobs, under one set of manners."""

    def __init__(
        self, hass: HomeAssistant, entry: ConfigEntry, home: Home, models: Models, context: ContextSource
    ) -> None:
        self._hass = hass
        self._entry = entry
        self.settings = Settings.read(entry.options)
        self.activity = HouseActivity(hass)
        limit = RateLimit(hass, self.settings.rate_limit)
        self._stage = Stage(home, models, context, self.settings, self.activity, limit, Repeats(), Turns())
        self.courier = HouseCourier(home, self.settings, self.async_announce)
        self._outcomes: Counter[str] = Counter()
        self._settling: asyncio.TimerHandle | None = None

    async def async_start(self) -> None:
        """Load the rate limit's window, and follow the satellites."""
        await self._stage.limit.async_load()
        for clean_up in (
            self._stage.limit.async_flush,
            self._stop_settling,
            self._hass.bus.async_listen(EVENT_STATE_CHANGED, self._on_satellite, event_filter=_is_satellite),
            async_at_started(self._hass, self._on_started),
        ):
            self._entry.async_on_unload(clean_up)

    def sensors(self) -> list[Entity]:
        """Return the sensor for displays."""
        return [ActivitySensor(self._entry, self.activity)]

    def diagnostics(self) -> dict[str, Any]:
        """Return counts and settings."""
        settings, limit = self.settings, self._stage.limit
        return {
            "endpoint_enabled": settings.endpoint_enabled,
            "local_only": settings.local_only,
            "rate_limit": settings.rate_limit,
            "quiet_hours": settings.quiet_hours is not None,
            "default_speaker": settings.default_speaker is not None,
            "phones": len(settings.phones),
            "last_hour": {"ordinary": limit.used(urgent=False), "urgent": limit.used(urgent=True)},
            "under_way": len(self._stage.turns),
            "outcomes": dict(self._outcomes),
        }

    async def async_begin(self, asked: Announcement, context: Context) -> asyncio.Future[Outcome]:
        """Start an announcement, which goes on even if the caller hangs up. Raises only Unauthorized."""
        quest = Quest(self._stage, asked, await Caller.async_check(self._hass, context, asked))
        quest.outcome.add_done_callback(self._count)
        self._entry.async_create_background_task(self._hass, quest.async_run(), "barnabee announcement")
        return asyncio.shield(quest.outcome)

    async def async_announce(self, asked: Announcement, context: Context) -> Outcome:
        """Make an announcement, and return what came of it."""
        return await (await self.async_begin(asked, context))

    async def async_say(
        self, message: str, *, area_id: str | None = None, about: tuple[str, ...] = (), urgent: bool = False
    ) -> bool:
        """Say these exact words, waiting for a turn, and return whether they reached anybody. Never raises."""
        area_id = area_id if area_id in self._stage.home.lexicon.areas else None
        asked = Announcement(message=message, area=area_id, about=about, urgent=urgent, wait=True)
        return (await self.async_announce(asked, Context())).status is Status.SUCCESS

    def _count(self, done: asyncio.Future[Outcome]) -> None:
        outcome = done.result()
        self._outcomes[outcome.reason or outcome.status] += 1

    @callback
    def _on_started(self, hass: HomeAssistant) -> None:
        self._entry.async_create_task(hass, async_offer_blueprint(hass), "barnabee blueprint")

    @callback
    def _on_satellite(self, event: Event[EventStateChangedData]) -> None:
        self.activity.changed()
        self._stop_settling()
        if self._stage.turns:
            self._settling = self._hass.loop.call_later(_SETTLE, self._stage.turns.grant)

    @callback
    def _stop_settling(self) -> None:
        if self._settling:
            self._settling.cancel()


@callback
def _is_satellite(data: EventStateChangedData) -> bool:
    return data["entity_id"].startswith("assist_satellite.")
