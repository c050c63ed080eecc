"""Find the moments of the past at which a trigger would have fired."""

import heapq
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from math import inf
from typing import NamedTuple, assert_never

from ...language.rules.form import (
    DAY,
    At,
    AtTimeOf,
    Becomes,
    CalendarEvent,
    Changes,
    Every,
    Moment,
    Moves,
    Pressed,
    Recurs,
    Situation,
    Startup,
    State,
    TimerEnds,
    Totals,
    Trigger,
)
from .conditions import MISSING, combined, is_offline, matcher, time_held
from .past import Past, Track
from .tallies import counted, moved, totalled

EVENT_TYPE = "event_type"
TIMER_TRANSITION = "last_transition"


class Firing(NamedTuple):
    """A trigger fires, because of an entity or (with an empty id) of the clock."""

    time: float
    entity_id: str = ""
    found: bool = False
    """Nothing was seen to change: it was found so at the start, or after a dropout."""


@dataclass(frozen=True, slots=True)
class Spell:
    """A stretch in which a state is true, and the entry that began it."""

    start: float
    end: float
    entity_id: str
    track: Track
    index: int


def firings(trigger: Trigger, past: Past) -> Iterable[Firing]:
    """Return each firing, in no particular order."""
    match trigger:
        case Startup():
            return [Firing(past.start, found=True)]
        case At(moment):
            return map(Firing, past.almanac.daily(moment, past.start, past.end))
        case AtTimeOf():
            return map(Firing, _times_held(trigger, past))
        case Every(seconds):
            return map(Firing, past.almanac.regular(seconds, past.start, past.end))
        case CalendarEvent(entity, end, offset, words):
            edges = (each.end if end else each.start for each in past.appointments(entity, words))
            return (Firing(past.almanac.shifted(edge, offset), entity) for edge in edges)
        case Changes():
            return _alterations(trigger, past)
        case TimerEnds(entities, cancelled):
            return _changes(entities, TIMER_TRANSITION, ("cancelled" if cancelled else "finished",), past)
        case Becomes():
            return _becomings(trigger, past)
        case Moves(reading):
            return (Firing(time, reading.entity) for time in moved(trigger, past))
        case Recurs(inner, times, within):
            each = [firing for firing in firings(inner, past) if firing.time >= past.start]
            causes = {firing.time: firing.entity_id for firing in each}
            return (Firing(time, causes[time]) for time in counted((one.time for one in each), times, within, past))
        case Totals(state, seconds):
            stretches = ((spell.start, spell.end) for spell in spells(state, past, together=True))
            return map(Firing, totalled(stretches, seconds, past))
        case Situation() | Pressed():
            return ()  # These aren't in the history.
        case _:
            assert_never(trigger)


def spells(state: State, past: Past, *, together: bool = False) -> Iterator[Spell]:
    """Yield the stretches in which a state is true: for each entity by itself, unless `every` or `together`."""
    tracks = {entity_id: _track(state, entity_id, past) for entity_id in state.entities}
    for group in [[*tracks]] if state.every or together else [[entity_id] for entity_id in tracks]:
        true, begun = 0, None
        for time, entity_id, index, now in heapq.merge(*(_flips(state, each, tracks[each]) for each in group)):
            true += 1 if now else -1
            if true >= (len(group) if state.every else 1):
                begun = begun or Spell(time, inf, entity_id, tracks[entity_id], index)
            elif begun:
                yield replace(begun, end=time)
                begun = None
        if begun:
            yield begun


def _track(state: State, entity_id: str, past: Past) -> Track:
    """Return the history of what a state tests, which may be the sum or the difference of two readings."""
    track = past.track(entity_id)
    if not state.minus:
        return track
    times = sorted({*track.times, *past.track(state.minus.entity).times})
    values = [combined(state, past, entity_id, time) for time in times]
    states = [MISSING if value is None else str(value) for value in values]
    return Track(times, states, {state.attribute: values} if state.attribute else {})


def _flips(state: State, entity_id: str, track: Track) -> Iterator[tuple[float, str, int, bool]]:
    before = False
    for index, now in enumerate(map(matcher(state.match), track.values(state.attribute))):
        if now is not before:
            before = now
            yield track.times[index], entity_id, index, now


def _becomings(trigger: Becomes, past: Past) -> Iterator[Firing]:
    for spell in spells(trigger.state, past, together=trigger.together):
        due = spell.start + trigger.held
        # With no earlier entry the entity is new, or the recorder has purged whatever came before.
        found = spell.index == 0 or is_offline(spell.track.states[spell.index - 1])
        if spell.start > past.start and due < spell.end and (trigger.returning or not found) and _was(trigger, spell):
            yield Firing(due, spell.entity_id, found)


def _was(trigger: Becomes, spell: Spell) -> bool:
    """Judge what the entity was just before."""
    track, earlier = spell.track, spell.index - 1
    if earlier < 0:
        return not trigger.was and not trigger.was_for
    if trigger.was and not matcher(trigger.was)(track.values(trigger.state.attribute)[earlier]):
        return False
    return not trigger.was_for or spell.start - track.changed(earlier) >= trigger.was_for


def _changes(entities: tuple[str, ...], attribute: str, kinds: tuple[str, ...], past: Past) -> Iterator[Firing]:
    for entity_id in entities:
        track = past.track(entity_id)
        values = track.values(attribute)
        for index in range(max(1, track.index(past.start) + 1), track.index(past.end) + 1):
            before, now = track.states[index - 1], track.states[index]
            changed = now != before and before not in ("unavailable", MISSING) and not is_offline(now)
            if changed and (not kinds or values[index] in kinds):
                yield Firing(track.times[index], entity_id)


def _alterations(trigger: Changes, past: Past) -> Iterator[Firing]:
    if trigger.held:
        return _unchanged(trigger, past)
    if trigger.attribute:
        return _attribute_changes(trigger.entities, trigger.attribute, past)
    return _changes(trigger.entities, EVENT_TYPE, trigger.kinds, past)


def _unchanged(trigger: Changes, past: Past) -> Iterator[Firing]:
    for time, entity_id, _ in firings(replace(trigger, held=0), past):
        track = past.track(entity_id)
        values = track.values(trigger.attribute)[track.index(time) : track.index(time + trigger.held) + 1]
        if all(each == values[0] for each in values):
            yield Firing(time + trigger.held, entity_id)


def _attribute_changes(entities: tuple[str, ...], attribute: str, past: Past) -> Iterator[Firing]:
    for entity_id in entities:
        track = past.track(entity_id)
        for time, (before, now) in zip(track.times[1:], pairwise(track.values(attribute)), strict=True):
            if time > past.start and now != before and None not in (before, now):
                yield Firing(time, entity_id)


def _times_held(trigger: AtTimeOf, past: Past) -> Iterator[float]:
    """Yield each time that came while the entity held it."""
    track = past.track(trigger.entity)
    for since, until, state in zip(track.times, [*track.times[1:], past.end], track.states, strict=False):
        start, held = max(since, past.start), time_held(state, past)
        if isinstance(held, Moment):
            seconds = (held.seconds + trigger.offset) % DAY
            for time in past.almanac.daily(Moment(seconds), start, until):
                # A helper's time that the clocks skip comes right at the jump.
                yield time if past.almanac.on_the_clock(time) == seconds else time - time % 60
        elif held is not None and start < held + trigger.offset <= until:
            yield held + trigger.offset
