"""Leaks, smoke, gas and carbon monoxide. Nothing filters these, and nothing is learned from them."""

from .readings import HOUR, MINUTE, Reading
from .situation import Finding, Kind
from .tracks import Track

_SEVERITY = {Kind.LEAK: 0.9, Kind.SMOKE: 1.0, Kind.GAS: 1.0, Kind.CARBON_MONOXIDE: 1.0}
_NEW_AFTER = 2 * HOUR
_LEAD_IN = 10 * MINUTE


def alarm_findings(track: Track, reading: Reading, gap: float) -> list[Finding]:
    """Return what a reading changes. `gap` is the time since the sensor was heard, and `track` is not yet updated."""
    sensor, at, kind = reading.sensor, reading.at, Kind(reading.sensor.type)
    on, was_on = bool(reading.value), track.value is True
    # Some senders never say "off", and an "off" can be lost. Neither may hide the next alarm for good.
    anew = on and was_on and gap >= _NEW_AFTER and not reading.retained and not sensor.entity
    findings = []
    if was_on and (anew or not on):
        ended = at - gap if anew else at
        findings.append(Finding(sensor, kind, 0, track.changed, ended, trace=((ended, 0.0, 0.0, 0.0),)))
    if on and (anew or not was_on):
        # Its plot begins with the last minutes in which it was known to be off.
        calm = [(max(track.changed, at - _LEAD_IN), 0.0, 0.0, 0.0)] if track.value is False else []
        trace = (*(point for point in calm if point[0] < at), (at, 1.0, 0.0, 0.0))
        findings.append(Finding(sensor, kind, _SEVERITY[kind], at, at, True, trace=trace))
    return findings
