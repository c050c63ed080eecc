"""Sensors for each model's health, tokens and cost."""

from collections.abc import Callable
from datetime import datetime
from typing import Any, override

from homeassistant.components.sensor import SensorDeviceClass, SensorEntity, SensorEntityDescription, SensorStateClass
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EntityCategory
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers.device_registry import DeviceEntryType, DeviceInfo
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.entity import Entity
from homeassistant.helpers.event import async_track_point_in_utc_time, async_track_time_change
from homeassistant.helpers.typing import StateType
from homeassistant.util import dt as dt_util
from homeassistant.util.signal_type import SignalType

from ..const import DOMAIN, NAME
from ..entity import BarnabeeEntity
from .connection import Connection, Health
from .usage import Usage

SIGNAL_CHANGED: SignalType[()] = SignalType(f"{DOMAIN}_models_changed")


def model_sensors(hass: HomeAssistant, connection: Connection, usage: Usage) -> list[Entity]:
    """Return one model's sensors. There is one for the cost only if the user has entered a price."""
    total = SensorStateClass.TOTAL_INCREASING
    sensors: list[Entity] = [
        _HealthSensor(connection),
        _ModelSensor(
            connection,
            SensorEntityDescription(key="input_tokens", state_class=total),
            lambda: usage.spent(connection.id).input_tokens,
        ),
        _ModelSensor(
            connection,
            SensorEntityDescription(key="output_tokens", state_class=total),
            lambda: usage.spent(connection.id).output_tokens,
        ),
    ]
    if connection.settings.input_price or connection.settings.output_price:
        cost = SensorEntityDescription(
            key="model_cost",
            device_class=SensorDeviceClass.MONETARY,
            state_class=SensorStateClass.TOTAL,
            native_unit_of_measurement=hass.config.currency,
            suggested_display_precision=2,
        )
        sensors.append(_ModelSensor(connection, cost, lambda: round(usage.spent(connection.id).cost, 6)))
    return sensors


class _Following(SensorEntity):
    """Updates after each request, and at midnight, when the cap is lifted."""

    _attr_entity_category = EntityCategory.DIAGNOSTIC

    @override
    async def async_added_to_hass(self) -> None:
        self.async_on_remove(async_dispatcher_connect(self.hass, SIGNAL_CHANGED, self._update))
        self.async_on_remove(async_track_time_change(self.hass, self._update, hour=0, minute=0, second=0))

    @callback
    def _update(self, now: datetime | None = None) -> None:
        self.async_write_ha_state()


class TokensToday(BarnabeeEntity, _Following):
    """The tokens of all the models since midnight, which is what the cap limits."""

    _attr_state_class = SensorStateClass.TOTAL_INCREASING

    def __init__(self, entry: ConfigEntry, usage: Usage) -> None:
        super().__init__(entry, "tokens_today")
        self._usage = usage

    @property
    @override
    def native_value(self) -> int:
        """The count."""
        return self._usage.today


class _ModelSensor(_Following):
    _attr_has_entity_name = True
    _attr_should_poll = False

    def __init__(
        self, connection: Connection, description: SensorEntityDescription, read: Callable[[], StateType]
    ) -> None:
        self._read = read
        self.entity_description = description
        self._attr_translation_key = description.key
        self._attr_unique_id = f"{connection.id}_{description.key}"
        self._attr_device_info = DeviceInfo(
            identifiers={(DOMAIN, connection.id)},
            name=f"{NAME} {connection.title}",
            model=connection.settings.model,
            entry_type=DeviceEntryType.SERVICE,
        )

    @property
    @override
    def native_value(self) -> StateType:
        return self._read()


class _HealthSensor(_ModelSensor):
    def __init__(self, connection: Connection) -> None:
        description = SensorEntityDescription(
            key="model_health", device_class=SensorDeviceClass.ENUM, options=[health.value for health in Health]
        )
        super().__init__(connection, description, lambda: connection.health.value)
        self._breaker = connection.breaker
        self._cancel_timer: CALLBACK_TYPE | None = None

    @property
    @override
    def extra_state_attributes(self) -> dict[str, Any]:
        return {"last_failure": self._breaker.last_failure}

    @override
    async def async_will_remove_from_hass(self) -> None:
        self._stop_timer()

    @callback
    @override
    def _update(self, now: datetime | None = None) -> None:
        self._stop_timer()
        if self._breaker.until and self._breaker.resting(now or dt_util.utcnow()):
            self._cancel_timer = async_track_point_in_utc_time(self.hass, self._update, self._breaker.until)
        super()._update()

    def _stop_timer(self) -> None:
        if self._cancel_timer:
            self._cancel_timer()
            self._cancel_timer = None
