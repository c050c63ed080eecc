"""Find sensors that have dropped out together, as when a hub or an integration fails, while others carry on."""

from .context import Context
from .readings import HOUR, MINUTE, TYPES, Role
from .silence import Silence, is_regular
from .situation import Finding, Kind
from .tracks import Track

_LEAST_SENSORS, _LEAST_DEVICES = 5, 3
_UNAVAILABLE_FOR, _UNHEARD_FOR = 15 * MINUTE, 40 * MINUTE
_TOGETHER = 45 * MINUTE
_KNOWN_AFTER_DAYS = 5
_SWEEP = 10 * MINUTE


class Outages:
    """Looks over all sensors every few minutes. One that is part of an outage is not also reported as silent."""

    def __init__(self, context: Context, silence: Silence) -> None:
        self._context = context
        self._silence = silence
        self._next_sweep = 0.0
        self._lost = {
            finding.sensor.key: finding.since
            for situation in context.learned.open.values()
            for finding in situation.findings
            if finding.kind is Kind.OUTAGE and finding.ongoing and finding.value is not None
        }
        """The sensors that are out, and when their outage began."""

    def heard(self, track: Track, at: float) -> None:
        """Take in a sign of life."""
        if self._lost and self._lost.pop(track.sensor.key, None) is not None:
            self._context.report(Finding(track.sensor, Kind.OUTAGE, 0, at, at))
        if at >= self._next_sweep:
            self._next_sweep = at + _SWEEP
            self._context.deadlines.set(self._sweep, "heard", self._next_sweep)

    def offline(self, at: float) -> None:
        """Take in that a sensor is marked unavailable."""
        self._context.deadlines.set(self._sweep, f"offline {at // _SWEEP}", at + _UNAVAILABLE_FOR + _SWEEP)

    def _sweep(self, _key: str, at: float) -> None:
        tracks = self._context.learned.tracks
        if 0 < len(self._lost) < _LEAST_DEVICES:
            # The outage is over, and those that haven't come back have a fault of their own.
            for track in [tracks[key] for key in self._lost if key in tracks]:
                self._context.report(Finding(track.sensor, Kind.OUTAGE, 0, at, at))
                self._silence.watch_again(track, at)
            self._lost.clear()
        missing = [(since, track) for track in tracks.values() if (since := _missing_since(track, at)) is not None]
        if not missing or self._context.around.all_silent:
            return
        onset = max(since for since, _ in missing)
        together = [track for since, track in missing if onset - since <= _TOGETHER]
        many = len(together) >= _LEAST_SENSORS and len({each.sensor.device for each in together}) >= _LEAST_DEVICES
        if many or (self._lost and abs(onset - max(self._lost.values())) <= _TOGETHER):
            for track in together:
                track.cadence.silent, self._lost[track.sensor.key] = True, onset
            for track in together:
                self._context.report(Finding(track.sensor, Kind.OUTAGE, 0.55, onset, at, True, value=len(self._lost)))


def _missing_since(track: Track, at: float) -> float | None:
    """Return when a sensor dropped out, if it has been out for longer than it often is."""
    cadence = track.cadence
    if cadence.silent or not cadence.reports or track.inherited:
        return None
    if cadence.offline_since is not None:
        daily = cadence.absences.typical if len(cadence.absences.past) >= _KNOWN_AFTER_DAYS else 0
        long_enough = at - cadence.offline_since >= max(_UNAVAILABLE_FOR, 2 * daily)
        return cadence.offline_since if long_enough and TYPES[track.sensor.type].role is not Role.PERSON else None
    unheard, longest = at - cadence.heard, cadence.gaps.habit
    if unheard < _UNHEARD_FOR or not 0 < longest <= HOUR or unheard < 2 * longest or not is_regular(track):
        return None
    return cadence.heard
