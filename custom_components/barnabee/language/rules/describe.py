"""Say what a rule will do, in plain words."""

from ..lexicon import Lexicon
from .form import Rule
from .uses import entities_of


def describe(rule: Rule, lexicon: Lexicon) -> str:
    """Describe a rule, without its assumptions."""
    return ", ".join(sorted(lexicon.things[each].name for each in entities_of(rule) if each in lexicon.things))
