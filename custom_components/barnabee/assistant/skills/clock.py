"""The time here and elsewhere, dates, days until, and sunrise and sunset."""

from calendar import day_name
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta, tzinfo
from functools import partial
from itertools import pairwise
from typing import Annotated, assert_never, override

from homeassistant.helpers.sun import get_astral_event_date
from homeassistant.util import dt as dt_util

from ...language.parse.lattice import Lattice, Reading
from ...language.times.resolve import date_of, moment_of
from ...language.times.types import Ahead, Clock, Date, Day, Easter, Weekday, When
from ...language.times.wording import say_day
from ...ports import Reply, Request
from ..phrasing import counted, listing, sentence
from .forms import Said
from .heard import Heard, load_grammar
from .skill import Claim, Skill
from .zones import LONGEST_NAME, ZONES, Zone

_POSSESSIVES = {"today": 0, "tomorrow": 1, "yesterday": -1}
_LONGEST_TOWN = 3
_NO_SUCH_DAY = Reply("There is no such day.", failed=True)
_HERE, _TODAY = Zone(), Ahead()


@dataclass(frozen=True, slots=True)
class Given:
    """A time of day somewhere."""

    clock: Clock
    zone: Zone = _HERE


@dataclass(frozen=True, slots=True)
class TellTime:
    """Say the time in a city, a country or a time zone."""

    zone: Annotated[Zone, Said("A large city, or a zone such as Eastern", "anywhere")] = _HERE
    given: Given | None = None


@dataclass(frozen=True, slots=True)
class TimeDifference:
    """Say how far one place's clocks are from another's."""

    zone: Zone
    other: Zone = _HERE


@dataclass(frozen=True, slots=True)
class TellZone:
    """Name a place's time zone."""

    zone: Zone = _HERE


@dataclass(frozen=True, slots=True)
class TellDate:
    """Say the weekday and the date of a day."""

    day: Annotated[Day, Said('Such as "in 10 days" or "25 May"', "day")] = _TODAY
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


type Wish = TellTime | TimeDifference | TellZone | TellDate | Until | Since | SunTime


def here() -> Zone:
    """Read "my time"."""
    return _HERE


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
        word.isalpha() and word not in Clocks.grammar.phrases["no_town"] for word in words
    )
    return zone if is_name and zone.has_towns else None


def unknown_place(text: str) -> TellTime:
    """Read a place that isn't known."""
    return TellTime(Zone(text))


def offset(number: float) -> Zone | None:
    """Read "GMT plus 2". The database's own names for these have the opposite sign."""
    is_known = number.is_integer() and -12 <= number <= 14
    return Zone(f"GMT{number:+.0f}", (f"Etc/GMT{-int(number):+d}",)) if is_known else None


def converted(given: Given, zone: Zone = _HERE) -> TellTime | None:
    """Read "what is 9 am Eastern in London"."""
    return TellTime(zone, given) if zone != given.zone else None


def days_on(duration: float) -> Day | None:
    """Read "after another eight days"."""
    return None if duration % 86400 else Ahead(int(duration // 86400))


def dated(context: Heard, day: Day = _TODAY) -> TellDate:
    """Read "when is Easter". With "this year" it may be one that has passed."""
    return TellDate(day, this_year=("this", "year") in pairwise(context.words) and isinstance(day, Date | Easter))


def is_day(other: tuple[Day, ...], day: Day = _TODAY) -> TellDate:
    """Read "is the 18th a Monday or a Sunday"."""
    return TellDate(day, among=other)


def sun_time(sun: str, day: Day | None = None, when: When | None = None) -> SunTime | None:
    """Read "when is sunset tomorrow"."""
    if when and (when.has_time or when.repeat):
        return None
    return SunTime(sun, day or (when.day if when else None))


class Clocks(Skill[Wish]):
    """Needs nothing from the home but its place and its time zone."""

    topic = "time"
    grammar = load_grammar("clock", globals(), "zone", "possessive")
    tools = (TellTime, TellDate, Until, SunTime)

    @override
    def lattice(self, heard: Heard) -> Lattice:
        """Supply the places, and "tomorrow's"."""

        def zones(start: int) -> Iterator[Reading]:
            for end in range(start + 1, min(start + LONGEST_NAME, len(heard.words)) + 1):
                *first, last = heard.words[start:end]
                if zone := ZONES.get((*first, last.removesuffix("'s"))):
                    yield Reading(end, zone, 0)

        lattice = super().lattice(heard)
        lattice.add_reader("zone", zones)
        for index, token in enumerate(heard.tokens):
            if token.stem != token.text and token.stem in _POSSESSIVES:
                lattice.add("possessive", index, index + 1, Ahead(_POSSESSIVES[token.stem]))
        return lattice

    @override
    def read(self, heard: Heard, symbol: str = "request", *, lenient: bool = False) -> list[Reading]:
        """Pass over no word but the name of an unknown place. Any other would give the answer to another question."""
        if not lenient:
            return super().read(heard, symbol)
        return [each._replace(skipped=(each.end - 1,)) for each in super().read(heard, "lost")]

    @override
    def claim(self, wish: Wish, request: Request) -> Claim:
        """Leave a lone word, such as "sunset" or "day", to a scene of that name."""
        if len(request.text.split()) <= 2:
            return Claim.IF_LIKELY
        return Claim.CERTAIN if isinstance(wish, TimeDifference | SunTime | Until | Since) else Claim.FIRST

    @override
    def offer(self, wish: Wish, request: Request) -> None:
        """Offer nothing, as asking the time changes nothing."""

    @override
    async def async_run(self, wish: Wish, request: Request) -> Reply:
        """Give the answer."""
        match wish:
            case TellTime() | TimeDifference() | TellZone():
                return await self._async_about_zones(wish)
            case TellDate():
                return _date(wish)
            case Until():
                return self._until(wish)
            case Since(day, span):
                today = dt_util.now().date()
                found = date_of(day, today, past=True)
                return (
                    Reply(f"{_in_full(found)} was {_days((today - found).days, span)} ago.") if found else _NO_SUCH_DAY
                )
            case SunTime():
                return self._sun(wish)
            case _:
                assert_never(wish)

    async def _async_about_zones(self, wish: TellTime | TimeDifference | TellZone) -> Reply:
        given = wish.given if isinstance(wish, TellTime) else None
        other = given.zone if given else wish.other if isinstance(wish, TimeDifference) else _HERE
        if wish.zone.name and not wish.zone.keys:
            return Reply(f"I don't know the time zone of {wish.zone.name}. Try its country or state.", failed=True)
        if (theirs := await _async_zone(other)) is None:
            return Reply(f"{other.name} has several time zones. Ask me again with a city.", failed=True)
        if (zone := await _async_zone(wish.zone)) is None:
            return self.ask(
                f"{wish.zone.name} has several time zones. Which city?",
                "region",
                lambda city, answer: self.async_run(replace(wish, zone=city), answer),
            )
        if isinstance(wish, TellZone):
            now = dt_util.now(zone)
            name = f"on {now:%Z}, " if f"{now:%Z}".isalpha() else ""
            return Reply(f"{wish.zone.name or 'This home'} is {name}{_apart(now.utcoffset())} UTC.")
        if isinstance(wish, TimeDifference):
            ahead = dt_util.now(zone).replace(tzinfo=None) - dt_util.now(theirs).replace(tzinfo=None)
            return Reply(f"{wish.zone.name or 'Here'} is {_apart(ahead)} {other.name or 'here'}.")
        start = dt_util.now(theirs)
        if given:
            start = datetime.combine(start.date(), time(given.clock.hour, given.clock.minute), theirs)
        there = start.astimezone(zone)
        day = "" if there.date() == start.date() else f" on {day_name[there.weekday()]}"
        if given:
            return Reply(f"That is {_clock(there)}{day} {_at(wish.zone)}.")
        return Reply(f"It's {_clock(there)}{day}{f' {_at(wish.zone)}' if wish.zone.keys else ''}.")

    def _until(self, wish: Until) -> Reply:
        now, when = dt_util.now(), wish.when
        if when.day and not when.has_time and wish.span != "hours":
            if (found := date_of(when.day, now.date())) is None:
                return _NO_SUCH_DAY
            if (days := (found - now.date()).days) <= 0:
                return Reply(f"{_in_full(found)} {'has passed' if days else 'is today'}.")
            return Reply(f"It's {_days(days, wish.span)} until {_in_full(found)}.")
        if when.day and not (when.has_time or when.part):
            when = replace(when, clock=Clock(0))
        moment = moment_of(when, now, sun=partial(get_astral_event_date, self.hass))
        if moment is None or moment < now:
            return Reply("That time has passed." if moment else _NO_SUCH_DAY.speech, failed=True)
        return Reply(f"It's {_length(moment - dt_util.utcnow())} until {_clock(dt_util.as_local(moment))}.")

    def _sun(self, wish: SunTime) -> Reply:
        now = dt_util.now()
        if (day := date_of(wish.day or _TODAY, now.date())) is None:
            return _NO_SUCH_DAY
        moment = get_astral_event_date(self.hass, wish.sun, day)
        if wish.day is None and moment and moment < now:
            return self._sun(replace(wish, day=Ahead(1)))
        named = say_day(wish.day or _TODAY)
        if moment is None:
            return Reply(f"There is no {wish.sun} here {named}.")
        return Reply(
            sentence(f"{wish.sun} {named} {'was' if moment < now else 'is'} at {_clock(dt_util.as_local(moment))}")
        )


async def _async_zone(zone: Zone) -> tzinfo | None:
    """Return a place's time zone, or None if its clocks show several times just now."""
    found = [each for key in zone.keys if (each := await dt_util.async_get_time_zone(key))]
    if len({dt_util.now(each).utcoffset() for each in found}) > 1:
        return None
    return found[0] if found else dt_util.get_default_time_zone()


def _date(wish: TellDate) -> Reply:
    now = dt_util.now()
    since = now.date().replace(month=1, day=1) if wish.this_year else now.date()
    if (found := date_of(wish.day, since)) is None:
        return _NO_SUCH_DAY
    if wish.with_time:
        return Reply(f"It's {_clock(now)} on {_in_full(found)}.")
    opening = ""
    if len(wish.among) == 1:
        opening = "Yes. " if _is_same(found, wish.among[0], now.date()) else "No. "
    verb = "It's" if found == now.date() else "That is" if found > now.date() else "That was"
    return Reply(f"{opening}{verb} {_in_full(found)}.")


def _is_same(found: date, day: Day, today: date) -> bool:
    """Say whether a date is that day. "A Monday" and "the 22nd" are any such."""
    is_any = (isinstance(day, Weekday) and not day.way and day.weeks_ahead is None) or isinstance(day, Date)
    return date_of(day, found if is_any else today) == found


def _in_full(day: date) -> str:
    return f"{day:%A}, {day.day} {day:%B %Y}"


def _clock(moment: datetime) -> str:
    return f"{moment.hour % 12 or 12}:{moment:%M} {'AM' if moment.hour < 12 else 'PM'}"


def _at(zone: Zone) -> str:
    return f"in {zone.name}" if zone.keys else "here"


def _days(days: int, span: str | None) -> str:
    weeks, rest = divmod(days, 7) if span == "weeks" else (0, days)
    return listing(counted(count, unit) for count, unit in ((weeks, "week"), (rest, "day")) if count) or "0 days"


def _length(span: timedelta) -> str:
    hours, minutes = divmod(round(abs(span).total_seconds() / 60), 60)
    return listing(counted(count, unit) for count, unit in ((hours, "hour"), (minutes, "minute")) if count) or "no time"


def _apart(ahead: timedelta | None) -> str:
    if ahead is None or abs(ahead) < timedelta(minutes=1):
        return "on the same time as"
    return f"{_length(ahead)} {'ahead of' if ahead > timedelta() else 'behind'}"


SKILL = Clocks
