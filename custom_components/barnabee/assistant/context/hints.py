"""What some words hint at, whether or not they make a sentence that the grammar knows."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise

from ...language.names.aliases import Known
from ...language.names.kinds import KIND_OF_PHRASE, SYNONYMS, Words, content, has_any, phrases
from ...language.names.lexicon import Lexicon
from ...language.text.datafiles import listed, read_data
from ...language.text.tokens import tokenize

_DATA = read_data("context")
_LISTS = {key: phrases(text) for key, text in _DATA.items() if isinstance(text, str)}
_COMMON = frozenset(phrase[0] for phrase in _LISTS["common"])
_MOST_WORDS = 120
_MOST_CLAUSES = 8
_LONGEST_PHRASE = 7
_GUESS = 0.7  # The weight of a synonym or a slip, against 1 for a word that was said.
_FIRST_UNSPACED = "\u2e80"  # From here on come the scripts that put no spaces between words.


@dataclass(frozen=True, slots=True)
class Cue:
    """Things that some words suggest."""

    selectors: tuple[str, ...]
    """Kinds, domains, or a domain with a device class."""
    wide: bool = False
    """They matter wherever they are, as locks and people do."""

    def covers(self, known: Known) -> bool:
        """Say whether a thing is one of them."""
        thing = known.thing
        return not {*known.kinds, thing.domain, f"{thing.domain}.{thing.device_class}"}.isdisjoint(self.selectors)


@dataclass(frozen=True, slots=True)
class Hints:
    """The hints in one clause."""

    words: Mapping[str, float]
    """Every word that could be part of a name, with how surely it was said."""
    telling: frozenset[str]
    """Those of the words that are neither common, nor a place, nor a kind."""
    nouns: frozenset[str]
    """The words of the names, places, kinds and cues."""
    names: frozenset[Words]
    """The whole names and choices that were said."""
    kinds: frozenset[str]
    only_a_place: bool
    cues: tuple[Cue, ...]
    area_ids: frozenset[str]
    places: tuple[Words, ...]
    flags: frozenset[str]
    """The word lists of the vocabulary file that the clause has a phrase of."""


ROOM, SWITCHED, MOVED = (Cue(tuple(listed(_DATA["fallback"][key]))) for key in ("room", "switched", "moved"))
NUMBERED = Cue(tuple(listed(_DATA["fallback"]["numbered"])), wide=True)
_WIDE_KINDS = {"lock", "door", "garage", "gate", "alarm", "person", "thermostat", "heating", "list", "calendar"}
_CUES: dict[Words, list[Cue]] = defaultdict(list)
for _each in _DATA["cues"]:
    for _phrase in phrases(_each["words"]):
        _CUES[_phrase].append(Cue(tuple(listed(_each["things"])), "wide" in _each))
_SYNONYMS = {phrase: group for group in SYNONYMS for phrase in group}


def read_hints(text: str, lexicon: Lexicon) -> list[Hints]:
    """Cut a text into clauses, so that in "the hall light and the kitchen blind" each kind keeps its own room."""
    clauses: list[list[str]] = [[]]
    words = tuple(token.stem for token in tokenize(text[: _MOST_WORDS * 10])[:_MOST_WORDS])
    for at, word in enumerate(words):
        contrasts = word == "but" and words[at + 1 : at + 2] in _LISTS["acting"]  # "...but turn off the rest."
        joins = contrasts or word in {",", ".", "?"} or (word,) in _LISTS["joining"]
        excepts = any(words[at : at + len(phrase)] == phrase for phrase in _LISTS["excepting"])
        if (joins or excepts) and clauses[-1] and len(clauses) < _MOST_CLAUSES:
            clauses.append([])
        if not joins:
            clauses[-1].append(word)
    return [_read_clause(tuple(clause), lexicon) for clause in clauses if clause]


def _read_clause(said: Words, lexicon: Lexicon) -> Hints:
    guesses = _guesses(said, lexicon)
    # Each guess is read in the place of its word, so that "the haul light" has a room.
    wordings = [said, *((*said[:at], *new, *said[end:]) for at, end, new in guesses)]
    spans = list(dict.fromkeys(span for words in wordings for each in (words, content(words)) for span in _spans(each)))
    places = _longest([span for span in spans if span in lexicon.places])
    names = {span for span in spans if _is_name(span, lexicon)}
    # "The TV backlight" is no hint at the TV, nor "the hot water" at the heating.
    nouns = [*(name for name in names if lexicon.by_name[name]), *(span for span in spans if span in KIND_OF_PHRASE)]
    inside = {part for noun in (*nouns, *places) for part in _spans(noun[:-1])} - {("garage",)}
    kinds = [KIND_OF_PHRASE[span] for span in spans if span in KIND_OF_PHRASE and span not in inside]
    if "switch" in kinds and "switch" in said and _is_verb(said, said.index("switch")):
        kinds.remove("switch")
    cued = _longest([span for span in spans if span in _CUES and span not in inside])
    weights = dict.fromkeys((word for _, _, new in guesses for word in new), _GUESS)
    weights |= {word: _GUESS for span in spans for other in _SYNONYMS.get(span, ()) for word in other}
    weights |= dict.fromkeys(said, 1)
    placed = {word for place in places for word in place}
    common = _COMMON.difference(word for before, word in pairwise(said) if before == "the")  # "The cans."
    cues = [Cue((kind,), kind in _WIDE_KINDS) for kind in kinds] + [cue for span in cued for cue in _CUES[span]]
    flags = {key for key, wanted in _LISTS.items() if has_any(said, wanted)}
    if said[:1] in _LISTS["asking"] or said[:2] in _LISTS["asking"]:
        flags.discard("acting")  # "How do you make bread?"
    return Hints(
        words=weights,
        telling=frozenset(w for w in weights if w not in common and w not in placed and (w,) not in KIND_OF_PHRASE),
        nouns=frozenset(word for span in (*nouns, *places, *cued) for word in span) - _COMMON,
        names=frozenset(names),
        kinds=frozenset(kinds),
        only_a_place=bool(places) and not cued and all(word in placed or word in _COMMON for word in said),
        cues=tuple(dict.fromkeys(cues)),
        area_ids=frozenset(each for words in places for place in lexicon.places[words] for each in place.area_ids),
        places=tuple(places),
        flags=frozenset(flags),
    )


def _is_verb(said: Words, at: int) -> bool:
    return not at or (said[at - 1] in _COMMON and said[at - 1] not in {"the", "all", "every", "that", "any", "which"})


def _is_name(span: Words, lexicon: Lexicon) -> bool:
    if len(span) == 1 and (span[0] in _COMMON or span in KIND_OF_PHRASE or span in lexicon.places):
        return False
    return bool(lexicon.by_name[span] or (lexicon.by_choice[span] and span not in _CUES))


def _spans(words: Words) -> Iterator[Words]:
    for start in range(len(words)):
        for end in range(start + 1, min(len(words), start + _LONGEST_PHRASE) + 1):
            yield words[start:end]


def _longest(spans: list[Words]) -> list[Words]:
    """Drop each phrase that is part of another: "bedroom" in "guest bedroom"."""
    return [span for span in spans if not any(set(span) < set(other) for other in spans)]


def _guesses(said: Words, lexicon: Lexicon) -> list[tuple[int, int, Words]]:
    """Find other ways to read a stretch of the words: two as one, one as several, or one that was misheard."""

    def known(word: str) -> bool:
        return lexicon.has_word(word) or (word,) in _CUES

    found: list[tuple[int, int, Words]] = []
    for at, word in enumerate(said):
        joined = "".join(said[at - 1 : at + 1]) if at else ""
        if lexicon.has_word(joined):
            found.append((at - 1, at + 1, (joined,)))
        elif joined and not all(each in _COMMON or lexicon.by_word[each] for each in said[at - 1 : at + 1]):
            found += [(at - 1, at + 1, (other,)) for other in lexicon.similar(joined)[:1] if len(other) > 6]
        if word not in _COMMON and not known(word):
            found += [(at, at + 1, (other,)) for other in lexicon.similar(word)[:3]]
            if parts := tuple(_parts(word[:40], filter(known, _pieces(word[:40])))):
                found.append((at, at + 1, parts))
    return found[:_MOST_CLAUSES]


def _pieces(word: str) -> Iterator[str]:
    """Yield what a word could be made of: "nightlight", "Wohnzimmerlampe", or a whole sentence in Chinese."""
    if word >= _FIRST_UNSPACED:
        yield from (word[start:end] for start in range(len(word)) for end in range(start + 1, len(word) + 1))
    else:
        yield from (piece for at in range(5, len(word)) for piece in (word[:at], word[-at:]))


def _parts(word: str, pieces: Iterable[str]) -> list[str]:
    found = set(pieces)
    return sorted((each for each in found if not any(each in other for other in found - {each})), key=word.find)
