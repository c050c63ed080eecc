"""Tell of a battery once, before it dies. One that is charged every few days is its owner's business."""

from dataclasses import replace

from .context import Context
from .readings import DAY, MINUTE, TYPES, Role, Site
from .situation import Finding, Kind, Pattern
from .tracks import Charge, Track

_LOW, _LOW_FOR_AN_ALARM = 20, 25
_RECHARGED = 30  # The rise, in points, that a cold night followed by a warm day can't explain.
_CONFIRMED_AFTER = 30 * MINUTE


class Batteries:
    """Follows each battery's charge."""

    def __init__(self, context: Context) -> None:
        self._context = context

    def take(self, track: Track, value: float, at: float) -> None:
        """Take in a percentage, or whether the battery is low."""
        sensor = track.sensor
        if sensor.site in (Site.MACHINE, Site.VEHICLE):
            return
        if sensor.type == "battery_low":
            value = 0 if value else 100
        elif sensor.unit != "%" and track.charge is None and (value < 5 or (value < _RECHARGED and value % 1)):
            return  # These are volts, or a fraction.
        charge = track.charge = track.charge or Charge(value, value)
        if value >= charge.lowest + _RECHARGED and not charge.rising:
            charge.recharged, charge.rising = (*charge.recharged[-2:], at), True
            if charge.told:
                self._context.report(Finding(sensor, Kind.BATTERY, 0, at, at))
            # A flag that flickers at the threshold is not a new battery.
            charge.told = charge.told and sensor.type == "battery_low" and _is_rechargeable(charge, at)
        charge.rising = charge.rising and value >= charge.level
        charge.level, charge.lowest = value, value if charge.rising else min(charge.lowest, value)
        if value > _LOW_FOR_AN_ALARM:
            self.forget(sensor.key)
        elif not charge.told:
            self._context.deadlines.set(self._check, sensor.key, at + _CONFIRMED_AFTER)

    def forget(self, key: str) -> None:
        """Stop waiting on a sensor."""
        self._context.deadlines.cancel(self._check, key)

    def _check(self, key: str, at: float) -> None:
        tracks = self._context.learned.tracks
        sensor, charge = tracks[key].sensor, tracks[key].charge
        assert charge
        siblings = (each.sensor for each in tracks.values() if each.sensor.device == sensor.device)
        guards = sensor.site is Site.ALARM or any(TYPES[each.type].role is Role.ALARM for each in siblings)
        if not guards and (charge.level > _LOW or _is_rechargeable(charge, at)):
            return
        charge.told = True
        self._context.report(
            Finding(
                replace(sensor, site=Site.ALARM) if guards else sensor,
                Kind.BATTERY,
                0.65 if guards else 0.45,
                at - _CONFIRMED_AFTER,
                at,
                True,
                value=charge.level if sensor.type == "battery" else None,
                pattern=Pattern.FLAT,
            )
        )


def _is_rechargeable(charge: Charge, at: float) -> bool:
    ago = [at - each for each in charge.recharged]
    return sum(each < 7 * DAY for each in ago) >= 2 or sum(each < 30 * DAY for each in ago) >= 3
