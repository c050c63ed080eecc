"""What comes of reading a rule."""

from dataclasses import dataclass
from enum import StrEnum, auto

from .form import Question, Rule
from .tree import Tree


class Lack(StrEnum):
    """What stands between a rule and its automation."""

    WORDING = auto()
    """The words weren't understood for certain."""
    HOME = auto()
    """A device is missing, or only the household knows which or how much is meant."""
    ABILITY = auto()
    """It was understood, and Barnabee can't or won't do it."""


@dataclass(frozen=True, slots=True)
class Offer:
    """A rule that the words may mean."""

    reading: str
    skipped: tuple[str, ...] = ()
    """The stretches of the passage that it leaves out."""


@dataclass(frozen=True, slots=True)
class Outcome:
    """A rule or a question, and what goes with it."""

    result: Rule | Question
    tree: Tree | None = None
    """For a question, as much as was understood. Its statements may lack triggers or steps."""
    reading: str = ""
    """For a rule, its plain sentences. They read back to the same rule."""
    warnings: tuple[str, ...] = ()
    offers: tuple[Offer, ...] = ()
    """For a question, up to three, the likeliest first. Each gives a proposal when written in the rule's place."""
    lack: Lack | None = None
