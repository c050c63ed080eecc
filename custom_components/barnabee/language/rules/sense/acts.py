"""Find the things that an effect is about, and make its actions exact for each."""

from collections import defaultdict
from dataclasses import replace

from ...meaning import Action, Setting, Unit, Verb
from ...names.fit import fit
from ...names.kinds import is_protected
from ...names.things import Thing
from ..form import Do
from ..syntax.clauses import is_negated
from ..syntax.items import Items, Noun
from .finding import ask_which, find, find_each, is_place, noted, rooms_of_rule
from .gauges import Gauge, convert
from .scope import DoubtError, Scope
from .sensors import all_fitting
from .states import climate_mode

# What is meant when no thing, or only a room, is named.
USUAL = {Verb.LOCK: "door", Verb.ARM: "alarm", Verb.DISARM: "alarm", Verb.CLEAN: "vacuum", Verb.DOCK: "vacuum"}
USUAL |= {Verb.TURN_ON: "light", Verb.TURN_OFF: "light", Verb.PAUSE: "player", Verb.MUTE: "player"}
USUAL_FOR = {
    Setting.TEMPERATURE: "thermostat",
    Setting.BRIGHTNESS: "light",
    Setting.VOLUME: "player",
    Setting.COLOUR: "light",
}
_LAST_RESORT = ("automation", "script", "scene", "button", "input_button", "remote", "number", "input_number")
_LEVELS = (Setting.BRIGHTNESS, Setting.VOLUME, Setting.SPEED, Setting.POSITION, Setting.HUMIDITY)


def fitted_acts(
    items: Items, nouns: list[Noun], actions: list[Action], scope: Scope, *, stretch: bool = True
) -> tuple[Do, ...]:
    """Return what some actions come to for the things that some phrases name."""
    groups: dict[Action, dict[str, None]] = defaultdict(dict)
    nouns = [_with_kind(noun, actions[-1], scope) for noun in nouns]
    targets = _targets(items, nouns, actions, scope, stretch=stretch)
    spared = {
        each for noun in items.nouns("excepted") for each in _spared(noun, {entity for _, entity, _ in targets}, scope)
    }
    for index, action in enumerate(actions):
        for noun, entity, stretched in targets:
            exact = fit(action, scope.thing(entity), stretch=stretched)
            lit = action.verb is Verb.TURN_ON and index + 1 < len(actions) and entity.startswith(("light.", "fan."))
            if exact and entity not in spared and not lit:
                groups[_exact(exact, noun, entity, items, scope)][entity] = None
    if not groups:
        raise scope.unread(items, "That leaves nothing to act on.")
    return tuple(Do(tuple(entities), action) for action, entities in groups.items())


def _with_kind(noun: Noun, action: Action, scope: Scope) -> Noun:
    """Make "the kitchen" its lights, or its thermostat."""
    if (
        (noun.words and not is_place(noun, scope))
        or (noun.every and not noun.everywhere)
        or noun.other
        or noun.indefinite
    ):
        return noun
    heats = action.unit in (Unit.DEGREES, Unit.CELSIUS, Unit.FAHRENHEIT) or (
        action.verb is Verb.SET and not action.unit and not action.setting
    )
    kind = "thermostat" if heats else USUAL_FOR.get(action.setting) if action.setting else USUAL.get(action.verb)
    kind = "door" if action.verb is Verb.UNLOCK and noun.everywhere else kind
    kind = kind or ("light" if action.unit is Unit.PERCENT else None)
    if kind is None or (noun.everywhere and kind == "light" and action.verb is Verb.TURN_OFF):
        return noun
    whole = kind in ("light", "door", "player")
    return replace(
        noun,
        words=(kind,),
        where=() if kind in ("vacuum", "alarm") and noun.everywhere else noun.words + noun.where,
        plural=whole,
        every=noun.every and whole,
    )


def _targets(
    items: Items, nouns: list[Noun], actions: list[Action], scope: Scope, *, stretch: bool
) -> list[tuple[Noun, str, bool]]:
    def takes(thing: Thing, stretched: bool) -> bool:
        return all(fit(action, thing, stretch=stretched) for action in actions)

    tiers = [
        (lambda thing: takes(thing, False) and thing.domain not in _LAST_RESORT and not thing.secondary, False),
        (lambda thing: takes(thing, False) and (thing.domain != "automation" or "automation" in scope.text), False),
        *([(lambda thing: takes(thing, True) and thing.domain in ("lock", "cover", "light"), True)] if stretch else []),
    ]
    nouns = [replace(noun, words=noun.words[:-1]) if noun.words[-1:] == ("automation",) else noun for noun in nouns]
    if nouns[0].words[-1:] in (("scene",), ("script",), ("routine",)):
        del tiers[0]
    targets: list[tuple[Noun, str, bool]] = []
    found = [find_each(nouns, fits, scope) for fits, _ in tiers[:1]]
    for noun, ids in found[0]:
        stretched = False
        if (
            is_place(noun, scope)
            and noun.words
            and not any(
                scope.lexicon.known[each].kinds & {"garage", "gate"} or noun.words in scope.lexicon.known[each].literal
                for each in ids
            )
        ):
            raise scope.unread(items, "Which device there is meant?")
        if not noun.words:
            ids = _everything(
                noun,
                Action(Verb.TURN_OFF) if is_negated(items) and actions[-1].verb is Verb.TURN_ON else actions[-1],
                scope,
            )
        for fits, loosely in tiers[1:]:
            if not ids and noun.words:
                ids, stretched = find(noun, fits, scope), loosely
        if not ids:
            raise _cannot(noun, items, scope)
        if noun.indefinite and not noun.plural and len(ids) > 1 and _starts(items, actions[-1]):
            ids = ask_which(noun, ids, scope)  # "A light should be on" is not all of them.
        targets += [(noun, entity, stretched) for entity in ids]
    return targets


def _starts(items: Items, action: Action) -> bool:
    limits = is_negated(items) or items.having("only", "cap") or items.has("span", "max", "over")
    return action.verb in (Verb.TURN_ON, Verb.OPEN, Verb.UNLOCK) and not limits


def _cannot(noun: Noun, items: Items, scope: Scope) -> DoubtError:
    if not noun.words:
        return scope.unread(items)
    if find(replace(noun, every=True), lambda _: True, scope):
        return scope.missing(noun, f"a way for Home Assistant to do this: “{scope.said(items)}”")
    return scope.missing(noun, f"anything called “{noun.text}”")


def _everything(noun: Noun, action: Action, scope: Scope) -> tuple[str, ...]:
    """Mean by "everything" what the assistant does: lights, fans and media, and in one room its switches too."""
    rooms = {area for place in scope.lexicon.places.get(noun.where, ()) for area in place.area_ids}
    rooms = rooms or set(rooms_of_rule(scope, noun)[:1] if noun.here else ())
    if (noun.where or noun.here) and not rooms:
        return ()
    domains = {
        Verb.LOCK: ("lock",),
        Verb.TURN_OFF: ("light", "fan", "media_player", *(["switch"] if len(rooms) == 1 else [])),
    }.get(action.verb, ())
    ids = all_fitting(
        lambda thing: not thing.secondary and not is_protected(thing) and (not rooms or thing.area_id in rooms),
        scope,
        *domains,
    )
    if ids and action.verb is Verb.TURN_OFF:
        scope.assume(f"{noun.text}: lights, fans{', switches' * ('switch' in domains)} and media players")
    return noted(replace(noun, every=True), ids, scope)


def _spared(noun: Noun, among: set[str], scope: Scope) -> tuple[str, ...]:
    if noun.words in (("1",), ()):
        noun = replace(noun, words=noun.where, where=())
    wide = replace(noun, every=is_place(noun, scope))
    ids = find(wide, lambda thing: thing.id in among, scope) or find(replace(noun, every=True), lambda _: True, scope)
    if not ids:
        raise scope.missing(noun, f"anything called “{noun.text}”")
    return ids


def _exact(action: Action, noun: Noun, entity: str, items: Items, scope: Scope) -> Action:
    """Settle what `fit` leaves open, and refuse what the device can't take."""
    if action.verb is Verb.TURN_ON and (mode := climate_mode(noun, entity, scope)):
        return Action(Verb.SET, Setting.MODE, mode)
    if action.verb in (Verb.SET, Verb.RAISE, Verb.LOWER) and action.value is None:
        raise scope.unread(items, "To what level, or by how much?")
    if not isinstance(action.value, float):
        return action
    if action.setting is Setting.TEMPERATURE and action.verb is Verb.SET:
        value = convert(action.value, action.unit or "", Gauge((entity,), "temperature"), scope)
        low, high = scope.attribute(entity, "min_temp"), scope.attribute(entity, "max_temp")
        if low is not None and high is not None and not low <= value <= high:
            raise scope.unread(items, f"{scope.thing(entity).name} can only be set from {low:g} to {high:g}.")
        return replace(action, value=value, unit=None)
    if action.setting in _LEVELS and not 0 <= action.value <= 100:
        raise scope.unread(items, "A level runs from 0 to 100.")
    if (
        action.setting is Setting.BRIGHTNESS
        and scope.attribute(entity, "supported_color_modes") == ["onoff"]
        and action.verb is Verb.SET
    ):
        scope.assume(f"{scope.thing(entity).name} can't be dimmed, so it is only switched")
        return Action(Verb.TURN_ON if action.value else Verb.TURN_OFF)
    return replace(action, unit=Unit.PERCENT) if action.setting in _LEVELS else action
