"""The first pass: which of the unread passages are rules, and which facts the others state."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Final

from ..description.basics import read_labelled
from ..description.statements import Doorway, Fact, Placement, Resident, Room, Storey, Utility
from ..document.wording import fold

type Row = Mapping[str, Any]

RULE: Final = "rule"

_SETTINGS = {key: key for key in ("place", "country", "time_zone", "currency")} | {"units": "unit_system"}
_NAMED = ("name", "person", "floor", "room", "doorway", "device", "utility")
_ENTRY = {
    "type": "object",
    "properties": {
        "line": {"type": "integer"},
        "kind": {"type": "string", "enum": [RULE, "note", *_SETTINGS, *_NAMED]},
        "value": {"type": "string"},
        "other": {"type": "string"},
    },
    "required": ["line", "kind"],
}
SCHEMA: Final = {
    "type": "object",
    "properties": {"entries": {"type": "array", "items": _ENTRY}},
    "required": ["entries"],
}


def schema_for(texts: Iterable[str]) -> dict[str, Any]:
    """Return the schema with a limit on the entries. With none, a small model repeats one until it times out."""
    most = sum(len(text.split()) // 2 + 1 for text in texts)
    return {**SCHEMA, "properties": {"entries": {"type": "array", "items": _ENTRY, "maxItems": most}}}


def facts_in(entries: Iterable[Row], text: str) -> tuple[Fact, ...]:
    """Return the facts of one passage. If the model made up any name or number, none of them is trusted."""
    stated = [entry for entry in entries if entry["kind"] != "note"]
    written = set(fold(text).split())
    for entry in stated:
        words = fold(f"{entry.get('value', '')} {entry.get('other', '')}").split()
        copied = words if entry["kind"] in (*_NAMED, "place") else filter(str.isdigit, words)
        if entry["kind"] == RULE or not fold(entry.get("value", "")) or not written.issuperset(copied):
            return ()
    return tuple(fact for entry in stated for fact in _facts(entry["kind"], entry["value"], entry.get("other", "")))


def _facts(kind: str, value: str, other: str) -> Iterator[Fact]:
    name, second = (" ".join(word[0].upper() + word[1:] for word in each.split()) for each in (value, other))
    match kind:
        case "person":
            yield Resident(name)
        case "floor":
            yield Storey(name)
        case "room":
            yield Room(name, second)
        case "utility":
            yield Utility(value)
        case "doorway" | "device":
            if second:
                yield Doorway(name, second) if kind == "doorway" else Placement(value, second)
        case _:
            yield from read_labelled(_SETTINGS.get(kind, "location_name"), value)
