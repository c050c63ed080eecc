import asyncio
from datetime import timedelta

from homeassistant.components import persistent_notification
from homeassistant.const import EVENT_CALL_SERVICE
from homeassistant.exceptions import HomeAssistantError
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_capture_events, async_fire_time_changed


def notifications(hass):
    return [each["message"] for each in persistent_notification._async_get_or_create_notifications(hass).values()]


async def test_like_devices_share_one_call_with_the_callers_context(hass, say, hass_admin_user):
    events = async_capture_events(hass, EVENT_CALL_SERVICE)
    await say("Turn off all the lights", user=hass_admin_user)
    [event] = events
    assert len(event.data["service_data"]["entity_id"]) == 5
    assert event.context.user_id == hass_admin_user.id


async def test_each_device_of_a_group_is_reported_as_it_was_seen(say):
    async def refuse(**kwargs):
        raise HomeAssistantError("no route")

    say.device("light.mirror").async_turn_on = refuse
    reply = await say("Turn on the bathroom lights and the shed light")
    assert reply == (
        "Turned on the Bathroom downlights. The Mirror light reported an error. The Shed light is unavailable."
    )


async def test_a_slow_light_is_under_way_and_then_silent(hass, say):
    light, release = say.device("light.porch"), asyncio.Event()

    async def slowly(**kwargs):
        await release.wait()
        light.change(is_on=True)

    light.async_turn_on = slowly
    assert await say("Turn on the porch light") == "Turning on the Porch light."
    release.set()
    await hass.async_block_till_done(wait_background_tasks=False)
    await asyncio.sleep(0.01)
    assert say.state("light.porch") == "on"
    assert notifications(hass) == []
    assert await say("Undo that") == "Turned off the Porch light."


async def test_a_light_that_never_answers_is_reported_later(hass, say):
    async def ignore(**kwargs):
        pass

    say.device("light.porch").async_turn_on = ignore
    assert await say("Turn on the porch light") == "Turning on the Porch light."
    async_fire_time_changed(hass, dt_util.utcnow() + timedelta(seconds=11))
    await asyncio.sleep(0.01)
    assert notifications(hass) == ["I couldn't turn on the Porch light. The Porch light isn't responding."]


async def test_a_lock_is_waited_for(hass, say):
    lock = say.device("lock.back_door")

    async def motor(**kwargs):
        hass.loop.call_later(0.25, lambda: lock.change(is_locked=True))

    lock.async_lock = motor
    assert await say("Lock the back door") == "Locked the Back door."


async def test_a_lock_that_jams_is_not_called_locked(say):
    lock = say.device("lock.back_door")

    async def jam(**kwargs):
        lock.change(is_jammed=True)

    lock.async_lock = jam
    assert await say("Lock the back door") == "The Back door is jammed."
    assert say.result.response.error_code


async def test_undo_leaves_what_was_changed_since(say):
    await say("Dim the hall light to 20 percent")
    say.set("light.hall_ceiling", "on", brightness=200)
    assert await say("Undo") == "The Ceiling light in the Hall has changed since, so I left that alone."


async def test_undo_goes_back_one_turn_at_a_time_and_only_so_far(hass, say, freezer):
    await say("Close the study blind")
    await say("Make the floor lamp blue")
    await say("Turn off the upstairs thermostat")
    await say("Undo")
    await say("Undo")
    assert say.state("climate.upstairs") == "heat"
    assert hass.states.get("light.floor_lamp").attributes["rgb_color"] == (255, 180, 110)
    for _ in range(2):
        freezer.tick(timedelta(minutes=3))
        await say("Thanks")
    assert await say("Undo") == "There is nothing recent to undo."


async def test_a_device_that_an_automation_puts_back_is_not_called_dead(hass, say):
    rule = {
        "alias": "No porch light",
        "triggers": {"trigger": "state", "entity_id": "light.porch", "to": "on"},
        "actions": {"action": "light.turn_off", "entity_id": "light.porch"},
    }
    assert await async_setup_component(hass, "automation", {"automation": rule})
    light = say.device("light.porch")

    async def unhurried(**kwargs):
        light.change(is_on=True)
        while say.state("light.porch") == "on":
            await asyncio.sleep(0)

    light.async_turn_on = unhurried
    told = [await say("Turn on the porch light")]
    await hass.async_block_till_done(wait_background_tasks=True)
    assert "The Porch light was changed straight back by the automation “No porch light”." in " ".join(
        told + notifications(hass)
    )


async def test_a_speaker_that_shows_paused_has_stopped(say):
    player = say.device("media_player.tv")
    player.async_media_stop = player.async_media_pause
    assert await say("Stop the living room TV") == "Stopped the Living Room TV."


async def test_a_blind_that_only_assumes_its_state_is_done_once_told(say):
    async def send(**kwargs):
        pass

    blind = say.device("cover.kitchen_blind")
    blind.async_close_cover, blind._attr_assumed_state = send, True
    say.set("cover.kitchen_blind", "open")
    assert await say("Close the kitchen blind") == "Closed the Kitchen blind."
