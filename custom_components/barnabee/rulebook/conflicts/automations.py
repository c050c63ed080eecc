"""Read an existing automation as a rule, as far as a rule can hold it."""

from ...language.rules.form import Do, Reaction, Rule, Step, Tell, Wait
from ...language.rules.uses import walk
from ..existing import Existing
from ..existing.parts import Await, Other, Path, typed
from .deeds import AT_ONCE


def as_rule(automation: Existing) -> Rule:
    """Return a rule that does all that the automation may do. What can't be read is taken to hold."""
    return Rule(tuple(filter(None, map(_reaction, automation.paths))))


def _reaction(path: Path) -> Reaction | None:
    triggers = tuple(each for each in path.causes if not isinstance(each, Other))
    nodes = (Wait(AT_ONCE) if isinstance(each, Await) else each for each in walk(path.steps))
    steps: tuple[Step, ...] = tuple(each for each in nodes if isinstance(each, Do | Tell | Wait))
    return Reaction(triggers, typed(path.tests), steps) if triggers and steps else None
