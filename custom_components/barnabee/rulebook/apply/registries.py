"""Read and change floors, areas, people and the core settings."""

from typing import Any

from homeassistant.const import ATTR_NAME
from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers.importlib import async_import_module
from homeassistant.setup import async_setup_component
from homeassistant.util.unit_system import METRIC_SYSTEM

from ..errors import failure, refusal
from ..proposals import Target

SETTINGS = ("location_name", "latitude", "longitude", "elevation", "time_zone", "unit_system", "country", "currency")


def read_value(hass: HomeAssistant, target: Target, name: str) -> Any:
    """Return the present value of what an edit would change."""
    areas, floors = ar.async_get(hass), fr.async_get(hass)
    match target:
        case Target.FLOOR:
            floor = floors.async_get_floor_by_name(name)
            return {"level": floor.level} if floor else None
        case Target.AREA:
            return True if areas.async_get_area_by_name(name) else None
        case Target.AREA_FLOOR:
            area = areas.async_get_area_by_name(name)
            floor = floors.async_get_floor(area.floor_id) if area and area.floor_id else None
            return floor.name if floor else None
        case Target.DEVICE_AREA | Target.ENTITY_AREA:
            entry = (dr if target is Target.DEVICE_AREA else er).async_get(hass).async_get(name)
            area = areas.async_get_area(entry.area_id) if entry and entry.area_id else None
            return area.name if area else None
        case Target.PERSON:
            return any(state.name == name for state in hass.states.async_all("person")) or None
    if name == "unit_system":
        return "metric" if hass.config.units is METRIC_SYSTEM else "us_customary"
    return getattr(hass.config, name)


async def async_write_value(hass: HomeAssistant, target: Target, name: str, value: Any) -> None:
    """Change it. Raises if something that the edit names is gone."""
    match target:
        case Target.FLOOR:
            _set_floor(hass, name, value)
        case Target.AREA:
            _set_area(hass, name, exists=bool(value))
        case Target.AREA_FLOOR:
            ar.async_get(hass).async_update(_area_id(hass, name), floor_id=value and _floor_id(hass, value))
        case Target.DEVICE_AREA:
            _move_device(hass, name, value and _area_id(hass, value))
        case Target.ENTITY_AREA:
            if not er.async_get(hass).async_is_registered(name):
                raise refusal("gone", name=name)
            er.async_get(hass).async_update_entity(name, area_id=value and _area_id(hass, value))
        case Target.PERSON:
            await _async_set_person(hass, name, exists=bool(value))
        case _:
            await hass.config.async_update(**{name: value})


def _area_id(hass: HomeAssistant, name: str) -> str:
    if (area := ar.async_get(hass).async_get_area_by_name(name)) is None:
        raise refusal("gone", name=name)
    return area.id


def _floor_id(hass: HomeAssistant, name: str) -> str:
    if (floor := fr.async_get(hass).async_get_floor_by_name(name)) is None:
        raise refusal("gone", name=name)
    return floor.floor_id


def _set_floor(hass: HomeAssistant, name: str, value: dict[str, Any] | None) -> None:
    if value:
        fr.async_get(hass).async_create(name, level=value["level"])
    elif ar.async_entries_for_floor(ar.async_get(hass), _floor_id(hass, name)):
        raise refusal("in_use", name=name)
    else:
        fr.async_get(hass).async_delete(_floor_id(hass, name))


def _set_area(hass: HomeAssistant, name: str, *, exists: bool) -> None:
    if exists:
        ar.async_get(hass).async_create(name)
        return
    area_id = _area_id(hass, name)
    if dr.async_entries_for_area(dr.async_get(hass), area_id) or er.async_entries_for_area(er.async_get(hass), area_id):
        raise refusal("in_use", name=name)
    ar.async_get(hass).async_delete(area_id)


def _move_device(hass: HomeAssistant, device_id: str, area_id: str | None) -> None:
    registry = dr.async_get(hass)
    if (device := registry.async_get(device_id)) is None:
        raise refusal("gone", name=device_id)
    if isinstance(device, dr.ChildDeviceEntry):
        registry.async_update_child_device(device_id, area_id=area_id)
    else:
        registry.async_update_device(device_id, area_id=area_id)


async def _async_set_person(hass: HomeAssistant, name: str, *, exists: bool) -> None:
    if not await async_setup_component(hass, "person", {}):
        raise failure("no_people")
    person = await async_import_module(hass, "homeassistant.components.person")
    if exists:
        await person.async_create_person(hass, name)
        return
    # The integration offers no function for this. Its collections are a tuple in 2026.10, and attributes in 2026.12.
    data = hass.data["person"]
    parts = data if isinstance(data, tuple) else [getattr(data, "storage_collection", None)]
    if (stored := next((each for each in parts if isinstance(each, person.PersonStorageCollection)), None)) is None:
        raise failure("person_not_removed", name=name)
    for item in stored.async_items():
        if item[ATTR_NAME] == name:
            if item.get("user_id") or item.get("device_trackers"):
                raise refusal("in_use", name=name)
            await stored.async_delete_item(item["id"])
