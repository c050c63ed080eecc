"""Keep track of what each entity's device and neighbours say about it."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace

from ..language.names.apart import signs_of, why_apart
from ..language.names.duplicates import original_of, show_the_same
from ..language.names.things import Apart, Thing


class Sorter:
    """Sorts the things that are apart from the house's own. A change costs no more than its device, or the players."""

    def __init__(self) -> None:
        self._things: dict[str, Thing] = {}
        self._on_device: dict[str, set[str]] = defaultdict(set)
        self._signs: dict[str, Counter[str]] = defaultdict(Counter)
        self._players: dict[str | None, set[str]] = defaultdict(set)

    def update(self, entity_id: str, thing: Thing | None) -> set[str]:
        """Take an entity as the registries have it, and return the entities that have to be sorted again."""
        old, affected = self._things.get(entity_id), {entity_id}
        if thing == old:
            return affected
        versions = [each for each in (old, thing) if each]
        before = {each.device_id: set(self._signs[each.device_id]) for each in versions if each.device_id}
        if old:
            self._remove(old)
        if thing:
            self._add(thing)
        for device_id, signs in before.items():
            if not self._on_device[device_id]:
                del self._on_device[device_id], self._signs[device_id]
            elif signs != self._signs[device_id].keys():
                affected |= self._on_device[device_id]
        return affected.union(twin.id for each in versions for twin in self._twins(each))

    def sorted(self, entity_id: str) -> Thing | None:
        """Return an entity, with why it is apart if it is."""
        if (thing := self._things.get(entity_id)) is None:
            return None
        if not thing.corrected and (why := why_apart(thing, self._signs.get(thing.device_id or "", {}).keys())):
            return replace(thing, apart=why)
        if thing.domain != "media_player" or (thing.corrected and thing.apart is not Apart.DUPLICATE):
            return thing
        original = original_of(thing, self._twins(thing))
        return replace(thing, apart=Apart.DUPLICATE, same_as=original.id) if original else thing

    def _add(self, thing: Thing) -> None:
        self._things[thing.id] = thing
        if thing.device_id:
            self._on_device[thing.device_id].add(thing.id)
            self._signs[thing.device_id].update(signs_of(thing))
        if thing.domain == "media_player":
            self._players[thing.area_id].add(thing.id)

    def _remove(self, thing: Thing) -> None:
        del self._things[thing.id]
        if thing.device_id:
            self._on_device[thing.device_id].discard(thing.id)
            self._signs[thing.device_id] -= Counter(signs_of(thing))
        self._players[thing.area_id].discard(thing.id)

    def _twins(self, thing: Thing) -> Iterator[Thing]:
        """Yield the other players that show the same TV or speaker. One with no area may be anywhere."""
        if thing.domain == "media_player":
            for area_id in (thing.area_id, None) if thing.area_id else list(self._players):
                others = (self._things[each] for each in self._players[area_id] if each != thing.id)
                yield from (other for other in others if show_the_same(thing, other))
