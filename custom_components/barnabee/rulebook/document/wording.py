"""What the look of a line or a sentence says about it, before it is understood."""

import hashlib
import re
import unicodedata
from functools import lru_cache

LONGEST_PASSAGE = 1500

_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("\u2018\u2019\u201a\u2032\u02bc\u00b4", "'")
    | dict.fromkeys("\u201c\u201d\u201e\u00ab\u00bb", '"')
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2212", "-")
    | dict.fromkeys("\u200b\u200c\u200e\u200f\u2060\ufeff\u00ad\x1a", "")
    | {"\u2014": " - ", "\u2026": "...", "\u00ba": "\u00b0"}
)
# What is in quotes is a message, and stays as it was written.
_MARKUP = re.compile(
    r'(?P<quoted>"[^"]{0,500}")|\\(?P<escaped>[-.*_#+!()\[\]>])'
    r"|(?<![\w*`])(?P<mark>\*{1,3}|_{1,3}|`)(?=[^\s`])(?P<stressed>.{1,300}?)(?<=\S)(?P=mark)(?![\w*])"
)
_LONGEST_STYLED = 20_000  # A match holds the interpreter, and so the event loop, until it ends.
_SENTENCE_END = re.compile(r"""[.!?]["')]{0,3}\s+""")
_ABBREVIATION = re.compile(r"(?:\b(?:mr|mrs|ms|dr|st|mt|e\.g|i\.e|approx|vs|no|min|apt|ave|rd)|\b[a-z])\.\s+$", re.I)
_CLOCK_END = re.compile(r"\d ?[ap]\.m\.\s+$|\d ?\u00b0? ?[cf]\.\s+$", re.I)

_OCCASION = re.compile(
    r"\b(?:when(?:ever)?|if|unless|while|until|once|after|before|during|always|never|every|each time|any ?time|daily"
    r"|as (?:long|soon) as|overnight|at (?:night|dusk|dawn|noon|midnight|bedtime|\d++(?! (?-i:[A-Z][a-z])))"
    r"|sun(?:set|rise|down)"
    r"|week(?:day|end|night)s?|(?:mon|tues|wednes|thurs|fri|satur|sun)days?|mornings?|evenings?"
    r"|no (?:longer|more) than|at most|\d+ ?[ap]\.?m|\d+:\d\d)\b",
    re.I,
)
_DEMAND = re.compile(
    r"\b(?:should(?:n'?t)?|must(?:n'?t)?|ought|needs? to|ha(?:s|ve) to|allowed|don'?t|do not|wants?|please|make sure"
    r"|turns?|switch(?:es)? (?:on|off|the|it)|(?:comes?|go(?:es)?|stays?|be|is|are) (?:on|off)(?! the\b)"
    r"|notify|remind|warn|announce|(?:tell|text|alert|let|send) (?:me|us|everyone))\b"
    r"|\b(?:tell|text|alert|message|ping|msg) (?-i:[A-Z][a-z])"
    r"|(?:^|[,:;=>\u2192] |- (?=\w+ (?:the|all|it)\b)|\b(?:then|always|never) )"
    r"(?:keep|set|lock|unlock|open|close|shut|dim|start|stop|run|arm|disarm|pause|play|put|raise|lower) ",
    re.I,
)
_LEANS_BACK = re.compile(
    r"^(?:and|but|or|so|then|also|only|unless|except|otherwise|however|though|not|just|same|likewise|afterwards?"
    r"|this|that|these|those|it|they|don'?t bother|skip|ignore)\b"
    r"|^(?!(?:we|i|announce|say)\b)(?:\w+ ){1,2}(?:it|them)\b"
    r"|\b(?:do(?:es|ing)? (?:this|that|so)|the same|again|too|as well|instead|though)\W*$",
    re.I,
)
_QUALIFIES = re.compile(
    r"\(?(?:and|but|then|unless|except|otherwise|don'?t bother|[\w -]{1,30} only(?=\W*$)"
    r"|(?:only|not|just) (?:when|if|on|at|in|during|between|after|before|while|for|from|do))\b",
    re.I,
)


def plain(text: str) -> str:
    """Return the text without the typography and emphasis that an editor may have added."""
    text = " ".join(unicodedata.normalize("NFC", text).translate(_TYPOGRAPHY).split())
    if len(text) > _LONGEST_STYLED:
        return text
    return _MARKUP.sub(lambda found: found["quoted"] or found["escaped"] or plain(found["stressed"]), text)


def fold(text: str) -> str:
    """Return the words alone, for telling whether two names are the same."""
    letters = unicodedata.normalize("NFKD", plain(text).casefold().replace("'", "").replace("&", " and "))
    return " ".join(re.findall(r"[^\W_]+", "".join(c for c in letters if not unicodedata.combining(c))))


def digest(*parts: object) -> str:
    """Return a short name that is the same for the same parts, on every machine."""
    data, hasher = "\0".join(map(str, parts)).encode(errors="replace"), hashlib.sha256()
    # For 2 KiB or more, hashlib lets go of the GIL. A thread that does so often and briefly starves the event loop.
    for start in range(0, len(data), 2000):
        hasher.update(data[start : start + 2000])
    return hasher.hexdigest()[:12]


@lru_cache(maxsize=2048)
def passage_key(text: str) -> str:
    """Return what identifies a passage. Case, spacing and the last full stop don't change it."""
    return digest(plain(text).casefold().rstrip(".! "))


def shortened(text: str, most: int = 90) -> str:
    """Return the text as a title."""
    return (
        text.removesuffix(".") if len(text) <= most else f"{text[: most - 3].rpartition(' ')[0] or text[: most - 3]}..."
    )


def sentences(text: str) -> list[str]:
    """Split at the ends of sentences, but not within quotes or after an abbreviation."""
    found, start, seen, quotes = [], 0, 0, 0
    for end in _SENTENCE_END.finditer(text):
        quotes, seen = quotes + text.count('"', seen, end.end()), end.end()
        tail = text[max(start, end.end() - 12) : end.end()]
        capital = text[end.end() : end.end() + 1].isupper()
        ends = capital if _CLOCK_END.search(tail) else not _ABBREVIATION.search(tail)
        if ends and quotes % 2 == 0:
            found.append(text[start : end.end()].strip())
            start = end.end()
    return [*found, text[start:]] if text[start:] else found


def sounds_like_rule(text: str) -> bool:
    """Say whether the text names an occasion or asks for something, so that it can't be a mere fact."""
    return names_occasion(text) or makes_demand(text)


def names_occasion(text: str) -> bool:
    """Say whether the text says when."""
    return bool(_OCCASION.search(text, 0, LONGEST_PASSAGE))


def qualifies(text: str) -> bool:
    """Say whether a passage can only be a condition on the one before it. Stricter than `leans_back`."""
    return bool(_QUALIFIES.match(text)) and not stands_alone(re.sub(r"^\w+ ", "", text[:300]), strict=False)


def makes_demand(text: str) -> bool:
    """Say whether the text asks for something to be done."""
    return bool(_DEMAND.search(text, 0, LONGEST_PASSAGE))


def leans_back(text: str) -> bool:
    """Say whether the first sentence needs the one before it: "Keep it dim", "Only on weekdays"."""
    first = "".join(sentences(text[:300])[:1])
    return bool(_LEANS_BACK.search(first)) and not stands_alone(first.removeprefix("Only "), strict=False)


def stands_alone(sentence: str, *, strict: bool = True) -> bool:
    """Say whether a sentence has both an occasion and a demand of its own."""
    sentence = sentence[:LONGEST_PASSAGE]
    leaning = _LEANS_BACK.search(sentence) or (strict and re.search(r"\b(?:it|them|there|that|this)\b", sentence))
    return bool(_OCCASION.search(sentence) and _DEMAND.search(sentence) and not leaning)
