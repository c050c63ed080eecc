"""Serve the panel, put it in the sidebar, and tell open panels what has changed."""

import hashlib
from functools import cache, partial
from pathlib import Path
from typing import Any

from homeassistant.components import websocket_api
from homeassistant.components.http import StaticPathConfig
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect, async_dispatcher_send
from homeassistant.helpers.importlib import async_import_module
from homeassistant.util.signal_type import SignalType

from ..const import DOMAIN
from ..runtime import BarnabeeEntry
from . import apart, assistant, everyday, names, rulebook, situations
from .commands import PREFIX

_FILES = Path(__file__).parent.parent / "frontend"
_FILES_URL = f"/{DOMAIN}_files"
_CHANGED: SignalType[str] = SignalType(f"{DOMAIN}_panel_changed")
"""Carries a view's name. It outlives the entry, so an open panel keeps up across a reload."""


async def async_setup_panel(hass: HomeAssistant) -> None:
    """Register the commands and the files. Neither can be unregistered."""
    modules = (rulebook, situations, everyday, assistant, names, apart)
    for handler in (_subscribe, *(each for module in modules for each in module.COMMANDS)):
        websocket_api.async_register_command(hass, handler)
    version = await hass.async_add_executor_job(_version)
    await hass.http.async_register_static_paths([StaticPathConfig(f"{_FILES_URL}/{version}", str(_FILES))])


async def async_show_panel(hass: HomeAssistant, entry: BarnabeeEntry) -> None:
    """Keep the panel in the sidebar, and up to date, until the entry is unloaded."""
    runtime, changed = entry.runtime_data, partial(async_dispatcher_send, hass, _CHANGED)
    entry.async_on_unload(runtime.rulebook.approvals.async_listen(lambda: changed("rulebook")))
    entry.async_on_unload(runtime.situations.async_listen(lambda change, data: changed("situations")))
    entry.async_on_unload(runtime.assistant.log.listen(lambda: changed("assistant")))
    for book in (runtime.assistant.agenda, runtime.assistant.notebook):
        entry.async_on_unload(book.async_listen(lambda: changed("everyday")))
    for view in ("rulebook", "situations", "everyday", "assistant"):
        changed(view)
    if "frontend" not in hass.config.components:
        return
    frontend = await async_import_module(hass, "homeassistant.components.frontend")

    async def remove() -> None:
        # A reload holds this lock throughout. Taking the panel away for that moment would break any open page.
        async with entry.setup_lock:
            if not hass.config_entries.async_loaded_entries(DOMAIN):
                frontend.async_remove_panel(hass, DOMAIN, warn_if_unknown=False)

    @callback
    def on_unload() -> None:
        hass.async_create_task(remove(), "remove the Barnabee panel")

    entry.async_on_unload(on_unload)
    if frontend.async_panel_exists(hass, DOMAIN):
        return
    panel_custom = await async_import_module(hass, "homeassistant.components.panel_custom")
    version = await hass.async_add_executor_job(_version)
    await panel_custom.async_register_panel(
        hass,
        frontend_url_path=DOMAIN,
        # A tab that stays open through an update can't define the old name again.
        webcomponent_name=f"barnabee-panel-{version}",
        module_url=f"{_FILES_URL}/{version}/panel.js",
        sidebar_title="Barnabee",
        sidebar_icon="mdi:bee",
        require_admin=True,
        handle_safe_area=True,
    )


@cache
def _version() -> str:
    """Return a digest of the files. It is part of their address, so a browser may keep them and is never stale."""
    digest = hashlib.sha256()
    for path in sorted(path for path in _FILES.rglob("*") if path.is_file()):
        digest.update(path.relative_to(_FILES).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:12]


@websocket_api.websocket_command({"type": f"{PREFIX}/subscribe"})
@websocket_api.require_admin
@callback
def _subscribe(hass: HomeAssistant, connection: websocket_api.ActiveConnection, msg: dict[str, Any]) -> None:
    """Send the name of each view that has something new. The data comes by a command, which checks the user again."""

    @callback
    def forward(view: str) -> None:
        connection.send_event(msg["id"], {"view": view})

    connection.subscriptions[msg["id"]] = async_dispatcher_connect(hass, _CHANGED, forward)
    connection.send_result(msg["id"])
