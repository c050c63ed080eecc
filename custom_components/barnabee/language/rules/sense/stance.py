"""Decide whether a statement is a standing rule, and which."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from ...meaning import Action, Verb
from ...names.kinds import content
from ...text.tokens import stems
from ..form import (
    Between,
    Condition,
    Days,
    Keep,
    State,
)
from ..logic import all_of, conjuncts, negate
from ..uses import may_open
from .alternatives import either
from .cues import tests_of
from .fact import OFF
from .frame import RESTING, STARTING, Frame, Part
from .orders import Mood, Order
from .remedies import undoes
from .scope import Scope
from .standing import hysteresis, keeps
from .terms import Term
from .windows import is_night

_WINS = re.compile(r"(?i)[.,;] ([\w ]+?) (?:wins|(?:has|takes|gets) (?:priority|precedence))\b")


def stands(frame: Frame, firing: list[Term]) -> bool:
    """Say whether the effects are a standing rule, rather than something done at a moment."""
    first = frame.orders[0]
    if any(order.tell for order in frame.orders) or (
        frame.untils and (firing or first.mood not in (Mood.KEEP, Mood.FORBID))
    ):
        return False
    if first.mood is Mood.FORBID or first.bounds:
        return True
    facts = [fact for term in firing for fact in term.options]
    if any(term.is_event for term in firing):
        return (
            _is_only(frame, firing) or (first.mood is Mood.KEEP and all(fact.is_level for fact in facts))
        ) and not first.span("for")
    if first.span("for") and (firing or frame.slots) and not first.items.has("only"):
        return False
    if not firing:
        period = len(frame.slots) == 1 and frame.slots[0].period and not frame.terms
        return not (period and first.mood in (Mood.ORDER, Mood.FRAGMENT) and _is_momentary(frame))
    resting = all(act.action.verb in RESTING for act in first.acts)
    if first.mood is not Mood.KEEP and any(undoes(frame.plan, other) for other in frame.others) and resting:
        return False
    return _is_only(frame, firing) or (
        not first.span("after") and (first.mood in (Mood.KEEP, Mood.STATE) or (first.mood is Mood.FRAGMENT and resting))
    )


def _is_momentary(frame: Frame) -> bool:
    """Tell "open the blinds in the morning" from "turn the lamp on in the evening"."""
    verbs = {act.action.verb for act in frame.orders[0].acts}
    paired = any(frame.plan.entities & other.entities for other in frame.others)
    return (
        frame.slots[0].period in ("morning", "evening", "afternoon")
        and not (Verb.SET in verbs and (paired or frame.orders[0].items.has("modal")))
    ) or (frame.orders[0].mood is Mood.ORDER and not verbs & {Verb.TURN_ON, Verb.SET})


def _is_only(frame: Frame, firing: list[Term]) -> bool:
    """Say whether the rule is "on only when ..."."""
    first = frame.orders[0]
    said = first.items.has("only") or all(
        term.only for term in frame.plan.terms if not (term.timing and term.timing.kind == "daily")
    )
    lasting = not any(fact.fleeting or fact.test is None for term in firing for fact in term.options)
    coming = any(item.word in ("come", "comes", "turn", "turns", "switch") for item in first.items) and any(
        term.is_event for term in firing
    )
    active = all(act.action.verb in STARTING and act.action.verb is not Verb.SET for act in first.acts)
    return bool(said and frame.plan.terms) and lasting and active and not coming and not first.span("for", "max")


def standing_parts(frame: Frame) -> Iterator[Part]:
    """Yield the standing rules of a plan."""
    scope, first = frame.scope, frame.orders[0]
    forbids = first.mood is Mood.FORBID or bool(first.span("max"))
    bans = [term for term in frame.terms if term.bans and forbids]
    terms = [term for term in frame.terms if term not in bans]
    conditions = _conditions(frame, terms, bans)
    exemptions = tests_of([term for term in terms if term.marker == "unless" and not term.bans], scope)
    if forbids and first.items.has("become") and any(fact.fleeting for term in terms for fact in term.options):
        raise scope.unread()  # "Motion shouldn't turn it on" is about some other rule.
    if forbids and _is_about_an_arrival(first, terms):
        raise scope.unread(advice="Is that about another rule? Then change that one.")
    for order, banned in product(frame.orders, tests_of(bans, scope)):
        always = replace(order, mood=Mood.FORBID, items=order.items.without("span"))
        yield from keeps(always, (negate(banned),), scope, ends=False)
    if frame.frequency:
        raise frame.scope.unread()
    only = _is_only(frame, [term for term in frame.terms if any(fact.fleeting for fact in term.options)])
    for order in frame.armed(conditions):
        if order.items.has("together"):
            yield from _apart(frame, order, conditions)
            continue
        explicit = any(
            order.entities & other.entities
            and not other.orders[0].span("over", "max")
            and other.orders[0].mood is not Mood.FORBID
            for other in frame.others
        )
        ends = (
            not explicit
            and (bool(frame.slots) or not any(term.marker == "if" and not term.only for term in frame.terms))
            and not (order.mood is Mood.ORDER and _is_open_ended(frame))
        )
        if only:
            allowed = [each for each in conditions if each not in exemptions] or conditions
            outside = (negate(all_of(allowed)), *(each for each in exemptions if each not in allowed))
            yield from keeps(replace(order, mood=Mood.FORBID), outside, scope, ends=False)
            schedules = order.items.has("only", "last") and not frame.terms
            if not (schedules or any(term.is_level for term in frame.terms)) or order.items.has("modal", "may"):
                continue
            order, ends = replace(order, mood=Mood.STATE), False
        for part in keeps(order, _by_night(conditions), frame.scope, ends=ends):
            yield from hysteresis(part, frame.scope) if isinstance(part, Keep) else [part]


def _is_about_an_arrival(order: Order, terms: list[Term]) -> bool:
    """Spot "don't open the garage when I get home", which doesn't mean to keep it shut while I am in."""
    facts = [fact for term in terms if term.marker == "when" for fact in term.options if fact.event]
    arrives = any(each.startswith("person.") for fact in facts if fact.returning is False for each in fact.entities)
    return arrives and not order.items.having("be", "stay") and any(map(may_open, order.acts))


def _conditions(frame: Frame, terms: list[Term], bans: list[Term]) -> tuple[Condition, ...]:
    """Return when a standing rule holds."""
    scope = frame.scope
    if found := either([term for term in frame.plan.terms if term not in bans], frame.orders[0], scope):
        held = [found[0], *tests_of([term for term in terms if term in found[1]], scope)]
    else:
        held = [*tests_of(terms, scope), *frame.times()]
    return conjuncts([*held, *map(negate, tests_of(frame.untils, scope))])


def _by_night(conditions: tuple[Condition, ...]) -> tuple[Condition, ...]:
    """In "after 9 pm, except on Fridays", Friday's night doesn't end at midnight."""
    nights = [each for each in conditions if isinstance(each, Between) and is_night(each) and not each.days]
    days = [each for each in conditions if isinstance(each, Days)]
    if len(nights) != 1 or len(days) != 1:
        return conditions
    night = replace(nights[0], days=days[0].days)
    return tuple(night if each in nights else each for each in conditions if each not in days)


def _is_open_ended(frame: Frame) -> bool:
    """Say whether it is like "turn it on after six", which doesn't say to turn it off."""
    kinds = {term.timing.kind for term in frame.plan.terms if term.timing}
    return "after" in kinds and not kinds & {"until", "before"}


def _said_to_give_way(pair: list[str], scope: Scope) -> str | None:
    """Read a closing "the heater wins"."""
    said = _WINS.search(scope.text)
    words = set(content(stems(said[1]))) if said else set()
    losers = [each for each in pair if not words <= scope.lexicon.known[each].words]
    return losers[0] if len(losers) == 1 else None


def _apart(frame: Frame, order: Order, conditions: tuple[Condition, ...]) -> Iterator[Part]:
    """Read "never both at once"."""
    entities = sorted(order.entities)
    if (
        order.mood is not Mood.FORBID
        or len(entities) != 2
        or len(order.acts) != 1
        or order.acts[0].action.verb is not Verb.TURN_ON
    ):
        raise frame.scope.unread(order.items)
    choices = [(each, f"Turn off {frame.scope.thing(each).name}") for each in entities]
    loser = _said_to_give_way(entities, frame.scope) or frame.scope.ask(
        f"gives way:{' '.join(entities)}", "If both are on, which should be turned off?", choices
    )
    other = State(tuple(each for each in entities if each != loser), replace(OFF, negated=True))
    yield Keep(State((loser,), replace(OFF, negated=True)), Action(Verb.TURN_OFF), (other, *conditions))
