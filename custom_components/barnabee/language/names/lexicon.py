"""The names of one home, indexed by word."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Set
from itertools import chain

from ..text.sounds import is_misspelling, sound_of, sounds_alike
from ..text.tokens import stems
from .aliases import Known, know
from .choices import choice_names
from .kinds import KIND_OF_PHRASE, NAMES, ROOM_SYNONYMS, SYNONYMS, Words, phrases
from .places import Place, name_places
from .things import Apart, Area, Floor, Thing

_NOTHING: frozenset[str] = frozenset()
_LONGEST_NAME = 7
_NOUNS = [*KIND_OF_PHRASE, *(phrase for group in (*SYNONYMS, *ROOM_SYNONYMS) for phrase in group)]
_NOUNS += [*phrases(NAMES["other_places"]), *phrases(NAMES["other_things"]), *phrases(NAMES["outside"])]


class _Index[K: Hashable]:
    """Sets of ids by key, with no key left behind empty."""

    def __init__(self) -> None:
        self._ids: dict[K, set[str]] = {}

    def __getitem__(self, key: K) -> Set[str]:
        return self._ids.get(key, _NOTHING)

    def update(self, keys: Iterable[K], thing_id: str, *, present: bool) -> None:
        for key in keys:
            if present:
                self._ids.setdefault(key, set()).add(thing_id)
            elif ids := self._ids.get(key):
                ids.discard(thing_id)
                if not ids:
                    del self._ids[key]


class Lexicon:
    """The things and places that words can mean. Adding or removing a thing costs the same in a home of any size."""

    def __init__(
        self,
        things: Iterable[Thing] = (),
        areas: Iterable[Area] = (),
        floors: Iterable[Floor] = (),
        known: Mapping[str, Known] | None = None,
    ) -> None:
        """Index the things. What another lexicon has `known` of them is shared, where they haven't changed."""
        self.things: dict[str, Thing] = {}
        self.known: dict[str, Known] = {}
        self.by_word: _Index[str] = _Index()
        self.by_name: _Index[Words] = _Index()
        """By a whole name, given or derived."""
        self.by_choice: _Index[Words] = _Index()
        self.by_kind: _Index[str] = _Index()
        self.by_domain: _Index[str] = _Index()
        self.by_class: _Index[tuple[str, str | None]] = _Index()
        """By domain and device class."""
        self.by_apart: _Index[Apart] = _Index()
        self.by_device: _Index[str] = _Index()
        self.by_area: _Index[str | None] = _Index()
        self.places: dict[Words, list[Place]] = {}
        self._words: Counter[str] = Counter()
        self._by_sound: dict[str, set[str]] = defaultdict(set)
        self._by_letter: dict[str, set[str]] = defaultdict(set)
        self._count((word for phrase in _NOUNS for word in phrase), 1)
        self.set_places(areas, floors)
        for thing in things:
            self.add(thing, known.get(thing.id) if known else None)

    def set_places(self, areas: Iterable[Area], floors: Iterable[Floor]) -> None:
        """Replace the areas and floors."""
        self.areas = {area.id: area for area in areas}
        self.floors = {floor.id: floor for floor in floors}
        self._count((word for phrase in self.places for word in phrase), -1)
        self.places = name_places(self.areas.values(), self.floors.values())
        self.place_starts = frozenset(phrase[0] for phrase in self.places)
        self.place_words = frozenset(chain.from_iterable(self.places))
        self._count((word for phrase in self.places for word in phrase), 1)

    def add(self, thing: Thing, known: Known | None = None) -> None:
        """Add or replace a thing."""
        self.remove(thing.id)
        self.things[thing.id] = thing
        self.known[thing.id] = known if known and known.thing == thing else know(thing)
        self._file(self.known[thing.id], present=True)

    def remove(self, thing_id: str) -> None:
        """Forget a thing, if it is there."""
        if self.things.pop(thing_id, None):
            self._file(self.known.pop(thing_id), present=False)

    @property
    def words(self) -> Set[str]:
        """Every stem that `has_word` knows."""
        return self._words.keys()

    def has_word(self, stem: str) -> bool:
        """Say whether a stem can be part of a name: the home's own, or a common word for a thing or room."""
        return stem in self._words

    def phrases_at(self, words: Words, index: int) -> Iterator[tuple[Words, bool]]:
        """Yield the whole names (True) and choices (False) that start at a word, longest first."""
        for end in range(min(len(words), index + _LONGEST_NAME), index, -1):
            phrase = words[index:end]
            if end > index + 1 and (self.by_name[phrase] or phrase in self.places or phrase in KIND_OF_PHRASE):
                yield phrase, True
            if self.by_choice[phrase]:
                yield phrase, False

    def similar(self, stem: str) -> list[str]:
        """Return the name words that an unknown one could be a slip for."""
        if len(stem) < 3 or not stem.isalpha():
            return []
        alike = {word for word in self._by_sound.get(sound_of(stem), ()) if sounds_alike(stem, word)}
        near = (word for word in self._by_letter.get(stem[0], ()) if -2 < len(word) - len(stem) < 2)
        return sorted(alike | {word for word in near if is_misspelling(stem, word)})

    def in_areas(self, area_ids: Iterable[str | None]) -> set[str]:
        """Return the ids of the things in some areas."""
        return set().union(*(self.by_area[area_id] for area_id in area_ids))

    def area_name(self, thing: Thing) -> str | None:
        """Return the name of a thing's area."""
        area = self.areas.get(thing.area_id or "")
        return area.name if area else None

    def _file(self, known: Known, *, present: bool) -> None:
        thing = known.thing
        self.by_word.update(known.words, thing.id, present=present)
        self.by_name.update({*known.literal, *known.derived, *map(stems, thing.names)}, thing.id, present=present)
        self.by_choice.update(chain.from_iterable(map(choice_names, thing.choices)), thing.id, present=present)
        self.by_kind.update(known.kinds, thing.id, present=present)
        self.by_domain.update([thing.domain], thing.id, present=present)
        self.by_class.update([(thing.domain, thing.device_class)], thing.id, present=present)
        self.by_apart.update([thing.apart] if thing.apart else [], thing.id, present=present)
        self.by_device.update([thing.device_id] if thing.device_id else [], thing.id, present=present)
        self.by_area.update([thing.area_id], thing.id, present=present)
        self._count(known.words, 1 if present else -1)

    def _count(self, words: Iterable[str], change: int) -> None:
        for word in words:
            self._words[word] += change
            if self._words[word] == 1 and change == 1:
                self._by_sound[sound_of(word)].add(word)
                self._by_letter[word[:1]].add(word)
            elif not self._words[word]:
                del self._words[word]
                self._by_sound[sound_of(word)].discard(word)
                self._by_letter[word[:1]].discard(word)
