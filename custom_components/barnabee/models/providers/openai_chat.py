"""Chat completions, which nearly every server speaks, each in its own way."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

import openai
from homeassistant.util.ulid import ulid_now
from openai.types.chat import ChatCompletionChunk

from ..errors import Failure, ModelError
from ..messages import Author, Completion, Image, Message, OnText, Prompt, ToolCall
from ..settings import Settings
from .base import Ladder, Provider
from .openai import OpenAiService, data_url, function_of, read_arguments


def build(settings: Settings, http_client: Any) -> Provider:
    """Build the provider. This reads files, so call it in a thread."""
    return _ChatProvider(settings, http_client)


@dataclass(slots=True)
class _CallSoFar:
    id: str = ""
    name: str = ""
    arguments: str = ""
    extra: dict[str, Any] = field(default_factory=dict)

    def finish(self) -> ToolCall:
        return ToolCall(self.id or f"call_{ulid_now()}", self.name, read_arguments(self.arguments), self.extra)


class _ChatProvider(OpenAiService):
    def __init__(self, settings: Settings, http_client: Any) -> None:
        super().__init__(settings, http_client)
        self._completions = self._client.chat.completions
        self._sends_reasoning = False
        """A server that sends `reasoning_content` may insist on getting it back, and another may refuse it."""

    async def async_complete(self, prompt: Prompt, on_text: OnText) -> Completion:
        text, reasoning, reason, usage = "", "", None, None
        parts: list[_CallSoFar] = []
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
                        reasoning += getattr(choice.delta, "reasoning_content", None) or ""
                        if piece := _words(choice.delta.content) or choice.delta.refusal:
                            text += piece
                            on_text(piece)
                        for part in choice.delta.tool_calls or ():
                            _add_part(parts, by_index, part)
            if reason is None:
                raise ModelError(Failure.CUT)
            calls = [part.finish() for part in parts]
        self._sends_reasoning |= bool(reasoning)
        calls[:1] = [replace(call, reasoning=reasoning or None) for call in calls[:1]]
        sent, received = (usage.prompt_tokens, usage.completion_tokens) if usage else (None, None)
        return Completion(Message.assistant(text, *calls), sent, received, truncated=reason == "length")

    async def _async_open(self, prompt: Prompt, optional: dict[str, Any]) -> openai.AsyncStream[ChatCompletionChunk]:
        tools: Any = [{"type": "function", "function": function_of(tool)} for tool in prompt.tools]
        messages: Any = list(_messages(prompt.messages, with_reasoning=self._sends_reasoning))
        with self._errors():
            stream = await self._completions.create(
                model=self._settings.model,
                messages=messages,
                tools=tools or openai.omit,
                stream=True,
                extra_body=optional,
            )
        return await self._async_events(stream)


def _words(content: Any) -> str:
    """Return the text of a piece. Mistral's reasoning models send a list of parts, with their thinking among them."""
    if isinstance(content, list):
        return "".join(part.get("text", "") for part in content if part.get("type") == "text")
    return content or ""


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
    elif prompt.tools:
        # OpenAI's own models, reached through a proxy, take tools here only if they don't reason.
        ladders["reasoning_effort"] = [{}, {"reasoning_effort": "none"}]
    if prompt.tools or prompt.schema:
        ladders["temperature"] = [{"temperature": 0.2}]
    if prompt.tools and prompt.answer_now:
        ladders["tool_choice"] = [{"tool_choice": "none"}]
    if prompt.schema:
        ladders["json_schema"] = [
            {"response_format": {"type": "json_schema", "json_schema": {"name": "reply", "schema": prompt.schema}}},
            {"response_format": {"type": "json_object"}},
        ]
    return ladders


def _messages(messages: Sequence[Message], *, with_reasoning: bool) -> Iterator[dict[str, Any]]:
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
            entry = {
                "role": "assistant",
                "content": message.text,
                "tool_calls": [_call(call) for call in message.calls],
            }
            reasoning = message.calls[0].reasoning
            yield entry | (
                {"reasoning_content": reasoning if isinstance(reasoning, str) else ""} if with_reasoning else {}
            )
        else:
            yield {"role": message.author.value, "content": _content(message.text, message.images)}


def _call(call: ToolCall) -> dict[str, Any]:
    function = {"name": call.name, "arguments": json.dumps(dict(call.arguments), ensure_ascii=False)}
    extra = {key: value for key, value in call.extra.items() if not isinstance(value, bytes)}
    return {**extra, "id": call.id, "type": "function", "function": function}


def _content(text: str, images: Sequence[Image]) -> str | list[dict[str, Any]]:
    if not images:
        return text
    urls = map(data_url, images)
    return [{"type": "text", "text": text}, *({"type": "image_url", "image_url": {"url": url}} for url in urls)]
