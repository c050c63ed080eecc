"""What every command of the panel shares: it is for admins only, and a refusal comes back in words."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from homeassistant.components import websocket_api
from homeassistant.components.websocket_api.const import WebSocketCommandHandler
from homeassistant.core import Context, HomeAssistant
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers.typing import VolDictType

from ..const import DOMAIN
from ..runtime import Runtime, loaded_runtime

PREFIX = f"{DOMAIN}/panel"


@dataclass(frozen=True, slots=True)
class Call:
    """One command from an admin."""

    hass: HomeAssistant
    runtime: Runtime
    context: Context


type Answer = Callable[..., Awaitable[Any]]


def command(name: str, fields: VolDictType | None = None) -> Callable[[Answer], WebSocketCommandHandler]:
    """Make a command of a function that takes a `Call`, and the fields by name."""

    def decorate(answer: Answer) -> WebSocketCommandHandler:
        @websocket_api.websocket_command({"type": f"{PREFIX}/{name}", **(fields or {})})
        @websocket_api.require_admin
        @websocket_api.async_response
        async def handle(hass: HomeAssistant, connection: websocket_api.ActiveConnection, msg: dict[str, Any]) -> None:
            given = {key: value for key, value in msg.items() if key not in {"id", "type"}}
            try:
                result = await answer(Call(hass, loaded_runtime(hass), connection.context(msg)), **given)
            except ServiceValidationError as err:
                # Left to Home Assistant, each refusal would be logged as an error.
                connection.send_error(
                    msg["id"],
                    websocket_api.const.ERR_SERVICE_VALIDATION_ERROR,
                    str(err),
                    translation_key=err.translation_key,
                    translation_domain=err.translation_domain,
                    translation_placeholders=err.translation_placeholders,
                )
            else:
                connection.send_result(msg["id"], result)

        return handle

    return decorate
