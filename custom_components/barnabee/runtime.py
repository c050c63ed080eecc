"""Build the parts of Barnabee and connect them."""

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import ServiceValidationError

from .assistant import Assistant
from .assistant.context import HomeContext
from .const import DOMAIN
from .home import Home
from .models import Models
from .rulebook import Rulebook
from .situations import Situations
from .speech import Speech

type BarnabeeEntry = ConfigEntry[Runtime]


class Runtime:
    """Everything that lives as long as the entry is loaded. Each part cleans up through `entry.async_on_unload`."""

    def __init__(self, hass: HomeAssistant, entry: BarnabeeEntry) -> None:
        self.home = Home(hass, entry)
        self.models = Models(hass, entry)
        context = HomeContext(self.home)
        self.speech = Speech(hass, entry, self.home, self.models, context)
        self.rulebook = Rulebook(hass, entry, self.home, self.models)
        self.situations = Situations(hass, entry, self.home, self.models, self.speech, self.rulebook.connections)
        self.assistant = Assistant(
            hass,
            entry,
            self.home,
            self.models,
            context,
            announcer=self.speech,
            courier=self.speech.courier,
            activity=self.speech.activity,
            topics=(self.situations.topic, self.rulebook.topic),
        )

    async def async_start(self) -> None:
        """Start each part after those that it uses."""
        for part in (self.home, self.models, self.speech, self.rulebook, self.situations, self.assistant):
            await part.async_start()


def loaded_runtime(hass: HomeAssistant) -> Runtime:
    """Return the running Barnabee, for the doors that outlive the entry."""
    entries: list[BarnabeeEntry] = hass.config_entries.async_loaded_entries(DOMAIN)
    if not entries:
        raise ServiceValidationError(translation_domain=DOMAIN, translation_key="not_loaded")
    return entries[0].runtime_data
