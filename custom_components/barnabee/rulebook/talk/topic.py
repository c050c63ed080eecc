"""The rulebook's part in a conversation."""

from dataclasses import replace

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError

from ...home import Home
from ...language.commands.remarks import is_no, is_yes
from ...language.text.tokens import stems
from ...ports import Reply, Request
from .. import issues
from ..agents import Agents
from ..approvals import Approvals
from ..existing import async_read_existing
from ..proposals import Finding, OpenQuestion, Proposal
from . import causes
from .offer import IN_REPAIRS, Offers
from .wishes import TALK, Heard, Wish, hear, words_of

_MOST_READ = 20  # Findings that are checked and offered in one go.
# Deciding is never left to a model.
_FOR_AGENTS = (Wish.OTHER, Wish.WHY, Wish.RULES, Wish.DIFFERENCES)
_NOT_A_NAME = frozenset(
    stems(
        "approve accept apply dismiss reject decline discard the my our a that this it one all them about for please "
        "proposal rule rulebook automation new pending first everything . ? ,"
    )
)


class RulebookTopic:
    """Drafts spoken rules, lists and decides proposals, and explains what the house does."""

    name = "rulebook"

    def __init__(self, hass: HomeAssistant, home: Home, approvals: Approvals, offers: Offers, agents: Agents) -> None:
        self._hass, self._home, self._approvals, self._offers, self._agents = hass, home, approvals, offers, agents

    def claims(self, request: Request) -> bool:
        """Say whether this is for the rulebook."""
        named = TALK.search(words_of(request.text), "book") if self._agents.available else None
        return bool(named or self._hear(request))

    async def async_answer(self, request: Request) -> Reply:
        """Answer a request that was claimed."""
        heard = self._hear(request) or Heard(Wish.OTHER)
        if heard.wish in _FOR_AGENTS and (reply := await self._agents.async_answer(request)):
            return reply
        if heard.wish is Wish.DRAFT:
            return await self.async_draft(heard.words, request)
        try:
            survey = await self._approvals.async_refresh()
            discretion = await self._offers.async_discretion(request)
            match heard.wish:
                case Wish.WHY:
                    return await causes.async_why(self._hass, self._home, survey, request, discretion)
                case Wish.RULES:
                    existing = await async_read_existing(self._hass, self._home)
                    return causes.rules_about(survey, existing, causes.devices_in(request, self._home), discretion)
                case Wish.QUESTIONS:
                    return await self._async_list(survey.questions, request, "I have no questions about the rulebook.")
                case Wish.APPROVE | Wish.DISMISS:
                    return await self._async_pick(heard, survey.proposals, request)
            if survey.problem:
                return Reply(survey.problem, failed=True)
            agreed = "Nothing is waiting: the home matches the rulebook."
            findings = survey.findings
            return await self._async_list(findings, request, agreed if survey.passages else "The rulebook is empty.")
        except HomeAssistantError as err:
            return await self._offers.async_failure(err)

    async def async_draft(self, words: str, request: Request) -> Reply:
        """Propose a spoken rule or fact, and say what came of it."""
        try:
            return await self._async_draft(words, request)
        except HomeAssistantError as err:
            return await self._offers.async_failure(err)

    def _hear(self, request: Request) -> Heard | None:
        english = request.language.partition("-")[0] in ("en", "*")
        return hear(request.text, self._home.lexicon, request.last_command) if english else None

    async def _async_draft(self, words: str, request: Request) -> Reply:
        if not words:
            return Reply('Tell me the whole rule, such as "always turn on the porch light at sunset".', failed=True)
        finding = await self._approvals.async_draft(words, request.area_id, request.context.user_id)
        if finding is None:
            return Reply("That is in the rulebook already.")
        if isinstance(finding, OpenQuestion) and not finding.choices and not finding.passage.first_line:
            # Nobody can edit a spoken rule, so a question with no answers would wait for ever.
            await self._approvals.async_withdraw(finding.passage)
            discretion = await self._offers.async_discretion(request)
            if readings := [each.reading for each in finding.offers if discretion.allows(each.reading)]:
                return self._did_you_mean(readings)
            if reply := await self._agents.async_answer(request):
                return reply
            sayable = discretion.allows(finding.text)
            return Reply(f"I couldn't make a rule of that. {finding.text if sayable else ''}".strip(), failed=True)
        return await self._offers.async_offer(finding, request)

    def _did_you_mean(self, readings: list[str]) -> Reply:
        """Offer the readings of a spoken rule in turn. The one that is taken is drafted, and still needs approval."""

        async def follow_up(answer: Request) -> Reply | None:
            if is_no(answer.text):
                return self._did_you_mean(readings[1:]) if readings[1:] else Reply("Okay, I've dropped it.")
            return await self.async_draft(readings[0], answer) if is_yes(answer.text) else None

        return Reply(f'Did you mean "{readings[0].rstrip(".")}"?', follow_up=follow_up)

    async def _async_list(self, findings: tuple[Finding, ...], request: Request, nothing: str) -> Reply:
        if not findings:
            return Reply(nothing)
        discretion = await self._offers.async_discretion(request)
        sayable = [each for each in findings[:_MOST_READ] if discretion.allows_finding(each)]
        counts = [
            f"{count} {noun}{'s' * (count > 1)}"
            for noun, kind in (("proposal", Proposal), ("question", OpenQuestion))
            if (count := sum(isinstance(each, kind) for each in findings))
        ]
        opening = f"{' and '.join(counts)} {'is' if len(findings) == 1 else 'are'} waiting"
        if not sayable:
            return Reply(f"{opening} {IN_REPAIRS}.")
        # What can be decided here comes first.
        sayable.sort(
            key=lambda each: bool(each.cautions or each.link) if isinstance(each, Proposal) else not each.choices
        )
        reply = await self._offers.async_offer(sayable[0], request, sayable[1:])
        others = [_in_short(each) for each in sayable[1:3]] if reply.follow_up is None else []
        return replace(
            reply, speech=" ".join((f"{opening}.", *(["First."] * (len(sayable) > 1)), reply.speech, *others))
        )

    async def _async_pick(self, heard: Heard, proposals: tuple[Proposal, ...], request: Request) -> Reply:
        """Find the proposal that the words name. Even then, nothing happens without a yes."""
        said = set(stems(heard.words)) - _NOT_A_NAME
        fitting = tuple(
            each for each in proposals if said <= set(stems(f"{issues.title(each)} {each.passage} {each.summary}"))
        )
        nothing = "No proposal like that is waiting." if proposals else "No proposal is waiting."
        if heard.wish is Wish.APPROVE:
            return await (
                self._offers.async_offer(fitting[0], request)
                if len(fitting) == 1
                else self._async_list(fitting, request, nothing)
            )
        if not fitting:
            return Reply(nothing)
        if not await self._offers.async_is_admin(request):
            return Reply(f"An admin can dismiss that {IN_REPAIRS}.")
        if len(fitting) > 1 or not (await self._offers.async_discretion(request)).allows_finding(fitting[0]):
            return Reply(f"Name a device in it, or dismiss it {IN_REPAIRS}.")

        async def follow_up(answer: Request) -> Reply | None:
            if is_yes(answer.text) and await self._offers.async_is_admin(answer):
                return await self._offers.async_dismiss(fitting[0])
            return Reply("I'll leave it waiting.") if is_no(answer.text) else None

        effect = f" If I do: {fitting[0].dismissal}" if fitting[0].dismissal else ""
        return Reply(f"{issues.title(fitting[0])}.{effect} Shall I dismiss it?", follow_up=follow_up)


def _in_short(finding: Finding) -> str:
    if isinstance(finding, OpenQuestion):
        return f'There is also a question about "{issues.title(finding)}".'
    return f"Also, {issues.headline(finding).lower()}{f': "{finding.passage}"' if finding.rule else '.'}"
