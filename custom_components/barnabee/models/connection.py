"""One model that the user added, with its retries, its breaker and its counts."""

import asyncio
import json
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from enum import StrEnum, auto
from functools import partial
from itertools import batched

from homeassistant.config_entries import ConfigEntry, ConfigSubentry
from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from .breaker import Breaker
from .errors import Failure, ModelError
from .exchange import async_exchange
from .messages import Completion, Embeddings, Message, OnText, Prompt
from .providers import Provider, async_connect
from .settings import Settings
from .usage import Usage

_LOGGER = logging.getLogger(__name__)
_PASSING = (Failure.RATE_LIMITED, Failure.SERVER, Failure.CUT)
_WAITS = (0.25, 0.75)  # Seconds before the second and the third attempt.
_EMBEDDING_BATCH = 100  # Gemini's limit.
_CHARACTERS_PER_TOKEN = 4


class Health(StrEnum):
    """The state of a model's health sensor."""

    OK = auto()
    FAILING = auto()
    RESTING = auto()
    KEY_REFUSED = auto()
    NOT_INSTALLED = auto()
    CAPPED = auto()


class Connection:
    """One subentry at run time."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        subentry: ConfigSubentry,
        usage: Usage,
        on_change: Callable[[], None],
    ) -> None:
        self._hass = hass
        self._entry = entry
        self._usage = usage
        self._on_change = on_change
        self.id = subentry.subentry_id
        self.title = subentry.title
        self.settings = Settings.read(subentry.subentry_type, subentry.data)
        self.breaker = Breaker()
        self._provider: Provider | None = None
        # Installing an SDK can take minutes, and nothing else should wait for that.
        self._loading = entry.async_create_background_task(hass, self._async_load(), f"load {self.title}")

    @property
    def obstacle(self) -> Failure | None:
        """Why a request would fail at once, if it would."""
        if self._loading.done() and self._provider is None:
            return Failure.NOT_INSTALLED
        if self._usage.capped:
            return Failure.CAPPED
        return Failure.RESTING if self.breaker.resting(dt_util.utcnow()) else None

    @property
    def health(self) -> Health:
        """How the last request went, or why there will be none."""
        if self.breaker.last_failure is Failure.AUTH:
            return Health.KEY_REFUSED
        if obstacle := self.obstacle:
            return Health(obstacle.value)
        return Health.FAILING if self.breaker.last_failure else Health.OK

    async def async_ask(self, prompt: Prompt, deadline: float, on_text: OnText) -> Message:
        """Make one round."""
        tokens: list[int] = []
        async with self._watched(deadline) as provider:
            complete = partial(self._async_complete, provider, deadline, tokens)
            reply = await async_exchange(complete, prompt, on_text, native_tools=self.settings.native_tools)
        return replace(reply, tokens=sum(tokens))

    async def async_embed(self, model: str, texts: Sequence[str], deadline: float) -> Embeddings:
        """Return a vector for each text."""
        vectors = []
        async with self._watched(deadline) as provider:
            for batch in batched(texts, _EMBEDDING_BATCH, strict=False):
                vectors += await _async_retry(partial(provider.async_embed, model, batch), deadline, lambda: True)
                self._usage.add(self.id, None, _estimate(*batch), 0)
            if len(vectors) != len(texts) or not all(isinstance(each, list) and each for each in vectors):
                raise ModelError(Failure.MALFORMED, "there isn't one vector for each text")
        return Embeddings(model, tuple(map(tuple, vectors)))

    async def _async_load(self) -> None:
        try:
            self._provider = await async_connect(self._hass, self.settings)
        except ModelError as err:
            _LOGGER.warning("%s can't be used: %s", self.title, err)
        self._hass.loop.call_soon(self._on_change)  # Once this task counts as done.

    @asynccontextmanager
    async def _watched(self, deadline: float) -> AsyncIterator[Provider]:
        """Hold a request to its deadline, and let the breaker know how it went."""
        try:
            async with asyncio.timeout_at(deadline):
                if not self._loading.done():
                    await asyncio.wait([self._loading])
                if self._provider is None:
                    raise ModelError(Failure.NOT_INSTALLED)
                yield self._provider
        except TimeoutError:
            raise self._failed(ModelError(Failure.TIMEOUT)) from None
        except ModelError as err:
            self._failed(err)
            raise
        if self.breaker.failures:
            _LOGGER.info("%s is answering again", self.title)
        self.breaker.succeeded()
        self._on_change()

    def _failed(self, error: ModelError) -> ModelError:
        if error.failure is not self.breaker.last_failure:
            _LOGGER.warning("%s: %s", self.title, error)
        self.breaker.failed(error.failure, dt_util.utcnow())
        if error.failure is Failure.AUTH:
            self._entry.async_start_reauth_if_available(self._hass, data={"subentry_id": self.id})
        self._on_change()
        return error

    async def _async_complete(
        self, provider: Provider, deadline: float, tokens: list[int], prompt: Prompt, on_text: OnText
    ) -> Completion:
        pieces: list[str] = []
        reply = None

        def take(piece: str) -> None:
            pieces.append(piece)
            on_text(piece)

        try:
            # Words that have been handed on can't be taken back, so there is no second attempt after the first word.
            reply = await _async_retry(partial(provider.async_complete, prompt, take), deadline, lambda: not pieces)
        finally:
            if reply or pieces:
                tokens.append(self._count(prompt, reply or Completion(Message.assistant("".join(pieces)))))
        return reply

    def _count(self, prompt: Prompt, reply: Completion) -> int:
        sent, received = reply.input_tokens, reply.output_tokens
        if not isinstance(sent, int) or not isinstance(received, int):
            tools = (f"{tool.description}{json.dumps(tool.parameters)}" for tool in prompt.tools)
            sent = _estimate(*(message.text for message in prompt.messages), *tools)
            received = _estimate(reply.message.text, *(str(call.arguments) for call in reply.message.calls))
        self._usage.add(self.id, self.settings, sent, received)
        return sent + received


async def _async_retry[T](attempt: Callable[[], Awaitable[T]], deadline: float, may_repeat: Callable[[], bool]) -> T:
    for usual in _WAITS:
        try:
            return await attempt()
        except ModelError as err:
            wait = usual if err.retry_after is None else err.retry_after
            if err.failure not in _PASSING or not may_repeat() or asyncio.get_running_loop().time() + wait >= deadline:
                raise
        await asyncio.sleep(wait)
    return await attempt()


def _estimate(*texts: str) -> int:
    return -(-sum(map(len, texts)) // _CHARACTERS_PER_TOKEN)
