"""Decide what a question asks, from the cues in it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..meaning import Ask, Question, Target
from ..names.kinds import is_thermostat
from ..names.lexicon import Lexicon
from ..names.matching import could_mean
from ..text.tokens import Tokens
from ..times.types import Period
from .lattice import Piece
from .targets import NAMING_ROLES, is_place

_OF_TIME = {"when", "why", "how_long"}
OUTSIDE = {("outside",), ("outdoor",)}
SOURCES = {"solar", "grid", "export"}
_COMPARED = {"temperature", "humidity", "battery"}
_OF_THE_ROOM = {"temperature", "humidity", "volume", "setpoint"}


@dataclass(frozen=True, slots=True)
class Cues:
    """One reading of a question. The strings are values of the roles in questions.yaml."""

    pieces: Sequence[Piece]
    tokens: Tokens
    target: Target | None
    wh: str | None
    state: str | None
    measure: str | None
    topic: str | None
    flow: str | None
    """Whether something is said to use power, or to make it."""
    person: str | None
    period: Period | None
    past: bool
    either: bool
    """As in "open or shut?"."""
    negated: bool
    habitual: bool
    extreme: str | None
    """Most or least, as in "which room is warmest?"."""

    @property
    def named(self) -> Target | None:
        """The target, if it has words."""
        return self.target if self.target and self.target.is_named else None

    def has(self, *words: str) -> bool:
        """Say whether any of these words was said."""
        return any(token.text in words for token in self.tokens)


def question_of(cues: Cues, lexicon: Lexicon) -> Question | None:
    """Return the question, or None if the cues add up to none."""
    # "Isn't the lamp on?" asks the same as "is it on?", but "which aren't on?" asks the opposite.
    negated = cues.negated and cues.wh in {"which", "what", "count", "who"}
    plain = Question(
        Ask.STATUS, cues.target, cues.state, cues.measure, cues.has("any", "anything", "a"), negated, cues.period
    )
    if cues.wh == "what" and cues.has("time") and not (cues.named or cues.measure):
        return None  # The "it" of "what time is it?" is no device.
    if cues.extreme:
        return _about_extreme(cues, lexicon)
    if cues.wh == "who" and cues.state == "playing" and not cues.past:
        return Question(Ask.PLAYING, cues.named)
    if cues.flow or cues.measure in {*SOURCES, "power", "energy"}:
        return _about_power(cues)
    if cues.wh == "when" and cues.has("is", "are") and not (cues.past or cues.state or cues.measure):
        return None  # That is for the calendar.
    if cues.measure in {"temperature", "humidity"} and cues.has("out") and not (cues.named or cues.period):
        return replace(plain, target=Target(("outside",)), state=None)
    if cues.topic:
        return None if cues.past or cues.wh in {"why", "where", "how_long"} else Question(Ask.PLAYING, cues.named)
    if cues.measure == "temperature" and cues.period and not (cues.past or _is_indoors(cues)):
        return None  # That is for the forecast.
    if not (cues.past or cues.wh in _OF_TIME) and (question := _about_people(cues, plain, lexicon)):
        return question
    if cues.past or cues.wh in {*_OF_TIME, "who"}:
        return _about_time(cues, plain)
    if cues.period and not (cues.named or cues.measure):
        # "What about yesterday?" leans on the question before.
        is_bare = len(cues.pieces) == 1 or (cues.has("about") and not cues.state)
        return Question(Ask.STATUS, period=cues.period) if is_bare else None
    return _about_measure(cues, plain, lexicon) if cues.measure else _about_state(cues, plain, lexicon)


def _is_indoors(cues: Cues) -> bool:
    target = cues.target or Target()
    is_placed = target.is_named and target.words + target.place not in OUTSIDE
    return is_placed or target.here or target.everywhere or cues.has("inside", "indoors")


def _about_extreme(cues: Cues, lexicon: Lexicon) -> Question | None:
    is_plain = cues.wh in {"which", "what", "where"} and not (cues.past or cues.period or cues.topic or cues.state)
    place = cues.named if cues.named and cues.named.words not in {("room",), ("sensor",)} else None
    # "What's the highest temperature?" is about the weather.
    is_of_rooms = cues.measure == "battery" or not cues.has("highest", "lowest") or cues.has("room", "which")
    fits = is_plain and is_of_rooms and cues.measure in _COMPARED and (place is None or is_place(place, lexicon))
    return Question(Ask.EXTREME, place, measure=cues.measure, text=cues.extreme or "") if fits else None


def _about_power(cues: Cues) -> Question | None:
    """Read "how much is the heater using?", "what are the panels making?" and "how much have we used today?"."""
    measure, named = cues.measure, cues.named
    asks_how_much = cues.wh in {None, "what"} or (cues.wh == "count" and measure is not None)
    if not asks_how_much or cues.topic or cues.state or measure not in {None, "power", "energy", *SOURCES}:
        return None
    today = cues.has("today")
    is_total = today or cues.period is not None
    if (cues.past and not is_total) or (named and measure in SOURCES):
        return None
    if named or (cues.target and cues.target.pronoun):
        measure = "energy" if is_total else measure or "power"
        return Question(Ask.STATUS, cues.target, measure=measure, period=cues.period)
    # "What's using power?" asks for a device, and "how much am I making?" is about money.
    asks_which = cues.flow == "used" and cues.has("what") and not cues.has("we", "i", "house", "home")
    if measure is None or asks_which:
        return None
    measure = "solar" if cues.flow == "made" and measure not in SOURCES else measure
    return Question(Ask.STATUS, measure=measure, period=cues.period, text="today" * today)


def _about_people(cues: Cues, plain: Question, lexicon: Lexicon) -> Question | None:
    target = cues.target
    nobody_named = target is None or target.words == ("people",) or not (target.is_named or target.pronoun)
    if nobody_named and cues.state in {"home", "away"} and (cues.person or cues.wh in {"who", "count"}):
        return replace(plain, ask=Ask.WHO, target=None, any=cues.person == "any", text=cues.person or cues.wh or "")
    if nobody_named and cues.wh == "where" and cues.person == "every":
        return Question(Ask.WHERE, Target(("person",), every=True))
    if cues.person == "any" and target and is_place(target, lexicon):
        return Question(Ask.WHETHER, target, "detected", "motion", any=True)
    if cues.wh == "where":
        return replace(plain, ask=Ask.WHERE, state=None) if target else None
    return None if cues.wh else _at_a_zone(cues, lexicon)


def _at_a_zone(cues: Cues, lexicon: Lexicon) -> Question | None:
    """Read "is Raj at work?". The zone need not be a name that we know."""
    names = [piece for piece in cues.pieces if piece.role in NAMING_ROLES]
    if len(names) < 2 or not cues.has("is", "are") or cues.tokens[names[1].start - 1].text not in {"at", "in", "the"}:
        return None
    who = Target(names[0].value)
    if not could_mean(who, lexicon, lambda thing: thing.domain == "person"):
        return None
    return Question(Ask.WHERE, who, text=" ".join(word for piece in names[1:] for word in piece.value))


def _about_time(cues: Cues, plain: Question) -> Question | None:
    if cues.target is None:
        return None
    if cues.wh == "how_long" and cues.has("take", "takes") and not (cues.named and cues.has("will", "going", "longer")):
        return None  # How long something takes in general is not how long is left.
    if cues.measure == "duration" or cues.state == "done" or (cues.wh == "how_long" and not (cues.past or cues.state)):
        return replace(plain, measure="duration", state=None)
    if cues.measure:
        return None
    match cues.wh:
        case "when" | "how_long":
            return replace(plain, ask=Ask.WHEN if cues.wh == "when" else Ask.HOW_LONG) if cues.past else None
        case "why" | "who" | "what":
            # "Why does it come on?" is about a habit, and so about the rulebook.
            return replace(plain, ask=Ask.WHY) if cues.state and not cues.habitual else None
        case None if cues.state:
            # "Did I lock the door?" wants to know that it is locked.
            is_check = not (cues.period or cues.person) and cues.has("i", "we")
            return replace(plain, ask=Ask.WHETHER if is_check else Ask.WHEN)
    return None


def _about_measure(cues: Cues, plain: Question, lexicon: Lexicon) -> Question | None:
    target = cues.target
    if cues.measure == "battery" and target is None and cues.wh == "what" and not (cues.state or cues.has("batteries")):
        return plain
    if cues.measure == "battery" and (cues.state == "low" or target is None or target.every):
        ask = Ask.COUNT if cues.wh == "count" else Ask.WHICH if cues.wh else Ask.WHETHER
        return replace(plain, ask=ask, state="low", any=True)
    if cues.measure in {"motion", "leak", "smoke"}:
        return None if cues.wh == "what" else replace(plain, ask=Ask.WHETHER, state="detected", any=True)
    if cues.measure == "temperature" and cues.named and _is_the_hot_water(cues.named, lexicon):
        return replace(plain, state=None, target=Target(("hot", "water"), text="hot water"))
    if cues.measure == "range" and cues.named and could_mean(cues.named, lexicon, is_thermostat):
        return replace(plain, state=None, measure="setpoint")
    if cues.wh == "count" and cues.measure != "range":
        return _about_state(cues, replace(plain, measure=None), lexicon)
    return replace(plain, state=None) if target or cues.measure in _OF_THE_ROOM else None


def _is_the_hot_water(target: Target, lexicon: Lexicon) -> bool:
    """Spot "the water in the tank", in a home that has a water heater, and no fish or other tank of water."""
    fuller = Target(("hot", *target.words, *target.place))
    return (
        bool(target.place)
        and could_mean(fuller, lexicon, lambda thing: thing.domain == "water_heater")
        and not (lexicon.by_word["aquarium"] or lexicon.by_word["fish"] or could_mean(target, lexicon, lambda _: True))
    )


def _about_state(cues: Cues, plain: Question, lexicon: Lexicon) -> Question | None:
    target, status = cues.target, replace(plain, state=None)
    if cues.state == "playing" and cues.wh == "what":
        return replace(status, ask=Ask.PLAYING)
    if cues.state and cues.state != "done" and cues.wh in {"which", "what"}:
        # "What lights are on?" asks which. "What's on the list?" asks about the one thing.
        asks_which = (
            target is None or target.plural or cues.wh == "which" or not target.words or is_place(target, lexicon)
        )
        return replace(plain, ask=Ask.WHICH) if asks_which else status
    if target is None:
        return None
    if cues.wh == "count":
        return status if target.words[-1:] == ("list",) else replace(plain, ask=Ask.COUNT)
    if cues.state == "done":
        return replace(status, measure="duration")
    if cues.state and not cues.either:
        return replace(plain, ask=Ask.WHETHER)
    return status if target.is_named or target.pronoun else None
