"""The four jobs working together, in the newest Home Assistant with a real Mosquitto."""

import json
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from paho.mqtt import publish

from tests.e2e.harness import wait_for
from tests.model_server import threaded_model_server

SECONDS_A_DEGREE = 240  # Of longitude, for the sun.


@pytest.fixture(scope="module")
def house(start_house, mosquitto):
    return start_house(mqtt=mosquitto, history=True, options={"situations_announce": True, "extrovert_rate_limit": 1})


def spoken(house):
    return " ".join(each["message"] for each in house.heard() if each.get("message")).lower()


def report(house, broker, room, kind, value):
    """Publish a reading until Barnabee has it: Home Assistant subscribes in its own time."""

    def received():
        diagnostics = house.get(f"/api/diagnostics/config_entry/{house.entry['entry_id']}")
        return diagnostics["data"]["situations"]["received"]

    def arrives():
        before = received()
        publish.single(
            f"office/home/0/{room}/{kind}/{room}_{kind}", json.dumps(value), 1, False, broker.host, broker.port
        )
        return received() > before

    wait_for(arrives, what="the message to arrive")


def test_a_leak_is_said_then_stopped_and_recalled_the_next_day(house, mosquitto):
    # Only an urgent announcement is made once the hour's limit is reached.
    assert house.ask("barnabee.announce", message="Dinner is ready.", area="kitchen")["status"] == "success"
    assert house.ask("barnabee.announce", message="Dinner is cold.", area="kitchen")["status"] == "rate_limited"
    house.set_state("binary_sensor.kitchen_motion", "on")

    with house.events("barnabee_situation") as next_situation:
        report(house, mosquitto, "utility_room", "leak", True)
        situation = next_situation()
    assert (situation["kind"], situation["urgent"], situation["area"]) == ("leak", True, "utility_room")
    wait_for(lambda: "utility room" in spoken(house), what="the announcement")
    assert "leak" in spoken(house)

    house.wait_for_state("sensor.barnabee_activity", "idle")
    assert "water" in house.speak("Shut off the water").lower()
    assert house.state("valve.water_main") == "closed"
    report(house, mosquitto, "utility_room", "leak", False)
    assert "leak" not in house.say("What happened yesterday?").lower()

    house.stop()
    _move_to_yesterday(house.config_dir / ".storage", datetime.fromisoformat(situation["raised"]))
    house.start()

    recalled = house.speak("What happened yesterday?").lower()
    assert "leak" in recalled
    assert "utility room" in recalled
    assert [each for each in house.heard() if each["kind"] == "announce"] == []


def test_a_command_becomes_a_rule_that_fires(house):
    house.say("Turn on the porch light", "porch")
    assert house.state("light.porch") == "on"
    assert "would have run" in house.say("Always do that at sunset", "porch")

    proposals = {each["kind"]: each for each in house.ask("barnabee.sync_rulebook")["proposals"]}
    proposal = proposals["create_automation"]
    assert len(house.ask("barnabee.rehearse", id=proposal["id"])["runs"]) in {6, 7, 8}
    assert any("sunset" in issue["translation_placeholders"].get("text", "") for issue in house.issues())
    assert "automation" not in {each["entity_id"].partition(".")[0] for each in house.get("/api/states")}

    house.call("barnabee.approve", id=proposals["add_include"]["id"])
    house.call("barnabee.approve", id=proposal["id"])
    assert "turn on the porch light at sunset" in (house.config_dir / "rulebook.md").read_text().lower()

    _move_until_sunset_is_in(house, 600)
    house.call("light.turn_off", entity_id="light.porch")
    with house.events("automation_triggered") as next_run:
        _move_until_sunset_is_in(house, 8)
        assert "sunset" in next_run()["source"]
    house.wait_for_state("light.porch", "on")


def test_with_the_models_server_down_the_rest_still_works(house, mosquitto):
    house.set_options(situations_assess=True, extrovert_rate_limit=10)
    with threaded_model_server() as server:
        house.add_model(server)
        server.default = "Knock knock."
        assert house.say("Tell me a joke") == "Knock knock."
    assert "only home commands work" in house.say("Tell me a joke")

    house.speak("Turn on the bathroom light and lock the back door")
    assert house.state("light.bathroom") == "on"

    rule = "Turn on the desk lamp when the office window opens."
    (house.config_dir / "rulebook.md").write_text(f"- {rule}\n- Do the needful when it feels right.\n")
    found = house.ask("barnabee.sync_rulebook")
    assert [each["passage"] for each in found["questions"]] == ["Do the needful when it feels right."]
    for proposal in sorted(found["proposals"], key=lambda each: each["kind"]):
        if proposal["kind"] == "add_include" or proposal["passage"] == rule:
            house.call("barnabee.approve", id=proposal["id"])
    house.set_state("binary_sensor.office_window", "on")
    house.wait_for_state("light.desk_lamp", "on")

    house.heard(forget=True)
    assert house.ask("barnabee.announce", message="The post is here.", area="kitchen", wait=True)["status"] == "success"
    assert "the post is here" in spoken(house)

    with house.events("barnabee_situation") as next_situation:
        report(house, mosquitto, "garage", "smoke", True)
        assert next_situation()["kind"] == "smoke"
    wait_for(lambda: "smoke" in spoken(house), what="the alarm to be said")
    assert [each for each in house.complaints() if "Traceback" in each or " ERROR " in each] == []


def _move_until_sunset_is_in(house, seconds):
    """Carry the house along the equator. The first move is rough, so that one must aim well ahead."""

    def next_sunset():
        return datetime.fromisoformat(house.attributes("sun.sun")["next_setting"])

    def move(**place):
        before = next_sunset()
        house.ws("config/core/update", **place)
        wait_for(lambda: next_sunset() != before, what="the sun to move")

    if house.get("/api/config")["latitude"]:
        move(latitude=0)
    early = (next_sunset() - datetime.now(UTC)).total_seconds() - seconds
    move(longitude=(house.get("/api/config")["longitude"] + early / SECONDS_A_DEGREE + 180) % 360 - 180)


def _move_to_yesterday(storage, moment):
    """Age all that Barnabee has stored of situations, so that this moment was yesterday's noon."""
    zone = ZoneInfo("Europe/London")
    noon = datetime.combine(datetime.now(zone).date() - timedelta(days=1), time(12), zone)
    seconds = int((moment - noon).total_seconds())

    def aged(text):
        return json.dumps(json.loads(text, parse_float=lambda x: float(x) - seconds * (float(x) > 1e9)))

    baselines = storage / "barnabee.baselines"
    baselines.write_text(aged(baselines.read_text()))
    with closing(sqlite3.connect(storage / "barnabee.situations.db")) as db, db:
        db.create_function("aged", 1, aged)
        db.execute("UPDATE situations SET row = row - ?, body = aged(body)", (seconds * 10**6,))
        db.execute("UPDATE search SET rowid = rowid - ?", (seconds * 10**6,))
