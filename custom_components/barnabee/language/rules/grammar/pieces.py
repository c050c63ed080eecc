"""The actions of `en/rules/passage.yaml`. Each returns one or more pieces."""

from dataclasses import replace
from itertools import takewhile
from typing import Any

from ...meaning import Action, Verb
from ...parse.chart import Costed
from ...text.tokens import stems
from .. import tree
from ..assembly.slots import time_facts
from ..ground.phrase import phrase_of
from ..tree import Fact, Noun
from .claims import sign_of
from .commands import Outcome, actions_of
from .effects import NO_LEAD, Lead
from .facts import Amount, about, detailed, detection, done_to, of_things, reaches
from .nouns import in_place, is_pronoun
from .said import (
    ALONG_WITH,
    IT,
    Bounds,
    Effect,
    Facts,
    Flag,
    Link,
    Mood,
    Narrowing,
    Note,
    Nouns,
    Pending,
    People,
    Piece,
    Predicate,
    Term,
    Timing,
    Topic,
    denied,
)
from .words import PAUSES, Passage

type Pieces = tuple[Piece, ...]

_ONCE_A_DAY = Term(timing=Timing("cooldown", numbers=(86400,)))
_SUBJECTS = ("the", "it", "i", "you", "we", "my", "our")
_FINITE = frozenset({"should", "will", "get", "gets", "comes", "come", "goes", "go", "turns", "switches", "starts"})
_BINDING = frozenset({"when", "if", "whenever", "once"})
_ACTIVE, _MOTION = Predicate("active"), Noun("motion")


def timed(timing: Timing, only: bool = False) -> Pieces:
    """Read "only on weekdays"."""
    if timing.kind == "at" and timing.numbers:
        return Term(timing=replace(timing, numbers=())), Term(timing=Timing("days", numbers=timing.numbers))
    return (Term(timing=timing, only=only),)


def place(place: Noun | str, extent: range, context: Passage) -> Pieces | None:
    """Read a place that stands apart from its noun. In "box room window", it is a part of the name."""
    if isinstance(place, str) and context.is_name_word(extent.stop):
        return None
    noun = in_place(place, context) if isinstance(place, str) else place
    return (Narrowing(noun),) if noun.place else None


def excepted(nouns: Nouns) -> Pieces | None:
    """Read exceptions that stand apart from their noun."""
    return None if any(map(is_pronoun, nouns.nouns)) else (Narrowing(Noun(besides=nouns.nouns)),)


def topic(nouns: Nouns, context: Passage) -> Pieces | None:
    """Read "Porch light:". "Wake-up time:" says when."""
    if any(each.startswith("input_datetime.") for each in context.lexicon.by_name[stems(nouns.nouns[0].name)]):
        return None
    return (
        None
        if any(is_pronoun(each) or phrase_of(each).detects or each.name.endswith(" mode") for each in nouns.nouns)
        else (Topic(nouns.nouns), Link("?"))
    )


def circumstance(marker: str, facts: Facts, only: bool = False, delay: float = 0) -> tuple[Term, ...] | None:
    """Read "when the door opens"."""
    if marker in ("unless", "skip"):
        facts = denied(facts)
    if marker == "while":  # What "is switched on" meanwhile doesn't have to come on then.
        facts = tuple(tuple(replace(f, happens=False) if isinstance(f, Fact) else f for f in each) for each in facts)
    if marker == "provided":
        marker, only = "if", True
    if len(facts) > 8 or (delay and isinstance(getattr(facts[0][0], "claim", None), tree.Hours)):
        return None
    return tuple(
        Term(marker, options, only=only, delay=delay, link="also" * bool(at)) for at, options in enumerate(facts)
    )


def marked(
    marker: str, facts: Facts, extent: range, context: Passage, only: bool = False, **aside: Timing
) -> Pieces | None:
    """Read "if, at ten, the door is open". What happens "first" does so once a day."""
    terms = circumstance(marker, facts, only)
    is_presence = isinstance(getattr(facts[0][0], "claim", None), tree.Presence)
    once = "first" in context.words[extent.start : extent.stop] and not is_presence
    return terms and (*(Term(timing=each) for each in aside.values()), *terms, *[_ONCE_A_DAY] * once)


def failing(facts: Facts, **aside: Timing) -> Pieces:
    """Read "check at ten that the door is locked, and if not"."""
    return *(Term(timing=each) for each in aside.values()), *(circumstance("if", denied(facts)) or ())


def prepositional(facts: Facts, extent: range, context: Passage, only: bool = False) -> Pieces | None:
    """Read "with motion", or "with the window open", which is no event."""
    first = facts[0][0]
    word = context.words[extent.start + only]
    if isinstance(first, Pending) or isinstance(first.claim, tree.Hours | tree.Weekdays | tree.Season):
        return None
    is_found_so = word == "with" and context.words[extent[-1]] in ("open", "on", "off", "shut")
    sensed = isinstance(first.claim, tree.Detection | tree.Press) or (first.happens and not is_found_so)
    lasting = isinstance(first.claim, tree.Weather) or getattr(first.claim, "noun", IT).name.endswith("mode")
    if word not in ("with", "about", "of") and not sensed and not lasting:
        return None
    return circumstance("when" if sensed or word in ("about", "of") else "while", facts, only)


def by_doing(nouns: Nouns, timings: tuple[Timing, ...], extent: range, context: Passage, **deed: Any) -> Pieces | None:
    """Read the start of "open the door at night and the lamp comes on", which is a condition and no order."""
    words = context.words
    start = max((at + 1 for at in range(extent.start) if words[at] == "."), default=0)
    rest = list(takewhile(lambda word: word != ".", words[extent.stop :]))
    follows = rest[:1] and rest[0] in _SUBJECTS and not _FINITE.isdisjoint(rest[1:6])
    is_bound = any(each.kind == "at" for each in timings) or not _BINDING.isdisjoint(rest)
    facts = done_to(nouns, auxiliaries=(), extent=extent, context=context, whos=People(("anyone",)), **deed)
    before = words[start : extent.start]
    is_first = not before or (before[-1] == "," and (before[0] == "between" or before[:2] == ("at", "night")))
    if not (follows and facts and is_first) or is_bound:
        return None
    return *(circumstance("when", facts) or ()), *(Term(timing=each) for each in timings), Link(",")


def again_when(facts: Facts) -> Pieces | None:
    """Read "and again when it is back above 40", which sets the rule off too."""
    terms = circumstance("when", facts)
    return terms and (Link("or"), *terms)


def no_earlier(time: tree.Time, context: Passage) -> Pieces | None:
    """Read "no earlier than 7 am"."""
    facts = time_facts([Timing("before", time)], context.household)
    return circumstance("skip", facts) if facts else None


def toggled(noun: Noun, extent: range, context: Passage) -> Pieces | None:
    """Read a helper's name that says when a rule holds: "during day sleep", "on nights, ...", "earlies 6:10"."""
    words, following = context.words, context.words[extent.stop : extent.stop + 1]
    is_led = words[extent.start] in ("in", "on", "during") or words[extent.start + 1 : extent.start + 2] == ("on",)
    is_a_heading = not extent.start and bool(following) and (following[0] == "?" or following[0][0].isdigit())
    # Anything else after it may say how it is: "on nights is off".
    is_whole = not following or following[0] in (*PAUSES, "and") or following[0][0].isdigit()
    fact = Fact(tree.Is(noun, tree.Status.ON))
    return circumstance("while", ((fact,),)) if (is_led or is_a_heading) and is_whole else None


def afterwards(outcome: Outcome, extent: range, context: Passage) -> Pieces | None:
    """Read the end of "off while the baby sleeps, back on after"."""
    found = actions_of("", outcome.words)
    is_last = "while" in context.words[: extent.start] and context.words[extent.stop :] in ((), (".",))
    return (Term("otherwise"), Effect(actions=found[0], mood=Mood.FRAGMENT)) if found and is_last else None


def otherwise_tell(to: People) -> Pieces:
    """Read the end of "tell Sam if he is in, otherwise me"."""
    return Term("otherwise"), Effect(note=Note("any", to.whos))


def along_with(noun: Noun, context: Passage) -> Pieces | None:
    """Read "on with the bathroom light"."""
    return None if sign_of(noun) else circumstance("when", ((Pending(noun, ALONG_WITH),),))


def threshold(
    context: Passage,
    details: tuple[Predicate, ...] = (),
    level: Bounds | None = None,
    amount: Amount | None = None,
    only: bool = False,
    marker: str = "",
) -> Pieces | None:
    """Read "above 70%", as in "fan on above 70%", or "until 68 degrees"."""
    whole = detailed(reaches(amount) if amount else Predicate(bounds=level), details)
    fact = about(IT, whole, context) if whole and not (marker and amount and not amount[1]) else None
    return circumstance(marker or ("at" if amount else "when"), ((fact,),), only) if fact else None


def defines(noun: Noun, facts: Facts) -> Pieces:
    """Read "the washer is done when its power drops"."""
    return (*([] if is_pronoun(noun) else [Topic((noun,))]), *(circumstance("defines", facts) or ()))


def unmarked(facts: Facts, extent: range, context: Passage, only: bool = False) -> Costed | None:
    """Read a fact that no "when" leads. It needs a subject, and "water" alone is no leak."""
    first = facts[0][0]
    if (
        isinstance(first, Pending)
        and first.noun == IT
        and not (first.predicate.held or first.predicate.word == "pressed")
        and not context.words[extent.start].endswith(("it", "ing"))
    ):
        return None
    if len(extent) == 1 and context.words[extent.start] in ("water", "gas"):
        return None
    if (
        isinstance(first, Fact)
        and isinstance(first.claim, tree.Hours | tree.Weekdays | tree.Season | tree.Occasion)
        and first.claim != tree.Occasion.GUESTS
    ):
        return None
    found = tuple(replace(each, unmarked=True) for each in circumstance("if", facts, only) or ())
    # "The light comes on with motion" is more likely an effect and its cause.
    has_cause = len(found) > 1 and "with" in context.words[extent.start : extent.stop]
    # "A double press starts the fan" is the usual way to say it.
    is_a_stroke = isinstance(first, Pending) and first.noun == IT and first.predicate.word == "pressed"
    return Costed(found, 0.6 * has_cause - 0.5 * is_a_stroke) if found else None


def quiet_for(held: float, context: Passage, noun: Noun | None = None) -> Pieces | None:
    """Read "after 5 minutes without motion"."""
    if noun and noun.name and sign_of(noun):
        facts = detection(Nouns((noun,)), (Predicate(held=held),), context, no=True)
        return circumstance("when", facts) if facts else None
    if noun and noun.name:
        return None
    return circumstance("when", ((Pending(IT, Predicate("clear", held=held, where=noun)),),))


def so_for(held: float, context: Passage, complement: Predicate = _ACTIVE) -> Pieces | None:
    """Read "after 5 minutes unlocked"."""
    fact = about(IT, replace(complement, held=held), context) if not complement.happens else None
    return circumstance("when", ((fact,),)) if fact else None


def in_each_room(facts: Facts | None = None, predicate: Predicate | None = None, *, context: Passage) -> Pieces | None:
    """Read "in any room that has been empty for ten minutes"."""
    facts = of_things(Nouns((Noun(place=tree.HERE),)), predicate, context) if predicate else facts
    return (Flag("each room"), *(circumstance("when", facts) or ())) if facts else None


def each_room_but(nouns: Nouns) -> Pieces | None:
    """Read "in every room but the office"."""
    exception = excepted(nouns)
    return exception and (Flag("each room"), *exception)


def in_mid_clean() -> Pieces | None:
    """Read "mid-clean"."""
    return circumstance("if", ((Pending(IT, Predicate("cleaning")),),))


def so_does(noun: Noun) -> Pieces | None:
    """Read "it can stop when the fireplace does"."""
    return None if is_pronoun(noun) else circumstance("when", ((Pending(noun, Predicate("likewise", happens=True)),),))


def and_longer(delay: float) -> Pieces:
    """Read "and for ten minutes after", which ends the effect that long after its cause."""
    ended = Term("after", (Pending(IT, Predicate("likewise", happens=True)),), delay=delay)
    return Link("."), Effect(actions=(Action(Verb.TURN_OFF),)), ended


def without(effect: Effect | Pieces) -> Pieces | None:
    """Read "without telling me"."""
    is_message = isinstance(effect, Effect) and effect.note and effect.mood is Mood.ORDER
    return (Link("."), Term("breach"), effect) if is_message and isinstance(effect, Effect) else None


def follows(nouns: Nouns, context: Passage, leader: Noun = _MOTION, lead: Lead = NO_LEAD) -> Pieces | None:
    """Read "the light follows motion"."""
    fact = about(leader, Predicate("detected"), context) if sign_of(leader) else Pending(leader, Predicate("active"))
    if fact is None or "not" in lead.moods:
        return None
    return Effect(nouns.nouns, (Action(Verb.TURN_ON),), Mood.STATE), Term("while", (fact,))
