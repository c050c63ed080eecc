"""Share the event loop during long work."""

import asyncio
from collections.abc import Iterable
from time import perf_counter

_SLICE = 0.002


class Pace:
    """Yields to the event loop between the steps of some work, but no oftener than is needed."""

    def __init__(self) -> None:
        self._since = perf_counter()

    async def async_step(self) -> None:
        """Let other work run, if this has had its share."""
        if perf_counter() - self._since > _SLICE:
            await asyncio.sleep(0)
            self._since = perf_counter()

    async def async_list[T](self, items: Iterable[T]) -> list[T]:
        """Collect items that take long to make."""
        found = []
        await self.async_step()
        for item in items:
            found.append(item)
            await self.async_step()
        return found
