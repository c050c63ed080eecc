"""Look up the roles that grammar words can play."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from .datafiles import listed, read_data
from .tokens import Tokens, spell


class Entry(NamedTuple):
    """One meaning of a phrase, and the index of the token after it."""

    role: str
    value: str
    end: int


type _Phrase = tuple[tuple[str, ...], str, str]
"""The words after the first, the role, and the value."""
type _Phrases = tuple[_Phrase, ...]


@cache
def _read(file: str) -> dict[str, _Phrases]:
    """Return a file's phrases by their first word. Books that share a file share these."""
    found: dict[str, list[_Phrase]] = defaultdict(list)
    for role, content in read_data(file).items():
        for value, phrases in (content if isinstance(content, dict) else {"": content}).items():
            for words in map(spell, listed(phrases)):
                found[words[0]].append((words[1:], role, value))
    return {word: _longest_first(phrases) for word, phrases in found.items()}


def _longest_first(phrases: Iterable[_Phrase]) -> _Phrases:
    return tuple(sorted(phrases, key=lambda phrase: -len(phrase[0])))


def _follows(words: tuple[str, ...], tokens: Tokens, start: int) -> bool:
    end = start + len(words)
    # Nearly every phrase fails at its second word.
    return (
        end <= len(tokens)
        and tokens[start].text == words[0]
        and words == tuple(each.text for each in tokens[start:end])
    )


class Phrasebook:
    """The phrases of some vocabulary files.

    In a file, each key is a role. It holds either a comma-separated list of phrases, or a map from a value to such
    a list. Where a phrase has several roles, the earlier is the likelier.
    """

    def __init__(self, *files: str) -> None:
        self._by_first_word: dict[str, _Phrases] = {}
        self._starts_by_roles: dict[tuple[str, ...], frozenset[str]] = {}
        for file in files:
            for word, phrases in _read(file).items():
                earlier = self._by_first_word.get(word)
                self._by_first_word[word] = _longest_first(earlier + phrases) if earlier else phrases

    def has_word(self, word: str) -> bool:
        """Say whether a word is a phrase by itself."""
        return any(not rest for rest, _, _ in self._by_first_word.get(word, ()))

    def at(self, tokens: Tokens, index: int) -> Iterator[Entry]:
        """Yield the phrases that start at a token, longest first."""
        if index < len(tokens):
            for rest, role, value in self._by_first_word.get(tokens[index].text, ()):
                if not rest or _follows(rest, tokens, index + 1):
                    yield Entry(role, value, index + 1 + len(rest))

    def find(self, tokens: Tokens, index: int, *roles: str) -> Entry | None:
        """Return the longest phrase in one of these roles that starts at a token."""
        if index < len(tokens):
            for rest, role, value in self._by_first_word.get(tokens[index].text, ()):
                if role in roles and (not rest or _follows(rest, tokens, index + 1)):
                    return Entry(role, value, index + 1 + len(rest))
        return None

    def skip(self, tokens: Tokens, index: int, *roles: str) -> int:
        """Return the index after any phrases in these roles."""
        while entry := self.find(tokens, index, *roles):
            index = entry.end
        return index

    def trim(self, tokens: Tokens, *roles: str) -> Tokens:
        """Return the tokens without the phrases in these roles that they start with."""
        return tokens[self.skip(tokens, 0, *roles) :]

    def trim_end(self, tokens: Tokens, *roles: str) -> Tokens:
        """Return the tokens without the phrases in these roles that they end with."""
        starts = self._starts(roles)
        ends = (at for at, token in enumerate(tokens) if token.text in starts)
        return next((tokens[:at] for at in ends if self.skip(tokens, at, *roles) == len(tokens)), tokens)

    def search(self, tokens: Tokens, *roles: str) -> Entry | None:
        """Return the first phrase in one of these roles, wherever it is."""
        starts = self._starts(roles)
        for index, token in enumerate(tokens):
            if token.text in starts and (entry := self.find(tokens, index, *roles)):
                return entry
        return None

    def _starts(self, roles: tuple[str, ...]) -> frozenset[str]:
        """Return the first words of the phrases in some roles."""
        if roles not in self._starts_by_roles:
            self._starts_by_roles[roles] = frozenset(
                word for word, phrases in self._by_first_word.items() if any(role in roles for _, role, _ in phrases)
            )
        return self._starts_by_roles[roles]

    def words(self) -> set[str]:
        """Return every word of every phrase."""
        return {word for first, each in self._by_first_word.items() for rest, _, _ in each for word in (first, *rest)}
