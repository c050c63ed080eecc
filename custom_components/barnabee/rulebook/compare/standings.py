"""Give every passage its standing. It is live only if all of it is accounted for, and whatever it asks for runs."""

from collections.abc import Iterator, Mapping, Sequence

from ..description.outline import Outline
from ..description.statements import Aside, Fact, Place, Utility
from ..document.passages import Passage
from ..proposals import Finding, Kind, OpenQuestion, Proposal, Standing, Status, Survey
from .descriptions import Descriptions
from .integrations import integration_for
from .one_rule import RuleCase
from .reading import Reading
from .rules import RuleComparison
from .settings import unchecked_place
from .view import View

_NOT_LOADED = "configuration.yaml doesn't include its automation, so Home Assistant won't load it."


def standings(
    outline: Outline,
    readings: Sequence[Reading],
    descriptions: Descriptions,
    rules: RuleComparison,
    survey: Survey,
    dismissed: Mapping[str, Finding | None],
    view: View,
) -> Iterator[Standing]:
    """Yield the standings in the order of the file. `dismissed` holds, by its key, each passage with a dismissal."""
    plain = _plain_standings(outline, readings, descriptions, view)
    include = next((each for each in survey.proposals if each.kind is Kind.ADD_INCLUDE), None)
    summaries = {rule.id: rule.summary for rule in survey.live}
    pending = {passage.key: each for each in survey.findings for passage in passages_of(each)}
    for passage, standing in sorted(plain.items(), key=lambda each: each[0].first_line):
        case = rules.cases.get(passage.key)
        rule_id = case.rule_id if case else None
        if finding := pending.get(passage.key):
            yield Standing(passage, _status(finding), finding.id, _detail(finding), rule_id)
        elif case and include:
            yield Standing(passage, Status.DRIFTED, include.id, _NOT_LOADED, rule_id)
        elif case and case.runs_as_approved and (not case.is_current or passage.key not in dismissed):
            yield Standing(passage, Status.LIVE, detail=summaries.get(case.rule_id, ""), rule_id=rule_id)
        elif case and case.record and (removal := rules.removals.get(case.rule_id)):
            detail = f'The earlier version still runs: "{case.record.text}"'
            yield Standing(passage, Status.DISMISSED, removal.id, detail, rule_id)
        elif case or passage.key in dismissed:
            finding = dismissed.get(passage.key)
            yield Standing(
                passage, Status.DISMISSED, finding.id if finding else None, _why_not_live(finding, case), rule_id
            )
        else:
            yield standing


def passages_of(finding: Finding) -> tuple[Passage, ...]:
    """Return the passages of the rulebook that a finding is about. That of a deletion is no longer there."""
    if isinstance(finding, OpenQuestion):
        return (finding.passage,)
    return () if finding.kind is Kind.DELETE_AUTOMATION else finding.passages


def _plain_standings(
    outline: Outline, readings: Sequence[Reading], descriptions: Descriptions, view: View
) -> dict[Passage, Standing]:
    """Return how each passage stands if there is nothing to decide about it, and it has no automation."""
    plain = {passage: Standing(passage, Status.NOTE) for passage in outline.titles}
    plain |= {passage: Standing(passage, Status.LIVE) for passage, _ in outline.facts}
    notes = ((passage, note) for passage, fact in outline.facts if (note := _note(fact, outline, view)))
    plain |= {passage: Standing(passage, Status.NOTE, detail=note) for passage, note in notes}
    read = {reading.passage.key for reading in readings}
    lines = {reading.passage.first_line for reading in readings}
    # A paragraph that was read as several rules stands as those.
    whole = (e for e in outline.rules if e.key in read or e.key in descriptions.linked or e.first_line not in lines)
    for passage in (*(reading.passage for reading in readings), *whole):
        _, automation = descriptions.linked.get(passage.key, (None, None))
        status = Status.LIVE if automation and automation.enabled else Status.NOTE
        detail = "Barnabee doesn't act on this."
        if automation:
            detail = f"Describes {automation.name}{'' if automation.enabled else ', which is switched off'}."
        plain[passage] = Standing(passage, status, detail=detail)
    return plain


def _status(finding: Finding) -> Status:
    return Status.DRIFTED if finding.drift else Status.PROPOSED if isinstance(finding, Proposal) else Status.QUESTION


def _detail(finding: Finding) -> str:
    return finding.text if isinstance(finding, OpenQuestion) else f"{finding.drift} {finding.summary}".strip()


def _why_not_live(finding: Finding | None, case: RuleCase | None) -> str:
    if case and case.edited:
        return "Its automation stays as it was edited by hand."
    if finding is None:
        return "A part of this was left out."
    return finding.drift if isinstance(finding, Proposal) else finding.text if finding.drift else ""


def _note(fact: Fact, outline: Outline, view: View) -> str | None:
    match fact:
        case Utility(provider) if not integration_for(provider):
            return f"Home Assistant has no built-in integration for {provider}."
        case Place():
            return unchecked_place(fact, outline.facts, view)
        case Aside(note):
            return note
    return None
