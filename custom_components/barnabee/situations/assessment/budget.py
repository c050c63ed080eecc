"""So many a minute."""

from collections import deque

from homeassistant.util import dt as dt_util

from ..pipeline.readings import MINUTE


class Budget:
    """A sliding window."""

    def __init__(self, per_minute: int) -> None:
        self._per_minute = per_minute
        self._spent: deque[float] = deque(maxlen=per_minute)

    def spend(self) -> bool:
        """Take one, and say whether there was one to take."""
        now = dt_util.utcnow().timestamp()
        if len(self._spent) == self._per_minute and 0 <= now - self._spent[0] < MINUTE:
            return False
        self._spent.append(now)
        return True
