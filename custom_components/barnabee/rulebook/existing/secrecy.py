"""Recognise secrets in an automation, whose `!secret` tags Home Assistant has already replaced."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from homeassistant.exceptions import HomeAssistantError
from homeassistant.util.yaml import SECRET_YAML, load_yaml

from ...language.text.codes import without_codes

HIDDEN = "(hidden)"
PLAIN_STATES = ("on", "off", "home", "not_home", "open", "closed", "locked", "unlocked", "unavailable")
"""These give nothing away, even where one of them is also a secret."""

_SHORTEST_PART = 3  # A shorter secret is hidden only where it is the whole value.
_LOOKS_SECRET = re.compile(
    r"""
      \b[a-z][a-z0-9+.-]*://\S+                                  # An address, which may carry a login or a token.
    | \b[\w.+-]+@[\w-]+\.[\w.-]+\w
    | (?<![\w+/=-])(?=[\w+/=-]*\d)(?=[\w+/=-]*[a-z])[\w+/=-]{20,}  # A token.
    | (?<![\d.:])\d{4,}(?![\d:]|\s?(?:k|w|lx|lux|ppm)\b)           # A door code or a phone number.
    | -?\d+\.\d{4,}                                              # A coordinate.
    """,
    re.IGNORECASE | re.VERBOSE,
)


class Secrets:
    """The values of the `secrets.yaml` files."""

    def __init__(self, values: Iterable[str] = ()) -> None:
        self._values = {value.casefold() for value in values if value}
        parts = sorted((value for value in self._values if len(value) >= _SHORTEST_PART), key=len, reverse=True)
        self._parts = re.compile("|".join(map(_pattern, parts)), re.IGNORECASE) if parts else None

    def holds(self, value: object) -> bool:
        """Say whether this whole value is a secret."""
        return Path(getattr(value, "__config_file__", "")).name == SECRET_YAML or str(value).casefold() in self._values

    def hide(self, text: str) -> str:
        """Hide the known secrets in a name."""
        if self.holds(text):
            return HIDDEN
        return self._parts.sub(HIDDEN, text) if self._parts else str(text)

    def scrub(self, text: str) -> str:
        """Hide the known secrets in free text, and whatever looks like one."""
        return _LOOKS_SECRET.sub(HIDDEN, without_codes(self.hide(text)))


def read_secrets(config_dir: Path, configs: Iterable[Any]) -> Secrets:
    """Read every `secrets.yaml` that these automations can draw on. This blocks."""
    files = {getattr(leaf, "__config_file__", "") for config in configs for leaf in _leaves(config)}
    folders = {folder for file in files for folder in Path(file).parents if folder.is_relative_to(config_dir)}
    values: list[str] = []
    for folder in {config_dir, *folders}:
        with suppress(OSError, HomeAssistantError):
            content = load_yaml(folder / SECRET_YAML)
            values += [str(leaf) for leaf in _leaves(content) if leaf is not None and not isinstance(leaf, bool)]
    return Secrets(values)


def _pattern(secret: str) -> str:
    # A short secret such as "pi" or "home" is also a part of ordinary words.
    return re.escape(secret) if len(secret) >= 8 else rf"(?<![^\W_]){re.escape(secret)}(?![^\W_])"


def _leaves(node: Any) -> Iterator[Any]:
    if isinstance(node, Mapping | list):
        for child in node.values() if isinstance(node, Mapping) else node:
            yield from _leaves(child)
    else:
        yield node
