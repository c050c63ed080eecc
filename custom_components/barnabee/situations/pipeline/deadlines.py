"""Things that fall due at a time, run in order however seldom the clock is read."""

import heapq
from collections.abc import Callable
from itertools import count

type Due = Callable[[str, float], None]
"""Takes the key and the time at which it fell due."""


class Deadlines:
    """At most one deadline for each action and key.

    Only the earliest is kept, since most readings push a deadline back and a heap entry for each would be waste. So an
    action may run early: it checks, and sets its deadline again.
    """

    def __init__(self) -> None:
        self._heap: list[tuple[float, int, Due, str]] = []
        self._due: dict[tuple[Due, str], float] = {}
        self._order = count()

    @property
    def next(self) -> float | None:
        """The time of the first deadline."""
        return self._heap[0][0] if self._heap else None

    def set(self, action: Due, key: str, at: float) -> None:
        """Run the action no later than this."""
        due = self._due.get((action, key))
        if due is None or at < due:
            self._due[action, key] = at
            heapq.heappush(self._heap, (at, next(self._order), action, key))

    def cancel(self, action: Due, key: str) -> None:
        """Drop a deadline, if it is set."""
        self._due.pop((action, key), None)
        if len(self._heap) > 2 * len(self._due) + 100:
            self._heap = [entry for entry in self._heap if self._due.get(entry[2:]) == entry[0]]
            heapq.heapify(self._heap)

    def run(self, now: float) -> None:
        """Run all that is due."""
        while self._heap and self._heap[0][0] <= now:
            at, _, action, key = heapq.heappop(self._heap)
            if self._due.get((action, key)) == at:
                del self._due[action, key]
                action(key, at)
