"""The page of the options on which the rulebook is edited. The text lives in its file, not in the options."""

from pathlib import Path
from typing import Any

import probatio
from homeassistant.config_entries import ConfigEntryState, ConfigFlowResult
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.selector import TextSelector, TextSelectorConfig

from .. import markdown
from ..options_page import OptionsPage
from .document.file import FILE_NAME, read_document, save_document

_SCHEMA = probatio.Schema({probatio.Optional("text"): TextSelector(TextSelectorConfig(multiline=True))})


class RulebookOptions(OptionsPage):
    """The page of the options."""

    _revision = ""

    async def async_step_rulebook(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Show the rulebook, or save it unless it has been edited since it was shown."""
        path = Path(self.hass.config.path(FILE_NAME))
        try:
            if user_input is None:
                document = await self.hass.async_add_executor_job(read_document, path)
                self._revision = document.revision
                return self._show(document.text)
            text = user_input.get("text", "")
            if self.config_entry.state is ConfigEntryState.LOADED:
                await self.config_entry.runtime_data.rulebook.approvals.async_save(text, self._revision)
            else:
                await self.hass.async_add_executor_job(save_document, path, text, self._revision)
        except HomeAssistantError as err:
            if user_input is None:
                error = {"error": markdown.escape(str(err))}
                return self.async_abort(reason="rulebook_unreadable", description_placeholders=error)
            return self._show(user_input.get("text", ""), str(err))
        return self.async_create_entry(data=self.config_entry.options)

    def _show(self, text: str, error: str = "") -> ConfigFlowResult:
        return self.async_show_form(
            step_id="rulebook",
            data_schema=self.add_suggested_values_to_schema(_SCHEMA, {"text": text}),
            errors={"base": "rulebook_not_saved"} if error else None,
            description_placeholders={"error": error},
        )
