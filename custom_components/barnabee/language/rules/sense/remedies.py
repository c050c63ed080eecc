"""See how one statement bears on the acts of another: it undoes them, bars them or only repeats them."""

from dataclasses import replace

from ...meaning import Action, Verb
from ..form import Do
from ..logic import opposite
from .orders import Mood, Order
from .terms import Plan

ENDINGS = (Verb.TURN_OFF, Verb.STOP, Verb.DOCK, Verb.PAUSE)


def undoes(plan: Plan, earlier: Plan) -> bool:
    """Say whether a plan ends what an earlier one begins."""
    return any(
        set(first.entities) & set(second.entities)
        and first.action != second.action
        and (opposite(first.action) == second.action or second.action.verb in ENDINGS)
        for one in earlier.orders
        for other in plan.orders
        for first in one.acts
        for second in other.acts
    )


def _mends(order: Order) -> list[Do]:
    """Return what a standing rule does about a breach."""
    if (
        order.mood is not Mood.FORBID
        and not order.span("max", "over")
        and not (order.items.has("only") and order.span("for"))
    ):
        return list(order.acts)
    return [replace(act, action=opposite(act.action) or Action(Verb.TURN_OFF)) for act in order.acts]


def restates(plan: Plan, previous: Plan) -> bool:
    """Say whether "if it comes on, turn it off" only spells out the standing rule before it."""
    demand = previous.orders[-1]
    stands = demand.mood in (Mood.FORBID, Mood.KEEP, Mood.STATE) or demand.span("max")
    watched = {entity for term in plan.terms for fact in term.options for entity in fact.entities}
    plain = all(
        term.marker == "breach" or (term.options and not any(fact.held for fact in term.options)) for term in plan.terms
    )
    acts = [act for order in plan.orders for act in order.acts]
    if not (stands and plain and acts and plan.terms) or any(
        order.tell or order.span("after") for order in plan.orders
    ):
        return False
    if (
        not watched <= demand.entities
        or plan.entities != demand.entities
        or (not watched and plan.terms[0].marker != "breach")
    ):
        return False
    if len(demand.bounds) == 1 and len(acts) == 1 and acts[0].action.setting is demand.bounds[0][1].setting:
        previous.orders[-1] = replace(demand, bounds=((demand.bounds[0][0], acts[0].action),))
        return True
    mends = {each.action.verb for each in _mends(demand)}
    return all(act.action.verb in mends or (act.action.verb in ENDINGS and mends.intersection(ENDINGS)) for act in acts)


def does(plan: Plan, forbidden: Order) -> bool:
    """Say whether a plan does what an order forbids."""
    if forbidden.tell:
        return any(order.tell for order in plan.orders)
    acts = [act for order in plan.orders for act in _mends(order)]
    return any(
        set(act.entities) & set(other.entities) and opposite(act.action) == opposite(other.action)
        for act in acts
        for other in forbidden.acts
    )
