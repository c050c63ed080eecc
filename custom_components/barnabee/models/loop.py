"""The one tool loop: bounded in rounds, in calls and in time."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.json import json_dumps

from .errors import Failure, ModelError
from .messages import Image, JsonSchema, Message, Prompt, ToolCall, ToolSpec
from .schemas import checked

_LOGGER = logging.getLogger(__name__)
_MOST_CALLS = 8  # In one round.


@dataclass(frozen=True, slots=True)
class ToolResult:
    """What a tool gives back, when words or a mapping aren't enough."""

    text: str
    images: tuple[Image, ...] = ()
    final: bool = False
    """End the loop after this round, without asking the model again."""


@dataclass(frozen=True, slots=True)
class Tool:
    """A tool that the loop can run. It gets checked arguments. A HomeAssistantError from it is told to the model."""

    name: str
    description: str
    parameters: JsonSchema | None
    run: Callable[[Mapping[str, Any]], Awaitable[ToolResult | Mapping[str, Any] | str]]
    examples: tuple[Message, ...] = ()

    @property
    def spec(self) -> ToolSpec:
        """The tool as a model sees it."""
        return ToolSpec(self.name, self.description, self.parameters, self.examples)


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a loop ended."""

    text: str
    """The model's last words. Empty if it had none, or if a tool ended the loop."""
    data: Mapping[str, Any] | None
    """The answer, checked against the schema if one was given."""
    messages: tuple[Message, ...]
    """What the loop added to the conversation."""

    @property
    def tokens(self) -> int:
        """What all the rounds cost."""
        return sum(message.tokens for message in self.messages)


async def async_loop(
    ask: Callable[[Prompt], Awaitable[Message]], prompt: Prompt, tools: Sequence[Tool], rounds: int, deadline: float
) -> Outcome:
    """Ask, and run the tools that are called, until there is an answer. In the last round the model must answer."""
    by_name = {tool.name: tool for tool in tools}
    added: list[Message] = []
    results: dict[str, ToolResult] = {}
    circling = False
    for remaining in reversed(range(rounds)):
        last = circling or not remaining
        reply = await ask(replace(prompt, messages=(*prompt.messages, *added), answer_now=last))
        if not reply.calls:
            return Outcome(reply.text, reply.data, (*added, reply))
        if last:
            break
        added.append(reply)
        known, final = len(results), False
        for position, call in enumerate(reply.calls):
            # A model that repeats a call gets the first result again, so that nothing is done twice.
            key = f"{call.name}{sorted(call.arguments.items())}"
            if position >= _MOST_CALLS:
                result = ToolResult("Error: too many calls at once. This one was not run.")
            elif key in results:
                result = results[key]
            else:
                result = results[key] = await _async_call(by_name.get(call.name), call, deadline)
            added.append(Message.result(call, result.text, *result.images))
            final |= result.final
        if final:
            return Outcome("", None, tuple(added))
        circling = len(results) == known
    raise ModelError(Failure.MALFORMED, "it kept calling tools")


async def _async_call(tool: Tool | None, call: ToolCall, deadline: float) -> ToolResult:
    if tool is None:
        return ToolResult(f"Error: there is no tool {call.name}. Nothing was done.")
    try:
        arguments = checked(tool.parameters, call.arguments)
    except ValueError as err:
        return ToolResult(f"Error: {err}. Nothing was done.")
    try:
        async with asyncio.timeout_at(deadline):
            result = await tool.run(arguments)
    except TimeoutError:
        raise ModelError(Failure.TIMEOUT) from None
    except HomeAssistantError as err:
        return ToolResult(f"Error: {err}")
    except Exception:
        _LOGGER.exception("The tool %s failed", tool.name)
        return ToolResult("Error: the tool failed.")
    if isinstance(result, ToolResult):
        return result
    return ToolResult(result if isinstance(result, str) else json_dumps(result))
