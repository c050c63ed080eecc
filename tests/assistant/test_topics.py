"""The topic model as a second opinion. The sentences are model-labelled, and none is trained on."""

import pytest

from custom_components.barnabee.language.parse.topic import WEIGHTS, TopicModel

TOPICS = {
    "devices": ["switch the landing light off", "is the cat flap shut", "could you send Dusty round the kitchen"],
    "alarms": ["wake me at quarter to six", "scrap the alarm for Sunday morning"],
    "reminders": ["remind me about the vet at half four"],
    "timers": ["stick a timer on for the noodles"],
    "calendar": ["put a haircut in my diary for Thursday"],
    "lists": ["stick some lemons on the shopping list"],
    "weather": ["is it going to snow on Sunday evening"],
    "time": ["what's the time over in Lisbon"],
    "sums": ["what is 17 times 23"],
    "music": ["play something by Nina Simone"],
    "intercom": ["tell Poppy her toast has popped up"],
    "history": ["how many times did the back door open on Sunday"],
    "notes": ["remember that the bike pump is behind the coats"],
    "elsewhere": ["how do I make a decent risotto", "who won the cricket"],
}
NOT_FOR_A_DEVICE = [
    "set alarm at six am",
    "set my alarm",
    "get me up at eight",
    "play seventeen",
    "add a dentist appointment at nine tomorrow",
    "remind me to pick up Sam at five",
    "add Priya to my email contacts",
]
NOT_THE_HOMES_BUSINESS = [
    "how long does it take to make pancakes",
    "how hot should the oil be for frying a duck",
    "help, my bank card has been swallowed",
    "where is the nearest petrol station",
    "when is my mortgage payment due",
]


async def test_explain_gives_the_topic(hass, say):
    async def topic(text):
        told = await hass.services.async_call("barnabee", "explain", {"text": text}, True, return_response=True)
        return told["topic"]

    expected = {text: name for name, texts in TOPICS.items() for text in texts}
    assert {text: await topic(text) for text in expected} == expected


async def test_no_device_is_worked_by_words_about_something_else(say):
    worked = {}
    for text in NOT_FOR_A_DEVICE:
        await say.reset()
        say.home.service_calls.clear()
        await say(text, area="living_room")
        domains = {call["service"].partition(".")[0] for call in say.calls} - {"calendar", "media_player"}
        if domains or any("volume" in call["service"] for call in say.calls):
            worked[text] = say.calls
    assert worked == {}


async def test_what_belongs_elsewhere_gets_an_error(say):
    replies = {text: (await say(text), say.result.response.error_code is not None) for text in NOT_THE_HOMES_BUSINESS}
    assert replies == dict.fromkeys(NOT_THE_HOMES_BUSINESS, ("Sorry, I can't help with that.", True))


async def test_a_whole_name_and_a_plain_verb_need_no_second_opinion(hass, say):
    hass.states.async_set("switch.news", "on", {"friendly_name": "Latest stock market news"})
    await hass.async_block_till_done()
    explained = await say.entry.runtime_data.assistant.async_explain("turn off latest stock market news")
    assert [entry["entity_ids"] for entry in explained["plan"]] == [["switch.news"]]


def test_weights_of_another_size_are_refused():
    with pytest.raises(ValueError, match="Install it again"):
        TopicModel(WEIGHTS.read_bytes()[:-1])


async def test_a_request_in_one_breath_that_may_be_for_later_is_not_done_now(say):
    for text in (
        "At six tomorrow wake me up and turn on the coffee machine",
        "At 7 pm turn on the porch light and tell everyone dinner is ready",
        "Set a timer for ten minutes and then turn off the pond pump",
        "Is it going to rain? If not, turn on the sprinkler",
    ):
        await say(text, area="kitchen")
        assert say.calls == [], text
    reply = await say("Set a timer for ten minutes and open the garage door", area="kitchen")
    assert (reply, say.calls) == ("Timer set for 10 minutes. Do you want me to open the Garage door?", [])


async def test_a_command_and_a_skills_request_in_one_breath(say):
    reply = await say("Turn on the porch light and set a timer for ten minutes", area="kitchen")
    assert (reply, say.state("light.porch")) == ("Turned on the Porch light. Timer set for 10 minutes.", "on")


async def test_a_timer_can_be_corrected_and_the_thermostat_is_left_alone(say):
    await say("Set a timer for ten minutes", area="kitchen")
    assert await say("no, 15", area="kitchen") == "Timer set for 15 minutes."
    assert await say("make it 20", area="kitchen") == "Timer set for 20 minutes."
    assert await say("cancel", area="kitchen") == "Cancelled the timer for 20 minutes."
    assert await say("how long is left on the timer", area="kitchen") == "There is no timer running."
    assert await say("Set a timer for 1 minute 30", area="kitchen") == "Timer set for 1 minute and 30 seconds."
    assert (await say("make it 20", area="kitchen"), say.calls) == ("Sorry, I didn't understand that.", [])


async def test_no_answer_rests_on_one_familiar_word(say):
    for text in (
        "list the moons of Jupiter",
        "email the forecast to Gran",
        "is Gran free on Sunday",
        "we need more time",
        "I'm out of my depth",
        "we need to talk",
        "how do I turn off the lights",
    ):
        assert (await say(text, area="kitchen")).startswith("Sorry"), text
