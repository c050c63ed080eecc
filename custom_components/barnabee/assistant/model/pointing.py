"""Judge whether some words point to a thing. A model's choices are held against this."""

from collections.abc import Collection, Sequence

from ...language.names.aliases import Known
from ...language.names.kinds import SYNONYMS
from ...language.names.lexicon import Lexicon
from ...language.text.datafiles import read_data
from ...language.text.tokens import stems
from ..context.hints import Hints

_NARROW_NOTHING = frozenset(stems(read_data("model")["searching"]))


def names(hints: Hints, known: Known, subject: Collection[str] = ()) -> bool:
    """Say whether a clause has a thing's name or a telling part of it, or "it" for the thing that was spoken of."""
    is_it = "pointing" in hints.flags and known.thing.id in subject
    return bool(is_it or hints.telling & known.words or hints.names.intersection(known.literal))


def suggests(hints: Hints, known: Known, subject: Collection[str] = ()) -> bool:
    """Say whether a clause names a thing, or its kind, or what it is for: "dark" suggests a light."""
    return names(hints, known, subject) or any(cue.covers(known) for cue in hints.cues)


def takes_in(hints: Hints, known: Known) -> bool:
    """Say whether a clause is about a thing's room, or about everything."""
    return "everything" in hints.flags or known.thing.area_id in hints.area_ids


def unknown_words(clauses: Sequence[Hints], lexicon: Lexicon) -> list[str]:
    """Return the words of a search that are in no name, place or kind of this home."""
    in_use = (group for group in SYNONYMS if any(all(map(lexicon.has_word, phrase)) for phrase in group))
    synonyms = {word for group in in_use for phrase in group for word in phrase}
    return [
        word
        for hints in clauses
        for word in sorted(hints.telling - hints.nouns - synonyms - _NARROW_NOTHING)
        if hints.words[word] == 1 and not lexicon.has_word(word)
    ]
