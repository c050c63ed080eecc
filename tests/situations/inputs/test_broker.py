"""A real Mosquitto, a paho publisher and a driven clock."""

import json
import math
from datetime import timedelta
from pathlib import Path

import pytest
from homeassistant.components import mqtt
from paho.mqtt import publish
from paho.mqtt.client import CallbackAPIVersion, Client
from pytest_homeassistant_custom_component.common import MockConfigEntry


@pytest.fixture
def expected_lingering_timers():
    return True  # The MQTT integration's own.


@pytest.fixture
async def live(rig, mosquitto):
    await rig.start(settle=False)
    Path(rig.hass.config.path("configuration.yaml")).write_text("")
    entry = MockConfigEntry(domain="mqtt", data={"broker": mosquitto.host, "port": mosquitto.port, "protocol": "5"})
    entry.add_to_hass(rig.hass)
    assert await rig.hass.config_entries.async_setup(entry.entry_id)
    await hear_again(rig, mosquitto)
    yield rig
    await rig.hass.config_entries.async_unload(entry.entry_id)


async def hear_again(rig, broker):
    """Publish on each default topic until Barnabee hears it."""
    for topic in ("hassevents/notifications", "office/a/b/c/uptime/e"):
        before = rig.job.diagnostics()["received"]
        for _ in range(200):
            payload = '{"sensor": "uptime", "value": 1}'
            await rig.hass.async_add_executor_job(publish.single, topic, payload, 1, False, broker.host, broker.port)
            await rig.wait(seconds=0.5)
            if await rig.happens(lambda before=before: rig.job.diagnostics()["received"] > before, tries=5):
                break
        else:
            raise AssertionError(f"Nothing is heard on {topic}")


def nine_days(start):
    """A door at night, a cold spell, a leak, a glitch and a sensor that stops."""
    lines = []

    def add(hours, sensor, sensor_type, zone, value):
        ts = (start + timedelta(hours=hours)).isoformat()
        lines.append({"ts": ts, "sensor_id": sensor, "sensor_type": sensor_type, "zone_id": zone, "value": value})

    for hours in (step / 2 for step in range(9 * 48)):
        usual = round(20 + math.sin(hours / 24 * math.tau), 2)
        add(hours, "t1", "temperature", "kitchen", 655.35 if hours == 50 else usual - 8 * (180 <= hours < 185))
        if hours < 195:
            add(hours + 0.1, "t2", "temperature", "loft", usual)
    for hours in [24 * day + hour + 0.2 for day in range(9) for hour in (0, 5, 9, 20)] + [8 * 24 + 15.2]:
        add(hours, "d1", "door", "hall", "on")
        add(hours + 0.01, "d1", "door", "hall", "off")
    add(100.3, "l1", "moisture", "kitchen", True)
    add(100.8, "l1", "moisture", "kitchen", False)
    return sorted(lines, key=lambda line: line["ts"])


async def test_a_log_gives_the_same_situations_live_as_in_replay(live, mosquitto):
    start = live.clock.now.replace(minute=10, second=0, microsecond=0)
    log = nine_days(start)
    client = Client(CallbackAPIVersion.VERSION2)
    client.connect(mosquitto.host, mosquitto.port)
    client.loop_start()
    try:
        for line in log:
            await live.wait(seconds=(start.fromisoformat(line["ts"]) - live.clock.now).total_seconds())
            before = live.job.diagnostics()["received"]
            client.publish("office/hq/0/{zone_id}/{sensor_type}/{sensor_id}".format(**line), json.dumps(line))
            await live.until(lambda before=before: live.job.diagnostics()["received"] > before)
    finally:
        client.disconnect()
        client.loop_stop()
    await live.wait(seconds=8)

    Path(live.hass.config.path("log.jsonl")).write_text("\n".join(map(json.dumps, log)))
    replayed = (await live.call("replay", path="log.jsonl"))["situations"]
    remembered = reversed(await live.recall(minor=True))
    assert [each["kind"] for each in replayed] == ["fault", "leak", "cold", "silent", "unusual_hour"]
    assert [each | {"id": ""} for each in remembered] == [each | {"id": ""} for each in replayed]
    assert [each["raised"] for each in live.told] == [each["raised"] for each in replayed[1:]]


async def test_a_broker_restart_and_an_mqtt_reload_lose_no_subscription(live, mosquitto):
    await live.hass.async_add_executor_job(mosquitto.stop)
    await live.until(lambda: not mqtt.is_connected(live.hass))
    await live.hass.async_add_executor_job(mosquitto.start)
    await hear_again(live, mosquitto)

    assert await live.hass.config_entries.async_reload(live.hass.config_entries.async_entries("mqtt")[0].entry_id)
    await hear_again(live, mosquitto)
    assert live.job.diagnostics()["subscriptions"] == 2
