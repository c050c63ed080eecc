"""Announcements in a real Home Assistant, through its own text-to-speech, satellites and voice pipeline."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.e2e.harness import wait_for

URL = "/v1/extrovert/trigger"
OFFICE, LIVING_ROOM = "media_player.office_speaker", "media_player.living_room_speaker"
KITCHEN, DOOR = "assist_satellite.kitchen", "cover.garage_door"
CONFIGURATION = """
rest_command:
  extrovert:
    url: "{{ url }}"
    method: post
    headers:
      authorization: "Bearer {{ token }}"
    content_type: application/json
    payload: "{{ body | to_json }}"
"""
AUTOMATIONS = """
- id: by_rest
  triggers: {trigger: event, event_type: by_rest}
  actions:
    - action: rest_command.extrovert
      data:
        url: "{{ trigger.event.data.url }}"
        token: "{{ trigger.event.data.token }}"
        body:
          prompt: The washing machine has finished. Tell me in one sentence.
          message: The washing is done.
          tts_config: {media_player: media_player.office_speaker, voice: brian}
- id: by_action
  triggers: {trigger: event, event_type: by_action}
  actions:
    - action: barnabee.announce
      data: {message: The post has come., area: living_room, volume: 0.7}
"""


@pytest.fixture(scope="module")
def house(start_house):
    options = {"extrovert_enabled": True, "extrovert_rate_limit": 100, "extrovert_tts_voice": "amy"}
    return start_house(options=options, configuration=CONFIGURATION, files={"automations.yaml": AUTOMATIONS})


@pytest.fixture(autouse=True)
def quiet(house):
    """Start each test with nothing under way and nothing heard."""
    house.reload()
    house.wait_for_state("sensor.barnabee_activity", "idle")
    house.heard(forget=True)


def spoken(house, count):
    wait_for(lambda: len(house.heard()) >= count, what="the announcement")
    return [(item["by"], item["message"], item["voice"]) for item in house.heard()]


def test_a_rest_command_automation(house):
    house.post("/api/events/by_rest", {"url": house.url + URL, "token": house.token})
    words = "The washing is done."
    assert spoken(house, 2) == [("tts.house_voice", words, "brian"), (OFFICE, words, "brian")]


def test_an_announce_automation(house):
    with house.events("barnabee_announcement") as next_event:
        house.post("/api/events/by_action")
        assert next_event()["area"] == "living_room"
    words = "The post has come."
    assert spoken(house, 2) == [("tts.house_voice", words, "amy"), (LIVING_ROOM, words, "amy")]
    assert house.heard(LIVING_ROOM)[0]["volume"] == 0.7
    wait_for(lambda: house.attributes(LIVING_ROOM)["volume_level"] == 0.4, what="the volume to be restored")
    assert not house.complaints()


def test_a_blueprint_automation_speaks_in_the_occupied_room(house):
    path = "barnabee/announce.yaml"
    assert "error" not in house.ws("blueprint/list", domain="automation")[path]
    inputs = {"triggers": [{"trigger": "event", "event_type": "by_blueprint"}], "message": "Tea is ready."}
    house.post("/api/config/automation/config/tea", {"alias": "Tea", "use_blueprint": {"path": path, "input": inputs}})
    house.wait_for_state("automation.tea", "on")
    house.set_state("binary_sensor.kitchen_motion", "on")
    house.post("/api/events/by_blueprint")
    (heard,) = wait_for(lambda: house.heard(KITCHEN), what="the announcement")
    assert (heard["kind"], heard["message"], heard["voice"]) == ("announce", "Tea is ready.", "amy")


def test_a_satellite_hears_about_the_garage_door_and_closes_it(house):
    house.set_state(DOOR, "open")
    words = "The garage door is still open."
    assert house.ask("barnabee.announce", message=words, area="kitchen", listen=True)["listening"]
    assert [(item["kind"], item["message"]) for item in house.heard(KITCHEN)] == [("start_conversation", words)]
    house.speak("close it")
    house.wait_for_state(DOOR, "closed")


def test_a_satellite_does_not_obey_its_own_announcement(house):
    house.set_state(DOOR, "open")
    words = "Close the garage door."
    house.ask("barnabee.announce", message=words, area="kitchen", listen=True)
    house.speak(words)
    assert house.state(DOOR) == "open"


def test_the_sensor_shows_an_ordinary_turn(house):
    trigger = {"trigger": "state", "entity_id": "sensor.barnabee_activity"}
    with house.subscribe("subscribe_trigger", trigger=trigger) as next_event:
        house.speak("is the garage door open?")
        states = [next_event()["variables"]["trigger"]["to_state"]["state"] for _ in range(3)]
    assert states == ["thinking", "speaking", "idle"]


def test_what_did_you_say(house):
    house.ask("barnabee.announce", message="The bins go out tonight.", area="kitchen")
    assert "The bins go out tonight" in house.speak("what did you say?")


def test_a_hundred_requests_at_once(house):
    def post(number):
        body = {"message": f"This is request {number}. " + "It takes a while to say. " * 20, "media_player": OFFICE}
        response = house.request("POST", URL, json=body)
        return response.status_code, response.json()["status"]

    with ThreadPoolExecutor(100) as pool:
        assert Counter(pool.map(post, range(100))) == {(200, "success"): 1, (200, "ignored"): 99}
    assert len(house.heard(OFFICE)) == 1

    assert house.state("sensor.barnabee_activity") == "speaking"
    house.reload()
    assert house.post(URL, {"message": "After a reload in mid-speech.", "area": "office"})["status"] == "success"
    house.wait_for_state("sensor.barnabee_activity", "idle")


def test_after_a_failed_speaker_the_next_request_works(house):
    body = {"message": "Is this thing on?", "media_player": OFFICE}
    house.set_state(OFFICE, "idle", broken=True)
    result = house.post(URL, body)
    assert result["status"] == "error" and "broken" in result["detail"]
    house.set_state(OFFICE, "idle", broken=False)
    assert house.member.post(URL, body)["status"] == "success"


def test_the_limit_survives_a_restart(house):
    assert house.post(URL, {"message": "The last of the hour.", "area": "kitchen"})["status"] == "success"
    house.set_options(extrovert_rate_limit=1)
    house.restart()
    response = house.request("POST", URL, json={"message": "One too many."})
    assert response.status_code == 429 and 0 < int(response.headers["Retry-After"]) <= 3600
