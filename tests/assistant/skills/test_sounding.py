"""Alarms and reminders, from when they fall due."""

from unittest.mock import patch

import pytest
from homeassistant.components import persistent_notification
from homeassistant.util.file import WriteError
from pytest_homeassistant_custom_component.common import async_capture_events

RING = ("study", "It's 7:00 AM. This is your alarm.")


async def test_an_alarm_rings_in_its_room_through_a_restart_and_a_snooze(move_in):
    house = await move_in(speech_quiet_start="22:00:00", speech_quiet_end="08:00:00")
    due = async_capture_events(house.hass, "barnabee_due")
    await house("wake me at 7 every day", "study")
    assert house.hass.states.get("sensor.barnabee_next_alarm").state == "2027-01-22T07:00:00+00:00"
    await house.restart()
    await house.go_to("2027-01-22 07:00")
    await house.wait(25)
    assert house.spoken == [RING] * 3
    assert house.hass.states.get("event.barnabee_due").attributes["area"] == "study"

    assert "Alarm" not in await house("stop", "kitchen")
    assert await house("snooze", "study") == "Snoozing for 9 minutes."
    house.spoken.clear()
    await house.restart("2027-01-22 07:08")
    assert house.spoken == []
    await house.go_to("2027-01-22 07:10")
    assert len(house.spoken) == 1

    assert await house("stop", "study") == "Alarm off."
    assert await house("turn off the alarm", "study") == "It's off."
    await house.wait(30)
    assert (len(house.spoken), len(due)) == (1, 1)
    assert await house.items() == ["01-23 07:00 mon,tue,wed,thu,fri,sat,sun"]


async def test_an_alarm_gives_up_after_ten_minutes(house):
    await house("wake me at 7", "study")
    await house.go_to("2027-01-22 07:00")
    await house.go_to("2027-01-22 07:09:30")
    assert len(await house.items()) == 1
    await house.go_to("2027-01-22 07:10:01")
    assert await house.items() == []


async def test_with_its_speaker_offline_an_alarm_goes_to_a_phone_and_wakes_no_other_room(house):
    house.add_phone("helens_phone")
    await house("wake me at 7", "study")
    house.dead.add("study")
    await house.go_to("2027-01-22 07:00")
    await house.wait(30)
    assert (house.sent, house.spoken) == ([("helens_phone", RING[1], True)], [])


async def test_with_no_phone_either_it_rings_in_another_room(house):
    await house("wake me at 7", "study")
    house.hass.states.async_set("assist_satellite.voice_satellite_study", "unavailable")
    await house.go_to("2027-01-22 07:00")
    ((room, _),) = house.spoken
    assert await house("stop", room) == "Alarm off."


async def test_with_nothing_to_ring_on_it_says_so_at_once(house):
    for entity_id in house.hass.states.async_entity_ids("assist_satellite"):
        house.hass.states.async_set(entity_id, "unavailable")
    assert "no speaker or phone" in await house("wake me at 7")
    assert await house.items() == []


@pytest.mark.parametrize(("evening", "utc"), [("2027-03-27", "03-28T01:30"), ("2027-10-30", "10-31T00:30")])
async def test_an_alarm_rings_once_on_the_night_that_the_clocks_change(house, evening, utc):
    await house.go_to(f"{evening} 22:00")
    await house("set an alarm for 1:30 am every day")
    assert house.hass.states.get("sensor.barnabee_next_alarm").state == f"2027-{utc}:00+00:00"
    house.freezer.move_to(f"2027-{utc}:00+00:00")
    await house.wait(0)
    assert await house("stop") == "Alarm off."
    (left,) = await house.items()
    assert left.startswith({"2027-03-27": "03-29 01:30", "2027-10-30": "11-01 01:30"}[evening])


async def test_what_was_missed_in_a_restart_is_still_told(house):
    await house("remind me at 11 to call the bank")
    await house("set an alarm for 11:30", "study")
    await house.restart("2027-01-21 15:00")
    await house.wait(10)
    assert sorted(house.spoken) == [
        ("kitchen", "This reminder was due today at 11:00 AM: call the bank."),
        ("study", "I couldn't ring the alarm that was due today at 11:30 AM."),
    ]
    assert await house.items() == []


async def test_a_reminder_can_be_had_again(house):
    await house("remind me at 11 to call the bank")
    await house.go_to("2027-01-21 11:00")
    assert house.spoken == [("kitchen", "Here's your reminder: call the bank.")]
    await house("remind me again in an hour")
    assert await house.items() == ["01-21 12:00 call the bank"]


async def test_a_repeat_ends_when_it_was_told_to(house):
    await house("remind me to take my tablets every day at 9 am until Saturday")
    for day in (22, 23, 24):
        await house.go_to(f"2027-01-{day} 09:00")
    assert (len(house.spoken), await house.items()) == (2, [])


async def test_a_reminder_for_somebody_who_is_out_goes_to_their_phone_alone(house):
    house.add_phone("helens_phone")
    house.add_phone("raj_pixel")
    await house("remind Raj at 11 to buy milk")
    await house.go_to("2027-01-21 11:00")
    assert (house.sent, house.spoken) == ([("raj_pixel", "Raj, here's your reminder: buy milk.", False)], [])


async def test_a_reminder_waits_for_its_person_to_leave_and_come_home(house):
    assert await house("remind me to feed the cat when I get home") == "Who is it for?"
    assert await house("Helen") == "Reminder set for when Helen gets home: feed the cat."
    for state in ("unavailable", "home", "not_home"):
        house.say.set("person.helen", state)
        await house.wait(0)
    await house.restart("2027-01-21 17:00")
    assert house.spoken == []
    house.say.set("person.helen", "home")
    await house.wait(0)
    await house.go_to("2027-01-21 17:02")
    assert house.spoken == [("kitchen", "Helen, here's your reminder: feed the cat.")]


async def test_a_reminder_that_nothing_takes_becomes_a_notification(house):
    await house("remind me at 11 to call <b>Bob</b>")
    house.dead = {
        each.removeprefix("assist_satellite.voice_satellite_") for each in house.hass.states.async_entity_ids()
    }
    await house.go_to("2027-01-21 11:00")
    await house.go_to("2027-01-21 11:11")
    (note,) = persistent_notification._async_get_or_create_notifications(house.hass).values()
    assert "Bob" in note["message"]
    assert "<b>" not in note["message"]


async def test_what_could_not_be_saved_is_not_simply_confirmed(house):
    with patch("homeassistant.helpers.storage.Store._async_write_data", side_effect=WriteError("full")):
        for text in ("wake me at six", "cancel my alarm", "remember that the fuse is in the tin", "forget that"):
            assert "couldn't save" in await house(text)
    await house.wait(35)
