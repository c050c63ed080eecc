"""The actions of this job."""

from collections.abc import Callable

from homeassistant.core import HomeAssistant, callback

from . import Speech


@callback
def async_register(hass: HomeAssistant, job: Callable[[], Speech]) -> None:
    """Register the actions. `job` raises if Barnabee isn't loaded."""
