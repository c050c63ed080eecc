"""Build the assistant from its parts."""

from collections.abc import Callable
from time import perf_counter
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import Context, HomeAssistant
from homeassistant.helpers.entity import Entity
from homeassistant.helpers.start import async_at_started
from homeassistant.util import dt as dt_util

from ..actions.gate import CONF_CONFIRM_UNLOCK, Gate
from ..actions.schedule import Schedule
from ..home import Home
from ..models import Models
from ..ports import Activity, Announcer, Courier, Reply, Request, Topic
from .agenda.book import Agenda
from .agenda.entities import DueEvent, NextAlarmSensor
from .answers import Answers
from .context import HomeContext
from .core import CoreSentences, CoreTurn
from .dialog import Dialog, Route
from .executing import Executor
from .explaining import async_explain
from .late_failures import LateFailures
from .local import LocalPath
from .memory import Conversations
from .model import ModelTurn
from .notebook import Notebook
from .options import CONF_KEEP_HISTORY
from .reading import Reader
from .remarks import Remarks
from .repairs import Checks
from .requests import Handled, RequestLog
from .sensors import RequestsSensor
from .skills.house import House
from .skills.loader import Skills


class Assistant:
    """The conversation agent's job."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        home: Home,
        models: Models,
        context: HomeContext,
        *,
        announcer: Announcer,
        courier: Courier,
        activity: Activity,
        topics: tuple[Topic, ...],
    ) -> None:
        self._entry, self.home, self._context, self._activity = entry, home, context, activity
        conversations, trouble = Conversations(), LateFailures(entry, home, announcer)
        self.gate = Gate(entry, home)
        self.schedule = Schedule(hass, entry, self.gate, trouble.scheduled)
        self.doer = Executor(home, self.gate, self.schedule, conversations, trouble.failed)
        self.agenda, self.notebook = Agenda(hass, entry, courier), Notebook(hass)
        house = House(entry, home, self.doer, self.schedule, conversations, courier, self.agenda, self.notebook)
        self.skills = Skills(house)
        self.checks = Checks(entry, home)
        self.log = RequestLog(hass, keep=entry.options.get(CONF_KEEP_HISTORY, True))
        local = LocalPath(
            home, self.doer, Answers(home), Remarks(home, self.doer, self.schedule, conversations), conversations
        )
        model_turn = ModelTurn(hass, home, models, context, self.doer)
        sentences, reader = CoreSentences(hass, entry), Reader(home, local, self.skills)
        self._dialog = Dialog(
            entry, home, conversations, sentences, reader, local, self.doer, topics, models, model_turn
        )

    async def async_start(self) -> None:
        """Start each part."""
        for part in (self.schedule, self.agenda, self.notebook, self._dialog.sentences, self.checks):
            await part.async_start()
        self._entry.async_on_unload(async_at_started(self.home.hass, self._async_warm_up))

    async def _async_warm_up(self, _: HomeAssistant) -> None:
        await self._dialog.reader.async_load()

    async def async_turn(self, request: Request, core: CoreTurn, on_text: Callable[[str], None]) -> Reply:
        """Handle one turn. A model's reply is also streamed to `on_text`."""
        started = perf_counter()
        with self._activity.thinking():
            reply, route = await self._dialog.async_turn(request, core, on_text)
        milliseconds = (perf_counter() - started) * 1000
        self.log.add(
            Handled(
                dt_util.utcnow(), request.text, reply.speech, str(route), milliseconds, reply.tokens, request.area_id
            )
        )
        return reply

    async def async_explain(self, text: str, device_id: str | None = None) -> dict[str, Any]:
        """Show how a sentence would be handled."""
        request = Request(text, Context(), device_id=device_id, area_id=self.home.area_of(device_id))
        return await async_explain(self._dialog, self._context, request)

    def sensors(self) -> list[Entity]:
        """Return the sensors."""
        routes = [*Route, *(job.name for job in self._dialog.jobs)]
        return [RequestsSensor(self._entry, self.log, routes), NextAlarmSensor(self._entry, self.agenda)]

    def events(self) -> list[Entity]:
        """Return the event entities."""
        return [DueEvent(self._entry)]

    def diagnostics(self) -> dict[str, Any]:
        """Return counts and settings."""
        return {
            "requests": dict(self.log.by_route),
            "scheduled": len(self.schedule.waiting),
            "alarms_and_reminders": len(self.agenda.items()),
            "notes": len(self.notebook.notes),
            "custom_sentences": self._dialog.sentences.exist,
            CONF_CONFIRM_UNLOCK: self._entry.options.get(CONF_CONFIRM_UNLOCK, False),
            CONF_KEEP_HISTORY: self.log.keeps,
        }
