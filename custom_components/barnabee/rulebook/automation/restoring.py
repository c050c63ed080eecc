"""Put devices back as they were when the run began."""

from collections.abc import Iterable

from homeassistant.core import State

from ...language.abilities import Ability, ability_for
from ...language.rules.form import Do
from .calls import write_call, write_value
from .conditions import template
from .templates import Config, quoted, value_of

EARLIER = "earlier"
"""The variable that holds how things were."""


def values_now(steps: Iterable[Do]) -> str:
    """Return an expression for all that some steps will put back."""
    values = {
        _key(entity, step): value_of(quoted(entity), _row(entity, step).attribute)
        for step in steps
        for entity in step.entities
    }
    return "{" + ", ".join(f"{key}: {value}" for key, value in values.items()) + "}"


def write_restoring(step: Do, state: State) -> Config:
    """Write the step for one entity. It does nothing if how that was isn't known."""
    row, value = _row(state.entity_id, step), f"{EARLIER}.get({_key(state.entity_id, step)})"
    if step.action.setting:
        test = f"{value} not in [none, 'unavailable', 'unknown']"
        call = write_value(
            step.action, f"{value} * {row.scale.factor:g}" if row.scale and row.scale.factor != 1 else value, state
        )
    else:
        test = f"{value} in {quoted(row.done + row.also)}" if row.done else f"{value} == {row.value}"
        call = write_call(Do((), step.action), state)
    return {
        "if": [template(test)],
        "then": [{"action": call["action"], "target": {"entity_id": state.entity_id}} | call],
    }


def _row(entity: str, step: Do) -> Ability:
    if (row := ability_for(entity.partition(".")[0], step.action)) is None:
        raise ValueError(f"{entity} can't be put back as it was")
    return row


def _key(entity: str, step: Do) -> str:
    return quoted(f"{entity} {_row(entity, step).attribute or 'state'}")
