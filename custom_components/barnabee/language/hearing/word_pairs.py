"""Say how likely one word is to follow another in a request, from counts that `script/train` makes."""

from collections.abc import Iterable
from hashlib import blake2b
from math import exp, log
from pathlib import Path

from ..names.lexicon import Lexicon
from ..text.tokens import Token

COUNTS = Path(__file__).parent.with_name("en") / "word_pair_counts.bin"
SIZE = 1 << 19
EDGE, NAME, RARE = "<edge>", "<name>", "<rare>"
"""They stand for the start or end of a phrase, any word of the home's names, and any word that is seen only once."""
ANY = "<any>"
"""Its count is that of all words."""
SEEN = "<seen>"
"""Before a stem, its count is 1 if any sentence had the stem, whatever its topic."""

_STEPS = 16  # A count is stored in one byte, as this many times its logarithm.
_COUNT_OF = [round(exp(byte / _STEPS)) - 1 for byte in range(256)]
_SMOOTHING = 30
_NAME_COST, _SAME_NAME_COST, _RARE_COST, _LETTER_COST = 4.0, 1.5, 2.5, 1.0


def word_of(token: Token) -> str:
    """Return the word that a token is counted as."""
    if token.is_punctuation:
        return EDGE
    return "<number>" if token.text[0].isdigit() or (token.number or 1) != 1 else token.text


def is_name(stem: str, lexicon: Lexicon) -> bool:
    """Say whether a stem is part of the name of a thing or a place."""
    return bool(lexicon.by_word[stem]) or stem in lexicon.place_words


def pack(counts: Iterable[tuple[str, int]]) -> bytes:
    """Store the counts of words and pairs under two hashes each, so that no words are kept and few counts collide."""
    table = bytearray(SIZE)
    for key, count in counts:
        for slot in _slots(key):
            table[slot] = max(table[slot], round(_STEPS * log(count + 1)))
    return bytes(table)


def _slots(key: str) -> tuple[int, int]:
    first, second = divmod(int.from_bytes(blake2b(key.encode(errors="replace"), digest_size=8).digest()), SIZE)
    return first % SIZE, second


class WordPairs:
    """A bigram model. A cost is minus the logarithm of a probability."""

    def __init__(self, table: bytes) -> None:
        self._table = table
        self._total = self.count(ANY)

    @classmethod
    def load(cls) -> WordPairs:
        """Read the shipped counts. This blocks."""
        return cls(COUNTS.read_bytes())

    def count(self, key: str) -> int:
        """Return how often a word was seen, or two words with a space between them."""
        first, second = _slots(key)
        return _COUNT_OF[min(self._table[first], self._table[second])]

    def cost(self, before: Token, token: Token, lexicon: Lexicon) -> float:
        """Return the cost of a token after another, each taken as whatever makes that least."""
        if not lexicon.by_word[before.stem].isdisjoint(lexicon.by_word[token.stem]) and before.stem != token.stem:
            return _SAME_NAME_COST
        return min(
            extra - log((self.count(f"{first} {second}") + _SMOOTHING * count / self._total) / (seen + _SMOOTHING))
            for first, seen, _ in self._forms(before, lexicon)
            for second, count, extra in self._forms(token, lexicon)
        )

    def _forms(self, token: Token, lexicon: Lexicon) -> list[tuple[str, int, float]]:
        """Return what a token may be counted as, with the count and the cost of being just this one of those."""
        word = word_of(token)
        forms = [(word, count, 0.0)] if (count := self.count(word)) else []
        if is_name(token.stem, lexicon):
            forms.append((NAME, self.count(NAME), _NAME_COST))
        return forms or [(RARE, self.count(RARE), _RARE_COST + _LETTER_COST * len(word))]
