"""Find the stretches of a passage that could be remarks: reasons and background, which ask for nothing.

A remark is set aside, and the proposal says so. One that may be a part of the rule is doubtful, and is only offered.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from ...parse.chart import Chart
from ...parse.grammar import Grammar
from ...parse.lattice import Lattice
from ...times.read import TIME_WORDS
from ..tree import Noun
from .nouns import is_pronoun
from .said import HOUSE, Effect, Mood, Remark, Term
from .words import PAUSES, QUOTED, Passage

_BEFORE_SO, _REASON, _INFINITIVE, _SENTENCE, _CLAUSE, _DOUBTFUL = 1.5, 2.0, 2.6, 3.4, 3.8, 1.6
_LONGEST = 45
_MARKERS = frozenset({"if", "when", "whenever", "while", "until", "once", "only", "unless", "except"})
_RESULTS = frozenset({"on", "off", "open", "closed", "shut", "locked", "unlocked", "up", "down", "armed", "percent"})
_MODALS = frozenset(
    {"should", "must", "shall", "need", "needs", "want", "wants", "ought", "like", "never", "can", "may"}
)


@dataclass(frozen=True, slots=True)
class _Signs:
    """What a stretch of words has in it."""

    words: tuple[str, ...]
    commands: bool
    """It starts with a verb, or with a word that goes on with a rule."""
    personal: bool
    """It starts with a subject that is no device."""
    device: bool
    pronoun: bool
    acts: bool
    """It has a verb or a state that a device could take."""
    tells: bool
    timed: bool
    qualifies: bool
    habit: bool

    @property
    def wishes(self) -> bool:
        """Whether it asks for something of a device, or for a message."""
        demands = self.device and not self.personal and not {"must", "should", "shall"}.isdisjoint(self.words)
        acts = self.tells or (self.acts and (self.device or self.pronoun))
        return demands or (acts and not _MODALS.isdisjoint(self.words))

    @property
    def switches(self) -> bool:
        """Whether it ends as "hot tub off" does, whatever the thing."""
        return (
            self.words[-1] in _RESULTS
            and not self.habit
            and self.words[0] not in ("i", "we", "he", "she")
            and self.words[:1] + self.words[-1:] != ("it", "up")
            and len(self.words) < 7
        )

    @property
    def bound(self) -> bool:
        """Whether it says when."""
        return self.timed or not _MARKERS.isdisjoint(self.words)


class Remarks:
    """The possible remarks of one passage."""

    def __init__(self, passage: Passage, lattice: Lattice, grammar: Grammar, chart: Chart) -> None:
        self._passage, self._lattice, self._grammar, self._chart = passage, lattice, grammar, chart
        self._found: dict[tuple[int, bool], list[tuple[Remark, float]]] = {}

    def starting_at(self, start: int, *, leading: bool) -> list[tuple[Remark, float]]:
        """Return the remarks from a token on, with their costs. A `leading` one comes before all that the rule asks."""
        if (start, leading) not in self._found:
            self._found[start, leading] = [
                (
                    Remark(start, end, doubtful, self._is_conditional(start, end)),
                    cost + doubtful * (_DOUBTFUL + 0.15 * (end - start)),
                )
                for end, cost, doubtful in (*self._reasons(start), *self._asides(start, leading=leading))
                if not doubtful or self._passage.lenient
            ]
        return self._found[start, leading]

    def _is_conditional(self, start: int, end: int) -> bool:
        return not self._passage.is_a("because", start) and not _MARKERS.isdisjoint(self._passage.words[start:end])

    def _ends(self, start: int) -> Iterator[int]:
        """Yield each pause up to the end of the sentence, and each word before which a remark can end."""
        words = self._passage.words
        for end in range(start + 1, min(len(words), start + _LONGEST) + 1):
            if end == len(words) or words[end] in (*PAUSES, "so", "and", "but", *_MARKERS):
                yield end
            if end == len(words) or words[end] == ".":
                return

    def _reasons(self, start: int) -> Iterator[tuple[int, float, bool]]:
        passage = self._passage
        cause = max((end for end, _ in passage.listed("because", start)), default=0)
        purpose = max((end for end, _ in passage.listed("purpose", start)), default=0)
        if not (body := cause or purpose or (start + 1) * (passage.words[start] in ("to", "for", "as"))):
            return
        # In "at whatever the dial says", the words are what "at" is about.
        is_needed = bool(start) and passage.words[start - 1] in ("at", "to", "of", "by", "from", "with", "than")
        # Nor is the "so" of "so long as", or the last word of "as well as", the start of a reason.
        is_needed = is_needed or passage.words[max(start - 2, 0) : start + 1] == ("as", "well", "as")
        is_needed = is_needed or any(end > body for end, _ in passage.listed("marker", start, self._grammar))
        for end in self._ends(body):
            if end > len(passage.words) or "?" in passage.words[body:end]:
                return
            signs, pauses = self._signs(body, end), passage.words[body:end].count(",")
            doubtful = signs.qualifies or (bool(pauses) and (signs.bound or signs.acts)) or self._goes_on(body, end)
            doubtful = doubtful or is_needed or (not (cause or purpose) and self._has_a_joint(start, end))
            if cause:
                yield (
                    end,
                    _REASON + pauses,
                    doubtful
                    or (signs.wishes and (signs.bound or passage.words[end : end + 1] not in ((), (".",))))
                    or (signs.bound and "but" in signs.words),
                )
            elif purpose:
                therefore = passage.words[start:body] == ("so",) and (
                    signs.commands or (signs.tells and "not" not in signs.words) or {"should", "must"} & {*signs.words}
                )
                yield end, _REASON + pauses, doubtful or bool(therefore) or signs.bound
            elif passage.words[start] != "to" or not signs.switches or signs.device:
                yield end, _INFINITIVE + pauses, doubtful or signs.bound or not self._is_an_aim(start, end, signs)

    def _goes_on(self, start: int, end: int) -> bool:
        """Say whether an "and" among some words leads on to another effect."""
        starts = (at + 1 for at in range(start, end - 1) if self._passage.words[at] == "and")
        found = (each for at in starts for each in self._chart.starting_at("effect", at) if each.cost < 0.5)
        return any(isinstance(each, Effect) and (each.note or (each.nouns and each.actions)) for _, each, *_ in found)

    def _is_an_aim(self, start: int, end: int, signs: _Signs) -> bool:
        """Tell "to save power" and "for the cat" from "to movie mode" and "for a while"."""
        passage = self._passage
        if any(token.number is not None for token in passage.tokens[start:end]) or signs.tells:
            return False
        if passage.words[start - 1] in ("and", "then", "or"):
            return False
        if passage.words[start] == "to":
            is_a_value = passage.is_a("closed", start + 1) or signs.words[-1] == "mode" or "," in signs.words[:2]
            return end - start > 2 and not is_a_value
        return not signs.device and not any(map(self._is_timely, range(start, end)))

    def _is_timely(self, at: int) -> bool:
        passage = self._passage
        return passage.is_a("vague_time", at) or (passage.words[at] in TIME_WORDS and not passage.is_a("closed", at))

    def _asides(self, start: int, *, leading: bool) -> Iterator[tuple[int, float, bool]]:
        words = self._passage.words
        runs_on = bool(start) and words[start - 1] not in PAUSES
        if words[start] in PAUSES or (runs_on and (leading or not self._may_run_on(start))):
            return
        for end in self._ends(start):
            following = words[end : end + 2]
            therefore = "so" in following[:1] or following == (",", "so")
            if (following and following[0] not in PAUSES and not therefore) or (not start and end >= len(words) - 1):
                continue
            if "?" in words[start:end] or any(words[at : at + 2] == (",", "so") for at in range(start, end)):
                return
            signs = self._signs(start, end)
            whole = (not start or words[start - 1] != ",") and following[:1] != (",",)
            cost = _BEFORE_SO if therefore and leading else _SENTENCE if whole else _CLAUSE
            cuts = [start - 1, *(at for at in range(start, end) if words[at] == ","), end]
            parts = [signs, *(self._signs(first + 1, last) for first, last in pairwise(cuts[1:]) if last > first + 1)]
            harmless = _may_lead(signs, therefore=therefore) if leading else _may_follow(signs)
            harmless = harmless and not (following[:1] == (",",) and self._breaks_off(start, end))
            if leading and following == (",", "so") and self._passage.is_a("rule_start", end + 2):
                harmless = harmless or self._passage.is_a("leaning", start)
            hides = any(each.wishes or (each.commands and each.device and each.acts) for each in parts[1:])
            hides = hides or (not (therefore and leading) and any(each.switches for each in parts))
            hides = hides or (not therefore and not signs.habit and self._is_a_rule(start, end))
            hides = hides or (not therefore and not whole and self._sets_terms(start, end, signs))
            orders = harmless and signs.device and not (therefore and leading) and self._orders(start, end)
            excused = (
                signs.habit
                or signs.words[0] in ("i", "we", "he", "she", "they")
                or (signs.personal and "never" in signs.words)
            )
            yield (
                end,
                cost + (0.02 if therefore else 0.1) * len(signs.words) + 2 * orders,
                hides or not harmless or (orders and not excused),
            )

    def _sets_terms(self, start: int, end: int, signs: _Signs) -> bool:
        """Say whether words that share a sentence with the rule may say when it holds, rather than state a fact."""
        passage, words, each = self._passage, signs.words, range(start, end)
        if any(passage.is_a("purpose", at) for at in (start, start + (start in self._lattice.fillers))):
            return False
        if words[0] in ("should", "were", "had"):
            return True
        opens = not start or passage.words[start - 1] == "."
        if signs.habit or (opens and signs.bound) or self._has_a_joint(start, end):
            return not signs.habit
        if any(passage.is_a("stating", at) for at in each):
            return passage.is_a("preposition", start) and "as" in words
        # With no verb of their own, "weather permitting" and "Sam abroad" can only qualify the rule.
        is_of_a_person = len(words) < 4 and any(self._lattice.spans("person", at) for at in each)
        edges = words[-1:] if signs.device or signs.pronoun else (words[0], words[-1])
        has_a_participle = "being" in words or any(word.endswith(("ing", "ed")) for word in edges)
        return len(words) > 1 and (is_of_a_person or has_a_participle or words[-1] in ("days", "nights"))

    def _has_a_joint(self, start: int, end: int) -> bool:
        """Say whether some words hold a phrase that ties more to a rule, such as "so long as" or "as well as"."""
        found = ((at, self._passage.listed("marker", at, self._grammar)) for at in range(start, end))
        links = (start, self._passage.listed("link", start, self._grammar))
        return any(at + 1 < stop <= end for at, phrases in (*found, links) for stop, _ in phrases)

    def _breaks_off(self, start: int, end: int) -> bool:
        """Say whether some words before a comma belong with what follows: "never, ever", "the lamp, the TV"."""
        nouns = self._chart.starting_at("simple_noun", start)
        is_a_thing = any(each.end == end and each.cost < 0.5 for each in nouns)
        return is_a_thing or self._passage.is_a("unfinished", end - 1)

    def _may_run_on(self, start: int) -> bool:
        """Say whether a remark may start with no comma before it: "off at ten I am asleep by then"."""
        passage = self._passage
        has_subject = passage.is_a("run_on", start) or passage.is_a("habit", start + 1)
        return passage.loose and has_subject and not passage.is_a("leaning", start - 1)

    def _orders(self, start: int, end: int) -> bool:
        """Say whether some of the words could be an order for a thing in this home."""
        found = (each for at in range(start, end) for each in self._chart.starting_at("effect", at))
        effects = (
            each.value for each in found if each.end <= end and each.cost < 0.5 and isinstance(each.value, Effect)
        )
        return any(
            each.actions and each.mood is not Mood.FRAGMENT and any(self._is_a_device(noun) for noun in each.nouns)
            for each in effects
        )

    def _is_a_rule(self, start: int, end: int) -> bool:
        """Say whether some words are no more than a device and a circumstance, as "hall lamp at dusk" is."""
        return any(
            isinstance(first.value, Effect)
            and first.cost < 2
            and any(map(self._is_a_device, first.value.nouns))
            and any(
                each.end == end and each.cost < 2 and _is_a_circumstance(each.value)
                for each in self._chart.starting_at("piece", first.end)
            )
            for first in self._chart.starting_at("effect", start)
        )

    def _is_a_device(self, noun: Noun) -> bool:
        return not is_pronoun(noun) and noun != HOUSE and not self._passage.is_place(noun.name)

    def _signs(self, start: int, end: int) -> _Signs:
        passage, spans, grammar = self._passage, self._lattice.spans, self._grammar
        each = range(start, end)
        words = passage.words[start:end]
        first = next((at for at in each if at not in self._lattice.fillers), start)
        named = {
            at for at in each for name in spans("name", at) if name.cost < 0.5 and not passage.is_place(name.value)
        }
        verbs = [verb.value for verb in spans("verb", first)]
        orders = (
            any(not verb.ending for verb in verbs) and first + 1 < end and passage.words[first + 1] not in ("is", "are")
        )
        orders = orders and (passage.is_a("closed", first + 1) or passage.is_name_word(first + 1))
        tells = {at for at in each for symbol in ("tell", "told", "note") if any(passage.listed(symbol, at, grammar))}
        leans = passage.is_a("leaning", first) or passage.words[first][0].isdigit()
        leans = leans or any(passage.listed("excepting", first, grammar))
        leans = leans or any(words[first - start] != "as" for _ in passage.listed("marker", first, grammar))
        clocked = any(spans(symbol, at) for at in each for symbol in ("sure_clock", "duration", "weekdays", "sun"))
        return _Signs(
            words,
            commands=orders or leans or (first in tells and first not in named),
            personal=passage.is_a("speaker_of_remark", first)
            or bool(spans("person", first))
            or not named & {first, first + 1, first + 2},
            device=bool(named),
            pronoun=not {"it", "them", "anything", "everything"}.isdisjoint(words),
            acts=any(spans("result", at) or spans("verb", at) for at in each if at not in named),
            tells=bool(tells),
            timed=clocked
            or any(passage.tokens[at].number is not None and words[at - start][0].isdigit() for at in each),
            qualifies=(QUOTED in words and bool(start)) or any(passage.is_a("qualifying", at) for at in each),
            habit=any(passage.is_a("habit", at) for at in each),
        )


def _is_a_circumstance(found: object) -> bool:
    first = found[0] if isinstance(found, tuple) else found
    return isinstance(first, Term) and bool(first.said or first.timing) and not first.unmarked


def _may_lead(signs: _Signs, *, therefore: bool) -> bool:
    """Say whether words before a rule can be its background."""
    if therefore:
        return not signs.commands or signs.words[0] in ("every", "on", "in", "at")
    is_a_label = (signs.timed and len(signs.words) < 4) or signs.words[-2:] in (("not", "want"), ("not", "do"))
    if signs.commands or signs.qualifies or is_a_label or (signs.wishes and not signs.personal):
        return False
    asks = signs.wishes and "not" not in signs.words and signs.bound
    # "The porch light glows from dusk" is a rule that wasn't understood.
    return not asks and (signs.personal or signs.habit or not (signs.device and signs.bound))


def _may_follow(signs: _Signs) -> bool:
    """Say whether words within or after a rule can be its reason, rather than a limit to it or more of it."""
    if signs.commands or signs.qualifies or (signs.wishes and "not" not in signs.words):
        return False
    if {"was", "were"}.intersection(signs.words) and signs.words[0] in ("i", "we") and not signs.timed:
        return True
    adds = {"too", "also", "well", "though", "fine", "okay"}.intersection(signs.words[-2:]) or "only" in signs.words
    if (adds and (signs.device or signs.bound or len(signs.words) < 5)) or (signs.device and len(signs.words) == 1):
        return False
    if signs.bound:
        pointing = signs.words[0] in ("it", "that", "this", "they")
        return (
            signs.personal
            and not pointing
            and not signs.device
            and _MODALS.isdisjoint(signs.words)
            and len(signs.words) > 3
        )
    return not (signs.device and signs.acts and not signs.personal and not signs.habit and len(signs.words) < 7)
