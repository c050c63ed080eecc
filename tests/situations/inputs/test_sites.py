import pytest

from custom_components.barnabee.language.names.things import Apart, Thing
from custom_components.barnabee.situations.floor_plan import FloorPlan
from custom_components.barnabee.situations.inputs.sites import site_named, site_of_entity


@pytest.mark.parametrize(
    ("sensor_type", "name", "zone", "site"),
    [
        ("temperature", "t6", "Outside", "outdoors"),
        ("temperature", "t6", "Garden room", None),
        ("temperature", "weather_station_indoor", None, None),
        ("temperature", "boiler_room_temperature", None, None),
        ("temperature", "shed_freezer", "Garden", "fridge"),
        ("temperature", "outside_tap_pipe", None, "pipe"),
        ("door", "garage_fridge_door", "Garage", "fridge"),
        ("door", "bedroom_door", "Hall", None),
        ("flow", "heat_pump_water_flow", None, "machine"),
        ("flow", "water_meter", "Garden", "pipe"),
        ("power", "slow_cooker_plug", None, "machine"),
        ("leak", "freezer_leak", None, None),
    ],
)
def test_a_name_or_a_zone_gives_the_site(sensor_type, name, zone, site):
    assert site_named(sensor_type, name, zone) == site


@pytest.mark.parametrize(
    ("sensor_type", "known", "site"),
    [
        ("door", {"name": "Front left door", "apart": Apart.VEHICLE}, "vehicle"),
        ("door", {"name": "Front door", "apart": Apart.APPLIANCE}, "machine"),
        ("door", {"name": "Door", "device_class": "garage"}, "entrance"),
        ("temperature", {"name": "Probe", "device_name": "Chest freezer"}, "fridge"),
        ("temperature", {"name": "Home", "platform": "openweathermap"}, "outdoors"),
        ("battery", {"name": "SM-G991B", "platform": "mobile_app"}, "machine"),
    ],
)
def test_an_entitys_device_gives_the_site(sensor_type, known, site):
    assert site_of_entity(sensor_type, Thing("sensor.a", **known), None) == site


def test_a_place_is_said_as_people_say_it():
    places = [FloorPlan().where(zone) for zone in ("outside", "patio", "first_floor", "kitchen")]
    assert places == ["outside", "on the patio", "on the first floor", "in the kitchen"]
