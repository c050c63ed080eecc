"""Clock and sun times of one place, worked out as Home Assistant's triggers do."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta, tzinfo
from functools import lru_cache

from astral import Observer, sun  # type: ignore[import-untyped]
from homeassistant.util.dt import find_next_time_expression_time

from ...language.rules.form import DAY, Moment

_HOUR = 3600


@dataclass(frozen=True, slots=True)
class Almanac:
    """Where the home is."""

    zone: tzinfo
    latitude: float
    longitude: float
    elevation: float = 0

    def local(self, time: float) -> datetime:
        """Return a timestamp as the home's clocks show it."""
        return datetime.fromtimestamp(time, self.zone)

    def has_come(self, moment: Moment, time: float) -> bool | None:
        """Say whether it is at or after today's moment, or None if the sun doesn't rise or set today."""
        now = self.local(time)
        if moment.sun is None:
            return now.hour * _HOUR + now.minute * 60 + now.second >= moment.seconds
        event = _sun(self, moment.sun, now.date())
        return None if event is None else time >= event + moment.seconds

    def daily(self, moment: Moment, start: float, end: float) -> Iterator[float]:
        """Yield each time that a moment comes."""
        if moment.sun is None:
            hour, rest = divmod(moment.seconds % DAY, _HOUR)
            yield from self._matching([hour], [rest // 60], [rest % 60], start, end)
            return
        first = self.local(start).date()
        for ahead in range(-2, int(end - start) // DAY + 3):
            event = _sun(self, moment.sun, first + timedelta(ahead))
            if event is not None and start < event + moment.seconds <= end:
                yield event + moment.seconds

    def regular(self, seconds: int, start: float, end: float) -> Iterator[float]:
        """Yield each multiple of a span after midnight."""
        hours = range(0, 24, max(1, seconds // _HOUR))
        return self._matching(list(hours), list(range(0, 60, max(1, seconds // 60))), [0], start, end)

    def _matching(
        self, hours: list[int], minutes: list[int], seconds: list[int], start: float, end: float
    ) -> Iterator[float]:
        # This skips a time that the clocks jump over, and repeats one that they show twice.
        time = start
        while (
            time := find_next_time_expression_time(self.local(time + 1), seconds, minutes, hours).timestamp()
        ) <= end:
            yield time


@lru_cache(maxsize=256)
def _sun(almanac: Almanac, event: str, day: date) -> float | None:
    observer = Observer(almanac.latitude, almanac.longitude, almanac.elevation)
    try:
        return float(getattr(sun, event)(observer, day, tzinfo=UTC).timestamp())
    except ValueError:
        return None
