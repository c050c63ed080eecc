"""What a model may not propose, whatever the gate would say: it goes beyond what the user asked for."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

from ...actions.steps import Step
from ...language.meaning import Verb
from ...language.names.kinds import is_protected
from ...language.names.lexicon import Lexicon
from ..context.hints import Hints
from ..planning import Order
from .stance import Timing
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
    _done: set[tuple[object, ...]] = field(default_factory=set)

    def allow(self, orders: Sequence[Order], opening: Collection[Step]) -> list[Order]:
        """Return the orders without what has been done already, and note the rest as done. Or raise Unusable."""
        if self.timing is Timing.EVENT:
            raise OutOfBounds(
                "I can't wait for that, so I haven't changed anything. Give me a time, or make it a rule."
            )
        if self.timing is Timing.TIME and not any(order.due or order.ends for order in orders):
            raise Unusable("That was not for now, and I'm not sure when to do it.")
        if not all(self._is_meant(step.entity_id, by_kind=True) for step in opening):
            raise OutOfBounds("I haven't changed anything.")
        kept = [
            replace(order, steps=tuple(step for step in order.steps if self._is_new(step, order))) for order in orders
        ]
        if not all(self._may_touch(step) for order in kept for step in order.steps):
            kept = [replace(order, steps=tuple(filter(self._may_touch, order.steps))) for order in kept]
            if not any(order.steps for order in kept):
                raise OutOfBounds("That is protected, so I only switch it if you name it.")
        self._done.update(_key(step, order) for order in kept for step in order.steps)
        return [order for order in kept if order.steps]

    def _is_new(self, step: Step, order: Order) -> bool:
        return step.entity_id not in self.begun and _key(step, order) not in self._done

    def _may_touch(self, step: Step) -> bool:
        harmless = step.action.verb is Verb.TURN_ON or not is_protected(self.lexicon.things[step.entity_id])
        return harmless or self._is_meant(step.entity_id, by_kind=False)

    def _is_meant(self, entity_id: str, *, by_kind: bool) -> bool:
        known = self.lexicon.known[entity_id]
        return any(
            hints.telling & known.words
            or hints.names.intersection(known.literal)
            or ("pointing" in hints.flags and entity_id in self.subject)
            or (by_kind and any(cue.covers(known) for cue in hints.cues))
            for hints in self.hints
        )


def _key(step: Step, order: Order) -> tuple[object, ...]:
    """Two steps with one key are the same deed, or undo each other."""
    item = str(step.action.value).casefold() if step.entity_id.startswith("todo.") else None
    return step.entity_id, step.action.setting, item, order.due is None
