"""The other tests trust the sample home to behave as real devices do."""

from datetime import UTC, datetime, timedelta

import pytest

from tests.e2e.harness import ApiError, wait_for


def test_a_speaker_records_the_words_and_the_voice(house):
    house.call(
        "tts.speak",
        entity_id="tts.house_voice",
        media_player_entity_id="media_player.office_speaker",
        message="Tea & cake?",
        options={"voice": "brian"},
    )
    told = [(item["by"], item["message"], item["voice"]) for item in house.heard(forget=True)]
    assert told == [
        ("tts.house_voice", "Tea & cake?", "brian"),
        ("media_player.office_speaker", "Tea & cake?", "brian"),
    ]


def test_a_satellite_records_an_announcement(house):
    house.call("assist_satellite.announce", entity_id="assist_satellite.kitchen", message="Dinner is ready")
    assert [item["message"] for item in house.heard("assist_satellite", forget=True)] == ["Dinner is ready"]


def test_a_phone_records_a_notification(house):
    house.call("notify.mobile_app_mayas_pixel", message="Hello", title="Home")
    assert house.heard("notify") == [
        {"by": "notify.mobile_app_mayas_pixel", "kind": "notify", "message": "Hello", "title": "Home"}
    ]


def test_a_person_follows_their_phone(house):
    assert (house.state("person.thom"), house.state("person.maya")) == ("home", "not_home")
    with house.events("state_changed") as next_change:
        house.set_state("person.maya", "home")
        assert next_change()["entity_id"] == "device_tracker.mayas_pixel"
    house.wait_for_state("zone.home", "2")


def test_the_member_is_no_admin(house):
    assert house.member.state("light.hall") == "off"
    with pytest.raises(ApiError, match="Unauthorized"):
        house.member.ws("config/auth/list")


def test_mqtt(house, mosquitto):
    house.add_mqtt(mosquitto)
    house.call("mqtt.publish", topic="a", payload="b", retain=True)
    with house.subscribe("mqtt/subscribe", topic="a") as next_message:
        assert next_message()["payload"] == "b"


def test_devices_keep_their_states_over_a_restart(house):
    house.call("switch.turn_on", entity_id="switch.sprinklers")
    house.set_state("sensor.washing_machine_power", 480)
    house.restart()
    assert (house.state("switch.sprinklers"), house.state("sensor.washing_machine_power")) == ("on", "480")
    assert wait_for(lambda: house.entry["state"] == "loaded")


def test_the_invented_past_is_in_the_recorder(house):
    house.call("sample_home.invent_past")
    now = datetime.now(UTC)
    week = house.ws(
        "history/history_during_period",
        start_time=(now - timedelta(days=7)).isoformat(),
        entity_ids=["binary_sensor.front_door", "person.maya", "lock.front_door", "light.porch"],
    )
    assert [change["s"] for change in week["binary_sensor.front_door"]].count("on") >= 12
    assert {change["s"] for change in week["person.maya"]} >= {"home", "not_home"}
    assert week["light.porch"][0]["lu"] < (now - timedelta(days=6)).timestamp()
    assert house.state("lock.front_door") == "locked"
