"""How facts and effects bear on each other, as far as their words tell."""

from collections.abc import Sequence
from dataclasses import replace

from ...meaning import Action, Setting, Unit, Verb
from ...names.kinds import split_kinds
from .. import tree
from ..grammar.said import Effect, Mood, Term
from ..ground.forecasts import is_forecast
from ..ground.phrase import phrase_of
from ..tree import Fact, Noun, Quantity, Sign, Status
from .clauses import Clause

STARTING = (Verb.TURN_ON, Verb.START, Verb.RUN, Verb.PLAY, Verb.CLEAN, Verb.OPEN, Verb.UNLOCK, Verb.DISARM)
RESTING = (Verb.TURN_OFF, Verb.STOP, Verb.PAUSE, Verb.DOCK, Verb.CLOSE, Verb.LOCK, Verb.ARM)
_LIGHTS = (Setting.BRIGHTNESS, Setting.COLOUR, Setting.WARMTH, Setting.SPEED)
_WAYS_IN = ("door", "garage", "gate")
_SUDDEN = (Status.FINISHED, Status.CHANGED, Status.CANCELLED, Status.OFFLINE, Status.TRIGGERED)


def is_time(fact: Fact) -> bool:
    """Say whether a fact is about the clock or the calendar."""
    return isinstance(fact.claim, tree.Hours | tree.Weekdays | tree.Season) or fact.claim is tree.Occasion.WORKDAY


def is_outlook(fact: Fact) -> bool:
    """Say whether a fact is about a whole day's forecast or events, and so has to be looked up at some moment."""
    if isinstance(fact.claim, tree.Level):
        return is_forecast(phrase_of(fact.claim.noun))
    return getattr(fact.claim, "day", None) is not None


def is_an_absence(fact: Fact, words: Sequence[str]) -> bool:
    """Spot "there is no motion" and "it hasn't been opened", which some hours can only show once they are over."""
    unopened = getattr(fact.claim, "status", None) is Status.OPEN and "opened" in words
    return fact.negated and not (fact.happens or fact.held) and (unopened or isinstance(fact.claim, tree.Detection))


def is_sudden(fact: Fact) -> bool:
    """Say whether a fact can only be an event, however it is put."""
    if fact.by or fact.times or fact.in_total:
        return True
    match fact.claim:
        case tree.Press() | tree.Scan() | tree.Change():
            return True
        case tree.Detection(sign) if not fact.negated and not fact.held:
            return sign is not Sign.PRESENCE
        case tree.Is(_, status) if not fact.negated and not fact.held:
            return status in _SUDDEN
    return False


def is_event(fact: Fact) -> bool:
    """Say whether a fact happens, rather than is so."""
    return fact.happens or bool(fact.held) or is_sudden(fact)


def lasts(fact: Fact) -> bool:
    """Say whether a fact may already be so when others come true."""
    return not is_sudden(fact) and (
        not fact.happens or bool(fact.held) or isinstance(fact.claim, tree.Level | tree.Comparison)
    )


def sets_off(term: Term) -> bool:
    """Say whether a circumstance says at what moment to act."""
    if term.timing:
        return term.kind in ("at", "every", "restart")
    return bool(term.facts) and (
        term.marker == "after" or (term.marker in ("when", "if") and any(map(is_event, term.facts)))
    )


def has_event(clause: Clause) -> bool:
    """Say whether something sets a clause off."""
    return any(map(sets_off, clause.terms))


def reacts(clause: Clause) -> bool:
    """Say whether a clause is done at a moment, be that an event or the start of a state."""
    asked = any(term.facts and term.marker in ("when", "if") for term in clause.terms)
    return has_event(clause) or (asked and clause.first.mood is Mood.ORDER)


def is_timed(clause: Clause) -> bool:
    """Say whether the clock sets a clause off."""
    return any(term.kind == "at" for term in clause.terms)


def subject(fact: Fact) -> Noun | None:
    """Return the thing that a fact is about."""
    claim = fact.claim
    return claim.noun if isinstance(claim, tree.Is | tree.Option | tree.Level | tree.Change | tree.Press) else None


def same(one: Noun, other: Noun) -> bool:
    """Say whether two nouns name one thing, as "the garage light" and "the light" do."""
    first, second = sorted(((*each.where, *each.words) for each in map(phrase_of, (one, other))), key=len)
    return (bool(first) and (second[-len(first) :] == first or second[:-1] == first)) or one == other


def as_a_whole(noun: Noun) -> Noun:
    """Return all that a noun takes in. In "if any door is unlocked, lock it", each is to be locked."""
    return replace(noun, quantity=Quantity.EVERY) if noun.quantity is Quantity.ANY else noun


def overlap(ours: Sequence[Noun], theirs: Sequence[Noun]) -> bool:
    """Say whether two lists of nouns have a thing in common."""
    return any(same(one, other) for one in ours for other in theirs)


def nouns_of(clause: Clause) -> tuple[Noun, ...]:
    """Return what a clause acts on."""
    return tuple(noun for effect in clause.effects if not effect.note for noun in effect.nouns)


def watched(clause: Clause) -> tuple[Noun, ...]:
    """Return what a clause's facts are about."""
    return tuple(noun for term in clause.terms for fact in term.facts if (noun := subject(fact)))


def is_setting(effect: Effect) -> bool:
    """Say whether an effect only says how bright, or of what colour."""
    return bool(effect.actions) and all(map(_lights, effect.actions)) and effect.mood is not Mood.FORBID


def _lights(action: Action) -> bool:
    return action.verb is Verb.SET and (
        action.setting in _LIGHTS or (not action.setting and action.unit is Unit.PERCENT)
    )


def polarity(effect: Effect) -> int:
    """Return 1 for an effect that leaves things going, -1 for one that leaves them at rest, and 0 for any other."""
    if not effect.actions or effect.flashes:
        return 0
    action = effect.actions[0]
    way = {Verb.RAISE: 1, Verb.LOWER: -1}.get(action.verb, 0) * (action.value is None)
    way = 1 if action.verb in STARTING or _lights(action) else -1 if action.verb in RESTING else way
    return -way if effect.mood is Mood.FORBID or (effect.limit and way > 0) else way


def undoes(clause: Clause, earlier: Clause) -> bool:
    """Say whether a clause ends what an earlier one begins, or the reverse."""
    return any(
        overlap(one.nouns, other.nouns) and polarity(one) * polarity(other) < 0
        for one in clause.effects
        for other in earlier.effects
    )


def lets_in(effect: Effect) -> bool:
    """Say whether an effect unlocks, disarms, or opens what sounds like a way in."""
    if not effect.actions or effect.mood is Mood.FORBID:
        return False
    kinds = {kind for noun in effect.nouns for kind in split_kinds(phrase_of(noun).words)[0]}
    verb = effect.actions[0].verb
    if verb is Verb.TURN_OFF:
        return any(phrase_of(noun).words[-1:] == ("alarm",) for noun in effect.nouns)
    return verb in (Verb.UNLOCK, Verb.DISARM) or (verb in (Verb.OPEN, Verb.RAISE) and not kinds.isdisjoint(_WAYS_IN))


def is_demand(effect: Effect) -> bool:
    """Say whether an effect says how things must be, so that it can be breached."""
    return not effect.note and bool(effect.mood in (Mood.FORBID, Mood.KEEP) or effect.limit)
