"""The names of everything in the home, exposed or not, for the work that an admin approves."""

import asyncio
from collections.abc import Mapping

from homeassistant.const import CONF_ID
from homeassistant.core import HomeAssistant

from ..const import AUTOMATION_PREFIX
from ..language.names.lexicon import Lexicon
from ..language.names.things import Thing


class WholeLexicon:
    """Built on first need, and again only when a name has changed."""

    def __init__(self, hass: HomeAssistant, things: Mapping[str, Thing], exposed: Lexicon) -> None:
        self._hass, self._things, self._exposed = hass, things, exposed
        self._contents: object = None
        self._lexicon: Lexicon | None = None
        self._building = asyncio.Lock()

    async def async_get(self) -> Lexicon:
        """Return the lexicon. The rulebook's own automations, whose names are whole rules, are left out."""
        async with self._building:
            things = [each for each in self._things.values() if not self._is_rule(each)]
            contents = things, list(self._exposed.areas.values()), list(self._exposed.floors.values())
            if self._lexicon is None or contents != self._contents:
                known = (self._lexicon.known if self._lexicon else {}) | self._exposed.known
                self._lexicon = await self._hass.async_add_executor_job(Lexicon, *contents, known)
                self._contents = contents
            return self._lexicon

    def _is_rule(self, thing: Thing) -> bool:
        state = self._hass.states.get(thing.id) if thing.domain == "automation" else None
        return state is not None and str(state.attributes.get(CONF_ID)).startswith(AUTOMATION_PREFIX)
