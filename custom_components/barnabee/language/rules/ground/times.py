"""Ground times of day."""

from typing import assert_never

from ...meaning import Clock
from ..form import DAY, Between, Moment
from ..phrases import moment_words
from ..tree import Appointment, Hours, Landmark, Noun, Time
from .scope import Scope, unable, unclear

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


def window(hours: Hours, scope: Scope) -> Between:
    """Return a stretch of the day. An end that could be in either half is the first after the start."""
    start, last = moment(hours.start, scope), hours.end.base
    if isinstance(last, Clock) and not last.exact and not start.sun:
        both = [(last.hour % 12 + half) * HOUR + last.minute * 60 for half in (0, 12)]
        end = Moment(min(both, key=lambda each: (each - start.seconds - 1) % DAY))
    else:
        end = moment(hours.end, scope)
    if start == end:
        raise unclear("Its hours start and end at the same time. Which hours are meant?")
    return Between(start, end, hours.days)
