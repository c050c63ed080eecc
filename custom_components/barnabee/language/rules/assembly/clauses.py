"""Sort the pieces of a passage into clauses: effects, each with the circumstances that go with it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise, takewhile
from typing import Any

from ...meaning import Action, Verb
from ...names.kinds import split_kinds
from .. import tree
from ..grammar.nouns import placed
from ..grammar.said import (
    IT,
    Effect,
    Flag,
    Link,
    Mood,
    Narrowing,
    Note,
    Pending,
    Piece,
    Predicate,
    Priority,
    Remark,
    Span,
    Term,
    Topic,
    denied,
)
from ..grammar.words import PAUSES
from ..ground.phrase import phrase_of
from ..household import Household
from ..tree import Fact, Noun
from .cycles import with_cycle_spelled_out
from .slots import CALENDAR, UnsoundError, time_facts

type _Test = Callable[[Effect], object]

_STRENGTH = {"": 0, "also": 0, "?": 1, "means": 1, ",": 2, ".": 4}
"""How firmly a link parts two clauses. A word such as "and" comes between a comma and a full stop."""
_FIELD_OF_SPAN = {"for": "lasting", "over": "limit", "max": "limit", "after": "delay", "fade": "fade"}


@dataclass(slots=True)
class Clause:
    """Effects, and when they apply."""

    effects: list[Effect]
    terms: list[Term] = field(default_factory=list)
    link: str = "."

    @property
    def first(self) -> Effect:
        """The effect that sets its tone."""
        return self.effects[0]

    @property
    def leans(self) -> bool:
        """Whether it takes its thing or its verb from what went before."""
        return "borrowed" in self.first.flags


@dataclass(slots=True)
class Outline:
    """The clauses of a passage, and what stands outside them."""

    clauses: list[Clause] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    topics: list[Noun] = field(default_factory=list)
    priority: Priority | None = None
    flags: set[str] = field(default_factory=set)
    """Words that are about the whole rule."""


def outline(pieces: tuple[Piece, ...], household: Household) -> Outline:
    """Return the clauses that some pieces make."""
    reader = _Reader(household)
    for at, piece in enumerate(pieces):
        reader.add(piece, pieces[at + 1 :])
    if reader.spans or reader.besides or reader.only_next:
        raise UnsoundError
    spoken_of = [*reader.outline.topics, *(noun for remark in reader.outline.remarks for noun in remark.nouns)]
    items = with_cycle_spelled_out(reader.items, spoken_of)
    reader.outline.clauses = _clauses(_defined(items, reader.outline.topics))
    return reader.outline


class _Reader:
    """Goes through the pieces in order, and folds the small ones into the effects that they belong to."""

    def __init__(self, household: Household) -> None:
        self._household = household
        self.outline = Outline()
        self.items: list[Effect | Term] = []
        self.spans: list[Span] = []
        """Those that wait for their effect."""
        self.besides: tuple[Noun, ...] = ()
        """The exceptions that wait for theirs."""
        self.only_next = False
        self._link = "."

    def add(self, piece: Piece, rest: tuple[Piece, ...]) -> None:
        match piece:
            case Link(word):
                word = word if word != "so" else "," if self._awaits_an_effect() else "."
                stronger = word not in PAUSES or _STRENGTH.get(self._link, 5) < _STRENGTH[word]
                self._link = word if stronger and self.items else self._link
                return
            case Remark():
                self.outline.remarks.append(piece)
                return
            case Topic(nouns):
                self.outline.topics += nouns
                return
            case Term():
                self._add_term(piece, rest)
            case Effect():
                self._add_effect(replace(piece, link=self._link), rest)
            case Span():
                self._add_span(piece, rest)
                return
            case Flag(word):
                self._add_flag(word)
                return
            case Note():
                self._change(self._with_note(piece), lambda effect: effect.note is not None)
            case Narrowing(noun):
                self._narrow(noun)
            case Priority():
                self.outline.priority = piece
        self._link = ""

    def _awaits_an_effect(self) -> bool:
        """Say whether the sentence so far is a condition: "if it is on he is asleep, so"."""
        run = [*takewhile(lambda each: isinstance(each, Term), reversed(self.items))]
        return self._link != "." and any(
            each.link == "." and getattr(each, "marker", "") in ("if", "when") for each in run
        )

    def _last_effect(self, test: _Test = bool) -> int:
        found = [at for at, each in enumerate(self.items) if isinstance(each, Effect) and test(each)]
        if not found:
            raise UnsoundError
        return found[-1]

    def _effect(self, test: _Test = bool) -> Effect:
        effect = self.items[self._last_effect(test)]
        assert isinstance(effect, Effect)
        return effect

    def _change(self, effect: Effect, test: _Test = bool) -> None:
        self.items[self._last_effect(test)] = effect

    def _add_term(self, term: Term, rest: tuple[Piece, ...]) -> None:
        term = replace(term, marker={"at": "when", "skip": "unless"}.get(term.marker, term.marker))
        run = [*takewhile(lambda each: isinstance(each, Term), reversed(self.items))]
        marked = next((each for each in run if isinstance(each, Term) and each.said), None)
        if term.unmarked and marked and self._link == "and" and marked.marker != "unless":
            term = replace(term, marker=marked.marker, link="also", unmarked=marked.unmarked)
        is_last = not any(isinstance(each, Effect) for each in _to_the_stop(rest))
        goes_on = self._link == "or" or (self._link == "and" and is_last and term.marker in ("when", "while", "if"))
        after_an_exception = goes_on and not term.only and getattr(self.items[-1], "marker", "") == "unless"
        is_left_out = self._link == "but" and {term.kind, getattr(self.items[-1], "kind", "")} <= {*CALENDAR}
        is_left_out = is_left_out and not term.only and all(getattr(each, "kind", "") != "at" for each in rest)
        if (after_an_exception or is_left_out) and term.marker != "unless":
            # "Except at weekends or when guest mode is on", "not after 9 or before 7", "every weekday but Friday".
            if not (facts := time_facts([term.timing], self._household) if term.timing else (term.said,)):
                raise UnsoundError
            self.items += [Term("unless", options) for options in denied(facts)]
        else:
            self.items.append(replace(term, link=term.link or self._link, only=term.only or self.only_next))
        self.only_next = False

    def _add_effect(self, effect: Effect, rest: tuple[Piece, ...]) -> None:
        for span in self.spans:
            effect = _with_span(effect, span)
        self.spans = []
        if self.besides and effect.nouns and not effect.note:
            effect = replace(
                effect, nouns=tuple(replace(each, besides=each.besides + self.besides) for each in effect.nouns)
            )
            self.besides = ()
        if effect.using and not effect.bounds:
            self._change(replace(self._effect(lambda each: each.bounds), using=effect.using), lambda each: each.bounds)
            return
        is_value = not effect.nouns and effect.actions and all(each.verb is Verb.SET for each in effect.actions)
        has_own_time = effect.link and rest[:1] and isinstance(rest[0], Term)
        follows = any(isinstance(each, Effect) for each in self.items)
        if is_value and effect.link in ("", ",") and not has_own_time and effect.mood is Mood.FRAGMENT and follows:
            # "On with motion, at 10%".
            earlier = self._effect()
            if not earlier.note and all(each.verb is not Verb.SET for each in earlier.actions):
                dims = (
                    earlier.actions[:1]
                    and earlier.actions[0].verb in (Verb.LOWER, Verb.RAISE, Verb.OPEN)
                    and earlier.actions[0].value is None
                )
                self._change(replace(earlier, actions=(() if dims else earlier.actions) + effect.actions))
                return
        self.items.append(effect)

    def _add_span(self, span: Span, rest: tuple[Piece, ...]) -> None:
        if span.kind == "within":
            last = self.items[-1] if self.items else None
            if not self._link and isinstance(last, Term) and last.link and last.said:
                raise UnsoundError  # "And if it opens within five minutes" is no delay.
            span = Span("after", span.seconds)
        coming = any(isinstance(each, Effect) for each in _to_the_stop(rest))
        if span.kind == "after" and self._link == "or" and not coming:
            # "Off when it is warm, or after an hour".
            if not any(each.verb in (Verb.TURN_OFF, Verb.STOP, Verb.CLOSE) for each in self._effect().actions):
                raise UnsoundError
            self.items.append(Term("when", (Pending(IT, Predicate("active", held=span.seconds)),), link="or"))
            self._link = ""
            return
        if span.kind == "after" and coming and self._is_a_second_look() and self._hold(span.seconds):
            return
        start = max((at for at, each in enumerate(self.items) if each.link == "."), default=0)
        before = self._link != "." and any(isinstance(each, Effect) for each in self.items[start:])
        if span.kind == "over" and not (before or self._link) and self._hold(span.seconds):
            return
        if coming and (not before or (span.kind == "after" and self._link)):
            if span.kind == "max" and self.outline.topics and not before:
                self.items.append(_with_span(Effect(link=self._link), span))
            else:
                self.spans.append(span)
                return
        elif any(isinstance(each, Effect) for each in self.items):
            self._change(_with_span(self._effect(), span))
        elif span.kind == "for" and not self.outline.topics:
            raise UnsoundError  # Nothing says what is to last so long.
        else:
            self.items.append(_with_span(Effect(link=self._link), span))
        self._link = ""

    def _is_a_second_look(self) -> bool:
        """Spot the end of "and if it is still open", where "five minutes later" doesn't delay what went before."""
        last = self.items[-1] if self.items else None
        follows = any(isinstance(each, Effect) for each in self.items)
        return (
            follows and not self._link and isinstance(last, Term) and last.marker == "if" and last.link in ("and", ".")
        )

    def _hold(self, seconds: float) -> bool:
        """Give the time in "if it is on after midnight for more than an hour" to the fact, if there is one."""
        run = [*takewhile(lambda each: isinstance(each, Term), reversed(self.items))]
        term = next((each for each in run if isinstance(each, Term) and each.said), None)
        if not term or any(each.held for each in term.facts):
            return False
        said = (
            replace(each, predicate=replace(each.predicate, held=seconds))
            if isinstance(each, Pending)
            else replace(each, held=seconds)
            for each in term.said
        )
        self.items[self.items.index(term)] = replace(term, said=tuple(said))
        return True

    def _add_flag(self, word: str) -> None:
        if word.endswith("next"):
            self.only_next = word == "only next"
            return
        if word in ("each room", "gradual", "later"):
            self.outline.flags.add(word)
            return
        if not any(isinstance(each, Effect) for each in self.items):
            if word != "always":
                raise UnsoundError
            return
        effect = self._effect()
        if word == "restores" and not effect.lasting:
            self.items.append(Effect(link=self._link, flags=frozenset({"ends", word})))
        elif word == "if it did":
            self._change(effect.flagged("ends", "restores"))
        elif word == "always":
            self._change(replace(effect, mood=Mood.KEEP) if effect.mood in (Mood.STATE, Mood.FRAGMENT) else effect)
        elif word == "only" and isinstance(last := self.items[-1], Term):
            self.items[-1] = replace(last, only=True)
            # In "6 to 8, weekdays only", the "only" is about the days alone.
            if not self._ends_in_an_afterthought():
                self._change(effect.flagged("and only then"))
        else:
            self._change(effect.flagged(word))
        self._link = ""

    def _ends_in_an_afterthought(self) -> bool:
        """Say whether the last circumstances are set apart from an earlier one."""
        start = max(at for at, each in enumerate(self.items) if each.link or not getattr(each, "timing", None))
        pair = self.items[max(start - 1, 0) : start + 1]
        return bool(self.items[start].link) and all(isinstance(each, Term) for each in pair)

    def _with_note(self, more: Note) -> Effect:
        effect = self._effect(lambda each: each.note is not None)
        note = effect.note or Note()
        if (more.text and note.text) or (more.where and note.where):
            raise UnsoundError
        if more.way == "bare":
            more = replace(more, way="")
        way = more.way or note.way
        if {way, note.way} == {"speak", "phone"} and (note.way == "phone" or note.where):
            raise UnsoundError
        # In "tell Sam on his phone" and "tell me and Sam on our phones", the phones add nobody.
        implied = ("she", "everyone") if len(note.to) > 1 else ("she",) * len(note.to)
        to = tuple(who for who in more.to if who not in implied)
        return replace(
            effect,
            note=Note(
                way,
                to if to and not note.to else tuple(dict.fromkeys(note.to + to)),
                note.text or more.text,
                note.values + more.values,
                note.urgent or more.urgent,
                note.where or more.where,
                note.asks or more.asks,
                note.of_it or more.of_it,
            ),
        )

    def _narrow(self, where: Noun) -> None:
        if where.besides and not any(isinstance(each, Effect) for each in self.items):
            self.besides += where.besides
        elif not self.items:
            self.outline.topics.append(Noun(where.place))
        elif isinstance(last := self.items[-1], Term) and last.said and not where.besides:
            self.items[-1] = replace(last, said=tuple(_in_place(each, where) for each in last.said))
        else:
            effect = self._effect()
            nouns = [placed(each, where) for each in effect.nouns]
            # A place after a vacuum's verb is where it should clean, which a rule can't say.
            roams = any("vacuum" in split_kinds(phrase_of(each).words)[0] for each in effect.nouns)
            if effect.note or not nouns or None in nouns or IT in effect.nouns or (roams and where.place):
                raise UnsoundError
            self._change(replace(effect, nouns=tuple(filter(None, nouns))))


def _in_place(said: Fact | Pending, where: Noun) -> Fact | Pending:
    if isinstance(said, Pending) and not said.predicate.where:
        return replace(said, predicate=replace(said.predicate, where=where))
    if isinstance(said, Fact) and isinstance(said.claim, tree.Detection) and said.claim.source == Noun():
        source = Noun(quantity=tree.Quantity.ANY) if where.place == "anywhere" else where
        return replace(said, claim=replace(said.claim, source=source))
    raise UnsoundError


def _with_span(effect: Effect, span: Span) -> Effect:
    name = _FIELD_OF_SPAN[span.kind]
    if span.kind == "for" and (effect.mood is Mood.FORBID or "only" in effect.flags):
        name = "limit"
    elif span.kind == "over" and effect.mood is Mood.KEEP and not effect.bounds:
        name = "lasting"
    elif span.kind == "over" and effect.mood is not Mood.FORBID and not effect.bounds:
        name = "fade"
    elif span.kind == "max" and effect.mood is Mood.FORBID:
        raise UnsoundError
    if getattr(effect, name):
        raise UnsoundError
    change: dict[str, Any] = {name: span.seconds}
    return replace(effect, **change)


def _defined(items: list[Effect | Term], topics: list[Noun]) -> list[Effect | Term]:
    """Let "it is done when its power drops" stand in for "when it is done"."""
    if not any(isinstance(each, Term) and each.marker == "defines" for each in items):
        return items
    done = [
        each
        for each in items
        if isinstance(each, Term) and any(getattr(fact.claim, "status", "") == "finished" for fact in each.facts)
    ]
    topics += [fact.claim.noun for each in done for fact in each.facts if isinstance(fact.claim, tree.Is)]
    kept = [each for each in items if each not in done and not (isinstance(each, Term) and _only_explains(each))]
    return [
        replace(each, marker="when") if isinstance(each, Term) and each.marker == "defines" else each for each in kept
    ]


def _to_the_stop(pieces: tuple[Piece, ...]) -> tuple[Piece, ...]:
    return tuple(takewhile(lambda each: each != Link("."), pieces))


def _only_explains(term: Term) -> bool:
    """Spot "it draws 100 W while it is running", and the "then", beside what counts as done."""
    is_about_it = any(isinstance(each, Pending) for each in term.said)
    return term.kind == "then" or (is_about_it and (term.unmarked or term.marker == "while"))


def _clauses(items: list[Effect | Term]) -> list[Clause]:
    """Part each run of circumstances between the effect before it and the one after."""
    clauses: list[Clause] = []
    waiting: list[Term] = []
    for is_effect, run in groupby(items, lambda each: isinstance(each, Effect)):
        if not is_effect:
            waiting = [each for each in run if isinstance(each, Term)]
            continue
        for effect in (each for each in run if isinstance(each, Effect)):
            cut = _cut(waiting, effect, clauses[-1]) if clauses else 0
            if clauses:
                clauses[-1].terms += waiting[:cut]
            leading = [replace(each, leading=True) for each in waiting[cut:]]
            clauses.append(Clause([effect], leading, leading[0].link if leading else effect.link))
            waiting = []
    if not clauses:
        return [Clause([], waiting)]
    clauses[-1].terms += waiting
    if any(_is_a_headline(*pair) for pair in pairwise(clauses)):
        raise UnsoundError
    if any(term.unmarked and not term.leading and not clause.first.note for clause in clauses for term in clause.terms):
        raise UnsoundError
    return clauses


def _is_a_headline(clause: Clause, following: Clause) -> bool:
    """Spot "the TV starts playing: lamp off", where what stands before the colon happens, and is no order."""
    is_bare = not any(term.leading for term in clause.terms) and clause.link == "."
    is_about_another = any(noun != IT for noun in following.first.nouns) or bool(following.first.note)
    is_past = "past" in clause.first.flags and following.first.mood is Mood.ORDER
    may_happen = clause.first.actions == (Action(Verb.PLAY),) or (is_past and not is_about_another)
    is_untimed = all(term.kind not in ("at", "") for term in clause.terms)
    leads_on = following.link in ("?", "means") or (may_happen and is_untimed and following.link == ",")
    is_a_state = all(term.facts for term in clause.terms)
    reports = "reports" in clause.first.flags and (is_about_another or (following.link == "?" and is_a_state))
    return (reports or is_past) and leads_on and is_bare


def _cut(terms: list[Term], effect: Effect, previous: Clause) -> int:
    """Return how many of some circumstances go with the clause before them."""
    strengths = [_STRENGTH.get(link, 3) for link in (*(term.link for term in terms), effect.link)]
    for at, term in enumerate(terms):
        if term.marker in ("otherwise", "breach", "lapse") and term.link:
            return max([at, *(each for each, strength in enumerate(strengths) if strength == 4)])
    if effect.link == "then" and terms and terms[0].link == ".":
        return 0
    cuts = [at for at, strength in enumerate(strengths) if strength == max(strengths)]
    opens = any(term.leading for term in previous.terms) and max(strengths) < 4
    return cuts[0] if opens and terms[cuts[0] :][:1] and not _only_narrows(terms[cuts[0]]) else cuts[-1]


def _only_narrows(term: Term) -> bool:
    return term.only or term.marker in ("unless", "until")
