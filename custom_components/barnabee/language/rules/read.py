"""Read a house rule."""

from collections.abc import Mapping

from ..lexicon import Lexicon
from .form import Question, Rule
from .household import Household


def read_rule(
    text: str,
    lexicon: Lexicon,
    household: Household,
    answers: Mapping[str, str] | None = None,
    area_id: str | None = None,
) -> Rule | Question:
    """Understand a rule of one or more sentences, or say what stands in the way."""
    return Question("unread", "I couldn't follow this rule.", unread=True)


def sounds_like_rule(sentence: str) -> bool:
    """Tell, without looking at the home, whether a sentence says how the house should behave from now on."""
    return bool({"always", "never", "when", "whenever", "if", "should"} & set(sentence.casefold().split()))


def continues_rule(sentence: str) -> bool:
    """Tell whether a sentence only makes sense with the one before it: "Only on weekdays, though"."""
    return sentence.casefold().startswith(("only ", "but ", "then ", "unless ", "except "))
