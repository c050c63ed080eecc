"""Talk in a home that has Home Assistant's own exposure, which hides locks, the alarm, scripts and helpers."""

import pytest
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity

from tests.townhouse import Talker

NO_LOCK = "I can't find a lock. No lock is exposed to Assist; you can change that in Settings, under Voice assistants."
NO_ALARM = NO_LOCK.replace("a lock", "an alarm").replace("No lock", "No alarm panel")
NO_SENSOR = "I can't see any leak sensor. It may need to be exposed in Settings, under Voice assistants."
ENTITIES = {
    "lock.front": ("unlocked", "Front Door Lock", None),
    "binary_sensor.front": ("off", "Front Door", "door"),
    "cover.garage": ("closed", "Garage Door", "garage"),
    "alarm_control_panel.house": ("armed_away", "House Alarm", None),
    "binary_sensor.smoke": ("off", "Smoke Alarm", "smoke"),
    "binary_sensor.fumes": ("on", "Loft Smoke Alarm Smoke detected", "smoke"),
    "binary_sensor.dryer": ("off", "Dryer Door", "door"),
    "scene.movie": ("unknown", "Movie Night", None),
    "input_boolean.guests": ("off", "Guest Mode", None),
    "lawn_mower.moe": ("docked", "Moe", None),
    "script.good_night": ("off", "Good Night", None),
}


@pytest.fixture
async def say(hass, start_barnabee):
    for entity_id, (state, name, device_class) in ENTITIES.items():
        hass.states.async_set(entity_id, state, {"friendly_name": name, "device_class": device_class})
    await start_barnabee()
    expose(hass, "binary_sensor.smoke")
    expose(hass, "binary_sensor.fumes")
    return Talker(hass, "townhouse")


def expose(hass, entity_id):
    async_expose_entity(hass, "conversation", entity_id, True)


async def test_no_property_is_answered_from_another(say):
    expected = {
        "Is the front door locked?": NO_LOCK,
        "did I lock the front door": NO_LOCK,
        "Is the house locked up for the night?": NO_LOCK,
        "Are the doors unlocked?": NO_LOCK,
        "Lock the doors": NO_LOCK,
        "Lock the back door in ten minutes": NO_LOCK,
        "Is the alarm armed?": NO_ALARM,
        "Is the alarm on?": NO_ALARM,
        "Is the garage locked?": "I can't tell, but the Garage Door is closed.",
        "Is the dryer running?": "I can't tell whether the dryer is on.",
        "Is there a leak?": NO_SENSOR,
        "Is the loft smoke alarm going off?": "Yes, the Loft Smoke Alarm Smoke detected is detecting smoke.",
        "Is the front door open?": "No, the Front Door is closed.",
    }
    assert {text: await say(text) for text in expected} == expected


async def test_only_an_admin_is_told_what_is_hidden(say, hass_admin_user, hass_read_only_user):
    hidden = {
        "Is the front door locked?": "The Front Door Lock",
        "Is the house locked?": "The Front Door Lock",
        "Is the alarm armed?": "The House Alarm",
        "Unlock the front door": "The Front Door Lock",
        "Guest mode on": "The Guest Mode",
        "Start the mower": "Moe",
        "Good night": "Good Night",
    }
    for text, name in hidden.items():
        told = f"{name} is hidden from Assist. You can expose it in Settings, under Voice assistants."
        assert await say(text, user=hass_admin_user) == told
        for user in (None, hass_read_only_user):
            assert "hidden" not in await say(text, user=user)


async def test_what_is_hidden_is_followed(hass, say, hass_admin_user):
    assert "hidden" in await say("Is guest mode on?", user=hass_admin_user)
    hass.states.async_set("siren.shed", "off", {"friendly_name": "Shed Klaxon"})
    expose(hass, "input_boolean.guests")

    assert await say("Is guest mode on?", user=hass_admin_user) == "No, the Guest Mode is off."
    assert "The Shed Klaxon is hidden" in await say("Is the shed klaxon on?", user=hass_admin_user)


async def test_the_house_is_not_called_locked_while_a_lock_is_hidden(hass, say):
    hass.states.async_set("lock.back", "locked", {"friendly_name": "Back Door"})
    expose(hass, "lock.back")

    assert await say("Is the house locked?") == (
        "The Back Door is locked. I only see the locks that are exposed to Assist."
    )
    assert (await say("Is the front door locked?")).startswith("I can't find a lock for the front door.")


async def test_what_is_hidden_by_default_is_said_to_need_exposing(say):
    for text in ("Set the alarm to away", "Shut off the water", "Start the mower", "Is Sam home?", "Will it rain?"):
        assert "exposed in Settings, under Voice assistants" in await say(text), text


async def test_a_hidden_mode_is_not_taken_for_another_things_setting(hass, talk_in, hass_admin_user):
    say = await talk_in("real_home")
    for entity_id in ("input_boolean.vacation_mode", "input_select.house_mode"):
        async_expose_entity(hass, "conversation", entity_id, False)

    for text in (
        "Turn on vacation mode",
        "Set house mode to away",
        "What's the house mode?",
        "Is guest mode on?",
        "Turn on guest mode",
    ):
        assert (await say(text)).startswith("I can't find that mode."), text
        assert "mode is hidden from Assist" in await say(text, user=hass_admin_user), text
    explained = await hass.services.async_call(
        "barnabee", "explain", {"text": "Turn on vacation mode"}, blocking=True, return_response=True
    )
    assert [each["kind"] for each in explained["plan"]] == ["refusal"]
    assert "Water heater" not in await say("Set the house to away")
    assert "away mode of the Water heater" in await say("Put the water heater in vacation mode")


async def test_a_mode_that_the_home_lacks_is_not_a_switch_with_a_like_name(hass, say):
    hass.states.async_set("switch.party_wifi", "on", {"friendly_name": "Party WiFi"})

    assert (await say("Is party mode on?")).startswith("I can't find that mode.")


async def test_a_hidden_lock_is_missed_although_its_door_sensor_is_exposed(hass, talk_in):
    say = await talk_in("real_home")
    async_expose_entity(hass, "conversation", "lock.front_door", False)

    assert await say("Lock the front door") == NO_LOCK


async def test_a_hidden_routine_is_said_not_to_have_run(hass, say, hass_admin_user):
    hass.states.async_set("script.leaving", "off", {"friendly_name": "Leaving Home"})
    for text in ("Good night", "We're off to bed", "I'm heading out"):
        assert await say(text) == (
            "I haven't run anything. A routine for that needs to be exposed in Settings, under Voice assistants."
        )
    assert (await say("I'm heading out", user=hass_admin_user)).startswith("Leaving Home is hidden")
    assert await say("Good morning") == "Hello."
