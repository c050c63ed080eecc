"""Let a model make a skill's wishes. A wish is a dataclass, and that is the tool's form.

Its docstring describes the tool. A field is offered if it is `Annotated` with `Said`. Text, numbers, flags and enums
are passed as they are. Anything else is given in words, and read by the skill's own grammar.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import MISSING, dataclass, fields
from enum import StrEnum
from typing import Any, get_args, get_type_hints

from homeassistant.exceptions import HomeAssistantError

_JSON_TYPES = {str: "string", bool: "boolean", int: "integer", float: "number"}


@dataclass(frozen=True, slots=True)
class Said:
    """What a model is told of a field, and the symbol that reads its words, if it needs one."""

    description: str
    symbol: str | None = None


def _offered(wish: type) -> dict[str, tuple[type, Said]]:
    """Return each offered field's type, less any `| None`."""
    found = {}
    for name, hint in get_type_hints(wish, include_extras=True).items():
        if isinstance(said := (get_args(hint) or [None])[-1], Said):
            kind = get_args(hint)[0]
            found[name] = (str if said.symbol else (get_args(kind) or [kind])[0], said)
    return found


def tool_name(wish: type) -> str:
    """Name SetAlarm "set_alarm"."""
    return re.sub(r"(?<!^)(?=[A-Z])", "_", wish.__name__).lower()


def schema_of(wish: type) -> dict[str, Any]:
    """Return the JSON schema of a wish's arguments."""
    properties = {}
    for name, (kind, said) in _offered(wish).items():
        shape = {"type": "string", "enum": [*map(str, kind)]} if issubclass(kind, StrEnum) else {}
        properties[name] = (shape or {"type": _JSON_TYPES[kind]}) | {"description": said.description}
    required = [each.name for each in fields(wish) if each.default is MISSING and each.name in properties]
    return {"type": "object", "properties": properties, "required": required}


def wish_from(wish: type, arguments: Mapping[str, Any], read: Callable[[str, str], Any]) -> Any:
    """Make a wish from arguments that fit its schema. `read` gives the value of some words as a symbol, or None."""
    values = {}
    for name, (kind, said) in _offered(wish).items():
        if (given := arguments.get(name)) is None or given == "":
            continue
        values[name] = read(given, said.symbol) if said.symbol else kind(given)
        if values[name] is None:
            raise HomeAssistantError(f"{name}: {given!r} wasn't understood. Give: {said.description}")
    return wish(**values)
