"""Read the pattern of a production. The notation is hassil's, with repeats and costs added.

| Notation | Matches |
| --- | --- |
| `wake me` | Those words |
| `(a|b c)` | One of the alternatives |
| `[a|b c]` | One of the alternatives, or nothing |
| `<time>` | A symbol: a class of words, a rule, or a span that the caller supplied |
| `{time}`, `{time:until}` | The same, and its value goes to the action as `time`, or as `until` |
| `{part}*`, `(and {part})+` | Any number of them, or at least one |
| `~2` | Nothing, at a cost of 2 |
"""

import re
from collections import Counter
from dataclasses import dataclass
from typing import assert_never

from ..text.tokens import spell

_PIECE = re.compile(r"[<{][\w:]+[>}]|~-?[0-9.]+|[()\[\]|*+]|[^<>{}()\[\]|*+~]+|.")
_CLOSERS = {"(": ")", "[": "]"}


class GrammarError(ValueError):
    """A grammar is badly written."""


@dataclass(frozen=True, slots=True)
class Word:
    """One word, out of these."""

    choices: frozenset[str]


@dataclass(frozen=True, slots=True)
class Symbol:
    """A symbol, and the label under which its value is kept, if it is."""

    name: str
    label: str | None


@dataclass(frozen=True, slots=True)
class Series:
    """Parts in order."""

    parts: tuple[Pattern, ...]


@dataclass(frozen=True, slots=True)
class Choice:
    """One of the parts, or none of them if it is optional."""

    parts: tuple[Pattern, ...]
    optional: bool = False


@dataclass(frozen=True, slots=True)
class Repeat:
    """A part, once or more."""

    part: Pattern


@dataclass(frozen=True, slots=True)
class Cost:
    """A cost for having come this way."""

    amount: float


type Pattern = Word | Symbol | Series | Choice | Repeat | Cost


def read_pattern(text: str) -> Pattern:
    """Return the pattern that a text spells."""
    pieces = [piece for piece in reversed(_PIECE.findall(text)) if piece.strip()]
    pattern = _read_choice(pieces, optional=False)
    if pieces:
        raise GrammarError(f"Unexpected {pieces[-1]!r} in {text!r}")
    return pattern


def _read_choice(pieces: list[str], *, optional: bool) -> Pattern:
    parts = [_read_series(pieces)]
    while pieces and pieces[-1] == "|":
        pieces.pop()
        parts.append(_read_series(pieces))
    # Single words are tested together.
    if words := [word for part in parts if isinstance(part, Word) for word in part.choices]:
        parts = [Word(frozenset(words)), *(part for part in parts if not isinstance(part, Word))]
    return Choice(tuple(parts), optional) if optional or len(parts) > 1 else parts[0]


def _read_series(pieces: list[str]) -> Pattern:
    parts: list[Pattern] = []
    while pieces and pieces[-1] not in {"|", ")", "]"}:
        piece = pieces.pop()
        if piece in _CLOSERS:
            parts.append(_read_choice(pieces, optional=piece == "["))
            if not pieces or pieces.pop() != _CLOSERS[piece]:
                raise GrammarError(f"A {piece!r} is not closed")
        elif piece in {"*", "+"} and parts and not can_be_empty(parts[-1]):
            parts[-1] = Repeat(parts[-1]) if piece == "+" else Choice((Repeat(parts[-1]),), optional=True)
        elif piece in {"*", "+", "<", ">", "{", "}", "~"}:
            raise GrammarError(f"Unexpected {piece!r}")
        elif piece[0] in "<{":
            name, _, label = piece[1:-1].partition(":")
            parts.append(Symbol(name, (label or name) if piece[0] == "{" else None))
        elif piece[0] == "~":
            parts.append(Cost(float(piece[1:])))
        else:
            parts += [Word(frozenset({word})) for word in spell(piece.strip())]
    if not parts:
        raise GrammarError("An alternative is empty")
    return parts[0] if len(parts) == 1 else Series(tuple(parts))


def can_be_empty(pattern: Pattern) -> bool:
    """Say whether a pattern can match no words at all. A symbol never can."""
    match pattern:
        case Word() | Symbol() | Repeat():
            return False
        case Series(parts):
            return all(map(can_be_empty, parts))
        case Choice(parts, optional):
            return optional or any(map(can_be_empty, parts))
        case Cost():
            return True
        case _:
            assert_never(pattern)


def openers(pattern: Pattern) -> list[Word | Symbol]:
    """Return the parts that a match can begin with."""
    match pattern:
        case Word() | Symbol():
            return [pattern]
        case Series(parts):
            last = next((index for index, part in enumerate(parts) if not can_be_empty(part)), len(parts))
            return [opener for part in parts[: last + 1] for opener in openers(part)]
        case Choice(parts):
            return [opener for part in parts for opener in openers(part)]
        case Repeat(part):
            return openers(part)
        case Cost():
            return []
        case _:
            assert_never(pattern)


def count_symbols(pattern: Pattern, *, by_label: bool = False) -> Counter[str]:
    """Return the most times that each symbol, or each label, can be matched. A repeat counts as twice."""
    total: Counter[str] = Counter()
    match pattern:
        case Symbol(name, label):
            if key := label if by_label else name:
                total[key] = 1
        case Series(parts):
            for part in parts:
                total += count_symbols(part, by_label=by_label)
        case Choice(parts):
            for part in parts:
                total |= count_symbols(part, by_label=by_label)
        case Repeat(part):
            total = Counter(dict.fromkeys(count_symbols(part, by_label=by_label), 2))
    return total


def words_in(pattern: Pattern) -> frozenset[str]:
    """Return the words that a pattern spells out."""
    match pattern:
        case Word(choices):
            return choices
        case Series(parts) | Choice(parts):
            return frozenset[str]().union(*map(words_in, parts))
        case Repeat(part):
            return words_in(part)
        case _:
            return frozenset()
