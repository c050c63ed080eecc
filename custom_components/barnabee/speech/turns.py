"""One announcement at a time."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from async_interrupt import interrupt

from .announcement import Reason, RefusedError

MAX_WAITING = 10


class TurnLostError(Exception):
    """The turn went to something urgent, or to somebody who began to use a satellite."""


@dataclass(eq=False, slots=True)
class _Ticket:
    ready: Callable[[], bool]
    urgent: bool
    granted: asyncio.Event = field(default_factory=asyncio.Event)
    lost: asyncio.Future[None] = field(default_factory=asyncio.Future)


class Turns:
    """Gives the turn to the urgent first, and then to the first in line whose room is free."""

    def __init__(self) -> None:
        self._tickets: list[_Ticket] = []
        self._holder: _Ticket | None = None

    def __len__(self) -> int:
        return len(self._tickets)

    @asynccontextmanager
    async def async_take(self, ready: Callable[[], bool], until: float | None, *, urgent: bool) -> AsyncIterator[bool]:
        """Hold the turn, and say if that took a wait. Wait up to the loop time `until`, or with None not at all."""
        ticket = _Ticket(ready, urgent)
        self._tickets.append(ticket)
        try:
            self.grant()
            if waited := self._holder is not ticket:
                await self._async_queue(ticket, until)
            async with interrupt(ticket.lost, TurnLostError, None):
                yield waited
        finally:
            self._tickets.remove(ticket)
            if self._holder is ticket:
                self._holder = None
                self.grant()

    def grant(self) -> None:
        """Pass on a free turn. Call this when a room may have become free."""
        if self._holder is None:
            line = sorted(self._tickets, key=lambda ticket: not ticket.urgent)
            self._holder = next((ticket for ticket in line if ticket.urgent or ticket.ready()), None)
            if self._holder:
                self._holder.granted.set()

    async def _async_queue(self, ticket: _Ticket, until: float | None) -> None:
        holder = self._holder
        if until is None:
            raise RefusedError(Reason.BUSY, "Another announcement is under way" if holder else "A satellite is in use")
        if sum(other.urgent == ticket.urgent and other is not holder for other in self._tickets) > MAX_WAITING:
            raise RefusedError(Reason.BUSY, "Too many announcements are waiting")
        if ticket.urgent and holder and not holder.urgent and not holder.lost.done():
            holder.lost.set_result(None)
        try:
            async with asyncio.timeout_at(until):
                await ticket.granted.wait()
        except TimeoutError:
            raise RefusedError(Reason.BUSY, "No turn came in time") from None
