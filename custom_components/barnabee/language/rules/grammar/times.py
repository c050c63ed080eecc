"""The actions of `en/rules/times.yaml`."""

from calendar import monthrange
from dataclasses import replace

from ...times.types import Clock, Date, DayPart
from ..tree import Appointment, Landmark, Noun, Time
from .said import Span, Timing
from .words import Passage


def multiplied(seconds: int, count: float = 1) -> float | None:
    """Read "three whole hours"."""
    return count * seconds if 0 < count < 1000 else None


def shifted(duration: float, anchor: Time, way: int) -> Time:
    """Read "half an hour before sunset"."""
    return replace(anchor, offset=way * duration)


def in_the_morning(clock: Clock) -> Time:
    """Read "7 the next morning"."""
    return Time(clock.in_part(DayPart.MORNING))


def other_days(excepted: tuple[int, ...]) -> Timing:
    """Read "every day but Sunday"."""
    return Timing("days", numbers=tuple(day for day in range(7) if day not in excepted))


def on_days(start: Clock, days: tuple[int, ...]) -> Timing:
    """Read the "9 at weekends" of "at 8 (9 at weekends)"."""
    return Timing("at", Time(start), numbers=days)


def by_routine(start: Clock, extent: range, context: Passage) -> Timing:
    """Read "when we go to bed at 11", which only says why that time."""
    late = {"bed", "turn"}.intersection(context.words[extent.start : extent.stop])
    kind = "until" if context.words[extent.start] == "until" else "at"
    return Timing(kind, Time(start.in_part(DayPart.NIGHT if late else DayPart.MORNING)))


def edge(kind: str, start: Time) -> Timing | None:
    """Read "at 7" or "until morning". "In the morning" is a part of the day, and no moment."""
    vague = start.base in (Landmark.MORNING, Landmark.AFTERNOON, Landmark.EVENING)
    return None if vague and kind == "after" else Timing(kind, start)


def then(extent: range, context: Passage) -> Timing | None:
    """Read the "then" of "if it opens then, tell me", which points back to a time."""
    ends = context.words[extent.stop : extent.stop + 1] in ((), (",",), (".",), ("?",))
    return Timing("then", name="same") if ends else None


def sooner(duration: float) -> Timing:
    """Read "half an hour before that", which points back to a time."""
    return Timing("then", numbers=(-round(duration),))


def days(days: tuple[int, ...], name: str = "") -> Timing:
    """Read "on Friday nights"."""
    return Timing("days", name=name, numbers=days)


def coded_days(code: str | int) -> Timing:
    """Read "on school nights", which the word list gives as the numbers of its days and a part of the day."""
    numbers, _, name = str(code).partition(" ")
    return days(tuple(sorted(map(int, numbers))), name)


def months(first: int | Date, last: int | Date | None = None) -> Timing | None:
    """Read "in December", "from May to September" or "from 15 November to 6 January"."""
    last = first if last is None else last
    start = Date(1, first) if isinstance(first, int) else first
    end = Date(monthrange(2000, last)[1], last) if isinstance(last, int) else last
    if any(each.year or each.weekday is not None or each.day < 1 for each in (start, end)) or not (
        start.month and end.month
    ):
        return None
    return Timing("dates", numbers=(start.month * 100 + start.day, end.month * 100 + end.day))


def often(kind: str, seconds: float) -> Timing:
    """Read "every 10 minutes" or "at most once an hour"."""
    return Timing("daily") if (kind, seconds) == ("every", 86400) else Timing(kind, numbers=(round(seconds),))


def every_so_many(number: float, extent: range, context: Passage) -> Timing | None:
    """Read "every 10", in a rule that has spoken of minutes."""
    in_minutes = any(word.startswith("min") for word in context.words[: extent.start])
    return often("every", number * 60) if in_minutes and 1 <= number <= 60 else None


def time_that_is_set(extent: range, context: Passage) -> Noun:
    """Read "wake-up time that we have set", which is a helper's."""
    return Noun(context.said(extent.start, context.words.index("time", extent.start) + 1))


def time_helper(extent: range, context: Passage) -> Noun | None:
    """Read "the leave time", if one helper has those words in its name."""
    said, lexicon = {context.tokens[at].stem for at in extent[:-1]}, context.lexicon
    found = [each for each in lexicon.by_domain["input_datetime"] if said <= lexicon.known[each].words]
    return Noun(lexicon.things[found[0]].name) if len(found) == 1 else None


def on_calendar(appointment: Appointment, calendar: Noun) -> Appointment:
    """Read "an event starts on the Family calendar"."""
    return replace(appointment, calendar=calendar)


def span(kind: str, seconds: float, tail: str = "") -> Span | None:
    """Read "for ten minutes", "for ten minutes at most" or "ten minutes later"."""
    return None if (kind, tail) == ("for", "after") else Span(tail if tail and kind == "for" else kind, seconds)
