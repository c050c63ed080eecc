"""The actions of `en/rules/facts.yaml` for where people are."""

from dataclasses import replace
from itertools import pairwise

from .. import tree
from ..tree import HOME, Fact, Group, Noun, Sign
from .claims import source_of
from .facts import all_but, detailed
from .nouns import placed
from .said import HOUSE, IT, UNNAMED, Facts, Pending, People, Predicate, denied, stated
from .words import Passage

# For each word for several people: who must be there for "they are home", and who for "they are away" to be false.
_THERE_AND_AWAY = {
    "we": (Group.ANYONE, Group.ANYONE),
    "both": (Group.EVERYONE, Group.ANYONE),
    "everyone": (Group.EVERYONE, Group.ANYONE),
    "anyone": (Group.ANYONE, Group.EVERYONE),
    "first": (Group.FIRST, Group.EVERYONE),
    "last": (Group.EVERYONE, Group.ANYONE),
    "everyone else": (Group.EVERYONE_ELSE, Group.ANYONE_ELSE),
    "anyone else": (Group.ANYONE_ELSE, Group.EVERYONE_ELSE),
    "me": (Group.ME, Group.ME),
}
ALL_OUT = stated(tree.Presence(Group.ANYONE), negated=True)
_NOBODY = {"nobody": "anyone", "nobody else": "anyone else"}
# These speak of what a thing holds, and not of who is in a room.
_CONTENTS = tuple((what, "in", "it") for what in ("nothing", "anything", "something"))
_ANYBODY = ("anyone", "nobody", "we", "me", "everyone")


def whereabouts(
    context: Passage,
    extent: range,
    word: str = "home",
    whos: People | None = None,
    auxiliaries: tuple[str, ...] = (),
    details: tuple[Predicate, ...] = (),
    order: str = "",
    zone: str = HOME,
    errand: str = "",
) -> Facts | None:
    """Read "Sam gets home", "nobody is in" or "we have all left"."""
    # With no subject, as in "if I lock up and leave", it is whoever was last spoken of.
    earlier = [each for each in context.words[: extent.start] if each in ("i", "we")]
    whos = whos or People(({"i": "me"}.get(earlier[-1], "we") if earlier else "she",))
    whole = detailed(Predicate(), details)
    if (
        whole is None
        or whole.where
        or whole.by not in (None, tree.Cause.PERSON)
        or {"up", "down", "set", "cease"}.intersection(auxiliaries)
    ):
        return None
    if ("not", "every") in pairwise(auxiliaries):
        plain = tuple(each for each in auxiliaries if each != "not")
        all_so = whereabouts(context, extent, word, whos, plain, details, order, zone, errand)
        return all_so and denied(all_so)  # "We are not all home" doesn't mean that nobody is.
    denies, said = "not" in auxiliaries, context.words[extent.start : extent.stop]
    if errand and errand.startswith("from") != (word in ("arrives", "home")):
        return None  # "Home from work" and "leaves for work" are about home, and "away from work" is not.
    if said[:2] == ("me", "in"):
        return None  # "Remind me in an hour".
    if said[-1] in ("is", "are", "am") and context.is_a("preposition", extent.stop):
        return None  # "Unless I am" may be short for "at home", but not in "unless I am on call".
    if "left" in said and word != "leaves":
        return None  # Whoever has left home has not been left at home.
    if word in ("asleep", "holiday"):
        return ((Fact(tree.Occasion(word), denies != (whos.whos == ("nobody",))),),)
    # "Sam home, light on" is about an arrival, and "nobody home" is not.
    terse = not auxiliaries and word == "home" and whos.whos[0] not in (*_NOBODY, "anyone", "everyone")
    happens = (bool(order) or word in ("arrives", "leaves") or "become" in auxiliaries or terse) and not denies
    away = (word in ("away", "leaves")) != denies
    facts = []
    for who in whos.whos:
        who = "everyone" if who == "we" and "every" in auxiliaries else who
        who = order if order and who in ("anyone", "we") else who
        if who == "anyone" and "whoever" in said and not order:
            return None
        there, absent = _THERE_AND_AWAY.get(_NOBODY.get(who, who), (who, who))
        fact = Fact(
            tree.Presence(absent if away else there, zone), away, happens or who in ("first", "last"), whole.held
        )
        facts.append(replace(tree.opposite(fact), happens=False) if who in _NOBODY else fact)
    found: Facts = (tuple(facts),) if whos.either != denies and len(facts) > 1 else tuple((each,) for each in facts)
    if word == "alone" or (order and whos.whos[0] not in _THERE_AND_AWAY.keys() - {"me"}):
        is_one = len(whos.whos) == 1 and (whos.whos == ("me",) or whos.whos[0][:1].isupper())
        return (*found, *all_but(whos.whos[0], context)) if is_one and not denies else None
    return found


def neither_is_home(whos: tuple[str, ...], extent: range, context: Passage) -> Facts | None:
    """Read "neither Sam nor I am home"."""
    return whereabouts(context, extent, "away", People(whos))


def home_before(first: str, second: str) -> Facts | None:
    """Read "Sam gets home before me"."""
    if first == second or not all(each == "me" or each[:1].isupper() for each in (first, second)):
        return None
    comer, other = (tree.Group.ME if each == "me" else each for each in (first, second))
    return (Fact(tree.Presence(comer), happens=True),), (Fact(tree.Presence(other), negated=True),)


def all_but_one_out(who: str, context: Passage) -> Facts | None:
    """Read "everyone but Sam has left"."""
    return all_but(who, context) or None if who == "me" or who[:1].isupper() else None


def all_out(extent: range, context: Passage) -> Facts | None:
    """Read the "away" of "while away"."""
    return ALL_OUT if context.words[extent.start - 1] in ("while", "when", "if") else None


def somebody_home(extent: range, context: Passage) -> Facts | None:
    """Read the "home" of "68 when home"."""
    is_marked = context.words[extent.start - 1] in ("while", "when", "if") and not context.is_name_word(extent.stop)
    return stated(tree.Presence(Group.ANYONE)) if is_marked else None


def moves(
    how: str,
    auxiliaries: tuple[str, ...],
    details: tuple[Predicate, ...],
    extent: range,
    context: Passage,
    who: str = "",
    room: Noun = UNNAMED,
) -> Facts | None:
    """Read "someone walks into the kitchen" or "nobody is in the office". A sensor can't tell who it is."""
    whole = detailed(Predicate(), details)
    spot = whole and placed(room, whole.where)
    if not whole or not spot or whole.by or not (who or context.words[extent.start].endswith("ing")):
        return None
    if how == "is" and context.words[extent.start : extent.stop][-3:] in _CONTENTS:
        return None
    if spot == HOUSE or (how in ("is", "leaves") and spot.place == "anywhere"):
        return None
    if context.is_place(spot.name):
        spot = Noun(place=spot.name)
    if (spot.name and spot.name not in ("room", "rooms") and how != "motion") or (
        who not in ("", *_ANYBODY) and not context.lenient
    ):
        return None
    if who in ("me", "we") and spot == UNNAMED and "approach" in context.words[extent.start : extent.stop]:
        return None  # "When I approach" is not about whoever moves.
    gone = (who == "nobody") != (how == "leaves" or "not" in auxiliaries or "cease" in auxiliaries)
    sign = Sign.MOTION if how == "motion" else Sign.PRESENCE
    if spot == IT:
        return ((Pending(IT, Predicate("clear" if gone else "detected", held=whole.held)),),)
    happens = how in ("enters", "leaves") or "become" in auxiliaries
    return ((Fact(tree.Detection(sign, source_of(spot)), gone, happens, whole.held),),)
