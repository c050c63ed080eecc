"""Find every thing that a noun phrase could mean, and say how well each matches."""

from collections.abc import Callable, Iterator, Set
from dataclasses import dataclass, replace
from enum import IntEnum

from ..meaning import Target
from ..text.tokens import stems
from .aliases import Known
from .kinds import KIND_OF_PHRASE, SYNONYMS, Words, split_kinds, variants
from .lexicon import Lexicon
from .places import Place
from .things import Thing

type Fits = Callable[[Thing], bool]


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
    found = [
        Reading(words[:start] + words[end:], tuple(places), words[start:end])
        for start, end, places in _place_spans(words, lexicon)
    ]
    for outer in [reading for reading in found if not reading.places[0].is_room]:
        # "The upstairs bathroom": a floor narrows down a room.
        for start, end, places in _place_spans(outer.words, lexicon):
            if rooms := tuple(p for p in places if p.is_room and p.area_ids <= outer.places[0].area_ids):
                found.append(
                    Reading(outer.words[:start] + outer.words[end:], rooms, outer.place_words + outer.words[start:end])
                )
    found.sort(key=lambda reading: (len(reading.words), not reading.places[0].exact))
    # A shorter place inside a longer one ("bedroom" in "guest bedroom") would widen what was asked for.
    longest = [r for r in found if not any(set(r.place_words) < set(other.place_words) for other in found)]
    return [*longest, Reading(words)]


def _place_spans(words: Words, lexicon: Lexicon) -> Iterator[tuple[int, int, list[Place]]]:
    for start in range(len(words)):
        for end in range(start + 1, min(len(words), start + 5) + 1):
            if places := lexicon.places.get(words[start:end]):
                yield start, end, places


def candidates(reading: Reading, lexicon: Lexicon) -> Set[str]:
    """Return the things that have every word, by name or by kind, and are in the place."""
    sets: list[Set[str]] = []
    words = reading.words
    while words:
        size = 2 if len(words) > 1 and words[-2:] in KIND_OF_PHRASE else 1
        phrase, is_head = words[-size:], not sets
        named = lexicon.by_word[phrase[0]] & lexicon.by_word[phrase[1]] if size == 2 else lexicon.by_word[phrase[0]]
        if kind := KIND_OF_PHRASE.get(phrase):
            # "The TV" is never the TV backlight, though the backlight has the word in its name.
            named = {each for each in named if _ends_in(lexicon.known[each], phrase)} if is_head else named
            alike = _of_the_kind(kind, phrase, reading, lexicon)
            named = named | alike if named else alike
        sets.append(named)
        words = words[:-size]
    if reading.places:
        inside = lexicon.in_areas(area_id for place in reading.places for area_id in place.area_ids)
        sets.append(
            inside | (lexicon.by_area[None] & _having(reading.place_words, lexicon)) if reading.place_words else inside
        )
    if not sets:
        return lexicon.things.keys()
    smallest, *others = sorted(sets, key=len)
    for other in others:
        smallest = smallest & other
    return smallest


def _of_the_kind(kind: str, phrase: Words, reading: Reading, lexicon: Lexicon) -> Set[str]:
    """Return the things of a kind that one of its words can mean. Curtains are no awning, and the mains no tap."""
    found = lexicon.by_kind[kind]
    if phrase == ("awning",):
        return {
            each for each in found if lexicon.things[each].device_class == "awning" or each in lexicon.by_word["awning"]
        }
    if reading.words in {("tap",), ("faucet",)} and not reading.places:
        return found - lexicon.by_kind["water"]
    return found


def _having(words: Words, lexicon: Lexicon) -> Set[str]:
    found = lexicon.by_word[words[0]]
    for word in words[1:]:
        found = found & lexicon.by_word[word]
    return found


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
        and any(lexicon.known[each].kinds == {"switch", "plug"} for each in lexicon.by_name[name])
    ):
        yield replace(
            target, words=name, plural=False
        )  # "The Christmas tree lights", for a plug called Christmas tree.
    for words in variants(target.words, SYNONYMS):
        # "The washer" may be "the laundry", but it is never the laundry room.
        if not (lexicon and places_in(words, lexicon) - places_in(target.words, lexicon)):
            yield replace(target, words=words, guessed=True)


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
