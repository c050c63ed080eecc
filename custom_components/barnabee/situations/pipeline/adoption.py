"""Join what was learned from the recorder to what has been learned live."""

from .situation import Pattern
from .spells import Spells
from .tracks import Learned, Track


def adopt(live: Learned, history: Learned) -> None:
    """Take over each part of which the history knows more. Nobody was told of what the history found."""
    for key, past in history.tracks.items():
        if (track := live.tracks.get(key)) and track.sensor.type == past.sensor.type:
            _adopt_track(track, past)
    for key, routine in history.routines.items():
        if (own := live.routines.get(key)) is None or routine.first_day < own.first_day:
            for day, bits in own.usual.items() if own else ():
                routine.usual[day] = routine.usual.get(day, 0) | bits
            live.routines[key] = routine
    if history.rests and (live.rests is None or history.rests.first < live.rests.first):
        history.rests.current = live.rests.current if live.rests else None
        live.rests = history.rests
    live.knows_history = True


def _adopt_track(track: Track, past: Track) -> None:
    if past.baseline and past.baseline.days > (track.baseline.days if track.baseline else 0):
        track.baseline, track.recent = past.baseline, past.recent
    if past.floor and len(past.floor.past) > len(track.floor.past if track.floor else ()):
        track.floor = past.floor
    if track.charge and past.charge and not track.charge.recharged:
        track.charge.recharged = past.charge.recharged
    track.resets |= past.resets
    track.greets |= past.greets
    track.baking_days = track.baking_days or past.baking_days
    track.away_days = track.away_days or past.away_days
    if past.timed_from and track.timed_from and past.timed_from < track.timed_from:
        _adopt_spells(track, past, track.timed_from, past.timed_from)


def _adopt_spells(track: Track, past: Track, live_from: float, first: float) -> None:
    track.timed_from = first
    for spells in track.spells.values():
        spells.first = first
    for pattern, spells in past.spells.items():
        current = track.spells[pattern].current if pattern in track.spells else None
        if current and spells.current:
            current.since = spells.current.since
        if pattern is not Pattern.UNCHANGED:
            spells.current, track.spells[pattern] = current, spells
    # The recorder keeps only changes, so it can't show how long a sensor repeats itself.
    track.spells.setdefault(Pattern.UNCHANGED, Spells(live_from)).first = live_from
