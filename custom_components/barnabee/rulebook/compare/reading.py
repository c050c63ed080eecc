"""Read the passages that are rules, with the answers that the user has given."""

import logging
import re
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, replace

from ...language.rules.form import Choice, Question, Rule
from ...language.rules.on_demand import interpret, sounds_like_rule
from ...language.rules.outcome import Lack, Outcome
from ..description.titles import disabling_mark, limiting_lead
from ..document.passages import Passage
from ..document.wording import LONGEST_PASSAGE, fold, sentences, stands_alone
from ..document.wording import sounds_like_rule as has_rule_words
from ..ledger import Approved
from ..proposals import Target
from .view import View

SPEAKER = "speaker"
"""The key of the answer that says who "me" is."""

_LOGGER = logging.getLogger(__name__)
_MOST_OFFERS = 3
_DASHED_TITLE = re.compile(r"^((?:[A-Za-z']+ ){0,2}[A-Za-z']+) - ")
_IGNORE = Choice("ignore", "Leave the heading out of the rule")
_IGNORE_LEAD = Choice("ignore", "Run the rule all the same")
_TOO_LONG = Question("length", "This is too long to be one rule. Can you give each rule its own line?")
_UNREAD = Question("unread", "I couldn't follow this rule. Can you reword it?", unread=True)


@dataclass(frozen=True, slots=True)
class Reading:
    """What came of one passage."""

    passage: Passage
    outcome: Outcome
    answers: tuple[tuple[str, Choice], ...] = ()
    """The questions that came up on the way, by key, and how they had been answered."""
    by_model: bool = False
    declined: bool = False
    """The grammar has neither a rule nor answers to choose from, whether or not a model has."""
    ignores_lead: bool = False
    """The first release took its lead-in or its room for a mere title, and it can't be read with that."""

    @property
    def result(self) -> Rule | Question:
        """The rule, or what stands in its way."""
        return self.outcome.result

    @property
    def is_remark(self) -> bool:
        """Whether the passage wasn't understood, and shows no sign of being a rule."""
        unread = isinstance(self.result, Question) and self.result.unread and not self.outcome.offers
        return unread and not (sounds_like_rule(self.passage.text) or has_rule_words(self.passage.text))


def read_passages(
    passages: Iterable[Passage], view: View, known: Mapping[str, tuple[Reading, ...]], approved: Container[str]
) -> dict[str, tuple[Reading, ...]]:
    """Return the readings of each passage by its key. Those that are `known` are not read again."""
    return {passage.key: known.get(passage.key) or _read_parts(passage, view, approved) for passage in passages}


def read_passage(passage: Passage, view: View) -> Reading:
    """Read one rule. Only the answers that it turns out to need are used."""
    if len(passage.text) > LONGEST_PASSAGE:
        return Reading(passage, Outcome(_TOO_LONG, lack=Lack.WORDING))
    area = view.areas.get(fold(passage.room))
    if passage.room and not area and view.answer(passage, f"heading:{fold(passage.room)}") is None:
        text = f'This rule stands under "{passage.room}", but Home Assistant has no such room yet. Add it first, or:'
        return Reading(passage, Outcome(Question(f"heading:{fold(passage.room)}", text, (_IGNORE,)), lack=Lack.HOME))
    area_id = area.id if area else None
    speaker = view.answer(passage, SPEAKER)
    household = replace(view.household, owner=speaker) if speaker else view.household
    used: dict[str, Choice] = {}
    while True:
        answers = {key: choice.value for key, choice in used.items()}
        try:
            outcome = interpret(_DASHED_TITLE.sub(r"\1: ", passage.text), view.lexicon, household, answers, area_id)
        except Exception:  # A fault that one rule runs into must not cost the others their proposals.
            _LOGGER.exception("Could not read the rule at line %s of the rulebook", passage.first_line)
            outcome = Outcome(_UNREAD, lack=Lack.WORDING)
        declined = isinstance(outcome.result, Question) and not (outcome.result.choices or outcome.result.needs)
        second = view.notes.read(passage, view.lexicon, household, answers, area_id) if declined else None
        outcome = _with_second_opinion(outcome, second) if second else outcome
        result = outcome.result
        if isinstance(result, Rule) or result.key in used:
            break
        given = view.answer(passage, result.key)
        if (choice := next((each for each in result.choices if each.value == given), None)) is None:
            break
        used[result.key] = choice
    return Reading(passage, outcome, tuple(used.items()), by_model=second is not None, declined=declined)


def _with_second_opinion(own: Outcome, second: Outcome) -> Outcome:
    """Return what a model made of a rule. If it did no better, a doubt of the grammar's about the home still stands."""
    if isinstance(second.result, Rule):
        return second
    better = second.result.choices or (isinstance(own.result, Question) and own.result.unread)
    first, other = (second, own) if better else (own, second)
    offers = tuple({each.reading: each for each in (*second.offers, *own.offers)}.values())[:_MOST_OFFERS]
    return replace(first, offers=offers, tree=first.tree or other.tree, lack=first.lack or other.lack)


def _with_lead_checked(reading: Reading, view: View) -> Reading:
    """Ask about "(disabled)", or a lead-in that changes nothing. The grammar may take either for the rule's name."""
    passage, rule = reading.passage, reading.result
    if not isinstance(rule, Rule):
        return reading
    lead = disabling_mark(passage) or _idle_lead(passage, rule, view)
    if not lead or view.answer(passage, key := f"lead:{fold(lead)}"):
        return reading
    text = f'It isn\'t clear how "{lead}" limits this rule. Can you reword the rule, or delete it? Or:'
    return Reading(passage, Outcome(Question(key, text, (_IGNORE_LEAD,)), lack=Lack.WORDING))


def _idle_lead(passage: Passage, rule: Rule, view: View) -> str:
    lead = limiting_lead(passage)
    alone = read_passage(replace(passage, text=passage.own_text), view).result if lead else None
    return lead if isinstance(alone, Rule) and alone.parts == rule.parts else ""


def _as_first_approved(passage: Passage, view: View) -> Passage | None:
    """Return a passage as the first release approved it, if that took a lead-in or a room above it for a mere title."""
    rooms = {passage.room, passage.room if fold(passage.room) in view.areas else ""}
    if not passage.own_text and len(rooms) == 1:
        return None
    whole, own = fold(passage.text), fold(passage.own_text or passage.text)
    records = (Approved(**each) for each in view.decided[Target.APPROVED].values())
    for record in (each for each in records if each.style == 1):
        if whole.endswith(words := fold(record.text)) and words.endswith(own):
            forms = (replace(passage, text=record.text, room=room) for room in rooms)
            if found := next((each for each in forms if each.key == record.key), None):
                return found
    return None


def _read_parts(passage: Passage, view: View, approved: Container[str]) -> tuple[Reading, ...]:
    """Read a passage whole, or else as the separate rules in it, so that a bad one doesn't hold up the others.

    What was approved stays divided as it was, however it reads now.
    """
    whole = _with_lead_checked(read_passage(passage, view), view)
    if passage.key in approved or not passage.first_line:
        return (whole,)
    if not isinstance(whole.result, Rule) and (earlier := _as_first_approved(passage, view)):
        return (replace(read_passage(earlier, view), ignores_lead=True),)
    groups: list[list[str]] = []
    for sentence in sentences(passage.text):
        if not groups or (stands_alone(sentence) and any(stands_alone(each, strict=False) for each in groups[-1])):
            groups.append([])
        groups[-1].append(sentence)
    pieces = [replace(passage, text=" ".join(group)) for group in groups]
    divided = any(each.key in approved for each in pieces)
    if len(pieces) < 2 or (isinstance(whole.result, Rule) and not divided):
        return (whole,)
    parts = tuple(read_passage(each, view) for each in pieces)
    if divided:
        return parts
    understood = [each for each in parts if isinstance(each.result, Rule)]
    doubtful = [each for each in parts if not isinstance(each.result, Rule)]
    # A doubtful sentence about the same device may be the other half of the rule, such as when to stop.
    return (whole,) if whole.result is not _TOO_LONG and _names(understood, view) & _names(doubtful, view) else parts


def _names(readings: list[Reading], view: View) -> set[str]:
    """Return the last words of the home's device names that the passages use: "light", "fan"."""
    nouns = {fold(thing.name).rpartition(" ")[2].removesuffix("s") for thing in view.lexicon.things.values()}
    return {word.removesuffix("s") for each in readings for word in fold(each.passage.text).split()} & nouns
