"""Answer "how long was it on?" and "how often did it open?", from the spells that a thing spent in a state."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from itertools import pairwise

from homeassistant.const import STATE_UNAVAILABLE

from ...language.meaning import Action, Target, Verb
from ...language.names.fit import with_climate_noun
from ...language.names.resolve import Missing
from ...language.names.things import Thing
from ...language.targeting.aim import Doubt
from ...ports import Reply
from ..phrasing import counted, duration, group_of, is_or_are, moment_words, name_of, sentence
from .conditions import can_be, is_in
from .recorded import NO_RECORDER, Span, async_states, is_recording, records_begin
from .scope import Scope

HAPPENED = {
    "on": "came on",
    "off": "went off",
    "open": "opened",
    "closed": "closed",
    "home": "came home",
    "away": "left",
    "cleaning": "started cleaning",
    "playing": "started playing",
    "unavailable": "went offline",
    "detected": "was triggered",
    "heating": "started heating",
    "cooling": "started cooling",
    "running": "started running",
}
_MOST_TOLD, _MOST_READ = 3, 30
_SLACK = timedelta(minutes=1)
_MUCH_UNKNOWN = 0.05  # The share of a span for which a thing may be unavailable without a word about it.
# The state of these is the time at which they last did something.
_MOMENTARY = {"event", "button", "input_button", "scene"}
_NEEDS = {"locked": "lock", "unlocked": "lock", "armed": "alarm_control_panel", "disarmed": "alarm_control_panel"}
_AT_WORK = {"heat": ("heating",), "cool": ("cooling",), None: ("heating", "cooling", "drying", "fan")}


@dataclass(frozen=True, slots=True)
class Spells:
    """What the recorder has of one thing in one span."""

    entity_id: str
    word: str
    """The state, as it is said of this thing."""
    stretches: tuple[tuple[datetime, datetime], ...]
    count: int
    """How often it came into the state. Coming back from unavailable in the same state doesn't count."""
    unknown: timedelta
    first: datetime | None
    """When its records begin. None means that there are none."""


def subjects(target: Target, wanted: str, scope: Scope) -> tuple[str, ...] | Doubt:
    """Return the things that a question about a state's past is about.

    A washer may be only a sensor that runs. But a door's contact never answers for its lock.
    """

    def is_signal(thing: Thing) -> bool:
        if thing.secondary or wanted in _NEEDS:
            return False
        if thing.domain == "binary_sensor":
            return wanted in {"on", "off"} or (wanted in {"open", "closed"} and thing.device_class is None)
        if wanted in {"open", "closed"}:
            return thing.domain == "lock"
        return thing.domain in {"script", *_MOMENTARY} and wanted in {"on", "detected"}

    found = scope.find(target, lambda thing: can_be(thing, wanted), is_signal)
    if isinstance(found, Doubt) and isinstance(found.resolution, Missing):
        return replace(found, resolution=replace(found.resolution, needs=_NEEDS.get(wanted)))
    return found


async def async_spells(entity_id: str, wanted: str, target: Target, span: Span, scope: Scope) -> Spells:
    """Read the spells. A thermostat is "on" while it works, and not all the time that it is set to."""
    current, word = scope.state(entity_id), wanted
    actions: tuple[str, ...] = ()
    if wanted == "on" and "hvac_action" in current.attributes:
        mode = with_climate_noun(Action(Verb.TURN_ON), target.words).value
        actions = _AT_WORK[str(mode) if mode else None]
        word = actions[0] if mode else "running"
    states = await async_states(scope.hass, current, span.start, span.end, with_attributes=bool(actions))
    first = states[0].last_changed if states else None
    if current.domain in _MOMENTARY:
        values = [each.state for each in states if each.state != STATE_UNAVAILABLE]
        return Spells(entity_id, "detected", (), sum(a != b for a, b in pairwise(values)), timedelta(), first)
    stretches: list[tuple[datetime, datetime]] = []
    count, unknown, before = 0, timedelta(), None
    for state, end in zip(states, [*(each.last_changed for each in states[1:]), span.end], strict=False):
        is_so = is_in(state, wanted)
        if actions and is_so is not None:
            is_so = state.attributes.get("hvac_action") in actions
        if is_so is None:
            unknown += end - state.last_changed
            continue
        if is_so:
            goes_on = bool(stretches) and stretches[-1][1] == state.last_changed
            stretches.append((stretches.pop()[0] if goes_on else state.last_changed, end))
        count += is_so and before is False
        before = is_so
    return Spells(entity_id, word, tuple(stretches), count, unknown, first)


async def async_tally(target: Target, wanted: str, span: Span, scope: Scope, *, counts: bool) -> Reply | Doubt:
    """Say for how long, or how often, some things were in a state."""
    if not isinstance(read := await _async_all(target, wanted, span, scope), list):
        return read
    told = [*_figures(read, span, scope, counts=counts), *_gaps(read, span)]
    return Reply(" ".join(map(sentence, told)), tuple(each.entity_id for each in read))


async def async_whether(target: Target, wanted: str, span: Span, scope: Scope) -> Reply | Doubt:
    """Say whether any of some things was in a state, at a moment or in a span. With gaps, there is no plain "no"."""
    span = replace(span, end=min(span.end, span.start + timedelta(seconds=1))) if span.is_moment else span
    if not isinstance(read := await _async_all(target, wanted, span, scope), list):
        return read
    were_so, gaps = [each for each in read if each.stretches or each.count], _gaps(read, span)
    ids = tuple(each.entity_id for each in were_so or read)
    if span.is_moment:
        if not were_so and any(each.unknown for each in read):
            return Reply(sentence(f"I have no record of {group_of(ids, scope.lexicon)} {span.words}"), ids, failed=True)
        was = "were" if is_or_are(ids, scope.lexicon) == "are" else "was"
        word = _said((were_so or read)[0].word)
        told = [f"{group_of(ids, scope.lexicon)} {was}{"n't" * (not were_so)} {word} {span.words}"]
    else:
        told = _figures(were_so or read, span, scope, counts=False)
    told[0] = f"{'yes, ' if were_so else '' if gaps else 'no, '}{told[0]}"
    return Reply(" ".join(map(sentence, (*told, *gaps))), ids)


async def _async_all(target: Target, wanted: str, span: Span, scope: Scope) -> list[Spells] | Reply | Doubt:
    """Return the spells of each thing that has a record, or why there are none."""
    if isinstance(found := subjects(target, wanted, scope), Doubt):
        return found
    if not is_recording(scope.hass):
        return NO_RECORDER
    if len(found) > _MOST_READ:
        return Reply("That's too many to add up. Please name a room, or one of them.", failed=True)
    read = [await async_spells(each, wanted, target, span, scope) for each in found]
    lack = Reply(f"I have no record of {group_of(found, scope.lexicon)} {span.words}.", found, failed=True)
    return [each for each in read if each.first] or lack


def _figures(read: Sequence[Spells], span: Span, scope: Scope, *, counts: bool) -> list[str]:
    if len(read) > _MOST_TOLD:
        return [_together(read, span, scope, counts=counts)]
    return [_alone(each, span, scope, counts=counts) for each in read]


def _gaps(read: Sequence[Spells], span: Span) -> list[str]:
    told = []
    if (first := max(each.first for each in read if each.first)) > span.start + _SLACK:
        told.append(records_begin(first))
    if (unknown := max(each.unknown for each in read)) > max((span.end - span.start) * _MUCH_UNKNOWN, _SLACK):
        told.append(f"{'it' if len(read) == 1 else 'one'} wasn't reporting for {_length(unknown)} of that time")
    return told


def last_spell(spells: Spells, scope: Scope) -> str | None:
    """Say how long the latest spell was, if its start is known."""
    if not (spells.stretches and spells.count):
        return None
    start, end = spells.stretches[-1]
    they = "they were" if is_or_are([spells.entity_id], scope.lexicon) == "are" else "it was"
    return sentence(f"{they} last {_said(spells.word)} for {_length(end - start)}, until {moment_words(end)}")


def _alone(spells: Spells, span: Span, scope: Scope, *, counts: bool) -> str:
    name = name_of(spells.entity_id, scope.lexicon)
    was = "were" if is_or_are([spells.entity_id], scope.lexicon) == "are" else "was"
    if counts or spells.entity_id.partition(".")[0] in _MOMENTARY:
        happened = HAPPENED.get(spells.word, f"{was} {spells.word}")
        return f"{name} {happened} {_times(spells.count)} {span.words}"
    if not spells.stretches:
        return f"{name} {was}n't {_said(spells.word)} at all {span.words}"
    return f"{name} {was} {_said(spells.word)} for {_length(_covered(spells.stretches))} {span.words}"


def _together(read: Sequence[Spells], span: Span, scope: Scope, *, counts: bool) -> str:
    names, word = group_of([each.entity_id for each in read], scope.lexicon), read[0].word
    if counts:
        total = _times(sum(each.count for each in read))
        return f"between them, {names} {HAPPENED.get(word, f'were {word}')} {total} {span.words}"
    if not (covered := _covered([stretch for each in read for stretch in each.stretches])):
        return f"none of {names} was {_said(word)} {span.words}"
    return f"at least one of {names} was {_said(word)} for {_length(covered)} {span.words}"


def _covered(stretches: Sequence[tuple[datetime, datetime]]) -> timedelta:
    """Return the time that some stretches cover, counting an overlap once."""
    total, reached = timedelta(), None
    for start, end in sorted(stretches):
        total += max(end - max(start, reached or start), timedelta())
        reached = max(end, reached or end)
    return total


def _length(length: timedelta) -> str:
    """Say a length of time. Use is counted in hours, and not in days."""
    hours = length / timedelta(hours=1)
    return counted(round(hours), "hour") if 24 <= hours < 240 else duration(length.total_seconds())


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def _said(word: str) -> str:
    return "triggered" if word == "detected" else word
