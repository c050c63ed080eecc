"""The actions of this job."""

from collections.abc import Callable
from datetime import datetime, time, timedelta
from typing import Any

import probatio
from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.core import (
    HomeAssistant,
    ServiceCall,
    ServiceResponse,
    SupportsResponse,
    callback,
    valid_entity_id,
)
from homeassistant.exceptions import UnknownUser
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.service import async_register_admin_service
from homeassistant.util import dt as dt_util

from ..const import DOMAIN
from .job import Situations
from .pipeline.situation import Kind


def _moment(value: Any) -> datetime:
    """Read a date, a date and time, or how long ago. Without an offset it is the home's time."""
    if isinstance(value, str) and (day := dt_util.parse_date(value)):
        value = datetime.combine(day, time())
    try:
        moment = cv.datetime(value)
    except probatio.Invalid:
        try:
            return dt_util.now() - min(cv.positive_time_period(value), timedelta(days=10_000))
        except probatio.Invalid, OverflowError:
            raise probatio.Invalid("expected a date, a date and time, or a duration") from None
    return moment if moment.tzinfo else moment.replace(tzinfo=dt_util.get_default_time_zone())


_RECALL = probatio.Schema(
    {
        probatio.Optional("query", default=""): probatio.All(cv.string, probatio.Length(max=500)),
        probatio.Optional("area"): cv.string,
        probatio.Optional("since"): _moment,
        probatio.Optional("until"): _moment,
        probatio.Optional("minor", default=False): cv.boolean,
        probatio.Optional("limit", default=20): probatio.All(probatio.Coerce(int), probatio.Range(1, 200)),
    }
)
_MUTED = {
    probatio.Optional("sensor"): probatio.All(cv.string, probatio.Length(1, 300)),
    probatio.Optional("kind"): probatio.In([str(kind) for kind in Kind]),
}
_DURATION = probatio.All(cv.positive_time_period, probatio.Range(max=timedelta(days=3650)))


@callback
def async_register(hass: HomeAssistant, job: Callable[[], Situations]) -> None:
    """Register the actions. `job` raises if Barnabee isn't loaded."""

    async def recall(call: ServiceCall) -> ServiceResponse:
        found = await job().async_search(**call.data)
        if user_id := call.context.user_id:
            if (user := await hass.auth.async_get_user(user_id)) is None:
                raise UnknownUser(context=call.context)
            may_read = user.permissions.check_entity
            found = [
                each
                for each in found
                if all(may_read(sensor, POLICY_READ) for sensor in each["sensors"] if valid_entity_id(sensor))
            ]
        return {"situations": list(found)}

    async def replay(call: ServiceCall) -> ServiceResponse:
        return await job().async_replay(call.data["path"])

    async def mute(call: ServiceCall) -> None:
        await job().async_mute(call.data.get("sensor"), call.data.get("kind"), call.data.get("duration"))

    async def unmute(call: ServiceCall) -> None:
        await job().async_unmute(call.data.get("sensor"), call.data.get("kind"))

    async def mark_normal(call: ServiceCall) -> None:
        await job().teaching.async_teach(call.data["id"])

    async def clear(call: ServiceCall) -> None:
        await job().async_clear()

    hass.services.async_register(DOMAIN, "recall", recall, _RECALL, SupportsResponse.ONLY)
    path = probatio.Schema({probatio.Required("path"): cv.string})
    async_register_admin_service(hass, DOMAIN, "replay", replay, path, SupportsResponse.ONLY)
    lasting = probatio.Schema({**_MUTED, probatio.Optional("duration"): _DURATION})
    async_register_admin_service(hass, DOMAIN, "mute_situations", mute, lasting)
    async_register_admin_service(hass, DOMAIN, "unmute_situations", unmute, probatio.Schema(_MUTED))
    situation = probatio.Schema({probatio.Required("id"): cv.string})
    async_register_admin_service(hass, DOMAIN, "mark_situation_normal", mark_normal, situation)
    async_register_admin_service(hass, DOMAIN, "clear_situations", clear)
