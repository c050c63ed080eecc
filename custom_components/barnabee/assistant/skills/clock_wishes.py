"""What can be asked about the time and dates, and the actions of `clock.yaml`, which build those wishes."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated

from ...language.times.build import date as date
from ...language.times.types import Ahead, Clock, Date, Day, Easter, Named, Period, When, Whole
from .forms import Said
from .heard import Heard
from .zones import Zone

_LONGEST_TOWN = 3
HERE, TODAY = Zone(), Ahead()


@dataclass(frozen=True, slots=True)
class Given:
    """A time of day somewhere."""

    clock: Clock
    zone: Zone = HERE


@dataclass(frozen=True, slots=True)
class TellTime:
    """Say the time in a city, a country or a time zone."""

    zone: Annotated[Zone, Said("A large city, or a zone such as Eastern", "anywhere")] = HERE
    given: Given | None = None
    with_date: bool = False


@dataclass(frozen=True, slots=True)
class TimeDifference:
    """Say how far one place's clocks are from another's."""

    zone: Zone
    other: Zone = HERE


@dataclass(frozen=True, slots=True)
class TellZone:
    """Name a place's time zone."""

    zone: Zone = HERE


@dataclass(frozen=True, slots=True)
class TellDate:
    """Say the weekday and the date of a day."""

    day: Annotated[Day, Said('Such as "in 10 days" or "25 May"', "day")] = TODAY
    with_time: bool = False
    this_year: bool = False
    among: tuple[Day, ...] = ()
    """The days that it was asked whether it is."""


@dataclass(frozen=True, slots=True)
class Until:
    """Say how long it is until a day or a time."""

    when: Annotated[When, Said("In words", "loose_when")]
    span: str | None = None


@dataclass(frozen=True, slots=True)
class Since:
    """Say how long ago a day was."""

    day: Day
    span: str | None = None


@dataclass(frozen=True, slots=True)
class SunTime:
    """Say when the sun rises or sets."""

    sun: Annotated[str, Said("sunrise or sunset", "sun")]
    day: Annotated[Day | None, Said("If not the next one", "day")] = None


@dataclass(frozen=True, slots=True)
class CountDays:
    """Say how many days, or how many of one weekday, a month or a year has."""

    period: Period
    weekday: int | None = None
    is_left: bool = False


@dataclass(frozen=True, slots=True)
class SetZone:
    """Change the home's time zone, which only Home Assistant's settings can."""


type Wish = TellTime | TimeDifference | TellZone | SetZone | TellDate | CountDays | Until | Since | SunTime


def here() -> Zone:
    """Read "my time"."""
    return HERE


def within(town: Zone, zone: Zone) -> Zone | None:
    """Read "Sydney, Australia". In "Paris, Texas" only the region is known."""
    keys = tuple(key for key in town.keys if key in zone.keys)
    if not zone.has_towns or town.has_towns:
        return Zone(town.name, keys) if keys else None
    return Zone(town.name, keys) if keys else zone if len(zone.keys) == 1 else town


def unknown_town(text: str, zone: Zone, context: Heard, extent: range) -> Zone | None:
    """Read a town by its state or country."""
    words = context.words[extent.start : extent.start + len(text.split())]
    is_name = len(words) <= _LONGEST_TOWN and all(
        word.isalpha() and not context.is_phrase("no_town", word) for word in words
    )
    return zone if is_name and zone.has_towns else None


def unknown_place(text: str) -> TellTime:
    """Read a place that isn't known."""
    return TellTime(Zone(text))


def offset(number: float) -> Zone | None:
    """Read "GMT plus 2". The database's own names for these have the opposite sign."""
    is_known = number.is_integer() and -12 <= number <= 14
    return Zone(f"GMT{number:+.0f}", (f"Etc/GMT{-int(number):+d}",)) if is_known else None


def converted(given: Given, zone: Zone = HERE) -> TellTime | None:
    """Read "what is 9 am Eastern in London"."""
    return TellTime(zone, given) if zone != given.zone else None


def days_on(duration: float) -> Day | None:
    """Read "after another eight days"."""
    return None if duration % 86400 else Ahead(int(duration // 86400))


def dated(context: Heard, day: Day = TODAY) -> TellDate:
    """Read "when is Easter". With "this year" it may be one that has passed."""
    return TellDate(day, this_year=("this", "year") in pairwise(context.words) and isinstance(day, Date | Easter))


def is_day(other: tuple[Day, ...], day: Day = TODAY) -> TellDate:
    """Read "is the 18th a Monday or a Sunday"."""
    return TellDate(day, among=other)


def count_days(period: Period, weekday: int | None = None, left: str = "") -> CountDays | None:
    """Read "how many days are left in this year"."""
    return CountDays(period, weekday, bool(left)) if isinstance(period.extent, Whole | Named) else None


def sun_time(sun: str, day: Day | None = None, when: When | None = None) -> SunTime | None:
    """Read "when is sunset tomorrow"."""
    if when and (when.has_time or when.repeat):
        return None
    return SunTime(sun, day or (when.day if when else None))
