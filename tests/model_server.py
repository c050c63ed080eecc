"""A scripted model on the loopback interface, which speaks OpenAI's two protocols and Gemini's.

    from tests.model_server import call, fail, say

    async def test_joke(model_server, start_barnabee):
        model_server.script(call("search", query="lamp"), say("It is on."), fail(500))
        entry = await start_barnabee(subentries=[model_server.subentry()])
        ...
        assert "lamp" in model_server.prompts[0]

Each request takes the next step. A step may also be a string to say, a dict to give as JSON, or a function from the
request's body to a step. When the script has run out, `default` is used, and without one the reply is a 400.
"""

import asyncio
import json
import re
import threading
import zlib
from collections import deque
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field, replace

from aiohttp import web

KEY = "sk-loopback-secret"


@dataclass(frozen=True)
class Step:
    pieces: tuple = ()
    calls: tuple = ()
    """Pairs of a name and its arguments, which are a dict or raw text."""
    status: int = 200
    message: str = ""
    headers: dict = field(default_factory=dict)
    delay: float = 0
    hold: asyncio.Event | None = None
    """Wait for this after the first piece, or before anything if there is only one."""
    cut: bool = False
    truncated: bool = False
    reasoning: str = ""
    signature: str = ""
    raw: str | None = None
    usage: tuple | None = (100, 10)
    error: dict = field(default_factory=dict)
    """More fields for the error's body."""
    page: str = ""
    """A web page to send in place of JSON."""
    reason: str = ""
    """Gemini's reason for ending, if it is an unusual one."""

    def __add__(self, other):
        return replace(self, pieces=self.pieces + other.pieces, calls=self.calls + other.calls)

    def but(self, **changes):
        return replace(self, **changes)


def say(*pieces, **how):
    """Stream these pieces of text."""
    return Step(pieces, **how)


def call(tool, /, **arguments):
    """Call a tool. Add steps together for several calls in one reply."""
    return Step(calls=((tool, arguments),))


def fail(status, message="scripted failure", retry_after=0):
    """Answer with an HTTP error. A 429 or a 5xx is tried three times in all."""
    return Step(status=status, message=message, headers={"Retry-After": str(retry_after)})


def refuse(status, message, **error):
    """Answer with an HTTP error that has these fields, and no header that says how long to wait."""
    return Step(status=status, message=message, error=error)


def hang():
    """Never answer."""
    return Step(delay=3600)


def embedding(text):
    """A bag of words, so that texts which share words are near each other."""
    vector = [0.001] * 64
    for word in re.findall(r"\w+", text.lower()):
        vector[zlib.crc32(word.encode()) % 64] += 1
    return vector


class ModelServer:
    def __init__(self):
        self.steps = deque()
        self.default = None
        self.key = KEY
        self.listing = None
        """A step that answers in place of the list of models."""
        self.requests = []
        """The body of each chat request."""
        self.embedded = []
        self.asked = asyncio.Event()
        self._handlers = set()

    def script(self, *steps):
        self.steps.extend(steps)

    @property
    def prompts(self):
        """All the text of each chat request."""
        return ["\n".join(_strings(body.get("messages") or body)) for body in self.requests]

    def subentry(self, kind="openai", title="Loopback", **data):
        """For `start_barnabee(subentries=[...])`. Try roles=["fast"], native_tools=False or embedding_model="embed"."""
        url = f"{self.url}/v1" if kind == "openai" else self.url
        data = {"url": url, "api_key": KEY, "model": "scripted", "roles": ["fast", "strong"], **data}
        return {"subentry_type": kind, "title": title, "unique_id": None, "data": data}

    async def start(self):
        app = web.Application(middlewares=[self._check_key], client_max_size=2**24)
        app.router.add_get("/v1/models", self._openai_models)
        app.router.add_post("/v1/chat/completions", self._chat)
        app.router.add_post("/v1/responses", self._chat)
        app.router.add_post("/v1/embeddings", self._openai_embeddings)
        app.router.add_get("/v1beta/models", self._gemini_models)
        app.router.add_post("/v1beta/models/{model}:streamGenerateContent", self._chat)
        app.router.add_post("/v1beta/models/{model}:batchEmbedContents", self._gemini_embeddings)
        self._runner = web.AppRunner(app, access_log=None, handler_cancellation=True)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"

    async def stop(self):
        """Go down, as a server that crashed."""
        for task in self._handlers:
            task.cancel()
        if self._runner.server:
            await self._runner.cleanup()

    @web.middleware
    async def _check_key(self, request, handler):
        given = request.headers.get("x-goog-api-key") or request.headers.get("Authorization", "")[len("Bearer ") :]
        if self.key is None or given == self.key:
            return await handler(request)
        if request.path.startswith("/v1beta"):
            error = {"code": 400, "message": "API key not valid.", "details": [{"reason": "API_KEY_INVALID"}]}
            return web.json_response({"error": error}, status=400)
        return web.json_response({"error": {"message": f"Incorrect API key provided: {given}"}}, status=401)

    async def _chat(self, request):
        body = await request.json()
        self.requests.append(body)
        self.asked.set()
        step = self.steps.popleft() if self.steps else self.default or fail(400, "the script has run out")
        step = step(body) if callable(step) else step
        if not isinstance(step, Step):
            step = say(step if isinstance(step, str) else json.dumps(step))
        events = _gemini_events if "contents" in body else _response_events if "input" in body else _openai_events
        self._handlers.add(task := asyncio.current_task())
        try:
            return await self._play(request, step, events)
        finally:
            self._handlers.discard(task)

    async def _play(self, request, step, events):
        if step.delay:
            await asyncio.sleep(step.delay)
        if step.page:
            return web.Response(text=step.page, content_type="text/html", status=step.status)
        if step.status != 200:
            error = {"code": step.status, "message": step.message, **step.error}
            return web.json_response({"error": error}, status=step.status, headers=step.headers)
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(request)
        held = 1 if len(step.pieces) > 1 else 0
        for position, event in enumerate([step.raw] if step.raw else events(step, len(self.requests))):
            if step.hold and position == held:
                await step.hold.wait()
            await response.write(f"data: {event}\n\n".encode())
        if step.cut:
            request.transport.close()
        return response

    async def _openai_models(self, request):
        from openai.types import Model

        if self.listing:
            return await self._play(request, self.listing, None)
        models = [Model(id=name, created=0, object="model", owned_by="test") for name in ("scripted", "embed")]
        return web.json_response({"object": "list", "data": [model.to_dict() for model in models]})

    async def _openai_embeddings(self, request):
        from openai.types import CreateEmbeddingResponse

        body = await request.json()
        self.embedded += body["input"]
        data = [{"object": "embedding", "index": i, "embedding": embedding(t)} for i, t in enumerate(body["input"])]
        usage = {"prompt_tokens": 1, "total_tokens": 1}
        reply = CreateEmbeddingResponse(object="list", model=body["model"], data=data, usage=usage)
        return web.json_response(reply.to_dict())

    async def _gemini_models(self, request):
        return web.json_response({"models": [{"name": "models/scripted"}, {"name": "models/embed"}]})

    async def _gemini_embeddings(self, request):
        texts = [each["content"]["parts"][0]["text"] for each in (await request.json())["requests"]]
        self.embedded += texts
        return web.json_response({"embeddings": [{"values": embedding(text)} for text in texts]})


def _strings(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _strings(each)


def _openai_events(step, number):
    from openai.types.chat import ChatCompletionChunk

    def chunk(delta=None, reason=None, **more):
        choices = [] if delta is None else [{"index": 0, "delta": delta, "finish_reason": reason}]
        fields = {"id": "chat", "object": "chat.completion.chunk", "created": 0, "model": "scripted"}
        return ChatCompletionChunk(choices=choices, **fields, **more).to_json(indent=None)

    if step.reasoning:
        yield chunk({"reasoning_content": step.reasoning})
    for piece in step.pieces:
        yield (
            chunk({"content": piece})
            if isinstance(piece, str)
            else chunk({"content": "@"}).replace('"@"', json.dumps(piece))
        )
    for index, (name, arguments) in enumerate(step.calls):
        text = arguments if isinstance(arguments, str) else json.dumps(arguments)
        head = {"index": index, "id": f"id_{number}_{index}", "type": "function", "function": {"name": name}}
        extra = {"extra_content": {"google": {"thought_signature": step.signature}}} if step.signature else {}
        yield chunk({"tool_calls": [head | extra]})
        for part in (text[:5], text[5:]):
            yield chunk({"tool_calls": [{"index": index, "function": {"arguments": part}}]})
    if step.cut:
        return
    yield chunk({}, "length" if step.truncated else "tool_calls" if step.calls else "stop")
    if step.usage:
        sent, received = step.usage
        yield chunk(usage={"prompt_tokens": sent, "completion_tokens": received, "total_tokens": sent + received})
    yield "[DONE]"


def _response_events(step, number):
    def event(kind, **fields):
        return json.dumps({"type": f"response.{kind}", "sequence_number": 0, "output_index": 0, **fields})

    if step.signature:
        thought = {"type": "reasoning", "id": f"rs_{number}", "summary": [], "encrypted_content": step.signature}
        yield event("output_item.done", item=thought)
    yield from (event("output_text.delta", delta=piece, item_id="msg", content_index=0) for piece in step.pieces)
    for index, (name, arguments) in enumerate(step.calls):
        item = {"type": "function_call", "id": f"fc_{index}", "call_id": f"id_{number}_{index}", "name": name}
        yield event("output_item.done", item=item | {"arguments": json.dumps(arguments)})
    if not step.cut:
        ending = {"usage": step.usage and {"input_tokens": step.usage[0], "output_tokens": step.usage[1]}}
        if step.truncated:
            ending["incomplete_details"] = {"reason": "max_output_tokens"}
        yield event("incomplete" if step.truncated else "completed", response=ending)


def _gemini_events(step, number):
    from google.genai import types

    def chunk(*parts, reason=None, usage=None):
        candidate = types.Candidate(content=types.Content(role="model", parts=list(parts)), finish_reason=reason)
        reply = types.GenerateContentResponse(candidates=[candidate], usage_metadata=usage)
        return reply.model_dump_json(by_alias=True, exclude_none=True)

    if step.reasoning:
        yield chunk(types.Part(text=step.reasoning, thought=True))
    yield from (chunk(types.Part(text=piece)) for piece in step.pieces)
    for name, arguments in step.calls:
        function = types.FunctionCall(name=name, args=arguments)
        yield chunk(types.Part(function_call=function, thought_signature=step.signature.encode() or None))
    if not step.cut:
        usage = step.usage and {"prompt_token_count": step.usage[0], "candidates_token_count": step.usage[1]}
        yield chunk(reason=step.reason or ("MAX_TOKENS" if step.truncated else "STOP"), usage=usage)


@asynccontextmanager
async def serving_model():
    server = ModelServer()
    await server.start()
    try:
        yield server
    finally:
        await server.stop()
        for _ in range(20):  # The SDKs leave nested generators for the loop to close, one in each turn.
            await asyncio.sleep(0)


@contextmanager
def threaded_model_server():
    """The same server for code that isn't async, such as a test of a real `hass` process."""
    loop, server = asyncio.new_event_loop(), ModelServer()
    loop.run_until_complete(server.start())
    thread = threading.Thread(target=loop.run_forever)
    thread.start()
    try:
        yield server
    finally:
        asyncio.run_coroutine_threadsafe(server.stop(), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
