"""Cut text into words, numbers and punctuation, each in one spelling."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from .datafiles import listed, read_data

_DATA = read_data("spellings")
_SUBJECTS = frozenset(listed(_DATA["subjects"]))
_PREDICATES = frozenset(listed(_DATA["predicates"]))
_REWRITES = {tuple(old.split()): new.split() for new, olds in _DATA["rewrite"].items() for old in listed(olds)}
_REWRITE_STARTS = frozenset(old[0] for old in _REWRITES)
_NUMBERS = {word: value for value, word in enumerate(listed(_DATA["numbers"]))} | {
    word: 20 + 10 * index for index, word in enumerate(listed(_DATA["tens"]))
}
_PLAIN = re.compile(r"[A-Za-z ]+")
_RESPELLED = frozenset({*_NUMBERS, "hundred", "thousand", *(old[0] for old in _REWRITES if len(old) == 1)})
_REWRITE_PAIRS = frozenset(old[:2] for old in _REWRITES)
_HEARD_AS = {"won": 1, "to": 2, "too": 2, "for": 4, "ate": 8}
_BEFORE_ONE = {"the", "this", "that", "which", "other"}
_TITLES = {"mr", "mrs", "ms", "dr", "st"}
_ENDINGS = {"n't": "not", "'m": "am", "'re": "are", "'ve": "have", "'ll": "will", "'d": "would"}
_SIGNS = {
    "%": "percent",
    "°": "degrees",
    "º": "degrees",
    "&": "and",
    "+": "and",
    "?": "?",
    ".": ".",
    "!": ".",
    "\n": ".",
}

_TOKEN = re.compile(
    r"""(?P<dotted>(?<![^\W\d])(?:[ap]\.\ ?m\b\.?|(?:[a-z]\.){2,}))
    | (?P<ordinal>[0-9]+(?:st|nd|rd|th)\b)
    | (?P<clock>[0-9]{1,2}:[0-9]{2}(?![0-9]))
    | (?P<number>(?:(?<!\S)[-\u2212])?(?:[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]{1,15})(?:\.[0-9]{1,9})?
        | (?<!\S)\.[0-9]{1,9})
    | (?P<word>(?:[^\W0-9_\u00ba\u02bc][\u0300-\u036f]*)+(?:['\u2018\u2019\u02bc`\u00b4][a-z]+)?)
    | (?P<sign>[%\u00b0\u00ba&+?.!\n,;:\u2013\u2014\u2026]|(?<=\s)-+(?=\s))
    """,
    re.IGNORECASE | re.VERBOSE,
)
_APOSTROPHES = str.maketrans(dict.fromkeys("\u2018\u2019\u02bc`\u00b4", "'"))


class Token(NamedTuple):
    """A word, a number, a time such as 6:45, or one of `, . ?`."""

    text: str
    """In lower case, without accents. Grammar words are matched on this."""
    stem: str
    """Without a plural or possessive ending; digits for a number. Names are matched on this."""
    start: int
    end: int
    number: float | None = None
    plural: bool = False

    @property
    def is_punctuation(self) -> bool:
        """Whether this is a pause rather than a word."""
        return self.text in {",", ".", "?"}


type Tokens = Sequence[Token]


def tokenize(text: str) -> list[Token]:
    """Return the tokens of a text. Contractions are expanded, and number words become numbers."""
    return list(_tokens(text))


@lru_cache(maxsize=4)  # Several readers look at one request in turn.
def _tokens(text: str) -> tuple[Token, ...]:
    return tuple(_with_numbers(_rewritten(list(_scan(text)))))


def spell(text: str) -> tuple[str, ...]:
    """Return the text of each token."""
    return _plain(text) or tuple(token.text for token in tokenize(text))


def word_at(tokens: Tokens, index: int) -> str:
    """Return the text of a token, or nothing past either end."""
    return tokens[index].text if 0 <= index < len(tokens) else ""


def as_said(text: str, tokens: Tokens) -> str:
    """Return the stretch of the text that the tokens came from."""
    return text[tokens[0].start : tokens[-1].end] if tokens else ""


@lru_cache(maxsize=4096)
def stems(text: str) -> tuple[str, ...]:
    """Return the stems of a name or phrase."""
    if words := _plain(text):
        return tuple(map(stem_of, words))
    return tuple(token.stem for token in tokenize(text) if not token.is_punctuation)


def stem_of(word: str) -> str:
    """Drop a plural or possessive ending. The result need not be a word, only the same for each form."""
    word = word.removesuffix("'s").replace("'", "")
    if word.endswith(("ches", "shes", "xes", "sses")):
        word = word[:-2]
    elif len(word) > 2 and word.endswith("s") and not word.endswith("ss"):
        word = word[:-1]
    return f"{word[:-2]}y" if len(word) > 3 and word.endswith("ie") else word


def _plain(text: str) -> tuple[str, ...]:
    """Return the words if tokenizing would only split them. That is true of most of what is read at start-up."""
    if not _PLAIN.fullmatch(text):
        return ()
    words = tuple(text.lower().split())
    return words if _RESPELLED.isdisjoint(words) and _REWRITE_PAIRS.isdisjoint(pairwise(words)) else ()


def _word(text: str, start: int, end: int) -> Token:
    stem = stem_of(text)
    return Token(text, stem, start, end, None, stem != text and text.endswith("s") and "'" not in text)


def _number(value: float, text: str, start: int, end: int) -> Token:
    return Token(text, f"{value:.12g}", start, end, value)


def _fold(word: str) -> str:
    if word.isascii():
        return word.lower().replace("`", "'")
    letters = unicodedata.normalize("NFKD", word.translate(_APOSTROPHES).casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _scan(text: str) -> Iterator[Token]:
    matches = list(_TOKEN.finditer(text))
    for index, match in enumerate(matches):
        raw, (start, end) = match.group(), match.span()
        match match.lastgroup:
            case "word":
                following = matches[index + 1].group().lower() if index + 1 < len(matches) else ""
                # "The phone's ringing." But "Raj's reading lamp" goes on.
                is_last = index + 2 >= len(matches) or matches[index + 2].lastgroup == "sign"
                is_predicate = (
                    following in _PREDICATES
                    or (index > 0 and matches[index - 1].group().lower() == "how")
                    or (is_last and following.endswith("ing"))
                )
                yield from (_word(word, start, end) for word in _expand(_fold(raw), before_predicate=is_predicate))
            case "number":
                yield _number(float(raw.replace(",", "").replace("\u2212", "-")), raw, start, end)
            case "sign" if raw == "." and index and matches[index - 1].group().lower() in _TITLES:
                pass
            case "sign":
                sign = _SIGNS.get(raw, ",")
                yield Token(sign, stem_of(sign), start, end)
            case _:
                word = raw.lower().replace(".", "").replace(" ", "")
                yield _word(_DATA["ordinals"].get(word, word), start, end)


def _expand(word: str, *, before_predicate: bool) -> list[str]:
    if "'" not in word or (word,) in _REWRITES:
        return [word]
    if word.endswith("'s"):
        return [word[:-2], "is"] if word[:-2] in _SUBJECTS or before_predicate else [word]
    for ending, meaning in _ENDINGS.items():
        if word.endswith(ending) and word != ending:
            return [word.removesuffix(ending), meaning]
    return [word.replace("'", "")]


def _rewritten(tokens: list[Token]) -> list[Token]:
    result, index = [], 0
    while index < len(tokens):
        size, new = 1, None
        if tokens[index].text in _REWRITE_STARTS:
            for size in range(min(4, len(tokens) - index), 0, -1):
                if new := _REWRITES.get(tuple(token.text for token in tokens[index : index + size])):
                    break
        if new:
            result += [_word(word, tokens[index].start, tokens[index + size - 1].end) for word in new]
        else:
            result.append(tokens[index])
        index += size
    return result


def _with_numbers(tokens: list[Token]) -> Iterator[Token]:
    index = 0
    while index < len(tokens):
        negative = tokens[index].text in {"minus", "negative"}
        if read := _read_number(tokens, index + negative):
            value, end = read
            text = " ".join(token.text for token in tokens[index:end])
            if text == "1" and _stands_for_a_noun(tokens, index):
                text = "one"
            yield _number(-value if negative else value, text, tokens[index].start, tokens[end - 1].end)
            index = end
        else:
            yield tokens[index]
            index += 1


def _stands_for_a_noun(tokens: Tokens, index: int) -> bool:
    """Spot the digit that speech-to-text writes in "the upstairs 1" and "which 1"."""
    return not _BEFORE_ONE.isdisjoint(word_at(tokens, index - back) for back in (1, 2, 3)) and (
        word_at(tokens, index - 1) not in {"to", "at", "by", "for", "in"}
    )


def _read_number(tokens: Tokens, index: int) -> tuple[float, int] | None:
    if not (read := _read_whole(tokens, index)):
        return None
    value, end = read
    if word_at(tokens, end) == "point" and (decimals := _read_small(tokens, end + 1)) and decimals[0] >= 0:
        return value + float(f"0.{int(decimals[0])}"), decimals[1]
    if [word_at(tokens, end + offset) for offset in range(3)] == ["and", "a", "half"]:
        return value + 0.5, end + 3
    return value, end


def _read_whole(tokens: Tokens, index: int) -> tuple[float, int] | None:
    scales = {"thousand": 1000, "hundred": 100}
    if word_at(tokens, index) in scales:
        value, end = 1.0, index
    elif word_at(tokens, index) == "a" and word_at(tokens, index + 1) in scales:
        value, end = 1.0, index + 1
    elif small := _read_small(tokens, index):
        value, end = small
    else:
        return None
    if (scale := scales.get(word_at(tokens, end))) is None:
        return value, end
    after = end + 1 + (word_at(tokens, end + 1) == "and")
    read_rest = _read_whole if scale == 1000 and word_at(tokens, after + 1) == "hundred" else _read_small
    rest = read_rest(tokens, after) if word_at(tokens, after) in _NUMBERS else None
    value, end = (value * scale + rest[0], rest[1]) if rest else (value * scale, end + 1)
    if scale == 100 and word_at(tokens, end) == "thousand" and (thousand := _read_whole(tokens, end)):
        return (value - 1) * 1000 + thousand[0], thousand[1]  # "Two hundred thousand and six".
    return value, end


def _read_small(tokens: Tokens, index: int) -> tuple[float, int] | None:
    if index < len(tokens) and (number := tokens[index].number) is not None:
        return number, index + 1
    if (value := _NUMBERS.get(word_at(tokens, index))) is None:
        return None
    if value >= 20 and 0 < (units := _NUMBERS.get(word_at(tokens, index + 1), 0)) < 10:
        return float(value + units), index + 2
    # "Twenty too degrees".
    if (
        value >= 20
        and word_at(tokens, index + 2) in {"degrees", "percent"}
        and (units := _HEARD_AS.get(word_at(tokens, index + 1), 0))
    ):
        return float(value + units), index + 2
    return float(value), index + 1
