"""A model with the skills' tools, the rulebook, and the abilities that few devices have."""

import pytest
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.core import Context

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

    model_server.script(call("cancel_scheduled"))
    assert (await say("would my alarm be too early for a sloth")).endswith("?")
    assert "6" in model_server.requests[-1]["messages"][-1]["content"].partition("It is")[0]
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
