"""One port to every model."""

from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity import Entity


class Models:
    """One port to every model."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        self._hass = hass

    async def async_start(self) -> None:
        """Start."""

    def sensors(self) -> dict[str | None, list[Entity]]:
        """Return the sensors, by subentry id."""
        return {}

    def diagnostics(self) -> dict[str, Any]:
        """Return counts and settings."""
        return {}
