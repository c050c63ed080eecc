"""Put a rule in Barnabee's plain language into the rulebook, in the place of a passage that wasn't understood."""

import re
from dataclasses import replace

from ..description.outline import read_outline
from ..document.editing import RULES_HEADING, with_lines
from ..document.lines import COMMENT, without_markup
from ..document.passages import Passage
from ..document.wording import fold
from ..errors import refusal
from ..proposals import Edit, OpenQuestion, Target
from .view import View

_WORD = re.compile(r"(?:[^\W_][\u0300-\u036f]*)+")


def rewrite(text: str, question: OpenQuestion | None, rule: str, view: View) -> tuple[Passage, list[Edit]]:
    """Return the new passage, and the edits that write it. With no question, the rule is a new one."""
    passage, edits = Passage(rule), [Edit(Target.PASSAGE, rule, None, RULES_HEADING)]
    if question is None:
        return passage, edits
    old = question.passage
    if not old.first_line:
        return passage, [Edit(Target.DRAFT, old.key, view.decided[Target.DRAFT].get(old.key), None), *edits]
    block = "\n".join(text.split("\n")[old.first_line - 1 : old.last_line])
    start, end = _span(block, old.text)
    in_place = " ".join((block[:start] + rule, *COMMENT.findall(block, start, end))) + block[end:]
    rules = read_outline(with_lines(text, block, in_place, old.first_line) or "", view.areas).rules
    if found := next((each for each in rules if (each.first_line, each.text) == (old.first_line, rule)), None):
        passage, edits = replace(passage, room=found.room), [Edit(Target.LINES, str(old.first_line), block, in_place)]
    else:
        # Here it would be read together with a lead-in or a neighbour, so the old words become a comment instead.
        hidden = block[:start] + _commented(block[start:end]) + block[end:]
        edits.insert(0, Edit(Target.LINES, str(old.first_line), block, hidden))
    return passage, [*edits, Edit(Target.REPLACES, passage.key, None, question.replaces)]


def _span(block: str, passage: str) -> tuple[int, int]:
    """Return where a passage stands in its lines. Its first words are missing there if they come from a lead-in."""
    content = without_markup(block)
    words = list(_WORD.finditer(content))
    have, wanted = [fold(word[0]) for word in words], [fold(word) for word in _WORD.findall(passage)]
    whole = ((at, len(wanted)) for at in range(len(have)) if have[at : at + len(wanted)] == wanted)
    tail = ((0, count) for count in range(len(wanted), 0, -1) if have[:count] == wanted[-count:])
    if not wanted or (found := next(whole, None) or next(tail, None)) is None:
        raise refusal("not_rewritten")
    start, end = words[found[0]].start(), words[found[0] + found[1] - 1].end()
    # The quotes, emphasis and full stop go with the words.
    while start and content[start - 1] not in " \t\n|":
        start -= 1
    while end < len(content) and content[end] not in " \t\n|":
        end += 1
    return start, end


def _commented(words: str) -> str:
    """Comment words out. Comments don't nest, so those within stay as they are."""
    pieces = re.split(f"({COMMENT.pattern})", words, flags=re.S)
    return "".join(each if at % 2 or not each.strip() else f"<!-- {each} -->" for at, each in enumerate(pieces))
