"""Barnabee's event entities. Each job defines its own."""

from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .runtime import BarnabeeEntry

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant, entry: BarnabeeEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the entities."""
    for job in (entry.runtime_data.assistant, entry.runtime_data.situations):
        async_add_entities(job.events())
