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
from ..phrasing import clock, counted, day, duration, listing, sentence

if TYPE_CHECKING:
    from homeassistant.components.calendar import CalendarEntity

NO_CALENDAR = Reply("I can't see a calendar. It may need to be exposed to Assist; see Repairs.", failed=True)
UNAVAILABLE = Reply("The calendar is unavailable.", failed=True)
_MOST_TOLD = 6
_PATIENCE = 10  # Seconds.
_GENERAL = key_words("appointment next event")
_MEETING = key_words("meeting")


class Detail(StrEnum):
    """What is asked of the events."""

    WHAT = auto()
    WHETHER = auto()
    WHEN = auto()
    WHERE = auto()
    LENGTH = auto()
    COUNT = auto()
    FREE = auto()
    BUSY = auto()


@dataclass(frozen=True, slots=True)
class CalendarQuestion:
    """Which events are meant, and what is asked of them."""

    period: Period | None = None
    subject: str = ""
    detail: Detail = Detail.WHAT
    is_next: bool = False
    is_past: bool = False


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

    def told(self, *, with_day: bool = True) -> str:
        """Say what and when it is."""
        return f"{self.summary} {self.when(with_day=with_day)}".strip()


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


def span_for(asked: CalendarQuestion) -> tuple[datetime, datetime] | None:
    """Return the time to search. Of a long period that is under way, it is what is left."""
    now = dt_util.now()
    if asked.period is None:
        reach = timedelta(days=366 if asked.subject or asked.is_next or asked.detail is Detail.WHEN else 7)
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


def matching(events: Sequence[Event], subject: str, least: float = 0.5) -> list[Event]:
    """Return the events that have the most of a subject's words, and at least that share of them."""
    words = key_words(subject) - _GENERAL
    if not (words := words - _MEETING or words):
        return list(events)
    scores = [
        len(words & key_words(f"{each.summary} {each.location} {each.description}")) / len(words) for each in events
    ]
    best = max([least, *scores])
    return [event for event, score in zip(events, scores, strict=True) if score >= best]


async def async_tell(hass: HomeAssistant, calendars: Sequence[State], asked: CalendarQuestion) -> Reply:
    """Answer a question. It fails if a detail is asked of an event that isn't there."""
    if not calendars:
        return NO_CALENDAR
    if (span := span_for(asked)) is None:
        return Reply("There is no such day.", failed=True)
    working = [each for each in calendars if each.state != STATE_UNAVAILABLE]
    try:
        events = await async_events(hass, working or calendars, *span)
    except HomeAssistantError:
        return UNAVAILABLE
    found = matching(events, asked.subject)
    found = found[::-1] if asked.is_past and not asked.period else found
    is_one_day = span[1] - span[0] <= timedelta(hours=25) and asked.period is not None
    if asked.detail in {Detail.WHEN, Detail.WHERE, Detail.LENGTH} or asked.is_next:
        if not found:
            return Reply(
                sentence(f"I can't find {'that' if asked.subject else 'anything'} on the calendar"), failed=True
            )
        is_one = asked.is_next or asked.period is None
        words = " ".join(sentence(_detail(each, asked.detail)) for each in found[: 1 if is_one else _MOST_TOLD])
    else:
        words = _summary(asked, found, events, with_day=not is_one_day)
    return Reply(words + (" One of the calendars is unavailable." if len(working) < len(calendars) else ""))


def _detail(event: Event, detail: Detail) -> str:
    if detail is Detail.WHERE:
        return f"{event.summary} is at {event.location}" if event.location else f"{event.told()} has no place given"
    if detail is Detail.LENGTH:
        return f"{event.told()} lasts {duration((event.end - event.start).total_seconds())}"
    return f"{event.summary} is {event.when()}"


def _summary(asked: CalendarQuestion, found: list[Event], events: list[Event], *, with_day: bool) -> str:
    def told(some: list[Event]) -> str:
        more = [f"{len(some) - _MOST_TOLD} more"] if some[_MOST_TOLD:] else []
        return listing([*(each.told(with_day=with_day) for each in some[:_MOST_TOLD]), *more])

    if asked.period:
        period = asked.period.words
    elif asked.detail in {Detail.FREE, Detail.BUSY}:
        period = "just now"
    else:
        period = f"in the {'last' if asked.is_past else 'next'} {'year' if asked.subject else 'week'}"
    have = "had" if asked.is_past else "have"
    verdict = {Detail.WHETHER: bool(found), Detail.BUSY: bool(found), Detail.FREE: not found}.get(asked.detail)
    lead = "" if verdict is None else "yes, " if verdict else "no, "
    if asked.detail is Detail.FREE and found and not any(each.all_day for each in found) and _is_long(asked):
        return sentence(f"{period} you are free apart from {told(found)}")
    if asked.detail is Detail.FREE and not found:
        return sentence(f"yes, you are free {period}")
    if not found and asked.subject:
        others = f" You {have} {told(events)}." if events and not with_day else ""
        return sentence(f"{lead}there's nothing like that on the calendar {period}") + others
    if not found:
        return sentence(f"{lead}there's nothing on the calendar {period}")
    count = f"{counted(len(found), 'event')}: " if asked.detail is Detail.COUNT else ""
    period = "" if asked.subject and not asked.period else f"{period} "
    return sentence(f"{lead}{period}you {have} {count}{told(found)}")


def _is_long(asked: CalendarQuestion) -> bool:
    """Say whether the period is more than part of a day, so that an event or two leave time free."""
    span = span_for(asked)
    return span is not None and span[1] - span[0] > timedelta(hours=13)
