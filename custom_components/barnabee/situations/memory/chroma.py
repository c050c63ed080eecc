"""The few calls that Barnabee makes to a Chroma server, over its REST interface."""

from collections.abc import Sequence
from http import HTTPStatus
from typing import Any

import aiohttp
from yarl import URL

_DEFAULT = ("default_tenant", "default_database")
_TIMEOUT = aiohttp.ClientTimeout(total=20)

type Vector = Sequence[float]


class ChromaError(Exception):
    """The server is down, or gave an answer that makes no sense."""


class Chroma:
    """One collection on one server."""

    def __init__(self, session: aiohttp.ClientSession, url: str, token: str | None, name: str) -> None:
        self.size: int | None = None
        """How many numbers each of its vectors has, once it holds any."""
        self._session = session
        self._url = f"{url.rstrip('/')}/api/v2"
        # Chroma's own service reads the first header, and a proxy in front of a server the second.
        self._headers = {"X-Chroma-Token": token.strip()} if token else {}
        if token and URL(url).user is None:
            self._headers["Authorization"] = f"Bearer {token.strip()}"
        self._collections: str | None = None
        self._name = name
        self._id = ""

    async def async_open(self) -> str:
        """Create the collection if need be, and return its id, which is new if its content was lost."""
        body = {"name": self._name, "get_or_create": True, "configuration": {"hnsw": {"space": "cosine"}}}
        reply = await self._async_request("POST", "", body)
        if not isinstance(reply, dict) or not isinstance(reply.get("id"), str):
            raise ChromaError("it doesn't answer as Chroma does")
        self._id, self.size = str(reply["id"]), reply.get("dimension")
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
        self.size = len(vectors[0])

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
        if self._collections is None:
            tenant, database = await self._async_database() if self._headers else _DEFAULT
            self._collections = f"/tenants/{tenant}/databases/{database}/collections"
        return await self._async_send(method, self._collections + path, body)

    async def _async_database(self) -> tuple[str, str]:
        """Return the tenant and the database that the token belongs to."""
        match await self._async_send("GET", "/auth/identity", None):
            case {"tenant": str(tenant), "databases": [str(database), *_]} if "*" not in (tenant, database):
                return tenant, database
        return _DEFAULT

    async def _async_send(self, method: str, path: str, body: dict[str, Any] | None) -> Any:
        try:
            # A redirect would take the token to another host.
            async with self._session.request(
                method,
                self._url + path,
                json=body,
                headers=self._headers,
                timeout=_TIMEOUT,
                allow_redirects=not self._headers,
            ) as response:
                if method != "POST" and response.status == HTTPStatus.NOT_FOUND:
                    return None
                if response.status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
                    raise ChromaError("it refused the token" if self._headers else "it wants a token")
                if response.status >= HTTPStatus.MULTIPLE_CHOICES:
                    raise ChromaError(f"it answered with status {response.status}")
                return await response.json(content_type=None)
        except (aiohttp.ClientError, TimeoutError, ValueError) as err:
            # Only the kind of error: its text may hold the address, and that a password.
            raise ChromaError(type(err).__name__) from None
