"""The intercom, finding a phone, and routines."""

from homeassistant.components.homeassistant.exposed_entities import async_expose_entity


async def test_a_room_hears_the_message_and_nothing_else(house):
    for text in ("Announce in the study that dinner is ready", "tell the study dinner is ready"):
        assert await house(text) == "I've told the Study."
    assert house.spoken == [("study", "Dinner is ready.")] * 2


async def test_everybody_is_every_other_room(house):
    await house("tell everyone to come down")
    rooms = {room for room, _ in house.spoken}
    assert len(rooms) == len(house.spoken) == len(house.hass.states.async_entity_ids("assist_satellite")) - 1
    assert "kitchen" not in rooms


async def test_what_is_no_message(house):
    for text in ("tell the study light to turn off", "announce when the back door opens", "tell me a joke"):
        await house(text)
    assert house.spoken == []


async def test_it_says_when_the_message_was_not_given(move_in):
    house = await move_in(speech_quiet_start="10:00:00", speech_quiet_end="11:00:00")
    assert "because of quiet hours" in await house("tell the study to hush")
    await house.go_to("2027-01-21 12:00")
    house.dead.add("study")
    assert await house("tell the study to hush") == "I couldn't give the message in the Study."


async def test_people_and_their_phones(house):
    assert await house("tell Raj we need milk") == "I can't reach Raj on a speaker or a phone."
    assert "I don't know your phone" in await house("find my phone")
    house.add_phone("raj_pixel")
    house.add_phone("helens_phone")
    assert await house("tell Raj we need milk") == "I've sent it to Raj's phone."
    assert await house("I can't find my phone") == "Whose phone is it?"
    assert await house("Helen's") == "Ringing Helen's phone."
    async_expose_entity(house.hass, "conversation", "person.raj", False)
    await house.wait(0)
    assert "exposed" in await house("tell Raj we need eggs")
    assert house.sent == [("raj_pixel", "Raj, we need milk.", False), ("helens_phone", "Here is your phone.", True)]
    assert house.spoken == []


async def test_routines(say):
    for name in ("Good night", "Leaving home", "Welcome home routine"):
        say.hass.states.async_set(f"scene.{name.lower().replace(' ', '_')}", "unknown", {"friendly_name": name})
    await say.hass.async_block_till_done()
    for text, name in [
        ("Goodnight", "Good night"),
        ("we're off to bed", "Good night"),
        ("I'm leaving", "Leaving home"),
        ("I'm home!", "Welcome home routine"),
    ]:
        # Nothing is known of what these scenes do, so the gate asks.
        assert (await say(text)).endswith(f" {name}?")
    for text in ("I'm not leaving", "I'm leaving at five", "good morning"):
        assert not (await say(text)).endswith("?")
