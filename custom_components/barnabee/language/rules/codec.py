"""Rules to and from JSON. Each object names its class under "type", and leaves out what is the default."""

from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from functools import cache
from math import isfinite
from types import NoneType, UnionType
from typing import Any, TypeAliasType, get_args, get_origin, get_type_hints

from .form import Rule

_hints = cache(get_type_hints)


def to_json(value: Any) -> Any:
    """Return a rule, a question or any part of one as plain data."""
    if is_dataclass(value):
        pairs = ((each, getattr(value, each.name)) for each in fields(value))
        return {"type": type(value).__name__} | {
            each.name: to_json(held) for each, held in pairs if held != each.default
        }
    if isinstance(value, tuple):
        return [to_json(item) for item in value]
    return value.value if isinstance(value, Enum) else value


def from_json(data: Any) -> Rule:
    """Rebuild a rule. Raise ValueError, naming the place, for data of any other shape."""
    rule: Rule = _read(data, Rule, "rule")
    return rule


def _choices(kind: Any) -> list[Any]:
    if isinstance(kind, TypeAliasType):
        return _choices(kind.__value__)
    if isinstance(kind, UnionType):
        return [choice for member in get_args(kind) for choice in _choices(member)]
    return [kind]


def _read(data: Any, kind: Any, place: str) -> Any:
    choices = _choices(kind)
    classes: list[Any] = [choice for choice in choices if is_dataclass(choice)]
    if isinstance(data, dict):
        for choice in classes:
            if data.get("type", choice.__name__ if len(classes) == 1 else None) == choice.__name__:
                return _read_object(data, choice, place)
    for choice in choices:
        if get_origin(choice) is tuple:
            if isinstance(data, list):
                return tuple(_read(item, get_args(choice)[0], f"{place}[{at}]") for at, item in enumerate(data))
        elif issubclass(choice, Enum):
            if isinstance(data, str) and data in choice:
                return choice(data)
        elif (choice in (str, bool, int, NoneType) and type(data) is choice) or (
            choice is float and type(data) in (int, float) and isfinite(data)
        ):
            return data
    raise ValueError(f"{place} must be {' or '.join(choice.__name__ for choice in choices)}, not {data!r:.80}")


def _read_object(data: dict[str, Any], kind: Any, place: str) -> Any:
    hints = _hints(kind)
    if unknown := data.keys() - hints.keys() - {"type"}:
        raise ValueError(f"{place} has no field {min(unknown)!r}")
    if missing := [each.name for each in fields(kind) if each.default is MISSING and each.name not in data]:
        raise ValueError(f"{place} needs {missing[0]!r}")
    return kind(**{name: _read(data[name], hint, f"{place}.{name}") for name, hint in hints.items() if name in data})
