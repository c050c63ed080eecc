"""Find measurements that leave their usual range, and stay out."""

from dataclasses import replace
from math import isinf

from .baseline import KNOWN_AFTER_DAYS, Baseline
from .conditions import conditions_of
from .context import Context
from .explanations import is_explained
from .readings import DAY, HOUR, MINUTE, TYPES, SensorType, Site
from .situation import URGENT_ABOVE, WORTH_TELLING, Finding, Kind, Point
from .tracks import NEW_USUAL_AFTER, Excursion, Track

_KINDS = {"temperature": (Kind.COLD, Kind.HOT), "humidity": (Kind.DRY, Kind.HUMID)}
_LEAST_READINGS = 10
_RANGE_KNOWN_AFTER_DAYS = 7
_BEYOND_HABIT = 1.25
_FAMILIAR = 1.6
_MINOR_EXCESS = 0.8
_OVER_EXCESS = 0.4
_STARK_EXCESS, _STARK_READINGS = 2, 3
_LONGEST_DOUBT = 70 * MINUTE
_EXPLAINED = 0.3
_FRIDGE_RECOVERS = 3 * HOUR
_PASSING = 6 * HOUR
_UNTOLD_FOR = 2 * DAY
_NEVER_NEWS = (Site.OUTDOORS, Site.VEHICLE, Site.COOKER)
"""The weather is no news, and neither is a hot oven."""
_MOST_WITNESSES = 500
_REFRESH = 30 * MINUTE
_ROOM = (10, 35)
_PIPES_FREEZE, _HEAT_ALARM = 3, 57  # °C. A fixed-temperature heat detector trips at 57.


class Levels:
    """Judges each reading against its sensor's baseline."""

    def __init__(self, context: Context, z_threshold: float) -> None:
        self._context = context
        self._threshold = z_threshold
        self._last_far: dict[tuple[str | None, str], Track] = {}
        """For each zone and type, the last sensor to go far out."""

    def take(self, track: Track, reported: float, at: float, *, quiet: bool) -> None:
        """Judge a reading, unless it is only a baseline, and learn from it, unless it is part of what was told."""
        sensor_type, value = TYPES[track.sensor.type], track.sensor.to_standard(reported)
        if sensor_type.material is not None and isinf(sensor_type.material):
            return
        if track.at_fault(at):
            self._hand_over(track, at)
            return
        if (baseline := track.baseline) is None:
            track.baseline = Baseline(value, at)
            return
        local = self._context.local.seconds(at)
        material = sensor_type.material or _own_scale(baseline)
        if not quiet and track.sensor.site not in _NEVER_NEWS and (baseline.count >= _LEAST_READINGS or baseline.days):
            self._judge(track, baseline, value, at, int(local % DAY // HOUR), material)
        if track.excursion and track.excursion.told and baseline.days >= KNOWN_AFTER_DAYS:
            return
        # At first there is nothing to clip to: the very first reading may be the odd one.
        early = baseline.count < _LEAST_READINGS
        baseline.learn(value, at, local, abs(value - baseline.level) if early else material / 2)

    def forget(self, key: str) -> None:
        """Stop waiting on a sensor."""
        self._context.deadlines.cancel(self._review, key)

    def _hand_over(self, track: Track, at: float) -> None:
        """End an excursion, now that the sensor is told for how long it has been so."""
        if run := track.excursion:
            kinds = (
                each.kind for each in conditions_of(track.sensor.type, track.sensor.site) if track.is_in(each.pattern)
            )
            if run.reported and run.reported.kind in kinds:
                run.reported = None
            self._end(track, run, at)

    def _judge(self, track: Track, baseline: Baseline, value: float, at: float, hour: int, material: float) -> None:
        sensor_type = TYPES[track.sensor.type]
        expected, spread = baseline.expected(hour), max(baseline.spread(hour), material / 20)
        run = track.excursion
        jump = (
            run.jump if run and run.rising == (value > expected) else _jump(baseline, material, rising=value > expected)
        )
        excess, distance = _excess(baseline, value, expected, jump, material)
        z, rising = abs(distance) / spread, distance > 0
        recovered = abs(value - baseline.settled - baseline.profile[hour]) < material / 2
        if recovered or (sensor_type.rises_only and not rising):
            excess = 0
        if run and at - run.since > (NEW_USUAL_AFTER if run.told else _UNTOLD_FOR):
            baseline.adopt(value, hour)
            excess = 0
        if run and (excess < _OVER_EXCESS or rising != run.rising):
            if run.told and at - run.since <= _PASSING:
                baseline.note_peak(run.peak, self._context.local.day(at), hour)
            self._end(track, run, at)
            run = None
        if run is None:
            if excess < _MINOR_EXCESS or z <= self._threshold:
                return
            usual = self._usual(baseline, sensor_type, hour, material)
            run = track.excursion = Excursion(rising, at, value, usual, z, jump)
        if excess >= 1 and z > self._threshold:
            run.far_since = run.far_since or at
            run.far_count += 1
            run.borne_out |= self._has_witness(track, run)
            run.excess = max(run.excess, excess)
        else:
            run.far_since, run.far_count = None, 0
        if (value > run.peak) == rising:
            run.peak, run.z = value, max(z, run.z)
        self._review(track.sensor.key, at)

    def _has_witness(self, track: Track, run: Excursion) -> bool:
        """Say whether another device in the zone is far out on the same side."""
        sensor = track.sensor
        other = self._last_far.get((sensor.zone, sensor.type))
        if len(self._last_far) > _MOST_WITNESSES:
            self._last_far.clear()
        self._last_far[sensor.zone, sensor.type] = track
        if other is None or sensor.zone is None or other.sensor.device == sensor.device or other.excursion is None:
            return False
        return other.excursion.far_since is not None and other.excursion.rising == run.rising

    def _review(self, key: str, at: float) -> None:
        track = self._context.learned.tracks.get(key)
        if track is None or (run := track.excursion) is None or track.baseline is None:
            return
        severity = 0.2
        if run.far_since is not None:
            due = run.far_since + _patience(track, run)
            if at >= due:
                explained = is_explained(track, run, self._context.around, at)
                severity = _EXPLAINED if explained else _severity(track, track.baseline, run)
            else:
                self._context.deadlines.set(self._review, key, due)
        last = run.reported
        if last is None or severity >= last.severity + 0.05 or at - last.at >= _REFRESH:
            self._report(track, run, max(severity, last.severity if last else 0), at, ongoing=True)

    def _end(self, track: Track, run: Excursion, at: float) -> None:
        track.excursion = None
        self.forget(track.sensor.key)
        if run.reported:
            self._report(track, run, run.reported.severity, at, ongoing=False)

    def _report(self, track: Track, run: Excursion, severity: float, at: float, *, ongoing: bool) -> None:
        sensor = track.sensor
        finding = Finding(
            sensor,
            _KINDS.get(sensor.type, (Kind.LOW, Kind.HIGH))[run.rising],
            severity,
            run.since,
            at,
            ongoing,
            value=sensor.from_standard(run.peak),
            usual=(sensor.from_standard(run.usual[0]), sensor.from_standard(run.usual[1])),
            z=round(run.z, 1),
            trace=self._trace(track, run),
        )
        run.reported = replace(finding, trace=())
        run.told = self._context.report(finding) and severity >= WORTH_TELLING

    def _trace(self, track: Track, run: Excursion) -> tuple[Point, ...]:
        """Return the recent readings, each with the range that was usual before the excursion moved the level."""
        baseline, sensor = track.baseline, track.sensor
        assert baseline
        hour_of, half = self._context.local.hour, (run.usual[1] - run.usual[0]) / 2
        level = run.usual[0] + half - baseline.profile[int(hour_of(run.since))]
        middles = (level + baseline.profile[int(hour_of(at))] for at, _ in track.recent)
        lowest = _lowest(baseline, TYPES[sensor.type])
        return tuple(
            (at, value, sensor.from_standard(max(lowest, middle - half)), sensor.from_standard(middle + half))
            for (at, value), middle in zip(track.recent, middles, strict=True)
        )

    def _usual(self, baseline: Baseline, sensor_type: SensorType, hour: int, material: float) -> tuple[float, float]:
        expected = baseline.expected(hour)
        if baseline.days >= _RANGE_KNOWN_AFTER_DAYS:  # A slow drift has taken the level along.
            expected = max(-baseline.lows.habit, min(baseline.highs.habit, expected))
        half = max(self._threshold * baseline.spread(hour), material / 4)
        return max(_lowest(baseline, sensor_type), expected - half), min(sensor_type.highest, expected + half)


def _lowest(baseline: Baseline, sensor_type: SensorType) -> float:
    """Return where a usual range must stop. A quantity that has never been negative can't usually be."""
    never_negative = sensor_type.material is None and max(baseline.lows.habit, baseline.lows.today or 0) <= 0
    return 0.0 if never_negative else sensor_type.lowest


def _own_scale(baseline: Baseline) -> float:
    """Stand in for a material change, where the type doesn't give one."""
    return max(baseline.highs.habit + baseline.lows.habit, abs(baseline.level) / 4, 8 * baseline.deviation, 1e-3)


def _jump(baseline: Baseline, material: float, *, rising: bool) -> float:
    """Return the least departure that is worth telling: more than its habits, and than it did just the other day."""
    peaks = baseline.rises if rising else baseline.falls
    least = material if baseline.days >= KNOWN_AFTER_DAYS else 2 * material
    return max(least, _BEYOND_HABIT * max(peaks.habit, peaks.lately))


def _excess(baseline: Baseline, value: float, expected: float, jump: float, material: float) -> tuple[float, float]:
    """Return how far out a value is, where 1 is worth telling, and its signed distance from what is usual.

    It may be a jump from what was expected. Or it may have crept, too slowly for that, out of the last weeks' range.
    """
    distance = value - expected
    excess = abs(distance) / jump
    if baseline.days >= KNOWN_AFTER_DAYS:
        peaks, sign = (baseline.highs, 1) if distance > 0 else (baseline.lows, -1)
        if sign * value < max(peaks.habit, peaks.lately) + material / 4:
            excess = min(excess, abs(distance) / (_FAMILIAR * material))  # It often goes there, only at another hour.
    if baseline.days >= _RANGE_KNOWN_AFTER_DAYS:
        for peaks, sign in ((baseline.highs, 1), (baseline.lows, -1)):
            beyond = sign * value - peaks.habit
            if (crept := min(beyond, sign * value - peaks.record + material * 0.75) / material) > excess:
                excess, distance = crept, sign * beyond
    return excess, distance


def _patience(track: Track, run: Excursion) -> float:
    """Return how long a far reading must stand before it is believed."""
    sensor_type = TYPES[track.sensor.type]
    if track.sensor.site is Site.FRIDGE:
        return _FRIDGE_RECOVERS  # It warms each time that it defrosts or is filled.
    stark = run.far_count >= _STARK_READINGS and run.excess >= _STARK_EXCESS
    if sensor_type.material and (stark or run.borne_out):
        return 0
    if run.far_count > 1:
        return sensor_type.dwell
    # One reading may be a glitch, or a step from a sensor that only reports changes. Give it time to take it back.
    return max(sensor_type.dwell, min(1.5 * track.cadence.gaps.typical, _LONGEST_DOUBT))


def _severity(track: Track, baseline: Baseline, run: Excursion) -> float:
    if TYPES[track.sensor.type].material is None and baseline.days < _RANGE_KNOWN_AFTER_DAYS:
        return 0.3
    in_a_room = (
        track.sensor.type == "temperature" and not track.sensor.site and _ROOM[0] <= sum(run.usual) / 2 <= _ROOM[1]
    )
    if in_a_room and baseline.days >= KNOWN_AFTER_DAYS:
        never_near = -baseline.lows.habit >= _ROOM[0] and baseline.highs.habit <= _ROOM[1]
        if never_near and not _PIPES_FREEZE < run.peak < _HEAT_ALARM:
            return URGENT_ABOVE
    return round(min(0.65, WORTH_TELLING + 0.05 + 0.1 * (run.excess - 1)), 2)
