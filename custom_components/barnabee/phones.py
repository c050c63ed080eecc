"""Reach the household's phones: what makes a message critical, and which action takes such extras."""

from collections.abc import Mapping
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.util import slugify

from .const import NAME

APP_ACTION = "notify.mobile_app_"
"""How the actions of the companion app begin. Other notifiers may refuse its extras."""

CRITICAL: Mapping[str, Any] = {
    "ttl": 0,
    "priority": "high",
    "channel": "alarm_stream",
    "push": {"interruption-level": "critical", "sound": {"name": "default", "critical": 1, "volume": 1.0}},
}
"""The extras that get past Do Not Disturb. Android reads the first three and iOS the last, and ignores the other's."""


def known_phones(hass: HomeAssistant) -> list[str]:
    """Return the notify entities, and the notify actions that came before them."""
    actions = hass.services.async_services_for_domain("notify").keys() - {"send_message"}
    return [*hass.states.async_entity_ids("notify"), *(f"notify.{name}" for name in actions)]


def app_action(hass: HomeAssistant, phone: str) -> str | None:
    """Return the companion app's action for a notify entity or action, or None if it is some other notifier."""
    entry = er.async_get(hass).async_get(phone)
    app = hass.config_entries.async_get_entry(entry.config_entry_id or "") if entry else None
    if app and app.domain == "mobile_app":
        phone = APP_ACTION + slugify(app.data.get("device_name"))
    return phone if phone.startswith(APP_ACTION) and hass.services.has_service(*phone.split(".", 1)) else None


def notify_call(
    hass: HomeAssistant, phone: str, message: str, *, urgent: bool = False, extras: Mapping[str, Any] | None = None
) -> tuple[str, dict[str, Any]]:
    """Return the action and the data that send a message to a notify entity or action.

    `notify.send_message` takes no extras, so a message that has any goes by the app's own action where there is one.
    """
    data: dict[str, Any] = {"title": NAME, "message": message}
    extras = {**(CRITICAL if urgent else {}), **(extras or {})}
    if extras and (action := app_action(hass, phone)):
        return action, data | {"data": extras}
    return ("notify.send_message", data | {"entity_id": phone}) if hass.states.get(phone) else (phone, data)
