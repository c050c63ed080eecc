"""Let the clauses of one rule lean on each other: "and off at 11", "otherwise", "but not at weekends"."""

from dataclasses import replace

from ...times.types import Clock
from .. import tree
from ..grammar.said import Mood, Remark, Term
from ..ground.phrase import phrase_of
from .amendments import amend, as_the_excepted_case, end, ruled_out
from .clauses import Clause
from .demands import answer, answers_a_demand
from .moments import settle_times
from .occasions import by_occasion, time_out
from .relations import (
    has_event,
    is_demand,
    is_event,
    is_setting,
    is_time,
    is_timed,
    nouns_of,
    overlap,
    polarity,
    reacts,
    sets_off,
    subject,
    undoes,
    watched,
)
from .slots import CALENDAR, STRETCHES, Calendar, UnsoundError

_GOES_ON = ("", ",", "and", "then", "but", "?", "means")


def share(clauses: list[Clause], remarks: list[Remark], calendar: Calendar) -> list[Clause]:
    """Return clauses that each stand alone."""
    result: list[Clause] = []
    for clause in _joined(clauses):
        if result:
            as_the_excepted_case(clause, result[-1])
        settle_times(clause, result, remarks, lenient=calendar.lenient)
        if not result or not _absorbed(clause, result, calendar):
            result.append(clause)
    _spread_qualifiers(result)
    result = [each for clause in result for each in by_occasion(clause, calendar)]
    for clause in result:
        time_out(clause)
    # In "no point if it's warm, so keep it off", the rule's only condition would be lost with the reason.
    if not any(clause.terms or clause.first.limit or clause.first.delay for clause in result) and any(
        each.conditional for each in remarks
    ):
        raise UnsoundError
    return result


def _joined(clauses: list[Clause]) -> list[Clause]:
    """Join the effects of a sentence that have one set of circumstances between them."""
    result: list[Clause] = []
    for clause in clauses:
        previous = result[-1] if result and clause.link in _GOES_ON and "ends" not in clause.first.flags else None
        if previous and previous.terms and previous.first.mood is Mood.FORBID and _stands_in(clause):
            previous.effects = clause.effects  # "At night no announcement, text me instead".
        elif previous and _takes_the_terms_of(previous, clause, first=len(result) == 1 or previous.link == "."):
            previous.effects += clause.effects
            previous.terms += clause.terms
        else:
            result.append(clause)
    return result


def _stands_in(clause: Clause) -> bool:
    return not clause.terms and "instead" in clause.first.flags


def _takes_the_terms_of(previous: Clause, clause: Clause, *, first: bool) -> bool:
    """Spot "turn off the lamp and lock the door when we leave"."""
    pointing = any(term.marker in ("breach", "lapse") for term in (*previous.terms, *clause.terms))
    if previous.terms:
        is_remedy = pointing or (
            previous.leans and bool(clause.first.note) and all(term.leading for term in previous.terms)
        )
        return is_remedy and not clause.terms and not is_demand(clause.first)
    if any(term.leading for term in clause.terms) or is_demand(previous.first) != is_demand(clause.first):
        return False
    if previous.first.delay and clause.first.delay and not overlap(nouns_of(previous), nouns_of(clause)):
        return bool(clause.terms)  # "The iron after 30 minutes, and the kettle after an hour" are two limits.
    if bool(previous.first.limit) != bool(clause.first.limit) or (undoes(clause, previous) and not clause.first.delay):
        return False
    return first or (bool(clause.terms) and (has_event(clause) or pointing) and not previous.leans)


def _absorbed(clause: Clause, earlier: list[Clause], calendar: Calendar) -> bool:
    """Complete a clause from the one before it. Return True if it only changed that one."""
    previous, first = earlier[-1], clause.first
    if first.flags & {"button", "unanswered"}:
        previous.effects += clause.effects
        previous.terms += clause.terms
        return True
    if "ends" in first.flags:
        end(previous, clause)
        return True
    markers = {term.marker for term in clause.terms}
    subjects = [noun for term in clause.terms for fact in term.facts if (noun := subject(fact))]
    if (
        "already" in calendar.words
        and reacts(previous)
        and not has_event(clause)
        and overlap(subjects, nouns_of(previous))
    ):
        # "If it was on already" is about how it was before the clause ahead of this one acted.
        clause.terms = [*previous.terms, *(replace(term, only=True) for term in clause.terms)]
        earlier.insert(-1, clause)
        return True
    if answers_a_demand(clause, previous):
        if remedy := answer(clause, previous):
            earlier[-1] = remedy
        else:
            previous.effects[-1] = previous.effects[-1].flagged("answered")
        return True
    demand = previous.effects[-1]
    permits = {"only", "may"} <= demand.flags
    mends = overlap(demand.nouns, first.nouns) and polarity(demand) == polarity(first) * (-1 if permits else 1)
    if (
        (demand.mood is Mood.FORBID or permits)
        and len(earlier) == 1
        and clause.leans
        and reacts(clause)
        and not calendar.lenient
        and mends
    ):
        raise UnsoundError  # "No point it running all day. Switch it off when ..." may only give the reason.
    if "answered" in previous.effects[-1].flags and first.note and not clause.terms:
        raise UnsoundError
    has_an_if = any(term.marker == "if" and not sets_off(term) for term in previous.terms)
    is_the_other_case = markers == {"lapse"} and has_event(previous) and has_an_if
    if "otherwise" in markers or (markers & {"breach", "lapse"} and undoes(clause, previous)) or is_the_other_case:
        _otherwise(clause, previous, calendar)
        return False
    if markers & {"breach", "lapse"}:
        if "lapse" in markers or len(clause.terms) > 1 or not any(term.marker == "if" for term in previous.terms):
            raise UnsoundError
        previous.effects += clause.effects  # "Lock it if it's unlocked, and tell me if so".
        return True
    amended = amend(clause, earlier, calendar)
    return _leaning(clause, earlier, calendar) if amended is None else amended


def _leaning(clause: Clause, earlier: list[Clause], calendar: Calendar) -> bool:
    """Give a clause the time or the event of an earlier one. Return True if it became part of that one."""
    previous, first = earlier[-1], clause.first
    if "instead" in first.flags and has_event(previous) and {term.marker for term in clause.terms} == {"if"}:
        # "If it is switched on, text me instead" is about how it is at the time.
        clause.terms = [
            replace(term, said=tuple(replace(each, happens=False) for each in term.facts)) for term in clause.terms
        ]
    if _checks_later(clause, previous, calendar):
        (fact,) = clause.terms[0].facts
        clause.effects[0] = replace(first, delay=fact.held)
        cues = [term for term in previous.terms if sets_off(term) or term.timing]
        clause.terms = [*cues, Term("if", (replace(fact, held=0),), only=True)]
        return False
    if _is_for_other_hours(clause, previous):
        clause.terms = [*filter(sets_off, previous.terms), *_as_conditions(clause.terms)]
        return False
    apart = clause.link == "." and not clause.leans and (clause.terms or is_demand(first) or first.delay)
    replaces = "instead" in first.flags and has_event(previous) and not has_event(clause)
    # "Unlock the door too, but only if somebody is in" goes on with the event before it.
    adds = first.mood is Mood.ORDER and not {"too", "also"}.isdisjoint(calendar.words) and has_event(previous)
    if (
        apart
        and not replaces
        and not (adds and not first.delay and all(term.only for term in clause.terms))
        and not (_is_an_alternative(clause) and reacts(previous) and _is_the_other_case(clause, previous))
    ):
        return False
    if not clause.terms:
        return _goes_with(clause, earlier, calendar)
    shared = [term for term in previous.terms if term.timing or sets_off(term)]
    is_its_end = bool(first.delay) and all(term.marker == "unless" for term in clause.terms)
    if shared and reacts(previous) and _is_the_other_case(clause, previous):
        clause.terms = [*shared, *_as_conditions(clause.terms)]
    elif has_event(clause) or (undoes(clause, previous) and any(map(_is_an_occasion, clause.terms)) and not is_its_end):
        _inherit(clause, previous)
    elif starter := next((each for each in reversed(earlier) if has_event(each) and _refines(clause, each)), None):
        own, whole = (
            clause.terms,
            [term for term in starter.terms if sets_off(term) or (term.facts and (term.leading or term.only))],
        )
        if all(term in whole for term in starter.terms):
            starter.terms = [*starter.terms, *ruled_out(own, calendar)]
        clause.terms = [*whole, *(replace(term, only=True) for term in own)]
        clause.effects = [replace(effect, mood=Mood.ORDER) for effect in clause.effects]
    elif replaces or (reacts(previous) and _narrows(clause, previous)):
        return _continue(clause, previous, calendar)
    else:
        _inherit(clause, previous)
    return False


def _is_for_other_hours(clause: Clause, previous: Clause) -> bool:
    """Spot "if the alarm goes off at night, turn on the lamp. During the day, just announce it"."""
    note, has_hours = clause.first.note, any(term.kind in STRETCHES for term in previous.terms)
    is_bare = bool(note and not (note.text or note.values)) and clause.first.mood is Mood.ORDER
    only_hours = bool(clause.terms) and all(term.kind in STRETCHES and term.leading for term in clause.terms)
    return is_bare and only_hours and has_hours and has_event(previous) and "instead" not in clause.first.flags


def _is_an_occasion(term: Term) -> bool:
    if term.marker == "if" and term.link == "and" and all(map(is_time, term.facts)):
        return False  # "And if it is after dark" only narrows down what went before.
    return bool(term.facts) or (term.kind == "part" and getattr(term.timing, "name", "") in ("morning", "evening"))


def _checks_later(clause: Clause, previous: Clause, calendar: Calendar) -> bool:
    """Spot "when I leave, lock the door. If it is still unlocked after a minute, tell me"."""
    match clause.terms:
        case [Term("if", [tree.Fact(held=held)])] if held and "later" in calendar.words and not clause.first.delay:
            return has_event(previous) or is_timed(previous)
        case [Term("if", [tree.Fact(held=held)])] if held and "still" in calendar.words and not clause.first.delay:
            mended = overlap(watched(clause), nouns_of(previous)) and not overlap(watched(clause), watched(previous))
            return mended and has_event(previous) and polarity(previous.first) < 0
    return False


def _goes_with(clause: Clause, earlier: list[Clause], calendar: Calendar) -> bool:
    """Add effects that have no circumstances of their own to the clause that they belong to."""
    previous, first = earlier[-1], clause.first
    if is_setting(first):
        # "Keep it dim" is for the clause that switches it on, rather than for the one that switches it off.
        starters = [
            each
            for each in earlier
            if any(overlap(one.nouns, first.nouns) and polarity(one) > 0 for one in each.effects)
        ]
        previous = starters[-1] if starters else previous
    elif first.mood is Mood.FORBID and reacts(previous) and clause.link != "." and not first.limit:
        if first.delay:
            raise UnsoundError  # "And doesn't lock it within five minutes" is a condition.
        if "verbless" in first.flags and any(phrase_of(each).plural for each in nouns_of(previous)):
            raise UnsoundError  # In "the lights, not the porch", the porch is an exception.
        calendar.notes.append("what it says not to do needs nothing to be done")
        return True
    elif first.limit or first.bounds or (first.delay and not reacts(previous)) or not previous.terms:
        if clause.link != "." and first.bounds:
            clause.terms = [term for term in previous.terms if term.leading]
        return False
    elif clause.link == "and" and not (first.note or clause.leans) and _has_its_own_if(previous):
        clause.terms = [term for term in previous.terms if term.leading]
        return False
    previous.effects += clause.effects
    return True


def _has_its_own_if(clause: Clause) -> bool:
    """Spot "when I get home, light on if it's dark", where the dark is no condition of what follows."""
    opened = any(term.leading and sets_off(term) for term in clause.terms)
    return opened and any(term.marker == "if" and not term.leading and not term.link for term in clause.terms)


def _is_an_alternative(clause: Clause) -> bool:
    return bool(clause.first.note) or "instead" in clause.first.flags


def _is_the_other_case(clause: Clause, previous: Clause) -> bool:
    """Spot "at 10, lock it if it's shut. If it's open, tell me"."""
    conditions = [term for term in previous.terms if not sets_off(term)]
    opposites = [tree.opposite(fact) for term in conditions for fact in term.facts]
    opposes = any(fact in opposites for term in clause.terms for fact in term.facts)
    # Between two messages, who is home says who gets which: "tell whoever is in. If nobody is, tell me".
    opposes = opposes or (
        bool(previous.first.note)
        and "instead" not in clause.first.flags
        and all(term.marker == "if" and term.facts for term in clause.terms)
        and all(isinstance(fact.claim, tree.Presence) for term in clause.terms for fact in term.facts)
    )
    if opposes and _is_an_alternative(clause) and has_event(previous) and not has_event(clause):
        return True
    checked = watched(Clause([], conditions))
    plain = all(term.marker == "if" and not sets_off(term) for term in clause.terms)
    return plain and bool(watched(clause)) and all(overlap((noun,), checked) for noun in watched(clause))


def _refines(clause: Clause, earlier: Clause) -> bool:
    """Say whether a clause only says how bright the earlier one's lights should be at some times."""
    lit = tuple(noun for effect in earlier.effects if polarity(effect) > 0 for noun in effect.nouns)
    asked = clause.link != "." or not any(term.marker == "when" and not term.only for term in clause.terms)
    return (
        asked
        and not is_timed(earlier)
        and all(is_setting(each) and overlap(each.nouns, lit) for each in clause.effects)
    )


def _narrows(clause: Clause, previous: Clause) -> bool:
    """Say whether a clause's circumstances only narrow down the event before it."""
    if clause.link == "." and clause.first.mood in (Mood.KEEP, Mood.FORBID, Mood.STATE):
        return False
    if overlap(watched(clause), watched(previous)) and not any(term.marker == "unless" for term in clause.terms):
        return False
    opened = any(term.leading for term in previous.terms)
    own_hours = any(term.kind == "window" for term in clause.terms) and not opened
    again = overlap(nouns_of(clause), nouns_of(previous))
    own_time = any(term.marker in ("when", "while") and not term.only for term in clause.terms) and (
        clause.link == "." or again or not opened
    )
    return not own_hours and not own_time


def _continue(clause: Clause, previous: Clause, calendar: Calendar) -> bool:
    about_itself = overlap(watched(clause), nouns_of(clause))
    for_all = clause.link != "." and all(
        not term.leading
        and (term.marker in ("unless", "until") or term.only or term.timing or term.link in (",", "but", "."))
        for term in clause.terms
    )
    narrowed = any(not term.leading and not sets_off(term) for term in previous.terms)
    if for_all and not about_itself and not narrowed and "instead" not in clause.first.flags:
        previous.effects += clause.effects
        previous.terms += clause.terms
        return True
    shared = [term for term in previous.terms if sets_off(term) or term.leading or clause.link == "."]
    has_its_own_if = any(term.leading and term.marker == "if" for term in clause.terms) and not clause.first.note
    if has_its_own_if and has_event(previous):
        # "At midnight, if the gate is open close it, and if the door is unlocked lock it".
        shared = [term for term in shared if term.marker != "if" or sets_off(term)]
    if "instead" in clause.first.flags:
        if any(term.kind in STRETCHES for term in clause.terms):
            shared = [term for term in shared if term.kind not in STRETCHES]
        previous.terms = [*previous.terms, *ruled_out(clause.terms, calendar)]
    clause.terms = [*shared, *_as_conditions(clause.terms)]
    clause.effects = [each if each.mood is Mood.FORBID else replace(each, mood=Mood.ORDER) for each in clause.effects]
    return False


def _as_conditions(terms: list[Term]) -> list[Term]:
    """Return circumstances that set nothing off. An "or" before the first was between the clauses."""
    return [
        replace(term, only=True, link=term.link if at or term.link != "or" else "") for at, term in enumerate(terms)
    ]


def _otherwise(clause: Clause, previous: Clause, calendar: Calendar) -> None:
    if any(term.marker == "otherwise" and term.link == "." and not term.leading for term in clause.terms):
        raise UnsoundError  # It starts a sentence that asks for nothing.
    own = [term for term in clause.terms if term.marker not in ("otherwise", "breach", "lapse")]
    events = [term for term in previous.terms if sets_off(term)]
    rest = [term for term in previous.terms if not sets_off(term) and term.kind != "daily"]
    if events and any(term.facts for term in rest):
        # In "at 7 on weekdays, if it is cold ..., otherwise ...", only the cold has another case.
        frame = [term for term in rest if term.timing and (term.leading or is_timed(previous))]
        events, rest = events + frame, [term for term in rest if term not in frame]
    standing = previous.first.mood in (Mood.STATE, Mood.KEEP) and undoes(clause, previous) and not is_timed(previous)
    if standing and not own:
        rest, events = previous.terms, []  # "On when there is motion and it's dark, and off otherwise".
    elif any(map(sets_off, own)) or not rest:
        # "If it rises above 5 ..., otherwise ...", or "at 6 on weekdays, otherwise at 8".
        rest, events = rest or [term for term in events if term.facts], []
    others = ruled_out(rest, calendar)
    if events or own:
        clause.terms = [*events, *own, *(replace(term, leading=True) for term in others)]
        return
    clause.terms = [replace(term, marker="while") for term in others]
    clause.effects = [replace(effect, mood=Mood.STATE).flagged("soft") for effect in clause.effects]


def _inherit(clause: Clause, previous: Clause) -> None:
    """Carry over what came before both: "on weekdays, on at 6 and off at 8"."""
    ending = (undoes(clause, previous) and polarity(clause.first) < 0) or (
        undoes(clause, previous) and is_timed(clause)
    )
    if clause.link == "." and not ending:
        return
    kinds = {term.kind for term in clause.terms}
    timed, opened = "at" in kinds, any(term.leading for term in clause.terms)
    for term in previous.terms:
        if term.kind in CALENDAR:
            if kinds.isdisjoint(CALENDAR) and (term.leading or (ending and timed)):
                clause.terms.append(replace(term, link="", marker="shared"))
        elif term.kind in STRETCHES:
            if not timed and kinds.isdisjoint(STRETCHES) and (term.leading or ending) and reacts(previous):
                clause.terms.append(replace(term, link="", marker="lingering" if ending else ""))
        elif term.facts and term.leading and not sets_off(term) and (has_event(previous) or term.marker == "while"):
            is_level = any(isinstance(fact.claim, tree.Level) for fact in term.facts)
            # In "if it isn't on by 8, tell me, and turn it off at 4", that it isn't on is no reason to turn it off.
            is_its_own = overlap(list(filter(None, map(subject, term.facts))), nouns_of(clause)) and previous.first.note
            is_over = any(fact.claim == own.claim for fact in term.facts for each in clause.terms for own in each.facts)
            if not (is_level or is_its_own or is_over) and (timed or not (ending or opened)):
                clause.terms.append(replace(term, only=True))
    single = sum(term.kind == "at" for term in clause.terms) == 1
    if (
        (ending or _sets_again_later(clause, previous))
        and single
        and not any(term.kind in CALENDAR for term in previous.terms)
    ):
        closing = [term for term in clause.terms if term.kind in CALENDAR and not term.leading]
        previous.terms += [replace(term, link="") for term in closing]


def _sets_again_later(clause: Clause, previous: Clause) -> bool:
    """Spot "68 at 6 am and 62 at 10 pm", which make one day's plan. Two times close together are for different days."""
    starts = [
        term.timing.start for each in (previous, clause) for term in each.terms if term.timing and term.kind == "at"
    ]
    hours = [start.base.hour for start in starts if start and isinstance(start.base, Clock)]
    return clause.leans and not polarity(clause.first) and len(hours) == 2 and abs(hours[1] - hours[0]) > 5


def _spread_qualifiers(clauses: list[Clause]) -> None:
    """Apply a closing "but only on weekdays" or "unless we're away" to the earlier clauses too."""
    last = clauses[-1]
    ending = undoes(last, clauses[0])
    closing = [
        term
        for term in last.terms
        if not term.leading
        and not sets_off(term)
        and term.marker != "until"
        and (
            term.link in (".", "but")
            or (term.link == "," and last.link != "." and (term.only or term.marker == "unless"))
            or (term.marker == "unless" and ending and is_timed(last))
        )
    ]
    apart = last.link == "." and (not last.leans or any(term.leading for term in last.terms))
    if len(clauses) < 2 or len(closing) == len(last.terms) or (apart and all(term.link != "." for term in closing)):
        return
    starts = ending and polarity(last.first) > 0
    for clause in clauses[:-1]:
        if starts and not is_timed(clause) and polarity(clause.first) < 0:
            continue  # In "off above 70, on below 65, but only while we are in", it must still go off.
        known = [term.timing for term in clause.terms if term.timing]
        clause.terms += [replace(term, only=True, link="") for term in closing if term.timing not in known]
    if ending and not (starts or is_timed(last)):
        # Whatever was switched on must still be switched off.
        kept = [
            term
            for term in last.terms
            if term not in closing
            or term.timing
            or (
                term.marker == "unless"
                and not any(map(is_event, term.facts))
                and not any(isinstance(fact.claim, tree.Level | tree.Hours | tree.Darkness) for fact in term.facts)
            )
        ]
        last.terms = [replace(term, marker="lingering") if term in closing and term.timing else term for term in kept]
