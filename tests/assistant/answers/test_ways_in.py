import pytest


@pytest.fixture
async def say(talk_in):
    say = await talk_in()
    for lock in ("lock.back_door", "lock.side_gate"):
        say.set(lock, "locked")
    say.set("binary_sensor.bathroom_window", "off")
    return say


async def test_a_shut_house_is_secure(say):
    assert await say("Is the house secure?") == "Yes, all 4 locks are locked."


@pytest.mark.parametrize("text", ["Is the house secure?", "Is everything locked up?", "Is anything unlocked?"])
async def test_a_house_with_its_garage_open_is_not(say, text):
    say.set("cover.garage_door", "open")
    say.set("binary_sensor.kitchen_window", "on")
    assert await say(text) == "All 4 locks are locked, but the Garage door and the Kitchen window are open."


async def test_a_question_about_doors_leaves_out_windows_and_one_about_a_door_the_rest(say):
    say.set("cover.garage_door", "open")
    say.set("binary_sensor.kitchen_window", "on")
    assert await say("Are all the doors locked?") == "All 4 locks are locked, but the Garage door is open."
    assert await say("Is the front door locked?") == "Yes, the Front door is locked."


async def test_a_lock_is_not_called_locked_without_a_word_of_its_open_door(hass, say):
    hass.states.async_set("binary_sensor.front", "on", {"device_class": "door", "friendly_name": "Front door contact"})
    await hass.async_block_till_done()
    assert await say("Is the front door locked?") == "The Front door is locked, but the Front door contact is open."
