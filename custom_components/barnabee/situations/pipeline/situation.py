"""Findings about single sensors, and the situations that they add up to."""

from dataclasses import dataclass, replace
from enum import IntEnum, StrEnum, auto
from math import prod
from typing import Final

from .readings import Sensor

WORTH_TELLING: Final = 0.4
URGENT_ABOVE: Final = 0.7


class Category(StrEnum):
    """What a kind of situation is about."""

    SAFETY = auto()
    ENVIRONMENT = auto()
    ACTIVITY = auto()
    DEVICE = auto()


class Kind(StrEnum):
    """What was found."""

    LEAK = auto()
    SMOKE = auto()
    GAS = auto()
    CARBON_MONOXIDE = auto()
    HOT = auto()
    COLD = auto()
    HUMID = auto()
    DRY = auto()
    HIGH = auto()
    LOW = auto()
    RUNNING = auto()
    BURST = auto()
    LEFT_ON = auto()
    LEFT_OPEN = auto()
    STOPPED = auto()
    UNUSUAL_HOUR = auto()
    WHILE_AWAY = auto()
    INACTIVITY = auto()
    SILENT = auto()
    OUTAGE = auto()
    FAULT = auto()
    STUCK = auto()
    BATTERY = auto()

    @property
    def category(self) -> Category:
        """The category that it belongs to."""
        return _CATEGORIES.get(self, Category.ENVIRONMENT)


_CATEGORIES: Final = (
    dict.fromkeys((Kind.LEAK, Kind.SMOKE, Kind.GAS, Kind.CARBON_MONOXIDE), Category.SAFETY)
    | dict.fromkeys((Kind.UNUSUAL_HOUR, Kind.WHILE_AWAY, Kind.INACTIVITY), Category.ACTIVITY)
    | dict.fromkeys((Kind.SILENT, Kind.OUTAGE, Kind.FAULT, Kind.STUCK, Kind.BATTERY), Category.DEVICE)
)
PRESSING: Final = frozenset(
    (Kind.RUNNING, Kind.BURST, Kind.LEFT_ON, Kind.LEFT_OPEN, Kind.STOPPED, Kind.INACTIVITY, Kind.OUTAGE)
)
"""These get worse while nobody knows, so they don't wait for the digest."""


class Pattern(StrEnum):
    """The condition that a sensor has stayed in."""

    OPEN = auto()
    FLOWING = auto()
    GUSHING = auto()
    ON = auto()
    DRAWING = auto()
    RUNNING = auto()
    RESTING = auto()
    DAMP = auto()
    UNCHANGED = auto()
    UNUSED = auto()
    STILL = auto()
    THAWING = auto()
    WARMING = auto()
    FREEZING = auto()
    HEATING_FAILED = auto()
    FLAT = auto()


class Grade(IntEnum):
    """The three bands of severity."""

    MINOR = auto()
    TELL = auto()
    URGENT = auto()

    @classmethod
    def of(cls, severity: float) -> Grade:
        """Return the band of a severity."""
        if severity > URGENT_ABOVE:
            return cls.URGENT
        return cls.TELL if severity >= WORTH_TELLING else cls.MINOR


type Point = tuple[float, float, float | None, float | None]
"""A time, a value, and the low and high of the usual range at that time."""


@dataclass(frozen=True, slots=True)
class Finding:
    """One thing out of the ordinary about one sensor. Values are in the sensor's own unit."""

    sensor: Sensor
    kind: Kind
    severity: float
    since: float
    at: float
    ongoing: bool = False
    """It keeps its situation open until the sensor says otherwise."""
    value: float | None = None
    usual: tuple[float, float] | None = None
    z: float | None = None
    count: int = 1
    trace: tuple[Point, ...] = ()
    routine: tuple[float, ...] = ()
    """For each half hour of the day, the share of days with activity."""
    pattern: Pattern | None = None
    lasted: float = 0.0
    usually_lasts: float | None = None
    outdoors: float | None = None
    """The temperature outdoors, where that is part of the story."""


@dataclass(frozen=True, slots=True)
class Assessment:
    """A model's opinion. Its actions are suggestions for people, and are never run."""

    severity: float
    text: str = ""
    tags: tuple[str, ...] = ()
    actions: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Situation:
    """Findings that belong together, the gravest first."""

    id: str
    findings: tuple[Finding, ...]
    severity: float
    raised: float
    """When it reached its grade."""
    summary: str
    night: bool = False
    closed: float | None = None
    assessment: Assessment | None = None

    @property
    def grade(self) -> Grade:
        """Whether it is minor, worth telling or urgent."""
        return Grade.of(self.severity)

    @property
    def kind(self) -> Kind:
        """The kind of its gravest finding."""
        return self.findings[0].kind

    @property
    def is_pressing(self) -> bool:
        """Whether it is told at once, though it may not be urgent."""
        first = self.findings[0]
        entered = first.kind is Kind.WHILE_AWAY and first.severity >= URGENT_ABOVE
        return self.grade is Grade.URGENT or first.kind in PRESSING or first.pattern is Pattern.WARMING or entered

    @property
    def kinds(self) -> list[Kind]:
        """Each kind in it."""
        return list(dict.fromkeys(finding.kind for finding in self.findings))

    @property
    def started(self) -> float:
        """When its first sign showed."""
        return min(finding.since for finding in self.findings)

    @property
    def zones(self) -> list[str]:
        """The ids of its zones."""
        return list(dict.fromkeys(finding.sensor.zone for finding in self.findings if finding.sensor.zone))

    @property
    def sensors(self) -> list[str]:
        """The ids of its sensors."""
        return list(dict.fromkeys(finding.sensor.id for finding in self.findings))

    @property
    def tags(self) -> list[str]:
        """Its kinds, categories, patterns and sensor types, and whether it was at night."""
        own = {str(tag) for f in self.findings for tag in (f.kind, f.kind.category, f.pattern, f.sensor.type) if tag}
        return sorted(own - {"level", "other"} | ({"night"} if self.night else set()))

    @property
    def confidence(self) -> float:
        """How sure it is. Each device is one witness, however many sensors it has."""
        doubts: dict[str, float] = {}
        for finding in self.findings:
            doubts.setdefault(finding.sensor.device, _DOUBT[Grade.of(finding.severity)])
        return min(0.99, round(1 - prod(doubts.values()), 2))


_DOUBT: Final = {Grade.MINOR: 0.6, Grade.TELL: 0.4, Grade.URGENT: 0.1}


class Phase(StrEnum):
    """What happened to a situation."""

    RAISED = auto()
    """It is worth telling for the first time."""
    ESCALATED = auto()
    """It was told, and has become urgent, or an alarm has spread to another zone or sounded again."""
    UPDATED = auto()
    REDRAWN = auto()
    """Only its readings have changed. The panel shows that, and no event is fired."""
    ASSESSED = auto()
    CLOSED = auto()


@dataclass(frozen=True, slots=True)
class Change:
    """A situation as it now stands. A minor one is only ever updated and closed."""

    phase: Phase
    situation: Situation

    @property
    def is_news(self) -> bool:
        """Whether the household should hear of it."""
        return self.phase in (Phase.RAISED, Phase.ESCALATED)


def assessed(situation: Situation, assessment: Assessment, at: float) -> Change:
    """Add a model's opinion. It can raise the severity and never lowers it, and it can't call an alarm harmless."""
    if situation.kind.category is Category.SAFETY:
        assessment = replace(assessment, severity=max(assessment.severity, situation.severity))
    after = replace(situation, assessment=assessment, severity=max(situation.severity, assessment.severity))
    if after.grade > situation.grade:
        return Change(Phase.ESCALATED, replace(after, raised=at))
    return Change(Phase.ASSESSED, after)
