"""The Repairs issue that asks whom to tell of an alarm."""

from typing import Any

import probatio
from homeassistant.components.repairs import RepairsFlow, RepairsFlowResult
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers import selector

from ..const import DOMAIN
from ..phones import known_phones
from .settings import PREFIX

ISSUE = "whom_to_tell"


@callback
def async_ask_whom_to_tell(hass: HomeAssistant) -> None:
    """Raise the issue. It stays across restarts, and so does the user's choice to ignore it."""
    ir.async_create_issue(
        hass,
        DOMAIN,
        ISSUE,
        is_fixable=True,
        is_persistent=True,
        severity=ir.IssueSeverity.WARNING,
        translation_key=ISSUE,
    )


class WhomToTellFlow(RepairsFlow):
    """Sets the same two options as the page "Who to tell"."""

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> RepairsFlowResult:
        """Go to the form. The first step is given the issue's id as if it were input."""
        return await self.async_step_choose()

    async def async_step_choose(self, user_input: dict[str, Any] | None = None) -> RepairsFlowResult:
        """Show the phones, or save the choice."""
        if user_input and any(user_input.values()):
            for entry in self.hass.config_entries.async_entries(DOMAIN):
                chosen = {PREFIX + key: value for key, value in user_input.items()}
                self.hass.config_entries.async_update_entry(entry, options=entry.options | chosen)
            return self.async_create_entry(data={})
        phones = selector.SelectSelector({"options": sorted(known_phones(self.hass)), "multiple": True})
        schema = probatio.Schema(
            {
                probatio.Optional("notify", default=[]): phones,
                probatio.Optional("announce", default=False): selector.BooleanSelector(),
            }
        )
        errors = None if user_input is None else {"base": "nobody"}
        return self.async_show_form(step_id="choose", data_schema=schema, errors=errors)
