"""Service calls for the items of a to-do list."""

from dataclasses import replace
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError

from ..language.abilities import rows_for
from ..language.meaning import Verb
from ..language.names.kinds import content
from ..language.text.tokens import stems
from .calls import Call, Refused, call_of
from .steps import Step

ITEM_VERBS = {Verb.ADD_ITEM, Verb.REMOVE_ITEM, Verb.COMPLETE_ITEM}


async def async_open_items(hass: HomeAssistant, entity_id: str) -> list[dict[str, Any]]:
    """Return the items of a list that are still to do, each with its summary and uid."""
    data = {"entity_id": entity_id, "status": ["needs_action"]}
    response: Any = await hass.services.async_call("todo", "get_items", data, blocking=True, return_response=True)
    return list(response.get(entity_id, {}).get("items", []))


def matching_items(said: str, items: list[dict[str, Any]], *, loosely: bool) -> list[dict[str, Any]]:
    """Find the items with these words, whatever the case, plural or spacing.

    Loosely, "radiators" finds "bleed the radiators".
    """
    words = content(stems(said))
    summaries = [(item, content(stems(item["summary"]))) for item in items]
    same = [item for item, summary in summaries if "".join(summary) == "".join(words)]
    return same[:1] or [item for item, summary in summaries if loosely and words and set(words) <= set(summary)]


async def async_item_call(hass: HomeAssistant, step: Step) -> Call | None:
    """Return the call for adding, removing or ticking off an item, or None if it is on the list already."""
    said, adding = str(step.action.value), step.action.verb is Verb.ADD_ITEM
    [row] = rows_for("todo", step.action.verb)
    try:
        found = matching_items(said, await async_open_items(hass, step.entity_id), loosely=not adding)
    except HomeAssistantError as err:
        raise Refused("can't be read just now") from err
    if adding:
        return None if found else call_of(row, said[:1].upper() + said[1:])
    if len(found) != 1:
        raise Refused(f"has more than one item with {said}" if found else f"doesn't have {said} on it")
    call = call_of(row, found[0].get("uid") or found[0]["summary"])
    return call if row.key is Verb.REMOVE_ITEM else replace(call, data={**call.data, "status": "completed"})
