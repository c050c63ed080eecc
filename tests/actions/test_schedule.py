from datetime import timedelta

import pytest
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import issue_registry as ir
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.barnabee.assistant.planning import timed
from custom_components.barnabee.language.text.tokens import tokenize
from custom_components.barnabee.language.times.read import read_until
from tests.actions.test_opening import UNLOCK, place_people
from tests.actions.test_running import notifications
from tests.test_store import full_disk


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


async def test_a_full_disk_is_owned_up_to_and_made_up_for(hass, hass_storage, say, wait):
    await say("Unlock the front door in an hour")
    await say("Yes")
    with full_disk():
        assert (await say("Cancel the front door")).endswith("will come back if Home Assistant restarts.")
        assert (await say("Turn on the porch light in an hour")).endswith("forget it if Home Assistant restarts.")
        await restart(hass, say, wait, seconds=1)
        assert await say("What's scheduled?") == "I'll turn on the Porch light in 1 hour."
    await wait(minutes=1)
    [stored] = hass_storage["barnabee.schedule"]["data"]["commands"]
    assert stored["steps"][0]["entity_id"] == "light.porch"


async def test_a_missed_ending_puts_things_back_but_opens_nothing(hass, say, wait):
    await say("Turn off the fridge for 10 minutes")
    await say("Lock the back door for 10 minutes")
    await say("Yes")
    await restart(hass, say, wait, hours=3)
    assert (say.state("switch.fridge_freezer"), say.state("lock.back_door")) == ("on", "locked")
    [note] = notifications(hass)
    assert note.startswith("I didn't unlock the Back door")


async def test_nothing_is_ended_that_never_started(hass, say, wait):
    await say("Turn off the porch light in 10 minutes for 10 minutes")
    await say("Turn on the towel rail in 10 minutes for 5 hours")
    await restart(hass, say, wait, hours=3)
    assert await say("What's scheduled?") == "Nothing is scheduled."
    await say("Turn on the porch light in 10 minutes for 10 minutes")
    await say.reset()
    assert (await say("Cancel that")).startswith("Cancelled. I won't turn on the Porch light")
    assert await say("What's scheduled?") == "Nothing is scheduled."
    assert say.calls == []


@pytest.mark.parametrize("while_unloaded", [False, True])
async def test_a_command_follows_a_new_entity_id(hass, say, wait, while_unloaded):
    await say("Turn on the towel rail for 10 minutes")
    if while_unloaded:
        assert await hass.config_entries.async_unload(say.entry.entry_id)
    er.async_get(hass).async_update_entity("switch.towel_rail", new_entity_id="switch.heater")
    await hass.async_block_till_done()
    if while_unloaded:
        assert await hass.config_entries.async_setup(say.entry.entry_id)
    assert say.state("switch.heater") == "on"
    await wait(minutes=11)
    assert say.state("switch.heater") == "off"


async def test_a_satellites_command_does_not_open_a_house_that_is_empty_by_then(hass, say, wait):
    await say("Unlock the front door in an hour")
    await say("Yes")
    place_people(hass, "not_home")
    await wait(minutes=61)
    assert say.state("lock.front_door") == "locked"
    [note] = notifications(hass)
    assert note.startswith("I couldn't unlock the Front door. Everybody is away")


async def test_a_script_that_was_edited_to_unlock_is_not_run(hass, talk_in, wait):
    assert await async_setup_component(hass, "script", {"script": {"visitors": {"sequence": [{"delay": 0}]}}})
    say = await talk_in()
    er.async_get(hass).async_update_entity_options("script.visitors", "conversation", {"should_expose": True})
    assert await say("Run visitors in 10 minutes") == "I'll run visitors in 10 minutes."
    hass.data["script"].get_entity("script.visitors").script.sequence = [UNLOCK]
    await wait(minutes=11)
    assert notifications(hass) == ["I couldn't run visitors. Visitors would now open the house."]


@pytest.mark.parametrize(
    ("now", "text", "ends"),
    [
        ("2027-03-27T23:30:00+00:00", "for 3 hours", "2027-03-28T02:30:00+00:00"),
        ("2027-03-27T23:30:00+00:00", "until 1:30 am", "2027-03-28T01:30:00+00:00"),  # The clocks skip that time.
        ("2027-03-27T23:30:00+00:00", "until 7 am", "2027-03-28T06:00:00+00:00"),
        ("2027-10-30T22:30:00+00:00", "for 3 hours", "2027-10-31T01:30:00+00:00"),
        ("2027-10-30T22:30:00+00:00", "until 1:30 am", "2027-10-31T00:30:00+00:00"),  # They show that time twice.
        ("2027-10-30T22:30:00+00:00", "until 7 am", "2027-10-31T07:00:00+00:00"),
    ],
)
async def test_a_command_is_due_at_the_right_moment_when_the_clocks_change(hass, freezer, now, text, ends):
    await hass.config.async_set_time_zone("Europe/London")
    freezer.move_to(now)
    until, _ = read_until(tokenize(text), 0)
    assert timed(hass, [], None, until).ends.isoformat() == ends


async def test_a_name_stays_text_in_a_notification(hass, say, wait):
    await say("Turn on the towel rail in ten minutes")
    er.async_get(hass).async_update_entity("switch.towel_rail", name="*Rail* <img src=x>")
    await restart(hass, say, wait, hours=3)
    assert r"\*Rail\* \<img src=x\>" in notifications(hass)[0]
