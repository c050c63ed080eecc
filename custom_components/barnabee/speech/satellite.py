"""Speak through an Assist satellite, which can listen for the answer."""

import logging
from collections.abc import Callable

from homeassistant.core import State
from homeassistant.helpers import entity_registry as er

from .calls import CallFailedError, Calls
from .choice import Speaker
from .voice import Voice, speaking_time
from .volume import async_at_volume

_LOGGER = logging.getLogger(__name__)


async def async_speak(
    calls: Calls,
    speaker: Speaker,
    text: str,
    voice: Voice | None,
    volume: float | None,
    on_start: Callable[[bool], None],
    *,
    listen: bool,
) -> None:
    """Say the text, in the satellite's own voice unless one is given, and return when it is over.

    `on_start` is told whether the satellite will listen, and is called before it does.
    """
    media_id = voice.media_id(calls.hass, text) if voice else None
    listen = listen and speaker.can_listen
    started = False

    def start(state: State | None = None) -> None:
        nonlocal started
        if not started and (state is None or state.state == "responding"):
            started = True
            on_start(listen)

    async def call(action: str, prefix: str) -> None:
        data = {"entity_id": speaker.id, f"{prefix}message": text}
        if media_id:
            data[f"{prefix}media_id"] = media_id
        await calls.async_call(f"assist_satellite.{action}", data, 15 + 2 * speaking_time(text))

    async with async_at_volume(calls, _own_player(calls, speaker), volume):
        with calls.watch(speaker.id, start):
            if listen:
                try:
                    await call("start_conversation", "start_")
                except CallFailedError as err:
                    if started:
                        raise
                    # Such as a satellite whose assistant is Home Assistant's built-in agent.
                    _LOGGER.warning("%s can't listen for an answer: %s", speaker.id, err)
                    listen = False
            if not listen:
                await call("announce", "")
        start()


def _own_player(calls: Calls, speaker: Speaker) -> str | None:
    """Return the media player that holds a satellite's volume."""
    entries = er.async_entries_for_device(er.async_get(calls.hass), speaker.device_id) if speaker.device_id else []
    return next((entry.entity_id for entry in entries if entry.domain == "media_player"), None)
