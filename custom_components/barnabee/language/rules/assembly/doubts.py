"""Spot readings that fit the words but are seldom what was meant. They are only offered."""

from itertools import groupby, pairwise, takewhile

from ...meaning import Verb
from ...names.kinds import KIND_OF_PHRASE
from ..form import DAY
from ..grammar.said import STATUS_AFTER, Effect, Link, Mood, Piece, Remark, Term
from ..grammar.words import PAUSES, Passage
from ..ground.phrase import phrase_of
from ..tree import (
    Ban,
    Detail,
    Detection,
    Fact,
    Is,
    Noun,
    Order,
    Quantity,
    Sign,
    Standing,
    Statement,
    Status,
    Step,
    Time,
    Whenever,
    opposite,
)
from ..uses import walk
from .clauses import Clause
from .relations import is_time, is_timed, lets_in, overlap
from .slots import UnsoundError

_SELDOM_FOR_GOOD = (Verb.TURN_OFF, Verb.STOP, Verb.UNLOCK, Verb.DISARM)
_LEFT_SO = {Verb.UNLOCK: ("unlock", "unlocked"), Verb.DISARM: ("disarm", "disarmed")}


def has_loose_ends(pieces: tuple[Piece, ...], passage: Passage) -> bool:
    """Say whether some pieces fit together only because a part of a sentence was lost, or taken for an order."""
    sentences = [tuple(run) for is_stop, run in groupby(pieces, lambda each: each == Link(".")) if not is_stop]
    return (
        any(each[-1] in (Link("and"), Link("or")) or _runs_into_a_value(each) for each in sentences)
        or any(map(_leads_nowhere, sentences[1:]))
        or any(link == Link("or") and _is_a_lone_value(each) for link, each in pairwise(pieces))
        or any(_is_governed(each, passage) for each in pieces if isinstance(each, Effect))
    )


def _is_a_lone_value(piece: Piece) -> bool:
    """Spot the "away" of "when it is armed, home or away", read as an order."""
    is_bare = isinstance(piece, Effect) and not piece.nouns and piece.mood is Mood.FRAGMENT
    return is_bare and any(isinstance(each.value, str) for each in getattr(piece, "actions", ()))


def _runs_into_a_value(sentence: tuple[Piece, ...]) -> bool:
    """Spot "when it comes off Party, lock up", where the end of the condition was read as an order."""
    match sentence:
        case (*_, Term(said=[_, *_], marker="when"), Link("then")):
            return True  # "Whenever there is motion after that".
        case (Term(said=[_, *_]), Effect((), mood=Mood.FRAGMENT), Link(","), Effect(mood=Mood.ORDER), *_):
            return True
    return False


def _leads_nowhere(sentence: tuple[Piece, ...]) -> bool:
    """Spot a condition whose outcome was set aside. It would take a step from the sentence before."""
    match sentence:
        case (Term("if" | "when", only=False), *rest) if any(isinstance(each, Remark) for each in rest):
            return not any(isinstance(each, Effect) for each in rest)
    return False


def _is_governed(effect: Effect, passage: Passage) -> bool:
    """Spot "not in guest mode" read as an order for guest mode. It has no verb, and the "in" was passed over."""
    names = {word for noun in effect.nouns for word in noun.name.casefold().split()[:1]}
    places = [at for at, word in enumerate(passage.words) if word in names]
    is_verbless = effect.mood is Mood.FORBID and not (effect.actions or effect.note or effect.bounds)
    places = [at - (passage.words[at - 2 : at] in (("at", "the"), ("in", "the"))) for at in places]
    return is_verbless and bool(places) and all(at > 0 and passage.is_a("preposition", at - 1) for at in places)


def opens_in_passing(clauses: list[Clause]) -> bool:
    """Say whether the house would be opened by words that could as well tell how it is: "door unlocked at 3, lamp on".

    Raises `UnsoundError` if they surely do: with an arrow after them, or with no verb and no moment to act at.
    """
    effects = [effect for clause in clauses for effect in clause.effects]
    doubtful = False
    for clause in clauses:
        has_a_cause = any(term.facts and term.marker != "unless" for term in clause.terms)
        has_hours = any(term.kind == "window" for term in clause.terms)
        for effect in filter(lets_in, clause.effects):
            others = any(not overlap(effect.nouns, each.nouns) for each in effects)
            is_bare, is_wanted = "bare" in effect.flags, effect.mood in (Mood.KEEP, Mood.STATE)
            is_a_heading = effect is effects[0] and [each.link for each in effects[1:2]] == ["?"]
            is_vague = not (has_a_cause or is_timed(clause) or (has_hours and not others))
            if (is_a_heading and not any(term.leading and term.facts for term in clause.terms)) or (
                is_bare and is_vague
            ):
                raise UnsoundError
            doubtful |= (is_bare and others and not has_a_cause) or (is_vague and bool(clause.terms) and not is_wanted)
    return doubtful


def is_doubtful(statement: Statement, remarks: list[Remark], passage: Passage) -> bool:
    """Say whether a statement should be chosen by its writer, rather than proposed."""
    if any(_is_theirs(node, passage) for node in walk(statement) if isinstance(node, Noun)):
        return True
    match statement:
        case Ban(Noun("", "")) if "anything" in passage.words:
            return True  # "Don't turn anything on" restrains the rule, and not the household.
        case Whenever([Time()], steps=steps, until=until) if any(
            getattr(each, "lasting", 0) >= DAY for each in steps
        ) or any(isinstance(each, Fact) and is_time(each) for each in until):
            return True  # "For two weeks" and "until Friday" say how long the rule holds, and not its run.
        case Whenever(steps=steps) if any(isinstance(one, Order) and one == other for one, other in pairwise(steps)):
            return True  # Nobody asks for the same twice, so something was said of it that got lost.
        case Whenever(steps=steps) if any(_only_leaves_open(each, passage) for each in steps):
            return True
        case Ban(_, _, conditions) if "start" in passage.words and any(
            isinstance(each, Fact) and each.negated and each.held and isinstance(each.claim, Is) for each in conditions
        ):
            return True  # "Only start it after three minutes" may ask for the start as well.
        case Ban(_, status, (), 0):
            # Nobody has a stove that may never be on: "never be left on" has lost its point.
            return status is Status.ON or _is_qualified(remarks, passage)
        case Standing(order, ()):
            opens = order.actions[0].verb is Verb.OPEN and "be" not in passage.words and "keep" not in passage.words
            return opens or order.actions[0].verb in _SELDOM_FOR_GOOD or _is_qualified(remarks, passage)
        case Whenever([Time()], (), steps) if any(Detail.READING in getattr(each, "values", ()) for each in steps):
            return True  # The clock has no reading to tell.
        case Whenever(triggers, steps=steps):
            orders = (each for each in steps if isinstance(each, Order))
            facts = [each for each in triggers if isinstance(each, Fact)]
            return any(_lets_anyone_in(fact, order) or _is_idle(fact, order) for order in orders for fact in facts)
    return False


def _only_leaves_open(step: Step, passage: Passage) -> bool:
    """Spot "leave the back door unlocked", which is no wish to unlock it."""
    verbs = {action.verb for action in step.actions} if isinstance(step, Order) else set()
    return any(
        verb in verbs and state in passage.words and plain not in passage.words
        for verb, (plain, state) in _LEFT_SO.items()
    ) and any(pair in (("leave", "the"), ("leave", "it"), ("leave", "them")) for pair in pairwise(passage.words))


def _is_theirs(noun: Noun, passage: Passage) -> bool:
    """Spot "their lamps", read as all the lamps because nothing says whose they are."""
    is_a_kind = not noun.place and phrase_of(noun).plural and phrase_of(noun).words in KIND_OF_PHRASE
    return is_a_kind and ("their", noun.name.casefold()) in pairwise(passage.words)


def _is_qualified(remarks: list[Remark], passage: Passage) -> bool:
    """Spot words that were passed over but say in which cases a rule holds: "by accident", "for strangers"."""
    aside = {at for remark in remarks for at in range(remark.start, remark.end)}
    # What follows an "if" is the remedy, which may well be "at once".
    demand = takewhile(lambda at: passage.words[at] not in ("if", "when", "whenever"), range(len(passage.words)))
    own = (at for at in demand if at not in aside)
    return any(passage.is_a("manner", at) or passage.is_a("unprompted", at) for at in own) or any(
        passage.is_a("concession", each.start)
        or (each.start and passage.words[each.start] in ("for", "to") and passage.words[each.start - 1] not in PAUSES)
        for each in remarks
    )


def _lets_anyone_in(fact: Fact, order: Order) -> bool:
    """Spot "unlock when it sees me". A sensor can't tell who it is."""
    senses = isinstance(fact.claim, Detection) and fact.claim.sign in (Sign.MOTION, Sign.PRESENCE)
    return senses and order.actions[0].verb in (Verb.UNLOCK, Verb.DISARM)


def _is_idle(fact: Fact, order: Order) -> bool:
    """Spot "turn the lamps off when they are not in use", read as when they are not on."""
    is_on = Fact(Is(order.noun, Status.ON))
    turns_off = STATUS_AFTER.get(order.actions[0].verb) is Status.OFF
    return turns_off and order.noun.quantity is Quantity.THE and fact == opposite(is_on)
