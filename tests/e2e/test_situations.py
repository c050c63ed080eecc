"""Situations in a real Home Assistant, with a real broker. The tests share one house, and run in order."""

import json

import pytest
from paho.mqtt import publish

from tests.e2e.harness import wait_for

ON_SITUATION = """
automation situations:
  - triggers: [{trigger: event, event_type: barnabee_situation, event_data: {kind: smoke}}]
    actions: [{action: notify.mobile_app_mayas_pixel, data: {message: "{{ trigger.event.data.summary }}"}}]
"""
LEAK = {"sensor": "washer_leak", "value": "wet", "room": "Utility Room"}


@pytest.fixture(scope="module")
def house(start_house, mosquitto):
    options = {"situations_announce": True, "situations_notify": ["notify.mobile_app_thoms_iphone"]}
    return start_house(options=options, mqtt=mosquitto, configuration=ON_SITUATION)


def send(broker, topic, payload, retain=False):
    publish.single(topic, json.dumps(payload), 1, retain, broker.host, broker.port)


def messages(house, by):
    return [each["message"] for each in house.heard(by)]


def test_a_leak_over_mqtt_is_told_and_recalled(house, mosquitto):
    with house.events("barnabee_situation") as next_event:
        send(mosquitto, "hassevents/notifications", LEAK, retain=True)
        event = next_event()
    assert (event["area"], event["urgent"]) == ("utility_room", True)
    assert wait_for(lambda: messages(house, "notify.mobile_app_thom")) == [event["summary"]]
    assert wait_for(lambda: messages(house, "tts") or messages(house, "assist_satellite")) == [event["summary"]]

    assert [each["id"] for each in house.member.ask("barnabee.recall", query="flood")["situations"]] == [event["id"]]
    for question in ("What happened today?", "Were there any leaks today?", "Anything unusual in the laundry?"):
        assert event["summary"] in house.say(question), question
    assert house.say("Has this happened before?").startswith("No")


def test_after_a_restart_the_old_alarm_is_not_told_again_and_a_new_one_reaches_automations(house, mosquitto):
    house.stop()
    send(mosquitto, "office/home/1/landing/smoke/s1", {"value": True}, retain=True)
    house.start()
    assert wait_for(lambda: messages(house, "notify.mobile_app_maya")) == ["Smoke detected in the landing by s1."]
    assert messages(house, "notify.mobile_app_thom") == ["Smoke detected in the landing by s1."]
    assert [each["kind"] for each in house.ask("barnabee.recall")["situations"]] == ["smoke", "leak"]


def test_nothing_blocked_the_loop_and_removal_leaves_no_memory(house):
    storage = house.config_dir / ".storage"
    assert (storage / "barnabee.situations.db").exists()
    assert house.request("DELETE", f"/api/config/config_entries/entry/{house.entry['entry_id']}").ok
    assert list(storage.glob("barnabee.*")) == []
    assert house.complaints() == []
