"""Spot the readings that have the form of a command, and are far more often about something else."""

from collections.abc import Sequence
from itertools import pairwise

from ..meaning import Action, Setting, Target, Verb
from ..text.tokens import Tokens
from .word_order import Slots

_PEOPLE = {"me", "us"}
_PARTICLES = {"up", "down", "on", "off", "out", "home", "going"}


def is_guess(actions: Sequence[Action], target: Target | None, slots: Slots, tokens: Tokens) -> bool:
    """Say whether a reading must not be taken for a command."""
    return _is_wake_up_alarm(actions, target, slots, tokens) or _moves_a_person(target, slots, tokens)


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


def _moves_a_person(target: Target | None, slots: Slots, tokens: Tokens) -> bool:
    """In "get me up at eight" and "take us home", the object is the speaker."""
    has_object = target is not None or slots.effects.setting is not None
    return not has_object and any(one.text in _PEOPLE and two.text in _PARTICLES for one, two in pairwise(tokens))


def is_only_a_value(actions: Sequence[Action], target: Target | None, slots: Slots) -> bool:
    """Spot "give me five" and "go green". A bare number or colour counts only for what was just spoken of."""
    if target is not None or slots.effects.setting or len(slots.effects.values) != 1 or not actions:
        return False
    action, how = actions[-1], slots.effects.values[0][1]
    is_bare = action.setting is Setting.COLOUR or (action.setting is None and action.unit is None)
    return action.verb is Verb.SET and is_bare and not how
