"""The tokens of a passage, and what the home and the word lists say about them."""

import re
from collections.abc import Iterator
from typing import Any

from ...meaning import Target
from ...names.kinds import KIND_OF_PHRASE, Words, content, phrases, variants
from ...names.lexicon import Lexicon
from ...names.matching import could_mean, readings
from ...parse.grammar import Grammar
from ...text.datafiles import listed, read_data
from ...text.sounds import is_misspelling
from ...text.tokens import Token, stem_of, stems, tokenize
from ..ground.phrase import DETECTS, MEASURES, THINGS, topic
from ..ground.sensors import OUTSIDE, bare, is_any_device
from ..ground.things import OTHER_NAMES
from ..ground.upkeep import APPLIANCES
from ..household import Household

WORDS = Grammar.load("rules/words", actions={})
QUOTED = "“”"
"""The text of the one token that stands for all that is within a pair of quotation marks."""
PAUSES = (",", ".", "?")

_ENTITY_ID = re.compile(r"\b[a-z_]+\.[a-z0-9_]+\b")
# A Zigbee device that nobody has named is called by its address.
_ADDRESS = re.compile(r"(?<![\w“\"'\u2018])0x[0-9a-f]{16}\b(?![”\"'\u2019])")
_BRACKETED = re.compile(r"\b(\w+) \(([^()]+)\)")
_IN_A_ROOM = re.compile(r"(?<=\bin the )\w+room\b(?=[,.]|$)", re.IGNORECASE)
_QUOTATION = re.compile(
    r"“[^“”]*”|\"[^\"]*\"|(?<!\w)['\u2018][^'\u2018\u2019]+(?:['\u2019]\w[^'\u2018\u2019]*)*['\u2019](?!\w)"
)
_SPELLINGS = read_data("rules/spellings")
_SIGNS = [(re.compile(pattern, re.IGNORECASE), words) for pattern, words in _SPELLINGS["signs"].items()]
_IN_FULL = {short: full for full, shorts in _SPELLINGS["short"].items() for short in listed(shorts)}
_SHORT = re.compile(rf"(?<![\w'\u2019-])(?:{'|'.join(_IN_FULL)})(?![\w'\u2019-])", re.IGNORECASE)
_THING_WORDS = frozenset(
    word
    for phrase in (
        *MEASURES,
        *DETECTS,
        *OUTSIDE,
        *(phrase for group in OTHER_NAMES for phrase in group),
        *(phrase for key in THINGS["name_parts"].split(", ") for phrase in phrases(THINGS[key])),
    )
    for word in phrase
)
_SPARE_WORDS = {phrase[0] for key in ("appliance_words", "helpers") for phrase in phrases(THINGS[key])}


def _is_short_for(short: str, word: str) -> bool:
    """Spot "dehum" for dehumidifier, and "bathrm" for bathroom."""
    is_squeezed = len(short) > 3 and short[-1] == word[-1] and word.startswith(short[:-1])
    return len(word) > len(short) + 1 and (word.startswith(short) or is_squeezed)


class Passage:
    """A passage in one home. It is the context of the grammar's actions."""

    def __init__(self, text: str, lexicon: Lexicon, household: Household) -> None:
        self.lexicon, self.household = lexicon, household
        self.text = ""
        self.tokens: list[Token] = []
        text = _ADDRESS.sub(r"“\g<0>”", _ENTITY_ID.sub(lambda found: self._name(found[0]), text))
        end = 0
        for quotation in _QUOTATION.finditer(text):
            self._add_words(text[end : quotation.start()])
            self.tokens.append(Token(QUOTED, QUOTED, len(self.text), len(self.text) + len(quotation[0])))
            self.text += quotation[0]
            end = quotation.end()
        self._add_words(text[end:])
        self.words = tuple(token.text for token in self.tokens)
        self.loose = False
        """Whether slips are forgiven: a misspelling, a small word too many, a comma too few."""
        self.lenient = False
        """Whether guesses are wanted too."""
        self._sensible: dict[Words, bool] = {}

    def _name(self, entity: str) -> str:
        return f"“{self.lexicon.things[entity].name}”" if entity in self.lexicon.things else entity

    def _add_words(self, text: str) -> None:
        text = _BRACKETED.sub(self._unbracketed, text)
        text = _IN_A_ROOM.sub(self._as_the_home_spells, text)
        for sign, words in _SIGNS:
            text = sign.sub(words, text)
        text = _SHORT.sub(lambda found: found[0] if self._is_homely(found[0]) else _IN_FULL[found[0].casefold()], text)
        shift = len(self.text)
        for token in tokenize(text):
            moved = token._replace(start=token.start + shift, end=token.end + shift)
            if token.is_punctuation and self.tokens and self.tokens[-1].text == ",":
                self.tokens[-1] = moved
            elif not token.is_punctuation or (self.tokens and not self.tokens[-1].is_punctuation):
                self.tokens.append(moved)
        self.text += text

    def _unbracketed(self, found: re.Match[str]) -> str:
        """Drop the brackets of "Spotlights (Hue)" if they are part of a name, and so no aside."""
        words = stems(found[0])
        named = (self.lexicon.things[each].name for each in self.lexicon.by_word[words[-1]]) if words else ()
        return " ".join(found.groups()) if any(found[0].casefold() in each.casefold() for each in named) else found[0]

    def _as_the_home_spells(self, found: re.Match[str]) -> str:
        """Write "in the mudroom" as the home's area "Mud room"."""
        areas = (each.name for each in self.lexicon.areas.values() if " " in each.name)
        return next((each for each in areas if each.replace(" ", "").casefold() == found[0].casefold()), found[0])

    def _is_homely(self, word: str) -> bool:
        is_a_letter = len(word) == 1 and word.isupper()  # "Triple R".
        return is_a_letter or (len(word) > 2 and self.lexicon.has_word(stem_of(word.casefold())))

    def respell(self, vocabulary: frozenset[str]) -> None:
        """Take each unknown word that is one slip from exactly one word of a vocabulary as that word."""
        for at, token in enumerate(self.tokens):
            is_a_word = len(token.text) > 4 and token.text.isalpha()
            if is_a_word and token.text not in vocabulary and not self._is_homely(token.text):
                near = [each for each in vocabulary if each[0] == token.text[0] and is_misspelling(token.text, each)]
                if len(near) == 1 and not token.text.startswith(near[0]):
                    self.tokens[at] = token._replace(text=near[0], stem=stem_of(near[0]))
        self.words = tuple(token.text for token in self.tokens)

    def in_full(self, vocabulary: frozenset[str]) -> str | None:
        """Return the text with each unknown word that starts one of the home's own written out: "balc" for balcony."""
        text = self.text
        for token in reversed(self.tokens):
            word = token.text
            if len(word) > 2 and word.isalpha() and word not in vocabulary and not self._is_homely(word):
                whole = [each for each in self.lexicon.words if _is_short_for(word, each) and self._is_in_use(each)]
                text = text[: token.start] + whole[0] + text[token.end :] if len(whole) == 1 else text
        return text if text != self.text else None

    def _is_in_use(self, stem: str) -> bool:
        return bool(self.lexicon.by_word[stem]) or stem in self.lexicon.place_words

    def said(self, start: int, end: int) -> str:
        """Return some tokens as they were written."""
        return " ".join(self.text[self.tokens[start].start : self.tokens[end - 1].end].split())

    def listed(self, symbol: str, start: int, grammar: Grammar = WORDS) -> Iterator[tuple[int, Any]]:
        """Yield the end and the value of each phrase of a class that starts at a token."""
        for phrase, value in grammar.phrases[symbol].get(self.words[start], ()) if start < len(self.words) else ():
            if self.words[start : start + len(phrase)] == phrase:
                yield start + len(phrase), value

    def is_a(self, symbol: str, index: int) -> bool:
        """Say whether a phrase of a class in `words.yaml` starts at a token."""
        return any(self.listed(symbol, index))

    def is_titled(self, index: int) -> bool:
        """Say whether a token and the next have capitals, in the middle of a sentence."""
        said = [self.text[each.start : each.end] for each in self.tokens[index : index + 2]]
        return bool(index) and self.words[index - 1] not in PAUSES and all(each.istitle() for each in said)

    def is_name_word(self, index: int) -> bool:
        """Say whether a token can be part of the name of a thing, a place or a reading."""
        if index >= len(self.tokens) or self.is_a("closed", index) or not content([self.tokens[index].stem]):
            return False
        return self.lexicon.has_word(stem := self.tokens[index].stem) or stem in _THING_WORDS

    def is_place(self, name: str) -> bool:
        """Say whether a name is that of a place, and of nothing in it."""
        words = content(stems(name))
        return bool(words) and bool((first := readings(Target(words), self.lexicon)[0]).places) and not first.words

    def makes_sense(self, words: Words) -> bool:
        """Say whether something in the home could be called by some words, or be their sensor."""
        if words not in self._sensible:
            self._sensible[words] = self._makes_sense(words)
        return self._sensible[words]

    def _makes_sense(self, words: Words) -> bool:
        if words in KIND_OF_PHRASE or words in self.lexicon.places or words in (*OUTSIDE, *APPLIANCES):
            return True
        if is_any_device(words) or could_mean(Target(words), self.lexicon, lambda _: True):
            return True
        found = topic(words, MEASURES) or topic(words, DETECTS)
        rest = bare(found[1] if found else tuple(word for word in words if word not in _SPARE_WORDS))
        if len(rest) < len(words) and (self.makes_sense(rest) if rest else found):
            return True
        return any(could_mean(Target(other), self.lexicon, lambda _: True) for other in variants(words, OTHER_NAMES))
