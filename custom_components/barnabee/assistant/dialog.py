"""Decide who handles a turn: an answer that was due, the user's sentences, a skill, the grammar, a job or a model."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import TYPE_CHECKING

from homeassistant.config_entries import ConfigEntry

from ..home import Home
from ..language.commands.asides import SENTENCES
from ..language.commands.remarks import is_no, is_yes
from ..language.meaning import Act, Ask, Question
from ..language.text.tokens import tokenize
from ..models import Models, Role
from ..ports import Reply, Request
from ..ports import Topic as Job
from .answers.hidden import async_hidden_mode_reply, async_hidden_reply
from .compound import Piece, async_read_apart
from .core import CoreSentences, CoreTurn
from .executing import Executor
from .local import LocalPath, Plan, joined
from .memory import Conversation, Conversations
from .model import Begun, ModelTurn
from .model.extras import async_extras
from .outcomes import describe_steps
from .planning import Order
from .reading import Reader, Reading
from .speculation import may_start_early

if TYPE_CHECKING:
    from .skills.router import Match

LONGEST_REQUEST = 2000


class Route(StrEnum):
    """Who handled a turn. A job that can be talked to goes by its own name."""

    LOCAL = auto()
    CORE = auto()
    MODEL = auto()
    NONE = auto()
    """Nobody understood it."""


@dataclass(frozen=True, slots=True)
class Dialog:
    """Routes turns, and keeps each conversation's memory."""

    entry: ConfigEntry
    home: Home
    conversations: Conversations
    sentences: CoreSentences
    reader: Reader
    local: LocalPath
    executor: Executor
    jobs: Sequence[Job]
    models: Models
    model_turn: ModelTurn

    async def async_turn(self, request: Request, core: CoreTurn, on_text: Callable[[str], None]) -> tuple[Reply, str]:
        """Handle one turn, and return the reply and its route. Only a model's reply is streamed to `on_text`."""
        if len(request.text) > LONGEST_REQUEST:
            return Reply(
                f"That's too long for me. Please keep it under {LONGEST_REQUEST} characters.", failed=True
            ), Route.NONE
        if (request.satellite_id or request.device_id) and self.home.talk.is_echo(request.area_id, request.text):
            return Reply(""), Route.LOCAL
        conversation = self.conversations.get(request.conversation_id)
        request = self.in_context(request, conversation)
        follow_up = conversation.take_follow_up(request)
        if follow_up and (reply := await follow_up(request)):
            route: str = Route.MODEL if reply.tokens else Route.LOCAL
            if conversation.skill_turn == conversation.count - 1:
                conversation.skill_turn = conversation.count  # The answer was to the skill's question.
        else:
            reply, route = await self._async_route(request, conversation, core, on_text)
        conversation.note(request, reply)
        if request.area_id and reply.speech:
            self.home.talk.note(request.area_id, reply.speech, reply.about, announced=False)
        return reply, route

    def in_context(self, request: Request, conversation: Conversation) -> Request:
        """Add what "it" and "that" mean: the later of this conversation's subject and the room's announcement."""
        subject = conversation.subject
        said = self.home.talk.announcement(request.area_id)
        if said and (conversation.subject_at is None or said.at > conversation.subject_at):
            subject = said.about
        deed = conversation.deeds[-1] if conversation.deeds else None
        last_command = describe_steps(deed.steps, self.home.lexicon, in_full=True) if deed else None
        return replace(request, subject=subject, last_command=last_command)

    async def async_pieces_of(
        self, request: Request, conversation: Conversation, reading: Reading
    ) -> tuple[Piece, ...]:
        """Return the several requests that make up one that was not understood whole."""
        if reading.is_understood:
            return ()
        # Where the requests part is a guess, so none of them opens the house without a "yes".
        return await async_read_apart(
            request.text, lambda text: self.reader.read(replace(request, text=text), conversation, is_guess=True)
        )

    async def async_reread(self, request: Request, conversation: Conversation, reading: Reading) -> Reading | None:
        """Return a reading by sound that is to be acted on or offered in place of one that failed."""
        if reading.is_understood or reading.utterance.detachable:
            return None
        heard = await self.reader.async_reread(request, conversation, reading)
        # A model may know the words as they are, and a skill may only have passed over a "kindly".
        has_better = self.models.configured(Role.FAST) or (reading.guess is not None and not reading.guess.skipped[1:])
        return None if heard and heard.is_doubtful and has_better else heard

    def job_for(self, request: Request, reading: Reading) -> Job | None:
        """Return the job that a request is for, if it is no command or question of the grammar's."""
        parts = reading.utterance.parts
        # The memory of situations knows the past better than a state does: "did any alarms go off last night?".
        looks_back = all(isinstance(part, Question) and (part.period or part.ask is Ask.WHEN) for part in parts)
        is_taken = reading.skill or (reading.is_certain and parts != (Act.LEAVE,) and not looks_back)
        return None if is_taken else self._claimant(request, reading)

    async def _async_route(
        self, request: Request, conversation: Conversation, core: CoreTurn, on_text: Callable[[str], None]
    ) -> tuple[Reply, str]:
        if (speech := await core.async_trigger()) is not None:
            return Reply(speech), Route.CORE
        if self.sentences.exist and (reply := await self._async_core(request, core, only_custom=True)):
            return reply, Route.CORE
        reading = await self.reader.async_read(request, conversation)
        if pieces := await self.async_pieces_of(request, conversation, reading):
            return await self._async_pieces(pieces, request, conversation), Route.LOCAL
        if job := self.job_for(request, reading):
            return await job.async_answer(request), job.name
        if reply := await async_hidden_mode_reply(self.home, request, reading.utterance):
            return reply, Route.NONE
        if reply := await self.reader.async_recognise(request, reading):
            conversation.last, conversation.together = None, ()
            return reply, Route.LOCAL
        if _may_name_hidden(reading) and (reply := await async_hidden_reply(self.home, request)):
            return reply, Route.NONE
        heard = await self.async_reread(request, conversation, reading)
        if heard and heard.is_doubtful:
            missing = await self._async_missing(request, reading)
            return self._offer(heard, request, conversation, missing), Route.NONE
        reading = heard or reading
        if reading.skill:
            return await self._async_skill(reading.skill, request, conversation)
        if (plan := reading.plan) and reading.is_certain:
            reply = await self.local.async_carry_out(plan, request)
            may_ask_others = self.models.configured(Role.FAST) or reading.guess
            if reply and not (reply.failed and may_ask_others and _only_asks(plan)):
                return reply, Route.LOCAL
            if job := self._claimant(request, reading):
                return await job.async_answer(request), job.name
        elif core_may_know(request, reading) and (reply := await self._async_core(request, core)):
            return reply, Route.CORE
        return await self._async_rest(request, conversation, reading, on_text)

    def _offer(self, offer: Reading, request: Request, conversation: Conversation, missing: Reply | None) -> Reply:
        async def async_take(answer: Request) -> Reply | None:
            if not is_yes(answer.text):
                return Reply("Okay.") if is_no(answer.text) else None
            meant = replace(answer, text=offer.respelt or "", subject=request.subject)
            return await self._async_run(self.reader.read(meant, conversation, is_guess=True), meant, conversation)

        return Reply(f"{missing.speech} {offer.question}" if missing else offer.question, follow_up=async_take)

    async def _async_pieces(self, pieces: Sequence[Piece], request: Request, conversation: Conversation) -> Reply:
        replies: list[Reply] = []
        for text, reading in pieces:
            reply = await self._async_run(reading, replace(request, text=text), conversation)
            # Only one answer can be waited for.
            if reply is None or (reply.follow_up and any(each.follow_up for each in replies)):
                reply = Reply(f'Ask me "{text.strip(" .?!")}" by itself.', failed=True)
            replies.append(reply)
        return joined(replies)

    async def _async_run(self, reading: Reading, request: Request, conversation: Conversation) -> Reply | None:
        if reading.skill:
            return (await self._async_skill(reading.skill, request, conversation))[0]
        return await self.local.async_carry_out(reading.plan, request) if reading.plan else None

    def _claimant(self, request: Request, reading: Reading) -> Job | None:
        return None if reading.is_elsewhere else next((job for job in self.jobs if job.claims(request)), None)

    async def _async_skill(self, match: Match, request: Request, conversation: Conversation) -> tuple[Reply, str]:
        conversation.last, conversation.together, conversation.skill_turn = None, (), conversation.count
        return await match.async_run(request), Route.LOCAL

    async def _async_rest(
        self, request: Request, conversation: Conversation, reading: Reading, on_text: Callable[[str], None]
    ) -> tuple[Reply, str]:
        plan, utterance = reading.plan, reading.utterance
        early = plan if plan and utterance.detachable and may_start_early(plan, self.home) else None
        if self.models.configured(Role.FAST):
            begun = None
            if early:
                task = self.entry.async_create_task(
                    self.home.hass, self.executor.async_do(early.orders, request), "barnabee early action"
                )
                begun = Begun(
                    utterance.unread, tuple(step.entity_id for order in early.orders for step in order.steps), task
                )
            conversation.last, conversation.together = None, ()
            history = self._history(request, conversation)
            router = await self.reader.skills.async_get()
            extras = await async_extras(router, self.jobs, request, reading.topics, self.home.lexicon)
            return await self.model_turn.async_answer(request, history, on_text, begun, extras=extras), Route.MODEL
        if early:
            done = await self.executor.async_do(early.orders, request)
            return replace(done, speech=f"{done.speech} I can't help with the rest."), Route.LOCAL
        if reading.guess:
            return await self._async_skill(reading.guess, request, conversation)
        if not reading.is_elsewhere and (reply := await self._async_missing(request, reading)):
            return reply, Route.NONE
        sorry = "Sorry, I can't help with that." if reading.is_elsewhere else "Sorry, I didn't understand that."
        return Reply(sorry, failed=True), Route.NONE

    async def _async_missing(self, request: Request, reading: Reading) -> Reply | None:
        """Say what the home lacks, if that is all that stands in a command's way."""
        plan = reading.plan
        is_missing = plan is not None and plan.is_missing and not reading.utterance.unread
        return await self.local.async_carry_out(plan, request) if plan and is_missing else None

    def _history(self, request: Request, conversation: Conversation) -> list[tuple[str, str]]:
        """Return the turns of both paths, with what Barnabee has announced in the room since."""
        said = self.home.talk.announcement(request.area_id)
        is_new = said and (not conversation.turns or said.at > conversation.at)
        return [*conversation.turns, *([("", said.text)] if said and is_new else [])]

    async def _async_core(self, request: Request, core: CoreTurn, *, only_custom: bool = False) -> Reply | None:
        result = await core.async_intent(only_custom=only_custom)
        if core.lacks_timers:
            return Reply("I can only keep a timer on a voice satellite, or in the phone app.", failed=True)
        if isinstance(result, str):
            done = core.response.success_results if core.response else []
            return Reply(result, tuple(each.id for each in done if each.id in self.home.lexicon.things and each.id))
        return await self.executor.async_do([Order(tuple(result))], request) if result else None


def core_may_know(request: Request, reading: Reading) -> bool:
    """Say whether Home Assistant's own matcher is worth its time. In English it adds little to the grammar."""
    if reading.topics is None:
        return True
    cue = SENTENCES.search(tokenize(request.text), "for_core")
    return cue is not None and cue.value in reading.likely


def _may_name_hidden(reading: Reading) -> bool:
    """Say whether a request may have failed for want of exposure. "Good night" may be a hidden script's name."""
    return reading.is_greeting or not (reading.is_certain or reading.skill or reading.is_elsewhere)


def _only_asks(plan: Plan) -> bool:
    return not (plan.orders or plan.refusal) and any(isinstance(part, Question) for part in plan.utterance.parts)
