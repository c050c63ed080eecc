"""What the gate is asked to do, and what came of it."""

from dataclasses import dataclass
from enum import StrEnum, auto

from homeassistant.core import State

from ..language.meaning import Action, Naming


@dataclass(frozen=True, slots=True)
class Step:
    """One exact action on one entity."""

    entity_id: str
    action: Action
    naming: Naming


class Status(StrEnum):
    """How a step ended."""

    DONE = auto()
    ALREADY = auto()
    UNDER_WAY = auto()
    """The device is slow. It is watched, and a failure is reported later."""
    UNAVAILABLE = auto()
    JAMMED = auto()
    NO_RESPONSE = auto()
    OVERRULED = auto()
    """An automation that the step set off has changed it back."""
    FAILED = auto()
    REFUSED = auto()
    """The device can't do it, and the result's reason says why."""
    FORBIDDEN = auto()
    """Not exposed, or not for this user."""
    BARRED = auto()
    """It would open an empty house for somebody who isn't signed in. The result's reason says why it is empty."""


@dataclass(frozen=True, slots=True)
class Result:
    """A step, with the states before and after it."""

    step: Step
    status: Status
    before: State | None = None
    after: State | None = None
    reason: str = ""
    context_id: str | None = None

    @property
    def acted(self) -> bool:
        """Whether the device did it, or is doing it."""
        return self.status in {Status.DONE, Status.UNDER_WAY}

    @property
    def ok(self) -> bool:
        """Whether the device is, or soon will be, as was asked."""
        return self.acted or self.status is Status.ALREADY


@dataclass(frozen=True, slots=True)
class Outcome:
    """What the gate did with some steps."""

    results: tuple[Result, ...] = ()
    held: tuple[Step, ...] = ()
    """Steps that would open the house, and were not run for want of a "yes"."""
