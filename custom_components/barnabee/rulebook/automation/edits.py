"""Look after the runs of a rule whose automations are added, changed or removed."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from copy import deepcopy
from typing import Any

import probatio
from homeassistant.core import Context, Event, EventStateChangedData, HassJob, HomeAssistant, State, callback
from homeassistant.exceptions import ConditionError, TemplateError
from homeassistant.helpers import condition
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.event import async_track_state_change_event
from homeassistant.helpers.script import Script, async_validate_actions_config

from ...const import DOMAIN
from .build import services_of
from .runs import DUE, UNDER_WAY, UNDOES
from .templates import NOW, Config, nodes, rendered
from .triggers import STARTED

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
    owed = [(config, variables) for config, variables in open_runs if _undoes(config)]
    # A standing rule has an ending for each of its conditions, and one of those is enough.
    for config, variables in {repr(_last_steps(each[0])): each for each in reversed(owed)}.values():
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
        # A standing rule checks for itself, and nothing has begun that an ending would be for.
        if STARTED in config["triggers"] or _undoes(config):
            continue
        for trigger in (each for each in config["triggers"] if each["trigger"] == "numeric_state"):
            for entity_id in cv.ensure_list(trigger["entity_id"]):
                if _is_past(hass, trigger, hass.states.get(entity_id)):
                    counting = _async_count(hass, config["id"], trigger, entity_id)
                    hass.async_create_background_task(counting, f"{DOMAIN} first reading of {entity_id}")


def _is_past(hass: HomeAssistant, trigger: Config, state: State | None) -> bool:
    below, above = trigger.get("below"), trigger.get("above")
    try:
        return condition.async_numeric_state(hass, state, below, above, attribute=trigger.get("attribute"))
    except ConditionError:
        return False


async def _async_count(hass: HomeAssistant, automation_id: str, trigger: Config, entity_id: str) -> None:
    """Fire a threshold's trigger, once the reading has stayed past it for as long as the trigger asks."""
    entity, back = _loaded(hass, automation_id), asyncio.Event()

    @callback
    def watch(event: Event[EventStateChangedData]) -> None:
        if not _is_past(hass, trigger, event.data["new_state"]):
            back.set()

    if "for" in trigger:
        unsubscribe = async_track_state_change_event(hass, entity_id, watch)
        try:
            with suppress(TimeoutError):
                await asyncio.wait_for(back.wait(), cv.time_period(trigger["for"]).total_seconds())
        finally:
            unsubscribe()
    if not back.is_set() and entity and entity is _loaded(hass, automation_id) and entity.is_on:
        state = hass.states.get(entity_id)
        fired = {"platform": "numeric_state", "id": trigger.get("id", ""), "entity_id": entity_id}
        await entity.async_trigger({"trigger": fired | {"from_state": state, "to_state": state}})


def _undoes(config: Config) -> bool:
    return any(action.get("alias") == UNDOES for action in config["actions"])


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
