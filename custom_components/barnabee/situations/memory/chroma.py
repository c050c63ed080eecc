"""The few calls that Barnabee makes to a Chroma server, over its REST interface."""

from collections.abc import Sequence
from http import HTTPStatus
from typing import Any

import aiohttp

_COLLECTIONS = "/api/v2/tenants/default_tenant/databases/default_database/collections"
_TIMEOUT = aiohttp.ClientTimeout(total=20)

type Vector = Sequence[float]


class ChromaError(Exception):
    """The server is down, or gave an answer that makes no sense."""


class Chroma:
    """One collection on one server."""

    def __init__(self, session: aiohttp.ClientSession, url: str, name: str) -> None:
        self._session = session
        self._url = url.rstrip("/") + _COLLECTIONS
        self._name = name
        self._id = ""

    async def async_open(self) -> str:
        """Create the collection if need be, and return its id, which is new if its content was lost."""
        body = {"name": self._name, "get_or_create": True, "configuration": {"hnsw": {"space": "cosine"}}}
        reply = await self._async_request("POST", "", body)
        if not isinstance(reply, dict) or not isinstance(reply.get("id"), str):
            raise ChromaError("it doesn't answer as Chroma does")
        self._id = str(reply["id"])
        return self._id

    async def async_drop(self) -> None:
        """Delete the collection, if it is there."""
        await self._async_request("DELETE", f"/{self._name}", None)

    async def async_upsert(
        self, ids: Sequence[str], vectors: Sequence[Vector], texts: Sequence[str], facts: Sequence[dict[str, Any]]
    ) -> None:
        """Add or replace records."""
        body = {"ids": ids, "embeddings": vectors, "documents": texts, "metadatas": facts}
        await self._async_request("POST", f"/{self._id}/upsert", body)

    async def async_delete(self, where: dict[str, Any]) -> None:
        """Delete the records that meet a condition."""
        await self._async_request("POST", f"/{self._id}/delete", {"where": where})

    async def async_query(self, vector: Vector, where: dict[str, Any], limit: int) -> list[tuple[str, float]]:
        """Return the ids of the nearest records, with their cosine distances."""
        body = {"query_embeddings": [vector], "n_results": limit, "where": where, "include": ["distances"]}
        reply = await self._async_request("POST", f"/{self._id}/query", body)
        try:
            return [(str(each), float(far)) for each, far in zip(reply["ids"][0], reply["distances"][0], strict=True)]
        except LookupError, TypeError, ValueError:
            raise ChromaError("it doesn't answer as Chroma does") from None

    async def _async_request(self, method: str, path: str, body: dict[str, Any] | None) -> Any:
        try:
            async with self._session.request(method, self._url + path, json=body, timeout=_TIMEOUT) as response:
                if method == "DELETE" and response.status == HTTPStatus.NOT_FOUND:
                    return None
                if not response.ok:
                    raise ChromaError(f"it answered with status {response.status}")
                return await response.json(content_type=None)
        except (aiohttp.ClientError, TimeoutError, ValueError) as err:
            # Only the kind of error: its text may hold the address, and that a password.
            raise ChromaError(type(err).__name__) from None
