"""Decide which readings are noise. An alarm never comes here."""

from .readings import MINUTE, TYPES, Reading
from .tracks import Track

LOW_BATTERY = 5
_FLAPPING_FLIPS, _FLAPPING_SPAN = 10, MINUTE
_DUPLICATE_WITHIN = 1.0
_PULSE = MINUTE


def is_impossible(reading: Reading, value: float) -> bool:
    """Say whether no working sensor of this type could read this."""
    sensor_type = TYPES[reading.sensor.type]
    return not sensor_type.lowest <= reading.sensor.to_standard(value) <= sensor_type.highest


def is_flat(percent: float) -> bool:
    """Say whether a battery is too low to trust. Some senders give volts or a fraction, which aren't whole."""
    return 0 <= percent < LOW_BATTERY and percent == int(percent)


def is_duplicate(track: Track, reading: Reading, gap: float) -> bool:
    """Say whether a reading only repeats the last. `gap` is the time since the sensor was heard."""
    if reading.value != track.value:
        return False
    if reading.value is True:
        # From a sender that never says "off", each "on" that stands alone is a new event.
        return track.resets or reading.bundled or reading.retained or reading.at - track.changed < _PULSE
    # A steady measurement is still evidence of what is usual, and of what lasts.
    return reading.value is False or gap < _DUPLICATE_WITHIN


def note_flip(track: Track, at: float) -> bool:
    """Count a change of state, and return whether the sensor is flapping."""
    if at - track.flips_since > _FLAPPING_SPAN:
        # It has to calm down for a whole span before it is believed again.
        still = track.flips > _FLAPPING_FLIPS + 1 and at - track.flips_since <= 2 * _FLAPPING_SPAN
        track.flips, track.flips_since = _FLAPPING_FLIPS if still else 0, at
    track.flips += 1
    return track.flips > _FLAPPING_FLIPS
