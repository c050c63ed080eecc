"""Clock and sun times of one place, worked out as Home Assistant's triggers do."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta, tzinfo
from functools import lru_cache

from astral import Observer, sun  # type: ignore[import-untyped]
from homeassistant.util.dt import find_next_time_expression_time

from ...language.rules.form import DAY, Moment
from ..automation.clock import changes_in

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

    def on_the_clock(self, time: float) -> int:
        """Return the seconds after midnight that the home's clocks show."""
        now = self.local(time)
        return now.hour * _HOUR + now.minute * 60 + now.second

    def midnight(self, time: float, days: int = 1) -> float:
        """Return the start of the day that is some days after that of a time."""
        return (self.local(time).replace(hour=0, minute=0, second=0, microsecond=0) + timedelta(days)).timestamp()

    def shifted(self, time: float, seconds: float) -> float:
        """Return a time moved by the clock, as a calendar's offset is: an hour that is shown twice counts once."""
        return (self.local(time) + timedelta(seconds=seconds)).timestamp()

    def has_come(self, moment: Moment, time: float) -> bool | None:
        """Say whether it is at or after today's moment, or None if the sun doesn't rise or set today."""
        now = self.local(time)
        if moment.sun is None:
            # When the clocks go back, a moment that has passed once stays in the past.
            passed = now.fold and moment.seconds in changes_in(self.zone, now.year).repeated
            return bool(passed) or self.on_the_clock(time) >= moment.seconds
        event = _sun(self, moment.sun, now.date())
        return None if event is None else time >= event + moment.seconds

    def daily(self, moment: Moment, start: float, end: float) -> Iterator[float]:
        """Yield each time that a moment comes."""
        first = self.local(start).date()
        for ahead in range(-2, int(end - start) // DAY + 3):
            if (time := self._on(first + timedelta(ahead), moment)) is not None and start < time <= end:
                yield time

    def regular(self, seconds: int, start: float, end: float) -> Iterator[float]:
        """Yield each multiple of a span after midnight, by the clock: an hour that it shows twice counts twice."""
        hours, minutes = [*range(0, 24, max(1, seconds // _HOUR))], [*range(0, 60, max(1, seconds // 60))]
        time = start
        while (time := find_next_time_expression_time(self.local(time + 1), [0], minutes, hours).timestamp()) <= end:
            yield time

    def _on(self, day: date, moment: Moment) -> float | None:
        if moment.sun:
            event = _sun(self, moment.sun, day)
            return None if event is None else event + moment.seconds
        midnight = datetime(day.year, day.month, day.day, tzinfo=self.zone)
        changes = changes_in(self.zone, day.year)
        if (stand_in := changes.stand_in(moment.seconds)) is not None:
            # A time that is skipped is read by the offset before the jump, which makes it the moment of the jump.
            jump = (midnight + timedelta(seconds=changes.skipped.start)).timestamp()
            if self.on_the_clock(jump) != changes.skipped.start:
                return jump + stand_in - changes.skipped.stop % DAY
        return (midnight + timedelta(seconds=moment.seconds % DAY)).timestamp()


@lru_cache(maxsize=256)
def _sun(almanac: Almanac, event: str, day: date) -> float | None:
    observer = Observer(almanac.latitude, almanac.longitude, almanac.elevation)
    try:
        return float(getattr(sun, event)(observer, day, tzinfo=UTC).timestamp())
    except ValueError:
        return None
