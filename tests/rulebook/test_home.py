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


async def test_each_item_of_a_bundle_can_be_left_out(hass, book):
    text = "People: Ann, Bo and Cy"
    ids = {each["change"][-2:]: each["id"] for each in (await book.only(text))["items"]}
    await book.call("dismiss", id=ids["nn"])
    assert (await book.fix("People", "leave_out", {"items": [ids["Cy"]]}, "approve"))["type"] == "create_entry"
    assert (hass.states.async_entity_ids("person"), await book.sync()) == (["person.bo"], NOTHING)
    assert book.standings[text].status == "dismissed"


@pytest.mark.parametrize(
    ("text", "added"),
    [
        ("Downstairs we have a kitchen and a little utility room.", []),
        ("We have a cosy living room. The kettle is in the big kitchen.", []),
        ("We have a pantry. The kettle is in the little pantry.", ["Pantry"]),
        ("Rooms: office, small office", ["Small Office"]),
        ("## People\n- Ann\n\nOutbuildings:\n- Barn\n- Chicken coop", ["Barn", "Chicken coop", "Ann"]),
        ("People\nAnn\nOutbuildings: barn, chicken coop", ["Barn", "Chicken Coop", "Ann"]),
    ],
)
async def test_rooms_are_neither_doubled_nor_taken_for_people(hass, book, text, added):
    ar.async_get(hass).async_create("Utility Room")
    found = await book.sync(text)
    changes = [change for each in found["proposals"] for change in each["changes"]]
    wanted = [f"Add the {'person' if each == 'Ann' else 'room'} {each}" for each in added]
    assert sorted(each for each in changes if each.startswith(("Add the room", "Add the person"))) == sorted(wanted)
    assert found["questions"] == []


async def test_only_what_is_wholly_accounted_for_is_live(hass, book):
    await hass.config.async_update(latitude=51.45, longitude=-2.59, country="GB", time_zone="Europe/London")
    await book.approve_all("People: Maya")
    for text, statuses in {
        "## People\n- Maya works late and likes the porch light on when she gets home": {"question", "proposed"},
        "## People\n- Maya (wants the heater off at night)": {"question", "proposed"},
        "## People\n- Maya is a nurse": {"note"},
        "## People\n- Maya (34), my wife": {"live"},
        "Rooms: kitchen (far too dark)": {"note"},
        "We live in Lyon": {"question"},
        "We live in Paris": {"question"},
        "We live in Frome, England": {"note"},
        "We live in Bristol, England": {"live"},
        "We live in England": {"live"},
        "**Porch light off at midnight**": {"question", "proposed"},
        "## Never leave the heater on": {"question", "proposed"},
        "**At midnight porch light off**": {"question", "proposed"},
        "Heater off overnight\n- Turn on the kettle at 7 am": {"question", "proposed"},
    }.items():
        await book.sync(text)
        first = next(each for each in book.approvals.survey.passages if each.passage.text != "People")
        assert first.status in statuses, text


async def test_another_name_for_a_room_is_asked_about(hass, book):
    (question,) = (await book.sync("The kettle is in the lounge."))["questions"]
    assert [each["label"] for each in question["choices"]] == ["It is Living Room", "It is another room"]
    await book.fix("line 1", {"answer": "living_room"}, "approve")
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
    await book.fix("line 1", {"answer": middle}, "approve")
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
