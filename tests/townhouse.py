"""The townhouse of tests/cases, with the yardstick's simulated devices, in the tests' own Home Assistant."""

import sys
from functools import cache
from pathlib import Path

from homeassistant.components import conversation
from homeassistant.core import Context

TESTS = Path(__file__).parent
sys.path.append(str(TESTS / "yardstick"))

from cases import Case  # noqa: E402
from clock import Clock  # noqa: E402
from inventory import load_inventory, parse_condition  # noqa: E402
from simhome import SimHome  # noqa: E402

inventory = cache(lambda name: load_inventory(TESTS / "cases" / name / "_fixtures.yaml"))


class Talker:
    """Somebody in a simulated home who talks to Barnabee."""

    def __init__(self, hass, name):
        self.hass = hass
        self.clock = Clock()
        self.home = SimHome(hass, inventory(name), self.clock)
        self.conversation_id = None
        self.result = None

    async def furnish(self):
        async def already_started():
            pass

        self.hass.async_start = already_started
        await self.home.build(set(self.home.inventory.areas))

    async def __call__(self, text, *, area=None, user=None, language="en"):
        """Say something in the running conversation, and return the reply."""
        device_id, satellite_id = self.home.speaker(Case([], speaker_area=area))
        self.result = await conversation.async_converse(
            self.hass,
            text,
            self.conversation_id,
            Context(user_id=user and user.id),
            language,
            "conversation.barnabee",
            device_id,
            satellite_id,
        )
        self.conversation_id = self.result.conversation_id
        return self.result.response.speech["plain"]["speech"]

    async def reset(self, now=None):
        """Put the devices back, and begin a new conversation."""
        self.conversation_id = None
        await self.home.reset(Case([], context_now=now))

    def device(self, entity_id):
        return self.home._entities[entity_id]

    def set(self, entity_id, state, **attributes):
        """Change a device from outside."""
        initial = self.home.inventory.entities[entity_id].initial
        self.device(entity_id).restore(parse_condition({"state": state, "attributes": attributes}).over(initial))
        self.device(entity_id).async_write_ha_state()

    def state(self, entity_id):
        return self.hass.states.get(entity_id).state

    @property
    def calls(self):
        """The service calls so far, less those that only read."""
        return [call for call in self.home.service_calls if ".get_" not in call["service"]]
