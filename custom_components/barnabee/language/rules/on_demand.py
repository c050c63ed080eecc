"""The rule reader, loaded when the first rule is read. Its grammar takes 9 MB, which a home with no rules is spared.

The first call reads files, so make it from a worker thread.
"""

from collections.abc import Mapping

from ..names.lexicon import Lexicon
from .household import Household
from .outcome import Outcome


def interpret(
    text: str, lexicon: Lexicon, household: Household, answers: Mapping[str, str], area_id: str | None
) -> Outcome:
    """Return what a rule's words come to in one home."""
    from . import read

    return read.interpret(text, lexicon, household, answers, area_id)


def sounds_like_rule(text: str) -> bool:
    """Say whether the grammar finds any sign of a rule in a text."""
    from . import read

    return read.sounds_like_rule(text)
