"""Barnabee's tools, as another agent uses them."""

import probatio
import pytest
from homeassistant.core import Context
from homeassistant.helpers import llm
from pytest_homeassistant_custom_component.common import MockUser


async def get_api(hass, api_id="barnabee", user_id=None):
    return await llm.async_get_api(hass, api_id, llm.LLMContext("other", Context(user_id), "en", "conversation", None))


async def use(api, tool, **arguments):
    return await api.async_call_tool(llm.ToolInput(f"barnabee__{tool}", arguments))


@pytest.fixture
async def entry(start_barnabee, house):
    return await start_barnabee()


async def test_search_act_and_explain(hass, house, entry):
    api = await get_api(hass)
    assert "Ceiling light (Hall): on" in (await use(api, "search", query="hall lights")).data["result"]
    assert (await use(api, "explain", text="turn off the floor lamp")).data["route"] == "local"
    assert not house.commanded

    step = {"device": "Ceiling light (Hall)", "do": "set", "setting": "brightness", "value": "20"}
    assert not (await use(api, "act", steps=[step])).error
    assert hass.states.get("light.hall_ceiling").attributes["brightness"] == 51


@pytest.mark.parametrize(
    "arguments",
    [
        {"steps": [{"device": "lock.front_door", "do": "unlock"}]},
        {"steps": [{"device": "Garage door", "do": "open"}], "when": "in 1 minute"},
        {"steps": [{"device": "Back door", "do": "lock"}], "when": "for 1 minute"},
        {"steps": [{"device": "switch.server", "do": "turn_off"}]},
        {"steps": [{"device": "Floor lamp", "do": "turn_off"}], "when": "whenever"},
        {"steps": "everything"},
    ],
)
async def test_refusals(hass, house, entry, arguments):
    assert (await use(await get_api(hass), "act", **arguments)).error
    assert not house.commanded
    assert not entry.runtime_data.assistant.schedule.waiting


async def test_the_callers_permissions_hold(hass, house, entry):
    api = await get_api(hass, user_id=MockUser().add_to_hass(hass).id)
    assert (await use(api, "act", steps=[{"device": "Floor lamp", "do": "turn_off"}])).error
    assert "Work" not in str([await use(api, "search", query="Raj"), await use(api, "explain", text="where is Raj")])
    assert not house.commanded


async def test_the_schemas_convert_assist_is_left_alone_and_unloading_withdraws_it(hass, entry, caplog):
    _, act, _ = (probatio.to_openapi(tool.parameters) for tool in (await get_api(hass)).tools)
    assert "unlock" in act["properties"]["steps"]["items"]["properties"]["do"]["enum"]
    assert not any("barnabee" in tool.name for tool in (await get_api(hass, "assist")).tools)
    assert "Error getting tools" not in caplog.text

    await hass.config_entries.async_unload(entry.entry_id)
    assert "barnabee" not in [api.id for api in llm.async_get_apis(hass)]
