"""The sensor that counts requests by route."""

from typing import override

from homeassistant.components.sensor import SensorEntity, SensorStateClass
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import MATCH_ALL, EntityCategory

from ..entity import BarnabeeEntity
from .requests import RequestLog


class RequestsSensor(BarnabeeEntity, SensorEntity):
    """Requests since start-up, with an attribute for each route."""

    _attr_entity_category = EntityCategory.DIAGNOSTIC
    _attr_state_class = SensorStateClass.TOTAL_INCREASING
    _unrecorded_attributes = frozenset({MATCH_ALL})

    def __init__(self, entry: ConfigEntry, log: RequestLog, routes: list[str]) -> None:
        super().__init__(entry, "requests")
        self._log, self._routes = log, routes

    @override
    async def async_added_to_hass(self) -> None:
        """Follow the log. The state is written after the reply has gone."""
        self.async_on_remove(self._log.listen(self.schedule_update_ha_state))

    @property
    @override
    def native_value(self) -> int:
        """The number of requests."""
        return self._log.by_route.total()

    @property
    @override
    def extra_state_attributes(self) -> dict[str, int]:
        """The number for each route."""
        return {str(route): self._log.by_route[route] for route in self._routes}
