"""Decide who handles a turn: an answer that was due, the user's own sentences, the grammar, another job, or a model."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from homeassistant.config_entries import ConfigEntry

from ..home import Home
from ..language.grammar.asides import SENTENCES
from ..language.grammar.ellipsis import complete
from ..language.grammar.timers import timer_wording
from ..language.grammar.understand import understand
from ..language.meaning import Act, Ask, Question, Utterance
from ..language.text.tokens import tokenize
from ..models import Models, Role
from ..ports import Reply, Request, Topic
from .core import CoreSentences, CoreTurn
from .doing import Doer
from .local import LocalPath, Plan
from .memory import Conversation, Conversations
from .model import Begun, ModelTurn
from .model.prompt import is_english
from .outcomes import describe_steps
from .planning import Order
from .speculation import may_start_early

LONGEST_REQUEST = 2000
_OF_THE_PAST = {Ask.WHEN, Ask.CALENDAR}


class Route(StrEnum):
    """Who handled a turn. A job that can be talked to goes by its own name."""

    LOCAL = auto()
    CORE = auto()
    MODEL = auto()
    NONE = auto()
    """Nobody understood it."""


@dataclass(frozen=True, slots=True)
class Reading:
    """What the grammar makes of a request."""

    utterance: Utterance
    plan: Plan | None
    is_timer: bool = False
    reworded: str | None = None
    """A request about a timer, in Home Assistant's own words."""

    @property
    def is_certain(self) -> bool:
        """Whether the local path can take all of it."""
        return self.plan is not None and not self.plan.is_missing and not self.utterance.unread


@dataclass(frozen=True, slots=True)
class Dialog:
    """Routes turns, and keeps each conversation's memory."""

    entry: ConfigEntry
    home: Home
    conversations: Conversations
    sentences: CoreSentences
    local: LocalPath
    doer: Doer
    topics: Sequence[Topic]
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

    def read(self, request: Request, conversation: Conversation) -> Reading:
        """Understand and plan a request, without side effects."""
        if not is_english(request.language):
            return Reading(Utterance(unread=request.text), None)
        lexicon = self.home.lexicon
        utterance = complete(understand(request.text, lexicon), request.text, conversation.last, lexicon)
        timer = SENTENCES.search(tokenize(request.text), "timer")
        plan = None if timer and timer.value == "clock" else self.local.plan(utterance, request)
        reworded = timer_wording(request.text, has_subject=bool(request.subject))
        return Reading(utterance, plan, bool(timer or reworded), reworded)

    def topic_for(self, request: Request, reading: Reading) -> Topic | None:
        """Return the job that a request is for, if it is no command or question of the grammar's."""
        parts = reading.utterance.parts
        # The memory of situations knows the past better than a state does: "did any alarms go off last night?".
        looks_back = all(isinstance(part, Question) and (part.period or part.ask in _OF_THE_PAST) for part in parts)
        if reading.is_certain and parts != (Act.LEAVE,) and not looks_back:
            return None
        return next((topic for topic in self.topics if topic.claims(request)), None)

    async def _async_route(
        self, request: Request, conversation: Conversation, core: CoreTurn, on_text: Callable[[str], None]
    ) -> tuple[Reply, str]:
        if (speech := await core.async_trigger()) is not None:
            return Reply(speech), Route.CORE
        if self.sentences.exist and (reply := await self._async_core(request, core, only_custom=True)):
            return reply, Route.CORE
        reading = self.read(request, conversation)
        plan = reading.plan
        if reading.is_timer and (reply := await self._async_timer(request, reading, core)):
            return reply, Route.CORE
        if topic := self.topic_for(request, reading):
            return await topic.async_answer(request), topic.name
        unsure = None
        if plan and reading.is_certain:
            unsure = await self.local.async_carry_out(plan, request)
            if unsure and (
                plan.orders
                or not unsure.failed
                or plan.refusal
                or not self.models.configured(Role.FAST)
                or not _has_question(plan)
            ):
                return unsure, Route.LOCAL
            if topic := next((topic for topic in self.topics if topic.claims(request)), None):
                return await topic.async_answer(request), topic.name
        elif not reading.is_timer and _core_may_know(request) and (reply := await self._async_core(request, core)):
            return reply, Route.CORE
        return await self._async_rest(request, conversation, reading, on_text)

    async def _async_rest(
        self, request: Request, conversation: Conversation, reading: Reading, on_text: Callable[[str], None]
    ) -> tuple[Reply, str]:
        plan, utterance = reading.plan, reading.utterance
        early = plan if plan and utterance.detachable and may_start_early(plan, self.home) else None
        if self.models.configured(Role.FAST):
            begun = None
            if early:
                task = self.entry.async_create_task(
                    self.home.hass, self.doer.async_do(early.orders, request), "barnabee early action"
                )
                begun = Begun(
                    utterance.unread, tuple(step.entity_id for order in early.orders for step in order.steps), task
                )
            conversation.last, conversation.together = None, ()
            return await self.model_turn.async_answer(
                request, self._history(request, conversation), on_text, begun
            ), Route.MODEL
        if early:
            done = await self.doer.async_do(early.orders, request)
            return replace(done, speech=f"{done.speech} I can't help with the rest."), Route.LOCAL
        if (
            plan
            and plan.is_missing
            and not utterance.unread
            and (reply := await self.local.async_carry_out(plan, request))
        ):
            return reply, Route.NONE
        return Reply(_apology(request), failed=True), Route.NONE

    def _history(self, request: Request, conversation: Conversation) -> list[tuple[str, str]]:
        """Return the turns of both paths, with what Barnabee has announced in the room since."""
        said = self.home.talk.announcement(request.area_id)
        is_new = said and (not conversation.turns or said.at > conversation.at)
        return [*conversation.turns, *([("", said.text)] if said and is_new else [])]

    async def _async_timer(self, request: Request, reading: Reading, core: CoreTurn) -> Reply | None:
        reply = await self._async_core(request, core)
        if reply is None and reading.reworded:
            reply = await self._async_core(request, core, text=reading.reworded)
        if reply and core.lacks_timers:
            return Reply("I can only keep a timer on a voice satellite, or in the phone app.", failed=True)
        return reply

    async def _async_core(
        self, request: Request, core: CoreTurn, *, only_custom: bool = False, text: str | None = None
    ) -> Reply | None:
        result = await core.async_intent(only_custom=only_custom, text=text)
        if isinstance(result, str):
            done = core.response.success_results if core.response else []
            return Reply(result, tuple(each.id for each in done if each.id in self.home.lexicon.things and each.id))
        return await self.doer.async_do([Order(tuple(result))], request) if result else None


def _apology(request: Request) -> str:
    if SENTENCES.search(tokenize(request.text), "alarm_clock"):
        return "I can't set alarms or one-off reminders. I can set a timer, or switch something on at a time."
    return "Sorry, I didn't understand that."


def _has_question(plan: Plan) -> bool:
    return any(isinstance(part, Question) for part in plan.utterance.parts)


def _core_may_know(request: Request) -> bool:
    """Say whether core's matcher is worth its time. In English it adds only timers, and things to play."""
    return not is_english(request.language) or SENTENCES.search(tokenize(request.text), "for_core") is not None
