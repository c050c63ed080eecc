"""Alarms in a real Home Assistant, through its satellites and voice pipeline, and the Everyday view in Chromium."""

import struct
import time
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.e2e.harness import wait_for
from tests.e2e.harness.browser import screenshot

BEDROOM = "assist_satellite.bedroom"
MARKUP = "<img src=x onerror=window.hacked=1>"


@pytest.fixture(scope="module")
def zones(tmp_path_factory):
    return tmp_path_factory.mktemp("zones")


@pytest.fixture(scope="module")
def house(start_house, zones):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONTZPATH", str(zones))
        yield start_house(options={"speech_phones": ["notify.mobile_app_thoms_iphone"]})


@pytest.fixture(autouse=True)
def nothing_is_set(house):
    yield
    for item in scheduled(house):
        house.call("barnabee.cancel_scheduled", id=item["id"])
    house.wait_for_state(BEDROOM, "idle")
    house.heard(forget=True)


def scheduled(house):
    return house.ask("barnabee.list_scheduled")["items"]


def rings(house, by=BEDROOM):
    return [each for each in house.heard(by) if "This is your alarm" in (each.get("message") or "")]


def answer(house, text):
    house.wait_for_state(BEDROOM, "idle")
    return house.speak(text, BEDROOM)


def test_set_restart_ring_snooze_and_stop(house):
    assert house.speak("Wake me up in five seconds", BEDROOM).startswith("Alarm set for")
    house.restart()
    wait_for(lambda: rings(house), 60, "the alarm")
    assert answer(house, "Snooze for three seconds") == "Snoozing for 3 seconds."
    house.heard(forget=True)
    wait_for(lambda: rings(house), what="the alarm after its snooze")
    assert answer(house, "Stop") == "Alarm off."
    assert (scheduled(house), rings(house, "assist_satellite.kitchen"), house.complaints()) == ([], [], [])


def test_with_the_speaker_offline(house):
    house.speak("Set an alarm for three seconds from now", BEDROOM)
    house.set_state(BEDROOM, "unavailable")
    wait_for(lambda: rings(house, "notify"), what="the phone")
    (alert,) = rings(house, "notify")
    assert alert["data"]["push"]["interruption-level"] == "critical"
    assert house.say("Stop the alarm") == "Alarm off."
    house.set_state(BEDROOM, "idle")


@pytest.mark.parametrize(("name", "before", "after"), [("Spring", 0, 1), ("Autumn", 1, 0)])
def test_as_the_clocks_change(house, zones, name, before, after):
    """A zone is made whose clocks change in a moment. The alarm is for just after, or for the time that comes twice."""
    change = int(time.time()) + 5
    header = b"TZif" + bytes(16) + struct.pack(">6l", 0, 0, 0, 1, 2, 4)
    offsets = b"".join(struct.pack(">lBB", 3600 * hours, 0, 0) for hours in (before, after))
    (zones / name).write_bytes(header + struct.pack(">lB", change, 1) + offsets + b"TST\0")
    old = house.get("/api/config")["time_zone"]
    house.ws("config/core/update", time_zone=name)
    due = datetime.fromtimestamp(change + (1 if after else -1), UTC)
    wall = due.replace(tzinfo=None) + timedelta(hours=1)
    house.call("barnabee.schedule", kind="alarm", at=str(wall), area="bedroom", repeat=[f"{wall:%a}".lower()])
    assert house.state("sensor.barnabee_next_alarm") == due.isoformat()
    wait_for(lambda: rings(house), what="the alarm")
    assert answer(house, "Stop") == "Alarm off."
    assert [each["at"][:19] for each in scheduled(house)] == [(wall + timedelta(weeks=1)).isoformat()]
    house.ws("config/core/update", time_zone=old)


def test_the_panel(house, open_page):
    house.speak("Wake me at 6:45 on weekdays", BEDROOM)
    house.speak("Remind Maya to feed the cat when she gets home")
    house.speak("Remind me to put the bins out every other Tuesday at 7 pm")
    page = open_page(viewport={"width": 1400, "height": 900})
    page.goto("/barnabee/everyday")
    alarms, reminders, notes = (page.get_by_role("region", name=name) for name in ("Alarms", "Reminders", "Notes"))
    dialog = page.get_by_role("dialog")
    expect(alarms).to_contain_text("On weekdays · Bedroom", timeout=60_000)
    expect(reminders).to_contain_text("When Maya gets home")
    house.say("Remember that the stopcock is under the sink")
    expect(notes).to_contain_text("The stopcock is under the sink")

    page.get_by_role("button", name="Add note").click()
    dialog.get_by_label("Note").fill("The alarm code is 4821")
    page.keyboard.press("Enter")
    expect(dialog.get_by_role("alert")).to_contain_text("I don't keep codes")
    dialog.get_by_label("Note").fill(MARKUP)
    page.keyboard.press("Enter")
    expect(notes).to_contain_text(MARKUP)

    page.get_by_role("button", name="Add reminder").click()
    dialog.get_by_label("Time").fill("17:30")
    dialog.get_by_label("What to say").fill("Water the ferns")
    dialog.get_by_label("Sun").check()
    dialog.get_by_role("button", name="Save").click()
    expect(reminders).to_contain_text("Every Sunday")
    screenshot(page, "everyday-desktop")

    page.set_viewport_size({"width": 390, "height": 844})
    alarms.get_by_role("button", name="Change").click()
    dialog.get_by_label("Time").fill("07:15")
    dialog.get_by_label("Fri").uncheck()
    screenshot(page, "everyday-editor-phone")
    dialog.get_by_role("button", name="Save").click()
    expect(dialog).to_have_count(0)
    screenshot(page, "everyday-phone")
    (alarm,) = (each for each in scheduled(house) if each["kind"] == "alarm")
    assert (alarm["at"][11:16], alarm["repeat"], alarm["area"]) == ("07:15", ["mon", "tue", "wed", "thu"], "bedroom")

    alarms.get_by_role("button", name="Delete").click()
    dialog.get_by_role("button", name="Delete").click()
    expect(alarms).to_contain_text("None yet")
    notes.get_by_role("button", name=f"Delete: {MARKUP}").click()
    expect(notes).not_to_contain_text(MARKUP)
    assert page.evaluate("window.hacked") is None
