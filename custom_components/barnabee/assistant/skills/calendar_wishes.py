"""What can be asked of the calendar, and the actions of `calendar.yaml`, which build those wishes."""

from dataclasses import dataclass, replace
from typing import Annotated, Any

from ...language.parse.chart import Costed
from ...language.times.build_periods import between, moment_period
from ...language.times.types import Between, Clock, Period, When
from ..answers.calendars import CalendarQuestion, Detail
from .choosing import combined
from .forms import Said
from .heard import Heard
from .pieces import Again as Again
from .pieces import Piece, by_role, is_condition, one_period
from .skill import Claim

_LONGEST_SUBJECT = 6
_DETAILS = {
    "count": Detail.COUNT,
    "length": Detail.LENGTH,
    "where": Detail.WHERE,
    "when": Detail.WHEN,
    "free": Detail.FREE,
    "busy": Detail.BUSY,
}
_OPEN = {"what", "how", "which", "who", "show", "list"}
_YES_OR_NO = {"is", "are", "am", "do", "does", "did", "have", "was", "were", "will", "if", "whether", "anything", "any"}


@dataclass(frozen=True, slots=True)
class AskCalendar:
    """A question, and how surely it is about the calendar."""

    question: CalendarQuestion
    calendar_id: str | None = None
    claim: Claim = Claim.FIRST


@dataclass(frozen=True, slots=True)
class AddEvent:
    """Add an event to the calendar."""

    title: Annotated[str | None, Said("Its title")] = None
    when: Annotated[When | None, Said('In words, such as "3 pm on Friday"', "loose_when")] = None
    seconds: Annotated[float, Said("Its length in seconds, if not an hour")] = 0
    ends: When | None = None
    all_day: bool = False
    calendar_id: str | None = None
    is_sure: bool = False
    """A calendar or an event was spoken of."""
    is_meeting: bool = False
    is_unsure: bool = False
    """It is offered before it is added."""


@dataclass(frozen=True, slots=True)
class RemoveEvents:
    """Remove events from the calendar, once the user agrees."""

    subject: Annotated[str, Said("Words of the title")] = ""
    period: Annotated[Period | None, Said('In words, such as "on Friday"', "period")] = None
    every: bool = False
    is_next: bool = False
    calendar_id: str | None = None
    claim: Claim = Claim.FIRST


@dataclass(frozen=True, slots=True)
class TakeBack:
    """Remove the event that was just added."""


def hours(first: Clock, last: Clock, extent: range) -> Piece | None:
    """Read "2 to 4"."""
    start, end = moment_period(When(clock=first)), moment_period(When(clock=last))
    return Piece("period", period, extent) if start and end and (period := between(start, end)) else None


def _is_elsewhere(heard: Heard) -> bool:
    """Say whether the words are for a list, an alarm or the like."""
    everywhere = range(len(heard.words))
    return (heard.finds("elsewhere", everywhere) or heard.words[-1] == "list") and not heard.finds("book", everywhere)


def question(pieces: tuple[Piece, ...], context: Heard) -> AskCalendar | None:
    """Read a question. Words that have no other role are its subject."""
    roles, period = by_role(pieces), one_period(pieces, context)
    subject = roles.get("word", [])
    is_order = any(context.finds("orders", each.extent) for each in pieces if each.role == "word")
    if is_order or len(subject) > _LONGEST_SUBJECT or _is_elsewhere(context) or is_condition(context):
        return None
    detail = _detail(roles, context.words)
    subject = [] if detail in {Detail.FREE, Detail.BUSY} else subject
    is_next = "next" in roles and "many" not in roles and "meetings" not in context.words
    asked = CalendarQuestion(period, " ".join(subject), detail, is_next, "past" in roles)
    return AskCalendar(asked, next(filter(None, roles.get("calendar", ())), None), _claim(roles, context))


def _detail(roles: dict[str, list[Any]], words: tuple[str, ...]) -> Detail:
    detail = next((detail for role, detail in _DETAILS.items() if role in roles), Detail.WHAT)
    if detail not in {Detail.WHAT, Detail.FREE, Detail.BUSY}:
        return detail
    opener = next((word for word in words if word in _YES_OR_NO | _OPEN), "")
    # In "tell me anything that is planned", "is" opens no question.
    if opener not in _YES_OR_NO or ("show" in roles and opener not in {words[0], "if", "whether"}):
        return Detail.WHAT
    return Detail.WHETHER if detail is Detail.WHAT else detail


def _claim(roles: dict[str, list[Any]], heard: Heard) -> Claim:
    """Say how surely some pieces are a question about the calendar."""
    said, everywhere = roles.keys(), range(len(heard.words))
    has_subject = any(not word.startswith("meet") for word in roles.get("word", ()))
    is_named = bool(said & {"calendar", "events", "many"}) or heard.finds("meeting", everywhere)
    is_mine = bool(said & {"mine", "calendar"} or {"my", "our"} & set(heard.words))
    is_agenda = bool(said & {"doing", "anything", "free", "busy"}) or {"period", "mine"} <= said
    is_asked = bool(said & {"mine", "past", "exists", "show", "what", "who", *_DETAILS}) or heard.words[0] in _YES_OR_NO
    is_heading = bool(said & {"calendar", "many"}) or "meetings" in heard.words or (is_agenda and "period" in said)
    if not (is_asked or (is_heading and not has_subject)):
        return Claim.NONE
    if "calendar" in said or (is_mine and not has_subject and (is_named or (is_agenda and "period" in said))):
        return Claim.FIRST
    if is_named or (is_agenda and (is_mine or (not has_subject and said & {"period", "free"}))):
        return Claim.FIRST_IF_LIKELY
    is_possible = is_mine or said & {"when", "period"} or heard.finds("occasion", everywhere)
    return Claim.IF_LIKELY if has_subject and is_possible else Claim.NONE


def choice(pieces: tuple[Piece, ...], context: Heard) -> RemoveEvents:
    """Read which of several events is meant."""
    roles = by_role(pieces)
    subject = " ".join(word for word in roles.get("word", ()) if word != "one")
    return RemoveEvents(
        subject, one_period(pieces, context), "every" in roles or "both" in context.words, "next" in roles
    )


def removal(pieces: tuple[Piece, ...], context: Heard) -> RemoveEvents | None:
    """Read what to remove. "Clear Friday" and "delete my events" mean all of them."""
    roles, wish, everywhere = by_role(pieces), choice(pieces, context), range(len(context.words))
    is_sure = bool(roles.keys() & {"calendar", "events", "many"}) or context.finds("meeting", everywhere)
    is_order = not context.finds("asks", range(1)) and "not" not in context.words
    if not is_order or _is_elsewhere(context) or len(roles.get("word", ())) > _LONGEST_SUBJECT:
        return None
    is_one = (
        (wish.subject or roles.keys() & {"events", "next"}) and "many" not in roles and "meetings" not in context.words
    )
    calendar_id = next(filter(None, roles.get("calendar", ())), None)
    is_possible = wish.period or context.finds("occasion", everywhere)
    claim = Claim.FIRST if is_sure else Claim.FIRST_IF_LIKELY if is_possible else Claim.NONE
    return replace(wish, every=wish.every or not is_one, calendar_id=calendar_id, claim=claim)


def timed(when: When) -> AddEvent:
    """Read when it starts."""
    return AddEvent(when=when)


def lasting(period: Period) -> AddEvent | None:
    """Read "from 2 to 4 pm"."""
    match period.extent:
        case Between(When() as first, When() as last):
            return AddEvent(when=first, ends=last)
    return None


def on_calendar(calendar: Piece) -> AddEvent:
    """Read "to my calendar"."""
    return AddEvent(calendar_id=calendar.value, is_sure=True)


def titled(text: str, extent: range, context: Heard) -> Costed | None:
    """Take some words as part of a title. One that holds a time may have been misread, so it is offered."""
    if context.finds("orders", extent[:1]) or context.finds("book", extent) or context.finds("no_title", extent):
        return None
    is_empty = context.is_phrase("nothing", text) or all(context.finds("glue", range(at, at + 1)) for at in extent)
    has_time = any(context.times("period", at) for at in extent)
    part = AddEvent(None if is_empty else text, is_meeting=context.finds("meeting", extent), is_unsure=has_time)
    return Costed(part, 1.5 * context.finds("loose_end", extent[-1:]))


def joined(parts: tuple[AddEvent, ...]) -> AddEvent | None:
    """Put the parts of an event together. Its title may have been said in several stretches."""
    whole = combined([AddEvent(), *(replace(each, title=None) for each in parts)])
    return whole and replace(whole, title=" ".join(each.title for each in parts if each.title) or None)


def answered(parts: tuple[AddEvent, ...], when: tuple[When, ...]) -> AddEvent | None:
    """Read the answer to "when is it?"."""
    return joined((*parts, *map(timed, when)))


def add(parts: tuple[AddEvent, ...], context: Heard, schedule: str = "", wish: str = "") -> AddEvent | None:
    """Read "add lunch with Sam on Friday". With no word of a calendar, it takes an occasion and a day."""
    if not (whole := joined(parts)) or _is_elsewhere(context) or context.finds("asks", range(1)):
        return None
    is_booked = schedule.startswith(("schedule", "pencil")) and whole.when is not None
    is_dated = whole.when is not None and bool(whole.when.day or whole.when.repeat)
    is_occasion = is_dated and context.finds("occasion", range(len(context.words)))
    if not (whole.is_sure or whole.is_meeting or is_booked or is_occasion):
        return None
    if not (whole.title or whole.when or {"event", "add"} & set(context.words)):
        return None
    return replace(whole, is_unsure=True) if wish and not whole.is_sure else whole


def stated(parts: tuple[AddEvent, ...], context: Heard) -> AddEvent | None:
    """Read "meeting with Sam on Friday"."""
    whole = add(parts, context)
    is_plain = not any(context.finds(each, range(len(context.words))) for each in ("asks", "remove", "orders"))
    return replace(whole, is_unsure=True) if whole and whole.title and whole.when and is_plain else None
