"""Choose the entities for a request: those that it names first, then a share for each thing that it is about."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import zip_longest

from ...language.names.lexicon import Lexicon
from ...language.names.things import Thing
from .hints import MOVED, NUMBERED, ROOM, SWITCHED, Cue, Hints, read_hints
from .ranking import Activity, Ranker, Ranking


class _Subject(Enum):
    DEVICES = auto()
    CLIMATE = auto()
    SECURITY = auto()
    WHEREABOUTS = auto()
    MEDIA = auto()
    WEATHER = auto()


_MOST = dict(zip(_Subject, (10, 10, 10, 6, 5, 1), strict=True))
_MOST_MIXED = 16
_MOST_GENERAL = 2
_SUBJECTS = {
    **dict.fromkeys(("climate", "humidifier", "sensor.temperature", "sensor.humidity"), _Subject.CLIMATE),
    **dict.fromkeys(("lock", "alarm_control_panel", "cover.garage", "cover.gate", "cover.door"), _Subject.SECURITY),
    **{f"binary_sensor.{each}": _Subject.SECURITY for each in ("door", "window", "garage_door", "opening")},
    **dict.fromkeys(("person", "device_tracker"), _Subject.WHEREABOUTS),
    "media_player": _Subject.MEDIA,
    "weather": _Subject.WEATHER,
}
# Shares of the best score that a name needs, to count as named and to count at all.
_NAMED, _POSSIBLE = 0.85, 0.6


@dataclass(frozen=True, slots=True)
class Choice:
    """The entities that a model is shown, and those that matter too but don't fit."""

    ids: tuple[str, ...]
    left_out: frozenset[str] = frozenset()
    general: bool = False
    """Nothing in the words points at the home."""


def choose(text: str, lexicon: Lexicon, activity: Activity, area_id: str | None, subject: Sequence[str] = ()) -> Choice:
    """Choose for words spoken in an area. `subject` is what the conversation was last about."""
    subject = [each for each in subject if each in lexicon.things]
    clauses = read_hints(text, lexicon)
    flags = {flag for hints in clauses for flag in hints.flags}
    near = {area_id, *(each for hints in clauses if "excepting" not in hints.flags for each in hints.area_ids)}
    if "pointing" in flags:
        near.update(lexicon.things[each].area_id for each in subject)
    ranker = Ranker(lexicon, activity, frozenset(filter(None, near)))
    scored = [ranker.named(hints) for hints in clauses]
    named = [_named(scores, hints, lexicon) for scores, hints in zip(scored, clauses, strict=True)]
    possible = [[each for score, each in scores if score >= scores[0][0] * _POSSIBLE] for scores in scored]
    pointed = any(hints.cues or hints.places or hints.names for hints in clauses)
    pointed |= "everything" in flags and not flags.isdisjoint(("acting", "moving", "active_first"))
    if not pointed and "clock" in flags:
        return Choice((), general=True)
    if not pointed and not ("acting" in flags or (subject and "pointing" in flags)):
        room = ranker.cued(ROOM, clauses[0]).best if clauses and ranker.near else []
        room = [each for each in room if lexicon.things[each].area_id in ranker.near]
        ids = tuple(dict.fromkeys((*_in_turn(named), *subject, *room)))[:_MOST_GENERAL]
        return Choice(ids, general=not any(named))
    rankings = list(_rankings(ranker, clauses, named, bool(subject)))
    first = subject if "pointing" in flags or not pointed else []
    if not first and not any(hints.places or hints.names for hints in clauses):
        first = [each for each in subject if any(each in ranking.covered for ranking in rankings)]
    order = [*_in_turn([*named, first]), *_in_turn([*(ranking.best for ranking in rankings), *possible])]
    ids = _within_limits(lexicon.things[each] for each in dict.fromkeys(order))
    return Choice(ids, frozenset().union(*(ranking.covered for ranking in rankings)).difference(ids))


def _named(scores: list[tuple[float, str]], hints: Hints, lexicon: Lexicon) -> list[str]:
    """Take the best matches, and the best for each word that those leave unexplained: "printer + monitor"."""
    named = []
    unexplained = {word for word in hints.telling if hints.words[word] == 1}
    for score, each in scores:
        if score >= scores[0][0] * _NAMED or unexplained & lexicon.known[each].words:
            named.append(each)
            unexplained -= lexicon.known[each].words
    return named


def _rankings(ranker: Ranker, clauses: list[Hints], named: list[list[str]], has_subject: bool) -> Iterator[Ranking]:
    unwanted: set[str] = set()
    for hints, ids in list(zip(clauses, named, strict=True))[1:]:
        if "excepting" in hints.flags:
            unwanted.update(ids or ranker.lexicon.in_areas(hints.area_ids))
    adrift = not has_subject and not any(named) and not any(hints.cues or hints.places for hints in clauses)
    for position, hints in enumerate(clauses):
        cues = _cues(clauses, position) or ((ROOM,) if adrift else ())
        if cues == (ROOM,) and not named[position] and any(word[:2].isdigit() for word in hints.words):
            cues = (NUMBERED, ROOM)
        rankings = [ranker.cued(cue, hints, named[position], unwanted) for cue in cues]
        if hints.places and not named[position] and not any(ranking.best for ranking in rankings):
            rankings = [ranker.cued(ROOM, hints)]
        for ranking in rankings:
            # An exception needs showing, but not at the cost of what is to be done.
            yield replace(ranking, best=ranking.best[:2]) if position and "excepting" in hints.flags else ranking


def _cues(clauses: list[Hints], position: int) -> tuple[Cue, ...]:
    hints = clauses[position]
    if "everything" in hints.flags and (not hints.cues or hints.only_a_place):
        return (MOVED, SWITCHED) if "moving" in hints.flags else (SWITCHED,)
    if hints.only_a_place or (hints.places and not hints.cues):
        # "The kitchen and the hall lights": the kind is in another clause, and more likely in a later one.
        others = (clauses[at] for at in sorted(range(len(clauses)), key=lambda at: abs(at - position - 0.1)))
        return (*hints.cues, *next((other.cues for other in others if other.cues and not other.only_a_place), (ROOM,)))
    return hints.cues


def _in_turn(lists: Iterable[Sequence[str]]) -> list[str]:
    return [each for row in zip_longest(*lists) for each in row if each]


def _within_limits(things: Iterable[Thing]) -> tuple[str, ...]:
    counts: Counter[_Subject] = Counter()
    kept = []
    for thing in things:
        subject = _SUBJECTS.get(f"{thing.domain}.{thing.device_class}") or _SUBJECTS.get(thing.domain, _Subject.DEVICES)
        counts[subject] += 1
        if counts[subject] <= _MOST[subject]:
            kept.append(thing.id)
    return tuple(kept[:_MOST_MIXED])
