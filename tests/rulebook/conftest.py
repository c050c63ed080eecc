"""A small home with Home Assistant's real automations, and Barnabee's rulebook through its public doors."""

from datetime import timedelta
from pathlib import Path

import pytest
import yaml
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.components.repairs import repairs_flow_manager
from homeassistant.core import Context, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import issue_registry as ir
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.barnabee.ports import Request

INCLUDE = "automation rulebook: !include rulebook_automations.yaml\n"
ENTITIES = (
    ("light.porch", "Porch Light", "Porch", "off", None),
    ("light.desk_lamp", "Desk Lamp", "Office", "off", None),
    ("light.reading_lamp", "Reading Lamp", "Living Room", "off", None),
    ("switch.heater", "Heater", "Office", "off", None),
    ("switch.kettle", "Kettle", None, "off", None),
    ("binary_sensor.office_window", "Office Window", "Office", "off", "window"),
    ("binary_sensor.kitchen_leak", "Kitchen Leak Sensor", "Kitchen", "off", "moisture"),
    ("lock.front_door", "Front Door Lock", "Porch", "locked", None),
)
SERVICES = {
    "light": {"turn_on": "on", "turn_off": "off"},
    "switch": {"turn_on": "on", "turn_off": "off"},
    "lock": {"lock": "locked", "unlock": "unlocked"},
}


class Book:
    def __init__(self, hass, admin):
        self.hass, self.admin, self.entry = hass, Context(user_id=admin.id), None
        self.folder = Path(hass.config.config_dir)
        self.path, self.file = self.folder / "rulebook.md", self.folder / "rulebook_automations.yaml"

    @property
    def approvals(self):
        return self.entry.runtime_data.rulebook.approvals

    @property
    def automations(self):
        return yaml.safe_load(self.file.read_text())

    @property
    def issues(self):
        """The titles of the issues, by id."""
        issues = ir.async_get(self.hass).issues.values()
        return {each.issue_id: each.translation_placeholders["text"] for each in issues if "rulebook" in each.issue_id}

    @property
    def standings(self):
        """The standing of each passage that isn't a title, by its text."""
        return {each.passage.text: each for each in self.approvals.survey.passages if not each.passage.title}

    @property
    def running(self):
        """The names of the automations that are loaded and switched on."""
        return sorted(each.name for each in self.hass.states.async_all("automation") if each.state == "on")

    def add(self, entity_id, name, area=None, state="off", device_class=None, /, **attributes):
        domain, _, object_id = entity_id.partition(".")
        registry = er.async_get(self.hass)
        registry.async_get_or_create(domain, "test", object_id, suggested_object_id=object_id, original_name=name)
        if area:
            registry.async_update_entity(entity_id, area_id=ar.async_get(self.hass).async_get_or_create(area).id)
        attributes |= {"friendly_name": name} | ({"device_class": device_class} if device_class else {})
        self.hass.states.async_set(entity_id, state, attributes)
        async_expose_entity(self.hass, "conversation", entity_id, domain != "lock")

    async def set(self, entity_id, state):
        self.hass.states.async_set(entity_id, state, self.hass.states.get(entity_id).attributes)
        await self.hass.async_block_till_done()

    async def call(self, action, context=None, **data):
        context = context or self.admin
        return await self.hass.services.async_call("barnabee", action, data, True, context, return_response=True)

    async def sync(self, text=None):
        if text is not None:
            self.path.write_text(text, encoding="utf-8")
        return await self.call("sync_rulebook")

    async def only(self, text=None):
        """Sync, and return the one proposal."""
        found = await self.sync(text)
        assert (len(found["proposals"]), found["questions"]) == (1, []), found
        return found["proposals"][0]

    async def approve_all(self, text=None):
        ids = [each["id"] for each in (await self.sync(text))["proposals"]]
        for each in ids:
            await self.call("approve", id=each)
        return ids

    async def fix(self, title, *steps):
        """Open the issue whose title has these words, and answer each step."""
        (issue_id,) = (key for key, text in self.issues.items() if title in text)
        flows = repairs_flow_manager(self.hass)
        result = await flows.async_init("barnabee", data={"issue_id": issue_id})
        for step in steps:
            result = await flows.async_configure(
                result["flow_id"], {"next_step_id": step} if isinstance(step, str) else step
            )
        return result

    async def wait(self):
        """Let Barnabee notice a change by itself."""
        for _ in range(2):
            await self.hass.async_block_till_done(wait_background_tasks=True)
            async_fire_time_changed(self.hass, dt_util.utcnow() + timedelta(seconds=16))
        await self.hass.async_block_till_done(wait_background_tasks=True)

    async def restart(self):
        """Load the automations and Barnabee again, from their files."""
        assert await self.hass.config_entries.async_unload(self.entry.entry_id)
        await self.hass.services.async_call("automation", "reload", blocking=True)
        assert await self.hass.config_entries.async_setup(self.entry.entry_id)
        await self.hass.async_block_till_done()

    async def reload(self):
        assert await self.hass.config_entries.async_reload(self.entry.entry_id)
        await self.hass.async_block_till_done()


@pytest.fixture
async def open_book(hass, start_barnabee, hass_admin_user):
    """Return a function that starts Barnabee in the small home."""
    book = Book(hass, hass_admin_user)
    (book.folder / "configuration.yaml").write_text(INCLUDE)
    book.file.write_text("[]\n")
    for domain in ("homeassistant", "person", "automation", "persistent_notification"):
        assert await async_setup_component(hass, domain, {})
    for entity in ENTITIES:
        book.add(*entity)

    @callback
    def obey(call):
        ids = call.data["entity_id"]
        for entity_id in [ids] if isinstance(ids, str) else ids:
            attributes = hass.states.get(entity_id).attributes
            hass.states.async_set(entity_id, SERVICES[call.domain][call.service], attributes, context=call.context)

    for domain, services in SERVICES.items():
        for service in services:
            hass.services.async_register(domain, service, obey)

    async def start(**arguments):
        book.entry = await start_barnabee(**arguments)
        return book

    yield start
    await hass.services.async_call("automation", "turn_off", {"entity_id": "all"}, blocking=True)


@pytest.fixture
def say(book):
    """Return a function that takes turns as the dialog does: an open follow-up hears first."""
    waiting = []

    async def turn(text, context=None, **fields):
        request, topic = Request(text, context or book.admin, **fields), book.entry.runtime_data.rulebook.topic
        reply = await waiting.pop()(request) if waiting else None
        if reply is None and topic.claims(request):
            reply = await topic.async_answer(request)
        waiting.extend([reply.follow_up] if reply and reply.follow_up else [])
        return reply and reply.speech

    return turn


@pytest.fixture
async def book(open_book):
    return await open_book()
