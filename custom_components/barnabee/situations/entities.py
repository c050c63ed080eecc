"""The event entity and the counters."""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any, override

from homeassistant.components.event import EventEntity
from homeassistant.components.sensor import SensorEntity, SensorStateClass
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EntityCategory
from homeassistant.core import CALLBACK_TYPE, callback
from homeassistant.helpers.event import async_track_time_interval

from ..entity import BarnabeeEntity
from .pipeline.situation import Change, Kind

type Listen = Callable[[Callable[[Change, dict[str, Any]], None]], CALLBACK_TYPE]

_ATTRIBUTES = ("id", "phase", "raised", "summary", "severity", "urgent", "zones", "areas", "sensors", "tags")
_COUNT_EVERY = timedelta(seconds=30)  # A write for each reading would flood the recorder.


class SituationEvent(BarnabeeEntity, EventEntity):
    """The last situation that was worth telling. Its event type is the situation's kind."""

    def __init__(self, entry: ConfigEntry, listen: Listen) -> None:
        super().__init__(entry, "situation")
        self._attr_event_types = [str(kind) for kind in Kind]
        self._listen = listen

    @override
    async def async_added_to_hass(self) -> None:
        """Follow the situations."""
        self.async_on_remove(self._listen(self._on_change))

    @callback
    def _on_change(self, change: Change, data: dict[str, Any]) -> None:
        if change.is_news:
            self._trigger_event(data["kind"], {key: data[key] for key in _ATTRIBUTES})
            self.async_write_ha_state()


class Counter(BarnabeeEntity, SensorEntity):
    """A count since Barnabee was loaded."""

    _attr_entity_category = EntityCategory.DIAGNOSTIC
    _attr_state_class = SensorStateClass.TOTAL_INCREASING

    def __init__(self, entry: ConfigEntry, key: str, read: Callable[[], int]) -> None:
        super().__init__(entry, key)
        self._read = read

    @property
    @override
    def native_value(self) -> int:
        """The count."""
        return self._read()

    @override
    async def async_added_to_hass(self) -> None:
        """Write the count from time to time."""
        self.async_on_remove(async_track_time_interval(self.hass, self._on_time, _COUNT_EVERY, cancel_on_shutdown=True))

    @callback
    def _on_time(self, now: datetime) -> None:
        self.async_write_ha_state()
