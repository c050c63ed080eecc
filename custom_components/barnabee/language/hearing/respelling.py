"""Propose what may have been said, for a request that made no sense as it was written.

Each short run of words is matched by sound against the home's names and the words of requests. The replacements that
make the sentence likelier come first. Only the grammar can tell whether the result means anything.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations, pairwise

from ..grammar.asides import SENTENCES
from ..names.kinds import KIND_OF_PHRASE
from ..names.lexicon import Lexicon
from ..text.datafiles import listed, read_data
from ..text.phrasebook import Phrasebook
from ..text.tokens import Token, Tokens, as_said, stem_of, tokenize
from .pronunciation import pronounce
from .soundalikes import Soundalikes
from .word_pairs import WordPairs, is_name, word_of

_HEARING = Phrasebook("hearing")
_DATA = read_data("hearing")
_HOUSEHOLD = frozenset(map(stem_of, listed(_DATA["household"])))
_PAUSE = tokenize(",")[0]
_tokens = lru_cache(maxsize=1024)(tokenize)

_MOST_TOKENS, _LONGEST_RUN, _MOST_EDITS = 30, 3, 10
# Costs are in the units of `WordPairs`: of any edit, of each feature that differs, of dropping a punctuation mark,
# and of touching a part of the sentence that already made sense.
_EDIT_COST, _FEATURE_COST, _PAUSE_COST, _NEEDLESS_COST = 1.0, 1.5, 1.0, 5.0
# The least gain of a respelling, and of an edit to words that requests often have.
_LEAST_GAIN, _LEAST_FOR_USUAL = -3.0, -0.5
# How many features may differ in a clear edit, or what share of them all. A doubtful edit may have a sound more.
_FEW, _ONE_SOUND, _SHARE_OF_A_WORD, _SHARE_OF_A_RUN = 2, 3, 0.2, 0.34


@dataclass(frozen=True, slots=True)
class Edit:
    """Other words for some tokens, or none for a punctuation mark."""

    start: int
    end: int
    words: str
    cost: float
    is_clear: bool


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
        return all(edit.is_clear for edit in self.edits)


class Respeller:
    """Respells the requests of one home."""

    def __init__(self, pairs: WordPairs, words: Iterable[str] = ()) -> None:
        """Take some words, such as the skills', to listen for beside the grammar's."""
        self._pairs = pairs
        self._alikes = Soundalikes(pairs, words, listed(_DATA["shortened"]))

    def respellings(self, text: str, lexicon: Lexicon, understood: frozenset[Token]) -> list[Respelling]:
        """Return other ways to write a request, the likeliest first. Some of its tokens may be understood."""
        tokens = tokenize(text)
        # Reported speech and suppositions make no sense to the grammar on purpose.
        if not 0 < len(tokens) <= _MOST_TOKENS or SENTENCES.search(
            [each for each in tokens if each not in understood], "hazard"
        ):
            return []
        self._alikes.learn(lexicon)
        pair_cost = cache(lambda before, token: self._pairs.cost(before, token, lexicon))

        def cost(edits: Sequence[Edit]) -> float:
            words = [_PAUSE, *_edited(tokens, edits), *([] if tokens[-1].is_punctuation else [_PAUSE])]
            needless = sum(understood.issuperset(tokens[edit.start : edit.end]) for edit in edits)
            return (
                sum(pair_cost(*pair) for pair in pairwise(words))
                + sum(e.cost for e in edits)
                + needless * _NEEDLESS_COST
            )

        written = cost(())
        # Of the forms of one word for the same tokens, only the likeliest is kept.
        distinct: dict[tuple[object, ...], Edit] = {}
        for edit in sorted(
            self._edits(text, tokens, lexicon), key=lambda edit: cost([edit]) - _FEATURE_COST * edit.is_clear
        ):
            if written - cost([edit]) < _LEAST_FOR_USUAL and self._are_usual(tokens[edit.start : edit.end]):
                continue
            distinct.setdefault(tuple(token.stem for token in _edited(tokens, [edit])), edit)
        best = sorted(list(distinct.values())[:_MOST_EDITS], key=lambda edit: edit.start)
        found = [
            Respelling(_written(text, tokens, edits), gain, frozenset(edits))
            for size in (1, 2, 3)
            for edits in combinations(best, size)
            if all(first.end <= second.start for first, second in pairwise(edits))
            and (gain := written - cost(edits)) > _LEAST_GAIN
        ]
        return sorted(found, key=lambda each: -each.gain / len(each.edits) ** 0.5)

    def _edits(self, text: str, tokens: Tokens, lexicon: Lexicon) -> Iterator[Edit]:
        for start, token in enumerate(tokens):
            if token.text in {",", "."} and 0 < start < len(tokens) - 1:
                yield Edit(start, start + 1, "", _PAUSE_COST, is_clear=True)
            for end in range(start + 1, min(start + _LONGEST_RUN, len(tokens)) + 1):
                if _is_fixed(text, tokens, end - 1):
                    break
                # A contraction is several tokens, and is replaced whole or not at all.
                if not any(0 < at < len(tokens) and tokens[at].start == tokens[at - 1].start for at in (start, end)):
                    yield from self._replacements(text, tokens, start, end, lexicon)

    def _replacements(self, text: str, tokens: Tokens, start: int, end: int, lexicon: Lexicon) -> Iterator[Edit]:
        old = tokens[start:end]
        for words, distance in self._alikes.like(as_said(text, old)):
            new = _tokens(words)
            lost = [token for token in old if token.stem not in {each.stem for each in new}]
            added = [token for token in new if token.stem not in {each.stem for each in old}]
            if _may_replace(lost, added, lexicon):
                limit = self._clear_distance(lost, added, lexicon, in_a_name=len(lost) < len(old))
                if distance <= limit + (0 if _is_empty(added) else _ONE_SOUND):
                    yield Edit(start, end, words, _EDIT_COST + _FEATURE_COST * distance, distance <= limit)

    def _are_usual(self, tokens: Tokens) -> bool:
        return all(self._alikes.is_usual(token.text) for token in tokens)

    def _clear_distance(self, lost: Tokens, added: Tokens, lexicon: Lexicon, *, in_a_name: bool) -> float:
        """Return how many features may differ for a replacement to be acted on. The likelier a word, the fewer."""
        is_usual = self._are_usual(lost)
        if _is_empty(added):
            return -1 if is_usual else 1
        is_split = len(lost) > len(added)
        lost = [token for token in lost if not _is_empty([token])] or lost
        if all(token.stem in _HOUSEHOLD or lexicon.has_word(token.stem) for token in lost):
            return int(is_split)
        if not any(is_name(token.stem, lexicon) for token in added):
            return _FEW if is_usual and not all(_HEARING.find([each], 0, "neutral") for each in added) else _ONE_SOUND
        if any(token.text.endswith("'s") for token in lost):
            return _ONE_SOUND + 1 if any(token.text.endswith("'s") for token in added) else 1
        if len(lost) == 1 and all((token.stem,) in KIND_OF_PHRASE for token in added):
            return _FEW  # Many words are one sound away from "light" or "fan".
        # A name that was written as several words was surely misheard. That both end in "light" proves nothing.
        telling = [token.text for token in lost if (token.stem,) not in KIND_OF_PHRASE]
        share = _SHARE_OF_A_WORD if len(telling) < 2 else _SHARE_OF_A_RUN
        return max(_ONE_SOUND + in_a_name, share * len(pronounce(" ".join(telling))))


def _is_fixed(text: str, tokens: Tokens, index: int) -> bool:
    """Say whether a token is a mark, a number or perhaps its end, or a word that could withdraw the request."""
    token = tokens[index]
    if index and tokens[index - 1].number is not None and _HEARING.find(tokens, index, "digit"):
        return True
    is_whole_word = token.text == "not" or as_said(text, [token]).lower() == token.text
    matters = _HEARING.find([token], 0, "fixed") or SENTENCES.find([token], 0, "hazard", "qualifier")
    return word_of(token).startswith("<") or (is_whole_word and matters is not None)


def _may_replace(lost: Tokens, added: Tokens, lexicon: Lexicon) -> bool:
    """Refuse what only drops or adds a word, makes up a number, or changes a request's tense, reach or direction."""
    if not (lost and added) or any(token.number is not None for token in added) or _HEARING.search(added, "wide"):
        return False
    is_other_tense = any(
        each.text.endswith(("ed", "ing")) and each.text.startswith(added[0].text[:-1]) for each in lost
    )
    if is_other_tense and not is_name(added[0].stem, lexicon):
        return False
    ways = [_HEARING.search(each, "direction") for each in (lost, added)]
    return not (ways[0] and ways[1]) or ways[0].value == ways[1].value


def _is_empty(tokens: Tokens) -> bool:
    return _HEARING.skip(tokens, 0, "empty") == len(tokens)


def _edited(tokens: Tokens, edits: Sequence[Edit]) -> list[Token]:
    result = list(tokens)
    for edit in reversed(edits):
        result[edit.start : edit.end] = _tokens(edit.words)
    return result


def _written(text: str, tokens: Tokens, edits: Sequence[Edit]) -> str:
    for edit in reversed(edits):
        text = text[: tokens[edit.start].start] + edit.words + text[tokens[edit.end - 1].end :]
    return text
