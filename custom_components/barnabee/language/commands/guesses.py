"""Spot the readings that have the form of a command, and are far more often about something else."""

from collections.abc import Sequence
from itertools import pairwise

from ..meaning import Action, Setting, Target, Verb
from ..names.lexicon import Lexicon
from ..text.tokens import Tokens, stems
from .targets import is_place
from .word_order import Slots

_CHOOSING = {"switch", "change", "set", "select", "choose", "put", "turn"}
_PUTTING = {"put", "stick", "throw", "pop", "whack", "bung", "chuck"}
_PEOPLE = {"me", "us"}
_DONE_TO_PEOPLE = {"wake", "tell", "ask"}
_COUNTED = {"light", "lamp", "fan", "heater", "radiator", "blind", "curtain", "door", "window", "speaker", "plug"}
_PARTICLES = {"up", "down", "on", "off", "out", "home", "going"}


def is_guess(actions: Sequence[Action], target: Target | None, slots: Slots, tokens: Tokens, lexicon: Lexicon) -> bool:
    """Say whether a reading must not be taken for a command."""
    return (
        _is_wake_up_alarm(actions, target, slots, tokens)
        or _is_about_the_speaker(target, slots, tokens)
        or _wakes_people(target, tokens, lexicon)
        or _puts_on_a_title(actions, target, tokens, lexicon)
        or _moves_the_music(actions, target, tokens)
        or _has_lost_its_noun(target, tokens, lexicon)
        or any(verb.text == "look" and after.text in _PARTICLES for verb, after in pairwise(tokens))
        or (bool(actions) and target is not None and _is_no_name(target))
    )


def _wakes_people(target: Target | None, tokens: Tokens, lexicon: Lexicon) -> bool:
    """Spot "wake the kids", which is not to switch on the lights of the room that is named for them."""
    return target is not None and any(token.text == "wake" for token in tokens) and is_place(target, lexicon)


def _has_lost_its_noun(target: Target | None, tokens: Tokens, lexicon: Lexicon) -> bool:
    """Spot "every like upstairs" and "all light off", which are how "every light" and "hall light" get written."""
    if target is None or not target.every:
        return False
    is_every_room = any(token.text in {"room", "floor", "thing", "device"} for token in tokens)
    if any(token.text in {"every", "each"} for token in tokens) and is_place(target, lexicon):
        return not is_every_room
    is_singular = not target.plural and len(target.words) == 1 and target.words[0] in _COUNTED
    return is_singular and any(one.text == "all" and two.stem in target.words for one, two in pairwise(tokens))


def _moves_the_music(actions: Sequence[Action], target: Target | None, tokens: Tokens) -> bool:
    """Spot "play this in the kitchen too", which is not to resume whatever the kitchen last played."""
    is_elsewhere = target is not None and not target.words and bool(target.place or target.everywhere)
    return is_elsewhere and list(actions) == [Action(Verb.PLAY)] and any(token.text == "this" for token in tokens)


def _puts_on_a_title(actions: Sequence[Action], target: Target | None, tokens: Tokens, lexicon: Lexicon) -> bool:
    """Spot "put on Deep Purple in the lounge". A colour or an effect is put on a light, or else the light is named."""
    is_put_on = any(first.text in _PUTTING and second.text == "on" for first, second in pairwise(tokens))
    names_nothing = target is None or not (target.words or target.pronoun)
    return is_put_on and names_nothing and any(_is_a_look(action, lexicon) for action in actions)


def _is_a_look(action: Action, lexicon: Lexicon) -> bool:
    """Say whether an action sets a colour, or makes a choice that only lights offer."""
    offering = lexicon.by_choice[stems(str(action.value))] if action.setting is Setting.MODE else ()
    domains = {lexicon.things[each].domain for each in offering}
    return action.setting in {Setting.COLOUR, Setting.WARMTH} or domains == {"light"}


def _is_no_name(target: Target) -> bool:
    """Spot "a timer", which is a new one and no helper, and the 12 of "subtract 5 from 12"."""
    return target.words == ("timer",) or (
        bool(target.words) and not target.place and all(map(str.isdigit, target.words))
    )


def _is_wake_up_alarm(actions: Sequence[Action], target: Target | None, slots: Slots, tokens: Tokens) -> bool:
    """Take "alarm" for the burglar alarm only if it is armed, given a mode, or called "the alarm" with no time."""
    if target is None or target.words[-1:] != ("alarm",) or len(target.words) > 1:
        return False
    if any(action.verb in {Verb.ARM, Verb.DISARM} or action.setting is Setting.MODE for action in actions):
        return False
    if not (actions or slots.effects.verb or slots.lead):
        return False
    is_definite = any((first.text, second.text) == ("the", "alarm") for first, second in pairwise(tokens))
    return not is_definite or bool(slots.times) or bool(slots.effects.values)


def _is_about_the_speaker(target: Target | None, slots: Slots, tokens: Tokens) -> bool:
    """Spot "wake me at eight", "tell me more", "take us home" and "I need to get up"."""
    pairs = list(pairwise(token.text for token in tokens))
    if any(verb in _DONE_TO_PEOPLE and whom in _PEOPLE for verb, whom in pairs):
        return True
    has_object = target is not None or slots.effects.setting is not None
    return not has_object and any(one in {*_PEOPLE, "get", "wake"} and two in _PARTICLES for one, two in pairs)


def is_only_a_value(actions: Sequence[Action], target: Target | None, slots: Slots, tokens: Tokens) -> bool:
    """Spot "give me five", "go green" and "go to sleep". A bare value counts only for what was just spoken of."""
    if target is not None or not actions:
        return False
    if actions[-1].setting is Setting.SPEED and not slots.effects.values:
        return True  # "Slow down" is said to a speaker far more often than to a fan.
    if slots.effects.setting or len(slots.effects.values) != 1:
        return False
    action, how = actions[-1], slots.effects.values[0][1]
    if action.setting is Setting.MODE:
        return _CHOOSING.isdisjoint(token.text for token in tokens)
    is_bare = action.setting is Setting.COLOUR or (action.setting is None and action.unit is None)
    return action.verb is Verb.SET and is_bare and not how
