from datetime import timedelta

import pytest
from homeassistant.helpers import issue_registry as ir
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from tests.actions.test_running import notifications


@pytest.fixture
def wait(hass, freezer):
    async def wait(**length):
        freezer.tick(timedelta(**length))
        async_fire_time_changed(hass)
        await hass.async_block_till_done()

    return wait


async def restart(hass, say, wait, **down_for):
    assert await hass.config_entries.async_unload(say.entry.entry_id)
    await wait(**down_for)
    assert await hass.config_entries.async_setup(say.entry.entry_id)
    await wait(seconds=1)


async def test_a_delayed_command_survives_a_restart(hass, say, wait):
    assert await say("Turn off the landing light in 10 minutes") == "I'll turn off the Landing light in 10 minutes."
    await restart(hass, say, wait, minutes=2)
    assert say.state("light.landing") == "on"
    await wait(minutes=8)
    assert say.state("light.landing") == "off"
    assert await say("What's scheduled?") == "Nothing is scheduled."


async def test_after_a_long_outage_things_go_off_but_not_on(hass, say, wait):
    await say("Run the sprinkler for ten minutes")
    await say("Turn on the towel rail in ten minutes")
    await restart(hass, say, wait, hours=3)
    assert (say.state("valve.sprinkler"), say.state("switch.towel_rail")) == ("closed", "off")
    [note] = notifications(hass)
    assert note.startswith("I didn't turn on the Heated towel rail")


async def test_a_device_that_is_away_is_tried_again_and_then_reported(hass, say, wait):
    await say("Turn on the porch light and the shed light in a minute")
    say.set("light.porch", "unavailable")
    await wait(seconds=61)
    say.set("light.porch", "off")
    await wait(seconds=21)
    assert say.state("light.porch") == "on"
    for _ in range(15):
        await wait(seconds=21)
    await hass.async_block_till_done(wait_background_tasks=False)
    assert notifications(hass) == ["I couldn't turn on the Shed light. The Shed light is unavailable."]


async def test_commands_are_listed_and_cancelled_from_any_room(say, wait):
    await say("Turn off the TV and the landing light in ten minutes", area="living_room")
    await say.reset()
    assert await say("Cancel the TV", area="study") == "Cancelled. I won't turn off the Living Room TV in 10 minutes."
    assert await say("What is scheduled?", area="garage") == "I'll turn off the Landing light in 10 minutes."
    await wait(minutes=11)
    assert (say.state("media_player.tv"), say.state("light.landing")) == ("playing", "off")


async def test_what_is_no_longer_exposed_is_not_touched(hass, say, wait):
    from homeassistant.components.homeassistant.exposed_entities import async_expose_entity

    await say("Turn on the porch light in a minute")
    async_expose_entity(hass, "conversation", "light.porch", False)
    await wait(minutes=2)
    assert say.state("light.porch") == "off"


async def test_the_first_stored_format_opens(hass, hass_storage, talk_in, wait, freezer):
    freezer.move_to("2027-01-04T10:00:00+00:00")
    action = {"verb": "set", "setting": "brightness", "value": 40.0, "unit": "percent"}
    step = {"entity_id": "light.landing", "action": action, "naming": "exact"}
    command = {"id": "01", "due": "2027-01-04T10:05:00+00:00", "steps": [step], "user_id": None, "area_id": "hall"}
    hass_storage["barnabee.schedule"] = {"version": 1, "minor_version": 1, "data": {"commands": [command]}}
    await talk_in()
    await wait(minutes=6)
    assert hass.states.get("light.landing").attributes["brightness"] == 102
    assert not [key for key in ir.async_get(hass).issues if key[1].startswith("corrupt")]
