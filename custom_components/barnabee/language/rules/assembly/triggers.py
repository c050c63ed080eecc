"""Choose, among a clause's circumstances, what sets it off and what must merely hold."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from ...meaning import Action, Verb
from ...times.types import Clock
from .. import tree
from ..grammar.said import Term
from ..tree import Fact, Landmark, Time
from .relations import is_event, is_sudden, is_time, lasts, sets_off, subject
from .slots import MIDNIGHT, UnsoundError

ASKING = ("when", "if", "after")
_MOST_TRIGGERS = 6

type _Chain = list[Term]
"""The terms of one circumstance: "when A and B"."""


def firing_among(asked: list[Term]) -> list[Term]:
    """Return those of some circumstances that set a rule off. After a "when", an "if" must happen to be one."""
    free = [term for term in asked if not term.only]
    whens = [term for term in free if term.marker == "when"]
    events = [term for term in free if sets_off(term)]
    if any(map(sets_off, whens)):
        events = [term for term in events if term.marker != "if"]
    elif whens:
        early = free[: free.index(whens[0])]
        events = [each for each in events if each.marker != "if" or each in early or each.facts[0].happens]
    return events or whens or [term for term in asked if sets_off(term)] or free


def triggers_of(terms: list[Term], firing: list[Term]) -> dict[tuple[tuple[Term, ...], float], list[tree.Trigger]]:
    """Return the triggers, by the terms that are left to be their conditions and by their delay."""
    chains: list[_Chain] = []
    for term in terms:
        if term.link == "also" and chains:
            chains[-1].append(term)
        else:
            chains.append([term])
    groups: list[list[_Chain]] = []
    for chain in chains:
        head = chain[0]
        again = head.link == "and" and head in firing and head.marker == firing[0].marker and sets_off(head)
        if not groups or (head.marker in ASKING and (head.link == "or" or again)):
            groups.append([])
        groups[-1].append(chain)
    # What begins or ends "if A, or if B, unless C" is for both.
    edges = [*(chain for chain in groups[0] if chain[0].leading), *groups[-1][1:]]
    common = [chain for chain in edges if not any(term in firing for term in chain)]
    found: dict[tuple[tuple[Term, ...], float], list[tree.Trigger]] = {}
    for group in groups:
        own = [term for chain in group for term in chain if term in firing] or group[0][:1]
        relevant = [chain for chain in chains if chain in group or chain in common]
        parts = _parts(own, relevant)
        choices = list(product(*(term.facts for term in parts)))
        if len(choices) > _MOST_TRIGGERS:
            raise UnsoundError
        rest = tuple(term for chain in relevant for term in chain if term not in parts)
        if any(term.marker == "after" and is_sudden(term.facts[0]) for term in rest):
            raise UnsoundError  # One event after another is no condition.
        triggers = found.setdefault((rest, max(term.delay for term in own)), [])
        distinct = (tuple(dict.fromkeys(each)) for each in choices)
        triggers += (each[0] if len(each) == 1 else tree.Both(each) for each in distinct)
    return found


def _parts(firing: list[Term], chains: list[_Chain]) -> list[Term]:
    """Return the terms that are watched. States are watched together, and an event by itself."""
    main = firing[0]
    joined = [
        term
        for chain in chains
        if main in chain or chain[0].marker in ("while", "when") or (chain[0] in firing and chain[0].link == "and")
        for term in chain
        if term is main or not (term.only or any(map(is_time, term.facts)))
    ]
    subjects = [subject(fact) for term in joined for fact in term.facts[:1] if isinstance(fact.claim, tree.Is)]
    if any(term.marker == "after" and subjects.count(subject(term.facts[0])) > 1 for term in joined):
        raise UnsoundError  # "Closed again after being open" are no two states at one time.
    events = [term for term in joined if not all(map(lasts, term.facts))]
    if not events:
        return [main] if main.delay else joined
    arrivals = {fact.negated for term in events for fact in term.facts if isinstance(fact.claim, tree.Presence)}
    if len(arrivals) > 1 and any(term.link != "also" for term in events[1:]):
        raise UnsoundError  # A coming and a going, each with its own "when", belong to different effects.
    return events[:1] if any(is_sudden(fact) for term in events for fact in term.facts) else events


def plainest(trigger: tree.Trigger) -> tree.Trigger:
    """Say that a fact happens only where that makes a difference."""
    if isinstance(trigger, tree.Both):
        return tree.Both(tuple(each for each in map(plainest, trigger.facts) if isinstance(each, Fact)))
    if isinstance(trigger, Fact) and (trigger.held or is_sudden(trigger) or isinstance(trigger.claim, tree.Occasion)):
        return replace(trigger, happens=False)
    return trigger


def each_in_turn(terms: list[Term]) -> list[Term]:
    """Make each level of "when it drops below 20%, and again at 10%" set the rule off."""
    match terms:
        case [
            Term(said=[Fact(tree.Level() as one)]) as first,
            Term(said=[Fact(tree.Level() as other)], link="also") as second,
        ]:
            if one.noun == other.noun and (one.above is None) == (other.above is None):
                return [first, replace(second, link="or")]
    return terms


def without_preludes(terms: list[Term]) -> list[Term]:
    """Of "opens and stays open" or "rises above 10 and then drops below 5", keep what happens last."""
    kept = []
    for term, following in zip(terms, [*terms[1:], Term()], strict=False):
        match term.facts, following.facts:
            case [one], [other] if (
                following.link == "also"
                and subject(one)
                and subject(one) == subject(other)
                and one.happens
                and is_event(other)
            ):
                continue
            case [Fact(tree.Is(noun, tree.Status.ON | tree.Status.RUNNING), negated=False)], [
                Fact(tree.Level(gauge, unit="W" | "kW"))
            ] if noun == gauge and following.link == ",":
                continue  # In "when the pump starts (over 200 W)", the power is what tells of the start.
        kept.append(term)
    return kept


def with_lasting(statement: tree.Whenever, firing: list[Term]) -> tree.Whenever:
    """In "turn on the lamp when I get home for ten minutes", the ten minutes are the lamp's."""
    match statement.steps, [fact for term in firing if not term.leading for fact in term.facts]:
        case [*steps, tree.Order(actions=[Action(Verb.TURN_ON), *_], lasting=0) as last], [Fact(negated=False) as fact]:
            passing = (fact.happens and not isinstance(fact.claim, tree.Level)) or is_sudden(replace(fact, held=0))
            if fact.held and passing and statement.triggers == (plainest(fact),):
                return replace(
                    statement,
                    triggers=(plainest(replace(fact, held=0)),),
                    steps=(*steps, replace(last, lasting=fact.held)),
                )
    return statement


def not_before(statement: tree.Whenever) -> Iterator[tree.Whenever]:
    """Make "at sunrise, but not before 7" happen at 7 in summer, and the reverse."""
    for each in statement.conditions:
        match statement.triggers, each:
            case [Time() as time], Fact(tree.Hours(start, end), negated=True) if start == MIDNIGHT != end:
                if _is_by_sun_and_clock(time, end):
                    others = tuple(other for other in statement.conditions if other is not each)
                    yield replace(statement, triggers=(end,), conditions=(Fact(tree.Hours(time, MIDNIGHT)), *others))


def at_the_later(statement: tree.Statement) -> Iterator[tree.Statement]:
    """Make "at sunset or at 8, whichever is later" happen at each once the other has passed."""
    match statement:
        case tree.Whenever([Time() as one, Time() as other]) if _is_by_sun_and_clock(one, other):
            for time, passed in ((one, other), (other, one)):
                conditions = (Fact(tree.Hours(passed, MIDNIGHT)), *statement.conditions)
                yield replace(statement, triggers=(time,), conditions=conditions)
        case _:
            yield statement


def _is_by_sun_and_clock(*times: Time) -> bool:
    by_sun = any(each.base in (Landmark.SUNRISE, Landmark.SUNSET) for each in times)
    return by_sun and any(isinstance(each.base, Clock) for each in times)
