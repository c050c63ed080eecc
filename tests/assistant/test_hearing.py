"""Requests as speech-to-text writes them. The sentences are model-labelled."""

import asyncio

import pytest

from custom_components.barnabee.assistant import pacing
from custom_components.barnabee.language.hearing.soundalikes import Soundalikes

SAME = {
    "Turn on the whole light.": "turn on the hall light",
    "Switch on the porch lied.": "switch on the porch light",
    "Turn on the work top lights.": "turn on the worktop lights",
    "Newt the TV.": "mute the TV",
    "Lock the bag doll.": "lock the back door",
    "Set the dowel stairs thermostat to 18.": "set the downstairs thermostat to 18",
    "Turn off the floor, lamp.": "turn off the floor lamp",
    "Turn off the. Floor lamp.": "turn off the floor lamp",
    "Turn off the floor lamp?": "turn off the floor lamp",
    "Set the downstairs thermostat to 21 and the upstairs 1 to 17.": (
        "set the downstairs thermostat to 21 and the upstairs one to 17"
    ),
    "Turn on the porch light at 730.": "turn on the porch light at 7:30",
    "Turn on the porch light at 7.30 p. m.": "turn on the porch light at 7:30 pm",
    "Is the back door locked.": "is the back door locked?",
    "Is the back doll locked?": "is the back door locked?",
    "Starts the vacuum.": "start the vacuum",
    "Bonnaby, turn on the porch light.": "turn on the porch light",
    "Cook the porch light on.": "put the porch light on",
    "Turn the floor lamp all.": "turn the floor lamp off",
    "Turn on the porch light in the garage light.": "turn on the porch light and the garage light",
    "Turn off all the lights except the night lied.": "turn off all the lights except the night light",
    "Switch on the whole way light.": "switch on the hall light",
    "Floor lamp 240.": "floor lamp to 40",
    "It's the back door locked.": "is the back door locked?",
    "Delete bread for the shopping list.": "delete bread from the shopping list",
    "Goodnight.": "good night",
    "Good night?": "good night",
    "All light off.": "hall light off",
    "Turn on every like upstairs.": "turn on every light upstairs",
    "Lock the back door and set the alarm to a way.": "lock the back door and set the alarm to away",
    "Jut off the lights in the kitchen.": "shut off the lights in the kitchen",
    "Cancel the time her.": "cancel the timer",
}
# Each sounds a little like something that the townhouse has, and is a thing that another house may have.
ABSENT = ["wall light", "deck light", "cot light", "path lights", "torch", "van", "printer", "beacon", "Ben's light"]
ABSENT += ["fan in the kitchen", "light in Ahmed's room", "NAS plug"]


async def test_misheard_words_have_the_reply_of_those_that_were_said(say):
    async def reply(text):
        await say.reset()
        say.home.service_calls.clear()
        return await say(text, area="kitchen"), [call["service"] for call in say.calls]

    expected = {heard: await reply(said) for heard, said in SAME.items()}
    assert not any(speech.startswith("Sorry") for speech, _ in expected.values())
    assert {heard: await reply(heard) for heard in SAME} == expected


async def test_a_thing_that_the_home_lacks_is_not_taken_for_one_that_it_has(say):
    for name in ABSENT:
        assert (await say(f"turn on the {name}", area="kitchen")).startswith("I can't find")
    assert say.calls == []


@pytest.mark.parametrize(("answer", "state"), [("Yes.", "on"), ("No.", "off"), ("What time is it?", "off")])
async def test_a_doubtful_match_is_offered(say, answer, state):
    assert (await say("Turn on the torch light.")).endswith('Did you mean "Turn on the porch light"?')
    assert (say.result.continue_conversation, say.calls) == (True, [])
    await say(answer)
    assert say.state("light.porch") == state


@pytest.mark.parametrize("heard", ["Open the barrage door.", "Oh pen the garage door.", "Unlock the front doll."])
async def test_a_guess_by_sound_opens_the_house_only_after_a_yes(say, heard):
    assert (await say(heard)).endswith("?")
    assert say.calls == []
    await say("yes")
    assert say.calls


async def test_off_by_a_step_switches_nothing_off(say):
    await say("Turn the downstairs thermostat off a touch.")
    assert say.calls == []


async def test_explain_says_how_words_were_heard(hass, say):
    told = await hass.services.async_call("barnabee", "explain", {"text": "Newt the TV"}, True, return_response=True)
    assert (told["heard_as"], told["route"], told["topic"] in {"devices", "music"}) == ("mute the TV", "local", True)


async def test_fluent_words_about_something_else_are_not_bent_into_a_command(say):
    for text in ("more on that from our man in the living room", "fetch me some food", "open the map", "roll the dice"):
        await say(text, area="living_room")
    assert say.calls == []


async def test_other_work_runs_while_soundalikes_are_sought(say, monkeypatch):
    await say("Newt the TV.")
    monkeypatch.setattr(pacing, "_SLICE", 0)
    turns, sought_in, like = 0, set(), Soundalikes.like
    monkeypatch.setattr(Soundalikes, "like", lambda *arguments: sought_in.add(turns) or like(*arguments))

    asked = asyncio.ensure_future(say("Switch the lamb off in the living groom and the sealing light in the bed rum."))
    while not asked.done():
        turns += 1
        await asyncio.sleep(0)

    assert len(sought_in) > 5


async def test_a_respelling_keeps_the_words_of_an_item(say):
    assert "garage" not in await say("But on my shopping list I need carats.")


@pytest.mark.parametrize(
    "heard",
    ["Paladir raised all.", "Set the kitchen speed to 50%", "quit dimming the lights", "I'll turn the lights off"],
)
async def test_a_respelling_that_little_bears_out_is_not_acted_on(say, heard):
    await say(heard, area="kitchen")
    assert say.calls == []


async def test_a_strange_item_in_a_misheard_request_is_offered(say):
    assert (await say("at Parach oaths to the shopping list")).startswith("Did you mean")


async def test_an_unlock_that_may_have_been_and_lock_needs_a_yes(say):
    assert (await say("Turn off the porch light unlock the front door.")).endswith("?")
    assert "unlock" not in [call["service"] for call in say.calls]
