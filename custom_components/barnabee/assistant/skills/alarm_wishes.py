"""What can be asked of alarms, and the actions of `alarms.yaml`, which build those wishes."""

from dataclasses import dataclass, replace
from typing import Annotated

from ...language.names.places import Place
from ...language.times.types import Clock, Date, DayPart, Repeat, TimeUnit, When
from ..agenda.items import Kind
from .choosing import CancelScheduled, ListScheduled, Which, combined, is_question, narrowed
from .forms import Said
from .heard import Heard

_SNOOZE = 9 * 60


@dataclass(frozen=True, slots=True)
class SetAlarm:
    """Set a wake-up alarm."""

    when: Annotated[When | None, Said('In words, such as "7 am on weekdays"', "new_time")] = None
    text: Annotated[str | None, Said("A label")] = None
    place: Place | None = None
    wakes: bool = False
    """It is for getting up, so "at 7" is in the morning."""
    recurs: bool = False
    """It is to repeat, so with no days given it is for every day."""
    by_phone: bool = False
    is_call: bool = False
    """It was "call me at six", which the topic model takes for a phone call."""
    is_vague: bool = False
    """It was "set the alarm", with no time, which may be the burglar alarm."""
    further: tuple[SetAlarm, ...] = ()


@dataclass(frozen=True, slots=True)
class Snooze:
    """Snooze the alarm that is ringing."""

    seconds: float = _SNOOZE
    implied: bool = False


@dataclass(frozen=True, slots=True)
class StopRinging:
    """Stop the alarm that is ringing."""


def timed(when: When, extent: range, context: Heard) -> SetAlarm | None:
    """Read when it is for. "The second alarm" is not for the 2nd."""
    is_a_day_alone = isinstance(when.day, Date) and when.day.month is None and not when.has_time
    return (
        None if is_a_day_alone and context.finds("noun", range(extent.stop, len(context.words))[:1]) else SetAlarm(when)
    )


def timed_after(seconds: float) -> SetAlarm:
    """Read "for ten minutes"."""
    return SetAlarm(When(seconds))


def timed_in(minutes: float) -> SetAlarm | None:
    """Read "in twenty"."""
    return SetAlarm(When(60 * minutes)) if minutes in range(5, 91, 5) else None


def clipped(clock: Clock, part: str) -> SetAlarm:
    """Read "7M"."""
    return SetAlarm(When(clock=clock.in_part(DayPart(part))))


def on_weekdays(weekdays: tuple[int, ...]) -> SetAlarm | None:
    """Read "a weekday alarm". "A Monday alarm" is for one Monday."""
    return SetAlarm(When(repeat=Repeat(TimeUnit.WEEK, weekdays=weekdays))) if len(weekdays) > 1 else None


def placed(place: Place) -> SetAlarm | None:
    """Read the room that it is to ring in."""
    return SetAlarm(place=place) if place.is_room else None


def joined(parts: tuple[SetAlarm, ...]) -> SetAlarm | None:
    """Put the details of one alarm together."""
    return combined([SetAlarm(), *parts])


def set_alarm(
    parts: tuple[SetAlarm, ...],
    further: tuple[SetAlarm, ...],
    context: Heard,
    noun: str = Kind.ALARM,
    verb: str = "",
    the: str = "",
    count: float | None = None,
) -> SetAlarm | None:
    """Read "set an alarm". With no verb it takes "an alarm" or a time of day to ask for one."""
    if noun != Kind.ALARM or is_question(context) or not (whole := joined(parts)):
        return None
    if count and has_time(whole) and count != 1 + len(further):
        return None
    if not verb and not has_time(whole) and the not in {"a", "an"}:
        return None
    if whole.recurs and whole.when and not whole.when.repeat:
        repeat = Repeat(TimeUnit.WEEK if whole.when.day else TimeUnit.DAY)
        whole = replace(whole, when=whole.when.merge(When(repeat=repeat)))
    wakes = whole.wakes or "wake" in context.words
    is_vague = (the == "the" or bool(not the and whole.text)) and not (wakes or has_time(whole))
    return replace(whole, wakes=wakes, further=further, is_vague=is_vague)


def wake(parts: tuple[SetAlarm, ...], further: tuple[SetAlarm, ...], context: Heard) -> SetAlarm | None:
    """Read "wake me up". "Wake up" and "get up" alone may be said to anybody."""
    whole = joined(parts)
    is_asked = whole and (whole.when or {"me", "us"}.intersection(context.words))
    return replace(whole, wakes=True, further=further) if whole and is_asked and not is_question(context) else None


def alert(parts: tuple[SetAlarm, ...], context: Heard) -> SetAlarm | None:
    """Read "alert me at ten". With something to say, it is a reminder."""
    if not ((whole := joined(parts)) and whole.when) or whole.text:
        return None
    return replace(whole, by_phone="phone" in context.words, is_call=True)


def timer_at(parts: tuple[SetAlarm, ...]) -> SetAlarm | None:
    """Read "set a timer for 4 pm", which is an alarm. "For 4" is more likely four minutes."""
    whole = joined(parts)
    return whole if whole and whole.when and whole.when.clock and whole.when.clock.exact else None


def do_not_wake(more: tuple[Which, ...]) -> CancelScheduled | None:
    """Read "don't wake me tomorrow"."""
    which = narrowed(Which(Kind.ALARM, every=True), more)
    return CancelScheduled(which) if which and (which.when or which.period) else None


def when_woken(more: tuple[Which, ...]) -> ListScheduled | None:
    """Read "what time are you waking me?"."""
    return ListScheduled(which) if (which := narrowed(Which(Kind.ALARM), more)) else None


def snooze(seconds: float = 0, minutes: float = 0, implied: bool = False) -> Snooze:
    """Read "snooze for five"."""
    return Snooze(seconds or 60 * minutes or _SNOOZE, implied)


def has_time(alarm: SetAlarm) -> bool:
    """Say whether its time is known."""
    return alarm.when is not None and alarm.when.has_time
