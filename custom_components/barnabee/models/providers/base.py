"""What the providers have in common."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any, Protocol

from ..errors import Failure, ModelError
from ..messages import Completion, OnText, Prompt

type Ladder = Sequence[Mapping[str, Any]]
"""Ways to ask for one thing, best first. After the last, it is left out."""


class Provider(Protocol):
    """One model at one service. It makes one attempt at a request, and raises only ModelError."""

    async def async_complete(self, prompt: Prompt, on_text: OnText) -> Completion:
        """Stream one reply."""

    async def async_embed(self, model: str, texts: Sequence[str]) -> list[list[float]]:
        """Return a vector for each text."""

    async def async_models(self) -> list[str]:
        """List the service's models."""


class Dialect:
    """Learns which optional parameters a server accepts, from the requests that it refuses."""

    def __init__(self) -> None:
        self._rungs: dict[str, int] = {}

    async def async_send[T](self, ladders: Mapping[str, Ladder], send: Callable[[dict[str, Any]], Awaitable[T]]) -> T:
        """Send with the best parameters known, and step down while the server objects.

        A ladder's key is a word by which a refusal names it. Nothing is learned unless the request then succeeds.
        """
        rungs = dict(self._rungs)
        while True:
            used = {key: ladder[rung] for key, ladder in ladders.items() if (rung := rungs.get(key, 0)) < len(ladder)}
            try:
                result = await send({name: value for each in used.values() for name, value in each.items()})
            except ModelError as err:
                if err.failure is not Failure.REJECTED or not used:
                    raise
                named = [key for key in used if any(word in err.detail.lower() for word in (key, *used[key]))]
                rungs |= {key: rungs.get(key, 0) + 1 for key in named} or {key: len(ladders[key]) for key in used}
            else:
                self._rungs |= rungs
                return result


def status_error(status: int, message: str, api_key: str, retry_after: str | None = None) -> ModelError:
    """Turn an HTTP error into ours."""
    if status in (401, 403):
        return ModelError(Failure.AUTH)  # These messages quote part of the key.
    detail = " ".join((message.replace(api_key, "***") if api_key else message).split())[:300]
    if status == 429 or status == 408 or status >= 500:
        wait = float(retry_after) if retry_after and retry_after.replace(".", "", 1).isdecimal() else None
        return ModelError(Failure.RATE_LIMITED if status == 429 else Failure.SERVER, detail, retry_after=wait)
    return ModelError(Failure.REJECTED, detail)
