"""The options that hold for every model."""

from typing import Any

import probatio
from homeassistant.config_entries import ConfigFlowResult
from homeassistant.helpers import selector

from ..options_page import OptionsPage
from .flows import SUBENTRY_FLOWS, ModelReauth
from .settings import CONF_DAILY_TOKEN_CAP, CONF_EXTRA_INSTRUCTIONS

__all__ = ["SUBENTRY_FLOWS", "ModelOptions", "ModelReauth"]

_SCHEMA = probatio.Schema(
    {
        probatio.Optional(CONF_EXTRA_INSTRUCTIONS): selector.TextSelector({"multiline": True}),
        probatio.Optional(CONF_DAILY_TOKEN_CAP): selector.NumberSelector(
            {"min": 0, "step": 1, "mode": selector.NumberSelectorMode.BOX}
        ),
    }
)


class ModelOptions(OptionsPage):
    """The page of the options."""

    async def async_step_models(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Show or save the page."""
        return self.async_page("models", _SCHEMA, user_input)
