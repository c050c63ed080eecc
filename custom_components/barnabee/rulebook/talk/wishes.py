"""Tell what somebody wants of the rulebook, and when they aren't talking to it at all."""

from dataclasses import dataclass
from enum import Enum, auto

from ...language.commands.asides import mentioned_target
from ...language.names.lexicon import Lexicon
from ...language.text.phrasebook import Phrasebook
from ...language.text.tokens import Tokens, tokenize

TALK = Phrasebook("rulebook_talk", "common")

_LONGEST = 400  # Characters.


class Wish(Enum):
    """What is wanted."""

    DRAFT = auto()
    DIFFERENCES = auto()
    QUESTIONS = auto()
    APPROVE = auto()
    DISMISS = auto()
    RULES = auto()
    WHY = auto()
    OTHER = auto()
    """Something else about the rulebook."""


@dataclass(frozen=True, slots=True)
class Heard:
    """A wish, and its words: the rule to draft, or whatever picks a proposal. "Do that" with no "that" has none."""

    wish: Wish
    words: str = ""


def hear(text: str, lexicon: Lexicon, last_command: str | None = None) -> Heard | None:
    """Return what the words ask of the rulebook, or None if they are for somebody else."""
    tokens = words_of(text) if len(text) <= _LONGEST else []
    start = 0
    while start < len(tokens) and not TALK.find(tokens, start, "habit", "asking", "dictate", "henceforth", "order"):
        if not (padding := TALK.find(tokens, start, "wake", "polite", "filler")):
            break
        start = padding.end
    if not (tokens := tokens[start:]):
        return None
    if (words := _dictated(text, tokens)) is not None:
        return Heard(Wish.DRAFT, _with_command(words, last_command))
    if wish := _about_the_book(tokens, lexicon):
        return Heard(wish, text[tokens[0].start :])
    if not _is_question(tokens) and _gives_rule(tokens, lexicon):
        return Heard(Wish.DRAFT, _with_command(text[tokens[0].start :], last_command))
    return None


def words_of(text: str) -> Tokens:
    """Return the tokens without their punctuation, which speech doesn't have."""
    return [token for token in tokenize(text) if not token.is_punctuation]


def _dictated(text: str, tokens: Tokens) -> str | None:
    """Return the rule in "add a rule that..." or "add ... to the rulebook"."""
    if opening := TALK.find(tokens, 0, "dictate"):
        start = TALK.skip(tokens, opening.end, "dictate_link")
        return text[tokens[start].start :] if start < len(tokens) else ""
    if tokens[0].text in {"add", "put", "write"} and len(tokens) > 2:
        for index in range(2, len(tokens)):
            if (filed := TALK.find(tokens, index, "filed")) and filed.end == len(tokens):
                return text[tokens[0].end : tokens[index].start].strip(' "').removeprefix("that ")
    return None


def _about_the_book(tokens: Tokens, lexicon: Lexicon) -> Wish | None:
    book, proposal, rule = (TALK.search(tokens, role) for role in ("book", "proposal", "rule"))
    for wish, role in ((Wish.APPROVE, "approve"), (Wish.DISMISS, "dismiss")):
        if TALK.find(tokens, 0, role) and (book or proposal or rule or tokens[0].text == "approve"):
            return wish
    if (bare := TALK.find(tokens, 0, "why_that")) and bare.end == len(tokens):
        return Wish.WHY
    if TALK.find(tokens, 0, "why") and TALK.search(tokens, "behaviour") and _names_something(tokens, lexicon):
        return None if TALK.find(tokens, 0, "rhetorical") else Wish.WHY
    if not TALK.find(tokens, 0, "asking", "book", "why"):
        return None
    if TALK.search(tokens, "open_doubts") or (TALK.search(tokens, "doubts") and book):
        return Wish.QUESTIONS
    # "How do I write a business proposal?" is a general question; "are there any proposals?" has few other words.
    if (book and TALK.search(tokens, "mismatch")) or (proposal and (book or rule or _is_bare(tokens))):
        return Wish.DIFFERENCES
    if rule and TALK.search(tokens, "have") and (_is_bare(tokens) or _names_something(tokens, lexicon)):
        return Wish.RULES
    if book and not _has(tokens, "for", "of"):
        return Wish.RULES if _is_bare(tokens) or _has(tokens, "say") else Wish.OTHER
    return Wish.RULES if book and _names_something(tokens, lexicon) else None


def _is_question(tokens: Tokens) -> bool:
    """Tell a question by its order of words: "when did the door open", "if I open it will the light come on"."""
    start = int(tokens[0].text == "when")
    if TALK.find(tokens, 0, "wh") or (start and TALK.find(tokens, 1, "auxiliary", "sure_auxiliary")):
        return True
    inverted = [at for at in range(len(tokens)) if TALK.find(tokens, at + 1, "subject")]
    first = 0 in inverted and TALK.find(tokens, 0, "auxiliary") and not TALK.find(tokens, 0, "that", "order")
    return bool(first) or any(TALK.find(tokens, at, "sure_auxiliary") for at in inverted)


def _gives_rule(tokens: Tokens, lexicon: Lexicon) -> bool:
    """Say whether the words tell the house how to behave from now on."""
    if TALK.search(tokens, "unreal"):
        return False
    standing = TALK.search(tokens, "habit", "henceforth")
    first = TALK.skip(tokens, 0, "habit", "henceforth", "polite")
    if TALK.search(tokens, "that") and not TALK.search(tokens, "ought"):
        leads = TALK.find(tokens, TALK.skip(tokens, first, "habit"), "that", "condition") or (standing and first)
        return bool(leads and (standing or TALK.search(tokens, "condition")) and tokens[0].text != "never")
    if not (standing or TALK.search(tokens, "condition")):
        return False
    if TALK.find(tokens, 0, "asking") and not TALK.find(tokens, 0, "order", "ought"):
        return False
    # The order comes first, or after the occasion: "when the door opens, turn on the light".
    occasion_first = first > 0 or TALK.find(tokens, 0, "condition") or tokens[0].text == "at"
    places = range(first, len(tokens)) if occasion_first else (first,)
    ordered = any(TALK.find(tokens, at, "order") and not _has_subject(tokens, at) for at in places)
    if not (ordered or TALK.search(tokens, "ought")):
        return False
    return _names_something(tokens, lexicon) or bool(TALK.search(tokens, "message"))


def _with_command(words: str, last_command: str | None) -> str:
    """Put the last command in the place of "do that"."""
    tokens = words_of(words)
    for index, token in enumerate(tokens):
        if that := TALK.find(tokens, index, "that"):
            command = last_command and last_command[0].lower() + last_command[1:].rstrip(".")
            return f"{words[: token.start]}{command}{words[tokens[that.end - 1].end :]}" if command else ""
    return words.rstrip("? ")


def _has_subject(tokens: Tokens, index: int) -> bool:
    """Say whether a verb describes somebody's doing, as in "when I open the door"."""
    return index > 0 and tokens[index - 1].text in {"i", "we", "you", "they", "to", "is", "are", "the", "people"}


def _has(tokens: Tokens, *words: str) -> bool:
    return any(token.text in words for token in tokens)


def _is_bare(tokens: Tokens) -> bool:
    """Say whether there are only the words of a request for a list."""
    roles = ("asking", "have", "book", "rule", "proposal", "mismatch", "bare", "det", "polite", "filler")
    return TALK.skip(tokens, 0, *roles) == len(tokens)


def _names_something(tokens: Tokens, lexicon: Lexicon) -> bool:
    return mentioned_target(tokens, lexicon) is not None
