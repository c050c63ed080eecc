"""Find the stretches of a request that name some of the home's things, as the command grammar would read them."""

from collections.abc import Iterator

from ...language.commands.targets import is_place, read_target
from ...language.names.lexicon import Lexicon
from ...language.names.matching import Fits, could_mean
from ...language.parse.lattice import Reading
from .heard import TALK, Heard

_LONGEST = 8
_GUESS_COST = 1.5


def things_at(heard: Heard, lexicon: Lexicon, fits: Fits, start: int, *, or_place: bool = False) -> Iterator[Reading]:
    """Yield each `Target` that starts at a word and that something answers to. It ends on a word of the name."""
    for end in range(start + 1, min(start + _LONGEST, len(heard.tokens)) + 1):
        last = heard.tokens[end - 1]
        if last.text in TALK.phrases["the"] or not lexicon.has_word(last.stem):
            continue
        target = read_target(heard.tokens[start:end], lexicon, fits)
        if (
            target
            and target.is_named
            and (could_mean(target, lexicon, fits) or (or_place and is_place(target, lexicon)))
        ):
            yield Reading(end, target, _GUESS_COST * target.guessed)
