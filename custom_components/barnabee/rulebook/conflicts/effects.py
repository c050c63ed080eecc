"""What an action leaves a device as, and which actions undo each other."""

from ...language.abilities import ability_for, opposite
from ...language.meaning import Action, Setting, Verb
from ...language.rules.form import OneOf, State
from ...language.rules.possible import overlap

_MODAL = ("climate", "water_heater")  # Once on, these are in one of many states.
_UNSTEADY = (Verb.TOGGLE, Verb.RAISE, Verb.LOWER, Verb.SCALE, Verb.RUN)


def result(entity_id: str, action: Action) -> State | None:
    """Return the state that an action brings about, if that is known."""
    entity, domain = (entity_id,), entity_id.partition(".")[0]
    if action.verb in _UNSTEADY or (row := ability_for(domain, action)) is None:
        return None
    if opposite(action) == Action(Verb.TURN_OFF):
        modal = domain in _MODAL or len(row.done) > 1
        return State(entity, OneOf(("off",), negated=True) if modal else OneOf(("on",)))
    if action.verb is not Verb.SET:
        return State(entity, OneOf(row.done[:1])) if row.done else None
    if action.setting is Setting.POSITION:
        return State(entity, OneOf(("open" if action.value else "closed",)))
    if action.value is None or not (row.choices or (row.scale and row.scale.factor == 1)):
        return None
    value = f"{action.value:g}" if isinstance(action.value, int | float) else action.value
    return State(entity, OneOf((value,)), row.attribute)


def brings_about(entity_id: str, action: Action, state: State) -> bool:
    """Say whether an action can put an entity in a state."""
    if entity_id not in state.entities:
        return False
    if (after := result(entity_id, action)) is None:
        return action.verb in _UNSTEADY and (state.attribute is None) == (action.setting is None)
    return after.attribute == state.attribute and not state.minus and overlap(after.match, state.match)


def clash(entity_id: str, first: Action, second: Action) -> bool:
    """Say whether two actions leave a device differently, so that the later one wins."""
    # Pausing leaves a player that is off as it is.
    if first == second or {first.verb, second.verb} == {Verb.PAUSE, Verb.TURN_OFF}:
        return False
    if first.verb is second.verb is Verb.SET and first.setting is second.setting:
        return first.value != second.value
    one, other = result(entity_id, first), result(entity_id, second)
    if one and other and one.attribute == other.attribute:
        return not overlap(one.match, other.match)
    return opposite(first) == second or opposite(second) == first
