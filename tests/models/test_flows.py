"""Adding, changing and reauthenticating a model, and installing its SDK."""

from unittest.mock import patch

import pytest
from homeassistant.core import SupportsResponse
from homeassistant.data_entry_flow import FlowResultType
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import issue_registry as ir

from custom_components.barnabee.const import DOMAIN
from custom_components.barnabee.models import Failure, Role
from tests.model_server import KEY, call, fail, say

from .test_port import HEALTH, VERDICT, search_tool
from .test_providers import HELLO, failure


@pytest.fixture
def flow(hass):
    """Return a function that starts a subentry flow and gives it each answer in turn."""

    async def run(entry, kind, *answers, subentry_id=None):
        context = {"source": "reconfigure", "subentry_id": subentry_id} if subentry_id else {"source": "user"}
        result = await hass.config_entries.subentries.async_init((entry.entry_id, kind), context=context)
        for answer in answers:
            result = await hass.config_entries.subentries.async_configure(result["flow_id"], answer)
        await hass.async_block_till_done()
        return result

    return run


@pytest.fixture
def ai_task(hass):
    """An AI task entity: a list of its replies, and a list of the instructions that it got."""
    replies, asked = [], []

    async def generate(service_call):
        asked.append(service_call.data["instructions"])
        if not replies:
            raise HomeAssistantError(f"bad key {KEY}")
        return {"data": replies.pop(0)}

    hass.states.async_set("ai_task.claude", "unknown", {"friendly_name": "Claude"})
    hass.services.async_register("ai_task", "generate_data", generate, supports_response=SupportsResponse.ONLY)
    return replies, asked


def service(model_server, kind="openai", **changes):
    return {"url": model_server.subentry(kind)["data"]["url"], "api_key": KEY, **changes}


async def test_add_a_model_from_the_list(kind, hass, flow, model_server, start_barnabee):
    entry = await start_barnabee()
    model_server.default = "Hello."
    form = await flow(entry, kind, service(model_server, kind))
    assert form["data_schema"].schema["model"].config["options"] == ["scripted"]

    result = await flow(entry, kind, service(model_server, kind), {"model": "scripted", "embedding_model": "embed"})

    assert (result["type"], result["title"]) == (FlowResultType.CREATE_ENTRY, "scripted")
    assert (await entry.runtime_data.models.async_round(Role.STRONG, HELLO)).text == "Hello."
    assert hass.states.get("sensor.barnabee_scripted_health").state == "ok"


@pytest.mark.parametrize(
    ("steps", "native"),
    [
        ([call("get_state", name="lamp")], True),
        ([say(reasoning="The user wants", truncated=True)], True),
        (['<tool_call>{"name": "get_state"}</tool_call>'], False),
        ([fail(500, "tools param requires --jinja flag"), "Hello."], False),
    ],
)
async def test_native_tool_calls_are_found_by_a_test(flow, model_server, start_barnabee, steps, native):
    model_server.script(*steps)
    result = await flow(await start_barnabee(), "openai", service(model_server), {"model": "scripted"})
    assert result["data"]["native_tools"] is native


async def test_each_mistake_is_named(kind, flow, model_server, start_barnabee):
    entry = await start_barnabee()
    good = service(model_server, kind)
    assert (await flow(entry, kind, good | {"url": "localhost:8080"}))["errors"] == {"url": "invalid_url"}
    assert (await flow(entry, kind, good | {"api_key": "wrong"}))["errors"] == {"base": "invalid_auth"}
    assert (await flow(entry, kind, good, {"model": "scripted", "roles": []}))["errors"] == {"roles": "no_role"}

    model_server.default = fail(404, "model 'typo' not found")
    result = await flow(entry, kind, good, {"model": "typo"})
    assert result["errors"] == {"base": "failed"}
    assert "'typo' not found" in result["description_placeholders"]["cause"]

    await model_server.stop()
    assert (await flow(entry, kind, good))["errors"] == {"base": "cannot_connect"}
    assert not entry.subentries


async def test_reconfiguring_keeps_the_key_but_only_for_the_same_address(flow, model_server, start_barnabee):
    entry = await start_barnabee(subentries=[model_server.subentry(input_price=3)])
    (subentry_id,) = entry.subentries
    url = service(model_server)["url"]
    model_server.default = "Hello."

    moved = await flow(entry, "openai", {"url": f"{model_server.url}/other"}, subentry_id=subentry_id)
    assert moved["errors"] == {"base": "invalid_auth"}

    result = await flow(entry, "openai", {"url": url}, {"model": "bigger"}, subentry_id=subentry_id)
    assert result["reason"] == "reconfigure_successful"
    data = entry.subentries[subentry_id].data
    assert (data["model"], data["api_key"], "input_price" in data) == ("bigger", KEY, False)


async def test_a_refused_key_starts_reauthentication(hass, model_server, start_barnabee):
    subentries = [model_server.subentry(roles=["fast"]), model_server.subentry(title="Twin", roles=["strong"])]
    entry = await start_barnabee(subentries=subentries)
    model_server.key, model_server.default = "new", "Hello."
    assert await failure(entry.runtime_data.models.async_round(Role.FAST, HELLO)) is Failure.AUTH
    await hass.async_block_till_done()
    assert hass.states.get(HEALTH).state == "key_refused"
    (started,) = hass.config_entries.flow.async_progress_by_handler(DOMAIN)

    result = await hass.config_entries.flow.async_configure(started["flow_id"], {"api_key": "still wrong"})
    assert result["errors"] == {"base": "invalid_auth"}
    result = await hass.config_entries.flow.async_configure(started["flow_id"], {"api_key": " new\n"})
    await hass.async_block_till_done()

    assert result["reason"] == "reauth_successful"
    assert [each.data["api_key"] for each in entry.subentries.values()] == ["new", "new"]
    assert (await entry.runtime_data.models.async_round(Role.FAST, HELLO)).text == "Hello."


async def test_an_ai_task_entity_serves_text_tools_and_forms(flow, ai_task, start_barnabee, caplog):
    replies, asked = ai_task
    entry = await start_barnabee()
    replies += ["Hello.", '{"name": "search", "arguments": {"query": "lamp"}}', '{"say": "On."}', '{"severity": 1}']
    assert (await flow(entry, "ai_task", {"entity_id": "ai_task.claude"}))["title"] == "Claude"
    models = entry.runtime_data.models

    assert (await models.async_run(Role.FAST, HELLO, [search_tool()])).text == "On."
    assert asked[2].startswith("Be brief.")
    assert "found lamp" in asked[2]
    assert (await models.async_round(Role.STRONG, HELLO, schema=VERDICT)).data == {"severity": 1}
    assert "severity" in asked[3]
    assert await failure(models.async_round(Role.FAST, HELLO, timeout=0.2)) is Failure.SERVER
    assert KEY not in caplog.text


async def test_no_ai_task_entity(flow, start_barnabee):
    assert (await flow(await start_barnabee(), "ai_task"))["reason"] == "no_entities"


async def test_an_sdk_that_cannot_be_installed_is_an_issue_and_no_more(kind, hass, model_server, start_barnabee):
    entry = await start_barnabee()
    hass.config.skip_pip = False
    name = {"openai": "openai", "gemini": "google-genai"}[kind]
    with (
        patch("homeassistant.util.package.is_installed", side_effect=lambda wanted: not wanted.startswith(name)),
        patch("homeassistant.util.package.install_package", return_value=False) as install,
    ):
        await hass.config_entries.async_remove(entry.entry_id)
        entry = await start_barnabee(subentries=[model_server.subentry(kind)])
        assert await failure(entry.runtime_data.models.async_round(Role.FAST, HELLO)) is Failure.NOT_INSTALLED
        await hass.async_block_till_done()

    assert {each.args[0] for each in install.call_args_list} == {
        "openai>=3.10" if kind == "openai" else "google-genai==2.25.0"
    }
    assert name in ir.async_get(hass).async_get_issue(DOMAIN, f"library_{name}").translation_placeholders["cause"]
    assert hass.states.get(HEALTH).state == "not_installed"
    assert hass.states.get("conversation.barnabee").state != "unavailable"

    model_server.default = "Hello."
    await hass.config_entries.async_reload(entry.entry_id)
    assert (await entry.runtime_data.models.async_round(Role.FAST, HELLO)).text == "Hello."
    assert not ir.async_get(hass).async_get_issue(DOMAIN, f"library_{name}")


async def test_options(hass, start_barnabee):
    entry = await start_barnabee(confirm_unlock=True)
    result = await hass.config_entries.options.async_init(entry.entry_id)
    for answer in ({"next_step_id": "models"}, {"extra_instructions": "Be dry.", "daily_token_cap": 5000}):
        result = await hass.config_entries.options.async_configure(result["flow_id"], answer)
    await hass.async_block_till_done()
    assert entry.options == {"confirm_unlock": True, "extra_instructions": "Be dry.", "daily_token_cap": 5000}
    assert entry.runtime_data.models.extra_instructions == "Be dry."
