"""Decide which things a noun phrase means, or that it must be asked."""

from collections.abc import Set
from dataclasses import dataclass, replace

from ..meaning import Naming, Target
from .calling import meant
from .kinds import Words
from .lexicon import Lexicon
from .matching import Fits, Grade, Reading, candidates, fits_synonym, grade, is_called, is_literal, readings, wordings
from .places import Place
from .things import Thing


@dataclass(frozen=True, slots=True)
class Found:
    """The things that were meant."""

    ids: tuple[str, ...]
    naming: Naming
    place: Place | None = None


@dataclass(frozen=True, slots=True)
class Ambiguous:
    """Several things could be meant, and only the speaker knows which."""

    ids: tuple[str, ...]
    by_room: bool = False
    """It is the room that is open: "the lights", said from nowhere."""


@dataclass(frozen=True, slots=True)
class Missing:
    """Nothing answers to the words."""

    place: Place | None = None
    """The place, if that much was understood."""
    needs: str | None = None
    """The domain that was wanted, where Home Assistant hides it by default: a lock, or an alarm panel."""


type Resolution = Found | Ambiguous | Missing

# Said in the singular, these still mean all of them in a room: "the kitchen light".
_COLLECTIVE = {"light"}
# A plug can be named for these, but the thing itself comes first.
_OWN_DOMAIN = {"heating": "climate", "tv": "media_player"}
# The words for these kinds are not all the same thing.
_LOOSE_KINDS = {"shade", "cooling", "list", "chores", "sprinkler", "player", "tv", "heat_pump"}
_BLINDS = {"blind", "shade"}  # "All the blinds" are the shades too.
_OF_CLIMATE = {"thermostat", "heating", "cooling", "heat_pump"}
_OF_THE_SYSTEM = {("thermostat",), ("central", "heating"), ("furnace",), ("boiler",), ("hvac",)}


def resolve(
    target: Target,
    lexicon: Lexicon,
    fits: Fits = lambda _: True,
    area_id: str | None = None,
    among: Set[str] | None = None,
) -> Resolution:
    """Resolve a target among the things that `fits` accepts, as said in an area. Pronouns are the caller's business.

    A target with no words gives all that fit: in its place, in the speaker's area, or everywhere with "every". Pass
    `among` with such a target, so that the whole home needn't be tried.
    """
    for wording in wordings(target, lexicon):
        search = _Search(wording, lexicon, fits_synonym(wording, target, lexicon, fits), area_id, among)
        splits = readings(wording, lexicon)
        if wording.here and len(splits) == 1 and (place := _speakers_place(wording, lexicon, area_id)):
            splits = [Reading(wording.words, (place,))]
        if result := search.by_name(splits[-1]) or search.by_parts(splits):
            if wording.guessed and isinstance(result, Found) and result.naming is Naming.EXACT:
                return replace(result, naming=Naming.GUESSED)
            return result
    first = readings(target, lexicon)[0]
    return Missing(first.places[0] if len(first.places) == 1 else None)


def _speakers_place(target: Target, lexicon: Lexicon, area_id: str | None) -> Place | None:
    if (area := lexicon.areas.get(area_id or "")) is None:
        return None
    if target.this_floor:
        floor = lexicon.floors.get(area.floor_id or "")
        rooms = frozenset(each.id for each in lexicon.areas.values() if floor and each.floor_id == floor.id)
        return Place(floor.name if floor else "this floor", rooms, is_room=False)
    return Place(area.name, frozenset({area.id}), is_room=True)


@dataclass(frozen=True, slots=True)
class _Search:
    """The search for one wording of a target."""

    target: Target
    lexicon: Lexicon
    fits: Fits
    area_id: str | None
    among: Set[str] | None

    def by_name(self, whole: Reading) -> Resolution | None:
        """Take the words as one thing's whole name, even if a room's name is among them: "the patio door"."""
        target, lexicon, words = self.target, self.lexicon, whole.words
        if target.every or target.place or whole.places or not words or (len(words) == 1 and whole.kinds):
            return None

        def has_the_name(thing_id: str) -> bool:
            known = lexicon.known[thing_id]
            # "The kitchen lights" are all of them, even where one is called Kitchen light.
            if (target.plural and words not in known.plural) or (
                words in lexicon.places and words not in known.literal
            ):
                return False
            is_among = self.among is None or thing_id in self.among
            return is_among and self.fits(known.thing) and (not known.thing.apart or is_called(known, whole, lexicon))

        if not any(map(has_the_name, lexicon.by_name[words])):
            return None
        if self.area_id and not _names_a_place(words, lexicon):
            nearby = self._fitting(whole, nearby=True)
            if close := [each for each in nearby if grade(lexicon.known[each], whole, lexicon) <= Grade.IN_ROOM]:
                return _one_of(_best(close, whole, lexicon)[0], Naming.EXACT)
        named = [lexicon.known[each] for each in sorted(filter(has_the_name, lexicon.by_name[words]))]
        literal = [known for known in named if words in known.literal]
        if not literal and not _names_a_place(words, lexicon):
            return None  # Others may answer to it once their room's name is left out.
        ids = meant([known.thing.id for known in literal or named], whole, lexicon)
        return _one_of(ids, Naming.EXACT) if ids else None

    def by_parts(self, splits: list[Reading]) -> Resolution | None:
        """Take the words as a place and a part of a name, or a kind."""
        target, lexicon = self.target, self.lexicon
        for reading in splits:
            sure_of_room = not reading.places and (target.every or target.everywhere)
            if self.area_id and not sure_of_room and len(reading.places) != 1:
                # The speaker's own room first: among rooms that share a name, or when none was named.
                nearby = self._fitting(reading, nearby=True)
                if nearby and (reading.places or not self._better_elsewhere(nearby, reading)):
                    return _choose(target, reading, nearby, lexicon, in_one_place=True)
            if ids := self._fitting(reading):
                return _choose(target, reading, ids, lexicon, in_one_place=len(reading.places) == 1 or sure_of_room)
        return None

    def _fitting(self, reading: Reading, *, nearby: bool = False) -> list[str]:
        target, lexicon = self.target, self.lexicon
        within = [*([lexicon.by_area[self.area_id]] if nearby else []), *([] if self.among is None else [self.among])]
        ids = sorted(each for each in candidates(reading, lexicon, *within) if self.fits(lexicon.things[each]))
        ids = [each for each in ids if not _is_only_owned(lexicon.things[each], target)]
        return meant(ids, reading, lexicon, several=target.plural or target.every or target.everywhere)

    def _better_elsewhere(self, nearby: list[str], reading: Reading) -> bool:
        if reading.words in _OF_THE_SYSTEM and self.target.text and not self.target.plural:
            # Beside a radiator or a mini split, "the thermostat" is still the one in the hall.
            by_kind = self.lexicon.by_kind
            return by_kind["room_unit"] >= set(nearby) and bool(by_kind["central"])
        if reading.kinds or not reading.words:
            return False
        # Being near is not enough for the lamp's status light to be taken for the lamp.
        good_enough = Grade.LITERAL if self.lexicon.things[nearby[0]].apart else Grade.HEAD
        here = _best(nearby, reading, self.lexicon)[1]
        return here > good_enough and _best(self._fitting(reading), reading, self.lexicon)[1] < here


def _is_only_owned(thing: Thing, target: Target) -> bool:
    """Spot that "Sam" is not Sam's lamp. A phone does say where its owner is."""
    if len(target.words) != 1 or thing.domain == "device_tracker":
        return False
    return thing.name.casefold().replace("\u2019", "'").startswith(f"{target.text}'")


def _names_a_place(words: Words, lexicon: Lexicon) -> bool:
    return len(readings(Target(words), lexicon)) > 1


def _best(ids: list[str], reading: Reading, lexicon: Lexicon) -> tuple[list[str], Grade]:
    grades = {each: grade(lexicon.known[each], reading, lexicon) for each in ids}
    best = min(grades.values())
    return [each for each in ids if grades[each] is best], best


def _choose(target: Target, reading: Reading, ids: list[str], lexicon: Lexicon, *, in_one_place: bool) -> Resolution:
    """Decide among the things that have all the words: one, all of them, or a question."""
    place = reading.places[0] if len(reading.places) == 1 else None
    if reading.kinds or not reading.words:
        ids, several = _of_a_kind(target, reading, ids, lexicon, in_one_place=in_one_place)
    else:
        ids, several = _of_a_name(target, reading, ids, lexicon, in_one_place=in_one_place)
    if several:
        ids = _without_groups(ids, lexicon)
    if len(ids) == 1:
        sure = not target.every and _is_named_exactly(ids[0], reading, lexicon)
        return Found((ids[0],), Naming.EXACT if sure else Naming.GUESSED, place)
    if several and (in_one_place or target.every or len({lexicon.things[each].area_id for each in ids}) == 1):
        return Found(tuple(ids), Naming.GROUP, place)
    return Ambiguous(tuple(ids), by_room=several)


def _without_groups(ids: list[str], lexicon: Lexicon) -> list[str]:
    """Drop each group whose members are all there, so that nothing is counted or dimmed twice."""
    present = set(ids)
    return [each for each in ids if not present.issuperset(lexicon.things[each].members or [""])] or ids


def _of_a_kind(
    target: Target, reading: Reading, ids: list[str], lexicon: Lexicon, *, in_one_place: bool
) -> tuple[list[str], bool]:
    """Return what "the lamp" or "the kitchen lights" may mean, and whether all of those are meant."""
    ids = _by_the_very_word(ids, reading, lexicon, every=target.every or target.plural)
    if target.plural or target.every or target.everywhere:
        return ids, True
    ids = _by_reach(ids, reading, lexicon) if target.text else ids
    # One of them may be called just that: Kitchen light, or TV.
    if len(reading.places) == 1 or not (reading.places or in_one_place):
        called_so = [each for each in ids if is_literal(lexicon.known[each], reading)]
        if len(called_so) == 1:
            return called_so, False
    return ids, _COLLECTIVE.issuperset(reading.kinds)


def _of_a_name(
    target: Target, reading: Reading, ids: list[str], lexicon: Lexicon, *, in_one_place: bool
) -> tuple[list[str], bool]:
    """Return what "the bedside lamps" may mean, and whether all of those are meant."""
    best, how = _best(ids, reading, lexicon)
    near = [each for each in ids if grade(lexicon.known[each], reading, lexicon) <= Grade.HEAD]
    if how is Grade.IN_ROOM and not in_one_place:
        best = near  # From another room, "the extractor" is no more the bathroom's than it is the dust extractor.
    if not (target.plural or target.every or target.everywhere) or how is Grade.PART:
        return best, target.plural or target.every
    if not target.every and all(lexicon.known[each].plural for each in best):
        return best, bool(reading.places)  # "The downlights" is one thing's name.
    return near, True


def _is_named_exactly(thing_id: str, reading: Reading, lexicon: Lexicon) -> bool:
    """Say whether the words leave no doubt. "The door", said in the hall, is only probably the front door."""
    how, said = grade(lexicon.known[thing_id], reading, lexicon), reading.words + reading.place_words
    if how is Grade.LITERAL or (how <= Grade.IN_ROOM and not reading.kinds):
        return True
    return "garage" in said or (how <= Grade.HEAD and len(said) > 1)


def _by_reach(ids: list[str], reading: Reading, lexicon: Lexicon) -> list[str]:
    """Take "the heating" for the house's thermostat, and not for a radiator or a mini split."""
    if not _OF_CLIMATE.intersection(reading.kinds):
        return ids
    units = [each for each in ids if each in lexicon.by_kind["room_unit"]]
    if "radiator" in reading.words:
        heaters = [each for each in ids if "cool" not in lexicon.things[each].choices or each not in units]
        return [each for each in heaters if each in units] or heaters or ids
    if "heat_pump" in reading.kinds:
        return units or ids
    rest = [each for each in ids if each not in units]
    is_plain = len(rest) == 1 or reading.words in _OF_THE_SYSTEM
    return rest if is_plain and not lexicon.by_kind["central"].isdisjoint(rest) else ids


def _by_the_very_word(ids: list[str], reading: Reading, lexicon: Lexicon, *, every: bool) -> list[str]:
    """Narrow a kind down to what people mean by the very word: curtains before blinds, and no status LEDs."""
    things = (lexicon.things[each] for each in ids)
    # Most batteries are filed as diagnostic.
    ids = [thing.id for thing in things if not thing.secondary or thing.device_class == "battery"] or ids
    kind = reading.kinds[0] if reading.kinds else None
    if domain := _OWN_DOMAIN.get(kind or ""):
        ids = [each for each in ids if lexicon.things[each].domain == domain] or ids
    if kind == "fan" and not every:
        ids = [each for each in ids if each not in lexicon.by_word["purifier"]] or ids
    if _LOOSE_KINDS.intersection(reading.kinds):
        # In "the AC thermostat", only "AC" tells them apart.
        for word in reading.words if kind in _LOOSE_KINDS else reading.words[:-1]:
            words = _BLINDS if every and word in _BLINDS else {word}
            named = [each for each in ids if words & lexicon.known[each].words]
            classed = [each for each in ids if lexicon.things[each].device_class in words]
            # "The blinds" are all that are called or classed so. "The TV" is not the projector.
            ids = sorted({*named, *(each for each in classed if each not in lexicon.by_word["projector"])}) or ids
    return ids


def _one_of(ids: list[str], naming: Naming) -> Resolution:
    return Found((ids[0],), naming) if len(ids) == 1 else Ambiguous(tuple(ids))
