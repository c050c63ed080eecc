"""MQTT through Home Assistant's own client, with a stand-in for the socket."""

import json
import logging

import pytest

NOTE = "hassevents/notifications"
LEAK = {"sensor": "sink_leak", "value": "on", "room": "kitchen"}


@pytest.fixture
def expected_lingering_timers():
    return True  # The MQTT integration's own.


@pytest.fixture
async def away(rig, mqtt_mock):
    rig.hass.states.async_set("person.sam", "not_home")
    await rig.start(topics=["z2m/#"])
    return rig


async def test_subscribes_when_mqtt_is_set_up_later(rig, mqtt_mock_entry, tmp_path):
    (tmp_path / "configuration.yaml").write_text("")
    await rig.start()
    await mqtt_mock_entry()
    await rig.hass.async_block_till_done()
    await rig.publish(NOTE, LEAK)
    assert [(each["zones"], each["sensors"], each["urgent"]) for each in rig.told] == [
        (["kitchen"], ["sink_leak"], True)
    ]


async def test_a_live_message_is_timed_by_its_arrival(rig, mqtt_mock):
    await rig.start()
    await rig.publish("office/hq/1/lab/smoke/s1", {"ts": "2001-01-01T00:00:00Z", "value": {"detected": True}})
    assert rig.told[0]["raised"] == rig.clock.now.isoformat()


async def test_a_retained_alarm_is_urgent_once(rig, mqtt_mock):
    await rig.start(settle=False)
    await rig.publish(NOTE, LEAK, retain=True)
    await rig.reload()
    await rig.publish(NOTE, LEAK, retain=True)
    await rig.publish(NOTE, LEAK)
    assert len(rig.told) == 1


async def test_a_retained_opening_is_a_baseline(away):
    await away.publish("z2m/door", {"contact": False}, retain=True)
    await away.publish("z2m/door", {"contact": False, "battery": 80})
    await away.wait(seconds=10)
    assert away.told == []


async def test_cached_messages_at_start_up_are_a_baseline(away):
    await away.reload()
    await away.publish("z2m/button", {"click": "left"})
    await away.publish("z2m/pir", {"occupancy": True})
    await away.wait(seconds=10)
    assert away.told == []


async def test_a_stale_field_that_travels_with_a_new_one_is_no_event(away):
    for lux in range(5):
        await away.publish("z2m/pir", {"occupancy": True, "illuminance": lux})
        await away.wait(hours=1)
    assert len(away.told) == 1


async def test_the_old_state_just_before_the_new_one_is_one_event(away):
    await away.publish("z2m/door", {"contact": True})
    await away.wait(seconds=10)
    assert away.told == []
    await away.publish("z2m/door", {"contact": True})
    await away.publish("z2m/door", {"contact": False})
    await away.wait(seconds=10)
    assert [each["features"][0]["count"] for each in away.told] == [1]


async def test_bad_messages_are_counted_and_skipped(away, caplog):
    for payload in ('{"DHT11":{"Temperature":nan}}', b"\xff", {"sensor": "door", "value": "on", "ts": "soon"}):
        await away.publish("z2m/node", payload)
    await away.wait(seconds=31)
    assert away.hass.states.get("sensor.barnabee_readings_invalid").state == "3"
    assert away.told == []
    assert not [record for record in caplog.records if record.levelno >= logging.WARNING and "barnabee." in record.name]


async def test_an_alarm_with_a_faulty_field_is_still_raised(away):
    await away.publish("z2m/node", LEAK | {"ts": "soon"})
    assert len(away.told) == 1


async def test_log_only_mode_logs_a_bad_message_and_uses_it(rig, mqtt_mock, caplog):
    rig.hass.states.async_set("person.sam", "not_home")
    await rig.start(log_only=True)
    for _ in range(30):
        await rig.publish(NOTE, {"sensor": "door", "value": "on", "ts": "s3cret"})
    await rig.wait(seconds=10)
    assert len(rig.told) == 1
    warnings = [record.getMessage() for record in caplog.records if record.levelno == logging.WARNING]
    assert sum("is invalid: ts:" in each and "s3cret" not in each for each in warnings) == 10


async def test_publishes_to_a_topic_and_does_not_hear_itself(rig, mqtt_mock):
    await rig.start(topics=["#"], publish_topic="barnabee/situations")
    await rig.publish(NOTE, LEAK)
    await rig.until(lambda: mqtt_mock.async_publish.called)
    topic, payload = mqtt_mock.async_publish.call_args.args[:2]
    assert (topic, json.loads(payload)) == ("barnabee/situations", rig.told[0])
    await rig.publish(topic, payload)
    assert rig.job.diagnostics()["received"] == 1
