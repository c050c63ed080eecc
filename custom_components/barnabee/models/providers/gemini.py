"""Google's Gemini."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import aclosing, contextmanager
from functools import partial
from itertools import groupby
from typing import Any

import httpx
from google import genai
from google.genai import errors, types
from homeassistant.util.ulid import ulid_now

from ..errors import Failure, ModelError
from ..messages import ROOM_TO_THINK, Author, Completion, Message, OnText, Prompt, ToolCall
from ..settings import Settings
from .base import Dialect, Ladder, Provider, status_error

_OWN_ID = "call_"
_GARBLED = (types.FinishReason.MALFORMED_FUNCTION_CALL, types.FinishReason.UNEXPECTED_TOOL_CALL)
# Flash models can stop thinking, and the others can only think less.
_LITTLE_THINKING: Ladder = [{"thinking_config": {"thinking_budget": 0}}, {"thinking_config": {"thinking_level": "LOW"}}]


def build(settings: Settings, http_client: Any) -> Provider:
    """Build the provider. This reads files, so call it in a thread."""
    options = types.HttpOptions(base_url=settings.url, httpx_async_client=http_client)
    return _GeminiProvider(genai.Client(vertexai=False, api_key=settings.api_key, http_options=options), settings)


class _GeminiProvider:
    def __init__(self, client: genai.Client, settings: Settings) -> None:
        self._client = client
        self._settings = settings
        self._dialect = Dialect()

    async def async_complete(self, prompt: Prompt, on_text: OnText) -> Completion:
        ladders = {} if prompt.think else {"thinking": _LITTLE_THINKING}
        return await self._dialect.async_send(ladders, partial(self._async_stream, prompt, on_text))

    async def async_embed(self, model: str, texts: Sequence[str]) -> list[list[float]]:
        contents: Any = [types.Content(parts=[types.Part(text=text)]) for text in texts]
        with self._errors():
            reply = await self._client.aio.models.embed_content(model=model, contents=contents)
        return [each.values or [] for each in reply.embeddings or ()]

    async def async_models(self) -> list[str]:
        with self._errors():
            pager = await self._client.aio.models.list(config={"page_size": 1000})
        return [model.name.removeprefix("models/") for model in pager.page if model.name]

    async def _async_stream(self, prompt: Prompt, on_text: OnText, optional: dict[str, Any]) -> Completion:
        text, reason, usage = "", None, None
        calls = []
        with self._errors():
            stream: Any = await self._client.aio.models.generate_content_stream(
                model=self._settings.model, contents=_contents(prompt.messages), config=_config(prompt, optional)
            )
            async with aclosing(stream):
                async for chunk in stream:
                    usage = chunk.usage_metadata or usage
                    if chunk.prompt_feedback and chunk.prompt_feedback.block_reason:
                        raise ModelError(Failure.MALFORMED, "the provider blocked the request")
                    for candidate in chunk.candidates or ():
                        reason = candidate.finish_reason or reason
                        for part in (candidate.content and candidate.content.parts) or ():
                            if part.function_call:
                                calls.append(_read_call(part))
                            elif part.text and not part.thought:
                                text += part.text
                                on_text(part.text)
        if reason is None:
            raise ModelError(Failure.CUT)
        if reason in _GARBLED:
            raise ModelError(Failure.GARBLED)
        if reason not in (types.FinishReason.STOP, types.FinishReason.MAX_TOKENS):
            raise ModelError(Failure.MALFORMED, f"it ended with {reason.name}")
        return Completion(
            Message.assistant(text, *calls),
            usage.prompt_token_count if usage else None,
            (usage.candidates_token_count or 0) + (usage.thoughts_token_count or 0) if usage else None,
            truncated=reason is types.FinishReason.MAX_TOKENS,
        )

    @contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            yield
        except ModelError:
            raise
        except errors.APIError as err:
            status = 401 if "API_KEY_INVALID" in str(err.details) else err.code or 500  # A bad key comes as a 400.
            wait = _retry_delay(err.details) or getattr(err.response, "headers", {}).get("retry-after")
            raise status_error(status, err.message or "", self._settings.api_key, wait) from None
        except httpx.RemoteProtocolError, httpx.ReadError:
            raise ModelError(Failure.CUT) from None
        except httpx.HTTPError, httpx.InvalidURL:
            raise ModelError(Failure.UNREACHABLE) from None
        except ValueError, TypeError, AttributeError:
            raise ModelError(Failure.MALFORMED) from None


def _retry_delay(body: Any) -> str | None:
    """Find the seconds to wait, which Gemini gives in the body of a 429."""
    delay = re.search(r"retryDelay\W+([\d.]+)s", str(body))
    return delay[1] if delay else None


def _unbounded(schema: Any) -> Any:
    """Leave out the bounds on lists, which soon make a schema too complex for Gemini. The reply is checked for them."""
    if isinstance(schema, list):
        return [_unbounded(each) for each in schema]
    if not isinstance(schema, Mapping):
        return schema
    bounds = ("minItems", "maxItems") if schema.get("type") == "array" else ()
    return {key: _unbounded(each) for key, each in schema.items() if key not in bounds}


def _read_call(part: Any) -> ToolCall:
    call = part.function_call
    extra = {"thought_signature": part.thought_signature} if part.thought_signature else {}
    return ToolCall(call.id or f"{_OWN_ID}{ulid_now()}", call.name or "", call.args or {}, extra)


def _config(prompt: Prompt, optional: dict[str, Any]) -> types.GenerateContentConfig:
    config = types.GenerateContentConfig(
        system_instruction="\n\n".join(each.text for each in prompt.messages if each.author is Author.SYSTEM) or None,
        # The limit counts thinking, which newer models do even when they are told not to.
        max_output_tokens=prompt.max_tokens and prompt.max_tokens + ROOM_TO_THINK,
        automatic_function_calling=types.AutomaticFunctionCallingConfig(disable=True),
        **optional,
    )
    if prompt.tools:
        declarations = [
            types.FunctionDeclaration(
                name=tool.name, description=tool.description, parameters_json_schema=_unbounded(tool.parameters)
            )
            for tool in prompt.tools
        ]
        config.tools = [types.Tool(function_declarations=declarations)]
        if prompt.answer_now:
            mode = types.FunctionCallingConfigMode.NONE
            config.tool_config = types.ToolConfig(function_calling_config=types.FunctionCallingConfig(mode=mode))
    if prompt.schema:
        config.response_mime_type = "application/json"
        config.response_json_schema = _unbounded(prompt.schema)
    return config


def _contents(messages: Sequence[Message]) -> Any:
    """Gemini wants all the results of a round in one turn."""
    spoken = (message for message in messages if message.author is not Author.SYSTEM)
    return [
        types.Content(
            role="model" if author is Author.ASSISTANT else "user",
            parts=[part for message in group for part in _parts(message)],
        )
        for author, group in groupby(spoken, key=lambda message: message.author)
    ]


def _parts(message: Message) -> Iterator[types.Part]:
    if call := message.answers:
        result = types.FunctionResponse(id=_given_id(call), name=call.name, response={"output": message.text})
        yield types.Part(function_response=result)
    elif message.text:
        yield types.Part(text=message.text)
    for call in message.calls:
        yield types.Part(
            function_call=types.FunctionCall(id=_given_id(call), name=call.name, args=dict(call.arguments)),
            thought_signature=call.extra.get("thought_signature"),
        )
    for image in message.images:
        yield types.Part.from_bytes(data=image.data, mime_type=image.mime_type)


def _given_id(call: ToolCall) -> str | None:
    return None if call.id.startswith(_OWN_ID) else call.id
