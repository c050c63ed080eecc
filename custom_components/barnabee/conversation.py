"""Barnabee as an Assist conversation agent."""

import asyncio
from collections.abc import AsyncIterator
from typing import Literal, override

from homeassistant.components import conversation
from homeassistant.const import MATCH_ALL
from homeassistant.core import HomeAssistant
from homeassistant.helpers import intent
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .assistant.core import CoreTurn
from .entity import BarnabeeEntity
from .llm import async_register_api
from .models import Role
from .ports import Reply, Request
from .runtime import BarnabeeEntry

PARALLEL_UPDATES = 0

_TURNS_TO_SEND = 8


async def async_setup_entry(
    hass: HomeAssistant, entry: BarnabeeEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the agent, and offer its tools to other agents."""
    async_add_entities([BarnabeeAgent(entry)])
    async_register_api(hass, entry)


class BarnabeeAgent(BarnabeeEntity, conversation.ConversationEntity):
    """The agent."""

    _attr_name = None
    _attr_supported_features = conversation.ConversationEntityFeature.CONTROL
    _attr_supports_streaming = True

    def __init__(self, entry: BarnabeeEntry) -> None:
        super().__init__(entry, "agent")
        self._runtime = entry.runtime_data

    @property
    @override
    def supported_languages(self) -> Literal["*"]:
        """Every language: those that the grammar lacks get Home Assistant's sentences, and then the model."""
        return MATCH_ALL

    @override
    async def _async_handle_message(
        self, user_input: conversation.ConversationInput, chat_log: conversation.ChatLog
    ) -> conversation.ConversationResult:
        home, assistant = self._runtime.home, self._runtime.assistant
        request = Request(
            user_input.text,
            user_input.context,
            chat_log.conversation_id,
            user_input.device_id,
            user_input.satellite_id,
            home.area_of(user_input.device_id, user_input.satellite_id),
            user_input.language,
            user_input.extra_system_prompt or chat_log.extra_system_prompt,
        )
        if user_input.context.user_id:
            await _async_let_websocket_send()
        core = CoreTurn(home, assistant.gate, user_input, chat_log)
        if self._runtime.models.configured(Role.FAST):
            reply = await self._async_streamed(request, core)
        else:
            reply = await assistant.async_turn(request, core, lambda _: None)
        last = chat_log.content[-1]
        if not (isinstance(last, conversation.AssistantContent) and last.content):
            chat_log.async_add_assistant_content_without_tools(
                conversation.AssistantContent(self.entity_id, reply.speech)
            )
        response = core.response or intent.IntentResponse(user_input.language)
        if reply.failed:
            response.async_set_error(intent.IntentResponseErrorCode.FAILED_TO_HANDLE, reply.speech)
        elif core.response is None:
            response.async_set_speech(reply.speech)
        listening = reply.follow_up is not None or (not reply.failed and chat_log.continue_conversation)
        return conversation.ConversationResult(response, chat_log.conversation_id, listening)

    async def _async_streamed(self, request: Request, core: CoreTurn) -> Reply:
        """Run the turn, and pass what a model says to the chat log as it comes, so that speech can begin."""
        pieces: asyncio.Queue[str | None] = asyncio.Queue()

        async def deltas(piece: str | None) -> AsyncIterator[conversation.AssistantContentDeltaDict]:
            yield {"role": "assistant"}
            while piece is not None:
                yield {"content": piece}
                piece = await pieces.get()

        async def forward() -> None:
            if (first := await pieces.get()) is not None:
                async for _ in core.chat_log.async_add_delta_content_stream(self.entity_id, deltas(first)):
                    pass

        forwarding = self.hass.async_create_task(forward(), "barnabee reply stream")
        try:
            return await self._runtime.assistant.async_turn(request, core, pieces.put_nowait)
        finally:
            pieces.put_nowait(None)
            await forwarding


async def _async_let_websocket_send() -> None:
    """Let the websocket confirm a pipeline's run. The Assist dialog fails if the reply comes in the same frame."""
    for _ in range(_TURNS_TO_SEND):
        await asyncio.sleep(0)
