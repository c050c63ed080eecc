"""Say how much of one text's subject another has: "getting a light bulb" and "buy light bulbs"."""

import re
from functools import lru_cache

from .datafiles import listed, read_data
from .tokens import stem_of, tokenize

_SMALL_WORDS = frozenset(map(stem_of, listed(read_data("small_words")["small"])))
_ENDING = re.compile(r"(?<=...)(?:ed|e)?(?:ing)?$")
_DOUBLED = re.compile(r"(.)\1$")


@lru_cache(maxsize=1024)
def key_words(text: str) -> frozenset[str]:
    """Return the words that carry a text's subject, cut down so that "mopping" and "mop" are the same."""
    stems = (token.stem for token in tokenize(text) if not token.is_punctuation)
    return frozenset(_DOUBLED.sub(r"\1", _ENDING.sub("", stem)) for stem in stems if stem not in _SMALL_WORDS)


def overlap(sought: str, text: str) -> float:
    """Return the share, from 0 to 1, of the sought key words that a text has."""
    words = key_words(sought)
    return len(words & key_words(text)) / len(words) if words else 0
