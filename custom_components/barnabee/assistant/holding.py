"""Find the list for "tick off the recycling", which names none."""

from collections.abc import Sequence

from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError

from ..actions.gate import async_permitted
from ..actions.items import async_open_items, matching_items
from ..home import Home
from ..language.meaning import Command, Part, Target, Verb

UNNAMED = Target(pronoun=True)


async def async_list_holding(parts: Sequence[Part], home: Home, context: Context) -> str | None:
    """Return the one list that has all the items that are to be ticked off or removed."""
    match parts:
        case (Command(actions=actions, targets=targets),) if targets == (UNNAMED,) and actions:
            if any(action.verb not in {Verb.COMPLETE_ITEM, Verb.REMOVE_ITEM} for action in actions):
                return None
        case _:
            return None
    may_read = await async_permitted(home.hass, context, POLICY_READ)
    holding = []
    for entity_id in sorted(filter(may_read, home.lexicon.by_domain["todo"])):
        try:
            items = await async_open_items(home.hass, entity_id)
        except HomeAssistantError:
            continue
        if all(matching_items(str(action.value), items, loosely=True) for action in actions):
            holding.append(entity_id)
    return holding[0] if len(holding) == 1 else None
