"""The port through which all four jobs reach a model."""

import asyncio
from collections.abc import Sequence
from dataclasses import asdict
from functools import partial
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.entity import Entity

from .connection import Connection
from .errors import Failure, ModelError
from .install import async_clear_issue
from .loop import Outcome, Tool, async_loop
from .messages import Embeddings, JsonSchema, Message, OnText, Prompt, Role, ToolSpec
from .providers import LIBRARIES
from .sensors import SIGNAL_CHANGED, TokensToday, model_sensors
from .settings import CONF_EXTRA_INSTRUCTIONS, DEFAULT_TIMEOUT, Kind
from .usage import Usage

_STRONG_PATIENCE = 4  # Nobody stands waiting for the strong model, so it gets this many times the user's timeout.


class Models:
    """The models that the user has added. Every request either gives its answer or raises ModelError.

    Of several models in one role, the first that works is used. No request goes to a model of the other role.
    A request with `on_text` is talk: somebody is listening, and failures of other requests don't stop it.
    """

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        self._hass = hass
        self._entry = entry
        self._changed = partial(async_dispatcher_send, hass, SIGNAL_CHANGED)
        self._usage = Usage(hass, entry, self._changed)
        self._connections: list[Connection] = []
        self.extra_instructions: str = entry.options.get(CONF_EXTRA_INSTRUCTIONS, "").strip()
        """How the user wants the model to talk."""

    async def async_start(self) -> None:
        """Read the counts, and start loading the SDKs."""
        subentries = [each for each in self._entry.subentries.values() if each.subentry_type in Kind]
        for kind in LIBRARIES.keys() - {each.subentry_type for each in subentries}:
            async_clear_issue(self._hass, LIBRARIES[kind])
        if subentries:
            await self._usage.async_start()
        self._connections = [Connection(self._hass, self._entry, s, self._usage, self._changed) for s in subentries]

    def configured(self, role: Role) -> bool:
        """Say whether the user has given this role a model, working or not."""
        return bool(self._serving(role))

    def available(self, role: Role) -> bool:
        """Say whether a request in the background is worth making now."""
        return any(connection.obstacle() is None for connection in self._serving(role))

    def time_limit(self, role: Role) -> float:
        """Return the seconds that the user allows for a request."""
        usable = (
            each.settings.timeout for each in self._serving(role) if each.obstacle(talk=role is Role.FAST) is None
        )
        return next(usable, DEFAULT_TIMEOUT) * (_STRONG_PATIENCE if role is Role.STRONG else 1)

    @property
    def embedding_model(self) -> str | None:
        """The name of the model that `async_embed` uses, or None if no provider has one."""
        return next(filter(None, (each.settings.embedding_model for each in self._connections)), None)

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
        for connection in self._connections:
            if model := connection.settings.embedding_model:
                if obstacle := connection.obstacle():
                    raise ModelError(obstacle)
                return await connection.async_embed(model, texts, asyncio.get_running_loop().time() + timeout)
        return None

    def sensors(self) -> dict[str | None, list[Entity]]:
        """Return the sensors, by subentry id."""
        if not self._connections:
            return {}
        sensors: dict[str | None, list[Entity]] = {None: [TokensToday(self._entry, self._usage)]}
        return sensors | {each.id: model_sensors(self._hass, each, self._usage) for each in self._connections}

    def diagnostics(self) -> dict[str, Any]:
        """Return counts and settings. An address can hold a password, so it is left out with the key."""
        return {
            "tokens_today": self._usage.today,
            "daily_token_cap": self._usage.cap,
            "providers": [
                {
                    "kind": each.settings.kind,
                    "model": None if each.settings.kind is Kind.AI_TASK else each.settings.model,
                    "roles": sorted(each.settings.roles),
                    "native_tools": each.settings.native_tools,
                    "timeout": each.settings.timeout,
                    "health": each.health,
                    "last_failure": each.breaker.last_failure,
                    **asdict(self._usage.spent(each.id)),
                }
                for each in self._connections
            ],
        }

    def _serving(self, role: Role) -> list[Connection]:
        return [connection for connection in self._connections if role in connection.settings.roles]

    def _deadline(self, role: Role, timeout: float | None) -> float:
        return asyncio.get_running_loop().time() + (self.time_limit(role) if timeout is None else timeout)

    async def _async_ask(self, role: Role, deadline: float, on_text: OnText | None, prompt: Prompt) -> Message:
        error, heard = ModelError(Failure.NO_MODEL), False
        talk = on_text is not None

        def take(piece: str) -> None:
            nonlocal heard
            if on_text:
                heard = True
                on_text(piece)

        for connection in self._serving(role):
            if obstacle := connection.obstacle(talk=talk):
                error = ModelError(obstacle)
                continue
            try:
                return await connection.async_ask(prompt, deadline, take, talk=talk)
            except ModelError as err:
                if heard or err.failure is Failure.TIMEOUT:
                    raise
                error = err
        raise error
