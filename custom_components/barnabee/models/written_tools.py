"""Tools for a model that has no native calls: it writes JSON, which a schema constrains."""

import json
import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from typing import Any

from homeassistant.util.ulid import ulid_now

from .messages import Author, JsonSchema, Message, OnText, Prompt, ToolCall, ToolSpec
from .schemas import objects_in

_SAY = {"type": "object", "properties": {"say": {"type": "string"}}, "required": ["say"]}
# What there is so far of the string, without an escape that is only half there.
_SAYING = re.compile(
    r'\s*(?:```\w*\s*)?(?:\{\s*"reply"\s*:\s*)?\{\s*"say"\s*:\s*"'
    r'((?:[^"\\]|\\[^u]|\\u[dD][89abAB]..\\u....|\\u(?![dD][89abAB])....)*)'
)


def in_writing(prompt: Prompt, *, may_say: bool) -> Prompt:
    """Move the tools into the instructions and the schema, and write the earlier calls out the same way."""
    lines = [f"{tool.name} {_signature(tool.parameters or {})}: {tool.description}" for tool in prompt.tools]
    how = 'Reply with one JSON object. To use a tool: {"reply":{"name":"<tool>","arguments":{...}}}.'
    how += ' To answer: {"reply":{"say":"<words>"}}.' if may_say else ""
    choices = ([] if prompt.answer_now else [_call_schema(tool) for tool in prompt.tools]) + ([_SAY] if may_say else [])
    system = [message.text for message in prompt.messages if message.author is Author.SYSTEM]
    examples = (message for tool in prompt.tools for message in tool.examples)
    spoken = (*examples, *(message for message in prompt.messages if message.author is not Author.SYSTEM))
    messages = (
        Message.system("\n".join((*system, how, "Tools:", *lines))),
        *without_tools(spoken, say=may_say),
    )
    # Several providers refuse alternatives at the root of a schema, so they stand in a field.
    reply = choices[0] if len(choices) == 1 else {"anyOf": choices}
    schema = {"type": "object", "properties": {"reply": reply}, "required": ["reply"]}
    return replace(prompt, messages=messages, tools=(), schema=schema)


def without_tools(messages: tuple[Message, ...], *, say: bool = False) -> Iterator[Message]:
    """Write calls and results as ordinary turns. They alternate, as some chat templates demand."""
    for author, group in groupby((_written(message, say) for message in messages), key=lambda each: each.author):
        same = list(group)
        images = tuple(image for message in same for image in message.images)
        yield Message(author, "\n".join(message.text for message in same), images)


def read_written(text: str, names: Collection[str]) -> Message:
    """Find the tool calls or the answer in a reply's text. Models with native calls fall back to this form too."""
    calls: list[ToolCall] = []
    first = len(text)
    for start, outer in objects_in(text):
        found = inner if isinstance(inner := outer.get("reply"), Mapping) else outer
        if isinstance(words := found.get("say"), str):
            return Message.assistant(words, *calls)
        if call := _read_call(found, names):
            calls.append(call)
            first = min(first, start)
    return Message.assistant(re.sub(r"(<tool_call>|```\w*|\[|\s)+\Z", "", text[:first]) if calls else text, *calls)


class SayStream:
    """Hands on the words inside {"say": "..."} as they arrive."""

    def __init__(self, on_text: OnText) -> None:
        self._on_text = on_text
        self._raw = ""
        self.said = ""

    def feed(self, piece: str) -> None:
        """Take the next piece of JSON."""
        self._raw += piece
        if match := _SAYING.match(self._raw):
            with suppress(ValueError):
                self.finish(json.loads(f'"{match[1]}"', strict=False))

    def finish(self, words: str) -> None:
        """Hand on what is new in the words so far."""
        if words.startswith(self.said) and (new := words[len(self.said) :]):
            self.said = words
            self._on_text(new)


def _read_call(found: Mapping[str, Any], names: Collection[str]) -> ToolCall | None:
    found = inner if isinstance(inner := found.get("function"), Mapping) else found
    name = found.get("name") or found.get("tool")
    arguments = found.get("arguments", found.get("parameters"))
    if isinstance(arguments, str):
        arguments = next((each for _, each in objects_in(arguments)), None)
    if isinstance(name, str) and (isinstance(arguments, Mapping) or (name in names and len(found) == 1)):
        return ToolCall(f"call_{ulid_now()}", name, arguments or {})
    return None


def _written(message: Message, say: bool) -> Message:
    if message.answers:
        return Message.user(f"Result of {message.answers.name}: {message.text}", *message.images)
    if message.calls:
        return Message.assistant("\n".join(_json(name=call.name, arguments=call.arguments) for call in message.calls))
    return Message.assistant(_json(say=message.text)) if say and message.author is Author.ASSISTANT else message


def _json(**fields: Any) -> str:
    return json.dumps({"reply": fields}, ensure_ascii=False, separators=(",", ":"), default=dict)


def _call_schema(tool: ToolSpec) -> JsonSchema:
    arguments = tool.parameters or {"type": "object", "properties": {}}
    return {
        "type": "object",
        "properties": {"name": {"type": "string", "enum": [tool.name]}, "arguments": arguments},
        "required": ["name", "arguments"],
    }


def _signature(schema: JsonSchema) -> str:
    """Write a schema briefly, in the manner of TypeScript."""
    if "enum" in schema:
        written = "|".join(map(str, schema["enum"]))
    elif "anyOf" in schema:
        written = "|".join(map(_signature, schema["anyOf"]))
    elif "items" in schema:
        written = f"[{_signature(schema['items'])}]"
    elif schema.get("type", "object") == "object":
        required = schema.get("required", ())
        fields = schema.get("properties", {}).items()
        written = "{" + ", ".join(f"{key}{'' if key in required else '?'}: {_signature(v)}" for key, v in fields) + "}"
    else:
        written = str(schema["type"])
    return f"{written} ({schema['description']})" if "description" in schema else written
