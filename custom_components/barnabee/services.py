"""Barnabee's actions. Each job defines its own."""

from homeassistant.core import HomeAssistant, callback

from .assistant import services as assistant
from .assistant.agenda import services as agenda
from .rulebook import services as rulebook
from .runtime import loaded_runtime
from .situations import services as situations
from .speech import services as speech


@callback
def async_setup_services(hass: HomeAssistant) -> None:
    """Register every action."""
    assistant.async_register(hass, lambda: loaded_runtime(hass).assistant)
    agenda.async_register(hass, lambda: loaded_runtime(hass).assistant)
    rulebook.async_register(hass, lambda: loaded_runtime(hass).rulebook)
    situations.async_register(hass, lambda: loaded_runtime(hass).situations)
    speech.async_register(hass, lambda: loaded_runtime(hass).speech)
