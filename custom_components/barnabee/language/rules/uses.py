"""What a rule touches."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass, replace
from functools import cache
from typing import Any, assert_never

from ..abilities import Access, access_of, opposite
from ..meaning import Action, Setting, Verb
from ..names.lexicon import Lexicon
from .form import (
    At,
    AtTimeOf,
    Becomes,
    CalendarEvent,
    Changes,
    Do,
    During,
    Every,
    Keep,
    Moves,
    OpenSet,
    Pressed,
    Recurs,
    Rule,
    Situation,
    Startup,
    TimerEnds,
    Totals,
    Trigger,
)

_PLAIN = (str, int, float, type(None))
_WAYS_IN = ("garage", "gate", "door")


def walk(node: Any, short_of: type | tuple[type, ...] = ()) -> Iterator[Any]:
    """Yield a rule or a part of one, and everything in it but the pieces of some types."""
    if isinstance(node, tuple):
        for item in node:
            yield from walk(item, short_of)
    elif (names := _field_names(node.__class__)) is not None and not isinstance(node, short_of):
        yield node
        for name in names:
            if not isinstance(value := getattr(node, name), _PLAIN):
                yield from walk(value, short_of)


@cache
def _field_names(kind: type) -> tuple[str, ...] | None:
    return tuple(each.name for each in fields(kind)) if is_dataclass(kind) else None


def rewritten(node: Any, old: object, new: object) -> Any:
    """Return a rule or a part of one, with one piece in the place of another wherever that stands."""
    if type(node) is type(old) and node == old:
        return new
    if isinstance(node, tuple):
        return tuple(rewritten(item, old, new) for item in node)
    if is_dataclass(node) and not isinstance(node, type):
        return replace(node, **{each.name: rewritten(getattr(node, each.name), old, new) for each in fields(node)})
    return node


def entities_of(rule: Rule) -> frozenset[str]:
    """Return every entity that a rule watches or changes."""
    return frozenset(entity for node in walk(rule) for entity in named_by(node))


def named_by(node: Any) -> tuple[str, ...]:
    """Return the entities that one piece of a rule names itself, and not through the pieces within it."""
    if isinstance(node, During):
        return tuple(each for each in (node.start, node.end) if isinstance(each, str))
    if isinstance(node, OpenSet):
        return ()
    return (node.entity,) if hasattr(node, "entity") else getattr(node, "entities", ())


def watched_by(trigger: Trigger) -> tuple[str, ...]:
    """Return the entities that a trigger is about."""
    match trigger:
        case Becomes(state) | Totals(state):
            return state.entities
        case Changes(entities) | TimerEnds(entities):
            return entities
        case AtTimeOf(entity) | CalendarEvent(entity):
            return (entity,)
        case Moves(reading):
            return (reading.entity,)
        case Recurs(counted):
            return watched_by(counted)
        case At() | Every() | Startup() | Situation() | Pressed():
            return ()
        case _:
            assert_never(trigger)


def acts_of(rule: Any) -> Iterator[Do]:
    """Yield everything that a rule, or a piece of one, may do to a device. A position that isn't known yet is open."""
    for node in walk(rule):
        if isinstance(node, Do):
            opens = node.value_of and node.action.setting in (Setting.POSITION, Setting.TILT)
            yield Do(node.entities, Action(Verb.OPEN)) if opens else node
            if node.lasting and (ending := opposite(node.action)):
                yield Do(node.entities, ending)
        elif isinstance(node, Keep):
            yield from (Do(node.breach.entities, action) for action in (node.action, node.afterwards) if action)


def may_open(step: Do) -> bool:
    """Tell whether a step unlocks, disarms or opens any cover."""
    return any(access_of(entity.partition(".")[0], step.action) is Access.OPENS for entity in step.entities)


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
