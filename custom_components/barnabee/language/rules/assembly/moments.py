"""Settle the times that a clause leaves to be worked out: "that evening", "an hour before that", the end of a fade."""

from dataclasses import replace

from ...times.types import Clock
from .. import tree
from ..form import DAY
from ..grammar.said import Mood, Remark, Term, Timing
from .clauses import Clause
from .relations import (
    has_event,
    is_outlook,
    is_timed,
    polarity,
)
from .slots import CALENDAR, HOUR, STRETCHES, UnsoundError, seconds_of


def settle_times(clause: Clause, earlier: list[Clause], remarks: list[Remark], *, lenient: bool) -> None:
    """Rewrite a clause's phrases of time so that each stands alone."""
    _fade_until(clause)
    _check_at_the_start(clause)
    _check_at_the_end(clause)
    _point_back(clause, earlier, remarks, lenient=lenient)


def _fade_until(clause: Clause) -> None:
    """Give "at 6:10, bring it up so that it is full at 6:30" the length of its fade."""
    times = {term.kind: term.timing.start.base for term in clause.terms if term.timing and term.timing.start}
    if "reached" not in times:
        return
    start, end = times.get("at") or times.get("after"), times["reached"]
    if not isinstance(start, Clock) or not isinstance(end, Clock):
        raise UnsoundError
    clause.effects[-1] = replace(
        clause.effects[-1], fade=(seconds_of(tree.Time(end)) - seconds_of(tree.Time(start))) % (DAY / 2)
    )
    clause.terms = [term for term in clause.terms if term.kind != "reached"]


def _check_at_the_start(clause: Clause) -> None:
    """Make "from 6 to 6:20, unless rain is forecast" a run from 6, since a day's outlook doesn't end it."""
    outlook = any(is_outlook(fact) for term in clause.terms for fact in term.facts)
    window = next((term.timing for term in clause.terms if term.kind == "window"), None)
    if outlook and window and polarity(clause.first) > 0 and clause.first.mood is not Mood.FORBID:
        edges = Term(timing=Timing("at", window.start)), Term(timing=Timing("until", window.end))
        clause.terms = [*(term for term in clause.terms if term.timing != window), *edges]


def _check_at_the_end(clause: Clause) -> None:
    """In "if there is no motion between 6 and 9, tell me at 9", the second 9 adds nothing."""
    ends = [term.timing.end.base for term in clause.terms if term.timing and term.timing.end]
    hours = {(each.hour % 12, each.minute) for each in ends if isinstance(each, Clock)}
    if clause.first.note and any(fact.negated for term in clause.terms for fact in term.facts):
        clause.terms = [term for term in clause.terms if not (term.kind == "at" and _on_the_dial(term) in hours)]


def _on_the_dial(term: Term) -> tuple[int, int] | None:
    base = term.timing and term.timing.start and term.timing.start.base
    return (base.hour % 12, base.minute) if isinstance(base, Clock) else None


def _point_back(clause: Clause, earlier: list[Clause], remarks: list[Remark], *, lenient: bool) -> None:
    """Take from a reason what the rule leaves to it: "the bins go out on Tuesday, so remind me at 8"."""
    pointer = next((term.timing for term in clause.terms if term.kind == "then"), None)
    if pointer and pointer.numbers:
        if not earlier or not is_timed(earlier[-1]) or len(clause.terms) > 1:
            raise UnsoundError
        clause.terms = [_shifted(term, pointer.numbers[0]) for term in earlier[-1].terms]
        return
    if earlier and pointer and (not remarks or is_timed(clause)):
        if pointer.name == "days" and is_timed(clause):
            raise UnsoundError  # After "every day but Friday", those days are the ones that were left out.
        _point_to(earlier[-1], clause)
        return
    if pointer and pointer.name == "same" and not (earlier or remarks) and has_event(clause):
        clause.terms = [term for term in clause.terms if term.kind != "then"]  # "And it is cold at that point".
        return
    leading = [remark for remark in remarks if remark is remarks[0] or pointer]
    if earlier or not leading or (leading[0].start and not pointer):
        return
    own = {term.kind for term in clause.terms if term.kind != "then"} - {"daily"}
    unbound = not own and not any(effect.limit or effect.delay or effect.bounds for effect in clause.effects)
    clause.terms = [term for term in clause.terms if term.kind != "then"]
    size = len(clause.terms)
    for timing in (each for remark in leading for each in remark.timings):
        if (
            timing.kind in CALENDAR
            and own.isdisjoint(CALENDAR)
            and (
                pointer
                or unbound
                or (timing.kind == "days" and not own.isdisjoint({"at", "before", "after", "window"}))
            )
        ):
            eve = pointer is not None and pointer.name == "before" and timing.kind == "days"
            days = tuple(sorted((day - eve) % 7 for day in timing.numbers)) if eve else timing.numbers
            clause.terms.append(
                Term(timing=replace(timing, numbers=days, name="evening" if eve else timing.name), leading=True)
            )
        elif timing.kind in ("at", *STRETCHES) and own <= {*CALENDAR, ""} and (pointer or unbound):
            if not pointer and timing.kind in ("until", "before"):
                raise UnsoundError  # "I work until 5, so ..." may be about the time before it, or the time after.
            clause.terms.append(Term(timing=timing, leading=True))
        elif timing.kind == "window" and own <= {""}:
            # "Nobody is there from 11 to 5, so tell me if the door opens" may be about those hours alone.
            if not lenient:
                raise UnsoundError
            clause.terms.append(Term(timing=timing, leading=True))
    if pointer and len(clause.terms) == size and (pointer.name == "before" or not own - {""}):
        raise UnsoundError


def _point_to(earlier: Clause, clause: Clause) -> None:
    """Give "at that time" the times of an earlier clause. In "off at eleven that night", it adds nothing."""
    kept = [term for term in clause.terms if term.kind != "then"]
    if is_timed(clause):
        clause.terms = kept
    elif not any(term.facts for term in kept):
        clause.terms = kept + [_that_time(term, term.timing) for term in earlier.terms if term.timing]


def _shifted(term: Term, seconds: int) -> Term:
    """Move the time of an earlier clause, for "an hour before that". Which half of the day it is in must be known."""
    if not term.timing or term.kind not in ("at", "daily", *CALENDAR):
        raise UnsoundError
    if not (start := term.timing.start):
        return term
    if isinstance(start.base, Clock):
        moment = seconds_of(start) + seconds
        if not start.base.exact or not 0 <= moment < DAY or moment % 60:
            raise UnsoundError
        start = tree.Time(replace(start.base, hour=int(moment // HOUR), minute=int(moment % HOUR // 60)))
    else:
        start = replace(start, offset=start.offset + seconds)
    return replace(term, timing=replace(term.timing, start=start), link="")


def _that_time(term: Term, timing: Timing) -> Term:
    """After "an hour before sunset", "that time" could be either. A helper that is called a time settles that."""
    if timing.start and timing.start.offset:
        if not getattr(timing.start.base, "name", "").casefold().endswith(" time"):
            raise UnsoundError
        timing = replace(timing, start=replace(timing.start, offset=0))
    return replace(term, timing=timing, only=False, link="")
