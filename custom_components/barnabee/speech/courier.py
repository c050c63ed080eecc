"""Carry words that the household itself asked for: alarms, reminders and the intercom."""

from collections.abc import Awaitable, Callable, Sequence

from homeassistant.core import Context

from ..home import Home
from ..phones import app_phones, phones_of
from ..ports import Delivery, Spot
from . import phones
from .announcement import Announcement, Outcome, Reason, Status
from .calls import Calls
from .choice import Speaker, Wish, choose
from .house import everybody_is_away, read_rooms, read_speakers
from .settings import Settings
from .voice import house_voice


class HouseCourier:
    """Speaks in one room and no other, and leaves it to the sender whether a phone should get the words too."""

    def __init__(
        self, home: Home, settings: Settings, announce: Callable[[Announcement, Context], Awaitable[Outcome]]
    ) -> None:
        self._home, self._settings, self._announce = home, settings, announce

    def _working(self) -> list[Speaker]:
        return read_speakers(self._home, with_players=house_voice(self._home.hass, self._settings.engine) is not None)

    def spots(self) -> list[Spot]:
        """Return each room that has a working speaker, and each satellite that is in no room."""
        speakers = [each for each in self._working() if not each.unsuited and (each.area_id or each.is_satellite)]
        return list(dict.fromkeys(Spot(each.area_id, None if each.area_id else each.id) for each in speakers))

    def _speakers(self, spot: Spot, *, listen: bool = False) -> list[Speaker]:
        speakers = self._working()
        wish = Wish(area_id=spot.area_id, listen=listen, urgent=True)
        if not (spot.area_id or spot.satellite_id):
            return choose(speakers, wish, read_rooms(self._home), self._settings.default_speaker)
        own = [each for each in speakers if each.id == spot.satellite_id]
        room = [each for each in speakers if spot.area_id and each.area_id == spot.area_id and each not in own]
        return [*own, *choose(room, wish, {}, None)]

    def can_speak(self, spot: Spot) -> bool:
        """Say whether a speaker there works just now."""
        return bool(self._speakers(spot))

    def everybody_is_away(self) -> bool:
        """Say whether each person whose whereabouts are known is out."""
        return everybody_is_away(self._home.hass)

    async def async_speak(
        self, message: str, spot: Spot, context: Context, *, wakes: bool = False, listen: bool = False
    ) -> Delivery:
        """Say the words on the first speaker there that takes them."""
        for speaker in self._speakers(spot, listen=listen):
            asked = Announcement(
                message=message, media_player=speaker.id, listen=listen, wait=not listen, requested=True, wakes=wakes
            )
            outcome = await self._announce(asked, context)
            if outcome.status is Status.SUCCESS:
                return Delivery.DONE
            if outcome.reason in {Reason.QUIET, Reason.BUSY}:
                return Delivery.QUIET if outcome.reason is Reason.QUIET else Delivery.BUSY
        return Delivery.FAILED

    def own_phones(self, person_id: str | None, user_id: str | None = None) -> tuple[str, ...]:
        """Return the phones of a person, or else those that a user is signed in to."""
        hass = self._home.hass
        person = hass.states.get(person_id) if person_id else None
        return phones_of(hass, person) if person else app_phones(hass, user_id) if user_id else ()

    def house_phones(self) -> tuple[str, ...]:
        """Return the phones of the options, or else the only one that has the app."""
        apps = app_phones(self._home.hass)
        return tuple(self._settings.phones) or (apps if len(apps) == 1 else ())

    async def async_send(self, message: str, to: Sequence[str], context: Context, *, critical: bool = False) -> bool:
        """Send the words to phones, and say whether any took them."""
        return bool(await phones.async_send(Calls(self._home.hass, context), to, message, urgent=critical))
