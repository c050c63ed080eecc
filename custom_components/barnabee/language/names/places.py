"""The names of areas and floors, and the other ways that people say them."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from ..text.tokens import stems
from .kinds import NAMES, ROOM_SYNONYMS, Words, content, has_any, phrases, variants
from .things import Area, Floor

_SEPARATOR = re.compile(r"/|&| and ")  # Living/Dining.
_LEVELS = {int(level): phrases(text) for level, text in NAMES["levels"].items()}
FLOOR_WORDS = phrases(NAMES["floor_words"])
_OUTDOORS = phrases(NAMES["outdoors"])
_ROOM_WORDS = {("room",), ("area",)}
_ROOM_NOUNS = {phrase for group in ROOM_SYNONYMS for phrase in group} | set(phrases(NAMES["other_places"]))


@dataclass(frozen=True, slots=True)
class Place:
    """An area, a floor, or a stretch such as "upstairs"."""

    name: str
    area_ids: frozenset[str]
    is_room: bool
    exact: bool = True
    """Said by a name or alias that the user gave it."""


def name_places(areas: Collection[Area], floors: Collection[Floor]) -> dict[Words, list[Place]]:
    """Map each phrase to the places that it may mean. A given name hides a derived one, and a close one a loose one."""
    tiers: list[dict[Words, list[Place]]] = [defaultdict(list) for _ in range(5)]

    def add(tier: int, words: Words, name: str, area_ids: frozenset[str], *, is_room: bool) -> None:
        if words and all(place.area_ids != area_ids for place in tiers[tier][words]):
            tiers[tier][words].append(Place(name, area_ids, is_room, exact=tier == 0))

    for area in areas:
        for name in (area.name, *area.aliases):
            parts = (
                [part for each in _SEPARATOR.split(name) for part in (each, f"{each} room")]
                if _SEPARATOR.search(name)
                else []
            )
            for tier, words in (*_room_names(name), *((3, words) for part in parts for _, words in _room_names(part))):
                add(tier, words, area.name, frozenset({area.id}), is_room=True)
    on_floor = {floor.id: frozenset(area.id for area in areas if area.floor_id == floor.id) for floor in floors}
    for floor in floors:
        for words in (content(stems(name)) for name in (floor.name, *floor.aliases)):
            # A room called Basement on the floor called Basement: the floor is meant.
            tiers[0][words] = [place for place in tiers[0][words] if not place.area_ids <= on_floor[floor.id]]
            add(0, words, floor.name, on_floor[floor.id], is_room=False)
            for other in variants(words, [FLOOR_WORDS, *ROOM_SYNONYMS]):
                add(2, other, floor.name, on_floor[floor.id], is_room=False)
    for name, floor_ids in _storeys(floors).items():
        if floor_ids:
            add(2, stems(name), name, frozenset().union(*(on_floor[each] for each in floor_ids)), is_room=False)
    if outdoors := frozenset(area.id for area in areas if has_any(stems(area.name)[-1:], _OUTDOORS)):
        for words in phrases(NAMES["outside"]):
            add(2, words, "outside", outdoors, is_room=False)
    return {words: places for tier in reversed(tiers) for words, places in tier.items() if words and places}


def _room_names(name: str) -> Iterator[tuple[int, Words]]:
    words = content(stems(name))
    # "Our room" is a name, though "our" is no part of other names.
    yield 0, stems(name) if words in _ROOM_WORDS else words
    if words in _ROOM_WORDS:
        return
    forms = {words, *variants(words, ROOM_SYNONYMS)}
    forms |= {other for form in forms for other in variants(form, ROOM_SYNONYMS)}
    if words[-1:] in _ROOM_WORDS:
        forms.add(words[:-1])
        if words[:-1] in _ROOM_NOUNS:
            yield 1, words[:-1]  # "The laundry" is Laundry Room before it is Utility Room.
        if "'" in name or "\u2019" in name:
            yield 3, ("bedroom",)
            forms.add((*words[:-1], "bedroom"))
    elif words[-1:] in {("bedroom",), ("suite",)} and len(words) > 1:
        forms = {
            (*form[:-1], noun) for form in forms if form[-1:] == words[-1:] for noun in ("bedroom", "room", "suite")
        } | forms
        yield from ((3, form[:-1]) for form in forms if form[-1:] == ("bedroom",) and form[0] != "main")
    else:
        forms |= {(*words, *room) for room in _ROOM_WORDS}
    yield from ((2, form) for form in forms)
    for form in forms:
        # "The bathroom" for Guest Bathroom, and "the bedroom" for Bedroom 2.
        for part in (form[-1:], form[-2:], form[:-1] if form and form[-1].isdigit() else ()):
            if part in _ROOM_NOUNS and part not in {("main",), ("side",)}:
                # Upstairs Hallway is more "the hall" than Entryway is, which is only also called the entrance hall.
                is_own = has_any(words, [part, *variants(part, ROOM_SYNONYMS)]) or part == ("bedroom",)
                yield 3 if is_own else 4, part


def _storeys(floors: Collection[Floor]) -> dict[str, list[str]]:
    """Say which floors are upstairs, downstairs, the top and the ground."""
    implied = {
        floor.id: next((level for level, words in _LEVELS.items() if has_any(stems(floor.name), words)), None)
        for floor in floors
    }
    given = all(floor.level is not None for floor in floors)
    levels = {floor.id: level for floor in floors if (level := floor.level if given else implied[floor.id]) is not None}
    if not levels:
        return {}
    above = [level for floor_id, level in levels.items() if level >= 0 and implied[floor_id] != -1]
    ground, top = min(above, default=0), max(levels.values())

    def where(low: float, high: float) -> list[str]:
        return [floor_id for floor_id, level in levels.items() if low <= level <= high]

    if top == ground:
        below = where(-99, ground - 1)
        return {"downstairs": below, "upstairs": where(top, top) if below else [], "ground floor": where(top, top)}
    return {
        "upstairs": where(ground + 1, top),
        **dict.fromkeys(("top floor", "upper floor", "top level", "upper level"), where(top, top)),
        **dict.fromkeys(("downstairs", "ground floor", "main floor", "main level"), where(ground, ground)),
    }
