"""Find the single changes that make a request's words into others that sound much the same."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile

from rapidfuzz.distance import Levenshtein

from ..commands.asides import SENTENCES
from ..commands.clauses import COMMANDS
from ..commands.questions import QUESTIONS
from ..names.kinds import KIND_OF_PHRASE
from ..names.lexicon import Lexicon
from ..text.datafiles import listed, read_data
from ..text.phrasebook import Phrasebook
from ..text.tokens import Token, Tokens, as_said, stem_of, tokenize, word_at
from .pronunciation import onset, pronounce
from .soundalikes import Soundalikes
from .word_pairs import is_name, word_of

_HEARING = Phrasebook("hearing")
_DATA = read_data("hearing")
_HOUSEHOLD = frozenset(map(stem_of, listed(_DATA["household"])))
_PLAIN_VERBS = listed(_DATA["plain_verbs"])
_OUR_NAME = pronounce("barnabee")
_OPPOSITES = {"on": "off", "off": "on", "lock": "unlock", "unlock": "lock", "mute": "unmute", "unmute": "mute"}
_MAY_END = {"on", "it", "me"}
tokens_of = lru_cache(maxsize=1024)(tokenize)

_LONGEST_RUN, _LONG_PHRASE = 3, 3
# Costs are in the units of `WordPairs`: of any edit, of each feature that differs, and of dropping a punctuation mark.
# Pairs of words underrate an edit that completes a long phrase, and "and" for "in", so those have a bonus.
_EDIT_COST, FEATURE_COST, _PAUSE_COST, _BONUS = 1.0, 1.5, 1.0, 4.0
# How many features may differ in a clear edit, or what share of them all. A doubtful edit may have a sound more.
_FEW, _ONE_SOUND, _SHARE_OF_A_WORD, _SHARE_OF_A_RUN, _SHARE_OF_NO_WORD = 2, 3, 0.2, 0.34, 0.4
_FOR_A_PLAIN_VERB, _LONG_WORD = 5, 16


@dataclass(frozen=True, slots=True)
class Edit:
    """Other words for some tokens, or none for a punctuation mark."""

    start: int
    end: int
    words: str
    cost: float
    is_clear: bool
    is_far: bool = False
    """It changes more than one sound."""


@dataclass(frozen=True, slots=True)
class Editor:
    """Proposes the edits of one request."""

    text: str
    tokens: Tokens
    lexicon: Lexicon
    alikes: Soundalikes

    def edits(self) -> Iterator[Edit]:
        """Yield each edit that sounds close enough, likely or not."""
        tokens = self.tokens
        for start, token in enumerate(tokens):
            if token.text in {",", "."} and 0 < start < len(tokens) - 1:
                yield Edit(start, start + 1, "", _PAUSE_COST, is_clear=True)
            if self._is_last(start + 1) and (ending := _HEARING.find(tokens, start, "ending")):
                yield Edit(start, ending.end, ending.value, _EDIT_COST, is_clear=True)
            for end in range(start + 1, min(start + _LONGEST_RUN, len(tokens)) + 1):
                if self._is_fixed(end - 1):
                    break
                # A contraction is several tokens, and is replaced whole or not at all.
                if not any(0 < at < len(tokens) and tokens[at].start == tokens[at - 1].start for at in (start, end)):
                    yield from self._replacements(start, end)
                    yield from self._openings(start, end) if self._is_first(start) else ()

    def _is_first(self, start: int) -> bool:
        return not SENTENCES.trim([each for each in self.tokens[:start] if not each.is_punctuation], "filler")

    def _is_last(self, end: int) -> bool:
        return all(each.is_punctuation for each in self.tokens[end:])

    def _is_fixed(self, index: int) -> bool:
        """Say whether a token is a mark, a number or perhaps its end, or a word that could withdraw the request."""
        tokens, token = self.tokens, self.tokens[index]
        if index and tokens[index - 1].number is not None and _HEARING.find(tokens, index, "digit"):
            return True
        if token.text == "or" and index and all(_HEARING.find(tokens, index + step, "direction") for step in (-1, 1)):
            return True  # "On or off".
        is_whole_word = token.text == "not" or as_said(self.text, [token]).lower() == token.text
        matters = _HEARING.find([token], 0, "fixed") or SENTENCES.find([token], 0, "hazard", "qualifier")
        return word_of(token).startswith("<") or (is_whole_word and matters is not None)

    def _replacements(self, start: int, end: int) -> Iterator[Edit]:
        old, is_last = self.tokens[start:end], self._is_last(end)
        said = as_said(self.text, old)
        for words, distance in self.alikes.like(said):
            new = tokens_of(words)
            lost = [token for token in old if token.stem not in {each.stem for each in new}]
            added = [token for token in new if token.stem not in {each.stem for each in old}]
            if not _may_replace(lost, added, self.lexicon) or (is_last and _dangles(new[-1])):
                continue
            kept = [each for each in old if each not in lost] or self._name_beside(start, end, added)
            if (not kept and word_at(self.tokens, start - 1).endswith("'s")) or self._says_where(start, words):
                continue
            limit = self._clear_distance(lost, added, kept)
            if start == 0 and is_last:
                limit = min(limit, 1)  # Nothing else in the request bears it out.
            if distance <= limit + (0 if _is_empty(added) else _ONE_SOUND):
                has_bonus = (words == "and" and distance == 0) or self._ends_a_phrase(start, new)
                cost = _EDIT_COST + FEATURE_COST * distance - _BONUS * has_bonus
                is_far = distance > _ONE_SOUND
                is_clear = distance <= limit and not _could_be_opposite(said, words, distance)
                # Long words that have little in common can share many features by chance.
                is_clear = is_clear and not (is_far and Levenshtein.distance(onset(said), onset(words)) > 1)
                yield Edit(start, end, words, cost, is_clear, is_far)

    def _openings(self, start: int, end: int) -> Iterator[Edit]:
        """Yield edits of the first words, which are misheard most. Those that are put in say next to nothing."""
        old = self.tokens[start:end]
        if len(old) == 1 and old[0].plural and COMMANDS.find(tokens_of(old[0].stem), 0, "verb"):
            yield Edit(start, end, old[0].stem, _EDIT_COST, is_clear=True)
        if any(is_name(each.stem, self.lexicon) for each in old) or self._is_last(end):
            return
        heard = pronounce(as_said(self.text, old))
        if not self.alikes.are_usual(old) and Levenshtein.normalized_distance(heard, _OUR_NAME) <= _SHARE_OF_NO_WORD:
            yield Edit(start, end, "Barnabee", _EDIT_COST, is_clear=True)
        is_noun_or_past = old[0].stem in _HOUSEHOLD or old[-1].text.endswith(("ed", "ing"))
        if SENTENCES.find(self.tokens, end, "det") and not (is_noun_or_past or COMMANDS.find(old, 0, "verb")):
            for verb in _PLAIN_VERBS:
                if _ONE_SOUND < (distance := Levenshtein.distance(heard, pronounce(verb))) <= _FOR_A_PLAIN_VERB:
                    yield Edit(start, end, verb, _EDIT_COST + FEATURE_COST * distance, is_clear=True)

    def _says_where(self, start: int, words: str) -> bool:
        """Spot the "in" of "the fan in the kitchen" being taken for "and". In "the hall in the porch" it may be."""
        if word_at(self.tokens, start) != "in" or not words.startswith("and"):
            return False
        rest = takewhile(lambda token: not SENTENCES.find([token], 0, "joiner"), self.tokens[start + 1 :])
        ends_in_a_thing = any((token.stem,) in KIND_OF_PHRASE and token.stem != "garage" for token in rest)
        return not (ends_in_a_thing or (start > 0 and (self.tokens[start - 1].stem,) in self.lexicon.places))

    def _ends_a_phrase(self, start: int, new: Tokens) -> bool:
        """Spot the "dock" of "back to its dock"."""
        tokens = [*self.tokens[:start], *new]
        firsts = range(min(start, len(tokens) - _LONG_PHRASE + 1))
        return any(entry.end == len(tokens) for first in firsts for entry in COMMANDS.at(tokens, first))

    def _name_beside(self, start: int, end: int, added: Tokens) -> Tokens:
        """Return the word before or after an edit, if with the new words it names something that the home has."""
        lexicon = self.lexicon
        named = lexicon.by_word[added[0].stem], lexicon.by_kind[KIND_OF_PHRASE.get((added[-1].stem,), "")]
        for token in (*self.tokens[max(0, start - 1) : start], *self.tokens[end : end + 1]):
            rooms = [each for place in lexicon.places.get((token.stem,), ()) for each in place.area_ids]
            beside = [lexicon.by_word[token.stem], *(lexicon.by_area[each] for each in rooms)]
            if any(not ids.isdisjoint(others) for ids in named for others in beside):
                return [token]
        return []

    def _clear_distance(self, lost: Tokens, added: Tokens, kept: Tokens) -> float:
        """Return how many features may differ for a replacement to be acted on. The likelier a word, the fewer.

        The words that are `kept` are the rest of the name, which bears the replacement out.
        """
        lexicon, is_usual = self.lexicon, self.alikes.are_usual(lost)
        if _is_empty(added):
            return -1 if is_usual else 1
        if _HEARING.search(added, "direction") and COMMANDS.find(lost, 0, "verb"):
            return 1  # The verb was heard well enough to be one.
        if len(lost) == 1 and COMMANDS.find(lost, 0, "setting") and not COMMANDS.find(added, 0, "setting"):
            return 1  # "The kitchen speed" says what is to be set, and "the kitchen spot" would lose that.
        is_split = len(lost) > len(added)
        lost = [token for token in lost if not _is_empty([token])] or lost
        # A name that was written as several words was surely misheard. That both end in "light" proves nothing.
        telling = [token for token in lost if (token.stem,) not in KIND_OF_PHRASE]
        size = len(pronounce(" ".join(token.text for token in telling)))
        is_a_name = any(is_name(token.stem, lexicon) for token in added)
        is_a_noun = any(lexicon.has_word(token.stem) for token in added)
        if all(lexicon.has_word(token.stem) or (is_a_noun and token.stem in _HOUSEHOLD) for token in lost):
            if is_split:
                return max(1, _SHARE_OF_A_WORD * size)
            return _FEW if any(_is_telling(token, lexicon) for token in kept) else int(not is_a_noun)
        if not is_a_name:
            return _FEW if is_usual and not all(_HEARING.find([each], 0, "neutral") for each in added) else _ONE_SOUND
        if any(token.text.endswith("'s") for token in lost):
            return _ONE_SOUND + 1 if any(token.text.endswith("'s") for token in added) else 0
        if len(lost) == 1 and all((token.stem,) in KIND_OF_PHRASE for token in added) and self.alikes.is_seen(lost[0]):
            return _FEW + bool(kept)  # Many words are one sound away from "light" or "fan".
        share = _SHARE_OF_A_WORD if len(telling) < 2 else _SHARE_OF_A_RUN
        if (kept or size >= _LONG_WORD) and not all(map(self.alikes.is_seen, telling)):
            share = _SHARE_OF_NO_WORD
        return max(_ONE_SOUND + bool(kept), share * size)


def _is_telling(token: Token, lexicon: Lexicon) -> bool:
    """Say whether a word of a name is more than a room or a kind."""
    word = (token.stem,)
    return bool(lexicon.by_word[token.stem]) and word not in KIND_OF_PHRASE and word not in lexicon.places


def _dangles(last: Token) -> bool:
    """Spot a word that means nothing at the end of a request. To put it there would only drop what was said."""
    return last.text not in _MAY_END and QUESTIONS.find([last], 0, "chatter", "link", "det", "wh", "aux") is not None


def _could_be_opposite(said: str, words: str, distance: int) -> bool:
    """Spot what sounds no more like "on" than like "off"."""
    other = " ".join(_OPPOSITES.get(word, word) for word in words.split())
    return other != words and Levenshtein.distance(pronounce(said), pronounce(other)) <= distance


def _may_replace(lost: Tokens, added: Tokens, lexicon: Lexicon) -> bool:
    """Refuse what only drops or adds a word, makes up a number, or changes a request's tense, reach or direction."""
    if not (lost and added) or any(token.number is not None for token in added) or _HEARING.search(added, "wide"):
        return False
    is_other_tense = any(
        each.text.endswith(("ed", "ing")) and each.text.startswith(added[0].text[:-1]) for each in lost
    )
    if is_other_tense and not is_name(added[0].stem, lexicon):
        return False
    if any(each.text.endswith("ing") and COMMANDS.find([each], 0, "verb") for each in lost):
        return False  # "Stop dimming the lights" was heard well, and is not about the dining room.
    ways = [_HEARING.search(each, "direction") for each in (lost, added)]
    return not (ways[0] and ways[1]) or ways[0].value == ways[1].value


def _is_empty(tokens: Tokens) -> bool:
    return _HEARING.skip(tokens, 0, "empty") == len(tokens) or not SENTENCES.trim(tokens, "polite", "filler")
