"""The ways in which people say a source, a mode, an effect or an option."""

import re
from functools import lru_cache

from ..text.tokens import stems
from .kinds import NAMES, Words, phrases

_SYNONYMS = [phrases(line) for line in NAMES["choice_synonyms"]]
_PARTS = re.compile(r"[()\[\]/]| - ")


@lru_cache(maxsize=2048)
def choice_names(choice: str) -> tuple[Words, ...]:
    """Return its whole name, then the others: "PlayStation" for PlayStation 5, "Xbox" for HDMI 1 (Xbox)."""
    parts = [stems(choice), *map(stems, _PARTS.split(choice))]
    unnumbered = (words[:-1] for words in parts if len(words) > 1 and words[-1].isdigit() and len(words[-2]) > 3)
    others = (other for group in _SYNONYMS if parts[0] in group for other in group)
    return (parts[0], *(words for words in (*parts[1:], *unnumbered, *others) if words and not words[0].isdigit()))
