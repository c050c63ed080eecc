"""Which text-to-speech entity speaks, and in which voice."""

import logging
from dataclasses import dataclass, replace
from typing import Any

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError

_LOGGER = logging.getLogger(__name__)

_LONGEST = 180.0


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


def _assistant_voice(hass: HomeAssistant) -> Voice | None:
    if "assist_pipeline" not in hass.config.components:
        return None
    from homeassistant.components.assist_pipeline import async_get_pipeline

    pipeline = async_get_pipeline(hass)
    if pipeline.tts_engine and hass.states.get(pipeline.tts_engine):
        return Voice(pipeline.tts_engine, pipeline.tts_language, pipeline.tts_voice)
    return None


def speaking_time(text: str) -> float:
    """Estimate the seconds that the text takes, with a moment for the speaker to start."""
    return min(1.5 + len(text) / 14, _LONGEST)
