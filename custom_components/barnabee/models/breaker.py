"""Stop waiting on a provider that keeps failing."""

from datetime import datetime, timedelta

from .errors import Failure, ModelError

_PATIENCE = 3
_FIRST_REST = timedelta(minutes=1)
_LONGEST_REST = timedelta(minutes=10)
_LONGEST_WAIT = 3600  # Seconds. A provider that asks for more is tried again after this.
# The server is up, and the fault is one request's. One job's bad prompts must not silence the others.
_OF_THE_REQUEST = (Failure.REJECTED, Failure.MALFORMED, Failure.GARBLED)


class Breaker:
    """Rests a provider after three failures in a row, and for twice as long after each further one.

    A provider that says how long to wait is rested for that long.
    """

    def __init__(self) -> None:
        self.last_failure: Failure | None = None
        self.failures = 0
        self.until: datetime | None = None
        self._rest = _FIRST_REST

    def resting(self, now: datetime) -> bool:
        """Say whether requests should fail at once."""
        return self.until is not None and now < self.until

    def succeeded(self) -> None:
        """Note an answer."""
        self.last_failure, self.failures, self.until, self._rest = None, 0, None, _FIRST_REST

    def failed(self, error: ModelError, now: datetime) -> None:
        """Note a failure."""
        self.last_failure = error.failure
        if error.failure in _OF_THE_REQUEST or self.resting(now):
            return
        self.failures += 1
        if error.retry_after:
            self.until = now + timedelta(seconds=min(error.retry_after, _LONGEST_WAIT))
        elif self.failures >= _PATIENCE:
            self.until = now + self._rest
            self._rest = min(self._rest * 2, _LONGEST_REST)
