"""Set a player's volume for an announcement, and put it back."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from homeassistant.const import ATTR_SUPPORTED_FEATURES
from homeassistant.core import State

from .calls import Calls
from .features import PlayerFeature

_STEP = 0.04  # Players round a volume to steps of their own.


@asynccontextmanager
async def async_at_volume(calls: Calls, entity_id: str | None, volume: float | None) -> AsyncIterator[None]:
    """Hold the volume. A player that doesn't tell its volume is left alone, because it could not be restored."""
    state = calls.hass.states.get(entity_id) if entity_id else None
    before = _level(state)
    if (
        state is None
        or volume is None
        or before is None
        or before == volume
        or not state.attributes.get(ATTR_SUPPORTED_FEATURES, PlayerFeature.VOLUME_SET) & PlayerFeature.VOLUME_SET
    ):
        yield
        return
    try:
        await calls.async_try("media_player.volume_set", {"entity_id": entity_id, "volume_level": volume})
        yield
    finally:
        await calls.async_finish(_async_restore(calls, state.entity_id, before, volume))


async def _async_restore(calls: Calls, entity_id: str, before: float, during: float) -> None:
    now = _level(calls.hass.states.get(entity_id))
    if now is not None and min(abs(now - during), abs(now - before)) > _STEP:
        return  # Somebody has turned it up or down meanwhile.
    if await calls.async_try("media_player.volume_set", {"entity_id": entity_id, "volume_level": before}):
        # Or the next announcement would take this one's volume for the one to go back to.
        await calls.async_until(entity_id, lambda state: _level(state) != during, 2)


def _level(state: State | None) -> float | None:
    return state.attributes.get("volume_level") if state else None
