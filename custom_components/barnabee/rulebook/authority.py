"""Who is deciding, and what only a signed-in admin may decide."""

from collections.abc import Iterable
from enum import Enum, auto

from homeassistant.core import Context, HomeAssistant
from homeassistant.exceptions import Unauthorized

from ..actions.opening import opens_house
from ..home import Home
from ..language.meaning import Action, Setting, Verb
from ..language.rules.form import Rule
from ..language.rules.uses import acts_of
from .proposals import Kind, Proposal

type Act = tuple[str, Action]
"""Something that a rule does to one entity."""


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


def acts_at_worst(rule: Rule) -> frozenset[Act]:
    """Return what a rule may do to each entity, whatever state it finds it in."""
    return frozenset((entity, _at_worst(act.action)) for act in acts_of(rule) for entity in act.entities)


def opening_acts(acts: Iterable[Act], home: Home) -> frozenset[Act]:
    """Return those that open the house just now."""
    return frozenset(act for act in acts if opens_house(home, *act))


def guards_undo(proposal: Proposal, home: Home) -> bool:
    """Say whether taking back an approval needs a signed-in admin. An automation of unknown meaning might open."""
    replaces = proposal.kind in (Kind.UPDATE_AUTOMATION, Kind.DELETE_AUTOMATION)
    may_open = proposal.stops is None or opening_acts(acts_at_worst(proposal.stops), home)
    return bool(proposal.cautions or (replaces and may_open))


def _at_worst(action: Action) -> Action:
    # The gate compares a position with where the door is now, but a rule may find it shut.
    return Action(Verb.OPEN) if action.setting is Setting.POSITION and action.value else action
