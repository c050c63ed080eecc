"""Say times as they were meant, with no need for a now."""

from calendar import day_name, month_name
from typing import assert_never

from .types import Ahead, Clock, Date, Day, Easter, Repeat, TimeUnit, Weekday, When

_NEAR_DAYS = {-1: "yesterday", 0: "today", 1: "tomorrow", 2: "the day after tomorrow"}
_SETS = {(0, 1, 2, 3, 4): "on weekdays", (5, 6): "at weekends", tuple(range(7)): "every day"}
_SIZES = ((604800, "week"), (86400, "day"), (3600, "hour"), (60, "minute"), (1, "second"))
WHICH = {-1: "last", 0: "this", 1: "next"}


def say_clock(clock: Clock) -> str:
    """Say "7 PM", "6:45 AM", or just "7" where the half of the day is open."""
    digits = f"{clock.hour % 12 or 12}{f':{clock.minute:02}' if clock.minute else ''}"
    return f"{digits} {'AM' if clock.hour < 12 else 'PM'}" if clock.exact else digits


def say_length(seconds: float) -> str:
    """Say a length in the largest unit that divides it: "90 minutes"."""
    size, unit = next((each for each in _SIZES if not round(seconds) % each[0]), _SIZES[-1])
    return _counted(round(seconds) // size, unit)


def say_day(day: Day) -> str:
    """Say "tomorrow", "on Friday" or "on 28 December"."""
    match day:
        case Ahead(days, months, base):
            length = _counted(abs(months), "month") if months else say_length(abs(days) * 86400)
            if base:
                return f"{length} {'before' if days + months < 0 else 'after'} {say_day(base).removeprefix('on ')}"
            if not months and days in _NEAR_DAYS:
                return _NEAR_DAYS[days]
            return f"{length} ago" if days + months < 0 else f"in {length}"
        case Weekday(index, way, weeks):
            name = f"{WHICH[way] if way else 'on'} {day_name[index]}"
            return name if weeks is None else f"{name} {WHICH[weeks]} week"
        case Date():
            return f"on {'' if day.falls_on is None else f'{day_name[day.falls_on]} '}{_say_date(day)}"
        case Easter():
            return "at Easter"
        case _:
            assert_never(day)


def say_when(when: When) -> str:
    """Say the time of day and the day of a moment: "3 PM tomorrow"."""
    day = say_day(when.day) if when.day else None
    if when.part and not (when.clock or when.sun):
        return f"{'this' if day == 'today' else day or 'the'} {when.part}"
    return " ".join(filter(None, (say_clock(when.clock) if when.clock else when.sun, day)))


def say_repeat(repeat: Repeat) -> str:
    """Say "every day", "on weekdays" or "every 2 weeks on Tuesday"."""
    often = f"every {repeat.unit}" if repeat.every == 1 else f"every {repeat.every} {repeat.unit}s"
    if repeat.on:
        return f"{often} on {_say_date(repeat.on)}"
    if repeat.unit is not TimeUnit.WEEK or not repeat.weekdays:
        return often
    *others, last = (day_name[index] for index in repeat.weekdays)
    names = f"{', '.join(others)} and {last}" if others else last
    return _SETS.get(repeat.weekdays, f"every {names}") if repeat.every == 1 else f"{often} on {names}"


def _say_date(day: Date) -> str:
    month = " ".join(str(each) for each in (day.month and month_name[day.month], day.year) if each)
    if month and day.weekday is None and day.day > 0:
        return f"{day.day} {month}"
    ending = {1: "st", 2: "nd", 3: "rd"}.get(day.day % 10 if day.day // 10 != 1 else 0, "th")
    noun = day_name[day.weekday] if day.weekday is not None else "day" if day.day < 0 else ""
    if day.months_ahead is not None:
        month = f"{WHICH[day.months_ahead]} month"
    words = ("the", "last" if day.day < 0 else f"{day.day}{ending}", noun, month and f"of {month}")
    return " ".join(filter(None, words))


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
