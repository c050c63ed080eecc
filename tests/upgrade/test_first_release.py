"""What the first release stored opens whole.

The files in `first_release` are as commit 077f829 left them, in a real Home Assistant with the sample home. They are
never to be edited: they stand for what users have on their disks.
"""

import json
import shutil
from datetime import timedelta
from pathlib import Path

import pytest
from homeassistant.core import Context
from homeassistant.helpers import issue_registry as ir
from homeassistant.setup import async_setup_component
from homeassistant.util.yaml import load_yaml
from pytest_homeassistant_custom_component.common import (
    MockConfigEntry,
    MockUser,
    async_fire_time_changed,
    async_mock_service,
)
from pytest_homeassistant_custom_component.components.diagnostics import get_diagnostics_for_config_entry

from tests.townhouse import Talker

FILES = Path(__file__).parent / "first_release"
STORED = {path.name: path.read_text() for path in (FILES / "storage").iterdir() if path.suffix != ".db"}
ENTRY = json.loads((FILES / "config_entry.json").read_text())
JUST_AFTER = "2026-12-30T09:21:00+00:00"
DISMISSED = "Warn me when any battery gets under 15%."
TIMED = {
    "Keep the porch light on from sunset to sunrise.",
    "When the back door opens, turn on the garden lights for 20 minutes.",
    "Disarm the alarm for 3 hours at 9 am on Tuesdays.",
}
TICKLED = "Landing light, do your thing whenever the hall motion sensor is tickled."
DRAFT = "Always turn off the garage light at midnight"


def stored(name):
    return json.loads(STORED[f"barnabee.{name}"])["data"]


@pytest.fixture(autouse=True)
def just_after(freezer):
    """Set the clock first of all, or the tests' access token would be from the future."""
    freezer.move_to(JUST_AFTER)


@pytest.fixture
async def say(hass, hass_storage, enable_custom_integrations, tmp_path):
    """Start today's Barnabee on those files."""
    hass.config.config_dir = str(tmp_path)
    await hass.config.async_set_time_zone("Europe/London")
    for name in ("rulebook.md", "rulebook_automations.yaml"):
        shutil.copy(FILES / name, tmp_path)
    (tmp_path / "configuration.yaml").write_text("automation rulebook: !include rulebook_automations.yaml\n")
    (tmp_path / ".storage").mkdir()
    shutil.copy(FILES / "storage/barnabee.situations.db", tmp_path / ".storage")
    hass_storage |= {key: json.loads(text) for key, text in STORED.items()}
    [thom] = {each["user_id"] for each in stored("schedule")["commands"]} - {None}
    MockUser(id=thom, is_owner=True).add_to_hass(hass)

    phones = {"Thom": "thoms_iphone", "Maya": "mayas_pixel"}
    people = [{"id": name, "name": name, "device_trackers": f"device_tracker.{phones[name]}"} for name in phones]
    people[0]["user_id"] = thom
    for phone in phones.values():
        async_mock_service(hass, "notify", f"mobile_app_{phone}")
    for domain in ("homeassistant", "conversation"):
        assert await async_setup_component(hass, domain, {})
    talker = Talker(hass, FILES)
    await talker.furnish()
    assert await async_setup_component(hass, "person", {"person": people})
    automations = load_yaml(tmp_path / "rulebook_automations.yaml")
    assert await async_setup_component(hass, "automation", {"automation": automations})
    kept = {key: ENTRY[key] for key in ("domain", "entry_id", "title", "options", "version", "minor_version")}
    talker.entry = MockConfigEntry(**kept, subentries_data=ENTRY["subentries"])
    talker.entry.add_to_hass(hass)
    assert await hass.config_entries.async_setup(talker.entry.entry_id)
    await hass.async_block_till_done()
    yield talker
    await hass.services.async_call("automation", "turn_off", {"entity_id": "all"}, blocking=True)


@pytest.fixture
def ask(hass, hass_admin_user):
    async def ask(action, **data):
        context = Context(user_id=hass_admin_user.id)
        return await hass.services.async_call("barnabee", action, data, True, context, return_response=True)

    return ask


async def test_settings_usage_and_situations_are_kept(hass, hass_client, hass_storage, say, ask):
    assert ENTRY["options"].items() <= say.entry.options.items()
    [model], [before] = say.entry.subentries.values(), ENTRY["subentries"]
    assert before["data"].items() <= model.data.items()
    assert say.state("sensor.barnabee_tokens_today") == "220"
    assert say.state("sensor.barnabee_scripted_input_tokens") == "200"

    [leak] = (await ask("recall", query="leak"))["situations"]
    assert (leak["id"], leak["urgent"]) == ("01MB33YF43GCQ2RP2K16FR8ZHS", True)
    assert leak["summary"] == "Water leak detected in the kitchen by Kitchen Leak Sensor."
    found = await get_diagnostics_for_config_entry(hass, hass_client, say.entry)
    assert found["situations"]["mutes"] == 2
    assert found["speech"]["last_hour"]["ordinary"] == 1

    assert await hass.config_entries.async_unload(say.entry.entry_id)
    learned, kept = (
        data["tracks"]["sensor.bedroom_temperature"]["baseline"]
        for data in (stored("baselines"), hass_storage["barnabee.baselines"]["data"])
    )
    assert kept["count"] >= learned["count"] > 30
    assert kept["level"] == pytest.approx(learned["level"], abs=0.01)
    assert set(stored("exposure")["decided"]) <= set(hass_storage["barnabee.exposure"]["data"]["decided"])
    assert not [key for _, key in ir.async_get(hass).issues if key.startswith(("corrupt", "newer", "unwritten"))]


async def test_scheduled_commands_run(hass, say, freezer):
    say.set("switch.office_heater", "on")
    for _ in range(4):
        freezer.tick(timedelta(hours=1))
        async_fire_time_changed(hass)
        await hass.async_block_till_done()
    states = [say.state(each) for each in ("light.living_room", "switch.office_heater", "lock.back_door")]
    assert states == ["off", "off", "unlocked"]
    assert hass.states.get("light.hall").attributes["brightness"] == 102


async def test_rules_decisions_and_drafts_are_kept(hass, hass_ws_client, say, ask, tmp_path):
    found = await ask("sync_rulebook")
    assert found["questions"] == []
    new = [each["passage"] for each in found["proposals"] if each["kind"] == "create_automation"]
    assert [text.rstrip(".") for text in new] == [DRAFT]
    assert "delete_automation" not in {each["kind"] for each in found["proposals"]}
    for name in ("rulebook.md", "rulebook_automations.yaml"):
        assert (tmp_path / name).read_bytes() == (FILES / name).read_bytes()

    client = await hass_ws_client(hass)
    await client.send_json_auto_id({"type": "barnabee/panel/rulebook/survey"})
    survey = (await client.receive_json())["result"]
    statuses = {each["text"]: each["status"] for each in survey["passages"]}
    assert statuses[DISMISSED] == "dismissed"
    # The rules that act at a restart are offered an update, with a warning. The others stay as they are.
    updates = [each for each in found["proposals"] if each["kind"] == "update_automation"]
    mended = {text for each in updates if "restart" in str(each["warnings"]) for text in each["passage"].splitlines()}
    others = {each["text"] for each in stored("rulebook")["approved"].values()} - mended
    assert mended == TIMED
    assert {text: statuses[text] for text in others} == dict.fromkeys(others, "live")
    assert [each["summary"] for each in survey["history"]][::-1] == [
        each["summary"] for each in stored("rulebook")["history"]
    ]

    say.set("binary_sensor.hall_motion", "on")
    await hass.async_block_till_done()
    assert say.state("light.landing") == "on"
    assert (await ask("undo"))["summary"].startswith("New rule: Landing light")
    assert "light.landing" not in (tmp_path / "rulebook_automations.yaml").read_text()


async def test_a_models_reading_is_kept_and_still_gives_its_rule(hass_storage, say, ask):
    await ask("sync_rulebook")
    await ask("undo")
    [again] = [each for each in (await ask("sync_rulebook"))["proposals"] if each["passage"] == TICKLED]
    assert again["kind"] == "create_automation"
    assert "Hall Motion" in again["summary"] and "turn on Landing" in again["summary"]
    readings = hass_storage["barnabee.rulebook_readings"]
    assert (readings["minor_version"], [*readings["data"]["answers"]]) == (2, [*stored("rulebook_readings")["sheets"]])
