"""How much of the rulebook is waiting for a decision."""

from typing import override

from homeassistant.components.sensor import SensorEntity
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import callback

from ..entity import BarnabeeEntity
from .approvals import Approvals


class WaitingSensor(BarnabeeEntity, SensorEntity):
    """The number of proposals and questions."""

    def __init__(self, entry: ConfigEntry, approvals: Approvals) -> None:
        super().__init__(entry, "rulebook_waiting")
        self._approvals = approvals

    @override
    async def async_added_to_hass(self) -> None:
        """Follow the surveys."""
        self.async_on_remove(self._approvals.async_listen(self._on_survey))
        self._on_survey()

    @callback
    def _on_survey(self) -> None:
        survey = self._approvals.pending()
        self._attr_native_value = len(survey.proposals) + len(survey.questions)
        self._attr_extra_state_attributes = {"proposals": len(survey.proposals), "questions": len(survey.questions)}
        self.async_write_ha_state()
