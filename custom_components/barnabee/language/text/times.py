"""The names under which the grammars still import the readers of times."""

from ..times.read import read_clock, read_duration, read_until, read_when
from ..times.types import Clock, DayPart
from .phrasebook import Phrasebook

__all__ = ["TIMES", "in_half_day", "read_clock", "read_duration", "read_until", "read_when"]

TIMES = Phrasebook("times")


def in_half_day(clock: Clock, half: str) -> Clock:
    """Settle "7" as am, pm or night."""
    return clock.in_part({"am": DayPart.MORNING, "pm": DayPart.AFTERNOON}.get(half, DayPart.NIGHT))
