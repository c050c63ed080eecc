"""Choose, among a statement's circumstances, what sets it off and what must merely hold."""

from dataclasses import dataclass, field, replace

from ..form import AllOf, At, Becomes, Between, Condition, Days, Moment, OneOf, State, Trigger
from ..logic import any_of, conjuncts, leaves
from ..uses import walk
from .fact import Fact
from .scope import Scope
from .terms import Term

_ASKING = ("when", "if", "after")
_EARLY = Moment(5 * 3600)


@dataclass(slots=True)
class Cue:
    """Triggers, the conditions that go with them, and the facts that they came from."""

    triggers: tuple[Trigger, ...]
    conditions: tuple[Condition, ...] = ()
    facts: list[Fact] = field(default_factory=list)
    delay: float = 0


def tests_of(terms: list[Term], scope: Scope) -> tuple[Condition, ...]:
    """Return what some terms require."""
    if any(fact.test is None or (fact.held and fact.is_level) for term in terms for fact in term.options):
        raise scope.unread(advice="One of its conditions can only be a trigger.")
    return conjuncts(any_of(fact.test for fact in term.options if fact.test) for term in terms if term.options)


def setting_off(terms: list[Term]) -> list[Term]:
    """Return the terms whose facts set the effect off: events, or failing those, what is asked with "if" or "when"."""
    asked = [term for term in terms if term.options and term.marker in _ASKING]
    events = [term for term in asked if term.is_event]

    return [term for term in events if not term.only] or events or [term for term in asked if not term.only]


def fact_cue(
    firing: list[Term], terms: list[Term], times: tuple[Condition, ...], scope: Scope, *, tame: bool, acts: bool
) -> Cue:
    """Return the cue for some terms, with the others as its conditions."""
    others = [term for term in terms if term.options and term not in firing]
    facts = [fact for term in firing for fact in term.options]
    either = all(
        (term.link in ("or", "and") and term.marker == firing[0].marker) or term.link == "or" for term in firing[1:]
    )
    triggers = [trigger for fact in facts for trigger in fact.cues(tame=tame)]
    testable = all(fact.test and not (fact.held and fact.is_level) and not fact.triggers for fact in facts)
    # What lasts may already be so when the other conditions begin.
    lasts = (
        testable
        and all(not fact.event or fact.is_level or fact.held for fact in facts)
        and not any(term.delay for term in firing)
    )
    joined = [term for term in others if term.link == "also" or (term.marker in ("while", "when") and not term.only)]
    windows = [each for each in leaves(times) if isinstance(each, Between)]
    absent = any(fact.held and not fact.subject for fact in facts) or any(
        fact.held and fact.subject and fact.subject.detects for fact in facts
    )
    more: list[Trigger] = []
    if lasts and (len(firing) == 1 or not either):
        more += [trigger for term in joined for fact in term.options for trigger in fact.cues(tame=False)]
        more += [
            At(window.start)
            for window in windows
            if not absent and (acts or not any(fact.event and not fact.held for fact in facts))
        ]
    compound = any(
        fact.triggers and fact.condition and not isinstance(fact.condition, State) and not fact.news for fact in facts
    )
    whole = any(isinstance(node, AllOf) for fact in facts if not fact.triggers for node in walk(fact.condition))
    own = firing if more or compound or whole or (len(firing) > 1 and not either) else []
    own = [term for term in own if all(fact.test and not (fact.held and fact.is_level) for fact in term.options)]
    tests = (any_of(tests_of([term], scope)[0] for term in own),) if either and len(own) > 1 else tests_of(own, scope)
    return Cue(
        tuple(dict.fromkeys(triggers + more)),
        conjuncts([*tests, *tests_of(others, scope), *times]),
        facts,
        max(term.delay for term in firing),
    )


def delayed(cue: Cue, delay: float, acted: frozenset[str]) -> Cue:
    """Read "five minutes after" as "once it has been so for five minutes", unless it is soon over."""
    lasting = all(isinstance(each, Becomes) and not each.was for each in cue.triggers) and not any(
        fact.fleeting for fact in cue.facts
    )
    watched = {entity for fact in cue.facts for entity in fact.entities}
    opened = any(
        isinstance(fact.condition, State)
        and fact.condition.match == OneOf(("on",))
        and fact.entities[0].startswith("binary_sensor.")
        for fact in cue.facts
    )
    if not lasting or (
        opened and any(entity.startswith(("light.", "lock.")) for entity in acted) and not watched & acted
    ):
        return replace(cue, delay=delay)
    triggers = tuple(
        replace(each, held=each.held + delay, returning=each.returning or bool(acted))
        for each in cue.triggers
        if isinstance(each, Becomes)
    )
    return replace(cue, triggers=triggers, delay=0)


def lapse(facts: list[Fact], moments: list[Moment], times: tuple[Condition, ...], scope: Scope) -> Cue | None:
    """Read "tell me if there's no motion between 6 and 10", which can only be known at 10."""
    fact = facts[0]
    state = fact.condition
    unseen = len(facts) == 1 and fact.subject and fact.subject.detects and not fact.held and not fact.event
    if (
        not unseen
        or not isinstance(state, State)
        or not isinstance(state.match, OneOf)
        or ("on" in state.match.states) != state.match.negated
    ):
        return None
    window = next((each for each in times if isinstance(each, Between)), None)
    if not moments and not window:
        return None
    start, end = (_EARLY, moments[0]) if moments or not window else (window.start, window.end)
    if start.sun or end.sun:
        raise scope.unread(advice="Could you give clock times?")
    if moments:
        scope.assume("it counts from 05:00")
    days = [Days(window.days)] if window and window.days else []
    quiet = replace(state, unchanged=(end.seconds - start.seconds) % 86400)
    return Cue((At(end),), (quiet, *days, *(each for each in times if each is not window)), [])
