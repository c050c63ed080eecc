"""The house of `tests/cases/rules` as plain states, whose devices don't react to what they are told."""

from pathlib import Path

from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
from homeassistant.util.unit_system import US_CUSTOMARY_SYSTEM
from pytest_homeassistant_custom_component.common import MockConfigEntry, async_mock_service

from tests.yardstick.inventory import load_inventory, read_yaml

CASES = Path(__file__).parents[1] / "cases" / "rules"
INVENTORY = load_inventory(CASES / "_fixtures.yaml")
RULES = read_yaml(CASES / "rules.yaml")
FEATURES = {"cover": 15, "valve": 3, "climate": 385, "fan": 49, "media_player": 16781, "vacuum": 12316}
FEATURES |= {"alarm_control_panel": 7}


async def build_house(hass, owner):
    """Add the rooms, devices and people. The first person is the user `owner`."""
    assert await async_setup_component(hass, "homeassistant", {})
    hass.config.units = US_CUSTOMARY_SYSTEM
    entry = MockConfigEntry(domain="house")
    entry.add_to_hass(hass)
    areas = {key: ar.async_get(hass).async_create(area["name"]).id for key, area in INVENTORY.areas.items()}
    devices = {}
    for key, device in INVENTORY.devices.items():
        devices[key] = dr.async_get(hass).async_get_or_create(
            config_entry_id=entry.entry_id, identifiers={("house", key)}, name=device["name"]
        )
        dr.async_get(hass).async_update_device(devices[key].id, area_id=areas[device["area"]])
    for spec in INVENTORY.entities.values():
        er.async_get(hass).async_get_or_create(
            spec.domain,
            "house",
            spec.id,
            suggested_object_id=spec.id.partition(".")[2],
            original_name=spec.name,
            device_id=devices[spec.device].id if spec.device else None,
            entity_category=er.EntityCategory(spec.category) if spec.category else None,
        )
        if spec.area:
            er.async_get(hass).async_update_entity(spec.id, area_id=areas[spec.area])
        features = {"supported_features": FEATURES[spec.domain]} if spec.domain in FEATURES else {}
        limits = {"min_temp": 45, "max_temp": 95} if spec.domain == "climate" else {}
        attributes = {"friendly_name": spec.name, **features, **limits, **spec.initial.attributes}
        hass.states.async_set(spec.id, spec.initial.state, attributes)
        async_expose_entity(hass, "conversation", spec.id, True)
    for position, name in enumerate(RULES["house"]["people"]):
        phone = f"{name.lower()}_phone"
        attributes = {"friendly_name": name, "device_trackers": [f"device_tracker.{phone}"]}
        hass.states.async_set(
            f"person.{name.lower()}", "home", attributes | ({} if position else {"user_id": owner.id})
        )
        async_mock_service(hass, "notify", f"mobile_app_{phone}")
    for domain in ("light", "switch", "fan"):
        for service in ("turn_on", "turn_off"):
            async_mock_service(hass, domain, service)
