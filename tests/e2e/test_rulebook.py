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


def edit(house, old, new):
    path = house.config_dir / "rulebook.md"
    path.write_text(path.read_text().replace(old, new))
    passages = lambda: house.ws("barnabee/panel/rulebook/survey")["passages"]  # noqa: E731
    wait_for(lambda: any(new.strip().split("\n- ")[-1] in each["text"] for each in passages()), what="the edit")


def open_issue(page, title):
    """Open a finding in Repairs. New rules are so many here that they share an issue."""
    page.goto("/config/repairs")
    shared = title.startswith("New rule")
    page.get_by_role("listitem").filter(has_text="new rules" if shared else title).first.click()
    if shared:
        page.get_by_role("radio", name=title).click()
        page.get_by_role("button", name="Show").click()
    expect(page.locator("ha-markdown blockquote")).to_be_visible(timeout=30_000)


def press_approve(page):
    page.locator("step-flow-menu ha-list-item-button").filter(has_text="Approve").click(timeout=20_000)


def approve(page):
    press_approve(page)
    expect(page.get_by_text(re.compile("The issue is repaired|are waiting"))).to_be_visible(timeout=30_000)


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

    edit(house, "over 70%", "over 80%")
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

    edit(house, "## Rules\n", f"## Rules\n- {MARKUP}\n")
    open_issue(page, "New rule: When the bedroom window")
    expect(page.locator("ha-markdown blockquote")).to_have_text(MARKUP)
    expect(page.locator("ha-markdown a, ha-markdown b")).to_have_count(0)


def test_rooms_and_people_are_applied_and_undone_but_not_by_a_member(house):
    def home():
        people = [each["name"] for each in house.ws("person/list")["storage"]]
        areas = {each["name"]: each["floor_id"] for each in house.ws("config/area_registry/list")}
        placed = [house.ws(f"config/{kind}_registry/list") for kind in ("device", "entity")]
        return people, areas, {each["id"]: each["area_id"] for listed in placed for each in listed if each["area_id"]}

    before, decisions = home(), []
    for proposal in house.ask("barnabee.sync_rulebook")["proposals"]:
        if proposal["kind"] in ("update_areas", "move_devices", "add_people"):
            with pytest.raises(ApiError):
                house.member.call("barnabee.approve", id=proposal["id"])
            decisions.append(house.ask("barnabee.approve", id=proposal["id"])["id"])
    people, areas, placed = home()
    assert ("Isla" in people, "Nursery" in areas, placed != before[2]) == (True, True, True)

    for decision in reversed(decisions):
        house.call("barnabee.undo", id=decision)
    assert home() == before
    assert complaints(house) == []


def test_a_rule_follows_an_entitys_new_id(house):
    approve_rule(house, None)
    approve_rule(house, "The office heater must never be on while the office window is open.")
    automations = house.config_dir / "rulebook_automations.yaml"
    before = automations.read_text(), sorted(titles(house))
    for old, new in (("switch.office_heater", "switch.renamed"), ("switch.renamed", "switch.office_heater")):
        house.ws("config/entity_registry/update", entity_id=old, new_entity_id=new)
        wait_for(lambda: old not in automations.read_text(), what="the new id")  # noqa: B023
        assert new in automations.read_text()
    house.call("barnabee.sync_rulebook")
    assert (automations.read_text(), sorted(titles(house))) == before


def test_another_automation_is_described(house):
    (house.config_dir / "automations.yaml").write_text(
        "- {id: a, alias: Dawn, triggers: {trigger: time, at: '05:00'},"
        " actions: {action: light.turn_off, target: {area_id: garden}}}"
    )
    house.call("automation.reload")
    proposals = house.ask("barnabee.sync_rulebook")["proposals"]
    (offer,) = (each for each in proposals if each["kind"] == "describe_existing")
    assert offer["changes"][0].startswith('The automation "Dawn": At ')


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


def test_a_restart_in_a_timed_rule_neither_ends_it_early_nor_forgets_an_issue(house):
    rule = "When the back door opens, turn on the garden lights for 20 minutes."
    edit(house, "## Rules\n", f"## Rules\n- {rule}\n")
    approve_rule(house, rule)
    house.call("barnabee.dismiss", id=house.ask("barnabee.sync_rulebook")["questions"][0]["id"])
    house.set_state("binary_sensor.back_door", "on")
    house.wait_for_state("light.garden", "on")
    before = sorted(titles(house))

    house.restart()

    wait_for(lambda: sorted(titles(house)) == before, what="the same issues")
    assert house.state("light.garden") == "on"
    assert complaints(house) == []
