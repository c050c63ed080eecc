from datetime import timedelta

import pytest
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import label_registry as lr
from homeassistant.setup import async_setup_component

FRONT, BACK, GARAGE = "lock.front_door", "lock.back_door", "cover.garage_door"


async def test_one_door_named_exactly_opens_at_once(say):
    assert await say("Unlock the front door") == "Unlocked the Front door."
    assert await say("Open the garage door") == "Opened the Garage door."
    assert (say.state(FRONT), say.state(GARAGE)) == ("unlocked", "open")


async def test_confirm_unlock_asks_first_but_never_to_lock(talk_in):
    say = await talk_in(confirm_unlock=True)
    assert await say("Lock the back door") == "Locked the Back door."
    assert await say("Unlock the front door") == "Do you want me to unlock the Front door?"
    assert say.result.continue_conversation
    assert say.state(FRONT) == "locked"
    assert await say("Yes please") == "Unlocked the Front door."


@pytest.mark.parametrize(
    "turns",
    [
        ["Unlock the front door and the patio door"],
        ["Unlock all the doors"],
        ["Unlock the frunt dor"],
        ["Is the front door locked?", "Unlock it"],
        ["Front door open"],
        ["Unlock the hall"],
        ["The front door needs unlocking"],
    ],
)
async def test_any_other_way_of_opening_takes_a_yes(say, turns):
    for turn in turns:
        reply = await say(turn)
    assert say.calls == []
    if "frunt" not in turns[0]:
        assert reply.endswith("?")
        await say("yes")
        assert say.state(FRONT) == "unlocked"


async def test_a_yes_runs_once(say):
    await say("Unlock all the doors")
    await say("Yes")
    say.set(FRONT, "locked")
    assert await say("Yes") == "Okay."
    assert say.state(FRONT) == "locked"


@pytest.mark.parametrize("answer", ["no", "yes but not the front", "yes?", "I said yes to him", "what time is it"])
async def test_only_a_plain_yes_in_the_next_turn_counts(say, answer):
    await say("Unlock the front door and the patio door")
    await say(answer)
    await say("yes")
    assert say.calls == []


async def test_a_late_yes_is_refused(say, freezer):
    await say("Unlock the front door and the patio door")
    freezer.tick(timedelta(seconds=31))
    assert "too long ago" in await say("yes")
    assert say.calls == []


async def test_a_yes_from_another_device_is_no_answer(say):
    await say("Unlock the front door and the patio door", area="hall")
    await say("yes", area="porch")
    assert say.calls == []


async def test_its_own_question_is_not_taken_for_a_request(say):
    question = await say("Unlock the front door and the patio door", area="hall")
    assert await say(question, area="hall") == ""
    assert say.calls == []
    await say("yes", area="hall")
    assert say.state(FRONT) == "unlocked"


async def test_disarming_takes_a_yes(say):
    await say("Arm the alarm")
    assert await say("Disarm the burglar alarm") == "Do you want me to disarm the Burglar alarm?"
    assert say.state("alarm_control_panel.house") == "armed_away"


@pytest.mark.parametrize("turns", [["Lock the back door", "Undo that"], ["Lock the back door", "No, the patio door"]])
async def test_undoing_a_lock_takes_a_yes(say, turns):
    for turn in turns:
        reply = await say(turn)
    assert reply.endswith("Do you want me to unlock the Back door?")
    assert say.state(BACK) == "locked"


@pytest.mark.parametrize("text", ["Unlock the front door in five minutes", "Lock the back door for an hour"])
async def test_opening_later_takes_a_yes_now(say, text):
    assert (await say(text)).startswith("Do you want me to")
    assert say.calls == []
    assert await say("What's scheduled?") == "Nothing is scheduled."


async def test_a_scene_is_judged_by_what_it_does(hass, talk_in):
    scenes = [
        {"name": "Welcome", "entities": {FRONT: "unlocked"}},
        {"name": "Batten down", "entities": {BACK: "locked"}},
    ]
    assert await async_setup_component(hass, "scene", {"scene": scenes})
    say = await talk_in()
    assert await say("Activate welcome") == "Do you want me to run Welcome?"
    assert await say("Activate batten down") == "Ran Batten down."
    await hass.async_block_till_done()
    assert (say.state(FRONT), say.state(BACK)) == ("locked", "locked")


@pytest.mark.parametrize(
    ("step", "opens"),
    [
        ({"action": "lock.unlock", "target": {"entity_id": FRONT}}, True),
        ({"action": "cover.open_cover", "target": {"area_id": "garage"}}, True),
        ({"repeat": {"count": 1, "sequence": [{"action": "cover.toggle", "entity_id": GARAGE}]}}, True),
        ({"action": "script.inner"}, True),
        ({"action": "{{ 'lock.unlock' }}", "target": {"entity_id": FRONT}}, True),
        ({"action": "lock.lock", "target": {"entity_id": BACK}}, False),
        ({"action": "cover.open_cover", "target": {"entity_id": "cover.kitchen_blind"}}, False),
    ],
)
async def test_a_script_is_judged_by_what_it_does(hass, talk_in, step, opens):
    inner = {"sequence": [{"action": "lock.open", "target": {"entity_id": FRONT}}]}
    scripts = {"visitors": {"alias": "Visitors", "sequence": [step]}, "inner": inner}
    assert await async_setup_component(hass, "script", {"script": scripts})
    say = await talk_in()
    er.async_get(hass).async_update_entity_options("script.visitors", "conversation", {"should_expose": True})
    assert await say("Run visitors") == ("Do you want me to run Visitors?" if opens else "Ran Visitors.")
    await hass.async_block_till_done()


async def test_a_group_with_the_garage_in_it_takes_a_yes(hass, say):
    members = {"friendly_name": "Shutters", "entity_id": [GARAGE, "cover.kitchen_blind"], "supported_features": 3}
    hass.states.async_set("cover.shutters", "closed", members)
    assert await say("Open the shutters") == "Do you want me to open the Shutters?"


async def test_everything_spares_what_is_protected(hass, say):
    label = lr.async_get(hass).async_create("Protected")
    er.async_get(hass).async_update_entity("switch.coffee_machine", labels={label.label_id})
    say.set("switch.coffee_machine", "on")
    await say("Turn off everything in the kitchen")
    await say("Turn off all the plugs")
    assert say.state("light.kitchen_spotlights") == "off"
    assert (say.state("switch.coffee_machine"), say.state("switch.fridge_freezer")) == ("on", "on")
    assert await say("Turn off the fridge") == "Turned off the Fridge freezer plug."


async def test_a_user_controls_only_what_they_may(say, hass_read_only_user):
    reply = await say("Turn on the porch light", user=hass_read_only_user)
    assert reply == "I'm not allowed to control the Porch light for you."
    assert "not allowed" in await say("Turn on the porch light in a minute", user=hass_read_only_user)
    assert say.calls == []


async def test_a_value_out_of_range_stops_the_whole_command(say):
    say.set("climate.upstairs", "off")
    reply = await say("Turn the upstairs thermostat on at 90 degrees")
    assert reply == "The Upstairs thermostat only goes from 7 to 35 degrees."
    assert say.calls == []
