"""Speech: the house speaks up."""

from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity import Entity

from ..home import Home
from ..models import Models
from ..ports import Activity, Announcer, Connections, ContextSource, Reply, Request, Topic


class Speech:
    """Speech: the house speaks up."""

    def __init__(
        self, hass: HomeAssistant, entry: ConfigEntry, home: Home, models: Models, context: ContextSource
    ) -> None:
        self.activity: Activity = self

    async def async_start(self) -> None:
        """Start."""

    def sensors(self) -> list[Entity]:
        """Return the sensors."""
        return []

    def diagnostics(self) -> dict[str, Any]:
        """Return counts and settings."""
        return {}

    def thinking(self) -> AbstractContextManager[None]:
        """Mark a turn."""
        return nullcontext()

    async def async_say(
        self, message: str, *, area_id: str | None = None, about: tuple[str, ...] = (), urgent: bool = False
    ) -> bool:
        """Say these exact words."""
        return False
