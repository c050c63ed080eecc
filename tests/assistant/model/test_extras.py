"""A model with the skills' tools, the rulebook, and the abilities that few devices have."""

from unittest.mock import patch

import pytest
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.core import Context
from homeassistant.helpers import entity_registry as er

from custom_components.barnabee.assistant.model.choosing import Need, Wanted
from custom_components.barnabee.ports import Request
from tests.model_server import call

ALARM = "the dawn chorus starts around six so do the needful with an alarm"


@pytest.fixture
async def say(talk_in, model_server, freezer):
    freezer.move_to("2027-01-21 18:20:00+00:00")
    return await talk_in("real_home", subentries=[model_server.subentry()])


def tools(model_server):
    return {tool["function"]["name"] for tool in model_server.requests[-1]["tools"]}


async def scheduled(hass):
    listed = await hass.services.async_call("barnabee", "list_scheduled", {}, blocking=True, return_response=True)
    return [item["at"][11:16] for item in listed["items"]]


async def test_a_skill_is_a_tool_whose_outcome_is_spoken_and_whose_facts_come_first(hass, say, model_server):
    hass.services.async_register("notify", "mobile_app_phone", lambda _: None)
    model_server.script(call("set_alarm", when="at sparrow o'clock"), call("set_alarm", when="6 am"))
    assert "6" in await say(ALARM)
    assert (await scheduled(hass), len(model_server.requests)) == (["06:00"], 2)
    assert tools(model_server).isdisjoint({"act", "search", "start_timer"})

    model_server.script(call("cancel_scheduled"), "Far too early.")
    assert await say("would my alarm be too early for a sloth") == "Far too early."
    assert tools(model_server) == {"search"}
    assert "6" in model_server.requests[2]["messages"][-1]["content"].partition("It is")[0]
    assert await scheduled(hass) == ["06:00"]


@pytest.mark.parametrize(
    ("answer", "is_spoken"),
    [
        ("You have one alarm set, for tomorrow at 6 AM.", True),
        ("Your alarm is set for tomorrow at 7 AM.", False),
        ("Your alarm for tomorrow at 6 AM is off.", False),
    ],
)
async def test_a_model_may_retell_what_is_set_and_no_more(hass, say, model_server, answer, is_spoken):
    hass.services.async_register("notify", "mobile_app_phone", lambda _: None)
    model_server.script(call("set_alarm", when="6 am"), answer)
    await say(ALARM)
    assert (answer in await say("wake up alarms in a nutshell old bean")) == is_spoken


async def test_a_skill_that_the_words_do_not_point_to_waits_for_a_yes(hass, say):
    hass.services.async_register("notify", "mobile_app_phone", lambda _: None)
    router = await say.entry.runtime_data.assistant.skills.async_get()
    tool = next(each for each in router.tools(["alarms"]) if each.name == "set_alarm")
    reply = await tool.async_run({"when": "6 am"}, Request("the breakfast show is back at six", Context()))
    assert (reply.speech, await scheduled(hass)) == ("Shall I set an alarm for tomorrow at 6:00 AM?", [])


async def test_a_model_changes_a_list(hass, chat, model_server):
    model_server.script(
        call("change_list", do="add_item", items="capers, tahini", list="Shopping list"),
        call("change_list", do="complete_item", items="capers"),
    )
    assert "capers and tahini" in await chat("stick capers and tahini on the list provided they aren't there yet")
    assert hass.states.get("todo.shopping").state == "5"
    await chat("the capers are in the bag so my list is behind the times")
    assert hass.states.get("todo.shopping").state == "4"


@pytest.mark.parametrize("name", ["Shopping list", "shopping", "the weekly list"])
@pytest.mark.parametrize(
    "text",
    [
        "don't go sticking capers on the list",
        "capers want to go on the list as soon as the jar is empty",
        "capers have really gone up in the supermarket",
    ],
)
async def test_a_list_waits_for_a_yes_unless_the_words_ask_for_it_now(hass, chat, model_server, text, name):
    er.async_get(hass).async_update_entity("todo.shopping", name="Weekly shopping list")
    await hass.async_block_till_done()
    model_server.script(call("change_list", do="add_item", items="capers", list=name))
    assert (await chat(text), hass.states.get("todo.shopping").state) == ("Shall I add capers?", "3")
    await chat("yes")
    assert hass.states.get("todo.shopping").state == "4"


async def test_a_tool_that_is_only_a_guess_waits_for_a_yes(chat, model_server):
    model_server.script(call("tell", text="Hello"))
    with patch("custom_components.barnabee.assistant.model.extras.choose_tools") as choose:
        choose.return_value = Wanted((), {"tell": Need.GUESS})
        assert (await chat("that is one way to say it, old bean")).startswith("Shall I tell")


async def test_no_code_in_the_home_reaches_the_model(hass, say, model_server):
    hass.states.async_set("sensor.guest_wifi", "swordfish", {"friendly_name": "Guest wifi password"})
    async_expose_entity(hass, "conversation", "sensor.guest_wifi", True)
    await say("add gate code 4821 to the shopping list")
    model_server.script(call("search", query="shopping list") + call("search", query="guest wifi password"), "Fine.")
    await say("what should I worry about")
    sent = str(model_server.requests)
    assert "ate code [code]" in sent and "Guest wifi password (sensor): hidden" in sent
    assert "4821" not in sent and "swordfish" not in sent


async def test_a_wish_that_waits_for_an_event_goes_to_the_rulebook(hass, say, model_server):
    model_server.script(call("propose_rule", rule="Turn off all the lights at 11 pm."))
    await say("banish the glow of the lights later")
    assert "act" not in tools(model_server)
    synced = await hass.services.async_call("barnabee", "sync_rulebook", {}, blocking=True, return_response=True)
    assert "Turn off all the lights at 11 pm." in [each["passage"] for each in synced["proposals"]]


async def test_a_model_is_offered_the_settings_of_the_devices_that_it_is_shown(hass, say, model_server):
    blind = next(each for each in hass.states.async_all("cover") if "current_tilt_position" in each.attributes)
    model_server.script(call("act", steps=[{"device": blind.entity_id, "do": "set", "setting": "tilt", "value": 35}]))
    await say(f"give the {blind.name} a rakish angle")
    assert hass.states.get(blind.entity_id).attributes["current_tilt_position"] == 35
    assert "effect" not in str(model_server.requests[0]["tools"])
