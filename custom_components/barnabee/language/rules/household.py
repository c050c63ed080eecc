"""What a rule needs to know of a home, besides its names."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from .form import Pressed


@dataclass(frozen=True, slots=True)
class Person:
    """Somebody who lives here."""

    id: str
    name: str
    phones: tuple[str, ...] = ()
    """Actions such as `notify.mobile_app_pixel`."""
    tracked: bool = True


@dataclass(frozen=True, slots=True)
class Press:
    """One way to press one button, in its integration's words."""

    kind: str
    """Such as `remote_button_double_press`, or `double`."""
    button: str
    """Such as `button_1` or `turn_on`. Empty if the kind says it all."""
    trigger: Pressed


@dataclass(frozen=True, slots=True)
class Remote:
    """A device whose presses are device triggers, with no event entity."""

    device_id: str
    name: str
    area_id: str | None
    presses: tuple[Press, ...]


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
    zones: Mapping[str, str] = field(default_factory=dict)
    """For each zone but home, the state of somebody who is in it."""
    workdays: tuple[str, ...] = ()
    """The sensors of the Workday integration."""
    next_alarm: str | None = None
    """Barnabee's sensor for the time of the next alarm."""
    due_event: str | None = None
    """Barnabee's event entity for an alarm or a reminder that is due."""
    remotes: tuple[Remote, ...] = ()
