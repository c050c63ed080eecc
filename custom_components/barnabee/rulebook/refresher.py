"""Keep the survey, and the issues that come from it, up to date."""

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import CALLBACK_TYPE, CoreState, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.importlib import async_import_module
from homeassistant.helpers.start import async_at_started

from ..home import Home
from ..models import Models
from . import issues
from .ledger import Ledger
from .proposals import Survey
from .watch import Watcher

if TYPE_CHECKING:
    from .sync import Surveyor


class Refresher:
    """The latest survey. Hold the lock to compare, or to change anything that a comparison reads."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry, home: Home, ledger: Ledger, models: Models) -> None:
        self._hass, self._entry, self._home, self._ledger, self._models = hass, entry, home, ledger, models
        self._surveyor: Surveyor | None = None
        self._loading = asyncio.Lock()
        self._watcher = Watcher(hass, entry, self.async_refresh)
        self._listeners: list[Callable[[], None]] = []
        self._consulting: asyncio.Task[None] | None = None
        self._closed = False
        self.lock = asyncio.Lock()
        self.survey = Survey()

    async def async_start(self) -> None:
        """Compare once Home Assistant has started, when every entity is there, and then after each change."""

        @callback
        def begin(_hass: HomeAssistant) -> None:
            self._watcher.async_start(self._home)
            self._entry.async_create_task(self._hass, self.async_refresh(), "compare the rulebook")

        if self._hass.state is CoreState.running:
            await self.async_surveyor()  # There is no start to hold up, so load its store with the others.
        self._entry.async_on_unload(self._async_close)
        self._entry.async_on_unload(async_at_started(self._hass, begin))

    async def async_surveyor(self) -> Surveyor:
        """Return the surveyor. It brings in the rule reader, whose import Home Assistant's start need not wait for."""
        async with self._loading:
            if self._surveyor is None:
                sync = await async_import_module(self._hass, f"{__package__}.sync")
                surveyor: Surveyor = sync.Surveyor(self._hass, self._home, self._ledger, self._models)
                await surveyor.async_load()
                self._surveyor = surveyor
            return self._surveyor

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
            surveyor = await self.async_surveyor()
            self.survey = await surveyor.async_survey(afresh=afresh)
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
        while self._surveyor and await self._surveyor.async_consult(insist=insist, only=only):
            await self.async_refresh()
            insist = False

    async def _async_close(self) -> None:
        """Let a change that is under way finish, and start no other."""
        async with self.lock:
            self._closed, self.survey = True, Survey()
            issues.async_withdraw(self._hass)
