"""Set a player's volume for an announcement, and put it back."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from homeassistant.const import ATTR_SUPPORTED_FEATURES, STATE_OFF, STATE_PLAYING
from homeassistant.core import State

from .calls import Calls
from .features import PlayerFeature

_STEP = 0.04  # Players round a volume to steps of their own.
_WAKING = 3  # Seconds.


@asynccontextmanager
async def async_at_volume(
    calls: Calls, entity_id: str | None, volume: float | None, *, urgent: bool = False
) -> AsyncIterator[None]:
    """Hold the volume.

    A player that doesn't tell its volume is left alone, because it could not be restored, unless being heard is urgent.
    """
    state = calls.hass.states.get(entity_id) if entity_id else None
    if state is None or volume is None or not _supports(state, PlayerFeature.VOLUME_SET):
        yield
        return
    async with _async_awake(calls, state):
        before = _level(calls.hass.states.get(state.entity_id))
        changes = before != volume and (before is not None or urgent)
        try:
            if changes:
                await calls.async_try("media_player.volume_set", {"entity_id": entity_id, "volume_level": volume})
            yield
        finally:
            if changes and before is not None:
                await calls.async_finish(_async_restore(calls, state.entity_id, before, volume))


@asynccontextmanager
async def _async_awake(calls: Calls, state: State) -> AsyncIterator[None]:
    """Switch a player on for a while. One that is off, as an idle Cast speaker is, hides its volume."""
    target = {"entity_id": state.entity_id}
    is_asleep = state.state == STATE_OFF and _supports(state, PlayerFeature.TURN_ON)
    woken = is_asleep and await calls.async_try("media_player.turn_on", target)
    try:
        if woken:
            await calls.async_until(state.entity_id, lambda now: _level(now) is not None, _WAKING)
        yield
    finally:
        if (
            woken
            and _supports(state, PlayerFeature.TURN_OFF)
            and not calls.hass.states.is_state(state.entity_id, STATE_PLAYING)
        ):
            await calls.async_finish(calls.async_try("media_player.turn_off", target))


async def _async_restore(calls: Calls, entity_id: str, before: float, during: float) -> None:
    now = _level(calls.hass.states.get(entity_id))
    if now is not None and min(abs(now - during), abs(now - before)) > _STEP:
        return  # Somebody has turned it up or down meanwhile.
    if await calls.async_try("media_player.volume_set", {"entity_id": entity_id, "volume_level": before}):
        # Or the next announcement would take this one's volume for the one to go back to.
        await calls.async_until(entity_id, lambda state: _level(state) != during, 2)


def _level(state: State | None) -> float | None:
    return state.attributes.get("volume_level") if state else None


def _supports(state: State, feature: PlayerFeature) -> bool:
    return bool(state.attributes.get(ATTR_SUPPORTED_FEATURES, PlayerFeature.VOLUME_SET) & feature)
