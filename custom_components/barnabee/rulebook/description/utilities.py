"""Who supplies the home."""

import re

from ..document.wording import fold
from .people import read_rest
from .statements import Fact, Utility
from .words import bare, is_name, without_aside, words

_SAYS = tuple(
    re.compile(pattern, re.I)
    for pattern in (
        r"(?:we|i) (?:get|buy) (?P<what>.+?) (?:from|through|via) (?P<who>.+)",
        r"(?:we|i)(?: use| have| pay|'re with| are with|'m with) (?P<who>.+?) (?:for|as) (?P<what>.+)",
        r"(?P<what>.+?) (?:(?:is|are|comes?) )?(?:(?:supplied|provided|collected|handled|billed) )?"
        r"(?:by|from|with|through|via) (?P<who>.+)",
        r"(?P<what>.+? (?:provider|supplier|company|utility)|(?:our|my) isp) is (?P<who>.+)",
        r"(?P<what>(?:our|my) .+?) (?:is|are) (?P<who>(?-i:[A-Z]).+)",
        r"(?P<who>.+?) (?:supplies|provides|does|handles|collects|is|for) (?P<what>.+)",
        r"(?P<who>.+?) \((?P<what>.+)\)",
    )
)


def is_utility(label: str) -> bool:
    """Say whether words name nothing but utilities, as "our gas and electricity supplier" does."""
    found = set(fold(label).split()) - words("utility_filler")
    known = {word for phrase in words("utilities") for word in phrase.split()}
    return bool(found) and found <= known and found not in ({"heating"}, {"natural"}, {"district"})


def read_provider(text: str) -> list[Fact]:
    """Read a provider's name, which a tariff or an account number may follow."""
    name, *rest = map(bare, re.split(r", | - ", without_aside(text)[0], maxsplit=1))
    return [Utility(name), *read_rest("".join(rest))] if is_name(name, 7) else []


def read_sentence(text: str) -> list[Fact]:
    """Read a clause such as "we get our electricity from Tibber". Return nothing if it is no such clause."""
    for pattern in _SAYS:
        if (said := pattern.fullmatch(text)) and is_utility(said["what"]) and (facts := read_provider(said["who"])):
            return facts
    return []
