"""Decide when words mean a thing that is apart from the house: only when they call it by name."""

from .aliases import Known
from .lexicon import Lexicon
from .matching import ROUTINES, STAND_INS, Reading, grade, is_called, is_literal
from .things import Apart

# A scene called Evening lights is not one of "the lights".
_NO_DEVICES = {*ROUTINES, "input_boolean"}


def meant(ids: list[str], reading: Reading, lexicon: Lexicon, *, several: bool = False) -> list[str]:
    """Narrow down the things that have all the words of a reading."""
    known, kinds = lexicon.known, reading.kinds
    apart = [known[each] for each in ids if _is_apart(known[each], kinds)]
    if not apart:
        return ids
    house = [each for each in ids if not _is_apart(known[each], kinds)]
    called = [each for each in apart if is_called(each, reading, lexicon)]
    if house:
        if not called:
            return house
        best = min(grade(known[each], reading, lexicon) for each in house)
        grades = {each.thing.id: grade(each, reading, lexicon) for each in called}
        # "The pool" may be its heater as well as its light, but "the lamp" is not the lamp's setting.
        alike = [each for each, how in grades.items() if how is best and known[each].thing.apart is Apart.APPLIANCE]
        return [each for each, how in grades.items() if how < best] or sorted([*house, *alike])
    stand_ins = [] if several else [each for each in apart if each.thing.apart in STAND_INS]
    found = called or [each for each in apart if reading.words and is_literal(each, reading)] or stand_ins
    present = {each.thing.id for each in found}
    return [each.thing.id for each in found if each.thing.same_as not in present]


def _is_apart(known: Known, kinds: list[str]) -> bool:
    # Nor is a helper one of "the switches".
    is_named_so = known.thing.domain in _NO_DEVICES and bool(kinds) and (known.kinds - {"switch"}).isdisjoint(kinds)
    return known.thing.apart is not None or is_named_so
