"""The input of a parse: words, and what the caller knows about stretches of them."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple


class Reading(NamedTuple):
    """A meaning of the words up to `end`. A lower cost is likelier."""

    end: int
    value: Any
    cost: float = 0
    skipped: tuple[int, ...] = ()
    """The indexes of the words that it doesn't account for."""


class Lattice:
    """Words, with spans over them that may overlap: names, numbers, times, free text."""

    def __init__(self, words: Iterable[str]) -> None:
        self.words = tuple(words)
        self.fillers: dict[int, list[tuple[int, float]]] = defaultdict(list)
        """The end and cost of each meaningless stretch, by its start."""
        self._spans: dict[int, dict[str, list[Reading]]] = defaultdict(dict)
        self._readers: dict[str, Callable[[int], Iterable[Reading]]] = {}

    def add(self, symbol: str, start: int, end: int, value: Any, cost: float = 0) -> None:
        """Say that the words from `start` up to `end` can be this symbol."""
        self._spans[start].setdefault(symbol, []).append(Reading(end, value, cost))

    def add_reader(self, symbol: str, reader: Callable[[int], Iterable[Reading]]) -> None:
        """Supply a symbol on demand. The reader is given a start, and only where the grammar could use the symbol."""
        self._readers[symbol] = reader

    def add_filler(self, start: int, end: int, cost: float = 0) -> None:
        """Say that some words can mean nothing. Even a strict reading may pass over them, and none reports them."""
        self.fillers[start].append((end, cost))

    def openers(self, start: int) -> list[str]:
        """Return the word at an index, and each `<symbol>` that may start there."""
        return [self.words[start], *(f"<{symbol}>" for symbol in (*self._spans.get(start, ()), *self._readers))]

    def spans(self, symbol: str, start: int) -> list[Reading]:
        """Return what was supplied for a symbol at an index."""
        reader = self._readers.get(symbol)
        return [*self._spans[start].get(symbol, ()), *(reader(start) if reader else ())]
