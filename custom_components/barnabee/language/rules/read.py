"""Read a house rule: for certain, which gives a proposal, or else as well as can be, which gives offers."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import chain, groupby, islice

from ..names.lexicon import Lexicon
from ..parse.chart import TooComplexError
from .assembly.assemble import Draft, assemble
from .assembly.slots import UnsoundError
from .form import Question, Rule
from .grammar.said import Remark, Span, Term
from .grammar.search import ALL_WORDS, GRAMMAR, Cover, Search
from .grammar.words import Passage
from .ground.scope import DoubtError, Scope
from .household import Household
from .near_names import missed_noun, with_near_names
from .outcome import Lack, Offer, Outcome
from .plain import plain
from .policy.build import build
from .policy.checks import warnings
from .possible import can_run
from .signature import as_written_by, without_signature
from .tree import Tree
from .uses import opens_house

_LONGEST_RULE = 800
_MOST_OFFERS = 3
_MOST_STAND_INS = 2
"""How many of a rule's names may be replaced in one offer."""
_ODDEST, _ODDITY_PER_WORD = 2.6, 0.05
"""A reading that is odder than this is only offered."""
_TIE, _LOOSE_TIE = 0.03, 0.15
"""Readings that are this close are equally likely. Where slips are forgiven, the likeliest must be further ahead."""
_NEAR = 1.05
"""If the likeliest reading names what the home lacks, one that is this close may be taken."""
_FAR = 3.5
"""One that is this close may be taken if the likeliest is no whole rule, or takes a remark for a part of it."""
_FALLBACK = 1.3
"""When the likeliest covers make no rule, one that is further behind than this is mostly nonsense that happens to."""
_AMBIGUOUS = "This can be read in more than one way. Which do you mean?"
_NEVER = Question("never", 'This could never happen: its conditions rule each other out. Did you mean "or"?')
_TOO_LONG = Question("unread", "This is too long to read as one rule. Could you split it up?", unread=True)


@dataclass(frozen=True, slots=True)
class _Home:
    """All that a reading depends on, besides the words."""

    lexicon: Lexicon
    household: Household
    answers: Mapping[str, str]
    area_id: str | None
    writer: str = ""
    """Who signed the rule, unless that is the owner. Its reading has to say who "me" is."""
    outcomes: dict[Draft, Outcome] = field(default_factory=dict)
    """What each tree has come to so far. Many covers make the same one."""


@dataclass(frozen=True, slots=True)
class _Candidate:
    """One reading of the words, and what it comes to."""

    cover: Cover
    outcome: Outcome
    skipped: tuple[str, ...]
    doubtful: bool


def read_rule(
    text: str,
    lexicon: Lexicon,
    household: Household,
    answers: Mapping[str, str] | None = None,
    area_id: str | None = None,
) -> Rule | Question:
    """Return only the result of `interpret`."""
    return interpret(text, lexicon, household, answers, area_id).result


def interpret(
    text: str,
    lexicon: Lexicon,
    household: Household,
    answers: Mapping[str, str] | None = None,
    area_id: str | None = None,
) -> Outcome:
    """Understand a rule of one or more sentences, or say what stands in the way.

    `answers` are those given to earlier questions, by key. `area_id` is the room that the rule was written under.
    """
    if len(text) > _LONGEST_RULE:
        return Outcome(_TOO_LONG, lack=Lack.WORDING)
    text, signer = without_signature(text, household)
    writer = signer.name if signer and signer.id != household.owner else ""
    household = replace(household, owner=signer.id) if signer else household
    passage, home = Passage(text, lexicon, household), _Home(lexicon, household, answers or {}, area_id, writer)
    try:
        likeliest = _likeliest(Search(passage), home, _TIE)
    except TooComplexError:
        return Outcome(_TOO_LONG, lack=Lack.WORDING)
    if _is_settled(likeliest, text):
        return likeliest[0].outcome
    passage.loose = True
    with suppress(TooComplexError):
        forgiven = _likeliest(Search(passage), home, _LOOSE_TIE) if len(likeliest) < 2 else []
        if _is_settled(forgiven, text) and forgiven[0].outcome.reading:
            return forgiven[0].outcome
    guesses = chain(likeliest, _guesses(passage, home))
    return _asking(chain(_written_out(passage, home), _with_stand_ins(guesses, home)), likeliest)


def _is_settled(likeliest: list[_Candidate], text: str) -> bool:
    """Say whether there is one reading, which gives a rule or a question that no other wording would spare."""
    if len(likeliest) != 1:
        return False
    outcome, cover = likeliest[0].outcome, likeliest[0].cover
    is_odd = cover.oddness > _ODDEST + _ODDITY_PER_WORD * len(text.split())
    if (is_odd or (likeliest[0].doubtful and outcome.reading)) and outcome.reading != text:
        return False
    cannot_be = outcome.lack is Lack.ABILITY or outcome.result is _NEVER
    return isinstance(outcome.result, Rule) or bool(outcome.result.choices) or cannot_be


def from_tree(
    tree: Tree,
    lexicon: Lexicon,
    household: Household,
    answers: Mapping[str, str] | None = None,
    area_id: str | None = None,
) -> Outcome:
    """Return what a tree comes to in a home, whoever made it."""
    return _outcome(Draft(tree), _Home(lexicon, household, answers or {}, area_id))


def _outcome(draft: Draft, home: _Home) -> Outcome:
    if home.writer:
        draft = replace(draft, tree=as_written_by(draft.tree, home.writer))
    scope = Scope(home.lexicon, home.household, home.answers, home.area_id, assumptions=list(draft.notes))
    try:
        rule = build(draft.tree, scope)
    except DoubtError as doubt:
        return Outcome(doubt.question, draft.tree, lack=doubt.lack)
    if not can_run(rule):
        return Outcome(_NEVER, draft.tree, lack=Lack.WORDING)
    return Outcome(rule, draft.tree, plain(draft.tree), tuple(warnings(rule, scope)))


def _candidates(cover: Cover, search: Search, home: _Home) -> Iterator[_Candidate]:
    """Yield what a cover comes to, if it makes a tree. A lenient one may be taken in two ways."""
    passage = search.passage
    pieces = tuple(search.filled(each) if isinstance(each, Remark) else each for each in cover.pieces)
    doubtful = (range(each.start, each.end) for each in pieces if isinstance(each, Remark) and each.doubtful)
    skipped = _stretches([*cover.skipped, *chain.from_iterable(doubtful)], passage)
    for other_way in (False, True) if passage.lenient else (False,):
        with suppress(UnsoundError):
            draft = assemble(pieces, passage, home.area_id, other_way=other_way)
            if draft not in home.outcomes:
                home.outcomes[draft] = _outcome(draft, home)
            yield _Candidate(cover, home.outcomes[draft], skipped, draft.doubtful)


def _guesses(passage: Passage, home: _Home) -> Iterator[_Candidate]:
    passage.lenient = True
    with suppress(TooComplexError):
        search = Search(passage)
        for cover in search.covers():
            yield from _candidates(cover, search, home)


def _written_out(passage: Passage, home: _Home) -> Iterator[_Candidate]:
    """Yield the readings that there are if some unknown words are short for those of the home's names."""
    if text := passage.in_full(ALL_WORDS):
        with suppress(TooComplexError):
            found = _likeliest(Search(Passage(text, home.lexicon, home.household)), home, _TIE)
            yield from (each for each in found if each.outcome.reading)


def _with_stand_ins(candidates: Iterator[_Candidate], home: _Home) -> Iterator[_Candidate]:
    """If the likeliest reading names what the home lacks, follow it with those that name something like that."""
    for at, each in enumerate(candidates):
        yield each
        if not at and len(each.skipped) < 2:
            yield from islice(_stand_ins(each, home, _MOST_STAND_INS), _MOST_OFFERS - 1)


def _stand_ins(candidate: _Candidate, home: _Home, most: int) -> Iterator[_Candidate]:
    tree, question = candidate.outcome.tree, candidate.outcome.result
    if not (most and tree and isinstance(question, Question)):
        return
    for at, (other, said) in enumerate(with_near_names(tree, question, home.lexicon)):
        found = replace(candidate, outcome=_outcome(Draft(other), home), skipped=(*candidate.skipped, said))
        if found.outcome.reading:
            yield found
        elif not at and missed_noun(tree, found.outcome.result):
            yield from _stand_ins(found, home, most - 1)


def _stretches(indexes: list[int], passage: Passage) -> tuple[str, ...]:
    runs = [[at for _, at in run] for _, run in groupby(enumerate(sorted(indexes)), lambda pair: pair[1] - pair[0])]
    return tuple(passage.said(run[0], run[-1] + 1) for run in runs)


def _likeliest(search: Search, home: _Home, tie: float) -> list[_Candidate]:
    """Return the one reading to go by, or several that mean different things and are equally likely."""
    first: _Candidate | None = None
    found: list[_Candidate] = []
    covers = search.covers()
    best = next((each for each in covers if any(isinstance(piece, Term | Span) for piece in each.pieces)), None)
    for cover in covers:
        if best and cover.cost > best.cost + _FALLBACK and cover.set_aside <= best.set_aside:
            continue
        if (found and cover.cost > found[0].cover.cost + tie) or (first and cover.cost > first.cover.cost + _FAR):
            break
        for each in _candidates(cover, search, home):
            if cover.cost > covers[0].cost + tie and _opens(each.outcome, home):
                each = replace(each, doubtful=True)  # The house is opened only on the likeliest reading of all.
            first = first or each
            result = each.outcome.result
            is_near = cover.cost <= first.cover.cost + _NEAR
            is_final = first.outcome.lack is Lack.ABILITY
            if not found and (is_final or (is_near and isinstance(result, Question) and result.choices)):
                return [each]
            # Words that name nothing in the home may be a remark after all.
            is_a_remark = getattr(first.outcome.result, "unread", False) and cover.set_aside > first.cover.set_aside
            is_unclear = first.outcome.lack is Lack.WORDING and first.outcome.result is not _NEVER
            if isinstance(result, Rule) and (is_near or is_a_remark or is_unclear):
                found += [each] * _is_new(each, found)
    return found or ([first] if first else [])


def _opens(outcome: Outcome, home: _Home) -> bool:
    return isinstance(outcome.result, Rule) and opens_house(outcome.result, home.lexicon)


def _is_new(candidate: _Candidate, others: list[_Candidate]) -> bool:
    parts = getattr(candidate.outcome.result, "parts", None)
    return all(getattr(other.outcome.result, "parts", ()) != parts for other in others)


def _asking(guesses: Iterator[_Candidate], strict: list[_Candidate]) -> Outcome:
    """Return the question for words that weren't understood for certain."""
    offered: list[_Candidate] = []
    first = None
    for each in guesses:
        first = first or each
        if len(offered) == _MOST_OFFERS or (
            offered and each not in strict and each.cover.cost > offered[0].cover.cost + _FAR
        ):
            break
        if isinstance(each.outcome.result, Rule) and _is_new(each, offered):
            offered.append(each)
    offers = tuple(Offer(each.outcome.reading, each.skipped) for each in offered)
    if len(strict) == 1 and not strict[0].outcome.reading and not (offers and strict[0].outcome.lack is Lack.WORDING):
        return replace(strict[0].outcome, offers=offers)
    best = offered[0] if offered else first
    unread = ", ".join(f"“{each}”" for each in best.skipped) if best else ""
    ask = "Do you mean one of these?" if offers else "Could you say it another way?"
    text = _AMBIGUOUS if len(offered) > 1 < len(strict) else f"I couldn't follow {unread or 'this for certain'}. {ask}"
    tree = best.outcome.tree if best else None
    return Outcome(Question("unread", text, unread=True), tree, offers=offers, lack=Lack.WORDING)


def sounds_like_rule(sentence: str) -> bool:
    """Tell, without looking at the home, whether a sentence says how the house should behave from now on."""
    passage = Passage(sentence[:_LONGEST_RULE], Lexicon(), Household())
    search, kinds = Search(passage), set()
    for at in range(len(passage.words)):
        kinds |= {value for _, value in passage.listed("mood", at, GRAMMAR)} & {"should", "must", "always", "keep"}
        kinds |= {
            symbol for symbol in ("tell", "marker", "timing", "verb", "result") if search.chart.starting_at(symbol, at)
        }
    acts = not kinds.isdisjoint({"verb", "result"})
    return bool(kinds - {"marker", "timing", "verb", "result"}) or (acts and not kinds.isdisjoint({"marker", "timing"}))
