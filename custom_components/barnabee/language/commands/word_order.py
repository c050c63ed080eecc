"""Where each role may stand in a clause. These rules tell a request from a statement, and a value from a name."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from ..meaning import Action, Setting, Unit, Verb, When
from ..names.kinds import KIND_OF_PHRASE
from ..names.lexicon import Lexicon
from ..names.matching import could_mean
from ..text.phrasebook import Phrasebook
from ..text.tokens import Tokens, word_at
from .effects import Effects, Nonsense, action_of, is_temperature
from .lattice import Piece
from .targets import NAMING_ROLES, TARGET_ROLES, gather_target, names_a_thing

_VALUES = {"number", "level", "degrees", "scale", "white", "colour", "mode", "choice", "range"}
_LARGEST_IN_A_NAME = 10
_AFTER_ARTICLE = TARGET_ROLES | _VALUES | {"setting", "more", "effect"}
_ROBOTS = {"vacuum", "lawn_mower"}
_SHIFTS = {"on": Verb.RAISE, "off": Verb.LOWER}
FOLLOWERS = {
    **dict.fromkeys(("det", "link"), _AFTER_ARTICLE),
    **dict.fromkeys(("to", "by"), _VALUES | {"det", "setting", "step", "verb", "effect", "another"}),
    "in": _AFTER_ARTICLE - {"number", "effect", "more"},
    "afar": {"in", "link"},
}
"""For some roles, the only roles that may come next."""


@dataclass(slots=True)
class Slots:
    """The pieces of a clause, sorted by what they are for."""

    effects: Effects = field(default_factory=Effects)
    nominal: list[Piece] = field(default_factory=list)
    times: dict[str, When] = field(default_factory=dict)
    lead: str | None = None
    is_statement: bool = False
    """It has the form of one: "the door needs locking", "front door open"."""
    implied_noun: str | None = None
    """What the verb says of its object: to water is for a sprinkler."""


@dataclass(frozen=True, slots=True)
class _At:
    """One piece among its neighbours."""

    pieces: Sequence[Piece]
    index: int
    tokens: Tokens

    @property
    def piece(self) -> Piece:
        return self.pieces[self.index]

    @property
    def word(self) -> str:
        return self.tokens[self.piece.start].text

    def role(self, offset: int) -> str:
        index = self.index + offset
        return self.pieces[index].role if 0 <= index < len(self.pieces) else ""


def fill_slots(pieces: Sequence[Piece], tokens: Tokens, lexicon: Lexicon, book: Phrasebook) -> Slots:
    """Sort the pieces of a clause, less its padding, or raise Nonsense if one is out of place."""
    slots, pieces = Slots(), _with_numbered_names(pieces, tokens)
    for index, piece in enumerate(pieces):
        at = _At(pieces, index, tokens)
        if piece.role in FOLLOWERS:
            _require(at.role(1) in FOLLOWERS[piece.role])
        if piece.role in TARGET_ROLES:
            _check_nominal(at, slots, lexicon)
            slots.nominal.append(piece)
        elif piece.role in _VALUES:
            _require(not _takes_the_noun(at, lexicon))
            slots.effects.values.append(_value(at, slots))
        elif piece.role == "verb":
            _check_verb(at, slots, lexicon, book)
            slots.effects.verb = action_of(piece.value)
            noun = piece.value.partition(" ")[2]
            slots.implied_noun = noun if noun and noun not in Setting else None
        elif piece.role in {"effect", "direction", "more", "step", "extreme", "setting"}:
            _add_effect(at, slots)
        else:
            _add_frame(at, slots)
    holds = any(
        is_temperature(replace(value, setting=value.setting or slots.effects.setting))
        for value, _ in slots.effects.values
    )
    _require("until" in slots.times or holds or all(piece.role != "keep" for piece in pieces))
    return slots


def _with_numbered_names(pieces: Sequence[Piece], tokens: Tokens) -> list[Piece]:
    """Take the 2 of "lamp 2" for part of a name, whether or not the home has such a lamp."""
    result = list(pieces)
    for index, piece in enumerate(pieces):
        at = _At(pieces, index, tokens)
        is_small = piece.role == "number" and not piece.guessed and piece.value in range(1, _LARGEST_IN_A_NAME + 1)
        if is_small and at.role(-1) in NAMING_ROLES and at.role(1) not in {"unit", "more", "direction", "setting"}:
            result[index] = Piece("name", (tokens[piece.start].stem,), piece.start, piece.end)
    return result


def _add_frame(at: _At, slots: Slots) -> None:
    """Take the words that frame a request: leads, times and little function words."""
    role, effects = at.piece.role, slots.effects
    match role:
        case "lead" | "want":
            _require(all(piece.role in {"lead", "when"} for piece in at.pieces[: at.index]))
            # "Can the lamp go red?" asks what it can do. "Could the lamp be brighter?" or "go off?" asks for it.
            is_inverted = at.piece.end == at.piece.start + 1 and at.word in {"can", "could"} and at.role(1) == "det"
            switches = [piece.value for piece in at.pieces[-2:]] in (["set", "turn_on"], ["set", "turn_off"])
            _require(not is_inverted or switches or any(piece.role in {"be", "step"} for piece in at.pieces))
            slots.lead = role
        case "ought":
            _require(bool(slots.nominal) and not effects.verb and not slots.lead)
            slots.lead, slots.is_statement = "want", True
        case "keep":
            _require(effects.verb is None)
            effects.verb = Action(Verb.SET)
        case "when" | "until":
            _require(role not in slots.times)
            slots.times[role] = at.piece.value
        case "to" | "by":
            _require(at.word != "do" or bool(slots.nominal))  # "Make the strip do the rainbow".
            is_value = at.role(2 if at.role(1) == "det" else 1) in _VALUES | {"setting", "step", "another"}
            _require(
                is_value or (role == "to" and at.role(1) in {"verb", "effect"} and bool(effects.verb or slots.nominal))
            )
        case "another":
            _require(at.role(1) in {"number", "degrees"})
        case "unit":
            _require(at.role(-1) == "number")
        case "be":
            # "Make sure the door is locked" is a request. "The door is locked" is not.
            _require(
                slots.lead == "want"
                or (bool(slots.nominal and (effects.verb or slots.lead)) and at.word not in {"is", "are"})
            )


def _check_nominal(at: _At, slots: Slots, lexicon: Lexicon) -> None:
    role = at.piece.role
    if role in {"det", "in", "link"} and at.role(1) not in TARGET_ROLES | {"setting"}:
        # In "the top light" and "the open window", the word in between is part of a name.
        _require(at.role(2) not in NAMING_ROLES or at.role(-1) == "to")
    if role == "link" and at.word in {"to", "at", "by"}:
        # "By the sofa", but not "at night".
        _require(
            at.role(1) in TARGET_ROLES
            and (at.word != "at" or at.role(1) != "name" or at.pieces[at.index + 1].value in lexicon.places)
        )
    if role == "link" and at.word == "on" and at.role(-1) == "verb":
        _require(slots.effects.verb not in {Action(Verb.SET), Action(Verb.TURN_OFF)})  # "Turn on".
    if role == "link" and at.word in {"of", "from"}:
        _require(at.role(1) not in {"mode", "choice"})  # "Out of eco" is not into it.
    if role == "in" and at.word in {"that", "which"}:
        _require(at.role(1) in {"det", "name"})  # "The lights that are upstairs", but not "that are blue".
    if role == "det":
        _require(at.role(1) not in {"in", "link"})  # Its noun was dropped as padding: "our man in the hall".
    if role == "every" and at.role(-1) in NAMING_ROLES and slots.effects.verb == Action(Verb.SET):
        _require(bool(at.role(1) or slots.effects.effect))  # "Turn the lamp all" has lost its end.
    if role == "pronoun" and at.word in {"it", "them"}:
        _require(at.role(1) != "name")
        _require(at.role(-1) != "name" or at.role(-2) != "effect")  # "Put on Pump It".
    if role == "everywhere":
        _require(not (at.role(-1) in NAMING_ROLES and at.role(1) in NAMING_ROLES))  # "The hen house door".
    if role == "one":
        _require(at.role(-1) in TARGET_ROLES | {"verb"} and at.role(1) != "unit")


def _check_verb(at: _At, slots: Slots, lexicon: Lexicon, book: Phrasebook) -> None:
    piece, effects = at.piece, slots.effects
    neutral = action_of(piece.value) == Action(Verb.SET)
    _require(at.role(-1) not in {"det", "every", "in", "link"} and not effects.values)
    if piece.end == piece.start + 1 and (at.tokens[piece.start].stem,) in KIND_OF_PHRASE and not neutral:
        _require(at.role(-1) not in NAMING_ROLES or at.role(1) == "det")  # "Front door lock" is all name.
    if at.word.endswith("ing") and at.word not in {"bring", "swing"}:
        _require(bool(slots.lead or effects.verb))  # "Would you mind closing it" asks, and "closing it" tells.
    if at.word.endswith("ed") and at.index == 1:
        _require(at.tokens[at.pieces[0].start].text != "you")  # "Can you turned it off" is a slip. This one tells.
    _require(not (at.role(-1) == "to" and book.find(at.tokens, piece.start, "mode", "white")))  # "To cool" is a mode.
    _require(not ((effects.verb or slots.lead) and _is_for_somebody_else(at, slots, lexicon)))
    if effects.verb:
        # A second verb: "get the vacuum to start", "start vacuuming".
        _require(effects.effect is None and effects.verb in {Action(Verb.SET), Action(Verb.START)})
        _require(
            bool(slots.nominal)
            or (
                not neutral
                and (effects.verb == Action(Verb.START) or at.role(-1) != "verb" or at.tokens[0].text == "go")
            )
        )
    elif not slots.lead and (subject := gather_target(slots.nominal, at.tokens)):
        # Words before the verb make a statement, except in "in the hall, dim ..." and a terse "vacuum start".
        is_room = slots.nominal[0].role in {"in", "here"} or any(p.exact for p in lexicon.places.get(subject.words, ()))
        is_terse = all(each.role == "name" for each in slots.nominal)
        _require(is_room or (is_terse and all(each.role not in TARGET_ROLES for each in at.pieces[at.index :])))
        slots.is_statement = all(each.role not in TARGET_ROLES for each in at.pieces[at.index :])


def _is_for_somebody_else(at: _At, slots: Slots, lexicon: Lexicon) -> bool:
    """Spot "let Orla turn the lamp on". Only a device can be the doer, as in "tell Dusty to clean the hall"."""
    doer = gather_target(slots.nominal, at.tokens)
    has_object = any(one.role == "det" and two.role in NAMING_ROLES for one, two in pairwise(at.pieces[at.index :]))
    if not (has_object and doer and doer.words):
        return False
    return not (names_a_thing(doer, lexicon) or could_mean(doer, lexicon, lambda thing: thing.domain in _ROBOTS))


def _add_effect(at: _At, slots: Slots) -> None:
    piece, effects = at.piece, slots.effects
    match piece.role:
        case "effect":
            # In "the light on the landing", "on" says where.
            says_where = at.word == "on" and at.role(1) == "det" and at.role(-1) in NAMING_ROLES | {"one", "setting"}
            # In "put the cooler on", the word names a thing.
            is_noun = at.role(-1) == "det" and word_at(at.tokens, piece.end) in _SHIFTS
            _require(effects.effect is None and not (says_where or is_noun))
            _require(at.word != "out" or word_at(at.tokens, piece.end) != "to")  # "Move it out to the deck".
            # "Of" is heard for "off" only where a particle can stand.
            _require(not piece.guessed or at.role(-1) == "verb" or at.role(1) in {"", "in"})
            effects.effect = action_of(piece.value)
            is_amount = at.role(-1) in {"unit", "degrees"} or (at.role(-1) == "number" and at.tokens[0].text == "take")
            is_amount |= at.role(-1) == "step" and at.word == "off"
            if is_amount and at.role(1) in TARGET_ROLES and not slots.nominal and at.word in _SHIFTS:
                # "Knock three degrees off the radiator", "take one off the count".
                effects.effect = Action(_SHIFTS[at.word])
        case "direction":
            _require(effects.direction is None)
            effects.direction = Verb(piece.value)
        case "more":
            effects.more = Verb(piece.value)
        case "step" | "extreme" if at.role(1) in NAMING_ROLES and (at.word == "the" or at.role(-1) in {"det", "every"}):
            raise Nonsense  # In "the little lamp" and "the right blind", the word is part of a name.
        case "step":
            effects.steps = float(piece.value)
        case "extreme":
            effects.extreme = True
        case "setting" if piece.value != "any":
            # In "swing mode", the second word adds nothing.
            if not (piece.value == Setting.MODE and at.role(-1) == "setting"):
                _require(effects.setting in {None, Setting(piece.value)})
                effects.setting = Setting(piece.value)


def _takes_the_noun(at: _At, lexicon: Lexicon) -> bool:
    """Spot the "light" of "the porch light blue" being read as part of the colour."""
    if at.piece.role != "colour" or at.word != "light" or at.role(-1) != "name":
        return False
    before = at.tokens[at.piece.start - 1].stem
    return (before,) not in KIND_OF_PHRASE and not lexicon.by_word[before].isdisjoint(lexicon.by_word["light"])


def _value(at: _At, slots: Slots) -> tuple[Action, str]:
    """Return a value, and the "to" or "by" before it."""
    piece = at.piece
    _require(not slots.is_statement or piece.role not in {"colour", "white"} or slots.lead is None)  # "It can go blue."
    how = next((at.role(offset) for offset in (-2, -1) if at.role(offset) in {"to", "by"}), "")
    how = "by" if at.role(-1) == "another" else how
    _require(how != "by" or piece.role not in {"colour", "white", "mode", "choice"})  # Only an amount follows "by".
    if at.role(1) in NAMING_ROLES and piece.role in {"colour", "white", "mode", "number", "level"}:
        _require(bool(how) or at.role(-1) not in {"det", "verb", "effect", "every", ""})  # "The red lamp".
    if at.role(1) == "link" and at.tokens[piece.end].text == "of" and piece.role in {"number", "level"}:
        _require(bool(how))  # "Two of the lights" is no level.
    match piece.role:
        case "number":
            unit = Unit(at.pieces[at.index + 1].value) if at.role(1) == "unit" else None
            # "Turn on lamp 3" names a lamp, and "to" is heard for 2 only where a number is due.
            is_name = at.role(-1) in NAMING_ROLES and slots.effects.effect is not None
            is_title = at.role(-1) in NAMING_ROLES and at.role(1) == "effect"  # "Put the film 1917 on".
            _require(bool(unit or how) or not (is_name or is_title or piece.guessed))
            return Action(Verb.SET, None, piece.value, unit), how
        case "level" | "degrees":
            return Action(Verb.SET, None, float(piece.value), Unit(piece.role)), how
        case "range":
            ends, unit = piece.value
            return Action(Verb.SET, Setting.RANGE, ends, unit), how
        case "scale":
            return Action(Verb.SCALE, None, float(piece.value)), how
        case "white":
            return Action(Verb.SET, Setting.WARMTH, float(piece.value), Unit.KELVIN), how
        case "colour":
            return Action(Verb.SET, Setting.COLOUR, piece.value), how
    _require(bool(how) or _can_be_mode(at, slots))
    return Action(Verb.SET, Setting.MODE, piece.value), how


def _can_be_mode(at: _At, slots: Slots) -> bool:
    """Say whether a word is a mode although no "to" leads it. In "the heat" and "AC on" it names a thing."""
    if at.role(1) == "setting" or slots.effects.verb == Action(Verb.ARM):
        return True
    follows_a_thing = at.role(-1) == "in" or any(piece.role != "det" for piece in slots.nominal)
    return at.role(-1) != "det" and (at.piece.role == "choice" or follows_a_thing)


def _require(condition: bool) -> None:
    if not condition:
        raise Nonsense
