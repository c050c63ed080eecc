"""What OpenAI's two protocols share: the client, its errors, embeddings and the list of models."""

import json
from base64 import b64encode
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import openai

from ..errors import Failure, ModelError
from ..messages import Image, JsonSchema, ToolSpec
from ..settings import Settings
from .base import Dialect, status_error


class OpenAiService:
    """A provider, but for its replies. Making one reads files, so do that in a thread."""

    def __init__(self, settings: Settings, http_client: Any) -> None:
        self._settings = settings
        self._dialect = Dialect()
        self._client = client = openai.AsyncOpenAI(
            base_url=settings.url,
            api_key=settings.api_key or "none",  # Left empty, it would be read from the environment.
            http_client=http_client,
            max_retries=0,
            timeout=None,
        )
        # The SDK would import and read these at the first request, in the event loop.
        _ = client.embeddings, client.models, client.platform_headers()

    async def async_embed(self, model: str, texts: Sequence[str]) -> list[list[float]]:
        """Return a vector for each text."""
        with self._errors():
            reply = await self._client.embeddings.create(model=model, input=list(texts), encoding_format="float")
            return [each.embedding for each in sorted(reply.data, key=lambda each: each.index or 0)]

    async def async_models(self) -> list[str]:
        """List the service's models."""
        with self._errors():
            return [model.id for model in (await self._client.models.list()).data]

    async def _async_events[T](self, stream: openai.AsyncStream[T]) -> openai.AsyncStream[T]:
        """Return a stream that has just been opened, unless it is a web page."""
        if "html" in stream.response.headers.get("content-type", ""):
            await stream.close()
            raise ModelError(Failure.NO_API, "it sent a web page")
        return stream

    @contextmanager
    def _errors(self) -> Iterator[None]:
        key = self._settings.api_key
        try:
            yield
        except ModelError:
            raise
        except openai.APIStatusError as err:
            raise status_error(err.status_code, _cause(err), key, err.response.headers.get("retry-after")) from None
        except openai.APIConnectionError as err:
            refused = type(err.__cause__).__name__ not in ("RemoteProtocolError", "ReadError")
            raise ModelError(Failure.UNREACHABLE if refused else Failure.CUT) from None
        except openai.APIError as err:
            raise status_error(500, _cause(err), key) from None
        except ValueError, TypeError, AttributeError:  # The SDK doesn't check the shape of a reply.
            raise ModelError(Failure.MALFORMED) from None
        except Exception as err:  # Nor does it wrap what the HTTP library raises during a stream.
            raise ModelError(Failure.CUT, type(err).__name__) from None


def _cause(error: openai.APIError) -> str:
    """Gather what an error's body says. OpenRouter passes on the cause that it was given in `metadata.raw`."""
    body = error.body if isinstance(error.body, dict) else {}
    metadata = body.get("metadata")
    code = body.get("code") if isinstance(body.get("code"), str) else None
    raw = metadata.get("raw") if isinstance(metadata, dict) else None
    return " ".join(map(str, filter(None, (body.get("message") or error.message, body.get("param"), code, raw))))


def read_arguments(text: str) -> dict[str, Any]:
    """Read a call's arguments, or raise ValueError."""
    arguments = json.loads(text.strip() or "{}")
    if not isinstance(arguments, dict):
        raise ValueError
    return arguments


def function_of(tool: ToolSpec) -> dict[str, Any]:
    """Describe a tool."""
    parameters: JsonSchema = tool.parameters or {"type": "object", "properties": {}}
    return {"name": tool.name, "description": tool.description, "parameters": parameters}


def data_url(image: Image) -> str:
    """Put a picture into an address."""
    return f"data:{image.mime_type};base64,{b64encode(image.data).decode()}"
