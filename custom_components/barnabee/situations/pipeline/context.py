"""What the detectors share."""

from collections.abc import Callable
from dataclasses import dataclass

from .deadlines import Deadlines
from .local_time import LocalTime
from .situation import Finding
from .tracks import Learned


@dataclass(frozen=True, slots=True)
class Context:
    """The learned state, the two clocks, and where findings go."""

    learned: Learned
    local: LocalTime
    deadlines: Deadlines
    report: Callable[[Finding], None]
