"""Read from Home Assistant who can speak, where people are, and who is talking."""

import re
from datetime import timedelta

from homeassistant.const import (
    ATTR_DEVICE_CLASS,
    ATTR_SUPPORTED_FEATURES,
    STATE_ON,
    STATE_UNAVAILABLE,
    STATE_UNKNOWN,
)
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util
from homeassistant.util import slugify

from ..actions.ways_in import is_home
from ..home import Home
from .announcement import SPEAKER_DOMAINS
from .choice import Presence, Speaker
from .features import PlayerFeature, SatelliteFeature
from .player import harm_to

_PRESENCE_CLASSES = frozenset({"motion", "occupancy", "presence"})
_DO_NOT_DISTURB = re.compile(r"(?:\A|_)(?:do_not_disturb|dnd)(?:_|\Z)")
_IN_USE = frozenset({"listening", "processing", "responding"})
_STUCK = timedelta(minutes=3)  # Satellites do get stuck in a state, and must not silence their room for good.


def read_speakers(home: Home, *, with_players: bool) -> list[Speaker]:
    """Describe every speaker that works."""
    speakers = []
    for state in sorted(home.hass.states.async_all(SPEAKER_DOMAINS), key=lambda state: state.entity_id):
        is_player = state.domain == "media_player"
        needed = PlayerFeature.PLAY_MEDIA if is_player else SatelliteFeature.ANNOUNCE
        features = state.attributes.get(ATTR_SUPPORTED_FEATURES, needed)
        thing = home.things.get(state.entity_id)
        if thing and features & needed and state.state != STATE_UNAVAILABLE and (with_players or not is_player):
            speakers.append(
                Speaker(
                    thing.id,
                    thing.area_id,
                    thing.device_id,
                    can_listen=not is_player and bool(features & SatelliteFeature.START_CONVERSATION),
                    unsuited=thing.device_class in {"tv", "receiver", "projector"}
                    or bool(state.attributes.get("is_volume_muted")),
                    harm=harm_to(state),
                    do_not_disturb=_do_not_disturb(home.hass, thing.id, thing.device_id),
                )
            )
    return speakers


def _do_not_disturb(hass: HomeAssistant, speaker_id: str, device_id: str | None) -> bool:
    """Say whether a switch of that name is on: one of the speaker's device, or one that is named after the speaker."""
    entries = er.async_entries_for_device(er.async_get(hass), device_id) if device_id else []
    switches = [
        entry.entity_id
        for entry in entries
        if entry.domain == "switch"
        and _DO_NOT_DISTURB.search(slugify(f"{entry.entity_id} {entry.translation_key} {entry.original_name}"))
    ]
    named = f"switch.{speaker_id.partition('.')[2]}_do_not_disturb"
    return any(hass.states.is_state(each, STATE_ON) for each in (*switches, named, f"{named}_switch"))


def read_rooms(home: Home) -> dict[str, Presence]:
    """Describe each room that has a motion or occupancy sensor."""
    seen: dict[str, tuple[bool, float]] = {}
    for state in home.hass.states.async_all("binary_sensor"):
        if state.attributes.get(ATTR_DEVICE_CLASS) not in _PRESENCE_CLASSES or not _is_known(state):
            continue
        if (thing := home.things.get(state.entity_id)) and thing.area_id:
            reading = (state.state == STATE_ON, state.last_changed_timestamp)
            seen[thing.area_id] = max(reading, seen.get(thing.area_id, reading))
    return {area_id: Presence(*reading) for area_id, reading in seen.items()}


def everybody_is_away(hass: HomeAssistant) -> bool:
    """Say whether each person whose whereabouts are known is out."""
    known = [state for state in hass.states.async_all("person") if _is_known(state)]
    return bool(known) and not any(map(is_home, known))


def _is_known(state: State) -> bool:
    return state.state not in {STATE_UNAVAILABLE, STATE_UNKNOWN}


def satellites_in_use(home: Home, area_id: str | None) -> list[str]:
    """Return the busy satellites within earshot of an area. Whatever has no area may be in any room."""
    now = dt_util.utcnow()
    return [
        state.entity_id
        for state in home.hass.states.async_all("assist_satellite")
        if state.state in _IN_USE
        and now - state.last_changed < _STUCK
        and (area_id is None or home.area_of(None, state.entity_id) in {area_id, None})
    ]


def find_area(hass: HomeAssistant, name: str) -> str | None:
    """Return the id of the area with this id, name or alias."""
    areas = ar.async_get(hass)
    area = areas.async_get_area(name) or areas.async_get_area_by_name(name)
    area = area or next(iter(areas.async_get_areas_by_alias(name)), None)
    return area.id if area else None
