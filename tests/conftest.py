import pytest
from homeassistant.setup import async_setup_component
from hypothesis import Phase, settings
from pytest_homeassistant_custom_component.common import MockConfigEntry
from pytest_homeassistant_custom_component.syrupy import HomeAssistantSnapshotExtension

import custom_components  # noqa: F401  Before the plugin's own folder of that name is found.
from custom_components.barnabee.const import DOMAIN
from tests.model_server import serving_model
from tests.townhouse import Talker

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=100, database=None, phases=[Phase.explicit, Phase.generate]
)
settings.load_profile("seeded")


@pytest.fixture
def snapshot(snapshot):
    return snapshot.use_extension(HomeAssistantSnapshotExtension)


@pytest.fixture
async def model_server(socket_enabled):
    async with serving_model() as server:
        yield server


@pytest.fixture
def start_barnabee(hass, enable_custom_integrations, tmp_path):
    """Return a function that sets Barnabee up with these options, in an empty config directory."""
    hass.config.config_dir = str(tmp_path)

    async def start(subentries=None, **options):
        assert await async_setup_component(hass, "homeassistant", {})
        entry = MockConfigEntry(domain=DOMAIN, title="Barnabee", options=options, subentries_data=subentries)
        entry.add_to_hass(hass)
        assert await hass.config_entries.async_setup(entry.entry_id)
        await hass.async_block_till_done()
        return entry

    return start


@pytest.fixture
def talk_in(hass, start_barnabee):
    """Return a function that furnishes a home of tests/cases, starts Barnabee in it, and returns a Talker."""

    async def start(name="townhouse", **options):
        assert await async_setup_component(hass, "homeassistant", {})
        assert await async_setup_component(hass, "conversation", {})
        talker = Talker(hass, name)
        await talker.furnish()
        talker.entry = await start_barnabee(**options)
        return talker

    return start


@pytest.fixture
async def say(talk_in):
    """Somebody to talk to Barnabee in the townhouse."""
    return await talk_in()
