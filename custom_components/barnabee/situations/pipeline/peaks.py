"""How far something usually goes in a day."""

from dataclasses import dataclass
from statistics import median

_DAYS = 28
_DAYS_PER_EXCEPTION = 10


@dataclass(slots=True)
class Peaks:
    """The highest value of each of the last four weeks' days. Counting days makes it blind to the rate of readings."""

    day: int = 0
    today: float | None = None
    past: tuple[float, ...] = ()
    habit: float = 0.0
    """The highest peak, once one day in ten is set aside: a shower is a habit, and last week's incident is not."""
    typical: float = 0.0
    lately: float = 0.0
    """The highest of the last two days."""
    record: float = 0.0
    """The highest before those."""

    @property
    def recent(self) -> float:
        """The highest of today and the last two days."""
        return max(self.past[-2:] + (() if self.today is None else (self.today,)), default=0.0)

    def note(self, day: int, value: float) -> None:
        """Take in a value."""
        if day > self.day:
            if self.today is not None:
                self._keep((self.today,))
            self.day, self.today = day, value
        elif self.today is None or value > self.today:
            self.today = value

    def accept(self, value: float) -> None:
        """Make a value a habit at once."""
        if value > self.habit:
            self._keep((value,) * (1 + _DAYS // _DAYS_PER_EXCEPTION))

    def _keep(self, peaks: tuple[float, ...]) -> None:
        self.past = (*self.past, *peaks)[-_DAYS:]
        self.habit = sorted(self.past, reverse=True)[len(self.past) // _DAYS_PER_EXCEPTION]
        self.typical = median(self.past)
        self.lately, self.record = max(self.past[-2:]), max(self.past[:-2] or self.past)
