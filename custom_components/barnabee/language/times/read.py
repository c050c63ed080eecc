"""Read times from tokens. Each reader returns the longest reading at an index with the index after it, or None.

A grammar can instead use `TIMES` and its symbols, on a lattice from `lattice_of`.
"""

import re
from functools import lru_cache
from itertools import takewhile
from typing import Any

from ..parse.chart import Chart
from ..parse.grammar import Grammar
from ..parse.lattice import Lattice
from ..text.tokens import Token, Tokens, word_at
from . import build, build_periods
from .types import Clock, Date, Day, Period, When

TIMES = Grammar.load(
    "times",
    actions=vars(build) | vars(build_periods),
    inputs=["_number", "_hour", "_minute", "_fives", "_digits", "_colon", "_nth"],
)
TIME_WORDS = TIMES.vocabulary()
"""Every word that can be part of a time, numbers aside."""

_LONGEST = 16  # Words.
_MEASURES = frozenset(TIMES.phrases["_measure"])
_DIGITS = re.compile(r"([0-9]{1,2})([:.]?)([0-9]{2})")
_NTH = re.compile(r"([0-9]{1,2})(?:st|nd|rd|th)")

type _Word = tuple[str, float | None]


def lattice_of(tokens: Tokens) -> Lattice:
    """Return the lattice of some tokens, with the numbers that times are made of."""
    return _lattice(tuple((token.text, token.number) for token in tokens))


def _lattice(words: tuple[_Word, ...]) -> Lattice:
    lattice = Lattice(text for text, _ in words)
    for index, (text, number) in enumerate(words):
        is_level = index + 1 < len(words) and words[index + 1][0] in _MEASURES
        if (number is not None or text[0].isdigit()) and not is_level:
            for symbol, value in _meanings(text, number).items():
                lattice.add(symbol, index, index + 1, value)
    return lattice


def _meanings(text: str, number: float | None) -> dict[str, Any]:
    found: dict[str, Any] = {} if number is None else {"_number": number}
    is_whole = number is not None and number >= 0 and number.is_integer() and "." not in text
    digits = str(int(number or 0)) if is_whole and not text.isdigit() else text
    if nth := _NTH.fullmatch(text):
        found["_nth"] = int(nth[1])
    elif (face := _DIGITS.fullmatch(digits)) and (clock := _clock(face[1], face[3])):
        found["_digits"] = clock
        if face[2] == ":":
            found["_colon"] = clock
    elif is_whole and len(digits) <= 2:
        if clock := _clock(digits, "0"):
            found["_hour"] = clock
        if int(digits) < 60:
            found["_minute"] = digits
        # In figures, "10 to 6" is more often a range.
        if int(digits) in {5, 10, 20, 25} and not text.isdigit():
            found["_fives"] = int(digits)
    return found


def _clock(hours: str, minutes: str) -> Clock | None:
    hour, minute = int(hours), int(minutes)
    return Clock(hour, minute, exact=hour > 12 or hours.startswith("0")) if hour < 24 and minute < 60 else None


def _is_timely(token: Token) -> bool:
    return token.text in TIME_WORDS or token.number is not None or token.text[0].isdigit()


def _read(symbol: str, tokens: Tokens, index: int) -> tuple[Any, int] | None:
    # Only the run of words that could be a time is parsed. Most runs are "on the", and were seen before.
    run = tuple((token.text, token.number) for token in takewhile(_is_timely, tokens[index : index + _LONGEST]))
    found = _longest(symbol, run) if run else None
    return found and (found[0], index + found[1])


@lru_cache(maxsize=512)
def _longest(symbol: str, words: tuple[_Word, ...]) -> tuple[Any, int] | None:
    readings = Chart(TIMES, _lattice(words), beam=3).starting_at(symbol, 0)
    best = max(readings, key=lambda reading: reading.end, default=None)
    return best and (best.value, best.end)


def read_duration(tokens: Tokens, index: int) -> tuple[float, int] | None:
    """Read "ten minutes", "an hour and a half" or "1 hour 20 minutes", as seconds."""
    return _read("duration", tokens, index)


def read_clock(tokens: Tokens, index: int) -> tuple[Clock, int] | None:
    """Read "7", "6:45 pm", "half past ten tonight" or "noon". A bare number is read too, so check the word before."""
    return _read("clock", tokens, index)


def read_weekdays(tokens: Tokens, index: int) -> tuple[tuple[int, ...], int] | None:
    """Read "Monday", "mon wed fri", "Friday to Monday" or "weekends"."""
    return _read("weekdays", tokens, index)


def read_date(tokens: Tokens, index: int) -> tuple[Date, int] | None:
    """Read "28 Dec", "March the third" or "the last Friday of the month"."""
    return _read("date", tokens, index)


def read_day(tokens: Tokens, index: int) -> tuple[Day, int] | None:
    """Read "tomorrow", "next Friday", "2 days ago", "Christmas" or a date."""
    return _read("day", tokens, index)


def read_period(tokens: Tokens, index: int) -> tuple[Period, int] | None:
    """Read "last night", "since Sunday", "in November", "the next 3 days" or "at 3 am"."""
    return _read("period", tokens, index)


def read_moment(tokens: Tokens, index: int) -> tuple[When, int] | None:
    """Read any of a delay, a time of day, a day and a repeat: "on Friday", "at 7 every weekday"."""
    return _read("when", tokens, index)


def read_when(tokens: Tokens, index: int) -> tuple[When, int] | None:
    """Read when to give a device an order: "in ten minutes", "at 7", "tomorrow morning at 6:45" or "at sunset"."""
    if word_at(tokens, index) == "in" and index + 2 == len(tokens) and tokens[-1].number in range(5, 61, 5):
        return When(60 * (tokens[-1].number or 0)), len(tokens)  # "In ten."
    if not (found := read_moment(tokens, index)) or not _is_once(found[0], tokens[index : found[1]]):
        return None
    clock, end = found[0].clock, found[1]
    # Alone, "at 21" and "at 19.50" are temperatures or levels, and "6:45" could be a name.
    if clock and end == index + 2 and tokens[end - 1].number is not None and word_at(tokens, index) in {"at", "around"}:
        return found if 1 <= clock.hour <= 12 and tokens[end - 1].number != 100 else None
    is_marked = found[0].day or word_at(tokens, index) in {"at", "around"}
    return None if clock and not clock.exact and not is_marked else found


def read_until(tokens: Tokens, index: int) -> tuple[When, int] | None:
    """Read "for half an hour" or "until 7"."""
    if word_at(tokens, index) in {"for", "during"} and (duration := read_duration(tokens, index + 1)):
        return When(duration[0]), duration[1]
    found = _read("loose_when", tokens, index + 1) if word_at(tokens, index) == "until" else None
    return found if found and _is_once(found[0], tokens[index + 1 : found[1]]) else None


def _is_once(when: When, tokens: Tokens) -> bool:
    """Say whether this is one moment. "In two days" is, since it means at this time of day."""
    return not when.repeat and (when.has_time or (tokens[0].text == "in" and not when.part))
