"""What the user who asks for an announcement may do."""

from dataclasses import dataclass
from typing import Self

from homeassistant.auth.models import User
from homeassistant.auth.permissions.const import POLICY_CONTROL, POLICY_READ
from homeassistant.core import Context, HomeAssistant
from homeassistant.exceptions import Unauthorized, UnknownUser

from .announcement import SPEAKER_DOMAINS, Announcement


@dataclass(frozen=True, slots=True)
class Caller:
    """A user, or with none an automation, which may do anything."""

    context: Context
    user: User | None = None

    @classmethod
    async def async_check(cls, hass: HomeAssistant, context: Context, asked: Announcement) -> Self:
        """Return the caller, or raise Unauthorized if they may not ask for this."""
        if context.user_id is None:
            return cls(context)
        if (user := await hass.auth.async_get_user(context.user_id)) is None:
            raise UnknownUser(context=context)
        caller = cls(context, user)
        # `about` too: it decides what somebody else's "turn it off" will act on.
        for entity_id in (asked.media_player, *asked.about):
            if entity_id and not caller.may_control(entity_id):
                raise Unauthorized(context=context, entity_id=entity_id, permission=POLICY_CONTROL)
        if not user.permissions.access_all_entities(POLICY_CONTROL) and not any(
            map(caller.may_control, hass.states.async_entity_ids(SPEAKER_DOMAINS))
        ):
            raise Unauthorized(context=context, permission=POLICY_CONTROL)
        return caller

    def may_control(self, entity_id: str) -> bool:
        """Say whether the caller may act on the entity."""
        return self.user is None or self.user.permissions.check_entity(entity_id, POLICY_CONTROL)

    def may_read(self, entity_id: str) -> bool:
        """Say whether the caller may see the entity's state."""
        return self.user is None or self.user.permissions.check_entity(entity_id, POLICY_READ)
