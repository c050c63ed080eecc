"""Damaged files, a bare Home Assistant and removal. These need a real process: in-process tests have no real stores."""

import json
import os
import re
import subprocess
from contextlib import contextmanager

import pytest

from tests.e2e.harness import NEWEST, OLDEST, wait_for
from tests.e2e.harness.config_dir import BARNABEE
from tests.e2e.harness.process import ROOT
from tests.e2e.harness.servers import need
from tests.model_server import threaded_model_server

RULE = "Turn on the desk lamp when the office window opens."
DATABASE = "barnabee.situations.db"
STORES = sorted(
    f"barnabee.{name}"
    for path in BARNABEE.rglob("*.py")
    for name in re.findall(r'Store\([\w.]+, "(\w+)"', path.read_text(encoding="utf-8"))
)
DAMAGE = {
    "not JSON": b'{"version": 1, "da',
    "not text": b"\xff\xfe\x00\x01",
    "no envelope": b"[1, 2]",
    "a list for data": b'{"version": 1, "minor_version": 1, "data": [1, 2]}',
    "wrong fields": b'{"version": 1, "minor_version": 1, "data": {"tracks": 1}}',
}


@pytest.fixture(scope="module")
def house(start_house):
    # Home Assistant lists .storage once, at the start, and would not look for a file that came later.
    house = start_house(files={"rulebook.md": RULE} | {f".storage/{name}": "{}" for name in STORES})
    with threaded_model_server() as server:
        house.add_model(server)  # Some stores are read only if there is one.
        yield house


@contextmanager
def unloaded(house):
    entry_id = house.entry["entry_id"]
    house.ws("config_entries/disable", entry_id=entry_id, disabled_by="user")
    yield house.config_dir / ".storage"
    house.ws("config_entries/disable", entry_id=entry_id, disabled_by=None)
    assert house.entry["state"] == "loaded", house.complaints()[-1:]


def confirm_damage(house):
    """Confirm each Repairs issue about a damaged file, Home Assistant's own or Barnabee's, and return the files."""
    files = []
    for issue in (*house.issues(), *house.issues("homeassistant")):
        if issue["translation_key"] in {"corrupt_store", "storage_corruption"}:
            words = issue["translation_placeholders"]
            files.append(words.get("name") or words["storage_key"])
            house.fix(issue["issue_id"], {}, domain=issue["domain"])
    return sorted(files)


def switches_a_light(house):
    house.call("light.turn_off", entity_id="light.porch")
    house.say("Turn on the porch light")
    return house.state("light.porch") == "on"


def approve_all(house):
    for proposal in sorted(house.ask("barnabee.sync_rulebook")["proposals"], key=lambda each: each["kind"]):
        house.call("barnabee.approve", id=proposal["id"])


@pytest.mark.parametrize("damage", DAMAGE)
def test_each_damaged_store_is_set_aside_with_an_issue(house, damage):
    assert len(STORES) >= 9
    with unloaded(house) as storage:
        for path in storage.glob("*.corrupt.*"):
            path.unlink()
        for name in STORES:
            (storage / name).write_bytes(DAMAGE[damage])

    assert confirm_damage(house) == STORES
    for name in STORES:
        assert [path.read_bytes() for path in storage.glob(f"{name}.corrupt.*")] == [DAMAGE[damage]]
    assert switches_a_light(house)


@pytest.mark.parametrize("kept", [0, 100, 4096], ids=["overwritten", "header left", "first page left"])
def test_a_damaged_database_is_set_aside_and_the_next_alarm_is_remembered(house, kept):
    def remembers(sensor):
        house.set_state(sensor, "on")
        return wait_for(lambda: any(sensor in each["sensors"] for each in house.ask("barnabee.recall")["situations"]))

    with unloaded(house) as storage:
        house.set_state("binary_sensor.kitchen_leak", "off")
        house.set_state("binary_sensor.landing_smoke", "off")
        (storage / "barnabee.baselines").unlink(missing_ok=True)
    assert remembers("binary_sensor.kitchen_leak")
    with unloaded(house):
        whole = (storage / DATABASE).read_bytes()
        damaged = whole[:kept].ljust(len(whole), b"\xa5")
        (storage / DATABASE).write_bytes(damaged)

    assert remembers("binary_sensor.landing_smoke")
    assert DATABASE in confirm_damage(house)
    assert damaged in [path.read_bytes() for path in storage.glob(f"{DATABASE}.corrupt.*")]


def test_after_removal_home_assistant_starts_and_the_rules_still_run(house):
    announcing = "Announce it in the kitchen when the back door opens, and turn on the garden lights."
    (house.config_dir / "rulebook.md").write_text(f"- {RULE}\n- {announcing}\n- The lamp should come on at 7 pm.\n")
    approve_all(house)
    house.say("Turn off the porch light in two hours")

    house.request("DELETE", f"/api/config/config_entries/entry/{house.entry['entry_id']}").raise_for_status()
    assert house.issues() == []
    assert "barnabee" not in house.ws("get_panels")
    house.stop()
    (house.config_dir / "custom_components/barnabee").unlink()
    errors = len(house.log_records("ERROR"))
    house.start()

    # Home Assistant reports each of these libraries at every start, on a machine that lacks it.
    assert [each for each in house.log_records("ERROR")[errors:] if not re.search("haffmpeg|turbojpeg", each)] == []
    assert list((house.config_dir / ".storage").glob("barnabee*")) == []
    assert RULE in (house.config_dir / "rulebook.md").read_text()
    house.set_state("binary_sensor.office_window", "on")
    house.wait_for_state("light.desk_lamp", "on")
    house.set_state("binary_sensor.back_door", "on")
    house.wait_for_state("light.garden", "on")
    house.stop()


@pytest.mark.parametrize("environment", [OLDEST, NEWEST], ids=["oldest", "newest"])
def test_it_needs_no_recorder_broker_voice_frontend_or_pipeline(environment):
    command = [
        need(str(environment / "bin/python"), "That Home Assistant", "run script/setup"),
        "-m",
        "tests.e2e.bare_core",
    ]
    env = os.environ | {"PYTHONPATH": str(ROOT / "tests/yardstick")}
    run = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True, check=False)

    assert (run.returncode, "Traceback" in run.stderr) == (0, False), run.stderr
    seen = json.loads(run.stdout)
    assert (seen["state"], seen["loaded"]) == ("loaded", [])
    assert seen["answer"].startswith("Yes")
    assert seen["history"]
    assert seen["rehearsal"]
    assert (seen["announcement"], seen["situations"]) == ("error", ["leak"])
