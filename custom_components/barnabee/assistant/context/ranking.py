"""Rank the things that one clause could be about."""

import heapq
from collections import defaultdict
from collections.abc import Callable, Iterable, Set
from dataclasses import dataclass
from itertools import islice
from math import log
from typing import Any

from ...language.names.lexicon import Lexicon
from ...language.names.matching import Reading, is_called
from .hints import Cue, Hints

type Activity = Callable[[str], float]
"""Gives 0 for a thing that is unreachable, 1 if it is off or shut, 2 if on or open, and a little more if lately so."""

_READ_ONLY = {"sensor", "binary_sensor"}
_CLOSELY_SCORED = 300
_MOST = 12


@dataclass(frozen=True, slots=True)
class Ranking:
    """The best things for a cue, out of all that it covers."""

    best: list[str]
    covered: Set[str]


@dataclass(frozen=True, slots=True)
class Ranker:
    """Ranks the things of a home, for talk in one part of it."""

    lexicon: Lexicon
    activity: Activity
    near: frozenset[str]
    """The areas that are meant when none is named."""

    def named(self, hints: Hints) -> list[tuple[float, str]]:
        """Score the things whose names share words with the clause, best first."""
        lexicon = self.lexicon
        evidence: dict[str, float] = defaultdict(float)
        for word in hints.telling:
            if having := lexicon.by_word[word]:
                weight = hints.words[word] * 2 / (1 + 0.2 * log(len(having)))  # A rare word says more.
                for each in having:
                    evidence[each] += weight
        for name in hints.names:
            for each in lexicon.by_name[name] | lexicon.by_choice[name]:
                evidence[each] += 0.5 + len(name) / 2
        for each in [each for each in evidence if lexicon.things[each].apart]:
            if not is_called(lexicon.known[each], Reading(tuple(sorted(hints.telling))), lexicon):
                del evidence[each]
        placed = self._in_places(hints)
        cued = [self._select(cue) for cue in hints.cues] if evidence else []
        for each in evidence:
            if hints.places:
                evidence[each] += 2 if each in placed else -1.5
            elif lexicon.things[each].area_id in self.near:
                evidence[each] += 1.5
            evidence[each] += any(each in things for things in cued)
        rough = heapq.nlargest(_CLOSELY_SCORED, evidence.items(), key=lambda item: (item[1], item[0]))
        scores = [(score + self._fit(each, hints), each) for each, score in rough]
        return sorted(scores, key=lambda item: (-item[0], item[1]))[:_MOST]

    def cued(self, cue: Cue, hints: Hints, named: Iterable[str] = (), unwanted: Set[str] = frozenset()) -> Ranking:
        """Rank a cue's things: those in the named room, else those near the speaker, else all of them."""
        lexicon = self.lexicon
        things = {each for each in self._select(cue) if not lexicon.things[each].apart}
        near = self.near.union(lexicon.things[each].area_id for each in named if each in things)
        close = things & (self._in_places(hints) if hints.places else lexicon.in_areas(near - {None}))
        if hints.places:
            covered = close or (things if cue.wide or hints.kinds else close)
        else:
            covered = things if cue.wide or not close or "everywhere" in hints.flags else close
        floors = {lexicon.areas[each].floor_id for each in hints.area_ids or self.near if each in lexicon.areas}
        same_floor = lexicon.in_areas(area.id for area in lexicon.areas.values() if area.floor_id in floors - {None})
        idle_first = "idle_first" in hints.flags and "active_first" not in hints.flags
        everywhere = "everywhere" in hints.flags

        def key(each: str) -> tuple[Any, ...]:
            thing, activity = lexicon.things[each], self.activity(each)
            return (
                each in unwanted,
                thing.secondary,
                not everywhere and each not in close,
                activity == 0,
                (activity >= 2) == idle_first,
                thing.domain in _READ_ONLY,
                thing.domain != "light",
                -activity if thing.domain == "media_player" else 0,
                each not in same_floor,
                each,
            )

        return Ranking(heapq.nsmallest(_MOST, self._shortlist(covered, close, idle_first), key=key), covered)

    def _shortlist(self, covered: Set[str], close: Set[str], idle_first: bool) -> Set[str]:
        """Of thousands, keep those that are close, and enough of those in the wanted state."""
        if len(covered) <= _CLOSELY_SCORED:
            return covered
        ordered = sorted(covered)
        wanted = (each for each in ordered if (self.activity(each) >= 2) != idle_first)
        return {*sorted(close)[:_CLOSELY_SCORED], *islice(wanted, 8 * _MOST), *ordered[:_MOST]}

    def _fit(self, thing_id: str, hints: Hints) -> float:
        """Score how much of a thing's name was said, and whether it is the sort of thing that was asked for."""
        known = self.lexicon.known[thing_id]
        room = {word.casefold() for word in (self.lexicon.area_name(known.thing) or "").split()}
        names = ([word for word in name if word not in room] or name for name in (*known.literal, *known.derived))
        said = max((sum(hints.words.get(word, 0) for word in name) / len(name) for name in names), default=0)
        passive = known.thing.domain in _READ_ONLY and "acting" in hints.flags
        return 2.5 * said + bool(known.kinds & hints.kinds) - known.thing.secondary / 2 - passive / 2

    def _in_places(self, hints: Hints) -> set[str]:
        """Return what is in the named places, or is named after one, as the Upstairs thermostat is."""
        found = self.lexicon.in_areas(hints.area_ids)
        for place in hints.places:
            found |= _common(self.lexicon.by_word[word] for word in place)
        return found

    def _select(self, cue: Cue) -> set[str]:
        found: set[str] = set()
        for selector in cue.selectors:
            domain, _, device_class = selector.partition(".")
            if device_class:
                found.update(self.lexicon.by_class[domain, device_class])
            else:
                found.update(self.lexicon.by_kind[selector], self.lexicon.by_domain[selector])
        return found


def _common(sets: Iterable[Set[str]]) -> Set[str]:
    smallest, *others = sorted(sets, key=len)
    return {each for each in smallest if all(each in other for other in others)}
