"""Barnabee: one assistant for a household."""

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.typing import ConfigType

from .assistant.requests import forget_requests
from .const import DOMAIN
from .http import async_setup_http
from .panel import async_setup_panel, async_show_panel
from .runtime import BarnabeeEntry, Runtime
from .services import async_setup_services
from .store import async_remove_stores

CONFIG_SCHEMA = cv.config_entry_only_config_schema(DOMAIN)
PLATFORMS = [Platform.CONVERSATION, Platform.EVENT, Platform.SENSOR]


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    """Register what can't be unregistered. Each call looks up the loaded entry."""
    async_setup_services(hass)
    async_setup_http(hass)
    await async_setup_panel(hass)
    return True


async def async_setup_entry(hass: HomeAssistant, entry: BarnabeeEntry) -> bool:
    """Start Barnabee."""
    entry.runtime_data = Runtime(hass, entry)
    await entry.runtime_data.async_start()
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    await async_show_panel(hass, entry)
    entry.async_on_unload(entry.add_update_listener(_async_reload))
    return True


async def async_unload_entry(hass: HomeAssistant, entry: BarnabeeEntry) -> bool:
    """Stop Barnabee. Each part has registered its own clean-up with the entry."""
    return await hass.config_entries.async_unload_platforms(entry, PLATFORMS)


async def async_remove_entry(hass: HomeAssistant, entry: BarnabeeEntry) -> None:
    """Forget what Barnabee stored. The rulebook and its automations are the user's, and stay."""
    await async_remove_stores(hass)
    forget_requests(hass)
    for domain, issue_id in list(ir.async_get(hass).issues):
        if domain == DOMAIN:
            ir.async_delete_issue(hass, DOMAIN, issue_id)


async def _async_reload(hass: HomeAssistant, entry: BarnabeeEntry) -> None:
    hass.config_entries.async_schedule_reload(entry.entry_id)
