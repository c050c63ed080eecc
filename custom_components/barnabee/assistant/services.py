"""The action barnabee.explain."""

from collections.abc import Callable

import probatio
from homeassistant.core import HomeAssistant, ServiceCall, ServiceResponse, SupportsResponse, callback
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers.service import async_register_admin_service

from ..const import DOMAIN
from .dialog import LONGEST_REQUEST
from .job import Assistant

_SCHEMA = probatio.Schema(
    {
        probatio.Required("text"): probatio.All(cv.string, probatio.Length(max=LONGEST_REQUEST)),
        probatio.Optional("device_id"): cv.string,
    }
)


@callback
def async_register(hass: HomeAssistant, job: Callable[[], Assistant]) -> None:
    """Register the action. `job` raises if Barnabee isn't loaded."""

    async def explain(call: ServiceCall) -> ServiceResponse:
        device_id = call.data.get("device_id")
        if device_id and dr.async_get(hass).async_get(device_id) is None:
            raise ServiceValidationError(
                translation_domain=DOMAIN,
                translation_key="unknown_device",
                translation_placeholders={"device_id": device_id},
            )
        return await job().async_explain(call.data["text"], device_id)

    async_register_admin_service(hass, DOMAIN, "explain", explain, _SCHEMA, SupportsResponse.ONLY)
