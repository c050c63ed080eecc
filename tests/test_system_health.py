import json

from homeassistant.helpers import area_registry as ar
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import get_system_health_info

from tests.test_manifest import INTEGRATION


async def test_it_gives_counts_and_each_has_a_label(hass, start_barnabee):
    ar.async_get(hass).async_create("Kitchen")
    hass.states.async_set("light.worktop", "on")
    hass.states.async_set("lock.front_door", "locked")
    assert await async_setup_component(hass, "system_health", {})
    entry = await start_barnabee()

    info = await get_system_health_info(hass, "barnabee")

    assert info == {
        "loaded": True,
        "exposed_entities": 1,
        "areas": 1,
        "fast_model": "none",
        "strong_model": "none",
        "recorder": False,
        "mqtt": False,
    }
    assert info.keys() == json.loads((INTEGRATION / "translations/en.json").read_text())["system_health"]["info"].keys()

    assert await hass.config_entries.async_unload(entry.entry_id)
    assert await get_system_health_info(hass, "barnabee") == {"loaded": False}
