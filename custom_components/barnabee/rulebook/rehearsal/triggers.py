"""Find the moments of the past at which a trigger would have fired."""

import heapq
from collections.abc import Iterator
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from ...language.rules.form import At, Becomes, Changes, Every, Startup, State, Trigger
from .conditions import MISSING, is_offline, matcher
from .past import Past, Track


class Firing(NamedTuple):
    """A trigger fires, because of an entity or (with an empty id) of the clock."""

    time: float
    entity_id: str = ""


@dataclass(frozen=True, slots=True)
class Spell:
    """A stretch in which a state is true, and the entry that began it."""

    start: float
    end: float
    entity_id: str
    index: int


def firings(trigger: Trigger, past: Past) -> Iterator[Firing]:
    """Yield each firing, in no particular order. Situations aren't in the history, so their trigger never fires."""
    match trigger:
        case Startup():
            yield Firing(past.start)
        case At(moment):
            yield from map(Firing, past.almanac.daily(moment, past.start, past.end))
        case Every(seconds):
            yield from map(Firing, past.almanac.regular(seconds, past.start, past.end))
        case Changes(entities):
            for entity_id in entities:
                yield from _changes(entity_id, past)
        case Becomes(state, held):
            for spell in spells(state, past, together=trigger.together):
                due = spell.start + held
                if spell.start > past.start and due < spell.end and due <= past.end and _counts(trigger, spell, past):
                    yield Firing(due, spell.entity_id)


def spells(state: State, past: Past, *, together: bool = False) -> Iterator[Spell]:
    """Yield the stretches in which a state is true: for each entity by itself, unless `every` or `together`."""
    entities = tuple(dict.fromkeys(state.entities))
    for group in [entities] if state.every or together else [(entity_id,) for entity_id in entities]:
        true, begun = 0, None
        for time, entity_id, index, now in heapq.merge(*(_flips(state, each, past.track(each)) for each in group)):
            true += 1 if now else -1
            if true >= (len(group) if state.every else 1):
                begun = begun or (time, entity_id, index)
            elif begun:
                yield Spell(begun[0], time, begun[1], begun[2])
                begun = None
        if begun:
            yield Spell(begun[0], inf, begun[1], begun[2])


def _flips(state: State, entity_id: str, track: Track) -> Iterator[tuple[float, str, int, bool]]:
    before = False
    for index, now in enumerate(map(matcher(state.match), track.values(state.attribute))):
        if now is not before:
            before = now
            yield track.times[index], entity_id, index, now


def _counts(trigger: Becomes, spell: Spell, past: Past) -> bool:
    """Judge what the entity was just before."""
    if spell.index == 0:
        # The entity is new, or the recorder has purged whatever came before.
        return trigger.returning and not trigger.was and not trigger.was_for
    track, earlier = past.track(spell.entity_id), spell.index - 1
    if not trigger.returning and is_offline(track.states[earlier]):
        return False
    if trigger.was and not matcher(trigger.was)(track.values(trigger.state.attribute)[earlier]):
        return False
    return not trigger.was_for or spell.start - track.changed(earlier) >= trigger.was_for


def _changes(entity_id: str, past: Past) -> Iterator[Firing]:
    track = past.track(entity_id)
    for index in range(max(1, track.index(past.start) + 1), track.index(past.end) + 1):
        before, now = track.states[index - 1], track.states[index]
        if now != before and before not in ("unavailable", MISSING) and not is_offline(now):
            yield Firing(track.times[index], entity_id)
