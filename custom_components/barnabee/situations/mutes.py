"""What the user doesn't want to hear about."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.util import dt as dt_util
from pydantic import TypeAdapter

from ..const import DOMAIN
from ..home import Home
from ..store import CheckedStore
from .floor_plan import slug
from .pipeline.readings import Sensor
from .pipeline.situation import Category, Finding, Kind


@dataclass(frozen=True, slots=True)
class Mute:
    """A sensor, a kind, or one kind from one sensor."""

    sensor: str | None = None
    kind: Kind | None = None
    until: float | None = None

    def covers(self, finding: Finding) -> bool:
        """Say whether it silences a finding. Nothing silences an alarm."""
        return (
            self.sensor in (None, finding.sensor.id)
            and self.kind in (None, finding.kind)
            and (self.until is None or finding.at < self.until)
            and finding.kind.category is not Category.SAFETY
        )

    def as_dict(self) -> dict[str, Any]:
        """Return it as plain data."""
        until = None if self.until is None else dt_util.as_local(dt_util.utc_from_timestamp(self.until)).isoformat()
        return {"sensor": self.sensor, "kind": self.kind and str(self.kind), "until": until}


_STORED = TypeAdapter(list[Mute])


class Mutes:
    """The stored mutes."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._store = CheckedStore(hass, "situation_mutes")
        self._mutes: list[Mute] = []

    async def async_load(self) -> None:
        """Read the store."""
        self._mutes = await self._store.async_read(lambda data: _STORED.validate_python(data["mutes"])) or []

    def current(self) -> list[Mute]:
        """Return the mutes that haven't run out."""
        now = dt_util.utcnow().timestamp()
        return [mute for mute in self._mutes if mute.until is None or mute.until > now]

    def cover(self, finding: Finding) -> bool:
        """Say whether a finding is muted."""
        return any(mute.covers(finding) for mute in self._mutes)

    async def async_add(self, mute: Mute) -> None:
        """Add a mute, in place of any for the same sensor and kind."""
        if mute.sensor is None and mute.kind is None:
            raise ServiceValidationError(translation_domain=DOMAIN, translation_key="mute_nothing")
        if mute.kind and mute.kind.category is Category.SAFETY:
            raise ServiceValidationError(translation_domain=DOMAIN, translation_key="mute_safety")
        await self._async_keep([*self._without(mute.sensor, mute.kind), mute])

    async def async_remove(self, sensor: str | None, kind: Kind | None) -> None:
        """Remove the mute for exactly this sensor and kind."""
        if (kept := self._without(sensor, kind)) == self.current():
            raise ServiceValidationError(translation_domain=DOMAIN, translation_key="mute_unknown")
        await self._async_keep(kept)

    def _without(self, sensor: str | None, kind: Kind | None) -> list[Mute]:
        return [mute for mute in self.current() if (mute.sensor, mute.kind) != (sensor, kind)]

    async def _async_keep(self, mutes: list[Mute]) -> None:
        self._mutes = mutes
        if not await self._store.async_write({"mutes": _STORED.dump_python(mutes, mode="json")}):
            raise HomeAssistantError(translation_domain=DOMAIN, translation_key="mute_not_stored")


def sensor_id(given: str, home: Home, watched: Collection[Sensor]) -> str:
    """Return the id of the one sensor that has this id or name."""
    if given in home.things or any(sensor.id == given for sensor in watched):
        return given

    def names(sensor: Sensor) -> tuple[str, ...]:
        thing = home.things.get(sensor.id)
        return sensor.id, sensor.name, *(thing.names if thing else ())

    found = sorted({sensor.id for sensor in watched if slug(given) in map(slug, names(sensor))})
    if len(found) == 1:
        return found[0]
    raise ServiceValidationError(
        translation_domain=DOMAIN,
        translation_key="mute_sensor_ambiguous" if found else "mute_sensor_unknown",
        translation_placeholders={"sensor": given, "ids": ", ".join(found)},
    )
