"""Find doors and movement at an hour when there never is any, or while everyone is away."""

from .context import Context
from .readings import MINUTE, TYPES, Role, Sensor
from .routine import Routine
from .situation import URGENT_ABOVE, WORTH_TELLING, Finding, Kind
from .tracks import Track

HOME = "home"
_LEARNING_DAYS = 7
_SMALL_HOURS = 5
_DAYTIME = (6, 23)
_QUIET_SHARE = 0.25
_SOME_EVIDENCE, _STRONG_EVIDENCE = 3, 10
_LEAD_IN = 5 * MINUTE
_LEAVING, _ARRIVING = 2 * MINUTE, 5 * MINUTE
_PET_DAYS, _PET_SPAN = 3, 28
_MINOR = 0.25


def routine_key(sensor: Sensor) -> str:
    """Name the routine that a sensor is judged by. Movement is judged by zone, since sensors there overlap."""
    if sensor.zone and TYPES[sensor.type].role is Role.MOTION:
        return f"zone:{sensor.zone}"
    return f"sensor:{sensor.key}"


class Activity:
    """Learns routines, and judges each opening or movement by them."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._people = context.around.people
        self._away_since: float | None = None
        self._seen_while_away: dict[str, float] = {}
        self._last_routine = float("-inf")

    def meet(self, sensor: Sensor, at: float) -> tuple[Routine, Routine]:
        """Return a sensor's routine and the home's. A routine ages from when it is met, active or not."""
        routines, key = self._context.learned.routines, routine_key(sensor)
        for each in (key, HOME):
            if each not in routines:
                routines[each] = Routine(self._context.local.day(at))
        return routines[key], routines[HOME]

    def person(self, key: str, home: bool | None, at: float, *, retained: bool) -> None:
        """Take in where somebody is. One whose place is unknown may be at home."""
        self._people[key] = home
        self._count_heads(at - _LEAVING if retained else at)

    def forget(self, key: str, at: float) -> None:
        """Drop a sensor or a person."""
        self._seen_while_away.pop(key, None)
        self._context.deadlines.cancel(self._nobody_came, key)
        if key in self._people:
            del self._people[key]
            self._count_heads(at)

    def take(self, track: Track, at: float) -> bool:
        """Judge an opening or a movement, and return whether it is out of the ordinary."""
        if self._away_since is not None and at - self._away_since >= _LEAVING:
            return self._while_away(track, at)
        sensor, local = track.sensor, self._context.local
        day, hour = local.day(at), local.hour(at)
        slot = int(hour * 2)
        own, home = self.meet(sensor, at)
        entry = TYPES[sensor.type].role is Role.ENTRY
        severity, quiet = 0.0, False
        if not own.knows(day, slot):
            quiet = hour < _SMALL_HOURS or home.share(day, slot) <= _QUIET_SHARE
            if day - own.first_day < _LEARNING_DAYS:
                # A new sensor has no routine, but the home may have one.
                needed = _SOME_EVIDENCE if hour < _SMALL_HOURS else _STRONG_EVIDENCE
                if day - home.first_day >= _LEARNING_DAYS and home.evidence() >= needed:
                    severity = 0 if home.knows(day, slot) else 0.5
            elif entry:
                severity = _entry_severity(own.evidence(), quiet=quiet)
            else:
                led_in = at - self._last_routine <= _LEAD_IN
                severity = _motion_severity(own.evidence(), quiet=quiet and not led_in, night=hour < _SMALL_HOURS)
        if entry and _DAYTIME[0] <= hour < _DAYTIME[1] and (sensor.type == "window" or not self._seems_empty(quiet)):
            severity = min(severity, _MINOR)
        if severity:
            self._report(track, Kind.UNUSUAL_HOUR, severity, at, own.shares())
        if severity < WORTH_TELLING:
            self._last_routine = at
        odd = entry and quiet and severity >= WORTH_TELLING
        own.note(day, slot, odd=odd)
        home.note(day, slot, odd=odd)
        return bool(severity)

    def _seems_empty(self, quiet: bool) -> bool:
        """Say whether movement shows that nobody is usually in at this hour. If not, a door by day is no news."""
        return quiet and self._context.learned.last_stirred is not None and True not in self._people.values()

    def _count_heads(self, at: float) -> None:
        if self._context.around.everyone_away:
            self._away_since = self._away_since or at
            return
        self._away_since = None
        for key, seen in self._seen_while_away.items():
            self._context.deadlines.cancel(self._nobody_came, key)
            if at - seen <= _ARRIVING:
                self._context.learned.tracks[key].greets = True
        self._seen_while_away.clear()

    def _while_away(self, track: Track, at: float) -> bool:
        key, day = track.sensor.key, self._context.local.day(at)
        earlier = [each for each in track.away_days if 0 < day - each <= _PET_SPAN]
        track.away_days = (*earlier, day)
        # Movement on many days with nobody in is a pet, or a robot.
        if len(earlier) >= _PET_DAYS and TYPES[track.sensor.type].role is Role.MOTION:
            return False
        first = self._seen_while_away.setdefault(key, at)
        if track.greets and at - first < _ARRIVING:
            self._context.deadlines.set(self._nobody_came, key, first + _ARRIVING)
        else:
            self._nobody_came(key, at)
        return True

    def _nobody_came(self, key: str, at: float) -> None:
        track = self._context.learned.tracks[key]
        entry = TYPES[track.sensor.type].role is Role.ENTRY
        self._report(track, Kind.WHILE_AWAY, URGENT_ABOVE if entry else 0.55, at)

    def _report(self, track: Track, kind: Kind, severity: float, at: float, routine: tuple[float, ...] = ()) -> None:
        trace = ((track.changed, 1.0, None, None),)
        self._context.report(Finding(track.sensor, kind, severity, track.changed, at, trace=trace, routine=routine))


def _entry_severity(evidence: float, *, quiet: bool) -> float:
    if quiet:
        return 0.6
    if evidence >= _STRONG_EVIDENCE:
        return 0.45
    return _MINOR if evidence >= _SOME_EVIDENCE else 0


def _motion_severity(evidence: float, *, quiet: bool, night: bool) -> float:
    """Somebody in an unusual room is no news while the household is up and about."""
    if quiet and (night or evidence >= _SOME_EVIDENCE):
        return 0.5
    return _MINOR if evidence >= _STRONG_EVIDENCE else 0
