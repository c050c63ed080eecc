"""Fix times against a `now` that carries the home's zone.

Days are counted on the wall clock, and delays in real seconds. When the clocks change, a time that is skipped falls an
hour later, and one that comes twice counts only the first time, as in iCalendar.
"""

from calendar import monthrange
from collections.abc import Callable, Iterator
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from itertools import count, islice
from typing import assert_never

from dateutil import rrule
from dateutil.easter import easter
from dateutil.relativedelta import relativedelta

from .types import (
    Ahead,
    Between,
    Clock,
    Date,
    Day,
    DayPart,
    Easter,
    Extent,
    Named,
    OnDay,
    Period,
    Repeat,
    Rolling,
    TimeUnit,
    Weekday,
    When,
    Whole,
)

USUAL_HOUR = {DayPart.MORNING: 9, DayPart.AFTERNOON: 14, DayPart.EVENING: 18, DayPart.NIGHT: 20}
_MOST_TRIED = 24  # Months, or years. A Friday the 31st can be 20 months off.
_STEPS = {TimeUnit.MINUTE: timedelta(minutes=1), TimeUnit.HOUR: timedelta(hours=1)}
_FREQUENCIES = {
    TimeUnit.MINUTE: "MINUTELY",
    TimeUnit.HOUR: "HOURLY",
    TimeUnit.DAY: "DAILY",
    TimeUnit.WEEK: "WEEKLY",
    TimeUnit.MONTH: "MONTHLY",
    TimeUnit.YEAR: "YEARLY",
}

type Sun = Callable[[str, date], datetime | None]
"""Gives the sunrise or sunset of a day, if it has one."""


def on_the_clock(wall: datetime, zone: tzinfo | None) -> datetime:
    """Return, in UTC, the moment at which the zone's clocks show a time."""
    return wall.replace(tzinfo=zone, fold=0).astimezone(UTC)


def date_of(day: Day, today: date, *, past: bool = False) -> date | None:
    """Return the date of a day, or None if there is no such day. `past` says which way the nearest lies."""
    match day:
        case Ahead(days, months, base):
            # The shift comes first, so that "the day before Friday", said on a Friday, is not yesterday.
            start = date_of(base, today - timedelta(days=min(days, 0)), past=past) if base else today
            return start + relativedelta(days=days, months=months) if start else None
        case Weekday(index, _, int() as weeks):
            return today + timedelta(days=index - today.weekday(), weeks=weeks)
        case Weekday(index, way):
            step = way or (-1 if past else 1)
            days = (index - today.weekday()) * step % 7
            return today + timedelta(days=step * (days or 7 * abs(way)))
        case Date():
            return _date_in_month(day, today, past)
        case Easter():
            years = (today.year, today.year + (-1 if past else 1))
            return next(each for each in map(easter, years) if (each <= today if past else each >= today))
        case _:
            assert_never(day)


def _date_in_month(day: Date, today: date, past: bool) -> date | None:
    first = today.replace(day=1, month=day.month or today.month, year=day.year or today.year)
    if day.year or day.months_ahead is not None:
        return _pick(day, first + relativedelta(months=day.months_ahead or 0))
    step = (-1 if past else 1) * (12 if day.month else 1)
    dates = (_pick(day, first + relativedelta(months=step * number)) for number in range(_MOST_TRIED))
    dates = (each for each in dates if each and day.falls_on in {None, each.weekday()})
    return next((each for each in dates if each and (each <= today if past else each >= today)), None)


def _pick(day: Date, first: date) -> date | None:
    days = [first.replace(day=number + 1) for number in range(monthrange(first.year, first.month)[1])]
    days = [each for each in days if day.weekday in {None, each.weekday()}]
    return days[day.day - (day.day > 0)] if abs(day.day) <= len(days) else None


def moment_of(
    when: When, now: datetime, *, sun: Sun | None = None, earliest_hour: int = 5, past: bool = False
) -> datetime | None:
    """Return, in UTC, the first such moment after now, or with `past` the last before it. None if there is none.

    "At 3" is the next 3 o'clock. On a named day it is in the afternoon, as is every hour before `earliest_hour`.
    A part of the day stands for its usual hour. A day alone stands for the time that it is now.
    """
    instant = now.astimezone(UTC)
    if when.repeat and when.repeat.unit in _STEPS and not when.clock:
        return instant + _STEPS[when.repeat.unit] * when.repeat.every
    if when.delay and not when.sun:
        return instant + timedelta(seconds=when.delay)
    for day in _days(when, now.date(), past):
        if when.sun:
            event = sun(when.sun, day) if sun else None
            moments = [event.astimezone(UTC) + timedelta(seconds=when.delay)] if event else []
        else:
            walls = _walls(when, day, now, earliest_hour)
            moments = [on_the_clock(wall, now.tzinfo) for wall in walls]
        if found := [each for each in moments if (each <= instant if past else each > instant)]:
            return max(found) if past else min(found)
    return None


def _days(when: When, today: date, past: bool) -> Iterator[date]:
    """Yield the days that could be meant, nearest first."""
    step = timedelta(days=-1 if past else 1)
    if when.repeat and (when.repeat.weekdays or when.repeat.on):
        start = date_of(when.day, today) if when.day else today
        # "Every other Tuesday" starts on the next Tuesday, whichever week that is in.
        each_time = Repeat(when.repeat.unit, 1, when.repeat.weekdays, when.repeat.on)
        walls = _walls_of(each_time, datetime.combine(start, time())) if start else ()
        yield from (wall.date() for wall in islice(walls, 3))
    elif when.day is None:
        yield from (today + step * number for number in range(-1, 3))
    else:
        starts = [today] if isinstance(when.day, Ahead) and not when.day.base else [today, today + step]
        yield from filter(None, (date_of(when.day, start, past=past) for start in starts))


def _walls(when: When, day: date, now: datetime, earliest_hour: int) -> list[datetime]:
    if (clock := when.clock) is None:
        clock = Clock(USUAL_HOUR[when.part]) if when.part else Clock(now.hour, now.minute)
    if clock.exact:
        hours = [clock.hour + 24 * (when.part is DayPart.NIGHT and clock.hour < 5)]
    elif (when.day or when.repeat) and clock.hour % 12 < earliest_hour:
        hours = [clock.hour % 12 + 12]
    else:
        hours = [clock.hour % 12] if when.repeat else [clock.hour % 12, clock.hour % 12 + 12]
    return [datetime.combine(day, time()) + timedelta(hours=hour, minutes=clock.minute) for hour in hours]


def as_rrule(repeat: Repeat) -> str:
    """Write a repeat as iCalendar does: "FREQ=WEEKLY;BYDAY=MO,TH"."""
    on = repeat.on
    parts = {
        "FREQ": _FREQUENCIES[repeat.unit],
        "INTERVAL": repeat.every if repeat.every > 1 else None,
        "BYDAY": ",".join(str(rrule.weekdays[index]) for index in repeat.weekdays),
        "BYMONTH": on and on.month,
    }
    if on and on.weekday is not None:
        parts["BYDAY"] = f"{on.day}{rrule.weekdays[on.weekday]}"
    elif on:
        parts["BYMONTHDAY"] = on.day
    return ";".join(f"{key}={value}" for key, value in parts.items() if value)


def _walls_of(repeat: Repeat, first: datetime) -> Iterator[datetime]:
    return iter(rrule.rrulestr(as_rrule(repeat), dtstart=first))


def repeats_after(repeat: Repeat, first: datetime, after: datetime) -> Iterator[datetime]:
    """Yield, in UTC, the repeats after a moment that carries the home's zone. `first` is a naive wall time."""
    instant = after.astimezone(UTC)
    if repeat.unit in _STEPS:
        start, step = on_the_clock(first, after.tzinfo), _STEPS[repeat.unit] * repeat.every
        return (start + step * number for number in count(max(0, (instant - start) // step + 1)))
    moments = (on_the_clock(wall, after.tzinfo) for wall in _walls_of(repeat, first))
    return (each for each in moments if each > instant)


def span_of(
    period: Period, now: datetime, *, past: bool = False, sun: Sun | None = None
) -> tuple[datetime, datetime] | None:
    """Return a period's start and end, in now's zone, or None if there is no such time, as on 30 February.

    `past` says which Saturday, weekend or November is meant. A moment stands for the hour that follows it.
    """
    if isinstance(period.extent, When):
        start = moment_of(period.extent, now, sun=sun, earliest_hour=7, past=past)
        found = (start, start + timedelta(hours=1)) if start else None
    else:
        found = _span(period.extent, now, past, sun)
    return found and (found[0].astimezone(now.tzinfo), found[1].astimezone(now.tzinfo))


def _span(extent: Extent, now: datetime, past: bool, sun: Sun | None) -> tuple[datetime, datetime] | None:
    instant = now.astimezone(UTC)
    match extent:
        case Rolling(seconds):
            other = instant + timedelta(seconds=seconds)
            return min(instant, other), max(instant, other)
        case When():
            moment = moment_of(extent, now, sun=sun, earliest_hour=7, past=past)
            moment = moment or moment_of(extent, now, sun=sun, earliest_hour=7, past=not past)
            return (moment, moment) if moment else None
        case OnDay(None, first, last):
            near = [_hours(now.date() + timedelta(days=days), first, last, now) for days in (-1, 0, 1)]
            begun = [each for each in near if each[0] <= instant]
            return begun[-1] if past else next(each for each in near if each[1] > instant)
        case OnDay(day, first, last):
            on = date_of(day, now.date(), past=past) if day else None
            return _hours(on, first, last, now) if on else None
        case Whole() | Named():
            start, end = _whole(extent, now.date(), past)
            return _hours(start, 0, 24 * (end - start).days, now)
        case Between():
            return _between(extent, now, past, sun)
        case _:
            assert_never(extent)


def _between(extent: Between, now: datetime, past: bool, sun: Sun | None) -> tuple[datetime, datetime] | None:
    instant = now.astimezone(UTC)
    if not (first := _span(extent.first, now, past or not extent.last, sun) if extent.first else (instant, instant)):
        return None
    if extent.last is None:
        return first[0], instant
    # "Tuesday to Friday" ends on the Friday after that Tuesday, but "yesterday" counts from now.
    day = extent.last.day if isinstance(extent.last, OnDay | When) else None
    is_fixed = isinstance(day, Ahead) or isinstance(extent.last, Whole | Rolling)
    last = _span(extent.last, now if is_fixed else first[0].astimezone(now.tzinfo), False, sun)
    return (first[0], last[1]) if last and last[1] > first[0] else None


def _hours(day: date, first: int, last: int, now: datetime) -> tuple[datetime, datetime]:
    start, end = (datetime.combine(day, time()) + timedelta(hours=hours) for hours in (first, last))
    return on_the_clock(start, now.tzinfo), on_the_clock(end, now.tzinfo)


def _whole(extent: Whole | Named, today: date, past: bool) -> tuple[date, date]:
    if isinstance(extent, Named):
        start = date(extent.year or today.year, extent.month or 1, 1)
        if extent.year is None and extent.month != today.month and (start > today) == past:
            start += relativedelta(years=-1 if past else 1)
        return start, start + relativedelta(months=1 if extent.month else 12)
    monday = today + timedelta(days=-today.weekday(), weeks=extent.ahead)
    match extent.unit:
        case TimeUnit.WEEK:
            # At the weekend, plans for "this week" include the week that is about to start.
            return monday, monday + timedelta(weeks=1 + (not past and not extent.ahead and today.weekday() >= 5))
        case TimeUnit.WEEKEND:
            saturday = monday + timedelta(days=5 - 7 * (past and not extent.ahead and today.weekday() < 5))
            return saturday, saturday + timedelta(days=2)
        case TimeUnit.MONTH:
            start = today.replace(day=1) + relativedelta(months=extent.ahead)
            return start, start + relativedelta(months=1)
        case _:
            return date(today.year + extent.ahead, 1, 1), date(today.year + extent.ahead + 1, 1, 1)
