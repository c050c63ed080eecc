"""Keep the survey, and the issues that come from it, up to date."""

import asyncio
from collections.abc import Callable

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.start import async_at_started

from ..home import Home
from . import issues
from .proposals import Survey
from .sync import Surveyor
from .watch import Watcher


class Current:
    """The latest survey. Hold the lock to compare, or to change anything that a comparison reads."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry, home: Home, surveyor: Surveyor) -> None:
        self._hass, self._entry, self._home, self._surveyor = hass, entry, home, surveyor
        self._watcher = Watcher(hass, entry, self.async_refresh)
        self._listeners: list[Callable[[], None]] = []
        self._consulting: asyncio.Task[None] | None = None
        self._closed = False
        self.lock = asyncio.Lock()
        self.survey = Survey()

    @callback
    def async_start(self) -> None:
        """Compare once Home Assistant has started, when every entity is there, and then after each change."""

        @callback
        def begin(_hass: HomeAssistant) -> None:
            self._watcher.async_start(self._home)
            self._entry.async_create_task(self._hass, self.async_refresh(), "compare the rulebook")

        self._entry.async_on_unload(self._async_close)
        self._entry.async_on_unload(async_at_started(self._hass, begin))

    @callback
    def async_listen(self, listener: Callable[[], None]) -> CALLBACK_TYPE:
        """Call back after each new survey."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    async def async_refresh(self) -> None:
        """Take the lock and compare."""
        async with self.lock:
            await self.async_compare()

    async def async_compare(self, *, afresh: bool = False, strict: bool = False) -> None:
        """Compare. What can't be read becomes the survey's `problem`, and strictly it is raised too."""
        if self._closed:
            return
        await self._watcher.async_catch_up()
        try:
            self.survey = await self._surveyor.async_survey(afresh=afresh)
        except HomeAssistantError as err:
            self.survey = Survey(live=self.survey.live, connections=self.survey.connections, problem=str(err))
            if strict:
                raise
        finally:
            await issues.async_publish(self._hass, self.survey)
            for listener in list(self._listeners):
                listener()
        if self._consulting is None or self._consulting.done():
            self._consulting = self._entry.async_create_background_task(
                self._hass, self.async_consult(), "have a model read the rulebook", eager_start=False
            )

    async def async_consult(self, *, insist: bool = False, only: str | None = None) -> None:
        """Let a model read what is still unread, or only one passage. This is slow, so never hold the lock."""
        # The rulebook may be edited while the model reads.
        while await self._surveyor.async_consult(insist=insist, only=only):
            await self.async_refresh()
            insist = False

    async def _async_close(self) -> None:
        """Let a change that is under way finish, and start no other."""
        async with self.lock:
            self._closed, self.survey = True, Survey()
            issues.async_withdraw(self._hass)
