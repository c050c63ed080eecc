"""Recognise a sentence in which a model reports an action. Only code may do that."""

import re

from ...language.names.lexicon import Lexicon
from ...language.text.overlap import overlap
from ...language.text.tokens import Tokens, tokenize, word_at
from ..context.hints import read_hints
from .mood import WORDS, Mood

_SHORT = 8  # A longer answer that starts "Turning..." is likelier to be about physics.
# What a retelling may add or leave out: that something "is set", how many there are, and the minutes of a full hour.
_NO_FACT = re.compile(r"\b(?:set|scheduled|(?<!for )(?<!at )(?:one|two|three|four|five))\b|:00", re.IGNORECASE)


def is_claim(sentence: str, mood: Mood) -> bool:
    """Say whether a sentence of a model's reply says that something was done."""
    tokens = tokenize(sentence)
    words = [token for token in tokens if not token.is_punctuation]
    if any(_takes_credit(words, at) for at in range(len(words))):
        return True
    rest = words[WORDS.skip(words, 0, "padding") :]
    if word_at(rest, 0) == "you" and word_at(rest, 1).endswith("ed") and WORDS.find(rest, 1, "doing"):
        return True  # A small model mixes up "you" and "I".
    done = WORDS.find(rest, 0, "agreeing")
    doing = WORDS.find(rest, 0, "doing") and rest[0].text.endswith(("ing", "ed"))
    if not mood.may_act:
        return bool(done and done.end == len(rest)) or bool(doing and len(rest) <= _SHORT)
    if done or doing or (not rest and mood.commands):
        return True
    return mood.commands and not mood.asks and not owns_up(sentence) and bool(WORDS.search(words, "happening"))


def may_mislead(sentence: str, mood: Mood, lexicon: Lexicon, background: str) -> bool:
    """Say whether a sentence could be taken for a claim.

    There is no end to the ways of saying that the lamp is off now. So a statement about the lamp is not spoken.
    """
    if not mood.may_act or owns_up(sentence) or (not mood.commands and _retells(sentence, background)):
        return False
    about = {noun for hints in read_hints(sentence, lexicon) for noun in hints.nouns}
    if mood.asks:
        return bool(about & mood.command_words)
    return bool(about) or (mood.commands and bool(WORDS.search(tokenize(sentence), "doing")))


def is_question(sentence: str) -> bool:
    """Say whether a sentence is a question and nothing else. "It's off, anything else?" is not."""
    if not sentence.rstrip("\"' ").endswith(("?", "\uff1f")):
        return False
    tokens = tokenize(sentence)
    return bool(WORDS.find(tokens, WORDS.skip(tokens, 0, "padding"), "asking")) or not any(
        t.text == "," for t in tokens
    )


def owns_up(text: str) -> bool:
    """Say whether a reply makes it plain that the request was not carried out."""
    return is_question(text) or bool(WORDS.search(tokenize(text), "unable"))


def is_obstacle(sentence: str) -> bool:
    """Say whether a sentence tells what stands in the way of a request, and isn't just "Anything else?"."""
    tokens = tokenize(sentence)
    return bool(WORDS.search(tokens, "unable")) or (word_at(tokens, 0) == "which" and is_question(sentence))


def _retells(sentence: str, background: str) -> bool:
    """Say whether a sentence only repeats what the model was told is already so, such as the alarms that are set."""
    facts = _NO_FACT.sub("", sentence)
    return overlap(facts, _NO_FACT.sub("", background)) == 1


def _takes_credit(words: Tokens, at: int) -> bool:
    if words[at].text == "let" and word_at(words, at + 1) == "me":
        at += 1
    elif words[at].text != "i" or word_at(words, at - 1) in {"shall", "should", "can", "could", "may", "do", "if"}:
        return False
    return bool(WORDS.find(words, WORDS.skip(words, at + 1, "between"), "doing"))
