"""Tell what each line of Markdown or plain text is, and which lines an editor wrapped."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import pairwise

from .wording import leans_back, plain, stands_alone

_HEADING = re.compile(r"(#{1,6})(?!\d)\s*(.*?)[\s#]*$")
_BOLD_LINE = re.compile(r"(\*\*|__)([^*_.!?]{1,60})\1:?$")
_RULER = re.compile(r"([-=*_~])(?: ?\1){2,}$")
_TABLE_RULER = re.compile(r"(?=.*\|)(?=.*--)[-|: ]+$")
_MARKER = re.compile(
    r"(?:[-*+\u2013\u2014]\s+|-(?=[A-Za-z])|[\u2022\u25e6\u25aa\u25cf\u2023\u00b7\uf0b7]\s*"
    r"|(?P<number>\(?#?\d{1,4}(?:\.\d{1,2})*[.)]|\(?[a-z]\)|[a-z]\.(?=\s+[A-Z])|(?i:rule) ?#?\d{1,4} ?[:.)-])"
    r"(?:\s+|(?=[A-Z])))(?:\[[ xX]\]\s*)?"
)
_QUOTE = re.compile(r"^(?:\s*>)+ ?(?!\s?\d)")
COMMENT = re.compile(r"<!--(?:(?!<!--).)*?-->|~~[^~\n]+~~", re.S)
_FINISHED = re.compile(r"""[.!?]["')*_]*$""")
_DANGLING = re.compile(
    r"(?:[,;(&]| -|\b(?:the|a|an|and|or|but|if|when|whenever|while|unless|until|to|of|at|for|from|with|than|is|are"
    r"|be|should|must|my|our|has|have|between|that|then|any|every|after|before|into))$"
)
_CONTINUING = re.compile(r"(?:and|or|but|then|unless|until|to|of|than|is|are|be|should|must|has|have|so|with)\b")
_LABELLED = re.compile(r"[A-Z][\w' ]{1,24}:(?:\s|$)")
_NARROWEST = 28


class Shape(Enum):
    """What a line looks like."""

    BLANK = auto()
    HEADING = auto()
    ITEM = auto()
    ROW = auto()
    TEXT = auto()


@dataclass(frozen=True, slots=True)
class Line:
    """A line without its markup. After `unwrap`, it may stand for several."""

    shape: Shape
    text: str
    first: int
    last: int
    depth: int = 0
    """A heading's level, or else the indent."""
    width: int = 0
    marker: str = ""
    """The number in front of an item."""


def read_lines(text: str) -> list[Line]:
    """Return the lines, numbered from 1. What is commented or struck out is blank."""
    text = COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text) if "-->" in text or "~~" in text else text
    lines: list[Line] = []
    for number, raw in enumerate(text.split("\n"), 1):
        line = _read_line(raw, number)
        above = lines[-1] if lines else None
        underlines = _RULER.match(raw.strip()) and raw.strip()[0] in "=-"
        if underlines and above and above.shape is Shape.TEXT and len(above.text.split()) <= 5:
            lines[-1] = replace(above, shape=Shape.HEADING, depth=1 if "=" in raw else 2)
        if _TABLE_RULER.match(raw.strip()) and above and "|" in above.text:
            lines[-1] = replace(above, shape=Shape.ROW, marker="header")
            continue
        if line.shape is Shape.TEXT and "|" in line.text and above and above.shape is Shape.ROW:
            line = replace(line, shape=Shape.ROW)
        lines.append(line)
    return lines


def without_markup(text: str) -> str:
    """Return the text with spaces for its comments and list markers, so that its words keep their places."""
    lines = COMMENT.sub(lambda comment: re.sub(".", " ", comment[0]), text).split("\n")
    bodies = (_QUOTE.sub("", line).lstrip().lstrip("#").lstrip() for line in lines)
    words = (body[marker.end() :] if (marker := _MARKER.match(body)) else body for body in bodies)
    return "\n".join(each.rjust(len(line)) for each, line in zip(words, lines, strict=True))


def _read_line(raw: str, number: int) -> Line:
    width = len(raw.rstrip())
    raw = _QUOTE.sub("", raw).expandtabs(4).replace("\ufeff", "").rstrip()
    body = raw.lstrip()
    indent = len(raw) - len(body)
    if not any(c.isalnum() for c in body) or re.fullmatch(r"(?:```|~~~)\w*", body):
        return Line(Shape.BLANK, "", number, number)
    if len(body) < 300 and (heading := _HEADING.match(body)):
        return Line(
            Shape.HEADING,
            _MARKER.sub("", heading[2], 1) if heading[2][:1].isdigit() else heading[2],
            number,
            number,
            len(heading[1]),
        )
    if bold := _BOLD_LINE.match(body):
        return Line(Shape.HEADING, bold[2], number, number, 7)
    if marker := _MARKER.match(body):
        return Line(Shape.ITEM, body[marker.end() :], number, number, indent, width, marker["number"] or "")
    return Line(Shape.ROW if body.startswith("|") else Shape.TEXT, body, number, number, indent, width)


def unwrap(lines: list[Line]) -> Iterator[Line]:
    """Join the lines that belong together. A file may be hard-wrapped, or hold one rule on each line, or both."""
    margin = _margin(lines)
    for block in _blocks(lines):
        # Where some lines plainly end a rule, a full line that ends a sentence probably does so too.
        listed = any(_FINISHED.search(a.text) and not _is_full(a, b, margin) for a, b in pairwise(block))
        start, parts = block[0], [block[0].text]
        for above, line in pairwise(block):
            if _continues(start, above, line, margin, listed=listed):
                # Editors also wrap after the hyphen of "living-room".
                glue = "" if re.search(r"\w-$", above.text) else " "
                parts.append(f"{glue}{line.marker} {line.text}" if line.marker else glue + line.text)
            else:
                yield replace(start, text=plain("".join(parts)), last=above.last)
                start, parts = line, [line.text]
        yield replace(start, text=plain("".join(parts)), last=block[-1].last)


def _blocks(lines: list[Line]) -> Iterator[list[Line]]:
    """Group each line with the lines below it that could continue it."""
    block: list[Line] = []
    for line in lines:
        # "...set it to" and then "70. Keep it there" is no numbered list.
        number = line.marker[:-1].isdigit() and block and _DANGLING.search(block[-1].text[-20:])
        if block and not (block[0].shape in (Shape.ITEM, Shape.TEXT) and (line.shape is Shape.TEXT or number)):
            yield block
            block = []
        block.append(line)
    if block:
        yield block


def _margin(lines: list[Line]) -> int | None:
    """Return the column at which the file is wrapped, if it is."""
    broken = [
        above.width
        for above, line in pairwise(lines)
        if line.shape is Shape.TEXT and above.width >= _NARROWEST - 10 and _breaks_sentence(above, line)
    ]
    if not broken:
        return None
    # The widest line that could have been wrapped to the same margin.
    margin = max(line.width for line in lines if line.width <= max(broken) + 12)
    return margin if margin >= _NARROWEST else None


def _breaks_sentence(above: Line, line: Line) -> bool:
    if above.text.endswith(":") or _FINISHED.search(above.text[-8:]):
        return False
    if _DANGLING.search(above.text[-20:]) or _CONTINUING.match(line.text):
        return True
    if stands_alone(above.text[:300]) and stands_alone(line.text[:300]):
        return False
    # A small letter proves little from somebody who never writes a capital or a full stop.
    return line.text[0].islower() and (above.text[0].isupper() or bool(_FINISHED.search(line.text[-8:])))


def _is_full(above: Line, line: Line, margin: int | None) -> bool:
    """Say whether the next word would not have fitted on the line above."""
    return margin is not None and margin - len(line.text.split()[0]) - 1 < above.width <= margin


def _continues(start: Line, above: Line, line: Line, margin: int | None, *, listed: bool) -> bool:
    full = _is_full(above, line, margin)
    if line.marker:
        return True
    if above.text.endswith(":"):
        return full
    if start.shape is Shape.ITEM and line.depth > start.depth:
        return full or not _LABELLED.match(line.text)
    if _FINISHED.search(above.text[-8:]):
        return (
            above.text.endswith("?")
            or leans_back(line.text)
            or (full and not _LABELLED.match(line.text) and not listed)
        )
    if _LABELLED.match(line.text):
        return bool(_DANGLING.search(above.text[-20:]))
    return full or (_breaks_sentence(above, line) and (above.width >= _NARROWEST - 10 or above.text.endswith(",")))
