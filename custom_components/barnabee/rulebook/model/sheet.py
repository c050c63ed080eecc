"""The flat form that a model fills in for one rule. A small model copes with short strings, but not with nesting."""

from collections.abc import Iterator, Mapping
from typing import Any, Final

type Sheet = Mapping[str, Any]
type Row = Mapping[str, Any]

MESSAGES: Final = ("notify", "alert", "announce")
VERBS: Final = [
    "turn_on",
    "turn_off",
    "open",
    "close",
    "lock",
    "unlock",
    "arm",
    "disarm",
    "play",
    "pause",
    "start",
    "stop",
    "dock",
    "set",
]

_TEXT = {"type": "string"}
_MINUTES = {"type": "number", "minimum": 0, "maximum": 10080}
_TEST = {"type": "object", "properties": {"what": _TEXT, "is": _TEXT, "minutes": _MINUTES}, "required": ["what", "is"]}
_ACT = {
    "type": "object",
    "properties": {
        "action": {"type": "string", "enum": [*VERBS, *MESSAGES, "wait"]},
        "what": _TEXT,
        "value": _TEXT,
        "minutes": _MINUTES,
    },
    "required": ["action", "what"],
}
_LISTS = {"when": _TEST, "while": _TEST, "do": _ACT}
_PART = {
    "type": "object",
    "properties": {key: {"type": "array", "items": item, "maxItems": 8} for key, item in _LISTS.items()},
    "required": list(_LISTS),
}
SCHEMA: Final = {
    "type": "object",
    "properties": {"rules": {"type": "array", "items": _PART, "maxItems": 4}, "question": _TEXT},
    "required": ["rules"],
}


class Fault(ValueError):
    """A sheet fails a check. The text is for the model, and then for the user."""


def rows(sheet: Sheet) -> Iterator[Row]:
    """Yield every test and action."""
    for part in sheet["rules"]:
        for key in _LISTS:
            yield from part[key]
