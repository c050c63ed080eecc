"""Notice when the rulebook, its automations or the home have changed."""

from collections.abc import Callable, Coroutine, Mapping
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from homeassistant.config import YAML_CONFIG_FILE
from homeassistant.config_entries import SIGNAL_CONFIG_ENTRY_CHANGED, ConfigEntry, ConfigEntryChange, ConfigEntryState
from homeassistant.const import (
    ATTR_ENTITY_ID,
    EVENT_CORE_CONFIG_UPDATE,
    EVENT_SERVICE_REGISTERED,
    EVENT_SERVICE_REMOVED,
    EVENT_STATE_CHANGED,
)
from homeassistant.core import CALLBACK_TYPE, HassJob, HomeAssistant, callback
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.event import async_call_later, async_track_time_interval

from ..home import Home
from .apply import automations_file
from .disk import stamp
from .document import file

# Polling works on every file system, including the network shares through which most people edit.
_POLL = timedelta(seconds=5)
_SETTLE = 3  # Seconds for a burst of changes to end.
# A script is an action, so editing one registers that again.
_EVENTS = (
    EVENT_CORE_CONFIG_UPDATE,
    EVENT_SERVICE_REGISTERED,
    EVENT_SERVICE_REMOVED,
    dr.EVENT_DEVICE_REGISTRY_UPDATED,
    "automation_reloaded",
    "scene_reloaded",
    "event_template_reloaded",
)


class Watcher:
    """Calls for a new comparison soon after anything that could change its result."""

    def __init__(
        self, hass: HomeAssistant, entry: ConfigEntry, compare: Callable[[], Coroutine[Any, Any, object]]
    ) -> None:
        self._hass, self._entry, self._compare = hass, entry, compare
        self._paths = [
            Path(hass.config.path(n)) for n in (file.FILE_NAME, automations_file.FILE_NAME, YAML_CONFIG_FILE)
        ]
        self._stamps: object = None
        self._cancel: CALLBACK_TYPE | None = None

    @callback
    def async_start(self, home: Home) -> None:
        """Start to watch."""
        hass, bus = self._hass, self._hass.bus
        for unsubscribe in (
            home.async_listen(self._on_change),
            *(bus.async_listen(event, self._on_change) for event in _EVENTS),
            bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, self._on_settled, event_filter=_is_rename),
            bus.async_listen(EVENT_STATE_CHANGED, self._on_change, event_filter=_matters),
            async_dispatcher_connect(hass, SIGNAL_CONFIG_ENTRY_CHANGED, self._on_entry),
            async_track_time_interval(hass, self._async_poll, _POLL, name="barnabee rulebook", cancel_on_shutdown=True),
            self._stop_waiting,
        ):
            self._entry.async_on_unload(unsubscribe)

    async def async_catch_up(self) -> None:
        """Note that a comparison is starting, which covers every change so far."""
        self._stop_waiting()
        self._stamps = await self._hass.async_add_executor_job(self._read_stamps)

    def _read_stamps(self) -> object:
        return [stamp(path) for path in self._paths]

    async def _async_poll(self, _now: datetime) -> None:
        if await self._hass.async_add_executor_job(self._read_stamps) != self._stamps:
            self._on_settled()

    @callback
    def _on_entry(self, change: ConfigEntryChange, _entry: ConfigEntry) -> None:
        if change is not ConfigEntryChange.UPDATED:
            self._on_change()

    @callback
    def _on_change(self, *_: object) -> None:
        if self._cancel is None:
            self._cancel = async_call_later(self._hass, _SETTLE, HassJob(self._on_settled, cancel_on_shutdown=True))

    @callback
    def _on_settled(self, *_: object) -> None:
        self._stop_waiting()
        if self._entry.state is ConfigEntryState.LOADED:
            self._entry.async_create_task(self._hass, self._compare(), "compare the rulebook")

    @callback
    def _stop_waiting(self) -> None:
        if self._cancel:
            self._cancel()
            self._cancel = None


@callback
def _is_rename(data: Mapping[str, Any]) -> bool:
    """Say whether an entity's id changed, which leaves its rules dead until the next comparison."""
    return "old_entity_id" in data


@callback
def _matters(data: Mapping[str, Any]) -> bool:
    """Say whether an automation was switched, a group has other members, or a person has another phone."""
    old, new = data["old_state"], data["new_state"]
    if old is None or new is None:
        return False
    if new.domain == "person":
        return any(old.attributes.get(key) != new.attributes.get(key) for key in ("device_trackers", "user_id"))
    if new.domain == "automation":
        return bool(old.state != new.state)
    return bool(old.attributes.get(ATTR_ENTITY_ID) != new.attributes.get(ATTR_ENTITY_ID))
