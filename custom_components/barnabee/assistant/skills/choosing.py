"""Say which alarms or reminders are meant, and what is wanted of them. These are the actions of `scheduled.yaml`."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, fields, replace
from datetime import datetime, timedelta
from itertools import islice
from typing import Annotated, Any

from homeassistant.util import dt as dt_util

from ...language.names.places import Place
from ...language.text.overlap import overlap
from ...language.times.resolve import date_of, moment_of, span_of
from ...language.times.types import PART_HOURS, Period, Repeat, TimeUnit, When
from ..agenda.items import Item, Kind
from .forms import Said
from .heard import Heard

_LONGEST_LABEL = 12
_MOST_TIMES = 400  # How far along a series a time is looked for.


@dataclass(frozen=True, slots=True)
class Which:
    """What was said to pick some items out."""

    kind: Kind | None = None
    text: str | None = None
    when: When | None = None
    period: Period | None = None
    place: Place | None = None
    order: int | None = None
    every: bool = False
    is_loose: bool = False
    """The words, such as "alerts", may be about something else."""
    is_some: bool = False
    """It was "a" or "an"."""
    is_vague: bool = False
    """It was just "the alarm", which may be the burglar alarm."""

    @property
    def is_bare(self) -> bool:
        """Whether nothing tells one item from another."""
        return not (self.text or self.when or self.period or self.place) and self.order is None

    @property
    def names_days(self) -> bool:
        """Whether it picks out some times of an item that repeats, and not the item itself."""
        return self.period is not None or (self.when is not None and self.when.day is not None)

    def pick(self, items: Iterable[Item], least: float = 1) -> list[tuple[Item, list[datetime]]]:
        """Return the items that fit, each with its times that do. `least` is the share of the words to be found."""
        found = []
        for item in items:
            if self.text and overlap(self.text, f"{item.text} {'wake up' * (not item.text)}") < least:
                continue
            if self.place and item.spot.area_id not in self.place.area_ids:
                continue
            if (times := list(self._times(item))) or not (item.at or self.when or self.period):
                found.append((item, times))
        found.sort(key=lambda each: each[1][0].timestamp() if each[1] else float("inf"))
        return found if self.order is None else found[self.order :][:1]

    def _times(self, item: Item) -> Iterator[datetime]:
        now, when = dt_util.now(), self.when or When()
        span = span_of(self.period, now) if self.period else None
        if (self.period and not span) or (when.repeat and not item.series):
            return
        day = date_of(when.day, now.date()) if when.day else None
        for moment in islice(item.times(), _MOST_TIMES if self.names_days else 7 if self.when else 1):
            local = dt_util.as_local(moment)
            if (span and moment >= span[1]) or (day and local.date() > day + timedelta(days=1)):
                return
            if (not span or moment >= span[0]) and _fits(when, local, now):
                yield moment


def _fits(when: When, local: datetime, now: datetime) -> bool:
    if when.delay:
        return abs(local - (moment_of(when, now) or now)) < timedelta(minutes=2)
    if when.day and local.date() != date_of(when.day, now.date()):
        return False
    if when.repeat and when.repeat.weekdays and local.weekday() not in when.repeat.weekdays:
        return False
    if clock := when.clock:
        return local.minute == clock.minute and not (local.hour - clock.hour) % (24 if clock.exact else 12)
    return when.part is None or local.hour in (hour % 24 for hour in range(*PART_HOURS[when.part]))


@dataclass(frozen=True, slots=True)
class ListScheduled:
    """List alarms or reminders."""

    which: Which
    whether: bool = False
    how_long: bool = False


@dataclass(frozen=True, slots=True)
class CancelScheduled:
    """Cancel alarms or reminders. Naming a day skips that day."""

    which: Annotated[Which | None, Said('Such as "7 am alarm" or "reminder about milk"', "which")] = None
    """None stands for what the last turn set."""
    once: bool = False
    gently: bool = False
    """The words were "stop" or "turn off", which are also said to what is ringing."""


@dataclass(frozen=True, slots=True)
class MoveScheduled:
    """Change the time of an alarm or reminder."""

    which: Annotated[Which | None, Said('Such as "7 am alarm"', "which")] = None
    to: Annotated[When | None, Said("The new time, in words", "new_time")] = None
    by: float = 0


def combined[T](parts: Iterable[T]) -> T | None:
    """Put dataclasses of one kind together. Return None if two disagree. Times are merged."""
    first, *others = parts
    whole: Any = first
    for part in others:
        for field in fields(whole):
            ours, theirs = getattr(whole, field.name), getattr(part, field.name)
            if theirs == field.default:
                continue
            if isinstance(ours, When):
                theirs = ours.merge(theirs)
            elif ours not in (field.default, theirs):
                return None
            if theirs is None:
                return None
            whole = replace(whole, **{field.name: theirs})
    return whole  # type: ignore[no-any-return]


def is_question(heard: Heard) -> bool:
    """Say whether the words ask something before they come to an alarm or a reminder."""
    cue = next((at for at in range(len(heard.words)) if heard.finds("cue", range(at, at + 1))), 0)
    return heard.finds("asking", range(cue))


def as_label(text: str, extent: range, context: Heard) -> str | None:
    """Take some words as a label, if they hold no time and ask for nothing else."""
    if len(extent) > _LONGEST_LABEL or context.finds("not_a_label", extent) or not any(map(str.isalpha, text)):
        return None
    if (
        context.words[extent[0]] in {"and", "or"}
        or context.finds("loose_end", extent[-1:])
        or (len(extent) == 1 and context.finds("glue", extent))
    ):
        return None
    has_time = any(context.times(symbol, at) for at in extent for symbol in ("when", "duration", "clock"))
    return None if has_time or context.times("loose_when", extent[0]) else text


def at_moment(when: When) -> Which:
    """Read "6 am" or "tomorrow morning"."""
    return Which(when=when)


def on_days(weekdays: tuple[int, ...]) -> Which | None:
    """Read "my weekday alarm"."""
    return Which(when=When(repeat=Repeat(TimeUnit.WEEK, weekdays=weekdays))) if len(weekdays) > 1 else None


def in_period(period: Period) -> Which | None:
    """Read "this week". A moment is no period here."""
    return None if isinstance(period.extent, When) else Which(period=period)


def in_order(order: int, number: float = 1) -> Which:
    """Read "next". "The next three" are listed with the rest."""
    return Which(order=order if number == 1 else None)


def in_place(place: Place) -> Which:
    """Read "in the kitchen"."""
    return Which(place=place)


def with_text(text: str, extent: range, context: Heard) -> Which | None:
    """Read "birthday" or "to call the bank"."""
    is_stray = len(text.split()) == len(extent) and context.finds("loose_end", extent[:1])
    return None if is_stray else Which(text=text)


def which(
    parts: tuple[Which, ...],
    extent: range,
    context: Heard,
    kind: str = "",
    kinds: str = "",
    the: str = "",
    every: str = "",
) -> Which | None:
    """Read "all my alarms for tomorrow"."""
    noun = Which(Kind(kind or kinds), every=bool(kinds or every or the == "any"), is_some=the in {"a", "an"})
    whole = combined([replace(noun, is_loose=context.finds("loose_noun", extent)), *parts])
    if whole and whole.every and whole.order == 0:
        whole = replace(whole, order=None)  # "My next reminders".
    return whole and replace(whole, is_vague=whole.is_bare and not whole.every and the in {"", "the", "that", "this"})


def choice(parts: tuple[Which, ...] = (), every: bool = False) -> Which | None:
    """Read "the one at seven"."""
    return combined([Which(every=every), *parts])


def narrowed(which: Which, more: Which | tuple[Which, ...]) -> Which | None:
    """Add what was said later in the sentence."""
    whole = combined([which, *(more if isinstance(more, tuple) else [more])])
    return whole and replace(whole, is_vague=whole.is_vague and whole.is_bare)


def listing(which: Which, context: Heard, more: tuple[Which, ...] = (), whether: bool = False) -> ListScheduled | None:
    """Read a question. "Give me a reminder" is none, and only a wake-up alarm has a time to ask for."""
    if which.is_some and not whether:
        return None
    if (whole := narrowed(which, more)) and {"time", "when"}.intersection(context.words):
        whole = replace(whole, is_vague=False)
    return ListScheduled(whole, whether) if whole else None


def how_long(which: Which) -> ListScheduled:
    """Read "how long until my alarm?", which is about the next one."""
    return ListScheduled(replace(which, order=which.order or 0, is_vague=False), how_long=True)


def bare_listing(which: Which) -> ListScheduled | None:
    """Read "my alarms" or "next alarm"."""
    return ListScheduled(which) if not which.text and (which.every or which.order is not None) else None


def cancel(
    which: Which | None = None, more: Which | tuple[Which, ...] = (), once: bool = False, gently: bool = False
) -> CancelScheduled | None:
    """Read "cancel my alarm" or "cancel that"."""
    whole = narrowed(which, more) if which else None
    return None if which and not whole else CancelScheduled(whole, once, gently)


def move(
    context: Heard,
    which: Which | None = None,
    more: Which | tuple[Which, ...] = (),
    to: When | None = None,
    way: int = 0,
    seconds: float = 0,
) -> MoveScheduled | None:
    """Read "move my alarm to 7". "Make an alarm" asks for a new one, and "to 7" never says which is meant."""
    whole = narrowed(which, more) if which else None
    if which and (not whole or ("make" in context.words and not seconds and "instead" not in context.words)):
        return None
    if not (to or seconds) and whole and (whole.when or whole.text) and {"to", "for"}.intersection(context.words):
        return None
    return MoveScheduled(whole, to, way * seconds)
