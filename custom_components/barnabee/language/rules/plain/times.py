"""Say times."""

from calendar import day_name
from typing import assert_never

from ...times.types import Clock
from ..phrases import date_words, listed, span_words
from ..tree import Appointment, Hours, Landmark, Noun, Season, Time
from .nouns import noun_words, quoted


def time_words(time: Time) -> str:
    """Say a time of day: "22:30", "30 minutes before sunset"."""
    match base := time.base:
        case Clock(hour, minute, exact):
            # Without its leading zero or its "am", a time before 13:00 could be in either half of the day.
            words = f"{hour}:{minute:02}" if not exact else f"{hour:02}:{minute:02}"
            words += (" pm" if hour == 12 else " am") * (exact and 10 <= hour <= 12)
        case Landmark():
            words = str(base)
        case Noun():
            words = f"the time in {noun_words(base)}"
        case Appointment():
            words = f"the start of {event_words(base)}"
        case _:
            assert_never(base)
    return (
        f"{span_words(abs(time.offset))} {'after' if time.offset > 0 else 'before'} {words}" if time.offset else words
    )


def event_words(appointment: Appointment) -> str:
    """Say an event in a calendar."""
    title = f" called {quoted(appointment.title)}" if appointment.title else ""
    calendar = f" in {noun_words(appointment.calendar)}" if appointment.calendar.name else ""
    return f"an event{title}{calendar}"


def days_words(days: tuple[int, ...]) -> str:
    """Say some weekdays, as in "it is ..."."""
    known = {(0, 1, 2, 3, 4): "a weekday", (5, 6): "the weekend"}
    return known.get(days) or listed([day_name[day] for day in days], "or")


def hours_words(hours: Hours) -> str:
    """Say a stretch of the day, without its days."""
    return f"{time_words(hours.start)} to {time_words(hours.end)}"


def season_words(season: Season) -> str:
    """Say a stretch of the year."""
    return " to ".join(map(date_words, (season.first, season.last)))
