"""The connection test of the flows."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from homeassistant.core import HomeAssistant

from .errors import Failure, ModelError
from .messages import Message, Prompt, ToolSpec
from .providers import Provider, async_connect
from .schemas import without_reasoning
from .settings import Settings

_LIST_TIMEOUT = 15
_LOAD_TIMEOUT = 90  # A local server may first have to read the model from its disk.
_GREETING = Prompt((Message.user("Say hello."),), max_tokens=16)
_CALL = Prompt(
    (Message.user("What is the state of the lamp? Use the tool."),),
    (
        ToolSpec(
            "get_state",
            "Get the state of a device.",
            {"type": "object", "properties": {"name": {"type": "string"}}, "required": ["name"]},
        ),
    ),
    max_tokens=64,  # A slow model that can't call tools would otherwise talk for minutes.
)


async def async_list_models(hass: HomeAssistant, settings: Settings) -> list[str]:
    """Check the address and the key, and return the names of the models."""
    async with _reaching(hass, settings, _LIST_TIMEOUT) as provider:
        try:
            return sorted(set(filter(None, await provider.async_models())))
        except ModelError as err:
            if err.failure in (Failure.REJECTED, Failure.MALFORMED):
                return []  # Not every server has a list. A wrong address shows when the model is tried.
            raise


async def async_try_model(hass: HomeAssistant, settings: Settings, *, try_tools: bool) -> bool:
    """Check that the model answers, and return whether it made a native tool call."""
    async with _reaching(hass, settings, max(_LOAD_TIMEOUT, settings.timeout)) as provider:
        if try_tools:
            try:
                reply = await provider.async_complete(_CALL, lambda _: None)
                # A model that spent all its tokens on reasoning is recent enough to have tool calls.
                return bool(reply.message.calls) or (reply.truncated and not without_reasoning(reply.message.text))
            except ModelError as err:
                if err.failure not in (Failure.REJECTED, Failure.SERVER, Failure.MALFORMED):
                    raise
        await provider.async_complete(_GREETING, lambda _: None)
        return False


async def async_try_embeddings(hass: HomeAssistant, settings: Settings) -> None:
    """Check the embedding model, if there is one."""
    if settings.embedding_model:
        async with _reaching(hass, settings, _LOAD_TIMEOUT) as provider:
            await provider.async_embed(settings.embedding_model, ["hello"])


@asynccontextmanager
async def _reaching(hass: HomeAssistant, settings: Settings, timeout: float) -> AsyncIterator[Provider]:
    provider = await async_connect(hass, settings)
    try:
        async with asyncio.timeout(timeout):
            yield provider
    except TimeoutError:
        raise ModelError(Failure.TIMEOUT) from None
