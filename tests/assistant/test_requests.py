def recent(entry):
    return [each.text for each in entry.runtime_data.assistant.log.recent]


async def test_recent_requests_outlive_saving_the_options_unless_they_are_switched_off(hass, say):
    await say("porch light on")
    kept = []
    for options in ({"confirm_unlock": True}, {"keep_history": False}, {"keep_history": True}):
        hass.config_entries.async_update_entry(say.entry, options=options)
        await hass.async_block_till_done()
        kept.append(recent(say.entry))
    assert kept == [["porch light on"], [], []]


async def test_recent_requests_go_with_the_entry(hass, say, start_barnabee):
    await say("porch light on")
    await hass.config_entries.async_remove(say.entry.entry_id)
    assert recent(await start_barnabee()) == []
