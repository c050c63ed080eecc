import pytest
from homeassistant.helpers import entity_registry as er
from pytest_homeassistant_custom_component.common import MockConfigEntry, async_mock_service

from custom_components.barnabee.phones import CRITICAL, notify_call


@pytest.fixture(autouse=True)
async def phones(hass):
    app = MockConfigEntry(domain="mobile_app", data={"device_name": "Maya's Pixel"})
    app.add_to_hass(hass)
    er.async_get(hass).async_get_or_create("notify", "mobile_app", "1", suggested_object_id="pixel", config_entry=app)
    for entity_id in ("notify.pixel", "notify.chat"):
        hass.states.async_set(entity_id, "unknown")
    for name in ("mobile_app_maya_s_pixel", "email"):
        async_mock_service(hass, "notify", name)


@pytest.mark.parametrize(
    ("phone", "urgent", "action", "extras"),
    [
        ("notify.pixel", True, "notify.mobile_app_maya_s_pixel", CRITICAL),
        ("notify.mobile_app_maya_s_pixel", True, "notify.mobile_app_maya_s_pixel", CRITICAL),
        ("notify.pixel", False, "notify.send_message", None),
        ("notify.chat", True, "notify.send_message", None),
        ("notify.email", True, "notify.email", None),
    ],
)
async def test_only_the_companion_app_is_sent_the_critical_flags(hass, phone, urgent, action, extras):
    called, data = notify_call(hass, phone, "Smoke!", urgent=urgent)
    assert (called, data["message"], data.get("data")) == (action, "Smoke!", extras)
