"""Put the comparisons together."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..apply.automations_file import FILE_NAME
from ..apply.include import LINE
from ..authority import Act
from ..description.outline import Outline, is_note
from ..description.statements import Doubt
from ..document.wording import digest
from ..proposals import Caution, Edit, Finding, Kind, OpenQuestion, Proposal, Survey, Target
from .batch import Batch
from .descriptions import Descriptions, compare_descriptions
from .devices import compare_devices
from .drafts import with_drafts
from .integrations import compare_integrations
from .reading import Reading
from .rooms import Rooms
from .rules import RuleComparison
from .safety import compare_safety
from .settings import compare_people, compare_settings
from .standings import passages_of, standings
from .view import View

_EMPTY = (
    "The rulebook is missing, or has no rule or fact in it, so its approved automations were left running. "
    'If you do mean to delete them all, leave one fact in it, such as "People: Ann".'
)


@dataclass(frozen=True, slots=True)
class Sources:
    """What has been read of the rulebook and of the home."""

    view: View
    outline: Outline
    readings: Sequence[Reading]
    rules: RuleComparison
    included: bool
    descriptions: Descriptions
    blank: bool
    """The rulebook has no words at all."""


def compare_all(sources: Sources, opening: frozenset[Act]) -> Survey:
    """Return the survey, given those of the rules' acts that open the house."""
    view, outline, facts, rules = sources.view, sources.outline, sources.outline.facts, sources.rules
    layout, moves, settings, people = batches = [Batch(view) for _ in range(4)]
    rooms = Rooms(facts, view, layout)
    findings: list[Finding] = [
        *compare_settings(facts, view, settings),
        *compare_people(facts, view, people),
        *compare_devices(facts, view, rooms, moves, layout),
        *rooms.questions,
        *layout.proposals(Kind.UPDATE_AREAS, "Set up the floors and rooms"),
        *moves.proposals(Kind.MOVE_DEVICES, "Put devices in their rooms"),
        *compare_integrations(facts, sources.readings, view),
        *(OpenQuestion(passage, digest(fact), fact.question) for passage, fact in facts if isinstance(fact, Doubt)),
        *(each for each in compare_safety(rules, opening, view) if not _is_note(each)),
        *compare_descriptions(sources.descriptions, view),
    ]
    findings = [_credited(each, view) for each in with_drafts(findings, outline, view)]
    # A file that an editor has just emptied must not read as the wish to delete everything.
    remarks = {each.passage.key for each in rules.findings if isinstance(each, OpenQuestion) and each.remark}
    meant = (*(passage for passage, _ in facts), *(each for each in outline.rules if each.key not in remarks))
    empty = not any(each.first_line for each in meant) and (sources.blank or len(rules.removals) > 1)
    findings += [] if empty else rules.removals.values()
    writes = any(isinstance(each, Proposal) and each.rule and not view.is_dismissed(each) for each in findings)
    if not sources.included and (writes or rules.cases or rules.removals):
        findings.insert(0, _include())
    pending = list({each.id: each for each in findings if not view.is_dismissed(each)}.values())
    dismissed: dict[str, Finding | None] = {passage.key: None for batch in batches for passage in batch.dismissed}
    dismissed |= {passage.key: each for each in findings if view.is_dismissed(each) for passage in passages_of(each)}
    survey = Survey(
        proposals=tuple(each for each in pending if isinstance(each, Proposal)),
        questions=tuple(each for each in pending if isinstance(each, OpenQuestion)),
        live=tuple(rules.live),
        connections=rooms.connections(),
        problem=_EMPTY if empty and rules.removals else "",
    )
    found = standings(outline, sources.readings, sources.descriptions, rules, survey, dismissed, view)
    return replace(survey, passages=tuple(found))


def _credited(finding: Finding, view: View) -> Finding:
    """Mark a proposal whose facts a model has read."""
    if isinstance(finding, Proposal) and any(map(view.notes.facts, finding.passages)):
        return replace(finding, by_model=True)
    return finding


def _is_note(finding: Finding) -> bool:
    return isinstance(finding, OpenQuestion) and finding.remark and is_note(finding.passage)


def _include() -> Proposal:
    return Proposal(
        Kind.ADD_INCLUDE,
        f"Home Assistant will load {FILE_NAME}, where approved rules go. No rule can run until it does.",
        (),
        {},  # No automation can run without it, so it can't be dismissed for good.
        (Edit(Target.INCLUDE, FILE_NAME, None, True, f'Add the line "{LINE}" to configuration.yaml'),),
        cautions=(Caution.EDITS_CONFIGURATION,),
    )
