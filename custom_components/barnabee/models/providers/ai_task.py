"""Any AI task entity that the user already has."""

import json
from collections.abc import Sequence
from typing import Any

from homeassistant.const import ATTR_ENTITY_ID, STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant

from ...const import NAME
from ..errors import Failure, ModelError
from ..messages import Author, Completion, Message, OnText, Prompt


class AiTaskProvider:
    """Sends the conversation as one task. A task has no stream, no tools of ours and no pictures from memory."""

    def __init__(self, hass: HomeAssistant, entity_id: str) -> None:
        self._hass = hass
        self._entity_id = entity_id

    async def async_complete(self, prompt: Prompt, on_text: OnText) -> Completion:
        """Run the task."""
        state = self._hass.states.get(self._entity_id)
        if state is None or state.state == STATE_UNAVAILABLE:
            raise ModelError(Failure.UNREACHABLE, f"{self._entity_id} is unavailable")
        task = {ATTR_ENTITY_ID: self._entity_id, "task_name": NAME, "instructions": _instructions(prompt)}
        try:
            reply: Any = await self._hass.services.async_call(
                "ai_task", "generate_data", task, blocking=True, return_response=True
            )
        except Exception as err:  # Another integration's code. Its message could quote its key.
            raise ModelError(Failure.SERVER, type(err).__name__) from None
        data = reply.get("data") or ""
        text = data if isinstance(data, str) else json.dumps(data, default=str)
        on_text(text)
        return Completion(Message.assistant(text))

    async def async_embed(self, model: str, texts: Sequence[str]) -> list[list[float]]:
        """Refuse: a task can't give embeddings."""
        raise ModelError(Failure.NO_MODEL)

    async def async_models(self) -> list[str]:
        """Return nothing: the entity has chosen its model."""
        return []


def _instructions(prompt: Prompt) -> str:
    parts = []
    for message in prompt.messages:
        label = "" if message.author is Author.SYSTEM else f"{message.author.value.title()}: "
        parts.append(label + message.text + (" (A picture could not be attached.)" if message.images else ""))
    if prompt.schema and "properties" in prompt.schema:
        # A task's own `structure` can't express alternatives, and each provider bends it differently.
        parts.append(f"Reply with only a JSON object of this schema: {json.dumps(prompt.schema)}")
    return "\n\n".join(parts)
