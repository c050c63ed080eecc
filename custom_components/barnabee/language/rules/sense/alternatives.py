"""Read circumstances of which any will do: "when I'm away or the window is open", "at night and when we're out"."""

from dataclasses import replace
from itertools import pairwise

from ..form import Condition
from ..logic import any_of
from .frame import RESTING
from .orders import Mood, Order
from .scope import Scope
from .sharing import condition_of
from .terms import Plan, Term

_RUNS_ON = ("", "also")


def apart(plan: Plan) -> list[Plan]:
    """Make two plans of "if A and B, or if C", since B is no condition of C."""
    terms = plan.terms
    at = next((at for at, term in enumerate(terms) if at and term.link == "or" and _is_plain_fact(term)), None)
    if at is None or not (plan.has_event or plan.orders[0].mood in (Mood.ORDER, Mood.FRAGMENT)):
        return [plan]
    start = max(each for each in range(at) if not each or terms[each].link not in _RUNS_ON)
    # What ends "if A or if B after dark" is for both, unless A had a condition of its own.
    own = _RUNS_ON if at - start > 1 else ("also",)
    end = next((each for each in range(at + 1, len(terms)) if terms[each].link not in own), len(terms))
    if end - start == 2 or not _is_plain_fact(terms[start]):
        return [plan]
    second = [*terms[:start], replace(terms[at], link=terms[start].link), *terms[at + 1 :]]
    return [replace(plan, terms=[*terms[:at], *terms[end:]]), *apart(replace(plan, terms=second))]


def either(terms: list[Term], order: Order, scope: Scope) -> tuple[Condition, list[Term]] | None:
    """Return the one condition that a standing rule's alternatives make, and the terms that hold for them all."""
    plain = [term for term in terms if term.marker not in ("unless", "until")]
    joins = [at for at in range(1, len(plain)) if _is_alternative(plain[at - 1], plain[at], order)]
    if not joins:
        return None
    # The commas of "at night, when we're out, or when it rains".
    commas = [at for at in range(1, joins[-1]) if plain[at].link == "," and not plain[at - 1].leading]
    end = next((at for at in range(joins[-1] + 1, len(plain)) if plain[at].link not in _RUNS_ON), len(plain))
    end = end if all(term.options for term in plain[end:]) else len(plain)
    tests = [condition_of(plain[first:last], scope) for first, last in pairwise([0, *sorted(joins + commas), end])]
    if None in tests:
        raise scope.unread()
    return any_of(filter(None, tests)), [term for term in terms if term not in plain[:end]]


def _is_alternative(before: Term, term: Term, order: Order) -> bool:
    if not (before.options or term.options):
        return False  # Times among themselves are read as slots.
    if term.link != "and" or term.only or before.only or order.items.has("only"):
        return term.link == "or"
    # "If it's dark and if I'm in" asks for both. "Off when I'm out and at night" names two occasions.
    bans = order.mood is Mood.FORBID or all(act.action.verb in RESTING for act in order.acts)
    return term.marker in ("when", "while") if term.options else bans and before.marker != "if"


def _is_plain_fact(term: Term) -> bool:
    return bool(term.options) and term.marker in ("when", "if", "while")
