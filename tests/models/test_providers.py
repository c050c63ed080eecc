"""The real SDKs against a loopback server."""

import asyncio
import base64
import json
import logging

import pytest

from custom_components.barnabee.models import Failure, Image, Message, ModelError, Role, Tool, ToolCall, ToolSpec
from tests.model_server import KEY, Step, call, embedding, fail, hang, say

HELLO = [Message.system("Be brief."), Message.user("hello")]
QUERY = {"type": "object", "properties": {"query": {"type": "string"}}, "required": ["query"]}
SEARCH = ToolSpec("search", "Search.", QUERY)


async def failure(request):
    with pytest.raises(ModelError) as caught:
        await request
    return caught.value.failure


async def found(arguments):
    return f"found {arguments['query']}"


async def test_pieces_arrive_before_the_reply_ends(kind, model_server, start_models):
    models = await start_models(kind)
    first, pieces = asyncio.Event(), []
    model_server.script(say("Good ", "morning.", hold=first))

    reply = await models.async_round(Role.FAST, HELLO, on_text=lambda piece: (pieces.append(piece), first.set()))

    assert (pieces, reply.text) == (["Good ", "morning."], "Good morning.")
    assert "Be brief." in model_server.prompts[0]


async def test_reasoning_is_not_part_of_the_reply(kind, model_server, start_models):
    models = await start_models(kind)
    model_server.script(say("<thi", "nk>hmm</think>Done", reasoning="Let me see."))
    assert (await models.async_round(Role.FAST, HELLO)).text == "Done"


async def test_calls_run_and_their_results_and_signatures_go_back(kind, model_server, start_models):
    models = await start_models(kind)
    model_server.script((call("search", query="lamp") + call("search", query="fan")).but(signature="sig"), "Both.")

    outcome = await models.async_run(Role.FAST, HELLO, [Tool("search", "Search.", QUERY, found)])

    assert outcome.text == "Both."
    second = model_server.requests[1]
    if kind == "openai":
        calls, *results = second["messages"][2:]
        assert calls["tool_calls"][0]["extra_content"] == {"google": {"thought_signature": "sig"}}
        assert [(each["tool_call_id"], each["content"]) for each in results] == [
            ("id_1_0", "found lamp"),
            ("id_1_1", "found fan"),
        ]
    else:
        _, calls, results = second["contents"]
        assert base64.b64decode(calls["parts"][0]["thoughtSignature"]) == b"sig"
        assert [part["functionResponse"]["response"]["output"] for part in results["parts"]] == [
            "found lamp",
            "found fan",
        ]


async def test_pictures_are_sent_from_the_user_and_from_tools(kind, model_server, start_models):
    models = await start_models(kind)
    model_server.script("A cat.")
    look = ToolCall("1", "search", {"query": "porch"})
    messages = [
        Message.user("look", Image("image/png", b"first!")),
        Message.assistant("", look),
        Message.result(look, "here", Image("image/jpeg", b"second")),
    ]
    await models.async_round(Role.STRONG, messages, tools=[SEARCH])
    assert all(base64.b64encode(data).decode() in model_server.prompts[0] for data in (b"first!", b"second"))


async def test_a_refused_key_is_not_retried_and_never_logged(kind, model_server, start_models, caplog):
    caplog.set_level(logging.DEBUG)
    models = await start_models(kind)
    model_server.script(fail(400, f"no good: {KEY}"), fail(400, f"no good: {KEY}"))
    with pytest.raises(ModelError, match=r"no good: \*\*\*"):
        await models.async_round(Role.FAST, HELLO)
    model_server.key = "another"
    assert await failure(models.async_round(Role.FAST, HELLO)) is Failure.AUTH
    assert KEY not in caplog.text + json.dumps(models.diagnostics())


@pytest.mark.parametrize(("status", "expected"), [(429, Failure.RATE_LIMITED), (503, Failure.SERVER)])
async def test_passing_errors_are_retried_but_not_for_ever(kind, model_server, start_models, status, expected):
    models = await start_models(kind)
    model_server.script(fail(status), fail(status), "Hello.")
    assert (await models.async_round(Role.FAST, HELLO)).text == "Hello."

    model_server.default = fail(status)
    assert await failure(models.async_round(Role.FAST, HELLO)) is expected
    assert len(model_server.requests) == 6


async def test_no_retry_that_would_end_after_the_deadline(kind, model_server, start_models):
    models = await start_models(kind)
    model_server.script(fail(429, retry_after=3600), "Too late.")
    assert await failure(models.async_round(Role.FAST, HELLO)) is Failure.RATE_LIMITED


async def test_timeout(kind, model_server, start_models):
    models = await start_models(kind)
    model_server.script("Warm.", hang())
    await models.async_round(Role.FAST, HELLO)
    assert await failure(models.async_round(Role.FAST, HELLO, timeout=0.1)) is Failure.TIMEOUT


async def test_server_down(kind, model_server, start_models):
    models = await start_models(kind)
    await model_server.stop()
    assert await failure(models.async_round(Role.FAST, HELLO)) is Failure.UNREACHABLE


async def test_a_cut_stream_is_not_started_again_after_words_were_handed_on(kind, model_server, start_models):
    models = await start_models(kind)
    model_server.script(say("Once upon", cut=True), "Once upon a time.")
    pieces = []
    assert await failure(models.async_round(Role.FAST, HELLO, on_text=pieces.append)) is Failure.CUT
    assert pieces == ["Once upon"]


async def test_a_call_from_a_cut_stream_is_dropped_and_asked_for_again(kind, model_server, start_models):
    models = await start_models(kind)
    model_server.script(call("search", query="half").but(cut=True), call("search", query="whole"))
    reply = await models.async_round(Role.FAST, HELLO, tools=[SEARCH])
    assert [each.arguments for each in reply.calls] == [{"query": "whole"}]


async def test_calls_that_ran_into_the_length_limit_are_never_returned(kind, model_server, start_models):
    models = await start_models(kind)
    model_server.script(call("search", query="one of four").but(truncated=True))
    assert await failure(models.async_round(Role.FAST, HELLO, tools=[SEARCH])) is Failure.MALFORMED


@pytest.mark.parametrize("raw", ["<html>", '{"choices": 7, "candidates": 7}'])
async def test_a_stream_of_nonsense(kind, model_server, start_models, raw):
    models = await start_models(kind)
    model_server.default = Step(raw=raw)
    assert await failure(models.async_round(Role.FAST, HELLO)) is Failure.MALFORMED


async def test_broken_arguments(model_server, start_models):
    models = await start_models()
    model_server.script(Step(calls=(("search", '{"query": "la'),)))
    assert await failure(models.async_round(Role.FAST, HELLO, tools=[SEARCH])) is Failure.MALFORMED


async def test_gemini_gets_only_names_and_schemas_that_it_accepts(model_server, start_models):
    models = await start_models("gemini")
    awkward = {
        "type": "object",
        "properties": {
            "who": {"$ref": "#/$defs/Who"},
            "entity": {"type": "string", "format": "entity_id", "selector": {"entity": {}}},
        },
        "$defs": {"Who": {"type": "string", "enum": ["user", ""]}},
    }
    long = "1st script." + "x" * 80
    tools = [ToolSpec(long, "Odd.", awkward), ToolSpec("bare", "None.", {"type": "object", "properties": {}})]
    model_server.script(lambda body: call(body["tools"][0]["functionDeclarations"][0]["name"], who="user"))

    reply = await models.async_round(Role.FAST, HELLO, tools=tools)

    odd, bare = model_server.requests[0]["tools"][0]["functionDeclarations"]
    assert odd.pop("name") == "_1st_script_" + "x" * 52
    assert {"who": {"type": "string", "enum": ["user"]}, "entity": {"type": "string"}} in (
        each.get("properties") for each in odd.values() if isinstance(each, dict)
    )
    assert bare == {"name": "bare", "description": "None."}
    assert reply.calls[0].name == long


async def test_a_call_and_its_result_are_sent_together_or_not_at_all(kind, model_server, start_models):
    models = await start_models(kind)
    model_server.script("Fine.")
    history = [
        Message.result(ToolCall("lost", "search", {}), "orphaned result"),
        Message.assistant("", ToolCall("open", "search", {"query": "unanswered call"})),
        Message.user("hello"),
    ]
    await models.async_round(Role.FAST, history, tools=[SEARCH])
    assert "orphaned" not in model_server.prompts[0]
    assert "unanswered" not in model_server.prompts[0]


async def test_parameters_that_a_model_rejects_are_changed_and_remembered(model_server, start_models):
    def picky(body):
        if "max_tokens" in body:
            return fail(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
        if "chat_template_kwargs" in body:
            return fail(400, "Unknown parameter: 'chat_template_kwargs'.")
        if body.get("reasoning_effort") == "none":
            return fail(400, "'reasoning_effort' does not support 'none' with this model.")
        return "Hello."

    models = await start_models()
    model_server.default = picky
    await models.async_round(Role.FAST, HELLO, max_tokens=50)
    model_server.requests.clear()

    await models.async_round(Role.FAST, HELLO, max_tokens=50)

    (body,) = model_server.requests
    assert (body["max_completion_tokens"], body["reasoning_effort"]) == (50, "minimal")


async def test_nothing_is_learned_from_a_refusal_that_was_about_something_else(model_server, start_models):
    models = await start_models()
    model_server.script(fail(400, "too long"), fail(400, "too long"), "Hello.")
    assert await failure(models.async_round(Role.FAST, HELLO)) is Failure.REJECTED
    await models.async_round(Role.FAST, HELLO)
    assert model_server.requests[2] == model_server.requests[0]


async def test_thinking_is_off_for_the_fast_role_only(kind, model_server, start_models):
    models = await start_models(kind)
    model_server.default = "Hello."
    await models.async_round(Role.FAST, HELLO)
    await models.async_round(Role.STRONG, HELLO)
    fast, strong = (json.dumps(body).lower() for body in model_server.requests)
    assert "thinking" in fast
    assert "thinking" not in strong
    assert "reasoning" not in strong


async def test_gemini_that_cannot_stop_thinking_thinks_little(model_server, start_models):
    models = await start_models("gemini")
    model_server.script(fail(400, "Budget 0 is invalid. This model only works in thinking mode."), "Hello.")
    assert (await models.async_round(Role.FAST, HELLO)).text == "Hello."
    assert list(model_server.requests[1]["generationConfig"]["thinkingConfig"].values()) == ["LOW"]


async def test_embeddings(kind, start_models):
    models = await start_models(kind, embedding_model="embed")
    texts = [f"text {number}" for number in range(101)]
    result = await models.async_embed(texts)
    assert result.model == models.embedding_model == "embed"
    assert result.vectors == tuple(tuple(embedding(text)) for text in texts)


async def test_no_embeddings_without_an_embedding_model(start_models):
    models = await start_models()
    assert await models.async_embed(["text"]) is None
