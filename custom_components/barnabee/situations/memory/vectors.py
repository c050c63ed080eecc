"""Simple vectors, for Chroma when no provider has embeddings."""

from collections.abc import Iterable
from math import hypot
from zlib import crc32

from ...language.text.tokens import stems

NAME = "barnabee-1"
_SIZE = 1024
_TAG_WEIGHT = 2.0


def vector(tags: Iterable[str], phrases: Iterable[str]) -> list[float]:
    """Hash tags, and the letter triples of words, so that a synonym or a misspelling lands close by."""
    features = dict.fromkeys((f"#{tag}" for tag in tags), _TAG_WEIGHT)
    for word in {word for phrase in phrases for word in stems(phrase)}:
        padded = f" {word} "
        features |= dict.fromkeys((padded[i : i + 3] for i in range(len(word))), len(word) ** -0.5)
    values = [0.0] * _SIZE
    for feature, weight in (features or {"": 1.0}).items():
        hashed = crc32(feature.encode())
        values[hashed % _SIZE] += weight if hashed & 1 << 31 else -weight
    length = hypot(*values) or 1
    return [round(value / length, 4) for value in values]
