"""Tag a stretch of words in each way that it can be read, the likeliest first.

"On" may switch something on or say where it is, and "night" may be an alarm mode or part of Night light. The grammar
takes the first reading that makes sense in this home.
"""

import heapq
from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, NamedTuple

from ..names.kinds import KIND_OF_PHRASE, Words, content
from ..names.lexicon import Lexicon
from ..text.phrasebook import Phrasebook
from ..text.sounds import swapped
from ..text.tokens import Token, Tokens, tokenize
from ..times.read import TIME_WORDS

_MOST_READINGS, _FEW_READINGS, _MOST_STEPS = 60, 10, 700
_MARKS = {
    "mutter",
    "idiom",
    "now",
    "habit",
    "reminding",
    "other_unit",
    "sway",
    "predicate",
}  # Roles that are looked up, and are no piece of a reading.
_DROPPED = frozenset({"filler", "wake", "idle"})
_WHOLE_NAME, _TIME, _WORD, _NAME_TOO, _RESPELT, _SLIP, _UNKNOWN = 0.7, 0.6, 1.0, 1.5, 2.2, 2.6, 6.0

# A word of the grammar is never taken for a slip: "not" sounds like "night".
_GRAMMAR = Phrasebook("sentences", "questions")


class Piece(NamedTuple):
    """Some tokens in one role. The roles are the vocabulary's, and name, choice, number and unknown."""

    role: str
    value: Any
    start: int
    end: int
    guessed: bool = False


type Reader = Callable[[Tokens, int], tuple[Any, int] | None]
type _Edge = tuple[float, Piece]


@dataclass(frozen=True, slots=True)
class Tagger:
    """A vocabulary, and readers for the roles that no list can hold, such as times."""

    book: Phrasebook
    readers: dict[str, Reader]
    followers: Mapping[str, Set[str]] = field(default_factory=dict)
    """For some roles, the only roles that may come next, padding aside. It spares the grammar hopeless readings."""

    def readings(self, tokens: Tokens, lexicon: Lexicon) -> Iterator[list[Piece]]:
        """Yield the cheapest ways to cover the tokens with pieces."""
        words = tuple(token.stem for token in tokens)
        edges = [self._edges(tokens, words, index, lexicon) for index in range(len(tokens))]
        remaining = [0.0] * (len(tokens) + 1)
        for index in reversed(range(len(tokens))):
            remaining[index] = min(cost + remaining[piece.end] for cost, piece in edges[index])
        # With a word that can only be unknown, no reading will make sense, and the first few will do to say so.
        known = {
            at for each in edges for _, piece in each if piece.role != "unknown" for at in range(piece.start, piece.end)
        }
        hopeless = len(known) < len(tokens)
        yield from islice(self._search(edges, remaining, tokens), _FEW_READINGS if hopeless else _MOST_READINGS)

    def _search(self, edges: list[list[_Edge]], remaining: list[float], tokens: Tokens) -> Iterator[list[Piece]]:
        """Search best first. The estimate is exact, and ties go to the newest path, so little is expanded in vain."""
        heap: list[tuple[float, int, float, list[Piece], int]] = [(remaining[0], 0, 0.0, [], 0)]
        seen: set[tuple[int, int, int, bool]] = set()
        pushed = 0
        while heap and pushed < _MOST_STEPS:
            _, _, spent, path, meant = heapq.heappop(heap)
            index = path[-1].end if path else 0
            if index == len(tokens):
                yield path
                continue
            for cost, piece in edges[index]:
                # Readings that differ only in how their padding is tagged are one reading.
                further = meant if piece.role in _DROPPED else hash((meant, piece))
                key = (further, piece.start, piece.end, piece.role == "wake")
                if key not in seen and (not path or self._may_follow(path, piece, tokens)):
                    seen.add(key)
                    pushed += 1
                    estimate = round(spent + cost + remaining[piece.end], 4)
                    heapq.heappush(heap, (estimate, -pushed, spent + cost, [*path, piece], further))

    def _may_follow(self, path: list[Piece], piece: Piece, tokens: Tokens) -> bool:
        last = path[-1]
        if piece.role in {"name", "unknown"} and last.role in _DROPPED:
            # "Back" means nothing in "turn it back on". Dropping it from "the back light" would pick another light.
            harmless = self.book.find(tokens, last.start, "mutter")
            return (
                bool(harmless)
                or (last.role == "idle" and last.end - last.start > 2)
                or (last.role == "wake" and len(path) <= 2 and all(p.role in _DROPPED for p in path))
            )
        allowed = self.followers.get(last.role)
        return allowed is None or piece.role in allowed or piece.role in {*_DROPPED, "polite"}

    def _edges(self, tokens: Tokens, words: Words, index: int, lexicon: Lexicon) -> list[_Edge]:
        token, edges = tokens[index], []
        for role, read in self.readers.items():
            if result := read(tokens, index):
                edges.append((_TIME, Piece(role, result[0], index, result[1])))
        seen: dict[int, int] = {}
        for role, value, end in self.book.at(tokens, index):
            if role in _MARKS or (role == "every" and _is_whole_device(words, end, lexicon)):
                continue
            if role == "slip":
                counts = token.number is not None and words[end : end + 1] == ("of",)  # "Two of the lamps".
                edges += () if counts else self._slips(value, index, end)
            else:
                seen[end] = seen.get(end, -1) + 1
                edges.append((_WORD + 0.1 * seen[end], Piece(role, value, index, end)))
        if token.number is not None:
            edges.append((_WORD + 0.05, Piece("number", token.number, index, index + 1)))
        is_grammar = index + 1 in seen or token.number is not None
        # In a home that has a Computer, the word is that before it is a wake word.
        is_padding = all(piece.role in _DROPPED for _, piece in edges if piece.end == index + 1)
        as_name = _NAME_TOO if is_grammar else _WORD
        if is_grammar and is_padding and lexicon.by_word[token.stem]:
            as_name = _WORD - 0.05
        elif is_grammar and (token.stem,) in KIND_OF_PHRASE:
            as_name = _WORD + 0.15
        edges += _names(words, index, lexicon, as_name)
        if not is_grammar and not lexicon.has_word(token.stem):
            # The "long" of "how long" is no slip for "lounge".
            in_phrase = index > 0 and any(entry.end > index for entry in self.book.at(tokens, index - 1))
            if not _is_grammar_word(token.text) and not in_phrase:
                edges += _guesses(token, index, lexicon)
                edges += (
                    edge
                    for word in swapped(token.text)
                    if self.book.has_word(word)
                    for edge in self._slips(word, index, index + 1)
                )
            edges.append((_UNKNOWN, Piece("unknown", (token.stem,), index, index + 1)))
        return edges

    def _slips(self, meant: str, index: int, end: int) -> Iterator[_Edge]:
        tokens = tokenize(meant)
        if tokens[0].number is not None:
            yield _SLIP, Piece("number", tokens[0].number, index, end, guessed=True)
            return
        for rank, (role, value, _) in enumerate(self.book.at(tokens, 0)):
            if role != "slip" and role not in _MARKS:
                yield _SLIP + 0.1 * rank, Piece(role, value, index, end, guessed=True)


def _is_grammar_word(word: str) -> bool:
    return word in TIME_WORDS or _GRAMMAR.has_word(word)


def _is_whole_device(words: Words, end: int, lexicon: Lexicon) -> bool:
    """Spot "the whole light". Only a place is taken whole, so this is no way to say "all the lights"."""
    if words[end - 1] != "whole" or end == len(words) or not lexicon.has_word(words[end]):
        return False
    return not any(words[end:stop] in lexicon.places for stop in range(end + 1, len(words) + 1))


def _names(words: Words, index: int, lexicon: Lexicon, cost: float) -> Iterable[_Edge]:
    for phrase, is_name in lexicon.phrases_at(words, index):
        end = index + len(phrase)
        if is_name:
            yield _WHOLE_NAME, Piece("name", phrase if phrase in lexicon.places else content(phrase), index, end)
        else:
            yield _WORD + 0.25, Piece("choice", " ".join(phrase), index, end)
    if content(words[index : index + 1]):
        if lexicon.has_word(words[index]):
            yield cost, Piece("name", words[index : index + 1], index, index + 1)
    elif cost == _WORD:
        yield cost, Piece("det", "", index, index + 1)  # "Smart".
    for end in range(index + 2, min(index + 4, len(words)) + 1):
        # "Flood light" for Floodlight.
        if lexicon.has_word(joined := "".join(words[index:end])):
            yield _RESPELT, Piece("name", (joined,), index, end)
    if _may_be_one_word(pair := words[index : index + 2], lexicon):
        # "Pan tree" for Pantry.
        for word in lexicon.similar("".join(pair)):
            if word not in pair:
                yield _SLIP + _WORD, Piece("name", (word,), index, index + 2, guessed=True)


def _may_be_one_word(pair: Words, lexicon: Lexicon) -> bool:
    is_long = len(pair) == 2 and len("".join(pair)) > 6 and not _is_grammar_word(pair[0])
    return is_long and (len(pair[0]) == 1 or not all(map(lexicon.has_word, pair)))


def _guesses(token: Token, index: int, lexicon: Lexicon) -> Iterator[_Edge]:
    stem = token.stem
    for at in range(1, min(len(stem), 20) - 1):
        # "Backdoor" for Back door.
        if (
            lexicon.has_word(stem[:at]) if at > 1 else lexicon.by_word[stem[0]] & lexicon.by_word[stem[1:]]
        ) and lexicon.has_word(stem[at:]):
            yield _RESPELT, Piece("name", (stem[:at], stem[at:]), index, index + 1)
    for word in lexicon.similar(stem):
        yield _SLIP, Piece("name", (word,), index, index + 1, guessed=True)
