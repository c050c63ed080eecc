"""Drop a closing condition that changes nothing: "lock the door if it's unlocked" is a command, and no rule."""

import re

from ..text.tokens import Tokens

_CONDITION = re.compile(
    r"(?P<link>if|unless) (?:it|they|that) (?:is|are)(?P<negated> not)?(?: still| already)?"
    r"(?: (?!already|yet)(?P<state>\w+))?(?: already| yet)?(?: please)?"
)
# For each word of a command: the states that it brings about, and those that it ends. The first that was said counts.
_OUTCOMES = {
    "unlock": ({"unlocked"}, {"locked"}),
    "off": ({"off"}, {"on", "running", "going", "playing"}),
    "lock": ({"locked"}, {"unlocked", "open"}),
    "close": ({"closed", "shut"}, {"open"}),
    "shut": ({"closed", "shut"}, {"open"}),
    "open": ({"open"}, {"closed", "shut"}),
    "pause": ({"paused"}, {"playing"}),
    "stop": ({"stopped"}, {"playing", "running", "going"}),
    "on": ({"on"}, {"off"}),
}


def without_needless_if(tokens: Tokens) -> Tokens:
    """Return the tokens without a last clause that only says "unless it is so already"."""
    at = next((at for at, token in enumerate(tokens) if token.text in {"if", "unless"}), 0)
    head = tokens[: at - (tokens[at - 1].text == ",")] if at else ()
    found = _CONDITION.fullmatch(" ".join(token.text for token in tokens[at:] if not token.is_punctuation))
    # A level would change a lamp that is on, and with two clauses "it" may be either thing.
    if not found or any(token.number is not None or token.text in {"and", "then", ",", "."} for token in head):
        return tokens
    wants_state = (found["link"] == "if") != bool(found["negated"])
    said = {token.text for token in head}
    if (word := next((each for each in _OUTCOMES if each in said), None)) is None:
        return tokens
    reached, ended = _OUTCOMES[word]
    return head if found["state"] in (ended if wants_state else {*reached, None}) else tokens
