"""Say what a stretch of words is, taken as one piece: a command, a question, a complaint, a "don't" or a remark."""

from dataclasses import dataclass
from typing import NamedTuple

from ..meaning import Act, Action, Command, Question, Target, Unschedule, Verb
from ..names.lexicon import Lexicon
from ..names.matching import could_mean
from ..text.tokens import Tokens, tokenize, word_at
from ..times.read import read_moment
from .asides import SENTENCES, has_hazard, is_aside, is_statement, mentioned_target
from .clauses import COMMANDS, Clause, read_clause
from .implied import read_complaint
from .limits import find_limit
from .questions import opens_question, read_question
from .remarks import read_remark
from .targets import PADDING_ROLES, is_place

_LONGEST_CLAUSE = 24


@dataclass(frozen=True, slots=True)
class Aside:
    """A statement that asks for nothing, though it may imply something, or name what "it" is."""

    mentions: Target | None
    implies: Command | None = None
    only_after: bool = False
    """It has a time or a condition of its own. Before a request, that could be the request's."""
    spares: bool = False
    """It says that what it mentions is in use, or can stay."""
    locates: bool = False
    """It says where the speaker is."""
    is_of_here: bool = False
    """It is about the speaker's room: "we're done in here"."""
    owner: str | None = None
    """Its first word, which may be the name that a later "his" or "her" stands for."""
    arms: str | None = None
    """The alarm's mode that it calls for, if it says that people stay in."""

    @classmethod
    def of(cls, tokens: Tokens, lexicon: Lexicon) -> Aside:
        """Describe words that are known to be an aside."""
        return cls(
            mentioned_target(tokens, lexicon),
            only_after=not is_aside(tokens, lexicon),
            spares=SENTENCES.search(tokens, "stays") is not None,
            locates=SENTENCES.search(tokens, "whereabouts") is not None,
            is_of_here=SENTENCES.search(tokens, "this_room") is not None,
            owner=next((each.stem for each in tokens[SENTENCES.skip(tokens, 0, "det", *PADDING_ROLES) :]), None),
            arms=staying.value if (staying := SENTENCES.search(tokens, "staying_in")) else None,
        )


@dataclass(frozen=True, slots=True)
class Leave:
    """Something that is to be left alone, or with no target, a bare "don't"."""

    target: Target | None
    negated: bool = True
    """It has a "not", which may reach on to what follows. "Leave the lamp" has none."""
    actions: tuple[Action, ...] = ()
    """What is not to be done to it, or with no "not", how it is to stay. That may be unsaid."""


type Meaning = Clause | Command | Question | Act | Unschedule | Aside | Leave


class Stretch(NamedTuple):
    """What some words mean, if anything."""

    meaning: Meaning | None
    sure: bool = True
    """Every word is accounted for, and the home has what they name."""


def read_stretch(tokens: Tokens, lexicon: Lexicon, *, question_mark: bool) -> Stretch:
    """Try each sort of meaning. The order settles words that could be two things."""
    if len(tokens) > _LONGEST_CLAUSE:
        return Stretch(None, sure=False)
    if not question_mark and (complaint := read_complaint(tokens, lexicon)):
        target = complaint.targets[0]
        return Stretch(Aside(None if target.here else target, complaint))
    if leave := _read_leave(tokens, lexicon) or _read_staying(tokens, lexicon):
        return Stretch(leave)
    opens_as_question = opens_question(tokens)
    asked = question_mark or opens_as_question
    guess = read_clause(tokens, lexicon)
    clause = guess if guess and not guess.missing else None
    if clause and clause.actions and clause.target and clause.target.is_named and (clause.has_verb or not asked):
        return Stretch(clause)
    if remark := read_remark(tokens, lexicon):
        return Stretch(remark)
    if clause and _is_plainly_no_question(clause, opens_as_question=opens_as_question):
        return Stretch(clause)
    # Unasked, "kitchen temperature" is still a question, and "the kitchen" is not.
    is_terse_command = clause is not None and not asked and (bool(clause.actions) or _names_a_device(clause, lexicon))
    # Nor is "turn off the hot water" one about the temperature, in a home that has no such thing.
    is_terse_command |= bool(guess and guess.actions and guess.has_verb and not asked and _starts_with_verb(tokens))
    question, known = (None, False) if is_terse_command else read_question(tokens, lexicon, asked=asked)
    if known:
        return Stretch(question)
    if clause and not opens_as_question and not (question_mark and clause.actions and not clause.polite):
        return Stretch(clause)
    if _secures_later(guess) and not (asked or SENTENCES.search(tokens, "hazard", "negation")):
        return Stretch(guess, sure=False)
    if (
        has_hazard(tokens)
        or any(read_moment(tokens, at) for at in range(len(tokens)))
        or SENTENCES.search(tokens, "negation")
    ):
        return Stretch(None, sure=False)
    return Stretch(question or (None if opens_as_question or is_statement(tokens) else guess), sure=False)


def _secures_later(clause: Clause | None) -> bool:
    """Spot "lock the door at ten", which is plainly for a device even while that is hidden."""
    if not (clause and clause.when and clause.target) or has_hazard(tokenize(clause.target.text)):
        return False
    return any(action.verb in {Verb.LOCK, Verb.ARM} for action in clause.actions)


def _starts_with_verb(tokens: Tokens) -> bool:
    start = COMMANDS.skip(tokens, 0, *PADDING_ROLES)
    return word_at(tokens, start) in {"turn", "switch", "shut", "set", "put"}


def _names_a_device(clause: Clause, lexicon: Lexicon) -> bool:
    target = clause.target
    if clause.setting or target is None:
        return not clause.setting
    return is_place(target, lexicon) or could_mean(target, lexicon, lambda thing: not thing.domain.endswith("sensor"))


def _is_plainly_no_question(clause: Clause, *, opens_as_question: bool) -> bool:
    is_request = clause.has_verb and (bool(clause.actions) or not opens_as_question)
    return is_request or clause.also or (clause.when is not None and clause.target is None)


def _read_leave(tokens: Tokens, lexicon: Lexicon) -> Leave | None:
    start = 0
    while not (opening := SENTENCES.find(tokens, start, "negation", "leave")):
        if not (lead := COMMANDS.find(tokens, start, "lead", *PADDING_ROLES)):
            return None
        start = lead.end
    if (lead := COMMANDS.find(tokens, start, "lead", "verb")) and lead.end > opening.end:
        return None  # "Don't forget to", "keep playing".
    if read_remark(tokens, lexicon):
        return None
    rest = SENTENCES.trim_end(tokens[opening.end :], "untouched", *PADDING_ROLES)
    if word_at(rest, 0) == "let" and any(token.number is not None for token in rest):
        return None  # "Don't let it go over 25" asks for something, so "I'll leave it" would mislead.
    clause = read_clause(rest, lexicon) if rest else None
    if clause is None or clause.missing:
        return Leave(None) if opening.role == "negation" else None
    holds = tokens[opening.end - 1].text == "keep" and (clause.holds_temperature or find_limit(rest))
    if opening.role == "leave" and (clause.until or clause.when or clause.has_verb or holds):
        return None
    return Leave(clause.target, opening.role == "negation", clause.actions)


def _read_staying(tokens: Tokens, lexicon: Lexicon) -> Leave | None:
    """Read "the lamp can stay on"."""
    words = SENTENCES.trim(tokens[word_at(tokens, 0) == "only" :], *PADDING_ROLES)
    name = SENTENCES.trim_end(words, "staying")
    clause = read_clause(name, lexicon) if 0 < len(name) < len(words) else None
    return (
        Leave(clause.target, negated=False)
        if clause and clause.target and clause.is_fragment and not clause.missing
        else None
    )
