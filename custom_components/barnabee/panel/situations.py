"""The commands of the Situations view."""

from datetime import timedelta
from typing import Any

import probatio
from homeassistant.helpers.typing import VolDictType

from ..situations.pipeline.situation import Category, Kind
from .commands import Call, command

_MOST_LISTED = 1000
_LONGEST_QUERY = 500
_HOURS_IN_A_YEAR = 366 * 24
_MUTE: VolDictType = {
    probatio.Required("sensor"): probatio.Any(None, str),
    probatio.Required("kind"): probatio.Any(None, probatio.In([kind.value for kind in Kind])),
}


@command(
    "situations/search",
    {
        probatio.Optional("query", default=""): probatio.All(str, probatio.Length(max=_LONGEST_QUERY)),
        probatio.Optional("zone", default=None): probatio.Any(None, str),
        probatio.Optional("minor", default=False): bool,
        probatio.Optional("limit", default=50): probatio.All(int, probatio.Range(min=1, max=_MOST_LISTED)),
    },
)
async def _search(call: Call, query: str, zone: str | None, minor: bool, limit: int) -> dict[str, Any]:
    job = call.runtime.situations
    found = await job.async_search(query, area=zone, minor=minor, limit=limit + 1)
    return {
        "situations": found[:limit],
        "more": len(found) > limit and limit < _MOST_LISTED,
        "mutes": [mute | {"name": _name(call, mute["sensor"])} for mute in job.mutes()],
        "lessons": job.lessons.listed(),
    }


def _name(call: Call, sensor: str | None) -> str | None:
    thing = call.runtime.home.things.get(sensor or "")
    return thing.name if thing else sensor


@command("situations/get", {probatio.Required("situation_id"): str})
async def _get(call: Call, situation_id: str) -> dict[str, Any] | None:
    if situation := await call.runtime.situations.async_get(situation_id):
        for finding in situation["evidence"]:
            finding["can_mute"] = Kind(finding["kind"]).category is not Category.SAFETY
    return situation


@command("situations/floor_plan")
async def _floor_plan(call: Call) -> dict[str, Any]:
    """Return the plan, and the names of Home Assistant's floors, lowest first."""
    floors = sorted(call.runtime.home.lexicon.floors.values(), key=lambda floor: floor.level or 0)
    named = [{"id": floor.id, "name": floor.name} for floor in floors]
    return await call.runtime.situations.async_floor_plan() | {"floors": named}


@command(
    "situations/mute",
    _MUTE | {probatio.Optional("hours"): probatio.All(int, probatio.Range(min=1, max=_HOURS_IN_A_YEAR))},
)
async def _mute(call: Call, sensor: str | None, kind: str | None, hours: int | None = None) -> None:
    await call.runtime.situations.async_mute(sensor, kind, timedelta(hours=hours) if hours else None)


@command("situations/unmute", _MUTE)
async def _unmute(call: Call, sensor: str | None, kind: str | None) -> None:
    await call.runtime.situations.async_unmute(sensor, kind)


@command("situations/normal", {probatio.Required("situation_id"): str})
async def _normal(call: Call, situation_id: str) -> None:
    await call.runtime.situations.teaching.async_teach(situation_id)


@command("situations/forget", {probatio.Required("key"): str, probatio.Required("kind"): str})
async def _forget(call: Call, key: str, kind: str) -> None:
    await call.runtime.situations.lessons.async_remove(key, kind)


COMMANDS = (_search, _get, _floor_plan, _mute, _unmute, _normal, _forget)
