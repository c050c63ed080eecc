"""Spell a word by the features of its sounds, so that an edit distance says how alike two words sound."""

import re
from functools import lru_cache

from ..text.datafiles import read_data

_DATA = read_data("pronunciation")
_CLASSES = str.maketrans({"C": "[^aeiouy]", "V": "[aeiouy]", "M": "e[sdr]?$"})
_SOUNDS: list[str] = list(_DATA["spelling"].values())
_RULES = re.compile(
    "|".join(f"(?P<rule{at}>{rule.translate(_CLASSES)})" for at, rule in enumerate(_DATA["spelling"])) + "|[a-z]"
)
_COLOURING = re.compile(r"(?<=[AEIOU1-8])R(?![AEIOU1-8])")
_SPELT_OUT = re.compile(r"[^aeiouy']{1,4}")
_REPEATS = re.compile(r"(.)\1+")


@lru_cache(maxsize=8192)
def sounds_of(word: str) -> str:
    """Return one character for each sound of a word in lower case."""
    if _SPELT_OUT.fullmatch(word):
        return "".join(sounds_of(_DATA["letters"].get(letter, f"{letter}ee")) for letter in word)
    return "".join(
        _SOUNDS[int(match.lastgroup.removeprefix("rule"))] if match.lastgroup else match.group().upper()
        for match in _RULES.finditer(word.replace("'", ""))
    )


def pronounce(words: str) -> str:
    """Return the features of some words that are spoken without a pause."""
    sounds = "".join(map(sounds_of, re.findall("[a-z']+", words.lower())))
    return "".join(_DATA["features"][sound] for sound in _COLOURING.sub("r", _REPEATS.sub(r"\1", sounds)))


def onset(words: str) -> str:
    """Return the features of the first sound of some words."""
    sounds = "".join(map(sounds_of, re.findall("[a-z']+", words.lower())))
    return "".join(_DATA["features"][sound] for sound in sounds[:1])
