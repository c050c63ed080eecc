"""Say things and people."""

import re

from ...parse.grammar import Grammar
from ...text.tokens import tokenize
from ..phrases import listed
from ..tree import HERE, Group, Noun, Quantity, Who

_LISTS = Grammar.load("rules/words", actions={}).phrases
_RESERVED = frozenset(word for symbol in ("closed", "reserved") for word in _LISTS[symbol])
_ORDINARY = re.compile(r"[^\W\d_]+(?:'s)?(?: [^\W\d_]+(?:'s)?)*")
_ARTICLES = {Quantity.THE: "the", Quantity.ANY: "any", Quantity.EVERY: "all the"}


def quoted(text: str) -> str:
    """Put words in quotation marks, within which they have no grammar."""
    return f"“{' '.join(text.replace('“', '\u2018').replace('”', '\u2019').split())}”"


def name_words(name: str) -> str:
    """Say a name, in quotation marks if it could be taken for grammar."""
    is_ordinary = _ORDINARY.fullmatch(name) and all(each.text not in _RESERVED for each in tokenize(name))
    return name if is_ordinary else quoted(name)


def place_words(place: str) -> str:
    """Say where, with a space before it."""
    return f" in {HERE}" if place == HERE else f" in the {name_words(place)}" if place else ""


def noun_words(noun: Noun) -> str:
    """Say some things: "all the lights in the kitchen except the lamp"."""
    article = "my" if noun.mine else _ARTICLES[noun.quantity]
    if noun.quantity is Quantity.EVERY and not noun.name.endswith("s"):
        article = "every"
    words = f"{article} {name_words(noun.name)}" if noun.name else "everything"
    return words + place_words(noun.place) + besides_words(noun)


def besides_words(noun: Noun) -> str:
    """Say the exceptions, with a space before them."""
    return f" except {listed([noun_words(each) for each in noun.besides])}" if noun.besides else ""


def who_words(who: Who) -> str:
    """Say a person or a group."""
    return str(who) if isinstance(who, Group) else name_words(who)
