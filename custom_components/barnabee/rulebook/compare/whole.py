"""Put the comparisons together, and give every passage its standing."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from ..apply.automations_file import FILE_NAME, Written
from ..apply.include import LINE
from ..description.outline import Outline, is_note
from ..description.statements import Aside, Doubt, Fact, Utility
from ..document.passages import Passage
from ..document.wording import digest
from ..ledger import Approved
from ..proposals import Caution, Edit, Finding, Kind, OpenQuestion, Proposal, Standing, Status, Survey, Target
from .batch import Batch
from .descriptions import Descriptions, compare_descriptions
from .devices import compare_devices
from .drafts import with_drafts
from .integrations import compare_integrations, integration_for
from .reading import Reading
from .rooms import Rooms
from .rules import Built, compare_rules
from .settings import compare_people, compare_settings
from .view import View

_EMPTY = (
    "The rulebook is missing, or has no rule or fact in it, so its approved automations were left running. "
    'If you do mean to delete them all, leave one fact in it, such as "People: Ann".'
)


@dataclass(frozen=True, slots=True)
class Sources:
    """What is compared, besides the home."""

    outline: Outline
    readings: Sequence[Reading]
    written: Mapping[str, Written]
    included: bool
    descriptions: Descriptions
    blank: bool
    """The rulebook has no words at all."""


def compare_all(sources: Sources, view: View, built: Built) -> tuple[Survey, Mapping[str, Approved | None]]:
    """Return the survey, and the corrections that the ledger needs."""
    outline, facts = sources.outline, sources.outline.facts
    rules = compare_rules(sources.readings, sources.written, view, built, included=sources.included)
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
        *(each for each in rules.findings if not _is_note(each)),
        *compare_descriptions(sources.descriptions, view),
    ]
    findings = [_credited(each, view) for each in with_drafts(findings, outline, view)]
    # A file that an editor has just emptied must not read as the wish to delete everything.
    remarks = {each.passage.key for each in rules.findings if isinstance(each, OpenQuestion) and each.remark}
    meant = (*(passage for passage, _ in facts), *(each for each in outline.rules if each.key not in remarks))
    empty = not any(each.first_line for each in meant) and (sources.blank or len(rules.removals) > 1)
    findings += [] if empty else rules.removals
    writes = any(isinstance(each, Proposal) and each.rule and not _dismissed(each, view) for each in findings)
    if not sources.included and (writes or sources.written):
        findings.insert(0, _include())
    pending = list({each.id: each for each in findings if not _dismissed(each, view)}.values())
    dismissed = {passage.key: None for batch in batches for passage in batch.dismissed} | {
        passage.key: each.id for each in findings if _dismissed(each, view) for passage in _passages(each)
    }
    survey = Survey(
        proposals=tuple(each for each in pending if isinstance(each, Proposal)),
        questions=tuple(each for each in pending if isinstance(each, OpenQuestion)),
        live=tuple(rules.live),
        connections=rooms.connections(),
        problem=_EMPTY if empty and rules.removals else "",
    )
    return replace(survey, passages=tuple(_standings(sources, survey, dismissed))), rules.settled


def _dismissed(finding: Finding, view: View) -> bool:
    return bool(finding.marks) and all(map(view.dismissed, finding.marks))


def _credited(finding: Finding, view: View) -> Finding:
    """Mark a proposal whose facts a model has read."""
    if isinstance(finding, Proposal) and any(map(view.notes.facts, finding.passages)):
        return replace(finding, by_model=True)
    return finding


def _is_note(finding: Finding) -> bool:
    return isinstance(finding, OpenQuestion) and finding.remark and is_note(finding.passage)


def _passages(finding: Finding) -> tuple[Passage, ...]:
    return finding.passages if isinstance(finding, Proposal) else (finding.passage,)


def _include() -> Proposal:
    return Proposal(
        Kind.ADD_INCLUDE,
        f"Home Assistant will load {FILE_NAME}, where approved rules go. No rule can run until it does.",
        (),
        {},  # No automation can run without it, so it can't be dismissed for good.
        (Edit(Target.INCLUDE, FILE_NAME, None, True, f'Add the line "{LINE}" to configuration.yaml'),),
        cautions=(Caution.EDITS_CONFIGURATION,),
    )


def _standings(sources: Sources, survey: Survey, dismissed: Mapping[str, str | None]) -> Iterator[Standing]:
    outline = sources.outline
    settled = {passage: Standing(passage, Status.NOTE) for passage in outline.titles}
    for passage, fact in outline.facts:
        if (note := _note(fact)) is None or passage not in settled:
            settled[passage] = Standing(passage, Status.LIVE if note is None else Status.NOTE, detail=note or "")
    live = {rule.passage.key: rule.summary for rule in survey.live}
    live |= {key: f"Describes {each.name}." for key, (_, each) in sources.descriptions.linked.items() if each}
    read = {reading.passage.key for reading in sources.readings}
    lines = {reading.passage.first_line for reading in sources.readings}
    # A paragraph that was read as several rules stands as those.
    unread = (each for each in outline.rules if each.key in read or each.key in live or each.first_line not in lines)
    for passage in (*(reading.passage for reading in sources.readings), *unread):
        settled[passage] = Standing(
            passage, Status.LIVE if passage.key in live else Status.NOTE, detail=live.get(passage.key, "")
        )
    pending = {passage.key: each for each in survey.findings for passage in _passages(each)}
    for passage, standing in sorted(settled.items(), key=lambda each: each[0].first_line):
        if finding := pending.get(passage.key):
            status, detail = (
                (Status.PROPOSED, finding.summary) if isinstance(finding, Proposal) else (Status.QUESTION, finding.text)
            )
            yield Standing(passage, Status.DRIFTED if finding.drift else status, finding.id, detail)
        elif passage.key in dismissed:
            yield Standing(passage, Status.DISMISSED, dismissed[passage.key])
        else:
            yield standing


def _note(fact: Fact) -> str | None:
    if isinstance(fact, Utility) and not integration_for(fact.provider):
        return f"Home Assistant has no built-in integration for {fact.provider}."
    return fact.note if isinstance(fact, Aside) else None
