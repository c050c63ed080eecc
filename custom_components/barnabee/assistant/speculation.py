"""Decide whether the understood part of a request may start while a model works on the rest."""

from ..actions.ways_in import is_way_in, members_of
from ..home import Home
from ..language.meaning import Command
from .local import Plan

_HARMLESS = {"light", "thermostat", "player", "shade"}


def may_start_early(plan: Plan, home: Home) -> bool:
    """Allow lights, climate, media and ordinary covers, now. The grammar has seen that the rest stands apart."""
    if plan.doubt or plan.doubted or plan.refusal or plan.utterance.mends or not plan.orders:
        return False
    if not all(isinstance(part, Command) for part in plan.utterance.parts) or any(
        order.due or order.ends for order in plan.orders
    ):
        return False
    return all(
        home.lexicon.known[step.entity_id].kinds & _HARMLESS
        and not any(is_way_in(home, each) for each in (step.entity_id, *members_of(home.hass, step.entity_id)))
        for order in plan.orders
        for step in order.steps
    )
