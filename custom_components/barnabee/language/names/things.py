"""What a home has, as plain data."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Apart(StrEnum):
    """Why a thing stays out of "all", "the" and answers about the house. It still answers to its own name."""

    VEHICLE = auto()
    SETTING = auto()
    """It configures something, or shows a device's status."""
    APPLIANCE = auto()
    """A thermometer, door, light, fan or switch of an appliance or a machine."""
    SATELLITE = auto()
    """A voice satellite's own player."""
    DUPLICATE = auto()
    """A second appearance of a TV or a speaker."""


@dataclass(frozen=True, slots=True)
class Thing:
    """An entity. Its state is not here: that is read live."""

    id: str
    name: str
    """What to call it in a reply."""
    names: tuple[str, ...] = ()
    """Everything that it answers to, as the user wrote it."""
    area_id: str | None = None
    device_id: str | None = None
    device_name: str | None = None
    brand: str = ""
    """The device's manufacturer and model."""
    device_class: str | None = None
    exposed: bool = True
    secondary: bool = False
    """A configuration or diagnostic entity. It is never part of "all the lights"."""
    labels: frozenset[str] = frozenset()
    """Label names, in lower case."""
    choices: tuple[str, ...] = ()
    """Its sources, presets or options."""
    offers: tuple[tuple[str, tuple[str, ...]], ...] = ()
    """The same choices, by the attribute that lists them."""
    features: int = 0
    """Its supported features, as the flags of its domain."""
    platform: str | None = None
    """The integration that it comes from."""
    own_name: str = ""
    """Its name without its device's. The main entity of a device has none."""
    members: tuple[str, ...] | None = None
    """None unless it is a group. Empty for a group that doesn't list its members."""
    apart: Apart | None = None
    same_as: str | None = None
    """The entity that a duplicate repeats."""
    corrected: bool = False
    """The user has said whether it is apart."""

    @property
    def domain(self) -> str:
        """The part of the id before the dot."""
        return self.id.partition(".")[0]


@dataclass(frozen=True, slots=True)
class Area:
    """A room."""

    id: str
    name: str
    aliases: tuple[str, ...] = ()
    floor_id: str | None = None
    gauges: tuple[str, ...] = ()
    """The sensors that the user has chosen for its temperature and humidity."""


@dataclass(frozen=True, slots=True)
class Floor:
    """A storey."""

    id: str
    name: str
    aliases: tuple[str, ...] = ()
    level: int | None = None
