"""Take apart requests that were said in one breath: "lock up and wake me at six"."""

from collections.abc import Callable, Iterator

from ..language.meaning import Command, Question
from ..language.text.tokens import tokenize
from .reading import Reading

type Piece = tuple[str, Reading]

_BETWEEN = {"and", "then", ".", ",", "?"}
_MOST_CUTS = 5


def read_apart(text: str, read: Callable[[str], Reading]) -> tuple[Piece, ...]:
    """Return the requests of a text, if each is understood alone and one is a skill's. The grammar joins its own."""
    cuts = list(_cuts(text))
    if not 0 < len(cuts) <= _MOST_CUTS:
        return ()
    # For each place where a request can start, the fewest requests that cover all that comes before it.
    before: dict[int, tuple[Piece, ...]] = {0: ()}
    for end, resumes in (*cuts, (len(text), len(text))):
        for start, pieces in list(before.items()):
            is_whole = start == 0 and end == len(text)
            if not is_whole and _is_request(reading := read(text[start:end])):
                before[resumes] = (*pieces, (text[start:end], reading))
                break
    pieces = before.get(len(text), ())
    return pieces if any(reading.skill for _, reading in pieces) else ()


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
    return reading.is_understood and is_whole and not reading.utterance.mends
