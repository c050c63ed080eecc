"""A small house whose speakers record what they are told."""

import asyncio
from datetime import timedelta

import pytest
from homeassistant.core import Context, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import MockConfigEntry, async_fire_time_changed

PLAYER = {"supported_features": 512 | 4 | 1048576, "volume_level": 0.1}
ACTIONS = {
    "tts": ["speak"],
    "media_player": ["volume_set", "play_media", "media_seek", "turn_on", "turn_off"],
    "assist_satellite": ["announce", "start_conversation"],
    "notify": ["send_message", "mobile_app_phone"],
}


class Rig:
    def __init__(self, hass, start_barnabee):
        self.hass = hass
        self.calls = []
        self.on = {}
        """What an entity or an action does besides recording: a coroutine function of the call's data."""
        self._start = start_barnabee
        self._owner = MockConfigEntry(domain="test")
        self._owner.add_to_hass(hass)
        for domain, names in ACTIONS.items():
            for name in names:
                hass.services.async_register(domain, name, self._handle)
        self.add("tts.piper", "unknown")
        self.add("media_player.lounge", "idle", "Lounge", **PLAYER)
        self.add("media_player.office", "idle", "Office", **PLAYER)
        self.add("assist_satellite.kitchen", "idle", "Kitchen", device="puck", supported_features=3)
        self.add("cover.garage_door", "open", "Garage", friendly_name="Garage Door", device_class="garage")
        for room in ("Lounge", "Office", "Kitchen", "Garage"):
            self.add(f"binary_sensor.{room.lower()}", "off", room, device_class="motion")

    def add(self, entity_id, state, area=None, device=None, platform="test", **attributes):
        domain, name = entity_id.split(".")
        if device:
            device = dr.async_get(self.hass).async_get_or_create(
                config_entry_id=self._owner.entry_id, identifiers={("test", device)}
            )
        registry = er.async_get(self.hass)
        registry.async_get_or_create(
            domain,
            platform,
            name,
            suggested_object_id=name,
            device_id=device and device.id,
            original_name=attributes.get("friendly_name", entity_id),
        )
        if area:
            registry.async_update_entity(entity_id, area_id=ar.async_get(self.hass).async_get_or_create(area).id)
        self.hass.states.async_set(entity_id, state, attributes)

    def set(self, entity_id, state=None, **attributes):
        old = self.hass.states.get(entity_id)
        self.hass.states.async_set(entity_id, state or old.state, {**old.attributes, **attributes})

    async def start(self, subentries=None, **options):
        self.entry = await self._start(subentries, **{"speech_default_speaker": "media_player.lounge"} | options)

    @property
    def runtime(self):
        return self.entry.runtime_data

    @property
    def activity(self):
        return self.hass.states.get("sensor.barnabee_activity").state

    @property
    def said(self):
        """Pairs of who was given words, and the words."""
        return [
            (data.get("media_player_entity_id") or data.get("entity_id", action), text)
            for action, data in self.calls
            if (text := data.get("message") or data.get("start_message"))
        ]

    def data(self, action):
        return [data for name, data in self.calls if name == action]

    async def announce(self, message=None, user=None, **data):
        context = Context(user_id=user and user.id)
        return await self.hass.services.async_call(
            "barnabee", "announce", {"message": message, **data}, blocking=True, return_response=True, context=context
        )

    def begin(self, message=None, **data):
        return self.hass.async_create_background_task(self.announce(message, **data), "announce")

    async def settle(self):
        for _ in range(25):
            await asyncio.sleep(0)

    async def _handle(self, call):
        action, data = f"{call.domain}.{call.service}", dict(call.data)
        target = data.get("media_player_entity_id") or data.get("entity_id")
        self.calls.append((action, data))
        if call.service == "volume_set":
            self.set(target, volume_level=data["volume_level"])
            return
        if call.domain == "assist_satellite" and action not in self.on:
            self.set(target, "responding")
        try:
            if effect := self.on.get(action) or self.on.get(target):
                await effect(data)
        finally:
            if call.domain == "assist_satellite":
                self.set(target, "idle")

    @staticmethod
    async def breaks(data):
        raise OSError("no route to the speaker")

    @staticmethod
    async def hangs(data):
        await asyncio.Event().wait()


@pytest.fixture
async def rig(hass, start_barnabee):
    return Rig(hass, start_barnabee)


@pytest.fixture
def elapse(hass, rig, freezer):
    """Return a function that moves the clock on, in steps so that one timer can set the next."""

    async def move(seconds):
        for _ in range(steps := min(seconds, 30)):
            await rig.settle()
            freezer.tick(timedelta(seconds=seconds / steps))
            async_fire_time_changed(hass, dt_util.utcnow())
        await rig.settle()

    return move


@pytest.fixture
def activities(hass):
    seen = []

    @callback
    def note(event):
        if event.data["entity_id"] == "sensor.barnabee_activity" and event.data["new_state"]:
            seen.append(event.data["new_state"].state)

    hass.bus.async_listen("state_changed", note)
    return seen
