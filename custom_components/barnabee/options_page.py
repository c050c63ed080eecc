"""The base of each page of the options."""

from collections.abc import Mapping
from typing import Any

import probatio
from homeassistant.config_entries import ConfigFlowResult, OptionsFlow


class OptionsPage(OptionsFlow):
    """One form over some of the flat option keys. The options flow is made of these."""

    def async_page(
        self,
        step_id: str,
        schema: probatio.Schema,
        user_input: Mapping[str, Any] | None,
        errors: dict[str, str] | None = None,
    ) -> ConfigFlowResult:
        """Show the form, or save it. Other pages' keys are kept, and a field that was cleared is removed."""
        options = self.config_entry.options
        if user_input is None or errors:
            filled = self.add_suggested_values_to_schema(schema, user_input or options)
            return self.async_show_form(step_id=step_id, data_schema=filled, errors=errors)
        own = {str(key) for key in schema.schema}
        return self.async_create_entry(data={k: v for k, v in options.items() if k not in own} | dict(user_input))
