"""Read a clause that only amends an earlier one: "but don't lock it while it's open", "undo both when it goes off"."""

from dataclasses import replace

from ...meaning import Action, Verb
from ..grammar.said import Effect, Mood, Term, Timing, denied
from ..ground.phrase import phrase_of
from .clauses import Clause
from .conditions import facts_of
from .relations import has_event, is_timed, nouns_of, overlap, polarity, reacts, sets_off, undoes
from .slots import Calendar, UnsoundError


def amend(clause: Clause, earlier: list[Clause], calendar: Calendar) -> bool | None:
    """Change the earlier clauses. Return whether that says it all, or None if this clause has yet to be completed."""
    previous, first = earlier[-1], clause.first
    goes_on = polarity(first) == polarity(previous.effects[-1]) > 0  # "And don't stop it until".
    if first.mood is Mood.FORBID and not first.limit and (clause.leans or first.note) and not goes_on:
        return _bars(clause, earlier, calendar)
    stays_at_rest = first.mood is Mood.KEEP and polarity(first) < 0 and clause.leans and undoes(clause, previous)
    if stays_at_rest and is_timed(previous) and clause.terms and not any(map(sets_off, clause.terms)):
        _bars(clause, earlier, calendar)  # What is to "stay put when we have guests" isn't started then either.
    if _is_spared(clause, previous, calendar):
        (effect,), besides = previous.effects, clause.first.nouns
        previous.effects = [replace(effect, nouns=tuple(replace(each, besides=besides) for each in effect.nouns))]
        return True
    if clause.terms and _prolongs(clause, previous):
        previous.terms += [term for term in clause.terms if term.marker != "while"]
        return True
    return None


def ruled_out(terms: list[Term], calendar: Calendar) -> list[Term]:
    """Return the circumstances in which some others don't hold."""
    if not (facts := facts_of(terms, calendar)):
        raise UnsoundError
    return [Term("unless", options) for options in denied(facts)]


def end(previous: Clause, clause: Clause) -> None:
    """Make "and undo both when it goes off", or "put it back when it shuts", the end of the clause before it."""
    said = [term for term in clause.terms if term.facts and term.marker in ("when", "if", "after") and not term.delay]
    ends = [replace(term, marker="until", link="", leading=False) for term in said]
    is_ended = any("until" in (term.marker, term.kind) for term in previous.terms)
    if ends and [term.marker for term in previous.terms] == ["while"]:
        previous.terms = [replace(previous.terms[0], marker="when")]
    if len(clause.effects) > 1 or len(said) < len(clause.terms) or len(ends) + is_ended != 1 or not reacts(previous):
        raise UnsoundError
    previous.terms += ends
    previous.effects = [each.flagged(*clause.first.flags & {"restores"}) for each in previous.effects]


def as_the_excepted_case(clause: Clause, previous: Clause) -> None:
    """After "but not at night", take "then" and "in which case" to mean at night."""
    match clause.terms, previous.terms[-1:]:
        case [Term("breach") | Term(timing=Timing("then", name="same"))], [Term("unless")] if has_event(previous):
            clause.terms = [Term("otherwise")]


def _bars(clause: Clause, earlier: list[Clause], calendar: Calendar) -> bool:
    """Make "but don't lock it while it's open" an exception to what locks it."""
    first = clause.first
    barred = [
        each
        for each in earlier
        for effect in each.effects
        if effect.mood is not Mood.FORBID
        if (
            _is_of_its_way(effect, first)
            if first.note
            else overlap(effect.nouns, first.nouns) and polarity(effect) == -polarity(first)
        )
    ]
    if not (clause.terms or barred or first.note) and "stated" not in first.flags and reacts(earlier[-1]):
        calendar.notes.append("what it says not to do needs nothing to be done")
        return True
    if not clause.terms or not barred:
        return bool(first.note) and not (clause.terms or barred)  # "No need to tell me".
    for each in barred:
        each.terms += ruled_out(
            [replace(term, marker="if") if term.marker == "until" else term for term in clause.terms], calendar
        )
    # "But it must never be on while we are out" holds whoever switched it on.
    return polarity(first) >= 0 or "stated" not in first.flags or "never" not in calendar.words


def _is_of_its_way(effect: Effect, ban: Effect) -> bool:
    """Say whether a ban on a message is about an effect. "Don't announce it" is not about a text."""
    return bool(effect.note and ban.note and (ban.note.way != "speak" or effect.note.way == "speak"))


def _is_spared(clause: Clause, previous: Clause, calendar: Calendar) -> bool:
    """Spot "at midnight, plugs off. The freezer stays on", which is an exception, and no rule of its own."""
    stays_on = clause.first.mood is Mood.KEEP and polarity(clause.first) > 0 and len(clause.effects) == 1
    is_bare = not (clause.terms or clause.leans or clause.first.lasting) and "always" not in calendar.words
    several = all((phrase_of(each).plural or not each.name) and not each.besides for each in previous.first.nouns)
    sweeps = len(previous.effects) == 1 and previous.first.actions == (Action(Verb.TURN_OFF),) and reacts(previous)
    return stays_on and is_bare and several and sweeps


def _prolongs(clause: Clause, previous: Clause) -> bool:
    """Spot "and leave it on until ...", and "and again every 10 minutes"."""
    ends = [term for term in clause.terms if "until" in (term.marker, term.kind)]
    if clause.first.note:
        often = [term for term in clause.terms if term.kind in ("every", "cooldown")]
        rest = [term for term in clause.terms if term not in (*often, *ends) and term.marker != "while"]
        is_the_same = not (clause.first.note.text or clause.first.note.values or clause.first.delay)
        return bool(often) and is_the_same and not rest and any(effect.note for effect in previous.effects)
    same_thing = overlap(nouns_of(clause), nouns_of(previous)) and not undoes(clause, previous)
    return len(ends) == len(clause.terms) and bool(previous.terms) and same_thing
