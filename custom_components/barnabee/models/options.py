"""The options of this job."""

from typing import Any

import probatio
from homeassistant.config_entries import ConfigFlowResult, ConfigSubentryFlow

from ..options_page import OptionsPage

SUBENTRY_FLOWS: dict[str, type[ConfigSubentryFlow]] = {}


class ModelOptions(OptionsPage):
    """The page of the options."""

    async def async_step_models(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Show or save the page."""
        return self.async_page("models", probatio.Schema({}), user_input)
