import re
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.setup import async_setup_component

TESTS = Path(__file__).parents[2]
USED = re.compile(
    r"floor_lamp|bedside|hall_ceiling|light.(porch|shed|router)|fridge|server|blind|curtains|_door$|downstairs|movie"
    r"|shopping|calendar|helen|raj|camera|kitchen_temperature"
)
sys.path.append(str(TESTS / "yardstick"))  # Its modules import each other by bare name.


@pytest.fixture(scope="module")
def inventory():
    """The parts of the townhouse that these tests touch. Building all of it for each test is slow."""
    from inventory import load_inventory

    whole = load_inventory(TESTS / "cases/townhouse/_fixtures.yaml")
    return replace(whole, entities={key: spec for key, spec in whole.entities.items() if USED.search(key)})


@pytest.fixture
async def house(hass, inventory):
    """Simulated devices."""
    from simhome import SimHome

    assert await async_setup_component(hass, "homeassistant", {})
    home = SimHome(hass, inventory, None)
    home.hass.async_start = hass.async_block_till_done  # It is running already.
    await home.build(set())
    return home


class Chat:
    """One conversation with Barnabee."""

    def __init__(self, hass):
        self._hass = hass
        self.id = self.result = None

    async def __call__(self, text, language="en", context=None, **more):
        self.result = await conversation.async_converse(
            self._hass, text, self.id, context or Context(), language, "conversation.barnabee", **more
        )
        self.id = self.result.conversation_id
        return self.result.response.speech["plain"]["speech"]

    @property
    def failed(self):
        return self.result.response.error_code is not None


@pytest.fixture
def start_chat(hass, start_barnabee, house, model_server):
    async def start(kind="openai", options=None, **data):
        await start_barnabee(subentries=[model_server.subentry(kind, **data)], **(options or {}))
        return Chat(hass)

    return start


@pytest.fixture
async def chat(start_chat):
    return await start_chat()
