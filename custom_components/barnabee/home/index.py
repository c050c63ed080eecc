"""The index of the home, kept current one entry at a time."""

import asyncio
from collections import Counter
from collections.abc import Callable
from itertools import batched
from typing import Any

from homeassistant.components.homeassistant.exposed_entities import async_listen_entity_updates
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import ATTR_DEVICE_CLASS, ATTR_FRIENDLY_NAME, ATTR_SUPPORTED_FEATURES, EVENT_STATE_CHANGED
from homeassistant.core import CALLBACK_TYPE, Event, EventStateChangedData, HomeAssistant, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers import label_registry as lr

from ..language.names.lexicon import Lexicon
from ..language.names.things import Thing
from .hidden import HiddenLexicon
from .registry import ASSISTANT, CHOICES, MEMBERS, read_areas, read_floors, read_thing
from .sorting import Sorter
from .talk import RoomTalk
from .whole import WholeLexicon

_IDENTITY = (ATTR_FRIENDLY_NAME, ATTR_DEVICE_CLASS, ATTR_SUPPORTED_FEATURES, *CHOICES, *MEMBERS)
_BATCH = 100  # Entities indexed between two turns of the event loop.


class Home:
    """The things, areas and floors of the house. States are not kept here: read them from `hass`."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        self.hass = hass
        self._entry = entry
        self.things: dict[str, Thing] = {}
        """Every entity that has a state, exposed or not."""
        self.lexicon = Lexicon()
        """What may be talked about: the exposed entities, less cameras. It also holds the areas and floors."""
        self.talk = RoomTalk()
        self._sorter = Sorter()
        self._unregistered: set[str] = set()
        self._listeners: list[Callable[[], None]] = []
        self._whole = WholeLexicon(hass, self.things, self.lexicon)
        self._hidden = HiddenLexicon(self.things, self.lexicon)

    async def async_start(self) -> None:
        """Index the home, and follow its changes."""
        bus = self.hass.bus
        for unsubscribe in (
            bus.async_listen(EVENT_STATE_CHANGED, self._on_state, event_filter=_changes_identity),
            bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, self._on_entity),
            bus.async_listen(dr.EVENT_DEVICE_REGISTRY_UPDATED, self._on_device),
            bus.async_listen(lr.EVENT_LABEL_REGISTRY_UPDATED, self._on_label),
            bus.async_listen(ar.EVENT_AREA_REGISTRY_UPDATED, self._on_places),
            bus.async_listen(fr.EVENT_FLOOR_REGISTRY_UPDATED, self._on_places),
            async_listen_entity_updates(self.hass, ASSISTANT, self._on_exposure),
        ):
            self._entry.async_on_unload(unsubscribe)
        self._on_places()
        # What a thing is depends on the others, so all are read before any is indexed.
        for step in (self._read, self._index):
            for batch in batched(self.hass.states.async_entity_ids(), _BATCH, strict=False):
                for entity_id in batch:
                    step(entity_id)
                await asyncio.sleep(0)

    @callback
    def async_listen(self, listener: Callable[[], None]) -> CALLBACK_TYPE:
        """Call back after each change of a thing, area or floor. Changes come in bursts, so debounce."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    async def async_whole_lexicon(self) -> Lexicon:
        """Return a lexicon of every entity, exposed or not.

        It never changes, so another thread may read it, and it is the same object for as long as the names are.
        """
        return await self._whole.async_get()

    async def async_hidden_lexicon(self) -> Lexicon:
        """Return a lexicon of what isn't exposed. Only an admin may learn what is in it."""
        return await self._hidden.async_get()

    def area_of(self, device_id: str | None, satellite_id: str | None = None) -> str | None:
        """Return the area that a request was spoken in."""
        if satellite_id and (satellite := self.things.get(satellite_id)) and satellite.area_id:
            return satellite.area_id
        device = dr.async_get(self.hass).async_get(device_id) if device_id else None
        return dr.async_get_effective_area_id(self.hass, device) if device else None

    def diagnostics(self) -> dict[str, Any]:
        """Return counts."""
        return {
            "entities": len(self.things),
            "exposed": dict(Counter(thing.domain for thing in self.lexicon.things.values())),
            "apart": dict(Counter(thing.apart for thing in self.lexicon.things.values() if thing.apart)),
            "areas": len(self.lexicon.areas),
            "floors": len(self.lexicon.floors),
        }

    def _refresh(self, entity_id: str) -> None:
        for each in self._read(entity_id):
            self._index(each)

    def _read(self, entity_id: str) -> set[str]:
        """Read an entity again, and return the entities that may have changed with it."""
        thing = read_thing(self.hass, entity_id)
        if thing and not er.async_get(self.hass).async_is_registered(entity_id):
            self._unregistered.add(entity_id)
        else:
            self._unregistered.discard(entity_id)
        return self._sorter.update(entity_id, thing)

    def _index(self, entity_id: str) -> None:
        thing = self._sorter.sorted(entity_id)
        if thing == self.things.get(entity_id):
            return
        self.lexicon.remove(entity_id)
        if thing is None:
            del self.things[entity_id]
        else:
            self.things[entity_id] = thing
            if thing.exposed and thing.domain != "camera":
                self.lexicon.add(thing)
        self._hidden.update(entity_id)
        self._changed()

    def _changed(self) -> None:
        for listener in list(self._listeners):
            listener()

    @callback
    def _on_state(self, event: Event[EventStateChangedData]) -> None:
        self._refresh(event.data["entity_id"])

    @callback
    def _on_entity(self, event: Event[er.EventEntityRegistryUpdatedData]) -> None:
        self._refresh(event.data["entity_id"])

    @callback
    def _on_device(self, event: Event[dr.EventDeviceRegistryUpdatedData]) -> None:
        device_id = event.data["device_id"]
        children = dr.async_entries_for_parent_device(dr.async_get(self.hass), device_id)
        for each in (device_id, *(child.id for child in children)):
            for entry in er.async_entries_for_device(er.async_get(self.hass), each):
                self._refresh(entry.entity_id)

    @callback
    def _on_label(self, event: Event[lr.EventLabelRegistryUpdatedData]) -> None:
        for thing in [thing for thing in self.things.values() if thing.labels]:
            self._refresh(thing.id)

    @callback
    def _on_places(self, event: Event[Any] | None = None) -> None:
        self.lexicon.set_places(read_areas(self.hass), read_floors(self.hass))
        self._hidden.update_places()
        self._changed()

    @callback
    def _on_exposure(self) -> None:
        # The call doesn't say what changed. A registered entity also fires a registry event, which does.
        for entity_id in list(self._unregistered):
            self._refresh(entity_id)


@callback
def _changes_identity(data: EventStateChangedData) -> bool:
    old, new = data["old_state"], data["new_state"]
    if old is None or new is None:
        return True
    before, after = old.attributes, new.attributes
    return before is not after and any(before.get(key) != after.get(key) for key in _IDENTITY)
