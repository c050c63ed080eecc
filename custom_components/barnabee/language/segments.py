"""Cut a sentence into segments at its commas and conjunctions, and say what each is."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from .asides import SENTENCES, has_hazard, is_aside, is_statement, mentioned_target
from .clauses import COMMANDS, Clause, read_clause
from .implied import read_complaint
from .lexicon import Lexicon
from .lists import read_list_request
from .meaning import Act, Command, Question, Target, Unschedule
from .phrasebook import Entry
from .questions import opens_question, read_question
from .remarks import read_remark
from .targets import PADDING_ROLES
from .times import read_duration
from .tokens import Tokens, word_at

_JOINER_RANK = ["", ",", ".", "rethink", "and", "then", "but", "except", "mend"]
_MOST_CUTS = 3
_LOOSE_ROLES = {"joiner", "slip", "hazard", "qualifier", "act", "mutter"}


@dataclass(frozen=True, slots=True)
class Aside:
    """A statement that asks for nothing, though it may imply something, or name what "it" is."""

    mentions: Target | None
    implies: Command | None = None
    only_after: bool = False
    """It has a time or a condition of its own. Before a request, that could be the request's."""


@dataclass(frozen=True, slots=True)
class Leave:
    """Something that is to be left alone, or with no target, a bare "don't"."""

    target: Target | None


type Meaning = Clause | Command | Question | Act | Unschedule | Aside | Leave


@dataclass(frozen=True, slots=True)
class Segment:
    """Some words, what they mean if anything, and how they are joined to those before."""

    joiner: str
    tokens: Tokens
    meaning: Meaning | None


def read_segments(text: str, tokens: Tokens, lexicon: Lexicon) -> list[Segment]:
    """Read each segment of a text. A joiner at the very end gives a segment with no tokens."""
    segments: list[Segment] = []
    index, joiner = 0, ""
    while index < len(tokens):
        if found := _joiner_at(tokens, index, lexicon):
            joiner, index = max(joiner, found[0], key=_JOINER_RANK.index), found[1]
            continue
        if request := _list_request(text, tokens, index, lexicon):
            start, meaning, end = request
            if start > index:
                segments.append(Segment(joiner, tokens[index:start], Aside(None)))
            segments.append(Segment("," if start > index else joiner, tokens[start:end], meaning))
            index, joiner = end, ""
            continue
        end = _segment_end(tokens, index, lexicon)
        read = _SegmentReader(tokens[index:end], lexicon, asked=word_at(tokens, end) == "?").read()
        if read:
            segments += [replace(read[0], joiner=joiner), *read[1:]]
            joiner = ""
        index = end
    if joiner in {"mend", "rethink", "except", "but"}:
        segments.append(Segment(joiner, (), Leave(None)))
    return segments


def _list_request(
    text: str, tokens: Tokens, index: int, lexicon: Lexicon
) -> tuple[int, Command | Question, int] | None:
    if found := read_list_request(text, tokens, index, lexicon):
        return index, *found
    if tokens[index].text in {"we", "i"} and any(token.stem == "list" for token in tokens):
        # "We're out of milk put it on the list", with no comma.
        for start in range(index + 3, _segment_end(tokens, index, lexicon)):
            if _may_precede_request(tokens[index:start], tokens[start:], lexicon) and (
                found := read_list_request(text, tokens, start, lexicon)
            ):
                return start, *found
    return None


def _joiner_at(tokens: Tokens, index: int, lexicon: Lexicon) -> tuple[str, int] | None:
    if tokens[index].is_punctuation:
        return ("," if tokens[index].text == "," else "."), index + 1
    joiner = SENTENCES.find(tokens, index, "joiner")
    if joiner is None or _is_inside_phrase(tokens, joiner, index, lexicon):
        return None
    word = tokens[index].text
    if word in {"bar", "minus", "plus"} and word_at(tokens, index + 1) not in {"the", "my"}:
        return None
    if word == "wait" and read_duration(tokens, index + 1 + (word_at(tokens, index + 1) == "for")):
        return None
    if word == "make" and index == 0:
        return None
    if (
        word == "but"
        and not SENTENCES.find(tokens, joiner.end, "leave", "negation", "subject")
        and not COMMANDS.find(tokens, joiner.end, "verb", "lead", "polite")
    ):
        return "except", joiner.end
    return joiner.value, joiner.end


def _is_inside_phrase(tokens: Tokens, joiner: Entry, index: int, lexicon: Lexicon) -> bool:
    """Say whether a name, duration or set phrase runs across a joiner: "an hour and a half", "go ahead and"."""
    words = tuple(token.stem for token in tokens)
    for start in range(max(0, index - 6), index + 1):
        ends = [
            entry.end
            for book in (SENTENCES, COMMANDS)
            for entry in book.at(tokens, start)
            if entry.role not in _LOOSE_ROLES
        ]
        ends += [start + len(phrase) for phrase, _ in lexicon.phrases_at(words, start)]
        if duration := read_duration(tokens, start):
            ends.append(duration[1])
        if any(end > joiner.end or (end == joiner.end and start < index) for end in ends):
            return True
    return False


def _segment_end(tokens: Tokens, index: int, lexicon: Lexicon) -> int:
    return next((at for at in range(index + 1, len(tokens)) if _joiner_at(tokens, at, lexicon)), len(tokens))


def _may_precede_request(left: Tokens, right: Tokens, lexicon: Lexicon) -> bool:
    """Say whether a statement can end here, although no comma says so."""
    if (
        right[0].text == "so"
        or COMMANDS.find(right, 0, "polite")
        or (right[0].text in {"can", "could", "would"} and COMMANDS.find(right, 0, "lead", "want"))
    ):
        return is_aside(left, lexicon)
    is_whole = SENTENCES.search(left, "finite", "gerund") and not SENTENCES.find(left, len(left) - 1, "governs")
    return bool(is_whole) and is_statement(left[SENTENCES.skip(left, 0, *PADDING_ROLES) :]) and is_aside(left, lexicon)


class _SegmentReader:
    """Reads words that have no comma in them. Speech-to-text leaves commas out, so they may still be several things."""

    def __init__(self, tokens: Tokens, lexicon: Lexicon, *, asked: bool) -> None:
        self._tokens, self._lexicon, self._asked = tokens, lexicon, asked
        self._meanings: dict[tuple[int, int], tuple[Meaning | None, bool]] = {}

    def read(self) -> list[Segment]:
        tokens = self._tokens
        meaning, sure = self._meaning(0, len(tokens))
        if meaning == Clause() or (
            isinstance(meaning, Clause)
            and replace(meaning, polite=False, also=False, has_verb=False) == Clause()
            and sure
            and not meaning.also
        ):
            return []
        if not sure and (cut := self._cut(0, _MOST_CUTS)):
            return cut
        if meaning is None and is_aside(tokens, self._lexicon, trailing=True):
            meaning = Aside(mentioned_target(tokens, self._lexicon), only_after=not is_aside(tokens, self._lexicon))
        return [Segment("", tokens, meaning)]

    def _meaning(self, start: int, end: int) -> tuple[Meaning | None, bool]:
        """Return what a stretch means as one piece, and whether all of it is known in this home."""
        if (start, end) not in self._meanings:
            self._meanings[start, end] = self._read_whole(
                self._tokens[start:end], asked=self._asked and end == len(self._tokens)
            )
        return self._meanings[start, end]

    def _read_whole(self, tokens: Tokens, *, asked: bool) -> tuple[Meaning | None, bool]:
        lexicon = self._lexicon
        if (leave := _read_leave(tokens, lexicon)) is not None:
            return leave, True
        is_question = opens_question(tokens)
        if not asked and (complaint := read_complaint(tokens, lexicon)):
            target = complaint.targets[0]
            return Aside(None if target.here else target, complaint), True
        clause = read_clause(tokens, lexicon)
        known = clause is not None and not clause.missing
        if (
            clause
            and known
            and clause.actions
            and clause.target
            and (clause.target.words or clause.target.place)
            and (clause.has_verb or not (asked or is_question))
        ):
            return clause, True
        if remark := read_remark(tokens, lexicon):
            return remark, True
        if (
            clause
            and known
            and (
                (clause.has_verb and (clause.actions or not is_question))
                or clause.also
                or (clause.when and not clause.target)
            )
        ):
            return clause, True
        question = read_question(tokens, lexicon, asked=asked or is_question)
        if (
            question
            and question[1]
            and not (clause and known and not (asked or is_question) and (clause.actions or not clause.setting))
        ):
            return question
        if clause and known and not is_question and not (asked and clause.actions and not clause.polite):
            return clause, True
        if has_hazard(tokens):
            return None, False
        if question:
            return question
        return (clause if clause and not is_question and not is_statement(tokens) else None), False

    def _cut(self, start: int, cuts: int) -> list[Segment] | None:
        """Read the tokens from `start` as several pieces, each of which is wholly understood."""
        tokens, lexicon = self._tokens, self._lexicon
        for at in self._cut_points(start):
            left = self._piece(start, at)
            if left is None:
                continue
            right_meaning = self._piece(at, len(tokens), after=left)
            rest = (
                [Segment(",", tokens[at:], right_meaning)]
                if right_meaning
                else self._cut(at, cuts - 1)
                if cuts > 1
                else None
            )
            if rest and (
                not isinstance(left, Aside) or left.implies or _is_request(rest[0].meaning, rest[0].tokens, lexicon)
            ):
                return [Segment(",", tokens[start:at], left), *rest]
        return None

    def _cut_points(self, start: int) -> Iterator[int]:
        tokens = self._tokens
        for at in range(len(tokens) - 1, start, -1):
            opens = COMMANDS.find(tokens, at, "verb", "lead", "want", "polite") or SENTENCES.find(
                tokens, at, "subject", "because", "leave", "negation", "other_request", "finite"
            )
            if (
                opens
                or COMMANDS.find(tokens, at - 1, "effect", "direction", "unit", "colour")
                or tokens[at - 1].number is not None
            ):
                yield at

    def _piece(self, start: int, end: int, after: Meaning | None = None) -> Meaning | None:
        tokens, lexicon = self._tokens[start:end], self._lexicon
        meaning, sure = self._meaning(start, end)
        if sure:
            whole = not isinstance(meaning, Clause) or (
                bool(meaning.actions)
                and (meaning.target is not None or (meaning.has_verb and isinstance(after, Aside)))
                and not meaning.guessed
            )
            is_last = end == len(self._tokens)
            return (
                meaning
                if whole
                and (is_last or not isinstance(meaning, Leave))
                and not (meaning is Act.YES or meaning is Act.HELLO)
                else None
            )
        if end < len(self._tokens):
            return (
                Aside(mentioned_target(tokens, lexicon))
                if _may_precede_request(tokens, self._tokens[end:], lexicon)
                else None
            )
        # With no comma, only a clear opening marks a remark. "The lights I left on" is none.
        reason = SENTENCES.find(tokens, 0, "because")
        opens = reason or (
            SENTENCES.find(tokens, 0, "subject")
            and SENTENCES.find(tokens, 1, "finite")
            and tokens[0].text != "that"
            and tokens[1].text not in {"left", "just", "was", "had"}
        )
        mentions = mentioned_target(tokens, lexicon)
        if (
            after is not None
            and opens
            and is_aside(tokens, lexicon, trailing=True)
            and not (mentions and tokens[0].text in {"for", "to"})
        ):
            return Aside(mentions)
        return None


def _is_request(meaning: Meaning | None, tokens: Tokens, lexicon: Lexicon) -> bool:
    return isinstance(meaning, Question) or (
        isinstance(meaning, Clause)
        and meaning.has_verb
        and bool(COMMANDS.find(tokens, COMMANDS.skip(tokens, 0, "filler"), "verb", "lead", "want", "polite"))
    )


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
    rest = tokens[opening.end :]
    rest = next(
        (rest[:at] for at in range(len(rest)) if SENTENCES.skip(rest, at, "untouched", *PADDING_ROLES) == len(rest)),
        rest,
    )
    clause = read_clause(rest, lexicon) if rest else None
    if opening.role == "leave" and (clause is None or clause.missing or clause.until or clause.when):
        return None
    return Leave(clause.target if clause and not clause.missing else None)
