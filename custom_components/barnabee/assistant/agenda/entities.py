"""The next alarm, and the event of one falling due."""

from datetime import datetime
from typing import Any, override

from homeassistant.components.event import EventEntity
from homeassistant.components.sensor import SensorDeviceClass, SensorEntity
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import Event, callback

from ...entity import BarnabeeEntity
from .book import EVENT_DUE, Agenda
from .items import Item, Kind


class NextAlarmSensor(BarnabeeEntity, SensorEntity):
    """When the next alarm in the house rings. A snooze doesn't count, so that nothing is set off twice."""

    _attr_device_class = SensorDeviceClass.TIMESTAMP

    def __init__(self, entry: ConfigEntry, agenda: Agenda) -> None:
        super().__init__(entry, "next_alarm")
        self._agenda = agenda

    @override
    async def async_added_to_hass(self) -> None:
        """Follow the agenda."""
        self.async_on_remove(self._agenda.async_listen(self.async_write_ha_state))

    @property
    def _next(self) -> Item | None:
        return next((each for each in self._agenda.items(Kind.ALARM) if not each.is_sounding), None)

    @property
    @override
    def native_value(self) -> datetime | None:
        """Its time."""
        return self._next.at if self._next else None

    @property
    @override
    def extra_state_attributes(self) -> dict[str, Any]:
        """Its room and its label."""
        return {"area": self._next.spot.area_id, "text": self._next.text} if self._next else {}


class DueEvent(BarnabeeEntity, EventEntity):
    """The last alarm or reminder that fell due. Its event type is the kind."""

    _unrecorded_attributes = frozenset({"text"})

    def __init__(self, entry: ConfigEntry) -> None:
        super().__init__(entry, "due")
        self._attr_event_types = [str(kind) for kind in Kind]

    @override
    async def async_added_to_hass(self) -> None:
        """Follow the event."""
        self.async_on_remove(self.hass.bus.async_listen(EVENT_DUE, self._on_due))

    @callback
    def _on_due(self, event: Event) -> None:
        self._trigger_event(event.data["kind"], {key: value for key, value in event.data.items() if key != "kind"})
        self.async_write_ha_state()
