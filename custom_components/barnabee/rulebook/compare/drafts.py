"""Rules and facts that were spoken. Each is compared as if it stood in the rulebook, and approving puts it there."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from ..description.outline import Outline, read_outline
from ..document.editing import RULES_HEADING
from ..document.passages import Passage
from ..document.wording import digest
from ..proposals import Edit, Finding, Kind, OpenQuestion, Proposal, Target
from .reading import read_passage
from .view import View

_ADD = "Add it to the rulebook"


def as_draft(text: str, view: View, area_id: str | None, person: str | None) -> tuple[Passage, bool]:
    """Return spoken words as a passage, with their room if that matters, and say whether their speaker matters."""
    passage = Passage(text[0].upper() + text[1:])
    usual = read_passage(passage, view).result
    if area := view.lexicon.areas.get(area_id or ""):
        placed = read_passage(replace(passage, room=area.name), view)
        if placed.result != usual:
            passage, usual = placed.passage, placed.result
    spoken = replace(view, household=replace(view.household, owner=person))
    return passage, bool(person) and read_passage(passage, spoken).result != usual


def add_drafts(outline: Outline, view: View) -> Outline:
    """Return the outline with the drafts that aren't in it yet."""
    facts, rules = list(outline.facts), list(outline.rules)
    written = {passage.key for passage in (*rules, *(passage for passage, _ in facts))}
    for key, draft in view.decided[Target.DRAFT].items():
        if key not in written:
            passage, alone = Passage(draft["text"], room=draft["room"]), read_outline(draft["text"], view.areas)
            if alone.facts and not alone.rules:
                facts += [(passage, fact) for _, fact in alone.facts]
            else:
                rules.append(passage)
    return Outline(tuple(facts), tuple(rules), outline.titles)


def with_drafts(findings: Iterable[Finding], outline: Outline, view: View) -> Iterator[Finding]:
    """Make each approval write its drafts into the rulebook. A fact that changes nothing else gets its own."""
    unwritten = dict.fromkeys(passage for passage, _ in outline.facts if not passage.first_line)
    for finding in findings:
        if isinstance(finding, OpenQuestion):
            unwritten.pop(finding.passage, None)
            yield finding
            continue
        spoken = [each for each in finding.passages if not each.first_line and finding.edits]
        edits = [
            edit for each in spoken for edit in _edits(each, RULES_HEADING if finding.rule else "About the home", view)
        ]
        for each in spoken:
            unwritten.pop(each, None)
        yield replace(finding, edits=(*edits, *finding.edits)) if edits else finding
    for each in unwritten:
        marks = {digest(each.key, "passage"): each.key}
        yield Proposal(Kind.ADD_PASSAGE, f"{_ADD}.", (each,), marks, _edits(each, "About the home", view))


def _edits(passage: Passage, heading: str, view: View) -> tuple[Edit, ...]:
    if (draft := view.decided[Target.DRAFT].get(passage.key)) is None:
        return ()
    line = f"{passage.room}: {passage.text}" if passage.room else passage.text
    return Edit(Target.PASSAGE, line, None, heading, _ADD), Edit(Target.DRAFT, passage.key, draft, None)
