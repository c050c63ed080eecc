"""Learn which words of a house rule are remarks, from the model-labelled rules in `marked_rules/`.

Each line there is one rule, with braces around each stretch that could be left out with no change to what it asks.
"""

from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression

from custom_components.barnabee.language.names.lexicon import Lexicon
from custom_components.barnabee.language.rules.grammar.remark_model import BUCKETS, UNIT, ZERO, phrase_features
from custom_components.barnabee.language.rules.grammar.words import Passage
from custom_components.barnabee.language.rules.household import Household
from custom_components.barnabee.language.text.tokens import Token

_MARKED_RULES = Path(__file__).with_name("marked_rules")
_OPENS, _CLOSES = "remarkopens", "remarkcloses"


def marked_rules() -> list[str]:
    """Return the lines of all the files."""
    return [line for path in sorted(_MARKED_RULES.glob("*.txt")) for line in path.read_text("utf-8").splitlines()]


def marked_tokens(line: str) -> tuple[list[Token], list[bool]]:
    """Return the tokens of a rule, and for each whether it is in a remark."""
    text = line.replace("{", f" {_OPENS} ").replace("}", f" {_CLOSES} ")
    tokens: list[Token] = []
    marks: list[bool] = []
    inside = False
    for token in Passage(text, Lexicon(), Household()).tokens:
        if token.text in (_OPENS, _CLOSES):
            inside = token.text == _OPENS
        elif not token.is_punctuation or (tokens and not tokens[-1].is_punctuation):
            tokens.append(token)
            marks.append(inside)
    if inside:
        raise ValueError(f"A remark has no end: {line}")
    return tokens, marks


def _rows(lines: Iterable[str]) -> Iterator[tuple[tuple[int, ...], bool]]:
    """Yield the features of each phrase that is wholly in a remark, or mostly outside."""
    for tokens, marks in map(marked_tokens, lines):
        for phrase, buckets in phrase_features(tokens):
            share = sum(marks[at] for at in phrase) / len(phrase)
            if share == 1 or share < 0.7:
                yield tuple(sorted(buckets)), share == 1


def train_remarks(lines: Iterable[str]) -> bytes:
    """Fit a logistic regression, and return its weights as `remark_odds` reads them."""
    rows = sorted(set(_rows(lines)))
    sizes = np.array([len(buckets) for buckets, _ in rows])
    matrix = csr_matrix(
        (np.ones(sizes.sum()), np.concatenate([buckets for buckets, _ in rows]), [0, *sizes.cumsum()]),
        shape=(len(rows), BUCKETS),
    )
    model = LogisticRegression(alpha=4, fit_intercept=False, tol=1e-7, max_iter=1000)
    weights = model.fit(matrix, [label for _, label in rows]).coef_[0]
    return np.clip(np.rint(ZERO + weights * UNIT), 0, 255).astype(np.uint8).tobytes()
