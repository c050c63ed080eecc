"""Facts about the home become floors, areas, people and settings."""

import pytest
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import floor_registry as fr
from pytest_homeassistant_custom_component.common import MockConfigEntry

NOTHING = {"proposals": [], "questions": []}
HOME = """
People: Ann (me), Bo and Cy
Time zone: Europe/Oslo
Units: imperial
Ground floor: kitchen, pantry and living room
First floor: office, nursery
The pantry is off the kitchen. The kitchen connects to the living room.
The kettle is in the pantry.
The heater is in the living room.
"""


def layout(hass):
    floors = {floor.floor_id: (floor.name, floor.level) for floor in fr.async_get(hass).async_list_floors()}
    return {area.name: floors.get(area.floor_id) for area in ar.async_get(hass).async_list_areas()}


def area_of(hass, entity_id):
    return er.async_get_effective_area_id(hass, er.async_get(hass).async_get(entity_id))


async def test_the_first_sync_is_grouped_and_everything_can_be_undone(hass, book):
    before, zone = layout(hass), hass.config.time_zone
    ids = await book.approve_all(HOME)

    assert len(ids) == 4
    assert layout(hass)["Pantry"] == ("Ground floor", 0)
    assert layout(hass)["Office"] == ("First floor", 1)
    assert (area_of(hass, "switch.kettle"), area_of(hass, "switch.heater")) == ("pantry", "living_room")
    assert sorted(hass.states.async_entity_ids("person")) == ["person.ann", "person.bo", "person.cy"]
    assert (hass.config.time_zone, hass.config.units.temperature_unit) == ("Europe/Oslo", "°F")
    assert book.entry.runtime_data.rulebook.connections()["kitchen"] == {"pantry", "living_room"}
    assert await book.sync() == NOTHING
    assert {each.status for each in book.approvals.survey.passages} == {"live"}

    await book.reload()
    for each in reversed(ids):
        await book.call("undo", id=each)
    assert (layout(hass), hass.config.time_zone, hass.states.async_entity_ids("person")) == (before, zone, [])
    assert (area_of(hass, "switch.kettle"), area_of(hass, "switch.heater")) == (None, "office")


async def test_undo_keeps_a_room_that_has_come_into_use(hass, book):
    await book.approve_all("Upstairs: nursery, attic")
    after = layout(hass)
    book.add("light.night", "Night Light", "Nursery")
    with pytest.raises(HomeAssistantError, match="Nursery is in use"):
        await book.call("undo")
    assert layout(hass) == after


async def test_a_dismissed_group_doesnt_return_with_a_new_member(book):
    await book.call("dismiss", id=(await book.only("## People\n- Ann\n- Bo"))["id"])
    assert (await book.only("## People\n- Ann\n- Bo\n- Cy"))["changes"] == ["Add the person Cy"]


async def test_another_name_for_a_room_is_asked_about(hass, book):
    (question,) = (await book.sync("The kettle is in the lounge."))["questions"]
    assert [each["label"] for each in question["choices"]] == ["It is Living Room", "It is another room"]
    await book.fix("kettle", {"answer": "living_room"}, "approve")
    assert area_of(hass, "switch.kettle") == "living_room"


async def test_another_name_for_a_floor_changes_nothing(hass, book):
    await book.approve_all("First floor: kitchen, living room")
    assert await book.sync("Downstairs: kitchen, living room") == NOTHING


async def test_a_device_moves_with_its_entities(hass, book):
    (entry := MockConfigEntry(domain="test")).add_to_hass(hass)
    device = dr.async_get(hass).async_get_or_create(
        config_entry_id=entry.entry_id, identifiers={("test", "1")}, name="Washer"
    )
    for entity_id, name in (("sensor.washer_power", "Washer Power"), ("switch.washer", "Washer")):
        book.add(entity_id, name)
        er.async_get(hass).async_update_entity(entity_id, device_id=device.id)
    await book.approve_all("The washer is in the kitchen.")
    assert dr.async_get(hass).async_get(device.id).area_id == area_of(hass, "sensor.washer_power") == "kitchen"


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        ("The lamp is in the kitchen.", "Which device"),
        ("The jukebox is in the kitchen.", "no device called"),
        ("The heater is in the office. The heater is in the kitchen.", "Another passage"),
        ("Units: metric\nUnits: imperial", "Another passage"),
        ("Time zone: CET", "Several time zones"),
        ("Latitude: 95", "runs from -90 to 90"),
    ],
)
async def test_what_is_in_doubt_is_asked(book, text, asked):
    found = await book.sync(text)
    assert found["proposals"] == []
    assert asked in found["questions"][0]["question"]


async def test_what_is_so_already_is_left_alone(hass, book):
    hass.config.country = "US"
    assert (
        await book.sync("There's a lamp in the office. The office has lights.\nWe live in San Diego, California.")
        == NOTHING
    )


async def test_coordinates_change_only_when_given_or_confirmed(hass, book):
    here = hass.config.latitude, hass.config.longitude
    await book.approve_all("We live in Oslo, Norway.")
    assert (hass.config.country, hass.config.latitude, hass.config.longitude) == ("NO", *here)
    middle = (await book.sync())["questions"][0]["choices"][1]["value"]
    await book.fix("Oslo", {"answer": middle}, "approve")
    assert (round(hass.config.latitude), await book.sync()) == (60, NOTHING)

    await book.approve_all("Coordinates: 33.87 S, 151.21 E")
    assert (hass.config.latitude, hass.config.longitude) == (-33.87, 151.21)


async def test_a_utility_gets_a_link_until_its_integration_is_added(hass, book):
    proposal = await book.only("Electricity: PG&E\nWater: The Village Pump")
    assert proposal["link"].endswith("domain=opower")
    assert "no built-in integration" in book.approvals.survey.passages[1].detail
    assert (await book.fix("integration"))["menu_options"] == ["dismiss"]
    MockConfigEntry(domain="opower").add_to_hass(hass)
    assert (await book.sync(), book.issues) == (NOTHING, {})
