from datetime import timedelta

import pytest
from pytest_homeassistant_custom_component.components.recorder.common import async_wait_recording_done


@pytest.fixture
def mock_recorder_before_hass(async_test_recorder):
    """The recorder's fixtures must come before hass."""


@pytest.fixture
async def say(recorder_mock, hass, talk_in, freezer):
    freezer.move_to("2027-01-04T20:00:00+00:00")
    return await talk_in()


async def test_when_is_the_last_real_change(hass, say, freezer):
    for state in ("on", "off", "unavailable", "off"):
        freezer.tick(timedelta(minutes=10))
        say.set("binary_sensor.kitchen_window", state)
        await async_wait_recording_done(hass)
    assert await say("When did the kitchen window last open?") == "The Kitchen window last opened 30 minutes ago."
    assert await say("How long has it been closed?") == "The Kitchen window has been closed for 20 minutes."
    assert (await say("When did the study window last open?")).startswith("I have no record of that")


async def test_why_corrects_a_false_premise(hass, say, freezer):
    for state in ("on", "off"):
        freezer.tick(timedelta(minutes=10))
        say.set("light.porch", state)
        await async_wait_recording_done(hass)
    reply = await say("Why is the porch light on?")
    assert reply.startswith("The Porch light is off now, and last came on 10 minutes ago.")
