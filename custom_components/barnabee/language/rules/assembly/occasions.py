"""Part a clause that names several occasions into one for each."""

from dataclasses import replace

from .. import tree
from ..grammar.said import Mood, Term, Timing
from .clauses import Clause
from .demands import OPPOSITES, status_after
from .relations import (
    polarity,
    sets_off,
)
from .slots import Calendar


def by_occasion(clause: Clause, calendar: Calendar) -> list[Clause]:
    """Part "on from 6 to 8, and whenever the door opens" into its two occasions."""
    match clause.terms:
        case [Term(timing=Timing("window"), leading=False) as hours, Term("when", link="and" | "or") as cue, *more]:
            if sets_off(cue) and not cue.only and not any(each.note for each in clause.effects):
                orders = [replace(each, mood=Mood.ORDER) if polarity(each) > 0 else each for each in clause.effects]
                return [replace(clause, terms=[hours]), Clause(orders, [replace(cue, link=""), *more], "and")]
        case [
            Term(timing=Timing("at")) as time,
            Term(timing=Timing("at"), link="and") as later,
            Term("if", link="") as fact,
        ]:
            if "again" in calendar.words:  # "At 6, and again at 7 if it is hot".
                return [
                    replace(clause, terms=[time]),
                    Clause([*clause.effects], [replace(later, link=""), fact], "and"),
                ]
        case [
            Term(said=[tree.Fact(own)]) as cue,
            Term(timing=Timing("at"), link="or") as time,
            Term("if", [tree.Fact(its)], link="") as fact,
        ]:
            if type(own) is type(its):  # "When we have all left, or at 11 if anyone is home".
                return [replace(clause, terms=[cue]), Clause([*clause.effects], [replace(time, link=""), fact], "and")]
        case [*cues, Term("when", link="or", leading=False) as cue] if cues and cues[-1].leading and clause.first.delay:
            at_once = [replace(clause.first, delay=0), *clause.effects[1:]]  # "Off after 20 minutes, or when I leave".
            return [replace(clause, terms=cues), Clause(at_once, [replace(cue, link="")], "and")]
    return _by_clock_and_event(clause) or [clause]


def _by_clock_and_event(clause: Clause) -> list[Clause]:
    """Part "at sunset if we are in, or when we get home after dark", where each occasion has its own conditions."""
    terms = clause.terms
    cues = [at for at, term in enumerate(terms) if term.kind == "at" or (term.marker != "if" and sets_off(term))]
    if len(cues) != 2 or [terms[at].kind for at in cues].count("at") != 1 or terms[cues[1]].link not in ("and", "or"):
        return []
    lead, first, second = terms[: cues[0]], terms[cues[0] : cues[1]], terms[cues[1] :]
    if all(term.kind == "part" for term in first[1:]) and not (first[0].delay or second[0].delay):
        return []
    closing = [term for term in second[1:] if term.link in (",", "but", ".")]
    other = [*lead, replace(second[0], link=""), *second[1:]]
    return [replace(clause, terms=[*lead, *first, *closing]), Clause([*clause.effects], other, "and")]


def time_out(clause: Clause) -> None:
    """Make "turn it off after 8 hours and tell me" something that is done when it has been on for that long."""
    first, *more = clause.effects
    if more and first.delay and polarity(first) < 0 and not clause.terms:
        status = OPPOSITES[status_after(first.actions)]
        facts = tuple(tree.Fact(tree.Is(noun, status), held=first.delay) for noun in first.nouns)
        clause.effects[0], clause.terms = replace(first, delay=0), [Term("when", facts, leading=True)]
