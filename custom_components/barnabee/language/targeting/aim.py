"""Aim a command at things, from where the speaker stands: pronouns, "the other one" and exceptions."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from ..commands.targets import is_place, is_whole_vehicle
from ..meaning import Action, Command, Naming, Target, Verb
from ..names.fit import fit, fits_all, with_climate_noun
from ..names.lexicon import Lexicon
from ..names.resolve import Ambiguous, Found, Missing, Resolution, resolve
from ..names.things import Apart, Thing
from .unnamed import find_everything, find_in_place, find_unsaid, just_one
from .viewpoint import Viewpoint, both, find_named

__all__ = ["Aim", "Doubt", "Viewpoint", "aim"]

# Setting a value does not switch these on, so "on at 21" takes two actions.
_SWITCHED_APART = {"climate", "media_player", "humidifier", "water_heater"}
_NEEDS = {
    **dict.fromkeys((Verb.LOCK, Verb.UNLOCK, Verb.UNLATCH), "lock"),
    **dict.fromkeys((Verb.ARM, Verb.DISARM), "alarm_control_panel"),
}


@dataclass(frozen=True, slots=True)
class Aim:
    """One thing, and what is to be done to it."""

    thing_id: str
    actions: tuple[Action, ...]
    naming: Naming


@dataclass(frozen=True, slots=True)
class Doubt:
    """Why a command can't be aimed. With no resolution, nothing was named and nothing can be assumed."""

    target: Target
    resolution: Ambiguous | Missing | None


def aim(command: Command, lexicon: Lexicon, view: Viewpoint) -> list[Aim] | Doubt:
    """Return what a command does to which thing, or the first doubt."""
    aims: dict[str, Aim] = {}
    for target in command.targets or (Target(),):
        found = _find(command, target, lexicon, view)
        rooms = {lexicon.things[each].area_id for each in aims}
        if isinstance(found, Ambiguous) and len(rooms) == 1 and None not in rooms:
            # "The bathroom light and the fan": of several fans, the one in that room.
            nearby = _find(command, replace(target, here=True), lexicon, replace(view, area_id=rooms.pop()))
            found = replace(nearby, naming=Naming.GUESSED) if isinstance(nearby, Found) else found
        if isinstance(found, Missing) and (needs := _NEEDS.get(command.actions[-1].verb)):
            found = replace(found, needs=needs)
        if not isinstance(found, Found):
            return Doubt(target, found)
        naming = Naming.GUESSED if command.tentative and found.naming is Naming.EXACT else found.naming
        for thing_id in found.ids:
            if actions := _exact(command.actions, target, found, lexicon.things[thing_id], view):
                aims[thing_id] = Aim(thing_id, actions, naming)
    for target in command.excepted:
        spared = _excepted(target, _with_members(aims, lexicon), lexicon, view)
        if isinstance(spared, Doubt):
            return spared
        aims = _without(aims, spared, lexicon)
    return list(aims.values())


def _with_members(ids: Iterable[str], lexicon: Lexicon) -> set[str]:
    found, waiting = set(), list(ids)
    while waiting:
        if (each := waiting.pop()) not in found:
            found.add(each)
            waiting += lexicon.things[each].members or () if each in lexicon.things else ()
    return found


def _without(aims: Mapping[str, Aim], spared: set[str], lexicon: Lexicon) -> dict[str, Aim]:
    """Leave some things out. A group that would reach one of them gives way to its other members."""
    spared = _with_members(spared, lexicon)
    places = {(thing.domain, thing.area_id) for each in spared if (thing := lexicon.things.get(each))}

    def reaches_spared(thing: Thing) -> bool:
        if thing.members == ():
            # It doesn't list its members, so they may be any in its room, or with no room, any at all.
            return any(domain == thing.domain and thing.area_id in {area_id, None} for domain, area_id in places)
        return not spared.isdisjoint(_with_members([thing.id], lexicon))

    kept = {}
    for thing_id, each in aims.items():
        ids = sorted(_with_members([thing_id], lexicon)) if reaches_spared(lexicon.things[thing_id]) else [thing_id]
        for thing in (lexicon.things[member] for member in ids if member in lexicon.things):
            if thing.id not in spared and not reaches_spared(thing):
                kept[thing.id] = aims.get(thing.id) or replace(each, thing_id=thing.id)
    return kept


def _find(command: Command, target: Target, lexicon: Lexicon, view: Viewpoint) -> Resolution | None:
    actions = command.actions
    subject = [lexicon.things[each] for each in view.subject if each in lexicon.things]
    if picked := tuple(each for each in view.picks.get(target, ()) if each in lexicon.things):
        return Found(picked, Naming.PICKED if len(picked) == 1 else Naming.GROUP)
    if command.excepted and (target.other or (target.plural and view.area_id is None)):
        target = replace(target, other=False, every=True)  # "Leave the lamp, and turn the other lights off".
    if target.other:
        return _other(actions, target, subject, lexicon)
    if target.theirs and not target.here:
        view = replace(view, area_id=None)
    if target.there and subject and subject[0].area_id:
        target, view = replace(target, here=True), replace(view, area_id=subject[0].area_id)
    if not (target.is_named or target.here or target.everywhere) and (target.pronoun or not target.every):
        ids = tuple(thing.id for thing in filter(fits_all(actions, stretch=True), subject))
        return Found(ids, Naming.PRONOUN) if ids else find_unsaid(command, target, lexicon, view)
    if target.is_named and not (is_place(target, lexicon) and not _is_also_a_name(actions, target, lexicon)):
        return _which_part(actions, target, find_named(actions, target, lexicon, view), lexicon)
    if target.every:
        return find_everything(command, target, lexicon, view)
    return find_in_place(actions, target, lexicon, view)


def _which_part(actions: Sequence[Action], target: Target, result: Resolution, lexicon: Lexicon) -> Resolution:
    """Make a question of "turn on the car", which may be its climate, its charging or its engine."""
    says_how = any(action.setting or action.unit or action.value or action.verb in _NEEDS for action in actions)
    if says_how or not isinstance(result, Found) or not is_whole_vehicle(target, result.ids[0], lexicon):
        return result
    device_id, fits = lexicon.things[result.ids[0]].device_id, fits_all(actions)
    parts = (lexicon.things[each] for each in sorted(lexicon.by_apart[Apart.VEHICLE]))
    others = [each.id for each in parts if device_id and each.device_id == device_id and each.domain == "switch"]
    return Ambiguous(tuple(dict.fromkeys([*result.ids, *(each for each in others if fits(lexicon.things[each]))])))


def _is_also_a_name(actions: Sequence[Action], target: Target, lexicon: Lexicon) -> bool:
    """Say whether a room's name is also that of something which can do this, such as a light group."""
    named = (lexicon.known[each] for each in lexicon.by_name[target.words])
    fits = both(fits_all(actions), lambda thing: thing.domain not in {"scene", "media_player"})
    return not (target.place or target.every) and any(
        target.words in each.literal and fits(each.thing) for each in named
    )


def _other(actions: Sequence[Action], target: Target, subject: Sequence[Thing], lexicon: Lexicon) -> Resolution | None:
    if not subject:
        return None
    known = lexicon.known[subject[0].id]
    name = min((*known.literal, *known.derived), key=len, default=())
    fits = both(fits_all(actions), lambda thing: thing not in subject)
    for words in [target.words] if target.words else [name[-2:], name[-1:]]:
        result = resolve(replace(target, words=words, other=False), lexicon, fits, known.thing.area_id)
        if not isinstance(result, Missing):
            result = result if target.plural else just_one(result)
            return replace(result, naming=Naming.PRONOUN) if isinstance(result, Found) else result
    return Missing()


def _excepted(target: Target, among: set[str], lexicon: Lexicon, view: Viewpoint) -> set[str] | Doubt:
    if target in view.picks:
        return set(view.picks[target])
    if target.pronoun:
        return set(view.subject or (lexicon.by_area[view.area_id] if view.area_id else ())) or Doubt(target, None)
    if target.here and view.area_id is None:
        return Doubt(target, Missing())
    result = resolve(target, lexicon, lambda thing: thing.id in among, view.area_id)
    if isinstance(result, Found):
        return set(result.ids)
    if isinstance(result, Ambiguous):
        return set(result.ids) if result.by_room and is_place(target, lexicon) else Doubt(target, result)
    if isinstance(group := resolve(target, lexicon, lambda thing: bool(thing.members)), Found):
        return set(group.ids)
    # It is not among them anyway, which is no trouble as long as it exists.
    exists = target.here or is_place(target, lexicon) or not isinstance(resolve(target, lexicon), Missing)
    return set() if exists else Doubt(target, result)


def _exact(
    actions: Sequence[Action], target: Target, found: Found, thing: Thing, view: Viewpoint
) -> tuple[Action, ...]:
    is_parked = thing.apart is Apart.VEHICLE and thing.domain == "climate" and view.state(thing.id) == "off"
    if is_parked and actions[-1].verb in {Verb.RAISE, Verb.LOWER}:
        return (Action(Verb.TURN_ON),)  # "Warm up the car".
    if len(actions) > 1 and actions[0].verb is Verb.TURN_ON and thing.domain not in _SWITCHED_APART:
        actions = actions[1:]
    fitted = filter(None, (fit(action, thing, stretch=True) for action in actions))
    return tuple(_with_noun(action, target, found, thing) for action in fitted)


def _with_noun(action: Action, target: Target, found: Found, thing: Thing) -> Action:
    """Add what the noun says: "the heat on" is a mode, "the sound off" is mute, and "clean the hall" has a room."""
    match thing.domain, action.verb:
        case "climate", _:
            return with_climate_noun(action, target.words)
        case "media_player", Verb.TURN_ON | Verb.TURN_OFF if {"sound", "audio"}.intersection(target.words[-1:]):
            return Action(Verb.UNMUTE if action.verb is Verb.TURN_ON else Verb.MUTE)
        case "media_player", Verb.TURN_ON if "music" in target.words:
            return Action(Verb.PLAY)
        case _, Verb.CLEAN if found.place and found.place.is_room:
            return replace(action, value=next(iter(found.place.area_ids)))
    return action
