"""Ask the command grammar what an effect's verb and result mean, so that they mean the same as when spoken."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise

from ...commands.clauses import COMMANDS, read_clause
from ...meaning import Action, Setting
from ...names.lexicon import Lexicon
from ...text.tokens import Tokens, tokenize
from ...times.read import read_clock, read_duration

_VALUE_ROLES = ("step", "extreme", "level", "unit", "degrees", "white", "colour")
_RESULT_ROLES = frozenset({"effect", "direction", "more", "setting", *_VALUE_ROLES})
_JOINING = frozenset({"to", "at", "by", "with"})
# In a rule these say that a thing is sound, or speak of people. They don't switch anything.
_ROUGHLY = ("just", "only", "about", "around")
_NOT_RESULTS = frozenset({"working", "to work", "to bed", "round", "some", "way", "right", "more", "loud", "loudly"})
_LONGEST_RESULT = 8


@dataclass(frozen=True, slots=True)
class Doing:
    """A verb, as a command would have it."""

    words: str
    ending: str = ""
    """s, ed or ing, if it was said with one; or "state" for such a word as "running", which is a result too."""


@dataclass(frozen=True, slots=True)
class Outcome:
    """The words that say what comes of a verb: "on at 20%"."""

    words: tuple[str, ...] = ()
    option: str = ""


NO_OUTCOME = Outcome()


def verbs_at(tokens: Tokens, index: int) -> Iterator[tuple[int, Doing]]:
    """Yield the end and the plain form of each verb that starts at a token."""
    word = tokens[index].text
    is_result = word.endswith(("ed", "ing")) and any(each.role == "effect" for each in COMMANDS.at(tokens, index))
    for plain, ending in _plain_forms(word):
        said = [tokens[index]._replace(text=plain), *tokens[index + 1 : index + 6]]
        for end in {entry.end for entry in COMMANDS.at(said, 0) if entry.role == "verb"}:
            yield index + end, Doing(" ".join(token.text for token in said[:end]), "state" if is_result else ending)


@lru_cache(maxsize=4096)
def _plain_forms(word: str) -> list[tuple[str, str]]:
    for ending in ("ing", "ed", "s"):
        if word.endswith(ending) and len(stem := word.removesuffix(ending)) > 2:
            forms = [each for each in (stem, f"{stem}e", stem[:-1]) if COMMANDS.has_word(each)]
            if forms:
                return [(forms[0], ending)]
    return [(word, "")]


def result_ends(tokens: Tokens, start: int) -> set[int]:
    """Return the ends of the runs of words from a token that could be a command's result."""
    ends, reached = set(), [start]
    for at in reached:
        if at >= min(len(tokens), start + _LONGEST_RESULT):
            continue
        whole = {at + 1} if tokens[at].number is not None else set()
        whole |= {
            entry.end
            for entry in COMMANDS.at(tokens, at)
            if entry.role in _RESULT_ROLES
            and (entry.value not in ("any", "mode") or at > start)
            and " ".join(each.text for each in tokens[at : entry.end]) not in _NOT_RESULTS
        }
        # "Half an hour" and "half seven" are times.
        ends |= whole - (
            {at + 1} if tokens[at].text == "half" and (read_clock(tokens, at) or read_duration(tokens, at)) else set()
        )
        onward = whole | (
            {at + 1} if tokens[at].text in _JOINING or (at > start and tokens[at].text in _ROUGHLY) else set()
        )
        reached += onward.difference(reached)
    return ends


@cache
def _no_home() -> Lexicon:
    return Lexicon()


@lru_cache(maxsize=4096)
def actions_of(verb: str, words: tuple[str, ...]) -> tuple[tuple[Action, ...], str] | None:
    """Return the actions of a verb and its result, and the kind of thing that the verb implies, if any."""
    if {("on", "off"), ("off", "on")} & set(pairwise(words[:2])):
        return None
    words = tuple(word for word in words if word != "only")
    # In a command, "at 7" is a time. Here the times have been taken out already.
    said = (
        [*words[:-2], "to", words[-1]]
        if words[-2:-1] == ("at",) and words[-1][-1].isdigit() and "on" not in words
        else words
    )
    clause = read_clause(tokenize(" ".join([verb or "turn", "it", *said])), _no_home())
    if not clause or not clause.actions or clause.guessed or clause.when or clause.until:
        return None
    implied = clause.target.words if clause.target else ()
    if (
        not clause.target
        or (clause.target.text or (clause.missing and not implied))
        or any(action.setting is Setting.MODE for action in clause.actions)
    ):
        return None
    return clause.actions, " ".join(implied)


def setting_in(name: str) -> tuple[str, tuple[str, ...]]:
    """Split "TV volume" into the thing and the words of its setting."""
    tokens = tokenize(name)
    for at in range(max(0, len(tokens) - 3), len(tokens)):
        entry = COMMANDS.find(tokens, at, "setting")
        if entry and entry.end == len(tokens) and entry.value in Setting and entry.value != Setting.MODE:
            return name[: tokens[at].start].strip(), tuple(token.text for token in tokens[at:])
    return name, ()
