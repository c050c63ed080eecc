"""Read a house rule."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import takewhile

from ..names.lexicon import Lexicon
from ..text.tokens import tokenize
from .form import Choice, Question, Rule
from .household import Household
from .outcome import Lack, Outcome
from .sense.compose import compose
from .sense.plans import Planner
from .sense.scope import DoubtError, Scope
from .sense.sharing import share
from .syntax.items import WORDS, Items, Noun
from .syntax.passage import UnreadError, read_clauses, read_sentences
from .syntax.sentences import Aside, Circumstance, Clause, Effect
from .syntax.statements import group
from .syntax.tagging import spell_out
from .syntax.timing import read_timing
from .uses import acts_of

_LONGEST_RULE = 800
_FORBIDS = re.compile(r"(?i)\b(?:never|not)\b|n't")
_ENTITY_ID = re.compile(r"\b[a-z_]+\.[a-z0-9_]+\b")


def read_rule(
    text: str,
    lexicon: Lexicon,
    household: Household,
    answers: Mapping[str, str] | None = None,
    area_id: str | None = None,
) -> Rule | Question:
    """Understand a rule of one or more sentences, or say what stands in the way.

    `answers` are those given to earlier questions, by key. `area_id` is the room that the rule was written under.
    """
    if len(text) > _LONGEST_RULE:
        return Question("unread", "This is too long to read as one rule. Could you split it up?", unread=True)
    text = spell_out(_ENTITY_ID.sub(lambda match: _name(match[0], lexicon), text))
    scope = Scope(text, lexicon, household, answers or {}, area_id)
    result = _read(scope)
    if isinstance(result, Rule) or result.choices or not _FORBIDS.search(text):
        return result
    # "The freezer must never be above -12": nothing can see to that, but somebody could be told.
    warning = _read(replace(scope, text=f"{text.rstrip('.! ')}. Tell me if it does."))
    if isinstance(warning, Question) or any(acts_of(warning)):
        return result
    question = "Nothing in Home Assistant can see to this by itself. Should you be told when it happens?"
    return (
        warning if scope.answers.get("warn") == "yes" else Question("warn", question, (Choice("yes", "Yes, tell me"),))
    )


def _read(scope: Scope) -> Rule | Question:
    sentences = read_sentences(scope.text, scope.lexicon, scope.household)
    first = _understand(sentences, scope.afresh(), wary=False)
    if (
        isinstance(first, Rule)
        or first.choices
        or (len(sentences) < 2 and not any(each.has("pause") for each in sentences))
    ):
        return first
    second = _understand(sentences, scope.afresh(), wary=True)
    return second if isinstance(second, Rule) or second.choices else first


def _name(entity: str, lexicon: Lexicon) -> str:
    return lexicon.things[entity].name if entity in lexicon.things else entity


def _understand(sentences: list[Items], scope: Scope, *, wary: bool) -> Rule | Question:
    try:
        clauses = read_clauses(sentences, scope.text, wary=wary)
        remarks = [clause.items for clause in clauses if isinstance(clause, Aside)]
        scope.nouns = _nouns(clauses)
        scope.cues = _nouns(clause for clause in clauses if not isinstance(clause, Effect))
        labels = [noun for items in remarks if len(items) == 1 for noun in items.nouns()]
        scope.within = frozenset(
            area for noun in labels for place in scope.lexicon.places.get(noun.words, ()) for area in place.area_ids
        )
        scope.reason = scope.said(remarks[0]) if remarks else ""
        scope.remarks = list(_spoken_of(remarks, scope.lexicon))
        planner = Planner(scope)
        parts = compose(share([planner.plan(statement) for statement in group(clauses)], scope), scope)
    except UnreadError as error:
        return scope.unread(error.items).question
    except DoubtError as doubt:
        return doubt.question
    for items in remarks:
        scope.assume(f"“{scope.said(items)}” is a remark, not an instruction")
    return Rule(*(tuple(dict.fromkeys(each)) for each in (parts, scope.assumptions, scope.open_sets)))  # type: ignore[arg-type]


def _spoken_of(remarks: list[Items], lexicon: Lexicon) -> Iterator[Noun]:
    """Yield what "it" can stand for in the reasons: of "the meat in the freezer", either."""
    subjects = [items[0].noun for items in remarks if items]
    for noun in (item.noun for items in remarks for item in items if item.noun and item.noun.words):
        yield noun
        known = tuple(takewhile(lexicon.has_word, noun.words))
        if (1 if noun in subjects else 2) <= len(known) < len(noun.words):
            yield Noun(known, " ".join(known))  # An unknown verb is read as more of the name.
        if noun.where:
            yield Noun(noun.where, noun.text)


def _nouns(clauses: Iterable[Clause]) -> list[Noun]:
    return [item.noun for clause in clauses for items in _pieces(clause) for item in items if item.noun]


def _pieces(clause: Clause) -> list[Items]:
    if isinstance(clause, Circumstance):
        return [items for options in clause.facts for items in options]
    return [] if isinstance(clause, Aside) and len(clause.items) > 1 else [clause.items.without("text")]


def sounds_like_rule(sentence: str) -> bool:
    """Tell, without looking at the home, whether a sentence says how the house should behave from now on."""
    tokens = tokenize(sentence)
    entries = [entry for index in range(len(tokens)) for entry in WORDS.at(tokens, index)]
    roles = {entry.role for entry in entries}
    standing = any(
        entry.role in ("always", "cap") or entry.value in ("never", "should", "must", "keep") for entry in entries
    )
    timed = any(read_timing(tokens, index) for index in range(len(tokens)))
    acts = bool(roles & {"verb", "state", "tell", "become"})
    return standing or "tell" in roles or (acts and (timed or bool(roles & {"marker", "not", "only"})))


def continues_rule(sentence: str) -> bool:
    """Tell whether a sentence only makes sense with the one before it: "Only on weekdays, though"."""
    tokens = [token for token in tokenize(sentence) if not token.is_punctuation]
    start = WORDS.skip(tokens, 0, "modal")
    if not (first := next(WORDS.at(tokens, start), None)):
        return False
    if first.role in ("joiner", "except", "skip", "apply", "otherwise", "reason", "pronoun") or first.value == "unless":
        return True
    following = next(WORDS.at(tokens, first.end), None)
    if first.role in ("only", "not"):
        return bool(read_timing(tokens, first.end) or (following and following.role in ("marker", "apply")))
    leans = first.role in ("verb", "become", "stay", "state") and following and following.role in ("pronoun", "again")
    return bool(leans) or tokens[0].text == "also"


def interpret(
    text: str,
    lexicon: Lexicon,
    household: Household,
    answers: Mapping[str, str] | None = None,
    area_id: str | None = None,
) -> Outcome:
    """Read a rule, and return all that goes with the result."""
    result = read_rule(text, lexicon, household, answers, area_id)
    return Outcome(result, lack=None if isinstance(result, Rule) else Lack.WORDING if result.unread else Lack.HOME)
