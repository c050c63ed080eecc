"""Aim a command at things, from where the speaker stands: pronouns, unsaid targets, "everything" and exceptions."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from .fit import fit, fits_all
from .kinds import Words, is_protected
from .lexicon import Lexicon
from .matching import Fits, readings
from .meaning import Action, Command, Naming, Setting, Target, Unit, Verb
from .resolve import Ambiguous, Found, Missing, Resolution, resolve
from .targets import is_place
from .things import Thing

_PLAYING = {Verb.PAUSE, Verb.STOP, Verb.NEXT, Verb.PREVIOUS}
_SWITCHING = {Verb.TURN_ON, Verb.TURN_OFF, Verb.TOGGLE}
# What a command is about when nothing but a place, or nothing at all, is named.
_IMPLIED: dict[Verb | Setting | Unit, str] = {
    **dict.fromkeys((Setting.BRIGHTNESS, Setting.COLOUR, Setting.WARMTH, Unit.KELVIN), "light"),
    **dict.fromkeys((Setting.VOLUME, Verb.PLAY, Verb.MUTE, Verb.UNMUTE, *_PLAYING), "player"),
    **dict.fromkeys((Setting.TEMPERATURE, Unit.DEGREES, Unit.CELSIUS, Unit.FAHRENHEIT), "thermostat"),
    **dict.fromkeys((Setting.SPEED, Setting.OSCILLATION), "fan"),
    **dict.fromkeys((Verb.CLEAN, Verb.DOCK), "vacuum"),
    **dict.fromkeys((Verb.ARM, Verb.DISARM), "alarm"),
    **dict.fromkeys((Verb.LOCK, Verb.UNLOCK, Verb.UNLATCH), "lock"),
    **dict.fromkeys((Verb.ADD_ITEM, Verb.REMOVE_ITEM, Verb.COMPLETE_ITEM), "list"),
    Setting.HUMIDITY: "humidifier",
}
_IMPLIED_BY_PLACE: dict[Verb | Setting | Unit, str] = {
    **dict.fromkeys((*_SWITCHING, Verb.RAISE, Verb.LOWER, Unit.PERCENT, Unit.LEVEL), "light"),
    **dict.fromkeys((Verb.OPEN, Verb.CLOSE, Setting.POSITION), "cover"),
    Verb.SET: "thermostat",
}


@dataclass(frozen=True, slots=True)
class Viewpoint:
    """What the speaker takes for granted."""

    area_id: str | None = None
    subject: tuple[str, ...] = ()
    """What "it" means."""
    state: Callable[[str], str | None] = lambda _: None
    picks: Mapping[Target, tuple[str, ...]] = field(default_factory=dict)
    """Answers to "which one?"."""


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
        if not isinstance(found, Found):
            return Doubt(target, found)
        naming = Naming.GUESSED if command.tentative and found.naming is Naming.EXACT else found.naming
        for thing_id in found.ids:
            if actions := _exact(command.actions, target, found, lexicon.things[thing_id]):
                aims[thing_id] = Aim(thing_id, actions, naming)
    for target in command.excepted:
        spared = _excepted(target, list(aims), lexicon, view)
        if isinstance(spared, Doubt):
            return spared
        aims = {thing_id: each for thing_id, each in aims.items() if thing_id not in spared}
    return list(aims.values())


def _find(command: Command, target: Target, lexicon: Lexicon, view: Viewpoint) -> Resolution | None:
    actions = command.actions
    if picked := [each for each in view.picks.get(target, ()) if each in lexicon.things]:
        return Found(tuple(picked), Naming.PICKED if len(picked) == 1 else Naming.GROUP)
    if target.there and view.subject and (room := lexicon.things.get(view.subject[0])) and room.area_id:
        target, view = replace(target, here=True), replace(view, area_id=room.area_id)
    if target.other:
        return _other(actions, target, lexicon, view)
    unnamed = not (target.words or target.place or target.here or target.everywhere)
    if unnamed and (target.pronoun or not target.every):
        fits = fits_all(actions, stretch=True)
        if subject := [each for each in view.subject if each in lexicon.things and fits(lexicon.things[each])]:
            return Found(tuple(subject), Naming.PRONOUN)
        return _unsaid(command, target, lexicon, view)
    if unnamed or (not target.words and not target.place) or is_place(target, lexicon):
        is_name = not target.place and not target.every and bool(lexicon.by_name[target.words])
        if is_name and isinstance(named := _named(actions, target, lexicon, view, whole=True), Found):
            return named
        return (
            _everything(command, target, lexicon, view) if target.every else _in_place(actions, target, lexicon, view)
        )
    return _named(actions, target, lexicon, view)


def _implied(action: Action, table: Mapping[Verb | Setting | Unit, str]) -> str | None:
    return next((table[key] for key in (action.setting, action.unit, action.verb) if key and key in table), None)


def _unsaid(command: Command, target: Target, lexicon: Lexicon, view: Viewpoint) -> Resolution | None:
    action = command.actions[-1]
    kind = _implied(action, _IMPLIED)
    if (
        action.verb is Verb.SET
        and command.tentative
        and action.setting not in {Setting.VOLUME, Setting.BRIGHTNESS, Setting.TEMPERATURE}
    ):
        return None  # A lone "red" or "nineteen".
    if action.setting is Setting.MODE:
        return _narrowed(resolve(Target(), lexicon, fits_all(command.actions), view.area_id), one=True)
    if kind == "lock":
        # "Lock up" is every lock. "Unlock" and "lock it" are no lock in particular.
        return (
            None
            if target.pronoun or action.verb is not Verb.LOCK
            else _named(command.actions, Target((kind,), every=True), lexicon, view)
        )
    if kind is None and action.verb in {Verb.RAISE, Verb.LOWER}:
        playing = resolve(Target(("player",)), lexicon, lambda thing: view.state(thing.id) == "playing", view.area_id)
        return playing if isinstance(playing, Found) else None
    if kind is None and action.verb is Verb.SET and action.value is not None and action.unit is None:
        kind = "thermostat"
    return (
        _named(command.actions, Target((kind,), text=target.text, plural=kind == "light"), lexicon, view)
        if kind
        else None
    )


def _narrowed(result: Resolution, *, one: bool) -> Resolution:
    return Ambiguous(result.ids) if one and isinstance(result, Found) and len(result.ids) > 1 else result


def _in_place(actions: Sequence[Action], target: Target, lexicon: Lexicon, view: Viewpoint) -> Resolution | None:
    action = actions[-1]
    if action.setting is Setting.MODE:
        return _narrowed(resolve(target, lexicon, fits_all(actions), view.area_id), one=True)
    kind = _implied(action, _IMPLIED) or _implied(action, _IMPLIED_BY_PLACE)
    if kind is None:
        return None
    if kind == "cover" and "garage" in target.words:
        return _named(actions, replace(target, words=(*target.words, "door")), lexicon, view)
    several = kind in {"light", "cover"} or (target.everywhere and kind != "vacuum")
    fuller = replace(target, words=(*target.words, kind), plural=several, every=target.everywhere and several)
    if action.verb is Verb.LOCK:
        fuller = replace(fuller, plural=True)
    result = _named(actions, fuller, lexicon, view)
    if isinstance(result, Missing) and kind == "lock":
        return _named(actions, replace(fuller, words=(*target.words, "door")), lexicon, view)
    if isinstance(result, Missing) and kind == "thermostat" and action.verb is not Verb.SET and result.place:
        # "Warm up the kitchen" means the thermostat that heats it.
        room = next(iter(result.place.area_ids), None) if result.place.is_room else None
        return _named(actions, Target((kind,)), lexicon, replace(view, area_id=room))
    return result


def _everything(command: Command, target: Target, lexicon: Lexicon, view: Viewpoint) -> Resolution:
    first = readings(target, lexicon)[0]
    # "All but the lamp" is about the room that the lamp is in.
    near = (
        view.area_id
        and command.excepted
        and not (first.places or target.everywhere)
        and all(
            not (each.here or is_place(each, lexicon))
            and isinstance(resolve(replace(each, here=True), lexicon, area_id=view.area_id), Found)
            for each in command.excepted
        )
    )
    target = replace(target, here=target.here or bool(near))
    in_room = (target.here and view.area_id is not None) or (bool(first.places) and first.places[0].is_room)
    if target.here and not in_room:
        return Missing()
    verb, fits = command.actions[-1].verb, fits_all(command.actions)
    kinds = {"light", "fan", "player"} | ({"plug"} if in_room else set())
    if verb not in _SWITCHING and verb is not Verb.STOP:
        kinds = {_implied(command.actions[-1], _IMPLIED) or _implied(command.actions[-1], _IMPLIED_BY_PLACE) or "light"}

    def included(thing: Thing) -> bool:
        own = lexicon.known[thing.id].kinds
        if thing.secondary or is_protected(thing) or (thing.domain == "switch" and own & {"garage", "gate", "door"}):
            return False
        return bool(own & kinds) and fits(thing) and (verb is not Verb.STOP or thing.domain == "media_player")

    result = resolve(target, lexicon, included, view.area_id)
    return replace(result, naming=Naming.EVERYTHING) if isinstance(result, Found) else result


def _named(
    actions: Sequence[Action], target: Target, lexicon: Lexicon, view: Viewpoint, *, whole: bool = False
) -> Resolution:
    verb = actions[-1].verb
    if target.plural and verb is Verb.LOCK and not target.here:
        target = replace(target, every=True)  # "Lock the doors" is never just those of this room.
    result: Resolution = Missing()
    for stretch in (False, True):
        fits = fits_all(actions, stretch=stretch)
        if whole:
            fits = _both(fits, lambda thing: target.words in lexicon.known[thing.id].literal)
        result = resolve(target, lexicon, fits, view.area_id)
        if isinstance(result, Missing) and (target.here or result.place) and not whole:
            result = _from_elsewhere(target, result, lexicon, fits, view)
        if not isinstance(result, Missing):
            return _settle(result, verb, target, lexicon, fits, view)
    return result


def _both(first: Fits, second: Fits) -> Fits:
    return lambda thing: first(thing) and second(thing)


def _from_elsewhere(target: Target, missing: Missing, lexicon: Lexicon, fits: Fits, view: Viewpoint) -> Resolution:
    """Find what serves a room without being in it: the vacuum, and for "in here", the thermostat."""
    domains = {"vacuum", "climate"} if target.here else {"vacuum"}
    bare = replace(target, words=readings(target, lexicon)[0].words, place=(), here=False)
    result = resolve(bare, lexicon, _both(fits, lambda thing: thing.domain in domains), view.area_id)
    return (
        missing
        if isinstance(result, Missing)
        else replace(result, place=missing.place)
        if isinstance(result, Found)
        else result
    )


def _settle(
    result: Found | Ambiguous, verb: Verb, target: Target, lexicon: Lexicon, fits: Fits, view: Viewpoint
) -> Resolution:
    """Use what is plain to see: which player is playing, and which thermostat heats this floor."""
    things = [lexicon.things[each] for each in result.ids]
    domains = {thing.domain for thing in things}
    ids: Sequence[str] = result.ids
    if (
        isinstance(result, Ambiguous)
        and (spoken_of := [each for each in result.ids if each in view.subject])
        and (result.by_room or len(spoken_of) == 1)
    ):
        return Found(tuple(spoken_of), Naming.PRONOUN)  # "The lamp", just after speaking of one, is that one.
    if domains == {"media_player"} and not target.every and verb is not Verb.TURN_ON:
        wanted = "paused" if verb in {Verb.PLAY, Verb.START} else "playing"
        ids = [each for each in result.ids if view.state(each) == wanted]
        if (
            not ids
            and (verb in _PLAYING or wanted == "paused")
            and readings(target, lexicon)[0] == readings(target, lexicon)[-1]
            and not target.here
            and readings(target, lexicon)[0].kinds == ["player"]
        ):
            elsewhere = resolve(target, lexicon, _both(fits, lambda thing: view.state(thing.id) == wanted))
            return result if isinstance(elsewhere, Missing) else elsewhere
        if {"music", "song", "track"}.intersection(target.words):
            ids = [each for each in ids or result.ids if "tv" not in lexicon.known[each].kinds] or ids
    elif domains == {"climate"} and (area := lexicon.areas.get(view.area_id or "")) and area.floor_id:
        floor = {each.id for each in lexicon.areas.values() if each.floor_id == area.floor_id}
        ids = [thing.id for thing in things if thing.area_id in floor]
    elif domains == {"todo"}:
        # "Add milk" is for the shopping list. "Add it to the list" may be for any.
        ids = [each for each in result.ids if each in view.subject] or [
            each for each in result.ids if "shopping" in lexicon.known[each].kinds and not target.text
        ]
    elif len(domains) > 1 and len({thing.device_id or thing.name for thing in things}) == 1:
        ids = [thing.id for thing in things if thing.domain != "switch"]  # A TV, and the plug that has its name.
    if isinstance(result, Found) or not ids:
        return result
    return Found(tuple(ids), Naming.GUESSED) if len(ids) == 1 else replace(result, ids=tuple(ids))


def _other(actions: Sequence[Action], target: Target, lexicon: Lexicon, view: Viewpoint) -> Resolution | None:
    if not (known := next((lexicon.known[each] for each in view.subject if each in lexicon.known), None)):
        return None
    fits = _both(fits_all(actions), lambda thing: thing.id not in view.subject)
    name: Words = min((*known.literal, *known.derived), key=len, default=())
    nouns = [target.words] if target.words else [name[-2:], name[-1:]]
    for words in nouns:
        result = resolve(replace(target, words=words, other=False), lexicon, fits, known.thing.area_id)
        if not isinstance(result, Missing):
            result = _narrowed(result, one=not target.plural)
            return replace(result, naming=Naming.PRONOUN) if isinstance(result, Found) else result
    return Missing()


def _excepted(target: Target, among: list[str], lexicon: Lexicon, view: Viewpoint) -> set[str] | Doubt:
    if target in view.picks:
        return set(view.picks[target])
    if target.pronoun:
        here = lexicon.by_area[view.area_id] if view.area_id else ()
        return set(view.subject or here) or Doubt(target, None)
    if target.here and view.area_id is None:
        return Doubt(target, Missing())
    result = resolve(target, lexicon, lambda thing: thing.id in among, view.area_id)
    if isinstance(result, Found):
        return set(result.ids)
    if isinstance(result, Ambiguous):
        return set(result.ids) if result.by_room and is_place(target, lexicon) else Doubt(target, result)
    # It is not among them anyway, which is no trouble as long as it exists.
    exists = target.here or is_place(target, lexicon) or not isinstance(resolve(target, lexicon), Missing)
    return set() if exists else Doubt(target, result)


def _exact(actions: Sequence[Action], target: Target, found: Found, thing: Thing) -> tuple[Action, ...]:
    """Fit the actions to a thing, with what its noun adds: "the heat on" is a mode, and "the sound off" is mute."""
    if (
        len(actions) > 1
        and actions[0].verb is Verb.TURN_ON
        and thing.domain not in {"climate", "media_player", "humidifier", "water_heater"}
    ):
        actions = actions[1:]
    exact = []
    for action in filter(None, (fit(each, thing, stretch=True) for each in actions)):
        on, words = action.verb is Verb.TURN_ON, set(target.words)
        if (
            thing.domain == "climate"
            and on
            and (
                mode := "cool"
                if words & {"ac", "cooling", "air"}
                else "heat"
                if words & {"heat", "heating", "furnace"}
                else None
            )
        ):
            action = replace(action, value=mode)
        elif (
            thing.domain == "media_player"
            and action.verb in {Verb.TURN_ON, Verb.TURN_OFF}
            and target.words[-1:] in {("sound",), ("audio",)}
        ):
            action = Action(Verb.UNMUTE if on else Verb.MUTE)
        elif thing.domain == "media_player" and on and "music" in words:
            action = Action(Verb.PLAY)
        elif action.verb is Verb.CLEAN and found.place and found.place.is_room:
            action = replace(action, value=next(iter(found.place.area_ids)))
        exact.append(action)
    return tuple(exact)
