"""Devices that speak and listen. They make no sound: what they are told goes into `Furniture.heard`."""

import json

from entities.base import Sim
from entities.media import MediaPlayer
from homeassistant.components import assist_satellite, media_source, stt, tts
from homeassistant.components.assist_pipeline import PipelineEventType
from homeassistant.components.intent import async_register_timer_handler
from homeassistant.components.media_player import MediaPlayerEntityFeature
from homeassistant.const import EVENT_LOGBOOK_ENTRY
from homeassistant.core import callback
from homeassistant.exceptions import HomeAssistantError
from yarl import URL

# A quarter of a second of MPEG frames. Any other format would need ffmpeg.
SILENCE = (b"\xff\xfb\x90\x64" + bytes(413)) * 10


def record(furniture, by, kind, message, **details):
    furniture.heard.append({"by": by, "kind": kind, "message": message, **details})
    if kind != "tts":
        name = state.name if (state := furniture.hass.states.get(by)) else by
        entry = {"name": name, "message": f'said "{message}"', "domain": by.partition(".")[0]}
        furniture.hass.bus.async_fire(EVENT_LOGBOOK_ENTRY, entry | ({"entity_id": by} if state else {}))


class Recording(Sim):
    def __init__(self, spec, furniture):
        self.furniture = furniture
        super().__init__(spec, set())

    def fields(self, state, given):
        return {}

    def record(self, kind, message, **details):
        if self.broken:
            raise HomeAssistantError(f"{self.name} is broken")
        record(self.furniture, self.entity_id, kind, message, **details)

    def restore(self, condition):
        self.broken = condition.attributes.get("broken", False)
        super().restore(condition)


def _spoken(media_id):
    """Return the words and the voice that a text-to-speech media id asks for."""
    query = URL(media_id).query
    return query.get("message"), (json.loads(query.get("tts_options", "{}")) or {}).get("voice")


class Speaker(Recording, MediaPlayer):
    def fields(self, state, given):
        fields = MediaPlayer.fields(self, state, given)
        return fields | {"supported_features": fields["supported_features"] | MediaPlayerEntityFeature.MEDIA_ANNOUNCE}

    async def async_play_media(self, media_type, media_id, **kwargs):
        if not media_id.startswith("media-source://tts/"):
            await super().async_play_media(media_type, media_id, **kwargs)
            return
        await media_source.async_resolve_media(self.hass, media_id, self.entity_id)
        await tts.async_get_media_source_audio(self.hass, media_id)
        message, voice = _spoken(media_id)
        self.record("play", message, voice=voice, volume=self.volume_level)


class Voice(Recording, tts.TextToSpeechEntity):
    _attr_default_language = "en"

    def fields(self, state, given):
        voices = [tts.Voice(voice, voice.title()) for voice in given.get("voices", [])]
        return {"supported_languages": ["en"], "supported_options": ["voice"], "voices": voices}

    @callback
    def async_get_supported_voices(self, language):
        return self._attr_voices

    async def async_get_tts_audio(self, message, language, options):
        self.record("tts", message, voice=options.get("voice"))
        return "mp3", SILENCE


class Ears(Recording, stt.SpeechToTextEntity):
    """Hears whatever a satellite was last told to hear."""

    supported_languages = ("en",)
    supported_formats = (stt.AudioFormats.WAV,)
    supported_codecs = (stt.AudioCodecs.PCM,)
    supported_bit_rates = (stt.AudioBitRates.BITRATE_16,)
    supported_sample_rates = (stt.AudioSampleRates.SAMPLERATE_16000,)
    supported_channels = (stt.AudioChannels.CHANNEL_MONO,)
    sentence = None

    async def async_process_audio_stream(self, metadata, stream):
        sentence, self.sentence = self.sentence, None
        return stt.SpeechResult(sentence, stt.SpeechResultState.SUCCESS)


class Satellite(Recording, assist_satellite.AssistSatelliteEntity):
    _attr_supported_features = (
        assist_satellite.AssistSatelliteEntityFeature.ANNOUNCE
        | assist_satellite.AssistSatelliteEntityFeature.START_CONVERSATION
    )
    _reply = None

    async def async_added_to_hass(self):
        await super().async_added_to_hass()
        if device_id := self.registry_entry.device_id:
            async_register_timer_handler(self.hass, device_id, self._on_timer)

    @callback
    def _on_timer(self, event, timer):
        if event == "finished":
            self.record("timer", f"The {timer.name} timer has finished" if timer.name else "The timer has finished")

    @callback
    def async_get_configuration(self):
        return assist_satellite.AssistSatelliteConfiguration([], [], 0)

    async def async_set_configuration(self, config):
        raise HomeAssistantError("A simulated satellite has no wake words")

    async def async_announce(self, announcement):
        self.record("announce", announcement.message, voice=_spoken(announcement.original_media_id)[1])

    async def async_start_conversation(self, start_announcement):
        voice = _spoken(start_announcement.original_media_id)[1]
        self.record("start_conversation", start_announcement.message, voice=voice)

    async def async_hear(self, sentence):
        """Run the voice pipeline as if the sentence had been spoken here, and return the spoken reply."""

        async def audio():
            yield bytes(320)

        next(entity for entity in self.furniture.entities.values() if isinstance(entity, Ears)).sentence = sentence
        self._reply = None
        await self.async_accept_pipeline_from_satellite(audio())
        self.tts_response_finished()
        return self._reply

    def on_pipeline_event(self, event):
        if event.type is PipelineEventType.TTS_START:
            self._reply = event.data["tts_input"]
            self.record("reply", self._reply, voice=event.data["voice"])
        elif event.type is PipelineEventType.ERROR:
            self.record("error", event.data["message"])


VOICES = {"assist_satellite": Satellite, "media_player": Speaker, "stt": Ears, "tts": Voice}
