"""What a rule touches."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from typing import Any

from ..meaning import Setting, Verb
from ..names.lexicon import Lexicon
from .form import Changes, Do, Keep, Rule, State
from .logic import opposite

_WAYS_IN = ("garage", "gate", "door")


def walk(node: Any) -> Iterator[Any]:
    """Yield a rule or a part of one, and everything in it."""
    if isinstance(node, tuple):
        for item in node:
            yield from walk(item)
    elif is_dataclass(node):
        yield node
        for each in fields(node):
            yield from walk(getattr(node, each.name))


def entities_of(rule: Rule) -> frozenset[str]:
    """Return every entity that a rule watches or changes."""
    return frozenset(each for node in walk(rule) if isinstance(node, State | Changes | Do) for each in node.entities)


def acts_of(rule: Rule) -> Iterator[Do]:
    """Yield everything that a rule may do to a device."""
    for node in walk(rule):
        if isinstance(node, Do):
            yield node
            if node.lasting and (ending := opposite(node.action)):
                yield Do(node.entities, ending)
        elif isinstance(node, Keep):
            yield from (Do(node.breach.entities, action) for action in (node.action, node.afterwards) if action)


def may_open(step: Do) -> bool:
    """Tell whether a step unlocks, disarms or opens any cover."""
    verb = step.action.verb
    if verb in (Verb.UNLOCK, Verb.UNLATCH, Verb.DISARM):
        return True
    opens = verb in (Verb.OPEN, Verb.TOGGLE, Verb.TURN_ON) or step.action.setting is Setting.POSITION
    return opens and any(entity.startswith(("cover.", "lock.")) for entity in step.entities)


def opens_house(rule: Rule, lexicon: Lexicon) -> bool:
    """Tell whether a rule itself unlocks, disarms or opens a way in. It can't see inside groups and scenes."""
    return any(
        not entity.startswith("cover.")
        or (thing := lexicon.things.get(entity)) is None
        or thing.device_class in _WAYS_IN
        for step in acts_of(rule)
        if may_open(step)
        for entity in step.entities
    )
