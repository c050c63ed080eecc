"""The townhouse on a Thursday morning, with satellites and phones that note what they are given."""

from datetime import datetime, timedelta

import pytest
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_fire_time_changed

SATELLITE = "assist_satellite.voice_satellite_"


class Household:
    def __init__(self, say, freezer):
        self.say, self.hass, self.freezer = say, say.hass, freezer
        self.spoken, self.sent, self.dead = [], [], set()
        for action in ("announce", "start_conversation"):
            self.hass.services.async_register("assist_satellite", action, self._speak)
        for state in self.hass.states.async_all("tts"):
            self.hass.states.async_remove(state.entity_id)

    async def _speak(self, call):
        room = call.data["entity_id"].removeprefix(SATELLITE)
        if room in self.dead:
            raise HomeAssistantError("offline")
        self.spoken.append((room, call.data.get("message") or call.data["start_message"]))

    def add_phone(self, name):
        async def send(call):
            self.sent.append((name, call.data["message"], "data" in call.data))

        self.hass.services.async_register("notify", f"mobile_app_{name}", send)

    async def __call__(self, text, area="kitchen", **options):
        self.freezer.tick(1)
        self.say.entry.runtime_data.home.talk._last.clear()
        return await self.say(text, area=area, **options)

    async def go_to(self, moment):
        self.freezer.move_to(datetime.fromisoformat(moment).replace(tzinfo=dt_util.get_default_time_zone()))
        await self.wait(0)

    async def wait(self, seconds):
        for step in [5] * (seconds // 5) or [0]:
            self.freezer.tick(timedelta(seconds=step))
            async_fire_time_changed(self.hass)
            for _ in range(4):
                await self.hass.async_block_till_done()

    async def restart(self, at=None):
        entry_id = self.say.entry.entry_id
        await self.hass.config_entries.async_unload(entry_id)
        if at:
            await self.go_to(at)
        await self.hass.config_entries.async_setup(entry_id)
        await self.wait(0)

    async def call(self, action, context=None, **data):
        responds = action != "cancel_scheduled"
        return await self.hass.services.async_call("barnabee", action, data, True, context, return_response=responds)

    async def items(self):
        """Return what is scheduled, in short: "01-22 07:00 mon,tue text"."""
        return [
            " ".join(filter(None, ((item["at"] or "")[5:16].replace("T", " "), ",".join(item["repeat"]), item["text"])))
            for item in (await self.call("list_scheduled"))["items"]
        ]

    async def clear(self):
        self.say.conversation_id = None
        for item in (await self.call("list_scheduled"))["items"]:
            await self.call("cancel_scheduled", id=item["id"])


@pytest.fixture
def move_in(talk_in, freezer):
    async def start(**options):
        freezer.move_to("2027-01-21 10:20:00+00:00")
        say = await talk_in(**options)
        await say.hass.config.async_set_time_zone("Europe/London")
        return Household(say, freezer)

    return start


@pytest.fixture
async def house(move_in):
    return await move_in()
