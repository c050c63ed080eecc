"""Which tools a request is offered, and what gives way when they don't all fit. The sentences are model-written."""

import pytest

from custom_components.barnabee.assistant.context.wording import tokens_in
from custom_components.barnabee.assistant.model.budget import fitting, room_left, shortened, with_fitting_examples
from custom_components.barnabee.assistant.model.choosing import _TOOLS
from custom_components.barnabee.assistant.model.prompt import ACT_EXAMPLES
from custom_components.barnabee.language.parse.topic import Topic
from custom_components.barnabee.models import Message, Tool

NEEDED = {
    "stick some capers on the shopping list provided they aren't there yet": "change_list",
    "lentils are gone, get those down for the next grocery run": "change_list",
    "the passport is sorted now, strike it from my chores": "change_list",
    "I don't want this racket": "act",
    "I don't want it so bright in here": "act",
    "I'm in the mood for something by Nina Simone": "play_music",
    "liven the place up with some disco and brighter lights": "play_music act",
    "give me a shout at half five tomorrow morning": "set_alarm set_reminder",
    "I have a flight so I can't sleep past four am": "set_alarm",
    "give me a heads up about the vet on Friday at two": "set_reminder add_event",
    "poke me about the laundry in forty minutes": "set_reminder start_timer",
    "when I get home nag me about the fish": "set_reminder",
    "sound an alarm once twelve minutes have gone by": "set_alarm start_timer",
    "count off ninety seconds for my plank": "start_timer",
    "the rent is paid so drop that nudge": "cancel_scheduled",
    "bedtime, so darken the place and get me up at six": "act set_alarm",
    "for future reference the spare key lives under the gnome": "keep_note",
}
QUESTIONS = (
    "would my alarm be too early for a sloth",
    "did anybody think to put capers on the list",
    "is that timer anywhere near finished",
    "who is behind this tune then",
    "would a meeting at nine tomorrow be madness",
    "could you verify that every last bolt and lock is shot",
)
READING = {"search", "history", "timer_status", "tell_time", "sun_time", "calculate", "find_notes"}


async def offered(chat, model_server, text):
    model_server.default, chat.id = "Hm.", None
    model_server.requests.clear()
    await chat(text)
    return {tool["function"]["name"] for tool in model_server.requests[0]["tools"]}


@pytest.fixture
def only_the_model(monkeypatch):
    """Keep these tests from depending on what the grammars decline."""

    async def async_answer(self, request, conversation, core, on_text):
        reading = await self.reader.async_read(request, conversation)
        return await self._async_rest(request, conversation, reading, on_text)

    monkeypatch.setattr("custom_components.barnabee.assistant.dialog.Dialog._async_route", async_answer)


async def test_a_request_has_the_tools_that_it_needs(only_the_model, chat, model_server):
    lacking = {text: set(names.split()) - await offered(chat, model_server, text) for text, names in NEEDED.items()}
    assert {text: names for text, names in lacking.items() if names} == {}


async def test_a_question_has_no_tool_that_acts(only_the_model, chat, model_server):
    for text in QUESTIONS:
        assert await offered(chat, model_server, text) <= READING, text


async def test_a_time_beside_a_device_brings_no_alarm(only_the_model, chat, model_server):
    text = "kill the floor lamp in ten minutes or thereabouts"
    assert await offered(chat, model_server, text) == {"act", "search", "history"}


async def test_every_tool_of_a_skill_belongs_to_a_topic(hass, chat):
    (entry,) = hass.config_entries.async_entries("barnabee")
    router = await entry.runtime_data.assistant.skills.async_get()
    listed = {name for groups in _TOOLS.values() for group in groups for name in group}
    assert listed == {tool.name for tool in router.tools(Topic)} | {"act", "search", "history"}


def test_a_tool_that_does_not_fit_gives_way_to_a_smaller_one():
    messages = [Message.system("Be brief."), Message.user("Hello")]
    tools = [Tool(name, "word " * size, None, None) for name, size in (("first", 500), ("large", 500), ("small", 5))]
    kept = fitting(messages, tools)
    assert [each.name for each in kept] == ["first", "small"]
    assert room_left(messages, kept) >= 0


@pytest.mark.parametrize(("words", "left"), [(5, 6), (550, 4), (650, 0), (900, 0)])
def test_examples_give_way_in_pairs(words, left):
    messages = [Message.system("word " * words), Message.user("Hello")]
    (tool,) = with_fitting_examples(messages, [Tool("act", "Act.", None, None, ACT_EXAMPLES)])
    assert tool.examples == ACT_EXAMPLES[:left]


def test_long_facts_are_cut_and_say_so():
    facts = shortened(f"The list has: {', '.join(['pickled walnuts'] * 50)}.\nAlarms: none.", 80)
    assert tokens_in(facts) <= 81
    assert "Alarms: none." in facts
    assert facts.endswith("pickled walnuts, and more.")
