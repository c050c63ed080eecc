"""google-adk on Barnabee's model port. The only module that imports it: import this late, and in a thread."""

import asyncio
import logging
import warnings
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterator, Mapping, Sequence
from contextlib import aclosing
from typing import Any

from google.adk.agents import LlmAgent
from google.adk.models import BaseLlm, LlmCapabilities
from google.adk.models.llm_request import LlmRequest
from google.adk.models.llm_response import LlmResponse
from google.adk.runners import Runner
from google.adk.sessions import InMemorySessionService
from google.adk.tools.base_tool import BaseTool
from google.adk.tools.tool_context import ToolContext
from google.genai import types
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.json import json_dumps
from pydantic import Field

from ...const import DOMAIN
from ...models import Failure, Message, ModelError, Tool, ToolCall, ToolResult, ToolSpec
from ...models.schemas import checked
from .team import COORDINATOR, SPECIALISTS, Member

type Ask = Callable[[Sequence[Message], Sequence[ToolSpec]], Awaitable[Message]]

_TRANSFER = "transfer_to_agent"
_MOST_ROUNDS = 8  # In one turn.
_MOST_CALLS = 4  # In one round.


class _Port(BaseLlm):
    """Translates between ADK's requests and the port's messages."""

    ask: Ask
    calls: dict[str, ToolCall] = Field(default_factory=dict)
    """The calls as the provider made them, since it may want its own fields back."""
    rounds: int = 0
    failure: ModelError | None = None

    @property
    def capabilities(self) -> LlmCapabilities:
        return LlmCapabilities(output_schema_and_tools=False)

    async def generate_content_async(
        self, llm_request: LlmRequest, stream: bool = False
    ) -> AsyncGenerator[LlmResponse]:
        try:
            reply = await self._async_reply(llm_request)
        except ModelError as err:
            # Raised through ADK, it would be logged with a traceback at each level.
            self.failure, reply = err, Message.assistant("")
        parts = []
        for call in reply.calls[:_MOST_CALLS]:
            # Some servers number the calls of each reply from the same start.
            key = f"call_{len(self.calls)}"
            self.calls[key] = call
            parts.append(types.Part(function_call=types.FunctionCall(id=key, name=call.name, args={**call.arguments})))
        content = types.Content(role="model", parts=parts or [types.Part(text=reply.text or " ")])
        # The port counts the tokens. With no usage at all, ADK logs a warning for each reply.
        yield LlmResponse(content=content, usage_metadata=types.GenerateContentResponseUsageMetadata())

    async def _async_reply(self, request: LlmRequest) -> Message:
        messages = [Message.system(str(request.config.system_instruction))]
        messages += (message for content in request.contents for message in self._messages(content))
        specs = {
            each.name: ToolSpec(each.name, each.description or "", _parameters(each))
            for tool in request.config.tools or ()
            for each in getattr(tool, "function_declarations", None) or ()
        }
        while self.rounds < _MOST_ROUNDS:
            self.rounds += 1
            reply = await self.ask(messages, list(specs.values()))
            # ADK raises on a tool or an agent that doesn't exist, so the model is told here instead.
            if not (fault := next(filter(None, (_fault(call, specs) for call in reply.calls)), None)):
                return reply
            messages += [reply, *(Message.result(call, f"Error: {fault}. Nothing was done.") for call in reply.calls)]
        raise ModelError(Failure.MALFORMED, "it kept calling tools")

    def _messages(self, content: types.Content) -> Iterator[Message]:
        parts = content.parts or []
        text = "\n".join(part.text for part in parts if part.text)
        if content.role == "model":
            calls = (self.calls.get(part.function_call.id or "") for part in parts if part.function_call)
            yield Message.assistant(text, *filter(None, calls))
            return
        for result in (part.function_response for part in parts if part.function_response):
            if call := self.calls.get(result.id or ""):
                value = (result.response or {}).get("result")
                yield Message.result(call, value if isinstance(value, str) else json_dumps(value))
        if text:
            yield Message.user(text)


class _PortTool(BaseTool):
    """One of our tools, as ADK's."""

    def __init__(self, tool: Tool) -> None:
        super().__init__(name=tool.name, description=tool.description)
        self._tool = tool

    def _get_declaration(self) -> types.FunctionDeclaration:
        tool = self._tool
        return types.FunctionDeclaration(
            name=tool.name, description=tool.description, parameters_json_schema=tool.parameters
        )

    async def run_async(self, *, args: dict[str, Any], tool_context: ToolContext) -> dict[str, str]:
        try:
            result = await self._tool.run(checked(self._tool.parameters, args))
        except HomeAssistantError as err:
            return {"result": f"Error: {err}"}
        if isinstance(result, ToolResult):
            tool_context.actions.skip_summarization = result.final
            return {"result": result.text}
        return {"result": result if isinstance(result, str) else json_dumps(result)}


class Session:
    """One conversation with the team. It holds no task or connection, so it needs no closing."""

    def __init__(self, ask: Ask, tools: Mapping[str, Tool]) -> None:
        self._port = _Port(model=DOMAIN, ask=ask)
        team = self._agent(COORDINATOR, tools, [self._agent(member, tools, []) for member in SPECIALISTS])
        sessions = InMemorySessionService()
        self._runner = Runner(app_name=DOMAIN, agent=team, session_service=sessions, auto_create_session=True)

    @property
    def informed(self) -> bool:
        """Whether the model has used any of our tools, so that its words can rest on something."""
        return any(call.name != _TRANSFER for call in self._port.calls.values())

    async def async_turn(self, text: str) -> str:
        """Return the team's last words, which are empty if a tool ended the turn. Raises ModelError."""
        self._port.rounds, self._port.failure = 0, None
        message = types.Content(role="user", parts=[types.Part(text=text)])
        words = ""
        async with aclosing(self._runner.run_async(user_id="user", session_id="talk", new_message=message)) as events:
            async for event in events:
                words = "".join(part.text or "" for part in (event.content and event.content.parts) or ())
        if self._port.failure:
            raise self._port.failure
        return words.strip()

    def _agent(self, member: Member, tools: Mapping[str, Tool], below: list[Any]) -> LlmAgent:
        return LlmAgent(
            name=member.name,
            description=member.description,
            # As a string, it would be a template in which ADK fills in braces.
            instruction=lambda _context: member.instruction,
            model=self._port,
            tools=[_PortTool(tools[name]) for name in member.tools],
            sub_agents=below,
            disallow_transfer_to_peers=True,
        )


def warm_up() -> None:
    """Play two scripted turns, because ADK imports much of itself on first use. This blocks."""
    specialist = SPECIALISTS[0]
    script = [
        Message.assistant("", ToolCall("1", _TRANSFER, {"agent_name": specialist.name})),
        Message.assistant("", ToolCall("2", specialist.tools[0], {})),
    ]

    async def ask(_messages: Sequence[Message], _tools: Sequence[ToolSpec]) -> Message:
        return script.pop(0) if script else Message.assistant("Ready?")

    async def nothing(_arguments: Mapping[str, Any]) -> ToolResult:
        return ToolResult("")

    async def play() -> None:
        names = (name for member in (COORDINATOR, *SPECIALISTS) for name in member.tools)
        session = Session(ask, {name: Tool(name, name, None, nothing) for name in names})
        for _ in range(2):
            await session.async_turn("Hello")

    # The first turn draws two notices, meant for developers, about features of ADK that aren't used here.
    warnings.filterwarnings("ignore", r"\[EXPERIMENTAL\]", module=r"google\.adk")
    logging.getLogger(f"google_adk.{Runner.__module__}").addFilter(_is_news)
    # Not asyncio.run, which would use Home Assistant's kind of loop and its executor.
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(play())


def _is_news(record: logging.LogRecord) -> bool:
    return "context_cache_config" not in str(record.msg)


def _parameters(declaration: types.FunctionDeclaration) -> dict[str, Any] | None:
    if declaration.parameters:
        return declaration.parameters.json_schema.model_dump(mode="json", exclude_none=True, by_alias=True)
    schema: dict[str, Any] | None = declaration.parameters_json_schema
    return schema


def _fault(call: ToolCall, specs: Mapping[str, ToolSpec]) -> str | None:
    if call.name not in specs:
        return f"you have no tool {call.name}"
    try:
        checked(specs[call.name].parameters, call.arguments)
    except ValueError as err:
        return str(err)
    return None
