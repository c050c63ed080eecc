"""Fixtures for tests against a real Home Assistant process. These tests are plain `def`s, not `async def`s."""

from contextlib import ExitStack
from functools import partial
from pathlib import Path

import pytest

from tests.e2e.harness import NEWEST, House
from tests.e2e.harness.browser import chromium, logged_in_page
from tests.e2e.harness.servers import allow_loopback, need


def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.timeout(400))  # The first test of a file also waits for the start.


@pytest.fixture(autouse=True)
def loopback():
    allow_loopback()


@pytest.fixture(autouse=True)
def verify_cleanup():
    """Replace the plugin's check for leftover threads: Home Assistant runs elsewhere, and a house outlives a test."""


@pytest.fixture(scope="module")
def start_house(tmp_path_factory):
    """Return a function that starts a `House` with Barnabee, for the rest of the file. See `House.build`."""
    allow_loopback()
    with ExitStack() as stack:

        def start(*, environment=NEWEST, options=None, mqtt=None, history=False, **contents):
            allow_loopback()
            need(str(environment / "bin/hass"), "That Home Assistant", "run script/setup hass")
            house = House(tmp_path_factory.mktemp("house"), environment=environment)
            stack.callback(house.stop)
            house.build(**contents)
            house.start()
            if history:
                house.call("sample_home.invent_past")
            if mqtt:
                house.add_mqtt(mqtt)
            if contents.get("barnabee", True):
                house.add_barnabee(**options or {})
            return house

        yield start


@pytest.fixture(scope="module")
def house(start_house):
    """One house for the whole file, with Home Assistant's own exposure. A file that needs another defines `house`."""
    return start_house(expose=False)


@pytest.fixture
def open_page(house):
    """Return a function that opens a logged-in page. It takes `account` and Playwright's context options."""
    with chromium() as browser:
        yield partial(logged_in_page, browser, house)


@pytest.fixture
def page(open_page):
    return open_page()
