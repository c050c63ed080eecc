"""Say how likely each word of a passage is to be in a remark, with a linear model that `script/train` builds.

The passage is cut into phrases, and each is weighed by its own words and by those around it. Any change here, or in the
tokens, needs `script/train` to be run again.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path
from zlib import crc32

from ...names.kinds import KIND_OF_PHRASE
from ...text.tokens import Token
from ...times.read import TIME_WORDS
from .words import PAUSES, WORDS

WEIGHTS = Path(__file__).parents[2] / "en" / "remark_weights.bin"
BUCKETS = 1 << 18
ZERO, UNIT = 128, 64
"""A weight is stored in one byte, as ZERO + weight * UNIT."""

_TURNS = WORDS.phrases["turn"]
_JOINTS, _CLOSED = WORDS.phrases["joint"], WORDS.phrases["closed"]


def remark_odds(tokens: Sequence[Token]) -> list[float]:
    """Return, for each token, the logarithm of the odds that it is in a remark. The first call blocks."""
    odds, weights = [0.0] * len(tokens), _weights()
    for phrase, buckets in phrase_features(tokens):
        odds[phrase.start : phrase.stop] = [sum(weights[each] - ZERO for each in buckets) / UNIT] * len(phrase)
    return odds


@cache
def _weights() -> bytes:
    return WEIGHTS.read_bytes()


def phrase_features(tokens: Sequence[Token]) -> Iterator[tuple[range, set[int]]]:
    """Yield each phrase, which starts after a pause or at a word such as "because", with its hashed features."""
    words = ["<n>" if each.number is not None or each.text[0].isdigit() else each.text for each in tokens]
    shapes = [_shape(word, token) for word, token in zip(words, tokens, strict=True)]
    for sentence in _parted(range(len(words)), words, (".",)):
        for clause in _parted(sentence, words, PAUSES):
            starts = [at for at in clause if at == clause.start or words[at] in _JOINTS]
            for start, stop in pairwise([*starts, clause.stop]):
                phrase = range(start, stop)
                found = _features(words, shapes, phrase, clause, sentence)
                yield phrase, {crc32(each.encode(errors="replace")) % BUCKETS for each in found}


def _parted(whole: range, words: list[str], marks: tuple[str, ...]) -> list[range]:
    cuts = [whole.start - 1, *(at for at in whole if words[at] in marks), whole.stop]
    return [part for before, stop in pairwise(cuts) if (part := range(before + 1, stop))]


def _shape(word: str, token: Token) -> str:
    """Return a word of grammar as it is, and for any other only what sort of word it is."""
    if word in _CLOSED or word in _JOINTS or not word.isalpha():
        return word
    if (token.stem,) in KIND_OF_PHRASE:
        return "<device>"
    return (
        "<time>" if word in TIME_WORDS else next((f"-{end}" for end in ("ing", "ed", "s") if word.endswith(end)), "-")
    )


def _features(words: list[str], shapes: list[str], phrase: range, clause: range, sentence: range) -> Iterator[str]:
    def said(start: int, stop: int, line: list[str] = words) -> str:
        return " ".join(line[max(start, 0) : stop])

    turns = [at for at in clause if words[at] in _TURNS]
    start = max((at for at in turns if at <= phrase.start), default=clause.start)
    limb = range(start, min((at for at in turns if at >= phrase.stop), default=clause.stop))
    for name, part in (("phrase", phrase), ("limb", limb), ("clause", clause), ("sentence", sentence)):
        before = said(part.start - 1, part.start)
        yield f"{name} size {len(part).bit_length()} {before in ('', '.')} {part.stop >= len(words) - 1}"
        yield f"{name} before {said(part.stop, part.stop + 2)}"
        yield f"{name} after {said(part.start - 2, part.start)}"
        yield f"{name} end {words[part[-1]]}"
        for size in (1, 2, 3):
            yield f"{name} start {said(part.start, part.start + size)}"
            yield f"{name} start {before} {said(part.start, part.start + size, shapes)}"
    for name, part in (("phrase", phrase), ("limb", limb)):
        for line in (words, shapes):
            yield from (f"{name} has {said(at, at + size, line)}" for at in part for size in (1, 2))
    yield from (f"three {said(at, at + 3, shapes)}" for at in phrase)
    yield from (f"earlier {said(at, at + 2)}" for at in range(sentence.start, phrase.start) if words[at] in _JOINTS)
    yield from (f"led by {words[at]}" for at in range(clause.start, phrase.start) if words[at] in _JOINTS)
    yield f"place {sentence.start == 0} {sentence.stop >= len(words) - 1} {clause.start == sentence.start}"
