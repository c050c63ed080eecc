"""Compare where the rulebook says that devices are with where Home Assistant has them."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from ...language.names.things import Area
from ...language.rules.form import Choice
from ..description.statements import Placement
from ..document.passages import Passage
from ..document.wording import fold
from ..proposals import Edit, OpenQuestion, Target
from .batch import Batch
from .rooms import Rooms
from .settings import Facts
from .view import View

_MOST_CHOICES = 12
_NOT_DEVICES = ("automation", "person", "zone", "sun")


@dataclass(frozen=True, slots=True)
class _Movable:
    """A device, or an entity that is placed by itself."""

    target: Target | None
    """None for an entity that has no unique id, and so can't be given an area."""
    id: str
    name: str
    area_id: str | None
    """Where it is, if need be through its device."""
    own_area_id: str | None
    names: frozenset[frozenset[str]]
    words: frozenset[str]


def compare_devices(facts: Facts, view: View, rooms: Rooms, moves: Batch, layout: Batch) -> Iterator[OpenQuestion]:
    """Add each move to a batch. One into a room that is yet to be added goes with the `layout`."""
    placements = [(passage, fact) for passage, fact in facts if isinstance(fact, Placement)]
    by_word: dict[str, list[_Movable]] = defaultdict(list)
    for movable in _movables(view) if placements else ():
        for word in movable.words:
            by_word[word].append(movable)
    homes: dict[str, Area] = {}
    for passage, fact in placements:
        if (area := rooms.area(passage, fact.room)) is None:
            continue
        said = _words(fact.device)
        found = (
            [each for each in by_word.get(min(said, key=lambda w: len(by_word[w])), ()) if said <= each.words]
            if said
            else []
        )
        chosen = _choose(passage, fact, area, found, view)
        if isinstance(chosen, OpenQuestion):
            yield chosen
        elif chosen and homes.setdefault(chosen.id, area) != area:
            text = f"Another passage puts {chosen.name} in {homes[chosen.id].name}. Where is it?"
            yield OpenQuestion(passage, f"twice:{chosen.id}", text)
        elif chosen and chosen.area_id != area.id:
            if chosen.target is None:
                text = f"{chosen.name} has no unique id, so Home Assistant can't give it a room. Can you add one?"
                yield OpenQuestion(passage, f"fixed:{chosen.id}", text)
                continue
            areas = view.lexicon.areas
            own, present = areas.get(chosen.own_area_id or ""), areas.get(chosen.area_id or "")
            words = (
                f"Move {chosen.name} from {present.name} to {area.name}"
                if present
                else f"Put {chosen.name} in {area.name}"
            )
            (moves if area.id else layout).add(
                passage, Edit(chosen.target, chosen.id, own and own.name, area.name, words)
            )


def _choose(
    passage: Passage, fact: Placement, area: Area, found: list[_Movable], view: View
) -> _Movable | OpenQuestion | None:
    """Return the one device that is meant, or a question, or None if the room has such a device already."""
    said = _words(fact.device)
    exact = [each for each in found if said in each.names or said | _words(area.name) in each.names]
    if len(exact) == 1 and exact[0].area_id == area.id:
        return exact[0]
    if any(each.area_id == area.id for each in found):
        return None
    key = f"device:{fold(fact.device)}:{fold(area.name)}"
    if answered := next((each for each in found if each.id == view.answer(passage, key)), None):
        return answered
    # The only kettle is the kettle, unless its name says that it belongs to another room.
    elsewhere = [_words(name) for name, other in view.areas.items() if other != area]
    unplaced = [each for each in found if not any(room <= each.words - said for room in elsewhere if room)]
    if len(exact) == 1 or (len(found) == 1 and unplaced):
        return (exact or found)[0]
    if not found:
        return OpenQuestion(
            passage, key, f'Home Assistant has no device called "{fact.device}". What is its name there?'
        )
    areas = view.lexicon.areas
    choices = tuple(
        Choice(each.id, f"{each.name} ({areas[each.area_id].name if each.area_id in areas else 'no room'})")
        for each in sorted(exact or found, key=lambda each: (each.area_id is not None, each.name))[:_MOST_CHOICES]
    )
    return OpenQuestion(passage, key, f'Which device is the "{fact.device}" in {area.name}?', choices)


def _words(name: str) -> frozenset[str]:
    return frozenset(word.removesuffix("s") if len(word) > 3 else word for word in fold(name).split())


def _movables(view: View) -> Iterator[_Movable]:
    """Yield each device together with the entities that follow it, and each other entity by itself."""
    followers = defaultdict(list)
    for thing in view.lexicon.things.values():
        entry = view.entities.get(thing.id)
        if thing.domain in _NOT_DEVICES or thing.secondary:
            continue
        if entry and entry.device_id and not entry.area_id:
            followers[entry.device_id].append(thing)
    for device in view.devices:
        name, things = device.name_by_user or device.name or "", followers[device.id]
        # The two relays of one device may well light two rooms.
        apart = [thing for thing in things if not _words(name) & _words(thing.name)] if len(things) > 1 else []
        followers[device.id] = things = [thing for thing in things if thing not in apart]
        if name and not device.disabled:
            names = (name, *(each for thing in things for each in (thing.name, *thing.names, thing.id)))
            kinds = " ".join(f"{thing.domain} {thing.device_class or ''}" for thing in things)
            area_id = things[0].area_id if things else device.area_id
            yield _movable(Target.DEVICE_AREA, device.id, names, kinds, area_id, device.area_id)
    for thing in view.lexicon.things.values():
        if thing.domain not in _NOT_DEVICES and not thing.secondary and thing not in followers[thing.device_id or ""]:
            entry = view.entities.get(thing.id)
            names, kinds = (thing.name, *thing.names, thing.id), f"{thing.domain} {thing.device_class or ''}"
            target, own = (Target.ENTITY_AREA, entry.area_id) if entry else (None, None)
            yield _movable(target, thing.id, names, kinds, thing.area_id, own)


def _movable(
    target: Target | None, own_id: str, names: tuple[str, ...], kinds: str, area_id: str | None, own_area_id: str | None
) -> _Movable:
    spelled = frozenset(map(_words, names))
    return _Movable(target, own_id, names[0], area_id, own_area_id, spelled, _words(kinds).union(*spelled))
