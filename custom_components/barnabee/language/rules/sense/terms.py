"""A statement of a rule, once its words are resolved to the home."""

from dataclasses import dataclass, field

from ..syntax.items import Timing
from .fact import Fact
from .orders import Order


@dataclass(frozen=True, slots=True)
class Term:
    """One circumstance: facts of which any will do, or a phrase of time."""

    marker: str
    options: tuple[Fact, ...] = ()
    timing: Timing | None = None
    link: str = ""
    only: bool = False
    delay: float = 0
    leading: bool = False
    bans: bool = False

    @property
    def is_event(self) -> bool:
        """Whether it says what sets the effect off."""
        if self.timing:
            return self.timing.kind in ("at", "every")
        return self.marker in ("when", "if", "after") and (
            self.marker == "after" or any(fact.event for fact in self.options)
        )

    @property
    def is_level(self) -> bool:
        """Whether it is about a number."""
        return any(fact.is_level for fact in self.options)


@dataclass(slots=True)
class Plan:
    """A statement, resolved."""

    orders: list[Order]
    terms: list[Term] = field(default_factory=list)
    link: str = ""

    @property
    def entities(self) -> frozenset[str]:
        """What it acts on."""
        return frozenset().union(*(order.entities for order in self.orders))

    @property
    def has_event(self) -> bool:
        """Whether something sets it off."""
        return any(term.is_event for term in self.terms)
