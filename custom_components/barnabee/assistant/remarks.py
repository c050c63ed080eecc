"""Reply to the turns that are about the conversation itself: undo, again, cancel, "what did you say?"."""

from dataclasses import replace

from homeassistant.auth.permissions.const import POLICY_CONTROL

from ..actions.gate import async_permitted
from ..actions.schedule import Schedule, Scheduled
from ..actions.steps import Step
from ..home import Home
from ..language.meaning import Act, Action, Naming, Unschedule, Verb
from ..language.names.resolve import Found, Missing, resolve
from ..ports import Reply, Request
from .executing import CANCEL_NOT_SAVED, Executor, describe_cancelled, describe_scheduled
from .memory import Conversations
from .phrasing import counted
from .planning import Order

_MOST_LISTED = 5
_PLEASANTRIES = {
    Act.THANKS: "You're welcome.",
    Act.HELLO: "Hello.",
    Act.BYE: "Goodbye.",
    Act.LEAVE: "Okay, I'll leave it.",
    Act.YES: "Okay.",
    Act.HELP: (
        "I'm Barnabee. I can control the house, now or later, and tell you about it. "
        "Try: dim the lights, is anyone home, or lock the back door in ten minutes."
    ),
}


class Remarks:
    """Handles acts, and the cancelling and listing of scheduled commands."""

    def __init__(self, home: Home, executor: Executor, schedule: Schedule, conversations: Conversations) -> None:
        self._home, self._executor, self._schedule, self._conversations = home, executor, schedule, conversations

    async def async_reply(self, part: Act | Unschedule, request: Request) -> Reply:
        """Reply to one remark."""
        if isinstance(part, Unschedule):
            return await self._async_unschedule(part, request)
        conversation = self._conversations.get(request.conversation_id)
        deed = conversation.just_did()
        match part:
            case Act.UNDO:
                return await self._executor.async_undo(request)
            case Act.NO | Act.DROP if deed and deed.scheduled and not deed.results:
                return await self._executor.async_undo(request, deed)
            case Act.CANCEL:
                return (
                    await self._executor.async_undo(request, deed)
                    if deed
                    else await self._async_unschedule(Unschedule(), request)
                )
            case Act.NO | Act.DROP:
                return Reply("Okay.")
            case Act.AGAIN if conversation.deeds and not conversation.deeds[-1].scheduled:
                steps = tuple(replace(step, naming=Naming.PRONOUN) for step in conversation.deeds[-1].steps)
                return await self._executor.async_do([Order(steps)], request)
            case Act.AGAIN | Act.REPEAT:
                return self._repeat(request)
            case Act.LIST_SCHEDULED:
                return await self._async_list(request)
        return Reply(_PLEASANTRIES[part])

    def _repeat(self, request: Request) -> Reply:
        conversation = self._conversations.get(request.conversation_id)
        said = self._home.talk.last(request.area_id)
        if said and (said.announced or request.area_id) and (not conversation.turns or said.at > conversation.at):
            return Reply(said.text, said.about)
        if conversation.turns:
            return Reply(conversation.turns[-1][1])
        return Reply("I haven't said anything lately.")

    async def _async_waiting(self, request: Request) -> list[Scheduled]:
        may_control = await async_permitted(self._home.hass, request.context, POLICY_CONTROL)
        return [each for each in self._schedule.waiting if all(may_control(step.entity_id) for step in each.steps)]

    async def _async_list(self, request: Request) -> Reply:
        if not (waiting := await self._async_waiting(request)):
            return Reply("Nothing is scheduled.")
        more = (
            f" There's {counted(len(waiting) - _MOST_LISTED, 'more command')} after that."
            if waiting[_MOST_LISTED:]
            else ""
        )
        return Reply(f"I'll {describe_scheduled(waiting[:_MOST_LISTED], self._home)}.{more}")

    async def _async_unschedule(self, part: Unschedule, request: Request) -> Reply:
        waiting = await self._async_waiting(request)
        entity_ids = None
        if part.target:
            planned = {step.entity_id for each in waiting for step in each.steps}
            found = resolve(replace(part.target, plural=True), self._home.lexicon, lambda thing: thing.id in planned)
            entity_ids = () if isinstance(found, Missing) else found.ids
        elif not part.every:
            # Ids sort by age. The end of a command that has yet to start goes with it, and never alone.
            ids = {each.id for each in waiting}
            waiting = sorted((each for each in waiting if each.start_id not in ids), key=lambda each: each.id)[-1:]
        cancelled = await self._schedule.async_cancel([each.id for each in waiting], entity_ids)
        if not cancelled and part.target:
            # To cancel a timer helper is to stop it.
            timers = resolve(part.target, self._home.lexicon, lambda thing: thing.domain == "timer")
            if isinstance(timers, Found):
                steps = tuple(Step(each, Action(Verb.STOP), timers.naming) for each in timers.ids)
                return await self._executor.async_do([Order(steps)], request)
        if not cancelled:
            return Reply("Nothing like that is scheduled.", failed=True)
        words = describe_cancelled(cancelled, self._home)
        return Reply(words if self._schedule.is_saved else f"{words} {CANCEL_NOT_SAVED}")
