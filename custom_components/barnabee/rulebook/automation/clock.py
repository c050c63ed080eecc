"""The clock times that are skipped, or shown twice, when the clocks change."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, tzinfo
from functools import lru_cache
from itertools import pairwise

from homeassistant.util import dt as dt_util

from ...language.rules.form import DAY

JUST_JUMPED = "as_local(utcnow() - timedelta(minutes=5)).utcoffset() < now().utcoffset()"
"""An expression that is true just after the clocks have gone forward."""
FIRST_TIME_ROUND = "not now().fold"
"""An expression that is false in the hour that is shown again after the clocks have gone back."""

_STEP = 900  # Clocks change on a quarter of an hour.
_SQUEEZE = 300


@dataclass(frozen=True, slots=True)
class ClockChanges:
    """Seconds after midnight. Both are empty where the clocks never change."""

    skipped: range = range(0)
    repeated: range = range(0)

    def stand_in(self, seconds: int) -> int | None:
        """Return when a moment comes instead on the night that the clocks go forward, if it is moved.

        The skipped hour is squeezed into the first seconds after it, so that 02:30 still comes before 03:00.
        """
        if not self.skipped or not self.skipped.start <= seconds <= self.skipped.stop:
            return None
        return (self.skipped.stop + (seconds - self.skipped.start) // _SQUEEZE) % DAY


def clock_changes() -> ClockChanges:
    """Return those of the home's time zone."""
    return changes_in(dt_util.get_default_time_zone(), dt_util.now().year)


@lru_cache(maxsize=4)
def changes_in(zone: tzinfo, year: int) -> ClockChanges:
    """Return those of a time zone in a year."""

    def offset(moment: datetime) -> int:
        return int((moment.astimezone(zone).utcoffset() or timedelta()).total_seconds())

    skipped = repeated = range(0)
    for day, next_day in pairwise(datetime(year, 1, 1, tzinfo=UTC) + timedelta(days) for days in range(367)):
        before, after = offset(day), offset(next_day)
        if before != after:
            change = next(at for at in range(0, DAY + 1, _STEP) if offset(day + timedelta(seconds=at)) == after)
            start = (change + min(before, after)) % DAY
            hours = range(start, start + abs(after - before))
            skipped, repeated = (hours, repeated) if after > before else (skipped, hours)
    return ClockChanges(skipped, repeated)
