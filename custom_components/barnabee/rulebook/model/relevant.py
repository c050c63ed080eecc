"""Pick the few things that some words may be about, and list them for a model."""

import heapq
from collections.abc import Iterable, Mapping
from math import log
from typing import Any

from ...language.names.kinds import KIND_OF_PHRASE, ROOM_SYNONYMS, SYNONYMS, content, find, has_any, phrases
from ...language.names.lexicon import Lexicon
from ...language.names.things import Thing
from ...language.rules.household import Household
from ...language.text.datafiles import listed, read_data
from ...language.text.tokens import stems
from .states import state_names

EVERY = "every."
"""Starts the id of a whole kind, such as `every.light` or `every.binary_sensor.window`."""

_MOST = 16
_MOST_LESSER = 4
_NEVER = ("automation", "camera", "conversation", "device_tracker", "person", "stt", "tts", "update", "zone")
_SENSORS = ("sensor", "binary_sensor")
_SMALL_WORDS = frozenset(stems("and at be by for if in is it me no not of off on or s to up when with"))
_SENSED = read_data("../en/rules/things")
_CLASSES = [(name, phrases(text)) for key in ("measures", "detects") for name, text in _SENSED[key].items()]
_CLASSES += [("temperature", phrases("degree")), ("power", phrases("watt"))]
_CUES = [(listed(cue["things"]), phrases(cue["words"])) for cue in read_data("context")["cues"]]
_HINT = 0.3  # "Chilly" hints at a thermometer, but less than a word of its name would.


class Wording:
    """The words of a text, with their synonyms and the kinds of thing that they name."""

    def __init__(self, text: str, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._said = said = content(stems(text))
        groups = (group for group in (*SYNONYMS, *ROOM_SYNONYMS) if has_any(said, group))
        self._words = {*said, *(word for group in groups for phrase in group for word in phrase)} - _SMALL_WORDS
        self._words |= {kind for phrase, kind in KIND_OF_PHRASE.items() if has_any(said, [phrase])}
        self._words |= {name for name, wanted in _CLASSES if has_any(said, wanted)}
        self._hinted = {selector for selectors, wanted in _CUES if has_any(said, wanted) for selector in selectors}
        self._of_area = {
            area.id: self._words.intersection(stems(" ".join((area.name, *area.aliases))))
            for area in lexicon.areas.values()
        }

    def evidence(self, thing: Thing) -> frozenset[str]:
        """Return the words that point at a thing: those of its names, its room and its kind."""
        known = self._lexicon.known[thing.id]
        own = self._words.intersection((*known.words, *known.kinds, thing.device_class))
        return frozenset(own | self._of_area.get(thing.area_id or "", set()))

    def names(self, thing: Thing) -> bool:
        """Say whether one of a thing's names is there in full."""
        known = self._lexicon.known[thing.id]
        return any(find(self._said, name) is not None for name in (*known.literal, *known.derived))

    def best(self, most: int = _MOST) -> list[Thing]:
        """Return the things that the words point at most. A rare word says more."""
        lexicon = self._lexicon
        weights = {word: 1 / log(3 + len(lexicon.by_word[word]) + len(lexicon.by_kind[word])) for word in self._words}

        def score(thing: Thing) -> float:
            kinds = (thing.domain, f"{thing.domain}.{thing.device_class}", *lexicon.known[thing.id].kinds)
            points = sum(weights[word] for word in sorted(self.evidence(thing)))
            points += _HINT * (not self._hinted.isdisjoint(kinds))
            return points and points + self.names(thing) - thing.secondary / 100

        scored = ((score(thing), thing.id) for thing in lexicon.things.values() if thing.domain not in _NEVER)
        return [lexicon.things[thing_id] for points, thing_id in heapq.nlargest(most, scored) if points]

    def kinds(self, things: Iterable[Thing]) -> list[str]:
        """Return the ids of the whole kinds that the words name, among those of some things."""
        named = (
            thing
            for thing in things
            if self._words.intersection([thing.device_class] if thing.domain in _SENSORS else [thing.domain])
        )
        return [each for each in dict.fromkeys(map(_kind_id, named)) if len(members(each, self._lexicon)) > 1]


def members(kind_id: str, lexicon: Lexicon) -> tuple[str, ...]:
    """Return the things of a whole kind."""
    domain = kind_id.removeprefix(EVERY).partition(".")[0]
    things = (lexicon.things[each] for each in sorted(lexicon.by_domain[domain]))
    return tuple(each.id for each in things if _kind_id(each) == kind_id and (domain in _SENSORS or not each.secondary))


def listing(text: str, lexicon: Lexicon, household: Household) -> str:
    """List what a rule may be about, with no state: only what each thing is called, and what it can be."""
    wording = Wording(text, lexicon)
    best = wording.best()
    # What only shares a word with a device that is named in full is seldom meant, and misleads a small model.
    named = [wording.evidence(thing) for thing in best if wording.names(thing)]
    lesser = [each for each in best if not wording.names(each) and any(wording.evidence(each) < n for n in named)]
    things = [thing for thing in best if thing not in lesser[_MOST_LESSER:]]
    lines = [_line(thing, lexicon, household.attributes.get(thing.id, {}), household) for thing in things]
    lines += [f"{each}: all {len(members(each, lexicon))} of that kind" for each in wording.kinds(things)]
    lines += [f"{person.id}: {person.name} (home, away)" for person in household.people]
    return "\n".join(lines)


def _kind_id(thing: Thing) -> str:
    # A garage door must never be taken in with the blinds.
    by_class = thing.domain in (*_SENSORS, "cover") and thing.device_class
    return f"{EVERY}{thing.domain}.{thing.device_class}" if by_class else f"{EVERY}{thing.domain}"


def _line(thing: Thing, lexicon: Lexicon, attributes: Mapping[str, Any], household: Household) -> str:
    name, area = " ".join(thing.name.split())[:80], lexicon.area_name(thing)
    place = f", in {area}" if area and area.casefold() not in name.casefold() else ""
    values = list(state_names(thing, attributes))[:8]
    if thing.domain in ("climate", "water_heater"):
        values.append(f"setpoint in {household.temperature_unit}")
    elif unit := attributes.get("unit_of_measurement"):
        values = ["a number", str(unit)]
    return f"{thing.id}: {name}{place}" + (f" ({', '.join(values)})" if values else "")
