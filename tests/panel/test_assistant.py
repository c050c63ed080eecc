import pytest
from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.helpers import entity_registry as er
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.barnabee.language.text.tokens import stems

ALIAS = {"entity_id": "light.desk_lamp", "alias": "banker lamp"}


async def say(hass, text):
    await conversation.async_converse(hass, text, None, Context(), "en", "conversation.barnabee")


async def test_trying_a_sentence_does_nothing(hass, send):
    calls = async_mock_service(hass, "light", "turn_on")

    explained = await send("assistant/explain", text="turn on the desk lamp")

    assert (explained["route"], explained["plan"][0]["entity_ids"]) == ("local", ["light.desk_lamp"])
    assert calls == []
    assert (await send("assistant/activity"))["requests"] == []


async def test_a_miss_is_listed_once_and_goes_when_its_name_is_an_alias(hass, send):
    for text in ("turn on the banker lamp", "Turn on the banker lamp", "purple monkey dishwasher"):
        await say(hass, text)

    nonsense, lamp = (await send("assistant/activity"))["misses"]
    assert nonsense["unknown"] is None
    assert (lamp["count"], lamp["unknown"]["name"]) == (2, "banker lamp")
    assert lamp["unknown"]["likely"][0] == {"entity_id": "light.desk_lamp", "name": "Desk Lamp", "area": "Study"}

    await send("assistant/add_alias", **ALIAS)

    assert (await send("assistant/activity"))["misses"] == [nonsense]
    for name in ("banker lamp", "desk lamp"):
        explained = await send("assistant/explain", text=f"turn on the {name}")
        assert explained["plan"][0]["entity_ids"] == ["light.desk_lamp"]


@pytest.mark.parametrize(
    ("before", "kept"),
    [([], [er.COMPUTED_NAME]), ([er.COMPUTED_NAME, "old"], [er.COMPUTED_NAME, "old"]), (["only"], ["only"])],
)
async def test_an_alias_is_added_once_and_takes_no_name_away(hass, send, before, kept):
    registry = er.async_get(hass)
    registry.async_update_entity("light.desk_lamp", aliases=before)

    assert await send("assistant/add_alias", **ALIAS) == {"added": True}
    assert await send("assistant/add_alias", **ALIAS | {"alias": " Banker Lamp "}) == {"added": False}
    assert registry.async_get("light.desk_lamp").aliases == [*kept, "banker lamp"]

    await send("assistant/remove_alias", **ALIAS)
    assert registry.async_get("light.desk_lamp").aliases == kept


async def test_an_alias_needs_words_and_a_registered_entity(hass, send):
    hass.states.async_set("light.loose", "off")

    assert "light.loose" not in [each["entity_id"] for each in await send("assistant/entities")]
    with pytest.raises(send.Refused, match="not in the entity registry"):
        await send("assistant/add_alias", entity_id="light.loose", alias="stray")
    with pytest.raises(send.Refused, match="alias"):
        await send("assistant/add_alias", entity_id="light.desk_lamp", alias="  ")


@pytest.mark.parametrize("text", ["turn on lamp 2", "turn lamp two on", "Switch on lamp 2, please."])
async def test_a_number_is_part_of_the_alias_that_is_offered(send, text):
    unknown = (await send("assistant/explain", text=text))["unknown"]
    assert stems(unknown["name"]) == ("lamp", "2")

    await send("assistant/add_alias", entity_id="light.desk_lamp", alias=unknown["name"])

    assert (await send("assistant/explain", text=text))["plan"][0]["summary"] == "turn on the Desk Lamp"


async def test_what_is_hidden_is_offered_for_exposure_and_not_as_an_alias(hass, send):
    hass.states.async_set("input_boolean.guests", "off", {"friendly_name": "Guest mode"})
    await say(hass, "guest mode on")

    (miss,) = (await send("assistant/activity"))["misses"]
    assert miss["unknown"] is None
    assert miss["hidden"] == [{"entity_id": "input_boolean.guests", "name": "Guest mode", "area": None}]

    await send("assistant/expose", entity_id="input_boolean.guests", exposed=True)
    assert (await send("assistant/activity"))["misses"] == []
    with pytest.raises(send.Refused, match="no entity light"):
        await send("assistant/expose", entity_id="light.none", exposed=True)


async def test_a_correction_lasts_through_a_reload_and_a_new_id(hass, send):
    async def all_the_lights():
        return set((await send("assistant/explain", text="turn on all the lights"))["plan"][0]["entity_ids"])

    registry = er.async_get(hass)
    registry.async_update_entity("light.ceiling", name="Status light")
    (row,) = await send("assistant/apart")
    assert (row["entity_ids"], row["taken_for"], row["corrected"]) == (["light.ceiling"], "setting", False)
    assert await all_the_lights() == {"light.desk_lamp"}

    await send("assistant/correct", entity_ids=["light.ceiling"], taken_for="house")
    await send("assistant/correct", entity_ids=["light.desk_lamp"], taken_for="appliance")
    hass.states.async_remove("light.ceiling")
    registry.async_update_entity("light.ceiling", new_entity_id="light.top")
    hass.states.async_set("light.top", "off")
    assert await hass.config_entries.async_reload(hass.config_entries.async_entries("barnabee")[0].entry_id)
    assert await all_the_lights() == {"light.top"}

    await send("assistant/correct", entity_ids=["light.top", "light.desk_lamp"], taken_for=None)
    assert await all_the_lights() == {"light.desk_lamp"}


async def test_an_unregistered_entity_is_listed_and_cannot_be_corrected(hass, send):
    hass.states.async_set("light.loose", "off", {"friendly_name": "Hub status light"})

    assert [(each["name"], each["correctable"]) for each in await send("assistant/apart")] == [
        ("Hub status light", False)
    ]
    with pytest.raises(send.Refused, match="not in the entity registry"):
        await send("assistant/correct", entity_ids=["light.loose"], taken_for="house")


async def test_a_scheduled_command_is_listed_and_cancelled(hass, send):
    await say(hass, "turn on the desk lamp in ten minutes")

    (command,) = (await send("assistant/activity"))["scheduled"]
    assert command["summary"] == "turn on the Desk Lamp"
    await send("assistant/cancel", command_id=command["id"])
    assert (await send("assistant/activity"))["scheduled"] == []
    with pytest.raises(send.Refused, match="already run or been cancelled"):
        await send("assistant/cancel", command_id=command["id"])


async def test_with_history_off_no_request_is_shown(hass, furnished, start_barnabee, connect):
    await start_barnabee(keep_history=False)
    await say(hass, "turn on the banker lamp")

    activity = await (await connect())("assistant/activity")

    assert (activity["keeps_history"], activity["requests"], activity["misses"]) == (False, [], [])
