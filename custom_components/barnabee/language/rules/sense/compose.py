"""Turn the plans of a rule into its reactions and standing rules."""

from collections.abc import Iterator
from dataclasses import replace

from ...fit import fit
from ...kinds import phrases
from ...meaning import Action, Verb
from ..form import (
    DAY,
    At,
    Becomes,
    Between,
    Condition,
    Days,
    Do,
    Every,
    Keep,
    Moment,
    OneOf,
    Overlap,
    Reaction,
    Repeat,
    State,
    Step,
    Tell,
    Wait,
)
from ..logic import all_of, any_of, conjuncts, negate, opposite
from ..phrases import span_words
from ..syntax.items import THINGS
from ..uses import may_open
from .cues import Cue, delayed, fact_cue, lapse, setting_off, tests_of
from .fact import OFF
from .finding import is_named
from .orders import Mood, Order
from .plans import Plan, Term
from .scope import Scope
from .sharing import undoes
from .standing import hysteresis, keeps
from .steps import steps_of
from .telling import with_news
from .windows import HOUR, Leaning, Slot, read_slots, slot_condition, usual_moment

_MORNING_THINGS = phrases(THINGS["morning_things"])
_STARTING = (Verb.TURN_ON, Verb.OPEN, Verb.UNLOCK, Verb.DISARM, Verb.PLAY, Verb.CLEAN, Verb.RUN, Verb.TOGGLE, Verb.SET)
_RESTING = (Verb.TURN_OFF, Verb.LOCK, Verb.CLOSE, Verb.ARM, Verb.STOP, Verb.DOCK, Verb.PAUSE)
_REALLY_AWAY = 180
_ARMS_AT_NIGHT = 4  # The bit of an alarm panel's supported features.

type Part = Reaction | Keep


def compose(plans: list[Plan], scope: Scope) -> list[Part]:
    """Return the parts of a rule."""
    parts: list[Part] = []
    begun: list[tuple[Plan, Moment]] = []
    for plan in plans:
        since = next((moment for other, moment in reversed(begun) if undoes(plan, other)), None)
        composer = _Composer(plan, [other for other in plans if other is not plan], since, scope)
        parts += composer.parts()
        begun += [(plan, moment) for slot in composer.slots for moment in slot.moments]
    return parts


def _leaning(plan: Plan, since: Moment | None, scope: Scope) -> Leaning:
    acts = [act for order in plan.orders if order.mood is not Mood.FORBID for act in order.acts]
    covers = any(entity.startswith("cover.") for entity in plan.entities)
    if acts and all(act.action.verb in _RESTING for act in acts):
        return Leaning("pm", range(6 if covers else 9, 12), None if covers else since)
    early = all(
        act.action.verb is Verb.OPEN
        or (act.action.verb is Verb.TURN_ON and is_named(act.entities[0], _MORNING_THINGS, scope))
        for act in acts
    )
    return Leaning("am", range(5, 10), since) if acts and early else Leaning(since=since)


class _Composer:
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
        self.tame = not verbs.intersection(_STARTING)

    def times(self) -> tuple[Condition, ...]:
        spans = [slot for slot in self.slots if not slot.moments]
        conditions = conjuncts([any_of(map(slot_condition, spans))]) if spans else ()
        return tuple(map(_lingering, conditions)) if self.lingers else conditions

    def parts(self) -> Iterator[Part]:
        firing = setting_off(self.terms)
        if any(slot.moments for slot in self.slots):
            yield from self.scheduled(firing)
        elif "every" in self.frequency and not (self.orders[0].tell and self.terms):
            yield from self.reactions(Cue((self.every(),), (*tests_of(self.terms, self.scope), *self.times())))
        elif self.stands(firing):
            yield from self.standing()
        elif firing := firing or [term for term in self.terms if term.marker != "unless"]:
            told = (
                lapse([fact for term in firing for fact in term.options], [], self.times(), self.scope)
                if self.orders[0].tell
                else None
            )
            rest = tests_of([term for term in self.terms if term not in firing], self.scope) if told else ()
            yield from self.reactions(
                replace(told, conditions=told.conditions + rest) if told else self.cue(firing, self.terms)
            )
        else:
            yield from self.at_start_of_period()

    def cue(self, firing: list[Term], terms: list[Term]) -> Cue:
        return fact_cue(firing, terms, self.times(), self.scope, tame=self.tame, acts=bool(self.plan.entities))

    def every(self) -> Every:
        seconds = self.frequency["every"].numbers[0]
        if not ((seconds % 60 == 0 and HOUR % seconds == 0) or (seconds % HOUR == 0 and DAY % seconds == 0)):
            raise self.scope.unread(advice="Could you choose an interval that divides an hour or a day?")
        return Every(seconds)

    def scheduled(self, firing: list[Term]) -> Iterator[Part]:
        order = self.plan.terms.index
        first_at = next(term for term in self.plan.terms if term.timing and term.timing.kind == "at")
        # "At 11, or when everyone has left".
        also = [
            term
            for term in firing
            if (link := max(term, first_at, key=order).link) == "or" or (link == "and" and term.marker == "when")
        ]
        rest = [term for term in self.terms if term not in also]
        if any(
            (term.marker in ("when", "after") and any(fact.fleeting for fact in term.options)) or term.delay
            for term in rest
        ):
            raise self.scope.unread(advice="Should that happen at the time, or at the event?")
        told = (
            lapse([fact for term in rest for fact in term.options], self.slots[0].moments, (), self.scope)
            if rest and self.orders[0].tell
            else None
        )
        tests = told.conditions if told else tests_of(rest, self.scope)
        by_condition: dict[tuple[Condition, ...], list[Slot]] = {}
        for slot in self.slots:
            if not slot.moments:
                raise self.scope.unread(advice="At what time?")
            by_condition.setdefault(tuple(self.next_day(each, slot) for each in slot.conditions), []).append(slot)
        for conditions, slots in by_condition.items():
            triggers = tuple(At(moment) for slot in slots for moment in slot.moments)
            yield from self.reactions(Cue(triggers, (*tests, *conditions)), slots[0].until)
            for test in tests:
                # "At sunrise, but not before 7" is at 7 in summer.
                sun = slots[0].moments[0]
                if sun.sun and isinstance(test, Between) and test.end == Moment() and not test.start.sun:
                    others = tuple(each for each in (*tests, *conditions) if each is not test)
                    yield from self.reactions(Cue((At(test.start),), (Between(sun, Moment()), *others)))
        if also:
            yield from self.reactions(self.cue(also, self.terms))

    def next_day(self, condition: Condition, slot: Slot) -> Condition:
        """ "On Fridays, on at 23:00 and off at 01:00" ends on Saturday."""
        shared = any(
            term.timing and term.timing.kind == "days" and any(term.timing == own.timing for own in self.plan.terms)
            for other in self.others
            for term in other.terms
        )
        if isinstance(condition, Days) and self.since and shared and Between(self.since, slot.moments[0]).wraps:
            return Days(tuple(sorted((day + 1) % 7 for day in condition.days)))
        return condition

    def stands(self, firing: list[Term]) -> bool:
        """Say whether the effects are a standing rule, rather than something done at a moment."""
        first = self.orders[0]
        if any(order.tell for order in self.orders) or (
            self.untils and (firing or first.mood not in (Mood.KEEP, Mood.FORBID))
        ):
            return False
        if first.mood is Mood.FORBID or first.bounds:
            return True
        facts = [fact for term in firing for fact in term.options]
        if any(term.is_event for term in firing):
            return (
                self.is_only(firing) or (first.mood is Mood.KEEP and all(fact.is_level for fact in facts))
            ) and not first.span("for")
        if first.span("for") and (firing or self.slots) and not first.items.has("only"):
            return False
        if not firing:
            period = len(self.slots) == 1 and self.slots[0].period and not self.terms
            return not (period and first.mood in (Mood.ORDER, Mood.FRAGMENT) and self.is_momentary())
        resting = all(act.action.verb in _RESTING for act in first.acts)
        if first.mood is not Mood.KEEP and any(undoes(self.plan, other) for other in self.others) and resting:
            return False
        return self.is_only(firing) or (
            not first.span("after")
            and (first.mood in (Mood.KEEP, Mood.STATE) or (first.mood is Mood.FRAGMENT and resting))
        )

    def is_momentary(self) -> bool:
        """Tell "open the blinds in the morning" from "turn the lamp on in the evening"."""
        verbs = {act.action.verb for act in self.orders[0].acts}
        paired = any(self.plan.entities & other.entities for other in self.others)
        return (
            self.slots[0].period in ("morning", "evening", "afternoon")
            and not (Verb.SET in verbs and (paired or self.orders[0].items.has("modal")))
        ) or (self.orders[0].mood is Mood.ORDER and not verbs & {Verb.TURN_ON, Verb.SET})

    def is_only(self, firing: list[Term]) -> bool:
        """Say whether the rule is "on only when ..."."""
        first = self.orders[0]
        said = first.items.has("only") or all(
            term.only for term in self.plan.terms if not (term.timing and term.timing.kind == "daily")
        )
        lasting = not any(fact.fleeting or fact.test is None for term in firing for fact in term.options)
        coming = any(item.word in ("come", "comes", "turn", "turns", "switch") for item in first.items) and any(
            term.is_event for term in firing
        )
        active = all(act.action.verb in _STARTING and act.action.verb is not Verb.SET for act in first.acts)
        return bool(said and self.plan.terms) and lasting and active and not coming and not first.span("for", "max")

    def at_start_of_period(self) -> Iterator[Part]:
        if len(self.slots) != 1 or not isinstance(window := next(iter(self.slots[0].conditions), None), Between):
            raise self.scope.unread(self.orders[0].items, "When should that happen?")
        period = self.slots[0].period
        start = usual_moment(period, self.scope) if period in ("morning", "evening", "afternoon") else window.start
        conditions = (
            *([Days(window.days)] if window.days else []),
            *self.slots[0].conditions[1:],
            *tests_of(self.terms, self.scope),
        )
        yield from self.reactions(Cue((At(start),), conditions))

    def standing(self) -> Iterator[Part]:
        conditions = conjuncts(
            [*tests_of(self.terms, self.scope), *self.times(), *map(negate, tests_of(self.untils, self.scope))]
        )
        if self.frequency:
            raise self.scope.unread()
        only = self.is_only([term for term in self.terms if any(fact.fleeting for fact in term.options)])
        for order in self.armed(conditions):
            if order.items.has("together"):
                yield from self.apart(order, conditions)
                continue
            explicit = any(
                order.entities & other.entities
                and not other.orders[0].span("over", "max")
                and other.orders[0].mood is not Mood.FORBID
                for other in self.others
            )
            ends = (
                not explicit
                and (bool(self.slots) or not any(term.marker == "if" and not term.only for term in self.terms))
                and not (order.mood is Mood.ORDER and self.is_open_ended())
            )
            if only:
                yield from keeps(
                    replace(order, mood=Mood.FORBID), (negate(all_of(conditions)),), self.scope, ends=False
                )
                schedules = order.items.has("only", "last") and not self.terms
                if not (schedules or any(term.is_level for term in self.terms)) or order.items.has("modal", "may"):
                    continue
                order, ends = replace(order, mood=Mood.STATE), False
            for part in keeps(order, conditions, self.scope, ends=ends):
                yield from hysteresis(part, self.scope) if isinstance(part, Keep) else [part]

    def is_open_ended(self) -> bool:
        """ "Turn it on after six" doesn't say to turn it off."""
        kinds = {term.timing.kind for term in self.plan.terms if term.timing}
        return "after" in kinds and not kinds & {"until", "before"}

    def apart(self, order: Order, conditions: tuple[Condition, ...]) -> Iterator[Part]:
        """Read "never both at once"."""
        entities = sorted(order.entities)
        if (
            order.mood is not Mood.FORBID
            or len(entities) != 2
            or len(order.acts) != 1
            or order.acts[0].action.verb is not Verb.TURN_ON
        ):
            raise self.scope.unread(order.items)
        choices = [(each, f"Turn off {self.scope.thing(each).name}") for each in entities]
        loser = self.scope.ask(
            f"gives way:{' '.join(entities)}", "If both are on, which should be turned off?", choices
        )
        other = State(tuple(each for each in entities if each != loser), replace(OFF, negated=True))
        yield Keep(State((loser,), replace(OFF, negated=True)), Action(Verb.TURN_OFF), (other, *conditions))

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

    def reactions(self, cue: Cue, until: Moment | None = None) -> Iterator[Part]:
        scope, orders = self.scope, self.armed(cue.conditions, cue)
        first = orders[0]
        if (
            first.mood is Mood.KEEP
            and first.span("for")
            and any(term.marker == "after" for term in self.terms)
            and not cue.facts[0].fleeting
        ):
            # "It stays on for ten minutes after the light goes off".
            steps: list[Step] = [*_ended(first.acts, scope), *steps_of(orders[1:], scope)]
            cue = delayed(cue, first.span("for", "over"), first.entities)
        else:
            steps = steps_of(orders, scope)
        if isinstance(steps[0], Wait) and cue.facts:
            cue.delay += steps.pop(0).seconds  # type: ignore[union-attr]
        if cue.delay:
            cue = delayed(cue, cue.delay, self.plan.entities)
        steps = [
            with_news(step, cue.facts, cue.triggers, cue.conditions, scope) if isinstance(step, Tell) else step
            for step in steps
        ]
        steps = [Wait(cue.delay), *steps] if cue.delay else steps
        cue = _wary(cue, steps, scope)
        steps, later = _when_still(cue, steps, scope)
        if "every" in self.frequency and not isinstance(cue.triggers[0], Every):
            cue, steps = self.repeating(cue, steps)
        elif until or self.untils:
            later += self.ending(steps, until)
        waits = any(not isinstance(step, Do | Tell) for step in steps)
        cooldown = self.frequency["cooldown"].numbers[0] if "cooldown" in self.frequency else 0
        daily = "first" in self.frequency or cooldown == DAY
        yield Reaction(
            cue.triggers,
            cue.conditions,
            tuple(steps),
            Overlap.RESTART if waits else Overlap.PARALLEL,
            0 if daily else cooldown,
            daily,
        )
        yield from later

    def repeating(self, cue: Cue, steps: list[Step]) -> tuple[Cue, list[Step]]:
        pause = self.frequency["every"].numbers[0]
        ends = tests_of(self.untils, self.scope)
        going = (
            [negate(all_of(ends))]
            if ends
            else [fact.condition for fact in cue.facts if fact.condition and not fact.fleeting]
        )
        repeated = tuple(step for step in steps if isinstance(step, Do | Tell))
        if not going or len(repeated) < len(steps):
            raise self.scope.unread(advice="Until when should it go on?")
        if all(term.marker == "while" for term in self.terms) and not any(fact.held for fact in cue.facts):
            cue = delayed(cue, pause, frozenset())
        return cue, [Repeat(all_of([any_of(going), *cue.conditions]), repeated, pause)]

    def ending(self, steps: list[Step], until: Moment | None) -> list[Part]:
        ended = tuple(_ended(tuple(step for step in steps if isinstance(step, Do)), self.scope))
        cues = [trigger for term in self.untils for fact in term.options for trigger in fact.cues(tame=True)]
        return [
            Reaction(
                (*([At(until)] if until else []), *cues),
                tuple(_lingering(each) for each in self.times() if isinstance(each, Between)),
                ended,
            )
        ]


def _ended(acts: tuple[Do, ...], scope: Scope) -> list[Do]:
    endings = [(act, opposite(act.action)) for act in acts]
    found = [Do(act.entities, fit(ending, scope.thing(act.entities[0])) or ending) for act, ending in endings if ending]
    if not found:
        raise scope.unread(advice="What should happen afterwards?")
    return found


def _lingering(condition: Condition) -> Condition:
    """Let what was switched on just before a window ends still be switched off."""
    if not isinstance(condition, Between):
        return condition
    end = condition.end
    return replace(condition, end=replace(end, seconds=end.seconds + HOUR if end.sun else (end.seconds + HOUR) % DAY))


def _wary(cue: Cue, steps: list[Step], scope: Scope) -> Cue:
    """Never open the house for a tracker that only blinked, or for anything but an alarm that came back online."""
    if not any(
        (isinstance(step, Do) and may_open(step) and not step.entities[0].startswith("cover."))
        or (
            isinstance(step, Do)
            and may_open(step)
            and scope.thing(step.entities[0]).device_class in ("garage", "gate", "door")
        )
        for step in steps
    ):
        return cue
    alarms = {entity for fact in cue.facts if fact.returning for entity in fact.entities}
    triggers = []
    for trigger in cue.triggers:
        if isinstance(trigger, Becomes) and not alarms.intersection(trigger.state.entities):
            arrives = trigger.state.entities[0].startswith("person.") and trigger.state.match == OneOf(("home",))
            if arrives:
                scope.assume(f"arriving: after at least {span_words(_REALLY_AWAY)} away")
            trigger = replace(trigger, returning=False, was_for=_REALLY_AWAY * arrives)
        triggers.append(trigger)
    return replace(cue, triggers=tuple(triggers))


def _when_still(cue: Cue, steps: list[Step], scope: Scope) -> tuple[list[Step], list[Part]]:
    """Count "and off after five minutes" from the last motion, so that nobody is left in the dark."""
    fact = cue.facts[0] if len(cue.facts) == 1 else None
    moving = fact and fact.subject and fact.subject.detects in ("motion", "occupancy") and fact.event and not fact.held
    if (
        not fact
        or not moving
        or len(steps) < 3
        or not isinstance(wait := steps[-2], Wait)
        or not isinstance(last := steps[-1], Do)
    ):
        return steps, []
    if last.action.verb is not Verb.TURN_OFF or not isinstance(fact.condition, State):
        return steps, []
    scope.assume(f"the {span_words(wait.seconds)} count from the last motion")
    still = State(fact.entities, OFF, every=len(fact.entities) > 1)
    windows = tuple(_lingering(each) for each in cue.conditions if isinstance(each, Between))
    return steps[:-2], [Reaction((Becomes(still, wait.seconds, returning=True),), windows, (last,))]
