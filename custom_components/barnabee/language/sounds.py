"""Tell whether a word could be a slip for another."""

import re

_RULES = [
    (re.compile(pattern), sound)
    for pattern, sound in (
        (r"^kn|^gn", "n"),
        (r"^wr", "r"),
        (r"^wh", "w"),
        (r"ph", "f"),
        (r"igh", "ai"),
        (r"ck|q|c(?![eiyh])", "k"),
        (r"c(?=[eiy])|z", "s"),
        (r"(?<=.)h(?![aeiou])", ""),
        (r"(.)\1", r"\1"),
        (r"(?<=[^aeiou])e$", ""),
        (r"(?<=.)[aeiou]w(?![aeiou])", "o"),
    )
]
_VOWELS = re.compile(r"(?<=.)[aeiouy]+")


def sound_of(word: str) -> str:
    """Return a key that words which sound alike share: "haul" and "hall", "ferry" and "fairy"."""
    for pattern, sound in _RULES:
        word = pattern.sub(sound, word)
    return _VOWELS.sub("a", word)


def sounds_alike(said: str, known: str) -> bool:
    """Compare two words with the same key. In a short word, one plain vowel for another makes a different word."""
    return len(said) > 4 or len(said) != len(known) or any(pair in said + known for pair in ("au", "ai", "ea", "ee"))


def is_misspelling(said: str, known: str) -> bool:
    """Say whether one letter added, dropped, changed or swapped turns a longer word into the other."""
    if min(len(said), len(known)) < 5 or abs(len(said) - len(known)) > 1 or said[0] != known[0]:
        return False
    at = next((at for at, (a, b) in enumerate(zip(said, known, strict=False)) if a != b), min(len(said), len(known)))
    left, right = said[at:], known[at:]
    return left[1:] in {right, right[1:]} or left == right[1:] or left[1::-1] + left[2:] == right
