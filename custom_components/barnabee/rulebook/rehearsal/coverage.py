"""Work out which history a rule needs, and how much of it there is."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from ...language.names.lexicon import Lexicon
from ...language.rules.form import (
    AtTimeOf,
    Becomes,
    Changes,
    During,
    Forecast,
    Moves,
    Pressed,
    Prompt,
    Rule,
    Situation,
    State,
    Tell,
    TimerEnds,
)
from ...language.rules.lower import lower
from ...language.rules.phrases import names
from ...language.rules.uses import named_by, walk
from ..automation.thermostats import SET_POINTS
from .calendars import calendars_of
from .past import Past, Track
from .replay import replay
from .report import Caution, Rehearsal, report, span
from .triggers import EVENT_TYPE, TIMER_TRANSITION

_LATE = 3600  # A history that begins within this long of the start counts as whole.
_SOMETIMES_EMPTY = (EVENT_TYPE, TIMER_TRANSITION, *SET_POINTS)
_UNKNOWABLE = {
    Situation: (
        Caution.NOT_RECORDED,
        "Past situations aren't replayed, so the runs that they would cause are missing.",
    ),
    Pressed: (
        Caution.NOT_RECORDED,
        "The remote's presses aren't recorded, so the runs that they would cause are missing.",
    ),
    Forecast: (Caution.ASSUMED, "Old forecasts aren't kept, so this assumes that the forecast always met the rule."),
    Prompt: (Caution.ASSUMED, "This assumes that nobody answered on the phone."),
}


def watched(rules: Iterable[Rule]) -> dict[str, set[str]]:
    """Return the entities whose history matters, each with the attributes that do."""
    found: dict[str, set[str]] = defaultdict(set)
    for rule in rules:
        for node in walk(lower(rule), short_of=Tell):
            for entity_id, attribute in _needs(node):
                found[entity_id].update([attribute] if attribute else [])
    return dict(found)


def _needs(node: object) -> list[tuple[str, str | None]]:
    match node:
        case State(entities, attribute=attribute, minus=minus):
            return [*((each, attribute) for each in entities), *([(minus.entity, minus.attribute)] if minus else [])]
        case Moves(reading):
            return [(reading.entity, reading.attribute)]
        case Changes(entities, kinds, attribute):
            return [(each, EVENT_TYPE if kinds else attribute) for each in entities]
        case TimerEnds(entities):
            return [(each, TIMER_TRANSITION) for each in entities]
        case AtTimeOf() | During():
            return [(each, None) for each in named_by(node)]
    return []


def rehearse(rule: Rule, past: Past, still: Mapping[str, Track], lexicon: Lexicon) -> Rehearsal:
    """Rehearse a rule over as much of the past as was recorded.

    `still` holds the entities that haven't changed in all that time. The recorder purges the last row of those too.
    """
    needs = watched([rule])
    tracks = {each: track for each in needs if (track := past.tracks.get(each) or still.get(each))}
    if needs and not tracks:
        now = past.almanac.local(past.end)
        why = f"The recorder has no history of {names([*needs], lexicon)}."
        return Rehearsal(now, now, "There is no history to rehearse this on.", (), ((Caution.NO_HISTORY, why),))
    firsts = [past.tracks[each].times[0] for each in needs if each in past.tracks]
    start = past.start if not firsts or min(firsts) <= past.start else min(firsts)
    # Entities are first recorded one after another, as their integrations load.
    start = max([start, *(first for first in firsts if past.start < start < first < start + 60)])
    known = replace(past, start=start, tracks=tracks)
    return report(replay(rule, known), known, _gaps(rule, needs, known, past.start, lexicon), lexicon)


def _gaps(
    rule: Rule, needs: Mapping[str, set[str]], past: Past, wanted: float, lexicon: Lexicon
) -> Iterator[tuple[Caution, str]]:
    if past.start > wanted + _LATE:
        yield (
            Caution.LITTLE_HISTORY,
            f"There is too little history for the last {span(past.end - wanted)}, so this says less than it could.",
        )
    if absent := [each for each in needs if each not in past.tracks]:
        yield Caution.NOT_RECORDED, f"The recorder has no history of {names(absent, lexicon)}, so runs may be missing."
    if late := [each for each, track in past.tracks.items() if track.times[0] > past.start + _LATE]:
        yield Caution.LITTLE_HISTORY, f"The history of {names(late, lexicon)} covers only a part of that time."
    for entity_id, track in past.tracks.items():
        for attribute in sorted(needs[entity_id]):
            if attribute not in _SOMETIMES_EMPTY and all(value is None for value in track.values(attribute)):
                what = f"{attribute.replace('_', ' ')} of {names([entity_id], lexicon)}"
                yield Caution.NOT_RECORDED, f"The recorder doesn't keep the {what}, so runs may be missing."
    if unread := [each for each in calendars_of([rule]) if each not in past.calendars]:
        yield Caution.ASSUMED, f"{names(unread, lexicon)} couldn't be read, so this assumes that there were no events."
    kinds = {type(node) for node in walk(rule)}
    yield from (warning for kind, warning in _UNKNOWABLE.items() if kind in kinds)
    if any(isinstance(node, Becomes | Changes) and node.by for node in walk(rule)):
        yield Caution.ASSUMED, "The history doesn't say who made a change, so this assumes that each one counted."
