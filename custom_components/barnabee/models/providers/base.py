"""What the providers have in common."""

import re
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any, Protocol

from ..errors import Failure, ModelError
from ..messages import Completion, OnText, Prompt

type Ladder = Sequence[Mapping[str, Any]]
"""Ways to ask for one thing, best first. After the last, it is left out."""

_PAGE = re.compile(r"<(?:!doctype|html|head|body)\b", re.IGNORECASE)
_TITLE = re.compile(r"<title>([^<]*)", re.IGNORECASE)
_BAD_KEY = re.compile(r"\b(?:invalid|incorrect) (?:api.)?key|\bkey\b.{0,30}\b(?:invalid|expired|leaked)", re.IGNORECASE)
_SHORTEST_QUOTE = 6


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

        A ladder's key is a word by which a refusal names it. After a refusal that names none, all are left out. That
        may have had another cause, so only named refusals are remembered, and only if the request then succeeds.
        """
        rungs, bare = dict(self._rungs), False
        while True:
            used = {key: ladder[rung] for key, ladder in ladders.items() if (rung := rungs.get(key, 0)) < len(ladder)}
            used = {} if bare else used
            try:
                result = await send({name: value for each in used.values() for name, value in each.items()})
            except ModelError as err:
                if err.failure is not Failure.REJECTED or not any(used.values()):
                    raise
                named = [key for key in used if any(word in err.detail.lower() for word in (key, *used[key]))]
                rungs |= {key: rungs.get(key, 0) + 1 for key in named}
                bare = not named
            else:
                self._rungs |= rungs
                return result


def status_error(status: int, message: str, api_key: str, retry_after: str | None = None) -> ModelError:
    """Turn an HTTP error into ours. `retry_after` is in seconds."""
    is_page = _PAGE.search(message) is not None
    if is_page:
        title = _TITLE.search(message)
        message = f"it sent a web page ({title[1] if title else status})"
    if status == 401 or (status == 403 and _BAD_KEY.search(message)):
        return ModelError(Failure.AUTH)
    # Some messages quote the key, or its start and its end.
    quoted = api_key[:_SHORTEST_QUOTE] if len(api_key) >= _SHORTEST_QUOTE else None
    detail = " ".join("***" if word == api_key or (quoted and quoted in word) else word for word in message.split())[
        :400
    ]
    if status == 402 or "insufficient_quota" in message:
        return ModelError(Failure.NO_CREDIT)
    if status in (408, 429) or status >= 500:
        wait = float(retry_after) if retry_after and retry_after.replace(".", "", 1).isdecimal() else None
        return ModelError(Failure.RATE_LIMITED if status == 429 else Failure.SERVER, detail, retry_after=wait)
    if status == 403:
        return ModelError(Failure.FORBIDDEN, detail)
    # A missing model is a 404 too, and its message says so.
    if is_page or status < 400 or (status in (404, 405) and "model" not in message.lower()):
        return ModelError(Failure.NO_API, detail)
    return ModelError(Failure.REJECTED, detail)
