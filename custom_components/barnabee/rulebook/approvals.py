"""Where proposals wait and are decided. Every door to the rulebook leads here, and one thing happens at a time."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback

from ..home import Home
from ..language.rules.form import Question, Rule
from ..models import Models
from . import issues
from .apply.editor import Editor
from .authority import Authority, guards_undo
from .document import file
from .document.passages import Passage
from .document.wording import LONGEST_PASSAGE, plain, shortened
from .errors import refusal
from .ledger import Decision, Ledger
from .proposals import WARNINGS, Edit, Finding, Kind, OpenQuestion, Proposal, Survey, Target, is_shared
from .refresher import Refresher

_MOST_DRAFTS = 20  # For each user. Those who aren't signed in count as one.
_DISMISSAL, _ANSWER, _REWRITE = "dismiss", "answer", "rewrite"


class Approvals:
    """The latest survey, and what can be done about it. Errors are translated and fit to show."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry, home: Home, models: Models) -> None:
        self._hass, self._home = hass, home
        self._path = Path(hass.config.path(file.FILE_NAME))
        self._ledger = Ledger(hass)
        self._editor = Editor(hass, self._ledger)
        self._refresher = Refresher(hass, entry, home, self._ledger, models)

    async def async_start(self) -> None:
        """Load what was decided, and start to compare."""
        await self._ledger.async_load()
        await self._refresher.async_start()

    @property
    def survey(self) -> Survey:
        """The latest comparison."""
        return self._refresher.survey

    @property
    def history(self) -> list[Decision]:
        """The decisions that can be undone, latest first."""
        return list(reversed(self._ledger.history))

    @callback
    def async_listen(self, listener: Callable[[], None]) -> CALLBACK_TYPE:
        """Call back after each new survey."""
        return self._refresher.async_listen(listener)

    def pending(self) -> Survey:
        """Return the survey without what the user ignores in Repairs."""
        survey, hass = self.survey, self._hass
        proposals = tuple(each for each in survey.proposals if not issues.is_ignored(hass, each))
        questions = tuple(each for each in survey.questions if not issues.is_ignored(hass, each))
        return replace(survey, proposals=proposals, questions=questions)

    async def async_sync(self) -> Survey:
        """Read everything again. Raises if the rulebook or its automations can't be read."""
        async with self._refresher.lock:
            await self._refresher.async_compare(afresh=True, strict=True)
        await self._refresher.async_consult(insist=True)
        return self.pending()

    async def async_refresh(self) -> Survey:
        """Bring the survey up to date. What can't be read becomes its `problem`."""
        await self._refresher.async_refresh()
        return self.pending()

    async def async_read(self) -> file.Document:
        """Return the rulebook's text and its revision."""
        return await self._hass.async_add_executor_job(file.read_document, self._path)

    async def async_save(self, text: str, revision: str) -> file.Document:
        """Replace the rulebook's text, unless it has been edited since that revision."""
        async with self._refresher.lock:
            document = await self._hass.async_add_executor_job(file.save_document, self._path, text, revision)
            await self._refresher.async_compare()
        return document

    async def async_approve(self, proposal_id: str, authority: Authority) -> Decision:
        """Carry out a proposal, if a fresh comparison still gives exactly that one."""
        async with self._refresher.lock:
            await self._refresher.async_compare(strict=True)
            earlier = self._ledger.decision(proposal_id)
            if self.survey.find(proposal_id) is None and earlier and earlier.kind in Kind:
                return earlier
            proposal = self._find(proposal_id)
            if not isinstance(proposal, Proposal):
                raise refusal("is_question")
            if proposal.link:
                raise refusal("needs_setup", link=proposal.link)
            if proposal.cautions and authority is not Authority.ADMIN:
                raise refusal("needs_admin", warning=WARNINGS[proposal.cautions[0]])
            guarded = guards_undo(proposal, self._home)
            return await self._async_decide(
                proposal.id, proposal.kind, issues.title(proposal), proposal.edits, guarded=guarded
            )

    async def async_dismiss(self, *ids: str) -> Decision:
        """Put proposals, items of proposals or questions aside until their passages change."""
        async with self._refresher.lock:
            summaries, edits = zip(*map(self._dismissal, ids), strict=True)
            if not all(edits):
                raise refusal("not_dismissible")
            # Taking it back would switch on a rule that opens the house.
            guarded = any(edit.target is Target.RUNNING for edit in chain(*edits))
            return await self._async_decide(ids[0], _DISMISSAL, summaries[0], list(chain(*edits)), guarded=guarded)

    def _dismissal(self, any_id: str) -> tuple[str, Sequence[Edit]]:
        """Return what a dismissal is called, and its edits. A spoken rule is thrown away."""
        items = ((each, item) for each in self.survey.proposals for item in each.items if item.id == any_id)
        for proposal, item in items:
            return shortened(item.words), [Edit(Target.DISMISSED, item.id, None, proposal.marks[item.id])]
        finding, drafts = self._find(any_id), self._ledger.sections[Target.DRAFT]
        if isinstance(finding, Proposal) and finding.if_dismissed:
            return issues.title(finding), finding.if_dismissed
        return issues.title(finding), [
            Edit(Target.DRAFT, key, drafts[key], None) if key in drafts else Edit(Target.DISMISSED, mark, None, key)
            for mark, key in finding.marks.items()
        ]

    async def async_answer(self, question_id: str, value: str) -> Finding | None:
        """Remember one of a question's choices, and return what its passage now calls for."""
        async with self._refresher.lock:
            question = self._find(question_id)
            if not isinstance(question, OpenQuestion) or value not in [choice.value for choice in question.choices]:
                raise refusal("unknown_answer", answer=value)
            answers = self._ledger.sections[Target.ANSWER]
            own, shared = f"{question.passage.key}/{question.key}", f"/{question.key}"
            # The first answer about a name serves every rule with that doubt. A later one must not change those rules.
            names = [own, shared] if is_shared(question.key) and shared not in answers else [own]
            edits = [Edit(Target.ANSWER, name, answers.get(name), value) for name in names]
            await self._async_decide(question.id, _ANSWER, issues.title(question), edits)
        return self.survey.about(question.passage)

    async def async_write_rule(self, rule: str, question_id: str | None = None) -> Finding | None:
        """Write a rule into the rulebook, in the place of a question's passage if there is one. This is for admins.

        Return what the rule calls for. It still needs its approval.
        """
        rule = _checked(rule)
        async with self._refresher.lock:
            await self._refresher.async_compare(strict=True)
            question, document = self._find(question_id) if question_id else None, await self.async_read()
            if isinstance(question, Proposal) or (question and not question.about_rule):
                raise refusal("not_rewritten")
            if document.revision != self.survey.revision:
                raise refusal("changed_since")
            surveyor = await self._refresher.async_surveyor()
            passage, edits = await surveyor.async_rewrite(document.text, question, rule)
            await self._async_decide(question_id or passage.key, _REWRITE, shortened(rule), edits)
        return self.survey.about(passage)

    async def async_ask_again(self, proposal_id: str) -> Finding | None:
        """Set aside the answers that a proposal rests on, and return the question that comes back."""
        async with self._refresher.lock:
            proposal = self._find(proposal_id)
            if not isinstance(proposal, Proposal) or not proposal.answered:
                return proposal
            passage = proposal.passages[0]
            await self._async_change([Edit(Target.ANSWER, f"{passage.key}/{k}", None, "") for k in proposal.answered])
        return self.survey.about(passage)

    async def async_undo(self, decision_id: str | None, authority: Authority) -> Decision:
        """Take back a decision, or else the latest, unless what it changed has been changed again."""
        async with self._refresher.lock:
            decision = self._ledger.decision(decision_id) if decision_id else next(iter(self.history), None)
            if decision is None:
                raise refusal("nothing_to_undo")
            if decision.guarded and authority is not Authority.ADMIN:
                raise refusal("undo_needs_admin")
            edits = [edit.reversed() for edit in reversed(decision.edits)]
            await self._async_change(edits, [each for each in self._ledger.history if each is not decision])
        return decision

    async def async_understand(self, text: str) -> Rule | Question:
        """Read a rule's text as if it stood in the rulebook, and change nothing."""
        surveyor = await self._refresher.async_surveyor()
        return await surveyor.async_understand(Passage(plain(text)))

    async def async_builder_form(self, question_id: str | None) -> dict[str, Any]:
        """Describe the builder's form, filled in with what was understood of a question's passage."""
        question = self._find(question_id) if question_id else None
        surveyor = await self._refresher.async_surveyor()
        return await surveyor.async_builder_form(question.tree if isinstance(question, OpenQuestion) else None)

    async def async_preview(self, tree: Mapping[str, Any]) -> dict[str, Any]:
        """Say what the builder's form means, and change nothing."""
        return await (await self._refresher.async_surveyor()).async_preview(tree)

    async def async_draft(self, text: str, area_id: str | None = None, user_id: str | None = None) -> Finding | None:
        """Propose a rule or a fact that isn't in the rulebook yet. Return None if it is there already, and settled.

        The room is where it was spoken, and the user is who "me" is. Each is used only if it makes a difference.
        """
        text, people = _checked(text), self._hass.states.async_all("person") if user_id else ()
        person = next((each.entity_id for each in people if each.attributes.get("user_id") == user_id), None)
        async with self._refresher.lock:
            surveyor = await self._refresher.async_surveyor()
            passage, edits = await surveyor.async_as_draft(text, area_id, person)
            drafts = self._ledger.sections[Target.DRAFT]
            if passage.key not in drafts:
                own = [key for key, each in drafts.items() if each.get("user_id") == user_id]
                edits += [Edit(Target.DRAFT, key, drafts[key], None) for key in own[: 1 - _MOST_DRAFTS]]
                draft = {"text": passage.text, "room": passage.room, "user_id": user_id}
                await self._async_change([*edits, Edit(Target.DRAFT, passage.key, None, draft)], strict=True)
        await self._refresher.async_consult(insist=True, only=passage.key)
        return self.survey.about(passage)

    async def async_withdraw(self, draft: Passage) -> None:
        """Throw a draft away. That is no decision, so it can't be undone."""
        async with self._refresher.lock:
            await self._async_change([Edit(Target.DRAFT, draft.key, None, None)])

    def _find(self, finding_id: str) -> Finding:
        if (finding := self.survey.find(finding_id)) is None:
            raise refusal("unknown_id", id=finding_id)
        return finding

    async def _async_decide(
        self, finding_id: str, kind: str, summary: str, edits: Sequence[Edit], *, guarded: bool = False
    ) -> Decision:
        decision = Decision.now(finding_id, kind, summary, edits, guarded=guarded)
        await self._async_change(edits, [*self._ledger.history, decision])
        return decision

    async def _async_change(
        self, edits: Sequence[Edit], history: list[Decision] | None = None, *, strict: bool = False
    ) -> None:
        """Make edits, store them, and compare again. Raises, with nothing changed, if they can't be stored."""
        apply = self._editor.async_apply(edits, self._ledger.history if history is None else history)
        await _async_to_the_end(self._hass.async_create_task(apply))
        await self._refresher.async_compare(strict=strict)


def _checked(text: str) -> str:
    text = plain(text)
    if not text or len(text) > LONGEST_PASSAGE:
        raise refusal("bad_draft")
    return text


async def _async_to_the_end[T](task: asyncio.Task[T]) -> T:
    """Wait for a task even if the caller gives up, since half a change is worse than either whole."""
    try:
        return await asyncio.shield(task)
    except asyncio.CancelledError:
        await asyncio.wait([task])
        raise
