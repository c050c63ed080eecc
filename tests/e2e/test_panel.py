"""The panel in Chromium. The pictures that it takes are in dist/screenshots."""

import re

import pytest
from playwright.sync_api import expect

from tests.e2e import eventful_week
from tests.e2e.harness import OLDEST, ApiError, wait_for
from tests.e2e.harness.browser import chromium, logged_in_page, screenshot

PORCH = "Keep the porch light on from sunset to sunrise."
FAN = "Turn on the bathroom fan when the bathroom humidity goes above 70%."
GARAGE = "The garage light comes on with motion, and goes off once nothing has moved in there for five minutes."
RULEBOOK = f"""# Our house

## People

- Thom (me)
- Maya

## Rules

- {PORCH}
- Let me know if the garage door has been left open for more than 15 minutes.
- The back door should always be locked from 10 at night until 6 in the morning.
- {FAN}
- {GARAGE}
- If any leak sensor gets wet, shut the main water valve and send everyone an urgent alert.
- The lamp should come on at 7 pm.
"""
MARKUP = "<img src=x onerror=window.hacked=1>"
PHONE, DESKTOP = {"width": 390, "height": 844}, {"width": 1400, "height": 900}
ICONS_ARE_DRAWN = """(page) => [...page.querySelectorAll("ha-icon")].every(
  (icon) => icon.shadowRoot?.querySelector("ha-svg-icon")?.path)"""
TOO_WIDE = """(page) => [page, ...page.querySelectorAll(".view, .pane, .card")]
  .filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.className)"""

expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def house(start_house):
    house = start_house(history=True, files={"floor_plan.json": eventful_week.FLOOR_PLAN, "rulebook.md": RULEBOOK})
    eventful_week.remember(house.config_dir)
    house.reload()
    return house


@pytest.fixture
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser, house):
    """Return a function that opens a view. The panel must throw nothing, and ask no other host for anything."""
    faults = []

    def visit(view, house=house, **options):
        page = logged_in_page(browser, house, **options)
        page.on("pageerror", lambda error: "barnabee_files" in (error.stack or "") and faults.append(error.stack))
        page.on("request", lambda sent: sent.url.startswith((house.url, "data:", "blob:")) or faults.append(sent.url))
        page.goto(f"/barnabee/{view}")
        return page

    yield visit
    assert faults == []
    assert house.complaints() == []


def panel(house, command, **fields):
    return house.ws(f"barnabee/panel/{command}", **fields)


def write_rulebook(house, text):
    panel(house, "rulebook/save", text=text, revision=panel(house, "rulebook/read")["revision"])


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def card(page, title):
    return page.get_by_role("region", name=title, exact=True)


def status(page, label, passage):
    return page.get_by_role("button", name=f"{label}: {passage}")


def go(page, view):
    page.get_by_role("navigation", name="Views").get_by_role("link", name=view).click()


def try_sentence(page, text):
    page.get_by_label("Sentence", exact=True).fill(text)
    page.keyboard.press("Enter")
    return page.locator(".explanation")


def picture(page, name):
    page.wait_for_function(ICONS_ARE_DRAWN, arg=page.locator(".page").element_handle())
    screenshot(page, f"panel-{name}")
    assert page.locator(".page").evaluate(TOO_WIDE) == []


def test_a_rule_is_typed_rehearsed_approved_and_undone(house, visit):
    write_rulebook(house, "# Rules\n")
    page = visit("rulebook")
    expect(page.get_by_label("Rulebook text")).to_have_value("# Rules\n")

    page.get_by_label("Rulebook text").fill(f"# Rules\n\n- {FAN}\n")
    expect(page.get_by_text("Unsaved")).to_be_visible()
    press(page, "Save")
    status(page, "Proposed", FAN).click()
    runs = house.ask("barnabee.rehearse", rule=FAN)["runs"]
    assert runs
    expect(page.locator(".week .run")).to_have_count(len(runs))

    press(page.locator(".finding[open]"), "Approve")
    expect(page.locator("dialog[open]")).to_contain_text("This changes configuration.yaml")
    press(page.locator("dialog[open]"), "Approve")
    status(page, "Live", FAN).click()
    expect(page.locator("dialog[open] .run")).to_have_count(len(runs))
    press(page, "Close")

    (automation,) = (each["entity_id"] for each in house.get("/api/states") if "automation." in each["entity_id"])
    house.call("automation.turn_off", entity_id=automation)
    expect(status(page, "Drifted", FAN)).to_be_visible()
    house.call("automation.turn_on", entity_id=automation)

    card(page, "Decisions").get_by_role("button", name="Undo: New rule").click()
    status(page, "Proposed", FAN).click()
    assert "fan.bathroom" not in (house.config_dir / "rulebook_automations.yaml").read_text()
    press(page.locator(".finding[open]"), "Dismiss")
    expect(status(page, "Dismissed", FAN)).to_be_visible()

    write_rulebook(house, "Unlock the front door at 7 am.")
    status(page, "Proposed", "Unlock the front door").click()
    press(page.locator(".finding[open]"), "Approve")
    expect(page.locator("dialog[open]")).to_contain_text("can unlock, open or disarm")
    page.keyboard.press("Enter")  # Cancel has the focus.
    expect(page.locator("dialog[open]")).to_have_count(0)
    assert [each["status"] for each in panel(house, "rulebook/survey")["passages"]] == ["proposed"]


def test_a_question_is_answered_by_keyboard_alone(house, visit):
    rule = "The lamp should come on at 8 pm."
    write_rulebook(house, "Time zone: Europe/London\n\n")
    page = visit("rulebook")
    expect(status(page, "Live", "Time zone")).to_be_visible()

    page.get_by_label("Rulebook text").press("Control+End")
    page.keyboard.insert_text(rule)
    page.keyboard.press("Control+s")
    expect(status(page, "Question", rule)).to_be_visible()
    for key in ("Tab", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("button", name="Bedside Lamp")).to_be_visible()
    expect(page.locator(".finding[open]")).not_to_contain_text("The home lacks something")
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)

    expect(page.locator(".finding[open]:focus-within")).to_contain_text(re.compile("In your home: .*Bedside Lamp"))
    press(page, "Ask me again")
    expect(status(page, "Question", rule)).to_be_visible()


def test_an_edit_made_elsewhere_is_never_overwritten_and_nor_is_mine(house, visit):
    write_rulebook(house, "# One\n\n# Two\n")
    page, path = visit("rulebook"), house.config_dir / "rulebook.md"
    text = page.get_by_label("Rulebook text")
    expect(text).to_have_value("# One\n\n# Two\n")
    text.fill("# One\n\n# Two\n\n# Mine\n")
    page.on("dialog", lambda prompt: prompt.accept())
    page.reload()
    expect(text).to_have_value("# One\n\n# Two\n\n# Mine\n")

    path.write_text("# Theirs\n\n# Two\n")
    page.get_by_role("button", name="Save").dispatch_event("click")
    expect(page.get_by_role("alert")).to_contain_text("changed elsewhere")
    assert path.read_text() == "# Theirs\n\n# Two\n"

    press(page, "Combine both edits")
    press(page, "Save")
    wait_for(lambda: path.read_text() == "# Theirs\n\n# Two\n\n# Mine\n", what="the save")
    write_rulebook(house, "# Later\n")
    expect(text).to_have_value("# Later\n")


def test_combining_two_edits_loses_no_line_that_either_wrote(house, browser):
    module = house.ws("get_panels")["barnabee"]["config"]["_panel_custom"]["module_url"]
    page = browser.new_page()
    page.goto(house.url + module)
    faults = page.evaluate(
        """async (address) => {
          const { merge } = await import(address);
          let seed = 1;
          const random = (below) => (seed = (seed * 48271) % 2147483647) % below;
          const edit = (lines, name) =>
            lines.flatMap((line, at) => [[], [name + at], [line, name + at], [line, ""]][random(12)] ?? [line]);
          return Array.from({ length: 500 }, () => {
            const base = Array.from({ length: 5 + random(20) }, (_, at) => (random(3) ? `line ${at}` : ""));
            const [theirs, mine] = [edit(base, "theirs"), edit(base, "mine")];
            const [b, t, m] = [base, theirs, mine].map((lines) => lines.join("\\n"));
            const stays = (line) => line && (!base.includes(line) || (theirs.includes(line) && mine.includes(line)));
            const wanted = [...new Set([...theirs, ...mine])].filter(stays).sort();
            const found = merge(b, t, m).split("\\n").filter(Boolean).sort();
            return `${found}` === `${wanted}` && merge(b, b, m) === m && merge(b, t, b) === t ? null : [b, t, m];
          }).filter(Boolean);
        }""",
        module.replace("panel.js", "rulebook/lines.js"),
    )
    assert faults == []


def test_situations_are_searched_plotted_placed_and_muted(house, visit):
    page = visit("situations")
    timeline, shown = card(page, "Timeline"), card(page, "Situation")
    timeline.get_by_role("button", name="Freezer read").click()
    expect(shown.locator("polygon.band")).to_be_visible()
    expect(shown.locator(".dot.odd").first).to_be_visible()
    expect(page.locator(".zone.lit")).to_have_attribute("data-zone", "garage")

    press(page, "Mute Freezer")
    page.get_by_label("How long").select_option("Until I unmute it")
    press(page.locator("dialog[open]"), "Mute")
    expect(card(page, "Muted")).to_contain_text("“Too hot” from Freezer")
    assert [(each["kind"], each["until"]) for each in panel(house, "situations/search")["mutes"]] == [("hot", None)]
    page.get_by_role("button", name="Unmute").click()
    expect(card(page, "Muted")).to_be_hidden()

    page.get_by_role("button", name="Office, 1 situation").click()
    expect(timeline.locator(".entry")).to_have_text([re.compile("Unusually cold in the office")])
    press(timeline, "In or next to Office")
    timeline.get_by_label("Search").fill("leak")
    expect(timeline.locator(".entry")).to_have_text([re.compile("leak detected in the kitchen")])
    expect(shown).to_contain_text("Urgent")
    expect(shown.locator(".levels span")).to_have_text(["On", "Off"])
    picture(page, "leak")
    expect(shown.get_by_role("button")).to_have_count(0)


def test_the_assistant_tries_learns_a_name_and_cancels(house, visit):
    page = visit("assistant")
    expect(try_sentence(page, "turn on the porch light")).to_contain_text("Would turn on the Porch Light")
    assert house.state("light.porch") == "off"

    house.say("turn on the banker lamp")
    expect(card(page, "Recent requests").locator("li").first).to_contain_text(re.compile(r"\d m?sNot und"))
    press(page, "Make “banker lamp” an alias of Desk Lamp")
    expect(card(page, "Not understood")).not_to_contain_text("banker lamp")
    house.say("turn on the banker lamp")
    assert house.state("light.desk_lamp") == "on"

    press(try_sentence(page, "turn on the gizmo"), "Choose an entity…")
    page.get_by_label("What it means").fill("coffee kitchen")
    page.locator("dialog[open]").get_by_role("button", name="Coffee Machine").click()
    expect(page.locator(".explanation")).to_contain_text("Would turn on the Coffee Machine")
    press(page.locator("ha-toast", has_text="gizmo"), "Undo")
    expect(page.locator(".explanation")).to_contain_text("can't find the gizmo")

    house.say("turn off the desk lamp in ten minutes")
    press(page, "Cancel: turn off the Desk Lamp")
    expect(card(page, "Scheduled commands")).to_contain_text("Nothing is scheduled")


def test_a_double_click_is_one_action(house, visit):
    for minutes in (20, 30, 40):
        house.say(f"turn off the desk lamp in {minutes} minutes")
    page = visit("assistant")
    rows = card(page, "Scheduled commands").locator("li")
    expect(rows).to_have_count(3)

    # The second click comes once the next row has slid under the pointer.
    rows.first.get_by_role("button").click()
    expect(rows).to_have_count(2)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)

    expect(try_sentence(page, "turn on the porch light")).to_contain_text("Topic: devices")
    waiting = panel(house, "assistant/activity")["scheduled"]
    assert len(waiting) == 2
    for each in waiting:
        panel(house, "assistant/cancel", command_id=each["id"])


def test_what_is_hidden_is_exposed_and_what_is_apart_corrected(house, visit):
    house.ws(
        "homeassistant/expose_entity", assistants=["conversation"], entity_ids=["light.porch"], should_expose=False
    )
    house.ws("config/entity_registry/update", entity_id="light.desk_lamp", name="Desk status light")
    page = visit("assistant")
    apart = card(page, "Kept apart from the house")
    apart.get_by_text("Settings and status lights (1)").click()
    expect(try_sentence(page, "turn on the porch light")).to_contain_text("hidden from Assist")
    apart.scroll_into_view_if_needed()
    picture(page, "apart")

    press(page, "Expose Porch Light")
    expect(page.locator(".explanation")).to_contain_text("Would turn on the Porch Light")
    expect(try_sentence(page, "turn on all the lights")).not_to_contain_text("light.desk_lamp")
    press(apart, "Part of the house: Desk status light")
    expect(page.locator(".explanation")).to_contain_text("light.desk_lamp")

    press(apart, "Keep something apart…")
    page.locator("dialog[open]").get_by_label("It is").select_option("appliance")
    page.get_by_label("Which entity").fill("desk status")
    page.locator("dialog[open]").get_by_role("button", name="Desk status light").click()
    apart.get_by_text("Parts of appliances and machines (1)").click()
    page.set_viewport_size(PHONE)
    apart.scroll_into_view_if_needed()
    picture(page, "apart-phone")
    press(apart, "Let Barnabee decide: Desk status light")
    expect(apart.get_by_text("Settings and status lights (1)")).to_be_visible()
    house.ws("config/entity_registry/update", entity_id="light.desk_lamp", name=None)


def test_back_on_a_phone_returns_to_the_list(visit):
    page = visit("situations", viewport=PHONE, is_mobile=True, has_touch=True)
    page.get_by_role("button", name="Freezer read").tap()
    expect(card(page, "Timeline")).to_be_hidden()

    page.go_back()

    expect(card(page, "Timeline")).to_be_visible()
    assert page.url.endswith("/barnabee/situations")


def test_each_view_fits_the_screen_in_light_dark_and_phone_size(house, visit):
    write_rulebook(house, RULEBOOK)
    for proposal in panel(house, "rulebook/survey")["proposals"]:
        if not re.search("garage light|leak", proposal["passage"]):
            panel(house, "rulebook/approve", finding_id=proposal["id"])
    for text in ("turn on the big light", "turn off the bathroom fan in an hour", "were there any leaks this week?"):
        house.say(text)
    page = visit("rulebook")
    menu = page.locator(".page").get_by_label("Sidebar toggle")

    for look, scheme, size in (("light", "light", DESKTOP), ("dark", "dark", DESKTOP), ("phone", "light", PHONE)):
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size(size)
        go(page, "Rulebook")
        expect(menu).to_be_visible(visible=size is PHONE)
        expect(status(page, "Live", PORCH)).to_be_visible()
        picture(page, f"editor-{look}")
        status(page, "Proposed", GARAGE).click()
        expect(page.locator(".finding[open] .week")).to_be_in_viewport()
        picture(page, f"rulebook-{look}")
        go(page, "Situations")
        page.get_by_role("button", name="Freezer read").or_(page.locator(".back:visible")).first.click()
        if size is PHONE:
            picture(page, f"timeline-{look}")
            page.get_by_role("button", name="Freezer read").click()
        expect(page.get_by_role("img", name="Freezer went from")).to_be_visible()
        picture(page, f"situations-{look}")
        go(page, "Assistant")
        expect(try_sentence(page, "lock both doors and turn off the hall light")).to_contain_text("Would lock")
        picture(page, f"assistant-{look}")

    menu.click()
    expect(page.locator("ha-sidebar").get_by_text("Barnabee")).to_be_in_viewport()


def test_markup_in_names_and_payloads_stays_text(house, visit):
    house.ws("config/area_registry/update", area_id="utility_room", name=MARKUP)
    house.ws("config/entity_registry/update", entity_id="binary_sensor.utility_room_leak", name=MARKUP)
    house.ws("config/entity_registry/update", entity_id="light.garden", name=MARKUP, aliases=[None, "lantern"])
    write_rulebook(house, f"- Turn on the lantern at 9 pm.\n- When {MARKUP} sings, turn on the hall light.\n")
    house.say(MARKUP)
    house.say("turn on the lantern in an hour")
    page = visit("situations")
    expect(page.locator(".drawing")).to_contain_text(MARKUP)

    def stays_text(*cards):
        for title in cards:
            expect(card(page, title)).to_contain_text("<img src=x onerror=")
        expect(page.locator(".page img")).to_have_count(0)
        assert page.evaluate("window.hacked") is None

    house.set_state("binary_sensor.utility_room_leak", "on")
    stays_text("Timeline", "Situation", "Floor plan")
    go(page, "Assistant")
    try_sentence(page, "turn on the lantern")
    stays_text("Try a sentence", "Recent requests", "Not understood", "Scheduled commands")
    go(page, "Rulebook")
    status(page, "Proposed", "Turn on the lantern").click()
    expect(page.locator(".finding[open] .runs")).to_contain_text(MARKUP)
    stays_text("Rulebook", "Waiting for you")


def test_a_user_who_is_not_an_admin_has_no_panel(house):
    assert "barnabee" not in house.member.ws("get_panels")
    with pytest.raises(ApiError, match="Unauthorized"):
        panel(house.member, "rulebook/read")


def test_a_new_home_on_the_oldest_home_assistant(start_house, visit):
    old = start_house(environment=OLDEST)
    page = visit("situations", house=old, viewport=PHONE, is_mobile=True, has_touch=True)
    expect(card(page, "Timeline")).to_contain_text("Nothing out of the ordinary")
    go(page, "Assistant")
    expect(try_sentence(page, "turn on the porch light")).to_contain_text("Would turn on the Porch Light")
    go(page, "Rulebook")
    expect(card(page, "Waiting for you")).to_contain_text("Nothing waits")
    picture(page, "new-phone")

    page.get_by_label("Rulebook text").fill(PORCH)
    old.reload()
    press(page, "Save")
    status(page, "Proposed", PORCH).click()
    press(page.locator(".finding[open]"), "Dismiss")
    press(page.locator("ha-toast"), "Undo")
    expect(status(page, "Proposed", PORCH)).to_be_visible()
    page.locator(".page").get_by_label("Sidebar toggle").click()
    expect(page.locator("ha-sidebar").get_by_text("Barnabee")).to_be_in_viewport()
    assert old.complaints() == []
