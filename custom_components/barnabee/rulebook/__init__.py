"""The rulebook: plain words become proposals."""

from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity import Entity

from ..home import Home
from ..models import Models
from ..ports import Activity, Announcer, Connections, ContextSource, Reply, Request, Topic


class Rulebook:
    """The rulebook: plain words become proposals."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry, home: Home, models: Models) -> None:
        self.name = "rulebook"
        self.topic: Topic = self

    async def async_start(self) -> None:
        """Start."""

    def sensors(self) -> list[Entity]:
        """Return the sensors."""
        return []

    def diagnostics(self) -> dict[str, Any]:
        """Return counts and settings."""
        return {}

    def claims(self, request: Request) -> bool:
        """Say whether this is for the job."""
        return False

    async def async_answer(self, request: Request) -> Reply:
        """Answer."""
        raise NotImplementedError

    def connections(self) -> Mapping[str, frozenset[str]]:
        """Return which areas open onto which."""
        return {}
