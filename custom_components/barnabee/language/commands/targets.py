"""Gather the pieces of a noun phrase into a target."""

from collections.abc import Sequence
from dataclasses import replace

from ..meaning import Target
from ..names.apart import VEHICLE_NOUNS
from ..names.kinds import KIND_OF_PHRASE, Words, split_kinds
from ..names.lexicon import Lexicon
from ..names.matching import Fits, could_mean, readings
from ..names.places import FLOOR_WORDS
from ..names.things import Apart
from ..text.phrasebook import Phrasebook
from ..text.tokens import Tokens, stems
from .lattice import Piece, Tagger

NAMING_ROLES = frozenset({"name", "unknown"})
TARGET_ROLES = NAMING_ROLES | {
    "det",
    "every",
    "everything",
    "pronoun",
    "here",
    "everywhere",
    "one",
    "other",
    "in",
    "link",
}
PADDING_ROLES = frozenset({"polite", "wake", "filler"})
_THEIRS = {"his", "her", "their"}
_TAGGER = Tagger(Phrasebook("common"), {})


def gather_target(pieces: Sequence[Piece], tokens: Tokens) -> Target | None:
    """Build a target from the pieces that can be part of one, or return None if there are none."""
    roles = {piece.role for piece in pieces}
    if not roles & TARGET_ROLES - {"det", "in", "link"}:
        return None
    head: list[Piece] = []
    before: list[Piece] = []
    place: list[Piece] = []
    owner: list[Piece] = []
    into = head
    for piece in pieces:
        if piece.role in NAMING_ROLES:
            into.append(piece)
        elif piece.role == "in":
            into = place
        elif piece.role == "link" and into is place and place:
            into = owner  # "In the room of Poppy".
        elif piece.role == "link" and head:
            into = before  # "The light on the porch" is the porch light.
    named, place = before + head, owner + place
    pronouns = [tokens[piece.start].text for piece in pieces if piece.role == "pronoun"]
    said = [tokens[index].text for piece in named + place for index in range(piece.start, piece.end)]
    nouns = head or [piece for piece in pieces if piece.role == "one"]
    return Target(
        words=_words(named),
        place=_words(place),
        text=" ".join(said),
        plural=_is_plural(nouns, tokens) or bool({"them", "those", "these", "they"} & set(pronouns)),
        every=bool(roles & {"every", "everything"}),
        pronoun=bool(pronouns) and not said,
        here="here" in roles,
        this_floor=any(
            (tokens[index].stem,) in FLOOR_WORDS
            for piece in pieces
            if piece.role == "here"
            for index in range(piece.start, piece.end)
        ),
        there=bool(said) and bool({"there", "in"} & set(pronouns)),
        theirs=any(piece.role == "det" and tokens[piece.start].text in _THEIRS for piece in pieces),
        everywhere="everywhere" in roles,
        guessed=any(piece.guessed for piece in named + place),
        bare=not any(
            piece.role in {"det", "every"} and tokens[piece.start].text not in {"a", "an"} for piece in pieces
        ),
        other="other" in roles,
        headless="one" in roles or (bool(pronouns) and bool(place) and not named),
    )


def _is_plural(nouns: list[Piece], tokens: Tokens) -> bool:
    words = [tokens[index] for piece in nouns for index in range(piece.start, piece.end)]
    # The noun is the last word for a kind ("lights upstairs"), or else the last word.
    kinds = [token for token in words if (token.stem,) in KIND_OF_PHRASE and token.stem != "garage"]
    last = [token for token in words if not token.text.endswith("stairs")][-1:]
    return any(token.plural for token in kinds[-1:] or last)


def _words(pieces: list[Piece]) -> Words:
    return tuple(word for piece in pieces for word in piece.value)


def read_target(tokens: Tokens, lexicon: Lexicon, fits: Fits = lambda _: True) -> Target | None:
    """Read tokens that are one noun phrase and nothing else.

    The first reading that something in the home answers to is taken. Failing that, the plainest is returned, and
    `resolve` will call it missing. None means that there is no noun phrase.
    """
    plainest = None
    tokens = [token for token in tokens if not token.is_punctuation]
    for pieces in _TAGGER.readings(tokens, lexicon):
        roles = {piece.role for piece in pieces}
        if roles <= TARGET_ROLES | PADDING_ROLES and (target := gather_target(pieces, tokens)):
            if "unknown" not in roles and (is_place(target, lexicon) or could_mean(target, lexicon, fits)):
                return target
            plainest = plainest or target
    return plainest


def is_place(target: Target, lexicon: Lexicon) -> bool:
    """Say whether a target names a place and nothing in it."""
    first = readings(target, lexicon)[0]
    return bool(first.places) and not first.words


def names_a_thing(target: Target, lexicon: Lexicon) -> bool:
    """Say whether a target has a noun of its own, or is a whole name, and is not just a room or a person."""
    named = (lexicon.things[each] for each in lexicon.by_name[target.words])
    has_noun = bool(split_kinds(target.words)[0]) or any(thing.domain != "person" for thing in named)
    return has_noun and not is_place(target, lexicon)


def names_person(target: Target, lexicon: Lexicon) -> bool:
    """Say whether a target has a bare "Poppy", who is not the room called Poppy's Room."""
    said = target.text.split()
    return any(
        place.name.casefold().replace("\u2019", "'").startswith(f"{word}'") and stems(word) == first.place_words
        for first in readings(target, lexicon)[:1]
        for place in first.places
        for word in said[-1:]
    )


def share_places(targets: Sequence[Target], lexicon: Lexicon, fits: Fits) -> list[Target]:
    """Spread a room over a list: "the lights and the fan in the study", "the study light and fan"."""
    shared = list(targets)
    first, last = readings(targets[0], lexicon)[0], targets[-1]
    for at, target in enumerate(targets):
        if target.pronoun or target.here or target.place or readings(target, lexicon)[0].places:
            continue
        if last.place or last.here or last.words[-1:] in {("upstair",), ("downstair",)}:
            placed = replace(target, place=last.place or last.words[-1:] * (not last.here), here=last.here)
            placed = replace(placed, this_floor=last.this_floor)
        elif target.bare and first.places and first.words:
            placed = replace(target, place=first.place_words)
        else:
            continue
        shared[at] = placed if could_mean(placed, lexicon, fits) else target
    return shared


def borrow(target: Target, model: Target, lexicon: Lexicon, fits: Fits) -> Target:
    """Complete "the hall" or "the back one" with the noun of another target: "the landing light", "the front door"."""
    if target.pronoun or not (target.words or target.place or target.here):
        return target
    # "Poppy" is a person before she is a room.
    is_name = (
        not target.place
        and any(fits(lexicon.things[each]) for each in lexicon.by_name[target.words])
        and not any(place.exact for place in lexicon.places.get(target.words, ()))
    )
    only_place = (is_place(target, lexicon) and not is_name) or not (target.words or target.place)
    # The noun may stand before its place: "the curtains upstairs".
    has_kind = any(split_kinds(words)[0] for words in (target.words, readings(target, lexicon)[0].words))
    has_noun = has_kind or bool(lexicon.by_name[target.words])
    if has_noun and not only_place and not target.headless:
        return target
    noun = readings(model, lexicon)[0].words
    # "The hall and stairs lights": a thing that is called Hall light comes before any longer guess.
    for start in sorted(range(len(noun)), key=lambda at: not lexicon.by_name[target.words + noun[at:]]):
        # "The porch and garage lights" is one light for each, or several: the plural says nothing.
        plural = target.plural or (model.plural and only_place)
        fuller = replace(target, words=target.words + noun[start:], plural=plural, headless=False)
        if could_mean(fuller, lexicon, fits):
            return fuller
    if only_place and could_mean(model, lexicon, lambda thing: "light" in lexicon.known[thing.id].kinds):
        noun = ("light",)  # "The kitchen spots", "same in the hall".
    return replace(target, words=target.words + noun[-1:], headless=False) if only_place and noun else target


def is_whole_vehicle(target: Target, thing_id: str, lexicon: Lexicon) -> bool:
    """Say whether a target names the vehicle that a thing is part of, and no part: "the van", "Juniper"."""
    known = lexicon.known[thing_id]
    if known.thing.apart is not Apart.VEHICLE or not target.words or target.words in known.literal:
        return False
    owners = stems(f"{known.thing.device_name or ''} {known.thing.brand}")
    return set(owners).union(*VEHICLE_NOUNS).issuperset(target.words)
