"""Let the statements of one rule lean on each other: "and off at 11", "otherwise", "but not at weekends"."""

from dataclasses import replace

from ...meaning import Setting
from ..form import Condition
from ..logic import all_of, any_of, negate
from ..syntax.items import Timing
from .fact import Fact
from .orders import Mood, Order
from .remedies import ENDINGS, does, restates, undoes
from .scope import Scope
from .terms import Plan, Term
from .windows import Leaning, read_slots, slot_condition

_CALENDAR = ("days", "dates", "season")
_WINDOWS = ("window", "after", "before", "period", "outside")


def share(plans: list[Plan], scope: Scope) -> list[Plan]:
    """Return plans that each stand alone."""
    result: list[Plan] = []
    for plan in plans:
        if result:
            _move_settings(plan, result)
        if not result or (plan.orders and not _absorbed(plan, result, scope)):
            result.append(plan)
    _spread_qualifiers(result)
    return result


def _is_setting(order: Order) -> bool:
    lit = (Setting.BRIGHTNESS, Setting.COLOUR, Setting.WARMTH, Setting.SPEED)
    return bool(order.acts) and not order.bounds and all(act.action.setting in lit for act in order.acts)


def _move_settings(plan: Plan, earlier: list[Plan]) -> None:
    """Give "keep it dim" to the statement that switches it on, rather than to the one that switches it off."""
    for order in plan.orders[1:]:
        if order.borrowed and _is_setting(order) and undoes(replace(plan, orders=plan.orders[:1]), earlier[-1]):
            plan.orders.remove(order)
            earlier[-1].orders.append(order)


def condition_of(terms: list[Term], scope: Scope) -> Condition | None:
    """Return all that some terms require, leaving out what sets them off."""
    slots = read_slots(
        [
            (term.link, term.timing)
            for term in terms
            if term.timing and term.timing.kind not in ("at", "daily", "every", "then")
        ],
        Leaning(),
        scope,
    )
    tests = [any_of(fact.test for fact in term.options if fact.test) for term in terms if term.options]
    tests += [any_of(map(slot_condition, slots))] if slots and all(slot.conditions for slot in slots) else []
    return all_of(tests) if tests else None


def _ruled_out(terms: list[Term], scope: Scope) -> Term:
    if (condition := condition_of(terms, scope)) is None:
        raise scope.unread()
    return Term("unless", (Fact(negate(condition)),))


def _absorbed(plan: Plan, earlier: list[Plan], scope: Scope) -> bool:
    """Complete a plan from the one before it. Return True if it only changed that one."""
    previous, first = earlier[-1], plan.orders[0]
    if restates(plan, previous):
        return True
    if any(term.marker == "breach" for term in plan.terms):
        if undoes(plan, previous) and len(plan.terms) == 1:
            plan.terms = [Term("otherwise")]  # "On if the door is open, off if it isn't".
            _otherwise(plan, previous, scope)
            return False
        if not any(term.marker == "if" for term in previous.terms) or len(plan.terms) > 1:
            raise scope.unread(first.items, "When should that happen?")
        previous.orders += plan.orders  # "Lock it if it's unlocked, and tell me if so".
        return True
    if any(term.marker == "otherwise" for term in plan.terms):
        _otherwise(plan, previous, scope)
        return False
    if first.mood is Mood.FORBID and plan.terms and not first.span("over", "for"):
        barred = [each for each in earlier if does(each, first)]
        for each in barred:
            each.terms.append(_ruled_out(plan.terms, scope))
        stative = first.items.has("be") or (first.items.has("not", "never") and first.items.has("verb", "run"))
        return bool(barred) and len(plan.orders) == 1 and not (stative and first.acts)
    if (
        plan.terms
        and all(term.marker == "until" for term in plan.terms)
        and previous.terms
        and plan.entities <= previous.entities
        and not undoes(plan, previous)
    ):
        previous.terms += plan.terms  # "And leave it on until ...".
        return True
    frequency = [term for term in plan.terms if term.timing and term.timing.kind in ("every", "cooldown")]
    if (
        first.tell
        and frequency
        and any(order.tell for order in previous.orders)
        and all(term in frequency or term.marker in ("until", "while") for term in plan.terms)
    ):
        previous.terms += plan.terms
        return True
    return _leaning(plan, earlier, scope)


def _leaning(plan: Plan, earlier: list[Plan], scope: Scope) -> bool:
    """Give a plan the time or the event of an earlier one. Return True if it became part of that one."""
    previous = earlier[-1]
    if previous.has_event and _only_refrains(plan):
        scope.assume(f"“{scope.said(plan.orders[0].items)}” needs nothing to be done")
        return True
    if plan.link == "." and previous.has_event and _is_alternative(plan, previous):
        shared = [term for term in previous.terms if term.timing or term.is_event]
        plan.terms = [*shared, *(replace(term, only=True) for term in plan.terms)]
    elif plan.has_event or (undoes(plan, previous) and any(term.options for term in plan.terms)):
        _inherit_setting(plan, previous)
    elif starter := next((each for each in reversed(earlier) if each.has_event and _refines(plan, each)), None):
        own = list(plan.terms)
        whole = [term for term in starter.terms if term.is_event or term.leading or term.only]
        if not any(term.timing for term in starter.terms if not term.is_event) and not [
            term for term in starter.terms if term not in whole
        ]:
            starter.terms.append(_ruled_out(own, scope))
        plan.terms = [
            *(term for term in whole if term.is_event or not term.timing),
            *(replace(term, only=True) for term in own),
        ]
        plan.orders = [replace(order, mood=Mood.ORDER) for order in plan.orders]
    elif previous.has_event and _goes_on(plan, previous):
        return _continue(plan, previous)
    else:
        _inherit_setting(plan, previous)
    return False


def _only_refrains(plan: Plan) -> bool:
    """Spot "..., but don't unlock the door", which is about that moment and no ban for all time."""
    order = plan.orders[0]
    bare = len(plan.orders) == 1 and not (plan.terms or order.bounds or order.items.having("span", "be", "always"))
    return bare and plan.link in ("but", "and", ",") and order.items[0].word == "do" and order.items.has("not", "not")


def _is_alternative(plan: Plan, previous: Plan) -> bool:
    """Spot the other case of a check: "At 10, lock it if it's shut. If it's open, tell me"."""
    checked = {each for term in previous.terms if not term.is_event for fact in term.options for each in fact.entities}
    facts = [fact for term in plan.terms for fact in term.options]
    plain = all(term.marker == "if" and not term.is_event for term in plan.terms)
    return plain and bool(facts) and all(fact.entities and checked.issuperset(fact.entities) for fact in facts)


def _refines(plan: Plan, earlier: Plan) -> bool:
    """Say whether a plan only says how bright the earlier one's lights should be at some times."""
    lit = {
        entity
        for order in earlier.orders
        for act in order.acts
        if act.action.verb not in ENDINGS
        for entity in act.entities
    }
    asked = not any(term.marker == "when" and not term.only for term in plan.terms) or plan.link != "."
    motion = not any(term.timing and term.timing.kind == "at" for term in earlier.terms)
    return bool(plan.terms) and asked and motion and all(map(_is_setting, plan.orders)) and plan.entities <= lit


def _goes_on(plan: Plan, previous: Plan) -> bool:
    """Say whether a plan's circumstances only narrow down the event before it."""
    if any(order.mood in (Mood.KEEP, Mood.FORBID, Mood.STATE) and plan.link == "." for order in plan.orders):
        return False
    watched = {entity for term in previous.terms for fact in term.options for entity in fact.entities}
    facts = [fact for term in plan.terms for fact in term.options]
    if watched & {entity for fact in facts for entity in fact.entities} and not any(
        term.marker == "unless" for term in plan.terms
    ):
        return False
    own_span = any(term.timing and term.timing.kind == "window" for term in plan.terms) and not any(
        term.leading for term in previous.terms
    )
    return (
        bool(plan.terms)
        and not own_span
        and not any(
            term.marker in ("when", "while") and not term.only and (plan.link == "." or not previous.terms[0].leading)
            for term in plan.terms
        )
    )


def _continue(plan: Plan, previous: Plan) -> bool:
    about_itself = any(
        set(fact.entities) & plan.entities or fact.subject in plan.orders[0].nouns
        for term in plan.terms
        for fact in term.options
    )
    trailing = not any(term.leading for term in plan.terms)
    for_all = all(
        term.marker in ("unless", "until") or term.only or term.timing or term.link in (",", "but", ".")
        for term in plan.terms
    )
    narrowed = any(not term.leading and not term.is_event for term in previous.terms)
    if trailing and for_all and not about_itself and not narrowed:
        previous.orders += plan.orders
        previous.terms += plan.terms
        return True
    shared = [term for term in previous.terms if term.is_event or term.leading or plan.link == "."]
    plan.terms = [*shared, *(replace(term, only=True) for term in plan.terms)]
    plan.orders = [replace(order, mood=Mood.ORDER) if order.mood is not Mood.FORBID else order for order in plan.orders]
    return False


def _otherwise(plan: Plan, previous: Plan, scope: Scope) -> None:
    own = [term for term in plan.terms if term.marker != "otherwise"]
    events = [term for term in previous.terms if term.is_event]
    rest = [term for term in previous.terms if not term.is_event]
    lasts = previous.orders[0].mood in (Mood.STATE, Mood.KEEP) and undoes(plan, previous)
    if lasts and not own and all(fact.test for term in events for fact in term.options) and not _timed(previous):
        rest, events = previous.terms, []  # "On when there is motion and it's dark, and off otherwise".
    elif (own and any(term.is_event for term in own)) or not rest:
        # "If it rises above 5 ..., otherwise ...", or "at 6 on weekdays, otherwise at 8".
        rest, events = rest or [term for term in events if term.options], []
    opposite_case = _ruled_out(rest, scope)
    plan.terms = [*events, *own, opposite_case if events or own else replace(opposite_case, marker="while")]
    if not events and not own:
        plan.orders = [replace(order, mood=Mood.ORDER, schedule=True) for order in plan.orders]


def _inherit_setting(plan: Plan, previous: Plan) -> None:
    """Carry over what came before both: "on weekdays, on at 6 and off at 8"."""
    ending = undoes(plan, previous)
    if plan.link == "." and not ending:
        return
    kinds = {term.timing.kind for term in plan.terms if term.timing}
    timed = "at" in kinds
    for term in previous.terms:
        if term.timing and term.timing.kind in _CALENDAR:
            if not kinds & set(_CALENDAR) and (term.leading or (ending and timed)):
                plan.terms.append(replace(term, link=""))
        elif term.timing and term.timing.kind in _WINDOWS:
            if not timed and not kinds & set(_WINDOWS) and (term.leading or ending) and previous.has_event:
                plan.terms.append(replace(term, link="", marker="lingering" if ending else ""))
        elif term.options and term.leading and not term.is_event and previous.has_event and not term.is_level:
            shares = timed or (not ending and not any(each.leading for each in plan.terms))
            plan.terms += [replace(term, only=True)] if shares else []
    single = sum(term.timing is not None and term.timing.kind == "at" for term in plan.terms) == 1
    if ending and single and not any(term.timing and term.timing.kind in _CALENDAR for term in previous.terms):
        previous.terms += [
            replace(term, link="")
            for term in plan.terms
            if term.timing and term.timing.kind in _CALENDAR and not term.leading
        ]


def _spread_qualifiers(plans: list[Plan]) -> None:
    """Apply a closing "but only on weekdays" or "unless we're away" to the earlier statements too."""
    last = plans[-1]
    closing = [
        term
        for term in last.terms
        if not term.leading
        and not term.is_event
        and (term.link in (".", ",", "but") or (term.marker == "unless" and undoes(last, plans[0]) and _timed(last)))
    ]
    if len(plans) < 2 or len(closing) == len(last.terms):
        return
    for plan in plans[:-1]:
        plan.terms += [
            replace(term, only=True, link="")
            for term in closing
            if term.marker != "until" and not any(term.timing and term.timing == own.timing for own in plan.terms)
        ]
    if undoes(last, plans[0]) and not _timed(last):
        # Whatever was switched on must still be switched off.
        last.terms = [
            replace(term, marker="lingering") if term in closing and term.timing else term
            for term in last.terms
            if term not in closing
            or term.timing
            or (term.marker == "unless" and not term.is_level and term.options[0].entities)
        ]


def _timed(plan: Plan) -> bool:
    return any(isinstance(term.timing, Timing) and term.timing.kind == "at" for term in plan.terms)
