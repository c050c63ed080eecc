"""Ground times of day."""

from typing import assert_never

from ...meaning import Clock
from ...names.things import Thing
from ..form import DAY, At, AtTimeOf, Between, CalendarEvent, Changes, During, Moment, Trigger
from ..phrases import moment_words
from ..tree import Appointment, Hours, Landmark, Noun, Time
from .calendars import calendars
from .phrase import Phrase, phrase_of
from .scope import Scope, unable, unclear
from .sensors import all_fitting
from .things import ask_which, find, is_named, owned

HOUR = 3600
_USUAL_HOURS = {
    Landmark.BEDTIME: (21, 22, 23),
    Landmark.DINNER: (17, 18, 19),
    Landmark.LUNCH: (12, 13),
    Landmark.BREAKFAST: (7, 8, 9),
    Landmark.MORNING: (6, 7, 8),
    Landmark.AFTERNOON: (13, 15, 17),
    Landmark.EVENING: (18, 19, 20),
}


def time_triggers(time: Time, scope: Scope) -> tuple[Trigger, ...]:
    """Return what fires at a time."""
    offset = round(time.offset)
    match base := time.base:
        case Noun():
            return (AtTimeOf(_holder(base, scope), offset),)
        case Appointment():
            ids, title = calendars(base, scope)
            return tuple(CalendarEvent(each, offset=offset, words=title) for each in ids)
        case Landmark.ALARM:
            return (_alarm(offset, scope),)
    return (At(moment(time, scope)),)


def _holder(noun: Noun, scope: Scope) -> str:
    """Find the helper or the sensor that holds a time."""
    said = phrase_of(noun)
    ids = find(said, lambda thing: thing.domain == "input_datetime" or _is_timestamp(thing), scope)
    if len(ids) != 1:
        raise scope.missing(said, f"a time helper called “{said.text}”")
    return ids[0]


def _is_timestamp(thing: Thing) -> bool:
    return thing.domain == "sensor" and thing.device_class == "timestamp"


def _alarm(offset: int, scope: Scope) -> Trigger:
    """Go by Barnabee's own alarms, or by a phone's."""
    household, said = scope.household, Phrase(("alarm",), "my alarm", mine=True)
    others = all_fitting(
        lambda thing: _is_timestamp(thing) and is_named(thing.id, [("alarm",)], scope), scope, "sensor"
    )
    others = tuple(each for each in others if each != household.next_alarm)
    ids = (*filter(None, [household.next_alarm]), *(owned(said, others, scope) or others))
    if not ids:
        raise scope.missing(said, "a sensor for the time of your next alarm")
    entity = ids[0] if len(ids) == 1 else ask_which(said, ids, scope)[0]
    scope.assume(f"the alarm: {scope.thing(entity).name}")
    if offset > 0:
        raise unable("The next alarm is another one by then. Could you say “when my alarm goes off, wait…”?")
    if not offset and entity == household.next_alarm and household.due_event:
        return Changes((household.due_event,), ("alarm",))
    # The sensor moves on to the next alarm as this one rings, which could call off a trigger for the same moment.
    return AtTimeOf(entity, offset or -1)


def moment(time: Time, scope: Scope) -> Moment:
    """Return a time that is the same each day, or that follows the sun."""
    match base := time.base:
        case Landmark.SUNRISE | Landmark.SUNSET:
            return Moment(round(time.offset), base.value)
        case Landmark.ALARM | Noun() | Appointment():
            raise unable(
                "A time from an alarm, a helper or a calendar can only set a rule off. Could you give a clock time?"
            )
        case Landmark():
            name = base.removeprefix("the ")
            choices = [(str(hour), f"{hour:02}:00") for hour in _USUAL_HOURS[base]]
            seconds = int(scope.ask(f"time:{name}", f"What time do you mean by “{name}”?", choices)) * HOUR
        case Clock(hour, minute, exact=True):
            seconds = hour * HOUR + minute * 60
        case Clock(hour, minute):
            said, both = f"{hour}:{minute:02}", [(hour % 12 + half) * HOUR + minute * 60 for half in (0, 12)]
            choices = [(str(each), moment_words(Moment(each))) for each in both]
            seconds = int(scope.ask(f"clock:{said}", f"Is “{said}” in the morning, or later in the day?", choices))
        case _:
            assert_never(base)
    return Moment(round(seconds + time.offset) % DAY)


def window(hours: Hours, scope: Scope) -> Between | During:
    """Return a stretch of the day. An end that could be in either half is the first after the start."""
    if any(isinstance(each.base, Noun) for each in (hours.start, hours.end)) and not hours.days:
        return During(_edge(hours.start, scope), _edge(hours.end, scope))
    start, last = moment(hours.start, scope), hours.end.base
    if isinstance(last, Clock) and not last.exact and not start.sun:
        both = [(last.hour % 12 + half) * HOUR + last.minute * 60 for half in (0, 12)]
        end = Moment(min(both, key=lambda each: (each - start.seconds - 1) % DAY))
    else:
        end = moment(hours.end, scope)
    if start == end:
        raise unclear("Its hours start and end at the same time. Which hours are meant?")
    return Between(start, end, hours.days)


def _edge(time: Time, scope: Scope) -> Moment | str:
    if isinstance(time.base, Noun) and not time.offset:
        return _holder(time.base, scope)
    if (edge := moment(time, scope)).sun:
        raise unable("Hours that go by a helper can't also go by the sun. Could you give a clock time?")
    return edge
