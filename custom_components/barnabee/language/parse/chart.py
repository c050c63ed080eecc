"""Find the readings of a lattice, cheapest first.

The chart is filled from the top down, and each symbol is read at most once at each word. For each stretch of words it
keeps only the few cheapest distinct values, so the work is polynomial however ambiguous the grammar is.
"""

from collections.abc import Callable, Iterable
from functools import cached_property
from operator import itemgetter
from typing import Any, NamedTuple, assert_never

from .grammar import Grammar, Production
from .lattice import Lattice, Reading
from .patterns import Choice, Cost, Pattern, Repeat, Series, Symbol, Word

_DEEPEST = 48
_BY_COST = itemgetter(2)

type _Path = tuple[int, Any, float, tuple[int, ...]]
"""A match under way, laid out like a `Reading`. In place of a value it has the (label, value) pairs kept so far."""
type _Gap = tuple[int, float, tuple[int, ...]]
"""Where the next part may start, the cost of getting there, and the words skipped."""


class TooComplexError(Exception):
    """The words would take more work to read than is allowed."""


class Costed(NamedTuple):
    """What an action returns to make its value less likely, or more."""

    value: Any
    cost: float


class Chart:
    """The readings of one lattice.

    It is strict unless `skip_cost` is given. That returns the cost of leaving out the word at an index, or None if the
    word can't be left out. At most `longest_skip` words in a row are. `beam` is how many values a stretch keeps.
    After `budget` steps it raises `TooComplexError`.
    """

    def __init__(
        self,
        grammar: Grammar,
        lattice: Lattice,
        *,
        context: Any = None,
        skip_cost: Callable[[int], float | None] | None = None,
        longest_skip: int = 4,
        beam: int = 6,
        budget: int = 400_000,
    ) -> None:
        self._grammar, self._lattice, self._context = grammar, lattice, context
        self._skip_cost, self._longest_skip, self._beam, self._budget = skip_cost, longest_skip, beam, budget
        self._words = lattice.words
        self._cells: dict[tuple[str, int], list[Reading]] = {}
        self._gaps: dict[int, list[_Gap]] = {}
        self._openers: dict[int, list[str]] = {}
        self._possible: dict[Production, bool] = {}
        self._depth = 0

    def readings(self, symbol: str, *, only: Production | None = None) -> list[Reading]:
        """Return the distinct readings of all the words as a symbol, cheapest first. `only` tries one production."""
        size = len(self._words)
        return self._best(
            Reading(size, value, cost + before + after, leading + skipped + trailing)
            for start, before, leading in self._gaps_at(0)
            for end, value, cost, skipped in (self._apply(only, start) if only else self.starting_at(symbol, start))
            for last, after, trailing in self._gaps_at(end)
            if last == size
        )

    def starting_at(self, symbol: str, start: int) -> list[Reading]:
        """Return the readings of a symbol that start at a word, wherever they end. The cheapest is first."""
        if (cell := self._cells.get((symbol, start))) is None:
            cell = self._cells[symbol, start] = self._read(symbol, start) if start < len(self._words) else []
        return cell

    def _read(self, symbol: str, start: int) -> list[Reading]:
        grammar, words = self._grammar, self._words
        found = self._lattice.spans(symbol, start) if symbol in grammar.inputs else []
        if phrases := grammar.phrases.get(symbol):
            for phrase, value in phrases.get(words[start], ()):
                if words[start : start + len(phrase)] == phrase:
                    found.append(Reading(start + len(phrase), value))
        if index := grammar.by_opener[symbol]:
            if start not in self._openers:
                self._openers[start] = self._lattice.openers(start)
            for production in {each: None for key in self._openers[start] for each in index.get(key, ())}:
                if self._is_possible(production):
                    found += self._apply(production, start)
        return self._best(found) if len(found) > 1 else found

    @cached_property
    def _keys(self) -> set[str]:
        return {key for start in range(len(self._words)) for key in self._lattice.openers(start)}

    def _is_possible(self, production: Production) -> bool:
        """Say whether the sentence has, anywhere, some word for each part that a production can't do without."""
        if (known := self._possible.get(production)) is None:
            known = self._possible[production] = not any(map(self._keys.isdisjoint, self._grammar.needs[production]))
        return known

    def _apply(self, production: Production, start: int) -> list[Reading]:
        if self._depth >= _DEEPEST:
            raise TooComplexError
        self._depth += 1
        paths = self._advance(production.pattern, [(start, (), production.cost, ())], start, production.tight)
        self._depth -= 1
        found = []
        for end, kept, cost, skipped in self._best(paths) if len(paths) > 1 else paths:
            value = self._build(production, kept, range(start, end))
            if isinstance(value, Costed):
                value, cost = value.value, cost + value.cost
            if value is not None:
                found.append(Reading(end, value, cost, skipped))
        return found

    def _build(self, production: Production, kept: Iterable[tuple[str, Any]], extent: range) -> Any:
        self._budget -= 5
        parts: dict[str, Any] = {**production.constants, **dict.fromkeys(production.repeated, ())}
        for label, value in kept:
            parts[label] = (*parts[label], value) if label in production.repeated else value
        if production.action is None:
            return parts.popitem()[1] if parts else " ".join(self._words[extent.start : extent.stop])
        for extra in production.extras:
            parts[extra] = extent if extra == "extent" else self._context
        return production.action(**parts)

    def _advance(self, pattern: Pattern, paths: list[_Path], start: int, tight: bool) -> list[_Path]:
        """Return each way in which the paths can go on through a pattern."""
        match pattern:
            case Word() | Symbol():
                return self._step(pattern, paths, start, tight)
            case Series():
                for part in pattern.parts:
                    if not (paths := self._advance(part, paths, start, tight)):
                        break
                return paths
            case Choice():
                found = list(paths) if pattern.optional else []
                for part in pattern.parts:
                    found += self._advance(part, paths, start, tight)
                return self._best(found) if len(found) > self._beam else found
            case Repeat():
                return self._repeat(pattern.part, paths, start, tight)
            case Cost():
                return [(end, kept, cost + pattern.amount, skipped) for end, kept, cost, skipped in paths]
            case _:
                assert_never(pattern)

    def _step(self, part: Word | Symbol, paths: list[_Path], start: int, tight: bool) -> list[_Path]:
        """Match one part. Words are passed over only between parts, so a reading starts and ends on its own words."""
        found: list[_Path] = []
        for end, kept, cost, skipped in paths:
            gaps = ((end, 0, ()),) if tight or end == start else self._gaps.get(end) or self._gaps_at(end)
            self._budget -= len(gaps)
            for at, extra, passed in gaps:
                if isinstance(part, Word):
                    if at < len(self._words) and self._words[at] in part.choices:
                        found.append((at + 1, kept, cost + extra, skipped + passed))
                    continue
                for after, value, inner, within in self.starting_at(part.name, at):
                    more = (*kept, (part.label, value)) if part.label else kept
                    found.append((after, more, cost + extra + inner, skipped + passed + within))
            if len(found) > self._budget:
                raise TooComplexError
        return self._best(found) if len(found) > self._beam else found

    def _repeat(self, part: Pattern, paths: list[_Path], start: int, tight: bool) -> list[_Path]:
        """Go from left to right, so that all the paths that reach a word are ranked before any goes on from it."""
        waiting: dict[int, list[_Path]] = {}
        found: list[_Path] = []
        while True:
            for path in self._advance(part, paths, start, tight):
                waiting.setdefault(path[0], []).append(path)
            if not waiting:
                return found
            paths = self._best(waiting.pop(min(waiting)))
            found += paths

    def _best[T: _Path](self, candidates: Iterable[T]) -> list[T]:
        """Keep the cheapest few distinct values for each end, cheapest first."""
        values: dict[int, list[Any]] = {}
        best = []
        for candidate in sorted(candidates, key=_BY_COST):
            self._budget -= 1
            known = values.setdefault(candidate[0], [])
            if len(known) < self._beam and candidate[1] not in known:
                known.append(candidate[1])
                best.append(candidate)
        return best

    def _gaps_at(self, start: int) -> list[_Gap]:
        """Return the cheapest way to each word that can be reached by passing over others."""
        if start in self._gaps:
            return self._gaps[start]
        gaps: list[_Gap] = []
        reached: dict[int, _Gap] = {start: (start, 0, ())}
        while reached:
            at, cost, skipped = gap = reached.pop(min(reached))
            gaps.append(gap)
            onward = [(end, cost + extra, skipped) for end, extra in self._lattice.fillers.get(at, ())]
            may_skip = at < len(self._words) and len(skipped) < self._longest_skip
            if may_skip and self._skip_cost and (extra := self._skip_cost(at)) is not None:
                onward.append((at + 1, cost + extra, (*skipped, at)))
            for each in onward:
                if each[0] not in reached or each[1] < reached[each[0]][1]:
                    reached[each[0]] = each
        self._budget -= len(gaps)
        self._gaps[start] = gaps
        return gaps
