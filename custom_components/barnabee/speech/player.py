"""Speak through a media player, and leave it as it was."""

from collections.abc import Callable
from datetime import datetime

from homeassistant.const import ATTR_SUPPORTED_FEATURES, STATE_PLAYING
from homeassistant.core import State
from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util

from .calls import CallFailedError, Calls
from .choice import Harm
from .features import PlayerFeature
from .voice import Voice, speaking_time
from .volume import async_at_volume

# These lay an announcement over the music at a volume of its own, in percent, which `tts.speak` can't pass on.
_VOLUME_EXTRAS = {"sonos": "volume", "music_assistant": "announce_volume"}


def harm_to(state: State) -> Harm:
    """Say what an announcement would do to what is playing. Some players ignore the announce flag."""
    if state.state != STATE_PLAYING or _supports(state, PlayerFeature.MEDIA_ANNOUNCE):
        return Harm.NONE
    content = _content(state)
    if "/api/tts_proxy/" in content or content.startswith("media-source://tts/"):
        return Harm.NONE
    # Anything but an address belongs to an app, such as Spotify on a Cast player, and can't be started from here.
    # Nor can the rest of a queue.
    is_address = content.startswith(("http://", "https://", "media-source://"))
    return Harm.RESTARTS if is_address and not _supports(state, PlayerFeature.NEXT_TRACK) else Harm.STOPS


async def async_speak(
    calls: Calls,
    entity_id: str,
    text: str,
    voice: Voice,
    volume: float | None,
    on_start: Callable[[], None],
    *,
    urgent: bool,
) -> None:
    """Say the text, and return when it is over. Raises CallFailedError only before `on_start`."""
    if (before := calls.hass.states.get(entity_id)) is None:
        raise CallFailedError("it is gone")
    entry = er.async_get(calls.hass).async_get(entity_id)
    extra = _VOLUME_EXTRAS.get(entry.platform) if entry else None
    action, data = "tts.speak", voice.speak_data() | {"media_player_entity_id": entity_id, "message": text}
    if extra and volume is not None and (media_id := voice.media_id(calls.hass, text)):
        action, data = "media_player.play_media", _play_data(entity_id, media_id, "music")
        data |= {"announce": True, "extra": {extra: round(volume * 100)}}
        volume = None
    position = _position(before)
    try:
        async with async_at_volume(calls, entity_id, volume, urgent=urgent):
            await calls.async_call(action, data)
            on_start()
            await _async_hear_out(calls, before, speaking_time(text))
    finally:
        if harm_to(before) is not Harm.NONE and _content(before):
            await calls.async_finish(_async_resume(calls, before, position))


async def _async_hear_out(calls: Calls, before: State, estimate: float) -> None:
    """Wait for the end. The call returns as playback is requested, and many players never show an announcement."""

    def is_speaking(state: State) -> bool:
        return state.state == STATE_PLAYING and (before.state != STATE_PLAYING or _content(state) != _content(before))

    if await calls.async_until(before.entity_id, is_speaking, estimate):
        await calls.async_until(before.entity_id, lambda state: not is_speaking(state), estimate * 1.5)


async def _async_resume(calls: Calls, before: State, position: float | None) -> None:
    now = calls.hass.states.get(before.entity_id)
    if now and now.state == STATE_PLAYING and (_content(now) == _content(before) or harm_to(now) is not Harm.NONE):
        return  # It never stopped, or somebody has put on something else.
    data = _play_data(before.entity_id, _content(before), before.attributes.get("media_content_type") or "music")
    if (
        await calls.async_try("media_player.play_media", data)
        and await calls.async_until(before.entity_id, lambda state: harm_to(state) is not Harm.NONE, 3)
        and position
    ):
        await calls.async_try("media_player.media_seek", {"entity_id": before.entity_id, "seek_position": position})


def _position(state: State) -> float | None:
    """Return how far a track has played. A live stream has no duration, and nowhere to go back to."""
    position, at = state.attributes.get("media_position"), state.attributes.get("media_position_updated_at")
    if position is None or not state.attributes.get("media_duration") or not _supports(state, PlayerFeature.SEEK):
        return None
    return float(position + ((dt_util.utcnow() - at).total_seconds() if isinstance(at, datetime) else 0))


def _play_data(entity_id: str, content: str, kind: str) -> dict[str, object]:
    return {"entity_id": entity_id, "media_content_id": content, "media_content_type": kind}


def _content(state: State) -> str:
    return str(state.attributes.get("media_content_id") or "")


def _supports(state: State, feature: PlayerFeature) -> bool:
    return bool(state.attributes.get(ATTR_SUPPORTED_FEATURES, 0) & feature)
