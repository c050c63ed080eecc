import pytest
from homeassistant.setup import async_setup_component
from hypothesis import settings
from pytest_homeassistant_custom_component.common import MockConfigEntry
from pytest_homeassistant_custom_component.syrupy import HomeAssistantSnapshotExtension

import custom_components  # noqa: F401  Before the plugin's own folder of that name is found.
from custom_components.barnabee.const import DOMAIN

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=100, database=None)
settings.load_profile("seeded")


@pytest.fixture
def snapshot(snapshot):
    return snapshot.use_extension(HomeAssistantSnapshotExtension)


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
