"""The local path: do and answer what the grammar understood, with no model."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from ..home import Home
from ..language.commands.completion import corrected
from ..language.commands.remarks import is_no
from ..language.commands.targets import names_a_thing
from ..language.commands.understand import understand
from ..language.meaning import Act, Command, Part, Question, Target, Unschedule, Utterance, Verb
from ..language.names.resolve import Ambiguous, Found, Missing
from ..language.targeting.aim import Doubt, Viewpoint
from ..ports import Reply, Request
from .answers import Answers
from .doubts import ask_which, describe_missing, read_pick
from .executing import Executor
from .memory import Conversations
from .phrasing import names_of
from .planning import Order, Unplannable, plan
from .remarks import Remarks


@dataclass(frozen=True, slots=True)
class Plan:
    """An utterance, with its commands made into orders as far as that went."""

    utterance: Utterance
    orders: tuple[Order, ...] = ()
    doubt: Doubt | None = None
    doubted: Command | None = None
    refusal: str = ""
    picks: Mapping[Target, tuple[str, ...]] = field(default_factory=dict)

    @property
    def is_missing(self) -> bool:
        """Whether something was named that the home doesn't have. Another reader may yet make sense of it."""
        return self.doubt is not None and isinstance(self.doubt.resolution, Missing)


class LocalPath:
    """Plans an utterance, and carries the plan out."""

    def __init__(
        self, home: Home, executor: Executor, answers: Answers, remarks: Remarks, conversations: Conversations
    ) -> None:
        self._home, self._executor, self._answers, self._remarks = home, executor, answers, remarks
        self._conversations = conversations

    def plan(
        self, utterance: Utterance, request: Request, picks: Mapping[Target, tuple[str, ...]] | None = None
    ) -> Plan | None:
        """Plan each command, without side effects. None means that the words ask for nothing that can be done here."""
        result = Plan(utterance, picks=picks or {})
        view = self._view(request, result.picks)
        if together := self._conversations.get(request.conversation_id).together:
            commands = [part for part in utterance.parts if isinstance(part, Command)]
            them = any(each.pronoun and (each.plural or each.every) for part in commands for each in part.targets)
            view = replace(view, subject=together) if them else view
        if not utterance.parts:
            return None
        for command in (part for part in utterance.parts if isinstance(part, Command)):
            if not command.actions:
                return None
            try:
                order = plan(command, self._home, view)
            except Unplannable as refusal:
                return replace(result, refusal=str(refusal))
            if isinstance(order, Doubt):
                # With no verb and nothing to go on, it was probably not said to us: a lone "off".
                stray = order.resolution is None and command.tentative and not command.has_verb
                return None if stray else replace(result, doubt=order, doubted=command)
            if any(step.action.verb is Verb.SET and step.action.value is None for step in order.steps):
                return replace(result, orders=(order,), doubted=command)
            result = replace(result, orders=(*result.orders, order))
            view = replace(view, subject=tuple(step.entity_id for step in order.steps))
        return result

    async def async_carry_out(self, plan: Plan, request: Request) -> Reply | None:
        """Act and answer. While anything is in doubt, nothing is done. None means a question with no answer here."""
        if plan.refusal:
            return Reply(plan.refusal, failed=True)
        if plan.doubt:
            return self._about_doubt(plan, plan.doubt, request)
        if plan.doubted:
            return self._ask_for_value(plan, plan.doubted)
        parts, replies = plan.utterance.parts, []
        if plan.orders and (parts[0] is Act.UNDO or parts[0] is Act.CANCEL):
            # In "undo that and dim the hall", "that" is the turn before, and not the dimming.
            replies, parts = [await self._remarks.async_reply(parts[0], request)], parts[1:]
        if plan.orders:
            replies.append(await self._async_act(plan, request))
        for part in parts:
            subject = replies[-1].about if replies and replies[-1].about else request.subject
            if (reply := await self._async_part(part, plan, replace(request, subject=subject))) is not None:
                replies.append(reply)
            elif isinstance(part, Question):
                if not replies:
                    return None
                replies.append(Reply("I can't answer the rest."))
        conversation = self._conversations.get(request.conversation_id)
        if last := next(
            (part for part in reversed(plan.utterance.parts) if isinstance(part, Command | Question)), None
        ):
            conversation.last = last
        reply = joined(replies)
        adds = plan.utterance.continues and not plan.utterance.mends
        together = (*(conversation.together or request.subject), *reply.about) if adds else ()
        conversation.together = tuple(dict.fromkeys(together))
        return reply

    def _view(self, request: Request, picks: Mapping[Target, tuple[str, ...]]) -> Viewpoint:
        states = self._home.hass.states
        return Viewpoint(
            request.area_id, request.subject, lambda each: state.state if (state := states.get(each)) else None, picks
        )

    async def _async_part(self, part: Part, plan: Plan, request: Request) -> Reply | None:
        if isinstance(part, Question):
            answer = await self._answers.async_answer(part, request, self._view(request, plan.picks))
            return self._about_doubt(plan, answer, request) if isinstance(answer, Doubt) else answer
        if isinstance(part, Act | Unschedule):
            return await self._remarks.async_reply(part, request)
        return None

    async def _async_act(self, plan: Plan, request: Request) -> Reply:
        deed = self._conversations.get(request.conversation_id).just_did()
        if not (plan.utterance.mends and deed) or plan.utterance.parts[0] in {Act.UNDO, Act.CANCEL}:
            return await self._executor.async_do(plan.orders, request)
        # "No, the porch light" takes back what was just done. "No, 21" only needs the new value.
        targets = {step.entity_id for order in plan.orders for step in order.steps}
        replaced = all(step.entity_id in targets and step.action.verb not in _CUMULATIVE for step in deed.steps)
        verbs = {step.action.verb for order in plan.orders for step in order.steps}
        undoes_it = Verb.REMOVE_ITEM in verbs and any(step.action.verb is Verb.ADD_ITEM for step in deed.steps)
        if (replaced and not deed.scheduled) or undoes_it:
            return await self._executor.async_do(plan.orders, request)
        undone = await self._executor.async_undo(request, deed)
        done = await self._executor.async_do(plan.orders, request)
        if undone.failed or (undone.follow_up and done.follow_up):
            return done
        return replace(joined([done, undone] if undone.follow_up else [undone, done]), about=done.about)

    def _about_doubt(self, plan: Plan, doubt: Doubt, request: Request) -> Reply:
        lexicon = self._home.lexicon
        if isinstance(doubt.resolution, Missing):
            return Reply(describe_missing(doubt.target, doubt.resolution, lexicon, request.area_id), failed=True)
        return Reply(
            ask_which(doubt, plan.doubted, lexicon), follow_up=partial(self._async_take_pick, plan, doubt, request)
        )

    async def _async_take_pick(self, plan: Plan, doubt: Doubt, asked: Request, answer: Request) -> Reply | None:
        lexicon = self._home.lexicon
        if is_no(answer.text):
            return Reply("Okay.")
        request = replace(answer, subject=asked.subject)
        if isinstance(doubt.resolution, Ambiguous):
            picked = read_pick(answer.text, doubt.resolution, lexicon, answer.area_id)
            if isinstance(picked, Found):
                return await self._async_again(plan.utterance, request, {**plan.picks, doubt.target: picked.ids})
            if picked:
                return self._about_doubt(plan, replace(doubt, resolution=picked), asked)
        # "Turn on." "What?" "The lamp." Or, asked which lamp, "no, the ceiling light".
        command = plan.doubted
        match understand(answer.text, lexicon).parts:
            case (Command(actions=(), targets=targets),) if (
                targets and command and doubt.target not in command.excepted
            ):
                # A word that fits none of the choices must name a thing outright to replace them.
                if doubt.resolution is None or all(names_a_thing(each, lexicon) for each in targets):
                    return await self._async_again(
                        _swapped(plan, replace(command, targets=targets)), request, plan.picks
                    )
        return None

    def _ask_for_value(self, plan: Plan, command: Command) -> Reply:
        ids = tuple(step.entity_id for step in plan.orders[0].steps)
        question = f"What should I set {names_of(ids, self._home.lexicon, most=2)} to?"
        return Reply(question, ids, follow_up=partial(self._async_take_value, plan, command))

    async def _async_take_value(self, plan: Plan, command: Command, answer: Request) -> Reply | None:
        match understand(answer.text, self._home.lexicon).parts:
            case (Command(actions=actions, targets=targets) as given,) if actions and all(
                each.pronoun for each in targets
            ):
                actions = corrected(command.actions, actions)
                filled = replace(command, actions=actions, when=given.when or command.when)
                return await self._async_again(_swapped(plan, filled), answer, plan.picks)
        return None

    async def _async_again(
        self, utterance: Utterance, request: Request, picks: Mapping[Target, tuple[str, ...]]
    ) -> Reply | None:
        again = self.plan(utterance, request, picks)
        return await self.async_carry_out(again, request) if again else None


_CUMULATIVE = {Verb.RAISE, Verb.LOWER, Verb.SCALE, Verb.ADD_ITEM, Verb.REMOVE_ITEM, Verb.COMPLETE_ITEM}


def _swapped(plan: Plan, command: Command) -> Utterance:
    return replace(
        plan.utterance, parts=tuple(command if part is plan.doubted else part for part in plan.utterance.parts)
    )


def joined(replies: Sequence[Reply]) -> Reply:
    """Make one reply of several. A question goes last, so that the microphone opens for its answer."""
    replies = sorted(replies, key=lambda reply: reply.follow_up is not None)
    about = next((reply.about for reply in reversed(replies) if reply.about), ())
    speech = " ".join(dict.fromkeys(reply.speech for reply in replies if reply.speech))
    return Reply(speech, about, all(reply.failed for reply in replies), replies[-1].follow_up)
