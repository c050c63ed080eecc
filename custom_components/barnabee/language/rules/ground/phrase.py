"""A noun of the tree as stems, and the word lists that say what it measures or detects."""

from dataclasses import dataclass
from functools import lru_cache

from ...names.kinds import Words, content, phrases
from ...text.datafiles import read_data
from ...text.tokens import stems, tokenize
from ..tree import HERE, Noun, Quantity

THINGS = read_data("rules/things")
MEASURES = {phrase: kind for kind, text in THINGS["measures"].items() for phrase in phrases(text)}
DETECTS = {phrase: kind for kind, text in THINGS["detects"].items() for phrase in phrases(text)}
DETECTS |= dict.fromkeys(phrases(THINGS["doorbell"]), "doorbell")
_AFTER_TOPIC = {phrase[0] for key in ("sensor_words", "after_topic") for phrase in phrases(THINGS[key])}
_PLACES_THAT_END_IN_S = frozenset(phrase[0] for phrase in phrases(THINGS["not_plural"]))


@dataclass(frozen=True, slots=True)
class Phrase:
    """A noun, ready to be looked up."""

    words: Words = ()
    text: str = ""
    """As it was said, for questions."""
    where: Words = ()
    plural: bool = False
    every: bool = False
    indefinite: bool = False
    here: bool = False
    mine: bool = False
    besides: tuple[Phrase, ...] = ()

    @property
    def wide(self) -> bool:
        """Whether it takes in whatever fits."""
        return self.every or self.indefinite

    @property
    def detects(self) -> str | None:
        """The device class of what it names, if that is something detected, such as motion."""
        words = self.words
        while words and words[-1] in _AFTER_TOPIC:
            words = words[:-1]
        # Only the last words count, as the gas fire and the water heater are not detected.
        return next((DETECTS[words[-size:]] for size in (3, 2, 1) if words[-size:] in DETECTS), None)

    @property
    def measure(self) -> str:
        """The device class of the reading that it names, if any."""
        return found[0] if (found := topic(self.words, MEASURES)) else ""


@lru_cache(maxsize=1024)
def phrase_of(noun: Noun) -> Phrase:
    """Return the stems of a noun."""
    last = [token for token in tokenize(noun.name) if token.stem not in _PLACES_THAT_END_IN_S][-1:]
    here = noun.place == HERE
    article = (
        "my" if noun.mine else {Quantity.THE: "the", Quantity.ANY: "any", Quantity.EVERY: "all the"}[noun.quantity]
    )
    place = f" in {noun.place}" if here else f" in the {noun.place}" if noun.place else ""
    return Phrase(
        content(stems(noun.name)),
        (f"{article} {noun.name}" if noun.name else "everything") + place,
        () if here else content(stems(noun.place)),
        any(token.plural for token in last),
        noun.quantity is Quantity.EVERY,
        noun.quantity is Quantity.ANY,
        here,
        noun.mine,
        tuple(map(phrase_of, noun.besides)),
    )


def topic(words: Words, table: dict[Words, str]) -> tuple[str, Words] | None:
    """Find the last and longest phrase of a table among some words. Return its value, and the other words."""
    for end in range(len(words), 0, -1):
        for start in range(max(0, end - 3), end):
            if kind := table.get(words[start:end]):
                return kind, words[:start] + words[end:]
    return None
