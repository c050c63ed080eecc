"""Tell whether words that the grammar did not understand could be a request for action at all."""

from .asides import SENTENCES
from .clauses import COMMANDS
from .questions import opens_question
from .targets import PADDING_ROLES
from .tokens import Tokens, tokenize


def may_act(text: str) -> bool:
    """Say no to a question, a negation, a condition and reported speech. A model then gets no tool that acts."""
    pieces: list[Tokens] = [[]]
    for token in tokenize(text):
        if token.is_punctuation or token.text in {"and", "then"}:
            pieces.append([])
        else:
            pieces[-1] = [*pieces[-1], token]
    pieces = [piece[COMMANDS.skip(piece, 0, "wake", "filler") :] for piece in pieces]
    if any(_forbids(piece) for piece in pieces):
        return False
    return any(piece and not _asks(piece) for piece in pieces)


def _forbids(tokens: Tokens) -> bool:
    start = COMMANDS.skip(tokens, 0, "lead", *PADDING_ROLES)
    negated = SENTENCES.find(tokens, 0, "negation") and not COMMANDS.find(tokens, 0, "lead") or _is_do_not(tokens) or SENTENCES.find(tokens, start, "negation")
    return bool(negated) or SENTENCES.search(tokens[start:], "unreal") is not None


def _is_do_not(tokens: Tokens) -> bool:
    return any(token.text == "not" and COMMANDS.find(tokens, at + 1, "verb") and not COMMANDS.find(tokens, at - 1, "want") and tokens[at - 1].text != "can" for at, token in enumerate(tokens) if at)


def _asks(tokens: Tokens) -> bool:
    lead = COMMANDS.find(tokens, 0, "lead", "want", "verb")
    is_request = lead is not None and (lead.end > 1 or tokens[0].text in {"have", "let"}) and not opens_question(tokens[lead.end :])
    return not is_request and (opens_question(tokens) or tokens[0].text in {"should", "can", "could", "would"})
