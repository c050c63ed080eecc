"""Create the home's floors, rooms, devices and entities, and keep their states over a restart as real devices do."""

import logging
from collections import defaultdict
from dataclasses import replace
from datetime import timedelta

from entities import SIMULATED
from entities.base import ReadOnly
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.core import callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers.entity_platform import EntityPlatform
from homeassistant.helpers.event import async_track_state_change_event
from homeassistant.helpers.storage import Store
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from inventory import Condition

from .voices import VOICES

DOMAIN = "sample_home"
KEPT_ATTRIBUTES = ("brightness", "current_position", "percentage", "temperature", "volume_level")


class Furniture:
    def __init__(self, hass, entry, inventory):
        self.hass = hass
        self.entry = entry
        self.inventory = inventory
        self.entities = {}
        self.heard = []
        self._store = Store(hass, 1, DOMAIN)
        self._kept = {}

    async def async_move_in(self):
        kept = await self._store.async_load()
        self._kept = kept or {}
        # Only the first start arranges the rooms, so that later changes by the user or by Barnabee stay.
        areas = self._add_areas() if kept is None else None
        self._add_devices(areas)
        await self._async_add_entities()
        if areas is not None:
            self._arrange_entities(areas)
            await self._store.async_save(self._kept)
        async_track_state_change_event(self.hass, list(self.entities), self._keep)

    def set_state(self, entity_id, state, attributes):
        """Change a device from outside Home Assistant, as a hand or the weather would."""
        entity = self.entities[entity_id]
        spec = self.inventory.entities[entity_id]
        entity.restore(Condition(state, attributes).over(self._condition(spec, state)))
        entity.async_write_ha_state()

    def _condition(self, spec, state=None):
        condition = spec.initial
        if kept := self._kept.get(spec.id):
            condition = Condition(**kept).over(condition)
        if spec.domain == "device_tracker":
            return Condition(condition.state, self.whereabouts(state or condition.state))
        if upcoming := condition.attributes.get("upcoming"):
            return Condition(None, {"events": [_event(**event) for event in upcoming]})
        return condition

    def whereabouts(self, state):
        """Return the attributes of a phone that is in this zone."""
        at_home = state == "home"
        return {
            "source_type": "gps",
            "in_zones": ["zone.home"] if at_home else [],
            "latitude": self.hass.config.latitude + (0 if at_home else 0.1),
            "longitude": self.hass.config.longitude,
            "gps_accuracy": 10,
        }

    @callback
    def _keep(self, event):
        if (state := event.data["new_state"]) is None or self.hass.is_stopping:
            return
        attributes = {name: state.attributes[name] for name in KEPT_ATTRIBUTES if state.attributes.get(name)}
        self._kept[state.entity_id] = {"state": state.state, "attributes": attributes}
        self._store.async_delay_save(lambda: self._kept)

    def _add_areas(self):
        floors, areas = fr.async_get(self.hass), ar.async_get(self.hass)
        ids = {}
        for key, area in self.inventory.areas.items():
            floor_id = None
            if name := area.get("floor"):
                floor = floors.async_get_floor_by_name(name) or floors.async_create(name, level=len(floors.floors))
                floor_id = floor.floor_id
            ids[key] = areas.async_get_or_create(area["name"]).id
            areas.async_update(ids[key], floor_id=floor_id, aliases=set(area.get("aliases", [])))
        return ids

    def _add_devices(self, areas):
        registry = dr.async_get(self.hass)
        for key, device in self.inventory.devices.items():
            info = {name: str(value) for name, value in device.get("info", {}).items()}
            added = registry.async_get_or_create(
                config_entry_id=self.entry.entry_id, identifiers={(DOMAIN, key)}, name=device["name"], **info
            )
            if areas and device.get("area"):
                registry.async_update_device(added.id, area_id=areas[device["area"]])

    async def _async_add_entities(self):
        by_domain = defaultdict(list)
        for spec in self.inventory.entities.values():
            now = replace(spec, initial=self._condition(spec))
            if spec.domain in VOICES:
                entity = VOICES[spec.domain](now, self)
            else:
                entity = SIMULATED.get(spec.domain, ReadOnly)(now, set())
            if spec.device:
                entity.assign(device_info=dr.DeviceInfo(identifiers={(DOMAIN, spec.device)}))
            self.entities[spec.id] = entity
            by_domain[spec.domain].append(entity)
        for domain, entities in by_domain.items():
            if domain in SIMULATED:
                await async_setup_component(self.hass, domain, {})
            # Forwarding the entry would take one near-empty module for each of some twenty domains.
            platform = EntityPlatform(
                hass=self.hass,
                logger=logging.getLogger(__name__),
                domain=domain,
                platform_name=DOMAIN,
                platform=None,
                scan_interval=timedelta(days=1),
                entity_namespace=None,
            )
            platform.config_entry = self.entry
            await platform.async_add_entities(entities)

    def _arrange_entities(self, areas):
        registry = er.async_get(self.hass)
        for spec in self.inventory.entities.values():
            if spec.area and spec.area != self.inventory.devices.get(spec.device, {}).get("area"):
                registry.async_update_entity(spec.id, area_id=areas[spec.area])
            if spec.aliases:
                registry.async_update_entity(spec.id, aliases=[er.COMPUTED_NAME, *spec.aliases])
            if self.entry.data["expose"]:
                async_expose_entity(self.hass, "conversation", spec.id, spec.exposed)


def _event(summary, in_days, at):
    start = dt_util.start_of_local_day() + timedelta(days=in_days) + dt_util.parse_duration(f"{at}:00")
    return {"summary": summary, "start": start.isoformat(), "end": (start + timedelta(hours=1)).isoformat()}
