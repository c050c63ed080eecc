"""The actions of `en/times.yaml` for lengths, clocks, days and repeats. Each returns None for what is no time."""

from calendar import monthrange
from dataclasses import replace
from itertools import pairwise

from .types import Ahead, Clock, Date, Day, DayPart, Easter, Repeat, TimeUnit, Weekday, When

LONGEST = 100 * 366 * 86400
"""Seconds. Anything longer is not read, so that no sum of dates can overflow."""
_KINDS_OF_DAY = {"mon-fri": (0, 1, 2, 3, 4), "sat-sun": (5, 6)}
_ONE_DAY = Ahead(1)

type _Weekdays = tuple[int, ...]


def length(count: float, unit: int, extra: float = 0) -> float | None:
    """Multiply out "ten minutes"."""
    seconds = float((count + extra) * unit)
    return seconds if 0 < seconds <= LONGEST else None


def total(lengths: tuple[float, ...]) -> float | None:
    """Add up "1 hour 20 minutes". Each must be in a smaller unit than the one before."""
    for larger, smaller in pairwise(lengths):
        if not any(smaller < unit and not larger % unit for unit in (60, 3600, 86400, 604800)):
            return None
    return sum(lengths)


def hours_and_minutes(hours: float, minutes: float) -> float | None:
    """Read "2 hours 30"."""
    return length(hours * 60 + minutes, 60) if minutes in range(5, 60, 5) else None


def spoken_face(hour: Clock, minute: str) -> Clock | None:
    """Read "six forty five" or "6 05". "Six five" is two numbers."""
    return replace(hour, minute=int(minute)) if len(minute) == 2 else None


def broken_face(hour: Clock, minute: str, part: str) -> Clock | None:
    """Read "8 to 45 am". With minutes that could be an hour, it is a range."""
    return in_half_day(replace(hour, minute=int(minute)), part) if int(minute) > 12 else None


def oh_face(hour: Clock, minute: str) -> Clock | None:
    """Read "seven oh five"."""
    return replace(hour, minute=int(minute)) if int(minute) < 10 else None


def settled(clock: Clock) -> Clock:
    """Read a time on the 24-hour clock."""
    return replace(clock, exact=True)


def named_hour(hour: int) -> Clock:
    """Read noon or midnight."""
    return Clock(hour)


def beside(minutes: int | str, way: int, hour: Clock) -> Clock:
    """Read "ten past six" or "quarter to midnight"."""
    hours, minute = divmod((hour.hour * 60 + way * int(minutes)) % 1440, 60)
    return Clock(hours if hour.exact else hours or 12, minute, hour.exact)


def in_half_day(clock: Clock, part: str) -> Clock | None:
    """Read "7 pm". "07:00 pm" is in the evening, and "19:00 am" is no time."""
    if clock.hour > 12:
        return clock if part != DayPart.MORNING else None
    return replace(clock, exact=False).in_part(DayPart(part))


def in_part(clock: Clock, part: str) -> Clock:
    """Read "10 at night"."""
    return clock.in_part(DayPart(part))


def ordinal(units: int, tens: float = 0) -> int | None:
    """Read "twenty first"."""
    return int(tens) + units if not tens or (tens in {20, 30} and units < 10) else None


def year(first: float, second: float | None = None) -> int | None:
    """Read "2027" or "twenty twenty seven"."""
    number = first if second is None else first * 100 + second if 10 <= second < 100 else 0
    return int(number) if 1900 <= number <= 2100 and number == int(number) else None


def month_named(month: int, year: int | None = None) -> Date:
    """Return the first of a month."""
    return Date(1, month, year)


def month_ahead(ahead: int) -> Date:
    """Return the first of this month, or of the next."""
    return Date(1, months_ahead=ahead)


def date(day: float, month: float | None = None, year: int | None = None) -> Date | None:
    """Read a date, if some year has it."""
    if day != int(day) or (month is not None and month not in range(1, 13)):
        return None
    last = monthrange(2000, int(month))[1] if month else 31
    return Date(int(day), int(month) if month else None, year) if 1 <= day <= last else None


def day_of_month(day: float, month: Date | None = None, weekday: int | None = None) -> Date | None:
    """Read "the 5th of next month" or "the last Friday in May"."""
    is_real = day == -1 or (day <= 5 if weekday is not None else date(day, month.month if month else None))
    return replace(month or Date(1), day=int(day), weekday=weekday) if is_real else None


def late_day(day: int) -> Date | None:
    """Read "on twenty fifth", with no "the". A smaller ordinal more often counts something else."""
    return date(day) if day > 12 else None


def on_weekday(on: Date, weekday: int | None = None) -> Date:
    """Read "Friday the 13th". Where the month is given too, the weekday adds nothing."""
    is_open = on.month is None and on.months_ahead is None and on.weekday is None
    return replace(on, falls_on=weekday) if is_open else on


def weekdays_on(count: float, index: int) -> Day | None:
    """Read "two Saturdays from now"."""
    return Ahead(7 * (int(count) - 1), base=Weekday(index, 1)) if count in range(2, 53) else None


def weekday_after_next(index: int) -> Day:
    """Read "the Friday after next"."""
    return Ahead(7, base=Weekday(index, 1))


def holiday(code: str) -> Date:
    """Read a holiday's entry."""
    month, day, *weekday = map(int, code.split())
    return Date(day, month, weekday=weekday[0] if weekday else None)


def from_easter(days: int) -> Day:
    """Read Easter, or a day that moves with it."""
    return Ahead(days, base=Easter()) if days else Easter()


def shift(count: float, seconds: int = 0, months: int = 0) -> Ahead | None:
    """Read "two weeks" or "a month", if that is a whole number of days or months."""
    days, months_on = count * seconds / 86400, float(count * months)
    is_whole = days.is_integer() and months_on.is_integer() and seconds not in {1, 60, 3600}
    return Ahead(int(days), int(months_on)) if is_whole and 0 < days + 31 * months_on <= LONGEST / 86400 else None


def shifted(by: Ahead = _ONE_DAY, way: int = 1, base: Day | None = None) -> Ahead:
    """Read "2 days ago" or "a week on Friday"."""
    if isinstance(base, Ahead):
        return Ahead(base.days + way * by.days, base.months + way * by.months, base.base)
    return Ahead(way * by.days, way * by.months, base)


def weekday_run(first: int, last: int | None = None) -> _Weekdays:
    """Read "Monday", or "Friday to Monday"."""
    count = 0 if last is None else (last - first) % 7
    return tuple(sorted((first + days) % 7 for days in range(count + 1)))


def kind_of_days(kind: str) -> _Weekdays:
    """Read "weekdays" or "weekends"."""
    return _KINDS_OF_DAY[kind]


def weekday_set(runs: tuple[_Weekdays, ...]) -> _Weekdays:
    """Put runs of weekdays together."""
    return tuple(sorted({index for run in runs for index in run}))


def habit(first: int = 0, kind: str | None = None, more: _Weekdays = ()) -> _Weekdays:
    """Read "Tuesdays and Thursdays"."""
    return weekday_set((kind_of_days(kind) if kind else (first,), more))


def repeating(
    unit: str, every: float = 1, weekdays: _Weekdays = (), but: _Weekdays = (), part: str | None = None
) -> When | None:
    """Read "every 2 hours", "on weekday mornings" or "every day but Sunday"."""
    if but:
        unit, weekdays = TimeUnit.WEEK, tuple(index for index in weekdays or range(7) if index not in but)
    if every not in range(1, 366) or (but and not weekdays):
        return None
    return When(part=DayPart(part) if part else None, repeat=Repeat(TimeUnit(unit), int(every), weekdays))


def monthly(day: int, weekday: int | None = None) -> When | None:
    """Read "the first Monday of every month"."""
    on = day_of_month(day, weekday=weekday)
    return When(repeat=Repeat(TimeUnit.MONTH, on=on)) if on else None


def yearly(on: Date) -> When | None:
    """Read "every 3rd of March"."""
    return When(repeat=Repeat(TimeUnit.YEAR, on=on)) if on.month and not on.year else None


def delayed(seconds: float) -> When | None:
    """Read "in ten minutes". "In two days" is a day, which may be given a time."""
    return When(seconds) if seconds % 86400 or seconds == 86400 else None


def at_clock(clock: Clock, part: str | None = None) -> When | None:
    """Read a time of day."""
    return When(clock=clock).merge(on_day(part=part))


def at_midnight() -> When:
    """Read "midnight", which is the end of its day."""
    return When(clock=Clock(0), part=DayPart.NIGHT)


def on_day(day: Day | None = None, part: str | None = None) -> When:
    """Read a day, a part of one, or both."""
    return When(day=day, part=DayPart(part) if part else None)


def at_sun(sun: str, seconds: float = 0, way: int = 1) -> When:
    """Read "at dusk" or "10 minutes before sunset"."""
    return When(way * seconds, sun=sun)


def merged(parts: tuple[When, ...]) -> When | None:
    """Put the parts of a moment together, if they agree."""
    whole: When | None = parts[0]
    for part in parts[1:]:
        whole = whole and whole.merge(part)
    return whole
