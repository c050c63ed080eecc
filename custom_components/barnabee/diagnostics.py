"""Diagnostics: counts and settings, never keys, names or what was said."""

from typing import Any

from homeassistant.core import HomeAssistant

from .runtime import BarnabeeEntry


async def async_get_config_entry_diagnostics(hass: HomeAssistant, entry: BarnabeeEntry) -> dict[str, Any]:
    """Describe each part."""
    runtime = entry.runtime_data
    return {
        "home": runtime.home.diagnostics(),
        "assistant": runtime.assistant.diagnostics(),
        "models": runtime.models.diagnostics(),
        "rulebook": runtime.rulebook.diagnostics(),
        "situations": runtime.situations.diagnostics(),
        "speech": runtime.speech.diagnostics(),
    }
