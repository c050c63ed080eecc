"""The ways into the house, and whether anybody is in it."""

from functools import lru_cache

from homeassistant.const import ATTR_ENTITY_ID, STATE_HOME, STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import HomeAssistant, State

from ..home import Home
from ..language.names.aliases import know
from ..language.names.things import Thing

_ALARM = "alarm_control_panel"
_ALWAYS = ("lock", _ALARM)
_BY_KIND = ("cover", "switch", "button")
_KINDS = {"garage", "gate", "door"}
_ARMED_AWAY = {"armed_away", "armed_vacation"}
_ARMED_AT_HOME = {"armed_home", "armed_night"}
_SET_OFF = {"pending", "triggered"}


def is_way_in(home: Home, entity_id: str) -> bool:
    """Say whether an entity can itself open the house: a lock, an alarm, a door or gate, or a relay named for one."""
    domain = entity_id.partition(".")[0]
    if domain in _ALWAYS:
        return True
    if domain not in _BY_KIND or (thing := home.things.get(entity_id)) is None:
        return False
    known = home.lexicon.known.get(entity_id)
    return bool(_KINDS & (known.kinds if known else _kinds_of_unexposed(thing)))


@lru_cache(maxsize=4096)
def _kinds_of_unexposed(thing: Thing) -> frozenset[str]:
    return know(thing).kinds


def has_way_in(home: Home) -> bool:
    """Say whether the home has anything to open, exposed or not."""
    return any(is_way_in(home, each) for each in home.hass.states.async_entity_ids((*_ALWAYS, *_BY_KIND)))


def members_of(hass: HomeAssistant, entity_id: str) -> list[str]:
    """Return the entities that a group or scene lists."""
    state = hass.states.get(entity_id)
    listed = state and (state.attributes.get(ATTR_ENTITY_ID) or state.attributes.get("group_entities"))
    return [each for each in listed if each != entity_id] if isinstance(listed, list | tuple) else []


def why_empty(hass: HomeAssistant) -> str | None:
    """Say what shows that nobody is at home, or None. A person whose whereabouts are unknown shows nothing."""
    people = [each for each in hass.states.async_all("person") if each.state not in {STATE_UNKNOWN, STATE_UNAVAILABLE}]
    if people:
        return None if any(map(is_home, people)) else "everybody is away"
    return "the alarm is armed away" if any(map(_guards_empty_house, hass.states.async_all(_ALARM))) else None


def lowers_guard(hass: HomeAssistant, entity_id: str, mode: str | None) -> bool:
    """Say whether arming an alarm in a mode would silence it, or stop it watching the rooms of an empty house."""
    alarm = hass.states.get(entity_id)
    return alarm is not None and (alarm.state in _SET_OFF or (alarm.state in _ARMED_AWAY and mode not in _ARMED_AWAY))


def is_home(person: State) -> bool:
    """Say whether a person is at home. In a smaller zone within the home zone, their state is that zone's name."""
    return person.state == STATE_HOME or "zone.home" in (person.attributes.get("in_zones") or ())


def _guards_empty_house(alarm: State) -> bool:
    if alarm.state in _SET_OFF:
        # Breaking in must not lift the bar. Few alarms say how they were armed before.
        return alarm.attributes.get("previous_state") not in _ARMED_AT_HOME
    return alarm.state in _ARMED_AWAY
