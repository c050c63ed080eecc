"""What a rule needs to know of a home, besides its names."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True, slots=True)
class Person:
    """Somebody who lives here."""

    id: str
    name: str
    phones: tuple[str, ...] = ()
    """Actions such as `notify.mobile_app_pixel`."""
    tracked: bool = True


@dataclass(frozen=True, slots=True)
class Household:
    """A snapshot, which another thread may read."""

    people: tuple[Person, ...] = ()
    owner: str | None = None
    """The person who is "me"."""
    phones: tuple[str, ...] = ()
    """Every phone's notify action, whether or not its owner is known."""
    temperature_unit: str = "°C"
    southern: bool = False
    """South of the equator, where winter is in July."""
    attributes: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """Each entity's attributes, for its unit, range and choices."""
