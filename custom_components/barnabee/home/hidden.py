"""The names of what isn't exposed, so that an admin can be told why it isn't answered to."""

import asyncio
from collections.abc import Mapping

from ..language.names.lexicon import Lexicon
from ..language.names.things import Thing

_BATCH = 50
# Exposing these would not let anybody talk about them.
_NEVER_SPOKEN_OF = {"camera", "automation", "update", "event", "image", "zone", "conversation", "assist_satellite"}


class HiddenLexicon:
    """Built on first need, and then kept current one thing at a time."""

    def __init__(self, things: Mapping[str, Thing], exposed: Lexicon) -> None:
        self._things, self._exposed = things, exposed
        self._lexicon: Lexicon | None = None
        self._waiting: list[str] = []

    async def async_get(self) -> Lexicon:
        """Return the lexicon. Callers share the work of building it, so none is lost if one is cancelled."""
        if self._lexicon is None:
            self._lexicon, self._waiting = Lexicon(), list(self._things)
            self.update_places()
        while self._waiting:
            self.update(self._waiting.pop())
            if len(self._waiting) % _BATCH == 0:
                await asyncio.sleep(0)
        return self._lexicon

    def update(self, entity_id: str) -> None:
        """Follow a change of one thing."""
        if self._lexicon:
            thing = self._things.get(entity_id)
            if thing and _is_worth_exposing(thing):
                self._lexicon.add(thing)
            else:
                self._lexicon.remove(entity_id)

    def update_places(self) -> None:
        """Follow a change of the areas or floors."""
        if self._lexicon:
            self._lexicon.set_places(self._exposed.areas.values(), self._exposed.floors.values())


def _is_worth_exposing(thing: Thing) -> bool:
    is_detail = thing.secondary and thing.device_class != "battery"
    return not (thing.exposed or is_detail or thing.domain in _NEVER_SPOKEN_OF)
