"""Find the moments of the past at which a change, a count or a total would have been reached."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from math import inf

from ...language.rules.form import Moves
from .conditions import number
from .past import Past


def moved(moves: Moves, past: Past) -> Iterator[float]:
    """Yield, for each reading, when it had first been left far enough behind, if that was soon enough."""
    track = past.track(moves.reading.entity)
    values = [*map(number, track.values(moves.reading.attribute))]
    sign = 1 if moves.by > 0 else -1
    for index in range(max(1, track.index(past.start) + 1), len(values)):
        before, after = values[index - 1], values[index]
        if before is None or after is None or (after - before) * sign <= 0:
            continue
        for later in range(index, bisect_right(track.times, track.times[index] + moves.within)):
            if (value := values[later]) is not None and round(value - before, 6) * sign >= abs(moves.by):
                yield track.times[later]
                break


def counted(times: Iterable[float], wanted: int, within: float, past: Past) -> Iterator[float]:
    """Yield each time that brings the count, within a span or with 0 since midnight, to a number."""
    expiries: list[float] = []
    for time in sorted(times):
        expiries = [
            *(each for each in expiries if each > time),
            time + within if within else past.almanac.midnight(time),
        ]
        if len(expiries) == wanted:
            yield time


def totalled(spells: Iterable[tuple[float, float]], seconds: float, past: Past) -> Iterator[float]:
    """Yield each time that a day's spells add up to a limit, and the start of each later spell of that day."""
    used, midnight = 0.0, -inf
    for first, last in spells:
        start = max(first, past.start)
        while start < min(last, past.end):
            if start >= midnight:
                used, midnight = 0, past.almanac.midnight(start)
            end = min(last, midnight)
            if (due := start + max(0, seconds - used)) < end:
                yield due
            used, start = used + end - start, end
