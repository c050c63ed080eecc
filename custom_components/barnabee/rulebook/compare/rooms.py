"""Compare the floors and rooms with Home Assistant's own."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher
from itertools import dropwhile

from ...language.names.things import Area, Floor
from ...language.rules.form import Choice
from ..description.statements import Doorway, Fact, Placement, Room, Storey
from ..description.words import entries, look_up, table, titled, words
from ..document.passages import Passage
from ..document.wording import fold
from ..proposals import Edit, OpenQuestion, Target
from .batch import Batch
from .settings import Facts
from .view import View

_NEW = "new"
_ONE_OF_SEVERAL = re.compile(r"(?:bedroom|bathroom)$")
_ORDINALS = ("first", "second", "third", "fourth", "fifth")


class Rooms:
    """Works out which area each room of the rulebook is, and adds what is missing to a batch."""

    def __init__(self, facts: Facts, view: View, batch: Batch) -> None:
        self._facts, self._view, self._batch = facts, view, batch
        self.questions: list[OpenQuestion] = []
        self._areas: dict[str, Area | None] = {}
        self._floors: dict[str, str | None] = {}
        self._storeys = {fold(name) for _, fact in facts for name in _floors_in(fact)}
        self._named = {fold(name) for _, fact in facts for name in _rooms_in(fact)}
        self._described = _described(facts)
        placed: dict[str, str] = {}
        for passage, fact in facts:
            floors = [self._floor(passage, name) for name in _floors_in(fact)]
            areas = [self.area(passage, name) for name in _rooms_in(fact)]
            if isinstance(fact, Room) and floors and (floor := floors[0]) and (area := areas[0]):
                if placed.setdefault(area.name, floor) == floor:
                    self._place(passage, area, floor)
                else:
                    text = f"{area.name} is on two floors, {placed[area.name]} and {floor}. Which is right?"
                    self.questions.append(OpenQuestion(passage, f"floors:{fold(area.name)}", text))

    def area(self, passage: Passage, name: str) -> Area | None:
        """Return a room's area, with an empty id if it is yet to be added. None means that it is in doubt."""
        if (folded := fold(name)) not in self._areas:
            known = self._existing(folded)
            plain = None if known else self._described.get(folded)
            if plain and (self._existing(plain) or plain in self._named):
                known = self.area(passage, titled(plain))
            self._areas[folded] = known or self._missing(passage, name)
        return self._areas[folded]

    def connections(self) -> Mapping[str, frozenset[str]]:
        """Return the ids of the areas that each area opens onto."""
        found: dict[str, set[str]] = defaultdict(set)
        for passage, fact in self._facts:
            if isinstance(fact, Doorway):
                first, second = self.area(passage, fact.first), self.area(passage, fact.second)
                if first and second and first.id and second.id and first != second:
                    found[first.id].add(second.id)
                    found[second.id].add(first.id)
        return {area_id: frozenset(others) for area_id, others in found.items()}

    def _existing(self, folded: str) -> Area | None:
        areas = self._view.areas
        return areas.get(folded) or next((areas[name] for name in areas if _stem(name) == _stem(folded)), None)

    def _missing(self, passage: Passage, name: str) -> Area | None:
        folded = fold(name)
        claimed = {self._existing(each) for each in self._named}
        alike = [
            area
            for area in self._view.lexicon.areas.values()
            if area not in claimed and _alike(folded, fold(area.name))
        ]
        answer = self._view.answer(passage, key := f"room:{folded}")
        if answer in self._view.lexicon.areas:
            return self._view.lexicon.areas[answer]
        if alike and answer != _NEW:
            choices = (*(Choice(area.id, f"It is {area.name}") for area in alike), Choice(_NEW, "It is another room"))
            self.questions.append(
                OpenQuestion(passage, key, f'Home Assistant has no "{name}". Which room is it?', choices)
            )
            return None
        twin = next((area for said, area in self._areas.items() if _stem(said) == _stem(folded)), None)
        added = twin or self._batch.add(passage, Edit(Target.AREA, name, None, True, f"Add the room {name}"))
        return (twin or Area("", name)) if added else None

    def _floor(self, passage: Passage, name: str) -> str | None:
        """Return the name that a floor has, or will have, in Home Assistant."""
        folded = fold(name)
        if (stem := _stem(folded)) not in self._floors:
            if floor := self._existing_floor(folded):
                self._floors[stem] = floor.name
            else:
                edit = Edit(Target.FLOOR, name, None, {"level": self._level(folded)}, f"Add the floor {name}")
                self._floors[stem] = name if self._batch.add(passage, edit) else None
        return self._floors[stem]

    def _existing_floor(self, folded: str) -> Floor | None:
        floors = self._view.lexicon.floors
        names = {_stem(fold(name)): floor for floor in floors.values() for name in (*floor.aliases, floor.name)}
        if floor := names.get(_stem(folded)):
            return floor
        # "Downstairs" is the floor that its rooms are on already, unless the rulebook has another name for that.
        rooms = [fact.name for _, fact in self._facts if isinstance(fact, Room) and fold(fact.floor) == folded]
        under = {area.floor_id for room in rooms if (area := self._existing(fold(room))) and area.floor_id}
        floor = floors.get(under.pop()) if len(under) == 1 else None
        taken = {names.get(_stem(each)) for each in self._storeys}
        return floor if floor and floor not in taken and floor.name not in self._floors.values() else None

    def _level(self, folded: str) -> int | None:
        stem = _stem(folded)
        if (level := look_up("levels", re.sub(r" (?:floor|level)$", "", folded))) is not None:
            return int(level)
        number = _ORDINALS.index(stem) + 1 if stem in _ORDINALS else None
        # The first floor is upstairs only where there is a ground floor.
        grounded = any("ground" in name for name in self._storeys)
        return number - (not grounded) if number else 1 if stem == "upstairs" else None

    def _place(self, passage: Passage, area: Area, floor: str) -> None:
        present = self._view.lexicon.floors.get(area.floor_id or "")
        if present is None or present.name != floor:
            change = f"Move {area.name} from {present.name} to {floor}" if present else f"Put {area.name} on {floor}"
            self._batch.add(passage, Edit(Target.AREA_FLOOR, area.name, present and present.name, floor, change))


def _rooms_in(fact: Fact) -> Iterator[str]:
    match fact:
        case Room(name) | Placement(room=name):
            yield name
        case Doorway(first, second):
            yield from (first, second)


def _described(facts: Facts) -> dict[str, str]:
    """Return the plain name of each room such as "little utility room", unless its size tells it from another."""
    passages: dict[str, dict[str, set[Passage]]] = defaultdict(lambda: defaultdict(set))
    for passage, fact in facts:
        for folded in map(fold, _rooms_in(fact)):
            plain = " ".join(dropwhile(words("room_describers").__contains__, folded.split()))
            passages[plain][folded].add(passage)
    found: dict[str, str] = {}
    for plain, names in passages.items():
        described = names.keys() - {plain}
        if plain and len(described) == 1 and not _ONE_OF_SEVERAL.search(plain):
            found |= {name: plain for name in described if names[name].isdisjoint(names.get(plain, ()))}
    return found


def _floors_in(fact: Fact) -> Iterator[str]:
    match fact:
        case Storey(name) | Room(floor=name) if name:
            yield name


def _stem(folded: str) -> str:
    """Make "living room" and "livingroom" the same, and "utility room" and "utility", and "1st floor" and "first"."""
    folded = re.sub(r"\b([1-5])(?:st|nd|rd|th)\b", lambda digit: _ORDINALS[int(digit[1]) - 1], folded)
    return re.sub(r"(?<=.)(?:room|floor|level)$", "", folded.replace(" ", ""))


def _alike(first: str, second: str) -> bool:
    """Say whether two names may well be those of one room."""
    if re.findall(r"\d+", first) != re.findall(r"\d+", second):
        return False
    if any({first, second} <= set(entries(group)) for group in table("same_rooms")):
        return True
    return (
        second.endswith(f" {first}")
        or first.endswith(f" {second}")
        or SequenceMatcher(None, first, second).ratio() >= 0.87
    )
