"""The Assist conversation agent."""

from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity import Entity

from ..home import Home
from ..models import Models
from ..ports import Activity, Announcer, Connections, ContextSource, Reply, Request, Topic


class Assistant:
    """The Assist conversation agent."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        home: Home,
        models: Models,
        context: ContextSource,
        *,
        announcer: Announcer,
        activity: Activity,
        topics: tuple[Topic, ...],
    ) -> None:
        self._hass = hass

    async def async_start(self) -> None:
        """Start."""

    def sensors(self) -> list[Entity]:
        """Return the sensors."""
        return []

    def diagnostics(self) -> dict[str, Any]:
        """Return counts and settings."""
        return {}
