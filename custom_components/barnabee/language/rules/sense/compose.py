"""Turn the plans of a rule into its reactions and standing rules."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from ...meaning import Verb
from ..form import (
    At,
    Between,
    Condition,
    Days,
    Moment,
)
from .alternatives import apart
from .cues import Cue, lapse, setting_off, tests_of
from .frame import Frame, Part
from .reactions import reactions
from .remedies import undoes
from .scope import Scope
from .stance import standing_parts, stands
from .terms import Plan, Term
from .windows import Slot, usual_moment


def compose(plans: list[Plan], scope: Scope) -> list[Part]:
    """Return the parts of a rule."""
    parts: list[Part] = []
    plans = [each for plan in plans for each in apart(plan)]
    begun: list[tuple[Plan, Moment]] = []
    for plan in plans:
        _refuse_two_values(plan, scope)
        since = next((moment for other, moment in reversed(begun) if undoes(plan, other)), None)
        frame = Frame(plan, [other for other in plans if other is not plan], since, scope)
        parts += _parts(frame)
        begun += [(plan, moment) for slot in frame.slots for moment in slot.moments]
    return parts


def _refuse_two_values(plan: Plan, scope: Scope) -> None:
    """Two values for one setting at one moment mean that the words which tell them apart were misread."""
    values: dict[object, object] = {}
    for order in takewhile(lambda order: not order.items.has("span") and not order.bounds, plan.orders):
        for act in (act for act in order.acts if act.action.verb is Verb.SET):
            if values.setdefault((act.entities, act.action.setting), act.action.value) != act.action.value:
                raise scope.unread(order.items, "When is that meant?")


def _parts(frame: Frame) -> Iterator[Part]:
    firing = setting_off(frame.terms)
    if any(slot.moments for slot in frame.slots):
        yield from _scheduled(frame, firing)
    elif "every" in frame.frequency and not (frame.orders[0].tell and frame.terms):
        yield from reactions(frame, Cue((frame.every(),), (*tests_of(frame.terms, frame.scope), *frame.times())))
    elif stands(frame, firing):
        yield from standing_parts(frame)
    elif (
        firing := firing
        or [term for term in frame.terms if term.marker != "unless" and not term.only]
        or [term for term in frame.terms if term.marker != "unless"]
    ):
        told = (
            lapse([fact for term in firing for fact in term.options], [], frame.times(), frame.scope)
            if frame.orders[0].tell
            else None
        )
        rest = tests_of([term for term in frame.terms if term not in firing], frame.scope) if told else ()
        yield from reactions(
            frame, replace(told, conditions=told.conditions + rest) if told else frame.cue(firing, frame.terms)
        )
    else:
        yield from _at_start_of_period(frame)


def _scheduled(frame: Frame, firing: list[Term]) -> Iterator[Part]:
    order = frame.plan.terms.index
    first_at = next(term for term in frame.plan.terms if term.timing and term.timing.kind == "at")
    # "At 11, or when everyone has left".
    also = [
        term
        for term in firing
        if (link := max(term, first_at, key=order).link) == "or" or (link == "and" and term.marker == "when")
    ]
    rest = [term for term in frame.terms if term not in also]
    if any(
        (term.marker in ("when", "after") and any(fact.fleeting for fact in term.options)) or term.delay
        for term in rest
    ):
        raise frame.scope.unread(advice="Should that happen at the time, or at the event?")
    told = (
        lapse([fact for term in rest for fact in term.options], frame.slots[0].moments, (), frame.scope)
        if rest and frame.orders[0].tell
        else None
    )
    tests = told.conditions if told else tests_of(rest, frame.scope)
    by_condition: dict[tuple[Condition, ...], list[Slot]] = {}
    for slot in frame.slots:
        if not slot.moments:
            raise frame.scope.unread(advice="At what time?")
        by_condition.setdefault(tuple(_next_day(frame, each, slot) for each in slot.conditions), []).append(slot)
    for conditions, slots in by_condition.items():
        triggers = tuple(At(moment) for slot in slots for moment in slot.moments)
        yield from reactions(frame, Cue(triggers, (*tests, *conditions)), slots[0].until)
        for test in tests:
            # "At sunrise, but not before 7" is at 7 in summer.
            sun = slots[0].moments[0]
            if sun.sun and isinstance(test, Between) and test.end == Moment() and not test.start.sun:
                others = tuple(each for each in (*tests, *conditions) if each is not test)
                yield from reactions(frame, Cue((At(test.start),), (Between(sun, Moment()), *others)))
    if also:
        yield from reactions(frame, frame.cue(also, frame.terms))


def _next_day(frame: Frame, condition: Condition, slot: Slot) -> Condition:
    """Move the end of "on Fridays, on at 23:00 and off at 01:00" to Saturday."""
    shared = any(
        term.timing and term.timing.kind == "days" and any(term.timing == own.timing for own in frame.plan.terms)
        for other in frame.others
        for term in other.terms
    )
    if isinstance(condition, Days) and frame.since and shared and Between(frame.since, slot.moments[0]).wraps:
        return Days(tuple(sorted((day + 1) % 7 for day in condition.days)))
    return condition


def _at_start_of_period(frame: Frame) -> Iterator[Part]:
    if len(frame.slots) != 1 or not isinstance(window := next(iter(frame.slots[0].conditions), None), Between):
        raise frame.scope.unread(frame.orders[0].items, "When should that happen?")
    period = frame.slots[0].period
    start = usual_moment(period, frame.scope) if period in ("morning", "evening", "afternoon") else window.start
    conditions = (
        *([Days(window.days)] if window.days else []),
        *frame.slots[0].conditions[1:],
        *tests_of(frame.terms, frame.scope),
    )
    yield from reactions(frame, Cue((At(start),), conditions))
