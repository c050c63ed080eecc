"""Read a clause that says what to do when the one before it is breached: "never above 22. If it is, tell me"."""

from dataclasses import replace

from ...meaning import Action, Setting
from .. import tree
from ..grammar.claims import gauge_of
from ..grammar.said import STATUS_AFTER, Effect, Mood, Term
from ..tree import Fact, Noun, Quantity, Status
from .clauses import Clause
from .relations import has_event, is_demand, is_timed, nouns_of, overlap, polarity, same, watched
from .slots import UnsoundError

_PAIRS = {Status.ON: Status.OFF, Status.OPEN: Status.CLOSED, Status.UNLOCKED: Status.LOCKED}
_PAIRS |= {Status.DISARMED: Status.ARMED, Status.PLAYING: Status.PAUSED, Status.CLEANING: Status.DOCKED}
OPPOSITES = _PAIRS | {second: first for first, second in _PAIRS.items()}
_MODES = {"heat": Status.HEATING, "cool": Status.COOLING}


def status_after(actions: tuple[Action, ...]) -> Status:
    """Return how some actions leave a thing."""
    if not actions:
        raise UnsoundError
    action = actions[0]
    if len(actions) == 1 and action.setting is Setting.MODE and action.value in _MODES:
        return _MODES[str(action.value)]
    if len(actions) > 1 or action.verb not in STATUS_AFTER or action.value is not None or action.setting:
        raise UnsoundError
    return STATUS_AFTER[action.verb]


def level_of(effect: Effect, noun: Noun) -> tree.Level:
    """Return the level within which an effect keeps a thing."""
    bounds = effect.bounds
    assert bounds is not None
    return tree.Level(gauge_of(noun, bounds), bounds.above, bounds.below, bounds.unit)


def breaches(effect: Effect) -> tuple[Fact, ...]:
    """Return the facts of which any is a breach of a demand."""
    held = effect.limit or effect.lasting
    if effect.forbids:
        return (effect.forbids,)
    if effect.bounds:
        levels = (replace(level_of(effect, noun), inclusive=True) for noun in effect.nouns)
        return tuple(replace(tree.opposite(Fact(level)), held=held, happens=True) for level in levels)
    status = status_after(effect.actions)
    if effect.mood is not Mood.FORBID and not effect.limit:
        status = OPPOSITES[status]
    nouns = (replace(each, quantity=Quantity.ANY) if each.quantity is Quantity.EVERY else each for each in effect.nouns)
    return tuple(Fact(tree.Is(noun, status), held=held) for noun in nouns)


def answers_a_demand(clause: Clause, previous: Clause) -> bool:
    """Say whether a clause is about the breach of the one before."""
    demand = previous.effects[-1]
    if _checks_a_deadline(clause, previous):
        return True
    if (
        not (is_demand(demand) or demand.mood is Mood.STATE)
        or (is_timed(previous) and not demand.forbids)
        or (has_event(previous) and demand.mood is not Mood.FORBID)
    ):
        return False
    markers = {term.marker for term in clause.terms}
    if markers & {"breach", "lapse"} or (markers == {"otherwise"} and bool(clause.first.note)):
        return True
    if not is_demand(demand) or is_demand(clause.first) or clause.first.delay:
        return False
    if clause.first.note:
        return not clause.terms
    spelled_out = all(
        (term.facts and not any(fact.held for fact in term.facts)) or term.kind == "then" for term in clause.terms
    )
    about_it = all(overlap((noun,), demand.nouns) for noun in watched(clause))
    watches = bool(watched(clause)) or not any(term.facts for term in clause.terms)
    return spelled_out and about_it and watches and (clause.leans or not clause.terms) and _mends(clause.first, demand)


def _checks_a_deadline(clause: Clause, previous: Clause) -> bool:
    """Spot "it should be locked by 11. If it isn't, tell me"."""
    is_a_deadline = is_timed(previous) and all(each.mood in (Mood.STATE, Mood.KEEP) for each in previous.effects)
    return is_a_deadline and bool(clause.first.note) and [term.marker for term in clause.terms] == ["lapse"]


def _mends(effect: Effect, demand: Effect) -> bool:
    """Say whether an effect only does what a demand would do by itself."""
    if not effect.nouns or not all(any(same(noun, other) for other in demand.nouns) for noun in effect.nouns):
        return False
    if bounds := demand.bounds:
        return [action.value for action in effect.actions] in ([bounds.above], [bounds.below])
    return polarity(effect) == polarity(demand) != 0 and not effect.lasting


def answer(clause: Clause, previous: Clause) -> Clause | None:
    """Return the clause that a demand and its remedy make together, or None if the demand says it all."""
    demand = previous.effects[-1]
    if all(_mends(effect, demand) for effect in clause.effects):
        return None
    if any(effect.mood is Mood.FORBID for effect in clause.effects):
        raise UnsoundError
    own = [
        term
        for term in clause.terms
        if term.marker not in ("breach", "lapse", "otherwise")
        and not overlap(watched(Clause([], [term])), nouns_of(previous))
    ]
    found = tuple(fact for effect in previous.effects for fact in breaches(effect))
    conditions = [
        replace(term, marker="while" if term.facts and term.marker != "unless" else term.marker, link="")
        for term in previous.terms
    ]
    effects = [replace(effect, mood=Mood.ORDER) for effect in clause.effects]
    return Clause(
        effects,
        [Term("if" if _checks_a_deadline(clause, previous) else "when", found, leading=True), *conditions, *own],
        previous.link,
    )
