"""Reminders: at a time, repeating, or when somebody gets home."""

from dataclasses import replace
from datetime import datetime, time, timedelta
from functools import partial
from itertools import islice
from typing import Any, override

from homeassistant.const import STATE_UNKNOWN
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ...language.parse.lattice import Reading
from ...language.text.overlap import overlap
from ...language.times.resolve import date_of, on_the_clock
from ...language.times.types import Clock, Date, DayPart, When
from ...ports import Reply, Request
from ..agenda.items import Item, Kind, Series
from ..answers.calendars import async_events
from ..phrasing import listing
from . import choosing, reminder_wishes
from .choosing import CancelScheduled, MoveScheduled, combined
from .heard import Heard, load_grammar
from .reminder_wishes import RemindAgain, SetReminder, has_time
from .scheduled import ScheduledSkill
from .series import series_of
from .skill import Claim, confirm

_EARLIEST_HOUR = 7  # "At 5" is in the afternoon.
_FURTHEST_EVENT = timedelta(days=90)


class Reminders(ScheduledSkill):
    """Sets reminders."""

    topic = "reminders"
    kind = Kind.REMINDER
    grammar = load_grammar("reminders", vars(choosing) | vars(reminder_wishes), shared="scheduled")
    tools = (SetReminder, CancelScheduled, MoveScheduled)

    @override
    def read(self, heard: Heard, symbol: str = "request", *, lenient: bool = False) -> list[Reading]:
        """Skip no word that opens a question or a condition: "remind me what time the match is"."""
        return [
            each
            for each in super().read(heard, symbol, lenient=lenient)
            if not isinstance(each.value, SetReminder)
            or not any(heard.finds("opens_clause", range(at, at + 1)) for at in each.skipped)
        ]

    @override
    def claim(self, wish: Any, request: Request) -> Claim:
        """Leave "notify me if the door opens" to the rulebook, and "remind me the time" to whoever knows it."""
        if isinstance(wish, RemindAgain):
            return Claim.FIRST if self.just_stopped() and not self.agenda.sounder.ringing else Claim.NONE
        if isinstance(wish, SetReminder) and wish.is_notice and wish.when and not wish.text:
            return Claim.IF_LIKELY  # "Alert me at six" is an alarm.
        if isinstance(wish, SetReminder) and wish.is_notice and wish.is_task and has_time(wish):
            return Claim.CERTAIN  # The topic model takes "call me at five to leave" for a phone call.
        if not isinstance(wish, SetReminder) or wish.on_arrival or (wish.when and wish.when.has_time):
            return super().claim(wish, request)
        if wish.has_condition:
            return Claim.NONE
        if not wish.when and (wish.text or "").lower().startswith("buy "):
            return Claim.IF_FREE  # The shopping list takes it, if there is one.
        is_plain = wish.is_task or wish.when or not wish.text
        return Claim.FIRST if is_plain and not wish.is_notice else Claim.IF_LIKELY

    @override
    def offer(self, wish: Any, request: Request) -> str | None:
        """Ask before setting one that lacks nothing."""
        if isinstance(wish, SetReminder) and wish.text and (wish.on_arrival or has_time(wish)):
            times = self._times(wish) if wish.when else [(None, None)]
            items = (Item(self.kind, at, wish.text, series=series, person_id=wish.person) for at, series in times)
            told = (
                listing(self.describe(each).removeprefix("on ").removeprefix("at ") for each in items) if times else ""
            )
            return f"Shall I set a reminder for {told}?" if told else None
        return super().offer(wish, request)

    @override
    async def async_run_own(self, wish: SetReminder | RemindAgain, request: Request) -> Reply:
        """Set one, after asking for what it lacks."""
        last = self.just_stopped()
        if isinstance(wish, RemindAgain):
            wish = SetReminder(when=When(wish.seconds))
        if wish.text is None and has_time(wish) and last:
            wish = replace(wish, text=last.text, person=wish.person or last.person_id)

        def then(detail: SetReminder, answer: Request, asked: SetReminder = wish) -> Any:
            whole = combined([asked, detail]) or combined([replace(asked, when=None, on_arrival=False), detail])
            return self.async_run_own(whole or detail, answer)

        if wish.text is None:
            return self.ask("What shall I remind you about?", "what_answer", then)
        if wish.on_arrival:
            return await self._async_on_arrival(wish, request)
        if wish.lead and not has_time(wish) and (start := await self._async_start_of(wish, request)):
            wish = replace(wish, when=start)
        if not has_time(wish):
            question = "At what time?" if wish.when else "When shall I remind you?"
            return self.ask("When does it start?" if wish.lead else question, "when_answer", then)
        when = wish.when or When()
        if when.repeat and (when.sun or wish.lead):
            return Reply(
                "I can only repeat a reminder at a time of day. Tell me the time that you want it.", failed=True
            )
        if not (times := self._times(wish)):
            afresh = partial(then, asked=replace(wish, when=None, lead=0, again=None))
            return self.ask("That time has already passed. When shall I remind you?", "when_answer", afresh)
        if wish.is_unsure and (offer := self.offer(wish, request)):
            return confirm(offer, partial(self.async_run_own, replace(wish, is_unsure=False)))
        items = [self.new_item(at, wish.text, request, series=series, person_id=wish.person) for at, series in times]
        items = [replace(each, by_phone=each.by_phone or wish.by_phone) for each in items]
        moments = islice(items[0].times(), wish.count)
        singles = [replace(items[0], id=ulid_now(), at=each, series=None) for each in moments]
        return await self.async_keep(singles or items, request)

    def _times(self, wish: SetReminder) -> list[tuple[datetime, Series | None]]:
        """Return when each of its times of day first comes, and how it repeats. If any has passed, return none."""
        first, times = wish.when or When(), []
        for when in (first, *([replace(first, clock=wish.again)] if wish.again else [])):
            if (at := self._moment(replace(wish, when=when))) is None:
                return []
            series = series_of(when, at)
            times.append((at, series and replace(series, until=_end(wish))))
        return times

    async def _async_start_of(self, wish: SetReminder, request: Request) -> When | None:
        """Find when "my dentist appointment" starts, if the calendar has just one such event."""
        now, words = dt_util.now(), wish.text or ""
        day = date_of(wish.when.day, now.date()) if wish.when and wish.when.day else None
        try:
            visible = await self.async_visible("calendar", request)
            events = await async_events(self.hass, visible, now, now + _FURTHEST_EVENT)
        except HomeAssistantError:
            return None
        starts = [
            each.start
            for each in events
            if overlap(words, f"{each.summary} next appointment") == 1 and overlap(words, each.summary)
            if not each.all_day and each.start > now and day in {None, each.start.date()}
        ]
        if not starts or (len(starts) > 1 and "next" not in words.lower().split()):
            return None
        start = starts[0]
        return When(clock=Clock(start.hour, start.minute), day=Date(start.day, start.month, start.year))

    def _moment(self, wish: SetReminder) -> datetime | None:
        when = wish.when or When()
        at = self.moment(when, _EARLIEST_HOUR)
        if (
            at
            and when.clock
            and not when.clock.exact
            and 0 < dt_util.as_local(at).hour < _EARLIEST_HOUR <= dt_util.now().hour
        ):
            at = self.moment(replace(when, clock=when.clock.in_part(DayPart.AFTERNOON)))
        at = at and at - timedelta(seconds=wish.lead)
        return at if at and at > dt_util.utcnow() else None

    async def _async_on_arrival(self, wish: SetReminder, request: Request) -> Reply:
        people = self.hass.states.async_all("person")
        user_id = request.context.user_id
        mine = [each for each in people if len(people) == 1 or (user_id and each.attributes.get("user_id") == user_id)]
        person = self.hass.states.get(wish.person) if wish.person else next(iter(mine), None)
        if not people:
            return Reply("Home Assistant has no people yet, so I can't tell who gets home.", failed=True)
        if person is None and not self.home.lexicon.by_domain["person"]:
            return Reply("I don't know who is speaking, and no person is exposed to Assist.", failed=True)
        if person is None:
            return self.ask(
                "Who is it for?", "who", lambda who, answer: self._async_on_arrival(replace(wish, person=who), answer)
            )
        if person.state == STATE_UNKNOWN and not person.attributes.get("device_trackers"):
            return Reply(f"I can't tell when {person.name} gets home, as no device tracks them.", failed=True)
        item = self.new_item(None, wish.text, request, person_id=person.entity_id, by_phone=wish.by_phone)
        return await self.async_keep([item], request)


def _end(wish: SetReminder) -> datetime | None:
    now = dt_util.now()
    if last := date_of(wish.until, now.date()) if wish.until else None:
        return on_the_clock(datetime.combine(last, time.max), now.tzinfo)
    return dt_util.utcnow() + timedelta(seconds=wish.lasts) if wish.lasts else None


SKILL = Reminders
