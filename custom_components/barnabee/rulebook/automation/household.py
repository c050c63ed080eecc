"""Find out who lives here, which phone is whose, and what else a rule may go by."""

from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import entity_registry as er

from ...const import DOMAIN
from ...language.rules.household import Household, Person
from ...phones import app_phones, phones_of
from .remotes import async_read_remotes


async def async_read_household(hass: HomeAssistant, me: str | None = None) -> Household:
    """Take a snapshot for `read_rule`. "Me" is a user id or a person's entity id, and by default the owner."""
    users = [user for user in await hass.auth.async_get_users() if user.is_active and not user.system_generated]
    states = sorted(hass.states.async_all("person"), key=lambda state: state.entity_id)
    by_user = {state.attributes.get("user_id"): state.entity_id for state in states}
    owners = [by_user[user.id] for user in users if user.is_owner and user.id in by_user]
    admins = [by_user[user.id] for user in users if user.is_admin and user.id in by_user]
    speaker = [state.entity_id for state in states if me and me in (state.entity_id, state.attributes.get("user_id"))]
    candidates = speaker or owners or admins or [state.entity_id for state in states]
    zones = (state for state in hass.states.async_all("zone") if state.entity_id != "zone.home")
    return Household(
        people=tuple(_person(hass, state) for state in states),
        owner=candidates[0] if len(candidates) == 1 else None,
        phones=app_phones(hass),
        temperature_unit=hass.config.units.temperature_unit,
        southern=hass.config.latitude < 0,
        attributes={state.entity_id: state.attributes for state in hass.states.async_all()},
        zones={state.entity_id: state.name for state in zones},
        workdays=_entities(hass, "workday", "binary_sensor"),
        next_alarm=next(iter(_entities(hass, DOMAIN, "sensor", "next_alarm")), None),
        due_event=next(iter(_entities(hass, DOMAIN, "event", "due")), None),
        remotes=await async_read_remotes(hass),
    )


def _entities(hass: HomeAssistant, integration: str, domain: str, key: str = "") -> tuple[str, ...]:
    """Return an integration's entities of a domain whose unique id ends in a key."""
    entries = map(er.async_get(hass).async_get, hass.states.async_entity_ids(domain))
    return tuple(
        sorted(
            each.entity_id for each in entries if each and each.platform == integration and each.unique_id.endswith(key)
        )
    )


def _person(hass: HomeAssistant, state: State) -> Person:
    tracked = bool(state.attributes.get("device_trackers")) or state.state != "unknown"
    return Person(state.entity_id, state.name, phones_of(hass, state), tracked)
