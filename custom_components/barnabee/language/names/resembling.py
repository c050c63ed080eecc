"""Find the things that are most like a name that nothing answers to."""

from collections import Counter
from collections.abc import Iterable, Set
from itertools import pairwise

from ..text.tokens import stems
from .kinds import content, split_kinds
from .lexicon import Lexicon
from .mentions import mentioned_places


def resembling(name: str, lexicon: Lexicon, area_id: str | None, hints: Iterable[Set[str]] = ()) -> list[str]:
    """Return the things that are like a name: those where it was said, then by what they share and how rare that is.

    Each of the `hints` is a set of things that count as sharing something with it.
    """
    words = content(stems(name))
    clues = [lexicon.by_word[each] for word in words for each in (word, *lexicon.similar(word))]
    clues += [lexicon.by_word["".join(pair)] for pair in pairwise(words)]
    # "The TV lamp" is a lamp.
    of_its_kind = set().union(*(lexicon.by_kind[kind] for kind in split_kinds(words[-1:])[0]))
    clues += [of_its_kind, *hints]
    clues += [lexicon.in_areas(place.area_ids) for place in mentioned_places(name, lexicon)]
    scores: Counter[str] = Counter()
    for ids in clues:
        scores.update(dict.fromkeys(ids, len(lexicon.things) // max(len(ids), 1)))
    nearby = lexicon.in_areas([area_id] if area_id else [])
    return sorted(of_its_kind or scores, key=lambda each: (each not in nearby, -scores[each], each))
