"""At what times of day a door, a zone or the whole home is active."""

from dataclasses import dataclass, field
from statistics import median

SLOTS = 48
_REACH = 2  # Half hours on each side that count as the same time of day.
_DAYS_KEPT = 42
_NEW_HABIT = 3  # Days of the last seven.


def _around(slot: int) -> int:
    return sum(1 << (slot + step) % SLOTS for step in range(-_REACH, _REACH + 1))


_WINDOWS = [_around(slot) for slot in range(SLOTS)]


@dataclass(slots=True)
class Routine:
    """For each of the last days with any activity, a bit for each half hour."""

    first_day: int
    usual: dict[int, int] = field(default_factory=dict)
    odd: dict[int, int] = field(default_factory=dict)
    """Activity that was reported. It sets no precedent, unless it keeps happening."""

    def note(self, day: int, slot: int, *, odd: bool = False) -> None:
        """Take in activity."""
        days = self.odd if odd else self.usual
        days[day] = days.get(day, 0) | 1 << slot
        if len(days) > _DAYS_KEPT:
            del days[min(days)]

    def knows(self, today: int, slot: int) -> bool:
        """Say whether activity at about this time has a precedent on an earlier day."""
        window = _WINDOWS[slot]
        if any(bits & window for day, bits in reversed(self.usual.items()) if day != today):
            return True
        ago = {today - day for day, bits in self.odd.items() if bits & window}
        return len(ago & set(range(1, 8))) >= _NEW_HABIT or {7, 14} <= ago

    def share(self, today: int, slot: int) -> float:
        """Return the share of earlier active days that had activity at about this time."""
        earlier = [bits for day, bits in self.usual.items() if day != today]
        return sum(bool(bits & _WINDOWS[slot]) for bits in earlier) / len(earlier) if earlier else 0.0

    def ordinary_days(self, today: int) -> list[int]:
        """Return the earlier days that had at least half the usual activity, oldest first."""
        earlier = {day: bits.bit_count() for day, bits in self.usual.items() if day != today}
        return sorted(day for day, slots in earlier.items() if 2 * slots >= median(earlier.values()))

    def evidence(self) -> float:
        """Return how often any time of day would have been active, were activity spread evenly.

        The higher it is, the less an empty time can be chance.
        """
        return sum(bits.bit_count() for bits in self.usual.values()) * (2 * _REACH + 1) / SLOTS

    def shares(self) -> tuple[float, ...]:
        """Return, for each half hour, the share of days with activity."""
        days = self.usual.values()
        return tuple(round(sum(bits >> slot & 1 for bits in days) / max(1, len(days)), 2) for slot in range(SLOTS))
