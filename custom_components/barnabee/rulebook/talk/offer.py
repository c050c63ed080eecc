"""Say a proposal or a question, and take the answer. Code decides what is a yes, and who may give one."""

from collections.abc import Sequence
from dataclasses import replace

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError, Unauthorized

from ...home import Home
from ...language.commands.remarks import is_no, is_yes, read_choice
from ...language.rules.form import Choice
from ...language.text.tokens import stems
from ...ports import Reply, Request
from .. import issues
from ..approvals import Approvals
from ..authority import Authority, async_authority
from ..proposals import Finding, Kind, OpenQuestion, Proposal, Target
from ..review import Reviewer
from .discretion import Discretion
from .wishes import TALK, words_of

IN_REPAIRS = "under Settings, Repairs"

_MOST_CHOICES = 5
_MOST_CHANGES = 6
_SMALL_WORDS = frozenset(stems("the one in a room, it is that. i mean use my or our please"))


class Offers:
    """Words findings, each with the follow-up that decides it."""

    def __init__(self, hass: HomeAssistant, home: Home, approvals: Approvals, reviewer: Reviewer) -> None:
        self._hass, self._home, self._approvals, self._reviewer = hass, home, approvals, reviewer

    async def async_discretion(self, request: Request | None = None) -> Discretion:
        """Return what may be said just now to whoever made a request, or else to anybody."""
        whole, admin = await self._home.async_whole_lexicon(), bool(request and await self.async_is_admin(request))
        return await self._hass.async_add_executor_job(Discretion, self._home.lexicon, whole, admin)

    async def async_is_admin(self, request: Request) -> bool:
        """Say whether a signed-in admin is speaking. Anybody can speak to a satellite, whoever set it up."""
        try:
            return not request.satellite_id and await async_authority(self._hass, request.context) is Authority.ADMIN
        except Unauthorized:
            return False

    async def async_offer(self, finding: Finding, request: Request, rest: Sequence[Finding] = ()) -> Reply:
        """Say a finding. Once it is decided or skipped, the `rest` are offered in turn."""
        discretion = await self.async_discretion(request)
        if not discretion.allows_finding(finding):
            return Reply(f"That is waiting {IN_REPAIRS}, with the details.")
        if isinstance(finding, OpenQuestion):
            return self._ask(finding, rest)
        admin = await self.async_is_admin(request)
        if finding.kind is Kind.UPDATE_SETTINGS and not admin:
            return Reply(f"A change to the home's settings is waiting for an admin {IN_REPAIRS}.")
        words = [*_proposal_words(finding)]
        if review := (await self._reviewer.async_review([finding])).get(finding.id):
            remarks = (review.rehearsal.summary, *(conflict.text for conflict in review.conflicts[:1]))
            words += [each for each in remarks if discretion.allows(each)]
        changes = finding.items or [edit for edit in finding.edits if edit.words]
        blocked = finding.rule and any(each.kind is Kind.ADD_INCLUDE for each in self._approvals.survey.proposals)
        if not admin:
            return Reply(" ".join((*words, f"An admin can approve it {IN_REPAIRS}.")))
        if finding.cautions or finding.link or blocked or len(changes) > _MOST_CHANGES:
            return Reply(" ".join((*words, f"This one needs a closer look, so approve it {IN_REPAIRS}.")))

        async def follow_up(answer: Request) -> Reply | None:
            if is_yes(answer.text):
                return await self._async_approve(finding, answer, rest)
            if not (is_no(answer.text) or _skips(answer.text)):
                return None
            if _is_draft(finding) and not rest and await self.async_is_admin(answer):
                return await self.async_dismiss(finding)
            return await self._async_go_on("I'll leave it waiting.", answer, rest)

        return Reply(" ".join((*words, "Shall I approve it?")), follow_up=follow_up)

    async def async_dismiss(self, finding: Finding) -> Reply:
        """Dismiss a finding. The caller has checked who is asking."""
        try:
            await self._approvals.async_dismiss(finding.id)
        except HomeAssistantError as err:
            return await self.async_failure(err)
        if isinstance(finding, Proposal) and finding.dismissal:
            return Reply(f"Dismissed. {finding.dismissal}")
        return Reply("Okay, I've dropped it." if _is_draft(finding) else "Dismissed, until its passage changes.")

    async def async_failure(self, err: HomeAssistantError) -> Reply:
        """Say why something failed."""
        if getattr(err, "translation_key", None) == "rulebook_unknown_id":
            return Reply("That has changed in the meantime, so I've done nothing.", failed=True)
        sayable = (await self.async_discretion()).allows(str(err))
        return Reply(f"{str(err).rstrip('.')}." if sayable else f"That didn't work. Try it {IN_REPAIRS}.", failed=True)

    async def _async_approve(self, proposal: Proposal, answer: Request, rest: Sequence[Finding]) -> Reply:
        if not await self.async_is_admin(answer):
            return Reply(f"Only an admin can approve that, {IN_REPAIRS}.", failed=True)
        try:
            await self._approvals.async_approve(proposal.id, Authority.LIMITED)
        except HomeAssistantError as err:
            return await self.async_failure(err)
        added = "It's in the rulebook, and running." if proposal.rule else "It's in the rulebook."
        return await self._async_go_on(f"Approved. {added}" if _is_draft(proposal) else "Approved.", answer, rest)

    def _ask(self, question: OpenQuestion, rest: Sequence[Finding]) -> Reply:
        words = f'The rulebook says: "{question.passage.text}" ' if question.passage.first_line else ""
        words += question.text
        if not question.choices:
            return Reply(f"{words} You can choose a reading {IN_REPAIRS}." if question.offers else words)
        labels = [choice.label for choice in question.choices]
        if len(labels) <= _MOST_CHOICES and not all(label in question.text for label in labels):
            words += f" {', '.join(labels[:-1])} or {labels[-1]}?" if len(labels) > 1 else f" {labels[0]}?"

        async def follow_up(answer: Request) -> Reply | None:
            if (choice := _chosen(answer.text, question.choices)) is None:
                skipped = is_no(answer.text) or _skips(answer.text)
                return await self._async_go_on("I'll leave it waiting.", answer, rest) if skipped else None
            try:
                following = await self._approvals.async_answer(question.id, choice.value)
            except HomeAssistantError as err:
                return await self.async_failure(err)
            return await (
                self.async_offer(following, answer, rest) if following else self._async_go_on("Noted.", answer, rest)
            )

        return Reply(words, follow_up=follow_up)

    async def _async_go_on(self, said: str, request: Request, rest: Sequence[Finding]) -> Reply:
        if not (waiting := [each for each in rest if self._approvals.survey.find(each.id)]):
            return Reply(said)
        reply = await self.async_offer(waiting[0], request, waiting[1:])
        return replace(reply, speech=f"{said} Next. {reply.speech}")


def _proposal_words(proposal: Proposal) -> list[str]:
    if _is_draft(proposal):
        words = ["Here is the rule." if proposal.rule else "For the rulebook:", proposal.summary]
    elif proposal.is_about_one_rule:
        words = [f'{issues.headline(proposal)}: "{proposal.passage}"', proposal.drift, proposal.summary]
    else:
        words = [proposal.summary]
    changes = [
        each.words for each in proposal.edits if each.words and each.target not in (Target.AUTOMATIONS, Target.RUNNING)
    ]
    if not proposal.rule and len(changes) <= _MOST_CHANGES:
        words += [f"{each.rstrip('.')}." for each in changes if each not in proposal.summary]
    if proposal.rule and proposal.notes:
        words.append(f"I assumed {'; '.join(note.rstrip('.') for note in proposal.notes)}.")
    return [*filter(None, words), *proposal.warnings, *(["A model read it."] if proposal.by_model else [])]


def _is_draft(finding: Finding) -> bool:
    return isinstance(finding, Proposal) and any(edit.target is Target.DRAFT for edit in finding.edits)


def _skips(text: str) -> bool:
    tokens = words_of(text)
    return bool(tokens) and TALK.skip(tokens, 0, "skip") == len(tokens)


def _chosen(text: str, choices: Sequence[Choice]) -> Choice | None:
    """Return the one choice that has all of an answer's words, or that it picks by number."""
    if isinstance(index := read_choice(text), int):
        return choices[index] if index < len(choices) else None
    if is_yes(text):
        return choices[0] if len(choices) == 1 or choices[0].label.startswith("Yes") else None
    said = set() if is_no(text) else set(stems(text)) - _SMALL_WORDS
    fitting = [choice for choice in choices if said and said <= set(stems(choice.label))]
    exact = [choice for choice in fitting if said == set(stems(choice.label)) - _SMALL_WORDS]
    return (exact or fitting)[0] if len(exact or fitting) == 1 else None
