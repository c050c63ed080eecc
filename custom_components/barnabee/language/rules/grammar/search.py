"""Find the likeliest ways to cover a passage with pieces."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from ...grammar.clauses import COMMANDS
from ...meaning import Verb
from ...parse.chart import Chart
from ...parse.grammar import Grammar
from ...times.read import TIME_WORDS
from .. import tree
from ..assembly.relations import is_time
from . import effects, events, facts, messages, nouns, people, pieces, prompts, said, times
from .lattice import INPUTS, lattice_of
from .remarks import Remarks
from .said import Effect, Flag, Link, Mood, Narrowing, Note, Piece, Remark, Span, Term, Topic
from .words import PAUSES, QUOTED, WORDS, Passage

GRAMMAR = Grammar.load(
    *(f"rules/{name}" for name in ("nouns", "times", "facts", "events", "effects", "messages", "prompts", "passage")),
    actions={
        name: action
        for module in (tree, said, events, prompts, nouns, times, facts, people, effects, messages, pieces)
        for name, action in vars(module).items()
        if getattr(action, "__module__", None) == module.__name__
    },
    inputs=INPUTS,
)
_VOCABULARY = (
    frozenset(WORDS.phrases["closed"])
    | {word for word, phrases in WORDS.phrases["filler"].items() if any(len(each) == 1 for each, _ in phrases)}
    | TIME_WORDS
    | {
        word
        for by_word in GRAMMAR.phrases.values()
        for word, phrases in by_word.items()
        if any(len(each) == 1 for each, _ in phrases)
    }
)
_PATHS = 14
_BUDGET = 1_500_000
_SKIP, _SKIP_WEIGHTY, _SKIP_UNKNOWN = 3.0, 5.0, 2.2


class Cover(NamedTuple):
    """Pieces that cover the passage, or as far as some token."""

    cost: float
    pieces: tuple[Piece, ...] = ()
    skipped: tuple[int, ...] = ()


class Search:
    """The covers of one passage: strict ones, or with a lenient passage, also those that skip words."""

    def __init__(self, passage: Passage) -> None:
        self._passage = passage
        self._lattice = lattice_of(passage, GRAMMAR, _VOCABULARY)
        skip_cost = self._skip_cost if passage.lenient else None
        self.chart = Chart(
            GRAMMAR, self._lattice, context=passage, skip_cost=skip_cost, longest_skip=2, beam=4, budget=_BUDGET
        )
        self._remarks = Remarks(passage, self._lattice, GRAMMAR, self.chart)

    def covers(self) -> list[Cover]:
        """Return the covers that ask for something, cheapest first. Raises `TooComplexError`."""
        size = len(self._passage.words)
        reached: dict[int, list[Cover]] = {0: [Cover(0)]}
        for at in range(size):
            if covers := _best(reached.pop(at, [])):
                for end, cover in self._onward(at, covers):
                    reached.setdefault(end, []).append(cover)
        whole = reached.get(size, [])
        asking = [each for each in whole if any(isinstance(piece, Effect | Span) for piece in each.pieces)]
        halves = [each for each in whole if any(isinstance(piece, Term) for piece in each.pieces)]
        return _best(asking, 3 * _PATHS) or _best(halves, 1)

    def _onward(self, at: int, covers: list[Cover]) -> Iterator[tuple[int, Cover]]:
        word = self._passage.words[at]
        steps: list[tuple[int, tuple[Piece, ...], float, tuple[int, ...]]] = [
            (end, value if isinstance(value, tuple) else (value,), cost, skipped)
            for end, value, cost, skipped in self.chart.starting_at("piece", at)
        ]
        steps += [(end, (), cost, ()) for end, cost in self._lattice.fillers.get(at, ())]
        if word in PAUSES:
            steps.append((at + 1, (Link(word),), 0, ()))
        elif self._passage.lenient and (cost := self._skip_cost(at)) is not None:
            steps.append((at + 1, (), cost, (at,)))
        for cover in covers:
            state = _State(cover.pieces)
            for end, found, cost, skipped in steps:
                if (extra := state.cost_of(found[0]) if found else 0) is not None:
                    yield end, Cover(cover.cost + cost + extra, cover.pieces + found, cover.skipped + skipped)
            for remark, cost in self._remarks.starting_at(at, leading=state.is_leading):
                yield remark.end, Cover(cover.cost + cost, (*cover.pieces, remark), cover.skipped)

    def _skip_cost(self, index: int) -> float | None:
        passage, token = self._passage, self._passage.tokens[index]
        if passage.is_a("crucial", index) or token.text in (".", QUOTED):
            return None
        if passage.is_a("weighty", index) or token.number is not None or token.text[0].isdigit():
            return _SKIP_WEIGHTY
        known = token.text in _VOCABULARY or COMMANDS.has_word(token.text)
        return (
            _SKIP + 0.8
            if passage.is_name_word(index)
            else _SKIP
            if known and not passage.is_a("closed", index)
            else _SKIP_UNKNOWN
        )

    def filled(self, remark: Remark) -> Remark:
        """Return a remark with its words, and the things and times that it speaks of."""
        found: dict[str, list[object]] = {"simple_noun": [], "timing": []}
        for symbol, values in found.items():
            at = remark.start
            while at < remark.end:
                readings = [
                    each for each in self.chart.starting_at(symbol, at) if each.end <= remark.end and each.cost < 0.5
                ]
                if longest := max(readings, key=lambda each: each.end, default=None):
                    values.append(longest.value)
                at = longest.end if longest else at + 1
        named = tuple(
            each
            for each in found["simple_noun"]
            if isinstance(each, tree.Noun) and not nouns.is_pronoun(each) and each != said.HOUSE
        )
        timings = tuple(each for each in found["timing"] if isinstance(each, said.Timing))
        return replace(
            remark, text=self._passage.said(remark.start, remark.end).replace(" ? ", ": "), nouns=named, timings=timings
        )


def _best(covers: list[Cover], most: int = _PATHS) -> list[Cover]:
    best: list[Cover] = []
    for cover in sorted(covers, key=lambda each: each.cost):
        if all(cover.pieces != other.pieces for other in best):
            best.append(cover)
        if len(best) == most:
            break
    return best


class _State:
    """What some pieces allow to come next."""

    def __init__(self, before: tuple[Piece, ...]) -> None:
        self._last = before[-1] if before else Link(".")
        solid = [each for each in before if not isinstance(each, Link | Remark)]
        self._solid = solid[-1] if solid else None
        self._effect = next((each for each in reversed(solid) if isinstance(each, Effect)), None)
        start = max((at for at, each in enumerate(before) if each == Link(".")), default=0)
        self._opening = not any(isinstance(each, Effect) for each in before[start:])
        """No effect has come yet in this sentence."""
        self._has_facts = any(isinstance(each, Term) and each.said for each in before[start:])
        self._has_message = any(isinstance(each, Effect) and each.note for each in solid)
        self._has_level = any(isinstance(each, Term) and _is_about_a_number(each) for each in solid)
        self.is_leading = not any(isinstance(each, Effect | Term) for each in solid)

    def cost_of(self, piece: Piece) -> float | None:
        """Return what it costs for a piece to come next, or None if it can't."""
        last, joined = self._last, isinstance(self._last, Link | Remark)
        match piece:
            case Note(way="bare"):
                note = self._effect.note if self._effect else None
                follows = (
                    self._effect
                    and self._effect.note
                    and (last is self._effect or isinstance(last, Note) or last == Link("?"))
                )
                return 0 if follows and note and (note.to or note.way == "speak") else None
            case Note(text=text):
                return (
                    None
                    if not (self._effect and self._effect.note)
                    or (text and last == Link("."))
                    or (last == Link("and") and not piece.values and not piece.urgent)
                    else 0.2 * joined
                )
            case Effect():
                return self._cost_of_effect(piece)
            case Term(unmarked=True):
                # It stands first, or says what a message is about: "announce the doorbell".
                told = isinstance(self._solid, Effect) and self._solid.note and bool(piece.facts)
                if (
                    last == Link(",")
                    and self._opening
                    and isinstance(first := piece.said[0], tree.Fact)
                    and (first.happens or isinstance(first.claim, tree.Detection))
                ):
                    return 0.3
                return (
                    0
                    if told
                    else None
                    if self._has_facts and self._opening
                    else 0
                    if self._opening
                    else 0.5
                    if joined
                    else None
                )
            case Term(marker="when", said=[said.Pending(predicate=said.Predicate(bounds=said.Bounds()))]) if (
                last == Link("and") and self._opening
            ):
                return 1  # It goes on with the facts before it.
            case Term(said=[said.Pending(predicate=said.Predicate(bounds=said.Bounds(unit=unit)))], marker="at"):
                if not (unit or self._has_level):
                    return None
                return (
                    0 if isinstance(last, Effect) and len(last.actions) == 1 and last.actions[0].value is None else None
                )
            case Link("so") if isinstance(self._solid, Term) and self._solid.unmarked:
                return None
            case Term(marker="skip") if not self._effect and not (piece.facts and all(map(is_time, piece.facts))):
                return None  # "No point the fan running" forbids something. It is no exception.
            case Link("so") if self._effect:
                return 1  # What comes before "so" is more likely a reason.
            case Topic():
                return 0 if joined or self._opening else None
            case Narrowing() | Flag():
                return (
                    None
                    if last == Link(".") and self._solid and isinstance(piece, Narrowing) and not piece.noun.besides
                    else 0
                )
            case Link():
                return 0.3 if isinstance(last, Link) and last.word not in PAUSES else 0
        return 0

    def _cost_of_effect(self, effect: Effect) -> float | None:
        last, before = self._last, self._solid
        if effect.flags & {"button", "unanswered"}:
            return 0 if self._has_message else None
        if (
            isinstance(before, Term)
            and before.said
            and self._opening
            and last in (Link("and"), Link("or"), Link("but"))
        ):
            # In "when we have left and the heater is on", the heater is a condition, and never an order.
            return (
                0.5
                if before.unmarked and effect.mood is not Mood.FRAGMENT and "describes" not in effect.flags
                else None
            )
        if "describes" in effect.flags and isinstance(last, Term) and last.said and self._opening:
            return None
        stated = "stated" in effect.flags or (effect.note and effect.nouns)
        if last == Link("so") and self._effect and (stated or effect.mood is Mood.FORBID):
            return None  # "So it doesn't wake the baby" is a reason.
        if (
            last == Link("and")
            and isinstance(before, Term)
            and before.said
            and self._effect
            and self._effect.note
            and stated
        ):
            return None if effect.mood is not Mood.ORDER else 0.5  # "Tell me if we are out and the heater is on".
        if (
            isinstance(last, Term)
            and not self._opening
            and not (effect.nouns or effect.note)
            and effect.actions
            and effect.actions[0].verb is not Verb.SET
        ):
            return None if not last.link and last.said else 0.6
        if isinstance(last, Effect):
            # Only notes go without commas: "lights off doors locked".
            terse = effect.mood is last.mood is Mood.FRAGMENT and effect.nouns and effect.actions and last.actions
            is_value = (
                not effect.nouns
                and effect.mood is Mood.FRAGMENT
                and all(each.verb is Verb.SET for each in effect.actions)
            )
            return 1.5 if terse else 0.3 if is_value and effect.actions else None
        return 0.6 * (not isinstance(last, Link | Remark) and not self._opening)


def _is_about_a_number(term: Term) -> bool:
    return any(
        each.predicate.bounds if isinstance(each, said.Pending) else isinstance(each.claim, tree.Level)
        for each in term.said
    )
