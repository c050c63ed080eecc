"""The fix flow of the rulebook's issues. Home Assistant lets only an admin start one."""

from collections.abc import Awaitable, Callable
from typing import Any

import probatio
from homeassistant.components.repairs import RepairsFlow, RepairsFlowResult
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.selector import SelectOptionDict, SelectSelector, SelectSelectorConfig, SelectSelectorMode

from .. import markdown
from . import issues
from .authority import Authority
from .details import details
from .issues import ISSUE_PREFIX
from .job import Rulebook
from .proposals import Finding, Kind, OpenQuestion, Proposal

__all__ = ["ISSUE_PREFIX", "create_fix_flow"]

_DISMISS = "__dismiss__"

type Input = dict[str, Any] | None


def create_fix_flow(job: Callable[[], Rulebook], issue_id: str) -> RepairsFlow:
    """Return the flow for one issue."""
    return RulebookFlow(job, issue_id)


class RulebookFlow(RepairsFlow):
    """Shows a question or a proposal. An answer leads on to the proposal that it makes possible."""

    def __init__(self, job: Callable[[], Rulebook], issue_id: str) -> None:
        self._job = job
        self._opened = issue_id
        self._shown: list[Finding] = []
        self._approved: list[Proposal] = []

    async def async_step_init(self, user_input: Input = None) -> RepairsFlowResult:
        """Compare again, so that what is shown is still so."""
        return await self._async_try(self._async_open)

    async def async_step_proposal(self, user_input: Input = None) -> RepairsFlowResult:
        """Show a proposal."""
        proposal = self._shown[0]
        assert isinstance(proposal, Proposal)
        reviews = await self._job().reviewer.async_review([proposal])
        offered = {"approve": not proposal.link, "ask_again": proposal.answered, "dismiss": proposal.marks}
        return self.async_show_menu(
            step_id="proposal",
            menu_options=[option for option, fits in offered.items() if fits],
            description_placeholders={
                "title": issues.headline(proposal),
                "details": details(proposal, reviews.get(proposal.id)),
            },
        )

    async def async_step_question(self, user_input: Input = None) -> RepairsFlowResult:
        """Offer a question's candidate answers."""
        question = self._shown[0]
        assert isinstance(question, OpenQuestion)
        if user_input and user_input["answer"] == _DISMISS:
            return await self.async_step_dismiss()
        if user_input:
            return await self._async_try(lambda: self._job().approvals.async_answer(question.id, user_input["answer"]))
        options = [SelectOptionDict(value=choice.value, label=choice.label) for choice in question.choices]
        options.append(SelectOptionDict(value=_DISMISS, label="None of these: leave this passage alone"))
        selector = SelectSelector(SelectSelectorConfig(options=options, mode=SelectSelectorMode.LIST))
        return self.async_show_form(
            step_id="question",
            data_schema=probatio.Schema({probatio.Required("answer"): selector}),
            description_placeholders=_asked(question),
        )

    async def async_step_unanswerable(self, user_input: Input = None) -> RepairsFlowResult:
        """Show a question that only a change to the rulebook or the home can settle."""
        question = self._shown[0]
        assert isinstance(question, OpenQuestion)
        return self.async_show_menu(
            step_id="unanswerable", menu_options=["later", "dismiss"], description_placeholders=_asked(question)
        )

    async def async_step_remarks(self, user_input: Input = None) -> RepairsFlowResult:
        """Show all the passages that were neither rules nor facts."""
        passages = markdown.bullets(each.passage.text for each in self._shown if isinstance(each, OpenQuestion))
        return self.async_show_menu(
            step_id="remarks", menu_options=["later", "dismiss"], description_placeholders={"passages": passages}
        )

    async def async_step_approve(self, user_input: Input = None) -> RepairsFlowResult:
        """Approve exactly what was shown."""

        async def approve() -> Finding | None:
            approvals, proposal = self._job().approvals, self._shown[0]
            include = next((each for each in approvals.survey.proposals if each.kind is Kind.ADD_INCLUDE), None)
            if include and isinstance(proposal, Proposal) and proposal.rule:
                # The very first automation can't run without it, so it is asked for on the way.
                self._approved = [proposal]
                return include
            for each in (proposal, *self._approved):
                await approvals.async_approve(each.id, Authority.ADMIN)
            return None

        return await self._async_try(approve)

    async def async_step_dismiss(self, user_input: Input = None) -> RepairsFlowResult:
        """Dismiss what was shown."""

        async def dismiss() -> None:
            await self._job().approvals.async_dismiss(*(each.id for each in self._shown))

        return await self._async_try(dismiss)

    async def async_step_ask_again(self, user_input: Input = None) -> RepairsFlowResult:
        """Go back to the question that the proposal rests on."""
        return await self._async_try(lambda: self._job().approvals.async_ask_again(self._shown[0].id))

    async def async_step_later(self, user_input: Input = None) -> RepairsFlowResult:
        """Leave the issue open."""
        return self.async_abort(reason="later")

    async def _async_open(self) -> Finding | RepairsFlowResult:
        approvals = self._job().approvals
        await approvals.async_refresh()
        self._shown = [each for each in approvals.survey.questions if each.remark]
        if self._opened == issues.REMARKS and self._shown:
            return await self.async_step_remarks()
        found = (each for each in approvals.survey.findings if issues.issue_id(each) == self._opened)
        return next(found, None) or self.async_abort(reason="gone")

    async def _async_try(self, step: Callable[[], Awaitable[Finding | RepairsFlowResult | None]]) -> RepairsFlowResult:
        """Take a step, and show what it leads to. The flow ends when that is nothing."""
        try:
            result = await step()
            if isinstance(result, Proposal | OpenQuestion):
                return await self._async_show(result)
        except HomeAssistantError as err:
            return self.async_abort(reason="failed", description_placeholders={"error": markdown.escape(str(err))})
        return result or self.async_create_entry(data={})

    async def _async_show(self, finding: Finding) -> RepairsFlowResult:
        self._shown = [finding]
        if isinstance(finding, OpenQuestion):
            return await (self.async_step_question() if finding.choices else self.async_step_unanswerable())
        return await self.async_step_proposal()


def _asked(question: OpenQuestion) -> dict[str, str]:
    return {"passage": markdown.quote(question.passage.text), "question": markdown.escape(question.text)}
