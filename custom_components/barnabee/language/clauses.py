"""Read one clause of a command. Its parts may come in nearly any order, but each word must have a part to play."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from .effects import Effects, Nonsense, action_of
from .fit import fits_all
from .kinds import KIND_OF_PHRASE
from .lattice import Piece, Tagger
from .lexicon import Lexicon
from .matching import could_mean
from .meaning import Action, Setting, Target, Unit, Verb, When
from .phrasebook import Phrasebook
from .targets import NAMING_ROLES, PADDING_ROLES, TARGET_ROLES, gather_target, is_place
from .times import read_until, read_when
from .tokens import Tokens

COMMANDS = Phrasebook("commands", "common")
_SKIPPED = PADDING_ROLES | {"idle", "also"}
_VALUE_ROLES = {"number", "level", "degrees", "scale", "white", "colour", "mode", "choice"}
_AFTER_ARTICLE = TARGET_ROLES | _VALUE_ROLES | {"setting", "step", "more", "effect"}
_TAGGER = Tagger(
    COMMANDS,
    {"when": read_when, "until": read_until},
    {
        **dict.fromkeys(("det", "link"), _AFTER_ARTICLE),
        **dict.fromkeys(("to", "by"), _VALUE_ROLES | {"det", "setting", "step", "verb", "effect"}),
        "in": _AFTER_ARTICLE - {"number", "effect"},
        "afar": {"in", "link"},
    },
)


@dataclass(frozen=True, slots=True)
class Clause:
    """A command, or as much of one as stands between two commas or "and"s."""

    actions: tuple[Action, ...] = ()
    target: Target | None = None
    when: When | None = None
    until: When | None = None
    setting: Setting | None = None
    has_verb: bool = False
    """It has a verb, or a lead such as "I'd like"."""
    polite: bool = False
    also: bool = False
    """It has "too" or "same", so it leans on the turn before."""
    guessed: bool = False
    missing: bool = False
    """Nothing in the home answers to its target."""


def read_clause(tokens: Tokens, lexicon: Lexicon) -> Clause | None:
    """Return the first reading that makes sense in this home, or else the first that is well formed."""
    unfinished = well_formed = None
    for pieces in _TAGGER.readings(tokens, lexicon):
        try:
            clause = _Reader(pieces, tokens).read(lexicon)
        except Nonsense:
            continue
        if all(piece.role != "unknown" for piece in pieces) and _makes_sense(clause, lexicon):
            if clause.actions or not clause.has_verb:
                return clause
            unfinished = unfinished or clause  # "Turn of the lamp" has a better reading still to come.
        elif not any(piece.guessed for piece in pieces):
            well_formed = well_formed or replace(clause, missing=True)
    return unfinished or well_formed


def _makes_sense(clause: Clause, lexicon: Lexicon) -> bool:
    target = clause.target
    if target is None or not (target.words or target.place):
        return True
    if is_place(target, lexicon):
        return True
    fits = fits_all(clause.actions, stretch=True)
    if any(action.verb is Verb.CLEAN for action in clause.actions) and could_mean(
        replace(target, place=()), lexicon, fits
    ):
        return not target.place or is_place(Target(target.place), lexicon)
    return could_mean(target, lexicon, fits)


def _is_routine(target: Target, lexicon: Lexicon) -> bool:
    ids = lexicon.by_name[target.words]
    return (
        bool(ids)
        and not target.place
        and all(lexicon.things[each].domain in {"script", "button", "input_button"} for each in ids)
    )


@dataclass(slots=True)
class _Reader:
    pieces: Sequence[Piece]
    tokens: Tokens
    effects: Effects = field(default_factory=Effects)
    nominal: list[Piece] = field(default_factory=list)
    times: dict[str, When] = field(default_factory=dict)
    lead: str | None = None
    implied: tuple[str, ...] = ()

    def read(self, lexicon: Lexicon) -> Clause:
        roles = {piece.role for piece in self.pieces}
        everything, self.pieces = self.pieces, [piece for piece in self.pieces if piece.role not in _SKIPPED]
        for index, piece in enumerate(self.pieces):
            self._take(index, piece, lexicon)
        target = gather_target(self.nominal, self.tokens)
        if self.implied:
            target = replace(target or Target(), words=(*(target.words if target else ()), *self.implied))
        actions = self.effects.actions()
        _require("keep" not in roles or "until" in self.times)
        if not actions and self.lead == "want" and target and target.words[-1:] == ("light",):
            actions = (Action(Verb.TURN_ON),)  # "I need some light."
        if not actions and not self.effects.verb and target and _is_routine(target, lexicon) and self.lead:
            actions = (Action(Verb.RUN),)  # "Feed the cat" is the button's name and the request in one.
        return Clause(
            actions,
            target,
            self.times.get("when"),
            self.times.get("until"),
            self.effects.setting,
            has_verb=bool(self.effects.verb or self.lead),
            polite="polite" in roles,
            also="also" in roles
            or any(COMMANDS.find(self.tokens, p.start, "also") for p in everything if p.role == "filler"),
            guessed=any(piece.guessed or piece.role == "ought" for piece in everything),
        )

    def _role(self, index: int) -> str:
        return self.pieces[index].role if 0 <= index < len(self.pieces) else ""

    def _take(self, index: int, piece: Piece, lexicon: Lexicon) -> None:
        role, following = piece.role, self._role(index + 1)
        if piece.guessed and role in {"number", "effect"}:
            # "To" is heard for 2 only after another "to", and "of" for "off" only where a particle stands.
            _require(
                self._role(index - 1) in {"to", "by"} or following == "unit"
                if role == "number"
                else self._role(index - 1) == "verb" or not following or following == "in"
            )
        if role in TARGET_ROLES:
            self._take_nominal(index, piece)
        elif role in _VALUE_ROLES:
            self._take_value(index, piece)
        elif role in {"lead", "want"}:
            _require(not self.effects.verb and all(p.role in {"lead", "when"} for p in self.pieces[:index]))
            self.lead = role
        elif role == "keep":
            _require(self.effects.verb is None)
            self.effects.verb = Action(Verb.SET)
        elif role == "verb":
            self._take_verb(index, piece, lexicon)
        elif role in {"when", "until"}:
            _require(role not in self.times)
            self.times[role] = piece.value
        elif role in {"to", "by"}:
            after = self._role(index + 1 + (following == "det"))
            _require(after in _VALUE_ROLES | {"setting", "step"} or (role == "to" and following in {"verb", "effect"}))
        elif role == "ought":
            _require(bool(self.nominal) and not self.effects.verb and not self.lead)
            self.lead = "want"
        elif role == "afar":
            _require(following in {"in", "link"})
        elif role == "unit":
            _require(self._role(index - 1) == "number")
        elif role == "be":
            # "Make sure the door is locked" is a request. "The door is locked" is not.
            _require(
                self.lead == "want"
                or (self.effects.verb is not None and self.tokens[piece.start].text not in {"is", "are"})
            )
        else:
            self._take_effect(index, piece)

    def _take_nominal(self, index: int, piece: Piece) -> None:
        following = self._role(index + 1)
        if piece.role in {"det", "in", "link"}:
            _require(following in _AFTER_ARTICLE)
            # In "the top light" and "the open window", the word in between is part of a name.
            between = following not in TARGET_ROLES | {"setting"} and self._role(index + 2) in NAMING_ROLES
            _require(not between or self._role(index - 1) == "to")
        if piece.role == "link" and self.tokens[piece.start].text in {"to", "at", "by"}:
            _require(following in TARGET_ROLES)
        if piece.role == "link" and self.tokens[piece.start].text == "on" and self._role(index - 1) == "verb":
            _require(self.effects.verb != Action(Verb.SET))
        if piece.role == "one":
            _require(self._role(index - 1) in TARGET_ROLES | {"verb"} and following != "unit")
        self.nominal.append(piece)

    def _take_verb(self, index: int, piece: Piece, lexicon: Lexicon) -> None:
        effects, action = self.effects, action_of(piece.value)
        _require(self._role(index - 1) not in {"det", "every", "in", "link"} and not effects.values)
        # After a name, "lock" and "light" are the rest of that name.
        is_noun = (self.tokens[piece.start].stem,) in KIND_OF_PHRASE and piece.end == piece.start + 1
        _require(
            not (
                is_noun
                and self._role(index - 1) in NAMING_ROLES
                and not self._role(index + 1) == "det"
                and piece.value != "set"
            )
        )
        if effects.verb:
            # "Get the vacuum to start", "start vacuuming".
            _require(
                effects.effect is None and effects.verb.verb in {Verb.SET, Verb.START} and effects.verb.value is None
            )
            _require(action.verb is not Verb.SET or bool(self.nominal))
            _require(not (self._role(index - 1) == "to" and COMMANDS.find(self.tokens, piece.start, "mode", "white")))
        elif (subject := gather_target(self.nominal, self.tokens)) and not self.lead:
            # Words before the verb make a statement, but for "in the hall, dim ..." and a terse "vacuum, start".
            fronted = self.nominal[0].role in {"in", "here"} or any(
                p.exact for p in lexicon.places.get(subject.words, ())
            )
            terse = all(p.role == "name" for p in self.nominal)
            _require(fronted or (terse and all(p.role not in TARGET_ROLES for p in self.pieces[index:])))
        effects.verb = action
        if (kind := piece.value.partition(" ")[2]) and kind not in Setting:
            self.implied = (kind,)

    def _take_effect(self, index: int, piece: Piece) -> None:
        effects = self.effects
        match piece.role:
            case "effect":
                # In "the light on the landing", "on" says where.
                is_link = self._role(index + 1) == "det" and self._role(index - 1) in NAMING_ROLES | {"one", "setting"}
                _require(effects.effect is None and not (is_link and self.tokens[piece.start].text == "on"))
                effects.effect = action_of(piece.value)
            case "direction":
                _require(effects.direction is None)
                effects.direction = Verb(piece.value)
            case "more":
                effects.more = Verb(piece.value)
            case "step":
                effects.steps = float(piece.value)
            case "extreme":
                effects.extreme = True
            case "setting" if piece.value != "any":
                _require(effects.setting in {None, Setting(piece.value)})
                effects.setting = Setting(piece.value)
            case "setting":
                pass
            case _:
                raise Nonsense

    def _take_value(self, index: int, piece: Piece) -> None:
        before, following = self._role(index - 1), self._role(index + 1)
        how = next((p.role for p in self.pieces[max(0, index - 2) : index] if p.role in {"to", "by"}), "")
        # In "the red lamp" and "the heat", the word is part of a name.
        if following in NAMING_ROLES and piece.role in {"colour", "white", "mode", "number", "level"}:
            _require(bool(how) or before not in {"det", "verb", "effect", "every", ""})
        match piece.role:
            case "number":
                unit = Unit(self.pieces[index + 1].value) if following == "unit" else None
                # "Turn on lamp 3" names a lamp.
                _require(bool(unit or how) or before not in NAMING_ROLES or self.effects.effect is None)
                value = Action(Verb.SET, None, piece.value, unit)
            case "level":
                value = Action(Verb.SET, None, float(piece.value), Unit.LEVEL)
            case "degrees":
                value = Action(Verb.SET, None, float(piece.value), Unit.DEGREES)
            case "scale":
                value = Action(Verb.SCALE, None, float(piece.value))
            case "white":
                value = Action(Verb.SET, Setting.WARMTH, float(piece.value), Unit.KELVIN)
            case "colour":
                value = Action(Verb.SET, Setting.COLOUR, piece.value)
            case _:
                # "The heat", and "AC on", name a thing.
                placed = (
                    bool(how) or before == "in" or following == "setting" or any(p.role != "det" for p in self.nominal)
                )
                arming = self.effects.verb is not None and self.effects.verb.verb is Verb.ARM
                _require(
                    (placed and (before != "det" or following == "setting" or bool(how)))
                    or arming
                    or (piece.role == "choice" and before != "det")
                )
                value = Action(Verb.SET, Setting.MODE, piece.value)
        self.effects.values.append((value, how))


def _require(condition: bool) -> None:
    if not condition:
        raise Nonsense
