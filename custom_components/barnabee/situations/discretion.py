"""What may be said of a situation to whoever is listening, or to a model."""

from collections.abc import Callable
from dataclasses import replace

from homeassistant.util import dt as dt_util

from ..home import Home
from .floor_plan import FloorPlan
from .pipeline.readings import Sensor
from .pipeline.situation import Category, Finding, Kind, Situation
from .pipeline.wording import summarise


class Discretion:
    """An unexposed entity is never named or quoted.

    A leak or a freezing room is a fact about the house, so that much is still told, by its kind and place alone.
    Anything else from an unexposed entity is left out. MQTT sensors have no exposure: subscribing chose them.
    """

    def __init__(self, home: Home, plan: Callable[[], FloorPlan]) -> None:
        self._home = home
        self._plan = plan

    def named(self, sensor: Sensor) -> bool:
        """Say whether a sensor may be named."""
        return not sensor.entity or sensor.id in self._home.lexicon.things

    def entities(self, situation: Situation) -> tuple[str, ...]:
        """Return the entities that "it" may mean after a situation was told."""
        return tuple(dict.fromkeys(f.sensor.id for f in situation.findings if f.sensor.entity and self.named(f.sensor)))

    def shareable(self, situation: Situation, *, movements: bool) -> Situation | None:
        """Return the part of a situation that may be shared, with a summary to match, or None if there is none."""
        findings = tuple(finding for finding in situation.findings if self._allows(finding, movements))
        if not findings:
            return None
        # A model's words may rest on anything that it saw, a camera included.
        return replace(situation, findings=findings, summary=self.summary(findings), assessment=None)

    def summary(self, findings: tuple[Finding, ...]) -> str:
        """Return a summary that names only what may be named."""
        return summarise(findings, self._plan(), dt_util.get_default_time_zone(), self.named)

    def _allows(self, finding: Finding, movements: bool) -> bool:
        category = finding.kind.category
        about_the_house = category in (Category.SAFETY, Category.ENVIRONMENT) or finding.kind is Kind.OUTAGE
        if about_the_house and finding.kind is not Kind.LEFT_OPEN:
            return True
        return self.named(finding.sensor) and (movements or category is not Category.ACTIVITY)
