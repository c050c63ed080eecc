"""Keep the rulebook's Repairs issues in step with the latest survey. Every user can read their titles."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import batched

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir

from .. import markdown
from ..const import DOMAIN
from ..language.text.codes import without_codes
from .document.wording import digest, shortened
from .proposals import Finding, Kind, OpenQuestion, Proposal, Survey

ISSUE_PREFIX = "rulebook_"
PROBLEM = f"{ISSUE_PREFIX}problem"
REMARKS = f"{ISSUE_PREFIX}remarks"
GROUP_PREFIX = f"{ISSUE_PREFIX}group_"
PANEL = f"/{DOMAIN}/rulebook"

_OWN = (f"{ISSUE_PREFIX}proposal_", f"{ISSUE_PREFIX}question_", GROUP_PREFIX, PROBLEM, REMARKS)
_BATCH = 25  # Issues changed between two turns of the event loop.
_MOST_ALIKE = 3  # More findings of one sort share an issue.
_QUESTIONS = "questions"
_HEADLINES = {
    Kind.CREATE_AUTOMATION: "New rule",
    Kind.UPDATE_AUTOMATION: "Changed rule",
    Kind.DELETE_AUTOMATION: "Removed rule",
    Kind.SWITCH_ON: "Rule switched off",
    Kind.APPROVE_AGAIN: "Rule can now open the house",
    Kind.UPDATE_AREAS: "Floors and rooms",
    Kind.MOVE_DEVICES: "Where devices are",
    Kind.ADD_PEOPLE: "People",
    Kind.UPDATE_SETTINGS: "Home settings",
    Kind.ADD_INTEGRATION: "Missing integration",
    Kind.ADD_INCLUDE: "Let Home Assistant load the rulebook's automations",
    Kind.ADD_PASSAGE: "New passage",
    Kind.DESCRIBE_EXISTING: "Describe your other automations in the rulebook",
}
_GROUPS = {
    Kind.CREATE_AUTOMATION: "new rules wait for approval",
    Kind.UPDATE_AUTOMATION: "changed rules wait for approval",
    Kind.DELETE_AUTOMATION: "removed rules still run",
    Kind.SWITCH_ON: "rules are switched off",
    Kind.ADD_INTEGRATION: "integrations are missing",
    Kind.ADD_PASSAGE: "new passages wait for approval",
    _QUESTIONS: "questions about the rulebook",
}


@dataclass(frozen=True, slots=True)
class _Issue:
    key: str
    text: str
    link: str | None = None
    severity: ir.IssueSeverity = ir.IssueSeverity.WARNING


def issue_id(finding: Finding) -> str:
    """Return the id of a finding's issue. It outlasts changes in the home, so that Ignore does too."""
    if isinstance(finding, Proposal):
        about = finding.marks or [passage.key for passage in finding.passages]
        return f"{ISSUE_PREFIX}proposal_{digest(finding.kind, *about)}"
    return f"{ISSUE_PREFIX}question_{finding.id}"


def is_ignored(hass: HomeAssistant, finding: Finding) -> bool:
    """Say whether the user pressed Ignore on a finding's own issue."""
    issue = ir.async_get(hass).async_get_issue(DOMAIN, issue_id(finding))
    return issue is not None and issue.dismissed_version is not None


def headline(proposal: Proposal) -> str:
    """Return what sort of proposal this is."""
    if proposal.harm:
        return "Rules need a safety update" if len(proposal.passages) > 1 else "Rule needs a safety update"
    drifted = proposal.drift and proposal.kind in (Kind.CREATE_AUTOMATION, Kind.UPDATE_AUTOMATION)
    return "Rule out of step" if drifted else _HEADLINES[proposal.kind]


def title(finding: Finding) -> str:
    """Return the line that stands for a finding in an admin's list."""
    if not isinstance(finding, Proposal):
        return shortened(without_codes(finding.passage.text))
    if not finding.passages:
        return headline(finding)
    words = finding.passage if finding.is_about_one_rule else finding.summary
    return f"{headline(finding)}: {shortened(without_codes(words))}"


def members(hass: HomeAssistant, survey: Survey, group_id: str) -> list[Finding]:
    """Return the findings that a shared issue now stands for."""
    sort = group_id.removeprefix(GROUP_PREFIX).rpartition("_")[0]
    return [each for each in survey.findings if _sort(each) == sort and not is_ignored(hass, each)]


async def async_publish(hass: HomeAssistant, survey: Survey) -> None:
    """Raise the issues that apply, and delete those that no longer do."""
    wanted = dict(_issues(hass, survey))
    # What can't be compared just now may be back in a moment, and deleting an issue forgets that it was ignored.
    stale = [each for each in _raised(hass, ignored_too=not survey.problem) if each not in wanted]
    for batch in batched((*stale, *wanted), _BATCH, strict=False):
        for each in batch:
            if (issue := wanted.get(each)) is None:
                ir.async_delete_issue(hass, DOMAIN, each)
                continue
            ir.async_create_issue(
                hass,
                DOMAIN,
                each,
                is_fixable=each != PROBLEM,
                learn_more_url=issue.link and f"homeassistant://{issue.link.lstrip('/')}",
                severity=issue.severity,
                translation_key=ISSUE_PREFIX + issue.key,
                translation_placeholders={"text": issue.text},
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
        and issue.issue_id.startswith(_OWN)
        and (ignored_too or issue.dismissed_version is None)
    ]


def _sort(finding: Finding) -> str:
    """Return the group that a finding may join, or nothing. A warning about safety is never hidden in one."""
    if isinstance(finding, OpenQuestion):
        return REMARKS if finding.remark else _QUESTIONS
    return finding.kind if finding.kind in _GROUPS and not finding.harm else ""


def _issues(hass: HomeAssistant, survey: Survey) -> Iterator[tuple[str, _Issue]]:
    if survey.problem:
        yield PROBLEM, _Issue("problem", markdown.escape(survey.problem), severity=ir.IssueSeverity.ERROR)
    sorts: dict[str, list[Finding]] = defaultdict(list)
    for finding in survey.findings:
        sorts["" if is_ignored(hass, finding) else _sort(finding)].append(finding)
    for sort, findings in sorts.items():
        if sort == REMARKS and len(findings) > 1:
            yield REMARKS, _Issue("remarks", str(len(findings)))
        elif sort and len(findings) > _MOST_ALIKE:
            yield _group_id(sort, findings), _Issue("proposal", f"{len(findings)} {_GROUPS[sort]}", PANEL)
        else:
            yield from ((issue_id(each), _own_issue(each)) for each in findings)


def _group_id(sort: str, findings: Sequence[Finding]) -> str:
    # Ignoring some findings must not hide those that come later.
    return f"{GROUP_PREFIX}{sort}_{digest(*sorted(map(issue_id, findings)))}"


def _own_issue(finding: Finding) -> _Issue:
    if isinstance(finding, Proposal):
        grave = finding.kind is Kind.APPROVE_AGAIN
        return _Issue("proposal", title(finding), finding.link, ir.IssueSeverity["ERROR" if grave else "WARNING"])
    line = finding.passage.first_line
    place = f"line {line} of the rulebook" if line else "something that was said for the rulebook"
    return _Issue("question", title(finding) if finding.is_read else place, PANEL)
