"""Answer "what's on tomorrow?" and "when is the dentist?"."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util

from ...language.meaning import Ask, Question
from ...language.names.kinds import content
from ...language.targeting.aim import Doubt
from ...language.text.tokens import stems
from ...language.times.resolve import span_of
from ...ports import Reply
from ..phrasing import clock, day, listing, sentence
from .scope import Scope

_MOST_TOLD = 6
_GENERAL_WORDS = {"appointment", "next", "meeting", "event"}


@dataclass(frozen=True, slots=True, order=True)
class _Event:
    start: datetime
    summary: str
    all_day: bool


def date(question: Question) -> Reply | None:
    """Say the date."""
    now = dt_util.now()
    if (span := span_of(question.period, now) if question.period else (now, now)) is None:
        return None
    moment = span[0]
    return Reply(f"It's {moment:%A}, {moment:%B} {moment.day}, {moment.year}.")


async def async_answer(question: Question, scope: Scope) -> Reply | Doubt | None:
    """Answer from the calendars. An event that isn't in them may be general knowledge, so that gives None."""
    calendars = scope.all_of("calendar")
    if question.target and not isinstance(
        named := scope.find(question.target, lambda thing: thing.domain == "calendar"), Doubt
    ):
        calendars = list(named)
    now = dt_util.now()
    coming = now, now + timedelta(days=90 if question.ask is Ask.EVENT else 7)
    if (span := span_of(question.period, now) if question.period else coming) is None:
        return None
    start, end = span
    available = [each for each in calendars if scope.state(each).state != STATE_UNAVAILABLE]
    events = await _async_events(scope, available, start, end) if available else None
    if question.ask is Ask.EVENT:
        words = set(content(stems(question.text)))
        # "Poppy's dentist appointment" may be in the calendar as Dentist.
        people = {word for each in scope.all_of("person") for word in scope.lexicon.known[each].words}
        people = people if words - _GENERAL_WORDS - people else set()
        found = next(
            (event for event in events or () if words - _GENERAL_WORDS - people <= set(stems(event.summary))), None
        )
        return Reply(sentence(f"{found.summary} is {_when(found, with_day=True)}")) if found else None
    if events is None:
        return Reply(
            "The calendar is unavailable."
            if calendars
            else "I can't see a calendar. It may need to be exposed to Assist; see Repairs.",
            failed=True,
        )
    period = question.period.words if question.period else "in the next week"
    if not events:
        return Reply(f"There's nothing on the calendar {period}.")
    one_day = end - start <= timedelta(hours=25)
    told = [f"{event.summary} {_when(event, with_day=not one_day)}".strip() for event in events[:_MOST_TOLD]]
    more = [f"{len(events) - _MOST_TOLD} more"] if events[_MOST_TOLD:] else []
    return Reply(sentence(f"{period} you have {listing(told + more)}"))


def _when(event: _Event, *, with_day: bool) -> str:
    return " ".join(
        filter(None, (day(event.start) if with_day else "", "" if event.all_day else f"at {clock(event.start)}"))
    )


async def _async_events(scope: Scope, calendars: list[str], start: datetime, end: datetime) -> list[_Event] | None:
    data = {"entity_id": calendars, "start_date_time": start, "end_date_time": end}
    try:
        response: Any = await scope.hass.services.async_call(
            "calendar", "get_events", data, blocking=True, return_response=True
        )
    except HomeAssistantError:
        return None
    return sorted(_event(event) for each in response.values() for event in each["events"])


def _event(event: dict[str, Any]) -> _Event:
    all_day = "T" not in event["start"]
    start = datetime.fromisoformat(event["start"])
    return _Event(
        dt_util.start_of_local_day(start.date()) if all_day else dt_util.as_local(start), event["summary"], all_day
    )
