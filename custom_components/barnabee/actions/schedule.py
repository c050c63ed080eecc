"""Commands that wait for their time, and survive a restart."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import CALLBACK_TYPE, Context, HomeAssistant, callback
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


@dataclass(frozen=True, slots=True)
class Scheduled:
    """Steps for later. Any that open the house were confirmed when they were scheduled."""

    id: str
    due: datetime
    steps: tuple[Step, ...]
    user_id: str | None = None
    area_id: str | None = None

    def as_dict(self) -> dict[str, Any]:
        """Return the stored form."""
        return asdict(self) | {"due": self.due.isoformat(), "steps": [asdict(step) for step in self.steps]}

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> Scheduled:
        """Read the stored form."""
        steps = tuple(
            Step(str(step["entity_id"]), _action(step["action"]), Naming(step["naming"])) for step in data["steps"]
        )
        return cls(
            data["id"], dt_util.as_utc(datetime.fromisoformat(data["due"])), steps, data["user_id"], data["area_id"]
        )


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

    async def async_start(self) -> None:
        """Load what was waiting. What fell due in the meantime is looked at once Home Assistant has started."""
        stored = await self._store.async_read(lambda data: [Scheduled.from_dict(each) for each in data["commands"]])
        self._waiting = {each.id: each for each in stored or ()}
        self._entry.async_on_unload(async_at_started(self._hass, self._resume))
        self._entry.async_on_unload(lambda: self._stop_timers(list(self._timers)))

    @property
    def waiting(self) -> list[Scheduled]:
        """The commands, soonest first."""
        return sorted(self._waiting.values(), key=lambda each: each.due)

    async def async_add(self, commands: Iterable[Scheduled]) -> None:
        """Schedule commands. They are on disk before this returns."""
        for command in commands:
            self._waiting[command.id] = command
            self._arm(command, command.due)
        await self._async_save()

    async def async_cancel(self, ids: Iterable[str], entity_ids: Iterable[str] | None = None) -> list[Scheduled]:
        """Cancel commands, or only their steps on some entities, and return what was cancelled."""
        only = None if entity_ids is None else set(entity_ids)
        cancelled = []
        for command in [self._waiting[each] for each in ids if each in self._waiting]:
            kept = tuple(step for step in command.steps if only is not None and step.entity_id not in only)
            if len(kept) < len(command.steps):
                cancelled.append(replace(command, steps=tuple(step for step in command.steps if step not in kept)))
            if kept:
                self._waiting[command.id] = replace(command, steps=kept)
            else:
                del self._waiting[command.id]
                self._stop_timers([command.id])
        if cancelled:
            await self._async_save()
        return cancelled

    async def _async_save(self) -> None:
        await self._store.async_save({"commands": [each.as_dict() for each in self.waiting]})

    @callback
    def _resume(self, hass: HomeAssistant) -> None:
        self._missed = {each.id for each in self.waiting if dt_util.utcnow() - each.due > _GRACE}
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
        # Switching off late is still right. Switching on, or opening, hours late is not.
        missed = command.id in self._missed
        self._missed.discard(command.id)
        steps = [step for step in command.steps if not missed or step.action.verb in _SAFE_WHEN_LATE]
        if len(steps) < len(command.steps):
            self._report(replace(command, steps=tuple(step for step in command.steps if step not in steps)), ())
        outcome = await self._gate.async_run(
            steps, Context(user_id=command.user_id), confirmed=True, report=partial(self._report, command)
        )
        failed = [result for result in outcome.results if not result.ok]
        away = tuple(result.step for result in failed if result.status is Status.UNAVAILABLE)
        if away and tries < _GRACE / _RETRY and command.id in self._waiting:
            # A device that is away may be back in a moment, above all just after a restart.
            self._waiting[command.id] = replace(command, steps=away)
            self._arm(command, dt_util.utcnow() + _RETRY, tries + 1)
            failed = [result for result in failed if result.step not in away]
        if command.id not in self._timers:
            self._waiting.pop(command.id, None)
        if failed:
            self._report(command, failed)
        await self._async_save()
