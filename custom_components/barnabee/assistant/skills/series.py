"""Work out the times of an alarm or reminder that is set, moved, or partly cancelled."""

from dataclasses import replace
from datetime import datetime, timedelta

from homeassistant.util import dt as dt_util

from ...language.times.resolve import on_the_clock
from ...language.times.types import Clock, Repeat, TimeUnit, Weekday, When
from ..agenda.items import Item, Series, wall_time
from .choosing import CancelScheduled, Which


def series_of(when: When, at: datetime) -> Series | None:
    """Return the series that starts at a moment. It keeps the hour that was asked for, even if that is skipped once."""
    if when.repeat is None:
        return None
    first = wall_time(at)
    if when.clock and (first.hour - when.clock.hour) % 12 == 1:
        first -= timedelta(hours=1)
    repeat = when.repeat
    if repeat.unit is TimeUnit.WEEK and not repeat.weekdays:
        repeat = replace(repeat, weekdays=(first.weekday(),))
    return Series(repeat, first)


def filled_in(when: When, old: datetime) -> When:
    """Fill in a new time from the old one. "To 7" is the 7 o'clock that is nearer to it."""
    if when.delay or when.sun or (when.part and not when.clock):
        return when
    wanted = when.clock or Clock(old.hour, old.minute)
    if not wanted.exact:
        hours = (wanted.hour % 12, wanted.hour % 12 + 12)
        wanted = Clock(min(hours, key=lambda hour: min((hour - old.hour) % 24, (old.hour - hour) % 24)), wanted.minute)
    return replace(when, clock=wanted)


def on_day_of(old: datetime, when: When) -> datetime | None:
    """Return a new time of day on the old day, if nothing else was said and that is still to come."""
    if when.clock is None or when.day or when.repeat:
        return None
    at = on_the_clock(old.replace(hour=when.clock.hour, minute=when.clock.minute, second=0), dt_util.now().tzinfo)
    return at if at > dt_util.utcnow() else None


def without(item: Item, times: list[datetime], wish: CancelScheduled) -> Item | None:
    """Return what is left of an item once some of its times are cancelled, if anything is."""
    which, series = wish.which or Which(), item.series
    if series is None or item.at is None:
        return None
    days = which.when.repeat.weekdays if which.when and which.when.repeat else ()
    if days and not wish.once:
        if not (left := tuple(each for each in series.weekdays if each not in days)):
            return None
        series = replace(series, repeat=Repeat(TimeUnit.WEEK, weekdays=left))
    elif wish.once or which.order == 0 or (which.names_days and not _is_its_only_day(which, series)):
        series = replace(series, skipped=(*series.skipped, *(times if which.names_days else times[:1])))
    else:
        return None
    return replace(item, series=series).moved_on(item.at - timedelta(seconds=1))


def _is_its_only_day(which: Which, series: Series) -> bool:
    """Say whether "the alarm on Tuesday" names one that rings on Tuesdays and no other day."""
    named = which.when.day if which.when else None
    return isinstance(named, Weekday) and named == Weekday(named.index) and series.weekdays == (named.index,)
