"""The options for talking."""

from typing import Any

import probatio
from homeassistant.config_entries import ConfigFlowResult
from homeassistant.helpers.selector import BooleanSelector

from ..actions.gate import CONF_CONFIRM_UNLOCK, CONF_OPEN_WHILE_AWAY
from ..options_page import OptionsPage

CONF_KEEP_HISTORY = "keep_history"

_SCHEMA = probatio.Schema(
    {
        probatio.Required(CONF_CONFIRM_UNLOCK, default=False): BooleanSelector(),
        probatio.Required(CONF_OPEN_WHILE_AWAY, default=False): BooleanSelector(),
        probatio.Required(CONF_KEEP_HISTORY, default=True): BooleanSelector(),
    }
)


class AssistantOptions(OptionsPage):
    """The page for talking."""

    async def async_step_assistant(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Show or save the page."""
        return self.async_page("assistant", _SCHEMA, user_input)
