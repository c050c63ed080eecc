"""What each field of the tree can hold, and a tree as JSON in which each object names its type."""

from collections.abc import Iterator, Mapping
from dataclasses import MISSING, dataclass, fields, is_dataclass
from enum import Enum
from functools import cache
from math import isfinite
from types import NoneType, UnionType
from typing import Any, TypeAliasType, get_args, get_origin, get_type_hints

from ...language.rules.tree import Tree

_DEEPEST = 12
_LONGEST_LIST = 30


class IncompleteError(ValueError):
    """A field is empty, or holds something that it can't."""

    def __init__(self, owner: type, name: str) -> None:
        super().__init__(f"{owner.__name__}.{name}")
        self.owner, self.name = owner, name


@dataclass(frozen=True, slots=True)
class Shape:
    """One field of a type."""

    name: str
    kinds: tuple[Any, ...]
    """The classes that its value, or each of its items, may have."""
    many: bool
    default: Any
    """`MISSING` if it has none."""


@cache
def shapes_of(owner: Any) -> tuple[Shape, ...]:
    """Return the fields of one of the tree's types."""
    hints, shapes = get_type_hints(owner), []
    for each in fields(owner):
        many = get_origin(hint := hints[each.name]) is tuple
        shapes.append(Shape(each.name, tuple(_kinds(get_args(hint)[0] if many else hint)), many, each.default))
    return tuple(shapes)


def types_in_tree() -> list[Any]:
    """Return every type that a tree can hold."""
    found: list[Any] = [Tree]
    for owner in found:
        for shape in shapes_of(owner):
            found += [kind for kind in shape.kinds if is_dataclass(kind) and kind not in found]
    return found


def to_json(value: Any) -> Any:
    """Return a tree, or a part of one, as plain data."""
    if is_dataclass(value):
        return {"type": type(value).__name__} | {e.name: to_json(getattr(value, e.name)) for e in fields(value)}
    if isinstance(value, tuple):
        return [to_json(each) for each in value]
    return value.value if isinstance(value, Enum) else value


def from_json(data: Mapping[str, Any]) -> Tree:
    """Rebuild a tree. Raises IncompleteError for the first field that is wrong."""
    tree: Tree = _record(data, Tree, 0)
    return tree


def _kinds(hint: Any) -> Iterator[Any]:
    if isinstance(hint, TypeAliasType):
        yield from _kinds(hint.__value__)
    elif isinstance(hint, UnionType):
        yield from (kind for member in get_args(hint) for kind in _kinds(member))
    else:
        yield hint


def _record(data: Mapping[str, Any], owner: Any, depth: int) -> Any:
    values = {}
    for shape in shapes_of(owner):
        given = data.get(shape.name) if shape.many else [data.get(shape.name)]
        if depth > _DEEPEST or not isinstance(given, list) or len(given) > _LONGEST_LIST:
            raise IncompleteError(owner, shape.name)
        items = tuple(_value(each, shape.kinds, depth) for each in given)
        if any(each is MISSING for each in items) or (not items and shape.default is MISSING):
            raise IncompleteError(owner, shape.name)
        values[shape.name] = items if shape.many else items[0]
    return owner(**values)


def _value(data: Any, kinds: tuple[Any, ...], depth: int) -> Any:
    for kind in kinds:
        if is_dataclass(kind):
            if isinstance(data, dict) and data.get("type") == kind.__name__:  # type: ignore[union-attr]
                return _record(data, kind, depth + 1)
        elif issubclass(kind, Enum):
            if isinstance(data, str) and data in kind:
                return kind(data)
        elif (kind in (str, bool, int, NoneType) and type(data) is kind) or (
            kind is float and type(data) in (int, float) and isfinite(data)
        ):
            return data
    return MISSING
