"""Find what a command is for when it names only a place, "everything", or nothing at all."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ..abilities import CHOSEN_SETTINGS
from ..commands.targets import is_place
from ..meaning import Action, Command, Naming, Setting, Target, Unit, Verb
from ..names.fit import fits_all
from ..names.kinds import is_protected
from ..names.lexicon import Lexicon
from ..names.matching import Fits, readings
from ..names.resolve import Ambiguous, Found, Missing, Resolution, resolve
from ..names.things import Thing
from .viewpoint import TRANSPORT, Viewpoint, both, find_named, settle

_SWITCHING = {Verb.TURN_ON, Verb.TURN_OFF, Verb.TOGGLE}
_ADJUSTABLE = {"temperature", "humidity", "illuminance"}
_HOUSE_MODE = Target(("house", "mode"))
# The kind of thing that an action is about by itself.
_KIND: dict[Verb | Setting | Unit, str] = {
    **dict.fromkeys((Setting.BRIGHTNESS, Setting.COLOUR, Setting.WARMTH, Unit.KELVIN), "light"),
    **dict.fromkeys((Setting.VOLUME, Verb.PLAY, Verb.MUTE, Verb.UNMUTE, *TRANSPORT), "player"),
    **dict.fromkeys((Setting.TEMPERATURE, Unit.DEGREES, Unit.CELSIUS, Unit.FAHRENHEIT), "thermostat"),
    **dict.fromkeys((Setting.SPEED, Setting.OSCILLATION), "fan"),
    **dict.fromkeys((Verb.CLEAN, Verb.DOCK), "vacuum"),
    **dict.fromkeys((Verb.ARM, Verb.DISARM), "alarm"),
    **dict.fromkeys((Verb.LOCK, Verb.UNLOCK, Verb.UNLATCH), "lock"),
    **dict.fromkeys((Verb.ADD_ITEM, Verb.REMOVE_ITEM, Verb.COMPLETE_ITEM), "list"),
    **dict.fromkeys((Setting.HEAT_TO, Setting.COOL_TO, Setting.RANGE), "thermostat"),
    **dict.fromkeys((Setting.SHUFFLE, Setting.REPEAT), "player"),
    Setting.HUMIDITY: "humidifier",
}
# And the kind that it is about once a place is named: "turn off the kitchen".
_KIND_IN_PLACE: dict[Verb | Setting | Unit, str] = {
    **dict.fromkeys((*_SWITCHING, Verb.RAISE, Verb.LOWER, Unit.PERCENT, Unit.LEVEL), "light"),
    **dict.fromkeys((Verb.OPEN, Verb.CLOSE, Setting.POSITION), "cover"),
    Setting.TILT: "shade",
    Verb.SET: "thermostat",
}


def _kind(action: Action, *tables: Mapping[Verb | Setting | Unit, str]) -> str | None:
    keys = [key for key in (action.setting, action.unit, action.verb) if key]
    return next((table[key] for table in tables for key in keys if key in table), None)


def just_one(result: Resolution) -> Resolution:
    """Make a question of a group, where only one thing can be meant."""
    return Ambiguous(result.ids) if isinstance(result, Found) and len(result.ids) > 1 else result


def find_unsaid(command: Command, target: Target, lexicon: Lexicon, view: Viewpoint) -> Resolution | None:
    """Find what "louder" or "lock up" is for. None means that nothing can be assumed."""
    action = command.actions[-1]
    kind = _kind(action, _KIND)
    names_setting = action.setting in {Setting.VOLUME, Setting.BRIGHTNESS, Setting.TEMPERATURE}
    if command.tentative and not command.has_verb and not names_setting:
        return None  # A lone "red", "nineteen" or "go home".
    if action.setting in CHOSEN_SETTINGS and kind is None:
        return just_one(resolve(Target(), lexicon, _takes_the_choice(command.actions), view.area_id))
    if kind == "lock" and (target.pronoun or action.verb is not Verb.LOCK):
        return None  # "Lock up" is every lock. "Unlock" and "lock it" are no lock in particular.
    if kind is None and action.verb in {Verb.RAISE, Verb.LOWER}:
        # Just after "how cold is the freezer?", "turn it down" is not about the music.
        read_out = (lexicon.things[each] for each in view.subject if each in lexicon.things)
        is_of_a_reading = target.pronoun and any(each.device_class in _ADJUSTABLE for each in read_out)
        return None if is_of_a_reading else _heard_player(lexicon, view)
    if kind is None and action.verb is Verb.SET and action.value is not None and not (action.unit or action.setting):
        kind = "thermostat"
    if kind is None:
        return None
    return find_named(command.actions, Target((kind,), plural=kind in {"light", "lock"}), lexicon, view)


def _heard_player(lexicon: Lexicon, view: Viewpoint) -> Found | None:
    """Find what "turn it up" is for: the one player that is playing, or else the TV that is on in the room."""
    players = Target(("player",))
    result = resolve(players, lexicon, lambda thing: view.state(thing.id) == "playing", view.area_id)
    if view.area_id and not (isinstance(result, Found) and result.ids[0] in lexicon.by_area[view.area_id]):
        showing = resolve(replace(players, here=True), lexicon, lambda tv: view.state(tv.id) == "on", view.area_id)
        result = showing if isinstance(showing, Found) else result
    if not isinstance(result, Found):
        return None
    return replace(result, ids=tuple(lexicon.things[each].same_as or each for each in result.ids))


def _takes_the_choice(actions: Sequence[Action]) -> Fits:
    """Return a test for what "night mode" may be for. An alarm is armed only by its name, or by the verb."""
    return both(fits_all(actions), lambda thing: thing.domain != "alarm_control_panel")


def _playing_there(action: Action, target: Target, lexicon: Lexicon, view: Viewpoint) -> Found | None:
    """Take "turn the kitchen down" for the music, while there is music in that room."""
    if action.verb not in {Verb.RAISE, Verb.LOWER} or action.setting or action.unit in _KIND or target.everywhere:
        return None
    players = replace(target, words=(*target.words, "player"))
    result = resolve(players, lexicon, lambda thing: view.state(thing.id) == "playing", view.area_id)
    is_in_a_room = isinstance(result, Found) and result.place is not None and result.place.is_room
    return replace(result, naming=Naming.GUESSED) if isinstance(result, Found) and is_in_a_room else None


def find_in_place(actions: Sequence[Action], target: Target, lexicon: Lexicon, view: Viewpoint) -> Resolution | None:
    """Find what "dim the lounge" or "warmer in here" is for."""
    action = actions[-1]
    if action.setting in CHOSEN_SETTINGS:
        fits = _takes_the_choice(actions)
        if target.everywhere and isinstance(mode := resolve(_HOUSE_MODE, lexicon, fits), Found):
            return mode
        if target.everywhere:
            fits = both(fits, lambda thing: thing.domain != "water_heater")  # Its mode is not the house's.
        return just_one(resolve(target, lexicon, fits, view.area_id))
    if (player := _playing_there(action, target, lexicon, view)) is not None:
        return player
    if (kind := _kind(action, _KIND, _KIND_IN_PLACE)) is None:
        return None
    if kind == "cover" and target.everywhere:
        return None  # To "close up the house" may be to lock it.
    if kind == "cover" and "garage" in target.words:
        return find_named(actions, replace(target, words=(*target.words, "door")), lexicon, view)
    several = (
        kind in {"light", "cover", "shade"} or action.verb is Verb.LOCK or (target.everywhere and kind != "vacuum")
    )
    fuller = replace(target, words=(*target.words, kind), plural=several, every=target.everywhere and several)
    result = find_named(actions, fuller, lexicon, view)
    if not isinstance(result, Missing):
        return (
            replace(result, naming=Naming.GUESSED)
            if isinstance(result, Found) and result.naming is Naming.EXACT
            else result
        )
    if kind == "lock":
        return find_named(actions, replace(fuller, words=(*target.words, "door")), lexicon, view)
    if kind == "thermostat" and action.verb is not Verb.SET and result.place:
        # "Warm up the kitchen" means the thermostat that heats it.
        room = next(iter(result.place.area_ids), None) if result.place.is_room else None
        return find_named(actions, Target((kind,)), lexicon, replace(view, area_id=room))
    return result


def find_everything(command: Command, target: Target, lexicon: Lexicon, view: Viewpoint) -> Resolution:
    """Find what "everything" covers: lights, fans and media, and in one room its ordinary switches too."""
    places = readings(target, lexicon)[0].places
    if not (places or target.everywhere) and _excepts_nearby(command, lexicon, view):
        target = replace(target, here=True)
    if target.here and view.area_id is None:
        return Missing()
    action, fits = command.actions[-1], fits_all(command.actions)
    if action.verb in _SWITCHING:
        in_one_room = (target.here and not target.this_floor) or (places and places[0].is_room)
        kinds = {"light", "fan", "player", *(["plug"] if in_one_room else [])}
    else:
        kind = _kind(action, _KIND, _KIND_IN_PLACE) or "light"
        kinds = {"shade" if kind == "cover" else kind}  # "Open everything" is never the garage.

    def included(thing: Thing) -> bool:
        own = lexicon.known[thing.id].kinds
        is_door_relay = thing.domain == "switch" and bool(own & {"garage", "gate", "door"})
        return bool(own & kinds) and fits(thing) and not (thing.secondary or is_door_relay or is_protected(thing))

    result = resolve(target, lexicon, included, view.area_id)
    if isinstance(result, Found):
        result = settle(result, action.verb, target, lexicon, fits, view)
    return replace(result, naming=Naming.EVERYTHING) if isinstance(result, Found) else result


def _excepts_nearby(command: Command, lexicon: Lexicon, view: Viewpoint) -> bool:
    """Spot that "all but the lamp" is about the room that the speaker and the lamp are in."""
    return bool(view.area_id and command.excepted) and all(
        not (each.here or is_place(each, lexicon))
        and isinstance(resolve(replace(each, here=True), lexicon, area_id=view.area_id), Found)
        for each in command.excepted
    )
