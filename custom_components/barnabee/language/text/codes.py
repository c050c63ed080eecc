"""Keep alarm and lock codes out of everything that is kept or passed on."""

from .tokens import tokenize

_SIGNS = {"code", "pin", "passcode", "password", "disarm", "arm", "alarm", "unlock", "combination"}
_SHORTEST = 4


def without_codes(text: str) -> str:
    """Blank each run of four or more digits, as figures or as words, in a text that speaks of a code, alarm or lock."""
    tokens = tokenize(text)
    if not any(token.stem in _SIGNS for token in tokens) and not all(
        t.number is not None or t.is_punctuation for t in tokens
    ):
        return text
    spans, digits, start, end = [], 0, 0, 0
    for token in (*tokens, None):
        if token and (token.number is not None or (digits and token.text in {",", "oh"})):
            start, end = start if digits else token.start, token.end
            digits += (
                sum(map(str.isdigit, token.text if token.text[:1].isdigit() else token.stem)) or token.text == "oh"
            )
            continue
        if digits >= _SHORTEST:
            spans.append((start, end))
        digits = 0
    for start, end in reversed(spans):
        text = f"{text[:start]}[code]{text[end:]}"
    return text
