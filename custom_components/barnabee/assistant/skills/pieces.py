"""For questions that can be put in any order: a request is a run of pieces, each with a role."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from ...language.names.lexicon import Lexicon
from ...language.parse.lattice import Lattice
from ...language.text.tokens import stems
from ...language.times.types import Period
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
    return heard.finds("if_so", range(1))


def one_period(pieces: Iterable[Piece], heard: Heard) -> Period | None:
    """Read periods that were said apart as one, as in "is Monday free after noon?". Failing that, the first holds."""
    periods = [each for each in pieces if each.role == "period"]
    if len(periods) > 1:
        said = [heard.said(each.extent.start, each.extent.stop) for each in periods]
        for words in (Heard(" ".join(order), heard.lexicon) for order in (said, said[::-1])):
            if whole := [each.value for each in words.times("period", 0) if each.end == len(words.words)]:
                return whole[0]  # type: ignore[no-any-return]
    return periods[0].value if periods else None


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
