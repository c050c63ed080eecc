"""Read a question that a flag answers by its very name: "has the dog been fed?", for a helper called Dog fed."""

from dataclasses import replace

from ..meaning import Ask, Question
from ..names.lexicon import Lexicon
from ..names.matching import candidates, readings
from ..names.things import Thing
from ..text.phrasebook import Phrasebook
from ..text.tokens import tokenize
from .asking import Cues

SET = "set"
"""The state that is asked about: the flag's name is true."""
_WORDS = Phrasebook("questions")


def is_flag(thing: Thing) -> bool:
    """Say whether a thing is on when its name is true. For a lock's sensor, the class says what on means."""
    if thing.domain not in {"input_boolean", "binary_sensor"} or thing.device_class not in {None, "problem"}:
        return False
    name = tokenize(thing.name)
    if not name or _WORDS.search(name, "not"):
        return False
    return name[-1].text.endswith("ed") or _WORDS.find(name, len(name) - 1, "predicate") is not None


def about_a_flag(cues: Cues, lexicon: Lexicon) -> Question | None:
    """Return the question, if it is a plain yes or no that names one flag, its last word included."""
    roles = {piece.role for piece in cues.pieces}
    is_plain = not (cues.wh or cues.state or cues.measure or cues.negated or cues.either or cues.has("was", "were"))
    if not (cues.named and is_plain and "aux" in roles) or "unknown" in roles or cues.named.guessed:
        return None
    implied = tuple(piece.value for piece in cues.pieces if piece.role == "implies")
    target = replace(cues.named, words=cues.named.words + implied)
    named = {each for reading in readings(target, lexicon) for each in candidates(reading, lexicon)}
    flags = [thing for each in named if is_flag(thing := lexicon.things[each])]
    if len(flags) != 1 or target.words[-1:] != (tokenize(flags[0].name)[-1].stem,):
        return None
    return Question(Ask.WHETHER, target, SET, period=cues.period)
