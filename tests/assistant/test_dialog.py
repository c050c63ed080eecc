from datetime import UTC, datetime
from pathlib import Path

import pytest
import yaml
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import device_registry as dr

EXCHANGES = yaml.safe_load(Path(__file__).with_name("exchanges.yaml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("group", EXCHANGES, ids=lambda group: group["about"])
@pytest.mark.parametrize("expected_lingering_timers", [True])  # The simulated calendar waits for its next event.
async def test_exchanges(talk_in, group):
    say = await talk_in(group.get("home", "townhouse"))
    expected, heard = [], []
    with say.clock.installed():
        for exchange in group["exchanges"]:
            await say.reset(datetime(2026, 3, 10, 8, 10, tzinfo=UTC))
            turns = {text: reply for text, reply in exchange.items() if text != "in"}
            expected += turns.items()
            heard += [(text, await say(text, area=exchange.get("in"))) for text in turns]
            await say("Cancel all scheduled commands")
    assert [turn for turn in heard if turn not in expected] == []


async def test_a_long_request_is_refused(say):
    assert (
        await say("turn on the porch light " * 100) == "That's too long for me. Please keep it under 2000 characters."
    )
    assert say.calls == []


async def test_the_microphone_opens_only_when_an_answer_is_due(say):
    await say("Turn on the bedside lamp")
    assert say.result.continue_conversation
    await say("blah blah")
    assert not say.result.continue_conversation


async def test_a_setpoint_is_in_the_homes_own_unit(hass, say):
    await say("Set the upstairs thermostat to 70 fahrenheit")
    assert hass.states.get("climate.upstairs").attributes["temperature"] == 21


async def test_explain_changes_nothing(hass, say, snapshot):
    device = next(each for each in dr.async_get(hass).devices if each.name == "Kitchen Voice")
    explained = {}
    for text in (
        "Turn off the lights",
        "Unlock all the doors",
        "Is the back door locked?",
        "Turn on the hot tub",
        "Sing",
    ):
        data = {"text": text, "device_id": device.id}
        result = await hass.services.async_call("barnabee", "explain", data, blocking=True, return_response=True)
        assert result["context"] or not result["context_entities"]
        explained[text] = {key: result[key] for key in ("route", "plan")}
    assert explained == snapshot
    assert {call["service"] for call in say.calls} == {"barnabee.explain"}


async def test_explain_names_an_unknown_device(hass, say):
    data = {"text": "hello", "device_id": "nope"}
    with pytest.raises(ServiceValidationError, match="no device with the id nope"):
        await hass.services.async_call("barnabee", "explain", data, blocking=True, return_response=True)


async def test_requests_are_counted_and_codes_are_not_kept(hass, say):
    await say("Turn on the porch light")
    await say("Disarm the alarm with code 4 7 1 1")
    await hass.async_block_till_done()
    sensor = hass.states.get("sensor.barnabee_requests")
    assert (sensor.state, sensor.attributes["local"], sensor.attributes["none"]) == ("2", 1, 1)
    latest = say.entry.runtime_data.assistant.log.recent[0]
    assert latest.text == "Disarm the alarm with code [code]"
    assert "4" not in latest.reply


async def test_history_can_be_switched_off(talk_in):
    say = await talk_in(keep_history=False)
    await say("Turn on the porch light")
    assert not say.entry.runtime_data.assistant.log.recent
