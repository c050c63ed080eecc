"""Answer "what's on tomorrow?", "when is the dentist?" and "am I free at three?"."""

import asyncio
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum, auto
from typing import TYPE_CHECKING, Any

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant, State
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util

from ...language.text.overlap import key_words
from ...language.times.resolve import span_of
from ...language.times.types import Period
from ...ports import Reply
from ..phrasing import WHERE_TO_EXPOSE, clock, counted, day, duration, listing, sentence

if TYPE_CHECKING:
    from homeassistant.components.calendar import CalendarEntity

NO_CALENDAR = Reply(f"I can't see a calendar. It may need to be exposed {WHERE_TO_EXPOSE}.", failed=True)
UNAVAILABLE = Reply("The calendar is unavailable.", failed=True)
_MOST_TOLD = 6
_YEAR = timedelta(days=366)
_PATIENCE = 10  # Seconds.
_GENERAL = key_words("appointment next event")
_MEETING = key_words("meeting meetings")


class Detail(StrEnum):
    """What is asked of the events."""

    WHAT = auto()
    WHETHER = auto()
    WHEN = auto()
    END = auto()
    WHERE = auto()
    LENGTH = auto()
    COUNT = auto()
    FREE = auto()
    BUSY = auto()


@dataclass(frozen=True, slots=True)
class Subject:
    """What some events are about."""

    words: str = ""
    names: str = ""
    """Those of the words that an event must have. Lunch with Sam is no lunch with Priya."""

    def __bool__(self) -> bool:
        return bool(self.words)


_ANY = Subject()
_OF_ONE = {Detail.WHEN, Detail.END, Detail.WHERE, Detail.LENGTH}


@dataclass(frozen=True, slots=True)
class CalendarQuestion:
    """Which events are meant, and what is asked of them."""

    period: Period | None = None
    subject: Subject = _ANY
    detail: Detail = Detail.WHAT
    is_next: bool = False
    is_past: bool = False
    is_last: bool = False
    may_be_general: bool = False
    """If no event fits, it was probably not about the calendar: "when is the king's birthday?"."""


@dataclass(frozen=True, slots=True)
class Event:
    """One time of an event."""

    calendar_id: str
    start: datetime
    end: datetime
    summary: str
    all_day: bool
    location: str
    description: str
    uid: str | None
    recurrence_id: str | None

    def when(self, *, with_day: bool = True) -> str:
        """Say when it starts."""
        return " ".join(filter(None, (day(self.start) * with_day, "" if self.all_day else f"at {clock(self.start)}")))

    def told(self, *, with_day: bool = True, with_place: bool = False) -> str:
        """Say what and when it is."""
        place = f"({self.location})" if with_place and self.location else ""
        return " ".join(filter(None, (self.summary, self.when(with_day=with_day), place)))


def entity_of(hass: HomeAssistant, entity_id: str) -> CalendarEntity:
    """Return a calendar. Its actions give no ids, and can neither remove an event nor repeat one."""
    component: Any = hass.data.get("calendar")
    if (entity := component and component.get_entity(entity_id)) is None:
        raise HomeAssistantError(f"{entity_id} is not loaded")
    return entity  # type: ignore[no-any-return]


async def async_events(hass: HomeAssistant, calendars: Iterable[State], start: datetime, end: datetime) -> list[Event]:
    """Return the events of a period in order. Raises HomeAssistantError unless every calendar could be read."""
    events = []
    for state in calendars:
        if state.state == STATE_UNAVAILABLE:
            raise HomeAssistantError(f"{state.entity_id} is unavailable")
        try:
            async with asyncio.timeout(_PATIENCE):
                found = await entity_of(hass, state.entity_id).async_get_events(hass, start, end)
        except TimeoutError as err:
            raise HomeAssistantError(f"{state.entity_id} did not answer") from err
        for each in found:
            times = each.start_datetime_local, each.end_datetime_local
            texts = each.location or "", each.description or ""
            events.append(
                Event(state.entity_id, *times, each.summary, each.all_day, *texts, each.uid, each.recurrence_id)
            )
    return sorted(events, key=lambda each: (each.start, each.summary))


def _looks_far(asked: CalendarQuestion) -> bool:
    return bool(asked.subject) or asked.is_next or asked.detail is Detail.WHEN


def span_for(asked: CalendarQuestion) -> tuple[datetime, datetime] | None:
    """Return the time to search. Of a long period that is under way, it is what is left."""
    now = dt_util.now()
    if asked.period is None:
        reach = _YEAR if _looks_far(asked) else timedelta(days=7)
        reach = timedelta(hours=1) if asked.detail in {Detail.FREE, Detail.BUSY} else reach
        return (now - reach, now) if asked.is_past else (now, now + reach)
    span = span_of(asked.period, now, past=asked.is_past)
    is_under_way = span and span[0] < now < span[1] and not asked.is_past
    if (
        span
        and is_under_way
        and (span[1] - span[0] > timedelta(hours=25) or asked.is_next or asked.detail is Detail.FREE)
    ):
        return now, span[1]
    return span


def matching(events: Sequence[Event], subject: Subject, least: float = 0.5) -> list[Event]:
    """Return the events that have a subject's names and the most of its words. `least` is the share needed."""
    words, names = key_words(subject.words) - _GENERAL, key_words(subject.names)
    if not (words := words - _MEETING or words):
        return list(events)
    texts = [key_words(f"{each.summary} {each.location} {each.description}") for each in events]
    scores = [len(words & text) / len(words) * (names <= text) for text in texts]
    best = max([least, *scores])
    return [event for event, score in zip(events, scores, strict=True) if score >= best]


async def async_tell(hass: HomeAssistant, calendars: Sequence[State], asked: CalendarQuestion) -> Reply:
    """Answer a question. If an event isn't at the time that was asked, the answer says when it is."""
    if not calendars:
        return NO_CALENDAR
    if (span := span_for(asked)) is None:
        return Reply("There is no such day.", failed=True)
    working = [each for each in calendars if each.state != STATE_UNAVAILABLE] or calendars
    try:
        events = await async_events(hass, working, *span)
        found, other = matching(events, asked.subject), None
        if not found and asked.period and key_words(asked.subject.words) - _GENERAL - _MEETING:
            now = dt_util.now()
            later = await async_events(hass, working, now, now + _YEAR)
            other = next(iter(matching(later, asked.subject, least=1)), None)
    except HomeAssistantError:
        return UNAVAILABLE
    found = found[::-1] if asked.is_past and not asked.period else found
    found = found[-1:] if asked.is_last and asked.period else found[:1] if asked.is_last and asked.is_past else found
    is_one_day = span[1] - span[0] <= timedelta(hours=25) and asked.period is not None
    if found and (asked.detail in _OF_ONE or asked.is_next or asked.is_last):
        is_one = asked.is_next or (asked.period is None and "meetings" not in asked.subject.words)
        words = " ".join(sentence(_detail(each, asked.detail)) for each in found[: 1 if is_one else _MOST_TOLD])
    else:
        words = _summary(asked, found, [] if other else events, with_day=not is_one_day)
    words += f" {sentence(_detail(other, Detail.WHEN))}" if other else ""
    words += " One of the calendars is unavailable." if len(working) < len(calendars) else ""
    return Reply(words, failed=asked.may_be_general and not (found or other))


def _detail(event: Event, detail: Detail) -> str:
    if detail is Detail.WHERE:
        return f"{event.summary} is at {event.location}" if event.location else f"{event.told()} has no place given"
    if detail is Detail.END:
        last = event.end - timedelta(seconds=1)
        return f"{event.summary} ends {day(last)}{'' if event.all_day else f' at {clock(event.end)}'}"
    if detail is Detail.LENGTH:
        return f"{event.told()} lasts {duration((event.end - event.start).total_seconds())}"
    return f"{event.summary} is {event.when()}"


def _summary(asked: CalendarQuestion, found: list[Event], events: list[Event], *, with_day: bool) -> str:
    def told(some: list[Event], *, places: bool = False) -> str:
        more = [f"{len(some) - _MOST_TOLD} more"] if some[_MOST_TOLD:] else []
        return listing([*(each.told(with_day=with_day, with_place=places) for each in some[:_MOST_TOLD]), *more])

    if asked.period:
        period = asked.period.words
    elif asked.detail in {Detail.FREE, Detail.BUSY}:
        period = "just now"
    else:
        period = f"in the {'last' if asked.is_past else 'next'} {'year' if _looks_far(asked) else 'week'}"
    have = "had" if asked.is_past else "have"
    verdict = {Detail.WHETHER: bool(found), Detail.BUSY: bool(found), Detail.FREE: not found}.get(asked.detail)
    lead = "" if verdict is None else "yes, " if verdict else "no, "
    if asked.detail is Detail.FREE and found and not any(each.all_day for each in found) and _is_long(asked):
        return sentence(f"{period} you are free apart from {told(found)}")
    if asked.detail is Detail.FREE and not found:
        return sentence(f"yes, you are free {period}")
    if not found and asked.subject:
        # What was taken for a subject may be a question that the events answer, as "which city" is.
        is_open = asked.detail is not Detail.WHETHER and (asked.period or len(events) <= _MOST_TOLD)
        others = f" You {have} {told(events, places=True)}." if events and (is_open or not with_day) else ""
        what = "are no meetings" if key_words(asked.subject.words) == _MEETING else "is nothing like that"
        return sentence(f"{lead}there {what} on the calendar {period}") + others
    if not found:
        return sentence(f"{lead}there's nothing on the calendar {period}")
    count = f"{counted(len(found), 'event')}: " if asked.detail is Detail.COUNT else ""
    period = "" if asked.subject and not asked.period else f"{period} "
    return sentence(f"{lead}{period}you {have} {count}{told(found)}")


def _is_long(asked: CalendarQuestion) -> bool:
    """Say whether the period is more than part of a day, so that an event or two leave time free."""
    span = span_for(asked)
    return span is not None and span[1] - span[0] > timedelta(hours=13)
