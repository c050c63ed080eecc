"""Commands that wait for their time, and survive a restart."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import CALLBACK_TYPE, Context, Event, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.event import async_track_point_in_utc_time
from homeassistant.helpers.start import async_at_started
from homeassistant.util import dt as dt_util

from ..language.meaning import Action, Naming, Setting, Unit, Verb
from ..store import CheckedStore
from .gate import Gate
from .steps import Result, Status, Step

MOST_SCHEDULED = 200
_GRACE = timedelta(minutes=5)
"""How late a command may still run, after a restart or while its device is away."""
_RETRY = timedelta(seconds=20)
_SAFE_WHEN_LATE = {Verb.TURN_OFF, Verb.CLOSE, Verb.LOCK, Verb.STOP, Verb.DOCK}
_NOT_STARTED = {Status.UNAVAILABLE, Status.REFUSED, Status.FORBIDDEN, Status.BARRED}


@dataclass(frozen=True, slots=True)
class Scheduled:
    """Steps for later."""

    id: str
    due: datetime
    steps: tuple[Step, ...]
    user_id: str | None = None
    area_id: str | None = None
    is_ending: bool = False
    """It puts back what was done for a while, and so is still right when it is late."""
    start_id: str | None = None
    """The scheduled command that it ends."""
    confirmed: bool = True
    """Whether it had a "yes". If not, it must not open the house because a script has been edited since."""

    def as_dict(self) -> dict[str, Any]:
        """Return the stored form."""
        return asdict(self) | {"due": self.due.isoformat(), "steps": [asdict(step) for step in self.steps]}

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> Scheduled:
        """Read the stored form."""
        steps = tuple(
            Step(str(step["entity_id"]), _action(step["action"]), Naming(step["naming"])) for step in data["steps"]
        )
        due = dt_util.as_utc(datetime.fromisoformat(data["due"]))
        optional = {key: data[key] for key in ("is_ending", "start_id", "confirmed") if key in data}
        return cls(data["id"], due, steps, data["user_id"], data["area_id"], **optional)

    def renamed(self, new_ids: Mapping[str, str]) -> Scheduled:
        """Return it with the entities that have a new id under that id."""
        steps = (replace(step, entity_id=new_ids.get(step.entity_id, step.entity_id)) for step in self.steps)
        return replace(self, steps=tuple(steps))


def _action(data: dict[str, Any]) -> Action:
    setting, unit = data["setting"], data["unit"]
    return Action(Verb(data["verb"]), setting and Setting(setting), data["value"], unit and Unit(unit))


type Report = Callable[[Scheduled, Sequence[Result]], None]
"""Hears of a scheduled command that failed, or with no results, that was missed."""


class Schedule:
    """The waiting commands of the whole house."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry, gate: Gate, report: Report) -> None:
        self._hass, self._entry, self._gate, self._report = hass, entry, gate, report
        self._store = CheckedStore(hass, "schedule")
        self._waiting: dict[str, Scheduled] = {}
        self._timers: dict[str, CALLBACK_TYPE] = {}
        self._missed: set[str] = set()
        self.is_saved = True
        """Whether the latest change is on disk. If not, it holds until a restart, and saving is tried again."""

    async def async_start(self) -> None:
        """Load what was waiting. What fell due in the meantime is looked at once Home Assistant has started."""
        self._waiting = {each.id: each for each in await self._store.async_read(self._parse) or ()}
        self._entry.async_on_unload(
            self._hass.bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, self._on_new_id, event_filter=_changes_id)
        )
        self._entry.async_on_unload(async_at_started(self._hass, self._resume))
        self._entry.async_on_unload(lambda: self._stop_timers(list(self._timers)))

    def _parse(self, data: dict[str, Any]) -> list[Scheduled]:
        # An entity's id may have changed while Barnabee wasn't loaded. Its id in the registry never does.
        registry = er.async_get(self._hass)
        entries = {old: registry.async_get(key) for old, key in data.get("registry_ids", {}).items()}
        new_ids = {old: entry.entity_id for old, entry in entries.items() if entry}
        return [Scheduled.from_dict(each).renamed(new_ids) for each in data["commands"]]

    @callback
    def _on_new_id(self, event: Event[Any]) -> None:
        new_ids = {event.data["old_entity_id"]: event.data["entity_id"]}
        renamed = {key: each.renamed(new_ids) for key, each in self._waiting.items()}
        if renamed != self._waiting:
            self._waiting = renamed
            self._entry.async_create_task(self._hass, self._async_save(), "barnabee schedule")

    @property
    def waiting(self) -> list[Scheduled]:
        """The commands, soonest first."""
        return sorted(self._waiting.values(), key=lambda each: each.due)

    async def async_add(self, commands: Iterable[Scheduled]) -> None:
        """Schedule commands, and save them."""
        for command in commands:
            self._waiting[command.id] = command
            self._arm(command, command.due)
        await self._async_save()

    async def async_cancel(self, ids: Iterable[str], entity_ids: Iterable[str] | None = None) -> list[Scheduled]:
        """Cancel commands and their endings, or only their steps on some entities, and return what was cancelled."""
        ids = set(ids)
        commands = [each for each in self.waiting if ids & {each.id, each.start_id}]
        if cancelled := self._drop(commands, None if entity_ids is None else set(entity_ids)):
            await self._async_save()
        return cancelled

    def _drop(self, commands: Iterable[Scheduled], only: set[str] | None) -> list[Scheduled]:
        cancelled = []
        for command in commands:
            kept = tuple(step for step in command.steps if only is not None and step.entity_id not in only)
            if len(kept) < len(command.steps):
                cancelled.append(replace(command, steps=tuple(step for step in command.steps if step not in kept)))
            if kept:
                self._waiting[command.id] = replace(command, steps=kept)
            else:
                del self._waiting[command.id]
                self._stop_timers([command.id])
        return cancelled

    async def _async_save(self) -> None:
        registry = er.async_get(self._hass)
        entries = (registry.async_get(step.entity_id) for each in self.waiting for step in each.steps)
        self.is_saved = await self._store.async_write(
            {
                "commands": [each.as_dict() for each in self.waiting],
                "registry_ids": {entry.entity_id: entry.id for entry in entries if entry},
            }
        )

    @callback
    def _resume(self, hass: HomeAssistant) -> None:
        self._missed = {each.id for each in self.waiting if dt_util.utcnow() - each.due > _GRACE}
        # What should have both started and ended by now is left as it is.
        over = [each for each in self.waiting if each.start_id in self._waiting and each.due <= dt_util.utcnow()]
        for ending in over:
            start = self._waiting[ending.start_id or ""]
            self._drop([start, ending], None)
            self._report(start, ())
        if over:
            self._entry.async_create_task(hass, self._async_save(), "barnabee schedule")
        for command in self.waiting:
            self._arm(command, command.due)

    def _arm(self, command: Scheduled, when: datetime, tries: int = 0) -> None:
        self._stop_timers([command.id])
        self._timers[command.id] = async_track_point_in_utc_time(
            self._hass, partial(self._on_due, command.id, tries), when
        )

    def _stop_timers(self, ids: Iterable[str]) -> None:
        for each in ids:
            if stop := self._timers.pop(each, None):
                stop()

    @callback
    def _on_due(self, command_id: str, tries: int, now: datetime) -> None:
        del self._timers[command_id]
        self._entry.async_create_task(
            self._hass, self._async_run(self._waiting[command_id], tries), "barnabee scheduled command"
        )

    async def _async_run(self, command: Scheduled, tries: int) -> None:
        missed = command.id in self._missed
        self._missed.discard(command.id)
        steps = [step for step in command.steps if not missed or self._is_safe_when_late(command, step)]
        if len(steps) < len(command.steps):
            self._report(replace(command, steps=tuple(step for step in command.steps if step not in steps)), ())
        outcome = await self._gate.async_run(
            steps, Context(user_id=command.user_id), confirmed=command.confirmed, report=partial(self._report, command)
        )
        failed = [result for result in outcome.results if not result.ok]
        failed += [Result(step, Status.REFUSED, reason="would now open the house") for step in outcome.held]
        away = tuple(result.step for result in failed if result.status is Status.UNAVAILABLE)
        if away and tries < _GRACE / _RETRY and command.id in self._waiting:
            # A device that is away may be back in a moment, above all just after a restart.
            self._waiting[command.id] = replace(command, steps=away)
            self._arm(command, dt_util.utcnow() + _RETRY, tries + 1)
            failed = [result for result in failed if result.step not in away]
        # Nothing is ended that never started. A slow device may yet have obeyed.
        started = {result.step.entity_id for result in outcome.results if result.status not in _NOT_STARTED}
        retried = {step.entity_id for step in away} if command.id in self._timers else set()
        never = {step.entity_id for step in command.steps} - started - retried
        self._drop([each for each in self.waiting if each.start_id == command.id], never)
        if command.id not in self._timers:
            self._waiting.pop(command.id, None)
        if failed:
            self._report(command, failed)
        await self._async_save()

    def _is_safe_when_late(self, command: Scheduled, step: Step) -> bool:
        """Switching off late is still right, and so is putting back. Starting or opening hours late is not."""
        is_right = command.is_ending or step.action.verb in _SAFE_WHEN_LATE
        return is_right and not self._gate.needs_yes([step], later=True)


@callback
def _changes_id(data: Any) -> bool:
    return "old_entity_id" in data
