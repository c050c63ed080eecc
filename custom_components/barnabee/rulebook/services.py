"""The actions of the rulebook."""

from collections.abc import Callable

import probatio
from homeassistant.core import HomeAssistant, ServiceCall, ServiceResponse, SupportsResponse, callback
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.service import async_register_admin_service

from ..const import DOMAIN
from .authority import async_authority
from .errors import refusal
from .job import Rulebook
from .rehearsal import DEFAULT_DAYS

_ID = probatio.Schema({probatio.Required("id"): cv.string})
_REHEARSE = probatio.Schema(
    {
        probatio.Optional("id"): cv.string,
        probatio.Optional("rule"): cv.string,
        probatio.Optional("days", default=DEFAULT_DAYS): probatio.All(probatio.Coerce(int), probatio.Range(1, 90)),
    }
)
_MOST_REVIEWS = 50  # The rest of a long rulebook is reviewed when each proposal is opened.


@callback
def async_register(hass: HomeAssistant, job: Callable[[], Rulebook]) -> None:
    """Register the actions. `job` raises if Barnabee isn't loaded."""

    async def sync_rulebook(call: ServiceCall) -> ServiceResponse:
        survey = await job().approvals.async_sync()
        if not call.return_response:
            return None
        reviews = await job().reviewer.async_review([each for each in survey.proposals if each.rule][:_MOST_REVIEWS])
        return {
            "proposals": [
                each.as_dict() | (reviews[each.id].as_dict() if each.id in reviews else {}) for each in survey.proposals
            ],
            "questions": [each.as_dict() for each in survey.questions],
        }

    async def approve(call: ServiceCall) -> ServiceResponse:
        authority = await async_authority(hass, call.context)
        return (await job().approvals.async_approve(call.data["id"], authority)).as_dict()

    async def dismiss(call: ServiceCall) -> ServiceResponse:
        return (await job().approvals.async_dismiss(call.data["id"])).as_dict()

    async def undo(call: ServiceCall) -> ServiceResponse:
        authority = await async_authority(hass, call.context)
        return (await job().approvals.async_undo(call.data.get("id"), authority)).as_dict()

    async def rehearse(call: ServiceCall) -> ServiceResponse:
        data, reviewer = call.data, job().reviewer
        if ("id" in data) == ("rule" in data):
            raise refusal("id_or_rule")
        if "id" in data:
            return (await reviewer.async_rehearse_id(data["id"], data["days"])).as_dict()
        return (await reviewer.async_rehearse_text(data["rule"], data["days"])).as_dict()

    async_register_admin_service(hass, DOMAIN, "rehearse", rehearse, _REHEARSE, SupportsResponse.ONLY)
    for handler, schema in (
        (sync_rulebook, probatio.Schema({})),
        (approve, _ID),
        (dismiss, _ID),
        (undo, probatio.Schema({probatio.Optional("id"): cv.string})),
    ):
        async_register_admin_service(hass, DOMAIN, handler.__name__, handler, schema, SupportsResponse.OPTIONAL)
