"""Send the words to phones, when no speaker should or can say them."""

import asyncio
import logging
from collections.abc import Sequence

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant

from ..const import NAME
from .calls import CallFailedError, Calls

_LOGGER = logging.getLogger(__name__)


def known_phones(hass: HomeAssistant) -> list[str]:
    """Return the notify entities, and the notify actions that came before them."""
    actions = hass.services.async_services_for_domain("notify").keys() - {"send_message"}
    return [*hass.states.async_entity_ids("notify"), *(f"notify.{name}" for name in actions)]


async def async_send(calls: Calls, phones: Sequence[str], text: str) -> tuple[str, ...]:
    """Return the phones that took the text."""
    took = await asyncio.gather(*(_async_send(calls, phone, text) for phone in phones))
    return tuple(phone for phone, ok in zip(phones, took, strict=True) if ok)


async def _async_send(calls: Calls, phone: str, text: str) -> bool:
    data = {"title": NAME, "message": text}
    try:
        if (state := calls.hass.states.get(phone)) is None:
            await calls.async_call(phone, data)
        elif state.state == STATE_UNAVAILABLE:
            raise CallFailedError("it is unavailable")
        else:
            await calls.async_call("notify.send_message", data | {"entity_id": phone})
    except CallFailedError as err:
        _LOGGER.warning("Could not send an announcement to %s: %s", phone, err)
        return False
    return True
