"""The actions of `en/rules/events.yaml`."""

from dataclasses import replace
from typing import Any

from .. import tree
from ..form import DAY
from ..ground.phrase import phrase_of
from ..tree import Appointment, Noun
from .facts import Amount, about, bounded
from .said import IT, UNNAMED, Facts, Piece, Predicate, Term, Timing, stated
from .words import Passage


def press_of(
    extent: range, context: Passage, stroke: str | tuple[str, ...] = (), noun: Noun = IT, who: str = ""
) -> Facts | None:
    """Read "a double press on the remote", or "holding down the button"."""
    strokes = (stroke,) if isinstance(stroke, str) else stroke
    is_an_order = (
        not who and noun != IT and context.words[extent.start] in ("press", "push", "tap", "click", "hold", "release")
    )
    fact = about(noun, Predicate("pressed", strokes[0]), context) if len(strokes) == 1 and not is_an_order else None
    return ((fact,),) if fact else None


def margin(amount: Amount, more_than: str = "") -> tuple[Amount, bool]:
    """Read "at least 5 degrees", and whether just that much is enough."""
    return amount, more_than not in ("more than", "over")


def compared(
    way: str, other: Noun, own: Noun | None = None, margin: tuple[Amount, bool] = ((0, "", ""), False)
) -> Predicate | None:
    """Read "5 degrees cooler outside than in the office". "Under the sink" compares nothing."""
    bounds = replace(bounded(way, margin[0]), inclusive=margin[1])
    is_a_reading = bounds.measure or phrase_of(other).measure or other.name in ("outside", "inside")
    return Predicate(bounds=bounds, where=own, than=other) if is_a_reading else None


def changed(way: int, amount: Amount, within: float) -> Predicate | None:
    """Read "rises by 10 in five minutes"."""
    return Predicate(bounds=bounded("above", amount), change=way * amount[0], within=within) if amount[0] > 0 else None


def counted(times: float, within: float = DAY, more_than: str = "") -> Predicate | None:
    """Read "three times within an hour". More than three times is four."""
    count = times + (more_than in ("more than", "over"))
    return Predicate(times=int(count), within=within * (within != DAY)) if count > 1 and count == int(count) else None


def calendar(noun: Noun, context: Passage) -> Noun | None:
    """Read "the Family calendar". "The calendar" is any."""
    words = phrase_of(noun).words
    if words in (("calendar",), ("diary",)):
        return Noun()
    named = any(each.startswith("calendar.") for each in context.lexicon.by_name[words])
    return noun if named or words[-1:] == ("calendar",) else None


def appointment(title: str | tuple[str, ...] = (), calendar: Noun = UNNAMED) -> Appointment | None:
    """Read "an event called Sitter on the Family calendar"."""
    titles = (title,) if isinstance(title, str) else title
    return Appointment(calendar, "".join(titles)) if len(titles) < 2 else None


def booked(appointment: Appointment | None = None, day: int | None = None, no: bool = False, **parts: Any) -> Facts:
    """Read "there is something on the calendar tomorrow", or "tomorrow is a recycling day"."""
    return stated(replace(appointment, day=day) if appointment else Appointment(**parts, day=day or 0), no)


def eve_of(appointment: Appointment | None = None, title: str = "") -> tuple[Piece, ...]:
    """Read "the evening before a recycling day"."""
    (tomorrow,) = booked(appointment or Appointment(title=title), 1)
    return Term(timing=Timing("part", name="evening")), Term("if", tomorrow, only=True)


def forecast(sky: str, day: int | tuple[int, ...] = (), no: bool | tuple[bool, ...] = ()) -> Facts | None:
    """Read "rain is forecast for tomorrow"."""
    days, denials = (each if isinstance(each, tuple) else (each,) for each in (day, no))
    weather = tree.Weather(tree.Sky(sky), days[0] if days else 0)
    return stated(weather, bool(denials)) if len(days) < 2 > len(denials) else None
