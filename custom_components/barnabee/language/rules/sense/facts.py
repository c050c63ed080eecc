"""Read one fact, by what it speaks of: a person, a number, something detected, the weather or a device."""

from collections.abc import Iterable
from dataclasses import replace

from ...names.kinds import phrases
from ..form import State
from ..logic import all_of, any_of
from ..syntax.clauses import is_negated, predicate
from ..syntax.items import DETECTS, MEASURES, THINGS, Items, Noun, topic
from .detection import detected, read_detection
from .devices import read_choice, read_device
from .fact import ON, Fact
from .finding import is_named, is_place
from .levels import read_level
from .people import read_presence
from .scope import DoubtError, Scope
from .sensors import OUTSIDE, all_fitting
from .states import RESTING_WORDS
from .upkeep import read_dropout, read_finish, read_low_battery
from .weather import FEELINGS, SKIES, read_feeling, read_light, read_sky

_ASLEEP = phrases(THINGS["asleep"])
_LEFT_SO = ("on", "open", "unlocked")
_NO_SUBJECT = {"guests", "dark", "daylight", "freezing", *SKIES, *FEELINGS}


def read_fact(items: Items, earlier: Iterable[Noun], scope: Scope) -> Fact:
    """Read a fact. If it has no subject but "it", the first of the earlier nouns that makes sense is meant."""
    said = predicate(items) or ""
    nouns = _subjects(items)
    unnamed = (bool(items.nouns()) or not items.having("who", "person", "house")) and all(
        noun.pronoun or noun.owned for noun in nouns
    )
    placed = any(noun.where or noun.here or noun.everywhere for noun in nouns)
    placed = placed or (any(noun.words[-1:] == ("mode",) for noun in items.nouns("place")) and not items.nouns())
    if not unnamed or placed or (said.removeprefix("not ") in _NO_SUBJECT and said != "dry") or items.has("nothing"):
        return _timed(_read(items, nouns, said, scope), items, scope)
    doubts = []
    for noun in (*earlier, Noun()):
        kept = len(scope.assumptions), len(scope.open_sets)
        owned = nouns and nouns[0].owned
        subject = replace(noun, words=nouns[0].words, where=noun.where + noun.words) if owned else noun
        if said in RESTING_WORDS and subject.indefinite:
            subject = replace(subject, indefinite=False, every=True, plural=True)
        elif said in _LEFT_SO and subject.every:
            subject = replace(subject, every=False, indefinite=True)  # "Both lamps off, if they are still on".
        try:
            return _timed(_read(items, [subject], said, scope), items, scope)
        except DoubtError as doubt:
            if doubt.question.choices:
                raise
            doubts.append(doubt)
            del scope.assumptions[kept[0] :], scope.open_sets[kept[1] :]
    raise doubts[0]


def _subjects(items: Items) -> list[Noun]:
    """Return the nouns, each with any place that was said apart from it."""
    nouns = items.nouns()
    places = [item.noun for item in items.having("place") if item.noun and item.noun.words[-1:] != ("mode",)]
    if (
        len(nouns) > 1
        and nouns[-1].words[-1:] in (*OUTSIDE, ("inside",), ("indoor",), ("upstair",), ("downstair",))
        and len(nouns[-1].words) == 1
    ):
        places.append(nouns.pop())
    if items.having("who", "person"):
        return nouns
    if not places:
        return nouns or ([Noun(("house",), "the house")] if items.has("house") else [])
    if len(places) > 1 or not nouns:
        nouns = (nouns or [Noun(pronoun=True)]) * len(places) if len(nouns) < 2 else nouns
    if len(nouns) > len(places):
        places = places[-1:] * len(nouns)
    return [
        replace(
            noun,
            where=noun.where + place.where + place.words,
            here=noun.here or place.here,
            everywhere=noun.everywhere or place.everywhere,
            indefinite=noun.indefinite or place.indefinite,
            text=place.text if noun.pronoun else f"{noun.text} {place.text}",
        )
        for noun, place in zip(nouns, places, strict=False)
    ]


def _happens(items: Items) -> bool:
    """Tell "opens" and "is opened" from "is open" and "has been left open"."""
    verbs = [
        item
        for item in items.having("verb")
        if not (item.value == "leave" and items.has("state") and not items.has("state", "home", "out", "away"))
    ]
    progressive = items.has("be") and all(item.word.endswith("ing") for item in verbs)
    turned = any(item.word in ("switched", "turned", "powered", "gone") for item in items.having("state"))
    bare = (
        not items.has("be")
        and not items.has("stay")
        and items.has("state", "open")
        and bool(items.having("who", "person"))
    )
    # "When the doors open" has a verb, where the terse "doors open" may not.
    bare = bare or (len(items) == 2 and items[0].word == "the" and items[1].word in ("open", "shut"))
    changed = any(item.word != "set" for item in items.having("become")) or items.has("compare", "reach", "above verb")
    return (bool(verbs) and not progressive) or changed or turned or bare


def _timed(fact: Fact, items: Items, scope: Scope) -> Fact:
    if not (spans := items.having("span")):
        return fact
    if spans[0].value in ("max", "within") or (fact.triggers and not fact.held) or fact.condition is None:
        raise scope.unread(items)
    if (
        spans[0].value == "after"
        and spans[0].word != "in"
        and not is_negated(items)
        and fact.event
        and not items.has("still")
    ):
        raise scope.unread(items)
    return replace(fact, held=spans[0].number, event=True, fleeting=False)


def _read(items: Items, nouns: list[Noun], said: str, scope: Scope) -> Fact:
    negated = is_negated(items) != said.startswith("not ")
    event = _happens(items) and not is_negated(items)
    said = said.removeprefix("not ")
    if said == "online" and negated:
        said, negated = "offline", False
    if said == "alarm" and not nouns:
        said = "leave"  # I set off.
    fact: Fact | None
    if said == "guests":
        fact = _flag(Noun(text="that tells when you have guests"), [("guest",), ("visitor",)], scope)
    elif items.having("who", "person") or (items.has("house") and said in ("empty", "occupied", "leave")):
        if not (fact := _of_people(items, nouns if items.nouns() else [], said, scope)):
            return read_presence(items, said, scope, event=event)
    elif items.has("number"):
        hint = (
            FEELINGS[said][0] if said in FEELINGS else {"dark": "illuminance", "freezing": "temperature"}.get(said, "")
        )
        fact = read_level(items, nouns or [Noun()], scope, hint=hint)
    else:
        fact = _of_things(items, nouns or [Noun()], said, scope)
    if items.has("number") and not fact.is_level:
        raise scope.unread(items)
    if negated and fact.condition is None:
        raise scope.unread(items)
    if (
        negated
        and _happens(items)
        and is_negated(items)
        and said in ("open", "run", "clean", "rain", "ring", "unlocked")
        and not items.has("span")
    ):
        raise scope.unread(items, "For how long has that not happened?")
    return replace(fact.negated(), event=event) if negated else replace(fact, event=fact.event or event)


def _of_people(items: Items, nouns: list[Noun], said: str, scope: Scope) -> Fact | None:
    """Read what people do, unless it is coming and going: "someone opens the gate", "nobody is in the office"."""
    rooms = [
        noun
        for noun in (*items.nouns("place"), *items.nouns("goal"), *nouns)
        if (noun.here and not items.has("who", "no_others"))
        or (is_place(noun, scope) and noun.words not in (("work",), ("home",)))
    ]
    named = items.has("person") or items.has("who", "me", "partner", "same")
    if said == "asleep":
        return _flag(Noun(text="that tells when you are asleep"), _ASLEEP, scope)
    if away := next((noun for noun in items.nouns("place") if noun.words in (("holiday",), ("vacation",))), None):
        return _flag(replace(away, text="that tells when you are on holiday"), [("holiday",), ("vacation",)], scope)
    if said == "ring" and not any(noun.words and not noun.detects for noun in nouns):
        return detected(nouns[0] if nouns and nouns[0].words else Noun(text="the doorbell"), "doorbell", True, scope)
    if said in ("move", "detect") or (
        rooms
        and said in ("", "enter", "leave", "up", "run", "out", "occupied", "arrive", "home")
        and not items.has("state", "home")
    ):
        if (
            named
            and rooms
            and said in ("", "arrive", "leave")
            and any(scope.lexicon.by_word[word] & scope.lexicon.by_domain["zone"] for word in rooms[0].words)
        ):
            return None
        room = rooms[0] if rooms else next(iter(items.nouns("place")), Noun(text="motion"))
        kind = "motion" if said in ("move", "detect") else "occupancy"
        fact = detected(
            replace(room, words=(), where=room.where + room.words), kind, said not in ("leave", "out"), scope
        )
        if named:
            scope.assume("a sensor can't tell who is there, so anybody counts")
        return replace(
            fact, event=said not in ("", "occupied") or items.has("become"), fleeting=said in ("move", "enter")
        )
    if said == "enter" and not nouns and not items.has("state", "home") and not items.has("house") and not named:
        return detected(Noun(text="somebody walking in"), "motion", True, scope)
    if nouns and not (said in ("leave", "arrive") and len(items.having("state", "verb")) == 1):
        if named and not items.has("who", "me"):
            scope.assume("Home Assistant can't tell who does it, so anybody counts")
        if items.has("number"):
            return read_level(items, nouns, scope)
        return _of_things(items, nouns, said, scope)
    return None


def _flag(noun: Noun, words: list[tuple[str, ...]], scope: Scope) -> Fact:
    ids = all_fitting(
        lambda thing: is_named(thing.id, words, scope) and thing.device_class in (None, "occupancy"),
        scope,
        "input_boolean",
        "binary_sensor",
    )
    if len(ids) != 1:
        raise scope.missing(noun, f"a switch or sensor {noun.text}")
    scope.assume(f"{scope.thing(ids[0]).name} is what {noun.text.removeprefix('that ')}")
    return Fact(State(ids, ON))


def _of_things(items: Items, nouns: list[Noun], said: str, scope: Scope) -> Fact:
    noun = nouns[-1]
    measured = topic(noun.words, MEASURES)
    if len(nouns) == 2 and noun.detects and not items.has("joiner"):
        # "The kitchen sensor detects smoke".
        sensor = nouns[0]
        own = topic(sensor.words, DETECTS) if sensor.detects != "doorbell" else None
        nouns = [
            noun := replace(
                sensor, words=noun.words, where=sensor.where + (own[1] if own else sensor.words) + noun.where
            )
        ]
    if chosen := read_choice(items, nouns, scope):
        return chosen
    if said in SKIES or (noun.words == ("rain",) and said in ("", "start", "detect", "stop")):
        sky = read_sky(said if said in SKIES else "rain", scope)
        return sky.negated() if said == "stop" else sky
    if noun.words == ("sun",) and said in ("up", "down", ""):
        said, noun = "daylight" if said == "up" or items.has("become", "up") else "dark", Noun()
    if said in ("dark", "daylight"):
        return read_light(said, noun, scope)
    if (
        said == "offline"
        or (said in ("low", "full") and (not measured or measured[0] == "battery"))
        or (said == "finish" and not noun.detects)
    ):
        return _of_upkeep(items, nouns, said, scope)
    if said in ("freezing", "low") or (
        said in (*FEELINGS, "high") and not noun.detects and (said != "dry" or measured or is_place(noun, scope))
    ):
        return read_feeling(said, noun, items, scope)
    return read_detection(items, nouns, said, scope) or read_device(items, nouns, said, scope)


def _of_upkeep(items: Items, nouns: list[Noun], said: str, scope: Scope) -> Fact:
    facts = []
    for noun in nouns:
        dead = (
            said == "offline"
            and "battery" in noun.words
            and any(item.word in ("dead", "dies", "died") for item in items)
        )
        reader = (
            read_low_battery if said == "low" or dead else {"offline": read_dropout, "finish": read_finish}.get(said)
        )
        if not (fact := reader(noun, scope) if reader and (noun.words or noun.indefinite) else None):
            what = {"low": "a battery level for", "finish": "anything that shows when this finishes:"}.get(
                said, "anything called"
            )
            raise scope.missing(noun, f"{what} “{noun.text}”") if reader and noun.words else scope.unread(items)
        facts.append(fact)
    if len(facts) == 1:
        return facts[0]
    if items[0].word == "both" or items.has("every"):
        raise scope.unread(items, 'Could you make that "or", or a rule for each?')
    triggers = tuple(each for fact in facts for each in fact.cues(tame=True))
    return replace(facts[0], condition=any_of(fact.condition for fact in facts if fact.condition), triggers=triggers)


def joined(facts: list[Fact], *, either: bool) -> Fact:
    """Make one condition of several facts."""
    tests = [fact.test for fact in facts if fact.test]
    return facts[0] if len(facts) == 1 else Fact(any_of(tests) if either else all_of(tests))
