"""Listen and publish through Home Assistant's MQTT integration, whenever it is there."""

import logging
from collections.abc import Callable, Sequence
from typing import Any

from homeassistant.config_entries import SIGNAL_CONFIG_ENTRY_CHANGED, ConfigEntry, ConfigEntryChange, ConfigEntryState
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.importlib import async_import_module

_LOGGER = logging.getLogger(__name__)
_MQTT = "mqtt"

type OnMessage = Callable[[str, bytes, bool], None]
"""Takes the topic, the payload, and whether the message was retained."""


def is_topic(topic: str, *, wildcards: bool) -> bool:
    """Say whether MQTT allows this topic. The integration's own check can't be imported where it isn't installed."""
    levels = topic.split("/")
    plain = [level for level in levels if not wildcards or level not in ("+", "#")]
    return (
        0 < len(topic) < 1000
        and topic.isprintable()
        and "#" not in levels[:-1]
        and not any("+" in level or "#" in level for level in plain)
    )


class Subscriptions:
    """Subscribes once the integration is loaded. It keeps subscriptions across its own reloads and reconnections."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry, topics: Sequence[str], on_message: OnMessage) -> None:
        self._hass = hass
        self._entry = entry
        self._waiting = list(dict.fromkeys(topics))
        self._on_message = on_message
        self._unsubscribe: list[CALLBACK_TYPE] = []

    @property
    def count(self) -> int:
        """The number of topics that are subscribed to."""
        return len(self._unsubscribe)

    async def async_start(self) -> None:
        """Subscribe now, or as soon as that can be done."""
        self._entry.async_on_unload(async_dispatcher_connect(self._hass, SIGNAL_CONFIG_ENTRY_CHANGED, self._on_entry))
        self._entry.async_on_unload(self._stop)
        if self._hass.config_entries.async_loaded_entries(_MQTT):
            await self._async_subscribe()

    @callback
    def _on_entry(self, change: ConfigEntryChange, entry: ConfigEntry) -> None:
        if entry.domain == _MQTT and entry.state is ConfigEntryState.LOADED and self._waiting:
            self._entry.async_create_task(self._hass, self._async_subscribe(), "subscribe to MQTT")

    async def _async_subscribe(self) -> None:
        mqtt = await async_import_module(self._hass, "homeassistant.components.mqtt")
        while self._waiting:
            topic = self._waiting.pop(0)
            try:
                # As bytes, since the integration would log each payload that isn't text.
                self._unsubscribe.append(await mqtt.async_subscribe(self._hass, topic, self._receive, encoding=None))
            except HomeAssistantError as err:
                _LOGGER.warning("Could not subscribe to %s: %s", topic, err)
                self._waiting.append(topic)
                return

    @callback
    def _receive(self, message: Any) -> None:
        self._on_message(message.topic, message.payload, message.retain)

    @callback
    def _stop(self) -> None:
        self._waiting.clear()
        while self._unsubscribe:
            self._unsubscribe.pop()()
