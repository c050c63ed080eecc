"""Read an effect: what is to be done to which things, and in what mood."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto

from ...fit import fit
from ...kinds import is_protected
from ...meaning import Action, Setting, Unit, Verb
from ...things import Thing
from ..form import Do, State, Tell
from ..syntax.clauses import is_negated, predicate
from ..syntax.items import Items, Noun
from .finding import find, find_each, is_place, noted, rooms_of_rule
from .levels import Gauge, convert
from .scope import DoubtError, Scope
from .sensors import all_fitting
from .states import climate_mode
from .telling import read_tell
from .values import read_actions, split_setting, split_value

_STATES = (
    "on",
    "off",
    "open",
    "closed",
    "locked",
    "unlocked",
    "run",
    "play",
    "armed",
    "dock",
    "down",
    "up",
    "out",
    "mute",
)
# What is meant when no thing, or only a room, is named.
_USUAL = {Verb.LOCK: "door", Verb.ARM: "alarm", Verb.DISARM: "alarm", Verb.CLEAN: "vacuum", Verb.DOCK: "vacuum"}
_USUAL |= {Verb.TURN_ON: "light", Verb.TURN_OFF: "light", Verb.PAUSE: "player", Verb.MUTE: "player"}
_USUAL_FOR = {
    Setting.TEMPERATURE: "thermostat",
    Setting.BRIGHTNESS: "light",
    Setting.VOLUME: "player",
    Setting.COLOUR: "light",
}
_GARDEN = (("lawn",), ("garden",), ("grass",), ("yard",))
_LAST_RESORT = ("automation", "script", "scene", "button", "input_button", "remote", "number", "input_number")
_LEVELS = (Setting.BRIGHTNESS, Setting.VOLUME, Setting.SPEED, Setting.POSITION, Setting.HUMIDITY)


class Mood(Enum):
    """How an effect was put."""

    ORDER = auto()
    """ "Turn it off"."""
    FRAGMENT = auto()
    """ "Lights off"."""
    STATE = auto()
    """ "It should be off"."""
    KEEP = auto()
    """ "Keep it off"."""
    FORBID = auto()
    """ "It must never be on". The acts are what is forbidden."""


@dataclass(frozen=True, slots=True)
class Order:
    """An effect, resolved to the home."""

    items: Items
    mood: Mood = Mood.ORDER
    acts: tuple[Do, ...] = ()
    tell: Tell | None = None
    nouns: tuple[Noun, ...] = ()
    borrowed: bool = False
    """It named no thing of its own."""
    schedule: bool = False
    """It is the "otherwise" of a schedule, which people may overrule."""
    bounds: tuple[tuple[State, Action], ...] = ()
    """For a cap or a level to hold: each state that must be mended, and how."""

    def span(self, *leads: str) -> float:
        """Return the seconds of its duration of one of some sorts, or 0."""
        return next((item.number for item in self.items.having("span") if item.value in leads), 0)

    @property
    def entities(self) -> frozenset[str]:
        """What it acts on."""
        return frozenset(entity for act in self.acts for entity in act.entities)


def mood_of(items: Items) -> Mood:
    """Say how an effect was put."""
    said = predicate(items)
    if is_negated(items) and not (items.has("span", "max") and not items.has("not")):
        return Mood.FORBID
    stative = items.has("state", *_STATES) and not items.has("become") and not items.having("verb")
    stative = stative or (
        items.has("be") and items.has("state", "away", "armed") and any(item.word == "set" for item in items)
    )
    stative = stative or (said in ("run", "play") and items[0].role != "verb")
    if items.has("stay") or (items.has("verb", "leave") and said != "leave"):
        return Mood.KEEP
    if stative and (items.has("always") or items.has("modal", "must")):
        return Mood.KEEP
    if stative and (items.has("be") or items.has("modal") or items.has("verb", "run", "play")):
        return Mood.STATE
    return Mood.FRAGMENT if stative else Mood.ORDER


def read_order(items: Items, earlier: Iterable[tuple[Noun, ...]], previous: Order | None, scope: Scope) -> Order:
    """Read an effect. "It" is the first of the earlier things that can take the action."""
    mood = mood_of(items)
    if items.has("tell"):
        return Order(items, mood, tell=read_tell(items, scope))
    nouns, values, setting = _parts(items, scope)
    said = predicate(items) or ""
    if not said and not items.has("number") and not values:
        said = next((item.value for item in items.having("become") if item.value), "")  # Drop the blinds.
    if (
        said == "on"
        and nouns
        and nouns[0].words[-1:] in (("lock",), ("deadbolt",))
        and not scope.lexicon.by_name[nouns[0].words] & scope.lexicon.by_domain["switch"]
    ):
        said = "locked"
    actions = read_actions(items, said, values, setting, scope) or _implied(items, mood, previous, scope)
    if all(
        noun.pronoun or not (noun.words or noun.where or noun.every or noun.here or noun.indefinite) for noun in nouns
    ):
        return _borrowing(Order(items, mood, borrowed=True), actions, earlier, scope)
    if said == "water":
        nouns = [_sprinkler(noun, scope) for noun in nouns]
    if nouns[0].owned and (owner := next(iter(earlier), None)):
        nouns = [replace(noun, where=owner[0].where + owner[0].words) for noun in nouns]
    if (
        previous
        and previous.nouns
        and len(nouns) == 1
        and is_place(nouns[0], scope)
        and not is_place(previous.nouns[-1], scope)
    ):
        nouns = [
            replace(nouns[0], words=nouns[0].words + previous.nouns[-1].words[-1:], plural=previous.nouns[-1].plural)
        ]
    return Order(items, mood, _acts(items, nouns, actions, scope), nouns=tuple(nouns))


def _sprinkler(watered: Noun, scope: Scope) -> Noun:
    """Turn "the lawn" into what waters it."""
    sprinklers = scope.lexicon.by_kind["sprinkler"]
    if not sprinklers and watered.words[-1:] in _GARDEN and scope.lexicon.by_word["hose"]:
        return replace(watered, words=("hose",))
    if find(watered, lambda thing: thing.id in sprinklers, scope) or (
        len(sprinklers) == 1 and watered.words[-1:] in _GARDEN
    ):
        named = find(watered, lambda thing: thing.id in sprinklers, scope) and watered.words[-1] != "sprinkler"
        return replace(watered, words=("sprinkler",), where=watered.words if named else watered.where)
    return watered


def _parts(items: Items, scope: Scope) -> tuple[list[Noun], list[Noun], Setting | None]:
    """Sort a clause's noun phrases into things and values, and find the setting among them."""
    nouns: list[Noun] = []
    values: list[Noun] = []
    setting = None
    for index, item in enumerate(items):
        if not (noun := item.noun) or item.role == "excepted":
            continue
        listed = not nouns or items[index - 1].role in ("joiner", "pause")
        own_setting, rest = split_setting(noun)
        if items[index - 1].role == "number" and index and own_setting and not rest.words:
            setting = own_setting  # "30% brightness".
        elif item.role == "noun" and listed and not values:
            value, rest = split_value(rest, scope)
            setting, values = own_setting or setting, values + ([value] if value else [])
            nouns.append(rest)
        elif not noun.words or is_place(noun, scope):
            place = {"where": noun.words + noun.where, "here": noun.here, "everywhere": noun.everywhere}
            moved = [
                replace(each, **place)
                for each in (nouns[-1:] if nouns and nouns[-1].where else nouns) or [Noun(text=noun.text)]
            ]  # type: ignore[arg-type]
            nouns = [*nouns, *moved] if nouns and nouns[-1].where else moved
        else:
            values.append(noun)
    if items.has("nothing"):
        nouns = [replace(noun, every=True) for noun in nouns] or [Noun(text="everything", every=True)]
    if not nouns and values and items.having("number", "span") and items.has("place"):
        nouns, values = values[:1], values[1:]  # 22 on the thermostat.
    if not nouns and items.has("house"):
        nouns = [Noun(text="the house", every=True, everywhere=True)]
    return nouns, values, setting


def _implied(items: Items, mood: Mood, previous: Order | None, scope: Scope) -> list[Action]:
    """Supply the verb of "no TV after ten", "set the alarm" or "and the fan at eight"."""
    if mood is Mood.FORBID or items.has("span", "max") or items.has("cap"):
        return [Action(Verb.PLAY if any("music" in noun.words for noun in items.nouns()) else Verb.TURN_ON)]
    if any(item.word in ("set", "sets") for item in items):
        return [Action(Verb.SET)]
    if items.has("stay"):
        raise scope.unread(items, "What should happen to it?")
    if previous and previous.acts and not items.has("modal"):
        return list(dict.fromkeys(act.action for act in previous.acts))[:1]
    if not items.without("noun", "joiner", "pause", "span", "only", "modal", "again", "excepted") or any(
        item.word in ("gets", "get") for item in items
    ):
        return [Action(Verb.START)]  # Sprinklers, 6 to 6:20.
    raise scope.unread(items, "What should happen to it?")


def _borrowing(order: Order, actions: list[Action], earlier: Iterable[tuple[Noun, ...]], scope: Scope) -> Order:
    last = actions[-1]
    usual = _USUAL_FOR.get(last.setting) if last.setting else _USUAL.get(last.verb)
    if (
        last.verb is Verb.SET
        and last.setting is None
        and (last.unit in (Unit.DEGREES, Unit.CELSIUS, Unit.FAHRENHEIT) or last.unit is None)
    ):
        usual = "thermostat"
    fallback = [(Noun((usual,), f"the {usual}", plural=usual == "door"),)] if usual and usual != "light" else []
    for nouns in (*earlier, *fallback):
        kept = len(scope.assumptions), len(scope.open_sets)
        try:
            if not any(
                (is_place(noun, scope) and usual == "light") or noun.detects in ("motion", "occupancy", "moisture")
                for noun in nouns
            ):
                return replace(order, acts=_acts(order.items, list(nouns), actions, scope, stretch=False), nouns=nouns)
        except DoubtError as doubt:
            if doubt.question.choices:
                raise
            del scope.assumptions[kept[0] :], scope.open_sets[kept[1] :]
    raise scope.unread(order.items, "Which device is that about?")


def _acts(
    items: Items, nouns: list[Noun], actions: list[Action], scope: Scope, *, stretch: bool = True
) -> tuple[Do, ...]:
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
    kind = "thermostat" if heats else _USUAL_FOR.get(action.setting) if action.setting else _USUAL.get(action.verb)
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
        targets += [(noun, entity, stretched) for entity in ids]
    return targets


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
