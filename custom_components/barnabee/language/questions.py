"""Read a question about the home."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from .lattice import Piece, Tagger
from .lexicon import Lexicon
from .matching import could_mean
from .meaning import Ask, Question, Target
from .periods import read_period
from .phrasebook import Phrasebook
from .targets import NAMING_ROLES, PADDING_ROLES, gather_target, is_place
from .things import Thing
from .tokens import Tokens

QUESTIONS = Phrasebook("questions", "common")
_TAGGER = Tagger(QUESTIONS, {"period": read_period})
_TOPICS = {"time": Ask.TIME, "date": Ask.DATE, "weather": Ask.WEATHER, "rain": Ask.RAIN, "calendar": Ask.CALENDAR}
_OF_PEOPLE = {"home", "away"}


def opens_question(tokens: Tokens) -> bool:
    """Say whether the first words are those of a question."""
    start = QUESTIONS.skip(tokens, 0, *PADDING_ROLES)
    return any(QUESTIONS.find(tokens, index, "lead", "wh", "aux") for index in (0, start)) or (
        start < len(tokens) and tokens[start].text in {"any", "anyone", "anything"}
    )


def read_question(tokens: Tokens, lexicon: Lexicon, *, asked: bool) -> tuple[Question, bool] | None:
    """Return a question, and whether the home has what it is about. `asked` says that it is marked as a question."""
    well_formed = None
    for pieces in _TAGGER.readings(tokens, lexicon):
        slots = _Slots.of(pieces, tokens)
        if slots is None or not (question := slots.question(lexicon)):
            continue
        if not asked and not (slots.topic or slots.measure):
            return None  # "Kitchen temperature" asks something, and "kitchen light on" does not.
        if question.ask is Ask.EVENT or (all(p.role != "unknown" for p in pieces) and _makes_sense(question, lexicon)):
            return question, True
        plain = question.ask in {Ask.WHERE, Ask.WHETHER, Ask.STATUS} and not any(piece.guessed for piece in pieces)
        if asked and plain and (question.ask is Ask.WHERE or question.state or question.measure):
            well_formed = well_formed or (question, False)
    return well_formed


def _makes_sense(question: Question, lexicon: Lexicon) -> bool:
    target = question.target
    if question.state in _OF_PEOPLE and target and target.words:
        return could_mean(target, lexicon, lambda thing: thing.domain in {"person", "device_tracker", "vacuum"})
    if target is None or not (target.words or target.place) or is_place(target, lexicon):
        return True
    if question.ask in {Ask.WEATHER, Ask.RAIN} or question.measure in {"temperature", "humidity"}:
        if target.words + target.place in {("outside",), ("outdoor",)}:
            return True
    return could_mean(target, lexicon, lambda _: True)


def _is_person(thing: Thing) -> bool:
    return thing.domain == "person"


@dataclass(frozen=True, slots=True)
class _Slots:
    pieces: Sequence[Piece]
    tokens: Tokens
    wh: str | None
    state: str | None
    measure: str | None
    topic: str | None
    person: str | None
    past: bool
    either: bool

    @classmethod
    def of(cls, pieces: Sequence[Piece], tokens: Tokens) -> _Slots | None:
        values: dict[str, list[str]] = {role: [] for role in ("wh", "state", "measure", "topic", "person", "aux", "or")}
        for index, piece in enumerate(pieces):
            if piece.role in values and piece.value not in values[piece.role]:
                values[piece.role].append(piece.value)
            following = pieces[index + 1].role if index + 1 < len(pieces) else ""
            if piece.role == "state" and following == "det" and tokens[piece.start].text in {"on", "in"}:
                if not values["wh"] or (values["wh"][0] not in {"who", "why"} and tokens[piece.start].text != "turned"):
                    return None
            if piece.role in {"det", "in"} and following in {"", "state", "aux"}:
                return None
        if "setpoint" in values["measure"]:
            values["measure"] = values["measure"][:1] if values["measure"][0] not in {"temperature"} else ["setpoint"]
        if "battery" in values["measure"] or values["topic"]:
            values["measure"] = [measure for measure in values["measure"] if measure != "duration"]
        if any(len(values[role]) > 1 for role in ("wh", "measure", "topic")) or len(values["state"]) > 1 + len(
            values["or"]
        ):
            return None
        wh, state, measure, topic, person = (next(iter(values[role]), None) for role in list(values)[:5])
        return cls(pieces, tokens, wh, state, measure, topic, person, "past" in values["aux"], bool(values["or"]))

    def question(self, lexicon: Lexicon) -> Question | None:
        target = gather_target(self.pieces, self.tokens)
        words = {token.text for token in self.tokens}
        period = next((piece.value for piece in self.pieces if piece.role == "period"), None)
        negated = any(piece.role == "not" for piece in self.pieces) and self.wh in {"which", "what", "count", "who"}
        base = Question(
            Ask.STATUS, target, self.state, self.measure, bool(words & {"any", "anything", "a"}), negated, period
        )
        if any(piece.role == "number" for piece in self.pieces):
            return None
        if (
            self.wh == "when"
            and not (self.past or self.state or self.measure)
            and words & {"is", "are"}
            and self.topic in {None, "calendar"}
        ):
            text = target.text if target else "next" if self.topic else ""
            return Question(Ask.EVENT, period=period, text=text) if text else None
        if self.measure in {"temperature", "humidity"} and self.state in {"off", "away"} and "out" in words:
            return replace(base, target=Target(("outside",)), state=None)
        if self.topic:
            return self._about_topic(base)
        if about_people := self._about_people(base, lexicon):
            return about_people
        if self.wh in {"when", "why", "who", "how_long"} or self.past:
            return self._about_time(base)
        if period and not (target and (target.words or target.place)) and not self.measure:
            return (
                Question(Ask.CALENDAR, period=period)
                if (self.state in {None, "on"} and words & {"on", "have", "got", "about"}) or len(self.pieces) == 1
                else None
            )
        return self._about_state(base)

    def _about_topic(self, base: Question) -> Question | None:
        named = base.target if base.target and (base.target.words or base.target.place) else None
        if self.past or self.wh in {"why", "where", "how_long"}:
            return None
        if self.topic in {"shopping", "chores"}:
            return (
                None
                if named
                else Question(Ask.STATUS, Target(("shopping",) if self.topic == "shopping" else ("task",), text="list"))
            )
        if self.topic == "playing":
            return Question(Ask.PLAYING, named)
        if self.topic == "calendar" and not (
            base.period
            or {"calendar", "diary", "agenda", "schedule", "appointment", "event", "meeting", "coming"}
            & {t.stem for t in self.tokens}
        ):
            return None
        if (self.topic in {"time", "date"} and named) or self.state not in {None, "on", "off", "away", "open"}:
            return None
        return Question(_TOPICS[self.topic or ""], named, period=base.period)

    def _about_people(self, base: Question, lexicon: Lexicon) -> Question | None:
        target = base.target
        named = target is not None and bool(target.words or target.place)
        if self.past or self.wh in {"when", "why", "how_long"}:
            return None
        if not named and not (target and target.pronoun):
            if self.state in _OF_PEOPLE and (self.person or self.wh in {"who", "count"}):
                return replace(
                    base, ask=Ask.WHO, target=None, any=self.person == "any", text=self.person or self.wh or ""
                )
            if self.wh == "where" and self.person == "every":
                return Question(Ask.WHERE, Target(("person",), every=True))
        if self.wh == "count" and self.state in _OF_PEOPLE and target and target.words == ("people",):
            return replace(base, ask=Ask.WHO, target=None, text="count")
        if self.person == "any" and target and is_place(target, lexicon):
            return Question(Ask.WHETHER, target, "detected", "motion", any=True)
        if self.wh == "where":
            return replace(base, ask=Ask.WHERE, state=None) if target else None
        names = [piece for piece in self.pieces if piece.role in NAMING_ROLES]
        if self.wh is None and len(names) > 1 and self.tokens[names[1].start - 1].text in {"at", "in", "the"}:
            # "Is Raj at work?" The zone need not be a name that we know.
            who = Target(names[0].value)
            if names[0].role == "name" and could_mean(who, lexicon, _is_person):
                return Question(Ask.WHERE, who, text=" ".join(word for piece in names[1:] for word in piece.value))
        return None

    def _about_time(self, base: Question) -> Question | None:
        if base.target is None:
            return None
        if (
            self.measure == "duration"
            or self.state == "done"
            or (self.wh == "how_long" and not self.past and not self.state)
        ):
            return replace(base, measure="duration", state=None)
        if self.measure:
            return None
        if self.wh == "when" and not self.past:
            return None
        if self.wh == "how_long":
            return replace(base, ask=Ask.HOW_LONG) if self.past else None
        if self.wh in {"why", "who"} or (self.wh == "what" and self.state):
            # "Why does it come on?" is about a habit, and so about the rulebook.
            habitual = any(token.text in {"does", "do", "will"} for token in self.tokens)
            return replace(base, ask=Ask.WHY) if self.state and not habitual else None
        if (
            self.wh is None
            and self.state
            and not base.period
            and self.person is None
            and self.tokens[1].text in {"i", "we"}
        ):
            return replace(base, ask=Ask.WHETHER)  # "Did I lock the door?" wants to know that it is locked.
        return replace(base, ask=Ask.WHEN) if self.wh in {"when", None} and (self.state or self.wh) else None

    def _about_state(self, base: Question) -> Question | None:
        target = base.target
        if self.measure == "battery" and (self.state == "low" or target is None or target.every):
            return replace(
                base,
                ask=Ask.COUNT if self.wh == "count" else Ask.WHICH if self.wh else Ask.WHETHER,
                state="low",
                any=True,
            )
        if self.measure in {"motion", "leak", "smoke"}:
            return replace(base, ask=Ask.WHETHER, state="detected", any=True)
        if self.state == "playing" and self.wh == "what":
            return replace(base, ask=Ask.PLAYING, state=None)
        if self.wh == "count" and target and target.words[-1:] == ("list",):
            return replace(base, state=None)
        if self.wh == "count":
            return replace(base, ask=Ask.COUNT) if target else None
        if self.measure:
            return (
                replace(base, state=None)
                if target or self.measure in {"temperature", "humidity", "volume", "setpoint"}
                else None
            )
        if self.state == "done":
            return replace(base, measure="duration", state=None) if target else None
        if self.state and self.wh in {"which", "what"}:
            lists = target is None or target.plural or self.wh == "which" or not target.words
            return replace(base, ask=Ask.WHICH) if lists else replace(base, state=None)
        if target is None:
            return None
        if self.state and not self.either:
            return replace(base, ask=Ask.WHETHER)
        return replace(base, state=None) if target.words or target.pronoun or target.place else None
