from datetime import timedelta

import pytest
from homeassistant.const import EVENT_CALL_SERVICE
from homeassistant.core import Context, callback
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.components.recorder.common import async_wait_recording_done

from custom_components.barnabee.assistant.context import HomeContext
from custom_components.barnabee.assistant.model.reading_tools import ReadingTools
from custom_components.barnabee.ports import Request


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


async def test_a_change_has_its_cause_for_a_person_and_for_a_model(hass, say, freezer, hass_admin_user):
    hass.config.components.add("frontend")
    turn_on = {"action": "light.turn_on", "target": {"entity_id": "light.porch"}}
    dusk = {"alias": "Dusk", "triggers": {"trigger": "event", "event_type": "dusk"}, "actions": turn_on}
    assert await async_setup_component(hass, "automation", {"automation": dusk})
    assert await async_setup_component(hass, "logbook", {})
    await hass.async_block_till_done(wait_background_tasks=True)
    freezer.tick(timedelta(minutes=10))
    # The logbook takes the earliest row of a context for its cause, so the clock must move.
    hass.bus.async_listen(EVENT_CALL_SERVICE, callback(lambda _: freezer.tick(1)))
    hass.bus.async_fire("dusk")
    await async_wait_recording_done(hass)
    freezer.tick(timedelta(minutes=10))
    await say("turn off the porch light", user=hass_admin_user)
    await async_wait_recording_done(hass)
    freezer.tick(timedelta(minutes=10))

    assert (await say("Why did the porch light come on?")).endswith("The automation Dusk did that.")
    home = say.entry.runtime_data.home
    told = await ReadingTools(home, HomeContext(home), Request("", Context())).async_history({"device": "porch light"})
    assert told.endswith("on from Mon 12:10 by the automation Dusk; off from Mon 12:20 by Mock User")


async def test_a_contact_has_no_past_as_a_lock(say, freezer):
    for state in ("on", "off"):
        freezer.tick(timedelta(minutes=10))
        say.set("binary_sensor.kitchen_window", state)
    for text in ("when was the kitchen window last locked", "how often was the kitchen window unlocked today"):
        assert (await say(text)).startswith("I can't find a lock for the kitchen window.")
