"""The parts of an existing automation: those of a rule's form where they fit, and these where they don't."""

from collections.abc import Iterable
from dataclasses import dataclass

from ...language.rules.form import Condition, Do, Tell, Trigger, Wait
from ...language.rules.logic import all_of, any_of, conjuncts, negate
from ...language.rules.uses import walk


class UnreadableError(ValueError):
    """A value is a secret, or is only known when the automation runs."""


@dataclass(frozen=True, slots=True)
class Other:
    """A trigger, a condition or a step that the form can't hold, in words that are true of it."""

    words: str
    does: tuple[Do, ...] = ()
    """As much as is known of what a step does to devices."""
    narrowed: Trigger | None = None
    """For a condition about the trigger, a trigger that says both."""
    denial: str = ""
    """For a condition, the words for its opposite."""
    options: tuple[Tests, ...] = ()
    """In place of words: any of these holds."""


type Cause = Trigger | Other
type Tests = tuple[Condition | Other, ...]
"""Conditions that must all hold."""

ALWAYS: Tests = ()
NEVER: Tests = (Other("never"),)
UNREAD: Tests = (Other("a further condition is met"),)


@dataclass(frozen=True, slots=True)
class Branch:
    """Steps, and the conditions for taking them."""

    tests: Tests
    steps: tuple[Step, ...]
    place: str = ""
    """How the keys of its steps begin in a trace."""


@dataclass(frozen=True, slots=True)
class Fork:
    """The first branch whose conditions hold is taken. The last has none."""

    branches: tuple[Branch, ...]


@dataclass(frozen=True, slots=True)
class Block:
    """Steps that are repeated, or that run beside the others."""

    lead: str
    steps: tuple[Step, ...]
    tests: Tests = ALWAYS
    """The conditions that follow a lead such as "repeat until"."""


@dataclass(frozen=True, slots=True)
class Await:
    """Wait for any of some triggers, or with none, until some conditions hold."""

    causes: tuple[Cause, ...]
    tests: Tests = ALWAYS
    limit: str = ""
    """What is said of its timeout."""


@dataclass(frozen=True, slots=True)
class Stop:
    """End the run."""


type Step = Do | Tell | Wait | Other | Fork | Block | Await | Stop


@dataclass(frozen=True, slots=True)
class Path:
    """One way through an automation, which is one sentence of its description."""

    causes: tuple[Cause, ...]
    tests: Tests
    steps: tuple[Step, ...]
    origins: tuple[tuple[int, str], ...] = ()
    """For each cause, the number of its trigger and the place of the steps, as a trace gives them."""


def has(node: object, *kinds: type) -> bool:
    """Tell whether there is a part of some kinds anywhere in a node."""
    return any(isinstance(each, kinds) for each in walk(node))


def both(groups: Iterable[Tests]) -> Tests:
    """Join conditions with "and"."""
    flat = [each for group in groups for each in group]
    parts = ((each,) if isinstance(each, Other) else conjuncts([each]) for each in flat)
    return NEVER if NEVER[0] in flat else tuple(dict.fromkeys(each for part in parts for each in part))


def either(groups: Iterable[Tests]) -> Tests:
    """Join conditions with "or"."""
    possible = list(dict.fromkeys(group for group in groups if group != NEVER))
    if ALWAYS in possible:
        return ALWAYS
    if len(possible) < 2:
        return possible[0] if possible else NEVER
    if has(tuple(possible), Other):
        return (Other("", options=tuple(possible)),)
    return (any_of(all_of(typed(group)) for group in possible),)


def opposite(tests: Tests) -> Tests:
    """Return what holds when some conditions don't."""
    if tests in (ALWAYS, NEVER):
        return ALWAYS if tests else NEVER
    return either(map(_opposite, tests))


def _opposite(test: Condition | Other) -> Tests:
    if isinstance(test, Other) and test.options:
        return both(map(opposite, test.options))
    if isinstance(test, Other):
        return (Other(test.denial, denial=test.words),) if test.denial else UNREAD
    return UNREAD if any(getattr(each, "unchanged", 0) for each in walk(test)) else conjuncts([negate(test)])


def typed(tests: Tests) -> tuple[Condition, ...]:
    """Return those of some conditions that the form holds."""
    return tuple(each for each in tests if not isinstance(each, Other))
