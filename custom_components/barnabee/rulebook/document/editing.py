"""Add a passage to the rulebook's text, and take it out again."""

import re

from .passages import split_passages
from .wording import fold

RULES_HEADING = "Rules"

_HAS_RULES = re.compile(r"#{1,6} .*\brules\b", re.I)


def has_passage(text: str, passage: str) -> bool:
    """Say whether the passage is in the text as `with_passage` wrote it."""
    return f"- {passage}" in text.split("\n")


def with_passage(text: str, passage: str, heading: str) -> str:
    """Add a list item at the end of a section, which is started if the text has none like it."""
    lines = text.rstrip("\n").split("\n") if text.strip() else []
    passages = split_passages(text, lambda _line: False)

    def fits(line: str) -> bool:
        return line.startswith("#") and (fold(line) == fold(heading) or (heading == RULES_HEADING and _is_rules(line)))

    titles = [each.first_line - 1 for each in passages if each.title and fits(lines[each.first_line - 1])]
    if not titles:
        return "\n".join([*lines, *([""] if lines else []), f"## {heading}", "", f"- {passage}", ""])
    end = titles[-1] + 1
    for each in passages:
        if each.first_line > titles[-1] + 1:
            # Stop at the first title, under which the new rule would take on a room or a condition.
            if each.title:
                break
            end = each.last_line
    above = [] if lines[end - 1].startswith("- ") else [""]
    below = [""] if end < len(lines) and lines[end].strip() else []
    return "\n".join([*lines[:end], *above, f"- {passage}", *below, *lines[end:], ""])


def without_passage(text: str, passage: str) -> str:
    """Remove the item that `with_passage` added."""
    return "\n".join(line for line in text.split("\n") if line != f"- {passage}")


def with_lines(text: str, old: str, new: str, near: int) -> str | None:
    """Replace some whole lines where they stand nearest to a line number. None if the text no longer has them."""
    lines, wanted = text.split("\n"), old.split("\n")
    starts = [at for at, line in enumerate(lines) if line == wanted[0] and lines[at : at + len(wanted)] == wanted]
    if not starts:
        return None
    start = min(starts, key=lambda at: abs(at + 1 - near))
    return "\n".join((*lines[:start], new, *lines[start + len(wanted) :]))


def _is_rules(line: str) -> bool:
    return bool(_HAS_RULES.match(line)) and set(fold(line).split()) <= {"rules", "smart", "home", "house", "our"}
