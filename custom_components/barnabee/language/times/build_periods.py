"""The actions of `en/times.yaml` for periods."""

from calendar import month_name
from dataclasses import replace

from .build import LONGEST, date
from .types import (
    PART_HOURS,
    Ahead,
    Between,
    Clock,
    Date,
    Day,
    DayPart,
    Named,
    OnDay,
    Period,
    Rolling,
    TimeUnit,
    When,
    Whole,
)
from .wording import WHICH, say_day, say_length, say_when

_TODAY = Ahead()
_MONTH = 2_629_800  # Seconds, on average.


def day_period(day: Day = _TODAY, part: str | None = None) -> Period:
    """Read "Saturday" or "yesterday evening"."""
    if part is None:
        return Period(say_day(day), OnDay(day))
    return Period(f"{'this' if day == _TODAY else say_day(day)} {part}", OnDay(day, *PART_HOURS[DayPart(part)]))


def part_period(part: str, words: str | None = None) -> Period:
    """Read "in the morning" or "tonight", which are the nearest such hours."""
    first, last = PART_HOURS[DayPart(part)]
    is_bedtime = part == DayPart.NIGHT and words != "tonight"
    return Period(words or f"in the {part}", OnDay(None, 20 if is_bedtime else first, last))


def last_night() -> Period:
    """Read "last night"."""
    return Period("last night", OnDay(_TODAY, -4, 7))


def whole(unit: str, ahead: int = 0) -> Period:
    """Read "next week"."""
    words = f"{WHICH[ahead]} {unit}" if ahead in WHICH else f"the {unit} after next"
    return Period(words, Whole(TimeUnit(unit), ahead))


def named_period(month: int | None = None, year: int | None = None) -> Period:
    """Read "November" or "2025"."""
    words = ("in", month and month_name[month], year and str(year))
    return Period(" ".join(each for each in words if each), Named(month, year))


def week_of_month(count: int, month: Date) -> Period | None:
    """Read "the second week of April", which is from the 8th to the 14th."""
    if count > 4:
        return None
    first, last = (day_period(replace(month, day=7 * count - back)) for back in (6, 0))
    return between(first, last)


def unless_bare_month(period: Period, extent: range) -> Period | None:
    """Refuse "may" and "march" alone, which are usually verbs."""
    return None if len(extent) == 1 and period.extent in {Named(3), Named(5)} else period


def moment_period(when: When) -> Period | None:
    """Read "at 3 am" or "in two hours"."""
    if when.repeat or not when.has_time:
        return None
    return Period(f"in {say_length(when.delay)}" if when.delay and not when.sun else f"at {say_when(when)}", when)


def rolling(way: int, seconds: float = 0, months: int = 0, count: float = 1) -> Period | None:
    """Read "the last 24 hours" or "the next few days"."""
    length = count * (seconds or months * _MONTH)
    if not 1 <= length <= LONGEST:
        return None
    words = f"{count:g} {'year' if months == 12 else 'month'}{'s' * (count != 1)}" if months else say_length(length)
    words = "24 hours" if words == "1 day" else words.removeprefix("1 ")
    return Period(f"in the {WHICH[way]} {words}", Rolling(way * length))


def recently() -> Period:
    """Read "lately"."""
    return Period("recently", Between(OnDay(Ahead(-1)), None))


def since(first: Period | None = None, seconds: float = 0) -> Period | None:
    """Read "since Sunday" or "since an hour ago"."""
    return Period(f"since {_bare(first)}", Between(first.extent, None)) if first else rolling(-1, seconds)


def until(last: Period, word: str) -> Period:
    """Read "until Friday", which takes Friday in, or "before Friday", which doesn't."""
    end = last.extent
    if word == "before" and isinstance(end, OnDay):
        end = replace(end, last=end.first)
    if isinstance(end, When) and end.day not in {None, _TODAY}:
        return Period(f"{word} {_bare(last)}", Between(OnDay(end.day), replace(end, day=None)))
    return Period(f"{word} {_bare(last)}", Between(None, end))


def after(clock: Clock, day: tuple[Day, ...]) -> Period | None:
    """Read "after 5 pm", which lasts for the rest of that day."""
    if len(day) > 1:
        return None
    start = When(clock=clock, day=day[0] if day else _TODAY)
    return Period(f"after {say_when(start)}", Between(start, OnDay(None)))


def between(first: Period, last: Period, day: Day | None = None) -> Period | None:
    """Read "between 2 and 4 pm tomorrow". Two times of day share their day, and "pm" counts for both."""
    start, end = first.extent, last.extent
    if isinstance(start, When) and isinstance(end, When) and start.clock and end.clock:
        clock = start.clock
        if end.clock.exact and not clock.exact:
            hours = (clock.hour % 12, clock.hour % 12 + 12)
            ends = end.clock.hour * 60 + end.clock.minute
            clock = Clock(min(hours, key=lambda hour: (ends - hour * 60 - clock.minute - 1) % 1440), clock.minute)
        if start.day is None:
            start, end = replace(start, day=day or end.day), replace(end, day=None)
        start = replace(start, clock=clock)
        told = (start, end) if end.day else (replace(start, day=None), replace(end, day=start.day))
        return Period(f"between {' and '.join(map(say_when, told))}", Between(start, end))
    return None if day else Period(f"between {_bare(first)} and {_bare(last)}", Between(start, end))


def between_dates(first: int, last: int, month: int) -> Period | None:
    """Read "the 3rd to the 10th of August", where both days have the one month."""
    start, end = date(first, month), date(last, month)
    return between(day_period(start), day_period(end)) if start and end and first < last else None


def _bare(period: Period) -> str:
    lead, _, rest = period.words.partition(" ")
    return rest if lead in {"on", "at", "in"} else period.words
