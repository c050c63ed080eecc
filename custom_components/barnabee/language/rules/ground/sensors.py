"""Find the sensor for "motion in the hall" or "the freezer's temperature"."""

from collections.abc import Iterator, Set
from dataclasses import replace

from ...meaning import Target
from ...names.kinds import KIND_OF_PHRASE, Words, phrases, variants
from ...names.matching import Fits, readings, wordings
from ...names.resolve import Found, resolve
from ..phrases import names
from .phrase import DETECTS, MEASURES, THINGS, Phrase, topic
from .scope import Scope
from .things import CUPBOARDS, OTHER_NAMES, is_named, noted, rooms_of_rule

OUTSIDE = (("outside",), ("outdoor",), ("exterior",), ("external",))
SAFETY = ("moisture", "smoke", "carbon_monoxide", "gas")
SENSOR_WORDS = {phrase[0] for phrase in phrases(THINGS["sensor_words"])}
_ANY_DEVICE = {(), *phrases(THINGS["any_device"])}
_SAME_APPLIANCE = [phrases(line) for line in THINGS["same_appliance"]]
_BUSY = {word for table in (DETECTS, MEASURES) for phrase in table for word in phrase} | SENSOR_WORDS
_PRESENCE = ("motion", "occupancy", "presence")
_DOORBELL = phrases(THINGS["doorbell"])


def bare(words: Words) -> Words:
    """Leave out words such as "sensor"."""
    return tuple(word for word in words if word not in SENSOR_WORDS)


def is_any_device(words: Words) -> bool:
    """Say whether words name no device in particular."""
    return words in _ANY_DEVICE


def all_fitting(fits: Fits, scope: Scope, *domains: str) -> tuple[str, ...]:
    """Return every entity of some domains that fits, but for those that are no ordinary part of the house."""
    things = (scope.thing(each) for domain in domains for each in scope.lexicon.by_domain[domain])
    return tuple(sorted(thing.id for thing in things if not thing.apart and fits(thing)))


def sensors_at(words: Words, fits: Fits, scope: Scope, *, every: bool = False) -> tuple[str, ...]:
    """Return the sensors that are in a place, or are named for a thing, or belong to it."""
    lexicon = scope.lexicon
    if every and words in KIND_OF_PHRASE and (beside := _sensors_of(Target(words, every=True), fits, scope)):
        return beside
    for target in _wordings(words):
        for reading in readings(target, lexicon):
            if not reading.words and target.guessed and words not in lexicon.places:
                continue  # "The washer" is not whatever is in the laundry.
            sets: list[Set[str]] = [lexicon.by_word[word] for word in reading.words]
            if reading.places:
                named = set.intersection(*(set(lexicon.by_word[word]) for word in reading.place_words))
                sets.append(named | lexicon.in_areas(area for place in reading.places for area in place.area_ids))
            smallest, *others = sorted(sets, key=len)
            ids = sorted(
                each for each in smallest if all(each in other for other in others) and fits(scope.thing(each))
            )
            if not reading.words:
                ids = [each for each in ids if not _is_cupboard(each, scope)]
            if ids:
                return tuple(ids) if every else _plainest(ids, words, scope, by_room=not reading.words)
    return () if words in lexicon.places else _sensors_of(Target(words), fits, scope)


def _sensors_of(target: Target, fits: Fits, scope: Scope) -> tuple[str, ...]:
    """Return the sensors on the devices of some things."""
    lexicon = scope.lexicon
    if not isinstance(owner := resolve(target, lexicon), Found):
        return ()
    beside = {each for entity in owner.ids for each in lexicon.by_device[scope.thing(entity).device_id or ""]}
    return tuple(sorted(each for each in beside if "sensor." in each and fits(scope.thing(each))))


def _wordings(words: Words) -> Iterator[Target]:
    yield from wordings(Target(words))
    yield from (Target(other, guessed=True) for other in variants(words, OTHER_NAMES))
    for group in (*_SAME_APPLIANCE, OUTSIDE):
        if words in group:
            yield from (Target(other, guessed=group is not OUTSIDE) for other in group)


def _is_cupboard(entity: str, scope: Scope) -> bool:
    """Tell the fridge's thermometer from the kitchen's."""
    return bool(scope.thing(entity).apart) or (entity.startswith("sensor.") and is_named(entity, CUPBOARDS, scope))


def _plainest(ids: list[str], words: Words, scope: Scope, *, by_room: bool) -> tuple[str, ...]:
    """Prefer Kitchen Temperature to Kitchen Floor Temperature. Every detector in a room counts."""
    if by_room and ids[0].startswith("binary_sensor."):
        return tuple(ids)

    def spare_words(entity: str) -> int:
        area = scope.lexicon.area_name(scope.thing(entity)) or ""
        room = area.casefold()
        spare = (
            {word for word in name if word not in _BUSY and word not in words and word not in room}
            for name in scope.lexicon.known[entity].literal
        )
        return min(map(len, spare), default=0)

    return tuple(each for each in ids if not spare_words(each)) or tuple(ids)


def detectors(noun: Phrase, kind: str, scope: Scope) -> tuple[str, ...]:
    """Return the binary sensors that detect something, where a phrase says or else where the rule is about."""
    found = topic(noun.words, DETECTS)
    words = bare(noun.where + (found[1] if found else noun.words))
    words = tuple(word for word in words if word != "water" or len(words) > 1)
    if words[-1:] == ("floor",) and words not in scope.lexicon.places:
        words = words[:-1]  # Water on the laundry floor.
    wide = noun.wide or noun.plural
    for fits in _detector_kinds(kind, scope):
        if words and not is_any_device(words):
            ids = sensors_at(words, fits, scope, every=wide)
        else:
            ids = _unplaced(noun, kind, fits, scope)
        if ids:
            return noted(replace(noun, every=wide or not words), ids, scope)
    return ()


def _detector_kinds(kind: str, scope: Scope) -> Iterator[Fits]:
    if kind == "doorbell":
        yield lambda thing: thing.domain == "event" and thing.device_class == "doorbell"
        yield (
            lambda thing: (
                thing.domain in ("binary_sensor", "event", "input_button")
                and thing.device_class in (None, "sound", "occupancy", "button")
                and is_named(thing.id, _DOORBELL, scope)
                and not is_named(thing.id, [("motion",), ("person",)], scope)
            )
        )
        return
    classes = {"motion": [("motion",), _PRESENCE], "occupancy": [_PRESENCE[1:], _PRESENCE]}.get(kind, [(kind,)])
    for each in classes:
        yield lambda thing, each=each: (  # type: ignore[misc]
            thing.domain == "binary_sensor"
            and thing.device_class in each
            and not is_named(thing.id, _NOT_DETECTORS, scope)
        )
    own = [phrase for phrase, value in DETECTS.items() if value == kind and phrase not in (("water",), ("fire",))]
    yield (
        lambda thing: (
            thing.domain == "binary_sensor"
            and thing.device_class in (None, "safety", "gas")
            and is_named(thing.id, own, scope)
        )
    )


_NOT_DETECTORS = [("rain",), ("raining",), ("bed",), ("soil",)]


def _unplaced(noun: Phrase, kind: str, fits: Fits, scope: Scope) -> tuple[str, ...]:
    everywhere = all_fitting(fits, scope, "binary_sensor", "event", "input_button")
    if kind not in ("motion", "occupancy"):
        return everywhere
    rooms = [] if noun.wide else rooms_of_rule(scope, noun)
    if rooms:
        # With no sensor in that room, it is better to ask than to take those of the whole house.
        nearby = tuple(each for each in everywhere if scope.thing(each).area_id in rooms)
        if nearby and not noun.here:
            scope.assume(f"{kind}: seen by {names(nearby, scope.lexicon, 'or')}")
        return nearby
    if noun.here:
        return ()
    outdoors = {area for place in scope.lexicon.places.get(OUTSIDE[0], ()) for area in place.area_ids}
    presence = all_fitting(lambda thing: thing.device_class in _PRESENCE, scope, "binary_sensor")
    indoors = tuple(
        each
        for each in presence
        if scope.thing(each).area_id not in outdoors
        and not is_named(each, [*OUTSIDE, *_DOORBELL, *_NOT_DETECTORS], scope)
    )
    if indoors:
        scope.assume(f"{kind}: anywhere indoors")
    return indoors
