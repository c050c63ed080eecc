"""What a measuring sensor usually reads at each time of day."""

from dataclasses import dataclass, field

from .peaks import Peaks
from .readings import HOUR

KNOWN_AFTER_DAYS = 3
_LEVEL_MEMORY = 12 * HOUR
_DAILY_WEIGHT = 0.2
_SIGMAS_PER_DEVIATION = 1.25  # A normal distribution's standard deviation over its mean absolute deviation.
_CLIP_SIGMAS = 3


@dataclass(slots=True)
class Baseline:
    """A slowly moving level, plus a profile of the day, each an EWMA.

    Both are weighted by time and not by reading, so that a sensor is judged alike at any rate. Residuals are clipped
    before they are learned from, so that an incident doesn't teach that incidents are normal.
    """

    level: float
    at: float
    count: int = 1
    profile: list[float] = field(default_factory=lambda: [0.0] * 24)
    deviations: list[float | None] = field(default_factory=lambda: [None] * 24)
    deviation: float = 0.0
    """Of all hours together. It stands in for an hour that hasn't been seen."""
    hour: int = 0
    hour_sum: float = 0.0
    hour_deviation: float = 0.0
    hour_count: int = 0
    residual: float = 0.0
    value: float | None = None
    rises: Peaks = field(default_factory=Peaks)
    falls: Peaks = field(default_factory=Peaks)
    highs: Peaks = field(default_factory=Peaks)
    lows: Peaks = field(default_factory=Peaks)
    """Negated, as `falls` is."""
    levels: Peaks = field(default_factory=Peaks)

    def __post_init__(self) -> None:
        if len(self.profile) != 24 or len(self.deviations) != 24:
            raise ValueError("A baseline has 24 hours")

    @property
    def days(self) -> int:
        """The number of past days that it knows."""
        return len(self.highs.past)

    @property
    def settled(self) -> float:
        """The level of the last weeks, which a few odd days don't move."""
        return self.levels.typical if self.levels.past else self.level

    def adopt(self, value: float, hour: int) -> None:
        """Take a value as the new usual, since it has come to stay."""
        self.level += value - self.expected(hour)
        self.highs.accept(value)
        self.lows.accept(-value)

    def note_peak(self, value: float, day: int, hour: int) -> None:
        """Take in how far something went, without moving the level. If it keeps happening, it becomes a habit."""
        residual = value - self.expected(hour)
        for peaks, peak in ((self.rises, residual), (self.falls, -residual), (self.highs, value), (self.lows, -value)):
            peaks.note(day, peak)

    def expected(self, hour: int) -> float:
        """Return the likeliest value at an hour of the day."""
        return self.level + self.profile[hour]

    def spread(self, hour: int) -> float:
        """Return a robust standard deviation at an hour of the day."""
        deviation = self.deviations[hour]
        return _SIGMAS_PER_DEVIATION * (self.deviation if deviation is None else deviation)

    def learn(self, value: float, at: float, local: float, least_clip: float) -> None:
        """Take in a value. `local` is the time in local seconds."""
        hours = int(local // HOUR)
        if hours != self.hour:
            self._close_hour()
            self.hour = hours
            self.levels.note(hours // 24, self.level)
        day, hour = divmod(hours, 24)
        residual = value - self.level - self.profile[hour]
        clip = max(_CLIP_SIGMAS * self.spread(hour), least_clip)
        clipped = max(-clip, min(clip, residual))

        self.count += 1
        weight = max(min(at - self.at, HOUR) / _LEVEL_MEMORY, 1 / self.count if self.count < 30 else 0)
        self.level += weight * clipped
        self.deviation += weight * (abs(clipped) - self.deviation)
        self.hour_sum += clipped
        self.hour_deviation += abs(clipped)
        self.hour_count += 1

        # A peak takes two readings in a row, so that a lone glitch sets none.
        if self.value is not None:
            self.rises.note(day, min(residual, self.residual))
            self.falls.note(day, -max(residual, self.residual))
            self.highs.note(day, min(value, self.value))
            self.lows.note(day, -max(value, self.value))
        self.at, self.value, self.residual = at, value, residual

    def _close_hour(self) -> None:
        if self.hour_count:
            hour, deviation = self.hour % 24, self.hour_deviation / self.hour_count
            known = self.deviations[hour]
            weight = max(_DAILY_WEIGHT, 1 / (self.days + 2))
            self.profile[hour] += weight * self.hour_sum / self.hour_count
            self.deviations[hour] = deviation if known is None else known + weight * (deviation - known)
        self.hour_sum = self.hour_deviation = 0.0
        self.hour_count = 0
