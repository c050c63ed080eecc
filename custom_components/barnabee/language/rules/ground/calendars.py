"""Ground what is on a calendar."""

from ...names.kinds import content, phrases
from ...text.tokens import stems
from ..form import Booked, CalendarEvent, Question
from ..logic import any_of
from ..phrases import names
from ..tree import Appointment
from .fact import Sensed
from .phrase import THINGS, Phrase, phrase_of
from .scope import DoubtError, Scope
from .things import find_one, noted, owned

_CALENDAR_WORDS = phrases(THINGS["calendar_words"])


def calendars(appointment: Appointment, scope: Scope) -> tuple[tuple[str, ...], str]:
    """Return the calendars to look in, and the words that an event's title must have."""
    noun, title = phrase_of(appointment.calendar), appointment.title
    every = tuple(sorted(scope.lexicon.by_domain["calendar"]))
    if not every:
        raise DoubtError(Question("calendar", "Home Assistant has no calendar. Could you add one?"))
    if any((word,) not in _CALENDAR_WORDS for word in noun.words):
        if not (ids := find_one(noun, "calendar", _CALENDAR_WORDS, scope)):
            raise scope.missing(noun, f"a calendar called “{noun.text}”")
        return ids, title
    said = set(content(stems(title)))
    named = tuple(each for each in every if said and said <= set(stems(scope.thing(each).name)))
    if len(named) == 1:
        scope.assume(f"{title}: any event on {names(named, scope.lexicon)}")
        return named, ""
    if own := owned(noun, every, scope):
        return own, title
    if len(every) > 1:
        scope.assume(f"the calendar: any of {names(every, scope.lexicon)}")
    return noted(Phrase(text="any calendar", every=True), every, scope), title


def booked(appointment: Appointment, scope: Scope, *, ending: bool) -> Sensed:
    """Ground that there is an event. One that is on now also starts, and its opposite is that it ends."""
    ids, title = calendars(appointment, scope)
    sensed = Sensed(any_of(Booked(each, appointment.day, title) for each in ids))
    edges = tuple(CalendarEvent(each, ending, words=title) for each in ids if appointment.day is None)
    return Sensed((sensed.negated() if ending else sensed).condition, triggers=edges, fleeting=True)
