"""Barnabee as an Assist conversation agent."""

from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .runtime import BarnabeeEntry


async def async_setup_entry(
    hass: HomeAssistant, entry: BarnabeeEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the agent."""
    from homeassistant.components.conversation import ConversationEntity

    from .entity import BarnabeeEntity

    class Agent(BarnabeeEntity, ConversationEntity):
        _attr_name = None
        supported_languages = "*"

    async_add_entities([Agent(entry, "agent")])
