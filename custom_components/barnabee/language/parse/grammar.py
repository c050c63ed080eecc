"""Load a grammar from its files in `language/en/`, and check it.

    words:                        # Classes of phrases
      wake: wake me, get me up    # Its value is the phrase.
      weekday: {0: monday}        # Its value is the key. Numerals, true and false are converted.
    rules:
      request:                    # A symbol
        wake_me:                  # One of its productions
          say: "<wake> {time}"    # A pattern, or a list of them. See `patterns.py`.
          build: SetAlarm         # The action. With none, the value is the one part kept, or else the words.
          with: {loud: true}      # More arguments for the action. See below.
          cost: 1
          tight: true             # No word may be passed over between its parts. A whole file can say this.
          examples: [wake me at six]    # Or a map from each sentence to its meaning

An action is any function or class. It gets the kept parts by label: a tuple for a label that can match more than once,
and nothing for an optional part that is absent. If it has a parameter `extent` or `context`, it also gets the range of
words that matched, or the chart's context. It returns the value, `Costed(value, cost)`, or None to reject the match.

A key of a class of words, or an argument in `with`, may name a constant among the actions: `HOUSE`, `Mood.KEEP`. An
argument may also be a list, which gives a tuple, or be built itself: `with: {noun: {build: Noun, name: doorbell}}`.
"""

import inspect
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Set
from dataclasses import dataclass
from typing import Any

from ..text.datafiles import listed, read_data
from ..text.tokens import spell
from .patterns import (
    Choice,
    GrammarError,
    Pattern,
    Repeat,
    Series,
    Symbol,
    Word,
    can_be_empty,
    count_symbols,
    openers,
    read_pattern,
    words_in,
)

_KEYS = frozenset({"say", "build", "with", "cost", "tight", "examples"})
_EXTRAS = frozenset({"extent", "context"})

type Phrase = tuple[tuple[str, ...], Any]
"""The words of a phrase, and its value."""


@dataclass(frozen=True, slots=True, eq=False)
class Production:
    """One way to say a symbol."""

    symbol: str
    name: str
    pattern: Pattern
    action: Callable[..., Any] | None
    constants: Mapping[str, Any]
    repeated: frozenset[str]
    """The labels whose values are gathered in a tuple."""
    extras: frozenset[str]
    """Which of `extent` and `context` the action takes."""
    cost: float
    tight: bool
    examples: Mapping[str, str | None]


class Grammar:
    """Classes of words, and productions indexed by what they can begin with.

    `inputs` names the symbols that the caller supplies in the lattice. `uses` brings in all of some other grammars.
    A symbol that is defined in several places has all of its definitions.
    """

    def __init__(
        self,
        *sources: Mapping[str, Any],
        actions: Mapping[str, Any] | None = None,
        inputs: Iterable[str] = (),
        uses: Iterable[Grammar] = (),
    ) -> None:
        self.inputs = set(inputs)
        self.phrases: dict[str, dict[str, list[Phrase]]] = {}
        """By symbol, and then by first word."""
        self.own = [each for source in sources for each in _read_productions(source, actions or {})]
        """The productions that didn't come from another grammar."""
        self.productions = list(self.own)
        for other in uses:
            self.inputs |= other.inputs
            self.productions += [each for each in other.productions if each not in self.productions]
            for symbol, by_word in other.phrases.items():
                self._add_phrases(symbol, (phrase for phrases in by_word.values() for phrase in phrases))
        for source in sources:
            for symbol, content in source.get("words", {}).items():
                self._add_phrases(symbol, _read_phrases(content, actions or {}))
        self._by_symbol: dict[str, list[Production]] = defaultdict(list)
        for production in self.productions:
            self._by_symbol[production.symbol].append(production)
        self.by_opener: dict[str, dict[str, list[Production]]] = {}
        """By symbol, and then by first word, or by `<input>`."""
        self._firsts: dict[str, set[str]] = {}
        self._index()
        self.needs = {each: self._needs(each.pattern) for each in self.productions}
        """For each production, sets of words and `<input>`s. A sentence that lacks all of one set can't match it."""

    @classmethod
    def load(
        cls, *files: str, actions: Mapping[str, Any], inputs: Iterable[str] = (), uses: Iterable[Grammar] = ()
    ) -> Grammar:
        """Read files such as "times" or "rules/triggers". This blocks. `actions` is often `vars(module)`."""
        return cls(*(read_data(file) for file in files), actions=actions, inputs=inputs, uses=uses)

    def vocabulary(self) -> frozenset[str]:
        """Return every word of every phrase and production."""
        phrases = (words for by_word in self.phrases.values() for each in by_word.values() for words, _ in each)
        return frozenset[str]().union(*phrases, *(words_in(each.pattern) for each in self.productions))

    def _add_phrases(self, symbol: str, phrases: Iterable[Phrase]) -> None:
        by_word = self.phrases.setdefault(symbol, {})
        for phrase in phrases:
            if phrase not in (known := by_word.setdefault(phrase[0][0], [])):
                known.append(phrase)

    def _index(self) -> None:
        defined = {*self.inputs, *self.phrases, *self._by_symbol}
        for production in self.productions:
            if unknown := count_symbols(production.pattern).keys() - defined:
                raise GrammarError(f"{production.symbol}.{production.name}: {min(unknown)!r} is not defined")
        self._firsts = {symbol: self._index_symbol(symbol, ()) for symbol in defined}

    def _needs(self, pattern: Pattern) -> list[Set[str]]:
        match pattern:
            case Word(choices):
                return [choices]
            case Symbol(name):
                return [self._firsts[name]]
            case Series(parts):
                return [need for part in parts for need in self._needs(part)]
            case Repeat(part):
                return self._needs(part)
            case Choice(parts, optional=False) if all(each := [self._needs(part) for part in parts]):
                return [set[str]().union(*(min(needs, key=len) for needs in each))]
        return []

    def _index_symbol(self, symbol: str, path: tuple[str, ...]) -> set[str]:
        """Index a symbol's productions, and return all that the symbol can begin with."""
        if symbol in path:
            raise GrammarError(f"{' > '.join((*path, symbol))} begins with itself. Use * or + for a repeat.")
        if symbol not in self.by_opener:
            index = defaultdict(list)
            for production in self._by_symbol.get(symbol, ()):
                keys: set[str] = set()
                for part in openers(production.pattern):
                    keys |= part.choices if isinstance(part, Word) else self._index_symbol(part.name, (*path, symbol))
                for key in keys:
                    index[key].append(production)
            self.by_opener[symbol] = dict(index)
        supplied = [f"<{symbol}>"] if symbol in self.inputs else []
        return {*self.by_opener[symbol], *self.phrases.get(symbol, ()), *supplied}


def _scalar(text: str) -> Any:
    if text in {"true", "false"}:
        return text == "true"
    for kind in (int, float):
        if text.lstrip("-").replace(".", "", kind is float).isdecimal() and str(kind(text)) == text:
            return kind(text)
    return text


def _constant(content: Any, actions: Mapping[str, Any]) -> Any:
    if isinstance(content, list):
        return tuple(_constant(each, actions) for each in content)
    if isinstance(content, dict):
        parts = {key: _constant(each, actions) for key, each in content.items() if key != "build"}
        return actions[content["build"]](**parts)
    name, _, member = content.partition(".")
    if name[:1].isupper() and name in actions:
        return getattr(actions[name], member) if member else actions[name]
    return _scalar(content)


def _read_phrases(content: str | Mapping[str, str], actions: Mapping[str, Any]) -> list[Phrase]:
    if isinstance(content, str):
        return [(spell(phrase), phrase) for phrase in listed(content)]
    return [(spell(each), _constant(key, actions)) for key, phrases in content.items() for each in listed(phrases)]


def _read_productions(source: Mapping[str, Any], actions: Mapping[str, Any]) -> Iterable[Production]:
    for symbol, productions in source.get("rules", {}).items():
        for name, content in productions.items():
            try:
                yield _read_production(symbol, name, {"tight": source.get("tight"), **content}, actions)
            except GrammarError as err:
                raise GrammarError(f"{symbol}.{name}: {err}") from None


def _read_production(symbol: str, name: str, content: Mapping[str, Any], actions: Mapping[str, Any]) -> Production:
    if "say" not in content or content.keys() - _KEYS:
        raise GrammarError(f"It needs 'say', and may have only {', '.join(sorted(_KEYS))}")
    say, examples = content["say"], content.get("examples", [])
    pattern = read_pattern(say) if isinstance(say, str) else Choice(tuple(map(read_pattern, say)))
    if can_be_empty(pattern):
        raise GrammarError("It can match no words at all")
    labels = count_symbols(pattern, by_label=True)
    constants = {key: _constant(value, actions) for key, value in content.get("with", {}).items()}
    action, extras = None, frozenset[str]()
    if "build" in content:
        if (action := actions.get(content["build"])) is None:
            raise GrammarError(f"There is no action {content['build']!r}")
        signature = inspect.signature(action)
        extras = _EXTRAS.intersection(signature.parameters)
        try:
            signature.bind(**dict.fromkeys({*labels, *constants, *extras}))
        except TypeError as err:
            raise GrammarError(f"Its parts don't fit {content['build']}: {err}") from None
    elif len(labels) + len(constants) > 1:
        raise GrammarError("It keeps several parts, so it needs 'build'")
    return Production(
        symbol,
        name,
        pattern,
        action,
        constants,
        frozenset(label for label, count in labels.items() if count > 1),
        extras,
        float(content.get("cost", 0)),
        content.get("tight") == "true",
        examples if isinstance(examples, dict) else dict.fromkeys(examples),
    )
