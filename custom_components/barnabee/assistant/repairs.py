"""The Repairs issues that keep Barnabee from being bypassed or kept in the dark."""

import logging
from collections import defaultdict
from collections.abc import Callable
from typing import Any

import probatio
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.components.repairs import RepairsFlow, RepairsFlowResult
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EVENT_COMPONENT_LOADED
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.debounce import Debouncer
from homeassistant.helpers.importlib import async_import_module
from homeassistant.helpers.selector import SelectSelector, SelectSelectorConfig, SelectSelectorMode
from homeassistant.helpers.start import async_at_started

from ..compat import follow_pipelines
from ..const import DOMAIN
from ..home import Home
from ..home.registry import ASSISTANT
from ..language.names.things import Thing
from ..store import CheckedStore

_LOGGER = logging.getLogger(__name__)

EXPOSE_ISSUE = "expose_entities"
PIPELINE_ISSUE = "prefer_local_intents"
_PIPELINES = "assist_pipeline"
_KIND_OF_DOMAIN = {
    "person": "people",
    "weather": "weather",
    "calendar": "calendars",
    "lock": "locks",
    "valve": "valves",
    "alarm_control_panel": "alarms",
    "script": "scripts",
    "lawn_mower": "mowers",
    "siren": "sirens",
    **dict.fromkeys(("input_boolean", "input_button", "input_number", "input_select", "counter", "timer"), "helpers"),
}
_SAFETY = {"moisture", "smoke", "gas", "carbon_monoxide"}
_OPEN_THE_HOUSE = {"locks", "alarms", "scripts"}


def _kind(thing: Thing) -> str | None:
    if thing.device_class == "battery" and thing.domain in {"sensor", "binary_sensor"}:
        return "batteries"
    if thing.domain == "binary_sensor" and thing.device_class in _SAFETY:
        return "safety"
    if thing.secondary or (thing.apart and thing.domain == "lock"):
        return None
    if thing.domain == "sensor" and thing.device_class in {"power", "energy"}:
        return "power"
    return _KIND_OF_DOMAIN.get(thing.domain)


class Checks:
    """Raises and clears the two issues."""

    def __init__(self, entry: ConfigEntry, home: Home) -> None:
        self._hass, self._entry, self._home = home.hass, entry, home
        self._store = CheckedStore(home.hass, "exposure")
        self._decided: set[str] = set()

    async def async_start(self) -> None:
        """Check once Home Assistant has started, and after each change."""
        self._decided = await self._store.async_read(lambda data: set(data["decided"])) or set()
        hass, entry = self._hass, self._entry
        debouncer = Debouncer(
            hass, _LOGGER, cooldown=10, immediate=False, function=self._check_exposure, background=True
        )
        entry.async_on_unload(debouncer.async_shutdown)
        entry.async_on_unload(self._home.async_listen(debouncer.async_schedule_call))
        entry.async_on_unload(async_at_started(hass, self._async_on_started))
        entry.async_on_unload(
            hass.bus.async_listen(EVENT_COMPONENT_LOADED, self._async_watch_pipelines, event_filter=_is_pipelines)
        )
        if _PIPELINES in hass.config.components:
            entry.async_on_unload(follow_pipelines(hass, self._async_check_pipelines))

    def hidden(self) -> dict[str, list[str]]:
        """Return, by kind, what Barnabee can't see.

        A kind that was declined, or of which anything is exposed, is as the user wants it.
        """
        hidden: dict[str, list[str]] = defaultdict(list)
        chosen = set(self._decided)
        for thing in self._home.things.values():
            if (kind := _kind(thing)) and thing.exposed:
                chosen.add(kind)
            elif kind:
                hidden[kind].append(thing.id)
        return {kind: ids for kind, ids in sorted(hidden.items()) if kind not in chosen}

    async def async_expose(self, kinds: list[str]) -> None:
        """Expose some kinds, and don't offer the others again."""
        hidden = self.hidden()
        for kind in kinds:
            for entity_id in hidden.get(kind, ()):
                async_expose_entity(self._hass, ASSISTANT, entity_id, True)
        self._decided |= hidden.keys()
        await self._store.async_save({"decided": sorted(self._decided)})

    async def async_bypassing(self) -> list[Any]:
        """Return the pipelines that use Barnabee, but let Home Assistant's own agent go first."""
        if _PIPELINES not in self._hass.config.components:
            return []
        pipelines = await async_import_module(self._hass, f"homeassistant.components.{_PIPELINES}")
        ours = {
            each.entity_id for each in er.async_entries_for_config_entry(er.async_get(self._hass), self._entry.entry_id)
        }
        return [
            each
            for each in pipelines.async_get_pipelines(self._hass)
            if each.conversation_engine in ours and each.prefer_local_intents
        ]

    async def _async_on_started(self, hass: HomeAssistant) -> None:
        self._check_exposure()
        await self._async_check_pipelines()

    async def _async_watch_pipelines(self, event: Event[Any]) -> None:
        self._entry.async_on_unload(follow_pipelines(self._hass, self._async_check_pipelines))
        await self._async_check_pipelines()

    @callback
    def _check_exposure(self) -> None:
        self._set_issue(EXPOSE_ISSUE, {} if self.hidden() else None)

    async def _async_check_pipelines(self, *change: Any) -> None:
        names = ", ".join(each.name for each in await self.async_bypassing())
        self._set_issue(PIPELINE_ISSUE, {"pipelines": names} if names else None)

    def _set_issue(self, issue_id: str, placeholders: dict[str, str] | None) -> None:
        if placeholders is None:
            ir.async_delete_issue(self._hass, DOMAIN, issue_id)
            return
        ir.async_create_issue(
            self._hass,
            DOMAIN,
            issue_id,
            is_fixable=True,
            severity=ir.IssueSeverity.WARNING,
            translation_key=issue_id,
            translation_placeholders=placeholders,
        )


@callback
def _is_pipelines(data: Any) -> bool:
    return bool(data["component"] == _PIPELINES)


class ExposeFlow(RepairsFlow):
    """Offers to expose, by kind, what Home Assistant hides by default."""

    def __init__(self, checks: Callable[[], Checks]) -> None:
        self._checks = checks

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> RepairsFlowResult:
        """Go to the form. The first step is given the issue's id as if it were input."""
        return await self.async_step_kinds()

    async def async_step_kinds(self, user_input: dict[str, Any] | None = None) -> RepairsFlowResult:
        """Show the kinds, or expose those that were ticked."""
        if user_input is not None:
            await self._checks().async_expose(user_input["kinds"])
            return self.async_create_entry(data={})
        kinds = list(self._checks().hidden())
        selector = SelectSelector(
            SelectSelectorConfig(
                options=kinds, multiple=True, mode=SelectSelectorMode.LIST, translation_key="expose_kinds"
            )
        )
        # Letting a voice open the house is for the user to tick.
        field = probatio.Required("kinds", default=[kind for kind in kinds if kind not in _OPEN_THE_HOUSE])
        return self.async_show_form(step_id="kinds", data_schema=probatio.Schema({field: selector}))


class PipelineFlow(RepairsFlow):
    """Offers to switch "prefer handling commands locally" off."""

    def __init__(self, checks: Callable[[], Checks]) -> None:
        self._checks = checks

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> RepairsFlowResult:
        """Go to the form."""
        return await self.async_step_confirm()

    async def async_step_confirm(self, user_input: dict[str, Any] | None = None) -> RepairsFlowResult:
        """Ask, or change the pipelines."""
        bypassing = await self._checks().async_bypassing()
        if user_input is None:
            names = ", ".join(each.name for each in bypassing)
            return self.async_show_form(step_id="confirm", description_placeholders={"pipelines": names})
        pipelines = await async_import_module(self.hass, f"homeassistant.components.{_PIPELINES}")
        for pipeline in bypassing:
            await pipelines.async_update_pipeline(self.hass, pipeline, prefer_local_intents=False)
        return self.async_create_entry(data={})
