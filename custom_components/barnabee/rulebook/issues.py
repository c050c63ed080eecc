"""Keep the rulebook's Repairs issues in step with the latest survey."""

import asyncio
from collections.abc import Iterator
from itertools import batched

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir

from .. import markdown
from ..const import DOMAIN
from .document.wording import digest, shortened
from .proposals import Finding, Kind, Proposal, Survey, Target

ISSUE_PREFIX = "rulebook_"
PROBLEM = f"{ISSUE_PREFIX}problem"
REMARKS = f"{ISSUE_PREFIX}remarks"

_BATCH = 25  # Issues raised between two turns of the event loop.
_HEADLINES = {
    Kind.CREATE_AUTOMATION: "New rule",
    Kind.UPDATE_AUTOMATION: "Changed rule",
    Kind.DELETE_AUTOMATION: "Removed rule",
    Kind.SWITCH_ON: "Rule switched off",
    Kind.UPDATE_AREAS: "Floors and rooms",
    Kind.MOVE_DEVICES: "Where devices are",
    Kind.ADD_PEOPLE: "People",
    Kind.UPDATE_SETTINGS: "Home settings",
    Kind.ADD_INTEGRATION: "Missing integration",
    Kind.ADD_INCLUDE: "Let Home Assistant load the rulebook's automations",
    Kind.ADD_PASSAGE: "New passage",
    Kind.DESCRIBE_EXISTING: "Describe your other automations in the rulebook",
}


def issue_id(finding: Finding) -> str:
    """Return the id of a finding's issue. It outlasts changes in the home, so that Ignore does too."""
    if isinstance(finding, Proposal):
        return f"{ISSUE_PREFIX}proposal_{digest(finding.kind, *finding.marks)}"
    return f"{ISSUE_PREFIX}question_{finding.id}"


def is_ignored(hass: HomeAssistant, finding: Finding) -> bool:
    """Say whether the user pressed Ignore on a finding's issue."""
    issue = ir.async_get(hass).async_get_issue(DOMAIN, issue_id(finding))
    return issue is not None and issue.dismissed_version is not None


def headline(proposal: Proposal) -> str:
    """Return what sort of proposal this is."""
    drifted = proposal.drift and proposal.kind is not Kind.SWITCH_ON
    return "Rule out of step" if drifted else _HEADLINES[proposal.kind]


def title(finding: Finding) -> str:
    """Return the line that stands for a finding in a list."""
    if not isinstance(finding, Proposal):
        return shortened(finding.passage.text)
    if not finding.passages:
        return headline(finding)
    about_rule = any(edit.target in (Target.AUTOMATIONS, Target.RUNNING) for edit in finding.edits)
    return f"{headline(finding)}: {shortened(finding.passage if about_rule else finding.summary)}"


async def async_publish(hass: HomeAssistant, survey: Survey) -> None:
    """Raise the issues that apply, and delete those that no longer do."""
    wanted = {each[0]: each for each in _issues(survey)}
    # What can't be compared just now may be back in a moment, and deleting an issue forgets that it was ignored.
    stale = [each for each in _raised(hass, ignored_too=not survey.problem) if each not in wanted]
    for batch in batched((*stale, *wanted), _BATCH, strict=False):
        for each in batch:
            if each not in wanted:
                ir.async_delete_issue(hass, DOMAIN, each)
                continue
            _, key, text, link = wanted[each]
            ir.async_create_issue(
                hass,
                DOMAIN,
                each,
                is_fixable=each != PROBLEM,
                learn_more_url=link and f"homeassistant://{link.lstrip('/')}",
                severity=ir.IssueSeverity.ERROR if each == PROBLEM else ir.IssueSeverity.WARNING,
                translation_key=ISSUE_PREFIX + key,
                translation_placeholders={"text": text},
            )
        await asyncio.sleep(0)


@callback
def async_withdraw(hass: HomeAssistant) -> None:
    """Delete the issues that nobody could fix while Barnabee is unloaded."""
    for each in _raised(hass, ignored_too=False):
        ir.async_delete_issue(hass, DOMAIN, each)


def _raised(hass: HomeAssistant, *, ignored_too: bool) -> list[str]:
    return [
        issue.issue_id
        for issue in ir.async_get(hass).issues.values()
        if issue.domain == DOMAIN
        and issue.issue_id.startswith((f"{ISSUE_PREFIX}proposal_", f"{ISSUE_PREFIX}question_", PROBLEM, REMARKS))
        and (ignored_too or issue.dismissed_version is None)
    ]


def _issues(survey: Survey) -> Iterator[tuple[str, str, str, str | None]]:
    if survey.problem:
        yield PROBLEM, "problem", markdown.escape(survey.problem), None
    for proposal in survey.proposals:
        yield issue_id(proposal), "proposal", title(proposal), proposal.link
    remarks = [question for question in survey.questions if question.remark]
    if len(remarks) > 1:
        yield REMARKS, "remarks", str(len(remarks)), None
    for question in survey.questions:
        if not question.remark or len(remarks) == 1:
            yield issue_id(question), "question", title(question), None
