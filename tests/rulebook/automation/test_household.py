from homeassistant.helpers import entity_registry as er
from pytest_homeassistant_custom_component.common import MockConfigEntry, async_mock_service

from custom_components.barnabee.rulebook.automation.household import async_read_household


async def test_phones_go_to_their_owners(hass, hass_owner_user):
    for phone in ("pixel_9", "old_tablet", "mayas_iphone"):
        async_mock_service(hass, "notify", f"mobile_app_{phone}")
    app = MockConfigEntry(domain="mobile_app", data={"device_name": "Pixel 9", "user_id": hass_owner_user.id})
    app.add_to_hass(hass)
    tracker = er.async_get(hass).async_get_or_create("device_tracker", "mobile_app", "renamed", config_entry=app)
    thom = {"friendly_name": "Thom", "user_id": hass_owner_user.id, "device_trackers": [tracker.entity_id]}
    hass.states.async_set("person.thom", "home", thom)
    hass.states.async_set("person.maya", "unknown", {"friendly_name": "Maya Roy"})

    household = await async_read_household(hass)

    assert household.owner == "person.thom"
    assert [(person.name, person.phones, person.tracked) for person in household.people] == [
        ("Maya Roy", ("notify.mobile_app_mayas_iphone",), False),
        ("Thom", ("notify.mobile_app_pixel_9",), True),
    ]
    assert (await async_read_household(hass, "person.maya")).owner == "person.maya"
