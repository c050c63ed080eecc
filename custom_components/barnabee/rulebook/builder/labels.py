"""The builder's words. The first use reads a file."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from homeassistant.util.yaml import load_yaml_dict


@cache
def labels() -> dict[str, Any]:
    """Return `labels.yaml`."""
    return load_yaml_dict(Path(__file__).with_suffix(".yaml"))


def type_label(owner: type) -> str:
    """Return what to call one of the tree's types."""
    return str(_about(owner).get("label") or spelled_out(owner.__name__))


def field_label(owner: type, name: str) -> str:
    """Return what to call a field."""
    about = _about(owner)
    return str((about.get("main", {}) | about.get("more", {})).get(name) or spelled_out(name))


def main_fields(owner: type) -> list[str]:
    """Return the fields of a type that are always shown, in their order."""
    return list(_about(owner).get("main", ()))


def value_label(value: str) -> str:
    """Return what to call a member of an enum."""
    return str(labels()["values"].get(value) or spelled_out(value))


def listed_under(table: str, entry: str) -> str | None:
    """Return the key under which a table lists an entry."""
    return next((key for key, entries in labels()[table].items() if entry in entries), None)


def spelled_out(name: str) -> str:
    """Turn a name from the code into words."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", name).capitalize()


def _about(owner: type) -> dict[str, Any]:
    return dict(labels()["types"].get(owner.__name__, {}))
