"""Read a rule that spells out when an appliance is done: "it has been running, and then stays under 5 W"."""

from dataclasses import replace

from ...text.tokens import stems
from ..grammar.nouns import is_pronoun
from ..grammar.said import Effect, Pending, Said, Term
from ..ground.phrase import MEASURES, phrase_of
from ..ground.upkeep import is_appliance
from ..tree import Fact, Is, Level, Noun, Status

_WATTS = ("W", "kW")
_OF_A_CYCLE = (Status.FINISHED, Status.RUNNING, Status.ON)
_STAND_INS = {*MEASURES, stems("machine"), stems("load"), stems("plug")}


def with_cycle_spelled_out(items: list[Effect | Term], spoken_of: list[Noun]) -> list[Effect | Term]:
    """Let the fall in power stand for all else that is said of the cycle. It can only fall after it was higher."""
    terms = [each for each in items if isinstance(each, Term)]
    falls = [(term, found) for term in terms if len(term.said) == 1 and (found := _fall(term.said[0]))]
    named = [*(noun for term in terms for said in term.said if (noun := _noun(said))), *spoken_of]
    appliance = next((each for each in named if is_appliance(phrase_of(each))), None)
    if len(falls) != 1 or not appliance:
        return items
    (term, (level, held)), cycle = falls[0], [each for each in terms if _is_of_the_cycle(each)]
    if not cycle and term.marker != "defines":
        return items
    fall = Term("when", (Fact(replace(level, noun=appliance) if _stands_in(level.noun) else level, held=held),))
    first = min(items.index(each) for each in (term, *cycle))
    is_done = any(_status(said) is Status.FINISHED for each in cycle for said in each.said) or term.marker == "defines"
    result: list[Effect | Term] = []
    for at, each in enumerate(items):
        if at == first:
            result.append(replace(fall, link=each.link))
        elif isinstance(each, Effect):
            result.append(_worded(each, appliance) if is_done else each)
        elif each is not term and each not in cycle:
            result.append(each)
    return result


def _noun(said: Said) -> Noun | None:
    return said.noun if isinstance(said, Pending) else getattr(said.claim, "noun", None)


def _status(said: Said) -> Status | None:
    if isinstance(said, Pending):
        word = said.predicate.word
        return Status(word) if word in Status and not (said.denied or said.predicate.negated) else None
    return said.claim.status if isinstance(said.claim, Is) and not said.negated else None


def _level(said: Said) -> tuple[Level, float] | None:
    """Return what is said of a reading in watts, and for how long."""
    if isinstance(said, Fact):
        found = (said.claim, said.held) if isinstance(said.claim, Level) and not said.negated else None
    elif (bounds := said.predicate.bounds) and not (said.denied or said.predicate.negated or said.predicate.than):
        found = Level(said.noun, bounds.above, bounds.below, bounds.unit, bounds.inclusive), said.predicate.held
    else:
        found = None
    return found if found and found[0].unit in _WATTS else None


def _fall(said: Said) -> tuple[Level, float] | None:
    found = _level(said)
    return found if found and found[0].above is None else None


def _stands_in(noun: Noun) -> bool:
    return is_pronoun(noun) or phrase_of(noun).words in _STAND_INS


def _is_of_the_cycle(term: Term) -> bool:
    """Spot "it is done", "it has been running", "it was above 100 W" and "when that happens"."""
    if len(term.said) != 1 or term.marker in ("unless", "until"):
        return term.kind == "then" or term.marker == "breach"
    said = term.said[0]
    noun, level = _noun(said), _level(said)
    is_about_it = noun is not None and (_stands_in(noun) or is_appliance(phrase_of(noun)))
    return is_about_it and (_status(said) in _OF_A_CYCLE or bool(level and level[0].below is None))


def _worded(effect: Effect, appliance: Noun) -> Effect:
    """Give a message the news, which the reading wouldn't tell."""
    note = effect.note
    if not note or note.text or note.values or note.asks:
        return effect
    return replace(effect, note=replace(note, text=f"The {appliance.name} has finished"))
