"""Find the words of requests, and of one home's names, that sound like what was written."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import extract

from ..names.kinds import KIND_OF_PHRASE
from ..names.lexicon import Lexicon
from ..text.phrasebook import Phrasebook
from ..text.tokens import Token, Tokens, stems
from ..times.read import TIME_WORDS
from .pronunciation import pronounce
from .word_pairs import SEEN, WordPairs

_WORDS = Phrasebook("commands", "common", "questions", "lists", "sentences")
# How often a word must have been seen to be a usual one, and how often each of a pair, and the pair itself.
_USUAL_WORD, _IN_A_PAIR, _USUAL_PAIR = 4, 100, 20
_OWNER = re.compile(r"(\w+)['\u2019]s\b")
_MOST_ALIKE = 16
# So many features may always differ, and of a longer word this share.
_FEW_FEATURES, _SHARE = 3, 0.4


class Soundalikes:
    """The pronunciations of single words and pairs of words."""

    def __init__(self, pairs: WordPairs, seen: Iterable[str], always: Iterable[str]) -> None:
        """Take the grammar's words and those of `seen` if they are usual, and those of `always` in any case."""
        self._pairs = pairs
        usual = sorted(word for word in {*_WORDS.words(), *TIME_WORDS, *seen} if word.isalpha() and self.is_usual(word))
        frequent = [word for word in usual if pairs.count(word) >= _IN_A_PAIR]
        joined = [f"{a} {b}" for a in frequent for b in frequent if pairs.count(f"{a} {b}") >= _USUAL_PAIR]
        self._of_requests = {each: pronounce(each) for each in (*usual, *joined, *always)}
        self._home: tuple[int, frozenset[str]] | None = None
        self._sounds = self._of_requests

    def is_usual(self, word: str) -> bool:
        """Say whether requests often have a word."""
        return self._pairs.count(word) >= _USUAL_WORD

    def are_usual(self, tokens: Tokens) -> bool:
        """Say whether requests often have each of some words."""
        return all(self.is_usual(token.text) for token in tokens)

    def is_seen(self, token: Token) -> bool:
        """Say whether a token is a word at all, as far as the sentences that were counted can tell."""
        return self._pairs.count(f"{SEEN} {token.stem}") > 0

    def learn(self, lexicon: Lexicon) -> Iterator[None]:
        """Take in a home's names, if they have changed. The caller may pause at each yield."""
        if self._home == (len(lexicon.things), lexicon.words):
            return
        home = len(lexicon.things), frozenset(lexicon.words)
        names = {name for known in lexicon.known.values() for name in (*known.literal, *known.derived)}
        names.update(map(stems, {choice for thing in lexicon.things.values() for choice in thing.choices}))
        names.update(lexicon.places, (kind for kind in KIND_OF_PHRASE if lexicon.by_kind[KIND_OF_PHRASE[kind]]))
        runs = {" ".join(run) for name in names for run in (*zip(name), *pairwise(name)) if "".join(run).isalpha()}
        written = [thing.name for thing in lexicon.things.values()] + [area.name for area in lexicon.areas.values()]
        people = (lexicon.things[each].name.partition(" ")[0] for each in lexicon.by_domain["person"])
        owners = {f"{name.lower()}'s" for name in (*_OWNER.findall(" ".join(written)), *people)}
        forms = sorted({*runs, *map(_plural, runs), *owners})
        sounds = dict(self._of_requests)
        for form in forms:
            sounds[form] = self._sounds.get(form) or pronounce(form)
            yield
        self._home, self._sounds = home, sounds

    def like(self, words: str) -> Iterator[tuple[str, int]]:
        """Yield what sounds like some words, with how many features differ."""
        heard = pronounce(words)
        most = max(_FEW_FEATURES, int(_SHARE * len(heard)))
        for _, distance, alike in extract(
            heard, self._sounds, scorer=Levenshtein.distance, score_cutoff=most, limit=_MOST_ALIKE
        ):
            yield alike, distance


def _plural(stem: str) -> str:
    """Add the ending that a stem may have lost."""
    if stem.endswith("y") and stem[-2:-1] not in "aeiou":
        return f"{stem[:-1]}ies"
    return f"{stem}es" if stem.endswith(("ch", "sh", "x", "ss")) else f"{stem}s"
