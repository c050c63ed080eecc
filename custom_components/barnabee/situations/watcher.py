"""Run the pipeline live: on Home Assistant's clock, with its state kept across restarts."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import batched
from typing import Any, override

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EVENT_CORE_CONFIG_UPDATE, EVENT_HOMEASSISTANT_STOP
from homeassistant.core import CALLBACK_TYPE, Event, HomeAssistant, callback
from homeassistant.helpers.event import async_track_point_in_utc_time, async_track_time_interval
from homeassistant.helpers.json import json_fragment
from homeassistant.helpers.start import async_at_started
from homeassistant.util import dt as dt_util
from pydantic import TypeAdapter

from ..home import Home
from ..store import CheckedStore
from .history import async_learn
from .inputs.messages import Decoder
from .inputs.mqtt import Subscriptions
from .inputs.states import States
from .pipeline.pipeline import Pipeline
from .pipeline.readings import HOUR, Reading, Sensor
from .pipeline.situation import Change, Finding, Grade, Phase
from .pipeline.tracks import Learned, Track
from .plan_source import PlanSource
from .settings import Settings

_LOGGER = logging.getLogger(__name__)
_LEARNED, _TRACK = TypeAdapter(Learned), TypeAdapter(Track)
_SAVE_EVERY = timedelta(minutes=15)
_PLAN_EVERY = timedelta(minutes=1)
_TRACKS_AT_ONCE = 50
_MOST_COMPLAINTS = 10  # In an hour.


@dataclass(slots=True)
class Counts:
    """Since the start."""

    received: int = 0
    invalid: int = 0
    raised: int = 0


class _BaselineStore(CheckedStore):
    @override
    def migrate(self, version: tuple[int, int], data: dict[str, Any]) -> dict[str, Any]:
        """Mark the MQTT sensors of version 1.1. Some are now read differently, and their silence would be no fault."""
        for track in data.get("tracks", {}).values():
            track["inherited"] = not track["sensor"].get("entity")
        return data


class Watcher:
    """Feeds the pipeline, wakes it when something is due, and hands on what changes."""

    pipeline: Pipeline

    def __init__(
        self,
        entry: ConfigEntry,
        home: Home,
        settings: Settings,
        plans: PlanSource,
        muted: Callable[[Finding], bool],
        on_change: Callable[[Change], None],
    ) -> None:
        self.counts = Counts()
        self.subscriptions = Subscriptions(home.hass, entry, settings.topics, self._on_message)
        self._hass = home.hass
        self._entry = entry
        self._settings = settings
        self._plans = plans
        self._muted = muted
        self._on_change = on_change
        self._states = States(home, settings.ignored_entities, plans.quick, self._on_state)
        self._store = _BaselineStore(home.hass, "baselines", minor_version=2)
        self._decoder = self.new_decoder()
        self._timer: tuple[float, CALLBACK_TYPE] | None = None
        self._complaints = (0.0, 0)
        self._saving = asyncio.Lock()

    async def async_load(self) -> None:
        """Restore what was learned."""
        learned = await self._store.async_read(_LEARNED.validate_python)
        zone = dt_util.get_default_time_zone()
        self.pipeline = Pipeline(_now(), zone, self._settings.tuning, self._plans.current, learned, self._muted)

    async def async_start(self) -> None:
        """Start listening."""
        hass, entry = self._hass, self._entry
        for stop in (
            self._async_stop,
            hass.bus.async_listen(EVENT_HOMEASSISTANT_STOP, self._async_stop),
            hass.bus.async_listen(EVENT_CORE_CONFIG_UPDATE, self._on_config),
            async_track_time_interval(hass, self._async_tidy, _SAVE_EVERY, cancel_on_shutdown=True),
            async_track_time_interval(hass, self._async_refresh_plan, _PLAN_EVERY, cancel_on_shutdown=True),
        ):
            entry.async_on_unload(stop)
        if self._settings.watch_entities:
            await self._states.async_start(entry)
        await self.subscriptions.async_start()
        entry.async_on_unload(async_at_started(hass, self._on_started))
        self.advance()

    def new_decoder(self) -> Decoder:
        """Return a decoder for the home as it now is."""
        unit = self._hass.config.units.temperature_unit
        return Decoder(self._plans.quick(), unit, log_only=self._settings.log_only)

    def sensors(self) -> list[Sensor]:
        """Return each sensor that is watched."""
        return [track.sensor for track in self.pipeline.learned.tracks.values()]

    def advance(self) -> None:
        """Hand on what has changed by now."""
        self._publish(self.pipeline.advance(_now()))

    @callback
    def _on_started(self, hass: HomeAssistant) -> None:
        self.pipeline.settle(_now())
        if not self.pipeline.learned.knows_history:
            self._entry.async_create_background_task(hass, self._async_learn(), "learn from the recorder")

    async def _async_learn(self) -> None:
        if learned := await async_learn(
            self._hass, self._states.recorded(), self._settings.tuning, self._plans.quick()
        ):
            self.pipeline.learn_from(learned, _now())
            self.advance()

    @callback
    def _on_config(self, event: Event[Any]) -> None:
        self.pipeline.local.move_to(dt_util.get_default_time_zone())
        self._decoder = self.new_decoder()

    def _on_state(self, reading: Reading) -> None:
        self.counts.received += 1
        self._publish(self.pipeline.feed(reading))

    def _on_message(self, topic: str, payload: bytes, retained: bool) -> None:
        if topic == self._settings.publish_topic:
            return
        if self._plans.quick() is not self._decoder.plan:
            self._decoder = self.new_decoder()
        self.counts.received += 1
        now = _now()
        readings, fault = self._decoder.message(topic, payload, now, retained=retained)
        if fault:
            self.counts.invalid += 1
            self._complain(topic, fault, now)
        for reading in readings:
            self._publish(self.pipeline.feed(reading))

    def _complain(self, topic: str, fault: str, now: float) -> None:
        since, count = self._complaints if now - self._complaints[0] < HOUR else (now, 0)
        self._complaints = since, count + 1
        level = logging.WARNING if self._settings.log_only and count < _MOST_COMPLAINTS else logging.DEBUG
        _LOGGER.log(level, "A message on %.128r is invalid: %s", topic, fault)

    def _publish(self, changes: list[Change]) -> None:
        for change in changes:
            self.counts.raised += change.phase is Phase.RAISED
            self._on_change(change)
        # An alarm that was told must not be told again after a crash.
        urgent = any(each.situation.grade is Grade.URGENT and each.phase is not Phase.REDRAWN for each in changes)
        if urgent and not self._saving.locked():
            self._entry.async_create_task(self._hass, self._async_save(), "save baselines")
        due = self.pipeline.next_due
        if due is not None and (self._timer is None or due < self._timer[0]) and not self._hass.is_stopping:
            self._disarm()
            # Just after it, since a datetime can't hold every float.
            moment = dt_util.utc_from_timestamp(due + 0.001)
            self._timer = due, async_track_point_in_utc_time(self._hass, self._on_timer, moment)

    @callback
    def _on_timer(self, moment: datetime) -> None:
        self._timer = None
        self._publish(self.pipeline.advance(max(_now(), moment.timestamp())))

    def _disarm(self) -> None:
        if self._timer:
            self._timer[1]()
            self._timer = None

    async def _async_refresh_plan(self, now: datetime) -> None:
        await self._plans.async_refresh()

    async def _async_tidy(self, now: datetime) -> None:
        if self._hass.is_running:
            for key, track in list(self.pipeline.learned.tracks.items()):
                if track.sensor.entity and key not in self._states:
                    self.pipeline.forget(key, _now())
        self.advance()
        await self._async_save()

    async def _async_stop(self, event: Event[Any] | None = None) -> None:
        self._disarm()
        self.pipeline.learned.at = _now()
        await self._async_save()

    async def _async_save(self) -> None:
        async with self._saving:
            learned, tracks = self.pipeline.learned, {}
            for batch in batched(list(learned.tracks.values()), _TRACKS_AT_ONCE, strict=False):
                await asyncio.sleep(0)
                # Straight to JSON: a dict and a list for each part would set off Python's full garbage collection.
                for track in batch:
                    tracks[track.sensor.key] = json_fragment(_TRACK.dump_json(track, exclude_defaults=True))
            rest = _LEARNED.dump_python(learned, mode="json", exclude={"tracks"})
            await self._store.async_save(rest | {"tracks": tracks})


def _now() -> float:
    return dt_util.utcnow().timestamp()
