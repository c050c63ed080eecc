"""Send the words to phones, when no speaker should or can say them."""

import asyncio
import logging
from collections.abc import Sequence

from homeassistant.const import STATE_UNAVAILABLE

from ..phones import notify_call
from .calls import CallFailedError, Calls

_LOGGER = logging.getLogger(__name__)


async def async_send(calls: Calls, phones: Sequence[str], text: str, *, urgent: bool) -> tuple[str, ...]:
    """Return the phones that took the text."""
    took = await asyncio.gather(*(_async_send(calls, phone, text, urgent) for phone in phones))
    return tuple(phone for phone, ok in zip(phones, took, strict=True) if ok)


async def _async_send(calls: Calls, phone: str, text: str, urgent: bool) -> bool:
    try:
        if calls.hass.states.is_state(phone, STATE_UNAVAILABLE):
            raise CallFailedError("it is unavailable")
        await calls.async_call(*notify_call(calls.hass, phone, text, urgent=urgent))
    except CallFailedError as err:
        _LOGGER.warning("Could not send an announcement to %s: %s", phone, err)
        return False
    return True
