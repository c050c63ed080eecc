"""The example rulebook in a real Home Assistant, driven through Repairs in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from tests.e2e.harness import ApiError, wait_for
from tests.e2e.harness.browser import screenshot
from tests.e2e.harness.process import ROOT

EXAMPLE = (ROOT / "RULEBOOK_EXAMPLE.md").read_text(encoding="utf-8")
MARKUP = 'When the bedroom window opens, notify me "**{{ 6 * 7 }}** <b>x</b> [a](http://b.example)".'


@pytest.fixture(scope="module")
def house(start_house):
    return start_house(files={"rulebook.md": EXAMPLE}, history=True)


def titles(house):
    return [issue["translation_placeholders"]["text"] for issue in house.issues()]


def complaints(house):
    return [each for each in house.complaints() if "Unauthorized" not in each]


def edit(house, old, new, title):
    path = house.config_dir / "rulebook.md"
    path.write_text(path.read_text().replace(old, new))
    wait_for(lambda: any(title in each for each in titles(house)), what=f"the issue {title}")


def open_issue(page, title):
    page.goto("/config/repairs")
    page.get_by_role("listitem").filter(has_text=title).first.click()
    expect(page.locator("ha-markdown blockquote")).to_be_visible(timeout=30_000)


def press_approve(page):
    page.locator("step-flow-menu ha-list-item-button").filter(has_text="Approve").click(timeout=20_000)


def approve(page):
    press_approve(page)
    expect(page.get_by_text("The issue is repaired")).to_be_visible(timeout=30_000)


def approve_rule(house, words):
    """Approve a rule, and the include line if no earlier test has."""
    for proposal in house.ask("barnabee.sync_rulebook")["proposals"]:
        if proposal["passage"] == words or proposal["kind"] == "add_include":
            house.call("barnabee.approve", id=proposal["id"])


def test_from_the_example_to_a_running_automation_and_back(house, open_page):
    found = house.ask("barnabee.sync_rulebook")
    assert [each["passage"] for each in found["questions"]] == ["The lamp should come on at 7 pm."]
    kinds = [each["kind"] for each in found["proposals"]]
    assert kinds.count("create_automation") == 12
    assert {"update_areas", "move_devices", "add_people", "add_integration"} <= set(kinds)

    page = open_page(viewport={"width": 1100, "height": 900})
    open_issue(page, "New rule: If someone gets up")
    expect(page.get_by_text(re.compile(r"would have run \d+ times"))).to_be_visible()
    screenshot(page, "rulebook-proposal")
    open_issue(page, "New rule: The bathroom fan")
    press_approve(page)
    expect(page.get_by_text("This changes configuration.yaml")).to_be_visible()
    approve(page)
    house.set_state("sensor.bathroom_humidity", "75")
    house.wait_for_state("fan.bathroom", "on")
    automations = house.config_dir / "rulebook_automations.yaml"
    first = automations.read_text()

    edit(house, "over 70%", "over 80%", "Changed rule")
    open_issue(page, "Changed rule: The bathroom fan")
    screenshot(page, "rulebook-update")
    approve(page)
    assert "above: 80" in automations.read_text()

    house.call("barnabee.undo")
    assert automations.read_text() == first
    house.set_state("sensor.bathroom_humidity", "50")
    house.wait_for_state("fan.bathroom", "off")
    house.set_state("sensor.bathroom_humidity", "75")
    house.wait_for_state("fan.bathroom", "on")

    open_issue(page, "Question: The lamp")
    screenshot(page, "rulebook-question")

    edit(house, "## Rules\n", f"## Rules\n- {MARKUP}\n", "bedroom window")
    open_issue(page, "New rule: When the bedroom window")
    expect(page.locator("ha-markdown blockquote")).to_have_text(MARKUP)
    expect(page.locator("ha-markdown a, ha-markdown b")).to_have_count(0)


def test_rooms_and_people_are_applied_but_not_by_a_member(house):
    for proposal in house.ask("barnabee.sync_rulebook")["proposals"]:
        if proposal["kind"] in ("update_areas", "move_devices", "add_people"):
            with pytest.raises(ApiError):
                house.member.call("barnabee.approve", id=proposal["id"])
            house.call("barnabee.approve", id=proposal["id"])
    assert house.state("person.isla") == "unknown"
    assert "Nursery" in [area["name"] for area in house.ws("config/area_registry/list")]
    assert complaints(house) == []


def test_a_spoken_rule_reaches_the_rulebook(house):
    approve_rule(house, None)
    house.say("turn on the desk lamp", "desk")
    assert "would have run" in house.say("always do that when the office window opens", "desk")
    assert "in the rulebook" in house.say("yes", "desk")
    assert "when the office window opens" in (house.config_dir / "rulebook.md").read_text()
    house.call("light.turn_off", entity_id="light.desk_lamp")
    house.set_state("binary_sensor.office_window", "on")
    house.wait_for_state("light.desk_lamp", "on")
    assert "office window" in house.say("why does the desk lamp come on?").lower()


def test_a_restart_in_a_timed_rule_leaves_nothing_on_and_forgets_nothing(house):
    rule = "When the back door opens, turn on the garden lights for 20 minutes."
    edit(house, "## Rules\n", f"## Rules\n- {rule}\n", "back door opens")
    approve_rule(house, rule)
    house.call("barnabee.dismiss", id=house.ask("barnabee.sync_rulebook")["questions"][0]["id"])
    house.set_state("binary_sensor.back_door", "on")
    house.wait_for_state("light.garden", "on")
    before = sorted(titles(house))

    house.restart()

    house.wait_for_state("light.garden", "off")
    wait_for(lambda: sorted(titles(house)) == before, what="the same issues")
    assert complaints(house) == []
