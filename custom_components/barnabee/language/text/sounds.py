"""Tell whether a word could be a slip for another."""

import re
from functools import lru_cache

_RULES = [
    (re.compile(pattern), sound)
    for pattern, sound in (
        (r"^kn|^gn", "n"),
        (r"^wr", "r"),
        (r"^wh", "w"),
        (r"ph", "f"),
        (r"t?ch", "sh"),
        (r"(?<=[aeiou])(tt|dd?)(?=[aeiouy])", "t"),
        (r"igh", "ai"),
        (r"ee$", "y"),
        (r"(?<=ss|ck|sh)ed$", "t"),
        (r"ck|q|c(?![eiyh])", "k"),
        (r"c(?=[eiy])|z", "s"),
        (r"(?<=[^s])h(?![aeiou])", ""),
        (r"(.)\1", r"\1"),
        (r"(?<=[^aeiou])e$", ""),
        (r"(?<=.)[aeiou]w(?![aeiou])", "o"),
    )
]
_VOWELS = re.compile(r"(?<=.)[aeiouy]+")
_ALIKE_VOWELS = [
    {"a", "au"},
    {"a", "ai", "ay", "ei", "ey"},
    {"e", "ai", "ea"},
    {"e", "ee", "ea", "ie", "ei"},
    {"i", "y", "ie", "ye", "ui", "ee"},
    {"o", "oa", "ou", "oo", "au"},
    {"u", "oo", "ou", "ue", "ui"},
]


@lru_cache(maxsize=4096)
def sound_of(word: str) -> str:
    """Return a key that words which sound alike share: "haul" and "hall", "ferry" and "fairy"."""
    for pattern, sound in _RULES:
        word = pattern.sub(sound, word)
    return _VOWELS.sub("a", re.sub(r"^[aeiou](?=.{5})", "a", word))


def sounds_alike(said: str, known: str) -> bool:
    """Compare two words with the same key. Their first vowels must be able to sound the same too."""
    vowels = {match.group() if (match := _VOWELS.search(word.replace("igh", "i"))) else "" for word in (said, known)}
    one_letter_apart = len(said) == len(known) > 3 and sum(a != b for a, b in zip(said, known, strict=True)) == 1
    return (
        len(vowels) == 1
        or one_letter_apart
        or min(len(said), len(known)) > 6
        or any(vowels <= alike for alike in _ALIKE_VOWELS)
    )


def is_misspelling(said: str, known: str) -> bool:
    """Say whether one letter added, dropped, changed or swapped turns a longer word into the other."""
    if (
        max(len(said), len(known)) < 5
        or len(said) > len(known) == 4
        or abs(len(said) - len(known)) > 1
        or said[0] != known[0]
    ):
        return False
    at = next((at for at, (a, b) in enumerate(zip(said, known, strict=False)) if a != b), min(len(said), len(known)))
    left, right = said[at:], known[at:]
    return left[1:] in {right, right[1:]} or left == right[1:] or left[1::-1] + left[2:] == right


def swapped(word: str) -> list[str]:
    """Return the word with each pair of neighbours after its first letter swapped, as in typing "trun"."""
    return (
        [word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(1, len(word) - 1)]
        if 3 < len(word) < 12
        else []
    )
