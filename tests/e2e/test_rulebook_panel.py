"""The Rulebook view and its Repairs issues, in Chromium. The pictures that it takes are in dist/screenshots."""

import pytest
from playwright.sync_api import expect

from tests.e2e import test_panel
from tests.e2e.harness import wait_for
from tests.e2e.harness.browser import screenshot
from tests.e2e.test_panel import DESKTOP, MARKUP, PHONE, panel, picture, press, status, write_rulebook

browser, visit = test_panel.browser, test_panel.visit

FACT = "Time zone: Europe/London"
GARDEN = "Turn on the garden lights at 7 pm."
LAMP = "Turn off the desk lamp at 11 pm."


@pytest.fixture(scope="module")
def house(start_house):
    return start_house(files={"rulebook.md": FACT})


def approve_all(house, text):
    write_rulebook(house, text)
    for proposal in panel(house, "rulebook/survey")["proposals"]:
        if proposal["kind"] != "describe_existing":
            panel(house, "rulebook/approve", finding_id=proposal["id"])


def titles(house):
    issues = (each for each in house.issues() if each["issue_id"].startswith("rulebook_"))
    return sorted(each["translation_placeholders"]["text"] for each in issues)


def row(page, text):
    return page.locator(".finding").filter(has_text=text)


def test_a_row_says_which_rule_goes_and_what_is_replaced(house, visit):
    approve_all(house, f"{FACT}\n\n- {GARDEN}\n- {LAMP}\n")
    write_rulebook(house, f"{FACT}\n\nPeople: Ann, Bo and Cy\n\n- {(later := GARDEN.replace('7', '8'))}\n")
    page = visit("rulebook", viewport=DESKTOP)
    expect(row(page, "Changed rule").locator("summary").first).to_contain_text(f"{later}Replaces: {GARDEN}")
    expect(row(page, "Removed rule").locator("summary").first).to_contain_text(LAMP)

    press(page, "Leave out: Add the person Bo")
    expect(page.locator(".finding[open] .items > li")).to_have_count(2)
    picture(page, "rulebook-changes")

    status(page, "Proposed", later).click()
    press(row(page, "Changed rule"), "Dismiss")
    status(page, "Dismissed", later).click()
    expect(page.locator(".finding[open]")).to_contain_text("this version still runs")
    picture(page, "rulebook-earlier-version")
    press(page.locator(".finding[open]"), "Approve")
    wait_for(lambda: "garden" not in (house.config_dir / "rulebook_automations.yaml").read_text(), what="the deletion")
    approve_all(house, FACT)


def test_combining_shows_where_both_changed_a_line(house, visit):
    write_rulebook(house, f"{FACT}\n- {GARDEN}\n\n- {LAMP}\n")
    page, path = visit("rulebook", viewport=PHONE), house.config_dir / "rulebook.md"
    text = page.get_by_label("Rulebook text")
    expect(text).to_have_value(path.read_text())
    text.fill(f"{FACT}\n- {GARDEN.replace('7', '8')}\n\n- {LAMP.replace('11', '10')}\n")
    write_rulebook(house, f"{FACT}\n- {GARDEN.replace('7', '9')}\n\n")
    press(page, "Combine both edits")

    reworded, deleted = (page.locator(".notice").filter(has_text=each) for each in ("garden lights", "desk lamp"))
    expect(reworded).to_contain_text("Theirs: - Turn on the garden lights at 9 pm.")
    expect(deleted).to_contain_text("Theirs: deleted")
    expect(page.get_by_role("button", name="Save")).to_be_disabled()
    picture(page, "rulebook-clash")
    press(reworded, "Keep yours")
    press(deleted, "Keep theirs")
    press(page, "Save")
    wait_for(lambda: path.read_text() == f"{FACT}\n- {GARDEN.replace('7', '8')}\n\n", what="the save")


def test_many_rules_share_an_issue_in_which_each_can_be_approved(house, visit):
    approve_all(house, f"{FACT}\n- {LAMP}")
    rules = [f"- Turn on the garden lights at 7:{minute} pm." for minute in range(10, 54)]
    write_rulebook(house, "\n".join([FACT, f"- {LAMP}", *rules]))
    assert titles(house) == ["44 new rules wait for approval"]

    page = visit("rulebook")
    page.goto("/config/repairs")
    page.get_by_role("listitem").filter(has_text="44 new rules").click()
    expect(page.get_by_role("link", name="The Barnabee panel")).to_have_attribute("href", "/barnabee/rulebook")
    screenshot(page, "rulebook-many")
    press(page, "Show")
    expect(page.locator("ha-markdown blockquote")).to_have_text(rules[0][2:])
    page.locator("step-flow-menu ha-list-item-button").filter(has_text="Approve").click()
    expect(page.get_by_text("43 are waiting")).to_be_visible()
    assert "19:10" in (house.config_dir / "rulebook_automations.yaml").read_text()
    approve_all(house, f"{FACT}\n- {LAMP}")


def test_markup_in_a_name_stays_text_in_repairs(house, visit):
    name = f"**Big** [lamp](http://b.example) {MARKUP}"
    approve_all(house, f"{FACT}\n- {LAMP}")
    house.ws("config/entity_registry/update", entity_id="light.desk_lamp", name=name, aliases=[None, "desk lamp"])
    write_rulebook(house, f"{FACT}\n- {LAMP}\n- Turn on the desk lamp at 11 pm.")
    page = visit("rulebook")
    page.goto("/config/repairs")
    page.get_by_role("listitem").filter(has_text="New rule").click()
    expect(page.locator("ha-markdown").first).to_contain_text(name)
    screenshot(page, "rulebook-markup")
    expect(page.locator("ha-markdown a, ha-markdown img")).to_have_count(0)
    house.ws("config/entity_registry/update", entity_id="light.desk_lamp", name=None)


def choose(scope, label, option):
    scope.get_by_label(label, exact=True).select_option(label=option)


def part(page, name):
    return page.locator("dialog[open]").get_by_role("group", name=name, exact=True)


def test_a_rule_is_built_from_nothing(house, visit):
    approve_all(house, f"{FACT}\n- {LAMP}")
    page = visit("rulebook", viewport=DESKTOP)
    press(page, "Build a rule")
    when, only_if, do = (part(page, name) for name in ("When", "Only if", "Do"))
    expect(page.get_by_role("button", name="Add to the rulebook")).to_be_disabled()
    choose(when, "Device", "Back Door")
    expect(when.get_by_label("Is", exact=True).locator(":checked")).to_have_text("Open")
    choose(only_if, "Add to: Only if", "Between two times")
    choose(only_if, "From", "Sunset")
    only_if.get_by_label("Until: at").fill("23:30")
    choose(do, "Device", "Desk Lamp")
    press(do, "Add to: Action")
    do.get_by_label("Value", exact=True).fill("40")
    expect(page.locator(".sentence")).to_contain_text("40%")
    page.set_viewport_size(DESKTOP | {"height": 1180})
    picture(page, "builder")
    do.get_by_text("More").click()
    do.get_by_label("Undo it after", exact=True).fill("5")
    expect(page.locator(".sentence")).to_contain_text("for 5 minutes")

    press(page, "Add to the rulebook")
    press(page.locator(".finding[open]").filter(has_text="When the Back Door opens"), "Approve")
    expect(status(page, "Live", "When the Back Door opens")).to_be_visible()
    written = (house.config_dir / "rulebook_automations.yaml").read_text()
    assert all(each in written for each in ("binary_sensor.back_door", "23:30", "sunset", "brightness_pct: 40"))


def test_every_choice_of_the_builder_can_be_shown_on_a_phone(house, visit):
    page = visit("rulebook", viewport=PHONE)
    press(page, "Build a rule")
    for name in ("When", "Only if", "Do", "Sentence"):
        adder = page.get_by_label(f"Add to: {name}", exact=True).first
        expect(adder).to_be_visible()  # Counting doesn't wait for the builder to open.
        for index in range(1, adder.locator("option").count()):
            adder.select_option(index=index)
    page.locator(".builder").evaluate(
        "(form) => form.querySelectorAll('details').forEach((each) => (each.open = true))"
    )
    expect(page.locator(".outcome")).to_have_text("Choose a device.")
    assert page.locator(".builder").evaluate("(each) => each.scrollWidth <= each.clientWidth")
    part(page, "Answers").scroll_into_view_if_needed()
    picture(page, "builder-everything")


def test_a_question_opens_the_builder_with_what_was_understood(house, visit):
    approve_all(house, f"{FACT}\n- {LAMP}")
    write_rulebook(house, f"{FACT}\n- {LAMP}\n- When the back door opens, turn on the jukebox.\n")
    page = visit("rulebook", viewport=PHONE, has_touch=True)
    status(page, "Question", "When the back door").click()
    expect(page.locator(".finding[open]")).to_contain_text("The home lacks something")
    press(page, "Build the rule")
    expect(part(page, "When").get_by_label("Device").locator(":checked")).to_have_text("Back Door")
    expect(page.locator(".outcome")).to_contain_text("jukebox")
    picture(page, "builder-phone")
    assert page.locator(".builder").evaluate("(each) => each.scrollWidth <= each.clientWidth")

    choose(part(page, "Do"), "Device", "Desk Lamp")
    expect(page.locator(".sentence")).to_contain_text("Desk Lamp")
    press(page, "Replace the passage")
    expect(status(page, "Proposed", "When the back door")).to_be_visible()
    last = (house.config_dir / "rulebook.md").read_text().splitlines()[-1]
    assert last == "- When the back door opens, turn on the Desk Lamp."
