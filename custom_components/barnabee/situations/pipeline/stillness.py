"""Find a home in which nobody has stirred, and a sensor that no longer sees those who do."""

from .activity import HOME, routine_key
from .context import Context
from .readings import DAY, HOUR, MINUTE, TYPES, Role, Sensor, Site
from .routine import Routine
from .situation import Finding, Kind, Pattern
from .spells import Patience, Spell, Spells
from .tracks import Track

_PATIENCE = Patience(5 * HOUR)
"""Only the waking hours count towards it."""
_WAKING = (7, 22)
_HISTORY = 7 * DAY
_LIVED_IN = 10  # The evidence of a routine, below which the sensors see too little of the home.
_LONGEST_REST = 20 * HOUR
_LEAVING = 5 * MINUTE
_STEP = 15 * MINUTE
_REFRESH = HOUR
_IDLE_DAYS, _BUSY_DAYS = 3, 14


class Stillness:
    """Times the rests between signs of life. A rest that begins at the way out is somebody leaving."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._door_at = float("-inf")
        self._day = context.local.day(context.learned.at)

    def resume(self, now: float, *, interrupted: bool) -> None:
        """Carry on with the rest that was under way, unless somebody may have stirred unseen."""
        if (spells := self._context.learned.rests) and interrupted:
            spells.current = None
        self._context.deadlines.set(self._check, HOME, now + _STEP)

    def stirred(self, track: Track, at: float) -> None:
        """Take in a movement, or a door that opens."""
        learned, sensor = self._context.learned, track.sensor
        if track.idle:
            track.idle = False
            self._context.report(Finding(sensor, Kind.STUCK, 0, at, at))
        if (day := self._context.local.day(at)) != self._day:
            self._day = day
            self._find_idle(day, at)
        if sensor.type == "motion" and sensor.site is Site.OUTDOORS:
            return
        self._end_rest(at)

        is_door = TYPES[sensor.type].role is Role.ENTRY and sensor.site in (Site.ENTRANCE, Site.OUTDOORS)
        self._door_at = at if is_door else self._door_at
        # A phone that is still at home outweighs a last movement in the hall, but not the front door.
        in_the_hall = sensor.site is Site.ENTRANCE and True not in self._context.around.people.values()
        if sensor.type == "motion":
            learned.last_stirred = sensor.key
        if at - self._door_at > _LEAVING and not in_the_hall:
            learned.rests = learned.rests or Spells(at)
            learned.rests.current = Spell(at, at)
            self._context.deadlines.set(self._check, HOME, at + _PATIENCE.least)

    def someone_came_or_went(self, at: float) -> None:
        """Take in that a person has arrived or left, which is a sign of life too."""
        self._end_rest(at)

    def _end_rest(self, at: float) -> None:
        if (spells := self._context.learned.rests) is None or (spell := spells.current) is None:
            return
        spells.current = None
        if spell.told:
            self._report(spell, at, ongoing=False)
        if at - spell.since < _LONGEST_REST:
            spells.learn(spell, at - spell.since, self._context.local.day(spell.since), _PATIENCE)

    def _check(self, _key: str, at: float) -> None:
        learned, local = self._context.learned, self._context.local
        if (spells := learned.rests) is None or (spell := spells.current) is None:
            return
        home = learned.routines.get(HOME)
        if spell.since - spells.first < _HISTORY or home is None or home.evidence() < _LIVED_IN:
            return
        due = max(
            self._after_waking(spell.since),
            spell.since + spells.precedent(spell.since, local.day(spell.since), _PATIENCE),
        )
        if at < due:
            self._context.deadlines.set(self._check, HOME, due)
        elif not self._context.around.everyone_away and not self._is_blind():
            spell.told = self._report(spell, at, ongoing=True)
            self._context.deadlines.set(self._check, HOME, at + max(_REFRESH, (at - spell.since) / 24))

    def _after_waking(self, since: float) -> float:
        """Return when enough waking hours will have passed."""
        at, awake = since, 0.0
        while awake < _PATIENCE.least:
            awake += _STEP * (_WAKING[0] <= self._context.local.hour(at) < _WAKING[1])
            at += _STEP
        return at

    def _is_blind(self) -> bool:
        learned = self._context.learned
        track = learned.tracks.get(learned.last_stirred or "")
        findings = (finding for situation in learned.open.values() for finding in situation.findings)
        outage = any(each.kind is Kind.OUTAGE and each.ongoing and each.sensor.type == "motion" for each in findings)
        return track is None or outage or self._context.around.all_silent or track.cadence.offline_since is not None

    def _report(self, spell: Spell, at: float, *, ongoing: bool) -> bool:
        learned = self._context.learned
        if (track := learned.tracks.get(learned.last_stirred or "")) is None:
            return False
        finding = Finding(
            track.sensor,
            Kind.INACTIVITY,
            0.65,
            spell.since,
            at,
            ongoing,
            pattern=Pattern.STILL,
            lasted=at - spell.since,
        )
        return self._context.report(finding)

    def _find_idle(self, today: int, at: float) -> None:
        """Report each sensor that saw something every day, and has seen nothing on the last ordinary days."""
        learned = self._context.learned
        if (home := learned.routines.get(HOME)) is None:
            return
        days = home.ordinary_days(today)
        for track in learned.tracks.values():
            cadence = track.cadence
            if track.idle or cadence.silent or at - track.changed < _IDLE_DAYS * DAY:
                continue
            if _was_busy(learned.routines.get(routine_key(track.sensor)), days, track.sensor):
                track.idle, lasted = True, at - track.changed
                self._context.report(
                    Finding(
                        track.sensor, Kind.STUCK, 0.45, track.changed, at, True, pattern=Pattern.UNUSED, lasted=lasted
                    )
                )


def _was_busy(routine: Routine | None, days: list[int], sensor: Sensor) -> bool:
    if routine is None or sensor.type not in ("motion", "door") or len(days) < _BUSY_DAYS + _IDLE_DAYS:
        return False
    before, lately = days[-_BUSY_DAYS - _IDLE_DAYS : -_IDLE_DAYS], days[-_IDLE_DAYS:]
    return all(day in routine.usual for day in before) and not any(day in routine.usual for day in lately)
