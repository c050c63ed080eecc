"""Schemas, written tool calls, the loop, the breaker and the budget."""

import json
from datetime import timedelta
from typing import Literal

import pydantic
import pytest
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util
from hypothesis import given
from hypothesis import strategies as st
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.barnabee.models import Failure, Message, Role, Tool, ToolResult
from custom_components.barnabee.models.written_tools import SayStream
from tests.model_server import call, fail, say

from .test_providers import HELLO, QUERY, SEARCH, failure, found

HEALTH = "sensor.barnabee_loopback_health"


class Part(pydantic.BaseModel):
    kind: Literal["leak", "smoke"]


class Verdict(pydantic.BaseModel):
    severity: float = pydantic.Field(ge=0, le=1)
    parts: list[Part] = []
    note: str = ""


VERDICT = Verdict.model_json_schema()


def search_tool(run=found):
    return Tool("search", "Search.", QUERY, run)


async def test_without_a_model_nothing_is_available(start_barnabee):
    models = (await start_barnabee()).runtime_data.models
    assert not models.configured(Role.FAST)
    assert await failure(models.async_round(Role.FAST, HELLO)) is Failure.NO_MODEL


async def test_a_request_never_goes_to_the_other_role(start_models):
    models = await start_models(roles=["strong"])
    assert (models.available(Role.FAST), models.available(Role.STRONG)) == (False, True)
    assert await failure(models.async_round(Role.FAST, HELLO)) is Failure.NO_MODEL


async def test_the_second_model_stands_in_for_the_first(model_server, start_barnabee):
    entry = await start_barnabee(subentries=[model_server.subentry(model=name, title=name) for name in ("a", "b")])
    model_server.default = lambda body: fail(500) if body["model"] == "a" else "From b."
    assert (await entry.runtime_data.models.async_round(Role.FAST, HELLO)).text == "From b."


async def test_a_form_is_found_in_fences_and_checked(kind, model_server, start_models):
    models = await start_models(kind)
    model_server.script('```json\n{"severity": 0.5, "parts": [{"kind": "leak"}], "note": null}\n```')
    reply = await models.async_round(Role.STRONG, HELLO, schema=VERDICT)
    assert reply.data == {"severity": 0.5, "parts": [{"kind": "leak"}]}
    assert "$ref" not in json.dumps(model_server.requests[0])


@pytest.mark.parametrize(
    ("bad", "told"),
    [('{"severity": ', "JSON object"), ({"severity": 7}, "severity"), ({"severity": 1, "when": "later"}, "when")],
)
async def test_a_bad_form_is_sent_back_once(model_server, start_models, bad, told):
    models = await start_models()
    model_server.script(bad, {"severity": 1}, bad, bad)

    assert (await models.async_round(Role.STRONG, HELLO, schema=VERDICT)).data == {"severity": 1}
    assert told in model_server.requests[1]["messages"][-1]["content"].partition("Reply with")[0]
    assert await failure(models.async_round(Role.STRONG, HELLO, schema=VERDICT)) is Failure.MALFORMED


@pytest.mark.parametrize("answer", [call("answer", severity=1), {"severity": 1}])
async def test_tools_and_then_a_form(kind, model_server, start_models, answer):
    models = await start_models(kind)
    model_server.script(call("search", query="leak"), answer)
    outcome = await models.async_run(Role.STRONG, HELLO, [search_tool()], schema=VERDICT)
    assert outcome.data == {"severity": 1}
    assert "found leak" in model_server.prompts[1]


async def test_a_model_without_native_calls_writes_them_under_a_schema(model_server, start_models):
    models = await start_models(native_tools=False)
    model_server.script({"name": "search", "arguments": {"query": "lamp"}}, say('{"sa', 'y": "It is', ' on."}'))
    pieces = []

    outcome = await models.async_run(Role.FAST, HELLO, [search_tool()], on_text=pieces.append)

    assert (pieces, outcome.text) == (["It is", " on."], "It is on.")
    first, second = model_server.requests
    assert "tools" not in first
    assert len(first["response_format"]["json_schema"]["schema"]["properties"]["reply"]["anyOf"]) == 2
    assert "search {query: string}: Search." in first["messages"][0]["content"]
    assert [message["role"] for message in second["messages"]] == ["system", "user", "assistant", "user"]
    assert second["messages"][-1]["content"] == "Result of search: found lamp"


async def test_written_replies_that_ignore_the_form(model_server, start_models):
    models = await start_models(native_tools=False)
    model_server.script("Just prose.", say('{"say": "Cut sho', truncated=True), '{"name": "search", "argum')
    for expected in ("Just prose.", "Cut sho"):
        pieces = []
        assert (await models.async_round(Role.FAST, HELLO, tools=[SEARCH], on_text=pieces.append)).text == expected
        assert "".join(pieces) == expected
    assert await failure(models.async_round(Role.FAST, HELLO, tools=[SEARCH])) is Failure.MALFORMED


@given(st.text(st.characters(exclude_categories=["Cs"])), st.booleans())
def test_words_stream_out_of_json_one_character_at_a_time(words, ascii_only):
    pieces = []
    stream = SayStream(pieces.append)
    for character in json.dumps({"say": words}, ensure_ascii=ascii_only):
        stream.feed(character)
    assert "".join(pieces) == words


@pytest.mark.parametrize(
    "text",
    [
        'ok {"name":"search","arguments":{"query":"lamp"}}',
        '<tool_call>[{"name": "search", "arguments": {"query": "lamp"}}]</tool_call>',
        '```json\n{"function": {"name": "search", "arguments": "{\\"query\\": \\"lamp\\"}"}}\n```',
    ],
)
async def test_a_call_that_arrives_as_text_is_read_as_a_call(model_server, start_models, text):
    models = await start_models()
    model_server.script(text)
    reply = await models.async_round(Role.FAST, HELLO, tools=[SEARCH])
    assert [(each.name, each.arguments) for each in reply.calls] == [("search", {"query": "lamp"})]
    assert reply.text in ("", "ok")


async def test_a_call_inside_the_reasoning_is_only_a_thought(model_server, start_models):
    models = await start_models()
    model_server.script('<think>Maybe {"name":"search","arguments":{"query":"lamp"}}</think>')
    assert await models.async_round(Role.FAST, HELLO, tools=[SEARCH]) == Message.assistant("")


async def test_bad_calls_and_failing_tools_are_told_to_the_model(model_server, start_models):
    async def broken(arguments):
        raise HomeAssistantError("no recorder")

    models = await start_models()
    model_server.script(call("invented") + call("search", query=7) + call("search", query="x"), "Sorry.")
    outcome = await models.async_run(Role.FAST, HELLO, [search_tool(broken)])
    invented, mistyped, failed = (message.text for message in outcome.messages[1:4])
    assert "no tool invented" in invented
    assert "query" in mistyped
    assert "no recorder" in failed


async def test_the_loop_is_bounded(model_server, start_models):
    models = await start_models()
    model_server.default = lambda body: call("search", query=str(len(body["messages"])))
    assert await failure(models.async_run(Role.FAST, HELLO, [search_tool()], rounds=3)) is Failure.MALFORMED
    assert [body.get("tool_choice") for body in model_server.requests] == [None, None, "none"]


async def test_a_repeated_call_runs_once_and_the_model_must_then_answer(model_server, start_models):
    runs = []

    async def count(arguments):
        runs.append(arguments)
        return {"hits": 1}

    models = await start_models()
    model_server.default = lambda body: "Done." if body.get("tool_choice") else call("search", query="same")
    assert (await models.async_run(Role.FAST, HELLO, [search_tool(count)], rounds=9)).text == "Done."
    assert (len(runs), len(model_server.requests)) == (1, 3)


async def test_a_tool_can_end_the_loop(model_server, start_models):
    async def finish(arguments):
        return ToolResult("done", final=True)

    models = await start_models()
    model_server.script(call("search", query="x"))
    assert (await models.async_run(Role.FAST, HELLO, [search_tool(finish)])).messages[-1].text == "done"


async def test_three_failures_rest_the_provider_until_it_is_tried_again(hass, model_server, start_models, freezer):
    models = await start_models()
    model_server.default = fail(500)
    for expected in ("failing", "failing", "resting"):
        assert await failure(models.async_round(Role.FAST, HELLO)) is Failure.SERVER
        assert hass.states.get(HEALTH).state == expected
    model_server.requests.clear()
    assert not models.available(Role.FAST)
    assert await failure(models.async_round(Role.FAST, HELLO)) is Failure.RESTING
    assert not model_server.requests

    freezer.tick(61)
    async_fire_time_changed(hass)
    assert hass.states.get(HEALTH).state == "failing"
    await failure(models.async_round(Role.FAST, HELLO))
    freezer.tick(61)
    assert not models.available(Role.FAST)

    freezer.tick(61)
    model_server.default = "Back."
    assert (await models.async_round(Role.FAST, HELLO)).text == "Back."
    assert hass.states.get(HEALTH).state == "ok"


async def test_refused_requests_do_not_rest_a_server_that_is_up(model_server, start_models):
    models = await start_models()
    for _ in range(4):
        assert await failure(models.async_round(Role.STRONG, HELLO)) is Failure.REJECTED
    assert models.available(Role.FAST)


async def test_tokens_and_cost(kind, hass, model_server, start_models):
    models = await start_models(kind, input_price=2, output_price=10)
    model_server.script(say("Hello.", usage=(1000, 100)), say("12345678", usage=None))
    await models.async_round(Role.FAST, HELLO)
    assert hass.states.get("sensor.barnabee_loopback_estimated_cost").state == "0.003"

    await models.async_round(Role.FAST, HELLO)  # The server gives no counts, so they are estimated.
    assert hass.states.get("sensor.barnabee_loopback_input_tokens").state == "1004"
    assert hass.states.get("sensor.barnabee_loopback_output_tokens").state == "102"
    assert hass.states.get("sensor.barnabee_tokens_today").state == "1106"


async def test_the_daily_cap_survives_a_reload_and_lifts_at_midnight(hass, model_server, start_barnabee, freezer):
    entry = await start_barnabee(subentries=[model_server.subentry()], daily_token_cap=100)
    model_server.default = "Hello."
    await entry.runtime_data.models.async_round(Role.FAST, HELLO)
    await hass.config_entries.async_reload(entry.entry_id)
    models = entry.runtime_data.models
    assert await failure(models.async_round(Role.FAST, HELLO)) is Failure.CAPPED
    assert hass.states.get(HEALTH).state == "capped"

    freezer.move_to(dt_util.start_of_local_day() + timedelta(days=1, seconds=1))
    async_fire_time_changed(hass)
    await hass.async_block_till_done()
    assert hass.states.get("sensor.barnabee_tokens_today").state == "0"
    assert (await models.async_round(Role.FAST, HELLO)).text == "Hello."
