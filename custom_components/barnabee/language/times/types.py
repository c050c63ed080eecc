"""Times as they were said, before it is known what day it is. Weekdays count from Monday, which is 0."""

from dataclasses import dataclass, fields, replace
from enum import StrEnum, auto


class DayPart(StrEnum):
    """A part of the day."""

    MORNING = auto()
    AFTERNOON = auto()
    EVENING = auto()
    NIGHT = auto()


PART_HOURS = {
    DayPart.MORNING: (0, 12),
    DayPart.AFTERNOON: (12, 18),
    DayPart.EVENING: (17, 24),
    DayPart.NIGHT: (17, 31),
}


class TimeUnit(StrEnum):
    """A unit of the clock or the calendar."""

    MINUTE = auto()
    HOUR = auto()
    DAY = auto()
    WEEK = auto()
    WEEKEND = auto()
    MONTH = auto()
    YEAR = auto()


@dataclass(frozen=True, slots=True)
class Clock:
    """A time of day, as far as the words fix it."""

    hour: int
    minute: int = 0
    exact: bool = True
    """False for "at 7", which may be 07:00 or 19:00."""

    def in_part(self, part: DayPart) -> Clock:
        """Settle "7" as 07:00 or 19:00. Night runs on until 5."""
        if self.exact:
            return self
        hour = self.hour % 12
        is_late = {DayPart.MORNING: False, DayPart.AFTERNOON: True, DayPart.EVENING: True}.get(part, hour >= 5)
        return Clock(0 if part is DayPart.EVENING and not hour else hour + 12 * is_late, self.minute)


@dataclass(frozen=True, slots=True)
class Ahead:
    """A day some way from today, or from another day: "tomorrow", "2 days ago", "a week on Friday"."""

    days: int = 0
    months: int = 0
    base: Day | None = None


@dataclass(frozen=True, slots=True)
class Weekday:
    """The nearest such day, today included."""

    index: int
    way: int = 0
    """1 for "next Friday" and -1 for "last Friday", which are never today."""
    weeks_ahead: int | None = None
    """1 for "Friday next week"."""


@dataclass(frozen=True, slots=True)
class Date:
    """A day of a month. Where the month or the year is left out, the nearest is meant."""

    day: int
    """With a weekday, this counts those: 2 is "the second Tuesday". -1 is the last."""
    month: int | None = None
    year: int | None = None
    weekday: int | None = None
    months_ahead: int | None = None
    falls_on: int | None = None
    """The weekday of "Friday the 13th", which says what month is meant."""


@dataclass(frozen=True, slots=True)
class Easter:
    """The nearest Easter Sunday."""


type Day = Ahead | Weekday | Date | Easter


@dataclass(frozen=True, slots=True)
class Repeat:
    """How often something comes round. What this leaves open is taken from the first time."""

    unit: TimeUnit
    every: int = 1
    weekdays: tuple[int, ...] = ()
    on: Date | None = None


@dataclass(frozen=True, slots=True)
class When:
    """A moment: after a delay, or at a time of day, or at a sun event moved by the delay. Any part may be missing."""

    delay: float = 0
    clock: Clock | None = None
    sun: str | None = None
    """Either sunrise or sunset."""
    day: Day | None = None
    part: DayPart | None = None
    """Kept beside a clock only for the small hours, which belong to the night before."""
    repeat: Repeat | None = None

    @property
    def has_time(self) -> bool:
        """Whether the time of day is fixed. "Tomorrow morning" and "in three days" leave it open."""
        is_frequent = self.repeat is not None and self.repeat.unit in {TimeUnit.MINUTE, TimeUnit.HOUR}
        return bool(self.clock or self.sun or self.delay or is_frequent)

    def merge(self, other: When) -> When | None:
        """Put "tomorrow" and "at 7" together. Return None if the two disagree."""
        merged = self
        for field in fields(self):
            ours, theirs = getattr(self, field.name), getattr(other, field.name)
            if ours and theirs and ours != theirs:
                return None
            if theirs:
                merged = replace(merged, **{field.name: theirs})
        if merged.sun:
            return None if merged.clock else merged
        if merged.delay:
            return None if merged.clock or merged.part or merged.repeat or merged.day else merged
        if merged.clock and merged.part:
            clock = merged.clock.in_part(merged.part)
            is_small_hours = merged.part in {DayPart.EVENING, DayPart.NIGHT} and clock.hour < 5
            return replace(merged, clock=clock, part=DayPart.NIGHT if is_small_hours else None)
        return merged


@dataclass(frozen=True, slots=True)
class OnDay:
    """Some hours, counted from the start of a day. With no day they are the nearest such hours."""

    day: Day | None
    first: int = 0
    last: int = 24


@dataclass(frozen=True, slots=True)
class Whole:
    """A week, weekend, month or year of the calendar, counted from this one."""

    unit: TimeUnit
    ahead: int = 0


@dataclass(frozen=True, slots=True)
class Named:
    """A month, a year, or a month of a year."""

    month: int | None
    year: int | None = None


@dataclass(frozen=True, slots=True)
class Rolling:
    """From now, so many seconds on, or back if it is negative."""

    seconds: float


@dataclass(frozen=True, slots=True)
class Between:
    """From the start of one to the end of another. A side that is None is now."""

    first: Extent | None
    last: Extent | None


type Extent = OnDay | Whole | Named | Rolling | Between | When


@dataclass(frozen=True, slots=True)
class Period:
    """A stretch of time."""

    words: str
    """How to say it in a reply: "on Saturday", "in the last 2 hours"."""
    extent: Extent
