"""A stretch of the home's history, as plain data. Times are Unix timestamps."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import inf
from typing import Any

from .almanac import Almanac

LONG_AGO = -inf
"""The time of a state that was already there when the history begins."""


@dataclass(frozen=True, slots=True)
class Track:
    """One entity's history, oldest first. Before its first time the entity is missing."""

    times: Sequence[float] = ()
    states: Sequence[str] = ()
    attributes: Mapping[str, Sequence[Any]] = field(default_factory=dict)
    """For each attribute that a rule watches, its value at each time."""

    def index(self, time: float) -> int:
        """Return which entry holds at a time, or -1."""
        return bisect_right(self.times, time) - 1

    def values(self, attribute: str | None) -> Sequence[Any]:
        """Return the states, or the values of an attribute."""
        if attribute is None:
            return self.states
        return self.attributes.get(attribute) or [None] * len(self.times)

    def value(self, attribute: str | None, time: float) -> Any:
        """Return the state or an attribute's value at a time, or None if the entity was missing."""
        return self.values(attribute)[index] if (index := self.index(time)) >= 0 else None

    def changed(self, index: int) -> float:
        """Return an entry's `last_changed`, which a change of attributes leaves alone."""
        while index > 0 and self.states[index - 1] == self.states[index]:
            index -= 1
        return self.times[index]


@dataclass(frozen=True, slots=True)
class Appointment:
    """An event on a calendar."""

    start: float
    end: float
    title: str


@dataclass(frozen=True, slots=True)
class Past:
    """What happened after `start`, when the rule is taken to be approved, and until `end`."""

    start: float
    end: float
    tracks: Mapping[str, Track]
    almanac: Almanac
    calendars: Mapping[str, Sequence[Appointment]] = field(default_factory=dict)

    def track(self, entity_id: str) -> Track:
        """Return an entity's history, which may be empty."""
        return self.tracks.get(entity_id) or Track()

    def appointments(self, calendar: str, words: str) -> list[Appointment]:
        """Return a calendar's events that have some words in their title."""
        return [each for each in self.calendars.get(calendar, ()) if words.lower() in each.title.lower()]
