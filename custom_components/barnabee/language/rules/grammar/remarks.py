"""Find the stretches of a passage that could be remarks: reasons and background, which ask for nothing.

A remark is set aside, and the proposal says so. One that may be a part of the rule is doubtful, and is only offered.
"""

from collections.abc import Iterator
from itertools import pairwise, takewhile
from statistics import fmean

from ...parse.chart import Chart
from .nouns import is_pronoun
from .remark_model import remark_odds
from .said import Effect, Mood, Note, Remark
from .words import PAUSES, QUOTED, Passage

_LONGEST = 45
_CONDITIONAL = frozenset({"if", "when", "whenever", "while", "until", "once", "only", "unless", "except"})
_SURE, _CERTAIN = -0.2, 4.0
"""A stretch with lower odds than the first is doubtful. Higher odds than the second make it no cheaper."""
_REASON, _SUSPECT = 2.0, 1.5
"""What a word such as "because" adds to the odds, and what each sign of a working part takes away."""
_COST, _COST_PER_WORD, _COST_PER_ODDS, _DOUBTFUL = 3.4, 0.08, 0.45, 1.2
_MISREAD, _MOST_MISREAD = 0.12, 2.5
"""What it costs to read a word of a likely remark as a part of the rule, for each unit of its odds, and at most."""


class Remarks:
    """The possible remarks of one passage."""

    def __init__(self, passage: Passage, chart: Chart) -> None:
        self._passage, self._chart = passage, chart
        self._odds = remark_odds(passage.tokens)

    def starting_at(self, start: int) -> Iterator[tuple[Remark, float]]:
        """Yield the remarks from a token on, with their costs."""
        passage, words = self._passage, self._passage.words
        gives_a_reason = passage.is_a("because", start)
        concedes = passage.is_a("concession", start) and start > 0
        may_start = not start or words[start - 1] in PAUSES or gives_a_reason or passage.is_a("joint", start)
        may_start = may_start or self._draws_a_conclusion(start)
        for end in self._ends(start) if may_start and words[start] not in PAUSES else ():
            odds = [self._odds[at] for at in range(start, end) if words[at] not in PAUSES]
            is_a_reason = gives_a_reason and "," not in words[start:end]
            sureness = (fmean(odds) + min(odds)) / 2 + _REASON * is_a_reason * (1 + 1.5 * concedes)
            if sureness >= _SURE and not is_a_reason:
                sureness -= _SUSPECT * self._signs_of_work(start, end)
            doubtful = sureness < _SURE or self._breaks_off(start, end)
            if passage.lenient or not doubtful:
                conditional = not gives_a_reason and not _CONDITIONAL.isdisjoint(words[start:end])
                cost = _COST + _COST_PER_WORD * len(odds) - _COST_PER_ODDS * min(sureness, _CERTAIN)
                yield Remark(start, end, doubtful, conditional), cost + doubtful * (_DOUBTFUL + 0.15 * len(odds))

    def _draws_a_conclusion(self, start: int) -> bool:
        """Spot the middle of "if the flap keeps opening something is up, so tell me"."""
        rest = list(takewhile(lambda word: word != ".", self._passage.words[start:]))
        return rest[:1] in (["something"], ["someone"], ["it"], ["there"]) and (",", "so") in pairwise(rest)

    def cost_of_reading(self, start: int, end: int, piece: object) -> float:
        """Return how unlikely it is that some words are a part of the rule. A message can say anything."""
        if isinstance(piece, Note) and piece.text:
            return 0
        return min(_MISREAD * sum(each for each in self._odds[start:end] if each > 1), _MOST_MISREAD)

    def _ends(self, start: int) -> Iterator[int]:
        """Yield each pause up to the end of the sentence, and each word before which a remark can end."""
        words = self._passage.words
        for end in range(start + 1, min(len(words), start + _LONGEST) + 1):
            is_last = end == len(words) or words[end] == "."
            if (is_last or words[end] in (*PAUSES, "so", "and", "but", *_CONDITIONAL)) and words[end - 1] not in PAUSES:
                yield end
            if is_last:
                return

    def _breaks_off(self, start: int, end: int) -> bool:
        """Spot "the dog gets out" before "if the gate is open", which would leave its own condition to the rule."""
        words = self._passage.words
        opens = not start or words[start - 1] == "."
        if opens and "so" in words[start + 1 : end] and words[words.index("so", start + 1) - 1] == ",":
            return True  # What follows ", so" is the point of the sentence.
        onward = (*_CONDITIONAL, *("and", "but") * opens)
        return end < len(words) and words[end] in onward and words[start] not in ("for", "to")

    def _signs_of_work(self, start: int, end: int) -> int:
        """Count what the model can't see or seldom meets: an order for a thing in this home, a quote, an exception."""
        passage, each = self._passage, range(start, end)
        is_background = "so" in passage.words[end : end + 2]
        orders = any(
            effect.end <= end and effect.cost < 0.5 and _asks(effect.value, leads=self._leads(at))
            for at in each
            for effect in self._chart.starting_at("effect", at)
        )
        qualifies = passage.is_a("leaning", start) + sum(passage.is_a("qualifying", at) for at in each)
        # "Closes or gets stuck", after a comma, goes on with a list of events.
        events = (each.value for each in self._chart.starting_at("predicate", start))
        qualifies += "or" in passage.words[start:end] and any(getattr(each, "happens", False) for each in events) * 2
        qualifies += 2 * self._names_a_number(start, end)
        quotes = bool(start) and QUOTED in passage.words[start:end]
        # What stands before the rule's first comma, with no "so" to follow, mostly says when the rule holds.
        is_fronted = not start and passage.words[end : end + 1] == (",",) and not passage.is_a("closed", 0)
        return (not is_background) * (orders + is_fronted) + quotes + qualifies

    def _names_a_number(self, start: int, end: int) -> bool:
        """Spot "for however long Drip Minutes says". Nobody mentions such a helper in passing."""
        said, by_name = tuple(each.stem for each in self._passage.tokens[start:end]), self._passage.lexicon.by_name
        names = (said[at : at + size] for at in range(len(said)) for size in (2, 3, 4))
        return any(each.startswith("input_number.") for name in names for each in by_name[name])

    def _leads(self, at: int) -> bool:
        return not at or self._passage.words[at - 1] in (*PAUSES, "and", "then", "but", "so")


def _asks(effect: object, *, leads: bool) -> bool:
    """Say whether an effect is a message for somebody, or starts a clause with an order for a thing that it names."""
    if not isinstance(effect, Effect) or effect.mood is not Mood.ORDER:
        return False
    if effect.note:
        return bool(effect.note.to)
    return leads and bool(effect.actions) and not all(map(is_pronoun, effect.nouns))
