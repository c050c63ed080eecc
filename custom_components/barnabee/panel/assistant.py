"""The commands of the Assistant view."""

import asyncio
from collections import Counter
from dataclasses import asdict
from typing import Any

import probatio
from homeassistant.exceptions import ServiceValidationError

from ..assistant.dialog import LONGEST_REQUEST, Route
from ..assistant.outcomes import describe_steps
from ..const import DOMAIN
from .commands import Call, command
from .names import async_name_offers

_MOST_MISSES = 30
_NOT_LOCAL = (Route.NONE, Route.MODEL)


@command("assistant/activity")
async def _activity(call: Call) -> dict[str, Any]:
    job, home = call.runtime.assistant, call.runtime.home
    return {
        "keeps_history": job.log.keeps,
        "requests": [asdict(each) | {"area": _area_name(call, each.area_id)} for each in job.log.recent],
        "misses": await _async_misses(call),
        "scheduled": [
            {"id": each.id, "due": each.due, "summary": describe_steps(each.steps, home.lexicon)}
            for each in job.schedule.waiting
        ],
        "satellites": [
            {"device_id": thing.device_id, "name": thing.name}
            for thing in home.things.values()
            if thing.domain == "assist_satellite" and thing.device_id
        ],
    }


async def _async_misses(call: Call) -> list[dict[str, Any]]:
    """Return what still isn't understood, and what needed a model only for a name that the home lacks."""
    job = call.runtime.assistant
    missed = [each for each in job.log.recent if each.route in _NOT_LOCAL]
    counts = Counter(each.text.casefold() for each in missed)
    misses: list[dict[str, Any]] = []
    for each in missed:
        if len(misses) == _MOST_MISSES or not (count := counts.pop(each.text.casefold(), 0)):
            continue
        explained = await job.async_explain(each.text)
        offers = await async_name_offers(call, each.text, explained, each.area_id)
        if offers["hidden"] or (explained["route"] in _NOT_LOCAL and (offers["unknown"] or each.route == Route.NONE)):
            misses.append({"text": each.text, "at": each.at, "count": count, **offers})
        await asyncio.sleep(0)
    return misses


@command(
    "assistant/explain",
    {
        probatio.Required("text"): probatio.All(str, probatio.Length(min=1, max=LONGEST_REQUEST)),
        probatio.Optional("device_id"): str,
    },
)
async def _explain(call: Call, text: str, device_id: str | None = None) -> dict[str, Any]:
    explained = await call.runtime.assistant.async_explain(text, device_id)
    return explained | await async_name_offers(call, text, explained, call.runtime.home.area_of(device_id))


@command("assistant/cancel", {probatio.Required("command_id"): str})
async def _cancel(call: Call, command_id: str) -> dict[str, bool]:
    schedule = call.runtime.assistant.schedule
    if not await schedule.async_cancel([command_id]):
        raise ServiceValidationError(translation_domain=DOMAIN, translation_key="not_scheduled")
    return {"saved": schedule.is_saved}


def _area_name(call: Call, area_id: str | None) -> str | None:
    area = call.runtime.home.lexicon.areas.get(area_id or "")
    return area.name if area else None


COMMANDS = (_activity, _explain, _cancel)
