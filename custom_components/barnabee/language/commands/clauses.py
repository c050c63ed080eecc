"""Read one clause of a command. Its parts may come in nearly any order, but each word must have a part to play."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from ..abilities import ADJUSTING, CHOSEN_SETTINGS
from ..meaning import Action, Setting, Target, Unit, Verb, When
from ..names.fit import fit, fits_all
from ..names.lexicon import Lexicon
from ..names.matching import could_mean
from ..names.things import Apart
from ..text.phrasebook import Phrasebook
from ..text.tokens import Tokens, stems, word_at
from ..times.read import read_until, read_when
from .effects import Nonsense, is_temperature
from .entries import read_entry, read_old_value, read_range, read_swaying
from .guesses import is_guess, is_only_a_value
from .lattice import Piece, Tagger
from .targets import PADDING_ROLES, gather_target, is_place, is_whole_vehicle, names_person
from .word_order import FOLLOWERS, Slots, fill_slots


def _read_until(tokens: Tokens, index: int) -> tuple[When, int] | None:
    """Read how long something is to last. "For a sec" is a manner of speech."""
    is_vague = word_at(tokens, index + 1) == "a" and word_at(tokens, index + 2) in {"sec", "second"}
    return None if is_vague else read_until(tokens, index)


COMMANDS = Phrasebook("commands", "common")
_TAGGER = Tagger(
    COMMANDS,
    {"when": read_when, "until": _read_until, "range": read_range, "idle": read_old_value, "effect": read_swaying},
    FOLLOWERS,
)
_SKIPPED = PADDING_ROLES | {"idle", "also"}
_MOST_SET_BACK = 10
_WATERED = {("lawn",), ("grass",), ("garden",), ("yard",)}
_RUN_BY_NAME = {"script", "button", "input_button"}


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
    now: bool = False
    """It says so, and so takes no time from a later clause."""
    guessed: bool = False
    missing: bool = False
    """Nothing in the home answers to its target."""

    @property
    def is_fragment(self) -> bool:
        """Whether it is no more than a noun phrase or a time."""
        return not (self.actions or self.has_verb or self.setting)

    @property
    def holds_temperature(self) -> bool:
        """Whether it sets degrees or a range, so that "keep" before it asks for that, and doesn't mean "leave"."""
        return any(map(is_temperature, self.actions))

    @property
    def is_empty(self) -> bool:
        """Whether it is only padding, such as "could you, um"."""
        return not (self.actions or self.target or self.when or self.until or self.setting or self.also or self.missing)


def read_clause(tokens: Tokens, lexicon: Lexicon) -> Clause | None:
    """Return the first reading that makes sense in this home, or else the first that is well formed."""
    if entry := read_entry(tokens, lexicon):
        return Clause((entry[0],), entry[1], has_verb=True)
    unfinished = well_formed = None
    for pieces in _TAGGER.readings(tokens, lexicon):
        try:
            clause = _with_built_in_fan(_clause(pieces, tokens, lexicon), pieces, tokens, lexicon)
        except Nonsense:
            continue
        if all(piece.role != "unknown" for piece in pieces) and _makes_sense(clause, lexicon):
            if clause.is_fragment and well_formed and _locks(well_formed):
                continue  # "Lock the front door" doesn't name the door sensor of a hidden lock.
            if clause.actions or not clause.has_verb:
                return clause
            unfinished = unfinished or clause  # "Turn of the lamp" has a better reading still to come.
        elif not any(piece.guessed for piece in pieces) and not _has_everyday_verb(clause):
            well_formed = well_formed or replace(clause, missing=True)
    return unfinished or well_formed


def _locks(clause: Clause) -> bool:
    return clause.has_verb and any(action.verb is Verb.LOCK for action in clause.actions)


def _has_everyday_verb(clause: Clause) -> bool:
    """Spot "find my keys" and "reset my password". Such a verb is ours only with a device that takes it."""
    return any(action.verb in {Verb.LOCATE, Verb.RESET, Verb.INSTALL} for action in clause.actions)


def _clause(pieces: Sequence[Piece], tokens: Tokens, lexicon: Lexicon) -> Clause:
    slots = fill_slots([piece for piece in pieces if piece.role not in _SKIPPED], tokens, lexicon, COMMANDS)
    target = gather_target(slots.nominal, tokens)
    if slots.effects.direction is None and _is_set_back(pieces, tokens):
        slots.effects.direction = Verb.LOWER
    if target and target.words[-1:] == ("awning",) and word_at(tokens, len(tokens) - 1) == "out":
        slots.effects.effect = Action(Verb.OPEN)  # Anything else that is put out goes off.
    elif _stops_cleaning(slots) and (target is None or not target.words or is_place(target, lexicon)):
        noun = "mower" if any(token.text == "mowing" for token in tokens) else "vacuum"
        target = Target((noun,), text=noun)  # "Stop cleaning the kitchen" is not for the kitchen's speaker.
    elif slots.implied_noun and len(tokens) == 1:
        raise Nonsense  # A lone "water" is a noun.
    elif slots.implied_noun == "sprinkler" and target and _is_all_the_garden(target, lexicon):
        target = Target(("sprinkler",), text="sprinklers")
    elif slots.implied_noun == "climate" and not (target and _is_a_vehicle(target, lexicon)):
        pass  # To preheat a car is to start its climate, but an oven is just switched on.
    elif slots.implied_noun and not (target and target.words[-1:] == (slots.implied_noun,)):
        target = replace(target or Target(), words=(*(target.words if target else ()), slots.implied_noun))
    actions = slots.effects.actions() or _unspoken_actions(
        slots, target, lexicon, polite=any(piece.role == "polite" for piece in pieces)
    )
    if target and _has_swallowed_to(actions, slots, target, lexicon):
        actions = (replace(actions[0], value=float(actions[0].value or 0) - 200),)
    if actions and target and names_person(target, lexicon):
        raise Nonsense  # "Turn off the lights Poppy" is said to her, and is not about her room.
    if word_at(tokens, len(tokens) - 1) == "too" and word_at(tokens, len(tokens) - 2).endswith("ty"):
        raise Nonsense  # "Twenty too" may be 22, or 20 as well.
    if _drops_a_number(pieces, tokens) or _takes_a_thing_for_a_choice(actions, slots, pieces, lexicon):
        raise Nonsense
    if _starts_any_one(actions, target, tokens) or is_guess(actions, target, slots, tokens, lexicon):
        raise Nonsense
    is_unsure = is_only_a_value(actions, target, slots, tokens)
    # "You open the gate" may be said to anybody.
    has_subject = any(each.role == "lead" and _words(each, tokens) == ["you"] for each in pieces[:1])
    is_indirect = slots.is_statement or has_subject or COMMANDS.search(tokens, "reminding") is not None
    padding = [piece for piece in pieces if piece.role in _SKIPPED]
    return Clause(
        actions,
        target,
        slots.times.get("when"),
        slots.times.get("until"),
        slots.effects.setting,
        has_verb=bool(slots.lead or slots.effects.verb) and not _is_idiom(tokens) and not is_unsure,
        polite=any(piece.role == "polite" for piece in padding),
        also=any(COMMANDS.find(tokens, piece.start, "also") for piece in padding),
        now=any(COMMANDS.find(tokens, piece.start, "now") for piece in padding),
        guessed=is_indirect or is_unsure or any(piece.guessed for piece in pieces),
    )


def _words(piece: Piece, tokens: Tokens) -> list[str]:
    return [token.text for token in tokens[piece.start : piece.end]]


def _has_swallowed_to(actions: Sequence[Action], slots: Slots, target: Target, lexicon: Lexicon) -> bool:
    """Spot "the lamp 240", which is how speech-to-text may write "the lamp to forty"."""
    if len(actions) != 1 or [how for _, how in slots.effects.values] != [""]:
        return False
    is_plain = actions[0].verb is Verb.SET and not actions[0].setting and actions[0].unit in {None, Unit.PERCENT}
    return (
        is_plain
        and actions[0].value in range(210, 300, 10)
        and bool(target.words)
        and not could_mean(target, lexicon, lambda thing: thing.domain.endswith("number"))
        and could_mean(target, lexicon, lambda thing: thing.domain in {"light", "fan"})
    )


def _is_a_vehicle(target: Target, lexicon: Lexicon) -> bool:
    return any(is_whole_vehicle(target, each, lexicon) for each in lexicon.by_apart[Apart.VEHICLE])


def _is_all_the_garden(target: Target, lexicon: Lexicon) -> bool:
    """Spot "water the lawn" in a home whose only sprinkler is called just that."""
    sprinklers = lexicon.by_kind["sprinkler"]
    is_the_only_one = len(sprinklers) == 1 and sprinklers <= lexicon.by_name[("sprinkler",)]
    return is_the_only_one and target.words in _WATERED and not target.place


def _with_built_in_fan(clause: Clause, pieces: Sequence[Piece], tokens: Tokens, lexicon: Lexicon) -> Clause:
    """Read "the thermostat fan" as a setting of the thermostat, if no fan is called that."""
    target = clause.target
    if target is None or target.words[-1:] != ("fan",) or not clause.actions or _makes_sense(clause, lexicon):
        return clause
    action = clause.actions[-1]
    if action.verb in {Verb.TURN_ON, Verb.START, Verb.RUN, Verb.TURN_OFF}:
        action = Action(Verb.SET, value="off" if action.verb is Verb.TURN_OFF else "on")
    elif action.verb not in ADJUSTING or action.setting not in {None, Setting.SPEED, Setting.MODE}:
        return clause
    owner = replace(target, words=target.words[:-1])
    if not owner.words or is_place(owner, lexicon):
        return clause
    # "High" is a level, but first of all it is the name of a speed.
    names = [
        " ".join(each.stem for each in tokens[piece.start : piece.end]) for piece in pieces if piece.role == "level"
    ]
    by_name = [Action(Verb.SET, Setting.FAN_MODE, name) for name in names]
    readings = (
        replace(clause, actions=(each,), target=owner) for each in (*by_name, replace(action, setting=Setting.FAN_MODE))
    )
    return next((each for each in readings if _makes_sense(each, lexicon)), clause)


def _drops_a_number(pieces: Sequence[Piece], tokens: Tokens) -> bool:
    """Spot the 2 of "lamp 2 on" being taken for a misheard "to" or "too", which would pick another lamp."""
    return any(
        name.role == "name"
        and slip.guessed
        and tokens[slip.start].number
        and word_at(tokens, slip.end) in {"on", "off"}
        for name, slip in pairwise(pieces)
    )


def _takes_a_thing_for_a_choice(
    actions: Sequence[Action], slots: Slots, pieces: Sequence[Piece], lexicon: Lexicon
) -> bool:
    """Spot "turn off the lounge fire" being taken for the end of a lamp's effect."""
    leaves = any(action.verb is Verb.TURN_OFF and action.setting is Setting.MODE for action in actions)
    return (leaves and slots.effects.setting is None) and any(
        name.role == "name" and choice.role in {"choice", "mode"} and is_place(Target(name.value), lexicon)
        for name, choice in pairwise(pieces)
    )


def _starts_any_one(actions: Sequence[Action], target: Target | None, tokens: Tokens) -> bool:
    """Spot "turn on any light", which unlike "turn off any light" is not all of them."""
    starts = any(action.verb in {Verb.TURN_ON, Verb.OPEN, Verb.UNLOCK} for action in actions)
    return starts and bool(target and target.every and not target.plural) and any(each.text == "any" for each in tokens)


def _stops_cleaning(slots: Slots) -> bool:
    return (slots.effects.verb, slots.effects.effect) == (Action(Verb.STOP), Action(Verb.CLEAN))


def _is_set_back(pieces: Sequence[Piece], tokens: Tokens) -> bool:
    """Spot "back three degrees". Elsewhere, "back" adds nothing."""
    return any(
        tokens[piece.start].text == "back" and (amount.role == "degrees" or word_at(tokens, amount.end) == "degrees")
        for piece, amount in pairwise(pieces)
        if amount.role == "degrees" or (amount.role == "number" and amount.value <= _MOST_SET_BACK)
    )


def _is_idiom(tokens: Tokens) -> bool:
    words = COMMANDS.trim(tokens, *PADDING_ROLES)
    idiom = COMMANDS.find(words, 0, "idiom")
    return idiom is not None and not COMMANDS.trim(words[idiom.end :], *PADDING_ROLES)


def _unspoken_actions(slots: Slots, target: Target | None, lexicon: Lexicon, *, polite: bool) -> tuple[Action, ...]:
    if target and target.words == ("coffee",) and slots.effects.verb and slots.effects.setting is None:
        return (Action(Verb.START),)  # To make coffee is to start the machine.
    if target is None or (slots.effects.verb and slots.lead != "want"):
        return ()
    noun = target.words[-1:]
    if slots.lead == "want" and (noun == ("light",) or (noun in {("lamp",), ("fan",)} and not target.bare)):
        return (Action(Verb.TURN_ON),)  # "I need some light."
    if polite and target.words == ("light",) and not target.place:
        return (Action(Verb.TURN_ON),)  # "Lights, please."
    domains = {lexicon.things[each].domain for each in lexicon.by_name[target.words]}
    if domains and domains <= _RUN_BY_NAME and (slots.lead or "the" in target.text.split()[1:]):
        return (Action(Verb.RUN),)  # In "feed the cat", the button's name is the verb.
    return ()


def _is_on_offer(action: Action, lexicon: Lexicon) -> bool:
    """Say whether a choice that is said with no device is one that anything has."""
    if action.setting not in CHOSEN_SETTINGS or not isinstance(action.value, str):
        return True
    if action.setting is Setting.MODE and action.verb is Verb.SET:
        return True
    offering = lexicon.by_choice[stems(action.value)]
    return action.value == "off" or any(fit(action, lexicon.things[each]) for each in offering)


def _makes_sense(clause: Clause, lexicon: Lexicon) -> bool:
    target = clause.target
    fits = fits_all(clause.actions, stretch=True)
    if target is None or not target.is_named or is_place(target, lexicon):
        is_open_ended = _has_everyday_verb(clause) and not (target and target.pronoun)
        return not is_open_ended and all(_is_on_offer(action, lexicon) for action in clause.actions)
    cleans = any(action.verb is Verb.CLEAN for action in clause.actions)
    if cleans and target.place and is_place(Target(target.place), lexicon):
        target = replace(target, place=())  # The room is where the vacuum is to go, not where it is.
    return could_mean(target, lexicon, fits)
