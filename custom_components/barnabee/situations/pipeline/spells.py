"""How long a sensor usually stays in some condition: open, running, damp, at rest."""

from dataclasses import dataclass, field
from math import inf
from statistics import median
from typing import NamedTuple

from .peaks import Peaks
from .readings import DAY, HOUR

_KEPT, _KEPT_FOR = 40, 35 * DAY
_BEYOND_HABIT, _BEYOND_PRECEDENT = 2.0, 1.25
_SAME_TIME_OF_DAY = 2 * HOUR
_SETTLING_IN = 14 * DAY
_NEW_HABIT = 3  # Days of the last seven.
_SATURDAY = 5


@dataclass(frozen=True, slots=True)
class Patience:
    """How long is too long for a condition, whatever the sensor."""

    least: float
    most: float = inf
    """It is told by then, unless it has lasted as long before, at this time of day."""
    wary: bool = False
    """Only what happens day after day sets a precedent."""
    times_usual: float = _BEYOND_HABIT

    @property
    def modest(self) -> float:
        """The longest spell that could be somebody's way of doing things, such as a slow roast."""
        return 1.5 * min(self.most, 2 * self.least)


@dataclass(slots=True)
class Spell:
    """An unbroken stay in a condition."""

    since: float
    last: float
    """The last reading that showed it."""
    peak: float = 0.0
    step: float = 0.0
    """The time between readings. It may have begun that much earlier."""
    sampled: bool = False
    """The sensor reports whether or not anything changes, so only a reading shows that it goes on."""
    paused: float | None = None
    reported: float | None = None
    told: bool = False


class LongSpell(NamedTuple):
    """A past spell that was long enough to set a precedent."""

    since: float
    length: float
    weekday: int
    told: bool
    peak: float


@dataclass(slots=True)
class Spells:
    """One sensor's spells in one condition. What was told sets no precedent, unless it keeps happening."""

    first: float
    """When the timing began."""
    current: Spell | None = None
    longest: Peaks = field(default_factory=Peaks)
    long: tuple[LongSpell, ...] = ()

    @property
    def usual(self) -> float:
        """The length that few spells exceed."""
        return self.longest.habit if self.longest.past else self.longest.today or 0.0

    def learn(self, spell: Spell, length: float, day: int, patience: Patience) -> None:
        """Take in a spell that has ended. `day` is the local day on which it began."""
        if not spell.told:
            self.longest.note(day, length)
        if length * _BEYOND_PRECEDENT > min(patience.least, patience.most - 1.5 * spell.step):
            kept = [each for each in self.long if spell.since - each.since < _KEPT_FOR]
            if len(kept) >= _KEPT:
                kept.remove(min(kept, key=lambda each: each.length))
            self.long = (*kept, LongSpell(spell.since, length, _weekday(day), spell.told, spell.peak))

    def limit(self, spell: Spell, day: int, patience: Patience) -> float:
        """Return how long a spell may last before it is worth telling."""
        limit = min(max(patience.least, patience.times_usual * self.usual), patience.most - 1.5 * spell.step)
        if not self.long:
            return limit
        lengthy = [each for each in self.long if self._counts(each, patience) and each.length > patience.most]
        if len({each.since % DAY // (6 * HOUR) for each in lengthy}) > 2:
            # It stays so for long at any time of day.
            limit = _BEYOND_HABIT * max(each.length for each in lengthy)
        return max(limit, self.precedent(spell.since, day, patience))

    def precedent(self, since: float, day: int, patience: Patience) -> float:
        """Return how long a spell may last for having done so before, at about this time of day."""
        near = [each for each in self.long if since - each.since < _KEPT_FOR and _at_the_same_time(each, since)]
        counted = [each for each in near if self._counts(each, patience)]
        others = [each for each in near if each not in counted]
        if len(weekdays := {each.weekday for each in counted}) == 1 < len(counted) and _weekday(day) not in weekdays:
            counted = []  # Sunday's roast is no precedent for a Tuesday.
        lengths = [each.length for each in counted]

        ago = {round((since - each.since) / DAY) for each in others}
        if len(ago & set(range(1, 8))) >= _NEW_HABIT or (not patience.wary and {7, 14} <= ago):
            lengths.append(median(each.length for each in others))
        elif not patience.wary and len(modest := [e.length for e in others if e.length <= patience.modest]) > 1:
            lengths.append(max(modest))
        return _BEYOND_PRECEDENT * max(lengths, default=0.0)

    def has_seen(self, spell: Spell, length: float, patience: Patience) -> bool:
        """Say whether there has been a spell about as long and as strong, at any time of day."""
        return any(
            length <= _BEYOND_HABIT * each.length and spell.peak <= _BEYOND_PRECEDENT * each.peak
            for each in self.long
            if self._counts(each, patience)
        )

    def _counts(self, spell: LongSpell, patience: Patience) -> bool:
        # In a sensor's first days, what is told is more likely a habit that isn't known yet than a fault.
        settling_in = spell.since - self.first < _SETTLING_IN and spell.length <= 2.5 * patience.most
        return not patience.wary and (not spell.told or settling_in)


def _at_the_same_time(earlier: LongSpell, since: float) -> bool:
    apart = (since - earlier.since) % DAY
    return min(apart, DAY - apart) <= max(_SAME_TIME_OF_DAY, earlier.length / 3)


def _weekday(day: int) -> int:
    """Return the day of the week, with Saturday and Sunday as one. The first day of 1970 was a Thursday."""
    return min((day + 3) % 7, _SATURDAY)
