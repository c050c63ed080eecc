"""The facts that a passage can state."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Setting:
    """A value for a key of the core configuration."""

    key: str
    value: str | float


@dataclass(frozen=True, slots=True)
class Place:
    """Where the home is, in words."""

    words: str


@dataclass(frozen=True, slots=True)
class Zones:
    """A time zone that was named loosely, such as "Pacific time". Any of these satisfies it."""

    words: str
    names: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Resident:
    """Somebody who lives here."""

    name: str
    me: bool = False


@dataclass(frozen=True, slots=True)
class Storey:
    """A floor."""

    name: str


@dataclass(frozen=True, slots=True)
class Room:
    """A room, and its floor if that was said."""

    name: str
    floor: str = ""


@dataclass(frozen=True, slots=True)
class Doorway:
    """Two rooms that open onto each other."""

    first: str
    second: str


@dataclass(frozen=True, slots=True)
class Placement:
    """A device that is in a room."""

    device: str
    room: str


@dataclass(frozen=True, slots=True)
class Utility:
    """Who supplies the home with something."""

    provider: str


@dataclass(frozen=True, slots=True)
class Aside:
    """Something that was understood, and has no counterpart in Home Assistant."""

    note: str


@dataclass(frozen=True, slots=True)
class Doubt:
    """Something that was meant as a fact, but can't be used as it is."""

    question: str


@dataclass(frozen=True, slots=True)
class Wish:
    """Words beside a fact that say when or how something should be, so that the passage is also a rule."""


type Fact = Setting | Place | Zones | Resident | Storey | Room | Doorway | Placement | Utility | Aside | Doubt | Wish
