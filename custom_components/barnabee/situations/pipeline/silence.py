"""Find a sensor that has stopped reporting, and tell it from an outage of them all."""

from .context import Context
from .grouping import MAX_FINDINGS
from .peaks import Peaks
from .readings import DAY, HOUR, MINUTE, TYPES, Role, Site
from .situation import Finding, Kind
from .tracks import Track

_LEAST_SILENCE = 3 * HOUR
_LEAST_SILENCE_WHILE_LEARNING = 6 * HOUR
_LEAST_LULL = 50 * MINUTE
_WITHIN_THE_DAY = 22 * HOUR
_KNOWN_AFTER_DAYS = 3
_LEAST_REPORTS = 20
_HEARTBEAT_WEIGHT = 0.05


class Silence:
    """Learns how long each sensor's silences are, and reports a much longer one."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._last_heard = context.learned.at
        self._outage = [
            finding
            for situation in context.learned.open.values()
            for finding in situation.findings
            if finding.kind is Kind.OUTAGE and finding.ongoing and finding.value is None
        ]
        context.around.all_silent = bool(self._outage)

    def resume(self, downtime: float) -> None:
        """Start watching again. Time in which nobody listened is no sensor's silence."""
        self._last_heard += downtime
        for key, track in self._context.learned.tracks.items():
            cadence = track.cadence
            cadence.heard += downtime
            if cadence.offline_since is not None:
                cadence.offline_since += downtime
            self._watch(key, track, self._last_heard)
        if self._context.learned.lulls.today is not None:
            self._check_all("", self._last_heard)

    def heard(self, track: Track, at: float, *, repeated: bool) -> None:
        """Take in a sign of life."""
        cadence = track.cadence
        if self._outage and is_regular(track):
            self._end_outage(at)
        day = self._context.local.day(at)
        if cadence.reports:
            cadence.gaps.note(day, max(0.0, at - cadence.heard))
        cadence.absences.note(day, 0.0 if cadence.offline_since is None else at - cadence.offline_since)
        if cadence.silent:
            self._context.report(Finding(track.sensor, Kind.SILENT, 0, cadence.heard, at))
        cadence.heard, cadence.offline_since, cadence.silent = at, None, False
        cadence.reports += 1
        track.inherited = False
        cadence.heartbeat += _HEARTBEAT_WEIGHT * (repeated - cadence.heartbeat)
        if is_regular(track):
            self._heard_any(day, at)
            self._context.deadlines.set(self._check, track.sensor.key, at + _longest_gap(track))

    def offline(self, track: Track, at: float) -> None:
        """Take in that a sensor is marked unavailable."""
        if track.cadence.offline_since is None:
            track.cadence.offline_since = at
            self._watch(track.sensor.key, track, at)

    def watch_again(self, track: Track, at: float) -> None:
        """Judge a sensor's silence by itself, after it was taken for part of an outage."""
        track.cadence.silent = False
        self._watch(track.sensor.key, track, at)

    def forget(self, key: str) -> None:
        """Stop watching a sensor."""
        self._context.deadlines.cancel(self._check, key)

    def _heard_any(self, day: int, at: float) -> None:
        lulls = self._context.learned.lulls
        lulls.note(day, 0.0 if lulls.today is None else at - self._last_heard)
        self._last_heard = at
        self._context.deadlines.set(self._check_all, "", at + _longest_lull(lulls))

    def _check_all(self, _key: str, at: float) -> None:
        due = self._last_heard + _longest_lull(self._context.learned.lulls)
        if at < due:
            self._context.deadlines.set(self._check_all, "", due)
        elif not self._outage:
            self._begin_outage(at)

    def _begin_outage(self, at: float) -> None:
        """Report an outage, unless a single device is all there is."""
        tracks = self._context.learned.tracks.values()
        regular = [track.sensor for track in tracks if is_regular(track) and not track.cadence.silent]
        if len({sensor.device for sensor in regular}) > 1:
            self._outage = [
                Finding(each, Kind.OUTAGE, 0.5, self._last_heard, at, True) for each in regular[:MAX_FINDINGS]
            ]
            self._context.around.all_silent = True
            for finding in self._outage:
                self._context.report(finding)

    def _watch(self, key: str, track: Track, now: float) -> None:
        if (due := _due(track)) is not None:
            self._context.deadlines.set(self._check, key, max(due, now))

    def _check(self, key: str, at: float) -> None:
        track = self._context.learned.tracks[key]
        if self._outage or (due := _due(track)) is None:
            return
        if at < due:
            self._context.deadlines.set(self._check, key, due)
            return
        cadence = track.cadence
        if is_regular(track) and at - self._last_heard >= (at - cadence.heard) / 2:
            self._begin_outage(at)
            if self._outage:
                return
        if (alive := self._device_heard(track)) > (cadence.heard + at) / 2:
            # Its device is reporting, so its value has only held still.
            self._context.deadlines.set(self._check, key, alive + at - cadence.heard)
            return
        cadence.silent = True
        severity = 0.6 if TYPES[track.sensor.type].role is Role.ALARM else 0.45
        trace = tuple((when, value, None, None) for when, value in track.recent)
        since = cadence.heard if cadence.offline_since is None else cadence.offline_since
        self._context.report(Finding(track.sensor, Kind.SILENT, severity, since, at, True, trace=trace))

    def _device_heard(self, track: Track) -> float:
        """Return when a measurement's device was last heard from. An alarm has to speak for itself."""
        if TYPES[track.sensor.type].role is not Role.LEVEL or track.cadence.offline_since is not None:
            return 0
        tracks = self._context.learned.tracks.values()
        return max(each.cadence.heard for each in tracks if each.sensor.device == track.sensor.device)

    def _end_outage(self, at: float) -> None:
        outage, self._outage = self._outage, []
        self._context.around.all_silent = False
        for finding in outage:
            self._context.report(Finding(finding.sensor, Kind.OUTAGE, 0, finding.since, at))
        self.resume(at - self._last_heard)


def is_regular(track: Track) -> bool:
    """Say whether the sensor would speak up even if nothing happened. A door that stays shut is not broken."""
    cadence, sensor_type = track.cadence, TYPES[track.sensor.type]
    if cadence.reports < _LEAST_REPORTS or sensor_type.role in (Role.OTHER, Role.PERSON, Role.BATTERY):
        return False
    if cadence.heartbeat <= 0.6 and (track.sensor.site is Site.COOKER or track.at_fault(cadence.heard)):
        return False  # It reports changes, and has a reason to hold still.
    if len(cadence.gaps.past) < _KNOWN_AFTER_DAYS:
        return (sensor_type.restless or cadence.heartbeat > 0.8) and cadence.heard - cadence.first >= HOUR
    typical = cadence.gaps.typical
    if cadence.heartbeat > 0.6:
        return typical <= DAY + HOUR
    return sensor_type.role is Role.LEVEL and typical <= (12 * HOUR if sensor_type.restless else HOUR)


def _longest_gap(track: Track) -> float:
    gaps = track.cadence.gaps
    if len(gaps.past) < _KNOWN_AFTER_DAYS:
        return max(_LEAST_SILENCE_WHILE_LEARNING, 4 * max(gaps.habit, gaps.today or 0))
    # A radio link has bad spells, so wait for several of its longest gaps. But tell within the day, unless that
    # would be no longer than is normal for it.
    patient = min(10 * gaps.habit, _WITHIN_THE_DAY)
    return max(_LEAST_SILENCE, patient, 1.25 * gaps.habit, 2.5 * gaps.typical)


def _longest_lull(lulls: Peaks) -> float:
    if len(lulls.past) < _KNOWN_AFTER_DAYS:
        return max(_LEAST_SILENCE, 4 * max(lulls.habit, lulls.today or 0))
    return max(_LEAST_LULL, 3 * lulls.habit)


def _due(track: Track) -> float | None:
    """Return when the sensor's silence becomes worth telling, if ever."""
    cadence, role = track.cadence, TYPES[track.sensor.type].role
    if cadence.silent or track.inherited or not cadence.reports or role in (Role.OTHER, Role.PERSON, Role.BATTERY):
        return None
    times = [cadence.heard + _longest_gap(track)] if is_regular(track) else []
    # A plug or a car comes and goes. What guards the house should not.
    if cadence.offline_since is not None and role is not Role.LEVEL:
        times.append(cadence.offline_since + max(_LEAST_SILENCE, 2 * cadence.absences.habit))
    return min(times, default=None)
