"""Propose what may have been said, for a request that made no sense as it was written.

Each short run of words is matched by sound against the home's names and the words of requests. The replacements that
make the sentence likelier come first. Only the grammar can tell whether the result means anything.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations, pairwise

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
        return all(edit.is_clear and (self.gain > 0 or edit.cost <= _MOST_COST_IF_UNLIKELY) for edit in self.edits)


class Respeller:
    """Respells the requests of one home."""

    def __init__(self, pairs: WordPairs, words: Iterable[str] = ()) -> None:
        """Take some words, such as the skills', to listen for beside the grammar's."""
        self._pairs = pairs
        self._alikes = Soundalikes(pairs, words, _SHORTENED)

    def respellings(
        self, text: str, lexicon: Lexicon, understood: frozenset[Token], *, is_ours: bool
    ) -> list[Respelling]:
        """Return other ways to write a request, the likeliest first. Some of its tokens may be understood.

        If it `is_ours` even as it is written, and so is no talk about something else, usual words are doubted too.
        """
        tokens = tokenize(text)
        if not 0 < len(tokens) <= _MOST_TOKENS or _has_hazard(tokens, understood):
            return []
        self._alikes.learn(lexicon)
        pair_cost = cache(lambda before, token: self._pairs.cost(before, token, lexicon))

        @cache
        def cost(*edits: Edit) -> float:
            words = [_PAUSE, *_edited(tokens, edits), *([] if tokens[-1].is_punctuation else [_PAUSE])]
            needless = sum(understood.issuperset(tokens[edit.start : edit.end]) for edit in edits)
            return (
                sum(pair_cost(*pair) for pair in pairwise(words))
                + sum(edit.cost for edit in edits)
                + needless * _NEEDLESS_COST
            )

        def is_allowed(edit: Edit) -> bool:
            is_likely = cost() - cost(edit) >= _LEAST_FOR_USUAL
            return is_likely or is_ours or not self._alikes.are_usual(tokens[edit.start : edit.end])

        # Of the forms of one word for the same tokens, only the likeliest is kept.
        distinct: dict[tuple[object, ...], Edit] = {}
        allowed = filter(is_allowed, Editor(text, tokens, lexicon, self._alikes).edits())
        for edit in sorted(allowed, key=lambda edit: cost(edit) - FEATURE_COST * edit.is_clear):
            distinct.setdefault(tuple(token.stem for token in _edited(tokens, [edit])), edit)
        best = sorted(list(distinct.values())[:_MOST_EDITS], key=lambda edit: edit.start)
        found = [
            Respelling(_written(text, tokens, edits), gain, frozenset(edits))
            for size in (1, 2, 3)
            for edits in combinations(best, size)
            if all(first.end <= second.start for first, second in pairwise(edits))
            and (gain := cost() - cost(*edits)) > _LEAST_GAIN
        ]
        return sorted(found, key=lambda each: -each.gain / len(each.edits) ** 0.5)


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
