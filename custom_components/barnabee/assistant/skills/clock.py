"""The time here and elsewhere, dates, days until, and sunrise and sunset."""

from calendar import day_name
from dataclasses import replace
from datetime import date, datetime, time, timedelta, tzinfo
from functools import partial
from typing import assert_never, override

from homeassistant.helpers.sun import get_astral_event_date
from homeassistant.util import dt as dt_util

from ...language.parse.lattice import Lattice, Reading
from ...language.times.resolve import date_of, moment_of, span_of
from ...language.times.types import Ahead, Clock, Date, Day, Weekday
from ...language.times.wording import say_day
from ...ports import Reply, Request
from ..phrasing import counted, listing, sentence
from . import clock_wishes
from .clock_wishes import (
    HERE,
    TODAY,
    CountDays,
    SetZone,
    Since,
    SunTime,
    TellDate,
    TellTime,
    TellZone,
    TimeDifference,
    Until,
    Wish,
)
from .heard import Heard, load_grammar
from .skill import Claim, Skill
from .zones import Zone, zones_at

_POSSESSIVES = {"today": 0, "tomorrow": 1, "yesterday": -1}
_NO_SUCH_DAY = Reply("There is no such day.", failed=True)


class Clocks(Skill[Wish]):
    """Needs nothing from the home but its place and its time zone."""

    topic = "time"
    grammar = load_grammar("clock", vars(clock_wishes), "zone", "possessive")
    tools = (TellTime, TellDate, Until, SunTime)

    @override
    def lattice(self, heard: Heard) -> Lattice:
        """Supply the places, and "tomorrow's"."""
        lattice = super().lattice(heard)
        lattice.add_reader("zone", partial(zones_at, heard.words))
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
        return Claim.CERTAIN if isinstance(wish, TimeDifference | SunTime | Until | Since | CountDays) else Claim.FIRST

    @override
    def offer(self, wish: Wish, request: Request) -> None:
        """Offer nothing, as asking the time changes nothing."""

    @override
    async def async_run(self, wish: Wish, request: Request) -> Reply:
        """Give the answer."""
        match wish:
            case TellTime() | TimeDifference() | TellZone():
                return await self._async_about_zones(wish)
            case SetZone():
                return Reply("I can't change the time zone. It is in Home Assistant's settings, under System.")
            case CountDays():
                return _count_days(wish)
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
        other = given.zone if given else wish.other if isinstance(wish, TimeDifference) else HERE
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
        if wish.with_date:
            return Reply(f"It's {_in_full(there.date())} {_at(wish.zone)}.")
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
        if (day := date_of(wish.day or TODAY, now.date())) is None:
            return _NO_SUCH_DAY
        moment = get_astral_event_date(self.hass, wish.sun, day)
        if wish.day is None and moment and moment < now:
            return self._sun(replace(wish, day=Ahead(1)))
        named = say_day(wish.day or TODAY)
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


def _count_days(wish: CountDays) -> Reply:
    now = dt_util.now()
    if (span := span_of(wish.period, now)) is None:
        return _NO_SUCH_DAY
    first = max(span[0].date(), now.date() + timedelta(days=1)) if wish.is_left else span[0].date()
    days = (first + timedelta(days=number) for number in range((span[1].date() - first).days))
    count = sum(wish.weekday in {None, each.weekday()} for each in days)
    noun = "day" if wish.weekday is None else day_name[wish.weekday]
    return Reply(sentence(f"{counted(count, noun)} {'after today ' * wish.is_left}{wish.period.words}"))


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
