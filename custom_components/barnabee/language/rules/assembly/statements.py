"""Decide what each clause is: something done at a moment, or a standing rule, and which."""

from collections.abc import Iterator
from dataclasses import replace

from ...meaning import Action, Verb
from ...names.kinds import has_any, phrases, split_kinds
from ...times.types import Clock, DayPart
from .. import tree
from ..form import DAY
from ..grammar.said import Effect, Facts, Mood, Priority, Term, denied
from ..ground.phrase import THINGS, phrase_of
from ..policy.standing import CAUSES
from ..tree import Fact, Landmark, Sign, Status, Time
from .clauses import Clause
from .conditions import by_night, conditions, facts_of, in_slots, lingering, occasions, timings_of
from .demands import OPPOSITES, level_of, status_after
from .relations import (
    RESTING,
    STARTING,
    is_an_absence,
    is_outlook,
    is_sudden,
    is_time,
    is_timed,
    nouns_of,
    overlap,
    polarity,
    same,
    sets_off,
    undoes,
)
from .slots import CALENDAR, STRETCHES, Calendar, Leaning, Slot, UnsoundError, is_open, is_small_hours, seconds_of
from .steps import orders_of, steps_of
from .triggers import (
    ASKING,
    each_in_turn,
    firing_among,
    not_before,
    plainest,
    triggers_of,
    with_lasting,
    without_preludes,
)

_MORNING_THINGS = phrases(THINGS["morning_things"])
_RUNS = ((Action(Verb.RUN),), (Action(Verb.TURN_ON),))
_EARLY = Time(Clock(5))
_LANDMARKS = {"morning": Landmark.MORNING, "afternoon": Landmark.AFTERNOON, "evening": Landmark.EVENING}


class Writer:
    """Writes the statements of one clause, among the other clauses of its rule."""

    def __init__(self, clause: Clause, others: list[Clause], since: Time | None, calendar: Calendar) -> None:
        self._clause, self._others, self._since, self._calendar = clause, others, since, calendar
        self._first = clause.first
        ends = (term.timing for each in others if undoes(each, clause) for term in each.terms if term.kind == "at")
        end = next((each.start for each in ends if each and polarity(clause.first) > 0 and not since), None)
        leaning = replace(_leaning(clause, since), until=end)
        self.slots = calendar.slots(timings_of(clause.terms, "at", *CALENDAR, *STRETCHES), leaning)
        terms = [term for term in clause.terms if term.facts and term.marker != "until"]
        self._terms = without_preludes(each_in_turn(terms) if "again" in calendar.words else terms)
        if self._first.limit and self._first.mood is Mood.KEEP and any(term.marker == "until" for term in clause.terms):
            raise UnsoundError  # "On until it is dry, for an hour at most" is more than a limit.
        self._until = [fact for term in clause.terms if term.marker == "until" for fact in term.facts]
        self._often = {
            term.kind: term.timing.numbers[0]
            for term in clause.terms
            if term.timing and term.kind in ("every", "cooldown")
        }
        asked = [term for term in self._terms if term.marker in ASKING and not all(map(is_time, term.facts))]
        self._asked = asked
        self._firing = firing_among(asked)
        # A thing with no verb is switched on only by the clock, or for a time: "sprinklers, 6 to 6:20".
        unsaid = [
            each
            for each in clause.effects
            if "verbless" in each.flags and each.mood is not Mood.FORBID and not (each.limit or each.lasting)
            if not _follows_motion(each, self._firing)
        ]
        if (
            unsaid
            and not calendar.lenient
            and not any(term.only for term in clause.terms)
            and "only" not in self._first.flags
            and (len(clause.effects) > 1 or not self.slots)
        ):
            raise UnsoundError
        if unsaid and any(term.marker == "unless" for term in clause.terms) and not self.slots:
            raise UnsoundError
        if any(term.marker in ("otherwise", "breach", "lapse") or term.kind == "then" for term in clause.terms):
            raise UnsoundError

    def statements(self, priority: Priority | None, *, other_way: bool) -> Iterator[tree.Statement]:
        """Yield the statements. `other_way` swaps a standing rule for a reaction, or the reverse, where it can."""
        if any(slot.at for slot in self.slots):
            yield from self._scheduled()
        elif any(term.kind == "restart" for term in self._clause.terms):
            yield self._whenever([tree.Restart()], self._terms)
        elif self._first.delay and self._terms[:1] and self._terms[0].link == "or":
            # "Off after 20 minutes, or when I leave".
            yield from self._demand(self._first, (), None)
            self._clause.effects[0] = self._first = replace(self._first, delay=0)
            yield from self._reacting()
        elif "every" in self._often and self._is_periodic():
            yield self._whenever([tree.Interval(self._often.pop("every"))], self._terms)
        elif self._stands() != (other_way and self._could_be_either()):
            yield from self._standing(priority)
        elif self._firing or any(term.marker != "unless" and not all(map(is_time, term.facts)) for term in self._terms):
            yield from self._reacting()
        else:
            yield self._at_the_start()

    def _is_periodic(self) -> bool:
        """Tell "every hour, if it's warm, ..." from "if it's left open, tell me every hour"."""
        opens = self._clause.terms[0].kind == "every" and self._clause.terms[0].leading
        if opens and not any(term.marker in ("when", "while", "after") for term in self._terms):
            return True
        return not self._firing and not (self._first.note and self._terms)

    def _could_be_either(self) -> bool:
        effects = self._clause.effects
        plain = all(
            polarity(each) and each.mood is not Mood.FORBID and not (each.limit or each.lasting or each.delay)
            for each in effects
        )
        return plain and not self._until and not any(is_sudden(fact) for term in self._firing for fact in term.facts)

    def _stands(self) -> bool:
        """Say whether the effects are a standing rule, rather than something done at a moment."""
        first, firing = self._first, self._firing
        if any(each.note or each.flashes for each in self._clause.effects) or (
            self._until and (firing or first.mood not in (Mood.KEEP, Mood.FORBID, Mood.STATE))
        ):
            return False
        if first.mood is Mood.FORBID or first.bounds or (first.limit and not any(map(sets_off, firing))):
            return True
        if first.lasting or first.fade or (firing and first.delay):
            return False
        if any(map(sets_off, firing)):
            levels = all(isinstance(fact.claim, tree.Level) and not fact.held for term in firing for fact in term.facts)
            return self._is_only() or (first.mood is Mood.KEEP and levels and len(self._clause.effects) == 1)
        ended = any(undoes(self._clause, other) for other in self._others)
        if ended and any(is_sudden(fact) for term in self._terms for fact in term.facts):
            return False  # "It follows motion, and goes off five minutes after".
        if firing and first.actions in _RUNS and any(_is_its_hours(term) for term in self._clause.terms):
            return True  # "If it is freezing, run the heat cable from 10 to 4" ends at 4.
        if not firing:
            return first.delay > 0 or not self._is_momentary()
        resting = polarity(first) < 0
        if resting and first.mood is not Mood.KEEP and ended:
            return False
        return self._is_only() or first.mood in (Mood.KEEP, Mood.STATE) or (first.mood is Mood.FRAGMENT and resting)

    def _is_momentary(self) -> bool:
        """Tell "open the blinds in the morning" and "turn it on after six" from "turn the lamp on at night"."""
        first = self._first
        stopped = any(undoes(self._clause, other) and is_timed(other) for other in self._others)
        if (
            len(self.slots) != 1
            or (first.mood not in (Mood.ORDER, Mood.FRAGMENT) and not (stopped and not self.slots[0].part))
            or any(term.marker != "unless" for term in self._terms)
        ):
            return False
        kinds, verbs = {term.kind for term in self._clause.terms}, {action.verb for action in first.actions}
        paired = any(overlap(nouns_of(self._clause), nouns_of(other)) for other in self._others)
        if "after" in kinds and kinds.isdisjoint({"until", "before"}):
            return polarity(first) >= 0 and not self._is_only()
        part = self.slots[0].part
        by_day = part in _LANDMARKS and not (Verb.SET in verbs and paired)
        return bool(part) and (by_day or (first.mood is Mood.ORDER and not verbs & {Verb.TURN_ON, Verb.SET, Verb.RUN}))

    def _is_only(self) -> bool:
        """Say whether the rule is "on only when ..."."""
        first, terms = (
            self._first,
            [term for term in self._clause.terms if term.kind != "daily" and term.marker != "unless"],
        )
        said = bool(first.flags & {"only", "and only then"}) or all(term.only for term in terms)
        facts = [fact for term in self._firing for fact in term.facts]
        comes_on = first.mood is Mood.ORDER and any(fact.happens for fact in facts)
        starts = all(action.verb in STARTING for action in first.actions)
        return (
            said
            and bool(terms)
            and starts
            and not (comes_on or any(map(is_sudden, facts)) or first.lasting or first.limit)
        )

    def _hours(self) -> Facts:
        facts = in_slots([slot for slot in self.slots if not slot.at])
        lingers = any(term.marker == "lingering" for term in self._clause.terms)
        return (
            tuple(tuple(lingering(each) for each in options if isinstance(each, Fact)) for options in facts)
            if lingers
            else facts
        )

    def _whenever(
        self, triggers: list[tree.Trigger], terms: list[Term], slot: Slot | None = None, delay: float = 0
    ) -> tree.Whenever:
        effects = self._clause.effects
        if (
            self._first.mood is Mood.KEEP
            and self._first.lasting
            and delay == 0
            and any(term.marker == "after" for term in self._firing)
        ):
            delay = self._first.lasting
        if (
            (self._first.mood is Mood.KEEP or ("may" in self._first.flags and self._first.actions[0].verb is Verb.RUN))
            and delay
            and polarity(self._first) > 0
            and not any(is_sudden(each) for each in triggers if isinstance(each, Fact))
        ):
            # "It stays on for ten minutes after the light goes off".
            effects = [
                replace(self._first, actions=(CAUSES[OPPOSITES[status_after(self._first.actions)]],), lasting=0),
                *effects[1:],
            ]
        if "every" in self._often and self._terms and all(term.marker == "while" for term in self._terms):
            delay = self._often["every"]  # "Remind me every 15 minutes while it's open" doesn't start at once.
        after = 0.0
        match triggers:
            case [Fact(tree.Detection(), negated=True, held=0) as quiet] if delay:
                triggers, delay = [replace(quiet, held=delay)], 0
            case [Fact(held=0)] if any(term.marker in ("if", "unless") and term.facts for term in terms):
                after, delay = delay, 0  # The conditions are for when the time is up.
        steps = steps_of(effects, [fact for term in self._terms for fact in term.facts], self._calendar.household)
        times = tuple((fact,) for fact in slot.facts) if slot else self._hours()
        return tree.Whenever(
            tuple(dict.fromkeys(map(plainest, triggers))),
            conditions((*(term.facts for term in terms), *times)),
            (tree.Delay(delay), *steps) if delay else steps,
            (
                *([slot.until] if slot and slot.until else []),
                *(each for each in map(plainest, self._until) if isinstance(each, Fact)),
            ),
            self._often.get("every", 0),
            self._often.get("cooldown", 0),
            after=after,
        )

    def _scheduled(self) -> Iterator[tree.Whenever]:
        order = self._clause.terms.index
        first_at = next(term for term in self._clause.terms if term.kind == "at")
        # "At 11, or when everyone has left".
        also = [
            term
            for term in self._asked
            if (link := max(term, first_at, key=order).link) == "or"
            or (link == "and" and _is_another_cue(term, comes_first=order(term) < order(first_at)))
            if not all(map(is_outlook, term.facts))
        ]
        rest = [term for term in self._terms if term not in also]
        facts = [fact for term in rest if term.marker in ("when", "after") for fact in term.facts]
        facts += [fact for term in rest if term.unmarked for fact in term.facts if is_sudden(fact)]
        if (
            any(term.delay for term in rest)
            or any(is_sudden(each) or each.happens for each in facts)
            or not all(slot.at for slot in self.slots)
        ):
            raise UnsoundError
        if self._first.mood is Mood.FORBID and len(self._clause.effects) == 1 and "describes" not in self._first.flags:
            raise UnsoundError
        by_facts: dict[tuple[tuple[Fact, ...], Time | None], list[tree.Trigger]] = {}
        for slot in self.slots:
            assert slot.at
            by_facts.setdefault((tuple(self._next_day(fact, slot.at) for fact in slot.facts), slot.until), []).append(
                slot.at
            )
        events = [fact for term in also for fact in term.facts]
        for (days, until), times in by_facts.items():
            terms = [self._since_morning(term, times[0]) for term in rest]
            joins = len(by_facts) == 1 and not days
            leading = bool(also) and order(also[0]) < order(first_at)
            triggers = ([*events, *times] if leading else [*times, *events]) if joins else times
            statement = self._whenever(triggers, terms, Slot(None, list(days), until))
            yield statement
            yield from not_before(statement)
        if events and not joins:
            yield self._whenever(list(events), rest)

    def _since_morning(self, term: Term, at: tree.Trigger) -> Term:
        """Read "tell me if there's no motion by 10"."""
        match term.facts:
            case [Fact(tree.Detection(Sign.MOTION), negated=True, held=0) as quiet] if (
                self._first.note and term.marker != "unless"
            ):
                if isinstance(at, Time) and isinstance(at.base, Clock) and "by" in self._calendar.words:
                    self._calendar.notes.append("it counts from 05:00")
                    return replace(term, said=(replace(quiet, held=(seconds_of(at) - seconds_of(_EARLY)) % DAY),))
        return term

    def _next_day(self, fact: Fact, at: Time) -> Fact:
        """Move the end of "on Fridays, on at 23:00 and off at 01:00" to Saturday."""
        shared = [term.timing for term in self._clause.terms if term.marker == "shared" and term.timing]
        if (
            isinstance(fact.claim, tree.Weekdays)
            and shared
            and not any(is_small_hours(at, each.name) for each in shared)
            and self._since
            and seconds_of(at) < seconds_of(self._since)
        ):
            return Fact(tree.Weekdays(tuple(sorted((day + 1) % 7 for day in fact.claim.days))))
        return fact

    def _reacting(self) -> Iterator[tree.Whenever]:
        if self._first.lasting and not (
            self._firing or any(is_sudden(fact) for term in self._terms for fact in term.facts)
        ):
            raise UnsoundError  # "On as long as the door is open, plus two minutes" is no timer from its opening.
        firing = (
            self._firing
            or [term for term in self._terms if term.marker != "unless" and not all(map(is_time, term.facts))][:1]
        )
        if lapse := self._lapse(firing):
            yield lapse
            return
        for (rest, delay), triggers in triggers_of(self._terms, firing).items():
            yield with_lasting(self._whenever(triggers, list(rest), delay=delay), firing)

    def _lapse(self, firing: list[Term]) -> tree.Whenever | None:
        """Read "tell me if there's no motion between 6 and 10", which can only be known at 10."""
        match [fact for term in firing for fact in term.facts], [fact for slot in self.slots for fact in slot.facts]:
            case [Fact() as quiet], [Fact(tree.Hours(start, end, days)), *more] if self._first.note and is_an_absence(
                quiet, self._calendar.words
            ):
                if is_open(start) or not all(isinstance(each.base, Clock) for each in (start, end)):
                    raise UnsoundError
                facts = [
                    replace(quiet, held=(seconds_of(end) - seconds_of(start)) % DAY),
                    *([Fact(tree.Weekdays(days))] if days else []),
                    *more,
                ]
                return self._whenever([end], [term for term in self._terms if term not in firing], Slot(None, facts))
        return None

    def _at_the_start(self) -> tree.Whenever:
        match self.slots:
            case [Slot(facts=[Fact(tree.Hours(start, _, days), negated=False), *more], part=part)]:
                facts = [*([Fact(tree.Weekdays(days))] if days else []), *more]
                return self._whenever(
                    [Time(_LANDMARKS[part]) if part in _LANDMARKS else start], self._terms, Slot(None, facts)
                )
        return self._whenever([], self._terms)

    def _standing(self, priority: Priority | None) -> Iterator[tree.Statement]:
        first, terms = self._first, self._clause.terms
        forbids = first.mood is Mood.FORBID
        if (
            self._often
            or any(term.delay for term in terms)
            or (forbids and any(_is_passing(term) for term in self._firing))
        ):
            raise UnsoundError
        hours = [fact for term in terms for fact in term.facts if isinstance(fact.claim, tree.Hours)]
        if first.mood is Mood.ORDER and polarity(first) > 0 and any(each.negated for each in hours):
            raise UnsoundError  # "Start it not before 8" is no wish to have it on from then.
        bans = forbids or polarity(first) < 0
        # In "never for more than an hour, or at night", the night is no condition of the limit.
        besides = next(
            (
                terms[at:]
                for at, term in enumerate(terms)
                if first.limit
                and (term.link == "or" or (term.link == "and" and (term.only or term.marker == "unless")))
            ),
            [],
        )
        own = terms[: len(terms) - len(besides)]
        said = [term for term in own if term.facts and term.marker != "until"]
        facts = occasions(own, self._calendar, bans=bans) or (
            *(term.facts for term in said),
            *(() if besides else self._hours()),
        )
        facts = (*facts, *(denied((tuple(self._until),)) if self._until else ()))
        for effect in self._clause.effects:
            if besides:
                extra = facts_of(besides, self._calendar)
                outside = extra if besides[0].link == "or" else denied(extra)
                yield from (tree.Ban(noun, status_after(effect.actions), conditions(outside)) for noun in effect.nouns)
            if self._is_only():
                yield from self._only(effect, facts)
            else:
                yield from self._demand(effect, conditions(by_night(facts)), priority)

    def _only(self, effect: Effect, facts: Facts) -> Iterator[tree.Statement]:
        """Yield what "only when" comes to: a ban at all other times, and perhaps a schedule."""
        exempt = tuple(term.facts for term in self._terms if term.marker == "unless")
        allowed = tuple(options for options in facts if options not in exempt)
        status = status_after(effect.actions)
        yield from (tree.Ban(noun, status, conditions((*denied(allowed), *exempt))) for noun in effect.nouns)
        levels = any(isinstance(fact.claim, tree.Level) for term in self._terms for fact in term.facts)
        is_wanted = "and only then" in effect.flags or not {"need", "needs"}.isdisjoint(self._calendar.words)
        if "may" not in effect.flags and (levels or (is_wanted and not self._terms)):
            yield from self._demand(replace(effect, mood=Mood.STATE), conditions(facts), None)

    def _demand(
        self, effect: Effect, when: tuple[tree.Condition, ...], priority: Priority | None
    ) -> Iterator[tree.Statement]:
        unbars = any(action.verb in (Verb.UNLOCK, Verb.DISARM) for action in effect.actions)
        permits = "may" in effect.flags and (unbars or not (self._calendar.lenient or "let" in self._calendar.words))
        if effect.forbids or effect.note or effect.fade or effect.lasting or (effect.bounds and effect.limit):
            raise UnsoundError
        if effect.bounds:
            yield from (tree.Bound(level_of(effect, noun), when, effect.using) for noun in effect.nouns)
        elif "together" in effect.flags:
            yield _apart(effect, when, priority)
        elif effect.mood is Mood.FORBID or effect.limit:
            if effect.delay or (effect.mood is not Mood.FORBID and effect.actions[0].verb in RESTING):
                raise UnsoundError
            if "verbless" in effect.flags and not (when or effect.limit):
                raise UnsoundError
            yield from (tree.Ban(noun, status_after(effect.actions), when, effect.limit) for noun in effect.nouns)
        elif effect.delay:
            # "It should turn itself off after 45 minutes".
            if polarity(effect) >= 0:
                raise UnsoundError
            yield from (
                tree.Ban(noun, OPPOSITES[status_after(effect.actions)], when, effect.delay) for noun in effect.nouns
            )
        elif overlap(effect.nouns, tuple(filter(None, map(_switched, when)))):
            raise UnsoundError  # What must be on or off for the rule to apply is not what it switches.
        elif not when and effect.mood not in (Mood.KEEP, Mood.STATE):
            yield self._whenever([], [])
        elif permits and polarity(effect) > 0 and effect.mood is not Mood.ORDER:
            raise UnsoundError  # That something may be on is no wish to switch it on.
        else:
            yield from (
                tree.Standing(order, when, _is_firm(effect))
                for order in orders_of(replace(effect, actions=_as_states(effect.actions)))
            )


def _follows_motion(effect: Effect, firing: list[Term]) -> bool:
    """Spot "hall light on motion", which can only mean to switch it on."""
    facts = [fact for term in firing for fact in term.facts]
    moves = all(getattr(each.claim, "sign", None) is Sign.MOTION and not each.negated for each in facts)
    return bool(facts) and moves and all("light" in split_kinds(phrase_of(each).words)[0] for each in effect.nouns)


def _is_another_cue(term: Term, *, comes_first: bool) -> bool:
    """Tell "if we go out, and at 11" from "at 11, and if the door is open"."""
    return term.marker == "when" or (comes_first and all(fact.happens for fact in term.facts))


def _is_its_hours(term: Term) -> bool:
    return term.kind == "window" and not (term.leading or term.link or term.only)


def _switched(condition: tree.Condition) -> tree.Noun | None:
    claim = condition.claim if isinstance(condition, Fact) else None
    return claim.noun if isinstance(claim, tree.Is) and claim.noun.name.endswith(" mode") else None


def _as_states(actions: tuple[Action, ...]) -> tuple[Action, ...]:
    return tuple(Action(Verb.TURN_ON) if action.verb in (Verb.RUN, Verb.START) else action for action in actions)


def _is_firm(effect: Effect) -> bool:
    """Say whether people are to be overruled. Nobody wants the blinds to fight them, unless they said "keep"."""
    if "soft" in effect.flags or effect.mood is Mood.KEEP:
        return "soft" not in effect.flags
    shades = any("shade" in split_kinds(phrase_of(noun).words)[0] for noun in effect.nouns)
    return polarity(effect) < 0 and not (shades and effect.mood is not Mood.STATE)


def _is_passing(term: Term) -> bool:
    """Spot "don't open the garage when I get home", which doesn't mean to keep it shut while I am in."""
    events = [fact for fact in term.facts if fact.happens]
    arrives = any(term.unmarked or (isinstance(each.claim, tree.Presence) and not each.negated) for each in events)
    return arrives or any(is_sudden(fact) and not _is_a_danger(fact) for fact in term.facts)


def _is_a_danger(fact: Fact) -> bool:
    return isinstance(fact.claim, tree.Detection) and fact.claim.sign not in (Sign.MOTION, Sign.UNUSUAL)


def _apart(effect: Effect, when: tuple[tree.Condition, ...], priority: Priority | None) -> tree.Statement:
    if effect.mood is not Mood.FORBID or len(effect.nouns) != 2 or status_after(effect.actions) is not Status.ON:
        raise UnsoundError
    if priority is None:
        return tree.Exclusion(*effect.nouns, when)
    losers = [noun for noun in effect.nouns if same(noun, priority.noun) != priority.wins]
    if len(losers) != 1:
        raise UnsoundError
    winner = next(noun for noun in effect.nouns if noun != losers[0])
    return tree.Ban(losers[0], Status.ON, (Fact(tree.Is(winner, Status.ON)), *when))


def _leaning(clause: Clause, since: Time | None) -> Leaning:
    """Return what a clause's effects suggest about "at 7"."""
    effects = [each for each in clause.effects if each.actions and each.mood is not Mood.FORBID]
    if (
        any(
            getattr(fact.claim, "zone", "") == tree.HOME and fact.negated
            for term in clause.terms
            for fact in term.facts
        )
        and not effects
    ):
        return Leaning(DayPart.EVENING, range(1, 12))  # "Tell me if Sam isn't home by 9".
    claims = [fact.claim for term in clause.terms for fact in term.facts]
    looks_ahead = any(isinstance(each, tree.Weather) and each.day == 0 for each in claims)
    if not effects and (looks_ahead or any(getattr(each, "zone", tree.HOME) != tree.HOME for each in claims)):
        return Leaning(hours=range(7, 10))  # "If rain is forecast today", "if Sam isn't at school".
    if not effects:
        return Leaning(since=since)
    words, verb = [phrase_of(noun).words for noun in effects[0].nouns], effects[0].actions[0].verb
    covers = any({"shade", "garage", "gate"}.intersection(split_kinds(each)[0]) for each in words)
    if all(polarity(each) < 0 for each in effects):
        return Leaning(DayPart.EVENING, range(6 if covers else 9, 12), None if covers else since)
    if verb is Verb.CLEAN or (verb in STARTING and "roams" in effects[0].flags):
        return Leaning(hours=range(9, 12))
    if polarity(effects[0]) > 0 and (
        covers or effects[0].fade or verb is Verb.OPEN or any(has_any(each, _MORNING_THINGS) for each in words)
    ):
        return Leaning(hours=range(5, 10))
    return Leaning(since=since)
