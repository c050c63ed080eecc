"""A fact of the tree, resolved to the home."""

from dataclasses import dataclass, replace

from ..form import Becomes, Condition, OneOf, Range, State, Trigger
from ..logic import beginnings, needs_lookup, negate

ON, OFF = OneOf(("on",)), OneOf(("off",))


@dataclass(frozen=True, slots=True)
class Sensed:
    """A condition, with what is needed to make a trigger of it."""

    condition: Condition | None
    """None for what only happens, such as the press of a button."""
    happens: bool = False
    held: float = 0
    triggers: tuple[Trigger, ...] = ()
    """If not those that follow from the condition."""
    returning: bool | None = None
    """Whether it counts straight after a dropout, if the kind of thing settles that."""
    fleeting: bool = False
    """It is soon over, as motion is."""

    @property
    def test(self) -> Condition | None:
        """The condition, with the time for which it must have held. None if it can only be a trigger."""
        state = self.condition
        if not self.held:
            return state
        if isinstance(state, State) and isinstance(state.match, OneOf):
            return replace(state, unchanged=self.held - 1)
        return None

    @property
    def is_level(self) -> bool:
        """Whether it is about a number."""
        return isinstance(self.condition, State) and isinstance(self.condition.match, Range)

    @property
    def lasts(self) -> bool:
        """Whether it may already be so when a rule's other conditions begin."""
        return bool(self.test and not self.triggers and (not self.happens or self.is_level or self.held))

    @property
    def entities(self) -> tuple[str, ...]:
        """What it watches."""
        return self.condition.entities if isinstance(self.condition, State) else ()

    def negated(self) -> Sensed:
        """Return the opposite."""
        return Sensed(self.condition and negate(self.condition))

    def cues(self, *, tame: bool) -> tuple[Trigger, ...]:
        """Return its triggers. A timer may start after a dropout only if what follows is tame, such as a warning."""
        if self.triggers or self.condition is None or needs_lookup(self.condition):
            return self.triggers
        returning = (self.is_level or bool(self.held and tame)) if self.returning is None else self.returning
        found = beginnings(self.condition, returning=returning)
        return tuple(replace(each, held=self.held) if isinstance(each, Becomes) else each for each in found)
