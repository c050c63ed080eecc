"""The job as the rest of Barnabee sees it."""

from collections.abc import Callable
from dataclasses import asdict
from datetime import datetime, timedelta
from typing import Any

from homeassistant.config_entries import ConfigEntry, ConfigEntryState
from homeassistant.core import CALLBACK_TYPE, HassJob, HomeAssistant, callback
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers.entity import Entity
from homeassistant.helpers.event import async_call_later
from homeassistant.helpers.start import async_at_started
from homeassistant.util import dt as dt_util

from ..const import DOMAIN
from ..home import Home
from ..models import Models
from ..ports import Announcer, Connections, Topic
from .assessment import Assessor, Tools
from .discretion import Discretion
from .entities import Counter, SituationEvent
from .inputs.messages import spoken_name
from .lessons import Lessons
from .memory import Memory, Query, Term
from .mutes import Mute, Mutes, sensor_id
from .outputs import Outputs
from .pipeline.readings import TYPES, Role
from .pipeline.situation import Assessment, Change, Finding, Grade, Kind, Phase, Situation, assessed
from .plan_source import PlanSource
from .replay import ReplayRefused, replay
from .settings import Settings
from .talk.asking import read_asking
from .talk.topic import SituationTopic
from .teaching import Teaching, is_teachable
from .views import evidence_data, plan_data, situation_data
from .watcher import Watcher

EVENT_SITUATION = "barnabee_situation"
EVENT_SITUATION_UPDATED = "barnabee_situation_updated"
_TRIGGERS_ATTACH = 1
_ASK_AFTER = timedelta(hours=1)
"""Whom to tell is better asked before the first alarm, but not while the user is still setting Barnabee up."""

type Listener = Callable[[Change, dict[str, Any]], None]


class Situations:
    """Watches, remembers and tells. Its methods check no permissions: their callers do."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        home: Home,
        models: Models,
        announcer: Announcer,
        connections: Connections,
    ) -> None:
        self._hass = hass
        self._entry = entry
        self._home = home
        self._settings = settings = Settings.of(entry.options)
        self._plans = plans = PlanSource(home, connections, {each["room"]: each["zone"] for each in settings.rooms})
        self._mutes = Mutes(hass)
        discretion = Discretion(home, plans.quick)
        self._memory = memory = Memory(hass, entry, settings, models, discretion)
        self._watcher = watcher = Watcher(entry, home, settings, plans, self._is_unwanted, self._on_change)
        self.lessons = Lessons(hass)
        self.teaching = Teaching(hass, self.lessons, watcher, memory)
        self._outputs = Outputs(hass, entry, settings, announcer, memory, discretion)
        tools = Tools(home, settings, plans, memory, discretion, watcher)
        self._assessor = Assessor(entry, models, tools, self._async_assessed)
        self._listeners: list[Listener] = []
        self._held: list[Change] | None = []
        self.topic: Topic = SituationTopic(home, settings, plans, memory, discretion, watcher, self.teaching)

    async def async_start(self) -> None:
        """Restore what was learned, and start watching."""
        await self._plans.async_refresh()
        await self._mutes.async_load()
        await self.lessons.async_load()
        await self._watcher.async_load()
        await self._memory.async_start(still_open=set(self._watcher.pipeline.learned.open))
        self._outputs.start()
        self.teaching.start(self._entry)
        await self._watcher.async_start()
        self._entry.async_on_unload(async_at_started(self._hass, self._on_started))
        asking = HassJob(self._ask_whom_to_tell, cancel_on_shutdown=True)
        self._entry.async_on_unload(async_call_later(self._hass, _ASK_AFTER, asking))

    def sensors(self) -> list[Entity]:
        """Return the counters."""
        watcher = self._watcher
        return [
            Counter(self._entry, "readings_received", lambda: watcher.counts.received),
            Counter(self._entry, "readings_invalid", lambda: watcher.counts.invalid),
            Counter(self._entry, "readings_suppressed", lambda: watcher.pipeline.suppressed),
            Counter(self._entry, "situations_raised", lambda: watcher.counts.raised),
        ]

    def events(self) -> list[Entity]:
        """Return the event entity."""
        return [SituationEvent(self._entry, self.async_listen)]

    def diagnostics(self) -> dict[str, Any]:
        """Return counts and settings."""
        pipeline = self._watcher.pipeline
        return (
            asdict(self._watcher.counts)
            | {
                "suppressed": pipeline.suppressed,
                "sensors": len(pipeline.learned.tracks),
                "open": len(pipeline.learned.open),
                "subscriptions": self._watcher.subscriptions.count,
                "zones": len(self._plans.current().zones),
                "mutes": len(self._mutes.current()),
                "lessons": len(self.lessons.listed()),
                "knows_history": pipeline.learned.knows_history,
                "assess": self._settings.assess,
                "chroma": self._memory.chroma_status,
            }
            | asdict(self._settings.tuning)
        )

    @callback
    def async_listen(self, listener: Listener) -> CALLBACK_TYPE:
        """Call back with each change of a situation, minor ones included, and its event data."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    async def async_search(
        self,
        query: str = "",
        *,
        area: str | None = None,
        since: datetime | None = None,
        until: datetime | None = None,
        minor: bool = False,
        limit: int = 20,
    ) -> list[dict[str, Any]]:
        """Return situations, newest first. A place or time in the words counts, unless one is given apart."""
        plan = self._plans.current()
        asking = read_asking(query, self._home.lexicon, plan)
        start, end = since, until
        if not since and not until:
            if asking.has_unread_time(now := dt_util.now()):
                raise ServiceValidationError(translation_domain=DOMAIN, translation_key="recall_time")
            start, end = asking.stretch(now) or (None, None)
        zones = {plan.zone_id(area)} if area else asking.zones
        found = await self._memory.async_search(
            Query(
                asking.terms,
                query,
                None if zones is None else frozenset().union(*map(plan.around, zones)),
                start.timestamp() if start else None,
                end.timestamp() if end else None,
                told=not minor,
                limit=limit,
            )
        )
        # What is still open is fresher in the pipeline than on the disk.
        return [situation_data(self._watcher.pipeline.learned.open.get(each.id, each), plan) for each in found]

    async def async_get(self, situation_id: str) -> dict[str, Any] | None:
        """Return one situation with its `evidence`: the readings that caused it, and what was usual."""
        if (situation := await self._async_find(situation_id)) is None:
            return None
        more = {"evidence": evidence_data(situation), "teachable": is_teachable(situation)}
        return situation_data(situation, self._plans.current()) | more

    async def async_clear(self) -> None:
        """Forget every situation. Baselines and mutes stay."""
        await self._memory.async_clear()

    async def async_floor_plan(self) -> dict[str, Any]:
        """Return the zones, sensors and cameras."""
        return plan_data(await self._plans.async_refresh())

    def mutes(self) -> list[dict[str, Any]]:
        """Return each mute's `sensor`, `kind` and `until`."""
        return [mute.as_dict() for mute in self._mutes.current()]

    async def async_mute(self, sensor: str | None, kind: str | None, duration: timedelta | None = None) -> None:
        """Stop raising a sensor, a kind, or one kind from one sensor."""
        until = None if duration is None else (dt_util.utcnow() + duration).timestamp()
        sensor = sensor and await self._async_sensor_id(sensor)
        await self._mutes.async_add(Mute(sensor, Kind(kind) if kind else None, until))

    async def async_unmute(self, sensor: str | None, kind: str | None) -> None:
        """Remove the mute for exactly this sensor and kind."""
        if sensor and all(mute.sensor != sensor for mute in self._mutes.current()):
            sensor = await self._async_sensor_id(sensor)
        await self._mutes.async_remove(sensor, Kind(kind) if kind else None)

    async def async_replay(self, path: str) -> dict[str, Any]:
        """Run a log through a fresh pipeline. Nothing is stored, fired or spent."""
        plan, zone = await self._plans.async_refresh(), dt_util.get_default_time_zone()
        decoder = self._watcher.new_decoder()

        def run() -> dict[str, Any]:
            result = replay(self._hass.config.config_dir, path, zone, self._settings.tuning, decoder)
            return {
                "situations": [situation_data(situation, plan) for situation in result.situations],
                "received": result.received,
                "invalid": result.invalid,
                "suppressed": result.suppressed,
                "faults": [{"line": line, "cause": cause} for line, cause in result.faults],
            }

        try:
            return await self._hass.async_add_executor_job(run)
        except ReplayRefused as err:
            raise ServiceValidationError(
                translation_domain=DOMAIN,
                translation_key=err.reason,
                translation_placeholders={"path": path} | err.details,
            ) from None

    async def _async_sensor_id(self, given: str) -> str:
        """Resolve a sensor's id or name. One that a situation lists needn't have been heard from lately."""
        sensors = self._watcher.sensors()
        if given not in self._home.things and all(each.id != given for each in sensors):
            query = Query((Term(phrases=(spoken_name(given),)),), told=False)
            found = await self._memory.async_search(query)
            sensors += [each.sensor for situation in found for each in situation.findings if each.sensor.id == given]
        return sensor_id(given, self._home, sensors)

    def _is_unwanted(self, finding: Finding) -> bool:
        return self._mutes.cover(finding) or self.lessons.cover(finding)

    @callback
    def _on_started(self, hass: HomeAssistant) -> None:
        if self._entry.state is ConfigEntryState.LOADED:
            # Automations attach their triggers on this same event.
            self._entry.async_on_unload(async_call_later(hass, _TRIGGERS_ATTACH, self._release))
        else:
            self._entry.async_on_unload(self._entry.async_on_state_change(self._release))

    @callback
    def _release(self, now: datetime | None = None) -> None:
        held, self._held = self._held or [], None
        for change in held:
            self._pass_on(change)

    @callback
    def _ask_whom_to_tell(self, now: datetime) -> None:
        if any(TYPES[each.type].role is Role.ALARM for each in self._watcher.sensors()):
            self._outputs.ask_whom_to_tell()

    def _on_change(self, change: Change) -> None:
        self._outputs.post(change)
        if self._held is None:
            self._pass_on(change)
        else:
            # Until Home Assistant has started, no automation listens and no speaker is there: an alarm would be lost.
            self._held.append(change)

    def _pass_on(self, change: Change) -> None:
        matters = change.phase is not Phase.REDRAWN
        if matters:
            self._memory.remember(change)
        data = situation_data(change.situation, self._plans.quick()) | {"phase": str(change.phase)}
        if matters and change.situation.grade is not Grade.MINOR:
            self._hass.bus.async_fire(EVENT_SITUATION if change.is_news else EVENT_SITUATION_UPDATED, data)
            self._outputs.tell(change, data)
            if self._settings.assess:
                self._assessor.consider(change)
        for listener in list(self._listeners):
            listener(change, data)

    async def _async_find(self, situation_id: str) -> Situation | None:
        return self._watcher.pipeline.learned.open.get(situation_id) or await self._memory.async_get(situation_id)

    async def _async_assessed(self, situation_id: str, assessment: Assessment) -> None:
        if situation := await self._async_find(situation_id):
            change = assessed(situation, assessment, dt_util.utcnow().timestamp())
            self._watcher.pipeline.amend(change.situation)
            self._on_change(change)
