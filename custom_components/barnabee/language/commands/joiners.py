"""Find the commas and conjunctions that really join two parts of a sentence."""

from enum import IntEnum, auto

from ..names.lexicon import Lexicon
from ..text.tokens import Tokens, word_at
from ..times.read import read_duration
from .asides import SENTENCES
from .clauses import COMMANDS
from .entries import read_range
from .questions import is_between_states

_LONGEST_PHRASE = 6
_NOT_SET_PHRASES = {
    "joiner",
    "weak_joiner",
    "slip",
    "hazard",
    "qualifier",
    "act",
    "mutter",
    "idiom",
    "resumes",
    "relative",
    "hesitation",
    "dangling",
}


class Joiner(IntEnum):
    """How a segment is joined to the one before. Of several in a row, the greatest counts."""

    NONE = auto()
    COMMA = auto()
    STOP = auto()
    RETHINK = auto()
    """As in "actually": what follows may replace what went before."""
    AND = auto()
    THEN = auto()
    BUT = auto()
    EXCEPT = auto()
    MEND = auto()
    """As in "no, I meant": what follows does replace it."""

    @property
    def corrects(self) -> bool:
        """Whether it marks a change of mind."""
        return self in {Joiner.RETHINK, Joiner.MEND}

    @property
    def qualifies(self) -> bool:
        """Whether what follows changes the meaning of what went before."""
        return self.corrects or self in {Joiner.BUT, Joiner.EXCEPT}


def joiner_at(tokens: Tokens, index: int, lexicon: Lexicon) -> tuple[Joiner, int] | None:
    """Return the joiner that starts at a token, and the index after it."""
    if tokens[index].text == "," and is_between_states(tokens, index):
        return None
    if tokens[index].is_punctuation:
        return Joiner.COMMA if tokens[index].text == "," else Joiner.STOP, index + 1
    entry = SENTENCES.find(tokens, index, "joiner", "weak_joiner")
    if entry is None or _is_inside_phrase(tokens, index, entry.end, lexicon):
        return None
    if entry.role == "weak_joiner" and word_at(tokens, entry.end) not in {"the", "my"}:
        return None
    word = tokens[index].text
    if word == "wait" and read_duration(tokens, entry.end + (word_at(tokens, entry.end) == "for")):
        return None
    if word == "make" and index == 0:
        return None  # "Make that blue" corrects nothing yet.
    joiner = Joiner[entry.value.upper()]
    if joiner is Joiner.BUT and not _starts_clause(tokens, entry.end):
        joiner = Joiner.EXCEPT  # "All but the lamp".
    return joiner, entry.end


def next_joiner(tokens: Tokens, index: int, lexicon: Lexicon) -> int:
    """Return where the segment that starts at a token ends."""
    return next((at for at in range(index + 1, len(tokens)) if joiner_at(tokens, at, lexicon)), len(tokens))


def _starts_clause(tokens: Tokens, index: int) -> bool:
    return bool(
        SENTENCES.find(tokens, index, "leave", "negation", "subject")
        or COMMANDS.find(tokens, index, "verb", "lead", "polite")
    )


def _is_inside_phrase(tokens: Tokens, first: int, after: int, lexicon: Lexicon) -> bool:
    """Say whether a name, duration or set phrase takes in some tokens: "an hour and a half", "go ahead and"."""
    words = tuple(token.stem for token in tokens)
    for start in range(max(0, first - _LONGEST_PHRASE), first + 1):
        entries = (*SENTENCES.at(tokens, start), *COMMANDS.at(tokens, start))
        ends = [entry.end for entry in entries if entry.role not in _NOT_SET_PHRASES]
        ends += [start + len(phrase) for phrase, _ in lexicon.phrases_at(words, start)]
        ends += [found[1] for read in (read_duration, read_range) if (found := read(tokens, start))]
        if any(end > after or (end == after and start < first) for end in ends):
            return True
    return False
