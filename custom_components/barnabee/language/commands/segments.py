"""Cut a sentence into segments, and say what each is."""

from dataclasses import dataclass
from itertools import pairwise

from ..names.lexicon import Lexicon
from ..text.tokens import Tokens, word_at
from .asides import is_aside
from .clauses import COMMANDS, Clause, read_clause
from .joiners import Joiner, joiner_at, next_joiner
from .lists import read_list_request
from .run_ons import RunOn, may_precede_request
from .stretches import Aside, Leave, Meaning, read_stretch

_SHORTEST_STATEMENT = 3
_MOST_LISTED = 5

type _Read = tuple[list[tuple[Tokens, Meaning | None]], int]
"""Some stretches with their meanings, and the index after the last."""


@dataclass(frozen=True, slots=True)
class Segment:
    """Some words, what they mean if anything, and how they are joined to those before."""

    joiner: Joiner
    tokens: Tokens
    meaning: Meaning | None


def read_segments(text: str, tokens: Tokens, lexicon: Lexicon) -> list[Segment]:
    """Read each segment of a text. A change of mind at the very end, as in "... no, wait", is a bare "don't"."""
    segments: list[Segment] = []
    index, joiner = 0, Joiner.NONE
    while index < len(tokens):
        if found := joiner_at(tokens, index, lexicon):
            joiner, index = max(joiner, found[0]), found[1]
            continue
        stretches, index = _read_list(text, tokens, index, lexicon) or _read_plain(tokens, index, lexicon)
        for words, meaning in stretches:
            segments.append(Segment(joiner, words, meaning))
            joiner = Joiner.COMMA
    is_apology = [token.text for token in tokens if not token.is_punctuation][-1:] == ["sorry"]
    if joiner.qualifies and not (joiner is Joiner.RETHINK and is_apology):
        segments.append(Segment(joiner, (), Leave(None)))
    return segments


def _read_list(text: str, tokens: Tokens, index: int, lexicon: Lexicon) -> _Read | None:
    if found := read_list_request(text, tokens, index, lexicon):
        return [(tokens[index : found[1]], found[0])], found[1]
    if not any(token.stem == "list" for token in tokens):
        return None
    # "We're out of milk put it on the list", with no comma.
    for start in range(index + _SHORTEST_STATEMENT, next_joiner(tokens, index, lexicon)):
        found = read_list_request(text, tokens, start, lexicon)
        if found and may_precede_request(tokens[index:start], tokens[start:], lexicon):
            return [(tokens[index:start], Aside(None)), (tokens[start : found[1]], found[0])], found[1]
    return None


def _cut_list(words: Tokens, lexicon: Lexicon) -> list[tuple[Tokens, Meaning | None]] | None:
    """Put the commas back into "turn off the iron the hall light and ..."."""
    starts = [at for at in range(2, len(words)) if words[at].text == "the" and lexicon.has_word(words[at - 1].stem)]
    starts = [at for at in starts if any(each.text == "the" for each in words[:at])]
    if not starts or len(starts) > _MOST_LISTED:
        return None
    pieces = [words[start:end] for start, end in pairwise([0, *starts, len(words)])]
    clauses = [read_clause(piece, lexicon) for piece in pieces]
    named = all(each and not each.missing and each.target and each.target.is_named for each in clauses)
    is_list = named and all(each and each.is_fragment for each in clauses[1:])
    return list(zip(pieces, clauses, strict=True)) if is_list else None


def _read_plain(tokens: Tokens, index: int, lexicon: Lexicon) -> _Read:
    end = next_joiner(tokens, index, lexicon)
    words, question_mark = tokens[index:end], word_at(tokens, end) == "?"
    if not COMMANDS.trim(words, "polite", "wake"):
        return [], end
    meaning, sure = read_stretch(words, lexicon, question_mark=question_mark)
    if isinstance(meaning, Clause) and meaning.is_empty:
        return [], end
    if not sure and word_at(tokens, end) == "and" and (listed := _cut_list(words, lexicon)):
        return listed, end
    if not sure and (cut := RunOn(words, lexicon, question_mark=question_mark).cut()):
        return list(cut), end
    if meaning is None and is_aside(words, lexicon, trailing=True):
        meaning = Aside.of(words, lexicon)
    return [(words, meaning)], end
