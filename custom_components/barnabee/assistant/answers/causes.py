"""Find who or what made a change."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from enum import Enum, auto
from typing import Any

from homeassistant.core import HomeAssistant, State

from .recorded import async_logbook

_LEAD = timedelta(minutes=1)  # The automation that made a change may have started a while before it.
_SLACK = 0.001  # Seconds by which the logbook's time of a change may differ from the history's.
_RUNS = {"automation_triggered": "automation", "script_started": "script"}


class By(Enum):
    """What sort of thing made a change."""

    AUTOMATION = auto()
    USER = auto()
    ACTION = auto()
    """An action was called with no user: by a voice satellite, or by an integration."""
    DEVICE = auto()
    """Nothing in Home Assistant asked for it."""


@dataclass(frozen=True, slots=True)
class Cause:
    """What made a change. The name is a user's, or "automation Night lights"."""

    by: By
    name: str = ""


async def async_causes(hass: HomeAssistant, changes: Sequence[State]) -> list[Cause | None]:
    """Return the cause of each of an entity's changes, oldest first, or None where there is no record of one."""
    if not changes:
        return []
    entity_id, current = changes[0].entity_id, hass.states.get(changes[0].entity_id)
    start, end = changes[0].last_changed - _LEAD, changes[-1].last_changed + timedelta(seconds=1)
    entries, causes = await async_logbook(hass, entity_id, start, end), []
    for change in changes:
        moment = change.last_changed.timestamp()
        entry = next((each for each in entries if abs(each["when"] - moment) < _SLACK and "state" in each), {})
        is_current = current is not None and abs(current.last_changed_timestamp - moment) < _SLACK
        causes.append(await _async_cause(hass, entry, current.context.user_id if current and is_current else None))
    return causes


async def _async_cause(hass: HomeAssistant, entry: Mapping[str, Any], user_id: str | None) -> Cause | None:
    if kind := _RUNS.get(entry.get("context_event_type", "")):
        # The name of an automation is told although it isn't exposed: it is the whole answer. Its trigger may name
        # unexposed entities, so that is left out.
        name = entry.get("context_name") or entry.get("context_entity_id_name") or ""
        return Cause(By.AUTOMATION, f"{kind} {name}".strip())
    if user_id := entry.get("context_user_id") or user_id:
        user = await hass.auth.async_get_user(user_id)
        return Cause(By.USER, user.name if user and user.name else "a user")
    if entry.get("context_event_type") == "call_service":
        return Cause(By.ACTION)
    return Cause(By.DEVICE) if entry else None
