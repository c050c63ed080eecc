"""Show what Barnabee keeps apart from the house, and let an admin correct it."""

from collections import defaultdict
from typing import Any

import probatio
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import entity_registry as er

from ..const import DOMAIN
from ..home.registry import CORRECTIONS, HOUSE, correct
from ..language.names.things import Apart, Thing
from .commands import Call, command


@command("assistant/apart")
async def _list(call: Call) -> list[dict[str, Any]]:
    """List the exposed entities that are apart or were corrected. A whole vehicle is one row."""
    rows: dict[object, list[Thing]] = defaultdict(list)
    for thing in call.runtime.home.lexicon.things.values():
        if thing.apart or thing.corrected:
            is_whole = thing.device_id and thing.apart in {Apart.VEHICLE, None}
            rows[(thing.device_id, thing.apart, thing.corrected) if is_whole else thing.id].append(thing)
    return sorted((_row(call, things) for things in rows.values()), key=lambda row: row["name"].casefold())


def _row(call: Call, things: list[Thing]) -> dict[str, Any]:
    home, first = call.runtime.home, things[0]
    original = home.things.get(first.same_as or "")
    return {
        "name": (len(things) > 1 and first.device_name) or first.name,
        "area": home.lexicon.area_name(first),
        "entity_ids": sorted(thing.id for thing in things),
        "taken_for": first.apart or HOUSE,
        "same_as": original and original.name,
        "corrected": first.corrected,
        "correctable": er.async_get(call.hass).async_is_registered(first.id),
    }


@command(
    "assistant/correct",
    {probatio.Required("entity_ids"): cv.entity_ids, probatio.Required("taken_for"): probatio.In([None, *CORRECTIONS])},
)
async def _correct(call: Call, entity_ids: list[str], taken_for: str | None) -> None:
    registry = er.async_get(call.hass)
    if unregistered := next((each for each in entity_ids if not registry.async_is_registered(each)), None):
        raise ServiceValidationError(
            translation_domain=DOMAIN,
            translation_key="correction_unregistered",
            translation_placeholders={"id": unregistered},
        )
    for entity_id in entity_ids:
        correct(call.hass, entity_id, taken_for)


COMMANDS = (_list, _correct)
