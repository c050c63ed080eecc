"""OpenAI, and every server that speaks its chat completions."""

import json
from base64 import b64encode
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import openai
from homeassistant.util.ulid import ulid_now
from openai.types.chat import ChatCompletionChunk

from ..errors import Failure, ModelError
from ..messages import Author, Completion, Image, Message, OnText, Prompt, ToolCall, ToolSpec
from ..settings import Settings
from .base import Dialect, Ladder, Provider, status_error


def build(settings: Settings, http_client: Any) -> Provider:
    """Build the provider. This reads files, so call it in a thread."""
    client = openai.AsyncOpenAI(
        base_url=settings.url,
        api_key=settings.api_key or "none",  # Left empty, it would be read from the environment.
        http_client=http_client,
        max_retries=0,
        timeout=None,
    )
    # The SDK would import and read these at the first request, in the event loop.
    _ = client.chat.completions, client.embeddings, client.models, client.platform_headers()
    return _OpenAiProvider(client, settings)


@dataclass(slots=True)
class _CallSoFar:
    id: str = ""
    name: str = ""
    arguments: str = ""
    extra: dict[str, Any] = field(default_factory=dict)

    def finish(self) -> ToolCall:
        arguments = json.loads(self.arguments.strip() or "{}")
        if not isinstance(arguments, dict):
            raise ValueError
        return ToolCall(self.id or f"call_{ulid_now()}", self.name, arguments, self.extra)


class _OpenAiProvider:
    def __init__(self, client: openai.AsyncOpenAI, settings: Settings) -> None:
        self._client = client
        self._settings = settings
        self._dialect = Dialect()

    async def async_complete(self, prompt: Prompt, on_text: OnText) -> Completion:
        text, reason, usage = "", None, None
        calls: list[_CallSoFar] = []
        by_index: dict[int, _CallSoFar] = {}
        stream = await self._dialect.async_send(_ladders(prompt), partial(self._async_open, prompt))
        with self._errors():
            async with stream:
                async for chunk in stream:
                    usage = chunk.usage or usage
                    for choice in chunk.choices or ():
                        reason = choice.finish_reason or reason
                        if not choice.delta:
                            continue
                        if piece := choice.delta.content or choice.delta.refusal:
                            text += piece
                            on_text(piece)
                        for part in choice.delta.tool_calls or ():
                            _add_part(calls, by_index, part)
            if reason is None:
                raise ModelError(Failure.CUT)
            message = Message.assistant(text, *(call.finish() for call in calls))
        sent, received = (usage.prompt_tokens, usage.completion_tokens) if usage else (None, None)
        return Completion(message, sent, received, truncated=reason == "length")

    async def async_embed(self, model: str, texts: Sequence[str]) -> list[list[float]]:
        with self._errors():
            reply = await self._client.embeddings.create(model=model, input=list(texts), encoding_format="float")
            return [each.embedding for each in sorted(reply.data, key=lambda each: each.index or 0)]

    async def async_models(self) -> list[str]:
        with self._errors():
            return [model.id for model in (await self._client.models.list()).data]

    async def _async_open(self, prompt: Prompt, optional: dict[str, Any]) -> openai.AsyncStream[ChatCompletionChunk]:
        tools: Any = [_tool(tool) for tool in prompt.tools]
        messages: Any = list(_messages(prompt.messages))
        with self._errors():
            return await self._client.chat.completions.create(
                model=self._settings.model,
                messages=messages,
                tools=tools or openai.omit,
                stream=True,
                extra_body=optional,
            )

    @contextmanager
    def _errors(self) -> Iterator[None]:
        key = self._settings.api_key
        try:
            yield
        except ModelError:
            raise
        except openai.APIStatusError as err:
            body = err.body if isinstance(err.body, dict) else {}
            message = f"{body.get('message') or err.message} {body.get('param') or ''}"
            raise status_error(err.status_code, message, key, err.response.headers.get("retry-after")) from None
        except openai.APIConnectionError as err:
            refused = type(err.__cause__).__name__ not in ("RemoteProtocolError", "ReadError")
            raise ModelError(Failure.UNREACHABLE if refused else Failure.CUT) from None
        except openai.APIError as err:
            raise status_error(500, err.message, key) from None
        except ValueError, TypeError, AttributeError:  # The SDK doesn't check the shape of a reply.
            raise ModelError(Failure.MALFORMED) from None
        except Exception as err:  # Nor does it wrap what the HTTP library raises during a stream.
            raise ModelError(Failure.CUT, type(err).__name__) from None


def _add_part(calls: list[_CallSoFar], by_index: dict[int, _CallSoFar], part: Any) -> None:
    call = by_index.get(part.index)
    # Some servers give every call the index 0, and tell them apart by id.
    if call is None or (part.id and call.id and part.id != call.id):
        call = by_index[part.index] = _CallSoFar()
        calls.append(call)
    call.id = part.id or call.id
    call.extra |= part.model_extra or {}
    if part.function:
        call.name = part.function.name or call.name
        arguments = part.function.arguments or ""
        call.arguments += arguments if isinstance(arguments, str) else json.dumps(arguments)


def _ladders(prompt: Prompt) -> dict[str, Ladder]:
    ladders: dict[str, Ladder] = {"stream_options": [{"stream_options": {"include_usage": True}}]}
    if prompt.max_tokens:
        ladders["max_tokens"] = [{"max_tokens": prompt.max_tokens}, {"max_completion_tokens": prompt.max_tokens}]
    if not prompt.think:
        ladders["reasoning"] = [{"reasoning_effort": effort} for effort in ("none", "minimal", "low")]
        ladders["chat_template_kwargs"] = [{"chat_template_kwargs": {"enable_thinking": False}}]
    if prompt.tools or prompt.schema:
        ladders["temperature"] = [{"temperature": 0.2}]
    if prompt.tools and (prompt.answer_now or prompt.call_now):
        ladders["tool_choice"] = [{"tool_choice": "none" if prompt.answer_now else "required"}]
    if prompt.schema:
        ladders["json_schema"] = [
            {"response_format": {"type": "json_schema", "json_schema": {"name": "reply", "schema": prompt.schema}}},
            {"response_format": {"type": "json_object"}},
        ]
    return ladders


def _tool(tool: ToolSpec) -> dict[str, Any]:
    parameters = tool.parameters or {"type": "object", "properties": {}}
    return {
        "type": "function",
        "function": {"name": tool.name, "description": tool.description, "parameters": parameters},
    }


def _messages(messages: Sequence[Message]) -> Iterator[dict[str, Any]]:
    pictures: list[Image] = []
    for message, following in zip(messages, (*messages[1:], None), strict=True):
        if message.answers:
            yield {"role": "tool", "tool_call_id": message.answers.id, "content": message.text}
            # A tool's message can't hold a picture, and nothing may come between the results of one round.
            pictures += message.images
            if pictures and not (following and following.answers):
                yield {"role": "user", "content": _content("The pictures that the tools returned.", pictures)}
                pictures = []
        elif message.author is Author.ASSISTANT and message.calls:
            yield {"role": "assistant", "content": message.text, "tool_calls": [_call(call) for call in message.calls]}
        else:
            yield {"role": message.author.value, "content": _content(message.text, message.images)}


def _call(call: ToolCall) -> dict[str, Any]:
    function = {"name": call.name, "arguments": json.dumps(dict(call.arguments), ensure_ascii=False)}
    extra = {key: value for key, value in call.extra.items() if not isinstance(value, bytes)}
    return {**extra, "id": call.id, "type": "function", "function": function}


def _content(text: str, images: Sequence[Image]) -> str | list[dict[str, Any]]:
    if not images:
        return text
    urls = (f"data:{image.mime_type};base64,{b64encode(image.data).decode()}" for image in images)
    return [{"type": "text", "text": text}, *({"type": "image_url", "image_url": {"url": url}} for url in urls)]
