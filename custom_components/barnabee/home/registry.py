"""Read Home Assistant's registries into the language's plain data."""

from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.const import ATTR_DEVICE_CLASS, ATTR_ENTITY_ID, ATTR_GROUP_ENTITIES, ATTR_SUPPORTED_FEATURES
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers import intent
from homeassistant.helpers import label_registry as lr

from ..const import DOMAIN
from ..language.names.aliases import name_on_device
from ..language.names.things import Apart, Area, Floor, Thing

ASSISTANT = "conversation"
CHOICES = (
    "hvac_modes",
    "source_list",
    "options",
    "preset_modes",
    "available_modes",
    "operation_list",
    "fan_modes",
    "swing_modes",
    "swing_horizontal_modes",
    "effect_list",
    "sound_mode_list",
    "fan_speed_list",
    "activity_list",
)
MEMBERS = (ATTR_GROUP_ENTITIES, ATTR_ENTITY_ID)
HOUSE = "house"
CORRECTIONS: dict[str, Apart | None] = {HOUSE: None} | {each.value: each for each in Apart}
_TAKEN_FOR = "taken_for"
_GROUPED = {"light", "switch", "cover", "fan", "lock", "media_player", "binary_sensor", "valve", "group"}
# What Hue, Zigbee2MQTT and Cast give as the model of a group.
_GROUP_MODELS = {"Room", "Zone", "Group", "Google Cast Group"}


def read_thing(hass: HomeAssistant, entity_id: str) -> Thing | None:
    """Describe an entity, or return None if it has no state. It is apart only if the user has said so."""
    if (state := hass.states.get(entity_id)) is None:
        return None
    entry = er.async_get(hass).async_get(entity_id)
    device = dr.async_get(hass).async_get(entry.device_id) if entry and entry.device_id else None
    device_name = (device.name_by_user or device.name) if device else None
    names = [name for name in intent.async_get_entity_aliases(hass, entry, state=state) if name.strip()]
    name = state.name
    own = (entry.name or entry.original_name or "") if entry else name
    if entry and er.COMPUTED_NAME in entry.aliases:
        # The computed name starts with the device's. People say the entity's own, or what the dashboard shows.
        if own and (entry.name or not entry.has_entity_name):
            name = own
        names = [name, *names, *([own] if own else [])]
        if own and device_name and name in {own, f"{device_name} {own}"}:
            name = name_on_device(own, device_name, stands_alone=name == own)
            names.append(name)
    label_ids = (entry.labels if entry else set()) | (device.labels if device else set())
    labels = (lr.async_get(hass).async_get_label(label_id) for label_id in label_ids)
    device_class = state.attributes.get(ATTR_DEVICE_CLASS)
    features = state.attributes.get(ATTR_SUPPORTED_FEATURES)
    listed = ((key, state.attributes[key]) for key in CHOICES if key in state.attributes)
    offers = tuple((key, tuple(map(str, given))) for key, given in listed if isinstance(given, list | tuple))
    correction = entry.options[DOMAIN].get(_TAKEN_FOR) if entry and DOMAIN in entry.options else None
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
        choices=tuple(choice for _, choices in offers for choice in choices),
        offers=offers,
        features=int(features) if isinstance(features, int) else 0,
        platform=entry.platform if entry else None,
        own_name=_without_device(own, device_name),
        members=_members(state, entry, getattr(device, "model", None)),
        apart=CORRECTIONS.get(correction or ""),
        corrected=correction in CORRECTIONS,
    )


def _without_device(name: str, device_name: str | None) -> str:
    """Strip the device's name, with which older integrations begin each entity's."""
    if device_name and f"{name} ".casefold().startswith(f"{device_name} ".casefold()):
        return name[len(device_name) :].strip(" :-")
    return name


def _members(state: State, entry: er.RegistryEntry | None, model: str | None) -> tuple[str, ...] | None:
    if state.domain not in _GROUPED:
        return None
    for key in MEMBERS:
        if isinstance(listed := state.attributes.get(key), list | tuple | set):
            return tuple(sorted(str(each) for each in listed if each != state.entity_id))
    return () if model in _GROUP_MODELS or (entry and entry.platform == "group") else None


def correct(hass: HomeAssistant, entity_id: str, taken_for: str | None) -> None:
    """Say what a registered entity is, by a key of `CORRECTIONS`. None leaves it to Barnabee again.

    This is kept in the entity registry, so it follows a change of id and goes with the entity.
    """
    er.async_get(hass).async_update_entity_options(entity_id, DOMAIN, {_TAKEN_FOR: taken_for} if taken_for else None)


def read_areas(hass: HomeAssistant) -> list[Area]:
    """Describe every area."""
    return [
        Area(
            area.id,
            area.name,
            tuple(sorted(area.aliases)),
            area.floor_id,
            tuple(filter(None, (area.temperature_entity_id, area.humidity_entity_id))),
        )
        for area in ar.async_get(hass).async_list_areas()
    ]


def read_floors(hass: HomeAssistant) -> list[Floor]:
    """Describe every floor."""
    return [
        Floor(floor.floor_id, floor.name, tuple(sorted(floor.aliases)), floor.level)
        for floor in fr.async_get(hass).async_list_floors()
    ]
