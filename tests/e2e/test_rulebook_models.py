"""The rulebook with a model, in a real Home Assistant: the oldest, whose environment has google-adk."""

import asyncio
from threading import Thread

import pytest

from tests.e2e.harness import OLDEST, wait_for
from tests.model_server import KEY, ModelServer, call

RULE = "Landing light, do your thing whenever the hall motion sensor is tickled."
ANSWER = {"sentences": "When there is motion in the Hall, turn on the Landing Light."}


@pytest.fixture(scope="module")
def model(start_house):
    loop, server = asyncio.new_event_loop(), ModelServer()
    thread = Thread(target=loop.run_forever)
    thread.start()
    asyncio.run_coroutine_threadsafe(server.start(), loop).result()
    yield server
    asyncio.run_coroutine_threadsafe(server.stop(), loop).result()
    loop.call_soon_threadsafe(loop.stop)
    thread.join()
    loop.close()


@pytest.fixture(scope="module")
def house(start_house, model):
    house = start_house(environment=OLDEST, history=True)
    model.default = "Hello"
    steps = {"url": f"{model.url}/v1", "api_key": KEY}, {"model": "scripted", "tool_calls": "native"}
    added = house.flow(
        "/api/config/config_entries/subentries/flow", {"handler": [house.entry["entry_id"], "openai"]}, *steps
    )
    assert added["type"] == "create_entry"
    wait_for(lambda: house.entry["state"] == "loaded")
    model.default = None
    return house


def test_a_rule_that_a_model_read_is_rehearsed_on_the_recorders_week(house, model):
    model.default = ANSWER
    (house.config_dir / "rulebook.md").write_text(RULE)

    (proposal,) = [each for each in house.ask("barnabee.sync_rulebook")["proposals"] if each["passage"] == RULE]
    rehearsal = house.ask("barnabee.rehearse", id=proposal["id"])

    assert proposal["read_by_model"]
    assert len(rehearsal["runs"]) >= 7
    assert {run["cause"] for run in rehearsal["runs"]} == {"binary_sensor.hall_motion"}


def test_the_agents_answer_without_blocking_the_event_loop(house, model):
    model.default = call("hand_back")
    # The first question starts the loading of ADK, and gets the local answer if that takes long.
    asked = len(model.requests)
    wait_for(lambda: house.say("What doesn't match my rulebook?") and model.requests[asked:], timeout=100)
    model.script(call("transfer_to_agent", agent_name="people"), call("list_people"), "Thom and Maya live here.")

    assert house.say("Who does the rulebook think lives here?") == "Thom and Maya live here."
    assert "Maya" in model.prompts[-1]
    assert house.complaints() == []
