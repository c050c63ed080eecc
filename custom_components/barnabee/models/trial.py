"""The connection test of the flows."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

from homeassistant.core import HomeAssistant

from .errors import Failure, ModelError
from .messages import Message, Prompt, ToolSpec
from .providers import Provider, async_connect
from .schemas import without_reasoning
from .settings import Kind, Settings

_OUT_OF_REACH = (Failure.UNREACHABLE, Failure.TIMEOUT)
OF_THE_SERVICE = (Failure.AUTH, Failure.NO_API, Failure.UNREACHABLE)
"""The failures that another address or key would mend, and another model would not."""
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


async def async_find_service(hass: HomeAssistant, settings: Settings) -> tuple[str, list[str]]:
    """Check the address and the key. Return the address, mended if it lacked /v1, and the names of the models."""
    url = settings.url.removesuffix("/chat/completions")
    try:
        return url, await _async_models(hass, replace(settings, url=url))
    except ModelError as err:
        if err.failure is not Failure.NO_API or settings.kind is not Kind.OPENAI or url.endswith("/v1"):
            raise
    return f"{url}/v1", await _async_models(hass, replace(settings, url=f"{url}/v1"))


async def _async_models(hass: HomeAssistant, settings: Settings) -> list[str]:
    async with _reaching(hass, settings, _LIST_TIMEOUT) as provider:
        try:
            return sorted(set(filter(None, await provider.async_models())))
        except ModelError as err:
            if err.failure in _OUT_OF_REACH:
                raise
    # Not every server has a list, and not every key may read it. A request for no real model tells the rest.
    async with _reaching(hass, replace(settings, model="none"), _LOAD_TIMEOUT) as provider:
        try:
            await provider.async_complete(_GREETING, lambda _: None)
        except ModelError as err:
            if err.failure in OF_THE_SERVICE:
                raise
    return []


async def async_try_model(hass: HomeAssistant, settings: Settings, *, try_tools: bool) -> bool:
    """Check that the model answers, and return whether it made a native tool call."""
    async with _reaching(hass, settings, max(_LOAD_TIMEOUT, settings.timeout)) as provider:
        if try_tools:
            try:
                reply = await provider.async_complete(_CALL, lambda _: None)
                # A model that spent all its tokens on reasoning is recent enough to have tool calls.
                return bool(reply.message.calls) or (reply.truncated and not without_reasoning(reply.message.text))
            except ModelError as err:
                if err.failure not in (Failure.REJECTED, Failure.SERVER, Failure.MALFORMED, Failure.GARBLED):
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
