"""Read a complaint as the command that would cure it: "it's too dark in here"."""

from collections.abc import Sequence
from dataclasses import replace

from ..meaning import Action, Command, Setting, Target, Unit, Verb
from ..names.fit import fits_all
from ..names.lexicon import Lexicon
from ..names.matching import could_mean, readings
from ..names.things import Thing
from ..text.phrasebook import Phrasebook
from ..text.tokens import Tokens, word_at
from .effects import action_of
from .lattice import Piece, Tagger
from .targets import PADDING_ROLES, TARGET_ROLES, gather_target, is_place, names_person, read_target

_WORDS = Phrasebook("complaints", "common")
_TAGGER = Tagger(_WORDS, {})
_SIMPLY_SWITCHED = {"light", "switch", "fan", "media_player"}
_ALLOWED = PADDING_ROLES | {"feeling", "feeler", "very", "afar"} | TARGET_ROLES - {"unknown", "every", "everything"}


def read_complaint(tokens: Tokens, lexicon: Lexicon) -> Command | None:
    """Return the implied command, if the words are a complaint about the here and now and nothing else."""
    if not _WORDS.search(tokens, "feeling") or tokens[0].text in {"is", "are", "am"}:
        return _read_done_with(tokens, lexicon)
    for pieces in _TAGGER.readings(tokens, lexicon):
        if {piece.role for piece in pieces} <= _ALLOWED and (command := _cure(pieces, tokens, lexicon)):
            return command
    return None


def _cure(pieces: Sequence[Piece], tokens: Tokens, lexicon: Lexicon) -> Command | None:
    feelings = [piece for piece in pieces if piece.role == "feeling"]
    if len(feelings) != 1:
        return None
    feeling, roles = feelings[0], {piece.role for piece in pieces}
    stressed = feeling.end - feeling.start > 1 or _WORDS.search(tokens, "very") is not None
    opens = all(piece.role in PADDING_ROLES for piece in pieces[: pieces.index(feeling)])
    if opens and (tokens[feeling.start].text == "dim" or not (stressed or "here" in roles)):
        return None  # "Dim it a bit" is a command, and a lone "cold" is nothing.
    action = replace(action_of(feeling.value), value=1, unit=Unit.STEP)
    if action.setting is not Setting.VOLUME and any(token.text == "you" for token in tokens):
        return None
    target = gather_target([piece for piece in pieces if piece.role != "pronoun"], tokens)
    if target is None or not target.is_named:
        # "That's bright" may be praise.
        plain = action.setting is Setting.TEMPERATURE or stressed or "here" in roles or tokens[0].text == "it"
        return Command((action,), (Target(here=True),), tentative=True) if plain else None
    if names_person(target, lexicon):
        return None  # "Poppy is too hot" is not about her room.
    if is_place(target, lexicon):
        # "It's dark outside" is small talk.
        fits = all(place.name.casefold() != "outside" for place in readings(target, lexicon)[0].places)
    else:
        fits = stressed and could_mean(target, lexicon, fits_all([action]))
    return Command((action,), (target,), tentative=True) if fits else None


def _read_done_with(tokens: Tokens, lexicon: Lexicon) -> Command | None:
    """Read "I'm done with the fan" and "we don't need the lamp any more"."""
    start = _WORDS.skip(tokens, 0, *PADDING_ROLES)
    start += word_at(tokens, start) in {"i", "we"}
    if not (done := _WORDS.find(tokens, start, "finished", "unneeded")):
        return None
    rest = _WORDS.trim_end(tokens[done.end :], "polite")
    name = _WORDS.trim_end(rest, "ended")
    if done.role == "unneeded" and len(name) == len(rest):
        return None  # "I don't need the heating" may only decline an offer.
    off = Action(Verb.TURN_OFF)

    def fits(thing: Thing) -> bool:
        return thing.domain in _SIMPLY_SWITCHED

    target = read_target(name[:-1] if word_at(name, len(name) - 1) == "on" else name, lexicon, fits)
    is_device = target and target.words and not is_place(target, lexicon) and could_mean(target, lexicon, fits)
    return Command((off,), (target,), tentative=True) if target and is_device else None
