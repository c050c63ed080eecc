"""How a rule's automations tell whether a run is under way, and hand it to each other. None of it needs Barnabee."""

from collections.abc import Iterable

from .templates import Config, quoted, rendered

UNDER_WAY = "under_way"
"""The variable that says so, in each automation that finishes a run."""
DUE = "due"
"""The variable that holds the end of a wait."""
UNDOES = "End what was begun"
"""The alias of the action that is still owed if the rule is changed or deleted meanwhile."""
SAVE: Config = {"action": "homeassistant.save_persistent_states"}
"""Home Assistant otherwise stores the last runs only every 15 minutes, and a power cut would lose them."""
LAST_RUN = "this.attributes.last_triggered"
"""An expression for the run before this one."""
STEP_EVENT = "rulebook_step"


def automation_id(rule_id: str, index: int) -> str:
    """Return the id that one of a rule's automations must have. They find each other by it."""
    return f"{rule_id}_{index + 1}" if index else rule_id


def last_run(rule_id: str, stages: Iterable[int]) -> str:
    """Return an expression for the timestamp at which any of some stages last ran, or 0."""
    ids = quoted([automation_id(rule_id, stage) for stage in stages])
    found = f"states.automation | selectattr('attributes.id', 'in', {ids})"
    times = "map(attribute='attributes.last_triggered', default=0) | select | map('as_timestamp')"
    return f"({found} | {times} | list + [0]) | max"


def hand_over(automation: str, variables: Iterable[str] = ()) -> Config:
    """Return the action that starts another automation, or this one again, with some of this run's variables."""
    return {
        "event": STEP_EVENT,
        "event_data": {"automation": automation} | {name: rendered(name) for name in variables},
    }


def handed_over(automation: str) -> Config:
    """Return the trigger for that action."""
    return {"trigger": "event", "event_type": STEP_EVENT, "event_data": {"automation": automation}, "id": "step"}


def any_available(entities: tuple[str, ...]) -> str:
    """Return an expression that is true if any of some entities can take an action."""
    return f"expand({quoted(entities)}) | rejectattr('state', 'eq', 'unavailable') | list | count > 0"
