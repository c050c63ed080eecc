"""Reloading and removing Barnabee, and what its diagnostics give away."""

import asyncio
import gc
import json
import threading
import weakref
from collections import Counter

import pytest
from homeassistant.components import conversation, frontend
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers import llm
from homeassistant.helpers.dispatcher import DATA_DISPATCHER
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import MockConfigEntry
from pytest_homeassistant_custom_component.components.diagnostics import get_diagnostics_for_config_entry

from tests.model_server import KEY, fail
from tests.rulebook.conftest import open_book  # noqa: F401

RULEBOOK = "- Turn on the porch light at sunset.\n- Turn off the heater at 10 pm.\n- The lamp should come on at 7 pm.\n"
OPTIONS = {"situations_announce": True, "situations_notify": ["notify.zebedees_phone"]}


@pytest.fixture
def start(open_book):  # noqa: F811
    return open_book


async def say(book, text):
    result = await conversation.async_converse(book.hass, text, None, book.admin, "en", "conversation.barnabee")
    return result.response.speech["plain"]["speech"]


async def use_every_job(book):
    assert "Porch Light" in await say(book, "toggle the porch light")
    await book.set("binary_sensor.kitchen_leak", "on")
    await book.set("binary_sensor.kitchen_leak", "off")
    await book.call("announce", message="The post is here.")
    await book.call("recall")
    await book.sync()


async def census(hass):
    """Count all that an integration can leave behind in Home Assistant."""
    await hass.async_block_till_done(wait_background_tasks=True)
    return {
        "listeners": hass.bus.async_listeners(),
        "signals": {str(signal): len(targets) for signal, targets in hass.data[DATA_DISPATCHER].items() if targets},
        "tasks": _lasting(task.get_coro() for task in asyncio.all_tasks()),
        "timers": _lasting(timer._callback for timer in hass.loop._scheduled if not timer.cancelled()),
        "threads": sum("Worker" not in each.name and "Executor" not in each.name for each in threading.enumerate()),
        "routes": len(hass.http.app.router.routes()),
        "actions": sorted(hass.services.async_services_for_domain("barnabee")),
        "panels": sorted(hass.data[frontend.DATA_PANELS]),
        "APIs": [api.id for api in llm.async_get_apis(hass)],
        "entities": sorted(hass.states.async_entity_ids()),
    }


def _lasting(functions):
    """Count by name, less what ends by itself: a Store's delayed write, and MQTT's pause before it unsubscribes."""
    names = (getattr(each, "__qualname__", type(each).__name__) for each in functions)
    return Counter(name for name in names if not name.startswith(("Store.", "EnsureJobAfterCooldown.")))


@pytest.mark.parametrize("expected_lingering_timers", [True])  # The MQTT integration's own. The census counts ours.
@pytest.mark.timeout(300)
async def test_fifty_reloads_leave_nothing_behind(hass, start, model_server, mosquitto):
    mqtt = MockConfigEntry(domain="mqtt", data={"broker": mosquitto.host, "port": mosquitto.port, "protocol": "5"})
    mqtt.add_to_hass(hass)
    assert await hass.config_entries.async_setup(mqtt.entry_id)
    assert await async_setup_component(hass, "frontend", {})
    book = await start(subentries=[model_server.subentry(roles=["fast"])], **OPTIONS)
    await book.approve_all(RULEBOOK)
    await say(book, "turn off the kettle in two hours")
    await use_every_job(book)
    assert await hass.config_entries.async_unload(book.entry.entry_id)
    before, parts = await census(hass), []

    for _ in range(50):
        await book.reload()
        await use_every_job(book)
        parts += map(weakref.ref, vars(book.entry.runtime_data).values())
    assert len(book.entry.runtime_data.assistant.schedule.waiting) == 1
    assert book.entry.runtime_data.situations.diagnostics()["subscriptions"] == 2
    assert await hass.config_entries.async_unload(book.entry.entry_id)

    after = await census(hass)
    for each in (before, after):  # Each delayed write has one of these.
        each["listeners"].pop("homeassistant_final_write", None)
    assert after == before
    # Whatever was not counted, and still points at an old Barnabee, keeps it alive.
    gc.collect()
    assert Counter(type(part()).__name__ for part in parts if part()) == {}
    await hass.config_entries.async_unload(mqtt.entry_id)


async def test_removal_takes_the_issues_and_leaves_the_users_files(hass, start):
    book = await start()
    await book.approve_all(RULEBOOK)
    await book.sync(f"{RULEBOOK}- Lock the front door at 11 pm.\n")
    files = book.path.read_text(), book.file.read_text()
    assert book.issues

    await hass.config_entries.async_remove(book.entry.entry_id)
    await book.wait()

    assert [issue for domain, issue in ir.async_get(hass).issues if domain == "barnabee"] == []
    assert (book.path.read_text(), book.file.read_text()) == files
    assert hass.states.async_entity_ids_count("automation") == 2


async def test_diagnostics_hold_no_key_name_or_sentence(hass, hass_client, start, model_server):
    model_server.default = fail(400, f"{KEY} may not ask about Zebedee")
    private = {
        "situations_topics": ["zebedee/#"],
        "situations_publish_topic": "zebedee/situations",
        "situations_rooms": [{"room": "zebedee", "zone": "office"}],
        "situations_ignored_entities": ["sensor.zebedee"],
        "extra_instructions": "Call me Zebedee.",
    }
    book = await start(subentries=[model_server.subentry(title="Zebedee's server")], **OPTIONS, **private)
    book.add("light.zebedee", "Zebedee's Lamp", "Zebedee's Room")
    book.add("media_player.zebedee", "Zebedee's Speaker", "Zebedee's Room", "idle")
    await book.approve_all(f"{RULEBOOK}- People: Zebedee\n")
    await use_every_job(book)
    for sentence in ("turn on Zebedee's lamp in an hour", "what would Zebedee like for tea"):
        await say(book, sentence)

    diagnostics = await get_diagnostics_for_config_entry(hass, hass_client, book.entry)

    assert sum(diagnostics["assistant"]["requests"].values()) == 3
    secrets = (KEY, "127.0.0.1", "zebedee", "porch", "kitchen", "office", "heater", "sunset", "the post", "for tea")
    assert [each for each in secrets if each in json.dumps(diagnostics).lower()] == []
