"""Tell a harmless remark beside a request ("the sun's in my eyes") from words that change or withdraw it."""

from ..meaning import Target
from ..names.kinds import KIND_OF_PHRASE
from ..names.lexicon import Lexicon
from ..names.matching import could_mean
from ..text.phrasebook import Phrasebook
from ..text.tokens import Tokens, word_at
from ..times.read import read_when
from .targets import PADDING_ROLES, is_place

SENTENCES = Phrasebook("sentences", "common")


def has_hazard(tokens: Tokens) -> bool:
    """Say whether words could be a condition, a time, a habit, reported speech or a change of mind."""
    return bool(SENTENCES.search(tokens, "hazard", "qualifier")) or has_time(tokens)


def has_time(tokens: Tokens) -> bool:
    """Say whether words hold a delay or a time of day."""
    return any(read_when(tokens, at) for at in range(len(tokens)))


def is_aside(tokens: Tokens, lexicon: Lexicon, *, trailing: bool = False) -> bool:
    """Say whether the words are a plain statement or a reason, which asks for nothing.

    After the request, a statement may have a time or a condition of its own: "so he can see when he gets home".
    """
    reason = SENTENCES.find(tokens, 0, "because")
    start = SENTENCES.skip(tokens, reason.end if reason else 0, *PADDING_ROLES)
    own_clause = trailing and is_statement(tokens[start:]) and not has_hazard(tokens[: start + 2])
    if SENTENCES.search(tokens, "hazard") if own_clause else has_hazard(tokens):
        return False
    tokens = tokens[reason.end if reason else 0 :]
    tokens = tokens[SENTENCES.skip(tokens, 0, *PADDING_ROLES) :] or tokens
    wish = SENTENCES.search(tokens, "wish")
    if wish and "not" not in {token.text for token in tokens[: wish.end]} and word_at(tokens, wish.end) != "to":
        return not mentioned_target(
            tokens[wish.end :], lexicon
        )  # "I want the fan spinning" is a request that we missed.
    if reason and reason.end > 1:
        return not mentioned_target(tokens, lexicon) or word_at(tokens, 0) not in {"the", "my"} or is_statement(tokens)
    is_reason = reason is not None and SENTENCES.find(tokens, 0, "subject") is not None
    return (
        is_reason
        or is_statement(tokens)
        or _is_contracted(tokens, lexicon)
        or bool(SENTENCES.find(tokens, 0, "gerund"))
    )


def _is_contracted(tokens: Tokens, lexicon: Lexicon) -> bool:
    """Spot the verb of "the bill's horrendous". In a name, the 's would join words of the home."""
    ends_so = len(tokens) > 2 and tokens[-2].text.endswith("'s")
    return ends_so and not any(lexicon.has_word(token.stem) for token in tokens[-2:])


def is_statement(tokens: Tokens) -> bool:
    """Say whether the words start with a subject and its verb."""
    if len(tokens) < 2 or SENTENCES.find(tokens, 0, "finite", "other_request"):
        return False
    if tokens[0].text in {"i", "we", "he", "she", "they"}:
        return True
    return any(
        SENTENCES.find(tokens, at, "finite", "predicate") or _is_verb_in_s(tokens, at)
        for at in range(1, min(len(tokens), 5))
    )


def _is_verb_in_s(tokens: Tokens, index: int) -> bool:
    """Spot the verb of "the postie leaves parcels there": after a subject, and before an object."""
    has_subject = index == 2 and SENTENCES.find(tokens, 0, "det") is not None
    return (
        has_subject
        and tokens[index].plural
        and len(tokens) > index + 2
        and (tokens[index].stem,) not in KIND_OF_PHRASE
        and not SENTENCES.find(tokens, index + 1, "in", "link")
    )


def mentioned_target(tokens: Tokens, lexicon: Lexicon) -> Target | None:
    """Return the last thing or place of the home that some words name."""
    words = tuple(token.stem for token in tokens)
    for end in range(len(words), 0, -1):
        start = end
        while (
            start
            and lexicon.has_word(words[start - 1])
            and not SENTENCES.find(tokens, start - 1, "det", "in", "link", "finite")
        ):
            start -= 1
        for first in range(max(start, end - 6), end):
            target = Target(
                words[first:end], text=" ".join(t.text for t in tokens[first:end]), plural=tokens[end - 1].plural
            )
            if (is_place(target, lexicon) and not lexicon.by_name[target.words]) or could_mean(
                target, lexicon, lambda thing: thing.domain not in {"person", "scene", "script", "zone"}
            ):
                return target
    return None
