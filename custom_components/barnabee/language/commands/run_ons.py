"""Cut up words that have no comma in them. Speech-to-text leaves commas out, so they may still be several things."""

from collections.abc import Iterator
from dataclasses import replace

from ..meaning import Act, Question
from ..names.lexicon import Lexicon
from ..text.tokens import Tokens, word_at
from .asides import SENTENCES, has_hazard, is_aside
from .clauses import COMMANDS, Clause
from .questions import QUESTIONS, opens_question
from .stretches import Aside, Leave, Meaning, read_stretch

_MOST_CUTS = 3
_HANGING = {"on", "off", "in", "by", "at", "with", "near", "under", "to", "using", "watching", "open"}
_MOST_STRETCHES, _LONGEST_STRETCH = 20, 16  # These bound the work on a long ramble.

type Cut = list[tuple[Tokens, Meaning]]


class RunOn:
    """Looks for places to cut at which every piece is wholly understood."""

    def __init__(self, tokens: Tokens, lexicon: Lexicon, *, question_mark: bool) -> None:
        self._tokens, self._lexicon, self._question_mark = tokens, lexicon, question_mark
        self._sure: dict[tuple[int, int], Meaning | None] = {}

    def cut(self, start: int = 0, cuts: int = _MOST_CUTS) -> Cut | None:
        """Read the tokens from `start` as two pieces or more, the first as long as can be."""
        for at in self._cut_points(start):
            # Nothing ends in "to" or "I": "how do I | arm the alarm".
            if _ends_open(self._tokens[:at]) or (first := self._leading(start, at)) is None:
                continue
            if not (_stands_alone(first) or _is_part_of_command(first)):
                continue
            if start == 0 and not isinstance(first, Question) and QUESTIONS.find(self._tokens, 0, "wh"):
                continue  # "What | day is the school | play".
            last = self._final(at, first)
            # Before a remark, a part of a command will do: "... and the hall light I'm going out".
            if not (_stands_alone(first) or isinstance(last, Aside)):
                continue
            rest = [(self._tokens[at:], last)] if last else self.cut(at, cuts - 1) if cuts > 1 else None
            # After a statement, only a plain request counts: "we had the garage door open" asks for nothing.
            if rest and (not isinstance(first, Aside) or first.implies or _is_plain_request(*rest[0])):
                # With no pause before it, "unlock" is also how "and lock" gets written.
                is_unsure = isinstance(first, Aside) or word_at(self._tokens, at) == "unlock"
                return [(self._tokens[start:at], first), *(_unsure(rest) if is_unsure else rest)]
        return None

    def _cut_points(self, start: int) -> Iterator[int]:
        tokens = self._tokens
        for at in range(len(tokens) - 1, start, -1):
            if (
                COMMANDS.find(tokens, at, "verb", "lead", "want", "polite")
                or SENTENCES.find(tokens, at, "subject", "because", "leave", "negation", "other_request", "finite")
                or COMMANDS.find(tokens, at - 1, "effect", "direction", "unit", "colour")
                or tokens[at - 1].number is not None
                or _has_own_subject(tokens[at:], self._lexicon)
            ):
                yield at

    def _understood(self, start: int, end: int) -> Meaning | None:
        if (start, end) not in self._sure and len(self._sure) < _MOST_STRETCHES and end - start <= _LONGEST_STRETCH:
            question_mark = self._question_mark and end == len(self._tokens)
            meaning, sure = read_stretch(self._tokens[start:end], self._lexicon, question_mark=question_mark)
            # "... in the bothy?" is the end of a request, and no question of its own.
            is_tail = isinstance(meaning, Question) and not opens_question(self._tokens[start:end])
            self._sure[start, end] = meaning if sure and not is_tail else None
        return self._sure.get((start, end))

    def _leading(self, start: int, end: int) -> Meaning | None:
        tokens = self._tokens[start:end]
        if meaning := self._understood(start, end):
            # A "don't" reaches to the end of the words.
            is_open_question = isinstance(meaning, Question) and self._question_mark
            return None if isinstance(meaning, Leave) or is_open_question else meaning
        is_remark = may_precede_request(tokens, self._tokens[end:], self._lexicon)
        return Aside.of(tokens, self._lexicon) if is_remark else None

    def _final(self, start: int, before: Meaning) -> Meaning | None:
        tokens = self._tokens[start:]
        if meaning := self._understood(start, len(self._tokens)):
            # After a name, a verb with no object is more of the statement: "he left the gate open", "... switch on".
            goes_on = self._lexicon.has_word(self._tokens[start - 1].stem) and not COMMANDS.find(tokens, 0, "lead")
            after_remark = isinstance(before, Aside) and not goes_on
            return meaning if _stands_alone(meaning, after_remark=after_remark) else None
        has_subject = SENTENCES.find(tokens, 0, "subject") and SENTENCES.find(tokens, 1, "finite")
        opens_remark = SENTENCES.find(tokens, 0, "because") or (
            has_subject and not SENTENCES.find(tokens, 0, "relative")
        )
        if _has_own_subject(tokens, self._lexicon):
            if has_hazard(tokens) or SENTENCES.search(tokens, "stays"):
                return None
        elif not opens_remark or not is_aside(tokens, self._lexicon, trailing=True):
            return None
        if isinstance(before, Question) and not SENTENCES.find(tokens, 0, "because") and tokens[0].text == "it":
            return None  # "How cold | it is in the bothy".
        aside = Aside.of(tokens, self._lexicon)
        # "The plug for the lamp" goes on naming the thing.
        return None if aside.mentions and tokens[0].text in {"for", "to"} else aside


def may_precede_request(statement: Tokens, request: Tokens, lexicon: Lexicon) -> bool:
    """Say whether a statement can end here, although no comma says so."""
    if SENTENCES.find(statement, len(statement) - 1, "governs") or not is_aside(statement, lexicon):
        return False
    if SENTENCES.find(request, 0, "resumes"):
        return True
    # "I don't want you to ..." and "so I can ..." reach on into whatever follows.
    reaches_on = SENTENCES.search(statement, "negation", "wish") or SENTENCES.find(statement, 0, "because")
    return not reaches_on and bool(
        SENTENCES.search(statement, "finite", "gerund") or SENTENCES.find(request, 0, "polite")
    )


def _has_own_subject(tokens: Tokens, lexicon: Lexicon) -> bool:
    """Spot "my phone's ringing" and "I dropped my keys", but not the end of "the lamp | the cat is sitting on"."""
    if len(tokens) < 2 or tokens[-1].text in _HANGING:
        return False
    if tokens[0].text in {"i", "we"}:
        return tokens[1].text.endswith("ed") and word_at(tokens, 2) in {"my", "our", "the", "a"}
    is_person = any(each.startswith("person.") for each in lexicon.by_name[tokens[0].stem,])
    if not is_person and tokens[0].text not in {"the", "my", "our"}:
        return False
    subject = tokens[0 if is_person else 1]
    rest = tokens[1 if is_person else 2 :]
    if word_at(rest, 0) in {"is", "are"}:
        return len(rest) > 1
    # In "the baby's room" and "Sam's reading lamp", the 's is part of a name.
    predicate = word_at(rest, 0) in {"here", "all", "so", "too"} or word_at(rest, 0).endswith("ing")
    return subject.text.endswith("'s") and predicate and not lexicon.has_word(rest[-1].stem)


def _ends_open(tokens: Tokens) -> bool:
    return SENTENCES.find(tokens, len(tokens) - 1, "governs") is not None and tokens[-1].text not in {
        "me",
        "us",
        "them",
        "please",
    }


def _unsure(cut: Cut) -> Cut:
    """Mark what follows a cut as guessed, where the cut is not sure enough to open a door on."""
    return [
        (tokens, replace(meaning, guessed=True) if isinstance(meaning, Clause) else meaning) for tokens, meaning in cut
    ]


def _stands_alone(meaning: Meaning, *, after_remark: bool = False) -> bool:
    if isinstance(meaning, Clause):
        has_object = meaning.target is not None or (after_remark and meaning.has_verb)
        return bool(meaning.actions) and has_object
    return meaning is not Act.YES and meaning is not Act.HELLO


def _is_part_of_command(meaning: Meaning) -> bool:
    return isinstance(meaning, Clause) and bool(
        meaning.when or (meaning.target and (meaning.has_verb or not meaning.target.bare))
    )


def _is_plain_request(tokens: Tokens, meaning: Meaning) -> bool:
    if not isinstance(meaning, Clause):
        return isinstance(meaning, Question)
    words = COMMANDS.trim(tokens, "filler")
    opens = COMMANDS.find(words, 0, "verb", "lead", "want", "polite") and not COMMANDS.find(words, 0, "direction")
    return meaning.has_verb and bool(opens)
