"""For questions that can be put in any order: a request is a run of pieces, each with a role."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from ...language.names.lexicon import Lexicon
from ...language.parse.lattice import Lattice
from ...language.text.tokens import stems
from ...language.times.build_periods import whole
from ...language.times.types import Period, TimeUnit
from .heard import Heard


@dataclass(frozen=True, slots=True)
class Piece:
    """Some words, and what they stand for."""

    role: str
    value: Any = None
    extent: range = field(default=range(0), compare=False)


@dataclass(frozen=True, slots=True)
class Again:
    """The last question, for another period: "and on Sunday?"."""

    period: Period


def by_role(pieces: Iterable[Piece]) -> dict[str, list[Any]]:
    """Gather the values of each role."""
    found: dict[str, list[Any]] = {}
    for piece in pieces:
        found.setdefault(piece.role, []).append(piece.value)
    return found


def is_condition(heard: Heard) -> bool:
    """Spot "if it's sunny", which asks nothing, although its pieces are those of a question."""
    return heard.opens_with("if_so") and "know" not in heard.words


def one_period(pieces: Iterable[Piece], heard: Heard) -> tuple[Period | None, bool]:
    """Read periods that were said apart as one, as in "is Monday free after noon?". Also say whether they agree."""
    found = [each for each in pieces if each.role == "period"]
    # "The day" is today only if no other is named.
    found = [each for each in found if tuple(heard.words[at] for at in each.extent[-2:]) != ("the", "day")] or found
    periods = list(dict.fromkeys(each.value for each in found))
    if len(periods) < 2:
        return next(iter(periods), None), True
    said = [heard.said(each.extent.start, each.extent.stop) for each in found if each.extent]
    worded = [each.words for each in periods]
    for order in (worded, worded[::-1], *((said, said[::-1]) if len(said) == len(found) else ())):
        words = Heard(" ".join(order), heard.lexicon)
        if joined := [each.value for each in words.times("period", 0) if each.end == len(words.words)]:
            return joined[0], True
    return None, False


def weekend() -> Piece:
    """Read "weekend" alone, as in "the weekend forecast"."""
    return Piece("period", whole(TimeUnit.WEEKEND))


def add_names(lattice: Lattice, heard: Heard, symbol: str, domain: str, without: Iterable[str] = ()) -> None:
    """Supply the names of a domain's exposed entities, also without a last word such as "list"."""
    lexicon: Lexicon = heard.lexicon
    said = tuple(token.stem for token in heard.tokens)
    for entity_id in sorted(lexicon.by_domain[domain]):
        names = {stems(name) for name in lexicon.things[entity_id].names}
        for name in filter(None, (name[:-1] if name and name[-1] in without else name for name in names)):
            for start in range(len(said)):
                if said[start : start + len(name)] == name:
                    lattice.add(symbol, start, start + len(name), entity_id)
