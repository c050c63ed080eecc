import json

import pytest
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import MockConfigEntry, async_fire_mqtt_message, async_mock_service

from custom_components.barnabee.language.rules.codec import from_json, to_json
from custom_components.barnabee.language.rules.form import Reaction, Rule, Tell
from custom_components.barnabee.rulebook.automation.build import build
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


async def test_zones_and_workdays(hass):
    hass.states.async_set("zone.home", "0", {"friendly_name": "Home"})
    hass.states.async_set("zone.gym", "0", {"friendly_name": "Climbing Gym"})
    for platform in ("workday", "template"):
        entry = er.async_get(hass).async_get_or_create("binary_sensor", platform, "1", suggested_object_id=platform)
        hass.states.async_set(entry.entity_id, "on")
    household = await async_read_household(hass)
    assert (household.zones, household.workdays) == ({"zone.gym": "Climbing Gym"}, ("binary_sensor.workday",))


@pytest.mark.parametrize("expected_lingering_timers", [True])
async def test_a_remote_with_only_device_triggers_sets_off_a_rule(hass, mqtt_mock):
    for press in ("single", "double"):
        config = {"automation_type": "trigger", "topic": "remote/action", "payload": press, "type": "action"}
        config |= {"subtype": press, "device": {"identifiers": ["0x1"], "name": "Hall Remote"}}
        async_fire_mqtt_message(hass, f"homeassistant/device_automation/remote/{press}/config", json.dumps(config))
    await hass.async_block_till_done()
    (remote,) = (await async_read_household(hass)).remotes
    presses = {press.kind: press.trigger for press in remote.presses}
    sent = async_mock_service(hass, "notify", "phone")
    rule = Rule((Reaction((presses["double"],), (), (Tell("", ("notify.phone",)),)),))
    assert await async_setup_component(hass, "automation", {"automation": build(from_json(to_json(rule)), {})})

    for press in presses:
        async_fire_mqtt_message(hass, "remote/action", press)
    await hass.async_block_till_done()

    assert [call.data["message"] for call in sent] == ["Hall Remote (double) was pressed"]
