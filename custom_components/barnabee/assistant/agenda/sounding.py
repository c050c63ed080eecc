"""Ring an alarm until somebody stops it, and get a reminder to somebody."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta

from homeassistant.components import persistent_notification
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import STATE_HOME, STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import Context, HomeAssistant
from homeassistant.util import dt as dt_util
from homeassistant.util import slugify

from ...const import DOMAIN, NAME
from ...markdown import escape
from ...ports import Courier, Delivery, Spot
from ..phrasing import clock, day, sentence
from .items import Item, Kind

LONGEST_RING = timedelta(minutes=10)
_PAUSE = {Kind.ALARM: 10, Kind.REMINDER: 30}  # Seconds between two rings, or between two tries.
_LATE = timedelta(minutes=5)
_TOO_LATE_TO_RING = timedelta(hours=1)
_ANYWHERE = Spot()


class Sounder:
    """Sounds the items that are due. `on_over` hears of each that ends by itself."""

    def __init__(
        self, hass: HomeAssistant, entry: ConfigEntry, courier: Courier, on_over: Callable[[Item], None]
    ) -> None:
        self._hass, self._entry, self.courier, self._on_over = hass, entry, courier, on_over
        self._active: dict[str, tuple[Item, asyncio.Event]] = {}
        self.last: tuple[Item, datetime] | None = None
        """The item that last stopped sounding, and when."""

    def has(self, item_id: str) -> bool:
        """Say whether an item is being sounded."""
        return item_id in self._active

    @property
    def ringing(self) -> list[Item]:
        """The alarms that are ringing."""
        return [item for item, _ in self._active.values() if item.kind is Kind.ALARM]

    def sound(self, item: Item) -> None:
        """Start to sound an item."""
        self._active[item.id] = item, (silenced := asyncio.Event())
        self._entry.async_create_background_task(
            self._hass, self._async_sound(item, silenced), f"barnabee {item.kind}", eager_start=False
        )

    def silence(self, item_id: str) -> None:
        """Stop sounding an item, after the words that are being said."""
        if active := self._active.pop(item_id, None):
            active[1].set()
            self.last = active[0], dt_util.utcnow()

    def phones_for(self, item: Item) -> tuple[str, ...]:
        """Return the phones of the person that an item is for. One that names nobody may go to the house's."""
        own = self.courier.own_phones(item.person_id, item.user_id)
        return own if own or item.person_id else self.courier.house_phones()

    def can_reach(self, item: Item) -> bool:
        """Say whether any speaker or phone could take an item."""
        return self.courier.can_speak(_ANYWHERE) or self.courier.can_speak(item.spot) or bool(self.phones_for(item))

    async def _async_sound(self, item: Item, silenced: asyncio.Event) -> None:
        started = dt_util.utcnow()
        rings = item.kind is Kind.ALARM and started - (item.at or started) < _TOO_LATE_TO_RING
        spoken = sent = False
        while not silenced.is_set() and dt_util.utcnow() - started < LONGEST_RING:
            if rings:
                said, sent = await self._async_ring(item, sent=sent)
                spoken |= said
            elif sent := await self._async_deliver(item):
                break
            with suppress(TimeoutError):
                async with asyncio.timeout(_PAUSE[item.kind]):
                    await silenced.wait()
        if silenced.is_set():
            return
        if not (spoken or sent):
            self._leave_notice(item)
        self._on_over(item)

    def _leave_notice(self, item: Item) -> None:
        """Each time of a repeat takes the place of the last one's notice."""
        message = escape(f"This may have reached nobody. {self._words(item, late=True)}")
        persistent_notification.async_create(self._hass, message, NAME, f"{DOMAIN}_{item.kind}_{slugify(item.text)}")

    async def _async_ring(self, item: Item, *, sent: bool) -> tuple[bool, bool]:
        """Ring once. Other rooms are woken only if neither its own room nor a phone takes it."""
        words, courier = sentence(f"It's {clock(dt_util.utcnow())}. {item.text or 'This is your alarm'}"), self.courier
        if not item.by_phone:
            delivery = await courier.async_speak(words, item.spot, Context(), wakes=True, listen=True)
            if delivery is not Delivery.FAILED:
                return delivery is Delivery.DONE, sent
        if sent or await courier.async_send(words, self.phones_for(item), Context(), critical=True):
            return False, True
        return await courier.async_speak(words, _ANYWHERE, Context(), wakes=True, listen=True) is Delivery.DONE, False

    async def _async_deliver(self, item: Item) -> bool:
        """Say a reminder, or tell of an alarm that was missed. Whoever it is for also gets it on their own phone."""
        late = item.at is not None and dt_util.utcnow() - item.at > _LATE
        words, courier = self._words(item, late=late), self.courier
        person = self._hass.states.get(item.person_id) if item.person_id else None
        is_out = courier.everybody_is_away() or bool(
            person and person.state not in {STATE_HOME, STATE_UNAVAILABLE, STATE_UNKNOWN}
        )
        is_personal = item.by_phone or is_out or item.person_id or item.user_id
        sent = bool(is_personal) and await courier.async_send(words, self.phones_for(item), Context())
        if sent and (item.by_phone or is_out):
            return True
        if is_out:
            self._leave_notice(item)
        # What is late wasn't asked for at this hour, so it keeps to the quiet hours.
        for spot in dict.fromkeys((item.spot, _ANYWHERE)):
            if await courier.async_speak(words, spot, Context(), wakes=not late) is Delivery.DONE:
                return True
        return sent or await courier.async_send(words, self.phones_for(item), Context())

    def _words(self, item: Item, *, late: bool) -> str:
        person = self._hass.states.get(item.person_id) if item.person_id else None
        due = f" {day(item.at)} at {clock(item.at)}" if late and item.at else ""
        if item.kind is Kind.ALARM:
            lead = f"I couldn't ring the alarm that was due{due}"
        else:
            lead = f"this reminder was due{due}" if due else "here's your reminder"
        return sentence(f"{f'{person.name}, ' if person else ''}{lead}{f': {item.text}' if item.text else ''}")
