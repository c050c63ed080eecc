"""Barnabee's sensor entities. Each job defines its own."""

from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .runtime import BarnabeeEntry

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant, entry: BarnabeeEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the entities."""
    runtime = entry.runtime_data
    for job in (runtime.assistant, runtime.rulebook, runtime.situations, runtime.speech):
        async_add_entities(job.sensors())
    for subentry_id, sensors in runtime.models.sensors().items():
        async_add_entities(sensors, config_subentry_id=subentry_id)
