"""Filter each reading, hand it to its detector, and gather what they find."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from datetime import tzinfo

from ..floor_plan import FloorPlan
from .activity import HOME, Activity, routine_key
from .adoption import adopt
from .alarms import alarm_findings
from .batteries import Batteries
from .context import Context
from .deadlines import Deadlines
from .durations import Durations
from .filters import is_duplicate, is_flat, is_impossible, note_flip
from .grouping import Grouping
from .levels import Levels
from .local_time import LocalTime
from .outages import Outages
from .readings import DAY, HOUR, TYPES, Reading, Role, Sensor, Site
from .silence import Silence
from .situation import Change, Finding, Kind, Situation
from .stillness import Stillness
from .surroundings import Surroundings
from .tracks import Cadence, Learned, Track

MAX_SENSORS = 2000
SETTLING = 30.0
"""Seconds after a start in which devices restore their states, and only an alarm is believed."""
_ESTABLISHED = 10  # Reports. When there is no room, a sensor with fewer gives way to a new one.
_FORGET_AFTER = 90 * DAY
_BRIEF_DOWNTIME = HOUR
_NO_WAY_IN = (Site.FRIDGE, Site.COOKER, Site.MACHINE, Site.VEHICLE)


@dataclass(frozen=True, slots=True)
class Tuning:
    """What the user can set."""

    z_threshold: float = 2.5
    window: float = 7.0


class Pipeline:
    """Readings and the time go in. Changes to situations come out."""

    def __init__(
        self,
        now: float,
        zone: tzinfo,
        tuning: Tuning,
        plan: Callable[[], FloorPlan],
        learned: Learned | None = None,
        muted: Callable[[Finding], bool] = lambda _: False,
    ) -> None:
        self.learned = learned or Learned(now)
        self.suppressed = 0
        self._muted = muted
        self._tracks = self.learned.tracks
        self._deadlines = Deadlines()
        self.local = local = LocalTime(zone)
        self._around = Surroundings()
        context = Context(self.learned, local, self._deadlines, self._around, self._report)
        self._grouping = Grouping(self.learned.open, plan, local, self._deadlines, tuning.window)
        self._levels = Levels(context, tuning.z_threshold)
        self._activity = Activity(context)
        self._durations = Durations(context)
        self._stillness = Stillness(context)
        self._batteries = Batteries(context)
        self._silence = Silence(context)
        self._outages = Outages(context, self._silence)
        self._flat: set[str] = set()
        self._newcomers = {key: None for key, track in self._tracks.items() if track.cadence.reports < _ESTABLISHED}
        self._settled = now + SETTLING
        self._resume(now)

    @property
    def next_due(self) -> float | None:
        """When `advance` next has something to do."""
        return self._deadlines.next

    def settle(self, now: float) -> None:
        """Distrust readings for a moment, as after a start."""
        self._settled = now + SETTLING

    def advance(self, now: float) -> list[Change]:
        """Move the clock on, and return what has changed since the last call."""
        self._deadlines.run(now)
        self.learned.at = now
        changes = self._grouping.changes
        if changes:
            self._grouping.changes = []
            return changes
        return []

    def feed(self, reading: Reading) -> list[Change]:
        """Take in a reading, and return what has changed."""
        self._deadlines.run(reading.at)
        track = self._tracks.get(reading.sensor.key)
        if track is None or track.sensor is not reading.sensor or track.is_in_an_oven:
            track = self._admit(reading, track)
        if track is None or not self._take(track, reading):
            self.suppressed += 1
        return self.advance(reading.at)

    def amend(self, situation: Situation) -> None:
        """Replace a situation with its assessed self, if it is still open."""
        if situation.id in self.learned.open:
            self.learned.open[situation.id] = situation

    def dismiss(self, findings: Iterable[Finding], now: float) -> None:
        """End findings that the user has called normal."""
        for finding in findings:
            self._grouping.let_go(finding.sensor.key, now, [finding.kind])

    def learn_from(self, history: Learned, now: float) -> None:
        """Take over what another pipeline has learned from the time before this one began."""
        adopt(self.learned, history)
        for track in self._tracks.values():
            self._durations.resume(track, now)
        self._stillness.resume(now, interrupted=False)

    def forget(self, key: str, now: float) -> None:
        """Drop all that is known of a sensor."""
        if (track := self._tracks.get(key)) is None:
            return
        self._grouping.let_go(key, now)
        self._activity.forget(key, now)
        self._silence.forget(key)
        self._levels.forget(key)
        self._durations.forget(key)
        self._batteries.forget(key)
        self._around.remove(track)
        self._newcomers.pop(key, None)
        if track.sensor.type == "battery":
            self._flat.discard(track.sensor.device)
        del self._tracks[key]
        if len(self.learned.routines) > 2 * MAX_SENSORS:
            self._drop_unused_routines()

    def _take(self, track: Track, reading: Reading) -> bool:
        """Return whether the reading got past the filters."""
        sensor, value, at = reading.sensor, reading.value, reading.at
        role = TYPES[sensor.type].role
        if role is Role.PERSON:
            self._activity.person(sensor.key, None if value is None else bool(value), at, retained=reading.retained)
            if None not in (value, track.value) and value != track.value:
                self._stillness.someone_came_or_went(at)
        if value is None:
            self._silence.offline(track, at)
            self._outages.offline(at)
            return True
        gap = at - track.cadence.heard
        # A broker's copy of an old message is no sign of life.
        if not reading.retained or sensor.entity or not track.cadence.reports:
            self._silence.heard(track, at, repeated=value == track.value and value is not True)
            self._outages.heard(track, at)
        if track.cadence.reports == _ESTABLISHED:
            self._newcomers.pop(sensor.key, None)

        if role is Role.ALARM:
            self._sound(track, reading, gap)
            return True
        if role is Role.BATTERY:
            self._batteries.take(track, value, at)
            if sensor.type == "battery":
                (self._flat.add if is_flat(value) else self._flat.discard)(sensor.device)
        elif reading.doubtful or sensor.device in self._flat or is_duplicate(track, reading, gap):
            return False
        elif role is Role.LEVEL and is_impossible(reading, value):
            self._report(Finding(sensor, Kind.FAULT, 0.2, at, at, value=value, trace=((at, value, None, None),)))
            return False
        if role is Role.LEVEL:
            self._measure(track, reading, value, gap)
            return True
        track.resets |= value is False
        self._durations.take(track, value, at, gap)
        return role not in (Role.ENTRY, Role.MOTION) or self._stir(track, reading)

    def _measure(self, track: Track, reading: Reading, value: float, gap: float) -> None:
        sensor, at = track.sensor, reading.at
        track.remember(at, value)
        if sensor.type == "temperature" and sensor.site is None:
            track.note_baking(sensor.measure(value), self.local.day(at))
        self._durations.take(track, value, at, gap)
        self._levels.take(track, value, at, quiet=reading.retained)

    def _stir(self, track: Track, reading: Reading) -> bool:
        """Return whether an opening or a movement is out of the ordinary."""
        at, site = reading.at, track.sensor.site
        if note_flip(track, at) or reading.retained or at < self._settled or site is Site.VEHICLE:
            return False
        # Movement ends by itself, and a door may swing shut.
        if reading.value:
            self._stillness.stirred(track, at)
        return bool(reading.value) and site not in _NO_WAY_IN and self._activity.take(track, at)

    def _sound(self, track: Track, reading: Reading, gap: float) -> None:
        for finding in alarm_findings(track, reading, gap):
            self._grouping.add(finding)
            self._deadlines.run(reading.at)
            track.changed = reading.at
        if track.value is None:
            track.changed = reading.at
        track.value = bool(reading.value)

    def _report(self, finding: Finding) -> bool:
        if not finding.severity or not self._muted(finding):
            self._grouping.add(finding)
            return True
        if self._grouping.holds(finding):
            self._grouping.let_go(finding.sensor.key, finding.at, [finding.kind])
        else:
            self.suppressed += 1
        return False

    def _admit(self, reading: Reading, known: Track | None) -> Track | None:
        """Return the track for a sensor that is new, or newly described. None means that there is no room."""
        sensor, at = reading.sensor, reading.at
        if known and not _comparable(known.sensor, sensor):
            self.forget(sensor.key, at)
            known = None
        if known is None:
            if len(self._tracks) >= MAX_SENSORS:
                if self._newcomers:
                    self.forget(next(iter(self._newcomers)), at)
                elif TYPES[sensor.type].role is not Role.ALARM:
                    return None
            known = self._tracks[sensor.key] = Track(sensor, Cadence(at, at))
            if not sensor.entity:
                self._newcomers[sensor.key] = None
        self._around.remove(known)
        if known.is_in_an_oven and sensor.site is None:
            sensor = replace(sensor, site=Site.COOKER)
        if known.sensor.site is not sensor.site:
            self._interrupt(known, at)
        known.sensor = sensor
        self._around.add(known)
        if TYPES[sensor.type].role in (Role.ENTRY, Role.MOTION):
            self._activity.meet(sensor, at)
        return known

    def _resume(self, now: float) -> None:
        stopped, self.learned.at = self.learned.at, now
        for key, track in list(self._tracks.items()):
            if track.sensor.entity:
                self._newcomers.pop(key, None)
            if stopped - track.cadence.heard > _FORGET_AFTER and not track.sensor.entity:
                self.forget(key, stopped)
            elif now - stopped > _BRIEF_DOWNTIME and not track.cadence.silent:
                # Whatever was going on may have ended and begun again, so an alarm that is on is news.
                self._interrupt(track, stopped)
                track.value = None
        for track in self._tracks.values():
            self._around.add(track)
            self._durations.resume(track, now)
        self._stillness.resume(now, interrupted=now - stopped > _BRIEF_DOWNTIME)
        self._drop_unused_routines()
        self._silence.resume(now - stopped)

    def _interrupt(self, track: Track, at: float) -> None:
        """End what was going on, without learning from it."""
        self._grouping.let_go(track.sensor.key, at, (kind for kind in Kind if kind is not Kind.BATTERY))
        track.excursion = None
        for spells in track.spells.values():
            spells.current = None

    def _drop_unused_routines(self) -> None:
        used = {HOME} | {routine_key(track.sensor) for track in self._tracks.values()}
        for key in self.learned.routines.keys() - used:
            del self.learned.routines[key]


def _comparable(old: Sensor, new: Sensor) -> bool:
    """Say whether what was learned of a sensor still holds. Temperatures are learned in one unit."""
    return old.type == new.type and (old.unit == new.unit or new.type == "temperature" or None in (old.unit, new.unit))
