"""A running Barnabee with a clock that the test drives."""

import asyncio
import json
from datetime import datetime, timedelta

import pytest
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.core import Context
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import (
    async_capture_events,
    async_fire_mqtt_message,
)

from custom_components.barnabee.ports import Request
from tests.situations.clock import driven_clock

NOON = datetime.fromisoformat("2026-03-11T12:00:00+00:00")  # A Wednesday.


class Rig:
    def __init__(self, hass, start_barnabee, clock):
        self.hass, self._start, self.clock = hass, start_barnabee, clock
        self._told = async_capture_events(hass, "barnabee_situation")
        self._updated = async_capture_events(hass, "barnabee_situation_updated")

    @property
    def told(self):
        return [event.data for event in self._told]

    @property
    def updates(self):
        return [event.data for event in self._updated]

    @property
    def job(self):
        return self.entry.runtime_data.situations

    async def start(self, subentries=None, settle=True, **options):
        self.entry = await self._start(subentries, **{f"situations_{key}": value for key, value in options.items()})
        if settle:
            await self.wait(seconds=31)

    async def reload(self):
        assert await self.hass.config_entries.async_reload(self.entry.entry_id)
        await self.hass.async_block_till_done()

    async def wait(self, **duration):
        self.clock.now += timedelta(**duration)
        await asyncio.sleep(0)
        await asyncio.sleep(0)
        await self.hass.async_block_till_done()

    def add(self, entity_id, state, device_class=None, area=None, name=None, exposed=True, **attributes):
        domain, key = entity_id.split(".")
        name = name or key.replace("_", " ").title()
        registry = er.async_get(self.hass)
        registry.async_get_or_create(domain, "test", key, suggested_object_id=key, original_name=name)
        if area:
            registry.async_update_entity(entity_id, area_id=ar.async_get(self.hass).async_get_or_create(area).id)
        async_expose_entity(self.hass, "conversation", entity_id, exposed)
        self.hass.states.async_set(entity_id, state, {"device_class": device_class, "friendly_name": name} | attributes)

    async def set(self, entity_id, state):
        self.hass.states.async_set(entity_id, state, self.hass.states.get(entity_id).attributes)
        await self.hass.async_block_till_done()

    async def happens(self, condition, tries):
        for pause in (0, 0.001, 0.001, *[0.01] * tries):
            await asyncio.sleep(pause)
            if condition():
                return True
        return False

    async def until(self, condition):
        """Wait for something that happens in the background, such as a reply from a server."""
        assert await self.happens(condition, tries=2000)

    async def caught_up(self):
        await self.hass.async_block_till_done()
        for _ in range(2):
            await self.until(lambda: self.job.diagnostics()["chroma"] != "catching up")
            if self.job.diagnostics()["chroma"] != "down":
                return
            await self.wait(minutes=1)  # Moving the clock has timed a request out.
        raise AssertionError("Chroma is down")

    async def pulse(self, entity_id):
        """Set a sensor off, and wait until an alarm would be closed."""
        await self.set(entity_id, "on")
        await self.wait(seconds=10)
        await self.set(entity_id, "off")
        await self.wait(minutes=2)

    async def overheat(self, entity_id, pause=60):
        for value in [21, 21.1] * 6 + [45, 45.1, 45.2]:
            await self.set(entity_id, value)
            await self.wait(seconds=pause)

    async def publish(self, topic, payload, retain=False):
        payload = payload if isinstance(payload, str | bytes) else json.dumps(payload)
        async_fire_mqtt_message(self.hass, topic, payload, retain=retain)
        await self.hass.async_block_till_done()

    async def call(self, action, context=None, **data):
        answers = action in ("recall", "replay")
        return await self.hass.services.async_call("barnabee", action, data, True, context, return_response=answers)

    async def recall(self, query="", **data):
        return (await self.call("recall", query=query, **data))["situations"]

    async def ask(self, text, context=None, **more):
        request = Request(text, context or Context(), conversation_id="one", **more)
        assert self.job.topic.claims(request), text
        return await self.job.topic.async_answer(request)


@pytest.fixture
async def rig(hass, start_barnabee):
    await hass.config.async_set_time_zone("UTC")
    assert await async_setup_component(hass, "homeassistant", {})
    with driven_clock(hass.loop, NOON) as clock:
        rig = Rig(hass, start_barnabee, clock)
        yield rig
        if hasattr(rig, "entry"):
            await hass.config_entries.async_unload(rig.entry.entry_id)


@pytest.fixture
async def furnished(rig):
    """A rig, not yet started, with an alarm, a thermometer, a door and a person."""
    rig.add("binary_sensor.sink", "off", "moisture", "Kitchen", "Sink Sensor")
    rig.add("binary_sensor.smoke", "off", "smoke", "Hall", "Smoke Alarm")
    rig.add("sensor.loft", 21, "temperature", "Loft", "Loft Thermometer", unit_of_measurement="°C")
    rig.add("binary_sensor.back_door", "off", "door", "Garage")
    rig.hass.states.async_set("person.sam", "home")
    return rig
