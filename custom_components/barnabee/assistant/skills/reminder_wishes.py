"""What can be asked of reminders, and the actions of `reminders.yaml`, which build those wishes."""

from dataclasses import dataclass, replace
from typing import Annotated

from ...language.parse.chart import Costed
from ...language.times.types import Clock, Day, Repeat, TimeUnit, When
from ..agenda.items import Kind
from .choosing import CancelScheduled, ListScheduled, MoveScheduled, Which, combined, is_question, narrowed
from .forms import Said
from .heard import Heard

_AGAIN = 10 * 60
_MOST_COUNTED = 12
_LONGEST_ADDRESSEE = 3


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
    count: int = 0
    """How many times it is to come. Each is then a reminder of its own, and can be moved or cancelled alone."""
    again: Clock | None = None
    """A second time of day, which makes a second reminder."""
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
    if extent.start in _addressee(context) or context.finds("time_ending", extent[:1]):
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


def _addressee(heard: Heard) -> range:
    """Return where "my diary" or "Bob" is in "remind Bob to ring". Those words are no part of what to say."""
    start = next((at + 1 for at in range(len(heard.words)) if heard.finds("remind", range(at, at + 1))), 0)
    near = range(start, len(heard.words))[: _LONGEST_ADDRESSEE + 1]
    if not start or heard.finds("reminded", near[:1]):
        return range(0)
    least = start + 2 * heard.finds("owned", near[:1])
    return range(start, next((at for at in near if heard.finds("after_reminded", range(at, at + 1))), least))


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


def so_many(number: float, weekdays: tuple[int, ...]) -> SetReminder | None:
    """Read "for the next three Sundays"."""
    when = When(repeat=Repeat(TimeUnit.WEEK, weekdays=weekdays))
    return SetReminder(when=when, count=int(number)) if number in range(2, _MOST_COUNTED + 1) else None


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
    if when:
        names_a_day = when.day is None and not when.repeat and any(context.times("day", at) for at in extent)
    else:
        names_a_day = any(context.times("period", at) for at in extent)
    return Costed(
        SetReminder(
            words,
            lead=lead,
            is_task=is_task,
            has_condition=has_condition,
            inner=when,
            is_unsure=names_a_day,
        ),
        0.5 * bool(when),
    )


def warning(text: str, extent: range, context: Heard) -> Costed | None:
    """Read "not to lock the gate". The reminder keeps its "not"."""
    return subject((f"don't {text}",), extent, context, is_task=True)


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
    if whole.again and (whole.count or whole.lead or (whole.when or When()).clock in {None, whole.again}):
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


def set_last(
    opening: SetReminder,
    early: tuple[SetReminder, ...],
    late: tuple[SetReminder, ...],
    subject: SetReminder,
    context: Heard,
) -> SetReminder | None:
    """Read something with a time, and then "remind me". The words before could be anything, so it is offered."""
    whole = set_reminder(opening, early, late, context, subject)
    is_told = whole and whole.when and not whole.is_notice and context.words[:2] not in {("i", "have"), ("we", "have")}
    return replace(whole, is_unsure=True) if whole and is_told else None


def set_first(opening: SetReminder, early: tuple[SetReminder, ...], text: str) -> Costed | None:
    """Read a reminder that has its time before its words."""
    whole = drafted((opening, *early), (), SetReminder(text))
    return Costed(whole, 1) if whole and whole.when and whole.when.has_time else None


def told_to(early: tuple[SetReminder, ...], subject: SetReminder, late: tuple[SetReminder, ...]) -> SetReminder | None:
    """Read "tell me at five to leave". With no task or no time, "tell me" opens a question."""
    whole = drafted(early, late, subject)
    return whole if whole and whole.is_task and has_time(whole) else None


def instead(text: str, when: When) -> MoveScheduled:
    """Read "remind me about the bank at five instead"."""
    return MoveScheduled(Which(Kind.REMINDER, text), when)


def when_to(text: str) -> ListScheduled:
    """Read "when am I supposed to call the bank?"."""
    return ListScheduled(Which(Kind.REMINDER, text, is_loose=True))


def remembered(subject: SetReminder, late: tuple[SetReminder, ...], context: Heard) -> SetReminder | None:
    """Read a task and its time after "remember". Anything else is a note, unless it is not to be forgotten."""
    return drafted((), late, subject) if subject.is_task or "forget" in context.words else None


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


def has_time(wish: SetReminder) -> bool:
    """Say whether the time is known. "In the morning" will do for a task, but an event has its own hour."""
    return wish.when is not None and (wish.when.has_time or (wish.when.part is not None and wish.is_task))
