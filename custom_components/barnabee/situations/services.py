"""The actions of this job."""

from collections.abc import Callable

from homeassistant.core import HomeAssistant, callback

from . import Situations


@callback
def async_register(hass: HomeAssistant, job: Callable[[], Situations]) -> None:
    """Register the actions. `job` raises if Barnabee isn't loaded."""
