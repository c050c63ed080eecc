"""Rules to and from JSON, which leaves out whatever is the default."""

from functools import cache
from typing import Any

from pydantic import TypeAdapter

from .form import Rule


@cache
def _adapter() -> TypeAdapter[Rule]:
    return TypeAdapter(Rule)


def to_json(rule: Rule) -> Any:
    """Return a rule as plain data."""
    return _adapter().dump_python(rule, mode="json", by_alias=True, exclude_defaults=True)


def from_json(data: Any) -> Rule:
    """Rebuild a rule. Raise ValueError, naming the place, for data of any other shape."""
    return _adapter().validate_python(data)
