"""Who is deciding."""

from enum import Enum, auto

from homeassistant.core import Context, HomeAssistant
from homeassistant.exceptions import Unauthorized


class Authority(Enum):
    """How much somebody may approve."""

    ADMIN = auto()
    """A signed-in admin, who may approve anything."""
    LIMITED = auto()
    """An automation, or an admin in a chat. Neither has been shown a warning, so neither may accept one."""


async def async_authority(hass: HomeAssistant, context: Context) -> Authority:
    """Return the authority of whoever called an action. Raises for a user who isn't an admin."""
    if context.user_id is None:
        return Authority.LIMITED
    user = await hass.auth.async_get_user(context.user_id)
    if user is None or not user.is_admin:
        raise Unauthorized(context=context)
    return Authority.LIMITED if user.system_generated else Authority.ADMIN
