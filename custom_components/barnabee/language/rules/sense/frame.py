"""One statement of a rule, with its times worked out."""

import re
from dataclasses import replace

from ...meaning import Action, Verb
from ...names.kinds import phrases
from ..form import (
    DAY,
    Between,
    Condition,
    Do,
    Every,
    Keep,
    Moment,
    Reaction,
    State,
)
from ..logic import any_of, conjuncts
from ..syntax.items import THINGS
from .cues import Cue, fact_cue
from .finding import is_named
from .orders import Mood, Order
from .scope import Scope
from .terms import Plan, Term
from .windows import HOUR, Leaning, read_slots, slot_condition

_MORNING_THINGS = phrases(THINGS["morning_things"])
STARTING = (Verb.TURN_ON, Verb.OPEN, Verb.UNLOCK, Verb.DISARM, Verb.PLAY, Verb.CLEAN, Verb.RUN, Verb.TOGGLE, Verb.SET)
RESTING = (Verb.TURN_OFF, Verb.LOCK, Verb.CLOSE, Verb.ARM, Verb.STOP, Verb.DOCK, Verb.PAUSE)
_ARMS_AT_NIGHT = 4  # The bit of an alarm panel's supported features.

type Part = Reaction | Keep


def _leaning(plan: Plan, since: Moment | None, scope: Scope) -> Leaning:
    if re.search(r"(?i)\b(?:night|evening)s? when\b", scope.text):
        return Leaning("pm", range(5, 12))
    acts = [act for order in plan.orders if order.mood is not Mood.FORBID for act in order.acts]
    covers = any(entity.startswith("cover.") for entity in plan.entities)
    if acts and all(act.action.verb in RESTING for act in acts):
        return Leaning("pm", range(6 if covers else 9, 12), None if covers else since)
    early = all(
        act.action.verb is Verb.OPEN
        or (act.action.verb is Verb.TURN_ON and is_named(act.entities[0], _MORNING_THINGS, scope))
        for act in acts[:1]
    )
    if acts and acts[0].action.verb is Verb.CLEAN:
        return Leaning("am", range(9, 12))
    if acts and early:
        return Leaning("am", range(5, 10))
    return Leaning(since=None if acts and acts[0].action.verb in (Verb.TURN_ON, Verb.UNLOCK, Verb.DISARM) else since)


class Frame:
    """A plan with its times worked out, among the other plans of its rule."""

    def __init__(self, plan: Plan, others: list[Plan], since: Moment | None, scope: Scope) -> None:
        self.scope, self.others, self.since = scope, others, since
        self.plan, self.orders = plan, plan.orders
        timed = [term for term in plan.terms if term.timing]
        self.frequency = {
            term.timing.kind: term.timing
            for term in timed
            if term.timing and term.timing.kind in ("every", "cooldown", "first")
        }
        timings = [
            (term.link, term.timing)
            for term in timed
            if term.timing and term.timing.kind not in ("daily", "then", *self.frequency)
        ]
        self.slots = read_slots(timings, _leaning(plan, since, scope), scope)
        self.lingers = any(term.marker == "lingering" for term in timed)
        self.untils = [term for term in plan.terms if term.marker == "until"]
        self.terms = [term for term in plan.terms if term.options and term.marker != "until"]
        if any(term.marker == "before" for term in self.terms) or (
            len(self.slots) > 1 and not all(slot.moments or slot.conditions for slot in self.slots)
        ):
            raise scope.unread(advice="Home Assistant can't know what is about to happen.")
        verbs = {act.action.verb for order in self.orders for act in order.acts}
        self.tame = not verbs.intersection(STARTING)

    def times(self) -> tuple[Condition, ...]:
        """Return the stretches of time in which it applies."""
        spans = [slot for slot in self.slots if not slot.moments]
        conditions = conjuncts([any_of(map(slot_condition, spans))]) if spans else ()
        return tuple(map(lingering, conditions)) if self.lingers else conditions

    def cue(self, firing: list[Term], terms: list[Term]) -> Cue:
        """Return the cue for some of its terms."""
        return fact_cue(firing, terms, self.times(), self.scope, tame=self.tame, acts=bool(self.plan.entities))

    def every(self) -> Every:
        """Return the trigger for "every hour"."""
        seconds = self.frequency["every"].numbers[0]
        if not ((seconds % 60 == 0 and HOUR % seconds == 0) or (seconds % HOUR == 0 and DAY % seconds == 0)):
            raise self.scope.unread(advice="Could you choose an interval that divides an hour or a day?")
        return Every(seconds)

    def armed(self, conditions: tuple[Condition, ...], cue: Cue | None = None) -> list[Order]:
        """Arm for the night, not for an empty house, when that is done by the clock with people perhaps inside."""
        states = [
            each
            for each in (*conditions, *(fact.condition for fact in (cue.facts if cue else ())))
            if isinstance(each, State)
        ]
        if any(each.entities[0].startswith("person.") for each in states) or not self.slots:
            return self.orders

        def settled(act: Do) -> Do:
            if act.action != Action(Verb.ARM):
                return act
            mode = (
                "night"
                if (self.scope.attribute(act.entities[0], "supported_features") or 0) & _ARMS_AT_NIGHT
                else "home"
            )
            self.scope.assume(f"armed: in {mode} mode, as people may be inside")
            return replace(act, action=Action(Verb.ARM, value=mode))

        return [replace(order, acts=tuple(map(settled, order.acts))) for order in self.orders]


def lingering(condition: Condition) -> Condition:
    """Let what was switched on just before a window ends still be switched off."""
    if not isinstance(condition, Between):
        return condition
    end = condition.end
    return replace(condition, end=replace(end, seconds=end.seconds + HOUR if end.sun else (end.seconds + HOUR) % DAY))
