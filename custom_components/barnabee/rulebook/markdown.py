"""Put text into the Markdown that Repairs shows, so that it stays text."""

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


def code(text: str, language: str) -> str:
    """Return a code block that nothing in the text can close."""
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence}{language}\n{text.rstrip()}\n{fence}"
