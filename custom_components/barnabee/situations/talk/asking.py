"""Read what somebody asks of the memory: about what, where and when."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta

from ...language.names.kinds import ROOM_SYNONYMS, SYNONYMS, Words
from ...language.names.lexicon import Lexicon
from ...language.text.phrasebook import Phrasebook
from ...language.text.tokens import Tokens, stems, tokenize
from ...language.times.read import read_period
from ...language.times.resolve import span_of
from ...language.times.types import Named, Period, Rolling
from ..floor_plan import FloorPlan
from ..memory import Term

_WORDS = Phrasebook("situations")
_SYNONYMS: dict[Words, list[Words]] = {phrase: list(group) for group in (*SYNONYMS, *ROOM_SYNONYMS) for phrase in group}
_LONGEST_NAME = 5
_MOST_TOKENS = 60
_HISTORY = timedelta(days=2 * 365)
"""What happened longer ago than this is a question of general knowledge."""
_MEANWHILE = {"86400": "in the last day", "604800": "in the last week"}
# Only unusual heat or movement is remembered, so "was it cold last night?" is not ours to answer. Any leak is.
_ALWAYS_UNUSUAL = frozenset(
    ("leak", "burst", "smoke", "gas", "carbon_monoxide", "safety", "silent", "outage", "fault", "thawing")
)


@dataclass(frozen=True, slots=True)
class Asking:
    """The parts of a question."""

    roles: frozenset[str] = frozenset()
    """The roles of its grammar words."""
    terms: tuple[Term, ...] = ()
    """A word that is neither grammar, place nor time is a term too."""
    zones: frozenset[str] | None = None
    period: Period | None = None

    def stretch(self, now: datetime) -> tuple[datetime, datetime] | None:
        """Return the stretch of time that is asked about."""
        return span_of(self.period, now, past=True) if self.period else None

    def has_unread_time(self, now: datetime) -> bool:
        """Say whether it speaks of a time that wasn't understood, or that the calendar doesn't have."""
        if self.period and isinstance(self.period.extent, Named):
            # A number beside a month is a day that the month doesn't have.
            return any(phrase.isdigit() for term in self.terms for phrase in term.phrases)
        return self.stretch(now) is None and bool(self.period or "needs_time" in self.roles)

    @property
    def about_before(self) -> bool:
        """Whether it asks if something has happened on other occasions."""
        return "again" in self.roles

    def is_for_memory(self, now: datetime, is_name: Callable[[str], bool]) -> bool:
        """Say whether this is surely a question about situations. Each word must be accounted for."""
        roles, when = self.roles, self.stretch(now)
        named = [term for term in self.terms if not term.tags]
        out_of_reach = when and (when[0] > now or when[1] < now - _HISTORY)
        if "veto" in roles or out_of_reach or ("whether" in roles and "past" not in roles):
            return False
        if not all(any(all(map(is_name, stems(phrase))) for phrase in term.phrases) for term in named):
            return False
        if "happened" in roles:
            # "What happened to the lamp?" is about a device, which the dialog knows better.
            return not named or bool(when or roles & {"odd", "again"})
        if not roles & {"asks", "whether"}:
            return bool(when and roles & {"odd", "calm"} and "this" not in roles)
        if alarms := [term for term in self.terms if term.tags and _ALWAYS_UNUSUAL.issuperset(term.tags)]:
            # An alarm may be a clock's.
            return "past" in roles or (alarms != [Term(("safety",))] and bool(when or roles & {"any", "again"}))
        return self._asks_for_news(timed=when is not None)

    def _asks_for_news(self, *, timed: bool) -> bool:
        roles = self.roles
        if "odd" in roles:
            return (
                timed or "any" in roles or ("past" in roles and "this" not in roles) or bool(self.terms or self.zones)
            )
        if "too" in roles:
            return "past" in roles and bool(self.terms)
        if self.terms:
            return False
        if "happening" in roles:
            return not timed
        if "again" in roles:
            return "this" in roles
        return "calm" in roles and (timed or ("everything" in roles and "this" not in roles))


def read_asking(text: str, lexicon: Lexicon, plan: FloorPlan) -> Asking:
    """Take a question apart. At each word the longest reading wins."""
    tokens = [token for token in tokenize(text) if not token.is_punctuation][:_MOST_TOKENS]
    drawn = {stems(name): zone for name, zone in plan.names.items()}
    roles: set[str] = set()
    terms: list[Term] = []
    zones: frozenset[str] | None = None
    period, index = None, 0
    while index < len(tokens):
        entries = list(_WORDS.at(tokens, index))
        word_end = entries[0].end if entries else index
        time, time_end = _period(tokens, index)
        place, place_end = _place(tokens, index, lexicon, drawn)
        name_end = next((end for end in _ends(tokens, index) if _stems(tokens, index, end) in _SYNONYMS), index + 1)
        end = max(word_end, time_end, place_end, name_end)
        if time_end == end:
            period = time
        elif word_end == end:
            longest = [entry for entry in entries if entry.end == end]
            roles.update(entry.role for entry in longest)
            if longest[0].role == "subject":
                terms.append(Term(tuple(longest[0].value.split())))
            elif longest[0].role == "meanwhile":
                period = Period(_MEANWHILE[longest[0].value], Rolling(-int(longest[0].value)))
        elif place_end == end:
            zones = place | (zones or frozenset())
        else:
            words = _stems(tokens, index, end)
            said = " ".join(token.text for token in tokens[index:end])
            terms.append(Term(phrases=(said, *(" ".join(other) for other in _SYNONYMS.get(words, ())))))
        index = end
    if _WORDS.search(tokens, "everything"):  # Also within a longer phrase, such as "is everything".
        roles.add("everything")
    return Asking(frozenset(roles), tuple(terms), zones, period)


def _period(tokens: Tokens, index: int) -> tuple[Period | None, int]:
    """Read a stretch of time, unless its last word begins another phrase, as in "the first time"."""
    read = read_period(tokens, index)
    if read is None or any(entry.end > read[1] for entry in _WORDS.at(tokens, read[1] - 1)):
        return None, index
    return read


def _place(tokens: Tokens, index: int, lexicon: Lexicon, drawn: dict[Words, str]) -> tuple[frozenset[str], int]:
    for end in _ends(tokens, index):
        words = _stems(tokens, index, end)
        if words in drawn:
            return frozenset({drawn[words]}), end
        if places := lexicon.places.get(words):
            return frozenset().union(*(place.area_ids for place in places)), end
    return frozenset(), index


def _ends(tokens: Tokens, index: int) -> range:
    return range(min(len(tokens), index + _LONGEST_NAME), index, -1)


def _stems(tokens: Tokens, start: int, end: int) -> Words:
    return tuple(token.stem for token in tokens[start:end])
