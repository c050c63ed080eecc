"""Tell the household, in the ways that it has asked for. What is urgent always leaves a notification."""

import logging
from collections.abc import Awaitable
from datetime import datetime, timedelta
from typing import Any

import probatio
from homeassistant.components import persistent_notification
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.event import async_track_time_change
from homeassistant.helpers.importlib import async_import_module
from homeassistant.helpers.json import json_dumps
from homeassistant.util import dt as dt_util

from ..const import DOMAIN, NAME
from ..markdown import escape
from ..phones import notify_call
from ..ports import Announcer
from .discretion import Discretion
from .memory import Memory, Query
from .pipeline.situation import WORTH_TELLING, Change, Grade, Situation
from .pipeline.wording import clock_time
from .repairs import ISSUE, async_ask_whom_to_tell
from .settings import Settings
from .teaching import phone_button

_LOGGER = logging.getLogger(__name__)
_MOST_WRITTEN, _MOST_SPOKEN = 10, 3
_HARMFUL = 0.6
"""From this severity on, what can't wait is worth a notification to a household that has asked for no alerts."""


class Outputs:
    """What can't wait goes out at once, and the rest in a daily digest."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        settings: Settings,
        announcer: Announcer,
        memory: Memory,
        discretion: Discretion,
    ) -> None:
        self._hass = hass
        self._entry = entry
        self._settings = settings
        self._announcer = announcer
        self._memory = memory
        self._discretion = discretion

    @property
    def _reaches_people(self) -> bool:
        return bool(self._settings.notify or self._settings.announce)

    def start(self) -> None:
        """Schedule the digest."""
        if not self._reaches_people:
            return
        ir.async_delete_issue(self._hass, DOMAIN, ISSUE)
        if at := dt_util.parse_time(self._settings.digest_time):
            stop = async_track_time_change(self._hass, self._async_digest, at.hour, at.minute, at.second)
            self._entry.async_on_unload(stop)

    def ask_whom_to_tell(self) -> None:
        """Raise an issue, unless the options already say."""
        if not self._reaches_people:
            async_ask_whom_to_tell(self._hass)

    def post(self, change: Change) -> None:
        """Leave a notification of what is urgent, or does harm and reaches nobody. This works even during start-up."""
        situation = change.situation
        urgent = situation.grade is Grade.URGENT
        harmful = situation.is_pressing and situation.severity >= _HARMFUL
        if change.is_news and (urgent or (harmful and not self._reaches_people)):
            at = clock_time(dt_util.utcnow().timestamp(), dt_util.get_default_time_zone())
            title = f"{NAME}: urgent at {at}" if urgent else f"{NAME} at {at}"
            persistent_notification.async_create(
                self._hass, escape(situation.summary), title, f"{DOMAIN}_situation_{situation.id}"
            )
            self.ask_whom_to_tell()

    def tell(self, change: Change, data: dict[str, Any]) -> None:
        """Pass on a change. Each way runs by itself, so that a slow one holds up no other."""
        situation = change.situation
        if topic := self._settings.publish_topic:
            self._send(topic, self._async_publish(topic, data))
        if not (change.is_news and situation.is_pressing):
            return
        urgent = situation.grade is Grade.URGENT
        self._notify(situation.summary, phone_button(situation), urgent=urgent)
        sayable = (
            situation if urgent else self._discretion.shareable(situation, movements=self._settings.recall_movements)
        )
        if sayable and self._settings.announce:
            # Said where people are, which may not be where it is happening.
            words, about = self._discretion.summary(sayable.findings), self._discretion.entities(sayable)
            self._send("a speaker", self._announcer.async_say(words, about=about, urgent=urgent))

    async def _async_digest(self, now: datetime) -> None:
        since = (dt_util.as_local(now) - timedelta(days=1)).timestamp()
        found = await self._memory.async_search(Query(since=since, told=True, limit=200))
        due = sorted(filter(_belongs_in_digest, found), key=lambda each: (-each.severity, each.raised))
        if due:
            self._notify(_digest(due, _MOST_WRITTEN, "\n"), phone_button(due[0]) if len(due) == 1 else None)
        movements = self._settings.recall_movements
        sayable = [shared for each in due if (shared := self._discretion.shareable(each, movements=movements))]
        if sayable and self._settings.announce:
            self._send("a speaker", self._announcer.async_say(_digest(sayable, _MOST_SPOKEN, " ")))

    def _notify(self, message: str, extras: dict[str, Any] | None, *, urgent: bool = False) -> None:
        for target in self._settings.notify:
            action, data = notify_call(self._hass, target, message, urgent=urgent, extras=extras)
            calling = self._hass.services.async_call("notify", action.removeprefix("notify."), data, blocking=True)
            self._send(target, calling)

    async def _async_publish(self, topic: str, data: dict[str, Any]) -> None:
        if not self._hass.config_entries.async_loaded_entries("mqtt"):
            raise HomeAssistantError("the MQTT integration is not loaded")
        mqtt = await async_import_module(self._hass, "homeassistant.components.mqtt")
        await mqtt.async_publish(self._hass, topic, json_dumps(data), qos=1)

    def _send(self, target: str, sending: Awaitable[object]) -> None:
        async def send() -> None:
            try:
                await sending
            except (HomeAssistantError, probatio.Invalid) as err:
                _LOGGER.warning("Could not send a situation to %s: %s", target, err)

        self._entry.async_create_background_task(self._hass, send(), "send a situation")


def _belongs_in_digest(situation: Situation) -> bool:
    """Leave out what was told at once, and what a model found harmless."""
    harmless = situation.assessment is not None and situation.assessment.severity < WORTH_TELLING
    return not situation.is_pressing and not harmless


def _digest(situations: list[Situation], most: int, separator: str) -> str:
    lines = ["In the last day:", *(each.summary for each in situations[:most])]
    if len(situations) > most:
        lines.append(f"And {len(situations) - most} more.")
    return separator.join(lines)
