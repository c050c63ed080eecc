"""Write a rule as automations: plain data, with no id, alias or description."""

from collections.abc import Iterator, Mapping
from typing import Any

from homeassistant.core import State

from ...language.rules.form import Becomes, Overlap, Reaction, Rule
from ...language.rules.lower import lower
from .conditions import Config, joined, template, write_condition
from .steps import write_steps
from .triggers import RELOADED, STARTED, write_trigger

_LAST_RUN = "this.attributes.last_triggered"
# Any reload fires the event, but only an automation that was replaced by it has lost its timers.
_REPLACED = (
    f"{{{{ {_LAST_RUN} is not none and {_LAST_RUN} < as_datetime(this.last_changed)"
    " and (now() - as_datetime(this.last_changed)).total_seconds() < 30 }}"
)
_MAX_RUNS = 100


def build(rule: Rule, states: Mapping[str, State], rule_id: str = "rule") -> list[Config]:
    """Return one automation for each of a rule's reactions. Raise ValueError if a device can't do what is asked."""
    return [_unshared(_automation(reaction, states)) for reaction in lower(rule)]


def automation_id(rule_id: str, index: int) -> str:
    """Return the id that one of a rule's automations must have. They find each other by it."""
    return f"{rule_id}_{index + 1}" if index else rule_id


def services_of(config: Any) -> set[str]:
    """Return the actions that automations call, as "domain.name"."""
    return set(_services(config))


def _automation(reaction: Reaction, states: Mapping[str, State]) -> Config:
    triggers, conditions = _triggers(reaction)
    conditions += map(write_condition, reaction.conditions)
    if reaction.cooldown:
        rested = f"(now() - {_LAST_RUN}).total_seconds() >= {reaction.cooldown:g}"
        conditions.append(template(f"{{{{ {_LAST_RUN} is none or {rested} }}}}"))
    if reaction.daily:
        conditions.append(template(f"{{{{ {_LAST_RUN} is none or as_local({_LAST_RUN}).date() != now().date() }}}}"))
    about = tuple(entity for each in reaction.triggers if isinstance(each, Becomes) for entity in each.state.entities)
    actions = write_steps(reaction.steps, states, about)
    if reaction.resume:
        triggers += [STARTED | {"id": "restart"}, RELOADED | {"id": "reload"}]
        resuming = _fired_by(["restart", "reload"])
        usual = joined("and", [joined("not", [resuming]), *conditions])
        replaced = joined("and", [_fired_by("reload"), template(_REPLACED)])
        conditions = [joined("or", [usual, _fired_by("restart"), replaced])]
        actions = [{"if": [resuming], "then": write_steps(reaction.resume, states, about), "else": actions}]
    mode: Config = {"mode": reaction.overlap.value}
    mode |= {"max": _MAX_RUNS} if reaction.overlap is Overlap.PARALLEL else {}
    return {"triggers": triggers, "conditions": conditions, "actions": actions, **mode}


def _triggers(reaction: Reaction) -> tuple[list[Config], list[Config]]:
    written = [write_trigger(trigger) for trigger in reaction.triggers]
    alike = not reaction.resume and all(tests == written[0][1] for _, tests in written)
    triggers: list[Config] = []
    guards: list[Config] = []
    for number, (configs, tests) in enumerate(written, 1):
        test = " and ".join(tests)
        if tests and not alike:
            configs = [config | {"id": f"change_{number}"} for config in configs]
            test = f"trigger.id != 'change_{number}' or ({test})"
        triggers += configs
        if tests and not (alike and guards):
            guards.append(template(f"{{{{ {test} }}}}"))
    return triggers, guards


def _fired_by(ids: str | list[str]) -> Config:
    return {"condition": "trigger", "id": ids}


def _unshared(node: Any) -> Any:
    """Copy, so that no object appears twice and is dumped as a YAML anchor."""
    if isinstance(node, dict):
        return {key: _unshared(value) for key, value in node.items()}
    return [_unshared(item) for item in node] if isinstance(node, list) else node


def _services(node: Any) -> Iterator[str]:
    if isinstance(node, dict):
        if isinstance(action := node.get("action"), str):
            yield action
        node = [value for key, value in node.items() if key != "data"]
    if isinstance(node, list):
        for item in node:
            yield from _services(item)
