"""Find what has gone on for too long: water that runs, a door left open, a fridge that rests."""

from .conditions import Condition, Moment, conditions_of
from .context import Context
from .peaks import Peaks
from .readings import HOUR, MINUTE, TYPES, Role
from .situation import Finding, Kind, Pattern, Point
from .spells import Spell, Spells
from .tracks import Track

_REFRESH = 30 * MINUTE
_LONGEST_STEP = 40 * MINUTE
_TAKEN_BACK_WITHIN = 45 * MINUTE
"""One reading may be a glitch, or a step from a sensor that only reports changes."""
_LOST_SIGHT = 3 * HOUR
"""After such a gap in a sensor's readings, nobody knows whether its spell went on."""
_MISSED_READINGS, _LONGEST_PAUSE = 3.5, 110 * MINUTE
_LEVELS = frozenset((Kind.HOT, Kind.COLD, Kind.HUMID))


class Durations:
    """Times each sensor's spells in each of its conditions."""

    def __init__(self, context: Context) -> None:
        self._context = context

    def take(self, track: Track, reported: float, at: float, gap: float) -> None:
        """Time a reading, and make it the track's value. `gap` is the time since the one before."""
        sensor, under_way = track.sensor, False
        value, track.timed_from = sensor.measure(reported), track.timed_from or at
        if TYPES[sensor.type].rests and not track.at_fault(at):
            track.floor = track.floor or Peaks()
            track.floor.note(self._context.local.day(at), -value)
        for condition in conditions_of(sensor.type, sensor.site):
            spells = track.spells.get(condition.pattern)
            spell = spells.current if spells else None
            if spells and spell and spell.sampled and at - spell.last > _LOST_SIGHT and not spell.told:
                spell = spells.current = None
            if not condition.holds(track, value, spell):
                if spell is None:
                    continue
                spell.paused = spell.paused or at
            elif spell is None:
                spells = track.spells[condition.pattern] = spells or Spells(track.timed_from)
                spells.current = _begin(track, condition, value, at, gap)
            else:
                spell.last, spell.paused = at, None
                spell.peak = min(spell.peak, value) if condition.falls else max(spell.peak, value)
            under_way = True
        track.value, track.changed = reported, at
        if under_way:
            self._review(sensor.key, at)

    def resume(self, track: Track, now: float) -> None:
        """Carry on with the spells that were under way."""
        if any(spells.current for spells in track.spells.values()):
            self._context.deadlines.set(self._review, track.sensor.key, now + MINUTE)

    def forget(self, key: str) -> None:
        """Stop waiting on a sensor."""
        self._context.deadlines.cancel(self._review, key)

    def _review(self, key: str, at: float) -> None:
        track = self._context.learned.tracks[key]
        for condition in conditions_of(track.sensor.type, track.sensor.site):
            spells = track.spells.get(condition.pattern)
            if spells and spells.current and (due := self._judge(track, condition, spells, spells.current, at)):
                self._context.deadlines.set(self._review, key, due)

    def _judge(self, track: Track, condition: Condition, spells: Spells, spell: Spell, at: float) -> float | None:
        """Tell or end a spell if it is time to, and return when to look again without a reading."""
        local = self._context.local
        if spell.paused is not None:
            # Readings that are far apart may each miss an oven's element being on.
            pause = condition.pause and max(condition.pause, min(_MISSED_READINGS * spell.step, _LONGEST_PAUSE))
            if at < (over := spell.paused + pause):
                return over
            length = (spell.last if spell.sampled else spell.paused) - spell.since
            spells.current = None
            spells.learn(spell, length, local.day(spell.since), condition.patience)
            if spell.told:
                self._report(track, condition, spells, spell, spell.paused, ongoing=False)
            return None
        if spell.reported is not None:
            due = spell.reported + _REFRESH
        else:
            due = spell.since + spells.limit(spell, local.day(spell.since), condition.patience)
        if condition.patience.wary and spell.last == spell.since:
            due = max(due, spell.since + _TAKEN_BACK_WITHIN)
        # A sensor that reports often is given the time for one more reading.
        if at < due + (0 if at == spell.last else spell.step) or at == spell.since:
            return None if spell.sampled else max(due + spell.step, at + MINUTE)
        if (spell.sampled and at > spell.last) or track.cadence.offline_since is not None:
            return None
        if self._context.around.all_silent:
            return at + HOUR
        moment = Moment(track, spell, self._context.around, at, local.hour(at))
        known = spell.since - spells.first >= condition.history
        if spell.reported is not None or (known and condition.matters(moment)):
            spell.reported, spell.told = at, self._report(track, condition, spells, spell, at, ongoing=True)
        # After a day, the exact length no longer matters.
        again = _REFRESH if spell.reported else _REFRESH / 3
        return None if spell.sampled or not known else at + max(again, (at - spell.since) / 48)

    def _report(
        self, track: Track, condition: Condition, spells: Spells, spell: Spell, at: float, *, ongoing: bool
    ) -> bool:
        sensor = track.sensor
        points: tuple[Point, ...]
        if TYPES[sensor.type].role is Role.ENTRY:
            value, usual = None, None
            states = [(spell.since - MINUTE, 0.0), (spell.since, 1.0), *([] if ongoing else [(at, 0.0)])]
            points = tuple((when, state, None, None) for when, state in states)
        else:
            value = sensor.from_measure(spell.peak)
            usual, points = _plot(track, banded=condition.kind in _LEVELS)
        outdoors = self._context.around.outdoors(at) if condition.kind is Kind.COLD else None
        return self._context.report(
            Finding(
                sensor,
                condition.kind,
                condition.severity,
                spell.since,
                at,
                ongoing,
                value=value,
                usual=usual,
                trace=points,
                pattern=condition.pattern,
                lasted=at - spell.since,
                usually_lasts=spells.usual + spell.step * spell.sampled if spells.longest.past else None,
                outdoors=None if outdoors is None else sensor.from_measure(outdoors),
            )
        )


def _plot(track: Track, *, banded: bool) -> tuple[tuple[float, float] | None, tuple[Point, ...]]:
    """Return the range of an ordinary day, where that says something, and the recent readings beside it."""
    usual, baseline = None, track.baseline
    if banded and baseline and baseline.days:
        usual = track.sensor.from_standard(-baseline.lows.typical), track.sensor.from_standard(baseline.highs.typical)
    low, high = usual or (None, None)
    return usual, tuple((at, value, low, high) for at, value in track.recent)


def _begin(track: Track, condition: Condition, value: float, at: float, gap: float) -> Spell:
    cadence, sensor_type = track.cadence, TYPES[track.sensor.type]
    if sensor_type.role is Role.ENTRY:
        return Spell(at, at)
    regular = 0 < cadence.gaps.typical <= HOUR
    sampled = cadence.heartbeat > 0.5 or (sensor_type.restless and regular) or condition.pattern is Pattern.UNCHANGED
    return Spell(at, at, value, min(gap, _LONGEST_STEP) if regular or sampled else 0.0, sampled)
