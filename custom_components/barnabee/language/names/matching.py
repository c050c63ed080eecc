"""Find every thing that a noun phrase could mean, and say how well each matches."""

from collections.abc import Callable, Iterator, Set
from dataclasses import dataclass, replace
from enum import IntEnum
from itertools import chain
from typing import NamedTuple

from ..meaning import Target
from ..text.tokens import stems
from .aliases import Known
from .apart import APPLIANCES, is_general
from .kinds import CEILING_LIGHTS, KIND_OF_PHRASE, NAMES, SYNONYMS, Words, has_any, phrases, split_kinds, variants
from .lexicon import Lexicon
from .places import Place
from .things import Apart, Thing

type Fits = Callable[[Thing], bool]

STAND_INS = {Apart.SATELLITE, Apart.DUPLICATE}
"""These will do for "the speaker" or "the TV" where there is no other."""
ROUTINES = {"scene", "script", "automation", "button", "input_button"}
_OVERHEAD = phrases(NAMES["overhead"])
_VAGUE = frozenset(word for (word,) in phrases(NAMES["vague"]))


class Grade(IntEnum):
    """How well words match a thing, best first."""

    LITERAL = 0
    DERIVED = 1
    IN_ROOM = 2
    """Its name without its room's: "the extractor" for Bathroom extractor."""
    HEAD = 3
    """Part of a name, with its last word or its kind: "the heater" for Desk heater."""
    PART = 4


@dataclass(frozen=True, slots=True)
class Reading:
    """One way to split a noun phrase into a place and the rest."""

    words: Words
    places: tuple[Place, ...] = ()
    """Several when the words for the place are ambiguous."""
    place_words: Words = ()

    @property
    def kinds(self) -> list[str]:
        """The kinds, if the words are nothing but kinds."""
        kinds, before = split_kinds(self.words)
        return [] if before else kinds


def readings(target: Target, lexicon: Lexicon) -> list[Reading]:
    """Split a target in each possible way: the longest place first, and last with no place at all."""
    words = target.words + target.place
    if lexicon.place_starts.isdisjoint(words):
        return [Reading(words)]
    found = [
        Reading(words[:start] + words[end:], tuple(places), words[start:end])
        for start, end, places in _place_spans(words, lexicon)
    ]
    for outer in [reading for reading in found if not reading.places[0].is_room]:
        # A floor narrows down a room, as in "the upstairs bathroom". In "downstairs in the basement" it adds nothing.
        floor = outer.places[0]
        for start, end, places in _place_spans(outer.words, lexicon):
            if rooms := tuple(p for p in places if _lies_within(p, floor)):
                found.append(
                    Reading(outer.words[:start] + outer.words[end:], rooms, outer.place_words + outer.words[start:end])
                )
    if len(found) < 2:
        return [*found, Reading(words)]
    found.sort(key=lambda reading: (len(reading.words), not reading.places[0].exact))
    # A shorter place inside a longer one ("bedroom" in "guest bedroom") would widen what was asked for.
    longest = [r for r in found if not any(set(r.place_words) < set(other.place_words) for other in found)]
    return [*longest, Reading(words)]


def _lies_within(place: Place, floor: Place) -> bool:
    return place.area_ids <= floor.area_ids if place.is_room else place.exact and not floor.exact


def _place_spans(words: Words, lexicon: Lexicon) -> Iterator[tuple[int, int, list[Place]]]:
    for start in (at for at, word in enumerate(words) if word in lexicon.place_starts):
        for end in range(start + 1, min(len(words), start + 5) + 1):
            if places := lexicon.places.get(words[start:end]):
                yield start, end, places


def candidates(reading: Reading, lexicon: Lexicon, *within: Set[str]) -> Iterator[str]:
    """Yield the things that have every word, by name or by kind, are in the place, and are in each set `within`.

    Only the smallest of those groups is walked, so that the rest of a large home costs nothing.
    """
    needs = [_Need([each], each.__contains__) for each in within]
    words = reading.words
    while words:
        size = 2 if len(words) > 1 and words[-2:] in KIND_OF_PHRASE else 1
        needs.append(_need_of(words[-size:], reading, lexicon, is_head=words is reading.words))
        words = words[:-size]
    if reading.places:
        needs.append(_need_of_place(reading, lexicon))
    needs.sort(key=lambda need: sum(map(len, need.pools)))
    seen: set[str] = set()
    for each in chain(*needs[0].pools) if needs else lexicon.things:
        if each not in seen and all(need.is_met(each) for need in needs):
            seen.add(each)
            if not _is_half_named(lexicon.known[each], reading):
                yield each


def _is_half_named(known: Known, reading: Reading) -> bool:
    """Spot "the oven" for the oven's light, and "time" for the scene Dinner time."""
    words = reading.words
    if not words or words in known.literal or words in known.derived:
        return False
    if words == ("alarm",) and not reading.places and known.thing.domain == "binary_sensor":
        return True  # Nor is "the alarm" a smoke alarm.
    if words[0] == "room" and split_kinds(words)[1] == ("room",):
        return True  # "The lights in my room" are not Living room light.
    if known.thing.domain in ROUTINES and _VAGUE.issuperset(words):
        return not is_literal(known, reading)
    return known.borrowed.issuperset(words) and known.kinds.isdisjoint(reading.kinds)


class _Need(NamedTuple):
    """A test of a thing's id, and some sets outside which it is never met."""

    pools: list[Set[str]]
    is_met: Callable[[str], bool]


def _need_of(phrase: Words, reading: Reading, lexicon: Lexicon, *, is_head: bool) -> _Need:
    named = min((lexicon.by_word[word] for word in phrase), key=len)
    if (kind := KIND_OF_PHRASE.get(phrase)) is None:
        return _Need([named], named.__contains__)

    def is_met(thing_id: str) -> bool:
        known = lexicon.known[thing_id]
        if kind in known.kinds and _takes_the_word(known, phrase, reading):
            return True
        if kind == "water" and "sprinkler" in known.kinds and (reading.places or reading.words != phrase):
            return True  # "The water for the lawn".
        # "The TV" is never the TV backlight, though the backlight has the word in its name.
        return known.words.issuperset(phrase) and (not is_head or _ends_in(known, phrase))

    return _Need([lexicon.by_kind[kind], named, *([lexicon.by_kind["sprinkler"]] if kind == "water" else [])], is_met)


def _takes_the_word(known: Known, phrase: Words, reading: Reading) -> bool:
    """Say whether a word for a thing's kind can mean it. Curtains are no awning, and the mains no tap."""
    if phrase == ("awning",):
        return known.thing.device_class == "awning" or "awning" in known.words
    return reading.words not in {("tap",), ("faucet",)} or bool(reading.places) or "water" not in known.kinds


def _need_of_place(reading: Reading, lexicon: Lexicon) -> _Need:
    """Require a place. A thing with no area is where its name says that it is."""
    area_ids = frozenset().union(*(place.area_ids for place in reading.places))
    pools, words = [lexicon.by_area[each] for each in area_ids], reading.place_words
    if words:
        pools.append(min((lexicon.by_area[None], *(lexicon.by_word[word] for word in words)), key=len))

    def is_met(thing_id: str) -> bool:
        known = lexicon.known[thing_id]
        area_id = known.thing.area_id
        return area_id in area_ids if area_id else bool(words) and known.words.issuperset(words)

    return _Need(pools, is_met)


def _ends_in(known: Known, phrase: Words) -> bool:
    return any(name[-len(phrase) :] == phrase for name in (*known.literal, *known.derived))


def is_literal(known: Known, reading: Reading) -> bool:
    """Say whether the words are one of a thing's given names, in any order, with or without the place."""
    said = set(reading.words)
    return any(set(name) in (said, said.union(reading.place_words)) for name in known.literal)


def grade(known: Known, reading: Reading, lexicon: Lexicon) -> Grade:
    """Say how well a reading matches one of its candidates."""
    if is_literal(known, reading):
        return Grade.LITERAL
    said = set(reading.words)
    room = {word for phrase in _room_phrases(known.thing, lexicon) for word in phrase} | set(reading.place_words)
    kinds, before = split_kinds(reading.words)
    own = [said]
    if before and known.kinds.issuperset(kinds):
        own.append(set(before))  # "The play corner lights" for Play Corner.
    names = [set(name) for name in (*known.literal, *known.derived)]
    if any(name - set(reading.place_words) in own for name in names):
        return Grade.DERIVED
    if any(name - room == words - room for name in names for words in own):
        return Grade.IN_ROOM
    heads = {name[-1] for name in (*known.literal, *known.derived)}
    return Grade.HEAD if heads & said or known.kinds.intersection(kinds) else Grade.PART


def is_called(known: Known, reading: Reading, lexicon: Lexicon) -> bool:
    """Say whether a word of a reading singles a thing out, as no word for a kind or a room does."""
    places = {word for place in places_in(reading.words, lexicon) for word in place}.union(reading.place_words)
    said = known.words.intersection(reading.words + reading.place_words)
    # A sensor is also called by the device that it is in, or the place that it measures: "the pool temperature".
    hosts = KIND_OF_PHRASE.keys() - {("sensor",)} if known.thing.domain == "sensor" else set()
    return any((word,) in APPLIANCES for word in said) or any(
        not is_general((word,)) or (known.thing.apart is Apart.APPLIANCE and (word,) in hosts) for word in said - places
    )


def answers_to(known: Known, reading: Reading, lexicon: Lexicon) -> bool:
    """Say whether a candidate may be meant if there is no other. One that is apart must be called by name."""
    if known.thing.apart in {None, *STAND_INS}:
        return True
    return is_called(known, reading, lexicon) or (bool(reading.words) and is_literal(known, reading))


def _room_phrases(thing: Thing, lexicon: Lexicon) -> list[Words]:
    area = lexicon.areas.get(thing.area_id or "")
    return [stems(name) for name in (area.name, *area.aliases)] if area else []


def wordings(target: Target, lexicon: Lexicon | None = None) -> Iterator[Target]:
    """Yield the target, then the same with synonyms."""
    yield target
    name = target.words[:-1]
    if (
        lexicon
        and target.words[-1:] == ("light",)
        and name not in lexicon.places
        and not has_any(name, APPLIANCES)  # The oven's plug is not its light.
        and any(lexicon.known[each].kinds == {"switch", "plug"} for each in lexicon.by_name[name])
    ):
        yield replace(
            target, words=name, plural=False
        )  # "The Christmas tree lights", for a plug called Christmas tree.
    for words in variants(target.words, SYNONYMS):
        # "The washer" may be "the laundry", but it is never the laundry room.
        if not (lexicon and places_in(words, lexicon) - places_in(target.words, lexicon)):
            yield replace(target, words=words, guessed=True)
    if (
        lexicon
        and (reading := readings(target, lexicon)[0]).words in CEILING_LIGHTS
        and (reading.places or target.here)
    ):
        for fixture in _OVERHEAD:
            yield replace(target, words=(*fixture, "light"), place=reading.place_words, guessed=True)


def places_in(words: Words, lexicon: Lexicon) -> set[Words]:
    """Return the phrases among some words that name a place."""
    return {words[start:end] for start, end, _ in _place_spans(words, lexicon)}


def fits_synonym(wording: Target, target: Target, lexicon: Lexicon, fits: Fits) -> Fits:
    """Let a synonym name a device only outright: "the coffee maker" is not Coffee table lamp. A sensor is of it."""
    if not wording.guessed or wording.words == target.words:
        return fits
    splits = readings(wording, lexicon)
    # "The space heater" may be called Heater, but it is not Water heater.
    worst = Grade.IN_ROOM if set(wording.words) < set(target.words) else Grade.HEAD
    return lambda thing: (
        fits(thing)
        and (
            thing.domain.endswith("sensor")
            or any(grade(lexicon.known[thing.id], reading, lexicon) <= worst for reading in splits)
        )
    )


def could_mean(target: Target, lexicon: Lexicon, fits: Fits) -> bool:
    """Say whether anything in the home answers to a target."""
    return any(
        accepts(lexicon.things[thing_id])
        and answers_to(lexicon.known[thing_id], reading, lexicon)
        # One short misheard word is enough only for a whole name.
        and not (
            target.guessed
            and len(target.words + target.place) == 1
            and len("".join(target.words)) < 7
            and grade(lexicon.known[thing_id], reading, lexicon) > Grade.IN_ROOM
        )
        for wording in wordings(target, lexicon)
        for accepts in [fits_synonym(wording, target, lexicon, fits)]
        for reading in readings(wording, lexicon)
        for thing_id in candidates(reading, lexicon)
    )
