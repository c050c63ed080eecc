"""Put a new event together. These are actions of `calendar.yaml`."""

from dataclasses import dataclass, replace
from typing import Annotated

from ...language.parse.chart import Costed
from ...language.parse.lattice import Reading
from ...language.times.types import (
    Between,
    Clock,
    DayPart,
    Named,
    OnDay,
    Period,
    Repeat,
    Rolling,
    TimeUnit,
    When,
    Whole,
)
from .calendar_questions import hours, is_elsewhere
from .choosing import combined
from .forms import Said
from .heard import Heard
from .pieces import Piece

_MOST_TIMES = 52
_MOST_STRETCHES = 2  # A title in more pieces than this has probably taken in misheard words.
_NO_NEWS = ("commenting", "called_off")
_LINKS = {"for", "at", "in", "on", "of"}


@dataclass(frozen=True, slots=True)
class AddEvent:
    """Add an event to the calendar."""

    title: Annotated[str | None, Said("Its title")] = None
    when: Annotated[When | None, Said('In words, such as "3 pm on Friday"', "loose_when")] = None
    seconds: Annotated[float, Said("Its length in seconds, if not an hour")] = 0
    ends: When | None = None
    all_day: bool = False
    recurs: bool = False
    """It is to repeat, so with no interval given it is weekly."""
    count: int = 0
    """How many times it is to come, if not for ever."""
    within: Period | None = None
    """The period that its repeats keep to."""
    calendar_id: str | None = None
    is_sure: bool = False
    """A calendar or an event was spoken of."""
    is_meeting: bool = False
    usual_part: DayPart | None = None
    """The part of the day that its title suggests."""
    is_loose: bool = False
    """Only its day says that it is an event."""
    is_unsure: bool = False
    """It is offered before it is added."""


@dataclass(frozen=True, slots=True)
class TakeBack:
    """Remove the event that was just added."""


def timed(when: When) -> AddEvent:
    """Read when it starts."""
    return AddEvent(when=when)


def of_length(seconds: float, extent: range, context: Heard) -> AddEvent | None:
    """Read "for two hours". "For the next three days" says how long it repeats, which a length doesn't."""
    return None if "next" in context.words[extent.start : extent.stop] else AddEvent(seconds=seconds)


def lasting(period: Period) -> AddEvent | None:
    """Read "from 2 to 4 pm" and "from Friday to Sunday"."""
    match period.extent:
        case Between(When() as first, When() as last):
            return AddEvent(when=first, ends=last)
        case Between(OnDay(start) as one, OnDay(end) as other) if (one, other) == (OnDay(start), OnDay(end)):
            return AddEvent(when=When(day=start), ends=When(day=end))
    return None


def lasting_hours(first: Clock, last: Clock, extent: range) -> AddEvent | None:
    """Read "at 2 to 4 pm"."""
    return lasting(piece.value) if (piece := hours(first, last, extent)) else None


def within(period: Period) -> AddEvent | None:
    """Read "in April" or "this week", as in "every Friday in April"."""
    is_days = isinstance(period.extent, Whole | Named | Rolling) or period.words.startswith("until")
    return AddEvent(within=period) if is_days else None


def so_many(number: float, weekdays: tuple[int, ...]) -> AddEvent | None:
    """Read "for the next three Sundays"."""
    when = When(repeat=Repeat(TimeUnit.WEEK, weekdays=weekdays))
    return AddEvent(when=when, count=int(number)) if number in range(2, _MOST_TIMES + 1) else None


def on_calendar(calendar: Piece) -> AddEvent:
    """Read "to my calendar"."""
    return AddEvent(calendar_id=calendar.value, is_sure=True)


def _times_at(start: int, heard: Heard) -> list[Reading]:
    return [*heard.times("period", start), *heard.times("when", start)]


def titled(text: str, extent: range, context: Heard) -> Costed | None:
    """Take some words as part of a title. One that holds a time may have been misread, so it is offered."""
    if context.finds("orders", extent[:1]) or context.finds("book", extent) or context.finds("no_title", extent):
        return None
    times = [each for at in extent if not context.times("holiday", at) for each in _times_at(at, context)]
    has_time = context.finds("timely", extent) or bool(times)
    start, end = context.start_of(text, extent), extent.stop
    is_a_time = any(each.end == end for each in _times_at(start, context)) and not context.times("holiday", start)
    while start < end and context.finds("loose_start", range(start, start + 1)):
        start += 1
    while start < end and context.finds("loose_end", range(end - 1, end)):
        end -= 1
    is_empty = all(context.finds("glue", range(at, at + 1)) for at in range(start, end))
    title = None if is_empty or context.is_phrase("nothing", text) else context.said(start, end)
    # Speech-to-text writes "10 am" as "10m".
    is_clipped = 0 < start < end and len(context.words[start]) == 1 and context.tokens[start - 1].number is not None
    is_odd = any(context.finds(each, range(start, end)) for each in ("other_item", "denying"))
    is_unsure = has_time or is_clipped or is_odd
    usual = next((each for each in (DayPart.MORNING, DayPart.EVENING) if context.finds(f"of_{each}", extent)), None)
    part = AddEvent(title, is_meeting=context.finds("meeting", extent), usual_part=usual, is_unsure=is_unsure)
    return Costed(part, 1.5 * context.finds("loose_end", extent[-1:]) + 3 * is_a_time)


def joined(parts: tuple[AddEvent, ...]) -> AddEvent | None:
    """Put the parts of an event together. Its title may have been said in several stretches."""
    whole = combined([AddEvent(), *(replace(each, title=None) for each in parts)])
    if whole is None or (whole.count and whole.when and whole.when.day):
        return None
    if whole.within and (whole.count or not (whole.when and whole.when.repeat and not whole.when.day)):
        return None
    lasts_days = whole.ends is not None and not whole.ends.has_time
    if lasts_days and whole.when and (whole.when.has_time or whole.when.repeat or whole.recurs):
        return None  # "From Monday to Friday at nine" repeats.
    title = " ".join(each.title for each in parts if each.title)
    first, _, rest = title.partition(" ")
    title = f"event {title}" if first.lower() == "with" else rest if first.lower() in _LINKS else title
    is_scattered = sum(bool(each.title) for each in parts) > _MOST_STRETCHES
    return replace(whole, title=title or None, is_unsure=whole.is_unsure or is_scattered)


def answered(parts: tuple[AddEvent, ...], when: tuple[When, ...]) -> AddEvent | None:
    """Read the answer to "when is it?"."""
    return joined((*parts, *map(timed, when)))


def _holiday(heard: Heard) -> str | None:
    """Return a holiday's name, which is both the title and the day in "add Christmas to my calendar"."""
    spans = ((at, each.end) for at in range(len(heard.words)) for each in heard.times("holiday", at))
    span = max(spans, key=lambda span: span[1] - span[0], default=None)
    return heard.said(*span) if span and heard.words[: span[0]][-1:] not in {("on",), ("for",), ("at",)} else None


def add(parts: tuple[AddEvent, ...], context: Heard, schedule: str = "", wish: str = "") -> AddEvent | None:
    """Read "add lunch with Sam on Friday". With no word of a calendar or a meeting, it takes a day."""
    if not (whole := joined(parts)) or is_elsewhere(context) or context.opens_with("asks"):
        return None
    whole = replace(whole, title=whole.title or _holiday(context))
    is_booked = schedule.startswith(("schedule", "pencil")) and whole.when is not None
    is_dated = whole.when is not None and bool(whole.when.day or whole.when.repeat)
    if not (whole.is_sure or whole.is_meeting or is_booked or (is_dated and context.says("occasion"))):
        if not (is_dated and whole.title and (context.says("plainly_add") or context.says("stating"))):
            return None
        whole = replace(whole, is_loose=True)
    if not (whole.title or (whole.when and not wish) or {"event", "add"} & set(context.words)):
        return None
    return replace(whole, is_unsure=True) if (wish or "sure" in context.words) and not whole.is_sure else whole


def misheard_add(parts: tuple[AddEvent, ...], extent: range, context: Heard) -> AddEvent | None:
    """Read "at a dentist appointment for Friday". Only a calendar, an event or a meeting makes "at" into "add"."""
    whole = add(parts, context) if extent.start == 0 and not context.times("when", 0) else None
    return whole if whole and (whole.is_sure or whole.is_meeting) and not context.says("remove") else None


def stated(parts: tuple[AddEvent, ...], extent: range, context: Heard) -> AddEvent | None:
    """Read "meeting with Sam on Friday"."""
    if not ((whole := add(parts, context)) and whole.title and whole.when) or any(map(context.says, _NO_NEWS)):
        return None
    is_plain = not any(context.finds(each, extent) for each in ("remove", "orders", "checking"))
    is_told = context.finds("stating", extent) or not (whole.is_loose or context.says("telling"))
    return replace(whole, is_unsure=True) if is_plain and is_told else None
