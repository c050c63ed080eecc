"""Turn phrases of time into times of day and conditions: "at 7 on weekdays and at 9 at weekends" is two slots."""

import re
from calendar import monthrange
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from ...times.types import Clock, DayPart
from ..form import DAY
from ..grammar.said import Facts, Timing
from ..grammar.times import other_days
from ..household import Household
from ..plain.times import hours_words, season_words, time_words
from ..tree import Fact, Hours, Landmark, Occasion, Season, Time, Weekdays, opposite

HOUR = 3600
MIDNIGHT, SUNRISE, SUNSET = Time(Clock(0)), Time(Landmark.SUNRISE), Time(Landmark.SUNSET)
PARTS = {
    "night": Hours(Time(Clock(22)), Time(Clock(6))),
    "evening": Hours(Time(Clock(18)), Time(Clock(23))),
    "morning": Hours(Time(Clock(6)), Time(Clock(12))),
    "afternoon": Hours(Time(Clock(12)), Time(Clock(18))),
    "work": Hours(Time(Clock(9)), Time(Clock(17)), (0, 1, 2, 3, 4)),
    "day": Hours(SUNRISE, SUNSET),
    "dark": Hours(SUNSET, SUNRISE),
}
CALENDAR = ("days", "workday", "dates", "season")
STRETCHES = ("window", "outside", "after", "before", "until", "part")
_FULL_DAY = re.compile(r"(?:1[3-9]|2[0-3]|0\d):\d\d")
_HALVES = {part.value: part for part in DayPart} | dict.fromkeys(("dark", "overnight"), DayPart.NIGHT)


class UnsoundError(Exception):
    """These pieces make no rule. Another reading of the words may."""


@dataclass(frozen=True, slots=True)
class Leaning:
    """What the effects suggest about "at 7"."""

    half: DayPart = DayPart.MORNING
    hours: range = range(0)
    since: Time | None = None
    """When the thing that is now being ended was begun."""
    until: Time | None = None
    """When the thing that is now being begun will be ended."""


@dataclass(slots=True)
class Slot:
    """Times that go together: "at 6 on weekdays", or "from 5 to 7 in winter"."""

    at: Time | None = None
    facts: list[Fact] = field(default_factory=list)
    until: Time | None = None
    part: str = ""
    """The part of the day, if that is all that was said."""


def seconds_of(time: Time) -> float:
    """Return roughly how long after midnight a time is."""
    base = time.base
    usual: dict[object, float] = {Landmark.SUNRISE: 6.5, Landmark.SUNSET: 18, Landmark.BEDTIME: 22}
    hours = base.hour + base.minute / 60 if isinstance(base, Clock) else usual.get(base, 12)
    return hours * HOUR + time.offset


def is_open(time: Time | None) -> bool:
    """Say whether a time could be in either half of the day."""
    return time is not None and isinstance(time.base, Clock) and not time.base.exact


def is_small_hours(time: Time, part: str) -> bool:
    """Say whether a time is in a night that began the day before, as 01:00 on "Friday night" is."""
    return _HALVES.get(part) is DayPart.NIGHT and seconds_of(time) < 5 * HOUR


def time_facts(timings: Sequence[Timing], household: Household) -> Facts | None:
    """Return phrases of time as facts, or None if one of them is a moment."""
    if any(each.kind not in (*CALENDAR, *STRETCHES) or each.kind == "until" for each in timings):
        return None
    try:
        slots = Calendar(household).slots([("", each) for each in timings], Leaning())
    except UnsoundError:
        return None
    return tuple((fact,) for fact in slots[0].facts) if len(slots) == 1 else None


@dataclass(slots=True)
class Calendar:
    """Settles the times of one rule, and notes what it assumes."""

    household: Household
    notes: list[str] = field(default_factory=list)
    words: tuple[str, ...] = ()
    """The words of the passage."""
    lenient: bool = False

    @property
    def full_day(self) -> bool:
        """Whether the writer uses the 24-hour clock."""
        return not {"am", "pm"}.intersection(self.words) and any(map(_FULL_DAY.fullmatch, self.words))

    def slots(self, timings: Iterable[tuple[str, Timing]], leaning: Leaning) -> list[Slot]:
        """Read phrases of time, each with the word that joins it to the one before. Any of the slots may apply."""
        slots: list[Slot] = []
        for group in _groups(timings):
            if slots and (first := slots[0].at) and slots[0].facts and isinstance(first.base, Clock):
                # In "at 7 am on weekdays and at 9 on weekends", both are in the same half of the day.
                late = first.base.hour >= 18
                leaning = Leaning(DayPart.EVENING, range(7, 12)) if late else Leaning(hours=range(5, 12))
                if late and _days(group) not in ((), (5, 6)):
                    group.append(Timing("part", name="night"))  # Then "midnight on Fridays" is when Friday ends.
            slots.append(self._slot(group, leaning))
        return slots

    def _slot(self, timings: list[Timing], leaning: Leaning) -> Slot:
        said = {timing.kind: timing for timing in timings}
        part = next((each.name for each in timings if each.name in PARTS), "")
        slot = Slot()
        if (at := said.get("at")) and at.start:
            slot.at = self._time(at.start, part, leaning)
            if (until := said.pop("until", None)) and until.start:
                slot.until = self._time(until.start, "", Leaning(since=slot.at))
        hours = self._hours(said, part, leaning)
        if hours is None and part and not slot.at:
            hours, slot.part = PARTS[part], part
            self.notes.append(f"{'working hours' if part == 'work' else part}: {hours_words(hours)}")
        inside = hours is not None and "outside" not in said
        days = _days(timings)
        start = slot.at or (hours.start if hours and inside else None)
        if days and start and is_small_hours(start, part):
            days = tuple(sorted((day + 1) % 7 for day in days))
        if hours and inside:
            slot.facts.append(Fact(replace(hours, days=days or hours.days)))
        else:
            slot.facts += [opposite(Fact(hours))] if hours else []
            slot.facts += [Fact(Weekdays(days))] if days else []
        slot.facts += [Fact(Occasion.WORKDAY, each.name == "off") for each in timings if each.kind == "workday"][:1]
        slot.facts += [Fact(self._season(each)) for each in timings if each.kind in ("dates", "season")]
        return slot

    def _season(self, timing: Timing) -> Season:
        if timing.kind == "dates":
            return Season(*timing.numbers)
        first = (timing.numbers[0] + 6 * self.household.southern - 1) % 12 + 1
        last = (first + 1) % 12 + 1
        season = Season(first * 100 + 1, last * 100 + monthrange(2000, last)[1])
        self.notes.append(f"that season: {season_words(season)}")
        return season

    def _hours(self, said: dict[str, Timing], part: str, leaning: Leaning) -> Hours | None:
        whole, after, before = (
            said.get("window") or said.get("outside"),
            said.get("after"),
            said.get("before") or said.get("until"),
        )
        if whole and (after or before):
            raise UnsoundError
        first, last = (whole.start, whole.end) if whole else (after and after.start, before and before.start)
        if first and last:
            return self._both_ends(first, last, part, leaning)
        if first:
            morning = leaning.half is DayPart.MORNING and leaning.hours
            start = self._time(first, part, leaning if morning else Leaning(DayPart.EVENING, range(6, 13)))
            hours = Hours(start, _end_after(start, part))
            self.notes.append(f"after {time_words(start)}: until {time_words(hours.end)}")
            return hours
        if last:
            since = PARTS[part].start if part and part != "morning" else None
            end = self._time(last, "" if since else part, Leaning(hours=range(4, 11), since=since))
            hours = Hours(since or (SUNRISE if end.base is Landmark.SUNSET else MIDNIGHT), end)
            self.notes.append(f"before {time_words(end)}: from {time_words(hours.start)}")
            return hours
        return None

    def _both_ends(self, first: Time, last: Time, part: str, leaning: Leaning) -> Hours:
        if is_open(first) and not is_open(last) and not self.full_day:
            end = self._time(last, "", Leaning(since=SUNSET))
            return Hours(_last_before(first, end), end)
        usual = Leaning(hours=leaning.hours if leaning.half is DayPart.MORNING else range(0))
        if isinstance(first.base, Clock) and isinstance(last.base, Clock) and last.base.hour % 12 < first.base.hour:
            late = Leaning(DayPart.EVENING if last.base.hour > 4 else DayPart.MORNING, range(10, 12))
            usual = Leaning(hours=range(7, 10)) if first.base.hour < 10 else late
        start = self._time(first, part, usual)
        return Hours(start, last if is_open(start) else self._time(last, "", Leaning(since=start)))

    def _time(self, time: Time, part: str, leaning: Leaning) -> Time:
        """Settle "7", if anything says which 7 is meant."""
        if time.base is Landmark.MORNING and leaning.since:
            self.notes.append("morning: 06:00")
            return PARTS["morning"].start
        if not isinstance(clock := time.base, Clock) or clock.exact:
            return time
        if part in _HALVES or self.full_day:
            return Time(clock.in_part(_HALVES[part]) if part in _HALVES else replace(clock, exact=True))
        if (since := leaning.since) and not is_open(since):
            settled = min(_halves(time), key=lambda each: (seconds_of(each) - seconds_of(since) - 1) % DAY)
        elif clock.hour in leaning.hours:
            settled = Time(clock.in_part(leaning.half))
        elif leaning.until and not is_open(leaning.until):
            settled = _last_before(time, leaning.until)
        elif len(named := {_HALVES.get(each.removesuffix("s")) for each in self.words} - {None}) == 1:
            settled = Time(clock.in_part(named.pop() or leaning.half))
        else:
            return time
        self.notes.append(f"{clock.hour}:{clock.minute:02} is {time_words(settled)}")
        return settled


def _halves(time: Time) -> list[Time]:
    clock = time.base
    return [Time(Clock(clock.hour % 12 + hours, clock.minute)) for hours in (0, 12)] if isinstance(clock, Clock) else []


def _last_before(time: Time, end: Time) -> Time:
    return min(_halves(time), key=lambda each: (seconds_of(end) - seconds_of(each) - 1) % DAY)


def _end_after(start: Time, part: str) -> Time:
    if part in ("morning", "afternoon"):
        return PARTS[part].end
    if start.base in (Landmark.SUNSET, Landmark.SUNRISE):
        return SUNRISE if start.base is Landmark.SUNSET else SUNSET
    return MIDNIGHT if 5 * HOUR <= seconds_of(start) < 19 * HOUR else PARTS["night"].end


def _days(timings: list[Timing]) -> tuple[int, ...]:
    sets = [set(each.numbers) for each in timings if each.kind == "days"]
    if sets and not set.intersection(*sets):
        raise UnsoundError
    return tuple(sorted(set.intersection(*sets))) if sets else ()


def _groups(timings: Iterable[tuple[str, Timing]]) -> list[list[Timing]]:
    """Sort phrases of time into those that go together, and lend each group the days that it lacks."""
    groups: list[list[Timing]] = [[]]
    either = False
    timings = list(timings)
    for (link, timing), (_, following) in pairwise([*timings, ("", Timing(""))]):
        group, kinds = groups[-1], {each.kind for each in groups[-1]}
        if timing.kind == "days" and link != "and" and any(each.numbers == timing.numbers for each in group):
            continue
        if (
            timing.kind == "at"
            and link == ","
            and group
            and group[-1].start
            and isinstance(group[-1].start.base, Landmark)
        ):
            group.pop()  # "At bedtime (10 pm)".
            kinds.discard("at")
        if timing.kind == "at" and not link and group and group[-1].kind == "at":
            raise UnsoundError  # In "at nine, set it to cool at 23", the second is no time.
        completes = (
            timing.kind not in kinds and kinds | {timing.kind} >= {"after", "before"} and group[-1].kind != "days"
        )
        again = timing.kind in kinds and (timing.kind in ("at", "window") or link in ("and", "or"))
        fresh = link in ("and", ",", ".", "?") and timing.kind == "days" and "days" in kinds
        if link == "." and timing.kind == "days" and following.kind == "at" and kinds == {"at"}:
            fresh = either = True  # "At 6:45. On weekends, at 8".
        if group and (again or fresh or (link == "or" and not completes)):
            groups.append([])
            either = either or link in ("or", ",")
        groups[-1].append(timing)
    days = [each for each in groups[-1] if each.kind == "days"]
    if either and len(groups) == 2 and days and {each.kind for each in groups[0]} <= {"at", "daily", "part"}:
        # "At 11, or at 1 on weekends".
        groups[0].append(other_days(days[0].numbers))
    for group in groups:
        own = {each.kind for each in group}
        if own & {"at", "window", "part"}:
            donors = [each for other in groups if own & {each.kind for each in other} for each in other]
            own |= {"days", "workday"} if own & {"days", "workday"} else set()
            group += [
                each
                for kind in CALENDAR
                if kind not in own
                for each in [each for each in donors if each.kind == kind][:1]
            ]
    return [group for group in groups if group]
