"""What Barnabee is doing, for displays."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from enum import StrEnum, auto
from typing import override

from homeassistant.components.sensor import SensorDeviceClass, SensorEntity
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant

from ..entity import BarnabeeEntity


class Doing(StrEnum):
    """The states of the sensor."""

    IDLE = auto()
    THINKING = auto()
    SPEAKING = auto()


class HouseActivity:
    """Turns and announcements may overlap, so each is counted. Speaking shows before thinking."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._counts: Counter[Doing] = Counter()
        self.listeners: list[Callable[[], None]] = []

    @property
    def doing(self) -> Doing:
        """What to show now."""
        satellites = {state.state for state in self._hass.states.async_all("assist_satellite")}
        if self._counts[Doing.SPEAKING] or "responding" in satellites:
            return Doing.SPEAKING
        return Doing.THINKING if self._counts[Doing.THINKING] or "processing" in satellites else Doing.IDLE

    def thinking(self) -> AbstractContextManager[None]:
        """Mark the time in which a turn or a prompt is worked on."""
        return self._mark(Doing.THINKING)

    def speaking(self) -> AbstractContextManager[None]:
        """Mark the time in which an announcement is spoken."""
        return self._mark(Doing.SPEAKING)

    def changed(self) -> None:
        """Tell the displays."""
        for listener in self.listeners:
            listener()

    @contextmanager
    def _mark(self, doing: Doing) -> Iterator[None]:
        self._counts[doing] += 1
        try:
            self.changed()
            yield
        finally:
            self._counts[doing] -= 1
            self.changed()


class ActivitySensor(BarnabeeEntity, SensorEntity):
    """Shows idle, thinking or speaking."""

    _attr_device_class = SensorDeviceClass.ENUM

    def __init__(self, entry: ConfigEntry, activity: HouseActivity) -> None:
        super().__init__(entry, "activity")
        self._attr_options = [doing.value for doing in Doing]
        self._activity = activity

    @override
    async def async_added_to_hass(self) -> None:
        """Follow the activity."""
        self._activity.listeners.append(self.async_write_ha_state)
        self.async_on_remove(lambda: self._activity.listeners.remove(self.async_write_ha_state))

    @property
    @override
    def native_value(self) -> str:
        """What Barnabee is doing."""
        return self._activity.doing.value
