"""Find the things and places that any text names, whether or not the text is understood."""

from collections.abc import Iterator

from ..meaning import Naming, Target
from ..text.tokens import tokenize
from .kinds import Words, content
from .lexicon import Lexicon
from .places import Place
from .resolve import Found, resolve

_LONGEST = 6


def _runs(text: str, lexicon: Lexicon) -> Iterator[Words]:
    """Yield the stretches of words that could be parts of names."""
    run: list[str] = []
    for stem in (*content(token.stem for token in tokenize(text)), ""):
        if lexicon.has_word(stem):
            run.append(stem)
        elif run:
            yield tuple(run)
            run = []


def mentioned(text: str, lexicon: Lexicon, area_id: str | None = None) -> tuple[str, ...]:
    """Return the things that a text names beyond doubt, in order."""
    found: dict[str, None] = {}
    for run in _runs(text, lexicon):
        start = 0
        while start < len(run):
            for end in range(min(len(run), start + _LONGEST), start, -1):
                if (thing_id := _one_thing(run[start:end], lexicon, area_id)) is not None:
                    found[thing_id], start = None, end - 1
                    break
            start += 1
    return tuple(found)


def _one_thing(words: Words, lexicon: Lexicon, area_id: str | None) -> str | None:
    if words in lexicon.places and not lexicon.by_name[words]:
        return None
    # What can be commanded comes before the sensor that shares its name.
    for fits in (lambda thing: not thing.domain.endswith("sensor"), lambda thing: True):
        result = resolve(Target(words), lexicon, fits, area_id)
        if isinstance(result, Found) and result.naming is Naming.EXACT:
            return result.ids[0]
    return None


def mentioned_places(text: str, lexicon: Lexicon) -> tuple[Place, ...]:
    """Return the areas and floors that a text names, in order. Of an ambiguous name, each place that it may mean."""
    found: dict[Place, None] = {}
    for run in _runs(text, lexicon):
        start = 0
        while start < len(run):
            ends = range(min(len(run), start + _LONGEST), start, -1)
            end = next((end for end in ends if run[start:end] in lexicon.places), start + 1)
            found.update(dict.fromkeys(lexicon.places.get(run[start:end], ())))
            start = end
    return tuple(found)
