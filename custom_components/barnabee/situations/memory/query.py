"""What is looked for."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Term:
    """One thing that was asked for. A situation matches by any of its tags or phrases."""

    tags: tuple[str, ...] = ()
    phrases: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Query:
    """Each part narrows the search. Times are when a situation was raised."""

    terms: tuple[Term, ...] = ()
    text: str = ""
    """The words as they were given, for a search by meaning. Empty keeps the search to the terms."""
    zones: frozenset[str] | None = None
    since: float | None = None
    until: float | None = None
    told: bool = True
    """Leave out minor situations."""
    without: str | None = None
    """Leave out situations that are wholly of this category."""
    limit: int = 20
