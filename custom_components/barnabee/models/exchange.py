"""One round with a model: put the prompt in a form that it takes, and read whatever comes back."""

import json
import re
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace

from .errors import Failure, ModelError
from .messages import Author, Completion, JsonSchema, Message, OnText, Prompt, ToolCall, ToolSpec, paired
from .schemas import checked, objects_in, plain, without_reasoning
from .written_tools import SayStream, in_writing, read_written, without_tools

type Complete = Callable[[Prompt, OnText], Awaitable[Completion]]

# Not every provider takes tools and a schema together, so the answer is then one more tool.
_ANSWER = "answer"


async def async_exchange(complete: Complete, prompt: Prompt, on_text: OnText, *, native_tools: bool) -> Message:
    """Return tool calls, or else data that fits the prompt's schema, or else text."""
    prompt = replace(prompt, messages=paired(prompt.messages))
    if prompt.schema is None:
        return await _async_reply(complete, prompt, on_text, native_tools)
    if prompt.tools and not prompt.answer_now:
        tools = (*prompt.tools, ToolSpec(_ANSWER, "Give your final answer.", prompt.schema))
        reply = await _async_reply(complete, replace(prompt, tools=tools), _ignore, native_tools)
        if calls := [call for call in reply.calls if call.name != _ANSWER]:
            return Message.assistant(reply.text, *calls)
        text = json.dumps(reply.calls[0].arguments) if reply.calls else reply.text
    else:
        text = await _async_form(complete, prompt, prompt.schema)
    try:
        return _filled(prompt.schema, text)
    except ValueError as err:
        mend = f"That can't be used: {err}. Reply with only JSON of this schema: {json.dumps(plain(prompt.schema))}"
    again = replace(prompt, messages=(*prompt.messages, Message.assistant(text or "{}"), Message.user(mend)))
    try:
        return _filled(prompt.schema, await _async_form(complete, again, prompt.schema))
    except ValueError as err:
        raise ModelError(Failure.MALFORMED, str(err)) from None


async def _async_form(complete: Complete, prompt: Prompt, schema: JsonSchema) -> str:
    asked = replace(prompt, messages=tuple(without_tools(prompt.messages)), tools=(), schema=plain(schema))
    return without_reasoning((await complete(asked, _ignore)).message.text)


def _filled(schema: JsonSchema, text: str) -> Message:
    found = next((each for _, each in objects_in(text)), None)
    return Message(Author.ASSISTANT, text, data=checked(schema, found))


async def _async_reply(complete: Complete, prompt: Prompt, on_text: OnText, native_tools: bool) -> Message:
    if not prompt.tools:
        asked = replace(prompt, messages=tuple(without_tools(prompt.messages)))
        return Message.assistant(without_reasoning((await complete(asked, on_text)).message.text))
    names = {_wire_name(tool.name): tool.name for tool in prompt.tools}
    asked = replace(
        prompt,
        messages=tuple(map(_on_wire, prompt.messages)),
        tools=tuple(map(_wire_tool, prompt.tools)),
        schema=None,
    )
    saying = SayStream(on_text)
    if native_tools:
        completion = await complete(asked, on_text)
    else:
        completion = await complete(in_writing(asked, may_say=prompt.schema is None), saying.feed)
    reply = replace(completion.message, text=without_reasoning(completion.message.text))
    if not reply.calls:
        raw = reply.text
        reply = read_written(raw, names)
        if not native_tools and not reply.calls and prompt.schema is None:
            reply = Message.assistant(_words(reply.text, raw, saying))
    if completion.truncated and reply.calls:
        raise ModelError(Failure.MALFORMED, "its tool calls were cut short")  # Half a list must not be run.
    return Message.assistant(reply.text, *(_named(call, names) for call in reply.calls))


def _words(text: str, raw: str, saying: SayStream) -> str:
    """Return the answer of a model that was told to write JSON, even if it wrote prose or ran out of tokens."""
    if text == raw and "{" in raw:
        if not saying.said:
            raise ModelError(Failure.MALFORMED)
        return saying.said
    saying.finish(text)
    return text


def _wire_name(name: str) -> str:
    return re.sub(r"\A(?=[^A-Za-z_])|[^A-Za-z0-9_-]", "_", name)[:64]


def _wire_tool(tool: ToolSpec) -> ToolSpec:
    parameters = plain(tool.parameters or {})
    return replace(tool, name=_wire_name(tool.name), parameters=parameters if parameters.get("properties") else None)


def _on_wire(message: Message) -> Message:
    return replace(
        message,
        calls=tuple(replace(call, name=_wire_name(call.name)) for call in message.calls),
        answers=message.answers and replace(message.answers, name=_wire_name(message.answers.name)),
    )


def _named(call: ToolCall, names: Mapping[str, str]) -> ToolCall:
    return replace(call, name=names.get(call.name, call.name))


def _ignore(piece: str) -> None:
    """Drop the pieces of a reply that is not for speaking."""
