"""Read an effect: what is to be done to which things, and in what mood."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto

from ...meaning import Action, Setting, Unit, Verb
from ...names.kinds import Words
from ..form import Do, State, Tell
from ..syntax.clauses import is_negated, predicate
from ..syntax.items import Items, Noun
from .acts import USUAL, USUAL_FOR, fitted_acts
from .finding import find, is_place
from .scope import DoubtError, Scope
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
_SENT_OUT: dict[Words, str] = {
    ("awning",): "open",
    **{(word,): "clean" for word in ("roomba", "vacuum", "hoover", "mower", "robovac")},
}
_GARDEN = (("lawn",), ("garden",), ("grass",), ("yard",))


class Mood(Enum):
    """How an effect was put."""

    ORDER = auto()
    """As in "Turn it off"."""
    FRAGMENT = auto()
    """As in "Lights off"."""
    STATE = auto()
    """As in "It should be off"."""
    KEEP = auto()
    """As in "Keep it off"."""
    FORBID = auto()
    """As in "It must never be on". The acts are what is forbidden."""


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
    if not said and items.has("send") and items.has("again"):
        said = "dock"
    if said == "out" and nouns and (sent := _SENT_OUT.get(nouns[0].words[-1:])):
        said = sent
    if (
        said == "on"
        and nouns
        and nouns[0].words[-1:] in (("lock",), ("deadbolt",))
        and not scope.lexicon.by_name[nouns[0].words] & scope.lexicon.by_domain["switch"]
    ):
        said = "locked"
    if said == "add":
        return Order(items, mood, fitted_acts(items, nouns, [_list_entry(items, mood, scope)], scope))
    actions = read_actions(items, said, values, setting, scope) or _implied(items, mood, previous, scope)
    if all(
        noun.pronoun or not (noun.words or noun.where or noun.every or noun.here or noun.indefinite) for noun in nouns
    ):
        return _borrowing(Order(items, mood, borrowed=True), actions, earlier, scope)
    if said == "feed":
        nouns = [_feeder(noun, scope) for noun in nouns]
    if said == "water":
        nouns = [_sprinkler(noun, scope) for noun in nouns]
    if nouns[0].owned and (owner := next(iter(earlier), None)):
        nouns = [_owned_by(owner[0], noun, scope) for noun in nouns]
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
    return Order(items, mood, fitted_acts(items, nouns, actions, scope), nouns=tuple(nouns))


def _list_entry(items: Items, mood: Mood, scope: Scope) -> Action:
    """Return the adding of what stands between "add" and "to"."""
    verb = items.having("verb")[0]
    entry = " ".join(scope.text[verb.start : verb.end].split()[1:-1]).strip("\"'\u201c\u201d")
    if mood is not Mood.ORDER or not items.nouns() or entry.casefold() in ("it", "them", "that", "this", "one", "some"):
        raise scope.unread(items, "What exactly should go on which list?")
    return Action(Verb.ADD_ITEM, value=entry[:1].upper() + entry[1:])


def _owned_by(owner: Noun, noun: Noun, scope: Scope) -> Noun:
    """Read "its light". After "the closet door", that is the closet's."""
    owners = (owner.where + owner.words, owner.where + owner.words[:-1])
    tries = [replace(noun, where=words) for words in owners if words] or [noun]
    return next((each for each in tries if find(replace(each, every=True), lambda _: True, scope.afresh())), tries[0])


def _feeder(fed: Noun, scope: Scope) -> Noun:
    """Turn "the cat" into what feeds it."""
    word = "feeder" if scope.lexicon.by_word["feeder"] else "feed"
    named = fed.words and all(scope.lexicon.by_word[each] & scope.lexicon.by_word[word] for each in fed.words)
    return Noun((*(fed.words if named else ()), word), f"a feeder for {fed.text}")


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
            heads = (nouns[-1:] if nouns and nouns[-1].where else nouns) or [Noun(text=noun.text)]
            moved = [
                replace(each, where=noun.words + noun.where, here=noun.here, everywhere=noun.everywhere)
                for each in heads
            ]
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
    raise scope.unread(items, "Please reword it to name a device, and what it should do.")


def _borrowing(order: Order, actions: list[Action], earlier: Iterable[tuple[Noun, ...]], scope: Scope) -> Order:
    last = actions[-1]
    usual = USUAL_FOR.get(last.setting) if last.setting else USUAL.get(last.verb)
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
                return replace(
                    order, acts=fitted_acts(order.items, list(nouns), actions, scope, stretch=False), nouns=nouns
                )
        except DoubtError as doubt:
            if doubt.question.choices:
                raise
            del scope.assumptions[kept[0] :], scope.open_sets[kept[1] :]
    raise scope.unread(order.items, "Which device is that about?")
