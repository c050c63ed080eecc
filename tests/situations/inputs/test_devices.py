"""Messages in the shapes that Zigbee2MQTT, Z-Wave JS, Shelly, Tasmota, rtl_433 and ESPHome send."""

import pytest

from tests.situations.inputs.test_messages import NOTE, decode, read

ZWAVE = "zwave/Hall/Smoke_detector"
GAS = "shellies/shellygas-1A2B3C/sensor"


def meant(topic, payload):
    return [each for each in read(topic, payload) if each[0] != "other"]


@pytest.mark.parametrize(
    ("topic", "payload"),
    [
        ("zigbee2mqtt/Hot water", {"state": "ON"}),
        ("zigbee2mqtt/Lounge fire", {"state": "ON"}),
        ("zigbee2mqtt/Lounge fire/state", b"ON"),
        ("zigbee2mqtt/Main gas", {"state": "OPEN"}),
        ("zigbee2mqtt/Leak valve", {"state": "ON"}),
        ("zigbee2mqtt/Wet room", {"state": "ON"}),
        ("zigbee2mqtt/Flood lights", {"state": "ON"}),
        ("home/propane_grill", b"on"),
        ("zigbee2mqtt/Radiator", {"window_check": "ON", "window_open_external": True}),
        ("zigbee2mqtt/Hall", {"leak_alarm_switch": "ON", "smoke_alarm_ringtone": "1"}),
        ("zigbee2mqtt/Smoke machine", {"state": "ON"}),
        ("zigbee2mqtt/Garden flood", {"state": "ON", "linkquality": 80}),
        ("zigbee2mqtt/Front door", {"state": "ON", "color_temp": 370, "power_on_behavior": "off"}),
        ("zigbee2mqtt/Fire siren", {"alarm": True}),
        ("zigbee2mqtt/Window blind", {"state": "OPEN"}),
        ("boiler/switch/gas/state", b"ON"),
        ("boiler/binary_sensor/hot_water/state", b"ON"),
        ("shellies/garden_water/relay/0", b"on"),
        ("shellies/lounge_fire/status/switch:0", {"output": True, "temperature": {"tC": 51.2}}),
        ("stat/lounge_fire/POWER", b"ON"),
        ("tele/kitchen_smoke/LWT", b"Online"),
        ("zwave/Lounge/Smoke/switch_binary/endpoint_0/currentValue", {"time": 1, "value": True}),
        (f"{ZWAVE}/configuration/endpoint_0/5", {"time": 1, "value": 1}),
        (f"{ZWAVE}/notification/endpoint_0/Smoke_Alarm/Alarm_status", {"time": 1, "value": 3}),
        (NOTE, {"sensor": "switch.lounge_fire", "value": "on"}),
        (NOTE, {"sensor": "lounge_fire", "sensor_type": "relay", "value": "on"}),
        ("zigbee2mqtt/Radiator", {"window_detection": "ON", "open_window_temperature": 5, "eco_temperature": 17}),
        ("zigbee2mqtt/Radiator/window_detection", b"ON"),
        ("zigbee2mqtt/Alarm", {"smoke_detection": True, "auto_lock": True, "occupancy_timeout": 90}),
        ("zigbee2mqtt/Rain sensor", {"water_leak": True}),
        ("garden/binary_sensor/rain_moisture/state", b"ON"),
        (NOTE, {"sensor": "roof_rain", "sensor_type": "moisture", "value": "on"}),
    ],
    ids=str,
)
def test_an_actuator_a_setting_or_the_rain_is_no_reading(topic, payload):
    assert meant(topic, payload) == []


@pytest.mark.parametrize(
    ("topic", "payload", "expected"),
    [
        (f"{GAS}/gas", b"mild", ("gas", True)),
        (f"{GAS}/gas", b"heavy", ("gas", True)),
        (f"{GAS}/gas", b"none", ("gas", False)),
        (f"{GAS}/gas", b"test", ("gas", False)),
        ("shellies/shellygas-1/info", {"gas_sensor": {"alarm_state": "heavy"}}, ("gas", True)),
        ("shellies/shellyflood-1/sensor/flood", b"true", ("leak", True)),
        ("shellies/shellydw2-1/sensor/state", b"open", ("door", True)),
        ("plussmoke/status/smoke:0", {"id": 0, "alarm": True, "mute": False}, ("smoke", True)),
        ("plussmoke/events/rpc", {"params": {"smoke:0": {"alarm": True}}}, ("smoke", True)),
        ("plussmoke/status/devicepower:0", {"battery": {"V": 3, "percent": 80}}, ("battery", 80)),
        (f"{ZWAVE}/notification/endpoint_0/Smoke_Alarm/Sensor_status", {"time": 1, "value": 2}, ("smoke", True)),
        (f"{ZWAVE}/113/0/Smoke_Alarm/Sensor_status", {"value": 0}, ("smoke", False)),
        ("home/node_5/Smoke_Alarm/Sensor_status", {"value": 2}, ("smoke", True)),
        (f"{ZWAVE}/113/0/CO_Alarm/Sensor_status", b"2", ("carbon_monoxide", True)),
        ("zwave/nodeID_7/113/0/Water_Alarm/Sensor_status", {"value": 2}, ("leak", True)),
        ("zwave/nodeID_7/113/0/Gas_Alarm/Toxic_gas_status", {"value": 4}, ("gas", True)),
        ("zwave/nodeID_8/113/0/Access_Control/Door_state", {"value": 23}, ("door", False)),
        ("zwave/nodeID_8/113/0/Home_Security/Motion_sensor_status", {"value": 8}, ("motion", True)),
        (f"{ZWAVE}/48/0/Any", {"value": True}, ("smoke", True)),
        (f"{ZWAVE}/battery/endpoint_0/level", {"value": 1}, ("battery", 1)),
        (f"{ZWAVE}/49/0/Air_temperature", {"value": 21.5}, ("temperature", 21.5)),
        ("zigbee2mqtt/Garage", {"garage_door_contact": True}, ("door", False)),
        ("zigbee2mqtt/Garage", {"garage_door_contact": False}, ("door", True)),
        ("zigbee2mqtt/Garage", {"door_closed": True}, ("door", False)),
        ("zigbee2mqtt/Back door/contact", b"true", ("door", False)),
        ("zigbee2mqtt/Garage door", {"state": "OPEN", "linkquality": 9}, ("door", True)),
        ("zigbee2mqtt/Back lock", {"state": "LOCK"}, ("lock", False)),
        ("zigbee2mqtt/Hot water", {"water_leak": True}, ("leak", True)),
        ("zigbee2mqtt/Rain barrel", {"water_leak": True}, ("leak", True)),
        ("zigbee2mqtt/Cellar water", {"state": "wet"}, ("leak", True)),
        ("tele/bridge/SENSOR", {"ZbReceived": {"0x1A": {"Contact": 1}}}, ("door", True)),
        ("cellar/binary_sensor/floor_water/state", b"ON", ("leak", True)),
        ("home/kitchen/gas", b"ON", ("gas", True)),
        ("home/kitchen/gas", b"12 %LEL", ("gas", True)),
        ("home/kitchen/gas", b"300 ppm", ("gas", False)),
        (NOTE, {"sensor": "leak_by_the_meter", "value": "on"}, ("leak", True)),
        ("rtl_433/events", {"battery_ok": 1}, ("battery_low", False)),
        ("rtl_433/devices/Acurite/7/battery_ok", b"0", ("battery_low", True)),
    ],
    ids=str,
)
def test_a_devices_own_way_of_saying_it(topic, payload, expected):
    assert meant(topic, payload) == [expected]


@pytest.mark.parametrize(
    ("topic", "payload", "units"),
    [
        ("rtl_433/events", {"temperature_F": 70, "temperature_1_C": 21}, ["°F", "°C"]),
        ("rtl_433/devices/Acurite/7/temperature_F", b"70", ["°F"]),
        ("plusht/status/temperature:0", {"id": 0, "tC": 21, "tF": 70}, ["°C", "°F"]),
        ("shellies/shelly1-1/ext_temperature_f/0", b"70", ["°F"]),
        ("weather", {"tempf": 70}, ["°F"]),
        ("tele/node/SENSOR", {"DS18B20": {"Temperature": 70}, "ESP32": {"Temperature": 130}, "TempUnit": "F"}, ["°F"]),
    ],
    ids=str,
)
def test_a_name_may_give_the_unit(topic, payload, units):
    assert [reading.sensor.unit for reading in decode(topic, payload)[0]] == units


def test_devices_that_share_a_topic_are_told_apart():
    one, other = (decode("rtl_433/events", {"model": "Tower", "id": n, "humidity": 50})[0][0].sensor for n in (1, 2))
    assert one.key != other.key
