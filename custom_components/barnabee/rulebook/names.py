"""The names that a rule can use."""

from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er

from ..home import Home
from ..language.names.lexicon import Lexicon
from .apply.automations_file import ID_PREFIX


class Names:
    """Every entity, exposed or not, except the rulebook's own automations, whose names are whole rules."""

    def __init__(self, hass: HomeAssistant, home: Home) -> None:
        self._hass, self._home = hass, home
        self._contents: object = None
        self._lexicon = Lexicon()

    async def async_lexicon(self) -> Lexicon:
        """Return a lexicon that another thread may read. It is the same object for as long as the names are."""
        home = self._home
        things = [each for each in home.things.values() if not self._is_own(each.id)]
        contents = things, list(home.lexicon.areas.values()), list(home.lexicon.floors.values())
        if contents != self._contents:
            self._lexicon = await self._hass.async_add_executor_job(Lexicon, *contents)
            self._contents = contents
        return self._lexicon

    def _is_own(self, entity_id: str) -> bool:
        entry = er.async_get(self._hass).async_get(entity_id) if entity_id.startswith("automation.") else None
        return entry is not None and entry.unique_id.startswith(ID_PREFIX)
