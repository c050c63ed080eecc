"""Fill in what each command of a sentence leaves to the others, or to the remarks around it."""

from collections.abc import Sequence
from dataclasses import replace

from ..meaning import Action, Command, Part, Setting, Target, Unit, Verb
from ..names.fit import fits_all
from ..names.kinds import split_kinds
from ..names.lexicon import Lexicon
from ..names.matching import Fits, could_mean, readings
from .stretches import Aside
from .targets import borrow, is_place, share_places


class Unclear(Exception):
    """The segments are each understood, but don't add up to anything certain."""


def require(condition: bool) -> None:
    """Give the sentence up unless a condition holds."""
    if not condition:
        raise Unclear


def completed(
    parts: Sequence[Part], asides: Sequence[Aside], room: Target | None, lexicon: Lexicon
) -> tuple[Part, ...]:
    """Return the parts with their targets and actions in full. `room` stood before them all: "in the hall, ..."."""
    result: list[Part] = []
    earlier: Target | None = None
    for part in parts:
        if isinstance(part, Command):
            require(bool(part.actions) or not part.targets or len(parts) == 1)
            part = _with_unit(part, result[-1] if result else None)
            fits = fits_all(part.actions, stretch=True)
            targets = _full_targets(part.targets, earlier, lexicon, fits)
            targets = [_narrowed_by(asides, each, lexicon, fits) for each in targets]
            if room := room or _room_complained_of(asides, targets, lexicon, fits):
                targets = [
                    replace(each, place=each.place or room.place or room.words, here=room.here) for each in targets
                ]
            require(bool(part.excepted) or not (asides and _hints_at_exception(asides[-1], targets, lexicon, fits)))
            part = replace(part, actions=_with_hint(part, asides, lexicon), targets=tuple(targets))
            earlier = targets[-1] if targets else earlier
        result.append(part)
    return tuple(result)


def _with_unit(command: Command, before: Part | None) -> Command:
    """Give a bare number the unit of the one before: "the lamp at sixty percent and the hall at twenty"."""
    if command.has_verb or len(command.actions) != 1 or not (isinstance(before, Command) and before.actions):
        return command
    action, model = command.actions[0], before.actions[-1]
    if action.verb is not Verb.SET or action.setting or action.unit or model.unit is not Unit.PERCENT:
        return command
    is_place_or_bare = all(not split_kinds(each.words)[0] for each in command.targets)
    return (
        replace(command, actions=(replace(action, unit=model.unit, setting=model.setting),))
        if is_place_or_bare
        else command
    )


def _full_targets(targets: Sequence[Target], earlier: Target | None, lexicon: Lexicon, fits: Fits) -> list[Target]:
    """Give each target of a list the noun and the room that only one of them states."""
    full = []
    for at, target in enumerate(targets):
        models = [*targets[at + 1 :][-1:], *targets[:at][:1], *([earlier] if earlier and target.headless else [])]
        borrowed = (borrow(target, model, lexicon, fits) for model in models)
        full.append(next((each for each in borrowed if each != target), target))
    if full and full[0].every:
        full = [
            replace(each, every=each.every or (each.bare and each.plural)) for each in full
        ]  # "All the blinds and shades".
    return share_places(full, lexicon, fits) if len(full) > 1 else full


def _narrowed_by(asides: Sequence[Aside], target: Target, lexicon: Lexicon, fits: Fits) -> Target:
    """Read "Poppy's out, so turn her lamp off" and "we're done in here, switch everything off"."""
    for aside in asides:
        if target.theirs and aside.owner:
            owned = replace(target, words=(aside.owner, *target.words), theirs=False)
            if could_mean(owned, lexicon, fits):
                return owned
        if aside.is_of_here and target.every and not (target.everywhere or readings(target, lexicon)[0].places):
            require(not aside.spares)
            return replace(target, here=True)
    return target


def _room_complained_of(
    asides: Sequence[Aside], targets: Sequence[Target], lexicon: Lexicon, fits: Fits
) -> Target | None:
    """Take the room from "it's dark in the hall, turn on the light" or "I'm in the hall, ..."."""
    room = next((aside.mentions for aside in asides if (aside.implies or aside.locates) and aside.mentions), None)
    if (
        room is None
        or not is_place(room, lexicon)
        or any(each.every or readings(each, lexicon)[0].places for each in targets)
    ):
        return None
    return (
        room
        if all(could_mean(replace(each, place=room.place or room.words), lexicon, fits) for each in targets)
        else None
    )


def _hints_at_exception(aside: Aside, targets: Sequence[Target], lexicon: Lexicon, fits: Fits) -> bool:
    """Spot "turn off all the lights, I'm still in the study" and "lights off, the lamp can stay"."""
    named = aside.mentions
    if named is None or aside.implies or any(set(named.words) <= {*each.words, *each.place} for each in targets):
        return False
    if is_place(named, lexicon):
        return any(each.every or each.everywhere for each in targets)
    several = any(each.every or each.everywhere or each.plural for each in targets)
    return aside.spares and several and could_mean(named, lexicon, fits)


def _with_hint(command: Command, asides: Sequence[Aside], lexicon: Lexicon) -> tuple[Action, ...]:
    """Take the setting from a complaint: in "it's cold, turn it up", "it" is the temperature."""
    if command.actions == (Action(Verb.ARM),):
        # "Arm the alarm, we're staying in" is not for an empty house.
        return (Action(Verb.ARM, value=next((aside.arms for aside in asides if aside.arms), None)),)
    hint = next((aside.implies.actions[0].setting for aside in asides if aside.implies), None)
    if hint is None or not all(each.pronoun or is_place(each, lexicon) for each in command.targets):
        return command.actions
    adjusting = {Verb.RAISE, Verb.LOWER, Verb.SET}
    return tuple(
        replace(each, setting=each.setting or hint) if each.verb in adjusting else each for each in command.actions
    )


def corrected(old: tuple[Action, ...], new: tuple[Action, ...]) -> tuple[Action, ...]:
    """Apply "no, 21" to earlier actions: a bare value keeps the setting that it replaces."""
    if not new or new == (Action(Verb.SET),):
        return old
    is_bare_value = len(new) == 1 and new[0].verb is Verb.SET and new[0].setting is None
    if old and is_bare_value and old[-1].setting not in {Setting.COLOUR, Setting.WARMTH, Setting.MODE}:
        return (replace(new[0], setting=old[-1].setting),)
    return new
