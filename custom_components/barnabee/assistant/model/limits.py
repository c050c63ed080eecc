"""What a model may not propose, whatever the gate would say: it goes beyond what the user asked for."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, replace

from ...actions.steps import Step
from ...language.meaning import Verb
from ...language.names.aliases import Known
from ...language.names.kinds import is_protected
from ...language.names.lexicon import Lexicon
from ...language.text.tokens import stems
from ..context.hints import Hints
from ..planning import Order
from .mood import Timing
from .pointing import names, suggests, takes_in
from .steps import Unusable


class OutOfBounds(Unusable):
    """No other wording of the proposal would be allowed either."""


@dataclass(slots=True)
class Limits:
    """The bounds of one turn. They come from the user's own words, which no text in the home can change."""

    lexicon: Lexicon
    hints: Sequence[Hints]
    subject: Collection[str]
    timing: Timing
    begun: Collection[str]
    """The entities that the local path is dealing with."""
    _touched: set[str] = field(default_factory=set)
    _done: set[tuple[object, ...]] = field(default_factory=set)

    def allow(self, orders: Sequence[Order], opening: Collection[Step]) -> list[Order]:
        """Return the orders without what has been done already, and note the rest as done. Or raise Unusable."""
        if self.timing is Timing.EVENT:
            raise OutOfBounds(
                "I can't wait for that, so I haven't changed anything. Give me a time, or make it a rule."
            )
        if self.timing is Timing.TIME and not any(order.due or order.ends for order in orders):
            raise Unusable("That was not for now, and I'm not sure when to do it.")
        if not all(self._is_meant(step.entity_id, suggests) for step in opening):
            raise OutOfBounds("I haven't changed anything.")
        kept = [
            replace(order, steps=tuple(step for step in order.steps if self._is_new(step, order))) for order in orders
        ]
        if not all(self._may_touch(step) for order in kept for step in order.steps):
            kept = [replace(order, steps=tuple(filter(self._may_touch, order.steps))) for order in kept]
            if not any(order.steps for order in kept):
                raise OutOfBounds("That is protected, so I only switch it if you name it.")
        self._done.update(_key(step, order) for order in kept for step in order.steps)
        self._touched.update(step.entity_id for order in kept for step in order.steps)
        return [order for order in kept if order.steps]

    def points_to(self, orders: Sequence[Order], agreed: Sequence[Hints], *, commands: bool) -> bool:
        """Say whether the user's words, or a question that they `agreed` to, point to all that is to be changed.

        A room, "everything" or a list's item is enough only in a command, since a passing remark may mention one.
        """
        clauses = (*self.hints, *agreed)

        def is_pointed_to(step: Step) -> bool:
            known, item = self.lexicon.known[step.entity_id], stems(_item(step) or "")
            return any(
                suggests(hints, known, self.subject)
                or (commands and takes_in(hints, known))
                or (commands and bool(item) and all(word in hints.words for word in item))
                for hints in clauses
            )

        return all(is_pointed_to(step) for order in orders for step in order.steps)

    @property
    def has_more(self) -> bool:
        """Whether a clause names a device or a kind that nothing has been done about yet."""
        touched = [self.lexicon.known[each] for each in (*self._touched, *self.begun)]
        return any(
            (hints.names or hints.kinds)
            and "excepting" not in hints.flags
            and not any(suggests(hints, known) for known in touched)
            for hints in self.hints
        )

    def _is_new(self, step: Step, order: Order) -> bool:
        return step.entity_id not in self.begun and _key(step, order) not in self._done

    def _may_touch(self, step: Step) -> bool:
        harmless = step.action.verb is Verb.TURN_ON or not is_protected(self.lexicon.things[step.entity_id])
        return harmless or self._is_meant(step.entity_id, names)

    def _is_meant(self, entity_id: str, how: Callable[[Hints, Known, Collection[str]], bool]) -> bool:
        return any(how(hints, self.lexicon.known[entity_id], self.subject) for hints in self.hints)


def _item(step: Step) -> str | None:
    return str(step.action.value).casefold() if step.entity_id.startswith("todo.") else None


def _key(step: Step, order: Order) -> tuple[object, ...]:
    """Two steps with one key are the same deed, or undo each other."""
    return step.entity_id, step.action.setting, _item(step), order.due is None
