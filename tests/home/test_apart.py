"""What is apart stays out of "all" and "the", as the home changes."""

import pytest
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er


@pytest.fixture
async def say(talk_in):
    return await talk_in("real_home")


async def explain(say, text):
    return await say.entry.runtime_data.assistant.async_explain(text)


async def aimed_at(say, text):
    return set((await explain(say, text))["plan"][0]["entity_ids"])


async def test_a_model_hears_of_the_car_only_when_it_is_named(say):
    for text in ("is everything locked and shut", "it is cold inside", "sort the lights out in the living room"):
        shown = (await explain(say, text))["context_entities"]
        assert shown
        assert [each for each in shown if "juniper" in each or "adaptive" in each] == []
    assert "Juniper Lock (Garage, in a vehicle): unlocked" in (await explain(say, "did I lock the car up"))["context"]


async def test_a_player_becomes_a_satellites_when_the_satellite_loads(hass, say):
    things, registry = say.entry.runtime_data.home.things, er.async_get(hass)
    device_id = things["media_player.kitchen"].device_id
    satellite = registry.async_get_or_create("assist_satellite", "test", "new", device_id=device_id).entity_id

    hass.states.async_set(satellite, "idle")
    assert things["media_player.kitchen"].apart == "satellite"
    hass.states.async_remove(satellite)
    assert things["media_player.kitchen"].apart is None


async def test_a_group_is_neither_counted_twice_nor_a_way_round_an_exception(hass, say):
    members = {"light.lamp_1", "light.lamp_2"}
    hass.states.async_set("light.pair", "on", {"friendly_name": "Nightstands", "entity_id": sorted(members)})
    for each in members:
        say.set(each, "on")

    assert await say("How many lights are on?") == "6 lights are on."
    assert await aimed_at(say, "turn off the nightstands") == {"light.pair"}
    everything = await aimed_at(say, "turn off all the lights")
    assert members < everything - {"light.pair"} == everything
    assert await aimed_at(say, "turn off all the lights except the nightstands") == everything - members
    assert await aimed_at(say, "turn off the nightstands except lamp 1") == {"light.lamp_2"}


async def test_the_sensor_chosen_for_an_area_speaks_for_it(hass, say):
    entry = er.async_get(hass).async_get_or_create("sensor", "test", "crib", original_name="Crib")
    er.async_get(hass).async_update_entity(entry.entity_id, area_id="nursery", original_device_class="temperature")
    hass.states.async_set(entry.entity_id, "66", {"device_class": "temperature", "unit_of_measurement": "°F"})
    ar.async_get(hass).async_update("nursery", temperature_entity_id=entry.entity_id)

    assert await say("How warm is the nursery?") == "It's 66 degrees in the Nursery."


async def test_this_floor_needs_a_floor(say):
    assert await say("Lights off on this floor", area="basement") == (
        "I can't tell which floor the Basement is on. Please name the rooms."
    )
