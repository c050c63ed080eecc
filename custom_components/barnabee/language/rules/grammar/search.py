"""Find the likeliest ways to cover a passage with pieces."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from ...commands.clauses import COMMANDS
from ...parse.chart import Chart
from ...parse.grammar import Grammar
from ...times.read import TIME_WORDS
from .. import tree
from . import commands, effects, events, facts, messages, nouns, people, pieces, prompts, said, times, values
from .lattice import INPUTS, lattice_of
from .order import Sequence
from .remarks import Remarks
from .said import Effect, Link, Piece, Remark, Span, Term
from .words import PAUSES, QUOTED, WORDS, Passage

GRAMMAR = Grammar.load(
    *(
        f"rules/{name}"
        for name in ("nouns", "times", "facts", "events", "effects", "messages", "values", "prompts", "passage")
    ),
    actions={
        name: action
        for module in (
            tree,
            said,
            commands,
            events,
            values,
            prompts,
            nouns,
            times,
            facts,
            people,
            effects,
            messages,
            pieces,
        )
        for name, action in vars(module).items()
        if name[0].isupper() or getattr(action, "__module__", None) == module.__name__
    },
    inputs=INPUTS,
)
_VOCABULARY = (
    frozenset(WORDS.phrases["closed"])
    | {word for word, phrases in WORDS.phrases["filler"].items() if any(len(each) == 1 for each, _ in phrases)}
    | TIME_WORDS
    | {
        word
        for by_word in GRAMMAR.phrases.values()
        for word, phrases in by_word.items()
        if any(len(each) == 1 for each, _ in phrases)
    }
)
ALL_WORDS = _VOCABULARY | GRAMMAR.vocabulary() | WORDS.vocabulary()
_PATHS = 14
_BUDGET = 250_000
_SKIP, _SKIP_WEIGHTY, _SKIP_UNKNOWN, _SKIP_SLIGHT = 3.0, 5.0, 2.2, 1.6


class Cover(NamedTuple):
    """Pieces that cover the passage, or as far as some token."""

    cost: float
    pieces: tuple[Piece, ...] = ()
    skipped: tuple[int, ...] = ()

    @property
    def oddness(self) -> float:
        """How much more it costs than as many ordinary pieces would. Odd readings are often wrong."""
        remarks = sum(2.5 + 0.1 * (each.end - each.start) for each in self.pieces if isinstance(each, Remark))
        return self.cost - remarks - sum(not isinstance(each, Link) for each in self.pieces)

    @property
    def set_aside(self) -> int:
        """How many words it takes for remarks."""
        return sum(each.end - each.start for each in self.pieces if isinstance(each, Remark))


class Search:
    """The covers of one passage. Those of a loose passage may skip small words, and those of a lenient one others."""

    def __init__(self, passage: Passage) -> None:
        self.passage = passage
        if passage.loose:
            passage.respell(ALL_WORDS)
        self._lattice = lattice_of(passage, GRAMMAR, _VOCABULARY)
        skip_cost = self._skip_cost if passage.loose else None
        self.chart = Chart(
            GRAMMAR, self._lattice, context=passage, skip_cost=skip_cost, longest_skip=2, beam=4, budget=_BUDGET
        )
        self._remarks = Remarks(passage, self.chart)

    def covers(self) -> list[Cover]:
        """Return the covers that ask for something, cheapest first. Raises `TooComplexError`."""
        size = len(self.passage.words)
        reached: dict[int, list[Cover]] = {0: [Cover(0)]}
        for at in range(size):
            if covers := _best(reached.pop(at, [])):
                for end, cover in self._onward(at, covers):
                    reached.setdefault(end, []).append(cover)
        whole = reached.get(size, [])
        asking = [each for each in whole if any(isinstance(piece, Effect | Span) for piece in each.pieces)]
        halves = [each for each in whole if any(isinstance(piece, Term) for piece in each.pieces)]
        return _best(asking, 3 * _PATHS) or _best(halves, 1)

    def _onward(self, at: int, covers: list[Cover]) -> Iterator[tuple[int, Cover]]:
        word, misread = self.passage.words[at], self._remarks.cost_of_reading
        steps: list[tuple[int, tuple[Piece, ...], float, tuple[int, ...]]] = [
            (end, value if isinstance(value, tuple) else (value,), cost + misread(at, end, value), skipped)
            for end, value, cost, skipped in self.chart.starting_at("piece", at)
        ]
        steps += [(remark.end, (remark,), cost, ()) for remark, cost in self._remarks.starting_at(at)]
        steps += [(end, (), cost, ()) for end, cost in self._lattice.fillers.get(at, ())]
        if word in PAUSES:
            steps.append((at + 1, (Link(word),), 0, ()))
        elif self.passage.loose and not self._leads_a_noun(at) and (cost := self._skip_cost(at)) is not None:
            steps.append((at + 1, (), cost, (at,)))
        for cover in covers:
            state = Sequence(cover.pieces)
            for end, found, cost, skipped in steps:
                if (extra := state.cost_of(found[0]) if found else 0) is not None:
                    yield end, Cover(cover.cost + cost + extra, cover.pieces + found, cover.skipped + skipped)

    def _leads_a_noun(self, index: int) -> bool:
        """Spot the "the" of "and the back". Between two pieces, only a guess may skip it: a thing is lost."""
        return not self.passage.lenient and self.passage.words[index] in ("the", "a", "an", "our", "their")

    def _skip_cost(self, index: int) -> float | None:
        passage, token = self.passage, self.passage.tokens[index]
        if passage.is_a("slight", index):
            return _SKIP_SLIGHT
        if not passage.lenient or passage.is_a("crucial", index) or token.text in (".", QUOTED):
            return None
        if passage.is_a("weighty", index) or token.number is not None or token.text[0].isdigit():
            return _SKIP_WEIGHTY
        if passage.is_name_word(index):
            return _SKIP + 0.8
        known = token.text in _VOCABULARY or COMMANDS.has_word(token.text)
        return _SKIP if known and not passage.is_a("closed", index) else _SKIP_UNKNOWN

    def filled(self, remark: Remark) -> Remark:
        """Return a remark with its words, and the things and times that it speaks of."""
        found: dict[str, list[object]] = {"simple_noun": [], "timing": []}
        for symbol, own in found.items():
            at = remark.start
            while at < remark.end:
                if self.passage.words[at + 1 : at + 2] == ("the",) and self._lattice.spans("verb", at):
                    at += 1  # In "they never lock the door", the lock is no thing.
                readings = [
                    each for each in self.chart.starting_at(symbol, at) if each.end <= remark.end and each.cost < 0.5
                ]
                readings.sort(key=lambda each: -each.end)
                # In "the awning cost a fortune", the longest name is not the thing.
                own += [each.value for each in readings[: 1 if symbol == "timing" else 2]]
                at = readings[0].end if readings else at + 1
        named = tuple(
            each
            for each in found["simple_noun"]
            if isinstance(each, tree.Noun) and each != said.HOUSE
            if not nouns.is_pronoun(each) or each.name.startswith("her ")
        )
        timings = tuple(each for each in found["timing"] if isinstance(each, said.Timing))
        return replace(
            remark, text=self.passage.said(remark.start, remark.end).replace(" ? ", ": "), nouns=named, timings=timings
        )


def _best(covers: list[Cover], most: int = _PATHS) -> list[Cover]:
    best: list[Cover] = []
    for cover in sorted(covers, key=lambda each: each.cost):
        if all(cover.pieces != other.pieces for other in best):
            best.append(cover)
        if len(best) == most:
            break
    return best
