"""Pick the few things that some words may be about, and list them for a model."""

import heapq
import re
from collections.abc import Mapping
from math import log
from typing import Any

from ...language.names.kinds import KIND_OF_PHRASE, ROOM_SYNONYMS, SYNONYMS, content, find, has_any, phrases
from ...language.names.lexicon import Lexicon
from ...language.names.things import Thing
from ...language.rules.household import Household
from ...language.rules.plain.nouns import name_words
from ...language.text.datafiles import listed, read_data
from ...language.text.tokens import stems

FEW, MORE = 16, 100
"""How many devices are listed at first, and when the model has to try again."""

_MOST_LESSER = 4
_NEVER = ("automation", "camera", "conversation", "device_tracker", "person", "stt", "tts", "update", "zone")
_SMALL_WORDS = frozenset(stems("and at be by for if in is it me no not of off on or s to up when with"))
_SENSED = read_data("rules/things")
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
        roots = (root for word in said if (root := re.sub(r"(?<=...)(?:ing|ed)$", "", word)) != word)
        self._words = {*said, *roots, *(word for group in groups for phrase in group for word in phrase)} - _SMALL_WORDS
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

    def best(self, most: int = FEW) -> list[Thing]:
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


def listing(text: str, lexicon: Lexicon, household: Household, most: int = FEW) -> str:
    """List what a rule may be about, with no state: only what each thing is called, and what it is."""
    wording = Wording(text, lexicon)
    best = wording.best(most)
    if most > FEW:
        others = (each for each in lexicon.things.values() if each.domain not in _NEVER and not each.secondary)
        things = list(dict.fromkeys((*best, *others)))[:most]
    else:
        # What only shares a word with a device that is named in full is seldom meant, and misleads a small model.
        named = [wording.evidence(thing) for thing in best if wording.names(thing)]
        lesser = [each for each in best if not wording.names(each) and any(wording.evidence(each) < n for n in named)]
        things = [thing for thing in best if thing not in lesser[_MOST_LESSER:]]
    lines = [_line(thing, lexicon, household.attributes.get(thing.id, {})) for thing in things]
    me = next((f' "I" is {person.name}.' for person in household.people if person.id == household.owner), "")
    people = ", ".join(person.name for person in household.people) or "none"
    zones = [f"Places besides home: {', '.join(household.zones.values())}."] if household.zones else []
    return "\n".join(("Devices:", *lines, f"People: {people}.{me}", *zones))


def _line(thing: Thing, lexicon: Lexicon, attributes: Mapping[str, Any]) -> str:
    kind = f"{thing.device_class or ''} {thing.domain.removeprefix('binary_')}".strip().replace("_", " ")
    area, choices = lexicon.area_name(thing), thing.choices or attributes.get("options") or ()
    about = (kind, attributes.get("unit_of_measurement"), area and f"in {area}", "/".join(map(str, choices[:8])))
    return f"{name_words(' '.join(thing.name.split())[:80])} ({', '.join(map(str, filter(None, about)))})"
