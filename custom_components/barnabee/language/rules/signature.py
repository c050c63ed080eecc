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


def without_signature(text: str, household: Household) -> tuple[str, Person | None]:
    """Take a closing "-Sam" off a rule, and say who that is."""
    if not (found := _SIGNED.search(text)):
        return text, None
    signers = [each for each in household.people if stems(each.name)[:1] == stems(found[1] or found[2])]
    return (text[: found.start()], signers[0]) if len(signers) == 1 else (text, None)


def as_written_by(tree: Tree, name: str) -> Tree:
    """Put a name in the place of "me" and "my"."""
    for node in set(walk(tree)):
        if isinstance(node, Noun) and node.mine:
            tree = rewritten(tree, node, replace(node, name=f"{name}'s {node.name}", mine=False))
    named: Tree = rewritten(tree, Group.ME, name)
    return named
