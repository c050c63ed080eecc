"""All that is learned about the sensors. This is what is stored across a restart."""

from dataclasses import dataclass, field

from .baseline import Baseline
from .peaks import Peaks
from .readings import DAY, MINUTE, Sensor
from .routine import Routine
from .situation import Finding, Pattern, Situation
from .spells import Spells

NEW_USUAL_AFTER = 7 * DAY
"""What has been wrong for this long has come to stay, and is learned."""
_BOILING, _BAKING_DAYS = 100.0, 2
_TRACE_STEP, _TRACE_POINTS = 10 * MINUTE, 36


@dataclass(slots=True)
class Cadence:
    """How often a sensor is heard from."""

    heard: float
    first: float
    reports: int = 0
    gaps: Peaks = field(default_factory=Peaks)
    absences: Peaks = field(default_factory=Peaks)
    """The spells for which it was marked unavailable."""
    heartbeat: float = 0.0
    """The share of recent reports that said nothing new."""
    offline_since: float | None = None
    silent: bool = False


@dataclass(slots=True)
class Excursion:
    """A run of readings outside the usual range, on one side of it."""

    rising: bool
    since: float
    peak: float
    usual: tuple[float, float]
    z: float
    jump: float
    """The jump that was worth telling when it began. Its own peaks must not move that at midnight."""
    excess: float = 0.0
    """The furthest that it went, as a multiple of what would be worth telling."""
    far_since: float | None = None
    far_count: int = 0
    borne_out: bool = False
    reported: Finding | None = None
    told: bool = False


@dataclass(slots=True)
class Charge:
    """The state of a battery."""

    level: float
    lowest: float
    """Since it was last charged or replaced."""
    rising: bool = False
    recharged: tuple[float, ...] = ()
    """The last times that it was charged or replaced."""
    told: bool = False


@dataclass(slots=True)
class Track:
    """One sensor."""

    sensor: Sensor
    cadence: Cadence
    value: bool | float | None = None
    changed: float = 0.0
    resets: bool = False
    """It has been seen off. Some senders only ever say "on"."""
    flips: int = 0
    flips_since: float = 0.0
    baseline: Baseline | None = None
    excursion: Excursion | None = None
    recent: list[tuple[float, float]] = field(default_factory=list)
    """A thinned record of its last readings, for the plot of a finding."""
    away_days: tuple[int, ...] = ()
    greets: bool = False
    """It has been set off by somebody coming home, before their phone said so."""
    spells: dict[Pattern, Spells] = field(default_factory=dict)
    """Only of the conditions that it has been in."""
    timed_from: float | None = None
    floor: Peaks | None = None
    """The lowest power or flow of each day, negated."""
    charge: Charge | None = None
    baking_days: tuple[int, ...] = ()
    """The last days on which it stayed above boiling point."""
    idle: bool = False
    """It has been reported for noticing nothing."""
    inherited: bool = False
    """An earlier version named it, and it hasn't been heard since. It may go by another key now."""

    @property
    def measure(self) -> float:
        """Its value in °C, watts or litres a minute."""
        return self.sensor.measure(self.value or 0.0)

    @property
    def resting(self) -> float:
        """What it measures while nothing is being used."""
        floor = self.floor or Peaks()
        return -(floor.typical if floor.past else floor.today or 0.0)

    @property
    def is_in_an_oven(self) -> bool:
        """Whether its readings show that it is in an oven, whatever it is called. A fire doesn't come back."""
        return len(self.baking_days) == _BAKING_DAYS

    def note_baking(self, value: float, day: int) -> None:
        """Take in a temperature in °C, before it becomes the track's value. A failed probe repeats one value."""
        if value > _BOILING and self.measure > _BOILING and value != self.measure and day not in self.baking_days:
            self.baking_days = (*self.baking_days, day)[-_BAKING_DAYS:]

    def is_in(self, pattern: Pattern) -> bool:
        """Say whether a spell is under way."""
        return pattern in self.spells and self.spells[pattern].current is not None

    def usually_lasts(self, pattern: Pattern) -> float:
        """Return the length that few of its spells exceed, or 0 if it has had none."""
        return self.spells[pattern].usual if pattern in self.spells else 0.0

    def at_fault(self, at: float) -> bool:
        """Say whether a spell that was told goes on, so that nothing should be learned from its readings."""
        for spells in self.spells.values():
            if (spell := spells.current) and spell.told and at - spell.since < NEW_USUAL_AFTER:
                return True
        return False

    def remember(self, at: float, value: float) -> None:
        """Keep the newest reading, the first of an excursion, and otherwise one for each step of time."""
        recent, run = self.recent, self.excursion
        if len(recent) > 1 and recent[-1][0] - recent[-2][0] < _TRACE_STEP and not (run and run.since == recent[-1][0]):
            recent.pop()
        recent.append((at, value))
        if len(recent) > _TRACE_POINTS:
            del recent[0]


@dataclass(slots=True)
class Learned:
    """The whole state of a pipeline."""

    at: float = 0.0
    tracks: dict[str, Track] = field(default_factory=dict)
    routines: dict[str, Routine] = field(default_factory=dict)
    lulls: Peaks = field(default_factory=Peaks)
    """The gaps in which no sensor at all was heard."""
    open: dict[str, Situation] = field(default_factory=dict)
    rests: Spells | None = None
    """The spells in which nobody stirred."""
    last_stirred: str | None = None
    """The key of the last sensor to see movement."""
    knows_history: bool = False
    """It has learned what the recorder held."""
