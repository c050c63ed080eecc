"""Split the rulebook into passages, each with the headings and list items that it stands under."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from ...language.text.codes import holds_secret, names_code
from .lines import Line, Shape, read_lines, unwrap
from .wording import LONGEST_PASSAGE, passage_key, sounds_like_rule, stands_alone

# Lines nest by rank: Markdown's headings, then bold lines, bare section names, "Labels:" and list items.
_SECTION, _LABEL, _ITEM = 8, 9, 10
_POINTS_DOWN = re.compile(r"(?:the following|these|the rules below)\b.* appl(?:y|ies) ", re.I)
_ABOUT_FIRST_COLUMN = re.compile(r"floor|level|room|area|connect|open|lead|next|adj|device|locat|where", re.I)


@dataclass(frozen=True, slots=True)
class Passage:
    """A paragraph, a list item or a heading."""

    text: str
    first_line: int = 0
    """Counted from 1. A rule that was spoken and isn't in the file yet has 0."""
    last_line: int = 0
    parents: tuple[str, ...] = ()
    """The titles above it, outermost first."""
    title: bool = False
    """It is a heading, or other passages stand under it."""
    heading: bool = False
    room: str = ""
    """The room whose heading a rule stands under, which is part of what it means."""
    own_text: str = ""
    """For a rule that starts with a lead-in from a title, its words without that."""

    @property
    def key(self) -> str:
        """What identifies the passage, wherever it is moved to."""
        return passage_key(f"{self.room}: {self.text}" if self.room else self.text)

    @property
    def is_secret(self) -> bool:
        """Whether it gives away a code, a password or a hiding place, by itself or under a title such as "Codes"."""
        text = self.text[: 2 * LONGEST_PASSAGE]
        under_title = (f"{title.rstrip(': ')}: {text}" for title in self.parents[-2:])
        return any(map(holds_secret, (text, *under_title)))


def split_passages(text: str, is_section: Callable[[str], bool]) -> list[Passage]:
    """Return every passage in order. `is_section` knows the headings that plain text leaves unmarked."""
    lines = list(_without_tables(unwrap(read_lines(text))))
    passages: list[Passage] = []
    above: list[tuple[int, int]] = []  # The rank and index of each open title.
    for index, line in enumerate(lines):
        if line.shape is Shape.BLANK:
            continue
        following = next((each for each in lines[index + 1 : index + 4] if each.shape is not Shape.BLANK), None)
        rank = _rank(line, following, is_section)
        if rank == _ITEM and line.shape is Shape.TEXT and above and _leaves_list(lines, index, passages, above):
            above = [each for each in above if each[0] < _LABEL]
        while above and above[-1][0] >= rank:
            above.pop()
        if above and not passages[above[-1][1]].title:
            passages[above[-1][1]] = replace(passages[above[-1][1]], title=True)
        parents = tuple(passages[each].text for _, each in above)
        passages.append(
            Passage(line.text, line.first, line.last, parents, title=rank <= _SECTION, heading=rank <= _LABEL)
        )
        if rank < _ITEM or line.shape is Shape.ITEM:
            above.append((rank, len(passages) - 1))
    return passages


def _rank(line: Line, following: Line | None, is_section: Callable[[str], bool]) -> int:
    if line.shape is Shape.HEADING:
        return line.depth
    if line.shape is Shape.TEXT and len(line.text) < 200:
        if is_section(line.text):
            return _SECTION
        short = len(line.text.split()) <= 4 and line.text[-1:].isalnum() and ":" not in line.text
        opens_list = following and (following.shape is Shape.ITEM or following.depth > line.depth)
        names_value = short and following and names_code(line.text) and not sounds_like_rule(following.text)
        introduces = names_value or (opens_list and (short or _POINTS_DOWN.match(line.text)))
        if line.text.endswith(":") or (introduces and following and following.shape is not Shape.HEADING):
            return _LABEL
    return _ITEM + line.depth


def _leaves_list(lines: list[Line], index: int, passages: list[Passage], above: list[tuple[int, int]]) -> bool:
    """Say whether an unindented paragraph has left the label above it: after a gap, or after the label's list."""
    label_is_last = above[-1] == (_LABEL, len(passages) - 1)
    return not label_is_last and (lines[index - 1].shape is Shape.BLANK or above[-1][0] >= _ITEM)


def _is_property(column: str) -> bool:
    """Say whether a column's cells need its name to be understood, or to be kept secret."""
    return bool(_ABOUT_FIRST_COLUMN.match(column)) or names_code(column)


def _without_tables(lines: Iterator[Line]) -> Iterator[Line]:
    """Turn each row of a table into the list items that say the same."""
    header: list[str] = []
    for line in lines:
        if line.shape is not Shape.ROW:
            header = []
            yield line
            continue
        cells = [cell.strip() for cell in line.text.strip("|").split("|")]
        item = replace(line, shape=Shape.ITEM, depth=0)
        if line.marker and not stands_alone(line.text):
            header = cells
        elif any(map(_is_property, header[1:])) and len(cells) <= len(header):
            yield replace(item, text=cells[0])
            for name, cell in zip(header[1:], cells[1:], strict=False):
                if cell.strip("- "):
                    yield replace(item, text=f"{name}: {cell}", depth=2)
        elif filled := [cell for cell in cells if cell and not (cell is cells[0] and cell.isdigit())]:
            yield replace(item, text=f"{filled[0]}: {', '.join(filled[1:])}".rstrip(": "))
