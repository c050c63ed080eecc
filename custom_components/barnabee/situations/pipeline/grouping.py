"""Gather findings into situations, and follow each until it is over."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from homeassistant.util.ulid import ulid_at_time

from ..floor_plan import FloorPlan
from .deadlines import Deadlines
from .local_time import LocalTime
from .readings import DAY, HOUR, MINUTE, Site
from .situation import (
    PRESSING,
    URGENT_ABOVE,
    WORTH_TELLING,
    Category,
    Change,
    Finding,
    Grade,
    Kind,
    Pattern,
    Phase,
    Situation,
)
from .wording import summarise

MAX_OPEN = 200
MAX_FINDINGS = 50
_MAX_POINTS = 96
_SAME_ONSET = 3 * HOUR
_SAME_CHANGE = 6 * HOUR
"""Rooms that cool or warm together take this long to follow each other."""
_AIR = frozenset((Kind.HOT, Kind.COLD, Kind.HUMID, Kind.DRY))
_GRAVEST_INFERENCE = 0.9
_NIGHT = (22, 6)
_LINGER = {
    Category.SAFETY: MINUTE,
    Category.ENVIRONMENT: HOUR,
    Category.ACTIVITY: 30 * MINUTE,
    Category.DEVICE: HOUR,
}
_FLICKER = 10.0
"""An alarm that is back within these seconds has not stopped."""
_CHATTERING = 3
"""After this many onsets in one situation, an alarm must pause for a minute to be news."""
_GIVE_UP = 30 * DAY


class Grouping:
    """The open situations. `changes` collects what is to be told or stored."""

    def __init__(
        self,
        situations: dict[str, Situation],
        plan: Callable[[], FloorPlan],
        local: LocalTime,
        deadlines: Deadlines,
        window: float,
    ) -> None:
        self.changes: list[Change] = []
        self._open = situations
        self._plan = plan
        self._local = local
        self._deadlines = deadlines
        self._window = window
        self._batching: set[str] = set()
        self._holder = {(f.sensor.key, f.kind): each.id for each in situations.values() for f in each.findings}
        for situation in situations.values():
            deadlines.set(self._close_if_over, situation.id, _end(situation))

    def holds(self, finding: Finding) -> bool:
        """Say whether an open situation already has this sensor, for this kind."""
        return (finding.sensor.key, finding.kind) in self._holder

    def add(self, finding: Finding) -> None:
        """Take in a finding. One of no severity only ends an earlier one."""
        held = self._holder.get((finding.sensor.key, finding.kind))
        if held is None and not finding.severity:
            return
        before = self._open[held] if held else self._home_for(finding)
        if before is None:
            if len(self._open) >= MAX_OPEN:
                least = min(self._open.values(), key=lambda each: each.severity)
                if finding.severity <= least.severity and finding.kind.category is not Category.SAFETY:
                    return
                self._close(least, finding.at)
            night = not _NIGHT[1] <= self._local.hour(finding.since) < _NIGHT[0]
            before = Situation(ulid_at_time(finding.at), (), 0, finding.at, "", night)
            self._batching.add(before.id)
            self._deadlines.set(self._release, before.id, finding.at + self._window)
        elif not held and len(before.findings) >= MAX_FINDINGS:
            return
        after = self._open[before.id] = self._with(before, finding)
        self._holder[finding.sensor.key, finding.kind] = after.id

        if after.id in self._batching:
            if finding.kind.category is Category.SAFETY:
                self._release(after.id, finding.at)
        else:
            self.changes.append(Change(_phase(before, after, finding), after))
        self._deadlines.set(self._close_if_over, after.id, max(_end(after), finding.at))

    def let_go(self, key: str, at: float, kinds: Iterable[Kind] = Kind) -> None:
        """End what is ongoing about a sensor."""
        for kind in kinds:
            if held := self._holder.get((key, kind)):
                finding = next(f for f in self._open[held].findings if f.sensor.key == key and f.kind is kind)
                if finding.ongoing:
                    self.add(replace(finding, severity=0, at=at, ongoing=False, trace=()))

    def _home_for(self, finding: Finding) -> Situation | None:
        """Return the open situation that a new finding belongs to."""
        plan = self._plan()
        fitting = (each for each in self._open.values() if self._belongs(finding, each, plan))
        return max(fitting, key=lambda each: each.severity, default=None)

    def _belongs(self, finding: Finding, situation: Situation, plan: FloorPlan) -> bool:
        kind, sensor, first = finding.kind, finding.sensor, situation.findings[0]
        if Category.DEVICE in (kind.category, first.kind.category):
            # Sensors that fell silent together have one cause, wherever they are.
            together = kind in (Kind.SILENT, Kind.OUTAGE) and abs(finding.since - first.since) <= _SAME_ONSET
            return kind is first.kind and (together or sensor.device == first.sensor.device)
        if kind.category is Category.ENVIRONMENT and any(_one_cause(finding, each) for each in situation.findings):
            return True
        around = plan.around(sensor.zone)
        if not any(f.sensor.zone in around or f.sensor.device == sensor.device for f in situation.findings):
            return False
        fresh = finding.at - situation.raised <= self._window
        if kind.category is Category.SAFETY:
            # An alarm is news in itself. It joins only what nobody has been told, or the same alarm just raised.
            sounding = any(f.ongoing and f.kind is kind for f in situation.findings)
            joins = situation.id in self._batching or (fresh and kind is first.kind and sounding)
            return joins and len(situation.findings) < MAX_FINDINGS
        if finding.pattern:
            return False  # A second door that is left open is news of its own.
        return fresh or situation.id in self._batching or any(f.kind is kind for f in situation.findings)

    def _with(self, situation: Situation, finding: Finding) -> Situation:
        findings = list(situation.findings)
        for index, old in enumerate(findings):
            if old.sensor.key == finding.sensor.key and old.kind is finding.kind:
                findings[index] = _merged(old, finding)
                break
        else:
            findings.append(finding)
        findings.sort(key=lambda each: -each.severity)
        severity = max(situation.severity, _severity(findings))
        return replace(
            situation,
            findings=tuple(findings),
            severity=severity,
            raised=finding.at if Grade.of(severity) > situation.grade else situation.raised,
            summary=summarise(findings, self._plan(), self._local.zone),
        )

    def _release(self, situation_id: str, at: float) -> None:
        self._batching.discard(situation_id)
        self._deadlines.cancel(self._release, situation_id)
        situation = self._open[situation_id] = replace(self._open[situation_id], raised=at)
        self.changes.append(Change(Phase.UPDATED if situation.grade is Grade.MINOR else Phase.RAISED, situation))

    def _close_if_over(self, situation_id: str, at: float) -> None:
        situation = self._open[situation_id]
        if (end := _end(situation)) > at:
            self._deadlines.set(self._close_if_over, situation_id, end)
        else:
            self._close(situation, max(finding.at for finding in situation.findings))

    def _close(self, situation: Situation, at: float) -> None:
        if situation.id in self._batching:
            self._release(situation.id, at)
        self._deadlines.cancel(self._close_if_over, situation.id)
        situation = self._open.pop(situation.id)
        for finding in situation.findings:
            del self._holder[finding.sensor.key, finding.kind]
        self.changes.append(Change(Phase.CLOSED, replace(situation, closed=max(at, situation.raised))))


def _one_cause(new: Finding, old: Finding) -> bool:
    """Say whether two findings about the environment surely have one cause, wherever they are."""
    if not old.ongoing or old.kind.category is not Category.ENVIRONMENT:
        return False
    if new.sensor.key == old.sensor.key:
        return True
    kinds, same_room = {new.kind, old.kind}, new.sensor.zone is not None and new.sensor.zone == old.sensor.zone
    apart = abs(new.since - old.since)
    if kinds <= {Kind.RUNNING, Kind.BURST} or (kinds == {Kind.LEFT_ON} and same_room):
        return apart <= HOUR  # The main meter sees what the tap does, and a plug what the oven's probe does.
    if new.sensor.site is old.sensor.site is Site.FRIDGE:
        return same_room
    if new.sensor.site or old.sensor.site or not kinds <= _AIR:
        return False
    if Pattern.HEATING_FAILED in (new.pattern, old.pattern):
        # Air that cools gets more humid, too.
        return kinds <= {Kind.COLD, Kind.HUMID}
    return new.kind is old.kind and (same_room or apart <= _SAME_CHANGE)


def _merged(old: Finding, new: Finding) -> Finding:
    """Keep the worst of two findings about one sensor, and the whole of their readings."""
    # How long something has lasted says more than how far it went.
    worse = new if new.severity >= old.severity or (new.pattern and not old.pattern) else old
    worse = replace(old if old.pattern and not new.pattern else worse, severity=max(new.severity, old.severity))
    points = sorted({point[0]: point for point in (*new.trace, *old.trace)}.values(), key=lambda point: point[0])
    if len(points) > _MAX_POINTS:  # Keep how it began and how it stands.
        points = points[: _MAX_POINTS // 2] + points[-_MAX_POINTS // 2 :]
    count = old.count + bool(new.severity and new.since != old.since and new.since >= old.at)
    return replace(worse, since=old.since, at=new.at, ongoing=new.ongoing, count=count, trace=tuple(points))


def _severity(findings: list[Finding]) -> float:
    """Return the gravest finding's severity, raised a little by each other device that bears it out.

    That never makes a minor thing worth telling, and makes urgent only what was already on the brink.
    """
    top = findings[0].severity
    category = findings[0].kind.category
    if category is Category.DEVICE:
        return top
    gravest = 1.0 if category is Category.SAFETY else max(top, _GRAVEST_INFERENCE)
    ceiling = gravest if top >= URGENT_ABOVE else URGENT_ABOVE if top >= WORTH_TELLING else WORTH_TELLING - 0.05
    return round(min(ceiling, top + 0.05 * (len({finding.sensor.device for finding in findings}) - 1)), 2)


def _phase(before: Situation, after: Situation, finding: Finding) -> Phase:
    if after.grade > before.grade:
        return Phase.RAISED if before.grade is Grade.MINOR else Phase.ESCALATED
    alarm = finding.kind.category is Category.SAFETY
    if alarm and finding.ongoing and (after.zones != before.zones or _sounds_anew(before, finding)):
        return Phase.ESCALATED
    if finding.severity > URGENT_ABOVE and not alarm and _is_new_damage(before, finding):
        return Phase.ESCALATED
    changed = after.severity != before.severity or len(after.findings) != len(before.findings)
    return Phase.UPDATED if changed else Phase.REDRAWN


def _is_new_damage(situation: Situation, finding: Finding) -> bool:
    return all(each.pattern is not finding.pattern for each in situation.findings)


def _sounds_anew(situation: Situation, finding: Finding) -> bool:
    """Say whether an alarm begins again after a pause, in a situation that is still open."""
    earlier = (f for f in situation.findings if f.sensor.key == finding.sensor.key and f.kind is finding.kind)
    return any(finding.at - f.at >= (_FLICKER if f.count < _CHATTERING else MINUTE) for f in earlier)


def _end(situation: Situation) -> float:
    """Return when it will be over, if nothing more is heard."""
    return max(f.at + (_GIVE_UP if f.ongoing else _linger(f.kind)) for f in situation.findings)


def _linger(kind: Kind) -> float:
    """Return how long a situation stays open in case it comes back. A door that is left open anew is news."""
    return MINUTE if kind in PRESSING and kind is not Kind.OUTAGE else _LINGER[kind.category]
