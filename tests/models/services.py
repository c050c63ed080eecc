"""Mocks that refuse what the real services refuse, after their public documents and error reports.

Each check takes a Rig. test_services.py runs them in the tests' own Home Assistant, and as a script in the newest.
"""

import asyncio
import json
import logging
from contextlib import AbstractContextManager, asynccontextmanager
from types import MappingProxyType
from unittest.mock import patch

from homeassistant.config_entries import ConfigSubentry

from custom_components.barnabee.models import Failure, Image, Message, ModelError, Role, Tool
from tests.model_server import KEY, Step, call, refuse, say, serving_model

HELLO = [Message.system("Be brief."), Message.user("hello")]
QUERY = {"type": "object", "properties": {"query": {"type": "string"}}, "required": ["query"]}
PAGE = "<!DOCTYPE html><html><head><title>502 Bad Gateway</title></head><body><h1>Oh dear</h1></body></html>"
CHECKS = []


def check(function):
    CHECKS.append(function)
    return function


async def found(arguments):
    return f"found {arguments['query']}"


SEARCH = Tool("search", "Search.", QUERY, found)


class Rig:
    def __init__(self, hass, entry, server):
        self.hass, self.entry, self.server = hass, entry, server

    async def add(self, kind="openai", **data):
        """Make this the only model, and return the port."""
        for each in list(self.entry.subentries):
            self.hass.config_entries.async_remove_subentry(self.entry, each)
            await self.hass.async_block_till_done()
        data = MappingProxyType(self.server.subentry(kind, **data)["data"])
        subentry = ConfigSubentry(data=data, subentry_type=kind, title="Loopback", unique_id=None)
        self.hass.config_entries.async_add_subentry(self.entry, subentry)
        await self.hass.async_block_till_done()
        self.server.requests.clear()
        return self.entry.runtime_data.models

    async def flow(self, *answers):
        flows = self.hass.config_entries.subentries
        result = await flows.async_init((self.entry.entry_id, "openai"), context={"source": "user"})
        for answer in answers:
            result = await flows.async_configure(result["flow_id"], answer)
        await self.hass.async_block_till_done()
        return result

    def service(self, path="/v1", key=KEY):
        return {"url": self.server.url + path, "api_key": key}

    @property
    def asks_for_a_key(self):
        return bool(self.hass.config_entries.flow.async_progress_by_handler("barnabee"))


async def error_of(request):
    try:
        await request
    except ModelError as err:
        return err
    raise AssertionError("The request succeeded")


def talk(models, **more):
    return models.async_round(Role.FAST, HELLO, on_text=lambda _: None, **more)


def as_openai_itself() -> AbstractContextManager:
    return patch("custom_components.barnabee.models.providers.connect._OPENAI_HOST", "127.0.0.1")


def gpt(body):
    """Refuse tools on chat completions unless reasoning is off, and hold the Responses API to its own rules."""
    if "messages" in body:
        if "tools" in body and body.get("reasoning_effort") != "none":
            return refuse(400, "Function tools with reasoning_effort are not supported. Use /v1/responses.")
        return "Done." if body["messages"][-1]["role"] == "tool" else call("search", query="lamp")
    if unknown := body.keys() & {"temperature", "max_tokens", "stream_options", "chat_template_kwargs"}:
        return refuse(400, f"Unsupported parameter: {unknown}")
    if any(tool.get("strict", True) for tool in body.get("tools", ())):
        return refuse(400, "Invalid schema for function: 'additionalProperties' is required to be false.")
    if any(each.get("type") == "reasoning" and not each.get("encrypted_content") for each in body["input"]):
        return refuse(404, "Item not found. Items are not persisted when `store` is set to false.")
    is_result = body["input"][-1].get("type") == "function_call_output"
    return say("Do", "ne.") if is_result else call("search", query="lamp").but(signature="sealed")


@check
async def openai_itself_reasons_and_uses_tools_through_the_responses_api(rig):
    rig.server.default = gpt
    with as_openai_itself():
        models = await rig.add()
        pieces = []
        outcome = await models.async_run(Role.STRONG, HELLO, [SEARCH], on_text=pieces.append)
    assert (outcome.text, pieces, outcome.tokens) == ("Done.", ["Do", "ne."], 220)
    first, second = rig.server.requests
    assert (first["store"], "reasoning" in first) == (False, False)
    thought, asked, result = second["input"][-3:]
    assert thought["encrypted_content"] == "sealed"
    assert (asked["call_id"], result["call_id"], result["output"]) == ("id_1_0", "id_1_0", "found lamp")


@check
async def the_responses_api_takes_forms_and_pictures_and_tells_a_cut_reply(rig):
    with as_openai_itself():
        models = await rig.add()
        rig.server.script({"query": "cat"}, say("Once", cut=True), call("search", query="a").but(truncated=True))
        look = [Message.user("look", Image("image/png", b"cat"))]
        assert (await models.async_round(Role.FAST, look, schema=QUERY)).data == {"query": "cat"}
        assert (await error_of(talk(models))).failure is Failure.CUT
        assert (await error_of(talk(models, tools=[SEARCH.spec]))).failure is Failure.MALFORMED
    body = rig.server.requests[0]
    assert (body["text"]["format"]["schema"], body["reasoning"]) == (QUERY, {"effort": "none"})
    assert body["input"][0]["content"][1] == {"type": "input_image", "image_url": "data:image/png;base64,Y2F0"}


@check
async def the_same_model_behind_a_proxy_gets_tools_with_its_reasoning_off(rig):
    rig.server.default = gpt
    assert (await (await rig.add()).async_run(Role.STRONG, HELLO, [SEARCH])).text == "Done."


@check
async def no_schema_has_alternatives_at_its_root(rig):
    def strict(body):
        schema = body.get("response_format", {}).get("json_schema", {}).get("schema", {})
        if schema.get("type") != "object" or "anyOf" in schema:
            return refuse(400, "The root must be of type object.")
        return say('{"reply": {"say": "Hel', 'lo."}}')

    rig.server.default, pieces = strict, []
    models = await rig.add(native_tools=False)
    reply = await models.async_round(Role.FAST, HELLO, tools=[SEARCH.spec], on_text=pieces.append)
    assert (reply.text, pieces, len(rig.server.requests)) == ("Hello.", ["Hel", "lo."], 1)


@check
async def gemini_is_sent_no_bounds_on_lists_which_are_checked_all_the_same(rig):
    row = {"type": "array", "maxItems": 2, "items": {"type": "integer"}}
    schema = {"type": "object", "properties": {"rows": {"type": "array", "maxItems": 9, "items": row}}}
    replies = [{"rows": [[1, 2, 3]]}, {"rows": [[1]]}]
    rig.server.default = lambda body: (
        refuse(400, "too many states") if "maxItems" in json.dumps(body["generationConfig"]) else replies.pop(0)
    )
    assert (await (await rig.add("gemini")).async_round(Role.STRONG, HELLO, schema=schema)).data == {"rows": [[1]]}


def exhausted(delay):
    details = [{"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": delay}]
    return refuse(429, "You exceeded your current quota, please check your plan and billing details.", details=details)


@check
async def geminis_wait_is_kept_and_background_work_never_stops_talk(rig):
    models = await rig.add("gemini")
    rig.server.script(exhausted("0.01s"), "Hello.", exhausted("600s"))
    assert (await models.async_round(Role.STRONG, HELLO)).text == "Hello."
    failures = [(await error_of(models.async_round(Role.STRONG, HELLO))).failure for _ in range(4)]
    assert (failures, len(rig.server.requests)) == ([Failure.RATE_LIMITED, *[Failure.RESTING] * 3], 3)
    rig.server.script("Here.", exhausted("20s"))
    assert (await talk(models)).text == "Here."
    assert (await error_of(talk(models))).failure is Failure.RATE_LIMITED  # Nobody stands waiting for 20 seconds.
    assert (await error_of(talk(models))).failure is Failure.RESTING


@check
async def forms_that_fail_in_the_background_never_stop_talk(rig):
    models = await rig.add()
    rig.server.default = Step(status=503, headers={"Retry-After": "0"})
    for _ in range(4):
        await error_of(models.async_round(Role.FAST, HELLO, schema=QUERY))
    rig.server.default = "Here."
    assert (await talk(models)).text == "Here."


@check
async def a_model_that_thinks_within_the_limit_is_left_room(rig):
    def thinker(body):
        limit = body.get("max_tokens") or body["generationConfig"]["maxOutputTokens"]
        return "Hello." if limit > 1500 else say(reasoning="Let me see", truncated=True)

    rig.server.default = thinker
    for kind in ("gemini", "openai"):
        models = await rig.add(kind)
        assert (await talk(models, max_tokens=200)).text == "Hello."
        rig.server.requests.clear()
        await talk(models, max_tokens=200)
        assert len(rig.server.requests) == 1


@check
async def a_call_that_gemini_garbled_is_asked_for_again(rig):
    models = await rig.add("gemini")
    rig.server.script(Step(reason="MALFORMED_FUNCTION_CALL"), call("search", query="lamp"))
    assert (await talk(models, tools=[SEARCH.spec])).calls[0].arguments == {"query": "lamp"}


@check
async def a_refusal_that_names_no_parameter_is_not_remembered(rig):
    models = await rig.add()
    rig.server.script(refuse(400, "Provider returned error"), "Hello.", "Hello.")
    for _ in range(2):
        await talk(models, max_tokens=50)
    assert rig.server.requests[2] == rig.server.requests[0]


@check
async def openrouters_cause_is_read_from_the_metadata(rig):
    models = await rig.add()
    raw = {"raw": '{"error": {"message": "Unknown parameter: chat_template_kwargs"}}'}
    rig.server.script(refuse(400, "Provider returned error", metadata=raw), "Hello.", "Hello.")
    for _ in range(2):
        await talk(models, max_tokens=50)
    assert rig.server.requests[0].keys() - rig.server.requests[2].keys() == {"chat_template_kwargs"}


@check
async def each_failure_has_its_true_cause(rig):
    models = await rig.add()
    for step, failure, words in (
        (refuse(403, f"The key {KEY[:7]}...cret has no access to model `big`"), Failure.FORBIDDEN, "model `big`"),
        (refuse(429, "You exceeded your current quota.", code="insufficient_quota"), Failure.NO_CREDIT, "credit"),
        (refuse(402, "Insufficient Balance"), Failure.NO_CREDIT, "credit"),
        (Step(status=502, page=PAGE), Failure.SERVER, "502 Bad Gateway"),
        (Step(page=PAGE), Failure.NO_API, "address"),
    ):
        rig.server.script("Hello.")
        await talk(models)
        rig.server.default = step
        error = await error_of(talk(models))
        assert (error.failure, words in str(error)) == (failure, True), error
        assert not any(each in str(error) for each in ("<", KEY[:7]))
    await rig.hass.async_block_till_done()
    assert not rig.asks_for_a_key


@check
async def a_key_that_may_not_list_models_can_still_be_added(rig):
    rig.server.default = lambda body: "Hello." if body["model"] == "scripted" else refuse(404, "No such model")
    for status in (401, 403):
        rig.server.listing = refuse(status, "Missing scopes: api.model.read")
        assert (await rig.flow(rig.service(key="wrong")))["errors"] == {"base": "invalid_auth"}
        assert (await rig.flow(rig.service(), {"model": "scripted"}))["type"] == "create_entry"


@check
async def an_address_is_mended_or_asked_for_again(rig):
    rig.server.default = "Hello."
    for path in ("", "/v1/chat/completions"):
        assert (await rig.flow(rig.service(path), {"model": "scripted"}))["data"]["url"] == rig.service()["url"]
    form = await rig.flow(rig.service("/elsewhere"))
    assert (form["step_id"], form["errors"]) == ("user", {"base": "no_api"})
    rig.server.default = refuse(401, "No auth credentials found")  # OpenRouter lists its models for anybody.
    form = await rig.flow(rig.service(), {"model": "scripted"})
    assert (form["step_id"], form["errors"]) == ("user", {"base": "invalid_auth"})


@check
async def deepseek_gets_its_reasoning_back(rig):
    def deepseek(body):
        calls = [each for each in body["messages"] if each.get("tool_calls")]
        if any(each.get("reasoning_content") != "Let me look." for each in calls):
            return refuse(400, "The reasoning_content in the thinking mode must be passed back to the API.")
        return "Done." if calls else call("search", query="lamp").but(reasoning="Let me look.")

    rig.server.default = deepseek
    assert (await (await rig.add()).async_run(Role.STRONG, HELLO, [SEARCH])).text == "Done."
    assert rig.server.requests[1]["messages"][-2]["tool_calls"][0].keys() == {"id", "type", "function"}


@check
async def mistrals_content_may_be_a_list(rig):
    thinking = {"type": "thinking", "thinking": [{"type": "text", "text": "Hm."}]}
    rig.server.default = say([thinking], [{"type": "text", "text": "Hel"}], "lo.")
    assert (await rig.flow(rig.service(), {"model": "scripted"}))["type"] == "create_entry"
    assert (await talk(await rig.add())).text == "Hello."


@asynccontextmanager
async def _started():
    from offline_hass import offline_hass

    async with offline_hass() as hass:
        await hass.async_start()
        form = await hass.config_entries.flow.async_init("barnabee", context={"source": "user"})
        yield hass, (await hass.config_entries.flow.async_configure(form["flow_id"], {}))["result"]


async def _main():
    async with _started() as (hass, entry):
        for each in CHECKS:
            async with serving_model() as server:
                await each(Rig(hass, entry, server))
            print(each.__name__)


if __name__ == "__main__":
    logging.basicConfig(level=logging.ERROR)
    asyncio.run(_main())
