"""Reminders: at a time, repeating, or when somebody gets home."""

from dataclasses import dataclass, replace
from datetime import datetime, time, timedelta
from functools import partial
from typing import Annotated, Any, override

from homeassistant.const import STATE_UNKNOWN
from homeassistant.util import dt as dt_util

from ...language.parse.chart import Costed
from ...language.times.resolve import date_of, on_the_clock
from ...language.times.types import Day, DayPart, When
from ...ports import Reply, Request
from ..agenda.items import Item, Kind
from . import choosing
from .choosing import CancelScheduled, ListScheduled, MoveScheduled, Which, combined, is_question, narrowed
from .forms import Said
from .heard import Heard, load_grammar
from .scheduled import ScheduledSkill, series_of
from .skill import Claim, confirm

_EARLIEST_HOUR = 7  # "At 5" is in the afternoon.
_AGAIN = 10 * 60


@dataclass(frozen=True, slots=True)
class SetReminder:
    """Set a reminder."""

    text: Annotated[str | None, Said("What to say")] = None
    when: Annotated[When | None, Said('In words, such as "5 pm on Friday"', "new_time")] = None
    person: Annotated[str | None, Said("Whom it is for, if not the speaker", "person")] = None
    on_arrival: Annotated[bool, Said("When they get home")] = False
    lead: float = 0
    """How many seconds before `when`, which is then the time of the event itself."""
    lasts: float = 0
    until: Day | None = None
    by_phone: bool = False
    is_task: bool = False
    is_notice: bool = False
    """The verb was "notify", which also opens wishes for rules."""
    has_condition: bool = False
    inner: When | None = None
    """A time among the words, as in "my 3 pm meeting". It counts only if the reminder has none of its own."""
    is_unsure: bool = False
    """Its words name a day that its time doesn't, so it is offered before it is set."""
    is_loose: bool = False
    """The time came after "for", and so may belong to the words: "book a table for Friday"."""


@dataclass(frozen=True, slots=True)
class RemindAgain:
    """Give the last reminder again later."""

    seconds: float = _AGAIN


def as_words(text: str, extent: range, context: Heard) -> Costed | None:
    """Take some words as what to say. They must stand by themselves, and a time among them makes them less likely."""
    if context.finds("dangling", extent[-1:]) or context.finds("asks", extent[:1]) or context.finds("cue", extent[:1]):
        return None
    is_ahead = any(
        context.finds("ahead", range(each.end, extent.stop)[:1])
        for at in extent
        for each in context.times("duration", at)
    )
    return (
        None
        if is_ahead
        else Costed(text, 2 * any(each.end <= extent.stop for each in context.times("when", extent[0])))
    )


def timed(when: When) -> SetReminder:
    """Read when it is for."""
    return SetReminder(when=when)


def timed_after(seconds: float, extent: range, context: Heard) -> SetReminder | None:
    """Read "for fifteen minutes", but not "for the next three days"."""
    return None if "next" in context.words[extent.start : extent.stop] else SetReminder(when=When(seconds))


def timed_in(minutes: float) -> SetReminder | None:
    """Read "in twenty"."""
    return SetReminder(when=When(60 * minutes)) if minutes in range(1, 91) else None


def timed_loosely(when: When) -> SetReminder:
    """Read "for Monday", after the words."""
    return SetReminder(when=when, is_loose=True)


def arriving(person: str | None = None) -> SetReminder:
    """Read "when Maya gets home"."""
    return SetReminder(person=person, on_arrival=True)


def ending(lasts: float = 0, until: Day | None = None) -> SetReminder:
    """Read how long it goes on repeating."""
    return SetReminder(lasts=lasts, until=until)


def subject(
    text: tuple[str, ...],
    extent: range,
    context: Heard,
    when: When | None = None,
    lead: float = 0,
    is_task: bool = False,
) -> Costed | None:
    """Read what it is about. In a task, "Sunday lunch" and "the monthly bill" are no times."""
    if (when and is_task and not when.has_time) or (len(text) > 1 and not when):
        return None
    is_nothing = len(text) == 1 and context.is_phrase("nothing", text[0])
    has_condition = context.finds("condition", extent) and not {"i", "we"}.intersection(context.words[extent.start :])
    words = None if is_nothing else " ".join(text)
    names_a_day = any(context.times("period", at) for at in extent)
    return Costed(
        SetReminder(
            words,
            lead=lead,
            is_task=is_task,
            has_condition=has_condition,
            inner=when,
            is_unsure=names_a_day and not when,
        ),
        0.5 * bool(when),
    )


def opening(
    context: Heard,
    noun: str = Kind.REMINDER,
    person: tuple[str, ...] = (),
    when: When | None = None,
    text: str | None = None,
) -> SetReminder | None:
    """Read "set a daily reminder"."""
    is_notice = context.finds("loose_noun", range(len(context.words)))
    return SetReminder(text, when, next(iter(person), None), is_notice=is_notice) if noun == Kind.REMINDER else None


def answered(parts: tuple[SetReminder, ...], when: tuple[When, ...]) -> SetReminder | None:
    """Read the answer to "when?"."""
    return combined([SetReminder(), *parts, *map(timed, when)])


def drafted(
    early: tuple[SetReminder, ...], late: tuple[SetReminder, ...], subject: SetReminder | None = None
) -> SetReminder | None:
    """Put the words together with what came before and after them. Each time that was said must have its use."""
    if not (before := combined([SetReminder(), *early])) or not (after := combined([subject or SetReminder(), *late])):
        return None
    has_own = before.on_arrival or (before.when is not None and before.when.has_time)
    if (after.inner and has_own) or (after.is_loose and (has_own or after.is_task)):
        return None
    whole = combined([before, replace(after, inner=None, is_loose=False), SetReminder(when=after.inner)])
    if whole is None or (whole.on_arrival and (whole.when or whole.lead)):
        return None
    if has_own or not whole.when or whole.when.day or whole.when.repeat or whole.when.delay:
        whole = replace(whole, is_unsure=False)
    return None if (whole.lasts or whole.until) and not (whole.when and whole.when.repeat) else whole


def set_reminder(
    opening: SetReminder,
    early: tuple[SetReminder, ...],
    late: tuple[SetReminder, ...],
    context: Heard,
    subject: SetReminder | None = None,
) -> SetReminder | None:
    """Read a whole request for a reminder."""
    return None if is_question(context) else drafted((opening, *early), late, subject)


def set_first(opening: SetReminder, early: tuple[SetReminder, ...], text: str) -> Costed | None:
    """Read a reminder that has its time before its words."""
    whole = drafted((opening, *early), (), SetReminder(text))
    return Costed(whole, 1) if whole and whole.when and whole.when.has_time else None


def told_to(early: tuple[SetReminder, ...], subject: SetReminder, late: tuple[SetReminder, ...]) -> SetReminder | None:
    """Read "tell me at five to leave". With no task or no time, "tell me" opens a question."""
    whole = drafted(early, late, subject)
    return whole if whole and whole.is_task and _has_time(whole) else None


def instead(text: str, when: When) -> MoveScheduled:
    """Read "remind me about the bank at five instead"."""
    return MoveScheduled(Which(Kind.REMINDER, text), when)


def when_to(text: str) -> ListScheduled:
    """Read "when am I supposed to call the bank?"."""
    return ListScheduled(Which(Kind.REMINDER, text, is_loose=True))


def remembered(subject: SetReminder, late: tuple[SetReminder, ...]) -> SetReminder | None:
    """Read a task and its time after "remember". Anything else is a note."""
    return drafted((), late, subject) if subject.is_task else None


def added(text: str, early: tuple[SetReminder, ...]) -> SetReminder | None:
    """Read "add stamps to my reminders"."""
    return drafted(early, (), SetReminder(text, is_task=True))


def has_reminder(text: str, which: Which) -> ListScheduled | None:
    """Read "is the dentist on my list of reminders?"."""
    return None if which.text else ListScheduled(replace(which, text=text), whether=True)


def what_to_remember(more: tuple[Which, ...]) -> ListScheduled | None:
    """Read "what did I want to remember?"."""
    return ListScheduled(which) if (which := narrowed(Which(Kind.REMINDER), more)) else None


def stop_reminding(more: tuple[Which, ...]) -> CancelScheduled | None:
    """Read "stop reminding me to water the plants"."""
    return CancelScheduled(which) if (which := narrowed(Which(Kind.REMINDER), more)) else None


class Reminders(ScheduledSkill):
    """Sets reminders."""

    topic = "reminders"
    kind = Kind.REMINDER
    grammar = load_grammar("reminders", vars(choosing) | globals(), shared="scheduled")
    tools = (SetReminder, CancelScheduled, MoveScheduled)

    @override
    def claim(self, wish: Any, request: Request) -> Claim:
        """Leave "notify me if the door opens" to the rulebook, and "remind me the time" to whoever knows it."""
        if isinstance(wish, RemindAgain):
            return Claim.FIRST if self.just_stopped() and not self.agenda.sounder.ringing else Claim.NONE
        if not isinstance(wish, SetReminder) or wish.on_arrival or (wish.when and wish.when.has_time):
            return super().claim(wish, request)
        if wish.has_condition:
            return Claim.NONE
        is_plain = wish.is_task or wish.when or not wish.text
        return Claim.FIRST if is_plain and not wish.is_notice else Claim.IF_LIKELY

    @override
    def offer(self, wish: Any, request: Request) -> str | None:
        """Ask before setting one that lacks nothing."""
        if isinstance(wish, SetReminder) and wish.text and (wish.on_arrival or _has_time(wish)):
            at = self._moment(wish) if wish.when else None
            told = self.describe(Item(self.kind, at, wish.text, person_id=wish.person))
            return f"Shall I set a reminder for {told.removeprefix('on ')}?" if at or wish.on_arrival else None
        return super().offer(wish, request)

    @override
    async def async_run_own(self, wish: SetReminder | RemindAgain, request: Request) -> Reply:
        """Set one, after asking for what it lacks."""
        last = self.just_stopped()
        if isinstance(wish, RemindAgain):
            wish = SetReminder(when=When(wish.seconds))
        if wish.text is None and last and last.text:
            wish = replace(wish, text=last.text, person=wish.person or last.person_id)

        def then(detail: SetReminder, answer: Request, asked: SetReminder = wish) -> Any:
            whole = combined([asked, detail]) or combined([replace(asked, when=None, on_arrival=False), detail])
            return self.async_run_own(whole or detail, answer)

        if wish.text is None:
            return self.ask("What shall I remind you about?", "what_answer", then)
        if wish.on_arrival:
            return await self._async_on_arrival(wish, request)
        if not _has_time(wish):
            question = "At what time?" if wish.when else "When shall I remind you?"
            return self.ask("When does it start?" if wish.lead else question, "when_answer", then)
        when = wish.when or When()
        if when.repeat and (when.sun or wish.lead):
            return Reply(
                "I can only repeat a reminder at a time of day. Tell me the time that you want it.", failed=True
            )
        if (at := self._moment(wish)) is None:
            afresh = partial(then, asked=replace(wish, when=None, lead=0))
            return self.ask("That time has already passed. When shall I remind you?", "when_answer", afresh)
        if wish.is_unsure and (offer := self.offer(wish, request)):
            return confirm(offer, partial(self.async_run_own, replace(wish, is_unsure=False)))
        if series := series_of(when, at):
            series = replace(series, until=_end(wish))
        item = self.new_item(at, wish.text, request, series=series, person_id=wish.person)
        return await self.async_keep([replace(item, by_phone=item.by_phone or wish.by_phone)], request)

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


def _has_time(wish: SetReminder) -> bool:
    """Say whether the time is known. "In the morning" will do for a task, but an event has its own hour."""
    return wish.when is not None and (wish.when.has_time or (wish.when.part is not None and wish.is_task))


def _end(wish: SetReminder) -> datetime | None:
    now = dt_util.now()
    if last := date_of(wish.until, now.date()) if wish.until else None:
        return on_the_clock(datetime.combine(last, time.max), now.tzinfo)
    return dt_util.utcnow() + timedelta(seconds=wish.lasts) if wish.lasts else None


SKILL = Reminders
