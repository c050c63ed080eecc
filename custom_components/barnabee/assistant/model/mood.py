"""Decide, before a model sees a request, whether it may act on it."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, IntEnum, auto

from ...language.text.phrasebook import Phrasebook
from ...language.text.tokens import Token, Tokens, tokenize, word_at
from ...language.times.read import read_until, read_when

WORDS = Phrasebook("model")
MOST_TOKENS = 200


class _ClauseMood(Enum):
    COMMAND = auto()
    QUESTION = auto()
    REFUSAL = auto()
    """A "don't", or somebody else's command."""
    REMARK = auto()


class Timing(IntEnum):
    """When a request is for."""

    NOW = auto()
    TIME = auto()
    EVENT = auto()
    """It is for "when I get home", "later" or "every morning", which no timer can wait for."""


@dataclass(frozen=True, slots=True)
class Mood:
    """What a request asks for, as far as its form shows."""

    may_act: bool
    commands: bool
    """It plainly asks for something to be done."""
    asks: bool
    only_asks: bool
    """It is a question, and no request in the form of one, as "tell me at six to go" is."""
    several: bool
    """It has more than one clause."""
    timing: Timing
    command_words: frozenset[str]
    """The stems of the clauses that aren't questions."""


def read_mood(text: str) -> Mood:
    """Read a request. A question, a "don't" and reported speech can't be acted on; a remark such as "I'm cold" can."""
    tokens = tokenize(text)[:MOST_TOKENS]
    clauses = list(_clauses(tokens))
    moods = _clause_moods(tokens, clauses)
    commands = _ClauseMood.COMMAND in moods
    inquires = text.rstrip().endswith(("?", "\uff1f", "\u061f")) or bool(WORDS.search(tokens, "inquiring"))
    asks = _ClauseMood.QUESTION in moods or (inquires and not commands)
    may_act = commands or not (asks or _ClauseMood.REFUSAL in moods)
    acting = [(clause, mood) for clause, mood in zip(clauses, moods, strict=True) if mood is not _ClauseMood.QUESTION]
    questions = [clause for clause, mood in zip(clauses, moods, strict=True) if mood is _ClauseMood.QUESTION]
    times = [_time_in(clause, mood) for clause, mood in acting]
    return Mood(
        may_act=may_act,
        commands=commands or (may_act and any(_is_imperative(clause) for clause, _ in acting)),
        asks=asks,
        only_asks=asks and not commands and not (questions and all(map(_is_request, questions))),
        several=len(clauses) > 1,
        timing=max(times, default=Timing.NOW),
        command_words=frozenset(token.stem for clause, _ in acting for token in clause),
    )


def _clauses(tokens: Tokens) -> Iterator[list[Token]]:
    clause: list[Token] = []
    for at, token in enumerate((*tokens, None)):
        is_degree = WORDS.find(tokens, at, "nuisance") and WORDS.search(clause, "disliking")  # "...it so loud."
        if token and not token.is_punctuation and (is_degree or not WORDS.find([token], 0, "parting")):
            clause.append(token)
            continue
        if clause := clause[WORDS.skip(clause, 0, "padding") :]:
            yield clause
        clause = []


def _clause_moods(tokens: Tokens, clauses: list[list[Token]]) -> list[_ClauseMood]:
    """Give each clause its mood, which may be that of the clause that governs it."""
    moods: list[_ClauseMood] = []
    for before, clause in zip([None, *clauses], clauses, strict=False):
        mood = _clause_mood(clause)
        if before and (_ends_in_report(before) or WORDS.search(before, "supposing")):
            mood = _ClauseMood.REFUSAL  # "She goes, lock the door."
        elif before and WORDS.skip(clause, 0, "polite") == len(clause):
            mood = _ClauseMood.COMMAND if moods[-1] is _ClauseMood.REMARK else moods[-1]  # "..., would you?"
        elif before and clause[0].text == "leave":
            mood = _ClauseMood.REMARK  # "Lights off, but leave the lamp" refuses only a part.
        elif before and tokens[tokens.index(clause[0]) - 1].text == "and" and moods[-1] is not _ClauseMood.REMARK:
            # "Did you close the blind and lock the door", and "don't open it and turn on the light".
            has_verb = before[0].text not in {"is", "are"} and WORDS.search(before[1:], "commanding")
            mood = moods[-1] if has_verb and moods[-1] is not _ClauseMood.COMMAND else mood
        moods.append(mood)
    if len(clauses) > 1 and WORDS.skip(clauses[-1], 0, "refusing") == len(clauses[-1]):
        return [_ClauseMood.REFUSAL] * len(moods)  # "Turn it on, actually no, don't."
    return moods


def _clause_mood(clause: Tokens) -> _ClauseMood:
    start = WORDS.skip(clause, 0, "padding", "polite")
    first, rest = word_at(clause, start), clause[start + 3 :]
    if any(WORDS.find(clause, end, "commanding") for end in _report_ends(clause)):
        return _ClauseMood.REFUSAL
    if _is_complaint(clause, start):
        return _ClauseMood.REMARK
    if word_at(clause, start + 1) in {"the", "my", "our", "all", "any"}:
        if first in {"do", "have"}:
            asks = WORDS.search(rest, "predicate") or any(token.text.endswith("ed") for token in rest)
            return _ClauseMood.QUESTION if asks else _ClauseMood.COMMAND
        if first in {"could", "can"} and clause[-1].text.endswith("er") and {"be", "go"} & {t.text for t in rest}:
            return _ClauseMood.COMMAND  # "Could the lamp be a bit brighter?"
    if opening := WORDS.find(clause, start, "asking", "refusing", "commanding"):
        if opening.role == "commanding" and not start and word_at(clause, opening.end) in {"is", "are"}:
            return _ClauseMood.REMARK  # The verb is a noun: "check that the bolt and lock are sound".
        return {"asking": _ClauseMood.QUESTION, "refusing": _ClauseMood.REFUSAL, "commanding": _ClauseMood.COMMAND}[
            opening.role
        ]
    if start:
        return _ClauseMood.REFUSAL if first == "not" else _ClauseMood.COMMAND
    return (
        _ClauseMood.REFUSAL if WORDS.search(clause, "narrating") and not _is_imperative(clause) else _ClauseMood.REMARK
    )


def _is_request(clause: Tokens) -> bool:
    start = WORDS.skip(clause, 0, "padding", "polite")
    telling = WORDS.find(clause, start, "telling")
    return bool(WORDS.find(clause, start, "requesting") or (telling and read_when(clause, telling.end)))


def _is_complaint(clause: Tokens, start: int) -> bool:
    """Tell "I don't want this noise", which wants a change, from "I don't want the music off", which forbids one."""
    if not (opening := WORDS.find(clause, start, "disliking")):
        return False
    rest = clause[opening.end :]
    return bool(WORDS.search(rest, "nuisance")) and WORDS.skip(rest, 0, "nuisance", "around_nuisance") == len(rest)


def _is_imperative(clause: Tokens) -> bool:
    """Recognise a verb that is in no list by what follows it: "banish the darkness"."""
    verb = clause[0].text
    is_verb = not (WORDS.find(clause, 0, "subject", "no_verb") or verb.endswith(("ed", "ing", "s", "ly")))
    return is_verb and word_at(clause, 1) in {"the", "my", "our", "some", "it", "them"}


def _report_ends(clause: Tokens) -> list[int]:
    # "I said turn it off" is the speaker's own command, repeated.
    own = [token.text for token in clause[:2]] == ["i", "said"]
    found = (WORDS.find(clause, at, "reporting") for at in range(2 if own else 1, len(clause)))
    return [entry.end for entry in (WORDS.find(clause, 0, "reporting"), *found) if entry]


def _ends_in_report(clause: Tokens) -> bool:
    return len(clause) in _report_ends(clause)


def _time_in(clause: Tokens, mood: _ClauseMood) -> Timing:
    found = [at for at in range(len(clause)) if read_when(clause, at) or read_until(clause, at)]
    if mood is _ClauseMood.REMARK and WORDS.find(clause, 0, "subject"):
        return Timing.NOW  # "I have to be up at six, dim the lights."
    after_if = next((clause[at:] for at, token in enumerate(clause) if token.text == "if"), ())
    if (
        WORDS.search(clause, "habit")
        or WORDS.search(after_if, "changing")
        or (not found and WORDS.search(clause, "postponing"))
    ):
        return Timing.EVENT
    return Timing.TIME if found else Timing.NOW
