"""Chromium, logged in to a house."""

import json
import time
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from . import accounts
from .process import HOST, ROOT
from .servers import need

ARGUMENTS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {HOST}",
]


@contextmanager
def chromium():
    program = need("chromium", "Chromium", "put chromium on the PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=ARGUMENTS)
        try:
            yield browser
        finally:
            browser.close()


def logged_in_page(browser, house, account=accounts.ADMIN, **context_options):
    """Return a blank page on which `goto("/path")` opens the house as this user."""
    defaults = {"viewport": {"width": 1280, "height": 800}, "locale": "en-GB", "timezone_id": "Europe/London"}
    context = browser.new_context(base_url=house.url, service_workers="block", **defaults | context_options)
    context.set_default_timeout(60_000)
    tokens = accounts.log_in(house.url, account)
    tokens |= {
        "hassUrl": house.url,
        "clientId": f"{house.url}/",
        "expires": (time.time() + tokens["expires_in"]) * 1000,
    }
    context.add_init_script(f"localStorage.setItem('hassTokens', {json.dumps(json.dumps(tokens))})")
    # Home Assistant would fetch every other integration's logo from the internet.
    context.route(lambda url: "/api/brands/" in url and "/barnabee/" not in url, lambda route: route.abort())
    return context.new_page()


def screenshot(page, name):
    """Save a picture as dist/screenshots/NAME.png."""
    page.screenshot(path=ROOT / "dist/screenshots" / f"{name}.png", animations="disabled")
