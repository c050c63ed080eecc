"""Turn a request into the lattice that every skill's grammar reads."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from ...language.names.lexicon import Lexicon
from ...language.parse.chart import Chart
from ...language.parse.grammar import Grammar
from ...language.parse.lattice import Lattice, Reading
from ...language.text.phrasebook import Phrasebook
from ...language.text.tokens import as_said, spell, tokenize
from ...language.times.read import TIMES, lattice_of

_TIMES = ("when", "loose_when", "delay", "period", "duration", "clock", "day", "weekdays", "holiday")
TALK = Grammar.load("skills/talk", actions={}, inputs=[*_TIMES, "text", "number", "person", "place"])
"""What all skills share. Its inputs are the symbols of `en/times.yaml` above, any words as they were said, a number, a
person's entity id, and a `Place`."""

WORD_COST = 1.0
"""The cost of each word of free text. A word that a production spells out is free."""
_FILLER_COST = 1.1  # More than text, so that "buy some sugar" keeps its last word.
_LONGEST_NAME = 5
_COMMON = Phrasebook("common")
_MANNER = frozenset(TALK.phrases["answer_manner"])
_HESITATIONS = frozenset(TALK.phrases["hesitation"])


def load_grammar(
    name: str, actions: Mapping[str, Any], *inputs: str, uses: tuple[Grammar, ...] = (), shared: str | None = None
) -> Grammar:
    """Load `en/skills/<name>.yaml`, after any `shared` file. `inputs` are the symbols that the skill supplies."""
    files = [f"skills/{each}" for each in (shared, name) if each]
    return Grammar.load(*files, actions=actions, inputs=inputs, uses=[TALK, *uses])


class Heard:
    """The words of a request, less punctuation and "um". Speech has no punctuation, so nothing may depend on it."""

    def __init__(self, text: str, lexicon: Lexicon) -> None:
        self.text, self.lexicon = text, lexicon
        self.tokens = [each for each in tokenize(text) if not each.is_punctuation and each.text not in _HESITATIONS]
        self.words = tuple(token.text for token in self.tokens)
        self._times = Chart(TIMES, lattice_of(self.tokens), beam=3)
        self._grammar = TALK

    def has(self, grammar: Grammar, symbol: str) -> bool:
        """Say whether a phrase of a class is anywhere in the words."""
        return any(self._ends(grammar, symbol, start) for start in range(len(self.words)))

    def finds(self, symbol: str, extent: range) -> bool:
        """Say whether a phrase of a class of the grammar being read starts among some words."""
        return any(self._ends(self._grammar, symbol, start) for start in extent)

    def says(self, symbol: str) -> bool:
        """Say whether a phrase of a class of the grammar being read is anywhere in the words."""
        return self.has(self._grammar, symbol)

    def opens_with(self, symbol: str) -> bool:
        """Say whether a phrase of a class comes first, after any "okay" or "will you"."""
        start = 0
        while start < len(self.words) and (ends := [*self._ends(TALK, "courtesy", start), *self._asides(start)]):
            start = max(ends)
        return self.finds(symbol, range(start, len(self.words))[:1])

    def start_of(self, text: str, extent: range) -> int:
        """Return where some free text starts, in a stretch that ends with it."""
        return next(at for at in extent if self.said(at, extent.stop) == text)

    def is_phrase(self, symbol: str, text: str) -> bool:
        """Say whether a text is just a phrase of a class, in the grammar being read."""
        words = spell(text)
        return any(phrase == words for phrase, _ in self._grammar.phrases[symbol].get(words[0], ()))

    def is_name(self, index: int) -> bool:
        """Say whether a word is part of the name of one of the home's things or rooms."""
        stem = self.tokens[index].stem
        return bool(self.lexicon.by_word[stem]) or stem in self.lexicon.place_words

    def said(self, start: int, end: int) -> str:
        """Return some of the words as they were written."""
        return as_said(self.text, self.tokens[start:end])

    def times(self, symbol: str, start: int) -> list[Reading]:
        """Return the readings of a symbol of `en/times.yaml` that start at a word."""
        return self._times.starting_at(symbol, start)

    def lattice(self, grammar: Grammar) -> Lattice:
        """Return a new lattice. A grammar's classes `courtesy` and `glue` are words that mean nothing to it."""
        self._grammar, lattice = grammar, Lattice(self.words)
        for symbol in _TIMES:
            lattice.add_reader(symbol, partial(self.times, symbol))
        lattice.add_reader("text", self._texts)
        lattice.add_reader("person", self._people)
        lattice.add_reader("place", self._places)
        for start, token in enumerate(self.tokens):
            if token.number is not None:
                lattice.add("number", start, start + 1, token.number)
            for end in self._ends(grammar, "courtesy", start):
                lattice.add_filler(start, end, 0.1)
            for end in (*self._asides(start), *self._ends(grammar, "glue", start)):
                lattice.add_filler(start, end, _FILLER_COST * (end - start))
            if self._ends(TALK, "answer_verb", start) and _MANNER.issuperset(self.words[start + 1 :]):
                lattice.add_filler(start, len(self.words), 0.1)
        return lattice

    def _asides(self, start: int) -> list[int]:
        return [each.end for each in _COMMON.at(self.tokens, start) if each.role in {"polite", "wake", "filler"}]

    def _ends(self, grammar: Grammar, symbol: str, start: int) -> list[int]:
        phrases = grammar.phrases.get(symbol, {}).get(self.words[start], ())
        return [start + len(words) for words, _ in phrases if self.words[start : start + len(words)] == words]

    def _texts(self, start: int) -> Iterator[Reading]:
        for end in range(start + 1, len(self.words) + 1):
            yield Reading(end, self.said(start, end), WORD_COST * (end - start))

    def _names(self, start: int) -> Iterator[tuple[int, tuple[str, ...]]]:
        for end in range(start + 1, min(start + _LONGEST_NAME, len(self.words)) + 1):
            yield end, tuple(token.stem for token in self.tokens[start:end])

    def _people(self, start: int) -> Iterator[Reading]:
        """Yield each exposed person, by a whole name or by a first name."""
        for person in sorted(self.lexicon.by_domain["person"]):
            names = [tuple(each.stem for each in tokenize(name)) for name in self.lexicon.things[person].names]
            for end, stems in self._names(start):
                if stems in names or stems in [name[:1] for name in names]:
                    yield Reading(end, person, 0 if stems in names else 0.2)

    def _places(self, start: int) -> Iterator[Reading]:
        for end, stems in self._names(start):
            yield from (Reading(end, place, 0 if place.exact else 0.2) for place in self.lexicon.places.get(stems, ()))
