"""Reach the household's phones: what makes a message critical, and which action takes such extras."""

from collections.abc import Mapping
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, State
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
        phone = _action_of(app)
    return phone if phone.startswith(APP_ACTION) and hass.services.has_service(*phone.split(".", 1)) else None


def app_phones(hass: HomeAssistant, user_id: str | None = None) -> tuple[str, ...]:
    """Return the actions of the phones that have the companion app, or only of those that a user is signed in to."""
    actions = (f"notify.{name}" for name in hass.services.async_services_for_domain("notify"))
    phones = sorted(action for action in actions if action.startswith(APP_ACTION))
    apps = [app for app in hass.config_entries.async_entries("mobile_app") if app.data.get("user_id") == user_id]
    return tuple(phone for phone in phones if user_id is None or phone in map(_action_of, apps))


def phones_of(hass: HomeAssistant, person: State) -> tuple[str, ...]:
    """Match a person's phones by the app's registration, then by a tracker's id, and only then by their name."""
    phones, trackers = app_phones(hass), person.attributes.get("device_trackers") or ()
    entry_ids = {entry.config_entry_id for each in trackers if (entry := er.async_get(hass).async_get(each))}
    user_id, first = person.attributes.get("user_id"), slugify(person.name).partition("_")[0]
    matches = (
        [_action_of(app) for app in hass.config_entries.async_entries("mobile_app") if app.entry_id in entry_ids],
        [APP_ACTION + tracker.partition(".")[2] for tracker in trackers],
        app_phones(hass, user_id) if user_id else (),
        [phone for phone in phones if phone.removeprefix(APP_ACTION).partition("_")[0] in {first, f"{first}s"}],
    )
    return next((own for match in matches if (own := tuple(phone for phone in phones if phone in match))), ())


def _action_of(app: ConfigEntry) -> str:
    return APP_ACTION + slugify(app.data.get("device_name"))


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
