"""Read who is meant, and where they are."""

import re
from dataclasses import replace

from ...names.kinds import content
from ...text.tokens import stems
from ..form import Becomes, OneOf, Question, State
from ..logic import all_of, negate
from ..syntax.items import Item, Items, Noun
from .fact import Fact
from .scope import DoubtError, Scope

HOME = OneOf(("home",))
AWAY = OneOf(("home",), negated=True)
_COMING = ("home", "arrive", "first", "occupied", "enter")
_GOING = ("away", "out", "leave", "empty", "off")
_GROUPS = ("we", "everyone", "anyone", "nobody", "first", "last")


def owner(scope: Scope) -> str:
    """Return the person who is "me"."""
    people = scope.household.people
    if not people:
        raise _nobody()
    return scope.household.owner or scope.ask("me", "Who is “me”?", ((each.id, each.name) for each in people))


def people_meant(item: Item, scope: Scope) -> tuple[str, ...]:
    """Return the people that a word stands for."""
    everyone = tuple(person.id for person in scope.household.people)
    if item.role == "person":
        scope.last_people = (item.value,)
        return scope.last_people
    if item.value in _GROUPS:
        return pair_meant(item, scope) or everyone
    if item.value == "me":
        return (owner(scope),)
    if item.value == "same":
        named = [each.id for each in scope.household.people if stems(each.name)[0] in stems(scope.text)]
        if not scope.last_people and len(named) != 1:
            raise scope.unread([item], "Who is that?")
        return tuple(named) if len(named) == 1 else scope.last_people
    if item.value not in ("partner", "relative"):
        return tuple(each for each in everyone if each not in (scope.last_people or (owner(scope),)))
    others = [person for person in scope.household.people if person.id != owner(scope)]
    said = scope.said([item])
    if len(others) == 1 and item.value == "partner":
        scope.assume(f"{said}: {others[0].name}")
        return (others[0].id,)
    return (scope.ask(f"who:{said.casefold()}", f"Who is “{said}”?", ((each.id, each.name) for each in others)),)


def pair_meant(item: Item, scope: Scope) -> tuple[str, ...]:
    """Return who "both of us" are, in a bigger household, if the rule names just one person besides the writer."""
    people, me = scope.household.people, scope.household.owner
    if len(people) < 3 or not me or not {"both", "2"}.intersection(stems(scope.said([item]))):
        return ()
    named = [each.id for each in people if each.id != me and stems(each.name)[0] in stems(scope.text)]
    return (me, *named) if len(named) == 1 and re.search(r"(?i)\band (?:i|me)\b|\bme and\b", scope.text) else ()


def zone_named(noun: Noun, scope: Scope) -> str | None:
    """Return the state that a person has in a zone."""
    zones = [scope.thing(each) for each in sorted(scope.lexicon.by_domain["zone"]) if each != "zone.home"]
    found = [zone for zone in zones if noun.words and set(noun.words) <= set(content(stems(zone.name)))]
    exact = [zone for zone in found if content(stems(zone.name)) == noun.words]
    return (exact or found)[0].name if len(exact or found) == 1 else None


def read_presence(items: Items, said: str, scope: Scope, *, event: bool) -> Fact:
    """Read "Sam gets home", "nobody is in" or "the house is empty"."""
    if items.has("number"):
        raise scope.unread(items)
    whos = items.having("who", "person") or [Item("who", "nobody" if items.has("nothing") else "we")]
    match, coming = _whereabouts(items, {"alone": "home", "last": "leave"}.get(said, said), scope)
    ids = _tracked(whos, scope)
    word = whos[0].value if len(whos) == 1 else ""
    word = "last" if word == "anyone" and any(item.word.startswith("leave") for item in items.having("state")) else word
    if word in ("me", "partner") or (len(whos) > 1 and whos[0].value == "me"):
        scope.last_people = ids
    every = word in ("everyone", "last", "others") or (word == "we" and not coming)
    every = len(ids) > 1 and (every or (len(whos) > 1 and not items.has("joiner", "or")))
    state = State(ids, match, every=every)
    if word in ("nobody", "no_others") or items.has("not"):
        return Fact(negate(state), subject=None)
    fact = Fact(
        state, event or word == "last", returning=False if coming else None, news="" if every else _news(match, event)
    )
    if word == "first" or (said == "first" and word in _GROUPS):
        return replace(fact, event=True, triggers=(Becomes(state, together=len(ids) > 1),))
    if said in ("first", "alone", "last"):
        others = tuple(each.id for each in scope.household.people if each.id not in ids and each.tracked)
        alone = [State(others, AWAY, every=len(others) > 1)] if others else []
        fact = replace(fact, condition=all_of([state, *alone]))
        return fact if said == "alone" else replace(fact, event=True, triggers=(Becomes(state),))
    return fact


def _news(match: OneOf, event: bool) -> str:
    place = "home" if match.states == HOME.states else f"at {match.states[0]}"
    return (f"has left {match.states[0]}" if match.negated else f"is {place}") if event else ""


def _whereabouts(items: Items, said: str, scope: Scope) -> tuple[OneOf, bool]:
    """Return the state that is meant, and whether it is one of being there."""
    dangling = items.has("preposition", "in") or items.has("again") or (items.has("house") and items.has("be"))
    absent = not said and items.has("become") and items[-1].word != "in" and any(each.word == "gone" for each in items)
    coming = said in _COMING or (not said and not absent)
    places = [
        item
        for item in items
        if item.noun and not item.noun.everywhere and not item.noun.here and not item.noun.pronoun
    ]
    # "Home from work" and "leaves for school" are about home.
    places = [
        item
        for item in places
        if item.value != ("from" if coming else "for") and not (item.role == "goal" and not coming)
    ]
    if said and said not in (*_COMING, *_GOING):
        raise scope.unread(items)
    if not places:
        if not (
            said or dangling or absent or items.has("place") or items.has("house") or items.has("who", "no_others")
        ):
            raise scope.unread(items)
        return (HOME if coming else AWAY), coming
    noun = places[0].noun or Noun()
    if len(places) > 1 or (zone := zone_named(noun, scope)) is None:
        raise scope.missing(noun, f"a zone, or a room with a motion sensor, called “{noun.text}”")
    return OneOf((zone,), negated=not coming), coming


def _tracked(whos: list[Item], scope: Scope) -> tuple[str, ...]:
    known = {person.id: person for person in scope.household.people}
    ids = tuple(dict.fromkeys(each for who in whos for each in people_meant(who, scope)))
    untracked = [known[each].name for each in ids if not known[each].tracked]
    if untracked and (len(untracked) == len(ids) or whos[0].value not in _GROUPS):
        text = f"Nothing tells Home Assistant where {untracked[0]} is. Could you add a phone or tracker to that person?"
        raise DoubtError(Question(f"untracked:{untracked[0].casefold()}", text, needs="phone"))
    if not ids:
        raise _nobody()
    for name in untracked:
        scope.assume(f"{name} has no tracker, and is not counted")
    return tuple(each for each in ids if known[each].tracked)


def _nobody() -> DoubtError:
    return DoubtError(
        Question("people", "Home Assistant knows of nobody who lives here. Could you add the people?", needs="person")
    )
