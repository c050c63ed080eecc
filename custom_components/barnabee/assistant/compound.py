"""Take apart requests that were said in one breath: "lock up and wake me at six"."""

import asyncio
from collections.abc import Callable, Iterator

from ..language.meaning import Command, Question
from ..language.parse.topic import Topic
from ..language.text.tokens import tokenize
from ..language.times.read import read_moment
from .reading import Reading

type Piece = tuple[str, Reading]

_BETWEEN = {"and", "then", ".", ",", "?"}
_CONDITIONS = {"if", "unless", "otherwise"}
_AT_ONCE = {"intercom", "music", "routines"}
_MOST_CUTS = 5


async def async_read_apart(text: str, read: Callable[[str], Reading]) -> tuple[Piece, ...]:
    """Return the requests of a text, if each is understood alone and one is a skill's. The grammar joins its own."""
    cuts = list(_cuts(text))
    if not 0 < len(cuts) <= _MOST_CUTS:
        return ()
    # For each place where a request can start, the fewest requests that cover all that comes before it.
    before: dict[int, tuple[Piece, ...]] = {0: ()}
    for end, resumes in (*cuts, (len(text), len(text))):
        for start, pieces in list(before.items()):
            is_whole = start == 0 and end == len(text)
            await asyncio.sleep(0)
            if not is_whole and _is_request(reading := read(text[start:end])):
                before[resumes] = (*pieces, (text[start:end], reading))
                break
    pieces = before.get(len(text), ())
    return pieces if any(reading.skill for _, reading in pieces) and not _must_wait(text, pieces) else ()


def _must_wait(text: str, pieces: tuple[Piece, ...]) -> bool:
    """Say whether a piece that would be done at once may be meant to wait for the time or the answer of another."""
    tokens = tokenize(text)
    words = {token.text for token in tokens}
    later = [reading for _, reading in pieces[1:] if _acts_now(reading)]
    # A time that comes first is for all that follows: "at six, wake me and open the blinds".
    is_timed = read_moment(tokens, 0) is not None
    has_timer = any(reading.skill and reading.skill.topic == Topic.TIMERS for _, reading in pieces[:-1])
    return bool(later) and (is_timed or bool(words & _CONDITIONS) or (has_timer and "then" in words))


def _acts_now(reading: Reading) -> bool:
    if reading.skill:
        return reading.skill.topic in _AT_ONCE
    return reading.plan is not None and any(
        isinstance(part, Command) and part.when is None for part in reading.utterance.parts
    )


def _cuts(text: str) -> Iterator[tuple[int, int]]:
    """Yield where each run of joining words and marks starts, and where the words after it do."""
    start = None
    for token in tokenize(text)[1:]:
        if token.text in _BETWEEN:
            start = token.start if start is None else start
        elif start is not None:
            yield start, token.start
            start = None


def _is_request(reading: Reading) -> bool:
    parts = reading.utterance.parts
    is_whole = all(isinstance(part, Question) or (isinstance(part, Command) and part.actions) for part in parts)
    # What follows "should I add milk" is part of that question.
    is_unasked = reading.skill is not None and reading.skill.is_unasked
    # Beside another request, an alarm with no time may as well be the burglar alarm.
    is_vague = reading.skill is not None and getattr(reading.skill.wish, "is_vague", False)
    return reading.is_understood and is_whole and not (reading.utterance.mends or is_unasked or is_vague)
