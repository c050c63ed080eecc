"""Call a speaker's actions and watch its state, never for longer than a set time."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from homeassistant.const import EVENT_STATE_CHANGED
from homeassistant.core import Context, Event, EventStateChangedData, HomeAssistant, State, callback

_LOGGER = logging.getLogger(__name__)


class CallFailedError(Exception):
    """A speaker or a phone did not take the words."""


class Calls:
    """Acts in the name of whoever asked for the announcement, so that Home Assistant checks their permissions."""

    def __init__(self, hass: HomeAssistant, context: Context) -> None:
        self.hass = hass
        self._context = context

    async def async_call(self, action: str, data: dict[str, Any], timeout: float = 15) -> None:
        """Call an action, or raise CallFailedError."""
        domain, _, service = action.partition(".")
        try:
            async with asyncio.timeout(timeout):
                await self.hass.services.async_call(domain, service, data, blocking=True, context=self._context)
        except TimeoutError as err:
            raise CallFailedError(f"{action} did not answer in time") from err
        except Exception as err:  # Integrations let their libraries' own errors through.
            raise CallFailedError(f"{action} failed ({str(err) or type(err).__name__})") from err

    async def async_try(self, action: str, data: dict[str, Any]) -> bool:
        """Call an action that the announcement can do without, and return whether it worked."""
        try:
            await self.async_call(action, data, 4)
        except CallFailedError as err:
            _LOGGER.warning("%s: %s", data.get("entity_id", action), err)
            return False
        return True

    @contextmanager
    def watch(self, entity_id: str, on_state: Callable[[State], None]) -> Iterator[None]:
        """Pass on each new state of an entity, before whatever changed it goes on."""

        @callback
        def is_ours(data: EventStateChangedData) -> bool:
            return data["entity_id"] == entity_id

        @callback
        def on_change(event: Event[EventStateChangedData]) -> None:
            if state := event.data["new_state"]:
                on_state(state)

        stop = self.hass.bus.async_listen(EVENT_STATE_CHANGED, on_change, event_filter=is_ours)
        try:
            yield
        finally:
            stop()

    async def async_until(self, entity_id: str, holds: Callable[[State], bool], timeout: float) -> bool:
        """Wait for a state, and return whether it came."""
        came = asyncio.Event()

        def check(state: State | None) -> None:
            if state and holds(state):
                came.set()

        check(self.hass.states.get(entity_id))
        with self.watch(entity_id, check), suppress(TimeoutError):
            async with asyncio.timeout(timeout):
                await came.wait()
        return came.is_set()

    async def async_finish(self, clean_up: Coroutine[Any, Any, object]) -> None:
        """Run a clean-up to its end, even if an urgent announcement or a reload cancels the caller meanwhile."""
        task = self.hass.async_create_background_task(clean_up, "barnabee restores a speaker")
        try:
            await asyncio.shield(task)
        finally:
            await task
