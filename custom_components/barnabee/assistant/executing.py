"""Carry out orders through the gate, ask for a "yes" where it wants one, and say what happened."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial

from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ..actions.gate import Gate
from ..actions.reversal import ending, undoing
from ..actions.schedule import MOST_SCHEDULED, Schedule, Scheduled
from ..actions.steps import Result, Step
from ..home import Home
from ..language.commands.remarks import is_no, is_yes
from ..language.meaning import Naming
from ..ports import Reply, Request
from .memory import Conversation, Conversations, Deed
from .outcomes import describe_results, describe_steps
from .phrasing import is_or_are, listing, moment_words, names_of, sentence
from .planning import Order

_CONFIRM_TIME = timedelta(seconds=30)
_UNDO_TIME = timedelta(minutes=5)
CANCEL_NOT_SAVED = "I couldn't save the change, so what was scheduled will come back if Home Assistant restarts."


class Executor:
    """The way from orders to the gate, for the local path, the model and the LLM API alike."""

    def __init__(
        self,
        home: Home,
        gate: Gate,
        schedule: Schedule,
        conversations: Conversations,
        report: Callable[[str | None, Sequence[Result]], None],
    ) -> None:
        self._home, self._gate, self._schedule = home, gate, schedule
        self._conversations, self._report = conversations, report

    async def async_do(
        self, orders: Sequence[Order], request: Request, *, may_ask: bool = True, unsure: bool = False
    ) -> Reply:
        """Do what needs no confirmation, and ask about the rest. A caller that can't be asked is refused it.

        If it is `unsure` that the orders are what was meant, all of them wait for the one "yes".
        """
        barred = self._gate.barred(
            [step for order in orders for step in (*order.steps, *self._endings(order))], request.context
        )
        shut = {result.step.entity_id for result in barred}
        allowed = [
            replace(order, steps=steps)
            for order in orders
            if (steps := tuple(step for step in order.steps if step.entity_id not in shut))
        ]
        refusal = describe_results(barred, self._home.lexicon)
        if not allowed:
            return Reply(refusal, failed=True) if barred else Reply("That leaves nothing to do.")
        reply = await self._async_do_or_ask(allowed, request, may_ask=may_ask, unsure=unsure)
        return replace(reply, speech=f"{refusal} {reply.speech}".strip())

    async def _async_do_or_ask(
        self, orders: Sequence[Order], request: Request, *, may_ask: bool, unsure: bool
    ) -> Reply:
        risky = self.risky(orders)
        # What must wait for a yes waits whole: a door is not locked "for an hour" unless it may then be unlocked.
        waiting = [order for order in orders if unsure or (risky & set(order.steps) and (order.due or order.ends))]
        reply, held = await self._async_run(
            [order for order in orders if order not in waiting], request, confirmed=False
        )
        if held:
            waiting.insert(0, Order(held))
        if not waiting:
            return reply
        if not may_ask:
            refusal = "That would open the house, so somebody there must ask Barnabee and confirm it."
            return replace(reply, speech=f"{reply.speech} {refusal}".strip(), failed=True)
        # The question avoids the word "yes", so that its echo can't be taken for one.
        question = f"Do you want me to {listing(self._describe(order, in_full=True) for order in waiting)}?"
        about = tuple(dict.fromkeys(step.entity_id for order in orders for step in order.steps))
        return Reply(
            f"{reply.speech} {question}".strip(),
            about,
            follow_up=partial(self._async_confirm, waiting, dt_util.utcnow()),
        )

    def risky(self, orders: Sequence[Order]) -> set[Step]:
        """Return the steps that need a yes, for themselves or for what takes them back later."""
        risky = set(self._gate.needs_yes([step for order in orders if not order.due for step in order.steps]))
        for order in orders:
            risky.update(self._gate.needs_yes(order.steps, later=True) if order.due else ())
            opened = {step.entity_id for step in self._gate.needs_yes(self._endings(order), later=True)}
            risky.update(step for step in order.steps if step.entity_id in opened)
        return risky

    async def async_undo(self, request: Request, deed: Deed | None = None) -> Reply:
        """Take back a deed, or the latest one."""
        deeds = self._conversations.get(request.conversation_id).deeds
        deed = deed or (deeds[-1] if deeds else None)
        if deed is None or dt_util.utcnow() - deed.at > _UNDO_TIME:
            return Reply("There is nothing recent to undo.", failed=True)
        deeds.remove(deed)
        cancelled = await self._schedule.async_cancel(deed.scheduled)
        steps, changed = undoing(self._home.hass, deed.results)
        reply = await self.async_do([Order(tuple(steps))], request) if steps else Reply("")
        if steps and deeds and deeds[-1].steps == tuple(steps):
            deeds.pop()  # A second "undo" goes further back, and does not redo.
        lexicon = self._home.lexicon
        notes = [describe_cancelled(cancelled, self._home)] if cancelled and not steps else []
        if cancelled and not self._schedule.is_saved:
            notes.append(CANCEL_NOT_SAVED)
        if changed:
            verb = "have" if is_or_are(changed, lexicon) == "are" else "has"
            notes.append(sentence(f"{names_of(changed, lexicon)} {verb} changed since, so I left that alone"))
        speech = " ".join(filter(None, (*notes, reply.speech)))
        return replace(reply, speech=speech) if speech else Reply("I can't undo that.", failed=True)

    async def _async_confirm(self, orders: Sequence[Order], asked: datetime, request: Request) -> Reply | None:
        if is_no(request.text):
            return Reply("Okay, I'll leave it.")
        if not is_yes(request.text):
            return None
        if dt_util.utcnow() - asked > _CONFIRM_TIME:
            return Reply("That was too long ago to confirm. Please ask again.", failed=True)
        return (await self._async_run(orders, request, confirmed=True))[0]

    async def _async_run(
        self, orders: Sequence[Order], request: Request, *, confirmed: bool
    ) -> tuple[Reply, tuple[Step, ...]]:
        if not orders:
            return Reply(""), ()
        if len(self._schedule.waiting) >= MOST_SCHEDULED and any(order.due or order.ends for order in orders):
            return Reply(f"There are {MOST_SCHEDULED} commands waiting already. Cancel some first.", failed=True), ()
        endings = {order: self._endings(order) for order in orders}
        if any(order.ends and len(endings[order]) < len({step.entity_id for step in order.steps}) for order in orders):
            return Reply("I can't put that back afterwards, so I haven't done it.", failed=True), ()
        now = [step for order in orders if not order.due for step in order.steps]
        outcome = await self._gate.async_run(
            now, request.context, confirmed=confirmed, report=partial(self._report, request.area_id)
        )
        results = list(outcome.results)
        for order in orders:
            results += await self._gate.async_check(order.steps, request.context) if order.due else []
        failed = {result.step.entity_id for result in results if not result.ok}
        later = [
            replace(each, confirmed=confirmed)
            for order in orders
            for each in _for_later(order, endings[order], failed, request)
        ]
        if later:
            await self._schedule.async_add(later)
        self._remember(self._conversations.get(request.conversation_id), orders, results, later)
        promise = [f"I'll {listing(self._describe(Order(each.steps, each.due)) for each in later)}."] if later else []
        if later and not self._schedule.is_saved:
            promise.append("But I couldn't save that, so I'll forget it if Home Assistant restarts.")
        speech = " ".join(filter(None, (describe_results(results, self._home.lexicon), *promise)))
        about = tuple(dict.fromkeys(step.entity_id for order in orders for step in order.steps))
        nothing_done = bool(results) and not later and not any(result.ok for result in results)
        return Reply(
            speech or ("" if outcome.held else "Those are protected, so I left them alone."), about, nothing_done
        ), outcome.held

    def _remember(
        self, conversation: Conversation, orders: Sequence[Order], results: Sequence[Result], later: Sequence[Scheduled]
    ) -> None:
        steps = tuple(step for order in orders for step in order.steps)
        deed = Deed(conversation.count, dt_util.utcnow(), steps, tuple(results), tuple(each.id for each in later))
        if conversation.deeds and (earlier := conversation.deeds[-1]).turn == deed.turn:
            # A model may act several times in one turn, and "undo" is for all of it.
            conversation.deeds.pop()
            deed = replace(
                deed,
                steps=earlier.steps + steps,
                results=earlier.results + deed.results,
                scheduled=earlier.scheduled + deed.scheduled,
            )
        conversation.deeds.append(deed)

    def _endings(self, order: Order) -> list[Step]:
        if not order.ends:
            return []
        states = self._home.hass.states
        steps = [
            Step(step.entity_id, action, Naming.PRONOUN)
            for step in reversed(order.steps)
            if (state := states.get(step.entity_id)) and (action := ending(step.action, state))
        ]
        return list(dict.fromkeys(steps))

    def _describe(self, order: Order, *, in_full: bool = False) -> str:
        words = describe_steps(order.steps, self._home.lexicon, in_full=in_full)
        if order.due:
            words += f" {moment_words(order.due)}"
        if order.ends:
            words += f", and {describe_steps(self._endings(order), self._home.lexicon)} {moment_words(order.ends)}"
        return words


def _for_later(order: Order, endings: Sequence[Step], failed: set[str], request: Request) -> Iterator[Scheduled]:
    """Yield the start and the end of an order, as far as they lie ahead and can be done."""
    who, where, start_id = request.context.user_id, request.area_id, None
    if order.due and (steps := tuple(step for step in order.steps if step.entity_id not in failed)):
        yield Scheduled(start_id := ulid_now(), order.due, steps, who, where)
    if order.ends and (steps := tuple(step for step in endings if step.entity_id not in failed)):
        yield Scheduled(ulid_now(), order.ends, steps, who, where, is_ending=True, start_id=start_id)


def describe_scheduled(commands: Sequence[Scheduled], home: Home) -> str:
    """Say "turn off the Lamp in 10 minutes and ..."."""
    return listing(f"{describe_steps(each.steps, home.lexicon)} {moment_words(each.due)}" for each in commands)


def describe_cancelled(commands: Sequence[Scheduled], home: Home) -> str:
    """Say what will no longer happen."""
    if len(commands) > 3:
        return f"Cancelled {len(commands)} scheduled commands."
    return f"Cancelled. I won't {describe_scheduled(commands, home)}."
