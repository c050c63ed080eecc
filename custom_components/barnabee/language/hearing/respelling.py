"""Propose what may have been said, for a request that made no sense as it was written.

Each short run of words is matched by sound against the home's names and the words of requests. The replacements that
make the sentence likelier come first. Only the grammar can tell whether the result means anything.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations, pairwise
from math import sqrt

from ..commands.asides import SENTENCES
from ..names.lexicon import Lexicon
from ..text.datafiles import listed, read_data
from ..text.tokens import Token, Tokens, tokenize, word_at
from .edits import FEATURE_COST, Edit, Editor, tokens_of
from .soundalikes import Soundalikes
from .word_pairs import WordPairs

_SHORTENED = listed(read_data("hearing")["shortened"])
_PAUSE = tokenize(",")[0]

_MOST_TOKENS, _MOST_EDITS = 30, 10
# The cost of touching a part of the sentence that already made sense, in the units of `WordPairs`.
_NEEDLESS_COST = 5.0
# What is less likely than the words as written is acted on only if it is no more than a sound away.
_MOST_COST_IF_UNLIKELY = 5.5
# The least gain of a respelling, and of an edit to words that requests often have.
_LEAST_GAIN, _LEAST_FOR_USUAL = -3.0, -0.5
# The least gain at which a change of more than one sound is acted on.
_LEAST_FOR_FAR = 2.0


@dataclass(frozen=True, slots=True)
class Respelling:
    """A request in words that sound much the same."""

    text: str
    gain: float
    """How much likelier it is than what was written, as a logarithm."""
    edits: frozenset[Edit]

    @property
    def is_clear(self) -> bool:
        """Whether it sounds so alike that it may be acted on without asking."""
        if self.is_strained or (self.gain < _LEAST_FOR_FAR and any(edit.is_far for edit in self.edits)):
            return False
        return all(edit.is_clear and (self.gain > 0 or edit.cost <= _MOST_COST_IF_UNLIKELY) for edit in self.edits)

    @property
    def is_strained(self) -> bool:
        """Whether it has a far edit, and the words that should bear that out are changed too."""
        return any(edit.is_far for edit in self.edits) and sum(bool(edit.words) for edit in self.edits) > 1

    @property
    def promise(self) -> float:
        """How well worth trying it is. Several edits must gain more than one."""
        return self.gain / sqrt(len(self.edits))


class Respeller:
    """Respells the requests of one home."""

    def __init__(self, pairs: WordPairs, words: Iterable[str] = ()) -> None:
        """Take some words, such as the skills', to listen for beside the grammar's."""
        self._pairs = pairs
        self._alikes = Soundalikes(pairs, words, _SHORTENED)

    def learn(self, lexicon: Lexicon) -> Iterator[None]:
        """Take in a home's names, if they have changed. The caller may pause at each yield."""
        return self._alikes.learn(lexicon)

    def is_plain(self, text: str) -> bool:
        """Say whether a text has only words that the counted sentences had."""
        return all(self._alikes.is_seen(token) for token in tokenize(text) if token.text.isalpha())

    def search(self, text: str, lexicon: Lexicon, understood: frozenset[Token], *, is_ours: bool) -> Search:
        """Begin to respell a request, some of whose tokens may be understood.

        If it `is_ours` even as it is written, and so is no talk about something else, usual words are doubted too.
        """
        return Search(Editor(text, tokenize(text), lexicon, self._alikes), self._pairs, understood, is_ours=is_ours)


class Search:
    """The respelling of one request. Each step yields as it goes, so that the caller can pause."""

    def __init__(self, editor: Editor, pairs: WordPairs, understood: frozenset[Token], *, is_ours: bool) -> None:
        self._editor, self._tokens, self._understood, self._is_ours = editor, editor.tokens, understood, is_ours
        self._pair_cost = cache(lambda before, token: pairs.cost(before, token, editor.lexicon))
        self._costs: dict[tuple[Edit, ...], float] = {}

    def edits(self) -> Iterator[Edit]:
        """Yield the single edits that are worth weighing."""
        if not 0 < len(self._tokens) <= _MOST_TOKENS or _has_hazard(self._tokens, self._understood):
            return
        for edit in self._editor.edits():
            is_likely = self._gain(edit) >= _LEAST_FOR_USUAL
            if is_likely or self._is_ours or not self._editor.alikes.are_usual(self._tokens[edit.start : edit.end]):
                yield edit

    def respellings(self, edits: Iterable[Edit]) -> Iterator[Respelling]:
        """Yield the ways to write the request with up to three of the likeliest edits."""
        # Of the forms of one word for the same tokens, only the likeliest is kept.
        distinct: dict[tuple[object, ...], Edit] = {}
        for edit in sorted(edits, key=lambda edit: self._cost(edit) - FEATURE_COST * edit.is_clear):
            distinct.setdefault(tuple(token.stem for token in _edited(self._tokens, [edit])), edit)
        best = sorted(list(distinct.values())[:_MOST_EDITS], key=lambda edit: edit.start)
        for size in (1, 2, 3):
            for some in combinations(best, size):
                are_apart = all(first.end <= second.start for first, second in pairwise(some))
                if are_apart and (gain := self._gain(*some)) > _LEAST_GAIN:
                    yield Respelling(_written(self._editor.text, self._tokens, some), gain, frozenset(some))

    def _gain(self, *edits: Edit) -> float:
        return self._cost() - self._cost(*edits)

    def _cost(self, *edits: Edit) -> float:
        if edits not in self._costs:
            tokens = self._tokens
            words = [_PAUSE, *_edited(tokens, edits), *([] if tokens[-1].is_punctuation else [_PAUSE])]
            needless = sum(self._understood.issuperset(tokens[edit.start : edit.end]) for edit in edits)
            self._costs[edits] = (
                sum(self._pair_cost(*pair) for pair in pairwise(words))
                + sum(edit.cost for edit in edits)
                + needless * _NEEDLESS_COST
            )
        return self._costs[edits]


def _has_hazard(tokens: Tokens, understood: frozenset[Token]) -> bool:
    """Spot reported speech and suppositions, which make no sense to the grammar on purpose. "Tell me" is neither."""
    unread = [
        token
        for at, token in enumerate(tokens)
        if not (token in understood or SENTENCES.find([token], 0, "joiner") or word_at(tokens, at + 1) == "me")
    ]
    return SENTENCES.search(unread, "hazard") is not None


def _edited(tokens: Tokens, edits: Sequence[Edit]) -> list[Token]:
    result = list(tokens)
    for edit in reversed(edits):
        result[edit.start : edit.end] = tokens_of(edit.words)
    return result


def _written(text: str, tokens: Tokens, edits: Sequence[Edit]) -> str:
    for edit in reversed(edits):
        text = text[: tokens[edit.start].start] + edit.words + text[tokens[edit.end - 1].end :]
    return text
