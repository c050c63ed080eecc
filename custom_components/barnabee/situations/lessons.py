"""What the user has called normal. A lesson covers as much as was seen, and a little more."""

from dataclasses import dataclass
from typing import Any, Self

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util
from pydantic import TypeAdapter

from ..const import DOMAIN
from ..store import CheckedStore
from .pipeline.readings import TYPES, Role, Site
from .pipeline.situation import Finding, Kind

MAX_LESSONS = 500
_LONGER, _FURTHER = 1.5, 0.2
_BY_THE_CLOCK = (Kind.UNUSUAL_HOUR, Kind.WHILE_AWAY)
_DIRECTIONS = dict.fromkeys((Kind.HOT, Kind.HUMID, Kind.HIGH, Kind.BURST), 1) | dict.fromkeys(
    (Kind.COLD, Kind.DRY, Kind.LOW), -1
)


def can_be_normal(finding: Finding) -> bool:
    """Say whether a finding can be taught away. Nothing about an alarm can, not even its silence or its battery."""
    return TYPES[finding.sensor.type].role is not Role.ALARM and finding.sensor.site is not Site.ALARM


@dataclass(frozen=True, slots=True)
class Lesson:
    """One kind of finding from one sensor, within whichever bounds apply to it."""

    key: str
    name: str
    kind: Kind
    taught: float
    value: float | None = None
    length: float | None = None
    hour: float | None = None

    @classmethod
    def of(cls, finding: Finding, now: float) -> Self:
        """Return the lesson that a finding is normal."""
        value = None
        if finding.value is not None and (direction := _DIRECTIONS.get(finding.kind)):
            departure = abs(finding.value - (sum(finding.usual) / 2 if finding.usual else 0))
            # Near freezing or thawing, each degree counts.
            near_damage = finding.pattern and finding.sensor.type == "temperature"
            value = finding.value + direction * (1 if near_damage else _FURTHER * departure)
        hour = _hour(finding) if finding.kind in _BY_THE_CLOCK else None
        return cls(
            finding.sensor.key, finding.sensor.name, finding.kind, now, value, _LONGER * finding.lasted or None, hour
        )

    def covers(self, finding: Finding) -> bool:
        """Say whether a finding is no more than what was called normal."""
        if self.key != finding.sensor.key or self.kind is not finding.kind:
            return False
        if self.hour is not None:
            return not 1 < (_hour(finding) - self.hour) % 24 < 23
        further = self.value is not None and _DIRECTIONS[self.kind] * ((finding.value or 0) - self.value) > 0
        longer = self.length is not None and finding.lasted > self.length and finding.since > self.taught
        return not further and not longer


def _hour(finding: Finding) -> float:
    moment = dt_util.as_local(dt_util.utc_from_timestamp(finding.since))
    return moment.hour + moment.minute / 60


_STORED = TypeAdapter(list[Lesson])


class Lessons:
    """The stored lessons."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._store = CheckedStore(hass, "situation_lessons")
        self._lessons: list[Lesson] = []

    async def async_load(self) -> None:
        """Read the store."""
        self._lessons = await self._store.async_read(lambda data: _STORED.validate_python(data["lessons"])) or []

    def listed(self) -> list[dict[str, Any]]:
        """Return each sensor and kind of which something was called normal."""
        names = {(each.key, each.kind): each.name for each in self._lessons}
        return [{"key": key, "name": name, "kind": str(kind)} for (key, kind), name in names.items()]

    def cover(self, finding: Finding) -> bool:
        """Say whether a finding is normal."""
        return any(lesson.covers(finding) for lesson in self._lessons) and can_be_normal(finding)

    async def async_add(self, lessons: list[Lesson]) -> None:
        """Add lessons. Past the limit, the oldest go."""
        await self._async_keep([*self._lessons, *lessons][-MAX_LESSONS:])

    async def async_remove(self, key: str, kind: str) -> None:
        """Forget what was called normal of one kind from one sensor."""
        await self._async_keep([each for each in self._lessons if (each.key, each.kind) != (key, kind)])

    async def _async_keep(self, lessons: list[Lesson]) -> None:
        self._lessons = lessons
        if not await self._store.async_write({"lessons": _STORED.dump_python(lessons, mode="json")}):
            raise HomeAssistantError(translation_domain=DOMAIN, translation_key="mute_not_stored")
