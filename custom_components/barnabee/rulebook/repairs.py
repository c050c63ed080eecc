"""The fix flow of the rulebook's issues. Home Assistant lets only an admin start one."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any

import probatio
from homeassistant.components.repairs import RepairsFlow, RepairsFlowResult
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.selector import SelectOptionDict, SelectSelector, SelectSelectorConfig, SelectSelectorMode

from .. import markdown
from ..language.rules.outcome import Offer
from . import issues
from .authority import Authority
from .details import details, question_details
from .issues import ISSUE_PREFIX
from .job import Rulebook
from .proposals import Finding, Kind, OpenQuestion, Proposal

__all__ = ["ISSUE_PREFIX", "create_fix_flow"]

_DISMISS, _READING = "__dismiss__", "__reading__"
_LONGEST_LIST = 15  # A longer one would push the button out of sight.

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

    async def async_step_choose(self, user_input: Input = None) -> RepairsFlowResult:
        """List the findings that share an issue. Each decision leads back here, until none is left."""
        waiting = issues.members(self.hass, self._job().approvals.survey, self._opened)
        if chosen := next((each for each in waiting if user_input and each.id == user_input["finding"]), None):
            return await self._async_show(chosen)
        if not waiting:
            return self.async_create_entry(data={})
        options = {each.id: issues.title(each) for each in waiting}
        return self.async_show_form(
            step_id="choose",
            data_schema=probatio.Schema({probatio.Required("finding", default=waiting[0].id): _selector(options)}),
            description_placeholders={"count": str(len(waiting)), "panel": issues.PANEL},
        )

    async def async_step_proposal(self, user_input: Input = None) -> RepairsFlowResult:
        """Show a proposal."""
        proposal = self._shown[0]
        assert isinstance(proposal, Proposal)
        reviews = await self._job().reviewer.async_review([proposal])
        offered = {
            "approve": not proposal.link,
            "ask_again": proposal.answered,
            "leave_out": len(proposal.items) > 1,
            "dismiss": proposal.marks,
        }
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
        readings = {f"{_READING}{number}": offer for number, offer in enumerate(question.offers, 1)}
        answer = user_input["answer"] if user_input else None
        if answer == _DISMISS:
            return await self.async_step_dismiss()
        if answer in readings:
            return await self._async_try(
                lambda: self._job().approvals.async_write_rule(readings[answer].reading, question.id)
            )
        if answer:
            return await self._async_try(lambda: self._job().approvals.async_answer(question.id, answer))
        options = {choice.value: choice.label for choice in question.choices}
        options |= {value: _offered(offer) for value, offer in readings.items()}
        options[_DISMISS] = "None of these: leave this passage alone"
        return self.async_show_form(
            step_id="question",
            data_schema=probatio.Schema({probatio.Required("answer"): _selector(options)}),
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
            waiting, self._approved = self._approved, []
            for each in (proposal, *waiting):
                await approvals.async_approve(each.id, Authority.ADMIN)
            return None

        return await self._async_try(approve)

    async def async_step_leave_out(self, user_input: Input = None) -> RepairsFlowResult:
        """Dismiss some items of a proposal, and show what is left of it."""
        proposal = self._shown[0]
        assert isinstance(proposal, Proposal)

        async def leave_out(ids: list[str]) -> Finding | None:
            approvals = self._job().approvals
            if ids:
                await approvals.async_dismiss(*ids)
            return next((each for each in approvals.survey.proposals if each.marks.keys() & proposal.marks), None)

        if user_input is not None:
            return await self._async_try(lambda: leave_out(user_input.get("items", [])))
        selector = _selector({item.id: item.words for item in proposal.items}, multiple=True)
        return self.async_show_form(
            step_id="leave_out", data_schema=probatio.Schema({probatio.Optional("items"): selector})
        )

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
        if self._opened.startswith(issues.GROUP_PREFIX):
            return await self.async_step_choose()
        found = (each for each in approvals.survey.findings if issues.issue_id(each) == self._opened)
        return next(found, None) or self.async_abort(reason="gone")

    async def _async_try(self, step: Callable[[], Awaitable[Finding | RepairsFlowResult | None]]) -> RepairsFlowResult:
        """Take a step, and show what it leads to. The flow ends when that is nothing."""
        try:
            result = await step()
            if isinstance(result, Proposal | OpenQuestion):
                return await self._async_show(result)
            if result is None and self._opened.startswith(issues.GROUP_PREFIX):
                return await self.async_step_choose()
        except HomeAssistantError as err:
            return self.async_abort(reason="failed", description_placeholders={"error": markdown.escape(str(err))})
        return result or self.async_create_entry(data={})

    async def _async_show(self, finding: Finding) -> RepairsFlowResult:
        self._shown = [finding]
        if isinstance(finding, OpenQuestion):
            answerable = finding.choices or finding.offers
            return await (self.async_step_question() if answerable else self.async_step_unanswerable())
        return await self.async_step_proposal()


def _asked(question: OpenQuestion) -> dict[str, str]:
    return {"passage": markdown.quote(question.passage.text), "question": question_details(question)}


def _offered(offer: Offer) -> str:
    skipped = ", ".join(f'"{words}"' for words in offer.skipped)
    return f'Rewrite it as "{offer.reading}"' + (f", leaving out {skipped}" if skipped else "")


def _selector(labels: Mapping[str, str], *, multiple: bool = False) -> SelectSelector:
    options = [SelectOptionDict(value=value, label=label) for value, label in labels.items()]
    mode = SelectSelectorMode.LIST if multiple or len(options) <= _LONGEST_LIST else SelectSelectorMode.DROPDOWN
    return SelectSelector(SelectSelectorConfig(options=options, mode=mode, multiple=multiple))
