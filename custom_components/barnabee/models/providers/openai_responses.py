"""The Responses API of OpenAI itself, whose newer models can reason and use tools together only there."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import openai
from openai.types.responses import ResponseStreamEvent

from ..errors import Failure, ModelError
from ..messages import ROOM_TO_THINK, Completion, Image, Message, OnText, Prompt, ToolCall
from ..settings import Settings
from .base import Ladder, Provider, status_error
from .openai import OpenAiService, data_url, function_of, read_arguments


def build(settings: Settings, http_client: Any) -> Provider:
    """Build the provider. This reads files, so call it in a thread."""
    return _ResponsesProvider(settings, http_client)


class _ResponsesProvider(OpenAiService):
    def __init__(self, settings: Settings, http_client: Any) -> None:
        super().__init__(settings, http_client)
        self._responses = self._client.responses

    async def async_complete(self, prompt: Prompt, on_text: OnText) -> Completion:
        text, ending = "", None
        items: list[Any] = []
        stream = await self._dialect.async_send(_ladders(prompt), partial(self._async_open, prompt))
        with self._errors():
            async with stream:
                async for event in stream:
                    match event.type:
                        case "response.output_text.delta" | "response.refusal.delta":
                            text += event.delta
                            on_text(event.delta)
                        case "response.output_item.done":
                            items.append(event.item)
                        case "response.completed" | "response.incomplete":
                            ending = event.response
                        case "response.failed":
                            raise self._failure(event.response.error)
                        case "error":
                            raise self._failure(event)
            if ending is None:
                raise ModelError(Failure.CUT)
            message = Message.assistant(text, *_calls(items))
        sent, received = (ending.usage.input_tokens, ending.usage.output_tokens) if ending.usage else (None, None)
        return Completion(message, sent, received, truncated=ending.incomplete_details is not None)

    async def _async_open(self, prompt: Prompt, optional: dict[str, Any]) -> openai.AsyncStream[ResponseStreamEvent]:
        # A strict tool, which is the default here, could have no optional arguments.
        tools: Any = [{"type": "function", "strict": False, **function_of(tool)} for tool in prompt.tools]
        items: Any = [item for message in prompt.messages for item in _items(message)]
        with self._errors():
            stream = await self._responses.create(
                model=self._settings.model,
                input=items,
                tools=tools or openai.omit,
                tool_choice="none" if tools and prompt.answer_now else openai.omit,
                max_output_tokens=prompt.max_tokens + ROOM_TO_THINK if prompt.max_tokens else openai.omit,
                store=False,
                stream=True,
                extra_body=optional,
            )
        return await self._async_events(stream)

    def _failure(self, error: Any) -> ModelError:
        status = 429 if error.code == "rate_limit_exceeded" else 500
        return status_error(status, f"{error.message} {error.code}", self._settings.api_key)


def _ladders(prompt: Prompt) -> dict[str, Ladder]:
    ladders: dict[str, Ladder] = {}
    if prompt.tools:
        # Nothing is stored at OpenAI, so the reasoning must come here to be sent back with the results.
        ladders["encrypted"] = [{"include": ["reasoning.encrypted_content"]}]
    if not prompt.think:
        ladders["reasoning"] = [{"reasoning": {"effort": effort}} for effort in ("none", "minimal", "low")]
    if prompt.schema:
        form = {"type": "json_schema", "name": "reply", "schema": prompt.schema, "strict": False}
        ladders["schema"] = [{"text": {"format": form}}, {"text": {"format": {"type": "json_object"}}}]
    return ladders


def _calls(items: Sequence[Any]) -> list[ToolCall]:
    calls = [
        ToolCall(item.call_id, item.name, read_arguments(item.arguments))
        for item in items
        if item.type == "function_call"
    ]
    reasoning = [
        {"type": "reasoning", "id": item.id, "summary": [], "encrypted_content": item.encrypted_content}
        for item in items
        if item.type == "reasoning" and item.encrypted_content
    ]
    calls[:1] = [replace(call, reasoning=reasoning or None) for call in calls[:1]]
    return calls


def _items(message: Message) -> Iterator[dict[str, Any]]:
    content = _content(message.text, message.images)
    if message.answers:
        yield {"type": "function_call_output", "call_id": message.answers.id, "output": content}
        return
    if message.calls and isinstance(reasoning := message.calls[0].reasoning, list):
        yield from reasoning
    if content:
        yield {"type": "message", "role": message.author.value, "content": content}
    for call in message.calls:
        arguments = json.dumps(dict(call.arguments), ensure_ascii=False)
        yield {"type": "function_call", "call_id": call.id, "name": call.name, "arguments": arguments}


def _content(text: str, images: Sequence[Image]) -> str | list[dict[str, Any]]:
    if not images:
        return text
    return [
        {"type": "input_text", "text": text},
        *({"type": "input_image", "image_url": data_url(each)} for each in images),
    ]
