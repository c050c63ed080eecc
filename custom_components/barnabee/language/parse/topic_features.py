"""Turn a request into the hashed features that the topic model weighs.

Any change here, in the tokens or in a home's names needs `script/train` to be run again.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from zlib import crc32

from ..names.kinds import Words
from ..names.lexicon import Lexicon
from ..text.tokens import Token, Tokens

BUCKETS = 1 << 16
_LONGEST_NAME = 5
_MOST_WORDS = 60
_PLACEHOLDERS = {
    "binary_sensor": "<sensor>",
    "calendar": "<calendar>",
    "media_player": "<player>",
    "person": "<person>",
    "scene": "<routine>",
    "script": "<routine>",
    "sensor": "<sensor>",
    "todo": "<list>",
    "weather": "<weather>",
}
_PLACE, _DEVICE = "<place>", "<device>"


def features(tokens: Tokens, lexicon: Lexicon) -> set[int]:
    """Return the buckets of a request's words, their pairs and their letters. Punctuation plays no part."""
    words, marks = _with_placeholders([token for token in tokens if not token.is_punctuation][:_MOST_WORDS], lexicon)
    padded = ["^", *words, "$"]
    pairs = [f"{first} {second}" for first, second in pairwise(padded)]
    gapped = [f"{first} _ {third}" for first, third in zip(padded, padded[2:], strict=False)]
    buckets = {_bucket(each) for each in ("", *marks, *pairs, *gapped)}
    return buckets.union(*map(_word_buckets, words))


def _with_placeholders(tokens: Tokens, lexicon: Lexicon) -> tuple[list[str], list[str]]:
    """Return the words with the home's names replaced, so that what is learned in one home holds in the next.

    A thing's name of one word stays, as it may be meant in its usual sense: a home can have a sensor called Time.
    The placeholders of such names are returned apart.
    """
    stems = tuple(token.stem for token in tokens)
    words: list[str] = []
    marks: list[str] = []
    at = 0
    while at < len(tokens):
        placeholder, end = next(_names_at(stems, at, lexicon), ("", at + 1))
        if placeholder in {_PLACE, _PLACEHOLDERS["person"]}:
            words.append(placeholder)
        elif end > at + 1:
            words += (placeholder, _word(tokens[end - 1]))
        else:
            words.append(_word(tokens[at]))
            marks.append(placeholder)
        at = end
    return words, marks


def _names_at(stems: Words, start: int, lexicon: Lexicon) -> Iterator[tuple[str, int]]:
    """Yield the placeholder and the end of each name that starts at a word, longest first."""
    if not lexicon.has_word(stems[start]):
        return
    for end in range(min(len(stems), start + _LONGEST_NAME), start, -1):
        if stems[start:end] in lexicon.places:
            yield _PLACE, end
        elif ids := lexicon.by_name[stems[start:end]]:
            yield _PLACEHOLDERS.get(min(ids).partition(".")[0], _DEVICE), end


def _word(token: Token) -> str:
    return "<number>" if token.number is not None or token.text[0].isdigit() else token.text


@lru_cache(maxsize=2048)
def _word_buckets(word: str) -> tuple[int, ...]:
    """Return the buckets of a word and of its runs of four letters, which a misspelt or inflected form shares."""
    edged = f"[{word}]"
    runs = () if word.startswith("<") else (edged[at : at + 4] for at in range(len(edged) - 3))
    return tuple(map(_bucket, (word, f"{word} ", *runs)))


def _bucket(feature: str) -> int:
    return crc32(feature.encode(errors="replace")) % BUCKETS
