"""Take "that's normal", whether it comes from the panel, an action, a phone or a voice."""

from collections.abc import Mapping, Sequence
from typing import Any

from homeassistant.auth.permissions.const import POLICY_CONTROL
from homeassistant.components import persistent_notification
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import Context, Event, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.util import dt as dt_util

from ..const import DOMAIN, NAME
from ..markdown import escape
from .lessons import Lesson, Lessons, can_be_normal
from .memory import Memory
from .pipeline.situation import Finding, Situation
from .watcher import Watcher

_PHONE_EVENT = "mobile_app_notification_action"
_PHONE_ACTION = "BARNABEE_NORMAL_"


def is_teachable(situation: Situation) -> bool:
    """Say whether a situation may be called normal."""
    return all(map(can_be_normal, situation.findings))


def phone_button(situation: Situation) -> dict[str, Any] | None:
    """Return the extras that give a notification its "That's normal" button."""
    button = {"action": _PHONE_ACTION + situation.id, "title": "That's normal", "authenticationRequired": True}
    return {"actions": [button]} if is_teachable(situation) else None


class Teaching:
    """Turns a situation into lessons, and ends it."""

    def __init__(self, hass: HomeAssistant, lessons: Lessons, watcher: Watcher, memory: Memory) -> None:
        self._hass = hass
        self._lessons = lessons
        self._watcher = watcher
        self._memory = memory

    def start(self, entry: ConfigEntry) -> None:
        """Listen for the button on phones."""
        entry.async_on_unload(self._hass.bus.async_listen(_PHONE_EVENT, self._async_on_button, event_filter=_is_ours))

    async def async_allows(self, context: Context) -> bool:
        """Say whether somebody may teach. A user who may only look may not."""
        if context.user_id is None:
            return True
        user = await self._hass.auth.async_get_user(context.user_id)
        return user is not None and (user.is_admin or user.permissions.access_all_entities(POLICY_CONTROL))

    async def async_teach(self, situation_id: str) -> None:
        """Learn that a situation is normal."""
        situation = self._watcher.pipeline.learned.open.get(situation_id) or await self._memory.async_get(situation_id)
        if situation is None or not is_teachable(situation):
            key = "normal_alarm" if situation else "normal_unknown"
            raise ServiceValidationError(translation_domain=DOMAIN, translation_key=key)
        await self.async_teach_findings(situation.findings)

    async def async_teach_findings(self, findings: Sequence[Finding]) -> None:
        """Learn that some findings are normal."""
        now = dt_util.utcnow().timestamp()
        self._watcher.pipeline.dismiss(findings, now)
        await self._lessons.async_add([Lesson.of(finding, now) for finding in findings])
        self._watcher.advance()

    async def _async_on_button(self, event: Event[Mapping[str, Any]]) -> None:
        if await self.async_allows(event.context):
            try:
                await self.async_teach(event.data["action"].removeprefix(_PHONE_ACTION))
            except HomeAssistantError as err:
                persistent_notification.async_create(self._hass, escape(str(err)), NAME, f"{DOMAIN}_normal")


@callback
def _is_ours(data: Mapping[str, Any]) -> bool:
    return str(data.get("action")).startswith(_PHONE_ACTION)
