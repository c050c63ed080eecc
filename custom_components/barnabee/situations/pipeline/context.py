"""What the detectors share."""

from collections.abc import Callable
from dataclasses import dataclass

from .deadlines import Deadlines
from .local_time import LocalTime
from .situation import Finding
from .surroundings import Surroundings
from .tracks import Learned


@dataclass(frozen=True, slots=True)
class Context:
    """The learned state, the two clocks, the other sensors, and where findings go."""

    learned: Learned
    local: LocalTime
    deadlines: Deadlines
    around: Surroundings
    report: Callable[[Finding], bool]
    """Returns False if the user doesn't want to hear of it."""
