"""What is kept apart from the house, by each sort of evidence."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from custom_components.barnabee.home.sorting import Sorter
from custom_components.barnabee.language.names.things import Thing


def device(name, *entities, **shared):
    """Build a device's things from "domain.class Own name"."""
    things = []
    for index, entity in enumerate(entities):
        sort, _, own = entity.partition(" ")
        domain, _, device_class = sort.partition(".")
        full = f"{name or ''} {own}".strip()
        thing = Thing(f"{domain}.{name}_{shared.get('platform')}_{index}", full, (full,), "room", name, name)
        things.append(replace(thing, device_class=device_class or None, own_name=own, **shared))
    return things


def sort(things):
    sorter = Sorter()
    for thing in things:
        sorter.update(thing.id, thing)
    return [sorter.sorted(thing.id) for thing in things]


TEMPERATURE = "sensor.temperature Temperature"
# In each, it is the first thing that is judged.
CASES = [
    ("vehicle", device("Bee", "lock Doors", "sensor.distance Range", "sensor.distance Odometer")),
    ("vehicle", device("Bee", "lock Doors", platform="kia_uvo")),
    ("vehicle", device("Bee", "climate Climate", "device_tracker Location", brand="Volvo XC40")),
    ("vehicle", device(None, "cover.window Car windows")),
    ("vehicle", device(None, "binary_sensor.door Bee passenger door")),
    (None, device(None, "cover.garage Two car garage")),
    (None, device(None, "binary_sensor.door Boot room door")),
    (None, device("Lounge AC", "climate", brand="Hyundai H-12")),
    (None, device("Powerwall", "sensor.battery Charge", platform="tesla_fleet", brand="Tesla Powerwall")),
    (
        None,
        device(
            "Pixel", "sensor.battery Battery", "device_tracker", "sensor.distance Car odometer", platform="mobile_app"
        ),
    ),
    ("setting", device(None, "switch Hall lights", platform="adaptive_lighting")),
    ("setting", device(None, "switch Adaptive Lighting: Hall")),
    ("setting", device(None, "input_boolean Motion lights")),
    ("setting", device(None, "light Hall ring", secondary=True)),
    ("setting", device("Doorbell", "switch Night light", "camera")),
    ("setting", device("Porch light", "switch LED", "switch")),
    ("setting", device("Presence", "light ESP32 LED", "binary_sensor.occupancy Occupancy")),
    ("setting", device("Heater plug", "lock Child lock", "switch.outlet")),
    (None, device("Drive camera", "light Floodlight", "camera")),
    (None, device("Ceiling fan", "switch Light", "fan")),
    (None, device("Shelf", "light LED")),
    (None, device(None, "light TV backlight")),
    (None, device(None, "input_boolean Guest mode")),
    ("appliance", device("Vault", TEMPERATURE, "sensor.data_size Used")),
    ("appliance", device("Hall light", TEMPERATURE, "switch", "sensor.power Power")),
    ("appliance", device("Back-up", TEMPERATURE, platform="nut")),
    ("appliance", device("Chest freezer", TEMPERATURE, "sensor.humidity Humidity")),
    ("appliance", device("X1", "light Light", "sensor.temperature Nozzle temperature")),
    ("appliance", device("Washer", "binary_sensor.door Door")),
    (None, device("Server room", TEMPERATURE)),
    (None, device("Heat pump", TEMPERATURE, "climate")),
    (None, device("Relay", TEMPERATURE, "sensor.humidity Humidity", "switch", "sensor.power Power")),
    (None, device("Boiler leak sensor", TEMPERATURE, "binary_sensor.moisture Leak")),
    (None, device("Cooker hood", "light Light", "fan", platform="home_connect")),
    (None, device(None, "lock Pool gate")),
    ("satellite", device("Box", "media_player Player", "assist_satellite")),
    (
        "duplicate",
        device("Telly", "media_player.tv", platform="cast") + device("Q80", "media_player.tv", platform="samsungtv"),
    ),
    (
        "duplicate",
        device("Telly", "media_player.tv", brand="LG OLED65C3", features=1)
        + device("Big one", "media_player.tv", brand="LG OLED65C3", features=7),
    ),
    (
        "duplicate",
        device("Den", "media_player.speaker", platform="music_assistant")
        + device("Den", "media_player.speaker", platform="sonos"),
    ),
    (
        None,
        device("Telly", "media_player.tv", platform="cast")
        + device("Q80", "media_player.tv", platform="samsungtv", exposed=False),
    ),
    (
        None,
        device("Right TV", "media_player.tv", platform="webostv", brand="LG OLED65C3")
        + device("Left TV", "media_player.tv", platform="webostv", brand="LG OLED65C3"),
    ),
]


@pytest.mark.parametrize(("apart", "things"), CASES, ids=[f"{things[0].name}: {apart}" for apart, things in CASES])
def test_what_a_thing_is_taken_for(apart, things):
    assert sort(things)[0].apart == apart


POOL = list({thing.id: thing for _, things in CASES for thing in things}.values())
RELATED = [thing for thing in POOL if thing.domain == "media_player" or thing.device_id in {"Bee", "Vault", "Box"}]


@given(st.lists(st.tuples(st.sampled_from(RELATED), st.sampled_from(["room", "hall", None, "gone"])), max_size=40))
def test_sorting_only_what_a_change_affects_is_like_sorting_afresh(changes):
    sorter, present, kept = Sorter(), {}, {}
    for thing, area in changes:
        present[thing.id] = None if area == "gone" else replace(thing, area_id=area)
        kept |= {each: sorter.sorted(each) for each in sorter.update(thing.id, present[thing.id])}

    assert set(filter(None, kept.values())) == set(sort(list(filter(None, present.values()))))
