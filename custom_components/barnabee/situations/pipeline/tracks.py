"""All that is learned about the sensors. This is what is stored across a restart."""

from dataclasses import dataclass, field

from .baseline import Baseline
from .peaks import Peaks
from .readings import Sensor
from .routine import Routine
from .situation import Finding, Situation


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


@dataclass(slots=True)
class Learned:
    """The whole state of a pipeline."""

    at: float = 0.0
    tracks: dict[str, Track] = field(default_factory=dict)
    routines: dict[str, Routine] = field(default_factory=dict)
    lulls: Peaks = field(default_factory=Peaks)
    """The gaps in which no sensor at all was heard."""
    open: dict[str, Situation] = field(default_factory=dict)
