"""Count which words follow each other in requests to a home."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, product

from custom_components.barnabee.language.hearing.word_pairs import ANY, EDGE, NAME, RARE, SEEN, is_name, pack, word_of
from custom_components.barnabee.language.parse.topic import Topic
from custom_components.barnabee.language.text.tokens import tokenize

from .own import Example


def count_pairs(examples: Sequence[Example]) -> bytes:
    """Return the counts as `WordPairs` reads them. A word of a name is counted both as itself and as a name."""
    requests = [(tokenize(each.text), each.home) for each in examples if each.topic is not Topic.ELSEWHERE]
    seen = Counter(word_of(token) for tokens, _ in requests for token in tokens)
    counts = Counter({ANY: seen.total()})
    for tokens, home in requests:
        forms = [[EDGE]]
        for token in tokens:
            as_word = [word_of(token)] if seen[word_of(token)] > 1 else []
            forms.append([*as_word, *([NAME] if is_name(token.stem, home) else [])] or [RARE])
        if forms[-1] != [EDGE]:
            forms.append([EDGE])
        for before, after in pairwise(forms):
            counts.update(before)
            counts.update(f"{first} {second}" for first, second in product(before, after))
    counts.update({f"{SEEN} {token.stem}" for each in examples for token in tokenize(each.text)})
    return pack(counts.items())
