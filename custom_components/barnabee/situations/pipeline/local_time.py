"""The household's wall clock."""

from datetime import datetime, tzinfo

from .readings import DAY, HOUR

_STEP = 900  # Every time zone changes its offset on a quarter of an hour.


class LocalTime:
    """Turns epoch seconds into local ones, so that days and hours come from plain division."""

    def __init__(self, zone: tzinfo) -> None:
        self.move_to(zone)

    def move_to(self, zone: tzinfo) -> None:
        """Change the time zone."""
        self.zone = zone
        self._step = -1.0
        self._offset = 0.0

    def seconds(self, at: float) -> float:
        """Return the seconds since midnight of 1 January 1970, by the local clock."""
        if (step := at // _STEP) != self._step:
            offset = datetime.fromtimestamp(at, self.zone).utcoffset()
            self._step, self._offset = step, offset.total_seconds() if offset else 0.0
        return at + self._offset

    def day(self, at: float) -> int:
        """Return the number of the local day."""
        return int(self.seconds(at) // DAY)

    def hour(self, at: float) -> float:
        """Return the hour of the day, with its fraction."""
        return self.seconds(at) % DAY / HOUR
