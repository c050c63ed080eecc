from homeassistant.config_entries import ConfigEntryState


async def test_loads_with_one_agent_and_unloads(hass, start_barnabee):
    entry = await start_barnabee()
    assert hass.states.get("conversation.barnabee")

    assert await hass.config_entries.async_unload(entry.entry_id)
    assert entry.state is ConfigEntryState.NOT_LOADED
