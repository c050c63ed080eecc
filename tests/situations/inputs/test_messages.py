import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from custom_components.barnabee.language.names.things import Area
from custom_components.barnabee.situations.drawing import Drawing
from custom_components.barnabee.situations.floor_plan import build_plan
from custom_components.barnabee.situations.inputs.messages import Decoder

PLAN = build_plan([Area("kitchen", "Kitchen"), Area("den", "Living Room")], {}, Drawing(), {"Lounge": "Living Room"})
NOTE = "hassevents/notifications"


def decode(topic, payload, decoder=None):
    payload = payload if isinstance(payload, bytes) else json.dumps(payload).encode()
    return (decoder or Decoder(PLAN, "°C")).message(topic, payload, 0, retained=False)


def read(topic, payload, decoder=None):
    readings, fault = decode(topic, payload, decoder)
    assert fault is None
    return [(reading.sensor.type, reading.value) for reading in readings]


@pytest.mark.parametrize(
    ("name", "value", "expected"),
    [
        ("binary_sensor.kitchen_leak", "on", ("leak", True)),
        ("water_sensor_basement", "wet", ("leak", True)),
        ("moisture", True, ("leak", True)),
        ("WaterLeak2", 1, ("leak", True)),
        ("leak", 100, ("leak", True)),
        ("smoke", "Smoke detected!", ("smoke", True)),
        ("smoke", "no smoke", ("smoke", False)),
        ("smoke_detector_hall", "ALARM", ("smoke", True)),
        ("front_door_smoke", "1", ("smoke", True)),
        ("smoke_alarm_by_the_door", "on", ("smoke", True)),
        ("leak_under_window", "on", ("leak", True)),
        ("smoke_alarm_battery", 80, ("battery", 80)),
        ("smoke_alarm_temperature", 21, ("temperature", 21)),
        ("smoke_alarm_test", "on", ("other", None)),
        ("leak_sensor_battery_low", True, ("battery_low", True)),
        ("gas", True, ("gas", True)),
        ("gas_stove", "on", ("other", None)),
        ("gas_meter", 1, ("other", 1)),
        ("water_heater", "on", ("other", None)),
        ("co", 120, ("carbon_monoxide", True)),
        ("co", "4 ppm", ("carbon_monoxide", False)),
        ("co2", 1200, ("carbon_dioxide", 1200)),
        ("soil_moisture", 1, ("soil_moisture", 1)),
        ("fern_moisture", 43, ("soil_moisture", 43)),
        ("fern_moisture", "1%", ("soil_moisture", 1)),
        ("front_door_motion", "detected", ("motion", True)),
        ("front_door", "closed", ("door", False)),
        ("temp1", "21.5 °C", ("temperature", 21.5)),
        ("temp1", "unavailable", ("temperature", None)),
        ("widget", 7, ("level", 7)),
    ],
)
def test_a_sensors_type_comes_from_its_name_and_value(name, value, expected):
    assert read(NOTE, {"sensor": name, "value": value, "room": "kitchen"}) == [expected]


def test_a_plant_that_dries_out_to_one_percent_is_no_leak():
    decoder = Decoder(PLAN, "°C")
    assert [read("fern/moisture", each, decoder) for each in (9, 1)] == [[("soil_moisture", 9)], [("soil_moisture", 1)]]


@pytest.mark.parametrize(
    ("room", "zone"), [("KITCHEN", "kitchen"), ("living-room", "den"), ("lounge", "den"), ("B2", "B2")]
)
def test_a_room_is_an_area_or_mapped_to_one_or_a_zone_of_its_own(room, zone):
    assert decode(NOTE, {"sensor": "t", "value": 1, "room": room})[0][0].sensor.zone == zone


@pytest.mark.parametrize(
    "payload",
    [b"21.5", {"value": 21.5}, {"reading": 21.5}, {"value": {"reading": "21.5"}, "zone_id": None, "floor": 2}],
)
def test_the_office_topic_fills_in_missing_fields(payload):
    (reading,), fault = decode("office/hq/2/lobby/temperature/t1", payload)
    sensor = reading.sensor
    assert (fault, reading.value, sensor.id, sensor.type, sensor.zone) == (None, 21.5, "t1", "temperature", "lobby")


def test_one_id_in_two_zones_is_two_sensors():
    one, other = (decode(f"office/hq/2/{zone}/temperature/t1", b"20")[0][0].sensor for zone in "ab")
    assert one.key != other.key


def test_an_object_value_gives_its_battery_first_and_its_unit():
    value = {"reading": 70, "unit": "F", "battery_pct": 3}
    (battery, own), _ = decode("office/hq/2/lobby/temperature/t1", {"value": value, "quality": "bad"})
    assert (battery.sensor.type, battery.sensor.device) == ("battery", own.sensor.device)
    assert (own.value, own.sensor.unit, own.doubtful) == (70, "°F", True)


def test_the_unit_is_the_homes_and_never_guessed_from_the_number():
    assert decode("attic/temperature", b"21", Decoder(PLAN, "°F"))[0][0].sensor.unit == "°F"
    assert decode("attic/temperature", b"70")[0][0].sensor.unit == "°C"


@pytest.mark.parametrize(
    ("topic", "payload", "expected"),
    [
        ("z2m/door", {"contact": True}, [("door", False)]),
        ("z2m/door", {"contact": False, "linkquality": 40}, [("door", True)]),
        ("z2m/button", {"click": "left"}, []),
        ("tele/meter", {"Time": "2026-01-01T00:00:00", "": {"Total_in": 1.5, "Power": 7}}, [("power", 7)]),
        ("tele/node", {"DHT11": {"Temperature": 20, "Humidity": None}}, [("temperature", 20), ("humidity", None)]),
        ("home/kitchen/smoke", b"ON", [("smoke", True)]),
        ("home/kitchen/smoke/set", b"ON", [("other", None)]),
        ("z2m/Kitchen leak", {"state": "ON", "battery": 90}, [("battery", 90), ("leak", True)]),
        ("z2m/alarm", {"smoke": True, "smoke_density": 3, "temperature": "n/a"}, [("smoke", True)]),
        ("z2m/alarm", b'\xef\xbb\xbf{"smoke": true}', [("smoke", True)]),
    ],
)
def test_flat_json_and_bare_values(topic, payload, expected):
    assert read(topic, payload) == expected


def test_a_topic_that_mentions_a_room_is_in_it():
    assert decode("z2m/Living room leak", {"water_leak": True})[0][0].sensor.zone == "den"


@pytest.mark.parametrize(
    ("topic", "payload", "cause"),
    [
        ("tele/node", b'{"DHT11":{"Temperature":nan}}', "not valid JSON"),
        ("tele/node", b"\xff\xfe\x00", "not valid JSON"),
        ("tele/node", b"", "not valid JSON"),
        ("tele/node", b"[1]", "a list"),
        ("tele/node", b'{"a":' * 6 + b"1" + b"}" * 6, "nested more than 5"),
        ("tele/node", b"[" * 8000 + b"]" * 8000, "not valid JSON"),
        ("tele/node", {f"f{n}": n for n in range(101)}, "more than 100 fields"),
        ("tele/node", {"text": "x" * 20_000}, "larger than 16384"),
        ("tele/temperature", b"1e400", "finite"),
        (NOTE, b"7", "not a JSON object"),
        (NOTE, {"value": 1}, "Field required"),
        (NOTE, {"sensor": "smoke"}, "value: Field required"),
        (NOTE, {"sensor": "x" * 200, "value": 1}, "at most 128"),
        (NOTE, {"sensor": "temperature", "value": "warm"}, "not a number"),
        (NOTE, {"sensor": "door", "value": "ajar-ish"}, "neither on nor off"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_message_names_its_cause(topic, payload, cause):
    readings, fault = decode(topic, payload)
    assert readings == []
    assert cause in fault


NAMES = st.sampled_from(["sensor", "sensor_id", "sensor_type", "value", "room", "unit", "ts", "battery", "smoke", ""])
SCALARS = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5) | NAMES


@given(
    st.sampled_from([NOTE, "office/a/b/c/smoke/e", "office/////", "x/temperature"]),
    st.recursive(SCALARS, lambda inner: st.lists(inner, max_size=2) | st.dictionaries(NAMES, inner)) | st.binary(),
)
def test_nothing_makes_it_raise(topic, payload):
    readings, _ = decode(topic, payload)
    assert all(reading.value is None or abs(reading.value) <= 1e15 for reading in readings)
