"""Hold a model's reading to the rule's own words: nothing picked on a guess, nothing left out and nothing added."""

import re
from collections.abc import Iterator, Sequence

from ...language.names.lexicon import Lexicon
from ...language.names.mentions import mentioned
from ...language.names.things import Thing
from ...language.rules.form import Rule
from ...language.rules.uses import entities_of
from ...language.text.tokens import tokenize
from ...language.times.read import read_clock, read_duration
from ...language.times.wording import say_length
from ..document.passages import Passage
from ..document.wording import makes_demand
from .relevant import Wording

_DIGITS = re.compile(r"\d+(?:\.\d+)?")
_QUOTED_MESSAGE = re.compile(r"(?<!\bthe )(?<!\bany )(?<!\bmy )[\"“][^\"”]*[\"”]")
_DAY = r"week(?:day|end|night)|(?:mon|tues|wednes|thurs|fri|satur|sun)day"
_MONTH = r"\b(?:january|february|march|april|may|june|july|august|september|october|november|december)\b"
_TELLS = r"\b(?:tell|announce|ask|add)\b"
# Where a rule has the first words, its reading needs one of the second.
_KEPT = (
    (rf"\b(?:{_DAY})s?\b", rf"{_DAY}|workday"),
    (r"\b(?:sun(?:set|rise|down|up)|dusk|dawn)\b", r"sunset|sunrise|dark|gets light"),
    (r"\b(?:notif\w+|remind|announce\w*|(?:tell|text|warn|alert|ping|message) (?:me|us))\b", _TELLS),
    (r"\b(?:off|stops?|until)\b", r"\b(?:off|stop\w*|until|for \d|while|never|keep|close|pause|between|triggered)\b"),
    (
        r"\b(?:not|never|unless|except|nobody|no one)\b|\w+n't\b",
        r"\b(?:not?|never|except|away|left|leaves?|off|closed?|below|above|between|keep|most|(?:un)?locked)\b",
    ),
)
# Where a reading has the first words, its rule needs a sign of them.
_SIGNED = (
    (r"\b(?:sunset|sunrise|dark)\b", r"sun|dusk|dawn|dark|night|day|twilight|light|evening|morning"),
    (r"\b\d\d:\d\d\b", r"\d|night|morning|noon|evening|day|bed|sleep|late|early|breakfast|lunch|dinner|supper|hour"),
    (_DAY, r"week|day|school|work|\b(?:mon|tues?|wed|thur?s?|fri|sat|sun)\b"),
    (_MONTH, r"winter|spring|summer|autumn|fall|season|month|\b(?:jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec)"),
)
_SPOKEN_TO = ("person", "media_player", "assist_satellite", "device_tracker")


class Check:
    """A passage, and what a model has made of it."""

    def __init__(self, passage: Passage, remarks: Sequence[str], reading: str, rule: Rule, lexicon: Lexicon) -> None:
        self._reading, self._lexicon = reading, lexicon
        self._remarks = [each.strip() for each in remarks if each.strip() and each.strip() in passage.text]
        self._text = passage.text
        for remark in self._remarks:
            self._text = self._text.replace(remark, " ")
        self._words = Wording(f"{passage.room} {passage.text}", lexicon)
        self._used = [lexicon.things[each] for each in sorted(entities_of(rule)) if each in lexicon.things]
        named = Wording(reading, lexicon)
        self._picked = [each for each in self._used if named.names(each) and each.domain != "person"]

    def doubts(self) -> Iterator[str]:
        """Yield what the user has to be asked about."""
        for thing in self._picked:
            if rival := next(self._rivals(thing), None):
                yield f"The words fit {rival.name} as well as {thing.name}."
        yield from (f"The rule names {thing.name}, which that leaves out." for thing in self._left_out())
        given = {variant for number in _numbers(self._reading) for variant in _variants(number)}
        # "One" is seldom a quantity: "one of us", "no one".
        for number in sorted(_numbers(self._text) - given - {0, 1}):
            # Spans are compared in minutes, which may not be how the rule put it.
            words = say_length(number * 60) if number > 60 and f"{number:g}" not in self._text else f"{number:g}"
            yield f"The rule says {words}, which that leaves out."
        said = f"{self._text} {len(_numbers(self._text)) or ''}"
        for words, signs in _SIGNED:
            if (added := _find(words, _QUOTED_MESSAGE.sub("", self._reading))) and not _find(signs, said):
                yield f'The rule gives no sign of "{added}".'

    def warnings(self) -> Iterator[str]:
        """Yield each sign that a part of the rule was dropped. Such words can also be innocent."""
        for words, wanted in _KEPT:
            if (word := _find(words, self._text)) and not _find(wanted, self._reading):
                yield f'The rule says "{word}", and the model\'s reading has nothing that answers to it.'
        yield from (f'The model left out "{each}".' for each in self._remarks if makes_demand(each))

    def assumptions(self) -> Iterator[str]:
        """Yield what the model chose or set aside."""
        yield from (f"the model took this to be about {e.name}" for e in self._picked if not self._words.evidence(e))
        said = _numbers(self._text) | {0}
        for words in re.findall(r"\d[\d:.]*\S*(?: (?:second|minute|hour)s?)?", _QUOTED_MESSAGE.sub("", self._reading)):
            if all(said.isdisjoint(_variants(each)) for each in _numbers(words) - {0}):
                yield f'the model chose "{words.rstrip(".,")}"'
        yield from (f"“{each}” is a remark, not an instruction" for each in self._remarks)

    def _rivals(self, thing: Thing) -> Iterator[Thing]:
        """Yield the things of the same kind that the words point at just as much."""
        words, lexicon = self._words, self._lexicon
        evidence = words.evidence(thing)
        for other in (lexicon.things[each] for each in sorted(lexicon.by_domain[thing.domain])) if evidence else ():
            alike = other not in self._used and other.device_class == thing.device_class and not other.secondary
            if alike and words.evidence(other) >= evidence and (words.names(other) or not words.names(thing)):
                yield other

    def _left_out(self) -> Iterator[Thing]:
        lexicon, wording = self._lexicon, Wording(self._text, self._lexicon)
        words = {word for thing in self._used for word in lexicon.known[thing.id].words}
        kept = Wording(self._reading, lexicon)
        for thing in (lexicon.things[each] for each in mentioned(self._text, lexicon)):
            # "The front door" names a lock and a sensor alike, and a person may be named for their phone.
            known, spoken_to = lexicon.known[thing.id], thing.domain in _SPOKEN_TO and _find(_TELLS, self._reading)
            accounted = kept.names(thing) or any(words.issuperset(name) for name in (*known.literal, *known.derived))
            if wording.names(thing) and not (accounted or spoken_to):
                yield thing


def _find(pattern: str, text: str) -> str | None:
    return found[0] if (found := re.search(pattern, text, re.IGNORECASE)) else None


def _variants(number: float) -> set[float]:
    """Return a number, and what it is as an hour on the other clock."""
    return {number, *((number % 12 or 12, number % 12 + 12, number % 12) if number <= 24 and number % 1 == 0 else ())}


def _numbers(text: str) -> set[float]:
    """Return the numbers of a text, with each span in minutes, and each time as its hour and its minute."""
    numbers: set[float] = set()
    tokens, index = tokenize(text), 0
    while index < len(tokens):
        token, end = tokens[index], index + 1
        counts = token.number is not None or token.text in ("half", "quarter")
        if counts and (span := read_duration(tokens, index)):
            numbers.add(round(span[0] / 60, 2))
            end = span[1]
        elif counts and (clock := read_clock(tokens, index)) and clock[1] > end:
            numbers |= {clock[0].hour, clock[0].minute}
            end = clock[1]
        else:
            numbers.update(map(float, _DIGITS.findall(token.text)) if token.number is None else [abs(token.number)])
        index = end
    return numbers
