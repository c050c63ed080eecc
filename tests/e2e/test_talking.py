"""Talking to Barnabee in the newest Home Assistant, by each way in."""

from tests.e2e.harness.browser import screenshot


def test_a_sentence_over_the_api_switches_a_light(house):
    assert "porch" in house.say("Could you turn on the porch light, please?").lower()
    assert house.state("light.porch") == "on"


def test_a_negated_sentence_changes_nothing(house):
    assert house.say("Do not unlock the front door")
    assert house.state("lock.front_door") == "locked"


def test_the_preferred_pipeline_reaches_barnabee(house):
    run = {"start_stage": "intent", "end_stage": "intent", "input": {"text": "Turn on the landing light"}}
    with house.subscribe("assist_pipeline/run", **run) as next_event:
        events = {event["type"]: event["data"] for event in _until_the_end(next_event)}

    assert events["intent-start"]["engine"] == house.agent_id
    assert not events["intent-end"]["processed_locally"]
    assert house.state("light.landing") == "on"


def test_a_satellite_switches_the_lights_of_its_own_room(house):
    assert house.speak("Turn on the lights", "assist_satellite.kitchen")
    assert [house.state(f"light.{name}") for name in ("kitchen", "worktop", "bedroom")] == ["on", "on", "off"]


def test_typing_into_the_assist_dialog_switches_a_light(house, page):
    page.goto("/?conversation=1")
    chat = page.locator("ha-assist-chat")
    box = chat.locator("textarea, input").first
    box.fill("Turn on the hall light")
    box.press("Enter")

    house.wait_for_state("light.hall", "on")
    chat.locator(".message.hass", has_text="hall").wait_for()
    screenshot(page, "assist")


def test_a_quick_reply_raises_no_error_in_the_assist_dialog(house, page):
    errors = []
    page.on("pageerror", lambda error: errors.append(error.message))
    page.goto("/?conversation=1")
    chat = page.locator("ha-assist-chat")
    box = chat.locator("textarea, input").first
    for count in range(3):
        box.fill("Is the porch light on?")
        box.press("Enter")
        chat.locator(".message.hass", has_text="porch").nth(count).wait_for()
    assert errors == []


def test_barnabee_comes_back_after_a_restart_and_has_never_complained(house):
    house.restart()
    house.say("Turn on the garden lights")
    assert house.state("light.garden") == "on"
    assert house.complaints() == []


def _until_the_end(next_event):
    while (event := next_event())["type"] != "run-end":
        yield event
