"""The options of this job."""

from typing import Any

import probatio
from homeassistant.config_entries import ConfigFlowResult

from ..options_page import OptionsPage


class AssistantOptions(OptionsPage):
    """The page of the options."""

    async def async_step_assistant(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Show or save the page."""
        return self.async_page("assistant", probatio.Schema({}), user_input)
