"""Barnabee's HTTP routes."""

from http import HTTPStatus
from ipaddress import ip_address

import probatio
from aiohttp import hdrs, web
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import ServiceValidationError, Unauthorized
from homeassistant.helpers.http import KEY_HASS, HomeAssistantView
from homeassistant.helpers.network import is_cloud_connection
from homeassistant.util.json import json_loads_object
from homeassistant.util.network import is_local
from homeassistant.util.ulid import ulid_now

from .runtime import loaded_runtime
from .speech.announcement import MAX_SIZE, Announcement, Outcome, Reason

_CODES = {
    Reason.LIMIT: HTTPStatus.TOO_MANY_REQUESTS,
    Reason.UNKNOWN_AREA: HTTPStatus.BAD_REQUEST,
    Reason.UNKNOWN_SPEAKER: HTTPStatus.BAD_REQUEST,
}


@callback
def async_setup_http(hass: HomeAssistant) -> None:
    """Register the routes, once: a view can't be unregistered."""
    hass.http.register_view(TriggerView)


class TriggerView(HomeAssistantView):
    """Makes an announcement for whoever has a token."""

    url = "/v1/extrovert/trigger"
    name = "barnabee:extrovert:trigger"

    async def post(self, request: web.Request) -> web.Response:
        """Answer in the shape of the action's response, whatever goes wrong."""
        hass = request.app[KEY_HASS]
        # Read first: a slow sender must not be left holding a Barnabee that has been reloaded since.
        body = await _async_read(request)
        try:
            speech = loaded_runtime(hass).speech
        except ServiceValidationError:
            return self._reject(HTTPStatus.SERVICE_UNAVAILABLE, "Barnabee is not loaded")
        if not speech.settings.endpoint_enabled:
            return self._reject(HTTPStatus.FORBIDDEN, "The endpoint is off. Turn it on in Barnabee's speech options")
        if speech.settings.local_only and not _is_local(hass, request):
            return self._reject(HTTPStatus.FORBIDDEN, "The endpoint takes requests from the local network only")
        if len(body) > MAX_SIZE:
            return self._reject(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, f"The body is over {MAX_SIZE} bytes")
        try:
            asked = Announcement.parse(json_loads_object(body))
        except probatio.Invalid as err:
            return self._reject(HTTPStatus.BAD_REQUEST, f"{'.'.join(map(str, err.path))}: {err.msg}")
        except ValueError:
            return self._reject(HTTPStatus.BAD_REQUEST, "The body is not a JSON object")
        try:
            outcome = await speech.async_announce(asked, self.context(request))
        except Unauthorized as err:
            # Not 401, which counts as a failed login and can get the sender banned.
            return self._reject(HTTPStatus.FORBIDDEN, f"This user may not control {err.entity_id or 'any speaker'}")
        headers = {hdrs.RETRY_AFTER: str(outcome.retry_after)} if outcome.retry_after else None
        code = _CODES.get(outcome.reason, HTTPStatus.OK) if outcome.reason else HTTPStatus.OK
        return self.json(outcome.as_dict(), code, headers)

    def _reject(self, code: HTTPStatus, detail: str) -> web.Response:
        return self.json(Outcome(ulid_now(), reason=Reason.REJECTED, detail=detail).as_dict(), code)


async def _async_read(request: web.Request) -> bytes:
    """Read no more than it takes to know that the body is too large. A chunked one doesn't give its length."""
    body = b""
    while len(body) <= MAX_SIZE and (chunk := await request.content.read(MAX_SIZE)):
        body += chunk
    return body


def _is_local(hass: HomeAssistant, request: web.Request) -> bool:
    # Home Assistant Cloud's tunnel arrives from the loopback address.
    if is_cloud_connection(hass):
        return False
    try:
        address = ip_address(request.remote or "")
    except ValueError:
        return False
    return is_local(getattr(address, "ipv4_mapped", None) or address)
