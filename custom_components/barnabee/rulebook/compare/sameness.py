"""Tell whether a new reading of a rule would do anything other than what was approved."""

from dataclasses import fields, is_dataclass, replace
from typing import Any

from homeassistant.const import STATE_OFF, STATE_ON

from ...language.rules.form import Becomes, Do, OneOf, Rule, State, Tell
from ...language.rules.uses import walk
from ..document.wording import fold

_IN_ANY_ORDER = {"entities", "triggers", "conditions", "services"}


def means_the_same(read: Rule, approved: Rule) -> bool:
    """Say whether two rules differ only in form. Where the user left a message open, any words will do."""
    if read.parts == approved.parts:
        return True
    now, then = ([each for each in walk(rule.parts) if isinstance(each, Tell)] for rule in (read, approved))
    is_open = not any(each.parts for each in now) and (not any(e.text for e in now) or all(e.named for e in then))
    first, second = ({_essence(part, is_open) for part in rule.parts} for rule in (read, approved))
    return first == second


def _essence(node: Any, any_words: bool) -> Any:
    """Return a value that is equal for the pieces of rules that do the same."""
    if isinstance(node, tuple):
        return tuple(_essence(piece, any_words) for each in node for piece in _singly(each))
    if not is_dataclass(node):
        return node
    node = _usual(node, any_words)
    values = ((each.name, _essence(getattr(node, each.name), any_words)) for each in fields(node))
    return type(node), *(frozenset(value) if name in _IN_ANY_ORDER else value for name, value in values)


def _singly(node: Any) -> list[Any]:
    """Split a step or a trigger that treats each of its entities by itself."""
    if isinstance(node, Do):
        return [replace(node, entities=(each,)) for each in sorted(node.entities)]
    if isinstance(node, Becomes) and not (node.state.every or node.together):
        return [replace(node, state=replace(node.state, entities=(each,))) for each in node.state.entities]
    return [node]


def _usual(node: Any, any_words: bool) -> Any:
    """Return the usual one of two ways to say the same."""
    if isinstance(node, Tell):
        words = "" if any_words else fold(node.text).removeprefix("the ")
        return replace(node, text=words, named=node.named and not any_words)
    is_binary = isinstance(node, State) and all(each.startswith("binary_sensor.") for each in node.entities)
    if is_binary and node.match == OneOf((STATE_ON,), negated=True):
        return replace(node, match=OneOf((STATE_OFF,)))
    return node
