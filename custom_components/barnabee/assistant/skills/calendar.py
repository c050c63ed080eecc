"""The calendar: ask, add, and remove after a "yes"."""

from dataclasses import replace
from datetime import date, datetime, timedelta
from functools import partial
from itertools import chain, islice, takewhile
from typing import Any, assert_never, override

from homeassistant.auth.permissions.const import POLICY_CONTROL
from homeassistant.components.calendar import CalendarEntityFeature
from homeassistant.const import ATTR_SUPPORTED_FEATURES
from homeassistant.core import State
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util

from ...actions.gate import async_permitted
from ...language.parse.lattice import Lattice, Reading
from ...language.text.codes import without_codes
from ...language.text.overlap import overlap
from ...language.times.read import read_period
from ...language.times.resolve import as_rrule, date_of, moment_of, repeats_after, span_of
from ...language.times.types import Date, DayPart, Repeat, TimeUnit, When
from ...language.times.wording import say_repeat
from ...ports import Reply, Request
from ..answers import calendars
from ..answers.calendars import NO_CALENDAR, UNAVAILABLE, CalendarQuestion, Detail, Event
from ..phrasing import clock, counted, day, listing, name_of, sentence
from . import calendar_entries, calendar_questions, pieces
from .calendar_entries import AddEvent, TakeBack
from .calendar_questions import AskCalendar, RemoveEvents, Unable
from .choosing import combined
from .heard import Heard, load_grammar
from .house import House
from .pieces import Again, add_names
from .skill import NOT_ALLOWED, Claim, JustNow, Skill, confirm

_ACTIONS = vars(pieces) | vars(calendar_questions) | vars(calendar_entries)
# With no "am" or "pm", an event is not before this hour of the morning. Its title may suggest a part of the day.
_EARLIEST_HOUR = {None: 7, DayPart.MORNING: 5, DayPart.EVENING: 10}
_WORD_COST = 1.5
_MOST_NAMED = 4
_MOST_REMOVED = 50
_MOST_REPEATS = 1000
_MOST_FOR_A_MODEL = 10
_LONGEST_TITLE = 255

type Wish = AskCalendar | AddEvent | RemoveEvents | Again | TakeBack | Unable


class Calendar(Skill[Wish]):
    """Works on the exposed calendars that the caller may see or change."""

    topic = "calendar"
    grammar = load_grammar("calendar", _ACTIONS, "word", "calendar_name")
    tools = (AddEvent, RemoveEvents)

    def __init__(self, house: House) -> None:
        super().__init__(house)
        self._asked, self._added = JustNow[AskCalendar](house), JustNow[Event](house)

    @override
    def is_cued(self, heard: Heard, request: Request) -> bool:
        """Listen for "and tomorrow?" and "cancel that"."""
        return bool(self._asked.get(request) or self._added.get(request)) or super().is_cued(heard, request)

    @override
    def lattice(self, heard: Heard) -> Lattice:
        """Add the calendars' names, and each word as part of a subject."""
        lattice = super().lattice(heard)
        add_names(lattice, heard, "calendar_name", "calendar", without=("calendar",))
        for index, word in enumerate(heard.words):
            lattice.add("word", index, index + 1, word, _WORD_COST)
        return lattice

    @override
    def read(self, heard: Heard, symbol: str = "request", *, lenient: bool = False) -> list[Reading]:
        """Skip no part of a time, which would make it another day's answer or event, nor who is to be free."""
        readings = super().read(heard, symbol, lenient=lenient)
        readings = [each for each in readings if not (each.skipped and _asks_if_free(each.value))]
        return [each for each in readings if not any(heard.times("period", at) for at in each.skipped)]

    @override
    def claim(self, wish: Wish, request: Request) -> Claim:
        """Take what speaks of a calendar, and the rest only if the topic model agrees."""
        match wish:
            case Again() | TakeBack():
                last = self._asked if isinstance(wish, Again) else self._added
                return Claim.CERTAIN if last.get(request) else Claim.NONE
            case AddEvent(is_unsure=True, is_sure=False) | AddEvent(is_loose=True):
                return Claim.IF_LIKELY
            case AddEvent() if Heard(request.text, self.home.lexicon).has(self.grammar, "own_book"):
                return Claim.CERTAIN
            case AddEvent():
                return Claim.FIRST if wish.is_sure or wish.is_meeting else Claim.FIRST_IF_LIKELY
            case _:
                return wish.claim

    @override
    def offer(self, wish: Wish, request: Request) -> str | None:
        """Ask before adding what lacks nothing. A question about a detail says what is being added."""
        if not (isinstance(wish, AddEvent) and wish.title and wish.when and not _lacks_hour(wish, wish.when)):
            return None
        times = _times(wish, wish.when)
        event = _event("", wish.title, times) if times else None
        return f"Shall I add {event.told()}{_until(event)} to the calendar?" if event else None

    @override
    async def async_recognise(self, heard: Heard, request: Request) -> Reply | None:
        """Answer about an event, or ask to remove it, if its title has every word that was said of it."""
        is_dated = any(heard.times("day", at) for at in range(len(heard.words)))
        if not (self.home.lexicon.by_domain["calendar"] and (is_dated or heard.has(self.grammar, "of_an_event"))):
            return None
        wish = next(
            (each.value for each in self.read(heard) if isinstance(each.value, AskCalendar | RemoveEvents)), None
        )
        asked = wish.question if isinstance(wish, AskCalendar) else wish and CalendarQuestion(wish.period, wish.subject)
        if not (wish and asked and asked.subject.words and (span := calendars.span_for(asked))):
            return None
        try:
            events = await calendars.async_events(self.hass, await self.async_visible("calendar", request), *span)
        except HomeAssistantError:
            return None
        is_known = any(overlap(asked.subject.words, each.summary) == 1 for each in events)
        return await self.async_run(wish, request) if is_known else None

    @override
    async def async_background(self, request: Request) -> str:
        """Give the events of the period that is spoken of, or of the coming week, with their places."""
        tokens = Heard(request.text, self.home.lexicon).tokens
        period = next((found[0] for at in range(len(tokens)) if (found := read_period(tokens, at))), None)
        today = dt_util.start_of_local_day()
        span = calendars.span_for(CalendarQuestion(period)) if period else (today, today + timedelta(days=7))
        if not span or not (visible := await self.async_visible("calendar", request)):
            return ""
        try:
            events = await calendars.async_events(self.hass, visible, *span)
        except HomeAssistantError:
            return ""
        told = [
            f"{each.told()}{'' if each.all_day else f' to {clock(each.end)}'}{each.location and f' ({each.location})'}"
            for each in events[:_MOST_FOR_A_MODEL]
        ]
        more = "; and more" if events[_MOST_FOR_A_MODEL:] else ""
        return without_codes(
            f"Calendar {period.words if period else 'this week'}: {'; '.join(told) or 'nothing'}{more}."
        )

    @override
    async def async_run(self, wish: Wish, request: Request) -> Reply:
        """Answer, add or remove."""
        if not (visible := await self.async_visible("calendar", request)):
            return NO_CALENDAR
        match wish:
            case Again():
                (last,) = self._asked.get(request)
                return await self.async_run(replace(last, question=replace(last.question, period=wish.period)), request)
            case AskCalendar():
                self._asked.note(request, [wish])
                return await calendars.async_tell(self.hass, _named(visible, wish.calendar_id), wish.question)
            case AddEvent() if (wish.is_unsure or _is_far_fetched(wish)) and (offer := self.offer(wish, request)):
                return confirm(offer, partial(self._async_add, wish, _named(visible, wish.calendar_id)))
            case AddEvent():
                return await self._async_add(wish, _named(visible, wish.calendar_id), request)
            case RemoveEvents():
                return await self._async_find_to_remove(wish, _named(visible, wish.calendar_id), request)
            case Unable():
                return Reply(wish.speech)
            case TakeBack():
                return await self._async_take_back(self._added.get(request)[0], visible, request)
            case _:
                assert_never(wish)

    async def _async_add(self, wish: AddEvent, visible: list[State], request: Request) -> Reply:
        may_control = await async_permitted(self.hass, request.context, POLICY_CONTROL)
        if not (writable := [each.entity_id for each in visible if _can(each, CalendarEntityFeature.CREATE_EVENT)]):
            return Reply("I can't add events to any calendar that I can see.", failed=True)
        if not (writable := list(filter(may_control, writable))):
            return NOT_ALLOWED

        def then(detail: AddEvent, answer: Request, asked: AddEvent = wish) -> Any:
            whole = combined([asked, detail]) or combined([replace(asked, when=None), detail]) or asked
            return self.async_run(replace(whole, is_unsure=False), answer)

        if not wish.title:
            return self.ask("What shall I call the event?", "title_answer", then)
        if len(wish.title) > _LONGEST_TITLE:
            return Reply(f"That's too long. A title can have {_LONGEST_TITLE} characters.", failed=True)
        span = span_of(wish.within, dt_util.now()) if wish.within else None
        if (when := _repeating(wish, span)) is None or _lacks_day(when):
            return self.ask(f"When shall I put {wish.title} on the calendar?", "when_answer", then)
        times = _times(wish, when)
        count = _count(when, _event("", "", times).start, span[1]) if times and span else wish.count
        if times is None or (span and not count):
            afresh = partial(then, asked=replace(wish, when=None, ends=None, within=None))
            return self.ask("That time has already passed. When is it?", "when_answer", afresh)
        if _lacks_hour(wish, when):
            return self.ask(f"At what time shall I put {wish.title} on the calendar?", "when_answer", then)
        if len(writable) > 1:
            names = listing((name_of(each, self.home.lexicon) for each in writable), "or")
            return self.ask(
                f"On which calendar: {names}?",
                "which_calendar",
                lambda chosen, answer: self.async_run(replace(wish, calendar_id=chosen, is_unsure=False), answer),
            )
        title = wish.title[:1].upper() + wish.title[1:]
        return await self._async_create(_event(writable[0], title, times), times, when.repeat, count, request)

    async def _async_create(
        self, event: Event, times: tuple[date, date], repeat: Repeat | None, count: int, request: Request
    ) -> Reply:
        more = {"rrule": as_rrule(repeat) + f";COUNT={count}" * bool(count)} if repeat else {}
        name = name_of(event.calendar_id, self.home.lexicon)
        try:
            entity = calendars.entity_of(self.hass, event.calendar_id)
            await entity.async_create_event(summary=event.summary, dtstart=times[0], dtend=times[1], **more)
        except HomeAssistantError:
            return Reply(sentence(f"{name} didn't take the event"), failed=True)
        self._added.note(request, [event])
        repeats = f", repeating {say_repeat(repeat)}{f', {count} times' * bool(count)}" if repeat else ""
        return Reply(f"Added {event.summary} to {name}, {event.when()}{_until(event)}{repeats}.")

    async def _async_take_back(self, added: Event, visible: list[State], request: Request) -> Reply:
        try:
            events = await calendars.async_events(self.hass, _named(visible, added.calendar_id), added.start, added.end)
        except HomeAssistantError:
            return UNAVAILABLE
        same = [each for each in events if (each.summary, each.start) == (added.summary, added.start)]
        return await self._async_remove([replace(each, recurrence_id=None) for each in same[-1:]], request)

    async def _async_find_to_remove(self, wish: RemoveEvents, visible: list[State], request: Request) -> Reply:
        asked = CalendarQuestion(wish.period, wish.subject, Detail.WHEN)
        try:
            events = (
                await calendars.async_events(self.hass, visible, *span) if (span := calendars.span_for(asked)) else []
            )
        except HomeAssistantError:
            return UNAVAILABLE
        if not (found := calendars.matching(events, wish.subject)):
            period = f" {wish.period.words}" if wish.period else ""
            return Reply(f"I can't find {'that' if wish.words else 'anything'} on the calendar{period}.")
        return self._ask_to_remove(found[:1] if wish.is_next else found, every=wish.every)

    def _ask_to_remove(self, found: list[Event], *, every: bool) -> Reply:
        if len(found) > _MOST_REMOVED:
            return Reply(f"That's {len(found)} events, and I remove at most {_MOST_REMOVED} at once.", failed=True)
        told = [each.told() for each in found[:_MOST_NAMED]]
        if len(found) > 1 and not every:

            async def then(choice: RemoveEvents, answer: Request) -> Reply | None:
                span = calendars.span_for(CalendarQuestion(choice.period)) if choice.period else None
                chosen = [
                    each
                    for each in calendars.matching(found, choice.subject)
                    if not span or (each.start < span[1] and each.end > span[0])
                ]
                chosen = chosen[:1] if choice.is_next else chosen
                return (
                    self._ask_to_remove(chosen, every=choice.every)
                    if chosen and (choice.every or chosen != found)
                    else None
                )

            return self.ask(
                f"Which one: {listing([*told, *(['another'] * bool(found[_MOST_NAMED:]))], 'or')}?", "choice", then
            )
        first, last = (day(each.start).removeprefix("on ") for each in (found[0], found[-1]))
        what = listing(told) if len(found) <= _MOST_NAMED else f"all {len(found)} events, from {first} to {last}"
        return confirm(f"Are you sure that I should remove {what}?", partial(self._async_remove, found))

    async def _async_remove(self, events: list[Event], request: Request) -> Reply:
        may_control = await async_permitted(self.hass, request.context, POLICY_CONTROL)
        if not all(may_control(each.calendar_id) and each.calendar_id in self.home.lexicon.things for each in events):
            return NOT_ALLOWED
        removed = [each for each in events if await self._async_delete(each)]
        kept = [each for each in events if each not in removed]
        done = (
            f"Removed {removed[0].told() if len(removed) == 1 else counted(len(removed), 'event')}." if removed else ""
        )
        trouble = (
            f"I couldn't remove {kept[0].summary if len(kept) == 1 else counted(len(kept), 'event')}." if kept else ""
        )
        return Reply(f"{done} {trouble}".strip() or "I can't find it on the calendar.", failed=not removed)

    async def _async_delete(self, event: Event) -> bool:
        """Remove one time of an event. The other times of a series stay."""
        state = self.hass.states.get(event.calendar_id)
        if not (event.uid and state and _can(state, CalendarEntityFeature.DELETE_EVENT)):
            return False
        try:
            await calendars.entity_of(self.hass, event.calendar_id).async_delete_event(event.uid, event.recurrence_id)
        except HomeAssistantError:
            return False
        return True


def _asks_if_free(wish: object) -> bool:
    return isinstance(wish, AskCalendar) and wish.question.detail in {Detail.FREE, Detail.BUSY}


def _named(visible: list[State], calendar_id: str | None) -> list[State]:
    return [each for each in visible if calendar_id in {None, each.entity_id}]


def _can(state: State, feature: CalendarEntityFeature) -> bool:
    return bool(state.attributes.get(ATTR_SUPPORTED_FEATURES, 0) & feature)


def _repeating(wish: AddEvent, span: tuple[datetime, datetime] | None) -> When | None:
    """Return when it starts, within the span of its repeats. With no word of how often it repeats, it is weekly."""
    when = wish.when
    if when and span and span[0] > dt_util.now():
        return replace(when, day=Date(span[0].day, span[0].month, span[0].year))
    return replace(when, repeat=Repeat(TimeUnit.WEEK)) if when and wish.recurs and not when.repeat else when


def _count(when: When, first: datetime, end: datetime) -> int:
    """Count the times of a repeat before an end."""
    later = repeats_after(when.repeat, first.replace(tzinfo=None), first) if when.repeat else ()
    return sum(1 for _ in takewhile(end.__gt__, islice(chain([first], later), _MOST_REPEATS)))


def _lacks_day(when: When) -> bool:
    """Say whether a day is needed. "At five" is the next five o'clock, but "every year" could be any day."""
    repeat = when.repeat
    is_placed = when.day or (repeat and (repeat.weekdays or repeat.on or repeat.unit is TimeUnit.DAY))
    return not (is_placed or (when.has_time and not (repeat and repeat.unit in {TimeUnit.MONTH, TimeUnit.YEAR})))


def _is_far_fetched(wish: AddEvent) -> bool:
    """Spot "Tuesday the 21st" when the next 21st is no Tuesday. One of the two is probably a slip."""
    day, today = wish.when and wish.when.day, dt_util.now().date()
    return isinstance(day, Date) and date_of(day, today) != date_of(replace(day, falls_on=None), today)


def _lacks_hour(wish: AddEvent, when: When) -> bool:
    """Say whether a time of day is needed. Anything else with only a day lasts all day."""
    return not (when.has_time or wish.all_day) and (wish.is_meeting or when.part is not None)


def _event(calendar_id: str, title: str, times: tuple[date, date]) -> Event:
    start, end = (each if isinstance(each, datetime) else dt_util.start_of_local_day(each) for each in times)
    return Event(calendar_id, start, end, title, not isinstance(times[0], datetime), "", "", None, None)


def _until(event: Event) -> str:
    """Say the last day of an event that lasts several whole days."""
    last = event.end - timedelta(days=1)
    return f" until {day(last).removeprefix('on ')}" if event.all_day and last > event.start else ""


def _times(wish: AddEvent, when: When) -> tuple[date, date] | None:
    """Return the start and the end, as dates for an event with no time of day. None if it is past."""
    now = dt_util.now()
    if not when.has_time and when.day and not when.repeat:
        first = date_of(when.day, now.date())
        last = date_of(wish.ends.day, first) if first and wish.ends and wish.ends.day else None
        days = max(1, (last - first).days + 1 if first and last else round(wish.seconds / 86400))
        return (first, first + timedelta(days=days)) if first and first >= now.date() else None
    if when.clock and when.clock.hour % 12 < _EARLIEST_HOUR[wish.usual_part]:
        when = replace(when, clock=when.clock.in_part(DayPart.AFTERNOON))
    if (moment := moment_of(when, now)) is None:
        return None
    start = dt_util.as_local(moment)
    if not when.has_time:
        return start.date(), start.date() + timedelta(days=1)
    end = moment_of(wish.ends, start) if wish.ends else None
    return start, dt_util.as_local(end or moment + timedelta(seconds=wish.seconds or 3600))


SKILL = Calendar
