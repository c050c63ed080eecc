"""Read the word lists and grammars in `en/`, at import."""

from pathlib import Path
from typing import Any

import yaml

_FOLDER = Path(__file__).parent.with_name("en")


def read_data(name: str) -> dict[str, Any]:
    """Read one file. Every scalar stays a string, so that "on" and "no" need no quotes."""
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    data: dict[str, Any] = yaml.load((_FOLDER / f"{name}.yaml").read_text(encoding="utf-8"), loader)
    return data


def listed(text: str) -> list[str]:
    """Split a comma-separated list of phrases."""
    return [" ".join(phrase.split()) for phrase in text.split(",") if phrase.strip()]
