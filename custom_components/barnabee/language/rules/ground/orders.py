"""Find the things that an order is about, and make its actions exact for each."""

from collections import defaultdict
from dataclasses import replace

from ...meaning import Action, Setting, Unit, Verb
from ...names.fit import fit, with_climate_noun
from ...names.kinds import is_protected, phrases
from ...names.things import Thing
from ..form import Do
from ..phrases import action_words, names
from ..tree import Status
from .gauges import Gauge, convert
from .phrase import THINGS, Phrase
from .scope import Scope, unable, unclear
from .sensors import all_fitting
from .states import climate_status
from .things import ask_which, find, is_place, noted, rooms_of_rule, spared

MODES = {Status.HEATING: "heat", Status.COOLING: "cool"}
_HOUSE = phrases(THINGS["inside"])
_PLUGS = phrases(THINGS["plugs"])
_DEGREES = {Unit.CELSIUS: "°C", Unit.FAHRENHEIT: "°F", Unit.DEGREES: "°", None: ""}
_USUAL = {
    **dict.fromkeys((Verb.LOCK, Verb.UNLOCK), "doors"),
    **dict.fromkeys((Verb.ARM, Verb.DISARM), "alarm"),
    **dict.fromkeys((Verb.CLEAN, Verb.DOCK), "vacuum"),
    **dict.fromkeys((Verb.TURN_ON, Verb.TURN_OFF), "lights"),
    **dict.fromkeys((Verb.PAUSE, Verb.MUTE, Verb.UNMUTE), "players"),
}
_USUAL_FOR = {
    **dict.fromkeys((Setting.TEMPERATURE, Setting.HEAT_TO, Setting.COOL_TO, Setting.RANGE), "thermostat"),
    Setting.VOLUME: "players",
    **dict.fromkeys((Setting.BRIGHTNESS, Setting.COLOUR, Setting.WARMTH), "lights"),
}
_LAST_RESORT = ("automation", "script", "scene", "button", "input_button", "remote", "number", "input_number")
_LEVELS = (Setting.BRIGHTNESS, Setting.VOLUME, Setting.SPEED, Setting.POSITION, Setting.HUMIDITY)
_STRETCHED = ("lock", "cover", "light", "timer", "input_select", "select")
_STARTING = (Verb.TURN_ON, Verb.OPEN, Verb.UNLOCK)


def usual_thing(action: Action) -> str | None:
    """Return the kind of thing that an action is meant for when none is named."""
    if action.verb is Verb.PLAY and action.value:
        return "speaker"
    if action.setting:
        return _USUAL_FOR.get(action.setting)
    if isinstance(action.value, int | float):
        return "thermostat" if action.unit in _DEGREES else "lights" if action.unit is Unit.PERCENT else None
    return _USUAL.get(action.verb)


def acts(
    noun: Phrase, actions: tuple[Action, ...], scope: Scope, *, forbidden: bool = False, stretch: bool = True
) -> tuple[Do, ...]:
    """Return what some actions come to for the things that a phrase names. `forbidden` ones are to be undone."""
    noun = with_kind(noun, actions[-1], scope)
    if actions == (Action(Verb.RESET),) and find(noun, lambda thing: thing.domain == "input_boolean", scope):
        actions = (Action(Verb.TURN_OFF),)
    if noun.words:
        ids, stretched = _targets(noun, actions, scope)
        ids = ids if stretch or not stretched else ()
    else:
        ids, stretched = _everything(noun, Verb.TURN_OFF if forbidden else actions[-1].verb, scope), False
    if noun.indefinite and not noun.plural and len(ids) > 1 and actions[-1].verb in _STARTING and not forbidden:
        ids = ask_which(noun, ids, scope)
    ids = tuple(each for each in ids if each not in spared(noun, ids, scope))
    if noun.words[-1:] in _PLUGS and (forbidden or actions[-1].verb is Verb.TURN_OFF):
        ids = _without_the_vital(ids, scope)
    groups: dict[Action, list[str]] = defaultdict(list)
    for action in actions:
        for entity in ids:
            # A light or a fan comes on with its level.
            implied = (
                action.verb is Verb.TURN_ON and action is not actions[-1] and entity.startswith(("light.", "fan."))
            )
            if not implied and (exact := fit(action, scope.thing(entity), stretch=stretched)):
                groups[_exact(exact, noun, entity, scope)].append(entity)
    if not groups:
        raise unclear(f"“{noun.text}” leaves nothing to act on. Which devices are meant?")
    return tuple(Do(tuple(entities), action) for action, entities in groups.items())


def _without_the_vital(ids: tuple[str, ...], scope: Scope) -> tuple[str, ...]:
    """Leave the freezer's plug out of "the garage plugs", unless all that are meant are of that sort."""
    vital = tuple(each for each in ids if is_protected(scope.thing(each)))
    if len(vital) in (0, len(ids)):
        return ids
    scope.assume(f"not switched off with the others: {names(vital, scope.lexicon)}")
    return tuple(each for each in ids if each not in vital)


def with_kind(noun: Phrase, action: Action, scope: Scope) -> Phrase:
    """Make "the kitchen" its lights, or its thermostat."""
    whole = noun.words in _HOUSE
    if not whole and not (noun.words and is_place(noun, scope)):
        return noun
    if whole and action.verb is Verb.TURN_OFF:
        return replace(noun, words=(), every=True)
    if (kind := usual_thing(action)) is None:
        return noun
    several = kind.endswith("s")
    where = () if whole or kind in ("vacuum", "alarm") else noun.words + noun.where
    return replace(noun, words=(kind.removesuffix("s"),), where=where, plural=several, every=whole and several)


def _targets(noun: Phrase, actions: tuple[Action, ...], scope: Scope) -> tuple[tuple[str, ...], bool]:
    """Return the things that can take the actions, and whether the verb had to be stretched for them."""

    def takes(thing: Thing, *, stretch: bool = False) -> bool:
        return all(fit(action, thing, stretch=stretch) for action in actions)

    kind = noun.words[-1]
    if kind == "automation":
        noun = replace(noun, words=noun.words[:-1])
    ids: tuple[str, ...] = ()
    if kind not in ("scene", "script", "routine", "automation"):
        ids = find(noun, lambda thing: takes(thing) and thing.domain not in _LAST_RESORT and not thing.secondary, scope)
    if is_place(noun, scope):
        known = [scope.lexicon.known[each] for each in ids]
        if not any(each.kinds & {"garage", "gate"} or noun.words in each.literal for each in known):
            raise unclear(f"Which device in “{noun.text}” is meant?")
    ids = ids or find(
        noun, lambda thing: takes(thing) and (thing.domain == "automation") == (kind == "automation"), scope
    )
    if ids:
        return ids, False
    if ids := find(noun, lambda thing: takes(thing, stretch=True) and thing.domain in _STRETCHED, scope):
        return ids, True
    if find(replace(noun, every=True), lambda _: True, scope):
        raise scope.missing(noun, f"a way for Home Assistant to {action_words(actions[-1], f'“{noun.text}”')}")
    raise scope.missing(noun)


def _everything(noun: Phrase, verb: Verb, scope: Scope) -> tuple[str, ...]:
    """Mean by "everything" what the assistant does: lights, fans and media, and in one room its switches too."""
    rooms = {area for place in scope.lexicon.places.get(noun.where, ()) for area in place.area_ids}
    rooms = rooms or set(rooms_of_rule(scope, noun)[:1] if noun.here else ())
    switched = ("light", "fan", "media_player", *(["switch"] if len(rooms) == 1 else []))
    domains = {Verb.LOCK: ("lock",), Verb.TURN_OFF: switched}.get(verb, ())
    if (noun.where or noun.here) and not rooms:
        return ()
    ids = all_fitting(
        lambda thing: not thing.secondary and not is_protected(thing) and (not rooms or thing.area_id in rooms),
        scope,
        *domains,
    )
    if ids and verb is Verb.TURN_OFF:
        scope.assume(f"{noun.text}: lights, fans{', switches' * ('switch' in domains)} and media players")
    return noted(replace(noun, every=True), ids, scope)


def _keeps_a_range(entity: str, scope: Scope) -> bool:
    return "heat_cool" in (scope.attribute(entity, "hvac_modes") or ())


def _exact(action: Action, noun: Phrase, entity: str, scope: Scope) -> Action:
    """Settle what `fit` leaves open, and refuse what the device can't take."""
    name = scope.thing(entity).name
    if action.verb is Verb.TURN_ON and (status := climate_status(noun, entity, scope)):
        return Action(Verb.SET, Setting.MODE, MODES[status])
    if action.setting is Setting.TEMPERATURE and _keeps_a_range(entity, scope):
        action = with_climate_noun(action, noun.words)
    if action.verb in (Verb.RAISE, Verb.LOWER) and action.value is None and entity.startswith("counter."):
        action = replace(action, value=1)
    if action.verb in (Verb.SET, Verb.RAISE, Verb.LOWER) and (action.value is None or action.unit is Unit.STEP):
        raise unclear(f"To what level should {name} go, or by how much?")
    if action.verb is Verb.SCALE:
        raise unable(f"A rule can't multiply a level. To what level should {name} go?")
    if not isinstance(action.value, int | float):
        return action
    value = float(action.value)
    if action.setting in (Setting.TEMPERATURE, Setting.HEAT_TO, Setting.COOL_TO) and action.verb is Verb.SET:
        value = convert(value, _DEGREES.get(action.unit, ""), Gauge((entity,), "temperature"), scope)
        low, high = scope.attribute(entity, "min_temp"), scope.attribute(entity, "max_temp")
        if low is not None and high is not None and not low <= value <= high:
            raise unable(f"{name} can only be set from {low:g} to {high:g}.")
        return replace(action, value=value, unit=None)
    if action.setting not in _LEVELS:
        return replace(action, value=value)
    if not 0 <= value <= 100:
        raise unable(f"The {action.setting} of {name} runs from 0 to 100.")
    plain_bulb = action.setting is Setting.BRIGHTNESS and scope.attribute(entity, "supported_color_modes") == ["onoff"]
    if plain_bulb and action.verb is Verb.SET:
        scope.assume(f"{name} can't be dimmed, so it is only switched")
        return Action(Verb.TURN_ON if value else Verb.TURN_OFF)
    return replace(action, value=max(value, 1.0) if action.unit is Unit.LEVEL else value, unit=Unit.PERCENT)
