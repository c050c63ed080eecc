"""Decide, for the house as it is now, whether words go to a speaker, to phones or nowhere."""

from dataclasses import dataclass

from homeassistant.const import STATE_ON
from homeassistant.util import dt as dt_util

from ..home import Home
from .announcement import Announcement, Reason, RefusedError
from .caller import Caller
from .choice import Speaker, Wish, choose
from .house import everybody_is_away, find_area, read_rooms, read_speakers
from .settings import Settings
from .voice import Voice, house_voice


@dataclass(frozen=True, slots=True)
class Route:
    """The speakers to try in turn. The phones get the words if none of them speaks."""

    speakers: tuple[Speaker, ...]
    voice: Voice | None
    phones: tuple[str, ...]
    everybody_away: bool
    """The phones get the words in any case."""

    @property
    def area_id(self) -> str | None:
        """The room that is meant to hear."""
        return self.speakers[0].area_id if self.speakers else None

    @property
    def place(self) -> str:
        """Where the same words would be a repeat."""
        return self.area_id or (self.speakers[0].id if self.speakers else "notify")


def find_route(home: Home, settings: Settings, asked: Announcement, caller: Caller) -> Route:
    """Return a route with at least one speaker or phone, or refuse."""
    hass = home.hass
    voice, rooms = house_voice(hass, settings.engine), read_rooms(home)
    allowed = [each for each in read_speakers(home, with_players=voice is not None) if caller.may_control(each.id)]
    speakers = choose(allowed, _wish(home, asked), rooms, settings.default_speaker)
    phones = tuple(phone for phone in settings.phones if caller.may_control(phone) and not asked.requested)
    away = bool(phones) and everybody_is_away(hass)
    if not (asked.urgent or asked.wakes):
        if hush := _hush(home, settings, speakers):
            if not phones:
                raise RefusedError(Reason.QUIET, hush)
            speakers = []
        if away and not any(room.occupied for room in rooms.values()):
            speakers = []
        speakers = [each for each in speakers if not each.do_not_disturb]
    if not speakers and not phones:
        cause = f"{asked.media_player} can't speak just now" if asked.media_player else "No speaker is available"
        raise RefusedError(Reason.NO_SPEAKER, cause if voice else f"{cause}: a media player needs a working TTS entity")
    return Route(tuple(speakers), voice, phones, away)


def _wish(home: Home, asked: Announcement) -> Wish:
    area_id = find_area(home.hass, asked.area) if asked.area else None
    # An alarm is still heard after the room or the speaker that it names has been removed.
    if not asked.urgent:
        if asked.area and area_id is None:
            raise RefusedError(Reason.UNKNOWN_AREA, f"area: there is no area called {asked.area}")
        if asked.media_player and asked.media_player not in home.things:
            raise RefusedError(Reason.UNKNOWN_SPEAKER, f"media_player: there is no entity {asked.media_player}")
    return Wish(asked.media_player, area_id, asked.listen, asked.urgent)


def _hush(home: Home, settings: Settings, speakers: list[Speaker]) -> str | None:
    """Say why the house should keep quiet, if it should."""
    if settings.is_quiet_at(dt_util.now().time()):
        return "It is quiet hours"
    if (settings.do_not_disturb and home.hass.states.is_state(settings.do_not_disturb, STATE_ON)) or (
        speakers and speakers[0].do_not_disturb
    ):
        return "Do not disturb is on"
    return None
