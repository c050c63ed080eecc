"""The rulebook, as the runtime sees it."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity import Entity

from ..home import Home
from ..models import Models
from ..ports import Topic
from .agents import Agents
from .approvals import Approvals
from .review import Reviewer
from .sensor import WaitingSensor
from .talk.offer import Offers
from .talk.topic import RulebookTopic


class Rulebook:
    """Builds the parts of the rulebook."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry, home: Home, models: Models) -> None:
        self.approvals = Approvals(hass, entry, home, models)
        self.reviewer = Reviewer(hass, home, self.approvals)
        self._entry = entry
        offers = Offers(hass, home, self.approvals, self.reviewer)
        agents = Agents(hass, entry, home, models, self.approvals, offers)
        self.topic: Topic = RulebookTopic(hass, home, self.approvals, offers, agents)

    async def async_start(self) -> None:
        """Start."""
        await self.approvals.async_start()

    def connections(self) -> Mapping[str, frozenset[str]]:
        """Return, for each area id, the ids of the areas that the rulebook says it opens onto."""
        return self.approvals.survey.connections

    def sensors(self) -> list[Entity]:
        """Return the sensors."""
        return [WaitingSensor(self._entry, self.approvals)]

    def diagnostics(self) -> dict[str, Any]:
        """Return counts. The rulebook's words are private."""
        survey = self.approvals.survey
        return {
            "passages": dict(Counter(each.status.value for each in survey.passages)),
            "proposals": dict(Counter(each.kind.value for each in survey.proposals)),
            "questions": len(survey.questions),
            "live_rules": len(survey.live),
            "readable": not survey.problem,
        }
