"""The commands of the Rulebook view."""

from typing import Any

import probatio
from homeassistant.helpers.typing import VolDictType

from ..rulebook import issues
from ..rulebook.authority import async_authority
from ..rulebook.proposals import LACKS, OpenQuestion, Proposal
from .commands import Call, command

_FINDING: VolDictType = {probatio.Required("finding_id"): str}


@command("rulebook/read")
async def _read(call: Call) -> dict[str, str]:
    document = await call.runtime.rulebook.approvals.async_read()
    return {"text": document.text, "revision": document.revision}


@command("rulebook/save", {probatio.Required("text"): str, probatio.Required("revision"): str})
async def _save(call: Call, text: str, revision: str) -> dict[str, str]:
    document = await call.runtime.rulebook.approvals.async_save(text, revision)
    return {"text": document.text, "revision": document.revision}


@command("rulebook/survey", {probatio.Optional("afresh", default=False): bool})
async def _survey(call: Call, afresh: bool) -> dict[str, Any]:
    approvals = call.runtime.rulebook.approvals
    if afresh:
        await approvals.async_refresh()
    survey = approvals.survey
    return {
        "revision": survey.revision,
        "problem": survey.problem,
        "passages": [each.as_dict() for each in survey.passages],
        "proposals": [_proposal(each) | {"ignored": issues.is_ignored(call.hass, each)} for each in survey.proposals],
        "questions": [_question(each) | {"ignored": issues.is_ignored(call.hass, each)} for each in survey.questions],
        "history": [each.as_dict() | {"guarded": each.guarded} for each in approvals.history],
    }


def _proposal(proposal: Proposal) -> dict[str, Any]:
    return proposal.as_dict() | {
        "headline": issues.headline(proposal),
        "is_rule": proposal.rule is not None,
        "about_rule": proposal.is_about_one_rule,
        "drifted": bool(proposal.drift),
        "dismissible": bool(proposal.marks),
        "answered": bool(proposal.answered),
    }


def _question(question: OpenQuestion) -> dict[str, Any]:
    cause = LACKS[question.lack] if question.about_rule and not question.remark else ""
    return question.as_dict() | {"cause": cause, "buildable": question.about_rule}


@command("rulebook/rehearse", _FINDING)
async def _rehearse(call: Call, finding_id: str) -> dict[str, Any]:
    """Rehearse a proposal, with what it would clash with, or a live rule."""
    job = call.runtime.rulebook
    found = job.approvals.survey.find(finding_id)
    if isinstance(found, Proposal) and found.rule:
        review = (await job.reviewer.async_review([found]))[finding_id]
        return review.rehearsal.as_dict() | {"conflicts": [conflict.text for conflict in review.conflicts]}
    return (await job.reviewer.async_rehearse_id(finding_id)).as_dict() | {"conflicts": []}


@command("rulebook/approve", _FINDING)
async def _approve(call: Call, finding_id: str) -> dict[str, Any]:
    authority = await async_authority(call.hass, call.context)
    return (await call.runtime.rulebook.approvals.async_approve(finding_id, authority)).as_dict()


@command("rulebook/dismiss", _FINDING)
async def _dismiss(call: Call, finding_id: str) -> dict[str, Any]:
    return (await call.runtime.rulebook.approvals.async_dismiss(finding_id)).as_dict()


@command("rulebook/answer", _FINDING | {probatio.Required("value"): str})
async def _answer(call: Call, finding_id: str, value: str) -> dict[str, str | None]:
    following = await call.runtime.rulebook.approvals.async_answer(finding_id, value)
    return {"next": following.id if following else None}


@command("rulebook/builder", {probatio.Optional("finding_id"): str})
async def _builder(call: Call, finding_id: str | None = None) -> dict[str, Any]:
    return await call.runtime.rulebook.approvals.async_builder_form(finding_id)


@command("rulebook/preview", {probatio.Required("tree"): dict})
async def _preview(call: Call, tree: dict[str, Any]) -> dict[str, Any]:
    return await call.runtime.rulebook.approvals.async_preview(tree)


@command("rulebook/write_rule", {probatio.Required("rule"): str, probatio.Optional("finding_id"): str})
async def _write_rule(call: Call, rule: str, finding_id: str | None = None) -> dict[str, str | None]:
    following = await call.runtime.rulebook.approvals.async_write_rule(rule, finding_id)
    return {"next": following.id if following else None}


@command("rulebook/ask_again", _FINDING)
async def _ask_again(call: Call, finding_id: str) -> dict[str, str | None]:
    following = await call.runtime.rulebook.approvals.async_ask_again(finding_id)
    return {"next": following.id if following else None}


@command("rulebook/undo", {probatio.Required("decision_id"): probatio.All(str, probatio.Length(min=1))})
async def _undo(call: Call, decision_id: str) -> dict[str, Any]:
    authority = await async_authority(call.hass, call.context)
    return (await call.runtime.rulebook.approvals.async_undo(decision_id, authority)).as_dict()


COMMANDS = (
    _read,
    _save,
    _survey,
    _rehearse,
    _approve,
    _dismiss,
    _answer,
    _builder,
    _preview,
    _write_rule,
    _ask_again,
    _undo,
)
