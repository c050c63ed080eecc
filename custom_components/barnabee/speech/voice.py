"""Which text-to-speech entity speaks, and in which voice."""

import asyncio
import logging
from dataclasses import dataclass, replace
from typing import Any

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry as er

_LOGGER = logging.getLogger(__name__)

_LONGEST = 180.0
_PATIENCE = 15  # Seconds that making the audio may take, beyond the length of the speech.


@dataclass(frozen=True, slots=True)
class Voice:
    """A text-to-speech entity, with the language and the voice to ask it for."""

    engine: str
    language: str | None = None
    name: str | None = None

    def speak_data(self) -> dict[str, Any]:
        """Return its part of the data for `tts.speak`."""
        data = {"entity_id": self.engine, "language": self.language, "options": self.name and {"voice": self.name}}
        return {key: value for key, value in data.items() if value}

    def media_id(self, hass: HomeAssistant, text: str) -> str | None:
        """Return a media id that plays the text, or None if the entity can't speak like this."""
        if "tts" not in hass.config.components:
            return None
        from homeassistant.components.tts import generate_media_source_id

        try:
            return generate_media_source_id(hass, text, self.engine, self.language, self.speak_data().get("options"))
        except HomeAssistantError:
            return None

    async def async_fault(self, hass: HomeAssistant, text: str) -> str | None:
        """Make the audio, which Home Assistant keeps for the speaker. Return what went wrong, if anything did.

        A speaker fetches the audio after it has taken the words, and tells nobody if there is none.
        """
        if "tts" not in hass.config.components:
            return None
        from homeassistant.components.tts import async_get_media_source_audio

        if (media_id := self.media_id(hass, text)) is None:
            return f"{self.engine} can't speak in this language or voice"
        try:
            async with asyncio.timeout(_PATIENCE + speaking_time(text)):
                _, audio = await async_get_media_source_audio(hass, media_id)
        except Exception as err:  # Integrations let their libraries' own errors through.
            return f"{self.engine} failed ({str(err) or type(err).__name__})"
        return None if audio else f"{self.engine} gave no audio"

    def named(self, hass: HomeAssistant, name: str | None) -> Voice:
        """Return the voice of that name. An entity with no choice of voices keeps its own, and still speaks."""
        if name is None:
            return self
        voice = replace(self, name=name)
        if "tts" in hass.config.components and voice.media_id(hass, name) is None:
            _LOGGER.warning("%s does not take the voice %s, and uses its own", self.engine, name)
            return self
        return voice


def house_voice(hass: HomeAssistant, chosen: str | None) -> Voice | None:
    """Return the chosen entity, or else the preferred voice assistant's, or else the first that works."""
    working = [state.entity_id for state in hass.states.async_all("tts") if state.state != STATE_UNAVAILABLE]
    assistant = _assistant_voice(hass)
    # No other entity stands in for one that was picked: it might send the words out of the house.
    engine = chosen or (assistant.engine if assistant else next(iter(working), None))
    if engine is None or engine not in working:
        return None
    return assistant if assistant and assistant.engine == engine else Voice(engine)


def satellite_voice(hass: HomeAssistant, device_id: str | None) -> Voice | None:
    """Return the voice of the assistant that is chosen for a satellite."""
    entries = er.async_entries_for_device(er.async_get(hass), device_id) if device_id else []
    choice = next((hass.states.get(each.entity_id) for each in entries if each.translation_key == "pipeline"), None)
    return _assistant_voice(hass, choice.state if choice else None)


def _assistant_voice(hass: HomeAssistant, name: str | None = None) -> Voice | None:
    """Return the voice of the assistant of that name, or else of the preferred one."""
    if "assist_pipeline" not in hass.config.components:
        return None
    from homeassistant.components.assist_pipeline import async_get_pipeline, async_get_pipelines

    pipeline = next((each for each in async_get_pipelines(hass) if each.name == name), None) or async_get_pipeline(hass)
    if pipeline.tts_engine and hass.states.get(pipeline.tts_engine):
        return Voice(pipeline.tts_engine, pipeline.tts_language, pipeline.tts_voice)
    return None


def speaking_time(text: str) -> float:
    """Estimate the seconds that the text takes, with a moment for the speaker to start."""
    return min(1.5 + len(text) / 14, _LONGEST)
