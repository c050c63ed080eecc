"""Keep the alarms and reminders, and notice when each falls due."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from homeassistant.auth.permissions.const import POLICY_CONTROL
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import (
    EVENT_CORE_CONFIG_UPDATE,
    EVENT_STATE_CHANGED,
    STATE_HOME,
    STATE_UNAVAILABLE,
    STATE_UNKNOWN,
)
from homeassistant.core import CALLBACK_TYPE, Context, Event, EventStateChangedData, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.event import async_track_point_in_utc_time
from homeassistant.helpers.start import async_at_started
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ...const import DOMAIN
from ...ports import Courier
from ...store import CheckedStore
from .items import Item, Kind
from .sounding import Sounder

EVENT_DUE = f"{DOMAIN}_due"
MOST_ITEMS = {Kind.ALARM: 50, Kind.REMINDER: 200}
_WAY_IN = timedelta(minutes=2)  # A phone is home a little before its owner is indoors.


async def async_may_change(hass: HomeAssistant, context: Context) -> bool:
    """Say whether a caller may change what the house says and remembers. A read-only user may not."""
    if context.user_id is None:
        return True
    user = await hass.auth.async_get_user(context.user_id)
    return bool(user and user.is_active and user.permissions.access_all_entities(POLICY_CONTROL))


class Agenda:
    """The alarms and reminders of the whole house.

    When one falls due, a sounding copy is stored beside what is left of it. The copy goes once it has been stopped or
    delivered, so a restart loses neither a snooze nor a ring.
    """

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry, courier: Courier) -> None:
        self._hass, self._entry = hass, entry
        self._store = CheckedStore(hass, "agenda")
        self._items: dict[str, Item] = {}
        self._listeners: list[Callable[[], None]] = []
        self._stop_timer: CALLBACK_TYPE | None = None
        self._is_running = False
        self.sounder = Sounder(hass, entry, courier, lambda item: self._change(remove=[item.id]))

    async def async_start(self) -> None:
        """Load the items. What fell due in the meantime is sounded once Home Assistant has started."""
        stored = await self._store.async_read(lambda data: [Item.from_stored(each) for each in data["items"]])
        self._items = {each.id: each for each in stored or ()}
        bus = self._hass.bus
        for clean_up in (
            bus.async_listen(EVENT_STATE_CHANGED, self._on_person, event_filter=_is_person),
            bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, self._on_new_id, event_filter=_changes_id),
            bus.async_listen(EVENT_CORE_CONFIG_UPDATE, self._on_config),
            async_at_started(self._hass, self._resume),
            self._pause,
        ):
            self._entry.async_on_unload(clean_up)

    def items(self, kind: Kind | None = None) -> list[Item]:
        """Return the items, soonest first."""
        found = [each for each in self._items.values() if kind in {None, each.kind}]
        return sorted(found, key=lambda each: each.at.timestamp() if each.at else float("inf"))

    def get(self, item_id: str) -> Item | None:
        """Return an item as it is now."""
        return self._items.get(item_id)

    def has_room(self, kind: Kind, count: int = 1) -> bool:
        """Say whether so many more can be kept."""
        return sum(not each.is_sounding for each in self.items(kind)) + count <= MOST_ITEMS[kind]

    @callback
    def async_listen(self, listener: Callable[[], None]) -> CALLBACK_TYPE:
        """Call back after each change."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    async def async_change(self, put: Iterable[Item] = (), remove: Iterable[str] = ()) -> bool:
        """Add, replace and remove items, and say whether that is on disk. If not, it holds until a restart."""
        self._apply(put, remove)
        return await self._async_save()

    def _change(self, put: Iterable[Item] = (), remove: Iterable[str] = ()) -> None:
        self._apply(put, remove)
        self._entry.async_create_task(self._hass, self._async_save(), "barnabee agenda")

    async def _async_save(self) -> bool:
        return await self._store.async_write({"items": [each.as_stored() for each in self.items()]})

    def _apply(self, put: Iterable[Item], remove: Iterable[str]) -> None:
        for item_id in remove:
            self._items.pop(item_id, None)
            self.sounder.silence(item_id)
        for item in put:
            self._items[item.id] = self._following(item)
            self.sounder.silence(item.id)
        self._arm()
        for listener in list(self._listeners):
            listener()

    def _arm(self) -> None:
        if self._stop_timer:
            self._stop_timer()
        waiting = [each.at for each in self._items.values() if each.at and not self.sounder.has(each.id)]
        is_needed = waiting and self._is_running
        self._stop_timer = async_track_point_in_utc_time(self._hass, self._on_time, min(waiting)) if is_needed else None

    @callback
    def _resume(self, hass: HomeAssistant) -> None:
        self._is_running = True
        self._on_person()
        self._arm()

    @callback
    def _pause(self) -> None:
        self._is_running = False
        self._arm()

    @callback
    def _on_time(self, fired: datetime) -> None:
        self._stop_timer, now = None, max(fired, dt_util.utcnow())
        for item in self.items():
            if item.at and item.at <= now and not self.sounder.has(item.id):
                self.sounder.sound(item if item.is_sounding else self._fall_due(item, now))
        self._change()

    def _fall_due(self, item: Item, now: datetime) -> Item:
        """Move an item on to its next time, and return the copy that sounds. Of several missed times, the last does."""
        last = item.at
        for moment in item.times():
            if moment > now:
                break
            last = moment
        copy = replace(item, id=ulid_now(), at=last, series=None, is_sounding=True)
        self._items[copy.id] = copy
        if later := item.moved_on(now):
            self._items[item.id] = later
        else:
            del self._items[item.id]
        data = item.describe()
        self._hass.bus.async_fire(EVENT_DUE, {key: data[key] for key in ("id", "kind", "text", "area", "person")})
        return copy

    def _following(self, item: Item) -> Item:
        """Bring a reminder that waits for somebody to get home up to date with where they are."""
        person = self._hass.states.get(item.person_id) if item.person_id and item.at is None else None
        if person is None or person.state in {STATE_UNAVAILABLE, STATE_UNKNOWN}:
            return item
        if person.state != STATE_HOME:
            return replace(item, has_left=True)
        return replace(item, at=dt_util.utcnow() + _WAY_IN) if item.has_left else item

    @callback
    def _on_person(self, event: Event[EventStateChangedData] | None = None) -> None:
        if changed := [new for each in self._items.values() if (new := self._following(each)) != each]:
            self._change(changed)

    @callback
    def _on_config(self, event: Event[Any]) -> None:
        """Keep what repeats at its time of day in a new time zone."""
        if "time_zone" in event.data:
            now = dt_util.utcnow()
            self._change([each.moved_on(now) or each for each in self.items() if each.series])

    @callback
    def _on_new_id(self, event: Event[Any]) -> None:
        old, new = event.data["old_entity_id"], event.data["entity_id"]
        changed = [replace(each, person_id=new) for each in self.items() if each.person_id == old]
        changed += [
            replace(each, spot=replace(each.spot, satellite_id=new))
            for each in self.items()
            if each.spot.satellite_id == old
        ]
        if changed:
            self._change(changed)


@callback
def _is_person(data: EventStateChangedData) -> bool:
    return data["entity_id"].startswith("person.")


@callback
def _changes_id(data: Any) -> bool:
    return "old_entity_id" in data
