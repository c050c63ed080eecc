"""Give each word of a rule its role. Where a word could be grammar or part of a name, the home's names decide."""

import re
from collections.abc import Iterator
from dataclasses import replace

from ...names.kinds import KIND_OF_PHRASE, Words, content, find
from ...names.lexicon import Lexicon
from ...text.phrasebook import Entry
from ...text.tokens import Token, stems, tokenize, word_at
from ..household import Household
from .items import DETECTS, MEASURES, WORDS, Item
from .timing import read_span, read_timing

# Signs that the tokenizer would drop, and the words for them.
_SIGNS = [
    (re.compile(pattern), words)
    for pattern, words in (
        (r"\s+", " "),
        (r"(?<=\s)(?:-+>|=>|=|\u2192)(?=\s)", "means"),
        (r"(?i)\b(colder|cooler|warmer|hotter) (outside|inside|out|in (?:the )?\w+(?: room)?) than\b", r"\2 \1 than"),
        (r"(?<=[a-z]) \(\d+\)(?= (?:second|minute|hour))", ""),
        (r">=|\u2265", " at least "),
        (r"<=|\u2264", " at most "),
        (r"(?<![\w/])>|>(?= ?\d)", " above "),
        (r"<(?= ?-?\d)", " below "),
        (r"(?<![\d:.])(\d+(?:\.\d+)?%?)\+(?!\d) ?", r"at least \1 "),
        (r"(?i)(?<=\w) (?:consecutive|continuous|straight|solid|whole|full)(?= (?:second|minute|hour)s?\b)", ""),
        (r"(?<=\s)\+(?=\s)", "and"),
        (r"@(?= ?\d)", "at "),
        (r"(?i)(?<=\d|m)(?<!\d{4}) ?[-\u2013] ?(?=\d{1,2}(?::\d\d| ?[ap]\.?m))|(?<=\d)[-\u2013](?=\d)", " to "),
        (r"(?i)\b((?:mon|tue|wed|thu|fri|sat|sun)\w*) ?[-\u2013] ?(?=mon|tue|wed|thu|fri|sat|sun)", r"\1 to "),
        (r"(?<=[ap]\.m\.)(?= [A-Z])", " ."),
        (r"(?<=\w)\u2014(?=\w)", " \u2014 "),
    )
]
_QUOTE = re.compile(r"\"[^\"]+\"|\u201c[^\u201d]+\u201d|(?<!\S)['\u2018]\S.*?['\u2019](?!\w)")
_LIST_ENTRY = re.compile(
    r"(?i)(?:add|put|stick|write)(?: (?!(?:on|off|then|add|put|if|when)\b)[^\s,;:.]+){1,8}?"
    r" (?:to|on|onto)(?=(?: (?!(?:and|then|on|add|put)\b)[\w'-]+){1,4} list\b)"
)
_BRACKETS = str.maketrans("()", ",,")
_CORE = {"be", "marker", "joiner", "not", "preposition", "determiner", "indefinite", "every", "modal", "pronoun"}
_CORE_STATES = {"on", "off", "open", "closed", "locked", "unlocked", "finish", "detect", "low", "run", "offline"}
_LABELS = ("scene", "script", "mode", "routine", "automation")
_DETERMINERS = ("determiner", "indefinite", "every", "other")
_PEOPLE = ("who", "person")


def spell_out(text: str) -> str:
    """Write signs such as ">" as words, outside quotations."""
    pieces, quotes = _QUOTE.split(text), [*_QUOTE.findall(text), ""]
    for pattern, words in _SIGNS:
        pieces = [pattern.sub(words, piece) for piece in pieces]
    return "".join(piece + " ".join(quote.split()) for piece, quote in zip(pieces, quotes, strict=True)).strip()


def tag(text: str, lexicon: Lexicon, household: Household) -> list[Item]:
    """Cut a text, already spelt out, into items."""
    return _Tagger(text, lexicon, household).run()


class _Tagger:
    def __init__(self, text: str, lexicon: Lexicon, household: Household) -> None:
        self.text, self.lexicon = text, lexicon
        self.tokens = tokenize(text.translate(_BRACKETS))
        self.stems = tuple(token.stem for token in self.tokens)
        self.quotes = [match.span() for match in _QUOTE.finditer(text)]
        self.people = {stems(person.name)[:1]: person.id for person in household.people}
        if len(self.people) < len(household.people):
            self.people = {}  # Two share a first name.
        self.people |= {stems(person.name): person.id for person in household.people}
        self.items: list[Item] = []

    def run(self) -> list[Item]:
        index = 0
        while index < len(self.tokens):
            items, index = next(self._readings(index))
            self.items += items
        return self.items

    def _readings(self, index: int) -> Iterator[tuple[list[Item], int]]:
        """Yield the ways to read on from a token, best first."""
        token = self.tokens[index]
        yield from self._quotation(index)
        if token.is_punctuation:
            sign = self.text[token.start]
            yield self._item("pause", "." if sign == ";" else sign if sign == ":" else token.text, index, index + 1)
        if end := self._labelled(index):
            yield self._words(index, end)
        if end := self._noun_like_a_verb(index):
            yield self._words(index, end)
        yield from self._flag(index)
        yield from self._list_entry(index)
        yield from self._person(index)
        entry = next((each for each in WORDS.at(self.tokens, index) if each.role != "also_nouns"), None)
        if self._in_name(index, entry):
            yield self._words(index, index + 1)
        timing, span = read_timing(self.tokens, index), read_span(self.tokens, index)
        span = None if span and self._is_quoted(index, span[2]) else span
        timing = None if timing and word_at(self.tokens, timing[1]) == "mode" else timing  # In night mode.
        if (
            timing
            and timing[0].kind == "period"
            and token.text in ("for", "the")
            and timing[1] == index + 2
            and self._is_plain(index + 2)
        ):
            # "The night light", "for night feeds".
            lead = self._item(
                "preposition" if token.text == "for" else "determiner", "for" * (token.text == "for"), index, index + 1
            )
            yield lead[0] + self._words(index + 1, index + 2)[0], index + 2
        longest = max(timing[1] if timing else 0, span[2] if span else 0, entry.end if entry else 0)
        if timing and timing[1] == longest:
            items, end = self._item("timing", timing[0].kind, index, longest)
            yield [replace(items[0], timing=timing[0])], end
        if (
            span
            and span[2] == longest
            and token.text == "in"
            and (inner := read_timing(self.tokens, index + 1))
            and inner[1] > longest
        ):
            yield self._item("filler", "", index, index + 1)  # Shut in half an hour after sunset.
        if span and span[2] == longest:
            yield self._item("span", span[0], index, longest, span[1])
        if token.number is not None and not entry:
            unit = WORDS.find(self.tokens, index + 1, "unit")
            yield self._item("number", unit.value if unit else "", index, unit.end if unit else index + 1, token.number)
        if self.text[token.start : token.end].casefold() == "its" and self._is_plain(index + 2):
            yield self._item("determiner", "its", index, index + 2)
        if entry and (entry := self._fitting(index, entry)):
            yield self._item(entry.role, entry.value, index, entry.end)
        yield self._words(index, index + 1)

    def _is_quoted(self, index: int, end: int) -> bool:
        return any(self.tokens[index].start < start < self.tokens[end - 1].end for start, _ in self.quotes)

    def _item(self, role: str, value: str, index: int, end: int, number: float = 0) -> tuple[list[Item], int]:
        first, last = self.tokens[index], self.tokens[end - 1]
        return [Item(role, value, first.start, last.end, first.text, number)], end

    def _words(self, index: int, end: int) -> tuple[list[Item], int]:
        return [
            Item("word", "", each.start, each.end, each.stem, 0, each.plural) for each in self.tokens[index:end]
        ], end

    def _quotation(self, index: int) -> Iterator[tuple[list[Item], int]]:
        for start, stop in self.quotes:
            if start <= self.tokens[index].start < stop:
                end = next(
                    (at for at in range(index, len(self.tokens)) if self.tokens[at].start >= stop), len(self.tokens)
                )
                spoken = WORDS.search(self.tokens[:index], "tell", "saying")
                if not spoken and self.lexicon.by_name[stems(self.text[start:stop])]:
                    yield self._words(index, end - self.tokens[end - 1].is_punctuation)
                items = [Item("text", self.text[start + 1 : stop - 1].strip(" ,"), start, stop)]
                closes = self.text[stop - 2] in ".!" and self.text[stop + 1 : stop + 2].isupper()
                yield items + [Item("pause", ".", stop, stop)] * closes, end

    def _labelled(self, index: int) -> int:
        """Return the end of a name such as "All Off" before "scene", or of a topic such as "water leak"."""
        for end in range(min(index + 5, len(self.stems)), index, -1):
            phrase = self.stems[index:end]
            if len(phrase) > 1 and (phrase in MEASURES or phrase in DETECTS) and phrase[0] != "set":
                return end
            if end < len(self.stems) and self.stems[end] in _LABELS and self.lexicon.by_name[phrase]:
                return end + 1
        return index + 2 if word_at(self.tokens, index + 1) == "mode" and self._is_mode(index) else 0

    def _noun_like_a_verb(self, index: int) -> int:
        """Return the end of "shutoff" in "the water shutoff", or of "lights" in "bring the stair lights up"."""
        token, before = self.tokens[index], self.items[-4:]
        if not before or before[-1].role not in ("word", "determiner"):
            return 0
        if self.stems[index : index + 2] == ("shut", "off"):
            return index + 2 if " " not in self.text[token.start : self.tokens[index + 1].end] else 0
        is_object = token.stem == "light" and any(each.role == "become" for each in before)
        return index + 1 if is_object and word_at(self.tokens, index + 1) == "up" else 0

    def _flag(self, index: int) -> Iterator[tuple[list[Item], int]]:
        """Read "the washing is on the line" as "Washing On The Line is on", where a helper has that name."""
        if word_at(self.tokens, index + 1) not in ("is", "are") and word_at(self.tokens, index + 2) not in (
            "is",
            "are",
        ):
            return
        helpers = self.lexicon.by_word[self.stems[index]] & self.lexicon.by_domain["input_boolean"]
        for end in range(min(index + 7, len(self.tokens)), index + 2, -1) if helpers else ():
            kept = [token for token in self.tokens[index:end] if token.text not in ("is", "are")]
            name = content(token.stem for token in kept)
            if (
                len(name) > 1
                and len(kept) < end - index
                and content(self.stems[end - 1 : end])
                and helpers & self.lexicon.by_name[name]
            ):
                words = [Item("word", "", token.start, token.end, token.stem) for token in kept]
                stop = kept[-1].end
                yield [*words, Item("be", "", stop, stop, "is"), Item("state", "on", stop, stop, "on")], end

    def _list_entry(self, index: int) -> Iterator[tuple[list[Item], int]]:
        """Read "add dishwasher salt to" as one verb where a list follows, so that no word of it is taken for a name."""
        if found := _LIST_ENTRY.match(self.text, self.tokens[index].start):
            end = next(at for at in range(index, len(self.tokens)) if self.tokens[at].start >= found.end())
            yield self._item("verb", "add", index, end)

    def _is_mode(self, index: int) -> bool:
        return not WORDS.find(self.tokens, index, *_CORE, "become", "pause")

    def _person(self, index: int) -> Iterator[tuple[list[Item], int]]:
        for size in (3, 2, 1):
            end = index + size
            if end <= len(self.stems) and (person := self.people.get(self.stems[index:end])):
                possessive = "'" in self.tokens[end - 1].text or self._joins(end - 1)
                phone = WORDS.find(self.tokens, end, "phone")
                if (
                    possessive
                    and not phone
                    and (self._is_plain(end) or ((self._joins(end - 1) or self._joins(end)) and not self._is_core(end)))
                ):
                    return
                if word_at(self.tokens, index - 1) not in ("the", "a") and not self._is_grammar(index):
                    yield self._item("person", person, index, end)

    def _is_grammar(self, index: int) -> bool:
        """Tell "will" from Will."""
        return bool(WORDS.find(self.tokens, index, "modal")) and self.text[self.tokens[index].start].islower()

    def _is_plain(self, index: int) -> bool:
        """Say whether a token can only be part of a name."""
        if (
            not 0 <= index < len(self.tokens)
            or self.tokens[index].is_punctuation
            or self.tokens[index].number is not None
        ):
            return False
        entry = next(WORDS.at(self.tokens, index), None)
        return (entry is None or self._joins(index)) and not read_timing(self.tokens, index)

    def _joins(self, index: int) -> bool:
        """Say whether a token and the next stand together in a name."""
        pair = self.stems[index : index + 2] if index >= 0 else ()
        if len(pair) < 2:
            return False
        if pair in self.lexicon.places or pair in KIND_OF_PHRASE:
            return True
        first, second = sorted((self.lexicon.by_word[word] for word in pair), key=len)
        known = self.lexicon.known
        return any(
            each in second and any(self._has_pair(each, name, pair, index) for name in known[each].literal)
            for each in first
        )

    def _has_pair(self, entity: str, name: Words, pair: Words, index: int) -> bool:
        """Say whether a name has a pair. A scene may be called "Lamp at sunset", so only all of it counts."""
        if (at := find(name, pair)) is None or entity.startswith("automation."):
            return False
        return not entity.startswith(("scene.", "script.")) or (
            at <= index
            and not (at < index and self.lexicon.by_word[self.stems[index - at - 1]])
            and self.stems[index - at :][: len(name)] == name
        )

    def _in_name(self, index: int, entry: Entry | None) -> bool:
        token = self.tokens[index]
        if entry and entry.role in _CORE and not (entry.value == "at" and self._joins(index)):
            return (token.text == "can" or (entry.role == "be" and token.text.endswith("ing"))) and self._joins(index)
        after_word = bool(self.items) and self.items[-1].role == "word"
        if entry and entry.role in ("phone", *_PEOPLE):
            return entry.role == "phone" and self._joins(index) and self._is_plain(index + 1)
        if self._joins(index) and not self._is_core(index + 1):
            return not (entry and entry.role in ("verb", "become") and entry.end > index + 1 and not after_word) and (
                not entry or entry.role not in ("verb", "become", "state") or not self._starts_order(index)
            )
        if after_word and self._joins(index - 1):
            counted = token.number is not None and (
                WORDS.find(self.tokens, index + 1, "unit") or read_span(self.tokens, index)
            )
            return not counted and not self._is_core(index) and not (entry and entry.end > index + 1)
        return False

    def _starts_order(self, index: int) -> bool:
        """Tell "vacuum kitchen" and "open garage" from "the vacuum battery"."""
        return self.tokens[index].text in ("open", "close", "turn", "run", "start", "stop", "set") and not (
            self.items and self.items[-1].role in (*_DETERMINERS, "word", "verb")
        )

    def _is_core(self, index: int) -> bool:
        entry = next(WORDS.at(self.tokens, index), None)
        if entry is None or self.stems[index] == "lock":
            return False
        return entry.role in _CORE or (
            entry.role in ("state", "verb") and entry.value in _CORE_STATES and not self._joins(index)
        )

    def _fitting(self, index: int, entry: Entry) -> Entry | None:
        """Return the entry, unless its word is a noun here."""
        token: Token = self.tokens[index]
        before = self.items[-1] if self.items else Item("pause")
        if entry.role == "unit":
            return None
        if (
            entry.role == "skip"
            and WORDS.find(self.tokens, entry.end, "state", "become")
            and not read_timing(self.tokens, entry.end)
        ):
            return self._shorter(index, entry)  # Leave it on.
        if entry.role == "breach":
            following = next(WORDS.at(self.tokens, entry.end), None)
            ends = entry.end == len(self.tokens) or self.tokens[entry.end].is_punctuation
            ordered = following and following.role in ("joiner", "tell", "send") and not self.items
            return (
                entry
                if ends
                or ordered
                or word_at(self.tokens, entry.end - 1) in ("and", "that")
                or word_at(self.tokens, entry.end) in ("then", "please", "just")
                else self._shorter(index, entry)
            )
        compares = any(each.text == "than" or each.number is not None for each in self.tokens[entry.end :][:1])
        if entry.role == "compare" and token.text in ("or", "and") and compares:
            return self._shorter(index, entry)  # Below 5 or above 10.
        if entry.end > index + 1:
            # "Turn the light on the landing on" has no "light on"; "over the sink" is a place, "over the limit" isn't.
            return entry if not self._splits_name(index, entry) else self._shorter(index, entry)
        nounlike = self.lexicon.has_word(token.stem) or (token.stem,) in MEASURES or (token.stem,) in DETECTS
        if not nounlike or entry.role in (*_CORE, *_PEOPLE, "phone", "tell", "other"):
            return entry
        if before.role in _DETERMINERS and before.word not in ("all", "both", "this", "each", "her", "either"):
            return None if entry.role != "state" or entry.value not in _CORE_STATES else entry
        if not WORDS.find(self.tokens, index, "also_nouns"):
            return entry
        takes_object = WORDS.find(self.tokens, index + 1, *_DETERMINERS, "pronoun", "everything", "house")
        if before.role in ("modal", "not") and (before.value != "want" and before.word != "no"):
            return entry
        return entry if takes_object or (self._is_plain(index + 1) and before.role not in ("word", "verb")) else None

    def _splits_name(self, index: int, entry: Entry) -> bool:
        """Say whether a phrase ends inside a name, as "the house" does in "the house alarm"."""
        last = entry.end - 1
        if entry.role in ("house", "here", "everywhere") and self._is_plain(entry.end):
            return self._joins(last) or entry.role == "house" or self.stems[last] == "room"
        return self._joins(last) and not self._is_core(last) and not self._is_core(entry.end)

    def _shorter(self, index: int, longer: Entry) -> Entry | None:
        entry = next((each for each in WORDS.at(self.tokens, index) if each.end < longer.end), None)
        return entry and self._fitting(index, entry)
