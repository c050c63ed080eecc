"""Decide when words mean a thing that is apart from the house: only when they call it by name."""

from .aliases import Known
from .apart import APPLIANCES, is_general
from .kinds import KIND_OF_PHRASE
from .lexicon import Lexicon
from .matching import Reading, grade, is_literal, places_in
from .things import Apart

# A scene called Evening lights is not one of "the lights".
_ROUTINES = {"scene", "script", "automation", "button", "input_button"}
# These will do for "the speaker" or "the TV" where there is no other.
_STAND_INS = {Apart.SATELLITE, Apart.DUPLICATE}


def meant(ids: list[str], reading: Reading, lexicon: Lexicon, *, several: bool = False) -> list[str]:
    """Narrow down the things that have all the words of a reading."""
    known, kinds = lexicon.known, reading.kinds
    apart = [known[each] for each in ids if _is_apart(known[each], kinds)]
    if not apart:
        return ids
    house = [each for each in ids if not _is_apart(known[each], kinds)]
    called = [each for each in apart if is_called(each, reading, lexicon)]
    if house:
        best = min(grade(known[each], reading, lexicon) for each in house) if called else None
        return [each.thing.id for each in called if best and grade(each, reading, lexicon) < best] or house
    stand_ins = [] if several else [each for each in apart if each.thing.apart in _STAND_INS]
    found = called or [each for each in apart if reading.words and is_literal(each, reading)] or stand_ins
    present = {each.thing.id for each in found}
    return [each.thing.id for each in found if each.thing.same_as not in present]


def is_called(known: Known, reading: Reading, lexicon: Lexicon) -> bool:
    """Say whether a word of a reading singles a thing out, as no word for a kind or a room does."""
    places = {word for place in places_in(reading.words, lexicon) for word in place}.union(reading.place_words)
    said = known.words.intersection(reading.words + reading.place_words)
    # A place counts only where it holds something to measure: "the pool temperature".
    return any((word,) in APPLIANCES for word in said) or any(
        not is_general((word,)) or _is_its_host(known, word) for word in said - places
    )


def _is_its_host(known: Known, word: str) -> bool:
    """Say whether a word is for the device that a sensor is in: "the plug's temperature"."""
    kind = KIND_OF_PHRASE.get((word,))
    return known.thing.apart is Apart.APPLIANCE and known.thing.domain == "sensor" and kind not in {None, "sensor"}


def _is_apart(known: Known, kinds: list[str]) -> bool:
    is_named_so = known.thing.domain in _ROUTINES and bool(kinds) and known.kinds.isdisjoint(kinds)
    return known.thing.apart is not None or is_named_so
