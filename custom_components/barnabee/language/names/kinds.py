"""What kind of thing something is, and the words for each kind."""

from collections.abc import Iterable, Iterator, Sequence

from ..text.datafiles import listed, read_data
from ..text.tokens import stems
from .things import Thing

type Words = tuple[str, ...]

NAMES = read_data("names")
_EMPTY = frozenset(stem for phrase in listed(NAMES["empty"]) for stem in stems(phrase))


def content(words: Iterable[str]) -> Words:
    """Drop the stems that carry no part of a name."""
    return tuple(word for word in words if word not in _EMPTY)


def phrases(text: str) -> list[Words]:
    """Turn a list in a vocabulary file into stems."""
    return [stems(phrase) for phrase in listed(text)]


def find(words: Words, phrase: Words) -> int | None:
    """Return where a phrase starts among some words."""
    size = len(phrase)
    return next((at for at in range(len(words) - size + 1) if words[at : at + size] == phrase), None)


def has_any(words: Words, wanted: Iterable[Words]) -> bool:
    """Say whether any of the phrases is among the words."""
    return any(phrase[0] in words and find(words, phrase) is not None for phrase in wanted)


KIND_OF_PHRASE = {phrase: kind for kind, text in NAMES["kinds"].items() for phrase in phrases(text)}
SYNONYMS = [phrases(line) for line in NAMES["synonyms"]]
CEILING_LIGHTS = next(group for group in SYNONYMS if ("ceiling", "light") in group)
ROOM_SYNONYMS = [phrases(line) for line in NAMES["rooms"]]
_KINDS_OF = {key: frozenset(listed(text)) for key, text in NAMES["kinds_of"].items()}
_KINDS_BY_NAME = {domain: frozenset(listed(text)) for domain, text in NAMES["kinds_by_name"].items()}
_LIGHT_WORDS = frozenset(phrases(NAMES["light_words"]))
_VALVE_WORDS = {kind: phrases(text) for kind, text in NAMES["valve_words"].items()}
_CLIMATE_MODES = {"heating": {"heat", "heat_cool"}, "cooling": {"cool", "heat_cool"}}
_FEATURES = phrases(NAMES["features"])
_PROTECTED = phrases(NAMES["protected"])
_ROOM_UNITS, _CENTRAL = phrases(NAMES["room_units"]), phrases(NAMES["central"])
_SIDE_ROOMS, _OTHER_COVERS = phrases(NAMES["side_rooms"]), phrases(NAMES["other_covers"])
_NAMED_WITHIN = {"light", "lamp", "fan", "humidifier", "dehumidifier", "sprinkler"}
_NAMED_ANYWHERE = {
    "valve",
    "todo",
    "media_player",
    "light",
}  # Elsewhere only a name's last words count: "TV backlight".


def variants(words: Words, groups: Iterable[list[Words]]) -> Iterator[Words]:
    """Yield the words with one phrase swapped for each of its synonyms."""
    for group in groups:
        present = [phrase for phrase in group if phrase[0] in words and find(words, phrase) is not None]
        if present:
            phrase = max(present, key=len)
            at = find(words, phrase) or 0
            yield from (words[:at] + other + words[at + len(phrase) :] for other in group if other != phrase)


def split_kinds(words: Words) -> tuple[list[str], Words]:
    """Return the kinds that the last words name, and the words before them."""
    kinds: list[str] = []
    while size := next((size for size in (2, 1) if len(words) >= size and words[-size:] in KIND_OF_PHRASE), 0):
        kinds.append(KIND_OF_PHRASE[words[-size:]])
        words = words[:-size]
    return kinds, words


def kinds_of(thing: Thing, names: Sequence[Words]) -> frozenset[str]:
    """Return a thing's kinds, given its names. A lamp on a smart plug is a light."""
    domain = thing.domain
    kinds = set(_KINDS_OF.get(f"{domain}.{thing.device_class}") or _KINDS_OF.get(domain) or ())
    possible = _KINDS_BY_NAME.get(domain, frozenset())
    for name in names if possible else ():
        for end in range(1, len(name) + 1) if domain in _NAMED_ANYWHERE else [len(name)]:
            kinds.update(possible.intersection(split_kinds(name[:end])[0][:1]))
        if "light" in possible and name and (name[-1].endswith("light") or _LIGHT_WORDS & {name[-1:], name[-2:]}):
            kinds.add("light")
    if domain == "switch" and kinds == _KINDS_OF[domain]:
        kinds.update(kind for name in names for kind in _kinds_within(name))
    if domain == "binary_sensor" and any(name[-1:] == ("window",) for name in names):
        kinds.discard("door")  # Zigbee2MQTT classes every contact as a door.
    if domain == "valve" and thing.device_class != "gas":
        kinds.update(
            kind
            for kind, words in _VALVE_WORDS.items()
            if any(has_any(name, words) and not has_any(name, [stems("gas")]) for name in names)
        )
    if domain == "climate":
        unable = {kind for kind, modes in _CLIMATE_MODES.items() if modes.isdisjoint(thing.choices)}
        kinds -= unable if len(unable) == 1 else set()  # With only "auto", it may be either.
        kinds.update(_reach(thing, names))
    if domain == "light" and names and all(name[-1:] in {("fan",), ("extractor",)} for name in names):
        kinds = {"fan"}  # It is wired to a dimmer.
    return _settled(kinds, thing, names)


def _settled(kinds: set[str], thing: Thing, names: Sequence[Words]) -> frozenset[str]:
    """Add the kinds that others imply, and drop those that they rule out."""
    domain = thing.domain
    if domain == "cover" and not thing.device_class and any(_is_no_blind(name) for name in names):
        kinds.discard("shade")
    if "lamp" in kinds:
        kinds.add("light")
    if "sprinkler" in kinds:
        kinds.discard("water")
    if domain == "cover" and kinds & {"garage", "door", "gate"}:
        # With a device class such as "blind", the door in its name is only where it hangs.
        kinds -= {"garage", "door", "gate"} if "shade" in kinds and thing.device_class else {"shade"}
    if "garage" in kinds:
        kinds.add("door")
    if domain == "media_player" and "tv" in kinds:
        kinds -= {"tv" if thing.device_class == "speaker" else "speaker"}
    return frozenset(kinds)


def _reach(thing: Thing, names: Sequence[Words]) -> list[str]:
    """Say whether a thermostat is a "room_unit" or "central", if its names or its model tell."""
    described = (*names, stems(thing.device_name or ""), stems(thing.brand))
    if any(has_any(words, _ROOM_UNITS) for words in described) or any(has_any(name, _SIDE_ROOMS) for name in names):
        return ["room_unit"]
    return ["central"] if any(has_any(words, _CENTRAL) for words in described) else []


def _is_no_blind(name: Words) -> bool:
    return has_any(name, _OTHER_COVERS) and all(KIND_OF_PHRASE.get((word,)) != "shade" for word in name)


def _kinds_within(name: Words) -> list[str]:
    """Find the lamp in Lamp left or Fan 2, but none in Lamp child lock."""
    found = [(at, KIND_OF_PHRASE.get((word,))) for at, word in enumerate(name)]
    return [kind for at, kind in found if kind in _NAMED_WITHIN and kind and not has_any(name[at + 1 :], _FEATURES)][
        -1:
    ]


def is_thermostat(thing: Thing) -> bool:
    """Say whether a thing heats or cools the house, and not a car or an appliance."""
    return thing.domain == "climate" and not thing.apart


def is_protected(thing: Thing) -> bool:
    """Say whether "everything" must leave a thing alone."""
    if "protected" in thing.labels:
        return True
    names = (thing.name, *thing.names, thing.device_name or "")
    return thing.domain in {"switch", "fan"} and any(has_any(stems(name), _PROTECTED) for name in names)
