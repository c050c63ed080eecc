"""Make the service calls, one for each group of like devices, and watch what the devices really do."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import ATTR_ASSUMED_STATE, ATTR_ENTITY_ID, STATE_UNAVAILABLE
from homeassistant.core import Context, HomeAssistant, State, callback
from homeassistant.helpers.event import async_track_state_change_event

from .calls import Call
from .steps import Result, Status, Step

_LOGGER = logging.getLogger(__name__)

HEAD_START = 0.1
"""Seconds that a reversible device gets before the reply says that it is under way."""
TIMEOUT = 10
_JAMMED_TIMEOUT = 3  # A lock that was jammed, and stays so, never reports a change.
_AWAITED = {"lock", "alarm_control_panel", "todo"}
_CODE_ERRORS = {"code_arm_required", "add_default_code"}
_MOVING = {"opening", "closing", "arming"}

type LateReport = Callable[[Sequence[Result]], None]


class Runner:
    """Runs calls that have passed the gate."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        self._hass = hass
        self._entry = entry

    async def async_run(
        self, ready: Sequence[tuple[Step, Call]], context: Context, report: LateReport | None, *, patient: bool
    ) -> list[Result]:
        """Run calls on distinct entities. `patient` waits for each device, as is always done for a lock."""
        groups: dict[tuple[str, str, str], list[tuple[Step, Call]]] = defaultdict(list)
        for step, call in ready:
            groups[call.domain or step.entity_id.partition(".")[0], call.service, repr(call.data)].append((step, call))
        batches = [_Batch(self._hass, context, domain, members) for (domain, _, _), members in groups.items()]
        tasks = {
            batch: self._entry.async_create_background_task(self._hass, batch.async_run(), "barnabee action")
            for batch in batches
        }
        if running := [task for task in tasks.values() if not task.done()]:
            await asyncio.wait(running, timeout=HEAD_START)
        if awaited := [
            task for batch, task in tasks.items() if (patient or batch.domain in _AWAITED) and not task.done()
        ]:
            await asyncio.wait(awaited)
        for batch, task in tasks.items():
            if not task.done():
                batch.report = report
        return [result for batch, task in tasks.items() for result in batch.results(final=task.done())]


class _Batch:
    """One service call, and the entities that it is for."""

    def __init__(self, hass: HomeAssistant, context: Context, domain: str, members: list[tuple[Step, Call]]) -> None:
        self._context = context
        self._hass = hass
        self.domain = domain
        self._members = members
        self._before = {step.entity_id: hass.states.get(step.entity_id) for step, _ in members}
        self._returned = False
        self._error = ""
        self.report: LateReport | None = None
        """Set once the reply has gone out with this still under way."""

    async def async_run(self) -> None:
        call = self._members[0][1]
        jammed = any(state and state.state == "jammed" for state in self._before.values())
        try:
            async with asyncio.timeout(_JAMMED_TIMEOUT if jammed else TIMEOUT):
                data = {**call.data, ATTR_ENTITY_ID: list(self._before)}
                await self._hass.services.async_call(
                    self.domain, call.service, data, blocking=not call.is_slow, context=self._context
                )
                self._returned = True
                if not self._is_settled():
                    await self._async_wait_for_states()
        except TimeoutError:
            _LOGGER.debug("%s.%s was not confirmed in time", self.domain, call.service)
        except Exception as err:  # An integration may raise anything, and the reply must still say what happened.
            _LOGGER.debug("%s.%s failed", self.domain, call.service, exc_info=True)
            self._error = (
                "needs its code, which I never handle"
                if getattr(err, "translation_key", "") in _CODE_ERRORS
                else "reported an error"
            )
        if self.report and (failed := [result for result in self.results(final=True) if not result.ok]):
            self.report(failed)

    async def _async_wait_for_states(self) -> None:
        settled = asyncio.Event()

        @callback
        def on_change(_: object) -> None:
            if self._is_settled():
                settled.set()

        unsubscribe = async_track_state_change_event(self._hass, list(self._before), on_change)
        try:
            await settled.wait()
        finally:
            unsubscribe()

    def _is_settled(self) -> bool:
        return all(self._observe(step, call) for step, call in self._members)

    def _observe(self, step: Step, call: Call) -> Status | None:
        """Return what the state shows, or None if it shows nothing yet."""
        before, now = self._before[step.entity_id], self._hass.states.get(step.entity_id)
        if now is None or now.state == STATE_UNAVAILABLE:
            return Status.UNAVAILABLE
        if not (call.states or call.shown):
            return Status.DONE if self._returned else None
        if (now is not before and now.state in _MOVING) or (call.is_slow and self._returned):
            return Status.UNDER_WAY
        if call.is_met(now) or _has_moved(call, before, now):
            return Status.DONE
        if self._returned and (now.state in call.also or now.attributes.get(ATTR_ASSUMED_STATE)):
            return Status.DONE  # A device that only assumes its state will never say more.
        if now.context.parent_id == self._context.id:
            return Status.OVERRULED
        return Status.JAMMED if now.state == "jammed" and now is not before else None

    def _overruled_by(self, state: State) -> str:
        automations = self._hass.states.async_all("automation")
        name = next((each.name for each in automations if each.context.id == state.context.id), None)
        return f"was changed straight back by {f'the automation “{name}”' if name else 'an automation'}"

    def results(self, *, final: bool) -> list[Result]:
        """Say how each entity stands."""
        results = []
        for step, call in self._members:
            now = self._hass.states.get(step.entity_id)
            result = Result(step, Status.UNDER_WAY, self._before[step.entity_id], now, context_id=self._context.id)
            if status := self._observe(step, call):
                reason = self._overruled_by(now) if now and status is Status.OVERRULED else ""
                result = replace(result, status=status, reason=reason)
            elif final and self._error:
                result = replace(result, status=Status.FAILED, reason=self._error)
            elif final:
                result = replace(result, status=Status.JAMMED if now and now.state == "jammed" else Status.NO_RESPONSE)
            results.append(result)
        return results


def _has_moved(call: Call, before: State | None, now: State) -> bool:
    """Accept a setting that changed but not to the very value: devices round to their own steps."""
    if not call.shown or before is None or (call.states and now.state not in call.states):
        return False
    return now.state != before.state or any(
        now.attributes.get(name) != before.attributes.get(name) for name in call.shown
    )
