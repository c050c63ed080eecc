"""Put text into the Markdown of an issue or a notification, so that it stays text."""

import html
import re
from collections.abc import Iterable

_SPECIAL = re.compile(r"[\\`*_\[\]<>|~&@]|^[#+=-]|(?<=^\d)[.)]|(?<=^\d\d)[.)]|:(?=//)|(?<=www)\.", re.M)


def escape(text: str) -> str:
    """Return Markdown that shows exactly these characters."""
    return _SPECIAL.sub(r"\\\g<0>", text)


def quote(text: str) -> str:
    """Return a block quote."""
    return "\n>\n".join(f"> {escape(line)}" for line in text.splitlines())


def bullets(lines: Iterable[str]) -> str:
    """Return a list."""
    return "\n".join(f"- {escape(' '.join(line.split()))}" for line in lines)


def alert(level: str, text: str) -> str:
    """Return a coloured box. The level is error, warning or info."""
    # Alone on its line, the tag starts a block of HTML, in which Markdown is not read.
    return f'<ha-alert alert-type="{level}">\n{html.escape(" ".join(text.split()), quote=False)}\n</ha-alert>'


def code(text: str, language: str) -> str:
    """Return a code block that nothing in the text can close."""
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence}{language}\n{text.rstrip()}\n{fence}"
