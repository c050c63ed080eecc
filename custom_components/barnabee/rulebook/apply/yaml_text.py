"""Change YAML as text, so that the user's comments and layout stay."""

import re
from collections.abc import Iterator, Mapping
from itertools import pairwise
from textwrap import indent

import yaml

ENTITY_ID = re.compile(r"(?<!\w)(?<![^\W\d]\.)[a-z_]+\.[a-z0-9_]+\b")

_CONTENT = re.compile(r"^\ufeff?( *)(?!---|\.\.\.|%)[^\s#\ufeff]", re.M)
_DOCUMENT_END = re.compile(r"^\.\.\.(?=\s|\Z)", re.M)
_PROSE = ("alias", "description", "action")


def margin(text: str) -> str:
    """Return the indent of the outermost entries."""
    return found[1] if (found := _CONTENT.search(text)) else ""


def ended(text: str, newline: str = "\n") -> str:
    """Return a text whose last line is finished."""
    return text if not text or text.endswith("\n") else text + newline


def appended(text: str, block: str, newline: str = "\n") -> str:
    """Add entries after the last one, at its indent and before any mark that ends the document."""
    end = found.start() if (found := _DOCUMENT_END.search(text)) else len(text)
    return ended(text[:end], newline) + indent(block, margin(text)) + text[end:]


def with_comments(new: str, old: str) -> str:
    """Carry the comments of some entries over to those that replace them. One whose line is gone goes to the top."""
    comments = [(code, comment) for code, comment, _ in _lines(old) if comment]
    lines = list(_lines(new)) if comments else []
    places = {code: at for at, (code, _, closed) in reversed(list(enumerate(lines))) if code and closed}
    result, loose = new.split("\n"), []
    for code, comment in comments:
        if (at := places.pop(code, None)) is None:
            loose.append(f"  {comment}")
        else:
            result[at] += f"  {comment}"
    return "\n".join((result[0], *loose, *result[1:]))


def with_entity_ids(source: str, renames: Mapping[str, str]) -> str:
    """Replace entity ids in the values of automations, templates included, but not in their names or comments."""
    parts, done = [], 0
    for before, token in pairwise(_scalars(source)):
        start, end = token.start_mark.index, token.end_mark.index
        is_prose = before.value in _PROSE and source[before.end_mark.index : start].strip() == ":"
        if not is_prose:
            parts += [
                source[done:start],
                ENTITY_ID.sub(lambda found: renames.get(found[0], found[0]), source[start:end]),
            ]
            done = end
    return "".join((*parts, source[done:]))


def _scalars(source: str) -> list[yaml.ScalarToken]:
    return [token for token in yaml.scan(source, yaml.SafeLoader) if isinstance(token, yaml.ScalarToken)]


def _lines(source: str) -> Iterator[tuple[str, str, bool]]:
    """Yield each line's content and its comment, and whether it ends outside a value."""
    masked = list(source)
    for token in _scalars(source) if source else ():
        masked[token.start_mark.index : token.end_mark.index] = "x" * (token.end_mark.index - token.start_mark.index)
    start, mask = 0, "".join(masked)
    for line in source.split("\n"):
        end = start + len(line)
        at = len(line) if (found := mask.find("#", start, end)) < 0 else found - start
        yield line[:at].rstrip(), line[at:].rstrip(), mask[end : end + 1] != "x"
        start = end + 1
