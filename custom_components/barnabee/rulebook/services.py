"""The actions of the rulebook."""

from collections.abc import Callable

import probatio
from homeassistant.core import HomeAssistant, ServiceCall, ServiceResponse, SupportsResponse, callback
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.service import async_register_admin_service

from ..const import DOMAIN
from .authority import async_authority
from .job import Rulebook

_ID = probatio.Schema({probatio.Required("id"): cv.string})


@callback
def async_register(hass: HomeAssistant, job: Callable[[], Rulebook]) -> None:
    """Register the actions. `job` raises if Barnabee isn't loaded."""

    async def sync_rulebook(call: ServiceCall) -> ServiceResponse:
        survey = await job().desk.async_sync()
        return {
            "proposals": [each.as_dict() for each in survey.proposals],
            "questions": [each.as_dict() for each in survey.questions],
        }

    async def approve(call: ServiceCall) -> ServiceResponse:
        return (await job().desk.async_approve(call.data["id"], await async_authority(hass, call.context))).as_dict()

    async def dismiss(call: ServiceCall) -> ServiceResponse:
        return (await job().desk.async_dismiss(call.data["id"])).as_dict()

    async def undo(call: ServiceCall) -> ServiceResponse:
        return (await job().desk.async_undo(call.data.get("id"), await async_authority(hass, call.context))).as_dict()

    for handler, schema in (
        (sync_rulebook, probatio.Schema({})),
        (approve, _ID),
        (dismiss, _ID),
        (undo, probatio.Schema({probatio.Optional("id"): cv.string})),
    ):
        async_register_admin_service(hass, DOMAIN, handler.__name__, handler, schema, SupportsResponse.OPTIONAL)
