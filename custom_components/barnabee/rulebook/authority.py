"""Who is deciding, and what only a signed-in admin may decide."""

from dataclasses import replace
from enum import Enum, auto

from homeassistant.core import Context, HomeAssistant
from homeassistant.exceptions import Unauthorized

from ..actions.opening import opens_house
from ..home import Home
from ..language.meaning import Action, Setting, Verb
from ..language.rules.form import Rule
from ..language.rules.uses import acts_of
from .proposals import Caution, Kind, Proposal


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


def with_cautions(proposal: Proposal, home: Home) -> Proposal:
    """Add the warning that a proposal needs if its rule would open the house."""
    if proposal.starts and _opens(proposal.starts, home):
        return replace(proposal, cautions=(Caution.OPENS_HOUSE, *proposal.cautions))
    return proposal


def guards_undo(proposal: Proposal, home: Home) -> bool:
    """Say whether taking back an approval needs a signed-in admin. An automation of unknown meaning might open."""
    replaces = proposal.kind in (Kind.UPDATE_AUTOMATION, Kind.DELETE_AUTOMATION)
    return bool(proposal.cautions) or (replaces and (proposal.stops is None or _opens(proposal.stops, home)))


def _opens(rule: Rule, home: Home) -> bool:
    return any(opens_house(home, entity, _at_worst(act.action)) for act in acts_of(rule) for entity in act.entities)


def _at_worst(action: Action) -> Action:
    # The gate compares a position with where the door is now, but a rule may find it shut.
    return Action(Verb.OPEN) if action.setting is Setting.POSITION and action.value else action
