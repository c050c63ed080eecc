"""Read a complaint as the command that would cure it: "it's too dark in here"."""

from dataclasses import replace

from .effects import action_of
from .fit import fits_all
from .lattice import Tagger
from .lexicon import Lexicon
from .matching import could_mean, readings
from .meaning import Command, Setting, Target, Unit
from .phrasebook import Phrasebook
from .targets import PADDING_ROLES, TARGET_ROLES, gather_target, is_place
from .tokens import Tokens

_TAGGER = Tagger(Phrasebook("complaints", "common"), {})
_ALLOWED = PADDING_ROLES | {"feeling", "feeler", "very"} | TARGET_ROLES - {"unknown", "every", "everything"}


def read_complaint(tokens: Tokens, lexicon: Lexicon) -> Command | None:
    """Return the implied command, if the words are a complaint about the here and now and nothing else."""
    if not _TAGGER.book.search(tokens, "feeling") or tokens[0].text in {"is", "are", "am"}:
        return None
    for pieces in _TAGGER.readings(tokens, lexicon):
        feelings = [piece for piece in pieces if piece.role == "feeling"]
        roles = {piece.role for piece in pieces}
        if len(feelings) != 1 or not roles <= _ALLOWED:
            continue
        action = action_of(feelings[0].value)
        stressed = (
            "very" in roles
            or feelings[0].end - feelings[0].start > 1
            or any(t.text in {"too", "so", "really"} for t in tokens)
        )
        opens = all(piece.role in PADDING_ROLES for piece in pieces[: pieces.index(feelings[0])])
        if (opens and not (stressed or "here" in roles)) or (opens and tokens[feelings[0].start].text == "dim"):
            continue
        target = gather_target([piece for piece in pieces if piece.role != "pronoun"], tokens)
        if target and (target.words or target.place):
            if is_place(target, lexicon):
                # "It's dark outside" is small talk.
                if any(place.name.casefold() == "outside" for place in readings(target, lexicon)[0].places):
                    return None
            elif not (stressed and could_mean(target, lexicon, fits_all([action]))):
                continue
        elif (
            action.setting is not Setting.TEMPERATURE
            and not stressed
            and "here" not in roles
            and tokens[0].text != "it"
        ):
            continue
        return Command(
            (replace(action, value=1, unit=Unit.STEP),),
            (target if target and (target.words or target.place) else Target(here=True),),
            tentative=True,
        )
    return None
