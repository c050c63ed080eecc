"""One model that the user added, with its retries, its breaker and its counts."""

import asyncio
import json
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import partial
from itertools import batched

from homeassistant.config_entries import ConfigEntry, ConfigSubentry
from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from .breaker import Breaker
from .errors import Failure, ModelError
from .exchange import async_exchange
from .messages import ROOM_TO_THINK, Completion, Embeddings, Message, OnText, Prompt
from .providers import Provider, async_connect
from .schemas import without_reasoning
from .settings import Settings
from .usage import Usage

_LOGGER = logging.getLogger(__name__)
_PASSING = (Failure.RATE_LIMITED, Failure.SERVER, Failure.CUT, Failure.GARBLED)
_WAITS = (0.25, 0.75)  # Seconds before the second and the third attempt.
_LONGEST_PAUSE_IN_TALK = 5  # Seconds. Somebody who stands waiting is better told to try later.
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
        """It hears of every request, and stops work in the background."""
        self._talk_breaker = Breaker()
        """It hears only of talk, so that a burst of rules or situations never silences the assistant."""
        self._needs_room_to_think = False
        self._provider: Provider | None = None
        # Installing an SDK can take minutes, and nothing else should wait for that.
        self._loading = entry.async_create_background_task(hass, self._async_load(), f"load {self.title}")

    def obstacle(self, *, talk: bool = False) -> Failure | None:
        """Say why a request would fail at once, if it would."""
        if self._loading.done() and self._provider is None:
            return Failure.NOT_INSTALLED
        if self._usage.capped:
            return Failure.CAPPED
        breaker = self._talk_breaker if talk else self.breaker
        return Failure.RESTING if breaker.resting(dt_util.utcnow()) else None

    @property
    def health(self) -> Health:
        """How the last request went, or why there will be none."""
        if self.breaker.last_failure is Failure.AUTH:
            return Health.KEY_REFUSED
        if obstacle := self.obstacle():
            return Health(obstacle.value)
        return Health.FAILING if self.breaker.last_failure else Health.OK

    async def async_ask(self, prompt: Prompt, deadline: float, on_text: OnText, *, talk: bool) -> Message:
        """Make one round. With `talk`, somebody is waiting to hear the reply."""
        tokens: list[int] = []
        async with self._watched(deadline, talk=talk) as provider:
            complete = partial(self._async_complete, provider, _Patience(deadline, talk), tokens)
            reply = await async_exchange(complete, prompt, on_text, native_tools=self.settings.native_tools)
        return replace(reply, tokens=sum(tokens))

    async def async_embed(self, model: str, texts: Sequence[str], deadline: float) -> Embeddings:
        """Return a vector for each text."""
        vectors = []
        async with self._watched(deadline) as provider:
            for batch in batched(texts, _EMBEDDING_BATCH, strict=False):
                embed = partial(provider.async_embed, model, batch)
                vectors += await _Patience(deadline).async_retry(embed, lambda: True)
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
    async def _watched(self, deadline: float, *, talk: bool = False) -> AsyncIterator[Provider]:
        """Hold a request to its deadline, and let the breakers know how it went."""
        breakers = (self.breaker, self._talk_breaker) if talk else (self.breaker,)
        try:
            async with asyncio.timeout_at(deadline):
                if not self._loading.done():
                    await asyncio.wait([self._loading])
                if self._provider is None:
                    raise ModelError(Failure.NOT_INSTALLED)
                yield self._provider
        except TimeoutError:
            raise self._failed(ModelError(Failure.TIMEOUT), breakers) from None
        except ModelError as err:
            self._failed(err, breakers)
            raise
        if self.breaker.failures:
            _LOGGER.info("%s is answering again", self.title)
        for breaker in breakers:
            breaker.succeeded()
        self._on_change()

    def _failed(self, error: ModelError, breakers: Sequence[Breaker]) -> ModelError:
        if error.failure is not self.breaker.last_failure:
            _LOGGER.warning("%s: %s", self.title, error)
        for breaker in breakers:
            breaker.failed(error, dt_util.utcnow())
        if error.failure is Failure.AUTH:
            self._entry.async_start_reauth_if_available(self._hass, data={"subentry_id": self.id})
        self._on_change()
        return error

    async def _async_complete(
        self, provider: Provider, patience: _Patience, tokens: list[int], prompt: Prompt, on_text: OnText
    ) -> Completion:
        """Get one reply. A model that can't stop thinking, and spends the limit on that, gets more from then on."""
        attempt = partial(self._async_attempt, provider, patience, tokens, on_text)
        if prompt.max_tokens is None:
            return await attempt(prompt)
        if not self._needs_room_to_think:
            reply = await attempt(prompt)
            if not reply.truncated or reply.message.calls or without_reasoning(reply.message.text):
                return reply
            self._needs_room_to_think = True
            if reply.message.text:
                return reply  # Its unfinished thoughts have been handed on, and would swallow a second reply.
        return await attempt(replace(prompt, max_tokens=prompt.max_tokens + ROOM_TO_THINK))

    async def _async_attempt(
        self, provider: Provider, patience: _Patience, tokens: list[int], on_text: OnText, prompt: Prompt
    ) -> Completion:
        pieces: list[str] = []
        reply = None

        def take(piece: str) -> None:
            pieces.append(piece)
            on_text(piece)

        try:
            # Words that have been handed on can't be taken back, so there is no second attempt after the first word.
            reply = await patience.async_retry(partial(provider.async_complete, prompt, take), lambda: not pieces)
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


@dataclass(frozen=True, slots=True)
class _Patience:
    """How long a request may go on trying."""

    deadline: float
    talk: bool = False

    async def async_retry[T](self, attempt: Callable[[], Awaitable[T]], may_repeat: Callable[[], bool]) -> T:
        for usual in _WAITS:
            try:
                return await attempt()
            except ModelError as err:
                wait = usual if err.retry_after is None else err.retry_after
                if err.failure not in _PASSING or not may_repeat() or not self._allows(wait):
                    raise
            await asyncio.sleep(wait)
        return await attempt()

    def _allows(self, wait: float) -> bool:
        in_time = asyncio.get_running_loop().time() + wait < self.deadline
        return in_time and not (self.talk and wait > _LONGEST_PAUSE_IN_TALK)


def _estimate(*texts: str) -> int:
    return -(-sum(map(len, texts)) // _CHARACTERS_PER_TOKEN)
