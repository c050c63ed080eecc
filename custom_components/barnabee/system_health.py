"""What Settings > System > Repairs > System information shows about Barnabee."""

from typing import Any

from homeassistant.components import system_health
from homeassistant.core import HomeAssistant, callback

from .const import DOMAIN
from .models import Models, Role
from .runtime import loaded_runtime


@callback
def async_register(hass: HomeAssistant, register: system_health.SystemHealthRegistration) -> None:
    """Offer the information."""
    register.async_register_info(_async_info, f"/config/integrations/integration/{DOMAIN}")


async def _async_info(hass: HomeAssistant) -> dict[str, Any]:
    # People paste this into bug reports, so it holds no names. Asking a model whether it is up would cost money.
    if not hass.config_entries.async_loaded_entries(DOMAIN):
        return {"loaded": False}
    runtime = loaded_runtime(hass)
    lexicon = runtime.home.lexicon
    return {
        "loaded": True,
        "exposed_entities": len(lexicon.things),
        "areas": len(lexicon.areas),
        "fast_model": _model_status(runtime.models, Role.FAST),
        "strong_model": _model_status(runtime.models, Role.STRONG),
        "recorder": "recorder" in hass.config.components,
        "mqtt": bool(hass.config_entries.async_loaded_entries("mqtt")),
    }


def _model_status(models: Models, role: Role) -> str:
    if not models.configured(role):
        return "none"
    return "ready" if models.available(role) else "unavailable"
