"""The port through which all four jobs reach a model."""

import asyncio
from collections.abc import Sequence
from functools import partial
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity import Entity

from .errors import Failure, ModelError
from .loop import Outcome, Tool, async_loop
from .messages import Embeddings, JsonSchema, Message, OnText, Prompt, Role, ToolSpec


class Models:
    """The models that the user has added. Every request either gives its answer or raises ModelError."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        self._hass = hass

    async def async_start(self) -> None:
        """Start."""

    def configured(self, role: Role) -> bool:
        """Say whether the user has given this role a model, working or not."""
        return False

    def available(self, role: Role) -> bool:
        """Say whether a request is worth making now."""
        return False

    @property
    def embedding_model(self) -> str | None:
        """The name of the model that `async_embed` uses, or None if no provider has one."""
        return None

    async def async_round(
        self,
        role: Role,
        messages: Sequence[Message],
        *,
        tools: Sequence[ToolSpec] = (),
        schema: JsonSchema | None = None,
        timeout: float | None = None,
        max_tokens: int | None = None,
        on_text: OnText | None = None,
    ) -> Message:
        """Ask once. The reply has `calls`, or else `data` if there is a schema, or else `text`, which may be empty."""
        prompt = Prompt(tuple(messages), tuple(tools), schema, max_tokens, think=role is Role.STRONG)
        return await self._async_ask(role, self._deadline(role, timeout), on_text, prompt)

    async def async_run(
        self,
        role: Role,
        messages: Sequence[Message],
        tools: Sequence[Tool],
        *,
        schema: JsonSchema | None = None,
        rounds: int = 4,
        timeout: float | None = None,
        max_tokens: int | None = None,
        on_text: OnText | None = None,
    ) -> Outcome:
        """Let the model use tools until it answers. The timeout is for the whole loop."""
        deadline = self._deadline(role, timeout)
        specs = tuple(tool.spec for tool in tools)
        prompt = Prompt(tuple(messages), specs, schema, max_tokens, think=role is Role.STRONG)
        return await async_loop(partial(self._async_ask, role, deadline, on_text), prompt, tools, rounds, deadline)

    async def async_embed(self, texts: Sequence[str], *, timeout: float = 30) -> Embeddings | None:
        """Return a vector for each text, or None if no provider has embeddings."""
        return None

    def sensors(self) -> dict[str | None, list[Entity]]:
        """Return the sensors, by subentry id."""
        return {}

    def diagnostics(self) -> dict[str, Any]:
        """Return counts and settings."""
        return {}

    def _deadline(self, role: Role, timeout: float | None) -> float:
        return asyncio.get_running_loop().time() + (timeout or (30 if role is Role.FAST else 120))

    async def _async_ask(self, role: Role, deadline: float, on_text: OnText | None, prompt: Prompt) -> Message:
        raise ModelError(Failure.NO_MODEL)
