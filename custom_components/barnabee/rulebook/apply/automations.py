"""Write one rule's automations, have Home Assistant load them, and put the file back if it doesn't."""

import logging
from collections.abc import Iterable
from contextlib import suppress
from copy import deepcopy
from pathlib import Path

import probatio
from homeassistant.const import STATE_OFF, STATE_ON
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.importlib import async_import_module
from homeassistant.setup import async_setup_component

from ...const import DOMAIN
from ..disk import replace_file
from ..errors import failure, refusal
from .automations_file import EMPTY, FILE_NAME, Config, read_text, rules_in, with_rule
from .include import is_included

_LOGGER = logging.getLogger(__name__)
_DOMAIN = "automation"
# Imported on first need, since it brings in all that writes automations.
_EDITS = f"custom_components.{DOMAIN}.rulebook.automation.edits"


def entity_of(hass: HomeAssistant, automation_id: str) -> str | None:
    """Return the entity id of the automation that has this id in the YAML."""
    return er.async_get(hass).async_get_entity_id(_DOMAIN, _DOMAIN, automation_id)


async def async_read_source(hass: HomeAssistant, rule_id: str) -> str | None:
    """Return the YAML of a rule's automations."""
    path = Path(hass.config.path(FILE_NAME))
    written = await hass.async_add_executor_job(lambda: rules_in(read_text(path) or "").get(rule_id))
    return written.source if written else None


async def async_write_source(hass: HomeAssistant, rule_id: str, source: str | None, *, same_rule: bool = False) -> None:
    """Add, replace or remove a rule's automations. When this returns, Home Assistant is running the result.

    With `same_rule` only ids have changed, so a run under way needs no looking after.
    """
    path = Path(hass.config.path(FILE_NAME))
    if source and not await hass.async_add_executor_job(is_included, path):
        raise refusal("not_included")
    old_text, old, new = await hass.async_add_executor_job(_write, path, rule_id, source)
    ids = list(dict.fromkeys(config["id"] for config in (*old, *new)))
    edits = await async_import_module(hass, _EDITS)
    try:
        if not same_rule:
            await edits.async_before_reload(hass, old, new)
        await _async_reload(hass, ids)
        for config in new:
            await _async_confirm(hass, config)
    except HomeAssistantError as err:
        await hass.async_add_executor_job(replace_file, path, old_text.encode())
        try:
            await _async_reload(hass, ids)
        except HomeAssistantError as again:
            _LOGGER.warning("Automations could not be reloaded after %s was put back: %s", FILE_NAME, again)
        _forget(hass, set(ids) - {config["id"] for config in old})
        raise failure("did_not_load", cause=str(err)) from err
    _forget(hass, set(ids) - {config["id"] for config in new})
    if not old:
        edits.async_after_first_load(hass, new)


async def async_reload_written(hass: HomeAssistant) -> None:
    """Load or unload the rules that are in the file already, after the line that includes it has come or gone."""
    path = Path(hass.config.path(FILE_NAME))
    written = await hass.async_add_executor_job(lambda: rules_in(read_text(path) or ""))
    if written and await async_setup_component(hass, _DOMAIN, {}):
        # All at once, since each reload reads every file again, and the whole configuration has just been checked.
        await hass.services.async_call(_DOMAIN, "reload", blocking=True)


def _write(path: Path, rule_id: str, source: str | None) -> tuple[str, tuple[Config, ...], tuple[Config, ...]]:
    old_text = read_text(path) or EMPTY
    new_text = with_rule(old_text, rule_id, source)
    old, new = rules_in(old_text).get(rule_id), rules_in(new_text).get(rule_id)
    replace_file(path.with_name(f"{path.name}.bak"), old_text.encode(), like=path)
    replace_file(path, new_text.encode())
    return old_text, old.configs if old else (), new.configs if new else ()


async def _async_reload(hass: HomeAssistant, ids: list[str]) -> None:
    if not await async_setup_component(hass, _DOMAIN, {}):
        raise failure("no_automations")
    # One by one, so that the user's unfinished edits to other automations are not loaded too.
    for automation_id in ids:
        await hass.services.async_call(_DOMAIN, "reload", {"id": automation_id}, blocking=True)


async def _async_confirm(hass: HomeAssistant, config: Config) -> None:
    """Raise unless an automation is loaded and valid."""
    entity_id = entity_of(hass, config["id"])
    if entity_id and (state := hass.states.get(entity_id)) and state.state in (STATE_ON, STATE_OFF):
        return
    await async_validate(hass, [config])
    raise failure("no_entity")


async def async_validate(hass: HomeAssistant, configs: Iterable[Config]) -> None:
    """Raise if Home Assistant's own schema rejects an automation."""
    # Late, because the automation integration is slow to import and may not be in use.
    schema = await async_import_module(hass, "homeassistant.components.automation.config")
    for config in configs:
        try:
            await schema.async_validate_config_item(hass, config["id"], deepcopy(config))
        except (probatio.Invalid, HomeAssistantError) as err:
            raise failure("invalid", cause=str(err)) from err


def _forget(hass: HomeAssistant, automation_ids: set[str]) -> None:
    """Remove the entities of automations that are gone, which would otherwise linger as unavailable."""
    for automation_id in automation_ids:
        if entity_id := entity_of(hass, automation_id):
            with suppress(KeyError):
                er.async_get(hass).async_remove(entity_id)
