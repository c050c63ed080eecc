"""Barnabee's HTTP routes."""

from homeassistant.core import HomeAssistant, callback


@callback
def async_setup_http(hass: HomeAssistant) -> None:
    """Register the routes, once: a view can't be unregistered."""
