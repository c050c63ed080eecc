"""Read a rule that somebody has signed, in which "me" is that person."""

import re
from dataclasses import replace

from ..text.tokens import stems
from .household import Household, Person
from .tree import Group, Noun, Tree
from .uses import rewritten, walk

_SIGNED = re.compile(
    r"(?:(?<=[.!?)])\s+(?:[-~\u2013\u2014]+|(?:signed|love|thanks|from),?)|\s[-~\u2013\u2014]+(?!\s))\s*(\w+)\W*$"
    r"|(?<=[.!?])\s+\((\w+)\)\W*$",
    re.IGNORECASE,
)
_INTRODUCED = re.compile(
    r"\b(?:(?:it['\u2019]s|it is|this is) (\w+) (?:here|speaking|writing)|(?<![^.(] )(\w+) here(?=[,.:!)]))[,.:!]?\s*"
    r"|(?<=\s)(\w+) \((?:that['\u2019]s |that is )?me\)",
    re.IGNORECASE,
)


def without_signature(text: str, household: Household) -> tuple[str, Person | None]:
    """Take a closing "-Sam" or an "it's Sam here" out of a rule, and say who that is."""
    for found in (*_SIGNED.finditer(text), *_INTRODUCED.finditer(text)):
        name = next(filter(None, found.groups()))
        signers = [each for each in household.people if stems(each.name)[:1] == stems(name)]
        if len(signers) == 1:
            rest = text[: found.start()] + name * found[0].endswith("me)") + text[found.end() :]
            return rest.replace(" ()", ""), signers[0]
    return text, None


def as_written_by(tree: Tree, name: str) -> Tree:
    """Put a name in the place of "me" and "my"."""
    for node in set(walk(tree)):
        if isinstance(node, Noun) and node.mine:
            tree = rewritten(tree, node, replace(node, name=f"{name}'s {node.name}", mine=False))
    named: Tree = rewritten(tree, Group.ME, name)
    return named
