"""Look after the runs of a rule whose automations are added, changed or removed."""

import asyncio
import logging
from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import deepcopy
from typing import Any

import probatio
from homeassistant.core import Context, HassJob, HomeAssistant, State, callback
from homeassistant.exceptions import ConditionError, TemplateError
from homeassistant.helpers import condition
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.script import Script, async_validate_actions_config

from ...const import DOMAIN
from .build import services_of
from .runs import DUE, UNDER_WAY, UNDOES
from .templates import NOW, Config, nodes, rendered

_LOGGER = logging.getLogger(__name__)
_RECOVERY = ("restart", "reload", "ready", "step")
_MAY_OPEN = ("lock.", "alarm_control_panel.", "cover.", "script.", "scene.", "button.", "input_button.")
_SHUTS = ("lock.lock", "cover.close_cover")


async def async_before_reload(hass: HomeAssistant, old: Sequence[Config], new: Sequence[Config]) -> None:
    """See to it that a run under way ends, and that no finished run seems to be under way by the new terms.

    A run goes on in the new automations if they end it in the same way. Otherwise its end is waited for here.
    """
    if not any(UNDER_WAY in config.get("variables", ()) for config in (*old, *new)):
        return
    loaded = {config["id"]: entity for config in old if (entity := _loaded(hass, config["id"]))}
    open_runs = [
        (config, variables)
        for config in old
        if config["id"] in loaded and (variables := _variables(hass, config, loaded[config["id"]])).get(UNDER_WAY)
    ]
    last_steps = {config["id"]: _last_steps(config) for config in new}
    if open_runs and all(last_steps.get(config["id"]) == _last_steps(config) for config, _ in open_runs):
        return
    # The first release waited within one automation, whose last run is the start that the new ones go by.
    if len(old) == 1 and any(entity.action_script.runs for entity in loaded.values()) and _waits_alike(old[0], new):
        return
    owed = [(config, variables) for config, variables in open_runs if config["actions"][0].get("alias") == UNDOES]
    for config, variables in owed[:1] if owed and DUE not in owed[0][1] else owed:
        await _async_finish_later(hass, config, variables)
    for entity in loaded.values():
        entity.action_script.last_triggered = None
        entity.async_write_ha_state()


@callback
def async_after_first_load(hass: HomeAssistant, new: Sequence[Config]) -> None:
    """Count each reading that is past a new rule's threshold already, unless that might open the house."""
    if any(service.startswith(_MAY_OPEN) and service not in _SHUTS for service in services_of(list(new))):
        return
    for config in new:
        entity = _loaded(hass, config["id"])
        # A standing rule has checked for itself, and nothing has begun that an ending would be for.
        if not entity or any(trigger["trigger"] == "homeassistant" for trigger in config["triggers"]):
            continue
        for trigger, state in _past_thresholds(hass, config):
            fired = {"platform": "numeric_state", "id": trigger.get("id", ""), "entity_id": state.entity_id}
            variables = {"trigger": fired | {"from_state": state, "to_state": state}}
            hass.async_create_background_task(entity.async_trigger(variables), f"{DOMAIN} first reading")


def _past_thresholds(hass: HomeAssistant, config: Config) -> Iterator[tuple[Config, State]]:
    for trigger in config["triggers"]:
        if trigger["trigger"] == "numeric_state" and "for" not in trigger:
            for state in filter(None, map(hass.states.get, cv.ensure_list(trigger["entity_id"]))):
                with suppress(ConditionError):
                    below, above = trigger.get("below"), trigger.get("above")
                    if condition.async_numeric_state(hass, state, below, above, attribute=trigger.get("attribute")):
                        yield trigger, state


def _loaded(hass: HomeAssistant, automation_id: str) -> Any:
    """Return an automation's entity. There is no public way to make it forget its last run."""
    component = hass.data.get("automation")
    entities = (entity for entity in (component.entities if component else ()) if entity.unique_id == automation_id)
    return next((entity for entity in entities if hasattr(entity, "action_script")), None)


def _variables(hass: HomeAssistant, config: Config, entity: Any) -> dict[str, Any]:
    given = {"this": hass.states.get(entity.entity_id), "trigger": {"platform": None, "id": None}}
    try:
        variables = cv.SCRIPT_VARIABLES_SCHEMA(deepcopy(config.get("variables", {})))
        return dict(variables.async_render(hass, given))
    except (probatio.Invalid, TemplateError) as err:
        _LOGGER.warning("Can't tell whether %s has a run under way: %s", entity.entity_id, err)
        return {}


def _last_steps(config: Config) -> list[Config]:
    """Return the calls that an automation makes."""
    return [node for node in nodes(config.get("actions")) if "target" in node]


def _waits_alike(old: Config, new: Sequence[Config]) -> bool:
    def calls(config: Config) -> set[str]:
        return {repr((node["action"], node["target"])) for node in _last_steps(config)}

    return len(new) == 2 and DUE in new[1].get("variables", ()) and calls(new[1]) <= calls(old)


async def _async_finish_later(hass: HomeAssistant, config: Config, variables: dict[str, Any]) -> None:
    """Take an old automation's last steps when they are due, or sooner if Home Assistant stops first."""
    action = config["actions"][0]
    if DUE in variables:
        wait: Config = {"delay": rendered(f"[{DUE} - {NOW}, 0] | max")}
    else:
        wait = {"wait_for_trigger": [each for each in config["triggers"] if each.get("id") not in _RECOVERY]}
    name = str(config.get("alias", config["id"]))
    waiting, ending = [
        Script(hass, await async_validate_actions_config(hass, cv.SCRIPT_SCHEMA(deepcopy(steps))), name, DOMAIN)
        for steps in ([wait], action.get("then") or action["sequence"])
    ]

    async def finish() -> None:
        await waiting.async_run(variables, Context())
        await waiting.async_unload()
        await ending.async_run(variables, Context())
        await ending.async_unload()

    async def finish_now() -> None:
        await waiting.async_stop()
        await asyncio.wait([task])

    task = hass.async_create_background_task(finish(), f"{DOMAIN} end of {name}")
    forget = hass.async_add_shutdown_job(HassJob(finish_now))
    task.add_done_callback(lambda _: forget())
