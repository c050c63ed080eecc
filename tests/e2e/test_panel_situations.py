"""The panel's Situations view in Chromium. The pictures that it takes are in dist/screenshots."""

import re

import pytest
from playwright.sync_api import expect

from tests.e2e import eventful_week
from tests.e2e.harness.browser import screenshot

MARKUP = "**Loft** <img src=x> [here](http://example.invalid)"

expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def house(start_house):
    house = start_house(files={"floor_plan.json": eventful_week.FLOOR_PLAN})
    eventful_week.remember(house.config_dir)
    house.reload()
    return house


def cards(page):
    page.goto("/barnabee/situations")
    return (page.get_by_role("region", name=title, exact=True) for title in ("Timeline", "Situation"))


def sense_smoke(house, state):
    attributes = {"device_class": "smoke", "friendly_name": MARKUP}
    house.post("/api/states/binary_sensor.loft", {"state": state, "attributes": attributes})


def test_an_alarms_plot_is_kept_current_and_its_name_stays_text(house, page):
    timeline, shown = cards(page)
    expect(timeline.locator(".entry").first).to_be_visible()
    sense_smoke(house, "off")
    sense_smoke(house, "on")
    expect(shown.get_by_role("img", name="went from Off to On")).to_be_visible()
    sense_smoke(house, "off")
    expect(shown.get_by_role("img", name="went from Off to Off")).to_be_visible()
    expect(shown.locator(".dot")).to_have_count(3)
    expect(shown.get_by_role("button")).to_have_count(0)
    screenshot(page, "panel-alarm-cleared")

    page.locator("#sidebar-notifications").click()
    notification = page.locator("persistent-notification-item", has_text="Smoke detected")
    expect(notification).to_contain_text(MARKUP)
    expect(notification.locator("img, a, strong")).to_have_count(0)
    screenshot(page, "alarm-notification")
    assert house.fix("whom_to_tell", {"notify": ["notify.mobile_app_thoms_iphone"]})["type"] == "create_entry"


def test_a_situation_is_called_normal_and_that_is_forgotten(house, page):
    timeline, shown = cards(page)
    timeline.get_by_role("button", name="thawing").click()
    shown.get_by_role("button", name="That's normal").click()
    lessons = page.get_by_role("region", name="Taken as normal")
    expect(lessons).to_contain_text("“Too hot” from Freezer")
    screenshot(page, "panel-situation-normal")
    lessons.get_by_role("button", name="Forget").click()
    expect(lessons).to_be_hidden()


def test_on_a_phone_half_a_word_is_found_and_back_returns_to_the_list(house, open_page):
    page = open_page(viewport={"width": 390, "height": 844})
    timeline, shown = cards(page)
    timeline.get_by_label("Search").fill("freez")
    expect(timeline.locator(".entry")).to_have_text([re.compile("Freezer")])
    timeline.locator(".entry").click()
    expect(timeline).to_be_hidden()
    screenshot(page, "panel-situation-phone")
    page.go_back()
    expect(timeline).to_be_visible()
    expect(shown).to_be_hidden()
    assert page.url.endswith("/barnabee/situations")
    assert house.complaints() == []
