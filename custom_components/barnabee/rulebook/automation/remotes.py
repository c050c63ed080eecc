"""Find the remotes whose presses are device triggers, and not event entities."""

import logging
import re
from typing import Any

from homeassistant.config_entries import ConfigEntryState
from homeassistant.core import HomeAssistant
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.importlib import async_import_module

from ...language.rules.form import Pressed
from ...language.rules.household import Press, Remote

_LOGGER = logging.getLogger(__name__)
_PRESS = re.compile(r"action|button|press|click|tap|hold|release|single|double|triple|long|scene")
# A remote has at most a battery and such. Asking every device for its triggers would take seconds in a large home.
_ACCESSORIES = {"sensor", "binary_sensor", "button", "update", "select", "number"}


async def async_read_remotes(hass: HomeAssistant) -> tuple[Remote, ...]:
    """Return them with each way to press them."""
    entities = er.async_get(hass)
    devices = {
        device.id: device
        for entry in hass.config_entries.async_entries()
        for device in dr.async_entries_for_config_entry(dr.async_get(hass), entry.entry_id)
        if entry.state is ConfigEntryState.LOADED
        and not device.disabled
        and device.entry_type is None
        and all(each.domain in _ACCESSORIES for each in er.async_entries_for_device(entities, device.id))
    }
    if not devices:
        return ()
    automation = await async_import_module(hass, "homeassistant.components.device_automation")
    remotes = []
    for device_id, device in devices.items():
        try:
            found = await automation.async_get_device_automations(
                hass, automation.DeviceAutomationType.TRIGGER, [device_id]
            )
        except Exception:  # A fault in one integration must not keep the rulebook from being read.
            _LOGGER.debug("The triggers of %s could not be listed", device.name, exc_info=True)
            continue
        name = device.name_by_user or device.name or ""
        if presses := tuple(_press(name, each) for each in found[device_id] if _is_press(each)):
            remotes.append(Remote(device_id, name, device.area_id, presses))
    return tuple(remotes)


def _is_press(trigger: dict[str, Any]) -> bool:
    return "entity_id" not in trigger and bool(_PRESS.search(str(trigger.get("type"))))


def _press(name: str, trigger: dict[str, Any]) -> Press:
    kind, button = str(trigger["type"]), str(trigger.get("subtype", ""))
    # Zigbee2MQTT calls each trigger an action, and says the rest in its subtype.
    kind, button = (button, "") if kind == "action" else (kind, button)
    words = " ".join(dict.fromkeys((button, kind.removeprefix("remote_button_")))).replace("_", " ").strip()
    config = tuple((key, value) for key, value in trigger.items() if key != "platform" and isinstance(value, str | int))
    return Press(kind, button, Pressed(f"{name} ({words})", config))
