"""Read Home Assistant's registries into the language's plain data."""

from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.const import ATTR_DEVICE_CLASS
from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers import intent
from homeassistant.helpers import label_registry as lr

from ..language.names.things import Area, Floor, Thing

ASSISTANT = "conversation"
CHOICES = ("hvac_modes", "source_list", "options", "preset_modes", "available_modes", "operation_list")


def read_thing(hass: HomeAssistant, entity_id: str) -> Thing | None:
    """Describe an entity, or return None if it has no state."""
    if (state := hass.states.get(entity_id)) is None:
        return None
    entry = er.async_get(hass).async_get(entity_id)
    device = dr.async_get(hass).async_get(entry.device_id) if entry and entry.device_id else None
    device_name = (device.name_by_user or device.name) if device else None
    names = [name for name in intent.async_get_entity_aliases(hass, entry, state=state) if name.strip()]
    name = state.name
    if entry and er.COMPUTED_NAME in entry.aliases:
        # The computed name starts with the device's. People say the entity's own, or what the dashboard shows.
        own = entry.name or entry.original_name
        if own and (entry.name or not entry.has_entity_name):
            name = own
        names = [name, *names, *([own] if own else [])]
    label_ids = (entry.labels if entry else set()) | (device.labels if device else set())
    labels = (lr.async_get(hass).async_get_label(label_id) for label_id in label_ids)
    device_class = state.attributes.get(ATTR_DEVICE_CLASS)
    return Thing(
        id=entity_id,
        name=name,
        names=tuple(dict.fromkeys(names)),
        area_id=er.async_get_effective_area_id(hass, entry) if entry else None,
        device_id=device.id if device else None,
        device_name=device_name,
        brand=" ".join(filter(None, (getattr(device, key, None) for key in ("manufacturer", "model")))),
        device_class=str(device_class) if device_class else None,
        exposed=async_should_expose(hass, ASSISTANT, entity_id),
        secondary=bool(entry and entry.entity_category),
        labels=frozenset(label.name.casefold() for label in labels if label),
        choices=tuple(
            str(choice) for key in CHOICES if isinstance(given := state.attributes.get(key), list) for choice in given
        ),
    )


def read_areas(hass: HomeAssistant) -> list[Area]:
    """Describe every area."""
    return [
        Area(area.id, area.name, tuple(sorted(area.aliases)), area.floor_id)
        for area in ar.async_get(hass).async_list_areas()
    ]


def read_floors(hass: HomeAssistant) -> list[Floor]:
    """Describe every floor."""
    return [
        Floor(floor.floor_id, floor.name, tuple(sorted(floor.aliases)), floor.level)
        for floor in fr.async_get(hass).async_list_floors()
    ]
