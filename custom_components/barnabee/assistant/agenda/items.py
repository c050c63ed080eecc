"""An alarm or a reminder, and when it comes round."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, field, replace
from datetime import datetime
from enum import StrEnum, auto
from typing import Any

from homeassistant.const import WEEKDAYS
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ...language.times.resolve import repeats_after
from ...language.times.types import Date, Repeat, TimeUnit
from ...language.times.wording import say_repeat
from ...ports import Spot

LONGEST_TEXT = 255
_EVERY_DAY = tuple(range(7))


class Kind(StrEnum):
    """An alarm rings until it is stopped. A reminder is said once."""

    ALARM = auto()
    REMINDER = auto()


@dataclass(frozen=True, slots=True)
class Series:
    """The times of something that repeats."""

    repeat: Repeat
    first: datetime
    """On the wall clock, with no zone, so that 7:00 stays 7:00 when the clocks change."""
    until: datetime | None = None
    skipped: tuple[datetime, ...] = ()

    @property
    def weekdays(self) -> tuple[int, ...]:
        """The days of the week, if it comes on the same ones every week."""
        if self.repeat.every > 1 or self.repeat.unit not in {TimeUnit.DAY, TimeUnit.WEEK}:
            return ()
        return _EVERY_DAY if self.repeat.unit is TimeUnit.DAY else self.repeat.weekdays or (self.first.weekday(),)

    def after(self, moment: datetime) -> Iterator[datetime]:
        """Yield the times after a moment."""
        for each in repeats_after(self.repeat, self.first, dt_util.as_local(moment)):
            if self.until and each > self.until:
                return
            if each not in self.skipped:
                yield each


@dataclass(frozen=True, slots=True)
class Item:
    """One alarm or reminder."""

    kind: Kind
    at: datetime | None
    """When it is next due, in UTC. None while it waits for its person to get home."""
    text: str = ""
    spot: Spot = field(default_factory=Spot)
    series: Series | None = None
    person_id: str | None = None
    """Whom it is for."""
    user_id: str | None = None
    """Who set it, if they were signed in."""
    by_phone: bool = False
    """It goes to a phone, and to a speaker only if that fails."""
    has_left: bool = False
    """Its person has been seen away from home."""
    is_sounding: bool = False
    """This is one time of an item that has fallen due. It is ringing, snoozed or not yet delivered."""
    id: str = field(default_factory=ulid_now)

    def times(self) -> Iterator[datetime]:
        """Yield the times at which it is still to come."""
        if self.at:
            yield self.at
            yield from self.series.after(self.at) if self.series else ()

    def moved_on(self, after: datetime) -> Item | None:
        """Return it as it stands after a moment, or None if it doesn't come again."""
        if self.series is None or (at := next(self.series.after(after), None)) is None:
            return None
        skipped = tuple(each for each in self.series.skipped if each > at)
        return replace(self, at=at, series=replace(self.series, skipped=skipped))

    def describe(self) -> dict[str, Any]:
        """Return it as the actions and the panel show it."""
        return {
            "id": self.id,
            "kind": self.kind.value,
            "at": dt_util.as_local(self.at).isoformat() if self.at else None,
            "text": self.text,
            "area": self.spot.area_id,
            "repeat": [WEEKDAYS[index] for index in self.series.weekdays] if self.series else [],
            "repeats": say_repeat(self.series.repeat) if self.series else None,
            "person": self.person_id,
            "sounding": self.is_sounding,
        }

    def as_stored(self) -> dict[str, Any]:
        """Return the stored form. Home Assistant's encoder writes the times."""
        return asdict(self)

    @classmethod
    def from_stored(cls, data: dict[str, Any]) -> Item:
        """Read the stored form."""
        series = data["series"] and _series(data["series"])
        at = _moment(data["at"]) if data["at"] else None
        parts: dict[str, Any] = {"kind": Kind(data["kind"]), "at": at, "spot": Spot(**data["spot"]), "series": series}
        return cls(**data | parts)


def _moment(stored: object) -> datetime:
    return dt_util.as_utc(datetime.fromisoformat(str(stored)))


def _series(data: dict[str, Any]) -> Series:
    repeat = data["repeat"]
    on = repeat["on"] and Date(**repeat["on"])
    return Series(
        Repeat(TimeUnit(repeat["unit"]), repeat["every"], tuple(repeat["weekdays"]), on),
        datetime.fromisoformat(str(data["first"])),
        _moment(data["until"]) if data["until"] else None,
        tuple(map(_moment, data["skipped"])),
    )


def wall_time(moment: datetime) -> datetime:
    """Return what the home's clocks show at a moment."""
    return dt_util.as_local(moment).replace(tzinfo=None, fold=0)
