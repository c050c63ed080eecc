"""The form of one row in the table of abilities."""

from dataclasses import dataclass
from enum import Enum, auto

from ..meaning import Setting, Verb


class Access(Enum):
    """What an ability does to a way into the house."""

    OPENS = auto()
    SHUTS = auto()


@dataclass(frozen=True, slots=True)
class Scale:
    """The numbers that a setting takes, as they are spoken."""

    low: float = 0
    high: float = 100
    step: float = 10
    """How far "up" and "down" go."""
    factor: float = 1
    """What the attribute is multiplied by to give the spoken number."""
    limits: tuple[str, str] | None = None
    """The attributes in which an entity gives its own lowest and highest."""


@dataclass(frozen=True, slots=True)
class Ability:
    """One thing that the entities of a domain can do. Where rows share a key, the first that is supported is used."""

    domain: str
    key: Verb | Setting
    service: str
    feature: str = ""
    """The flag that it needs, by its name in Home Assistant's `EntityFeature` enum for the domain."""
    done: tuple[str, ...] = ()
    """The states that mean it is done. With none, and no attribute, it is enough that the call returns."""
    also: tuple[str, ...] = ()
    """The states in which some devices come to rest instead: a Sonos that is stopped shows "paused"."""
    only_while: tuple[str, ...] = ()
    """The only states in which it has any effect, if there are such."""
    field: str = ""
    """The key of the service's data that takes the value."""
    attribute: str | None = None
    """The attribute that shows the value. With none, a setting's value is the entity's state."""
    value: str | bool | None = None
    """The value that belongs to a verb: an alarm's mode, or whether it is muted."""
    scale: Scale | None = None
    """For a setting that is a number."""
    choices: str | tuple[str, ...] = ()
    """For a setting that is picked by name: the attribute that lists the names, or the names themselves."""
    spoken: tuple[Verb | Setting, ...] = ()
    """The other verbs or settings that mean this in its domain: to turn on a valve is to open it."""
    stretched: tuple[Verb | Setting, ...] = ()
    """Those that mean it only if nothing else that was named takes them. The key itself may be one."""
    instead: Verb | None = None
    """The next best, for an entity that lacks the feature."""
    access: Access | None = None
    switches_on: bool = False
    """Setting it also turns the entity on, so that turning it off is what ends it."""
    is_slow: bool = False
    """It takes minutes and must not be cut short, so it is started and not waited for."""
    by_skill: bool = False
    """Only a skill asks for it, since its value or its entity has to be looked up. No form or grammar offers it."""
    lacking: str = "can't do that"
    """What to say after the name of an entity that lacks the feature."""
