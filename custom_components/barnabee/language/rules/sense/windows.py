"""Turn a statement's phrases of time into moments and conditions."""

import re
from dataclasses import dataclass, field, replace

from ...meaning import Clock
from ...text.times import in_half_day
from ..form import DAY, Between, Condition, Dates, Days, Moment
from ..logic import all_of, negate
from ..phrases import date_words, day_words, moment_words
from ..syntax.items import Time, Timing
from .scope import Scope
from .weather import DARK, DAYLIGHT

HOUR = 3600
_PERIODS = {
    "night": Between(Moment(22 * HOUR), Moment(6 * HOUR)),
    "evening": Between(Moment(18 * HOUR), Moment(23 * HOUR)),
    "morning": Between(Moment(6 * HOUR), Moment(12 * HOUR)),
    "afternoon": Between(Moment(12 * HOUR), Moment(18 * HOUR)),
    "work": Between(Moment(9 * HOUR), Moment(17 * HOUR), (0, 1, 2, 3, 4)),
    "day": DAYLIGHT,
    "dark": DARK,
}
_HALVES = {"night": "night", "evening": "pm", "afternoon": "pm", "morning": "am", "dark": "night"}
_USUAL_HOURS = {
    "bedtime": (21, 22, 23),
    "dinner time": (17, 18, 19),
    "lunchtime": (12, 13),
    "breakfast time": (7, 8, 9),
}
_USUAL_HOURS |= {"morning": (6, 7, 8), "evening": (18, 19, 20), "afternoon": (13, 15, 17)}
_24_HOURS = re.compile(r"\b(?:1[3-9]|2[0-3]|0\d)[:.][0-5]\d\b(?! ?[ap]\.?m)")
_SPANNING = ("window", "outside", "after", "before", "until")


@dataclass(frozen=True, slots=True)
class Leaning:
    """What the effects suggest about "at 7"."""

    half: str = ""
    hours: range = range(0)
    since: Moment | None = None
    """When the thing that is now being ended was begun."""


@dataclass(slots=True)
class Slot:
    """Times that go together: "at 6 on weekdays", or "from 5 to 7 in winter"."""

    moments: list[Moment] = field(default_factory=list)
    conditions: list[Condition] = field(default_factory=list)
    until: Moment | None = None
    period: str = ""
    """The part of the day, if that is all that was said."""


def read_slots(timings: list[tuple[str, Timing]], leaning: Leaning, scope: Scope) -> list[Slot]:
    """Read phrases of time, each with the word that joins it to the one before. Any of the slots may apply."""
    groups: list[list[Timing]] = [[]]
    either = False
    for link, timing in timings:
        if timing.kind == "days" and any(each.numbers == timing.numbers for each in groups[-1]) and link != "and":
            continue
        if timing.kind == "at" and link == "," and groups[-1] and isinstance(groups[-1][-1].start, str):
            groups[-1].pop()  # At bedtime (10 pm).
        kinds = {each.kind for each in groups[-1]}
        completes = {timing.kind} | kinds >= {"after", "before"} and timing.kind not in kinds
        completes = completes and groups[-1][-1].kind != "days"  # Before 4 on weekdays, or after 9.
        again = timing.kind in kinds and (timing.kind in ("at", "window") or link in ("and", "or"))
        fresh = link in ("and", ",", ".") and timing.kind == "days" and "days" in kinds
        if groups[-1] and (again or fresh or (link == "or" and not completes)):
            groups.append([])
            either = either or link in ("or", ",")
        groups[-1].append(timing)
    days = [each for each in groups[-1] if each.kind == "days"]
    if (
        either
        and len(groups) == 2
        and days
        and {each.kind for each in groups[0]} == {"at"}
        and groups[1][0].kind != "until"
    ):
        # "At 11, or at 1 on weekends".
        groups[0].append(Timing("days", numbers=tuple(day for day in range(7) if day not in days[0].numbers)))
    for group in groups:
        # "At 7 and at 9 on weekdays".
        if any(each.kind in ("at", "window", "period") for each in group):
            donors = [other for other in groups if {each.kind for each in other} & {each.kind for each in group}]
            for kind in ("days", "dates", "season"):
                if not any(each.kind == kind for each in group):
                    group += next(([each] for other in donors for each in other if each.kind == kind), [])
    slots: list[Slot] = []
    for group in filter(None, groups):
        if slots and slots[0].moments and slots[0].conditions and not (first := slots[0].moments[0]).sun:
            # "At 7 am on weekdays and at 9 on weekends".
            leaning = (
                Leaning("pm", range(7, 12))
                if first.seconds >= 18 * HOUR
                else Leaning("am", range(5, 12))
                if first.seconds < 12 * HOUR
                else leaning
            )
        slots.append(_slot(group, leaning, scope))
    return slots


def _slot(timings: list[Timing], leaning: Leaning, scope: Scope) -> Slot:
    by_kind = {timing.kind: timing for timing in timings}
    period = next((each.name for each in timings if each.name in _PERIODS), "")
    half = _HALVES.get(period, "")
    slot = Slot()
    if at := by_kind.get("at"):
        slot.moments = [_moment(at.start, half, leaning, scope)]
    if slot.moments and (until := by_kind.pop("until", None)):
        slot.until = _moment(until.start, "", Leaning(since=slot.moments[0]), scope)
    window = _window(by_kind, period, leaning, scope)
    if window is None and period and not slot.moments:
        window, slot.period = _PERIODS[period], period
        name = "working hours" if period == "work" else period
        scope.assume(f"{name}: {moment_words(window.start)} to {moment_words(window.end)}")
    days = _days([each for each in timings if each.kind == "days"], scope)
    start = slot.moments[0] if slot.moments else window.start if window and "outside" not in by_kind else None
    if days and start and half == "night" and not start.sun and start.seconds < 5 * HOUR:
        days = tuple(sorted((day + 1) % 7 for day in days))
    if window and slot.moments and not any(each.sun for each in (window.start, window.end, slot.moments[0])):
        first = window.start.seconds
        if (slot.moments[0].seconds - first) % DAY >= (window.end.seconds - first) % DAY and "outside" not in by_kind:
            raise scope.unread(advice="Its time of day falls outside its own hours.")
    if window and "outside" not in by_kind:
        slot.conditions.append(replace(window, days=days or window.days))
    else:
        slot.conditions += [*([negate(window)] if window else []), *([Days(days)] if days else [])]
    slot.conditions += [_dates(each, scope) for each in timings if each.kind in ("dates", "season")]
    return slot


def slot_condition(slot: Slot) -> Condition:
    """Return a slot's conditions as one."""
    return all_of(slot.conditions)


def _days(timings: list[Timing], scope: Scope) -> tuple[int, ...]:
    if not timings:
        return ()
    days = tuple(sorted(set.intersection(*(set(each.numbers) for each in timings))))
    if not days:
        raise scope.unread(advice="On which days is it meant?")
    if timings[0].name == "night":
        scope.assume(f"those nights: the night that starts on {day_words(days)}")
    return days


def _dates(timing: Timing, scope: Scope) -> Dates:
    if timing.kind == "dates":
        return Dates(*timing.numbers)
    first = (timing.numbers[0] + 6 * scope.household.southern - 1) % 12 + 1
    last = (first + 1) % 12 + 1
    dates = Dates(first * 100 + 1, last * 100 + {2: 29, 11: 30}.get(last, 31))
    scope.assume(f"{timing.name}: {date_words(dates.first)} to {date_words(dates.last)}")
    return dates


def _window(by_kind: dict[str, Timing], period: str, leaning: Leaning, scope: Scope) -> Between | None:
    whole = by_kind.get("window") or by_kind.get("outside")
    after, before = by_kind.get("after"), by_kind.get("before") or by_kind.get("until")
    if whole and (after or before):
        raise scope.unread(advice="It gives two different stretches of time.")
    first, last = (
        (whole.start, whole.end) if whole else (after.start if after else None, before.start if before else None)
    )
    half = _HALVES.get(period, "")
    if first is not None and last is not None:
        return _both_ends(first, last, half, scope)
    if first is not None:
        start = _moment(first, half, Leaning("pm", range(6, 12)) if leaning.half != "am" else leaning, scope)
        overnight = start.sun == "sunset" or (not start.sun and not 5 * HOUR <= start.seconds < 19 * HOUR)
        end = DARK.end if start.sun == "sunset" else Moment(6 * HOUR) if overnight else Moment()
        end = (
            DARK.start
            if start.sun == "sunrise"
            else _PERIODS[period].end
            if period in ("morning", "afternoon")
            else end
        )
        scope.assume(f"after {moment_words(start)}: until {moment_words(end)}")
        return Between(start, end)
    if last is not None:
        since = _PERIODS[period].start if period and period != "morning" else None
        end = _moment(last, "" if since else half, Leaning("am", range(4, 11), since), scope)
        start = since or (DARK.end if end.sun == "sunset" else Moment())
        scope.assume(f"before {moment_words(end)}: from {moment_words(start)}")
        return Between(start, end)
    return None


def _is_open(time: Time | None, scope: Scope) -> bool:
    """Say whether a time could be in either half of the day."""
    return isinstance(time, Clock) and not time.exact and not _24_HOURS.search(scope.text)


def _both_ends(first: Time, last: Time, half: str, scope: Scope) -> Between:
    if isinstance(first, Clock) and _is_open(first, scope) and not _is_open(last, scope):
        end = _moment(last, "", Leaning(since=DARK.start), scope)
        start = min(_halves(first), key=lambda each: (_nominal(end) - each.seconds - 1) % DAY)
    else:
        usual = Leaning()
        if isinstance(first, Clock) and isinstance(last, Clock) and last.hour % 12 < first.hour:
            usual = (
                Leaning("am", range(7, 10))
                if first.hour < 10
                else Leaning("pm", range(10, 12) if last.hour > 4 else range(0))
            )
        start = _moment(first, half, usual, scope)
        end = _moment(last, "", Leaning(since=start), scope)
    if start == end:
        raise scope.unread(advice="It starts and ends at the same time.")
    return Between(start, end)


def _halves(clock: Clock) -> list[Moment]:
    return [Moment((clock.hour % 12 + hours) * HOUR + clock.minute * 60) for hours in (0, 12)]


def _nominal(moment: Moment) -> int:
    return moment.seconds + {"sunrise": 6 * HOUR + 1800, "sunset": 18 * HOUR}.get(moment.sun or "", 0)


def is_night(window: Between) -> bool:
    """Say whether a window runs from an evening into the next morning."""
    return _nominal(window.start) >= 17 * HOUR and 0 < _nominal(window.end) <= 10 * HOUR


def usual_moment(name: str, scope: Scope) -> Moment:
    """Ask when "bedtime" is."""
    choices = [(str(hour), f"{hour:02}:00") for hour in _USUAL_HOURS[name]]
    return Moment(int(scope.ask(f"time:{name}", f"What time do you mean by “{name}”?", choices)) * HOUR)


def _moment(time: Time | None, half: str, leaning: Leaning, scope: Scope) -> Moment:
    if isinstance(time, Moment):
        return time
    if time == "morning" and leaning.since:
        scope.assume("morning: 06:00")
        return _PERIODS["morning"].start
    if not isinstance(time, Clock):
        return usual_moment(str(time), scope)
    if half or not _is_open(time, scope):
        clock = in_half_day(time, half) if half else time
        return Moment(clock.hour * HOUR + clock.minute * 60)
    said, both = f"{time.hour}:{time.minute:02}", _halves(time)
    if since := leaning.since:
        moment = min(both, key=lambda each: (each.seconds - _nominal(since) - 1) % DAY)
    elif time.hour in leaning.hours:
        moment = both[leaning.half == "pm"]
    else:
        choices = [(str(each.seconds), moment_words(each)) for each in both]
        return Moment(int(scope.ask(f"clock:{said}", f"Is “{said}” in the morning, or later in the day?", choices)))
    scope.assume(f"{said}: {'in the morning' if moment.seconds < 12 * HOUR else moment_words(moment)}")
    return moment
