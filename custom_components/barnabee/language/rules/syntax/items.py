"""The pieces that a rule is cut into, and the word lists that name them."""

from dataclasses import dataclass

from ...meaning import Clock
from ...names.kinds import Words, phrases
from ...text.datafiles import read_data
from ...text.phrasebook import Phrasebook
from ..form import Moment

WORDS = Phrasebook("rules")
THINGS = read_data("rules_things")
MEASURES = {phrase: kind for kind, text in THINGS["measures"].items() for phrase in phrases(text)}
DETECTS = {phrase: kind for kind, text in THINGS["detects"].items() for phrase in phrases(text)}
DETECTS |= dict.fromkeys(phrases(THINGS["absence"]), "absence")
DETECTS |= dict.fromkeys(phrases(THINGS["doorbell"]), "doorbell")
DETECTS |= dict.fromkeys(phrases(THINGS["situation"]), "situation")
_AFTER_TOPIC = {phrase[0] for key in ("sensor_words", "after_topic") for phrase in phrases(THINGS[key])}

type Time = Clock | Moment | str
"""A clock time, a sun event, or a word such as "bedtime"."""


@dataclass(frozen=True, slots=True)
class Timing:
    """A phrase of time."""

    kind: str
    """at, after, before, until, window, outside, period, days, dates, season, daily, every, cooldown or first."""
    start: Time | None = None
    end: Time | None = None
    name: str = ""
    numbers: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Noun:
    """A noun phrase. Its words are stems."""

    words: Words = ()
    text: str = ""
    where: Words = ()
    """What follows "in", "at" or "of"."""
    plural: bool = False
    every: bool = False
    indefinite: bool = False
    pronoun: bool = False
    owned: bool = False
    """After "its"."""
    here: bool = False
    everywhere: bool = False
    other: bool = False
    strange: bool = False
    """Its last word names nothing in the home."""

    @property
    def detects(self) -> str | None:
        """What the phrase names, if it is something that is detected, such as motion."""
        words = self.words
        while words and words[-1] in _AFTER_TOPIC:
            words = words[:-1]
        # The gas fire and the water heater are not detected.
        return next((DETECTS[words[-size:]] for size in (3, 2, 1) if words[-size:] in DETECTS), None)


@dataclass(frozen=True, slots=True)
class Item:
    """A word or phrase, with its role and its place in the text."""

    role: str
    value: str = ""
    start: int = 0
    end: int = 0
    word: str = ""
    """Its first word, or for a name word the stem."""
    number: float = 0
    plural: bool = False
    timing: Timing | None = None
    noun: Noun | None = None


class Items(tuple[Item, ...]):
    """The items of a clause."""

    __slots__ = ()

    def having(self, *roles: str) -> list[Item]:
        """Return the items in some roles."""
        return [item for item in self if item.role in roles]

    def has(self, role: str, *values: str) -> bool:
        """Say whether there is an item in a role, with one of the values if any are given."""
        return any(item.role == role and (not values or item.value in values) for item in self)

    def nouns(self, role: str = "noun") -> list[Noun]:
        """Return the noun phrases in a role: noun, place, goal or excepted."""
        return [item.noun for item in self if item.role == role and item.noun]

    def timings(self) -> list[Timing]:
        """Return the phrases of time."""
        return [item.timing for item in self if item.timing]

    def without(self, *roles: str) -> Items:
        """Leave out some roles."""
        return Items(item for item in self if item.role not in roles)


def topic(words: Words, table: dict[Words, str]) -> tuple[str, Words] | None:
    """Find the last and longest phrase of a table among some words. Return its value, and the other words."""
    for end in range(len(words), 0, -1):
        for start in range(max(0, end - 3), end):
            if kind := table.get(words[start:end]):
                return kind, words[:start] + words[end:]
    return None
