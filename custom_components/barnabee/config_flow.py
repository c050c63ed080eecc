"""Set Barnabee up, and change its options."""

from typing import Any, override

from homeassistant.config_entries import ConfigEntry, ConfigFlowResult, ConfigSubentryFlow, OptionsFlow
from homeassistant.core import callback

from .assistant.options import AssistantOptions
from .const import DOMAIN, NAME
from .models.options import SUBENTRY_FLOWS, ModelOptions, ModelReauth
from .rulebook.options import RulebookOptions
from .situations.options import SituationOptions
from .speech.options import SpeechOptions


class BarnabeeConfigFlow(ModelReauth, domain=DOMAIN):
    """One confirmation, and no key."""

    VERSION = 1

    @override
    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Confirm."""
        if user_input is None:
            return self.async_show_form(step_id="user")
        return self.async_create_entry(title=NAME, data={})

    @staticmethod
    @callback
    @override
    def async_get_options_flow(config_entry: ConfigEntry) -> OptionsFlow:
        """Return the options flow."""
        return BarnabeeOptionsFlow()

    @classmethod
    @callback
    @override
    def async_get_supported_subentry_types(cls, config_entry: ConfigEntry) -> dict[str, type[ConfigSubentryFlow]]:
        """Offer the model providers."""
        return SUBENTRY_FLOWS


class BarnabeeOptionsFlow(AssistantOptions, ModelOptions, RulebookOptions, SituationOptions, SpeechOptions):
    """A menu with a page for each job."""

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Show the menu."""
        return self.async_show_menu(
            step_id="init", menu_options=["assistant", "models", "rulebook", "situations", "speech"]
        )
