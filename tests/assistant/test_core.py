"""What is Home Assistant's own stays its own."""

from pathlib import Path

import pytest
from homeassistant.helpers import intent
from homeassistant.setup import async_setup_component


class Speaks(intent.IntentHandler):
    intent_type = "Mine"

    async def async_handle(self, intent_obj):
        response = intent_obj.create_response()
        response.async_set_speech("My own answer")
        return response


async def test_a_sentence_trigger_wins(hass, say):
    automation = {
        "triggers": {"trigger": "conversation", "command": "turn on the porch light"},
        "actions": {"set_conversation_response": "Mine"},
    }
    assert await async_setup_component(hass, "automation", {"automation": automation})
    assert await say("Turn on the porch light") == "Mine"
    assert say.state("light.porch") == "off"


async def test_a_custom_sentence_file_wins_after_a_reload(hass, say):
    intent.async_register(hass, Speaks())
    assert await say("Kitchen temperature") == "It's 22.4 degrees in the Kitchen."
    folder = Path(hass.config.path("custom_sentences", "en"))
    folder.mkdir(parents=True)
    (folder / "mine.yaml").write_text("language: en\nintents: {Mine: {data: [{sentences: [kitchen temperature]}]}}")
    await hass.services.async_call("conversation", "reload", {"language": "en"}, blocking=True)
    await hass.async_block_till_done()
    assert await say("Kitchen temperature") == "My own answer"
    assert await say("Turn on the porch light") == "Turned on the Porch light."


async def test_a_sentence_in_the_configuration_wins(hass, talk_in):
    assert await async_setup_component(hass, "homeassistant", {})
    config = {"conversation": {"intents": {"Mine": ["lock the back door"]}}}
    assert await async_setup_component(hass, "conversation", config)
    intent.async_register(hass, Speaks())
    say = await talk_in()
    assert await say("Lock the back door") == "My own answer"


async def test_timers_reach_core_with_the_device(say):
    assert await say("Set a timer for 5 minutes", area="kitchen") == "Timer set for 5 minutes."
    assert "cancelled" in (await say("Cancel the timer", area="kitchen")).lower()


async def test_an_alarm_clock_is_not_the_burglar_alarm(say):
    await say("Set an alarm", area="kitchen")
    assert say.calls == []


async def test_another_language_gets_strict_matching_and_its_own_reply(say):
    reply = await say("Schalte Porch light ein", language="de")
    assert say.state("light.porch") == "on"
    assert "eingeschaltet" in reply


@pytest.mark.parametrize("text", ["aus", "Schalte Porch light nicht ein", "Turn on the porch light"])
async def test_another_language_is_never_matched_loosely(say, text):
    await say(text, language="de")
    assert say.calls == []


async def test_another_language_passes_the_gate(talk_in):
    say = await talk_in(confirm_unlock=True)
    assert await say("Öffne Garage door", language="de") == "Do you want me to open the Garage door?"
    assert say.calls == []
    await say("Ja", language="de")
    assert say.state("cover.garage_door") == "open"


async def test_every_language_is_declared(hass, say):
    from homeassistant.components.conversation import async_get_conversation_languages

    assert async_get_conversation_languages(hass, "conversation.barnabee") == "*"


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("set a pasta timer for eight minutes", "Pasta timer set for 8 minutes."),
        ("Set an 8 minute pasta timer.", "Pasta timer set for 8 minutes."),
        ("can you start a timer for an hour and a half please", "Timer set for 1 hour and 30 minutes."),
        ("timer ten minutes for the eggs", "Eggs timer set for 10 minutes."),
    ],
)
async def test_a_timer_in_other_words_than_cores(say, text, reply):
    assert await say(text, area="kitchen") == reply
    assert (await say("add two minutes", area="kitchen")).startswith("Added 2 minutes to the ")
    assert "left" in await say("How long is left?", area="kitchen")
    await say("Cancel the timer", area="kitchen")


@pytest.mark.parametrize(
    "text",
    [
        "don't set a timer for 5 minutes",
        "did you set a pasta timer for 5 minutes?",
    ],
)
async def test_no_timer_is_set_unasked(say, text):
    await say(text, area="kitchen")
    assert await say("Timer status", area="kitchen") == "There is no timer running."


async def test_a_timer_needs_a_device_that_can_ring(say):
    assert (
        await say("Set a timer for 5 minutes") == "I can only keep a timer on a voice satellite, or in the phone app."
    )
