"""Home Assistant's real text-to-speech, with an engine that can fail."""

import pytest
from homeassistant.components import tts
from homeassistant.exceptions import HomeAssistantError
from homeassistant.setup import async_setup_component

from custom_components.barnabee.phones import CRITICAL


class Engine(tts.TextToSpeechEntity):
    entity_id = "tts.engine"
    _attr_name = "Engine"
    _attr_default_language = "en"
    _attr_supported_languages = ("en",)
    _attr_supported_options = ("voice",)
    is_down = False

    async def async_get_tts_audio(self, message, language, options):
        if self.is_down or options.get("voice") == "nobody":
            raise HomeAssistantError("no such voice")
        return "mp3", b"audio"


@pytest.fixture
async def engine(hass, rig, tmp_path):
    hass.config.config_dir = str(tmp_path)
    assert await async_setup_component(hass, "tts", {})
    await hass.data[tts.DATA_COMPONENT].async_add_entities([engine := Engine()])
    hass.services.async_register("tts", "speak", rig._handle)
    return engine


async def test_words_that_give_no_audio_are_an_error_that_names_the_cause(rig, engine):
    await rig.start(speech_tts_entity="tts.engine")
    engine.is_down = True
    outcome = await rig.announce("Hello.")
    assert (outcome["status"], rig.said) == ("error", [])
    assert "tts.engine failed (no such voice)" in outcome["detail"]


async def test_a_phone_stands_in_with_a_critical_alert(rig, engine):
    await rig.start(speech_tts_entity="tts.engine", speech_phones=["notify.mobile_app_phone"])
    rig.set("assist_satellite.kitchen", "unavailable")
    engine.is_down = True
    assert (await rig.announce("Smoke!", urgent=True))["speaker"] is None
    assert rig.calls == [("notify.mobile_app_phone", {"title": "Barnabee", "message": "Smoke!", "data": CRITICAL})]


async def test_a_voice_that_fails_gives_way_to_the_usual_one(rig, engine):
    await rig.start(speech_tts_entity="tts.engine")
    assert (await rig.announce("Hello.", voice="nobody"))["status"] == "success"
    assert "options" not in rig.data("tts.speak")[0]
