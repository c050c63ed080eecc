"""Read Home Assistant's own sensors."""

import asyncio
from collections.abc import Callable, Collection
from itertools import batched
from math import isfinite

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import ATTR_UNIT_OF_MEASUREMENT, EVENT_STATE_CHANGED, EVENT_STATE_REPORTED
from homeassistant.core import Event, EventStateChangedData, EventStateReportedData, HomeAssistant, State, callback
from homeassistant.helpers import device_registry as dr
from homeassistant.loader import IntegrationNotLoaded, async_get_loaded_integration
from homeassistant.util import dt as dt_util

from ...home import Home
from ...language.names.things import Thing
from ..floor_plan import FloorPlan
from ..pipeline.readings import TYPES, Reading, Role, Sensor
from .labels import feels_weather
from .sites import site_of_entity
from .values import CO_ALARM_PPM

_TYPES: dict[str, dict[str | None, str]] = {
    "binary_sensor": {
        "moisture": "leak",
        "smoke": "smoke",
        "gas": "gas",
        "carbon_monoxide": "carbon_monoxide",
        "door": "door",
        "garage_door": "door",
        "opening": "door",
        "window": "window",
        "motion": "motion",
        "occupancy": "motion",
        "battery": "battery_low",
    },
    "sensor": {
        "temperature": "temperature",
        "humidity": "humidity",
        "carbon_dioxide": "carbon_dioxide",
        "carbon_monoxide": "carbon_monoxide",
        "pm25": "particles",
        "pm10": "particles",
        "power": "power",
        "volume_flow_rate": "flow",
        "battery": "battery",
    },
    "cover": {"door": "door", "garage": "door", "gate": "door", "window": "window"},
    "lock": {None: "lock"},
    "person": {None: "person"},
    "climate": {None: "set_point"},
    "weather": {None: "temperature"},
}
_IN_ATTRIBUTES = ("climate", "weather")
_HEATS = ("heat", "heat_cool", "auto")
_DOMAINS = tuple(f"{domain}." for domain in _TYPES)
_ON = frozenset(("on", "open", "opening", "closing", "unlocked", "unlocking", "home"))
NO_VALUE = frozenset(("unavailable", "unknown", "jammed"))
_PPM_PER_UNIT = {"ppb": 1e-3, "mg/m³": 0.873, "μg/m³": 0.873e-3, "µg/m³": 0.873e-3}
_BATCH = 100


class States:
    """Turns each change of a watched entity into a reading."""

    def __init__(
        self, home: Home, ignored: Collection[str], plan: Callable[[], FloorPlan], feed: Callable[[Reading], None]
    ) -> None:
        self._hass: HomeAssistant = home.hass
        self._home = home
        self._ignored = frozenset(ignored)
        self._plan = plan
        self._feed = feed
        self._sensors: dict[str, tuple[Thing, FloorPlan, Sensor]] = {}

    def __contains__(self, entity_id: str) -> bool:
        return entity_id in self._sensors

    def recorded(self) -> list[Sensor]:
        """Return the sensors whose past readings are their states in the recorder."""
        return [sensor for thing, _, sensor in self._sensors.values() if thing.domain not in _IN_ATTRIBUTES]

    async def async_start(self, entry: ConfigEntry) -> None:
        """Take every present state as a baseline, and follow changes."""
        bus = self._hass.bus
        entry.async_on_unload(bus.async_listen(EVENT_STATE_CHANGED, self._on_change, event_filter=self._may_matter))
        entry.async_on_unload(bus.async_listen(EVENT_STATE_REPORTED, self._on_report, event_filter=self._measures))
        for batch in batched(self._hass.states.async_entity_ids(_TYPES), _BATCH, strict=False):
            for state in filter(None, map(self._hass.states.get, batch)):
                self._read(state, None)
            await asyncio.sleep(0)

    @callback
    def _may_matter(self, data: EventStateChangedData) -> bool:
        return data["entity_id"].startswith(_DOMAINS)

    @callback
    def _measures(self, data: EventStateReportedData) -> bool:
        known = self._sensors.get(data["entity_id"])
        return known is not None and TYPES[known[2].type].role is Role.LEVEL

    @callback
    def _on_change(self, event: Event[EventStateChangedData]) -> None:
        if (state := event.data["new_state"]) is None:
            self._sensors.pop(event.data["entity_id"], None)
        else:
            self._read(state, event.data["old_state"])

    @callback
    def _on_report(self, event: Event[EventStateReportedData]) -> None:
        self._read(event.data["new_state"], event.data["new_state"])

    def _read(self, state: State, old: State | None) -> None:
        old = old if state.entity_id in self._sensors else None
        if (sensor := self._sensor(state)) is None:
            return
        if old and old.state == state.state and TYPES[sensor.type].role not in (Role.LEVEL, Role.OTHER):
            return
        # A state that comes back, or is restored at start-up, says how things are and not that something happened.
        restored = old is None or old.state in NO_VALUE or not self._hass.is_running
        self._feed(Reading(sensor, value_of(_shown(state), sensor), dt_util.utcnow().timestamp(), restored))

    def _sensor(self, state: State) -> Sensor | None:
        entity_id, unit = state.entity_id, state.attributes.get(ATTR_UNIT_OF_MEASUREMENT)
        if state.domain in _IN_ATTRIBUTES:
            unit = state.attributes.get("temperature_unit", self._hass.config.units.temperature_unit)
        if (thing := self._home.things.get(entity_id)) is None or entity_id in self._ignored:
            return None
        by_class = _TYPES[state.domain]
        sensor_type = by_class.get(thing.device_class) or by_class.get(None)
        if sensor_type == "leak" and feels_weather(f"{thing.name} {thing.device_name or ''}"):
            sensor_type = None
        # A diagnostic entity tells of the device, such as its chip's temperature, and not of the home.
        if sensor_type is None or (thing.secondary and TYPES[sensor_type].role not in (Role.ALARM, Role.BATTERY)):
            self._sensors.pop(entity_id, None)
            return None
        plan, known = self._plan(), self._sensors.get(entity_id)
        if known and known[0] is thing and known[1] is plan and known[2].unit == unit:
            return known[2]
        placed = plan.sensors.get(entity_id)
        zone = (placed and placed.zone) or thing.area_id
        device = thing.device_id or entity_id
        site = site_of_entity(sensor_type, thing, zone and plan.name(zone))
        sensor = Sensor(
            entity_id,
            entity_id,
            sensor_type,
            thing.name,
            device,
            zone,
            unit and str(unit),
            True,
            site,
            self._hub(thing),
        )
        self._sensors[entity_id] = thing, plan, sensor
        return sensor

    def _hub(self, thing: Thing) -> str | None:
        """Return the name of the device that an entity reports through, or else of its integration."""
        devices = dr.async_get(self._hass)
        device = devices.async_get(thing.device_id) if thing.device_id else None
        if (
            isinstance(device, dr.DeviceEntry)
            and device.via_device_id
            and (hub := devices.async_get(device.via_device_id))
        ):
            return hub.name_by_user or hub.name
        try:
            return async_get_loaded_integration(self._hass, thing.platform).name if thing.platform else None
        except IntegrationNotLoaded:
            return thing.platform


def _shown(state: State) -> str:
    """Return an entity's state, or the temperature that stands for it. A thermostat that doesn't heat asks for 0."""
    if state.domain not in _IN_ATTRIBUTES or state.state in NO_VALUE:
        return state.state
    if state.domain == "climate" and state.state not in _HEATS:
        return "0"
    return str(state.attributes.get("target_temp_low") or state.attributes.get("temperature"))


def value_of(state: str, sensor: Sensor) -> float | bool | None:
    """Return the reading that an entity's state gives."""
    if state in NO_VALUE:
        return None
    if not sensor.id.startswith(("sensor.", *_IN_ATTRIBUTES)):
        return state in _ON
    try:
        number = float(state)
    except ValueError:
        return None
    if not isfinite(number):
        return None
    if sensor.type == "carbon_monoxide":
        return number * _PPM_PER_UNIT.get(sensor.unit or "", 1) >= CO_ALARM_PPM
    return number
