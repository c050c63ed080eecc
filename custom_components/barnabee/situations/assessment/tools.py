"""What a model may see of a situation, and what it may look up. Nothing here changes anything."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.importlib import async_import_module
from homeassistant.util import dt as dt_util

from ...home import Home
from ...models import Image, Tool, ToolResult
from ..discretion import Discretion
from ..memory import Memory, Query, Term
from ..pipeline.readings import MINUTE, TYPES, Role
from ..pipeline.situation import Finding, Situation
from ..pipeline.tracks import Track
from ..plan_source import PlanSource
from ..settings import Settings
from ..watcher import Watcher
from .budget import Budget

TIMEOUT = 5
_MOST_SENSORS, _MOST_READINGS, _MOST_SIMILAR = 20, 6, 5
_SNAPSHOT_SIZE = (1024, 768)
_ZONE = {"type": "object", "properties": {"zone": {"type": "string"}}, "required": ["zone"]}

type _Result = ToolResult | Mapping[str, Any]
type _Run = Callable[[Mapping[str, Any]], Awaitable[_Result]]


class Tools:
    """Unexposed entities are absent from all of it, and a camera is there only if the user opted it in."""

    def __init__(
        self,
        home: Home,
        settings: Settings,
        plans: PlanSource,
        memory: Memory,
        discretion: Discretion,
        watcher: Watcher,
    ) -> None:
        self.hass: HomeAssistant = home.hass
        self._home = home
        self._cameras = settings.cameras
        self._plans = plans
        self._memory = memory
        self._discretion = discretion
        self._watcher = watcher
        self._budget = Budget(settings.tool_budget)

    def describe(self, situation: Situation) -> dict[str, Any] | None:
        """Return a situation as a model may see it, or None if it may see none of it."""
        if (shared := self._discretion.shareable(situation, movements=True)) is None:
            return None
        return {
            "summary": shared.summary,
            "time": f"{dt_util.as_local(dt_util.utc_from_timestamp(shared.raised)):%A %Y-%m-%d %H:%M}",
            "severity": shared.severity,
            "zones": shared.zones,
            "findings": [self._finding(finding) for finding in shared.findings[:_MOST_SENSORS]],
        }

    def about(self, situation: Situation) -> list[Tool]:
        """Return the tools for looking into a situation."""
        similar = partial(self._async_similar, situation)
        tools: list[tuple[str, str, Mapping[str, Any] | None, _Run]] = [
            ("floor_plan_query", "The zones next to a zone, and the cameras that see it.", _ZONE, self._async_plan),
            ("get_recent_state", "The latest readings of the sensors in a zone.", _ZONE, self._async_state),
            ("similar_situations", "Earlier situations of this kind, here or next door.", None, similar),
        ]
        if self._cameras:
            camera = {"camera": {"type": "string", "enum": list(self._cameras)}}
            schema = {"type": "object", "properties": camera, "required": ["camera"]}
            tools.append(("get_camera_snapshot", "What a camera sees now.", schema, self._async_snapshot))
        return [Tool(name, what, schema, partial(self._async_limited, run)) for name, what, schema, run in tools]

    async def _async_limited(self, run: _Run, arguments: Mapping[str, Any]) -> _Result:
        if not self._budget.spend():
            raise HomeAssistantError("the budget for tools is spent. Answer with what you know.")
        try:
            async with asyncio.timeout(TIMEOUT):
                return await run(arguments)
        except TimeoutError:
            raise HomeAssistantError(f"there was no answer in {TIMEOUT} seconds.") from None

    async def _async_plan(self, arguments: Mapping[str, Any]) -> _Result:
        plan = self._plans.current()
        zone = plan.zone_id(arguments["zone"])

        def sees(camera: str) -> bool:
            placed, thing = plan.cameras.get(camera), self._home.things.get(camera)
            return zone in placed.sees if placed and placed.sees else bool(thing and thing.area_id == zone)

        return {
            "zone": zone,
            "floor": plan.floor(zone),
            "adjacent": sorted(plan.around(zone) - {zone}),
            "cameras": list(filter(sees, self._cameras)),
        }

    async def _async_state(self, arguments: Mapping[str, Any]) -> _Result:
        zone = self._plans.current().zone_id(arguments["zone"])
        tracks = [
            track
            for track in self._watcher.pipeline.learned.tracks.values()
            if track.sensor.zone == zone and track.value is not None and self._discretion.named(track.sensor)
        ]
        tracks.sort(key=lambda track: -track.changed)
        return {"zone": zone, "sensors": [_state(track) for track in tracks[:_MOST_SENSORS]]}

    async def _async_similar(self, situation: Situation, arguments: Mapping[str, Any]) -> _Result:
        zones = frozenset().union(*map(self._plans.current().around, situation.zones)) or None
        query = Query((Term((situation.kind,)),), zones=zones, until=situation.raised, limit=_MOST_SIMILAR)
        earlier = (self.describe(each) for each in await self._memory.async_search(query) if each.id != situation.id)
        return {"situations": [{key: each[key] for key in ("time", "summary", "severity")} for each in earlier if each]}

    async def _async_snapshot(self, arguments: Mapping[str, Any]) -> _Result:
        if (entity_id := arguments["camera"]) not in self._cameras or "camera" not in self.hass.config.components:
            raise HomeAssistantError("that camera is not available.")
        camera = await async_import_module(self.hass, "homeassistant.components.camera")
        try:
            image = await camera.async_get_image(self.hass, entity_id, TIMEOUT, *_SNAPSHOT_SIZE)
        except HomeAssistantError:
            # Not the error's own words, which may hold the stream's address and its password.
            raise HomeAssistantError("the camera gave no picture.") from None
        return ToolResult(f"The picture from {entity_id}.", (Image(image.content_type, image.content),))

    def _finding(self, finding: Finding) -> dict[str, Any]:
        sensor = finding.sensor
        facts: dict[str, Any] = {"kind": finding.kind, "type": sensor.type, "zone": sensor.zone, "times": finding.count}
        if self._discretion.named(sensor):
            facts |= {"sensor": sensor.name, "value": finding.value, "unit": sensor.unit, "usual": finding.usual}
        return {key: value for key, value in facts.items() if value is not None}


def _state(track: Track) -> dict[str, Any]:
    sensor, now = track.sensor, dt_util.utcnow().timestamp()
    state = {"sensor": sensor.name, "type": sensor.type, "minutes_ago": round((now - track.changed) / MINUTE)}
    if TYPES[sensor.type].role in (Role.ALARM, Role.ENTRY, Role.MOTION):
        return state | {"active": track.value}
    earlier = [value for _, value in track.recent[-_MOST_READINGS:-1]]
    return state | {"value": track.value, "unit": sensor.unit, "earlier": earlier}
