"""The action `barnabee.announce`."""

from collections.abc import Callable

from homeassistant.core import HomeAssistant, ServiceCall, ServiceResponse, SupportsResponse, callback

from ..const import DOMAIN
from .announcement import SCHEMA, Announcement
from .job import Speech


@callback
def async_register(hass: HomeAssistant, job: Callable[[], Speech]) -> None:
    """Register the action. `job` raises if Barnabee isn't loaded."""

    async def announce(call: ServiceCall) -> ServiceResponse:
        """Log and return a refusal. To raise it would abort the rest of the automation."""
        asked = Announcement.parse(call.data)
        pending = await job().async_begin(asked, call.context)
        if not call.return_response and (asked.wait or asked.urgent):
            return None  # The next step may be to shut off the water, and must not wait in line.
        outcome = await pending
        return outcome.as_dict() if call.return_response else None

    hass.services.async_register(DOMAIN, "announce", announce, SCHEMA, SupportsResponse.OPTIONAL)
