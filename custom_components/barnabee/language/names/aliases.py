"""Work out the other names that a thing answers to."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ..text.datafiles import listed
from ..text.tokens import stems
from .apart import STREAMERS, VEHICLE_NOUNS, device_nouns, is_general, is_lesser_part, phrases_in
from .kinds import KIND_OF_PHRASE, NAMES, SYNONYMS, Words, content, find, kinds_of, phrases, variants
from .things import Apart, Thing

_VENDORS = phrases(NAMES["vendors"])
_VENDOR_STARTS = frozenset(vendor[0] for vendor in _VENDORS)
_TRAILING = frozenset(phrases(NAMES["trailing"]))
_GENERIC = frozenset(listed(NAMES["generic"]))
_SAYS_NOTHING = frozenset(listed(NAMES["says_nothing"]))
# Brackets, and part numbers such as TS0505B.
_CLUTTER = re.compile(r"\([^)]*\)|\[[^]]*\]|\b(?=\w*\d)(?=\w*[^\W\d])\w{4,}\b")


@dataclass(frozen=True, slots=True)
class Known:
    """A thing, with the words that it answers to."""

    thing: Thing
    kinds: frozenset[str]
    literal: tuple[Words, ...]
    """Its names as the user gave them."""
    plural: frozenset[Words]
    """Those of its names that are plural, as "Downlights" is."""
    derived: tuple[Words, ...]
    """Its names without the maker, the part number or a last word such as "plug"."""
    words: frozenset[str]
    """Every word of its names, its device's name and its brand."""
    borrowed: frozenset[str] = frozenset()
    """Those of the words that name its device, if it is only a lesser part of that. They are not enough to name it."""


def know(thing: Thing) -> Known:
    """Index a thing's names."""
    given = [name for name in thing.names if stems(name)]
    if thing.own_name != thing.name and (thing.secondary or is_general(stems(thing.own_name))):
        # A car's Windows are not "the windows", and a garage opener's Door is only one of the doors.
        given = [name for name in given if name != thing.own_name] or given
    literal = {content(stems(name)) or stems(name): name for name in given}
    derived: dict[Words, None] = {}
    maker = content(stems(thing.brand))[:1]
    maker = () if maker in KIND_OF_PHRASE else maker
    plural: set[Words] = set()
    for words, name in literal.items():
        plain = _CLUTTER.sub(" ", name).strip()
        forms = _shortened(_without_vendor(content(stems(plain)), maker))
        derived.update(dict.fromkeys(form for form in forms if form and form not in literal))
        if plain.casefold().endswith("s"):
            plural.update((words, *forms))
    extra = content(stems(f"{thing.device_name or ''} {thing.brand}")) + device_nouns(thing) if given else ()
    derived.update(dict.fromkeys(name for name in _other_names(thing, literal) if name not in literal))
    of_vehicle = _vehicle_names(thing, maker) if given and thing.apart is Apart.VEHICLE else []
    derived.update(dict.fromkeys(name for name in of_vehicle if name not in literal))
    nouns = [(thing.domain,)] if given and thing.domain in {"timer", "counter"} else []
    every_word = frozenset(word for words in (*literal, *of_vehicle, *nouns, extra) for word in words)
    kinds = kinds_of(thing, (*literal, *derived))
    borrowed = frozenset(extra).difference(stems(thing.own_name)) if is_lesser_part(thing) else frozenset()
    if borrowed and thing.apart is Apart.VEHICLE:
        borrowed = borrowed.union(*VEHICLE_NOUNS)
    return Known(thing, kinds, tuple(literal), frozenset(plural), tuple(derived), every_word, borrowed)


def name_on_device(own: str, device: str, *, stands_alone: bool) -> str:
    """Return what to call an entity of a device. Battery needs the device's name, and Front Door Door says too much."""
    plain = own.casefold()
    if stands_alone and plain not in _GENERIC:
        return own
    return device if f" {device.casefold()}".endswith(f" {plain}") or plain in _SAYS_NOTHING else f"{device} {own}"


def _other_names(thing: Thing, given: Iterable[Words]) -> Iterator[Words]:
    if thing.domain == "media_player":
        yield from sorted(STREAMERS & phrases_in(thing.brand))  # An Apple TV is usually named for its room.
    for words in given:
        if thing.domain in {"scene", "script"}:
            # Speech-to-text writes both "good night" and "goodnight".
            yield from (other for other in variants(words, SYNONYMS) if "".join(other) == "".join(words))
        elif thing.domain == "switch" and len(words) > 1 and words[-1] == "power":
            yield words[:-1]
        elif thing.domain in {"timer", "counter"} and words[-1] != thing.domain:
            yield (*(words[:-1] if words[-1] == "count" else words), thing.domain)


def _vehicle_names(thing: Thing, maker: Words) -> list[Words]:
    """Name "the car's windows". Its door lock and its climate are also just "the car"."""
    owners = [owner for owner in (*VEHICLE_NOUNS, maker, content(stems(thing.device_name or ""))) if owner]
    own = tuple(word for word in content(stems(thing.own_name)) if not any(word in owner for owner in owners))
    is_main = thing.domain in {"lock", "climate"} and is_general(own)
    return [*(owner + own for owner in owners), *(owners if is_main else ())]


def _without_vendor(words: Words, maker: Words = ()) -> Words:
    for vendor in [*(_VENDORS if _VENDOR_STARTS.intersection(words) else ()), *([maker] if maker else [])]:
        if (at := find(words, vendor)) is not None and len(words) > len(vendor):
            return _without_vendor(words[:at] if at else words[len(vendor) :])
    return words


def _shortened(words: Words) -> list[Words]:
    forms = [words]
    if len(words) > 2 and words[-1].isdigit() and words[-2:-1] in _TRAILING:
        words = words[:-1]  # "Plug 3".
    while size := next((size for size in (2, 1) if len(words) > size and words[-size:] in _TRAILING), 0):
        words = words[:-size]
        forms.append(words)
    return forms
