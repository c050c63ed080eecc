"""A model in a real Home Assistant: its voice pipeline, its recorder, and its watch for blocking calls."""

import pytest

from tests.e2e.harness import wait_for
from tests.e2e.harness.servers import allow_loopback
from tests.model_server import KEY, call, fail, say, threaded_model_server

HEALTH = "sensor.barnabee_scripted_health"


@pytest.fixture(scope="module")
def server():
    allow_loopback()
    with threaded_model_server() as server:
        yield server


@pytest.fixture(scope="module")
def house(start_house, server):
    house = start_house()
    server.script(call("get_state", name="lamp"))
    start = {"handler": [house.entry["entry_id"], "openai"]}
    answers = {"url": f"{server.url}/v1", "api_key": KEY}, {"model": "scripted"}
    assert house.flow("/api/config/config_entries/subentries/flow", start, *answers)["type"] == "create_entry"
    wait_for(lambda: house.state(HEALTH) == "ok", what="the model")
    return house


def test_a_spoken_request_is_begun_at_once_and_answered(house, server):
    server.script(say("Why did the **bulb** fail? ", "It was not very bright, and that is the whole of the joke."))
    reply = house.speak("turn off the living room light and tell me a joke")
    assert reply.startswith("Turned off the Living Room Light. Why did the bulb fail? It was not")
    assert house.state("light.living_room") == "off"
    assert "The speaker is in: Kitchen" in server.prompts[-1]


def test_history_comes_from_the_recorder(house, server):
    for degrees in ("12.5", "24.0", "19.5"):
        house.set_state("sensor.office_temperature", degrees)

    def result():
        server.script(call("history", device="Office Temperature", hours=2), "It varied.")
        assert house.say("what should my orchid make of the last two hours") == "It varied."
        return server.requests[-1]["messages"][-1]["content"]

    wait_for(lambda: "highest 24 °C" in result(), what="the recorder to write")
    assert "Lowest 12.5 °C" in result()


def test_a_models_unlock_waits_for_a_yes(house, server):
    server.script(call("act", steps=[{"device": "Front Door Lock", "do": "unlock"}]))
    turn = {"text": "the plumber is at the front door, do the necessary", "agent_id": house.agent_id}
    asked = house.post("/api/conversation/process", turn)
    assert (asked["continue_conversation"], house.state("lock.front_door")) == (True, "locked")
    house.say("yes", asked["conversation_id"])
    assert house.state("lock.front_door") == "unlocked"


def test_nothing_blocked_the_loop_and_the_key_stayed_secret(house, server):
    assert house.complaints() == []
    server.default = fail(500, f"no luck with {KEY}")
    assert "only home commands work" in house.say("tell me a joke")
    diagnostics = house.request("GET", f"/api/diagnostics/config_entry/{house.entry['entry_id']}").text
    assert '"last_failure": "server"' in diagnostics
    assert KEY not in diagnostics + house.process.log
